"""Running a grid model, and keeping it in step with the game."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.core.dispatcher import Dispatcher

from distill.runtime.contract import GOING, UNKNOWN, Level, State
from distill.runtime.grid.actions import (
    CLICK,
    FIRST_CLICK,
    SIDE,
    TAKE_BACK,
    Action,
    Attempt,
    Frame,
)
from distill.runtime.grid.sprites import blank, fill


class GridModel:
    """The names that a model defines, with defaults for those that it leaves out."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.params = np.array(list(names["PARAMS"].values()), np.float64)
        self.has_undo = bool(names.get("UNDO"))
        boxes = blank(0)
        for box in names.get("STATUS", ()):
            fill(boxes, 1, *box)
        self.in_status = boxes == 1

    def read(self, attempt: Attempt) -> tuple[Level, State]:
        """The level and the state at the attempt's first frame."""
        shown = attempt.animations if self.names.get("ANIMATED") else attempt.frames
        copies = [frame.copy() for frame in shown]
        level, state = self.names["observe"](self.params, copies, list(attempt.actions))
        state = np.array(state)
        if state.ndim != 1 or state.dtype.kind not in "iu":
            raise TypeError(f"state must be flat integers, not {state.dtype} of {state.shape}")
        return np.ascontiguousarray(level), state

    def learns_from(self, attempt: Attempt) -> bool:
        """Whether the later frames tell `observe` anything that the first does not."""
        return not all(map(np.array_equal, self.read(attempt.part(0, 0)), self.read(attempt)))

    def hashed_size(self, state: State) -> int:
        return len(state[: self.names.get("HASHED")])

    def key(self, state: State) -> tuple[int, ...]:
        """What tells a state apart in search."""
        return tuple(state[: self.hashed_size(state)].tolist())

    def play(self, level: Level, state: State, move: int) -> int:
        return int(self.names["step"](self.params, level, state, move, 0.0)[1])

    def picture(self, level: Level, state: State) -> Frame:
        frame = np.asarray(self.names["render"](self.params, level, state))
        if frame.shape != (SIDE, SIDE):
            raise ValueError(f"render must give {SIDE} by {SIDE} cells, not {frame.shape}")
        return frame

    def to_move(self, level: Level, state: State, action: Action) -> int:
        if own := self.names.get("encode"):
            return int(own(self.params, level, state, action))
        return FIRST_CLICK + SIDE * action.y + action.x if action.id == CLICK else action.id

    def to_action(self, level: Level, state: State, move: int) -> Action:
        if own := self.names.get("decode"):
            return Action(*map(int, own(self.params, level, state, move)))
        y, x = divmod(move - FIRST_CLICK, SIDE)
        return Action(CLICK, x, y) if move >= FIRST_CLICK else Action(move)

    def playable(self, offered: tuple[int, ...]) -> Frame:
        """For each move, whether a plan may use it."""
        if "decode" in self.names:
            return np.ones(self.names["MOVE_COUNT"], np.bool_)
        numbers = np.arange(self.names["MOVE_COUNT"])
        buttons = set(offered) - {CLICK} - ({TAKE_BACK} if self.has_undo else set())
        return np.where(numbers >= FIRST_CLICK, CLICK in offered, np.isin(numbers, list(buttons)))

    def misses(self, predicted: Frame, real: Frame) -> Frame:
        """The claimed cells that are wrong, outside the status boxes."""
        return (predicted != real) & (predicted != UNKNOWN) & ~self.in_status


def uncompile(names: dict[str, Any], spare: Callable[[Any], bool] = lambda _: False) -> None:
    """Make a module's compiled functions plain Python."""
    for name, value in list(names.items()):
        if isinstance(value, Dispatcher) and not spare(value):
            names[name] = value.py_func


class Rollout:
    """A model running free from the first frame of an attempt. A shallow copy runs on its own."""

    def __init__(self, model: GridModel, attempt: Attempt) -> None:
        self.model = model
        self.level, self.state = model.read(attempt)
        self.status = GOING
        self._earlier: list[State] = []

    @property
    def frame(self) -> Frame:
        return self.model.picture(self.level, self.state)

    def predict(self, action: Action) -> tuple[Frame, int]:
        """The frame and status that an action would bring."""
        state, status = self._after(action)
        return self.model.picture(self.level, state), status

    def advance(self, action: Action) -> int:
        state, status = self._after(action)
        if self._undoes(action):
            self._earlier = self._earlier[:-1]
        elif self.model.has_undo:
            size = self.model.hashed_size(state)
            if not np.array_equal(state[:size], self.state[:size]):
                self._earlier = [*self._earlier, self.state[:size]]
        self.state, self.status = state, status
        return status

    def _after(self, action: Action) -> tuple[State, int]:
        state = self.state.copy()
        if not self._undoes(action):
            move = self.model.to_move(self.level, state, action)
            return state, self.model.play(self.level, state, move)
        if self._earlier:
            state[: len(self._earlier[-1])] = self._earlier[-1]
        return state, GOING

    def _undoes(self, action: Action) -> bool:
        return self.model.has_undo and action.id == TAKE_BACK


class Follower(Rollout):
    """A model at the last frame of an attempt.

    It runs from the first frame, which keeps hidden values. If that misses the last frame, it
    reads the last frame afresh, unless that misses by as much. `drift` counts the cells that the
    free run missed.
    """

    def __init__(self, model: GridModel, attempt: Attempt) -> None:
        super().__init__(model, attempt)
        for action in attempt.actions:
            self.advance(action)
        self.drift = int(model.misses(self.frame, attempt.frame).sum())
        if self.drift and (now := len(attempt.actions)):
            fresh = try_reading(model, attempt.part(now, now))
            if fresh and model.misses(fresh.frame, attempt.frame).sum() < self.drift:
                self.level, self.state, self._earlier = fresh.level, fresh.state, []


def try_reading(model: GridModel, attempt: Attempt) -> Rollout | None:
    """Read a level from its middle, which a model need not be able to do."""
    try:
        rollout = Rollout(model, attempt)
        model.picture(rollout.level, rollout.state)
    except Exception:
        return None
    return rollout
