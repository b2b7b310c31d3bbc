"""The background of a recording: what each pixel shows when nothing is in front of it."""

import numpy as np
from numpy.typing import NDArray

from distill.model.kernels import kernel
from distill.runtime.blobs import (
    MIX,
    STRETCH,
    Pixels,
    Scene,
    Table,
    colour_at,
    find_blobs,
    next_difference,
)
from distill.runtime.compiling import compiled
from distill.runtime.drawing import packed
from distill.runtime.scenes import make_scene

RIVALS = 4  # colours that are counted for each pixel


class Background:
    """Counts how long each pixel shows which colour. Only the pixels that change cost time."""

    def __init__(self, first: Pixels) -> None:
        self._last = as_channels(first).copy()
        pixels = first.shape[0] * first.shape[1]
        self._colours = np.zeros((pixels, RIVALS), np.int64)
        self._counts = np.zeros((pixels, RIVALS), np.int64)
        self._since = np.zeros(pixels, np.int64)
        self._now = 0

    def add(self, frame: Pixels) -> None:
        last, channels = self._last.ravel(), self._last.shape[2]
        _count(frame.ravel(), last, channels, self._colours, self._counts, self._since, self._now)
        self._now += 1

    def picture(self) -> Pixels:
        """A colour that is common all over the frame wins, so a resting object is no scenery."""
        colours = np.column_stack([self._colours, packed(self._last).ravel()])
        counts = np.column_stack([self._counts, self._now - self._since])
        _, which = np.unique(colours, return_inverse=True)
        overall = np.bincount(which.ravel(), counts.ravel())
        best = np.take_along_axis(colours, (counts * overall[which]).argmax(1)[:, None], 1)
        return unpacked(best.reshape(self._last.shape[:2]), self._last.shape[2])


def as_channels(frame: Pixels) -> Pixels:
    return frame if frame.ndim == 3 else frame[:, :, None]


def unpacked(colours: NDArray[np.integer], channels: int) -> Pixels:
    return (colours[..., None] >> np.array([16, 8, 0][:channels])).astype(np.uint8)


def open_scene(background: Pixels) -> Scene:
    """A scene that knows no kinds yet and spans the whole frame."""
    height, width, _ = background.shape
    return make_scene(background, (0, 0, width, height), [])


@kernel
def blobs_in(scene: Scene, frame: Pixels) -> Table:
    return scene[3][: find_blobs(scene, frame), :MIX].copy()


@compiled
def _credit(colours: Table, counts: Table, colour: int, frames: int) -> None:
    rarest = 0
    for rival in range(RIVALS):
        if colours[rival] == colour:
            counts[rival] += frames
            return
        rarest = rival if counts[rival] < counts[rarest] else rarest
    colours[rarest], counts[rarest] = colour, frames


@kernel
def _count(
    frame: Pixels,
    last: Pixels,
    channels: int,
    colours: Table,
    counts: Table,
    since: Table,
    now: int,
) -> None:
    start = 0
    while start < len(since):
        start = next_difference(frame, last, start * channels, len(frame)) // channels
        end = min(start + STRETCH // channels + 2, len(since))
        for pixel in range(start, end):
            old = colour_at(last, pixel * channels, channels)
            if old != colour_at(frame, pixel * channels, channels):
                _credit(colours[pixel], counts[pixel], old, now - since[pixel])
                since[pixel] = now
                for at in range(pixel * channels, (pixel + 1) * channels):
                    last[at] = frame[at]
        start = end
