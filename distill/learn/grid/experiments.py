"""What to try next in a model that does not yet know how to win."""

from collections import Counter

import numpy as np

from distill.learn.grid.endings import Goal, possible_goals
from distill.learn.grid.evidence import Event, Evidence, Scene
from distill.learn.grid.imagining import Lookahead, Prospect
from distill.learn.grid.theory import Theory
from distill.runtime.grid.actions import Action
from distill.runtime.grid.explorer import Explorer
from distill.runtime.grid.objects import LARGEST_THING, label_areas
from distill.runtime.grid.world import Piece, World

NEAR, FAR = 2_000, 12_000  # moves to look through
MOST_IMAGINED = 600  # frames
EFFORT_OF_A_FRAME = 15  # in moves

type Spot = tuple[int, int, int]  # an area's colour and a point of it


class Experiments:
    """Chooses experiments within one level, and remembers which have been made."""

    def __init__(self, evidence: Evidence, explorer: Explorer, level: int) -> None:
        self._evidence, self._explorer, self.level = evidence, explorer, level
        self._guessed: Counter[str] = Counter()
        self._visits: Counter[Spot] = Counter()
        self._trips: Counter[Spot] = Counter()
        self._visited: set[tuple[Spot, bytes]] = set()
        self._aimed: set[bytes] = set()

    def guesses(self, theory: Theory) -> list[Goal]:
        return [goal for goal in possible_goals(theory, self._opening()) if goal.worth_a_guess]

    def guess_goal(self, theory: Theory, ahead: Lookahead) -> list[Action]:
        """Bring about something that looks like a goal and has not been true yet."""
        scenes = {id(event.after): event.after for event in self._events()}.values()
        for goal in self.guesses(theory):
            untried = self._guessed[goal.code] < 12
            if untried and not any(goal.holds(*scene.arrays) for scene in scenes):
                self._guessed[goal.code] += 1
                for prospect in ahead.prospects(FAR):
                    if goal.holds(ahead.now.level, prospect.state):
                        return ahead.path_to(prospect)
                self._guessed[goal.code] += 3
        return []

    def follow_aim(self, ahead: Lookahead, belief: float) -> list[Action]:
        """Go to the imagined frame that most improves on the record of a likely aim."""
        now, pursuit = ahead.now, self._explorer.pursuit
        prospects = [p for p in ahead.prospects(NEAR) if p.is_new][:MOST_IMAGINED]
        if not prospects or pursuit.beliefs().max(initial=0) < belief:
            return []
        ahead.effort += EFFORT_OF_A_FRAME * len(prospects)
        frames = [now.model.picture(now.level, p.state) for p in prospects]
        values = np.array([pursuit.value_of(frame) for frame in frames])
        gains = (pursuit.values.min(0) - values.min(0)) / np.maximum(pursuit.values[0], 1e-6)
        worth = np.where((gains > 0.02) & (pursuit.beliefs() >= belief), pursuit.beliefs(), 0)
        for aim in np.argsort(-worth)[: (worth > 0).sum()]:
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
            fresh = (spot, context) not in self._visited and self._trips[spot] < 5
            if fresh and areas[number, 5] <= LARGEST_THING and crowd[spot[0]] <= 8:
                costs[number] = 2 * crowd[spot[0]] + 6 * self._visits[spot]
                if spot[0] in theory.walls and self._visits[spot]:
                    costs[number] = crowd[spot[0]] - 10  # it may be a door that has opened
        price = costs[labels]
        solid = (np.isin(areas[:, 4], list(theory.walls)) & (areas[:, 5] > LARGEST_THING))[labels]
        best: tuple[float, Prospect, tuple[slice, slice]] | None = None
        world = self._evidence.world
        for prospect in ahead.prospects(NEAR if np.isfinite(costs).any() else 0):
            if best and prospect.depth + costs.min() >= best[0]:
                break
            assert prospect.parent
            for piece in world.pieces_in(ahead.now.level, prospect.parent.state):
                if box := _box_ahead(theory, world, piece, prospect.move):
                    cost = prospect.depth + price[box].min(initial=np.inf)
                    if cost < (best[0] if best else np.inf) and not solid[box].any():
                        best = cost, prospect, box
        if not best:
            return []
        for number in np.unique(labels[best[2]]):
            self._trips[spots[number]] += 1
        return ahead.path_to(best[1])

    def note_visit(self, theory: Theory, event: Event) -> None:
        """Whatever a piece ran into has been met, whoever chose the action."""
        labels, areas = label_areas(event.before.ground, False, False)
        context = self._context(event.before)
        for piece in event.before.pieces:
            if box := _box_ahead(theory, self._evidence.world, piece, event.action.id):
                for spot in map(tuple, areas[np.unique(labels[box])][:, [4, 6, 7]].tolist()):
                    self._visits[spot] += (spot, context) not in self._visited
                    self._visited.add((spot, context))

    def _context(self, scene: Scene) -> bytes:
        """The scenery, with what has never been seen taken from the level's first frames."""
        return np.where(self._opening().hidden, 0, scene.ground).tobytes()

    def _opening(self) -> Scene:
        events = self._evidence.events
        return next((e.before for e in events if e.level == self.level), self._evidence.scene)

    def _events(self) -> list[Event]:
        return [event for event in self._evidence.events if event.level == self.level]


def _box_ahead(theory: Theory, world: World, piece: Piece, move: int) -> tuple[slice, slice] | None:
    for (kind, _, button), (dx, dy) in theory.steps.items():
        if kind == piece.kind and button == move:
            height, width = world.looks[kind][0].shape
            x, y = piece.x + dx, piece.y + dy
            return slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))
    return None
