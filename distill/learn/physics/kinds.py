"""Kinds of object: which figures are things, what they look like, and where the field ends."""

import itertools

import numpy as np

from distill.learn.physics.blocks import Blocks
from distill.learn.physics.census import (
    FEWEST_MOVES,
    MOVED,
    NEW,
    RESHAPED,
    STAYED,
    Census,
    Mask,
    take_census,
)
from distill.learn.physics.footage import Footage
from distill.learn.physics.kind import Kind
from distill.learn.physics.likeness import Members, join_alike, split_by_place, without_parts
from distill.runtime.drawing import packed
from distill.runtime.scenes import Box, Look

MOST_KINDS = 12
MOST_LOOKS = 60
LARGEST_ART = 48  # pixels along a side


def find_kinds(footage: Footage) -> tuple[list[Kind], Box]:
    """The kinds, and the field: the part of the frame that is not for scores and the like."""
    census = take_census(footage)
    width, height = footage.size.tolist()
    whole, moved = (0, 0, width, height), census.fate == MOVED
    moving = join_alike(census, _commonest(census, moved, whole, FEWEST_MOVES), footage.blocks)
    taken, akin = np.zeros((2, len(moved)), bool)
    for kind, mine in moving.items():
        taken |= mine
        akin |= mine | census.coloured_like(kind.looks)
    # In the colours of things that move, only what stands still can be a mere sign.
    signs = census.fate == np.where(akin, STAYED, RESHAPED)
    field = _trimmed(census, taken & census.travelled, signs, whole, footage.blocks)
    for kind, mine in moving.items():  # a row of spare lives looks like the player
        if (stayed := mine & (census.fate == STAYED)).sum() > census.frames / 2:
            kind.zone = _trimmed(census, mine & moved, stayed, whole, footage.blocks)
            mine &= (census.far > kind.zone[:2]).all(1) & (census.near < kind.zone[2:]).all(1)
    inside = census.inside(field)
    still = {
        kind: mine
        for kind, mine in _commonest(census, ~akin & inside & (census.area >= 4), whole, 30).items()
        if (census.fate[mine] == NEW).sum() >= 2 and (census.fate[mine] == STAYED).mean() > 0.8
    }
    found = {k: mine & inside for k, mine in (moving | still).items() if (mine & inside).any()}
    kinds = []
    for kind, mine in list(without_parts(census, found).items())[:MOST_KINDS]:
        kind.cut, kind.art = _cuts(census, kind, inside, field), _art(footage, census, kind, mine)
        for part, own in split_by_place(census, kind, mine).items():
            if (roamed := own & census.travelled).sum() > 0.03 * own.sum():
                (left, top), (right, bottom) = census.near[roamed].min(0), census.far[roamed].max(0)
                part.haunt = int(left), int(top), int(right), int(bottom)
            kinds.append(part)
    return kinds, field


def _commonest(census: Census, among: Mask, whole: Box, fewest: int) -> Members:
    """A kind for each common pair of colours and size; similar ones are the same kind."""
    counts = np.bincount(census.sort[among])
    kinds: Members = {}
    most: dict[int, int] = {}
    taken, known = np.zeros(len(among), bool), np.zeros(len(census.sorts), bool)
    for sort in np.argsort(-counts, kind="stable")[: 3 * MOST_LOOKS].tolist():
        if known[sort] or counts[sort] < fewest / 4 or len(kinds) == MOST_LOOKS:
            continue
        look = census.look_of(sort)
        if _is_huddle(look, [kind.looks[0] for kind in kinds]):
            continue
        mine = census.like(look) & ~taken
        count = int((mine & among).sum())
        # A rare size in known colours is that kind, half hidden or overlapping another.
        if count >= max(fewest, most.setdefault(look.colours[0], count) / 8):
            kinds[Kind([look], whole, whole, _leap(census, mine))] = mine
            taken |= mine
            known[census.sort[mine]] = True
    return kinds


def _is_huddle(look: Look, known: list[Look]) -> bool:
    """Whether it has the colours of two smaller things: then it is those, touching."""
    parts = [
        set(colours)
        for size, colours in known
        if np.prod(size) < np.prod(look.size) and np.isin(colours, look.colours).mean() > 0.7
    ]
    return any(len(a & b) < min(len(a), len(b)) / 2 for a, b in itertools.combinations(parts, 2))


def _leap(census: Census, mine: Mask) -> float:
    moved = mine & (census.fate == MOVED) & mine[census.before]
    steps = abs(census.near[moved] - census.near[census.before[moved]]).sum(1)
    if len(steps) <= 0.03 * mine.sum():  # it does not travel, but is put elsewhere
        return 3.0
    # Among look-alikes, the longest steps are mix-ups.
    alone = np.bincount(census.time[mine]).clip(1).mean() < 1.1
    return round(5 + 2 * float(np.quantile(steps, 0.98 if alone else 0.8)))


def _trimmed(census: Census, moved: Mask, signs: Mask, whole: Box, blocks: Blocks | None) -> Box:
    """The frame, less any margin beyond all that moved which holds figures that are mere signs."""
    if not moved.any():
        return whole
    # A few apparent moves are digits that happen to look alike; real ones hang together.
    nears, fars = census.near[moved], census.far[moved]
    near: np.ndarray = np.quantile(nears, 0.02, axis=0, method="lower")
    far: np.ndarray = np.quantile(fars, 0.98, axis=0, method="higher")
    for _ in range(12):
        close = (fars >= near - 4).all(1) & (nears <= far + 4).all(1)
        near, far = nears[close].min(0), fars[close].max(0)
    if blocks:
        near = np.minimum(near, blocks.corners[0])
        far = np.maximum(far, blocks.corners[-1] + blocks.size)
    gaps = np.hstack([near - census.far[signs], census.near[signs] - far])
    field = list(whole)
    for side in range(4):
        beyond = gaps[(gaps.argmax(1) == side) & (gaps[:, side] > 0), side]
        if len(beyond):
            gap = int(beyond.min())
            field[side] = int(near[side] - gap if side < 2 else far[side - 2] + gap)
    return field[0], field[1], field[2], field[3]


def _cuts(census: Census, kind: Kind, inside: Mask, field: Box) -> Box:
    """A kind slips out of sight where its figures are cut short, always at the same line."""
    mine = census.coloured_like(kind.looks) & inside
    cut = list(field)
    for axis in range(2):
        alike = mine & (abs(census.size[:, 1 - axis] - kind.size[1 - axis]) <= 1)
        short = alike & (census.size[:, axis] < kind.size[axis])
        for side, edges, extreme in (axis, census.near, np.min), (axis + 2, census.far, np.max):
            if short.any():
                edge = extreme(edges[alike, axis])
                if (edges[short, axis] == edge).sum() >= 2:
                    cut[side] = int(edge)
    return cut[0], cut[1], cut[2], cut[3]


def _art(footage: Footage, census: Census, kind: Kind, mine: Mask) -> str:
    """The pixels of a typical figure, unless it is a plain box."""
    size, colours = kind.looks[0]
    rows = np.flatnonzero(mine & census.like(kind.looks[0]) & (census.size == size).all(1))
    if not len(rows) or max(size) > LARGEST_ART:
        return ""
    row = rows[np.argsort(census.area[rows], kind="stable")[len(rows) // 2]]
    (left, top), (right, bottom) = census.near[row], census.far[row]
    shown = packed(footage.frame(census.time[row])[top:bottom, left:right])
    art = np.full(shown.shape, ".")
    for digit, colour in enumerate(colours[:10]):
        art[shown == colour] = str(digit)
    return "" if (art == "0").all() else " ".join(map("".join, art))
