"""Plans: a move for each coming frame, and random changes to them."""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled

type Moves = NDArray[np.int64]

PLACES = 128  # that a sweep tells apart; a longer line wraps round


@compiled
def roll(dice: NDArray[np.uint64], sides: int) -> int:
    """A whole number below `sides`, from a generator that belongs to this policy alone."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]


@compiled
def vary(plan: Moves, out: Moves, options: Moves, count: int, dice: NDArray[np.uint64]) -> None:
    """Write a relative of `plan`: holds and taps on top of it, a shift in time, or a new start."""
    window, rest, way = len(plan), options[0], roll(dice, 10)
    for t in range(window):
        out[t] = rest if way < 2 else plan[t]
    if way == 2:  # the same from some frame on, but a frame or two later or sooner
        start, shift = roll(dice, window), (1 + roll(dice, 2)) * (2 * roll(dice, 2) - 1)
        for t in range(start, window):
            out[t] = plan[max(t - shift, 0)] if t - shift < window else rest
        return
    if way == 3:  # a stretch of it shifts, and what follows stays in time
        start, fill = roll(dice, window), options[roll(dice, count)]
        shift = (1 + roll(dice, 1 + roll(dice, 12))) * (2 * roll(dice, 2) - 1)
        end = min(start + 1 + roll(dice, 2 * window), window)
        for t in range(start, end):
            out[t] = plan[t - shift] if start <= t - shift < end else fill
        return
    start = 0 if way == 0 else roll(dice, 1 + roll(dice, window))
    for _ in range(1 + roll(dice, 3)):
        length = 1 + roll(dice, window if way < 5 else min(window, 3))
        length = 1 + roll(dice, length) if roll(dice, 2) else length
        move = options[roll(dice, count)]
        for t in range(start, min(start + length, window)):
            out[t] = move
        start = start + length if roll(dice, 2) else roll(dice, window)
