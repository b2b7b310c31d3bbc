"""Breakable scenery: equal rectangles on a lattice, which vanish one at a time and stay gone."""

import itertools
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from distill.model.background import unpacked
from distill.model.kernels import kernel
from distill.runtime.blobs import (
    STRETCH,
    Pixels,
    Scene,
    Table,
    colour_at,
    next_difference,
)
from distill.runtime.drawing import packed
from distill.runtime.seeing import see_blocks

SETTLE = 2  # frames into an episode at which its scenery is taken as it stands
GONE = 12  # frames that a pixel must stay changed; less is something passing by
FEWEST_BROKEN, FEWEST_BLOCKS = 3, 8
WIDEST_GAP = 6

type Box = tuple[int, int, int, int]  # x, y, width, height


@dataclass(frozen=True)
class Blocks:
    origin: tuple[int, int]
    size: tuple[int, int]
    pitch: tuple[int, int]
    colours: tuple[tuple[int, ...], ...]  # by row and column; -1 where there is no block
    floor: int  # the colour behind them
    frame_width: int

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.colours), len(self.colours[0])

    @cached_property
    def corners(self) -> Table:
        rows, columns = np.indices(self.shape).reshape(2, -1)
        return np.column_stack([columns, rows]) * self.pitch + self.origin

    @cached_property
    def spots(self) -> Table:
        """For each block, the pixels in two opposite corners, and its colour."""
        corners = np.array([self.corners, self.corners + self.size - 1])
        return np.column_stack([*corners @ (1, self.frame_width), np.ravel(self.colours)])

    @property
    def count(self) -> int:
        return int((self.spots[:, 2] >= 0).sum())

    def cleared(self, background: Pixels) -> Pixels:
        """The background without the blocks."""
        bare = packed(background)
        for x, y in self.corners[self.spots[:, 2] >= 0]:
            bare[y : y + self.size[1], x : x + self.size[0]] = self.floor
        return unpacked(bare, background.shape[2])

    def standing(self, scene: Scene, frame: Pixels) -> np.ndarray:
        return _standing(scene, frame, self.spots)


class Wear:
    """Notes, for each episode, when each pixel of its opening scenery first went for good."""

    def __init__(self) -> None:
        self.opening: Pixels | None = None
        self._earlier: list[tuple[Box, int]] = []
        self._age = 0

    def add(self, frame: Pixels, is_start: bool) -> None:
        self._age = 0 if is_start else self._age + 1
        if self._age == SETTLE:
            self._earlier = self.broken()
            self.opening, self._last = frame.copy(), frame.copy()
            # When the pixel changed, to what, and for how long if it has come back since.
            self._marks = np.zeros((frame.shape[0] * frame.shape[1], 3), np.int64)
        elif self._age > SETTLE and self.opening is not None:
            pictures = frame.ravel(), self._last.ravel(), self.opening.ravel()
            _mark(*pictures, frame.shape[2], self._marks, self._age)

    def broken(self) -> list[tuple[Box, int]]:
        """Each patch that went alone, with the colour that it uncovered."""
        if self.opening is None:
            return []
        colours = packed(self.opening)
        when, uncovered, _ = self._marks.T.reshape(3, *colours.shape)
        values, counts = np.unique(colours, return_counts=True)
        # What goes is rarer than what it uncovers; the reverse is something arriving.
        went = (when > 0) & (colours != values[counts.argmax()])
        went &= np.isin(uncovered, values[counts > colours.size / 10])
        found = list(self._earlier)
        for where in ndimage.value_indices(when * went, ignore_value=0).values():
            (top, left), (bottom, right) = np.min(where, 1), np.max(where, 1) + 1
            box = int(left), int(top), int(right - left), int(bottom - top)
            is_one = len(where[0]) > 0.4 * box[2] * box[3] and np.ptp(colours[where]) == 0
            # An object that sets off wears away too, but soon after its neighbours.
            around = np.s_[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1]
            apart = abs(when[around] - when[where][0])[went[around]]
            beside = ((apart > 0) & (apart < GONE)).sum() - (box[2] * box[3] - len(where[0]))
            if is_one and min(box[2:]) >= 2 and beside <= 0:
                found.append((box, int(np.median(uncovered[where]))))
        return found


def find_blocks(wear: Wear) -> Blocks | None:
    broken = dict(wear.broken())
    if not broken or wear.opening is None:
        return None
    sizes = Counter(box[2:] for box in broken)
    size = max(sizes, key=lambda size: sizes[size] * size[0] * size[1])
    if sizes[size] < FEWEST_BROKEN:
        return None
    corners = np.array([box[:2] for box in broken if box[2:] == size])
    floor = Counter(broken.values()).most_common(1)[0][0]
    picture = packed(wear.opening)
    gaps = itertools.product(range(WIDEST_GAP + 1), repeat=2)
    pitches = [(size[0] + across, size[1] + down) for across, down in gaps]
    lattices = [
        _lattice(picture, corners, size, pitch, floor)
        for pitch in pitches
        if not ((corners - corners[0]) % pitch).any()
    ]
    best = max(filter(None, lattices), key=lambda blocks: blocks.count, default=None)
    return best if best and best.count >= FEWEST_BLOCKS else None


def _lattice(
    picture: Table, broken: Table, size: tuple[int, int], pitch: tuple[int, int], floor: int
) -> Blocks | None:
    """The cells that hang together with the broken ones, in colours that the cells tile."""
    start = broken[0] % pitch
    windows = np.lib.stride_tricks.sliding_window_view(picture, size[::-1])
    cells = windows[start[1] :: pitch[1], start[0] :: pitch[0]]
    colours = np.where(np.ptp(cells, axis=(2, 3)) == 0, cells[:, :, 0, 0], -1)
    colours[colours == floor] = -1
    for colour in np.unique(colours[colours >= 0]):
        patches, _ = ndimage.label(picture == colour)
        rows, columns = np.nonzero(colours == colour)
        patch = patches[start[1] + rows * pitch[1], start[0] + columns * pitch[0]]
        tiled = np.bincount(patch)[patch] * size[0] * size[1] / np.bincount(patches.ravel())[patch]
        colours[rows[tiled < 0.95], columns[tiled < 0.95]] = -1  # a wall, which only looks alike
    groups, _ = ndimage.label(colours >= 0)
    column, row = ((broken - start) // pitch).T
    member = np.isin(groups, groups[row, column]) & (groups > 0)
    if not member.any():
        return None
    rows_span, columns_span = ndimage.find_objects(member.astype(int))[0]
    table = np.where(member, colours, -1)[rows_span, columns_span]
    x, y = (start + np.array([columns_span.start, rows_span.start]) * pitch).tolist()
    return Blocks((x, y), size, pitch, tuple(map(tuple, table.tolist())), floor, picture.shape[1])


@kernel
def _standing(scene: Scene, frame: Pixels, spots: Table) -> np.ndarray:
    standing = np.zeros(len(spots))
    see_blocks(scene, frame, standing, 0, spots)
    return standing > 0


@kernel
def _mark(
    frame: Pixels, last: Pixels, opening: Pixels, channels: int, marks: Table, now: int
) -> None:
    start = 0
    while start < len(marks):
        start = next_difference(frame, last, start * channels, len(frame)) // channels
        end = min(start + STRETCH // channels + 2, len(marks))
        for pixel in range(start, end):
            colour = colour_at(frame, pixel * channels, channels)
            if marks[pixel, 2]:
                continue
            if colour != colour_at(opening, pixel * channels, channels):
                marks[pixel, 0], marks[pixel, 1] = marks[pixel, 0] or now, colour
            elif marks[pixel, 0] and now - marks[pixel, 0] < GONE:
                marks[pixel, 0] = 0
            elif marks[pixel, 0]:
                marks[pixel, 2] = now - marks[pixel, 0]
        for at in range(start * channels, end * channels):
            last[at] = frame[at]
        start = end
