"""Searching a model for a plan, within caps on time and memory."""

import re
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numba.core.dispatcher import Dispatcher
from numba.core.errors import NumbaError, UnsupportedBytecodeError

from distill.runtime.contract import Level, State
from distill.runtime.grid.actions import Action
from distill.runtime.grid.frontier import (
    BY_MOVE,
    CROWDED,
    DEPTH,
    EXHAUSTED,
    FROM_NODE,
    GOAL_NODE,
    PAUSED,
    REACHED,
    STORED,
    expand_nodes,
    rehash,
)
from distill.runtime.grid.model import GridModel, uncompile

# The weights on the heuristic that each method tries in turn; 0 is breadth first.
METHODS = {"breadth": [0.0], "astar": [1.0], "weighted": [5.0], "auto": [5.0, 2.0, 1.0, 0.0]}
NO_BOUND = 1 << 30
NODE_BYTES = 12 + 8 + 32  # its link, its place in the heap, and at most four in the table


@dataclass
class Plan:
    verdict: str = "gave up"  # or "found", or "none" when every reachable state was tried
    actions: list[Action] = field(default_factory=list)
    shortest: bool = False  # whether it is proven that no plan is shorter
    states: int = 0
    seconds: float = 0.0  # without compiling
    first_after: float = 0.0  # seconds until there was any plan
    note: str = ""
    furthest: list[Action] = field(default_factory=list)  # with no plan, to a state not `visited`

    def __str__(self) -> str:
        effort = f"{self.states:,} states in {self.seconds:.1f} s"
        kind = "A shortest plan" if self.shortest else "A plan"
        text = {
            "found": f"{kind}, {len(self.actions)} actions: {' '.join(map(str, self.actions))}",
            "none": "No plan exists in this model",
            "gave up": "Gave up; a plan may still exist",
        }[self.verdict]
        return f"{text} ({effort}). {self.note}".strip()


def find_plan(
    model: GridModel,
    level: Level,
    state: State,
    offered: tuple[int, ...],
    method: str = "auto",
    seconds: float = 20.0,
    megabytes: float = 500.0,
    shorten: float = np.inf,
    clock: Callable[[], float] = time.perf_counter,
    visited: Collection[tuple[int, ...]] = (),
) -> Plan:
    """Search from `state`. Once it has a plan, it spends at most `shorten` seconds on better."""
    plan = Plan(note=SearchTree(model, level, state, offered, 0).compile())
    if not isinstance(expand_nodes, Dispatcher):  # numba widens small integers, numpy does not
        level, state = (a.astype(np.int64) if a.dtype.kind in "iu" else a for a in (level, state))
    tree = SearchTree(model, level, state, offered, megabytes)
    began = clock()
    end = began + seconds
    weights = METHODS[method]
    guide = model.names.get("heuristic")
    if method == "auto" and not (guide and guide(model.params, level, state)):
        weights = [0.0]
    best: list[int] = []
    for weight in weights:
        now = clock()
        until = end if weight == weights[-1] else now + (end - now) * (0.4 if best else 0.7)
        outcome = tree.grow(weight, len(best) or NO_BOUND, until, clock)
        plan.states += int(tree.counters[STORED])
        if outcome == REACHED:
            if not best:
                plan.first_after = clock() - began
                end = min(end, began + plan.first_after + shorten)
            best = tree.path(tree.counters[GOAL_NODE])
        # A* trusts the heuristic, so only the others prove anything.
        proven = (outcome == EXHAUSTED and (weight != 1 or not best)) or (
            outcome == REACHED and weight == 0
        )
        if proven or best:
            plan.verdict, plan.shortest = "found" if best else "none", proven and bool(best)
        if proven:
            break
    if plan.verdict == "gave up":
        cap = f"{megabytes:g} MB" if outcome == CROWDED else f"{seconds:g} s"
        plan.note = f"The cap of {cap} was reached. {plan.note}".strip()
    plan.seconds = clock() - began
    plan.actions = as_actions(model, level, state, best)
    if plan.verdict == "none":
        plan.furthest = as_actions(model, level, state, tree.path(tree.deepest(visited)))
    return plan


def as_actions(model: GridModel, level: Level, state: State, taken: list[int]) -> list[Action]:
    state, actions = state.copy(), []
    for move in taken:
        actions.append(model.to_action(level, state, move))
        model.play(level, state, move)
    return actions


class SearchTree:
    """The arrays of a search. The system hands out their pages only as they are written."""

    def __init__(
        self,
        model: GridModel,
        level: Level,
        state: State,
        offered: tuple[int, ...],
        megabytes: float,
    ) -> None:
        self._model, self._level, self._root = model, level, state
        self._playable = model.playable(offered)
        room = max(int(megabytes * 1e6) // (state.nbytes + NODE_BYTES), 2)
        self._states = np.empty((room, len(state)), state.dtype)
        self._links = np.empty((room, 3), np.int32)
        self._heap = np.empty(room, np.int64)
        self._listed = np.empty(max(len(self._playable), 1 << 13), np.int64)
        self._table = np.zeros(0, np.int64)
        self.counters = np.zeros(5, np.int64)

    def compile(self) -> str:
        """If the model does not compile, go on in plain Python, and say why."""
        try:
            self._expand(0.0, NO_BOUND, 0)
        except (NumbaError, UnsupportedBytecodeError) as error:
            self._model.names["WHY_UNCOMPILED"] = (
                f"The model does not compile, so the search was slow: {compile_failure(error)}"
            )
            uncompile(self._model.names)
        return str(self._model.names.get("WHY_UNCOMPILED", ""))

    def grow(self, weight: float, bound: int, until: float, clock: Callable[[], float]) -> int:
        """Search afresh from the root."""
        self._states[0], self._links[0], self._heap[0] = self._root, 0, 0
        self._table = np.zeros(1 << 15, np.int64)
        self.counters[:] = 1, 0, 1, 0, 0
        work = 256
        while True:
            began = clock()
            outcome = self._expand(weight, bound, work)
            if outcome == CROWDED and len(self._table) < 2 * len(self._states):
                old, self._table = self._table, np.zeros(2 * len(self._table), np.int64)
                rehash(old, self._table)
            elif outcome != PAUSED or (now := clock()) > until:
                return outcome
            elif now - began < 0.01:
                work *= 2

    def deepest(self, visited: Collection[tuple[int, ...]]) -> int:
        """The furthest node that is new, or else the root."""
        known = {*visited, self._model.key(self._root)}
        nodes = np.argsort(-self._links[: self.counters[STORED], DEPTH], kind="stable")
        return next((int(n) for n in nodes if self._model.key(self._states[n]) not in known), 0)

    def path(self, node: int) -> list[int]:
        taken = []
        while node:
            taken.append(int(self._links[node, BY_MOVE]))
            node = self._links[node, FROM_NODE]
        return taken[::-1]

    def _expand(self, weight: float, bound: int, work: int) -> int:
        problem = self._model.params, self._level, self._playable
        memory = self._states, self._links, self._table, self._heap, self._listed, self.counters
        hashed = self._model.hashed_size(self._root)
        with np.errstate(over="ignore"):  # uncompiled, numpy warns when the hash wraps
            return expand_nodes(*problem, hashed, weight, bound, work, *memory)


def compile_failure(error: Exception) -> str:
    """numba's first complaint and the line that it is about, out of its many."""
    lines = [line.strip() for line in re.sub(r"\x1b\[\d*m", "", str(error)).splitlines()]
    said = [line for line in lines if line and not line.startswith("Failed in")]
    if "NRT required" in str(error):
        said[0] = "A compiled function may not allocate arrays or text"
    file, cause = "", said[0].rstrip(".:")
    for above, line in pairwise(said):
        file = line if line.startswith("File ") else file
        if line == "^" and "numba" not in file:
            return f"{cause}, at `{above}`."
    return f"{cause}."
