"""A census of the footage: every figure of every frame, and what it was a frame before."""

import numpy as np
from numpy.typing import NDArray

from distill.learn.physics.footage import Footage
from distill.model.kernels import kernel
from distill.runtime.blobs import AREA, BLOB, COLOUR, FAR, FIGURE, MIX, MOST_BLOBS, NEAR, Table
from distill.runtime.compiling import compiled
from distill.runtime.figures import ANY_COLOUR, MOST_COLOURS, SEAM, gap_between, gather, join_blobs
from distill.runtime.scenes import Box, Look, make_palette, mix_of
from distill.runtime.seeing import WHOLE, colour_misfit

type Mask = NDArray[np.bool_]

NEW, STAYED, MOVED, RESHAPED = range(4)
STUDIED = 3_000  # frames that are enough to tell which colours belong together
FEWEST_MOVES = 8
JOURNEY = 1.3  # recent moves
SAME_COLOURS = 0.19  # the misfit up to which two mixes of colours are one look


class Census:
    def __init__(self, footage: Footage, palette: Table, among: Mask | None = None) -> None:
        """With `among`, only those frames are counted."""
        self.palette, self.frames = palette, len(footage)
        among = np.ones(self.frames, bool) if among is None else among
        self.table, self.start = _figures(footage.blobs, footage.blob_start, among, palette)
        self.time = np.repeat(np.arange(self.frames), np.diff(self.start))
        self.mix, self.area = self.table[:, MIX], self.table[:, AREA]
        self.near, self.far = self.table[:, NEAR : NEAR + 2], self.table[:, FAR : FAR + 2]
        self.size = self.far - self.near
        reach = min(footage.size) // 4
        self.before, self.fate = _link(self.table, self.start, footage.starts, reach)
        # Digits shift a little as they change; a thing keeps going.
        self.travelled = (self.fate == MOVED) & (
            _momentum(self.near, self.before, self.fate) >= JOURNEY
        )
        # Sorts are the distinct rows of mix, width and height: far fewer than there are figures.
        mixes, which = np.unique(self.mix, return_inverse=True)
        keys = which << 32 | self.size[:, 0] << 16 | self.size[:, 1]
        keys, self.sort = np.unique(keys, return_inverse=True)
        self.sorts = np.column_stack([mixes[keys >> 32], keys >> 16 & 0xFFFF, keys & 0xFFFF])

    def look_of(self, sort: int) -> Look:
        """Its main colour comes first."""
        mix, width, height = self.sorts[sort].tolist()
        main = int(self.table[np.argmax(self.sort == sort), COLOUR])
        colours = [c for row, c in enumerate(self.palette[:-1, 0].tolist()) if mix >> row & 1]
        return Look((width, height), tuple(dict.fromkeys([main, *colours])))

    def like(self, look: Look) -> Mask:
        fits = size_misfits(self.sorts[:, 1:], look.size) <= WHOLE
        return (fits & self._in_colours(look))[self.sort]

    def coloured_like(self, looks: list[Look]) -> Mask:
        return np.any([self._in_colours(look) for look in looks], axis=0)[self.sort]

    def inside(self, box: Box) -> Mask:
        return (self.near >= box[:2]).all(1) & (self.far <= box[2:]).all(1)

    def _in_colours(self, look: Look) -> Mask:
        known = mix_of(look.colours, self.palette)
        return _colour_misfits(self.sorts[:, 0].copy(), known) <= SAME_COLOURS


def size_misfits(sizes: Table | tuple[int, int], size: tuple[int, int]) -> NDArray[np.float64]:
    return (abs(np.subtract(sizes, size)) / (np.minimum(sizes, size) + 1)).sum(-1)


def take_census(footage: Footage) -> Census:
    """Two colours belong together if, when they touch, they mostly move as one."""
    colours, counts = np.unique(footage.blobs[:, COLOUR], return_counts=True)
    known = colours[np.argsort(-counts, kind="stable")][:MOST_COLOURS].tolist()
    alone: list[tuple[int, ...]] = [(colour,) for colour in known]
    studied = np.arange(len(footage)) // 10 % (len(footage) // STUDIED + 1) == 0
    blobs = Census(footage, make_palette(alone), studied)
    touches, together = _company(blobs.table, blobs.start, blobs.before, blobs.fate)
    bonds = np.argwhere((together >= FEWEST_MOVES) & (together > 0.6 * touches))
    pairs = [(known[a], known[b]) for a, b in bonds if a != b and max(a, b) < len(known)]
    return Census(footage, make_palette([*alone, *pairs]))


@kernel
def _figures(blobs: np.ndarray, start: Table, among: Mask, palette: Table) -> tuple[Table, Table]:
    figures = np.empty((np.diff(start)[among].sum(), BLOB), np.int64)
    ends, shown = np.zeros(len(start), np.int64), np.zeros((MOST_BLOBS, BLOB), np.int64)
    total = 0
    for t in range(len(among)):
        count = (start[t + 1] - start[t]) * among[t]
        for i in range(count):
            for column in range(MIX):
                shown[i, column] = blobs[start[t] + i, column]
        join_blobs(shown, count, palette)
        for i in range(count):
            if shown[i, FIGURE] == i:
                gather(shown, count, i, ANY_COLOUR, figures[total])
                total += 1
        ends[t + 1] = total
    return figures[:total], ends


@kernel
def _colour_misfits(mixes: Table, known: int) -> NDArray[np.float64]:
    misfits = np.zeros(len(mixes))
    for i in range(len(mixes)):
        misfits[i] = colour_misfit(mixes[i], known)
    return misfits


@kernel
def _momentum(near: Table, before: Table, fate: Table) -> NDArray[np.float64]:
    """For each figure, a count of its moves in which the older ones fade."""
    moves, steps = np.zeros(len(before)), np.zeros(len(before))
    for i in np.flatnonzero(before >= 0):
        steps[i] = abs(near[i, 0] - near[before[i], 0]) + abs(near[i, 1] - near[before[i], 1])
        if steps[i] > 3 * steps[before[i]] + 6:  # it may be a mix-up
            moves[i] = 1.0
        elif fate[i] != RESHAPED:
            moves[i] = 0.9 * moves[before[i]] + (fate[i] == MOVED)
        else:
            moves[i] = 0.5 * moves[before[i]]
    return moves


@kernel
def _company(blobs: Table, start: Table, before: Table, fate: Table) -> tuple[Table, Table]:
    """By pair of colours: how often a blob that moved touched another, and that moved with it."""
    touches = np.zeros((MOST_COLOURS + 1, MOST_COLOURS + 1), np.int64)
    together = touches.copy()
    for t in range(1, len(start) - 1):
        for i in range(start[t], start[t + 1]):
            for j in range(start[t], start[t + 1] if fate[i] == MOVED else 0):
                if i != j and gap_between(blobs, i, j) <= SEAM:
                    alike = False
                    for earlier in range(start[t - 1], start[t]):
                        if blobs[earlier, MIX] == blobs[j, MIX]:
                            alike |= _in_step(blobs, i, before[i], j, earlier)
                    a, b = round(np.log2(blobs[i, MIX])), round(np.log2(blobs[j, MIX]))
                    touches[a, b] += 1
                    together[a, b] += alike
    return touches, together


@compiled
def _in_step(blobs: Table, i: int, before_i: int, j: int, before_j: int) -> bool:
    """A part that changes pose still keeps one of its ends in step."""
    for axis in range(2):
        ends = 0
        for end in NEAR + axis, FAR + axis:
            mine = blobs[i, end] - blobs[before_i, end]
            ends += 3 * abs(mine - blobs[j, end] + blobs[before_j, end]) <= abs(mine)
        if not ends:
            return False
    return True


@kernel
def _link(table: Table, start: Table, episode_starts: Mask, reach: int) -> tuple[Table, Table]:
    """Each figure's predecessor and what became of it. Closer and likelier pairs go first."""
    before, fate = np.full(len(table), -1), np.full(len(table), NEW)
    used = np.zeros(len(table), np.bool_)
    for t in range(1, len(episode_starts)):
        for wanted in range(0 if episode_starts[t] else 4):
            for i in range(start[t], start[t + 1]):
                if before[i] >= 0:
                    continue
                nearest = reach + 1
                for j in range(start[t - 1], start[t]):
                    if used[j] or (not table[i, MIX] & table[j, MIX] and wanted < 3):
                        continue
                    x, y = table[i, NEAR] - table[j, NEAR], table[i, NEAR + 1] - table[j, NEAR + 1]
                    u, v = table[i, FAR] - table[j, FAR], table[i, FAR + 1] - table[j, FAR + 1]
                    distance, growth = abs(x + u) // 2 + abs(y + v) // 2, abs(u - x) + abs(v - y)
                    girth = table[i, FAR] - table[i, NEAR] + table[i, FAR + 1] - table[i, NEAR + 1]
                    if wanted == 0:
                        fits, kind = distance + growth == 0, STAYED
                    elif wanted == 1:
                        fits, kind = (x * u > 0 or y * v > 0) and 3 * growth <= girth, MOVED
                    elif wanted == 2:
                        fits, kind = 2 * distance <= girth + growth, RESHAPED
                    else:  # in another colour
                        fits, kind = growth <= 2 and 2 * distance <= reach, RESHAPED
                    if fits and distance < nearest:
                        nearest, before[i], fate[i] = distance, j, kind
                if before[i] >= 0:
                    used[before[i]] = True
    return before, fate
