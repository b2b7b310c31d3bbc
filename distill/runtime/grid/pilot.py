"""Playing one level by a model: plan, check each frame, and plan again after a surprise."""

import copy
import time
from collections import deque
from collections.abc import Iterable

from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import RESET, Action, Attempt
from distill.runtime.grid.model import Follower, GridModel, Rollout
from distill.runtime.grid.search import find_plan

# These are CPU seconds, so that a busy machine gets the same plans, only later.
SEARCH_SECONDS = 8.0  # for one plan
SHORTEN_SECONDS = 3.0  # for the first plan of a level; each later one gets half of the last
LEVEL_SECONDS = 20.0  # for all the plans of a level, not counting their shortening
LEAST_SECONDS = 0.1  # that a search is charged, which bounds their number
MOST_SURPRISES = 8  # that the model cannot explain, after which it is set aside
MOST_RESTARTS = 4
SPECK = 4  # cells; a miss no larger is taken for a flaw in the drawing


class Pilot:
    def __init__(self, model: GridModel) -> None:
        self._model = model
        self.searches = self.surprises = self._restarts = 0
        self._seconds = LEVEL_SECONDS
        self._visited: set[tuple[int, ...]] = set()
        self.start_attempt()

    def start_attempt(self, last: Attempt | None = None) -> None:
        """The first plan is made with all that the `last` attempt at this level showed."""
        self._hindsight = last
        self._queue: deque[Action] = deque()
        self._follower: Rollout | None = None
        self._next_search = 0

    def take_plan(self, now: Rollout, actions: Iterable[Action]) -> None:
        self._follower, self._queue = now, deque(actions)

    def follow(self, attempt: Attempt) -> Action | None:
        """The plan's next action, unless the last frame has spoilt the plan."""
        if self._follower and self._model.misses(self._follower.frame, attempt.frame).any():
            self._reconsider(attempt)
        return self._next()

    def search(self, attempt: Attempt) -> Action | None:
        """The first action of a new plan, or RESET to start again with what has been seen."""
        done, spent = len(attempt.actions), self.surprises >= MOST_SURPRISES or self._seconds <= 0
        if spent or done < self._next_search or not self._model.names.get("HAS_GOAL", True):
            return None
        seen = attempt if done else self._hindsight or attempt
        now = Follower(self._model, attempt) if seen is attempt else Rollout(self._model, seen)
        # A model that takes the level for won has nothing more to say about it.
        self.take_plan(now, self._find_actions(now, seen) if now.status != WON else [])
        if not self._queue:
            if done and self._is_worth_restarting(attempt):
                self._restarts += 1
                return Action(RESET)
            self._next_search = done + 10  # exploring may uncover something
        return self._next()

    def _find_actions(self, now: Rollout, seen: Attempt) -> list[Action]:
        """If no win can be reached, what is missing may show from the far end of what can be."""
        seconds, shorten = min(self._seconds, SEARCH_SECONDS), SHORTEN_SECONDS / 2**self.searches
        if seen.status == LOST:  # perhaps by a limit on actions that the model leaves out
            shorten = seconds = SEARCH_SECONDS
        self._visited.add(self._model.key(now.state))
        plan = find_plan(
            self._model, now.level, now.state, seen.offered, "auto", seconds,
            shorten=shorten, clock=time.thread_time, visited=self._visited,
        )  # fmt: skip
        self.searches += 1
        self._seconds -= max(plan.first_after or plan.seconds, LEAST_SECONDS)
        if plan.furthest and (self.searches == 1 or self._model.learns_from(seen)):
            return plan.furthest
        return plan.actions

    def _is_worth_restarting(self, attempt: Attempt) -> bool:
        repeated = self._hindsight and self._hindsight.actions == attempt.actions
        return self._restarts < MOST_RESTARTS and not repeated and self._model.learns_from(attempt)

    def _next(self) -> Action | None:
        if not (self._follower and self._queue):
            self._follower = None
            return None
        self._follower.advance(self._queue[0])
        self._visited.add(self._model.key(self._follower.state))
        return self._queue.popleft()

    def _reconsider(self, attempt: Attempt) -> None:
        """A surprise that `observe` learns from is no fault, and the plan may well survive it."""
        now = self._follower = Follower(self._model, attempt)
        if now.drift > SPECK or not self._still_wins(now):
            self._queue.clear()
            self.surprises += now.drift > 0

    def _still_wins(self, now: Rollout) -> bool:
        ahead = copy.copy(now)
        statuses = (ahead.advance(action) for action in self._queue)
        return next((status for status in statuses if status != GOING), GOING) == WON
