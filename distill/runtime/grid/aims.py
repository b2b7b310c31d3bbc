"""Guesses at the goal, each a measure of a frame that may have to be made small.

Aim `16 * a + b` is how far the areas of colour a are from those of colour b. The last 16 aims are
how much there is of each colour.
"""

import numpy as np

from distill.runtime.compiling import cached
from distill.runtime.grid.actions import Frame
from distill.runtime.grid.objects import LARGEST_THING

COLOURS = 16
PAIR_AIMS = COLOURS * COLOURS
AIM_COUNT = PAIR_AIMS + COLOURS
MOST_THINGS = 24  # of one colour; more is texture


@cached
def measure_aims(labels: Frame, areas: Frame) -> Frame:
    counts = np.zeros(COLOURS, np.int64)
    values = np.zeros(AIM_COUNT, np.float64)
    for area in areas:
        if area[5] <= LARGEST_THING:
            counts[area[4]] += 1
            values[PAIR_AIMS + area[4]] += area[5]
    for number in range(len(areas)):
        x, y, width, height, colour, size = areas[number, :6]
        if size > LARGEST_THING or counts[colour] > MOST_THINGS:
            continue
        for index in range(len(areas)):
            other = areas[index]
            if index == number or other[5] > LARGEST_THING or counts[other[4]] > MOST_THINGS:
                continue
            # In half pixels: from the other's middle to this one's middle, and to its nearest part.
            i, j = 2 * other[0] + other[2] - 1, 2 * other[1] + other[3] - 1
            apart = abs(2 * x + width - 1 - i) + abs(2 * y + height - 1 - j)
            nearest = apart
            for row in range(y, y + height):
                for column in range(x, x + width):
                    if labels[row, column] == number:
                        nearest = min(nearest, abs(2 * column - i) + abs(2 * row - j))
            # The root makes being at one of two targets better than being between them.
            share = np.sqrt(0.7 * nearest + 0.3 * apart) / (counts[colour] * counts[other[4]])
            values[COLOURS * colour + other[4]] += share
    return values


def first_beliefs(areas: Frame) -> Frame:
    """How likely each aim is before any win: like belongs with like, and rare things matter."""
    things = areas[areas[:, 5] <= LARGEST_THING].astype(np.int64)
    counts = np.bincount(things[:, 4], minlength=COLOURS)
    scenery = np.bincount(areas[:, 4], areas[:, 5] > LARGEST_THING, COLOURS) > 0
    rare = np.where(scenery, 0.3, 1.0) / np.sqrt(np.maximum(counts, 1))
    pairs = 0.25 * np.outer(rare, rare)
    shapes = things[:, 2] * 10**6 + things[:, 3] * 10**3 + things[:, 5]
    for shape in np.unique(shapes[things[:, 5] > 4]):
        if len(colours := things[shapes == shape, 4]) <= 3:
            pairs[np.ix_(colours, colours)] = 0.5
    np.fill_diagonal(pairs, np.sqrt(rare))
    return np.concatenate([pairs.ravel(), 0.1 * rare])


def describe_aim(aim: int, colour_names: list[str]) -> str:
    first, second = divmod(aim, COLOURS)
    if aim >= PAIR_AIMS:
        return f"have less {colour_names[second]}"
    return f"bring {colour_names[first]} to {colour_names[second]}"
