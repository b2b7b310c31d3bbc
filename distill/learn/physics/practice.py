"""Practice: forming habits from the footage, and improving them while playing by them."""

import numpy as np

from distill.learn.physics.causes import button_effects
from distill.learn.physics.footage import MOST_FRAMES
from distill.learn.physics.theory import Theory
from distill.learn.physics.tracks import sight
from distill.learn.physics.worths import FADE, Play, improve
from distill.model.kernels import kernel
from distill.runtime.blobs import Pixels, Scene, Table
from distill.runtime.habits import (
    CUE_COUNT,
    EACH_KIND,
    FIRST_BUTTON,
    FIRST_CUE,
    FIRST_KIND,
    HABIT_SIZE,
    MISSING,
    POSE,
    Habits,
    favourite,
    make_habits,
    notice,
)
from distill.runtime.scenes import make_scene
from distill.runtime.seeing import see
from distill.runtime.tracking import Floats

FIRST_BATCHES, LATER_BATCHES = 14, 2
LESSON = 600  # frames between batches; more in a long round, as each batch reads all of it


class Practice:
    def __init__(self, theory: Theory) -> None:
        self.theory, footage = theory, theory.footage
        self.effects = button_effects(theory)
        self.player = theory.tracks.index(theory.player) if theory.player else -1
        sprites = [kind.sprite for kind in theory.kinds + theory.debris]
        self._scene = make_scene(footage.background, theory.field, sprites)
        rows = FIRST_KIND + len(theory.kinds) * EACH_KIND + footage.buttons
        self.worths = np.zeros((rows, FIRST_BUTTON + footage.buttons), np.float32)
        known = sprites[: len(theory.kinds)]
        self._habits = make_habits(self.worths, self.effects, known, tuple(footage.size))
        self._memory = np.zeros(HABIT_SIZE)
        self._cues: list[np.ndarray] = []
        self._rows: list[tuple[int, int, float, float]] = []  # as a `Play` has them
        self._recall()
        self._learn(FIRST_BATCHES)

    def choose(self, frame: Pixels, move: int) -> int:
        """The favourite button for the frame that this move led to."""
        if blocks := self.theory.footage.blocks:
            blocks.standing(self._scene, frame)
        return _react(self._memory, self._habits, self._scene, frame, self.player, move)

    def feel(self, button: int, reward: float, died: bool, ended: bool) -> None:
        """What came of the button that was pressed after the last `choose`."""
        cues = self._memory[FIRST_CUE : FIRST_CUE + int(self._memory[CUE_COUNT])].astype(np.int32)
        earned = float(self.theory.ledger.worth(reward, died))
        fade = 0.0 if died or ended else 1.0 if 4 * (POSE + MISSING) in cues else FADE
        self._cues.append(cues)
        self._rows.append((len(cues), button, earned, fade))
        if len(self._rows) % (LESSON * (1 + len(self._rows) // MOST_FRAMES)) == 0:
            self._learn(LATER_BATCHES)

    def _recall(self) -> None:
        """The footage as play, less the last frames of episodes, in which nothing was pressed."""
        theory, footage = self.theory, self.theory.footage
        seen, start = sight(footage, self._scene)
        cues, counts = _cues_of(
            self._memory, self._habits, seen, start, self.player, footage.actions
        )
        still = theory.player.out_of_play if theory.player else False
        played = ~np.roll(footage.starts, -1)
        fades = np.where(footage.deaths | ~played, 0, np.where(still, 1, FADE))
        earned = theory.ledger.worth(footage.rewards, footage.deaths)
        self._cues.append(cues[np.repeat(played, counts)])
        later = (column[~footage.starts] for column in (footage.actions, earned, fades))
        self._rows += zip(counts[played], *later, strict=True)

    def _learn(self, batches: int) -> None:
        self._cues = [np.concatenate(self._cues)]
        counts, buttons, earned, fades = map(np.array, zip(*self._rows, strict=True))
        starts = np.append(0, np.cumsum(counts))
        improve(self._habits, Play(self._cues[0], starts, buttons, earned, fades), batches)


@kernel
def _react(
    memory: Floats, habits: Habits, scene: Scene, frame: Pixels, player: int, move: int
) -> int:
    notice(memory, habits, scene[6][: see(scene, frame)], player, move)
    return favourite(memory, habits)


@kernel
def _cues_of(
    memory: Floats, habits: Habits, seen: Floats, start: Table, player: int, moves: Table
) -> tuple[np.ndarray, Table]:
    cues, counts, total = np.empty(len(moves) * HABIT_SIZE, np.int32), np.zeros_like(moves), 0
    for t in range(len(moves)):
        notice(memory, habits, seen[start[t] : start[t + 1]], player, moves[t])
        counts[t] = memory[CUE_COUNT]
        for i in range(counts[t]):
            cues[total], total = memory[FIRST_CUE + i], total + 1
    return cues[:total], counts
