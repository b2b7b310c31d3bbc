"""Looking ahead in a model that changes too often to be worth compiling."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from distill.runtime.contract import GOING, LOST, State
from distill.runtime.grid.actions import Action
from distill.runtime.grid.model import Rollout


class Prospect(NamedTuple):
    """One move from a state in reach."""

    parent: Prospect | None
    move: int
    state: State
    status: int
    depth: int
    is_new: bool  # whether no shorter way leads to this state


class Lookahead:
    """Every move from every state in reach, nearest first, worked out only as far as it is read."""

    def __init__(self, now: Rollout, banned: Callable[[State, int], bool]) -> None:
        self.now = now
        self.is_complete = False
        self.effort = 0  # in moves imagined
        self._found: list[Prospect] = []
        self._source = self._breadth_first(banned)

    def prospects(self, limit: int) -> Iterator[Prospect]:
        for index in range(limit):
            if index == len(self._found):
                if (prospect := next(self._source, None)) is None:
                    self.is_complete = True
                    return
                self._found.append(prospect)
                self.effort += 1
            yield self._found[index]

    def path_to(self, prospect: Prospect) -> list[Action]:
        actions = []
        while prospect.parent:
            actions.append(self.now.model.to_action(self.now.level, prospect.state, prospect.move))
            prospect = prospect.parent
        return actions[::-1]

    def _breadth_first(self, banned: Callable[[State, int], bool]) -> Iterator[Prospect]:
        model, level = self.now.model, self.now.level
        size, listed = model.hashed_size(self.now.state), np.zeros(512, np.int64)
        queue = [Prospect(None, 0, self.now.state, GOING, 0, True)]
        seen = {self.now.state[:size].tobytes()}
        for node in queue:
            count = model.names["moves"](model.params, level, node.state, listed)
            for move in listed[:count].tolist():
                state = node.state.copy()
                if banned(state, move) or (status := model.play(level, state, move)) == LOST:
                    continue
                key = state[:size].tobytes()
                yield (
                    child := Prospect(node, move, state, status, node.depth + 1, key not in seen)
                )
                if child.is_new and status == GOING:
                    seen.add(key)
                    queue.append(child)
