"""Senses: a frame as a row of numbers about the player and what is around it, for habits to use.

The row is mirrored so that the nearest thing is to the right and below. What is learned on one side
then holds on the other too, unless the two numbers that name the mirror prove to matter.
"""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.blobs import Pixels, Table, colour_at
from distill.runtime.compiling import compiled, inlined
from distill.runtime.scenes import CENTRE, LEAST, MISFIT, MOST, OF_KIND, OUTLINE
from distill.runtime.seeing import WHOLE, Sightings
from distill.runtime.tracking import Floats

type Senses = NDArray[np.float32]
# For each button its way along x and y, and its deed; the kinds' sizes; the player; the floor.
type Body = tuple[Table, Floats, int, int]

SIDE = 185  # lengths are for a frame with sides of this many pixels, and scale with it
# A distance is shared between the two marks that it lies between.
FINE = np.array([-70.0, -48, -34, -25, -18, -12, -7, -3, 0, 3, 7, 12, 18, 25, 34, 48, 70])
COARSE = np.array([-56.0, -20, 0, 20, 56])
EVEN = np.linspace(-0.5, 0.5, 11)
FAINT = 0.25  # the mirror is named so softly that it takes much evidence to matter
BUTTONS = 18  # that are told apart
VIEW, WIDE = 9, 7  # cells along a side of the near and the far view of the scenery

# The senses of the player, and then of each kind. Of two for the axes, x comes first.
MIRROR, ALWAYS, WAY, DEEDS, HELD, SPOT, MARKS, NEAR_VIEW, FAR_VIEW, FIRST_KIND = np.cumsum(
    [0, 2, 1, 2, 3, BUTTONS, 2, 2 * len(EVEN), VIEW**2, WIDE**2]
).tolist()
THERE, STEP, TILT, LIMBS, LIMBS_BEFORE, OFFSET, GAPS, OTHERS, EACH_KIND = np.cumsum(
    [0, 1, 2, 2, 4, 4, 2, 2 * len(FINE), len(COARSE) ** 2]
).tolist()
# The habits' part of the state has the button to press, the latest deeds, and each kind's trace:
# where its nearest object was, how far that reached out, and which sighting it is.
FAVOURITE, LATEST_DEEDS, FIRST_TRACE = 0, 1, 4
WAS_AT, REACHED, WHICH, TRACE = 0, 2, 6, 7


@inlined
def middle_of(sighting: Floats, sizes: Floats, axis: int) -> float:
    size = sizes[int(sighting[OF_KIND]), axis]
    return (sighting[LEAST + axis] + sighting[MOST + axis] + size) / 2


@compiled
def closest_to(seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> tuple[int, float]:
    best, least = -1, np.inf
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind:
            away = abs(middle_of(seen[i], sizes, 0) - x) + abs(middle_of(seen[i], sizes, 1) - y)
            if away + 20 * seen[i, MISFIT] < least:
                best, least = i, away + 20 * seen[i, MISFIT]
    return best, least


@compiled
def facing(body: Body, seen: Sightings, nearest: int, axis: int, at: float) -> int:
    """-1 to mirror an axis. Only one along which the player goes both ways can be."""
    back = forth = False
    for way in body[0][axis]:
        back, forth = back or way < 0, forth or way > 0
    is_behind = nearest >= 0 and middle_of(seen[nearest], body[1], axis) < at
    return -1 if is_behind and back and forth else 1


@compiled
def between(marks: Floats, value: float) -> tuple[int, float]:
    """The mark below a value, and how far that is on the way to the next."""
    low = 0
    while low < len(marks) - 2 and value > marks[low + 1]:
        low += 1
    return low, min(max((value - marks[low]) / (marks[low + 1] - marks[low]), 0.0), 1.0)


@compiled
def mark(out: Senses, first: int, marks: Floats, value: float, weight: float) -> None:
    low, share = between(marks, value)
    out[first + low] += weight * (1 - share)
    out[first + low + 1] += weight * share


@compiled
def sense_object(
    out: Senses, trace: Floats, sighting: Floats, sizes: Floats, ways: tuple[int, int], unit: float
) -> None:
    """How it moves, and how far it reaches out of its usual outline, as when it strikes."""
    out[THERE] = 1
    for axis in range(2):
        at, half = middle_of(sighting, sizes, axis), sizes[int(sighting[OF_KIND]), axis] / 2
        step = (at - trace[WAS_AT + axis]) / unit
        out[STEP + axis] = ways[axis] * np.tanh(step / 5) * 2 * (abs(step) < 24)
        out[TILT + axis] = ways[axis] * np.tanh((sighting[CENTRE + axis] - at) / unit / 2) * 2
        trace[WAS_AT + axis] = at
        for end in range(2):
            limb = (sighting[OUTLINE + 2 * end + axis] - at) * (2 * end - 1) - half
            side, kept = 2 * (end ^ (ways[axis] < 0)) + axis, REACHED + 2 * end + axis
            out[LIMBS_BEFORE + side] = trace[kept]
            out[LIMBS + side] = trace[kept] = 2 * np.tanh(limb / unit / 12)


@compiled
def sense_scenery(
    out: Senses, cells: int, frame: Pixels, floor: int, x: float, y: float, dx: float, dy: float
) -> None:
    """How much of each cell around a place is not bare floor."""
    pixels, (height, width, channels) = frame.reshape(frame.size), frame.shape
    for row in range(4 * cells):
        down = int(y + (row + 0.5 - 2 * cells) * dy / 4)
        for column in range(4 * cells):
            across = int(x + (column + 0.5 - 2 * cells) * dx / 4)
            if 0 <= across < width and 0 <= down < height:
                colour = colour_at(pixels, (down * width + across) * channels, channels)
                out[row // 4 * cells + column // 4] += (colour != floor) / 32


@compiled
def sense(
    out: Senses, memory: Floats, body: Body, seen: Sightings, frame: Pixels, move: int
) -> None:
    """With no player, which is kind -1, the senses are those of the frame's middle."""
    effects, sizes, player, floor = body
    (height, width, _), traces = frame.shape, memory[FIRST_TRACE:]
    unit, x, y = (height + width) / 2 / SIDE, width / 2, height / 2
    if player >= 0:
        x, y = traces[player * TRACE + WAS_AT], traces[player * TRACE + WAS_AT + 1]
        i = traces[player * TRACE + WHICH] = closest_to(seen, sizes, player, x, y)[0]
        if i >= 0:
            x, y = middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
    nearest, least = -1, np.inf
    for kind in range(len(sizes)):
        if kind != player:
            i, away = closest_to(seen, sizes, kind, x, y)
            traces[kind * TRACE + WHICH] = i
            nearest, least = (i, away) if away < least else (nearest, least)
    out[:], out[ALWAYS], button = 0, 1, max(move, 0)
    ways = facing(body, seen, nearest, 0, x), facing(body, seen, nearest, 1, y)
    for axis, (way, at, length) in enumerate(((ways[0], x, width), (ways[1], y, height))):
        out[MIRROR + axis], out[WAY + axis] = FAINT * way, way * effects[axis, button]
        out[SPOT + axis] = 4 * way * (at / length - 0.5)
        mark(out, MARKS + axis * len(EVEN), EVEN, out[SPOT + axis] / 4, 1.0)
    # A button with no known way may still have begun something, such as a grip.
    out[HELD + button % BUTTONS] = not (effects[0, button] or effects[1, button])
    for back in range(2, -1, -1):
        deed = memory[LATEST_DEEDS + back - 1] if back else effects[2, button]
        out[DEEDS + back] = memory[LATEST_DEEDS + back] = deed
    dx, dy = ways[0] * unit, ways[1] * unit
    sense_scenery(out[NEAR_VIEW:], VIEW, frame, floor, x, y, 4 * dx, 4 * dy)
    sense_scenery(out[FAR_VIEW:], WIDE, frame, floor, x, y, 14 * dx, 14 * dy)
    for i in range(len(seen)):
        kind = int(seen[i, OF_KIND])
        if kind >= len(sizes):
            continue
        own, trace = out[FIRST_KIND + kind * EACH_KIND :], traces[kind * TRACE :]
        across = (middle_of(seen[i], sizes, 0) - x) / dx
        down = (middle_of(seen[i], sizes, 1) - y) / dy
        if i == trace[WHICH]:
            sense_object(own, trace, seen[i], sizes, ways, unit)
            for axis, gap in enumerate((across, down)):
                own[OFFSET + axis] = 2.5 * np.tanh(gap / 50)
                mark(own, GAPS + axis * len(FINE), FINE, gap, 1.0 * (kind != player))
        elif seen[i, MISFIT] <= 2 * WHOLE:
            row, share = between(COARSE, down)
            mark(own, OTHERS + row * len(COARSE), COARSE, across, (1 - share) / 2)
            mark(own, OTHERS + (row + 1) * len(COARSE), COARSE, across, share / 2)
