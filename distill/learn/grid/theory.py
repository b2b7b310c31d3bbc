"""Laws as words and as code, and the names that both use."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from distill.runtime.grid.actions import Frame
from distill.runtime.grid.laws import EVERY, FIRST_KIND
from distill.runtime.grid.world import Piece

# The toolkit's palette, which is the same in every game.
COLOUR_NAMES = [
    "WHITE", "SILVER", "GREY", "SLATE", "CHARCOAL", "BLACK", "MAGENTA", "PINK",
    "RED", "BLUE", "SKY", "YELLOW", "ORANGE", "MAROON", "GREEN", "PURPLE",
]  # fmt: skip
# The order of a step. Danger is checked both before and after the others move.
ACTION, EFFECT, AFTER_A_MOVE, OTHERS, DANGER, GOAL, LIMIT = range(7)


@dataclass(frozen=True)
class Law:
    """`body` is the code of a function of `level`, `state` and `move`."""

    phase: int
    name: str
    sentence: str
    body: list[str]
    seen: int
    against: int = 0

    def __str__(self) -> str:
        if not self.seen:
            return f"{self.sentence} (never tried)."
        times = "once" if self.seen == 1 else f"{self.seen} times"
        doubt = f"contradicted {self.against}" if self.against else "never contradicted"
        return f"{self.sentence} (seen {times}, {doubt})."


@dataclass
class Theory:
    """The laws found, and what the planner needs to know about them."""

    looks: list[Frame]
    status: list[tuple[int, int, int, int]]
    laws: list[Law] = field(default_factory=list)
    steps: dict[tuple[int, int, int], tuple[int, int]] = field(default_factory=dict)
    """For a kind of piece, which of them, and a button: the step that it takes."""
    shaky: set[int] = field(default_factory=set)  # driven kinds that often break their law
    walls: set[int] = field(default_factory=set)
    buttons: set[int] = field(default_factory=set)  # those worth a place in a plan
    movable: set[int] = field(default_factory=set)  # the kinds that the player can move at all
    prowlers: set[int] = field(default_factory=set)  # the kinds that move by themselves
    idle: set[int] = field(default_factory=set)  # the kinds that a click chooses
    switches: list[int] = field(default_factory=list)  # the shapes of patch that a click changes
    patches: set[int] = field(default_factory=set)
    floors: list[int] = field(default_factory=list)
    layers: list[int] = field(default_factory=list)
    heuristic: str = ""
    undo: bool = False

    def __post_init__(self) -> None:
        self.names = list(COLOUR_NAMES)
        for look in self.looks:
            name = _name_of(look)
            taken = sum(other.startswith(name) for other in self.names)
            self.names.append(f"{name}_{taken + 1}" if taken else name)

    @property
    def kinds(self) -> range:
        return range(FIRST_KIND, FIRST_KIND + len(self.looks))

    @property
    def driven(self) -> set[int]:
        return {kind for kind, _, _ in self.steps}

    def step_of(self, pieces: list[Piece], number: int, button: int) -> tuple[int, int] | None:
        """The step that a button gives one of a frame's pieces."""
        kind = pieces[number].kind
        rank = sum(piece.kind == kind for piece in pieces[:number])
        return self.steps.get((kind, EVERY, button)) or self.steps.get((kind, rank, button))

    def words(self, things: Iterable[int], joint: str = "and") -> str:
        return listed([self.names[thing] for thing in sorted(things)], joint)

    def code(self, things: Iterable[int]) -> str:
        return " | ".join(f"1 << {self.names[thing]}" for thing in sorted(things)) or "0"


def listed(words: list[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def as_bits(things: Iterable[int]) -> int:
    return sum(1 << thing for thing in set(things))


def members(bits: int) -> list[int]:
    return [thing for thing in range(bits.bit_length()) if bits >> thing & 1]


def size_words(shape: int) -> str:
    return "{} by {}".format(*divmod(shape, 100))


def size_code(shape: int) -> str:
    return "SIZE_{}_BY_{}".format(*divmod(shape, 100))


def _name_of(look: Frame) -> str:
    counts = np.bincount(look[look >= 0], minlength=16)
    colours = [COLOUR_NAMES[colour] for colour in np.argsort(-counts)[:2] if counts[colour]]
    form = "DOT" if look.size <= 4 else "BLOCK" if (look >= 0).all() else "SHAPE"
    return "_".join([*colours, form])
