"""Finding the objects in a frame."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from distill.runtime.compiling import cached
from distill.runtime.grid.actions import Frame
from distill.runtime.grid.sprites import CLEAR

LARGEST_THING = 250  # pixels; more is scenery
SMALLEST_HIDDEN = 20  # pixels that a sprite needs to be known when it is partly hidden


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


@cached
def match_sprite(frame: Frame, labels: Frame, areas: Frame, look: Frame, share: float) -> Frame:
    """The x, y at which a sprite shows whole, without overlaps and not as part of a large area.

    With a `share` under 1: the one best place at which that much of it shows.
    """
    height, width = look.shape
    total = 0
    for colour in look.ravel():
        total += colour != CLEAR
    slack = int((1 - share) * total) if total >= SMALLEST_HIDDEN else 0
    found = np.empty((frame.size, 2), np.int16)
    count = 0
    for y in range(frame.shape[0] - height + 1 if slack or share == 1 else 0):
        for x in range(frame.shape[1] - width + 1):
            wrong = 0
            for j in range(height):
                for i in range(width):
                    if look[j, i] != CLEAR:
                        same = frame[y + j, x + i] == look[j, i]
                        wrong += not same or areas[labels[y + j, x + i], 5] > 3 * total
                if wrong > slack:
                    break
            if wrong > slack:
                continue
            if share < 1:
                count, slack = 0, wrong - 1
            fresh = True
            for other in range(count):
                if abs(found[other, 0] - x) < width and abs(found[other, 1] - y) < height:
                    fresh = False
            if fresh:
                found[count, 0], found[count, 1] = x, y
                count += 1
    return found[:count]
