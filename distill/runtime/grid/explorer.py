"""Playing with no model: a walk over the graph of frames seen, drawn on by guesses at the goal."""

from collections import Counter, defaultdict

import numpy as np

from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import CLICK, RESET, SIDE, Action, Attempt, Frame
from distill.runtime.grid.bars import Bars
from distill.runtime.grid.graph import DEADLY, LIKENESSES, UNTRIED, Numbering, StateGraph
from distill.runtime.grid.history import History
from distill.runtime.grid.pursuit import AimName, Pursuit

# An edge's cost is in actions: those expected until it does something, and these.
TRAVEL = 0.6  # for each action on the way to it
PULL = 1.5  # for each step that it leaves to go, by the current aim
BOREDOM = 0.5  # times the logarithm of how often its control was tried
CURIOSITY = 2.0  # taken off for a control that was never tried, if it is likely to work
STALENESS = 3.0  # when roaming, for leaving from a frame that showed nothing new
REPEATING = 5.0  # for a click whose change, made again, would give a known frame
RESTARTING = 1.0  # on top of the travel, for a way that begins with RESET
GOING_BACK = 0.03  # the hope left in an edge that should only undo the last one
LIKENESS_WEIGHTS = 2.0, 1.0, 0.7, 0.7, 2.0  # of the looser likeness, in tries of the closer


class Explorer:
    """Reads a history as it grows, whoever chose its actions, and proposes the next one."""

    graph: StateGraph
    pursuit: Pursuit
    node: int
    _home: int
    _read: tuple[int, int]

    def __init__(self, history: History, seed: int = 0) -> None:
        self.history = history
        self.bars = Bars()
        self._rng = np.random.default_rng(seed)
        self._forget()

    def choose(self, explained: frozenset[int] = frozenset()) -> Action:
        """`explained` holds the buttons whose effect a model knows, which are not worth a look."""
        self.catch_up()
        if self.history.attempts[-1].status != GOING:
            return Action(RESET)
        graph = self.graph
        if (aim := self.pursuit.next_aim()) is not None:
            self._add_leads(aim)
        distances, firsts = graph.routes(self.node, self._home)
        open_edges = np.flatnonzero(
            (graph.edges["target"] == UNTRIED) & (distances[graph.edges["source"]] < np.inf)
        )
        if not len(open_edges):
            return self._any_action()
        edges = graph.edges[open_edges]
        chances = self._chances(edges)
        costs = self._rng.uniform(1, 1.1, len(edges)) / chances
        costs -= CURIOSITY * chances * (self._tries[edges["control"]] == 0)
        costs += TRAVEL * distances[edges["source"]] + 2 * np.isin(edges["id"], list(explained))
        costs += BOREDOM * np.log1p(self._tries[edges["control"]])
        costs += REPEATING * self._would_repeat(edges)
        costs += (
            RESTARTING * np.array([first == Action(RESET) for first in firsts])[edges["source"]]
        )
        if aim is None:
            costs += STALENESS * np.array([not n.is_novel for n in graph.nodes])[edges["source"]]
        else:
            costs += PULL * self._steps_left(aim, edges)
        edge = open_edges[costs.argmin()]
        return firsts[graph.edges["source"][edge]] or graph.action_of(edge)

    def probe(self, explained: frozenset[int]) -> Action | None:
        """A likely action that has not been tried from this frame, other than those buttons."""
        edges = self.graph.edges[list(self.graph.nodes[self.node].edges.values())]
        chances = self._chances(edges) * ~np.isin(edges["id"], list(explained))
        chances *= (edges["target"] == UNTRIED) & (edges["id"] != CLICK)
        return Action(int(edges["id"][chances.argmax()])) if chances.max(initial=0) > 0.3 else None

    def catch_up(self) -> None:
        attempts = self.history.attempts
        while True:
            number, done = self._read
            attempt = attempts[number]
            if done < 0:
                self._open(attempt, not number or attempt.level != self.graph.level)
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

    def _masked(self, frame: Frame) -> Frame:
        return np.where(self.bars.mask, np.int16(-1), frame)

    def _forget(self) -> None:
        self._read = 0, -1
        self._likes = Numbering()
        # For each likeness: its tries, those that did something, and which way each colour went.
        self._tries, self._hits, self._ways = np.zeros(0), np.zeros(0), np.zeros((0, 16, 2))
        self._draws, self._reaches = np.zeros(16), np.zeros(16)
        self._proven: dict[AimName, float] = {}

    def _open(self, attempt: Attempt, is_new_level: bool) -> None:
        opening = self._masked(attempt.animations[0][-1])
        if is_new_level:
            self.graph = StateGraph(attempt.level, attempt.offered, self._likes)
            self.pursuit = Pursuit(opening, self._proven)
            self._changes: dict[int, int] = {}  # what each click on each look added to the code
            self._undoing: dict[int, Counter[int]] = defaultdict(Counter)
        self.node = self._home = self._reach(opening)
        self._came_by = UNTRIED

    def _reach(self, frame: Frame) -> int:
        count = len(self.graph.nodes)
        if (node := self.graph.add(frame)) == count:
            self.pursuit.add(frame)
        self._make_room()
        return node

    def _make_room(self) -> None:
        if (short := len(self._likes) - len(self._tries)) > 0:
            self._tries, self._hits, self._ways = (
                np.concatenate([table, np.zeros((short + 256, *table.shape[1:]))])
                for table in (self._tries, self._hits, self._ways)
            )

    def _learn(self, attempt: Attempt, index: int) -> bool:
        graph, action, animation = self.graph, attempt.actions[index], attempt.animations[index + 1]
        before, after = attempt.animations[index][-1], animation[-1]
        status = attempt.status if index == len(attempt.actions) - 1 else GOING
        if status == GOING and self.bars.note(attempt.animations[0][-1], before, action, after):
            return False
        source, edge = self.node, graph.edge_of(self.node, action)
        timed_out = status != WON and self.bars.ran_out(before, after, status == LOST)
        was, now = graph.nodes[source].frame, self._masked(after)
        ways = (
            self.pursuit.shifts(was, now) if status != LOST and not timed_out else np.zeros((16, 2))
        )
        if status == WON:
            self._proven = self.pursuit.fitting(now)
        elif status == GOING:
            self.node = self._reach(now)
        if edge == UNTRIED or timed_out:
            return True
        row = graph.edges[edge]
        if row["target"] == UNTRIED:
            likes = [row[likeness] for likeness in LIKENESSES]
            # A button that only plays an animation may be asking whether the level is solved.
            asks = not action.data and (self._masked(animation) != was).any()
            self._tries[likes] += 1
            self._hits[likes] += status == WON or self.node != source or asks
        graph.link(edge, self.node if status == GOING else DEADLY)
        if self.node != source:
            self._ways[row["control"]] = ways
            if action.id == CLICK:
                self._changes[int(row["effect"])] = (
                    graph.nodes[self.node].code - graph.nodes[source].code
                )
                self._note_draws(action, was, ways)
            self._note_way_back(edge)
        return True

    def _note_draws(self, click: Action, was: Frame, ways: Frame) -> None:
        """Learn which colours go towards a click, and from how far."""
        for colour in np.flatnonzero(ways.any(1)).tolist():
            towards = click[1:] - self.pursuit.aims.place_of(was, colour)
            if (length := np.hypot(*towards)) > 2:
                follows = ways[colour] @ towards / length > 0.9
                self._draws[colour] = 0.6 * self._draws[colour] + 0.4 * follows
                self._reaches[colour] = max(self._reaches[colour], length * follows)

    def _add_leads(self, aim: int) -> None:
        """Offer clicks that would draw a colour towards its target."""
        aims, frame = self.pursuit.aims, self.graph.nodes[self.node].frame
        for part in aims.list[aim].parts:
            colour, wanted = aims.movers[part], self.pursuit.measures[self.node, part, 1:]
            # What goes towards clicks may take the aim's colour along.
            drawn = colour if self._draws[colour] > 0.6 else int(self._draws.argmax())
            if self._draws[drawn] > 0.3 and (length := np.hypot(*wanted)) >= 1:
                for stretch in 1, 2:
                    way = wanted * min(stretch, self._reaches[drawn] / length)
                    place = np.clip(aims.place_of(frame, drawn) + way, 0, SIDE - 1).round()
                    click = Action(CLICK, *place.astype(int).tolist())
                    if click not in self.graph.nodes[self.node].edges:
                        lead = "lead", stretch
                        self.graph.add_edge(self.node, click, [lead, lead, lead, click], 1.0)
                        self._make_room()
                        self._ways[self.graph.edges["control"][-1], colour] = wanted / length

    def _note_way_back(self, edge: int) -> None:
        """Learn which control takes back which, and presume that it does so here too."""
        edges, node = self.graph.edges, self.graph.nodes[self.node]
        source, control = int(edges["source"][edge]), int(edges["control"][edge])
        if self._came_by != UNTRIED and edges["target"][self._came_by] == source:
            earlier = int(edges["control"][self._came_by])
            returned = bool(edges["source"][self._came_by] == self.node)
            self._undoing[earlier][control] += 1 if returned else -2
            self._undoing[control][earlier] += returned
        self._came_by = edge
        for action, back in node.edges.items():
            if (
                edges["target"][back] == UNTRIED
                and self._undoing[control][edges["control"][back]] > 0
            ):
                edges["hope"][back] = GOING_BACK
                node.exits.setdefault(source, action)

    def _chances(self, edges: Frame) -> Frame:
        """The chance that each edge leads somewhere new, judged by those like it."""
        chances = np.full(len(edges), 0.6)
        for likeness, weight in zip(LIKENESSES, LIKENESS_WEIGHTS, strict=True):
            like = edges[likeness]
            chances = (self._hits[like] + weight * chances) / (self._tries[like] + weight)
        # A button that failed may only have been blocked, so it is given up on slowly.
        pressed = edges["look"]
        patient = (self._hits[pressed] + 1.2) / (self._tries[pressed] + 2)
        chances = np.where(edges["id"] == CLICK, chances, patient)
        proven = (self._hits[edges["look"]] > 0) & (edges["hope"] > 0.1)
        return chances * np.where(proven, 1.0, edges["hope"])

    def _would_repeat(self, edges: Frame) -> Frame:
        changes = np.zeros(len(self._tries), np.int64)
        changes[list(self._changes)] = list(self._changes.values())
        codes = np.array([node.code for node in self.graph.nodes])
        repeats = changes[edges["effect"]] != 0
        known = edges[repeats]
        repeats[repeats] = np.isin(codes[known["source"]] + changes[known["effect"]], codes)
        return repeats

    def _steps_left(self, aim: int, edges: Frame) -> Frame:
        """About how many more steps than the best edge each one would leave, by this aim."""
        aims, measures = self.pursuit.aims, self.pursuit.measures
        parts, sources = aims.list[aim].parts, edges["source"]
        values = measures[:, parts, 0].mean(1)
        known = self.graph.edges[self.graph.edges["target"] >= 0]
        strides = np.abs(values[known["target"]] - values[known["source"]])
        stride = strides[strides > 1e-6].mean() if (strides > 1e-6).any() else 1.0
        gains = np.zeros(len(edges))
        for colour in np.unique(aims.movers[parts]):
            wanted = measures[:, [p for p in parts if aims.movers[p] == colour], 1:]
            wanted = (wanted / np.maximum(np.linalg.norm(wanted, axis=2, keepdims=True), 1)).sum(1)
            wanted /= np.maximum(np.linalg.norm(wanted, axis=1, keepdims=True), 0.5)
            ways = self._ways[edges["control"], colour]
            gains += (ways * wanted[sources]).sum(1)
            # Moving what is in its place already can only spoil it.
            gains -= ways.any(1) * np.clip(1 - np.linalg.norm(wanted, axis=1), 0, 1)[sources]
        return (values[sources] - values.min()) / stride - gains

    def _any_action(self) -> Action:
        """Everything in reach was tried, so there must be hidden state."""
        edges = self.graph.nodes[self.node].edges
        if not edges:
            return Action(self.history.attempts[-1].offered[0])
        chances = self._chances(self.graph.edges[list(edges.values())])
        return list(edges)[self._rng.choice(len(edges), p=chances / chances.sum())]
