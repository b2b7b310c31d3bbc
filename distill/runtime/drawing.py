"""Drawing a state. A policy never needs to; replay does."""

import numpy as np

from distill.runtime.blobs import Pixels, Table
from distill.runtime.contract import UNKNOWN
from distill.runtime.scenes import Box, Sprite
from distill.runtime.tracking import ALIVE, SEEN_LOOK, SLOT, Floats, X


def packed(frame: Pixels) -> Table:
    """Colours as 0xRRGGBB."""
    wide = np.atleast_3d(frame).astype(np.int64)
    return wide[..., 0] << 16 | wide[..., wide.shape[2] // 2] << 8 | wide[..., -1]


def draw_field(background: Pixels, field: Box) -> Table:
    left, top, right, bottom = field
    picture = np.full(background.shape[:2], UNKNOWN)
    picture[top:bottom, left:right] = packed(background[top:bottom, left:right])
    return picture


def draw_blocks(picture: Table, s: Floats, first: int, spots: Table) -> None:
    for block in np.flatnonzero(s[first : first + len(spots)]):
        (top, bottom), (left, right) = np.divmod(spots[block, :2], picture.shape[1])
        picture[top : bottom + 1, left : right + 1] = spots[block, 2]


def draw_objects(picture: Table, s: Floats, first: int, slots: int, sprite: Sprite) -> None:
    width, height = sprite.looks[0].size
    art = np.array([list(row) for row in sprite.art.split() or ["0" * width] * height])
    rows, columns = np.nonzero(art != ".")
    digits = art[rows, columns].astype(int)
    left, top, right, bottom = np.minimum(sprite.cut, picture.shape[::-1] * 2)
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            x, y = np.floor(s[it + X : it + X + 2] + 0.5).astype(int)[:, None] + (columns, rows)
            shows = (left <= x) & (x < right) & (top <= y) & (y < bottom)
            colours = sprite.looks[int(s[it + SEEN_LOOK])].colours
            picture[y[shows], x[shows]] = np.take(colours, digits[shows], mode="clip")
