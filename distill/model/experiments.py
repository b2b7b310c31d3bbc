"""The shortest run of actions after which something holds, in several models at once."""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Protocol, Self

from distill.runtime.contract import GOING, UNKNOWN
from distill.runtime.grid.actions import Action

MOST_STATES = 500_000


class Future(Protocol):
    """Where one model thinks the game would be."""

    status: int
    reward: float

    @property
    def key(self) -> Hashable: ...

    @property
    def frame(self) -> Any:
        """With status displays left unknown."""

    def options(self) -> Iterable[tuple[Action, ...]]:
        """The runs of actions worth trying next."""

    def after(self, actions: tuple[Action, ...]) -> Self: ...


class Experiment(NamedTuple):
    actions: list[Action]
    text: str


def shortest[F: Future](
    start: list[F], holds: Callable[[list[F]], str], seconds: float, failure: str
) -> Experiment:
    """Breadth first. `holds` describes what it has found, or gives nothing."""
    deadline = time.monotonic() + seconds
    queue: deque[tuple[list[F], tuple[Action, ...]]] = deque([(start, ())])
    seen = {tuple(future.key for future in start)}
    while queue:
        futures, path = queue.popleft()
        for option in dict.fromkeys(one for future in futures for one in future.options()):
            if time.monotonic() > deadline or len(seen) > MOST_STATES:
                return Experiment([], f"Gave up: {failure} within {len(path)} steps.")
            later = [future.after(option) for future in futures]
            if found := holds(later):
                return Experiment([*path, *option], found)
            key = tuple(future.key for future in later)
            if key not in seen and later[0].status == GOING:
                seen.add(key)
                queue.append((later, path + option))
    return Experiment([], f"None exists: {failure} in any of the {len(seen):,} states in reach.")


def disagreement[F: Future](rivals: dict[str, F], seconds: float) -> Experiment:
    names = list(rivals)

    def differ(futures: list[F]) -> str:
        frames = [future.frame for future in futures]
        for i, one in enumerate(futures):
            for j, other in enumerate(futures[:i]):
                cells = (frames[i] != frames[j]) & (frames[i] != UNKNOWN) & (frames[j] != UNKNOWN)
                if (one.status, one.reward) != (other.status, other.reward):
                    return f"{names[j]} and {names[i]} differ on the outcome after:"
                if cells.any():
                    return f"{names[j]} and {names[i]} differ in {cells.sum()} cells after:"
        return ""

    return shortest(list(rivals.values()), differ, seconds, "the models do not differ")
