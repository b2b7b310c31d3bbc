"""A recording as arrays: what was pressed, what it earned, and the blobs of every frame."""

import numpy as np

from distill.learn.physics.blocks import Blocks, Wear, find_blocks
from distill.model.background import Background, as_channels, blobs_in, open_scene
from distill.model.physics_replay import lost_life
from distill.recording.store import START, Recording
from distill.runtime.seeing import AREA, Pixels

RESEE = 12  # pixels; a background that changed less is not worth a new look at every frame
FLASH = 0.4  # a frame with more than this share unlike the background shows no objects


class Footage:
    """Frame `t` is what action `t` led to. `catch_up` reads only what is new, where it can."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._latest = recording[0]
        first = as_channels(self._latest.frame)
        self._counts, self._wear = Background(first), Wear()
        self._rows: list[tuple[int, float, bool]] = []
        self._blobs: list[np.ndarray] = []
        self._standing: list[np.ndarray] = []
        self.background = first
        self.blocks: Blocks | None = None
        self.buttons: int = recording.settings["actions"]
        self.size = np.array(first.shape[1::-1])  # width and height
        self.catch_up()

    def __len__(self) -> int:
        return len(self._rows)

    def catch_up(self) -> None:
        for step in self._recording.steps(len(self._rows)):
            self._counts.add(step.frame)
            self._wear.add(as_channels(step.frame), step.action == START)
            self._rows.append((step.action, step.reward, lost_life(step, self._latest)))
            self._latest = step
        self.actions, self.rewards, self.deaths = map(np.array, zip(*self._rows, strict=True))
        self.starts = self.actions == START
        self._look()

    def _look(self) -> None:
        background = self._counts.picture()
        blocks = find_blocks(self._wear)
        background = blocks.cleared(background) if blocks else background
        if (background != self.background).any(2).sum() > RESEE or blocks != self.blocks:
            self._blobs, self._standing = [], []
        self.background, self.blocks = background, blocks
        scene = open_scene(background)
        for step in self._recording.steps(len(self._blobs)):
            frame: Pixels = as_channels(step.frame)
            if blocks:
                self._standing.append(blocks.standing(scene, frame))
            blobs = blobs_in(scene, frame).astype(np.int32)
            is_flash = blobs[:, AREA].sum() > FLASH * self.size.prod()
            self._blobs.append(blobs[:0].copy() if is_flash else blobs)
        counts = [len(blobs) for blobs in self._blobs]
        self.blobs = np.concatenate(self._blobs, dtype=np.int64)
        self.blob_time = np.repeat(np.arange(len(counts)), counts)
        self.blob_start = np.cumsum([0, *counts])
        self.standing = np.array(self._standing)
