"""Finding the objects in a frame."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from distill.runtime.compiling import cached
from distill.runtime.grid.actions import Frame
from distill.runtime.grid.sprites import CLEAR


class Object(NamedTuple):
    """A connected area. `pixels` is its box, clear where the area is not."""

    x: int
    y: int
    width: int
    height: int
    colour: int  # of its first pixel
    area: int
    inside: tuple[int, int]  # its own pixel that is nearest to the middle of the box
    pixels: Frame


@cached
def label_areas(frame: Frame, mixed: bool, diagonal: bool) -> tuple[Frame, Frame]:
    """Number the areas in reading order; negative cells belong to none.

    Gives each cell's number, and for each area x, y, width, height, colour, size and a point.
    """
    height, width = frame.shape
    labels = np.full((height, width), -1, np.int16)
    areas = np.empty((height * width, 8), np.int16)
    queue = np.empty((height * width, 2), np.int16)
    count = 0
    for top in range(height):
        for start in range(width):
            colour = frame[top, start]
            if colour < 0 or labels[top, start] >= 0:
                continue
            labels[top, start] = count
            queue[0, 0], queue[0, 1] = start, top
            left, right, bottom, done, size = start, start, top, 0, 1
            while done < size:
                x, y = queue[done, 0], queue[done, 1]
                done += 1
                left, right, bottom = min(left, x), max(right, x), max(bottom, y)
                for j in range(max(y - 1, 0), min(y + 2, height)):
                    for i in range(max(x - 1, 0), min(x + 2, width)):
                        joins = frame[j, i] >= 0 if mixed else frame[j, i] == colour
                        if joins and labels[j, i] < 0 and (diagonal or i == x or j == y):
                            labels[j, i] = count
                            queue[size, 0], queue[size, 1] = i, j
                            size += 1
            row, nearest = areas[count], 4 * height * width
            for cell in range(size):
                x, y = queue[cell, 0], queue[cell, 1]
                away = abs(2 * x - left - right) + abs(2 * y - top - bottom)
                if away < nearest:
                    nearest, row[6], row[7] = away, x, y
            row[0], row[1], row[2], row[3] = left, top, right - left + 1, bottom - top + 1
            row[4], row[5] = colour, size
            count += 1
    return labels, areas[:count]


def find_objects(
    frame: Frame, ignore: Iterable[int] = (), mixed: bool = False, diagonal: bool = False
) -> list[Object]:
    """The connected areas of one colour, or with `mixed` of any colours not in `ignore`."""
    cells = np.array(frame, np.int16, order="C")
    for colour in ignore:
        cells[cells == colour] = CLEAR
    labels, areas = label_areas(cells, mixed, diagonal)
    found = []
    for number, (x, y, width, height, colour, area, i, j) in enumerate(areas.tolist()):
        box = np.s_[y : y + height, x : x + width]
        pixels = np.where(labels[box] == number, cells[box], CLEAR)
        found.append(Object(x, y, width, height, colour, area, (i, j), pixels))
    return found
