"""The policy: a stored plan if there is one, else a search of the model, else exploring."""

import zlib
from collections import deque
from typing import Any

import numpy as np

from distill.runtime.contract import GOING
from distill.runtime.grid.actions import RESET, SIDE, Action, Attempt, Frame
from distill.runtime.grid.explorer import Explorer
from distill.runtime.grid.history import History
from distill.runtime.grid.model import Follower, GridModel
from distill.runtime.grid.pilot import Pilot


def fingerprint(frame: Frame) -> int:
    return zlib.crc32(np.asarray(frame, np.uint8).tobytes())


def check_reply(reply: Any) -> None:
    grids = getattr(reply, "frame", reply)
    if grids is reply or (len(grids) and np.shape(grids[-1]) != (SIDE, SIDE)):
        raise ValueError(
            f"This policy plays ARC replies, whose `frame` is a list of {SIDE}x{SIDE} grids, "
            f"but got {type(reply).__name__} of shape {np.shape(grids)}."
        )


class Policy:
    """Call `act` with each reply of the game. `remember=False` ignores the stored plans."""

    def __init__(self, remember: bool = True) -> None:
        names = globals()
        self._model = GridModel(names) if "render" in names else None
        self._stored: list[dict[str, Any]] = names.get("STORED_PLANS", []) if remember else []
        self.reset()

    def reset(self) -> None:
        self.playing_by = ""  # what chose the last action
        self._history = History()
        self._explorer = Explorer(self._history)
        self._last = Action(RESET)
        self._attempt: Attempt | None = None
        self._pilot: Pilot | None = None

    def act(self, frame: Any) -> tuple[int, dict[str, int]]:
        check_reply(frame)
        state = getattr(frame.state, "name", frame.state)
        if state == "NOT_PLAYED" or not len(frame.frame):
            self._last = Action(RESET)
        else:
            self._history.note(
                self._last, frame.frame, state, frame.levels_completed, frame.available_actions
            )
            self._last = Action(RESET) if state == "GAME_OVER" else self._choose()
        return int(self._last.id), self._last.data

    def _choose(self) -> Action:
        attempt = self._history.attempts[-1]
        if attempt.status != GOING:
            return Action(RESET)
        if attempt is not self._attempt:
            self._begin(attempt)
        try:
            action = self._planned(attempt)
        except Exception:  # a model that fails on this level is of no more use in it
            self._pilot = None
            action = self._planned(attempt)
        if action:
            return action
        self.playing_by = "exploring"
        return self._explorer.choose()

    def _begin(self, attempt: Attempt) -> None:
        if not self._attempt or self._attempt.level != attempt.level:
            opening = fingerprint(attempt.frame)
            self._unused = [plan for plan in self._stored if opening in plan["openings"]]
            self._pilot = Pilot(self._model) if self._model else None
        elif self._pilot:
            self._pilot.start_attempt(self._attempt)
            if self.playing_by == "the model" and self._attempt.status != GOING:
                self._pilot.surprises += 2  # it did not foresee the loss
        self._attempt = attempt
        self._route: deque[Action] = deque()

    def _planned(self, attempt: Attempt) -> Action | None:
        if self._route:
            return self._route.popleft()
        if self._pilot and (action := self._pilot.follow(attempt)):
            return action
        if self._unused:
            return Action(RESET) if attempt.actions else self._recall(attempt)
        self.playing_by = "the model"
        return self._pilot.search(attempt) if self._pilot else None

    def _recall(self, attempt: Attempt) -> Action | None:
        """A plan is checked against the model, and a route is not."""
        stored = self._unused.pop(0)
        actions = map(Action.from_text, stored["actions"].split())
        self.playing_by = stored["by"]
        if self._model and self._pilot and stored["by"] == "a stored plan":
            self._pilot.take_plan(Follower(self._model, attempt), actions)
        else:
            self._route.extend(actions)
        return self._planned(attempt)
