"""The lattice of cells that a game is drawn on."""

from typing import NamedTuple

import numpy as np

from distill.runtime.contract import UNKNOWN
from distill.runtime.grid.actions import SIDE, Frame

LARGEST_CELL = 16
ON_THE_LINES = 0.9  # the share of colour changes that a lattice must explain


class Lattice(NamedTuple):
    """Square cells of `size` pixels; the first has its corner at `x`, `y`."""

    size: int
    x: int = 0
    y: int = 0

    def tiles(self, frame: Frame) -> Frame:
        """The pixels of each whole cell, as `[row, column, y, x]`."""
        size = self.size
        rows, columns = (SIDE - self.y) // size, (SIDE - self.x) // size
        board = frame[self.y : self.y + rows * size, self.x : self.x + columns * size]
        return board.reshape(rows, size, columns, size).swapaxes(1, 2)

    def read(self, frame: Frame) -> Frame:
        """The colour in the middle of each cell."""
        return self.tiles(frame)[:, :, self.size // 2, self.size // 2].astype(np.int16, order="C")

    def paint(self, cells: Frame, outside: int = UNKNOWN) -> Frame:
        """A frame in which each cell has one colour."""
        frame = np.full((SIDE, SIDE), outside, np.int16)
        rows, columns = cells.shape
        self.tiles(frame)[:rows, :columns] = cells[:, :, None, None]
        return frame

    def corner(self, row: int, column: int) -> tuple[int, int]:
        return self.x + int(column) * self.size, self.y + int(row) * self.size

    def centre(self, row: int, column: int) -> tuple[int, int]:
        x, y = self.corner(row, column)
        return x + self.size // 2, y + self.size // 2

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        """The row and column that hold a pixel."""
        return (y - self.y) // self.size, (x - self.x) // self.size


def find_lattice(*frames: Frame) -> Lattice:
    """The coarsest lattice on whose lines nearly all the colour changes lie."""
    stack = np.array(frames)
    # The edges are left out, because bars are drawn there at any scale.
    across = (stack[:, 2:-2, 1:] != stack[:, 2:-2, :-1]).sum((0, 1))
    down = (stack[:, 1:, 2:-2] != stack[:, :-1, 2:-2]).sum((0, 2))
    lines = np.arange(1, SIDE)
    for changes in across, down:
        changes[:1] = changes[-1:] = 0
    total = across.sum() + down.sum()
    for size in range(LARGEST_CELL, 1, -1):
        by_x, by_y = (np.bincount(lines % size, changes) for changes in (across, down))
        if total and by_x.max() + by_y.max() >= ON_THE_LINES * total:
            return Lattice(size, int(by_x.argmax()), int(by_y.argmax()))
    return Lattice(1)
