"""A recording as arrays: what was pressed, what it earned, and the blobs of every frame."""

from copy import copy

import numpy as np

from distill.learn.physics.blocks import Blocks, Wear, find_blocks
from distill.model.background import Background, as_channels, blobs_in, open_scene
from distill.model.physics_replay import lost_life
from distill.recording.store import START, Recording
from distill.runtime.blobs import AREA, Pixels

MOST_FRAMES = 30_000  # the latest ones; more would only cost memory
RESEE = 12  # pixels; a background that changed less is not worth a new look at every frame
SETTLED = 3_000  # frames; from then on the background is renewed only as the footage doubles
FLASH = 0.4  # a frame with more than this share unlike the background shows no objects


class Footage:
    """Frame `t` is what action `t` led to, and is step `first + t` of the recording."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.buttons: int = recording.settings["actions"]
        self._begin()
        self.catch_up()

    def __len__(self) -> int:
        return len(self._rows)

    def frame(self, t: int) -> Pixels:
        return as_channels(self._recording[self.first + int(t)].frame)

    def still(self) -> Footage:
        """A copy that stays as it is when this one catches up."""
        still = copy(self)
        still._rows = list(self._rows)
        return still

    def _begin(self) -> None:
        self.first = max(len(self._recording) - MOST_FRAMES, 0)
        self._latest = self._recording[self.first]
        self.background = as_channels(self._latest.frame)
        self.size = np.array(self.background.shape[1::-1])  # width and height
        self.blocks: Blocks | None = None
        self._counts, self._wear = Background(self.background), Wear()
        self._rows: list[tuple[int, float, bool]] = []
        self._blobs: list[np.ndarray] = []
        self._standing: list[np.ndarray] = []
        self._renewed = 0

    def catch_up(self) -> None:
        """Read only what is new, where that can be done."""
        if len(self) and len(self._recording) - self.first > MOST_FRAMES:
            self._begin()
        for step in self._recording.steps(self.first + len(self)):
            action = step.action if len(self) else START
            self._counts.add(step.frame)
            self._wear.add(as_channels(step.frame), action == START)
            self._rows.append((action, step.reward, lost_life(step, self._latest)))
            self._latest = step
        self.actions, self.rewards, self.deaths = map(np.array, zip(*self._rows, strict=True))
        self.starts = self.actions == START
        self._look()

    def _look(self) -> None:
        background = self._counts.picture()
        blocks = find_blocks(self._wear)
        background = blocks.cleared(background) if blocks else background
        is_due = len(self) < SETTLED or len(self) > 2 * self._renewed
        has_changed = (background != self.background).any(2).sum() > RESEE
        if not self._renewed or blocks != self.blocks or (is_due and has_changed):
            self.background, self.blocks, self._renewed = background, blocks, len(self)
            self._blobs, self._standing = [], []
        scene = open_scene(self.background)
        for frame in map(self.frame, range(len(self._blobs), len(self))):
            if blocks:
                self._standing.append(blocks.standing(scene, frame))
            blobs = blobs_in(scene, frame).astype(np.int32)
            is_flash = blobs[:, AREA].sum() > FLASH * self.size.prod()
            self._blobs.append(blobs[:0].copy() if is_flash else blobs)
        self.blobs = np.concatenate(self._blobs)
        self.blob_start = np.cumsum([0, *map(len, self._blobs)])
        self.standing = np.array(self._standing)
