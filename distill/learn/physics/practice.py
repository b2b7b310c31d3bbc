"""Practice: forming habits from the footage by Q-learning, and improving them in play."""

import numpy as np

from distill.learn.physics.causes import button_effects, find_anchor
from distill.learn.physics.footage import MOST_FRAMES
from distill.learn.physics.kind import Kind
from distill.learn.physics.network import BATCH, Network
from distill.learn.physics.theory import Theory
from distill.model.kernels import kernel
from distill.recording.store import START
from distill.runtime.blobs import Pixels, Scene, Table
from distill.runtime.drawing import packed
from distill.runtime.habits import Habits, make_habits, react
from distill.runtime.scenes import make_scene
from distill.runtime.seeing import see
from distill.runtime.senses import (
    EACH_KIND,
    FAVOURITE,
    FIRST_KIND,
    FIRST_TRACE,
    THERE,
    TRACE,
    Senses,
)
from distill.runtime.tracking import Floats

FADE = 0.95  # of what comes a frame later
TRUST = 0.7  # in what really came next, as against what the network expects
STRAYED = 0.6  # the share of that trust that is left after a button other than the favourite
HOPE = 0.5  # the weight of a penalty; in full, it learns to keep away before it learns to gain
LESSON = 200  # frames between two passes over all of them; twice that once the oldest are dropped
FIRST_LESSONS, COPIES = 4, 2  # passes for new habits, and to copy the ones before them
EXTRA = 10_000  # samples in a pass beyond one for each frame
HASTE = 2.0, 0.1  # the rate of learning at first and in the end, when the habits have to settle
LATELY = 2_000  # frames
GRAIN = 40  # senses are kept as bytes, in parts of this many
ROW = np.dtype([("button", "i8"), ("earned", "f8"), ("fade", "f8")])


class Practice:
    """Row `t` has the senses of a frame, and the button that was pressed then with its result."""

    def __init__(self, theory: Theory, earlier: Practice | None = None) -> None:
        """Each theory sees in its own way, so `earlier` habits are copied and not just kept."""
        self.theory, footage = theory.still(), theory.footage  # habits may outlast the round
        anchor, self.kinds = find_anchor(theory), theory.kinds
        self.effects = button_effects(theory, anchor)
        self.player = theory.tracks.index(anchor) if anchor else -1
        colours, counts = np.unique(packed(footage.background), return_counts=True)
        self.floor = int(colours[counts.argmax()])
        sprites = [kind.sprite for kind in theory.kinds + theory.debris]
        self._scene = make_scene(footage.background, theory.field, sprites)
        self._rng = np.random.default_rng(len(footage))
        size = FIRST_KIND + len(self.kinds) * EACH_KIND
        self.network = Network(size, self.effects, self._rng)
        self._senses = np.zeros((MOST_FRAMES + LESSON + 2, size), np.int8)
        self._rows = np.zeros(len(self._senses), ROW)
        self._first, self._count = footage.first, 0
        self._memory = np.zeros(FIRST_TRACE + len(self.kinds) * TRACE)
        self._take_up()
        self._recall()
        has_copied = earlier and self._copy(earlier)
        for _ in range(FIRST_LESSONS * (1 if has_copied else 2)):
            self._learn()

    def choose(self, frame: Pixels, move: int) -> int:
        """The favourite button for the frame that this move led to."""
        if move == START:  # nothing was pressed in the last frame of the episode before
            self._rows[self._count], self._count = (START, 0, 0), self._count + 1
        self._sense(frame, move, self._count)
        return int(self._memory[FAVOURITE])

    def feel(self, button: int, reward: float, died: bool, ended: bool, spent: float) -> None:
        """What came of the press after the last `choose`, with this share of the budget spent."""
        own = self._senses[self._count, FIRST_KIND + self.player * EACH_KIND :]
        is_out = self.player >= 0 and not own[THERE]
        fade = 0.0 if died else np.nan if ended else 1.0 if is_out else FADE
        self._rows[self._count] = button, self.theory.ledger.worth(reward, died), fade
        self._count += 1
        if self._count >= self._due:
            self._learn(float(np.interp(spent, (0, 1), HASTE)))

    @property
    def wait(self) -> float:
        """The frames from one gain to the next, of late."""
        earned = self._rows["earned"][: self._count][-LATELY:]
        return len(earned) / max(int((earned > 0).sum()), 1)

    def senses(self, rows: Table | slice) -> Senses:
        return self._senses[: self._count][rows] * np.float32(1 / GRAIN)

    def worths(self) -> Senses:
        """Of each button in each frame."""
        batches = (slice(t, t + 8 * BATCH) for t in range(0, self._count, 8 * BATCH))
        return np.concatenate([self.network.worths(self.senses(rows)) for rows in batches])

    def _sense(self, frame: Pixels, move: int, row: int) -> None:
        if blocks := self.theory.footage.blocks:
            blocks.standing(self._scene, frame)
        _look(self._memory, self._habits, self._scene, frame, move, self._senses[row])

    def _recall(self) -> None:
        theory, footage = self.theory, self.theory.footage
        for t, move in enumerate(footage.actions.tolist()):
            self._sense(footage.frame(t), move, t)
        self._count = len(footage) - 1  # play goes on from the last frame
        rows = self._rows[: self._count]
        is_out = theory.tracks[self.player].out_of_play[:-1] if self.player >= 0 else False
        rows["button"] = footage.actions[1:]
        rows["earned"] = theory.ledger.worth(footage.rewards, footage.deaths)[1:]
        ends = np.roll(footage.starts, -1)[1:]
        rows["fade"] = np.select([footage.deaths[1:], ends, is_out], [0, np.nan, 1], FADE)

    def _copy(self, earlier: Practice) -> bool:
        """Begin as the earlier network, then learn its worths from what these senses show."""
        self.network.inherit(earlier.network, _sources(self.kinds, earlier.kinds))
        theirs = earlier.worths()[self._first - earlier._first :][: self._count]
        if len(theirs) > self._count / 3:
            for _ in range(COPIES):
                self._pass(theirs)
        return len(theirs) > self._count / 3

    def _learn(self, haste: float = 1) -> None:
        if (surplus := self._count - MOST_FRAMES + LESSON) > 0:
            self._first, self._count = self._first + surplus, self._count - surplus
            for column in self._senses, self._rows:
                column[: self._count] = column[surplus : surplus + self._count]
        rows = self._rows[: self._count]
        earned = rows["earned"] * np.where((rows["earned"] < 0) & (rows["fade"] != 0), HOPE, 1)
        self._pass(_returns(self.worths(), rows["button"], earned, rows["fade"]), haste)
        self._take_up()

    def _pass(self, wanted: Senses, haste: float = 1) -> None:
        for rows in self._rng.integers(len(wanted), size=((len(wanted) + EXTRA) // BATCH, BATCH)):
            self.network.improve(self.senses(rows), wanted[rows], haste)

    def _take_up(self) -> None:
        self._due = self._count + LESSON * (2 if self._first else 1)
        sprites = [kind.sprite for kind in self.kinds]
        parts = self.effects, sprites, self.player, self.floor
        self._habits = make_habits(self.network.layers, *parts)


def _sources(kinds: list[Kind], earlier: list[Kind]) -> Table:
    """For each sense, which one it was with the earlier kinds, or -1 if its kind is new."""
    sources, free = [np.arange(FIRST_KIND)], dict(enumerate(earlier))
    for kind in kinds:
        was = next((i for i, old in free.items() if {*old.looks} & {*kind.looks}), -1)
        own = FIRST_KIND + was * EACH_KIND + np.arange(EACH_KIND)
        sources.append(own if free.pop(was, None) else np.full_like(own, -1))
    return np.concatenate(sources)


@kernel
def _look(
    memory: Floats, habits: Habits, scene: Scene, frame: Pixels, move: int, kept: np.ndarray
) -> None:
    react(memory, habits, scene[6][: see(scene, frame)], frame, move)
    for i, value in enumerate(habits[2]):
        kept[i] = min(round(value * GRAIN), 127)


@kernel
def _returns(worths: Senses, buttons: Table, earned: Floats, fades: Floats) -> Senses:
    """What each press led to: partly what followed, partly the best that could have.

    A fade is 0 at a lost life, 1 while the game stands still, and NaN where play was cut off.
    """
    returns = np.full_like(worths, np.nan)
    then = best = np.nan
    trust = 0.0
    for t in range(len(buttons) - 1, -1, -1):
        own, fade = worths[t, buttons[t]], fades[t]
        if buttons[t] == START or np.isnan(best + fade):
            then = own
        else:
            trust = 1.0 if fade == 1 else trust
            then = returns[t, buttons[t]] = earned[t] + fade * (best + trust * (then - best))
        best = worths[t].max()
        trust = TRUST if own > best - 0.02 else TRUST * STRAYED
    return returns
