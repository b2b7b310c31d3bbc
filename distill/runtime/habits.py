"""Habits: what each button has been worth beside each kind of object, where no law says why.

A cue is one fact about a frame, such as the cell around the player that holds the nearest object
of a kind. It has a row in a table of worths. The favourite button has the best sum over all cues.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.runtime.blobs import Table
from distill.runtime.compiling import compiled, inlined
from distill.runtime.scenes import LEAST, MISFIT, MOST, OF_KIND, Sprite
from distill.runtime.seeing import WHOLE, Sightings
from distill.runtime.tracking import Floats

# The worths, each button's columns in them, and the sizes of the kinds and of the frame.
type Habits = tuple[NDArray[Any], Table, Floats]

# The borders of the cells to each side of the player, in pixels: 17 fine ones, or 7 coarse ones.
FINE, COARSE = np.array([2.5, 6.5, 11.5, 17.5, 24.5, 32.5, 44, 60]), np.array([5.0, 20, 48])
STILL = np.array([0.5])  # and those of 3 cells for a step: back, none or forward
MISSING = 7  # the last pose
# The first rows of the cues about the player, and of those about each kind.
ALWAYS, LAST_DEEDS, HEADING, POSE, REGION, SPOT, ANYTHING, FIRST_KIND = np.cumsum(
    [0, 1, 8, 9, 8, 8 * 8, 20 * 20 + 40, 17 * 17]
).tolist()
AROUND, CLOSEST, COMING, IN_LINE, ITS_POSE, EITHER_SIDE, AFTER_DEED, POSING, EACH_KIND = np.cumsum(
    [0, 7 * 7, 17 * 17, 7 * 7 * 5, 2 * 17, 8, 9 * 9, 9 * 9 * 4, 9 * 9 * 2]
).tolist()
# Buttons that do alike share columns. A deed is whatever a button does besides moving the player.
ANY_BUTTON, GOES_X, GOES_Y, DOES_DEED, FIRST_BUTTON = 0, 2, 5, 7, 9
# The part of the state that habits use: what they remember of earlier frames, and the cues.
CUE_COUNT, DEEDS, WAS_AT, FIRST_CUE, HABIT_SIZE = 0, 1, 2, 28, 220


def make_habits(
    worths: NDArray[Any], effects: list[list[int]], sprites: list[Sprite], size: tuple[int, int]
) -> Habits:
    """`effects` has, for each button, its way along x, its way along y, and its deed."""
    x, y, deed = np.array(effects)
    own = FIRST_BUTTON + np.arange(len(x))
    columns = [
        [0 * x, GOES_X + across * x, GOES_Y + down * y, DOES_DEED + deed, own]
        for down in (1, -1)
        for across in (1, -1)  # some cues are the same in a mirror, with the ways swapped
    ]
    sizes = [*(sprite.looks[0].size for sprite in sprites), size]
    return worths, np.transpose(columns, (0, 2, 1)).copy(), np.array(sizes, np.float64)


@compiled
def cell_of(offset: float, borders: Floats) -> int:
    away = 0
    while away < len(borders) and abs(offset) > borders[away]:
        away += 1
    return len(borders) + (away if offset > 0 else -away)


@compiled
def cue(s: Floats, row: int, mirror: int) -> None:
    if FIRST_CUE + s[CUE_COUNT] < HABIT_SIZE:
        s[FIRST_CUE + int(s[CUE_COUNT])] = 4 * row + mirror
        s[CUE_COUNT] += 1


@inlined
def middle_of(sighting: Floats, sizes: Floats, axis: int) -> float:
    return (
        sighting[LEAST + axis] + sighting[MOST + axis] + sizes[int(sighting[OF_KIND]), axis]
    ) / 2


@compiled
def closest_to(seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> int:
    best, least = -1, np.inf
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind:
            away = abs(middle_of(seen[i], sizes, 0) - x) + abs(middle_of(seen[i], sizes, 1) - y)
            away += 20 * seen[i, MISFIT]
            if away < least:
                best, least = i, away
    return best


@compiled
def pose_of(seen: Sightings, i: int) -> int:
    """How far it is from its usual looks, as when it strikes."""
    return min(int(5 * seen[i, MISFIT]), MISSING - 1) if i >= 0 else MISSING


@compiled
def notice_player(s: Floats, seen: Sightings, sizes: Floats, player: int) -> tuple[float, float]:
    x, y = s[WAS_AT + 2 * player], s[WAS_AT + 2 * player + 1]
    i = closest_to(seen, sizes, player, x, y)
    cue(s, POSE + pose_of(seen, i), 0)
    if i >= 0:
        was_x, was_y, x, y = x, y, middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
        cue(s, HEADING + cell_of(x - was_x, STILL) * 3 + cell_of(y - was_y, STILL), 0)
        s[WAS_AT + 2 * player], s[WAS_AT + 2 * player + 1] = x, y
    across, down = min(max(x / sizes[-1, 0], 0), 0.99), min(max(y / sizes[-1, 1], 0), 0.99)
    cue(s, REGION + int(8 * across) * 8 + int(8 * down), 0)
    cue(s, SPOT + int(20 * across) * 20 + int(20 * down), 0)
    cue(s, SPOT + 400 + int(20 * across), 0)
    cue(s, SPOT + 420 + int(20 * down), 0)
    return x, y


@compiled
def notice_kind(s: Floats, seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> None:
    """The cues about the object of a kind that is closest to the player."""
    first, was = FIRST_KIND + kind * EACH_KIND, WAS_AT + 2 * kind
    i = closest_to(seen, sizes, kind, x, y)
    cue(s, first + ITS_POSE + pose_of(seen, i), 0)
    if i < 0:
        return
    its_x, its_y = middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
    vx, vy, s[was], s[was + 1] = its_x - s[was], its_y - s[was + 1], its_x, its_y
    way = 0 if vx == vy == 0 else 1 + (vx > 0) if abs(vx) > abs(vy) else 3 + (vy > 0)
    region = cell_of(its_x - x, COARSE) * 7 + cell_of(its_y - y, COARSE)
    across, down = cell_of(its_x - x, FINE), cell_of(its_y - y, FINE)
    cue(s, first + CLOSEST + across * 17 + down, 0)
    cue(s, first + COMING + region * 5 + way, 0)
    cue(s, first + IN_LINE + across, 0)
    cue(s, first + IN_LINE + 17 + down, 0)
    folded, mirror = abs(across - 8) * 9 + abs(down - 8), (its_x < x) + 2 * (its_y < y)
    cue(s, first + EITHER_SIDE + folded, mirror)
    cue(s, first + AFTER_DEED + folded * 4 + int(s[DEEDS]) % 4, mirror)
    cue(s, first + POSING + folded * 2 + (pose_of(seen, i) > 0), mirror)


@compiled
def notice(s: Floats, habits: Habits, seen: Sightings, player: int, move: int) -> None:
    """Write a frame's cues to `s`. With no player, which is kind -1, they are about its middle."""
    _, columns, sizes = habits
    kinds, button = len(sizes) - 1, max(move, 0)
    s[CUE_COUNT], s[DEEDS] = 0, (2 * s[DEEDS] + columns[0, button, 3] - DOES_DEED) % 8
    cue(s, ALWAYS, 0)
    cue(s, LAST_DEEDS + int(s[DEEDS]), 0)
    cue(s, FIRST_KIND + kinds * EACH_KIND + button, 0)
    x, y = sizes[-1, 0] / 2, sizes[-1, 1] / 2
    if player >= 0:
        x, y = notice_player(s, seen, sizes, player)
    for kind in range(kinds):
        if kind != player:
            notice_kind(s, seen, sizes, kind, x, y)
    for i in range(len(seen)):
        kind = int(seen[i, OF_KIND])
        if kind != player and kind < kinds and seen[i, MISFIT] <= 2 * WHOLE:
            across, down = middle_of(seen[i], sizes, 0) - x, middle_of(seen[i], sizes, 1) - y
            region = cell_of(across, COARSE) * 7 + cell_of(down, COARSE)
            cue(s, FIRST_KIND + kind * EACH_KIND + AROUND + region, 0)
            if max(abs(across), abs(down)) < FINE[-2]:
                cue(s, ANYTHING + cell_of(across, FINE) * 17 + cell_of(down, FINE), 0)


@inlined
def worth_of(worths: NDArray[Any], columns: Table, cues: NDArray[Any], button: int) -> float:
    total = 0.0
    for i in range(len(cues)):
        row, mirror = int(cues[i]) >> 2, int(cues[i]) & 3
        for part in range(5):
            total += worths[row, columns[mirror, button, part]]
    return total


@compiled
def favourite(s: Floats, habits: Habits) -> int:
    worths, columns, _ = habits
    best, most = 0, -np.inf
    for button in range(columns.shape[1]):
        worth = worth_of(worths, columns, s[FIRST_CUE : FIRST_CUE + int(s[CUE_COUNT])], button)
        if worth > most:
            best, most = button, worth
    return best
