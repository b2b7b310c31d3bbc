"""The attempts so far, read as pieces that moved and colours that changed."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numba.core.dispatcher import Dispatcher

from distill.learn.grid.motion import FARTHEST_STEP, moved_sprites
from distill.runtime.contract import GOING, LOST, UNKNOWN, Level, State
from distill.runtime.grid import laws
from distill.runtime.grid.actions import CLICK, TAKE_BACK, Action, Attempt, Frame
from distill.runtime.grid.bars import Bars
from distill.runtime.grid.sprites import CLEAR
from distill.runtime.grid.world import Piece, World

MOST_KINDS, MOST_KINDS_IN_A_LEVEL = 40, 8

# The author calls these from Python, so it keeps their machine code between fits.
for _verb in vars(laws).values():
    if isinstance(_verb, Dispatcher):
        _verb.enable_caching()


@dataclass(eq=False)
class Scene:
    world: World
    frame: Frame  # with the bars blanked
    pieces: list[Piece]
    hidden: Frame  # where the pieces are
    ground: Frame  # with what was last seen under them

    @cached_property
    def arrays(self) -> tuple[Level, State]:
        return self.world.lay_out(self.ground, self.pieces)

    def ahead(self, piece: int, dx: int, dy: int) -> int:
        return laws.ahead(*self.arrays, piece, dx, dy)


@dataclass(eq=False)
class Event:
    level: int
    index: int  # within its attempt
    action: Action
    status: int
    timed_out: bool
    before: Scene
    after: Scene
    earlier: Event | None
    set_back: bool = False  # whether it jumped to the attempt's first frame from far away
    went_back: bool = False  # to a frame seen earlier in the attempt
    fates: list[Piece | None] = field(default_factory=list)  # of each piece in `before`
    recoloured: Counter[tuple[int, int]] = field(default_factory=Counter)  # in plain view
    uncovered: Counter[tuple[int, int]] = field(default_factory=Counter)  # remembered, then seen

    def step_of(self, piece: int) -> tuple[int, int] | None:
        old, new = self.before.pieces[piece], self.fates[piece]
        return (new.x - old.x, new.y - old.y) if new else None


class Evidence:
    """Grows with a history. A new kind of piece or a new bar has the level read again."""

    def __init__(self, bars: Bars) -> None:
        self.bars = bars
        self.looks: list[Frame] = []
        self.born: list[int] = []  # the level in which each kind was first seen
        self.world = World([])
        self.events: list[Event] = []
        self.scene: Scene  # the latest
        self._boxes = 0
        self._read = 0, -1

    def catch_up(self, attempts: list[Attempt]) -> None:
        if self._boxes != len(self.bars.boxes):
            self._boxes = len(self.bars.boxes)
            self._read_again(attempts)
        while True:
            number, done = self._read
            attempt = attempts[number]
            if done < 0:
                self.scene, self._last = self._see(attempt.animations[0][-1], None), None
                self._opening = self.scene.frame.tobytes()
                self._frames = {self._opening}
            elif done < len(attempt.actions):
                event = self._event(attempt, done)
                if self._discover(event):
                    self._read_again(attempts)
                    continue
                self.events.append(event)
                self.scene, self._last = event.after, event
                self._frames.add(event.after.frame.tobytes())
            elif number + 1 < len(attempts):
                self._read = number + 1, -1
                continue
            else:
                return
            self._read = number, done + 1

    def _read_again(self, attempts: list[Attempt]) -> None:
        first = self._read[0]
        while first and attempts[first - 1].level == attempts[first].level:
            first -= 1
        del self.events[sum(len(attempt.actions) for attempt in attempts[:first]) :]
        self._read = first, -1

    def _see(self, frame: Frame, earlier: Scene | None) -> Scene:
        frame = np.where(self.bars.mask, np.int16(UNKNOWN), frame)
        if earlier and np.array_equal(frame, earlier.frame):
            return earlier
        pieces = self.world.find_pieces(frame)
        hidden = self.world.footprint(pieces)
        ground = np.where(hidden, earlier.ground if earlier else np.int16(UNKNOWN), frame)
        return Scene(self.world, frame, pieces, hidden, ground)

    def _event(self, attempt: Attempt, index: int) -> Event:
        shown, frame = attempt.animations[index][-1], attempt.animations[index + 1][-1]
        before, after = self.scene, self._see(frame, self.scene)
        status = attempt.status if index == len(attempt.actions) - 1 else GOING
        timed_out = self.bars.ran_out(shown, frame, status == LOST)
        action = attempt.actions[index]
        event = Event(attempt.level, index, action, status, timed_out, before, after, self._last)
        event.fates = _follow(before.pieces, after.pieces)
        event.went_back = after.frame.tobytes() in self._frames
        if action.id != TAKE_BACK and after.frame.tobytes() == self._opening:
            event.set_back = _jumped(event)
        if after is not before:
            shown_now = ~after.hidden & (after.frame >= 0)
            event.recoloured = _pairs(before, after, shown_now & ~before.hidden, changed_only=True)
            event.uncovered = _pairs(before, after, shown_now & before.hidden, changed_only=False)
        return event

    def _discover(self, event: Event) -> bool:
        """Add the kinds of piece that this event shows for the first time."""
        full = self.born.count(event.level) >= MOST_KINDS_IN_A_LEVEL or len(self.born) >= MOST_KINDS
        if full or event.timed_out or event.set_back or event.action.id == TAKE_BACK:
            return False
        if event.action.id == CLICK:
            looks = self._idle_looks(event)
        elif event.recoloured:
            scenes = event.before, event.after
            looks = moved_sprites(*(np.where(s.hidden, np.int16(CLEAR), s.frame) for s in scenes))
        else:
            return False
        for look in looks:
            known = (turned for turnings in self.world.looks.values() for turned in turnings)
            if not any(np.array_equal(look, turned) for turned in known):
                self.looks.append(look.astype(np.int16, order="C"))
                self.born.append(event.level)
                self.world = World(self.looks)
                return True
        return False

    def _idle_looks(self, event: Event) -> list[Frame]:
        """What was under the click, if a known piece is there now that was not before."""
        x, y = event.action.x, event.action.y
        looks = []
        for piece in set(event.after.pieces) - set(event.before.pieces):
            look = self.world.look_of(piece.kind, piece.turn)
            height, width = look.shape
            if 0 <= x - piece.x < width and 0 <= y - piece.y < height:
                was = event.before.frame[piece.y :, piece.x :][:height, :width]
                others = np.isin(was[look != CLEAR], event.before.frame[~event.before.hidden])
                background = np.bincount(event.before.frame.ravel() + 1).argmax() - 1
                if others.all() and (was[look != CLEAR] != background).mean() > 0.7:
                    looks.append(np.where(look == CLEAR, CLEAR, was))
        return looks


def _jumped(event: Event) -> bool:
    """Whether some piece went further than it did on any earlier action of the attempt."""

    def longest(event: Event) -> int:
        steps = map(event.step_of, range(len(event.fates)))
        return max(
            (sum(map(abs, step)) if step else FARTHEST_STEP + 1 for step in steps), default=0
        )

    earlier, usual = event.earlier, 0
    while earlier:
        usual = max(usual, 0 if earlier.set_back else min(longest(earlier), FARTHEST_STEP))
        earlier = earlier.earlier
    return longest(event) > usual > 0


def _follow(before: list[Piece], after: list[Piece]) -> list[Piece | None]:
    """Pair the pieces of each kind: straight steps before others, and short before long."""
    pairs = sorted(
        (bool(old.x - new.x and old.y - new.y), abs(old.x - new.x) + abs(old.y - new.y), i, j)
        for i, old in enumerate(before)
        for j, new in enumerate(after)
        if old.kind == new.kind
    )
    fates: list[Piece | None] = [None] * len(before)
    taken = set()
    for _, distance, i, j in pairs:
        if fates[i] is None and j not in taken and distance <= FARTHEST_STEP:
            fates[i] = after[j]
            taken.add(j)
    return fates


def _pairs(
    before: Scene, after: Scene, where: Frame, changed_only: bool
) -> Counter[tuple[int, int]]:
    if changed_only:
        where = where & (before.ground != after.ground)
    return Counter(zip(before.ground[where].tolist(), after.ground[where].tolist(), strict=True))
