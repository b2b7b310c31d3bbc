"""Kinds of object: which blobs are things, what they look like, and where the field ends."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from distill.learn.physics.blocks import Blocks
from distill.learn.physics.footage import Footage
from distill.model.kernels import kernel
from distill.runtime.seeing import AREA, COLOUR, FAR, NEAR, Table
from distill.runtime.tracking import WHOLE

type Mask = NDArray[np.bool_]

MOST_KINDS = 12
FEWEST_MOVES = 8
NEW, STAYED, MOVED, RESHAPED = range(4)


@dataclass(eq=False)
class Kind:
    colours: list[int]
    size: tuple[int, int]
    zone: list[int]  # left, top, right, bottom of where it may be
    cut: list[int]  # the same, of where it can be seen
    leap: float  # the furthest that it strays from its course in one frame
    name: str = ""
    slots: int = 1
    patience: int = 0
    is_player: bool = False

    def looks(self, number: int) -> list[list[int]]:
        return [[colour, *self.zone, number, *self.size, *self.cut] for colour in self.colours]


def looks_of(kinds: list[Kind]) -> Table:
    rows = [look for number, kind in enumerate(kinds) for look in kind.looks(number)]
    return np.array(rows, np.int64).reshape(-1, 12)


class _Blobs:
    """Every blob of the footage, each linked to the one that it was a frame before."""

    def __init__(self, footage: Footage) -> None:
        table, self.time = footage.blobs, footage.blob_time
        self.table, self.start, self.frames = table, footage.blob_start, len(footage)
        self.colour, self.area = table[:, COLOUR], table[:, AREA]
        self.near, self.far = table[:, NEAR : NEAR + 2], table[:, FAR : FAR + 2]
        self.size = self.far - self.near
        self.before, self.fate = _link(table, self.start, footage.starts, min(footage.size) // 4)

    def like(self, colours: list[int], size: tuple[int, int]) -> Mask:
        found = np.isin(self.colour, colours)
        sizes = self.size[found]
        found[found] = (abs(sizes - size) / (np.minimum(sizes, size) + 1)).sum(1) <= WHOLE
        return found


def find_kinds(footage: Footage) -> tuple[list[Kind], list[int]]:
    """The kinds, and the field: the part of the frame that is not for scores and the like."""
    blobs = _Blobs(footage)
    whole = [0, 0, *footage.size.tolist()]
    moving = _commonest(blobs, blobs.fate == MOVED, whole, FEWEST_MOVES)
    moving = _join_recoloured(blobs, _tinted(blobs, moving, footage.blocks))
    taken = np.zeros(len(blobs.time), bool)
    for mine in moving.values():
        taken |= mine
    moved = blobs.fate == MOVED
    field = _trimmed(blobs, taken & moved, blobs.fate == RESHAPED, whole)
    for kind, mine in moving.items():  # a row of spare lives looks like the player
        if (stayed := mine & (blobs.fate == STAYED)).sum() > blobs.frames / 2:
            kind.zone = _trimmed(blobs, mine & moved, stayed, whole)
            mine &= (blobs.far > kind.zone[:2]).all(1) & (blobs.near < kind.zone[2:]).all(1)
    inside = (blobs.near >= field[:2]).all(1) & (blobs.far <= field[2:]).all(1)
    spare = inside & ~np.isin(blobs.colour, [c for kind in moving for c in kind.colours])
    still = {
        kind: mine
        for kind, mine in _commonest(blobs, spare & (blobs.area >= 4), whole, 30).items()
        if (blobs.fate[mine] == NEW).sum() >= 2 and (blobs.fate[mine] == STAYED).mean() > 0.8
    }
    found = _without_parts(blobs, {k: mine & inside for k, mine in (moving | still).items()})
    kinds = []
    for kind in list(found)[:MOST_KINDS]:
        kind.cut = _cuts(blobs, kind, inside, field)
        kinds += _split_by_place(blobs, kind, found[kind])
    return kinds, field


def _commonest(blobs: _Blobs, among: Mask, whole: list[int], fewest: int) -> dict[Kind, Mask]:
    """A kind for each common pair of colour and size; similar sizes are the same kind."""
    keys = (blobs.colour << 32 | blobs.size[:, 0] << 16 | blobs.size[:, 1])[among]
    values, counts = np.unique(keys, return_counts=True)
    kinds: dict[Kind, Mask] = {}
    most: dict[int, int] = {}
    taken = np.zeros(len(among), bool)
    for key in values[np.argsort(-counts, kind="stable")][: 12 * MOST_KINDS].tolist():
        colour, size = key >> 32, (key >> 16 & 0xFFFF, key & 0xFFFF)
        if taken[among][keys == key].any():
            continue
        mine = blobs.like([colour], size) & ~taken
        count = int((mine & among).sum())
        # A rare size in a known colour is that kind, half hidden or overlapping another.
        if count >= max(fewest, most.setdefault(colour, count) / 8):
            moved = mine & (blobs.fate == MOVED)
            steps = abs(blobs.near[moved] - blobs.near[blobs.before[moved]]).sum(1)
            travels = len(steps) > 0.03 * mine.sum()  # else it is put elsewhere
            # Among look-alikes, the longest steps are mix-ups.
            alone = np.bincount(blobs.time[mine]).clip(1).mean() < 1.1
            leap = 5 + 2 * float(np.quantile(steps, 0.98 if alone else 0.8)) if travels else 3.0
            kinds[Kind([colour], size, whole, whole, round(leap))] = mine
            taken |= mine
    return kinds


def _tinted(blobs: _Blobs, kinds: dict[Kind, Mask], blocks: Blocks | None) -> dict[Kind, Mask]:
    """A small thing in one block's colour may take the others': some games colour by row."""
    if not blocks:
        return kinds
    tints = [colour for colour in np.unique(blocks.colours).tolist() if colour >= 0]
    small = [kind for kind in kinds if np.prod(kind.size) < np.prod(blocks.size) / 2]
    if tinted := [kind for kind in small if set(tints) & set(kind.colours)]:
        tinted[0].colours = list(dict.fromkeys(tinted[0].colours + tints))
        kinds[tinted[0]] = blobs.like(tinted[0].colours, tinted[0].size)
    return {kind: mine for kind, mine in kinds.items() if kind not in tinted[1:]}


def _join_recoloured(blobs: _Blobs, kinds: dict[Kind, Mask]) -> dict[Kind, Mask]:
    """An object that goes on in another colour keeps its kind."""
    linked = np.flatnonzero(blobs.before >= 0)
    after = linked[blobs.colour[linked] != blobs.colour[blobs.before[linked]]]
    after = after[np.bincount(blobs.time[after])[blobs.time[after]] <= 2]  # more is a light show
    for kind in list(kinds):
        while kind in kinds:
            changes = Counter(blobs.colour[after[kinds[kind][blobs.before[after]]]].tolist())
            arrivals = {
                colour: (blobs.like([colour], kind.size) & (blobs.fate == NEW)).sum()
                for colour, count in changes.items()
                if count >= 3 and colour not in kind.colours
            }
            more = [colour for colour, new in arrivals.items() if changes[colour] > new / 3]
            if not more:
                break
            kind.colours += more
            mine = kinds[kind] = blobs.like(kind.colours, kind.size)
            kinds = {k: m for k, m in kinds.items() if k is kind or mine[m].mean() < 0.5}
    return kinds


def _trimmed(blobs: _Blobs, moved: Mask, signs: Mask, whole: list[int]) -> list[int]:
    """The frame, less any margin beyond all that moved which holds blobs that are mere signs."""
    if not moved.any():
        return whole
    # A few apparent moves are digits that happen to look alike; real ones hang together.
    nears, fars = blobs.near[moved], blobs.far[moved]
    near: np.ndarray = np.quantile(nears, 0.02, axis=0, method="lower")
    far: np.ndarray = np.quantile(fars, 0.98, axis=0, method="higher")
    for _ in range(12):
        close = (fars >= near - 4).all(1) & (nears <= far + 4).all(1)
        near, far = nears[close].min(0), fars[close].max(0)
    gaps = np.hstack([near - blobs.far[signs], blobs.near[signs] - far])
    field = list(whole)
    for side in range(4):
        beyond = gaps[(gaps.argmax(1) == side) & (gaps[:, side] > 0), side]
        if len(beyond):
            gap = int(beyond.min())
            field[side] = int(near[side] - gap if side < 2 else far[side - 2] + gap)
    return field


def _without_parts(blobs: _Blobs, kinds: dict[Kind, Mask]) -> dict[Kind, Mask]:
    """Of a sprite in several colours, keep only the largest part."""
    kinds = {kind: mine for kind, mine in kinds.items() if mine.any()}
    owners = np.sum(list(kinds.values()), axis=0)
    for kind in sorted(kinds, key=lambda kind: blobs.area[kinds[kind]].mean()):
        mine, others = kinds[kind], (owners > 0) & ~kinds[kind]
        sample = np.flatnonzero(mine)[:: mine.sum() // 2_000 + 1]
        if _attached(blobs.table, blobs.start, blobs.time, sample, others) > 0.8:
            owners = owners - kinds.pop(kind)
    return kinds


def _cuts(blobs: _Blobs, kind: Kind, inside: Mask, field: list[int]) -> list[int]:
    """A kind slips out of sight where its blobs are cut short, always at the same line."""
    mine = np.isin(blobs.colour, kind.colours) & inside
    cut = list(field)
    for axis in range(2):
        alike = mine & (abs(blobs.size[:, 1 - axis] - kind.size[1 - axis]) <= 1)
        short = alike & (blobs.size[:, axis] < kind.size[axis])
        for side, edges, extreme in (axis, blobs.near, np.min), (axis + 2, blobs.far, np.max):
            if short.any():
                edge = extreme(edges[alike, axis])
                if (edges[short, axis] == edge).sum() >= 2:
                    cut[side] = int(edge)
    return cut


def _split_by_place(blobs: _Blobs, kind: Kind, mine: Mask) -> list[Kind]:
    """Two or three look-alikes that each keep to their own strip are different things."""
    counts = np.bincount(blobs.time[mine], minlength=blobs.frames)
    usual = int(np.median(counts))
    for axis in range(2):
        places = np.unique(blobs.near[mine, axis])
        gaps = np.flatnonzero(np.diff(places) > 2 * kind.size[axis] + kind.leap)
        if 2 <= usual <= 3 and len(gaps) == usual - 1 and (counts == usual).mean() > 0.8:
            borders = (places[gaps] + places[gaps + 1] + kind.size[axis]) // 2
            edges = [kind.zone[axis], *borders.tolist(), kind.zone[axis + 2]]
            parts = [replace(kind, zone=list(kind.zone)) for _ in range(usual)]
            for i, part in enumerate(parts):
                part.zone[axis], part.zone[axis + 2] = edges[i : i + 2]
            return parts
    return [kind]


@kernel
def _link(blobs: Table, start: Table, episode_starts: Mask, reach: int) -> tuple[Table, Table]:
    """Each blob's predecessor and what became of it. Closer and likelier pairs go first."""
    before, fate = np.full(len(blobs), -1), np.full(len(blobs), NEW)
    used = np.zeros(len(blobs), np.bool_)
    for t in range(1, len(episode_starts)):
        for wanted in range(0 if episode_starts[t] else 4):
            for i in range(start[t], start[t + 1]):
                if before[i] >= 0:
                    continue
                nearest = reach + 1
                for j in range(start[t - 1], start[t]):
                    if used[j] or (blobs[i, COLOUR] != blobs[j, COLOUR] and wanted < 3):
                        continue
                    x, y = blobs[i, NEAR] - blobs[j, NEAR], blobs[i, NEAR + 1] - blobs[j, NEAR + 1]
                    u, v = blobs[i, FAR] - blobs[j, FAR], blobs[i, FAR + 1] - blobs[j, FAR + 1]
                    distance, growth = abs(x + u) // 2 + abs(y + v) // 2, abs(u - x) + abs(v - y)
                    girth = blobs[i, FAR] - blobs[i, NEAR] + blobs[i, FAR + 1] - blobs[i, NEAR + 1]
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


@kernel
def _attached(blobs: Table, start: Table, time: Table, sample: Table, others: Mask) -> float:
    """The share of the sampled blobs that touch one of the others."""
    count = 0
    for i in sample:
        for j in range(start[time[i]], start[time[i] + 1]):
            across = max(blobs[i, NEAR] - blobs[j, FAR], blobs[j, NEAR] - blobs[i, FAR])
            down = max(
                blobs[i, NEAR + 1] - blobs[j, FAR + 1], blobs[j, NEAR + 1] - blobs[i, FAR + 1]
            )
            if others[j] and max(across, down) <= 2:
                count += 1
                break
    return count / len(sample)
