"""Figures: blobs that touch, in colours that belong together. A figure has a blob's columns."""

from distill.runtime.blobs import AREA, COLOUR, FAR, FIGURE, MASS, MIX, NEAR, Table
from distill.runtime.compiling import compiled

# A row of a palette has a COLOUR and a bit for each of its FRIENDS. The last row is for all others.
FRIENDS = 1
MOST_COLOURS = 62
ANY_COLOUR = -1
SEAM = 1  # pixels between two parts of a figure


@compiled
def gap_between(blobs: Table, i: int, j: int) -> int:
    across = max(blobs[i, NEAR] - blobs[j, FAR], blobs[j, NEAR] - blobs[i, FAR])
    return max(
        across, blobs[i, NEAR + 1] - blobs[j, FAR + 1], blobs[j, NEAR + 1] - blobs[i, FAR + 1]
    )


@compiled
def join_blobs(blobs: Table, count: int, palette: Table) -> None:
    """Give each blob its colour's bit, and the number of the first blob of its figure."""
    for i in range(count):
        row = 0
        while row < len(palette) - 1 and palette[row, COLOUR] != blobs[i, COLOUR]:
            row += 1
        blobs[i, MIX], blobs[i, FIGURE], friends = 1 << row, i, palette[row, FRIENDS]
        for j in range(i if friends else 0):
            mine, theirs = blobs[i, FIGURE], blobs[j, FIGURE]
            if friends & blobs[j, MIX] and mine != theirs and gap_between(blobs, i, j) <= SEAM:
                for k in range(i + 1):
                    if blobs[k, FIGURE] == max(mine, theirs):
                        blobs[k, FIGURE] = min(mine, theirs)


@compiled
def gather(blobs: Table, count: int, figure: int, colours: int, out: Table) -> int:
    """Write the part of a figure that has these colours to `out`; return its number of blobs."""
    parts = largest = 0
    for i in range(figure, count):
        if blobs[i, FIGURE] != figure or not blobs[i, MIX] & colours:
            continue
        if not parts:
            for column in range(FIGURE):
                out[column] = blobs[i, column]
        else:
            out[AREA] += blobs[i, AREA]
            out[MIX] |= blobs[i, MIX]
            for axis in range(2):
                out[NEAR + axis] = min(out[NEAR + axis], blobs[i, NEAR + axis])
                out[FAR + axis] = max(out[FAR + axis], blobs[i, FAR + axis])
                out[MASS + axis] += blobs[i, MASS + axis]
        if blobs[i, AREA] > largest:
            out[COLOUR], largest = blobs[i, COLOUR], blobs[i, AREA]
        parts += 1
    return parts


@compiled
def colour_count(mix: int) -> int:
    count = 0
    while mix:
        mix, count = mix & (mix - 1), count + 1
    return count
