"""Drawing a state. A policy never needs to; replay does."""

import numpy as np

from distill.runtime.contract import UNKNOWN
from distill.runtime.seeing import COLOUR, CUT_FAR, CUT_NEAR, KIND, SIZE, Pixels, Table
from distill.runtime.tracking import ALIVE, SLOT, Floats, X


def packed(frame: Pixels) -> Table:
    """Colours as 0xRRGGBB."""
    wide = np.atleast_3d(frame).astype(np.int64)
    return wide[..., 0] << 16 | wide[..., wide.shape[2] // 2] << 8 | wide[..., -1]


def draw_field(background: Pixels, field: list[int]) -> Table:
    left, top, right, bottom = field
    picture = np.full(background.shape[:2], UNKNOWN)
    picture[top:bottom, left:right] = packed(background[top:bottom, left:right])
    return picture


def draw_blocks(picture: Table, s: Floats, first: int, spots: Table) -> None:
    for block in np.flatnonzero(s[first : first + len(spots)]):
        (top, bottom), (left, right) = np.divmod(spots[block, :2], picture.shape[1])
        picture[top : bottom + 1, left : right + 1] = spots[block, 2]


def draw_objects(
    picture: Table, s: Floats, first: int, slots: int, looks: Table, kind: int
) -> None:
    look = looks[looks[:, KIND] == kind][0]
    visible = look[CUT_NEAR : CUT_NEAR + 2], look[CUT_FAR : CUT_FAR + 2]
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            corner = np.floor(s[it + X : it + X + 2] + 0.5)
            corners = np.clip([corner, corner + look[SIZE : SIZE + 2]], *visible).astype(int)
            (left, top), (right, bottom) = corners
            picture[top:bottom, left:right] = look[COLOUR]
