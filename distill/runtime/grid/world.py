"""Reading a frame as pieces and patches, and drawing it again."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from distill.runtime.contract import UNKNOWN, Level, State
from distill.runtime.grid.actions import SIDE, Frame
from distill.runtime.grid.laws import (
    COUNTS,
    FIRST_KIND,
    GONE,
    PATCH_COUNT,
    PATCH_MAP,
    PATCH_ROWS,
    PATCH_SHAPE,
    PIECE_COUNT,
    PIECE_FIELDS,
    SHAPE_ROWS,
)
from distill.runtime.grid.objects import LARGEST_THING, label_areas, match_sprite
from distill.runtime.grid.sprites import CLEAR, draw, fill

MOST_PIECES = 12  # of one kind; more is a texture
MOST_PATCHES = 200


class Piece(NamedTuple):
    kind: int
    x: int
    y: int
    turn: int


def shape_of(width: Any, height: Any) -> Any:
    """One number for the size of a patch's box."""
    return 100 * width + height


class World:
    """`looks` holds each kind's sprite. Areas in the colours `patches` can change or be goals.

    The first of `floors` that a frame shows is taken to lie under its pieces. `layers` lists kinds
    from the lowest up, where that matters.
    """

    def __init__(
        self,
        looks: Sequence[Frame],
        patches: Collection[int] = range(16),
        floors: Sequence[int] = (),
        status: Sequence[tuple[int, int, int, int]] = (),
        layers: Sequence[int] = (),
    ) -> None:
        self._heights = {kind: height for height, kind in enumerate(layers, 1)}
        self._patches, self._floors, self._status = list(patches), floors, status
        self.looks = {FIRST_KIND + n: _turnings(look) for n, look in enumerate(looks)}
        self._shapes = [_shape_rows(look) for look in looks]

    def read(self, frame: Frame) -> tuple[Level, State]:
        frame = frame.astype(np.int16)
        for box in self._status:
            fill(frame, UNKNOWN, *box)
        pieces = self.find_pieces(frame)
        floor = next((colour for colour in self._floors if (frame == colour).any()), UNKNOWN)
        return self.lay_out(np.where(self.footprint(pieces), np.int16(floor), frame), pieces)

    def find_pieces(self, frame: Frame) -> list[Piece]:
        """Each kind from left to right. Larger kinds are found first, and no pixel counts twice."""
        free, pieces = frame.copy(), []
        labels, areas = label_areas(frame, False, False)
        for kind, looks in sorted(self.looks.items(), key=lambda k: -(k[1][0] != CLEAR).sum()):
            found = []
            for share in 1.0, 0.7:  # a piece that is nowhere whole may be partly hidden
                for turn, look in enumerate(looks):
                    for x, y in match_sprite(free, labels, areas, look, share).tolist():
                        found.append(Piece(kind, x, y, turn))
                        draw(free, np.where(look == CLEAR, CLEAR, -2), x, y)
                if found:
                    break
            pieces += sorted(found) if len(found) <= MOST_PIECES else []
        return sorted(pieces)

    def look_of(self, kind: int, turn: int) -> Frame:
        return self.looks[kind][turn % len(self.looks[kind])]

    def footprint(self, pieces: Sequence[Piece]) -> Frame:
        canvas = np.full((SIDE, SIDE), CLEAR, np.int16)
        for kind, x, y, turn in pieces:
            draw(canvas, self.look_of(kind, turn), x, y)
        return canvas != CLEAR

    def lay_out(self, ground: Frame, pieces: Sequence[Piece]) -> tuple[Level, State]:
        labels, areas = label_areas(ground, False, False)
        is_patch = np.isin(areas[:, 4], self._patches) & (areas[:, 5] <= LARGEST_THING)
        kept = np.flatnonzero(is_patch)[:MOST_PATCHES]
        numbers = np.full(len(areas) + 1, -1, np.int16)
        numbers[kept] = np.arange(len(kept))
        fields = [number for piece in pieces for number in piece]
        counts, homes = np.zeros((2, SIDE), np.int16)
        counts[PIECE_COUNT], counts[PATCH_COUNT] = len(pieces), len(kept)
        homes[: len(fields)] = fields[:SIDE]
        row = PATCH_ROWS + len(kept)
        for number, shape in enumerate(self._shapes):
            counts[SHAPE_ROWS + number], row = row, row + len(shape)
        table = np.zeros((len(kept), SIDE), np.int16)
        table[:, :7] = areas[kept][:, [0, 1, 2, 3, 4, 6, 7]]
        table[:, PATCH_SHAPE] = shape_of(table[:, 2], table[:, 3])
        level = np.vstack([ground, numbers[labels], counts, homes, table, *self._shapes])
        return level, np.array([*fields, *areas[kept, 4], 0], np.int16)

    def pieces_in(self, level: Level, state: State) -> list[Piece]:
        fields = state[: PIECE_FIELDS * level[COUNTS, PIECE_COUNT]].reshape(-1, PIECE_FIELDS)
        return [Piece(*row) for row in fields.tolist() if row[1] != GONE]

    def picture(self, level: Level, state: State) -> Frame:
        patches = level[PATCH_MAP:COUNTS]
        colours = state[PIECE_FIELDS * level[COUNTS, PIECE_COUNT] :]
        frame = np.where(patches < 0, level[:SIDE], colours[patches])
        pieces = self.pieces_in(level, state)
        for kind, x, y, turn in sorted(pieces, key=lambda p: self._heights.get(p.kind, 0)):
            draw(frame, self.look_of(kind, turn), x, y)
        return frame


def _turnings(look: Frame) -> list[Frame]:
    """A square sprite in each way that it can face and look different."""
    if look.shape[0] != look.shape[1] or np.array_equal(look, np.rot90(look)):
        return [look]
    count = 2 if np.array_equal(look, np.rot90(look, 2)) else 4
    return [np.ascontiguousarray(np.rot90(look, turn)) for turn in range(count)]


def _shape_rows(look: Frame) -> Frame:
    """Its width, height and a pixel of its own near the middle; then which pixels are its own."""
    height, width = look.shape
    ys, xs = np.nonzero(look != CLEAR)
    middle = (abs(2 * xs - width + 1) + abs(2 * ys - height + 1)).argmin()
    rows = np.zeros((1 + height, SIDE), np.int16)
    rows[0, :4] = width, height, xs[middle], ys[middle]
    rows[1 + ys, xs] = 1
    return rows
