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
from distill.runtime.grid.search import find_plan

SEARCH_SECONDS = 8.0  # for one plan
SHORTEN_SECONDS = 3.0
LEVEL_SECONDS = 20.0  # for all the plans of a level
MOST_SURPRISES = 8  # in a level, after which the model is set aside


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
        self._follower: Follower | None = None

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
            self._queue.clear()
            self._follower, self._surprises = None, MOST_SURPRISES
            action = self._planned(attempt)
        if action:
            return action
        self.playing_by = "exploring"
        return self._explorer.choose()

    def _begin(self, attempt: Attempt) -> None:
        if not self._attempt or self._attempt.level != attempt.level:
            opening = fingerprint(attempt.frame)
            self._unused = [plan for plan in self._stored if opening in plan["openings"]]
            self._surprises, self._seconds = 0, LEVEL_SECONDS
        elif self.playing_by == "the model" and self._attempt.status != GOING:
            self._surprises += 2  # it did not foresee the loss
        self._attempt = attempt
        self._queue: deque[Action] = deque()
        self._follower = None
        self._next_search = 0

    def _planned(self, attempt: Attempt) -> Action | None:
        """The next action of a plan, as long as the game does what the model predicted."""
        if (
            self._follower
            and self._follower.model.misses(self._follower.frame, attempt.frame).any()
        ):
            self._queue.clear()
            self._surprises += 1
        if not self._queue:
            self._follower = None
            if self._unused and attempt.actions:
                return Action(RESET)
            self._recall(attempt) if self._unused else self._search(attempt)
        if not self._queue:
            return None
        if self._follower:
            self._follower.advance(self._queue[0])
        return self._queue.popleft()

    def _recall(self, attempt: Attempt) -> None:
        stored = self._unused.pop(0)
        self._queue.extend(map(Action.from_text, stored["actions"].split()))
        self.playing_by = stored["by"]
        if self._model and stored["by"] == "a stored plan":
            self._follower = Follower(self._model, attempt)

    def _search(self, attempt: Attempt) -> None:
        done = len(attempt.actions)
        if self._surprises >= MOST_SURPRISES or self._seconds <= 0 or done < self._next_search:
            return
        if self._model and self._model.names.get("HAS_GOAL", True):
            now = Follower(self._model, attempt)
            seconds = min(self._seconds, SEARCH_SECONDS)
            plan = find_plan(
                self._model, now.level, now.state, attempt.offered, "auto", seconds,
                shorten=SHORTEN_SECONDS,
            )  # fmt: skip
            self._seconds -= max(plan.seconds, 0.2)
            self._queue.extend(plan.actions)
            if plan.actions:
                self._follower, self.playing_by = now, "the model"
            else:
                self._next_search = done + 10  # exploring may uncover something
