"""Frames in words: as text with rulers, as objects, and as a difference in one line."""

import itertools
import string
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import ndimage

from distill.errors import DistillError
from distill.runtime.contract import UNKNOWN
from distill.runtime.grid.cells import Lattice
from distill.runtime.grid.objects import Object, find_objects
from distill.workspace.claims import Colours, Mask, extent

type Box = tuple[int, int, int, int]  # x, y, width, height
type Shift = tuple[int, int, int]  # across, down, and quarter turns anticlockwise
type Moves = dict[Shift, tuple[Mask, set[int]]]

TURNS = "", " turned anticlockwise", " turned round", " turned clockwise"
SYMBOLS = "." + string.ascii_uppercase + string.ascii_lowercase + string.digits
SAME = -2  # in a difference, a cell that does not differ
MOST_CELLS = 100 * 100
MOST_KINDS, MOST_PLACES, MOST_CHANGES = 40, 12, 6
MOST_SPECKS = 4
LARGEST_MASK, LARGEST_TILE = 81, 10
LARGEST_CROP, MOST_CROPS = 24, 3


@dataclass(frozen=True)
class Viewer:
    grid: bool  # whether colours are a grid's 0 to 15, or 0xRRGGBB

    def colours(self, frame: Any) -> Colours:
        pixels = np.asarray(frame, np.int32)
        if self.grid:
            return pixels
        pixels = np.atleast_3d(pixels)
        return pixels @ np.array([0x10000, 0x100, 1] if pixels.shape[2] == 3 else [0x10101], "i4")

    def name(self, colour: int) -> str:
        return f"{colour:x}" if self.grid else f"#{colour:06x}"

    def text(self, frame: Colours, box: Box | None = None) -> str:
        """Rows of symbols under a ruler. Equal rows in a run are written once."""
        return self.side_by_side({"": frame}, box or (0, 0, frame.shape[1], frame.shape[0]))

    def side_by_side(self, frames: dict[str, Colours], box: Box) -> str:
        x, y, width, height = box
        crops = [frame[y : y + height, x : x + width] for frame in frames.values()]
        if crops[0].size > MOST_CELLS:
            raise DistillError("That is too large for text; give a region of at most 100x100.")
        symbols, legend = self._symbols(crops)
        columns = range(x, x + crops[0].shape[1])
        tens = [list(run) for _, run in itertools.groupby(columns, lambda column: column // 10)]

        def row(cell: Any) -> str:
            return " ".join("".join(cell(column) for column in run) for run in tens)

        units = row(lambda column: str(column % 10))
        starts = " ".join(
            str(run[0]).ljust(len(run)) if len(str(run[0])) <= len(run) else " " * len(run)
            for run in tens
        )
        rows = [
            [row(lambda column, cells=crop[j]: symbols[cells[column - x]]) for crop in crops]
            for j in range(len(crops[0]))
        ]
        lines = [("", list(frames))] if any(frames) else []
        lines += [("x", [starts] * len(crops)), ("y", [units] * len(crops))]
        for panels, run in itertools.groupby(enumerate(rows, y), lambda pair: pair[1]):
            first, *more = (number for number, _ in run)
            lines.append((f"{first}-{more[-1]}" if more else str(first), panels))
        margin = max(len(label) for label, _ in lines)
        room = max(len(units), *map(len, frames))
        table = [
            f"{label:>{margin}} {'   '.join(panel.ljust(room) for panel in panels)}".rstrip()
            for label, panels in lines
        ]
        return "\n".join(table + legend)

    def crops(self, frames: dict[str, Colours], cells: Mask) -> str:
        return "\n".join(self.side_by_side(frames, box) for box in around(cells))

    def cells(self, frame: Colours, lattice: Lattice, box: Box) -> str:
        """One symbol for each distinct tile: its colour if it is plain, else a capital letter."""
        x, y, width, height = box
        top, left = (max(index, 0) for index in lattice.cell_at(x, y))
        bottom, right = lattice.cell_at(x + width - 1, y + height - 1)
        tiles = lattice.tiles(frame)[top : bottom + 1, left : right + 1]
        patterns: dict[str, str] = {}

        def symbol(tile: Colours) -> str:
            if (tile == tile[0, 0]).all():
                return self.name(tile[0, 0])
            unused = string.ascii_uppercase[len(patterns) : len(patterns) + 1]
            return patterns.setdefault(_mask(tile), unused or "*")

        rows = [
            f"{lattice.corner(j, 0)[1]:>3} " + " ".join(f"{symbol(tile):>2}" for tile in row)
            for j, row in enumerate(tiles, top)
        ]
        ruler = " ".join(f"{lattice.corner(0, left + i)[0]:>2}" for i in range(tiles.shape[1]))
        legend = [f"{letter} = {pattern}" for pattern, letter in patterns.items() if letter != "*"]
        title = f"{lattice}; the rulers give each cell's corner"
        return "\n".join([title, f"y\\x {ruler}", *rows, *legend])

    def objects(self, frame: Colours, box: Box, mixed: bool) -> str:
        """Connected areas, those that look alike on one line."""
        x, y, width, height = box
        background = Counter(frame.ravel().tolist()).most_common(1)[0][0]
        shown = np.full_like(frame, UNKNOWN)
        shown[y : y + height, x : x + width] = frame[y : y + height, x : x + width]
        kinds = defaultdict(list)
        for thing in _objects(np.where(shown == background, UNKNOWN, shown), mixed):
            kinds[_look(thing)].append(thing)
        lines = [f"Background {self.name(background)}; places are top left corners."]
        for alike in sorted(kinds.values(), key=len)[:MOST_KINDS]:
            places = some([f"{thing.x},{thing.y}" for thing in alike], MOST_PLACES)
            lines.append(f"{self._describe(alike[0])} at {places}")
        if len(kinds) > MOST_KINDS:
            lines.append(f"and {len(kinds) - MOST_KINDS} more kinds; give a region")
        return "\n".join(lines)

    def difference(
        self, before: Colours, after: Colours, ignored: Mask, lattice: Lattice | None = None
    ) -> str:
        """What changed, in one line: object by object, or cell by cell."""
        changed, status = (before != after) & ~ignored, (before != after) & ignored
        if lattice:
            parts = self._changed_cells(before, after, changed, lattice)
        else:
            parts = self._changed_objects(before, after, changed)
        line = "; ".join(parts or ["no change"])
        if status.any():
            line += f" (status: {self._recolouring(before, after, status)})"
        return line

    def _changed_cells(
        self, before: Colours, after: Colours, changed: Mask, lattice: Lattice
    ) -> list[str]:
        """Cells that changed alike are listed together, the rarest change first."""
        places, rest = defaultdict(list), changed.copy()
        for row, column in np.argwhere(lattice.tiles(changed).any((2, 3))):
            tiles = (lattice.tiles(frame)[row, column] for frame in (before, after))
            change = ">".join("+".join(map(self.name, np.unique(tile))) for tile in tiles)
            places[change].append("{},{}".format(*lattice.corner(row, column)))
        parts = [
            f"{change} at {some(corners, MOST_PLACES)}"
            for change, corners in sorted(places.items(), key=lambda pair: len(pair[1]))
        ]
        if len(parts) > MOST_KINDS:
            parts[MOST_KINDS:] = [f"{len(parts) - MOST_KINDS} more kinds"]
        lattice.tiles(rest)[:] = False
        return parts + ([self._recolouring(before, after, rest)] if rest.any() else [])

    def _changed_objects(self, before: Colours, after: Colours, changed: Mask) -> list[str]:
        """What moved and what else changed colour. The smallest parts are cut."""
        moves = _moves(before, after, changed)
        rest = _rest(changed, moves)
        sized = [(int(at.sum()), self._shift(by, at, hues)) for by, (at, hues) in moves.items()]
        areas, count = ndimage.label(ndimage.binary_dilation(rest), np.ones((3, 3)))
        for label, size in Counter(areas[rest].tolist()).most_common(MOST_CHANGES):
            sized.append((size, self._recolouring(before, after, rest & (areas == label))))
        largest = sorted(sized, key=lambda part: -part[0])[:MOST_CHANGES]
        parts = [words for size, words in sized if (size, words) in largest]
        if hidden := len(moves) + count - len(parts):
            whole = ",".join(map(str, extent(changed)))
            parts.append(f"{hidden} smaller ({changed.sum()} cells in all, in {whole})")
        return parts

    def _shift(self, shift: Shift, mask: Mask, colours: set[int]) -> str:
        dx, dy, quarters = shift
        x, y, width, height = extent(mask)
        names = "+".join(map(self.name, sorted(colours)))
        if (count := ndimage.label(mask, np.ones((3, 3)))[1]) > 1:
            box = f"{x},{y},{width},{height}"
            return f"{count} objects ({names}) in {box} moved {dx:+},{dy:+}{TURNS[quarters]}"
        where = f"moved {x},{y}>{x + dx},{y + dy}" if dx or dy else f"at {x},{y}"
        return f"{names} {width}x{height} {where}{TURNS[quarters]}"

    def _recolouring(self, before: Colours, after: Colours, mask: Mask) -> str:
        x, y, width, height = extent(mask)
        pairs = Counter(zip(before[mask].tolist(), after[mask].tolist(), strict=True))
        common = " ".join(f"{self.name(a)}>{self.name(b)}" for (a, b), _ in pairs.most_common(3))
        part = f" ({mask.sum()} cells)" * int(mask.sum() < width * height)
        return f"{x},{y} {width}x{height} {common}{' ...' * (len(pairs) > 3)}{part}"

    def _describe(self, thing: Object) -> str:
        colours = np.unique(thing.pixels[thing.pixels >= 0]).tolist()
        words = f"{'+'.join(map(self.name, colours))} {thing.width}x{thing.height}"
        if thing.area == thing.pixels.size and len(colours) == 1:
            return words
        if thing.pixels.size > LARGEST_MASK:
            return f"{words} ({thing.area} cells)"
        return f"{words} [{_mask(thing.pixels if self.grid else thing.pixels.clip(max=1))}]"

    def _symbols(self, crops: list[Colours]) -> tuple[dict[int, str], list[str]]:
        common = [colour for colour, _ in Counter(np.ravel(crops).tolist()).most_common()]
        if self.grid:
            return defaultdict(lambda: "?", {c: f"{c:x}" for c in range(16)} | {SAME: "-"}), []
        symbols = dict(zip((c for c in common if c >= 0), SYMBOLS, strict=False))
        legend = "  ".join(f"{symbol} {self.name(colour)}" for colour, symbol in symbols.items())
        return defaultdict(lambda: "?", symbols | {SAME: "-"}), [legend]


def tiling(frame: Colours) -> Lattice:
    """The lattice that describes a frame most briefly, which finds cells with sprites in them."""

    def length(lattice: Lattice) -> float:
        tiles = lattice.tiles(frame.astype(np.uint8)).reshape(-1, lattice.size**2)
        kinds = Counter(map(bytes, tiles))
        detailed = sum(len(set(kind)) > 1 for kind in kinds)
        naming = -sum(count * np.log2(count / len(tiles)) for count in kinds.values())
        return detailed * lattice.size**2 + naming * frame.size / tiles.size / 2

    sizes = range(2, LARGEST_TILE + 1)
    return min((Lattice(n, x, y) for n in sizes for x in range(n) for y in range(n)), key=length)


def some(words: list[str], most: int) -> str:
    return " ".join(words[:most]) + f" and {len(words) - most:,} more" * (len(words) > most)


def around(mask: Mask) -> list[Box]:
    """A box around the marked cells, or around their largest patches if they lie far apart."""
    if not mask.any():
        return []
    widened = ndimage.binary_dilation(mask, np.ones((3, 3)), iterations=2)
    if max(extent(widened)[2:]) <= LARGEST_CROP:
        return [extent(widened)]
    patches, _ = ndimage.label(widened)
    largest = Counter(patches[mask].tolist()).most_common(MOST_CROPS)
    boxes = (extent(patches == label) for label, _ in sorted(largest))
    return [(x, y, min(w, LARGEST_CROP), min(h, LARGEST_CROP)) for x, y, w, h in boxes]


def unexplained(before: Colours, after: Colours, changed: Mask) -> Mask:
    """The changed cells that no moving object accounts for."""
    return _rest(changed, _moves(before, after, changed))


def _rest(changed: Mask, moves: Moves) -> Mask:
    for (dx, dy, _), (mask, _) in moves.items():
        changed = changed & ~(mask | np.roll(mask, (dy, dx), (0, 1)))
    return changed


def _mask(pixels: Colours) -> str:
    """As `sprite` reads it."""
    return " ".join("".join("." if c < 0 else f"{c:x}" for c in row) for row in pixels.tolist())


def _look(thing: Object) -> tuple[int, bytes]:
    return thing.width, thing.pixels.tobytes()


def _turned_looks(thing: Object) -> list[tuple[int, bytes]]:
    """A plain rectangle is not taken to turn: two bars that cross would be paired."""
    turns = (np.rot90(thing.pixels, n) for n in range(1 if thing.area == thing.pixels.size else 4))
    return [(pixels.shape[1], pixels.tobytes()) for pixels in turns]


def _outline(thing: Object) -> tuple[int, int, int, bytes]:
    return thing.x, thing.y, thing.width, (thing.pixels >= 0).tobytes()


def _objects(frame: Colours, mixed: bool = False, diagonal: bool = False) -> list[Object]:
    """`find_objects` for any colours; it takes only small numbers itself."""
    palette, numbers = np.unique(np.append(frame, UNKNOWN), return_inverse=True)
    found = find_objects(numbers[:-1].reshape(frame.shape) - 1, mixed=mixed, diagonal=diagonal)
    return [o._replace(colour=palette[o.colour + 1], pixels=palette[o.pixels + 1]) for o in found]


def _moves(before: Colours, after: Colours, changed: Mask) -> Moves:
    """For each shift, the cells and colours of the objects that made it."""

    def touched(frame: Colours) -> dict[tuple[int, bytes], list[Object]]:
        alike = defaultdict(list)
        for o in _objects(frame, diagonal=True):
            if changed[o.y : o.y + o.height, o.x : o.x + o.width][o.pixels >= 0].any():
                alike[min(_turned_looks(o))].append(o)
        return alike

    shifts: Moves = {}
    arrivals = touched(after) if changed.any() else {}
    outlines = {_outline(thing) for alike in arrivals.values() for thing in alike}
    for look, things in touched(before).items() if arrivals else ():
        # Several alike that each leave their outline behind have changed colour, not place.
        recoloured = len(things) > 1 and all(_outline(thing) in outlines for thing in things)
        # Which of many specks went where is anybody's guess.
        specks = things[0].area == 1 and len(things) > MOST_SPECKS
        paired = len(things) == len(arrivals[look]) and not recoloured and not specks
        for old in things if paired else ():
            new = min(arrivals[look], key=lambda o: abs(o.x - old.x) + abs(o.y - old.y))
            arrivals[look] = [other for other in arrivals[look] if other is not new]
            empty: tuple[Mask, set[int]] = np.zeros_like(changed), set()
            shift = new.x - old.x, new.y - old.y, _turned_looks(old).index(_look(new))
            mask, colours = shifts.setdefault(shift, empty)
            mask[old.y : old.y + old.height, old.x : old.x + old.width] |= old.pixels >= 0
            colours.add(int(old.colour))
    return shifts
