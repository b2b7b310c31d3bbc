"""Playing with no model: a walk over the graph of frames seen, drawn on by guesses at the goal."""

from collections import Counter, defaultdict

import numpy as np

from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import RESET, Action, Attempt, Frame
from distill.runtime.grid.aims import AIM_COUNT, first_beliefs, measure_aims
from distill.runtime.grid.bars import Bars
from distill.runtime.grid.graph import DEADLY, UNTRIED, Numbering, StateGraph
from distill.runtime.grid.history import History
from distill.runtime.grid.objects import label_areas

ROAMING = 0.12  # the belief that no aim is right
PATIENCE = 2.0  # fruitless actions after which the belief in an aim is halved


class Tally:
    """How often the actions of each number did something."""

    def __init__(self) -> None:
        self.tries, self.hits = np.zeros(64), np.zeros(64)

    def reserve(self, count: int) -> None:
        if count > len(self.tries):
            self.tries, self.hits = (np.pad(a, (0, 2 * count)) for a in (self.tries, self.hits))

    def count(self, number: int, hit: bool) -> None:
        self.reserve(number + 1)
        self.tries[number] += 1
        self.hits[number] += hit

    def chances(self, numbers: Frame, prior: Frame, strength: float) -> Frame:
        self.reserve(int(numbers.max()) + 1)
        return (self.hits[numbers] + strength * prior) / (self.tries[numbers] + strength)


class Explorer:
    """Reads a history as it grows, whoever chose its actions, and proposes the next one."""

    def __init__(self, history: History, seed: int = 0) -> None:
        self.history = history
        self.bars = Bars()
        self._rng = np.random.default_rng(seed)
        self._forget()

    def choose(self, explained: frozenset[int] = frozenset()) -> Action:
        """`explained` holds the buttons whose effect a model knows, which are not worth a look."""
        self.catch_up()
        attempt = self.history.attempts[-1]
        if attempt.status != GOING:
            return Action(RESET)
        graph = self.graph
        distances, firsts = graph.routes(self.node, self._home)
        open_edges = np.flatnonzero(
            (graph.edges["target"] == UNTRIED) & (distances[graph.edges["source"]] < np.inf)
        )
        if not len(open_edges):
            return self._any_action()
        edges = graph.edges[open_edges]
        chances = self._chances(edges) * self._rng.uniform(0.9, 1, len(edges))
        for button in explained:
            chances[edges["colour"] == 16 + button] *= 0.5
        costs = 1 / chances + 0.5 * distances[edges["source"]]
        self.aim = self._pick_aim()
        if self.aim is not None:
            costs += self._detours(self.aim, edges)
        edge = open_edges[costs.argmin()]
        return firsts[graph.edges["source"][edge]] or graph.actions[edge]

    def catch_up(self) -> None:
        attempts = self.history.attempts
        while True:
            number, done = self._read
            attempt = attempts[number]
            if done < 0:
                self._open(attempt)
            elif done < len(attempt.actions):
                if not self._learn(attempt, done):
                    self._forget()  # a bar was found, so frames that looked different are one
                    continue
            elif number + 1 < len(attempts):
                self._read = number + 1, -1
                continue
            else:
                return
            self._read = number, done + 1

    def masked(self, frame: Frame) -> Frame:
        return np.where(self.bars.mask, np.int16(-1), frame)

    def beliefs(self) -> Frame:
        """How much each aim deserves the next action."""
        moved = np.ptp(self.graph.values, axis=0) > 1e-6
        return moved * self.priors / (1 + self._stalls / PATIENCE)

    def _forget(self) -> None:
        self._read = 0, -1
        self._level = -1
        self._kinds: Numbering[tuple[int, ...]] = Numbering()
        self._by_kind, self._by_colour = Tally(), Tally()
        self.proven = np.zeros(AIM_COUNT)  # how well each aim fits the levels won
        self.aim: int | None = None

    def _open(self, attempt: Attempt) -> None:
        if attempt.level != self._level:
            self._level = attempt.level
            self.graph = StateGraph(attempt.offered, self._kinds)
            self.graph.add(self.masked(attempt.frames[0]))
            self.priors = first_beliefs(self.graph.nodes[0].areas) + 3 * self.proven
            self._stalls, self._roamed = np.zeros(AIM_COUNT), 0.0
            self._by_control = Tally()
            self._shifts: dict[int, Frame] = {}  # what each control last did to the aims
            self._undoing: dict[int, Counter[int]] = defaultdict(Counter)
            self.aim = None
        self.node = self._home = self.graph.add(self.masked(attempt.animations[0][-1]))
        self._came_by = UNTRIED

    def _learn(self, attempt: Attempt, index: int) -> bool:
        graph, action = self.graph, attempt.actions[index]
        before, after = attempt.animations[index][-1], attempt.animations[index + 1][-1]
        status = attempt.status if index == len(attempt.actions) - 1 else GOING
        if status == GOING and self.bars.note(attempt.animations[0][-1], before, action, after):
            return False
        source, edge = self.node, graph.edge_of(self.node, action)
        timed_out = self.bars.ran_out(before, after, status == LOST)
        count, records = len(graph.nodes), graph.values.min(0)
        if status == WON:
            self._credit_aims(self.masked(after))
        elif status == GOING:
            self.node = graph.add(self.masked(after))
        if self.aim is not None:
            self._stalls[self.aim] += 1
        self._stalls[graph.values[self.node] < records - 1e-6] = 0
        if edge != UNTRIED and (status == WON or not timed_out):
            _, target, control, kind, colour, _ = graph.edges[edge].tolist()
            graph.link(edge, self.node if status == GOING else DEADLY)
            if target == UNTRIED:
                hit = status == WON or self.node != source
                for tally, number in self._tallies(control, kind, colour):
                    tally.count(number, hit)
            if self.node != source:
                self._shifts[control] = graph.values[self.node] - graph.values[source]
                self._note_way_back(edge, len(graph.nodes) > count)
        return True

    def _tallies(self, control: int, kind: int, colour: int) -> list[tuple[Tally, int]]:
        return [(self._by_colour, colour), (self._by_kind, kind), (self._by_control, control)]

    def _note_way_back(self, edge: int, is_new: bool) -> None:
        """Learn which control takes back which, and presume that it does so here too."""
        edges, graph = self.graph.edges, self.graph
        source, control = int(edges["source"][edge]), int(edges["control"][edge])
        if self._came_by != UNTRIED and edges["target"][self._came_by] == source:
            returned = edges["source"][self._came_by] == self.node
            self._undoing[int(edges["control"][self._came_by])][control] += 1 if returned else -2
            if returned:
                self._undoing[control][int(edges["control"][self._came_by])] += 1
        self._came_by = edge
        for action, back in graph.nodes[self.node].edges.items():
            if (
                edges["target"][back] == UNTRIED
                and self._undoing[control][edges["control"][back]] > 0
            ):
                edges["hope"][back] = 0.03
                graph.nodes[self.node].exits.setdefault(source, action)

    def _credit_aims(self, final: Frame) -> None:
        """An aim fits a win that brought its measure lower than it had ever been."""
        values = measure_aims(*label_areas(final, False, False))
        seen = self.graph.values
        fall = (seen[0] - values) / np.maximum(seen[0], 1e-6)
        fits = (values < seen.min(0) - 1e-6) * np.clip(fall, 0, 1) ** 0.5
        weights = fits * np.sqrt(self.priors)
        self.proven = 0.3 * self.proven + weights / max(weights.max(), 1e-6)

    def _chances(self, edges: Frame) -> Frame:
        """The chance that each edge leads somewhere new, from its like."""
        chances = self._by_colour.chances(edges["colour"], np.full(len(edges), 0.6), 2.0)
        chances = self._by_kind.chances(edges["kind"], chances, 0.7)
        chances = self._by_control.chances(edges["control"], chances, 0.7)
        tested = self._by_kind.hits[edges["kind"]] > 0
        hopes = np.where(tested & (edges["hope"] > 0.1), 1.0, edges["hope"])
        return chances * hopes

    def _pick_aim(self) -> int | None:
        beliefs = self.beliefs()
        if beliefs.max() > ROAMING / (1 + self._roamed / (10 * PATIENCE)):
            return int(beliefs.argmax())
        self._roamed += 1
        return None

    def _detours(self, aim: int, edges: Frame) -> Frame:
        """About how many actions each edge would end up from the best frame by this aim."""
        shifts = np.zeros(len(self.graph.controls))
        for control, shift in self._shifts.items():
            shifts[control] = shift[aim]
        stride = np.abs(shifts[shifts != 0]).mean() if shifts.any() else 1.0
        expected = self.graph.values[edges["source"], aim] + shifts[edges["control"]]
        return 1.5 * (expected - expected.min()) / stride

    def _any_action(self) -> Action:
        """Everything in reach was tried, so there must be hidden state."""
        edges = self.graph.nodes[self.node].edges
        if not edges:
            return Action(self.history.attempts[-1].offered[0])
        chances = self._chances(self.graph.edges[list(edges.values())])
        return list(edges)[self._rng.choice(len(edges), p=chances / chances.sum())]
