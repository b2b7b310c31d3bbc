"""A law as the author states it: words, evidence, constants and code."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from distill.learn.physics.kind import Kind

AXES = "xy"
SIDES = [("left", "right"), ("top", "bottom")]


class Stage(IntEnum):
    """The order in which a frame applies laws."""

    MOTION = 1
    FOLLOWING = 2  # after the things that are followed have moved
    SPAWNING = 3
    BOUNCING = 4
    OUTCOME = 5
    GUIDE = 6  # not applied in a frame: adds to the heuristic


class Ticks(NamedTuple):
    """The laws of one motion that apply several times in a frame."""

    number: int
    motion: str  # its name


@dataclass
class Law:
    """`code` is the body of a function of the state `s`, run for each object `it` of the kind.

    With two kinds it runs for each pair `it` and `other`. It reads its constants and tables by
    their names here.
    """

    name: str
    stage: Stage
    words: str
    evidence: str
    code: str
    kinds: tuple[Kind, ...]
    constants: dict[str, float] = field(default_factory=dict)
    tables: dict[str, list[float]] = field(default_factory=dict)
    steps: list[int] = field(default_factory=list)  # where the recording shows it; none if assumed
    ticks: Ticks | None = None


def phrase(kind: Kind) -> str:
    article = "the" if kind.slots == 1 else "an" if kind.name[0] in "aeiou" else "a"
    return f"{article} {kind.name.replace('_', ' ')}"


def times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"


def listed(buttons: list[int]) -> str:
    *others, last = map(str, buttons)
    return f"buttons {', '.join(others)} and {last}" if others else f"button {last}"


def indented(code: str, depth: int = 1) -> str:
    return "\n".join("    " * depth + line if line else "" for line in code.split("\n"))
