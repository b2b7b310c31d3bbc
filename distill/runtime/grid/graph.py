"""The frames seen in one level and the actions between them, tried or not."""

from collections import Counter, deque
from dataclasses import dataclass, field

import numpy as np

from distill.runtime.grid.actions import CLICK, RESET, SIDE, TAKE_BACK, Action, Frame
from distill.runtime.grid.objects import LARGEST_THING, label_areas

UNTRIED, DEADLY = -1, -2
MOST_CLICKS = 120  # in one frame
OPEN_GROUND = [(x, y) for y in range(4, 64, 8) for x in range(4, 64, 8)]
# What an edge has in common with others, from the loosest likeness to the closest. For a click:
# the area's colour, its shape, its look (both of those), its place, and its look in that place.
LIKENESSES = "colour", "shape", "look", "control", "effect"
CELL_CODES = np.random.default_rng(0).integers(1 << 48, size=(17, SIDE * SIDE))
EDGE_FIELDS = [(name, np.int32) for name in ("source", "target", "id", "x", "y", *LIKENESSES)]


@dataclass
class Node:
    frame: Frame  # with the bars blanked
    code: int  # a sum over its cells, so that the same change always adds the same
    is_novel: bool  # whether it was the first to show some area in some place
    edges: dict[Action, int] = field(default_factory=dict)
    exits: dict[int, Action] = field(default_factory=dict)  # to other nodes, known or presumed


class Numbering(dict[tuple[object, ...], int]):
    """Gives each new key the next number."""

    def __missing__(self, key: tuple[object, ...]) -> int:
        self[key] = len(self)
        return self[key]


class StateGraph:
    """Edges live in one table, so that all of them can be rated at once."""

    def __init__(self, level: int, offered: tuple[int, ...], likes: Numbering) -> None:
        self.level = level
        self.nodes: list[Node] = []
        self._offered, self._likes = offered, likes
        self._numbers: dict[bytes, int] = {}
        self._edges = np.zeros(1024, [*EDGE_FIELDS, ("hope", float)])
        self._edge_count = 0
        self._sights: set[tuple[int, ...]] = set()

    @property
    def edges(self) -> Frame:
        return self._edges[: self._edge_count]

    def action_of(self, edge: int) -> Action:
        return Action(*self._edges[edge].tolist()[2:5])

    def add(self, frame: Frame) -> int:
        number = self._numbers.setdefault(frame.tobytes(), len(self.nodes))
        if number == len(self.nodes):
            labels, areas = label_areas(frame, False, False)
            sights = set(map(tuple, areas[areas[:, 5] <= LARGEST_THING, :6].tolist()))
            code = int(CELL_CODES[frame.ravel(), np.arange(frame.size)].sum())
            self.nodes.append(Node(frame, code, not sights <= self._sights))
            self._sights |= sights
            for button in self._offered:
                if button not in (RESET, CLICK):
                    hope = 0.05 if button == TAKE_BACK else 1.0
                    self.add_edge(number, Action(button), [(button,)] * 4, hope)
            if CLICK in self._offered:
                self._add_clicks(number, labels, areas)
        return number

    def edge_of(self, node: int, action: Action) -> int:
        """The edge of an action. A click that was not foreseen counts as one on the same area."""
        edges = self.nodes[node].edges
        if action in edges or action.id != CLICK:
            return edges.get(action, UNTRIED)
        labels, areas = label_areas(self.nodes[node].frame, False, False)
        return edges.get(Action(CLICK, *areas[labels[action.y, action.x], 6:].tolist()), UNTRIED)

    def link(self, edge: int, target: int) -> None:
        source, action = int(self._edges["source"][edge]), self.action_of(edge)
        exits = self.nodes[source].exits
        for node in [node for node, way in exits.items() if way == action]:
            del exits[node]  # hidden state can make an action lead elsewhere than last time
        self._edges["target"][edge] = target
        if target >= 0 and target != source:
            exits[target] = action

    def routes(self, start: int, home: int) -> tuple[Frame, list[Action | None]]:
        """The distance from `start` to each node, and the first action on the way there."""
        distances = [np.inf] * len(self.nodes)
        firsts: list[Action | None] = [None] * len(self.nodes)
        distances[start], queue = 0, deque([start])
        while queue:
            node = queue.popleft()
            exits = self.nodes[node].exits
            for target, action in (
                exits | {home: Action(RESET)} if node == start else exits
            ).items():
                if distances[target] == np.inf:
                    distances[target], firsts[target] = distances[node] + 1, firsts[node] or action
                    queue.append(target)
        return np.array(distances, float), firsts

    def _add_clicks(self, node: int, labels: Frame, areas: Frame) -> None:
        rows = areas.tolist()
        shapes = [(width, height, size) for _, _, width, height, _, size, _, _ in rows]
        crowds = Counter(shapes)
        hopes = [_allure(*shape, crowds[shape]) for shape in shapes]
        for index in np.argsort(hopes, kind="stable")[::-1][:MOST_CLICKS]:
            x, y, width, height, colour, size, i, j = rows[index]
            if size <= LARGEST_THING:
                shape, place = (width, height, size), (x, y, width, height)
                likes = [("colour", colour), shape, (colour, *shape), place]
                self.add_edge(node, Action(CLICK, i, j), likes, hopes[index])
        for x, y in OPEN_GROUND:
            _, _, _, _, colour, size, _, _ = rows[labels[y, x]]
            if labels[y, x] >= 0 and size > LARGEST_THING:
                likes = [("ground",), ("ground", colour), ("ground", colour), (x, y)]
                self.add_edge(node, Action(CLICK, x, y), likes, 0.3)

    def add_edge(
        self, node: int, action: Action, likes: list[tuple[object, ...]], hope: float
    ) -> None:
        edge = self.nodes[node].edges[action] = self._edge_count
        if edge == len(self._edges):
            self._edges = np.concatenate([self._edges, self._edges])
        *lasting, control = likes  # a place means nothing in another level
        numbers = [self._likes[rank, like] for rank, like in enumerate(lasting)]
        numbers.append(self._likes["level", self.level, control])
        numbers.append(self._likes["both", *numbers[-2:]])
        self._edges[edge] = node, UNTRIED, *action, *numbers, hope
        self._edge_count += 1


def _allure(width: int, height: int, size: int, crowd: int) -> float:
    """Buttons tend to be compact, neither tiny nor huge, and few of a kind."""
    compact = (min(width, height) / max(width, height) * size / (width * height)) ** 0.5
    return float(compact * min(size / 8, 1) ** 0.5 * min(100 / size, 1) * min(4 / crowd, 1) ** 0.2)
