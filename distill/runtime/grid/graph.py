"""The frames seen in one level and the actions between them, tried or not."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from distill.runtime.grid.actions import CLICK, RESET, TAKE_BACK, Action, Frame
from distill.runtime.grid.aims import AIM_COUNT, measure_aims
from distill.runtime.grid.objects import LARGEST_THING, label_areas

UNTRIED, DEADLY = -1, -2
MOST_CLICKS = 120  # in one frame
OPEN_GROUND = [(x, y) for y in range(4, 64, 8) for x in range(4, 64, 8)]


@dataclass
class Node:
    frame: Frame  # with the bars blanked
    areas: Frame
    edges: dict[Action, int] = field(default_factory=dict)
    exits: dict[int, Action] = field(default_factory=dict)  # to other nodes, known or presumed


class Numbering[K](dict[K, int]):
    """Gives each new key the next number."""

    def __missing__(self, key: K) -> int:
        self[key] = len(self)
        return self[key]


class StateGraph:
    """Edges live in one table, so that all of them can be rated at once.

    An edge's `control` is its button, or the spot that it clicks. Its `kind` is the look of what
    it clicks, which means the same in every level.
    """

    def __init__(self, offered: tuple[int, ...], kinds: Numbering[tuple[int, ...]]) -> None:
        self.nodes: list[Node] = []
        self.actions: list[Action] = []
        self.controls: Numbering[tuple[int, ...]] = Numbering()
        self._offered, self._kinds = offered, kinds
        self._numbers: dict[bytes, int] = {}
        self._values = np.zeros((64, AIM_COUNT))
        fields = ["source", "target", "control", "kind", "colour"]
        self._edges = np.zeros(1024, [*((name, np.int32) for name in fields), ("hope", float)])

    @property
    def edges(self) -> Frame:
        return self._edges[: len(self.actions)]

    @property
    def values(self) -> Frame:
        """Each node's measure by each aim."""
        return self._values[: len(self.nodes)]

    def find(self, frame: Frame) -> int | None:
        return self._numbers.get(frame.tobytes())

    def add(self, frame: Frame) -> int:
        if (known := self.find(frame)) is not None:
            return known
        number = self._numbers[frame.tobytes()] = len(self.nodes)
        labels, areas = label_areas(frame, False, False)
        self.nodes.append(Node(frame, areas.copy()))
        if number == len(self._values):
            self._values = np.concatenate([self._values, self._values])
        self._values[number] = measure_aims(labels, areas)
        for button in self._offered:
            if button not in (RESET, CLICK):
                hope = 0.05 if button == TAKE_BACK else 1.0
                self._add_edge(number, Action(button), (button,), (button,), 16 + button, hope)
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
        source, old = int(self._edges["source"][edge]), int(self._edges["target"][edge])
        exits, action = self.nodes[source].exits, self.actions[edge]
        for node in [node for node, way in exits.items() if way == action]:
            del exits[node]  # hidden state can make an action lead elsewhere than last time
        self._edges["target"][edge] = target
        if target >= 0 and target != source and (old < 0 or old == target or target not in exits):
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
                {home: Action(RESET)} | exits if node == start else exits
            ).items():
                if distances[target] == np.inf:
                    distances[target], firsts[target] = distances[node] + 1, firsts[node] or action
                    queue.append(target)
        return np.array(distances, float), firsts

    def _add_clicks(self, node: int, labels: Frame, areas: Frame) -> None:
        rows = areas.tolist()
        hopes = [_allure(width, height, size) for _, _, width, height, _, size, _, _ in rows]
        for index in np.argsort(hopes, kind="stable")[::-1][:MOST_CLICKS]:
            x, y, width, height, colour, size, i, j = rows[index]
            if size <= LARGEST_THING:
                spot, look = (x, y, width, height), (colour, width, height, size)
                self._add_edge(node, Action(CLICK, i, j), spot, look, colour, hopes[index])
        for x, y in OPEN_GROUND:
            _, _, _, _, colour, size, _, _ = rows[labels[y, x]]
            if labels[y, x] >= 0 and size > LARGEST_THING:
                self._add_edge(node, Action(CLICK, x, y), (x, y), (colour, 0), 24 + colour, 0.15)

    def _add_edge(
        self,
        node: int,
        action: Action,
        control: tuple[int, ...],
        kind: tuple[int, ...],
        colour: int,
        hope: float,
    ) -> None:
        edge = self.nodes[node].edges[action] = len(self.actions)
        if edge == len(self._edges):
            self._edges = np.concatenate([self._edges, self._edges])
        self._edges[edge] = node, UNTRIED, self.controls[control], self._kinds[kind], colour, hope
        self.actions.append(action)


def _allure(width: int, height: int, size: int) -> float:
    """Buttons tend to be compact and neither tiny nor huge."""
    compact = (min(width, height) / max(width, height)) ** 0.5 * (size / (width * height)) ** 0.5
    return float(compact * min(size / 8, 1) ** 0.5 * min(100 / size, 1))
