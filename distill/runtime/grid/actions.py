"""Actions and attempts."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from distill.runtime.contract import GOING

type Frame = NDArray[Any]

SIDE = 64
RESET, CLICK, TAKE_BACK = 0, 6, 7
FIRST_CLICK = 8  # the move that clicks at 0, 0, unless a model numbers its own moves
ALL_MOVES = FIRST_CLICK + SIDE * SIDE


class Action(NamedTuple):
    """What the game is sent: an id, and for a click a place."""

    id: int
    x: int = 0
    y: int = 0

    @classmethod
    def from_text(cls, text: str) -> "Action":
        return cls(*map(int, text.replace("@", ",").split(",")))

    def __str__(self) -> str:
        return f"{self.id}@{self.x},{self.y}" if self.id == CLICK else str(self.id)

    @property
    def data(self) -> dict[str, int]:
        return {"x": int(self.x), "y": int(self.y)} if self.id == CLICK else {}


@dataclass
class Attempt:
    """One try at a level: from its first frame to a win, a loss or a RESET."""

    level: int  # counted from 0
    offered: tuple[int, ...]  # the ids of the actions that the game takes
    animations: list[Frame]  # one more than `actions`; each ends with its settled frame
    actions: list[Action] = field(default_factory=list)
    status: int = GOING
    steps: list[int] = field(default_factory=list)  # each animation's number in a recording

    @classmethod
    def opening(cls, level: int, offered: Any, animation: Any) -> "Attempt":
        return cls(level, tuple(offered), [np.array(animation[-1:], np.int16)])

    @property
    def frames(self) -> list[Frame]:
        return [animation[-1] for animation in self.animations]

    @property
    def frame(self) -> Frame:
        return self.animations[-1][-1]

    def add(self, action: Action, animation: Any, status: int = GOING) -> None:
        self.actions.append(action)
        self.animations.append(np.asarray(animation, np.int16))
        self.status = status

    def part(self, first: int, last: int) -> "Attempt":
        """From frame number `first` to `last`, as if that were all there is."""
        animations = self.animations[first : last + 1]
        return Attempt(self.level, self.offered, animations, self.actions[first:last])
