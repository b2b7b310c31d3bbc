"""What to try next in a model that does not yet know how to win."""

from collections import Counter

import numpy as np

from distill.learn.grid.endings import possible_goals
from distill.learn.grid.evidence import Event, Evidence, Scene
from distill.learn.grid.imagining import Lookahead, Prospect
from distill.learn.grid.theory import Theory
from distill.runtime.grid.actions import Action, Frame
from distill.runtime.grid.aims import measure_aims
from distill.runtime.grid.explorer import Explorer
from distill.runtime.grid.objects import LARGEST_THING, label_areas
from distill.runtime.grid.world import Piece, World

NEAR, FAR = 2_000, 12_000  # moves to look through
MOST_IMAGINED = 600  # frames
EFFORT_OF_A_FRAME = 15  # in moves
WORTH_A_TRIP = 0.08  # the belief in an aim

type Spot = tuple[int, int, int]  # an area's colour and a point of it


class Experiments:
    """Chooses experiments within one level, and remembers which have been made."""

    def __init__(self, evidence: Evidence, explorer: Explorer, level: int) -> None:
        self._evidence, self._explorer, self.level = evidence, explorer, level
        self._guessed: Counter[str] = Counter()
        self._visits: Counter[Spot] = Counter()
        self._visited: set[tuple[Spot, bytes]] = set()
        self._aimed: set[bytes] = set()

    def guess_goal(self, theory: Theory, ahead: Lookahead) -> list[Action]:
        """Bring about something that looks like a goal and has not been true yet."""
        events = self._events()
        scenes = {id(event.after): event.after for event in events}.values()
        for goal in possible_goals(theory, events[0].before if events else self._evidence.scene):
            untried = goal.worth_a_guess and self._guessed[goal.code] < 12
            if untried and not any(goal.holds(*scene.arrays) for scene in scenes):
                self._guessed[goal.code] += 1
                for prospect in ahead.prospects(FAR):
                    if goal.holds(ahead.now.level, prospect.state):
                        return ahead.path_to(prospect)
                self._guessed[goal.code] += 3
        return []

    def follow_aim(self, ahead: Lookahead) -> list[Action]:
        """Go to the imagined frame that most improves on the record of a likely aim."""
        now, graph = ahead.now, self._explorer.graph
        prospects = [p for p in ahead.prospects(NEAR) if p.is_new][:MOST_IMAGINED]
        if not prospects:
            return []
        ahead.effort += EFFORT_OF_A_FRAME * len(prospects)
        frames = [now.model.picture(now.level, p.state) for p in prospects]
        values = np.array([measure_aims(*label_areas(frame, False, False)) for frame in frames])
        records = graph.values.min(0)
        gains = (records - values.min(0)) / np.maximum(graph.values[0], 1e-6)
        worth = np.where(gains > 1e-3, self._explorer.priors * np.clip(gains, 0, 1) ** 0.5, 0)
        for aim in np.argsort(-worth)[: (worth > WORTH_A_TRIP).sum()]:
            best = int(values[:, aim].argmin())
            if (key := frames[best].tobytes()) not in self._aimed:
                self._aimed.add(key)
                return ahead.path_to(prospects[best])
        return []

    def visit_something(self, theory: Theory, ahead: Lookahead) -> list[Action]:
        """Run into a rare thing that has not been met since the scenery last changed."""
        scene = self._evidence.scene
        labels, areas = label_areas(scene.ground, False, False)
        context = self._context(scene)
        crowd = np.bincount(areas[:, 4], minlength=16)
        costs = np.full(len(areas) + 1, np.inf)
        spots = [(colour, x, y) for colour, x, y in areas[:, [4, 6, 7]].tolist()]
        for number, spot in enumerate(spots):
            fresh = (spot, context) not in self._visited and self._visits[spot] < 6
            if fresh and areas[number, 5] <= LARGEST_THING and crowd[spot[0]] <= 8:
                costs[number] = 2 * crowd[spot[0]] + 6 * self._visits[spot]
        price = costs[labels]
        best: tuple[float, Prospect, tuple[slice, slice]] | None = None
        world = self._evidence.world
        for prospect in ahead.prospects(NEAR if np.isfinite(costs).any() else 0):
            if best and prospect.depth + costs.min() >= best[0]:
                break
            assert prospect.parent
            for piece in world.pieces_in(ahead.now.level, prospect.parent.state):
                if box := _box_ahead(theory, world, piece, prospect.move):
                    cost = prospect.depth + price[box].min(initial=np.inf)
                    if cost < (best[0] if best else np.inf):
                        best = cost, prospect, box
        if not best:
            return []
        for number in np.unique(labels[best[2]]):
            self._visits[spots[number]] += 1
            self._visited.add((spots[number], context))
        return ahead.path_to(best[1])

    def _context(self, scene: Scene) -> bytes:
        """The scenery, with what has never been seen taken from the level's first frames."""
        unseen: Frame = self._events()[0].before.hidden if self._events() else scene.hidden
        return np.where(unseen, 0, scene.ground).tobytes()

    def _events(self) -> list[Event]:
        return [event for event in self._evidence.events if event.level == self.level]


def _box_ahead(theory: Theory, world: World, piece: Piece, move: int) -> tuple[slice, slice] | None:
    for (kind, _, button), (dx, dy) in theory.steps.items():
        if kind == piece.kind and button == move:
            height, width = world.looks[kind][0].shape
            x, y = piece.x + dx, piece.y + dy
            return slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))
    return None
