"""Fit a table of worths to past play: Q-learning in batches, each a ridge regression."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.linalg import LinearOperator, cg

from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.habits import ANY_BUTTON, FIRST_BUTTON, Habits, worth_of
from distill.runtime.tracking import Floats

type Worths = NDArray[np.float32]

FADE = 0.94  # of what comes a frame later
TRUST = 0.75  # in what really came next, as against what the table expects
# How many frames of no worth each entry starts from: for any button, a group, and one alone.
DOUBTS = 8.0, 30.0, 90.0
STEPS = 6  # of each regression, which starts from the one before


@dataclass
class Play:
    """For each frame: its cues, the button pressed then, what that earned, and how time went on."""

    cues: NDArray[np.int32]
    starts: Table  # of each frame's cues
    buttons: Table
    earned: Floats
    fades: Floats  # 0 at the end of a life, and 1 while the game stands still


def improve(habits: Habits, play: Play, batches: int) -> None:
    worths, columns, _ = habits
    doubts = np.full(worths.shape[1], DOUBTS[1], np.float32)
    doubts[ANY_BUTTON], doubts[FIRST_BUTTON:] = DOUBTS[0], DOUBTS[2]
    seen = columns, play.cues, play.starts, play.buttons
    blank, square = np.zeros_like(worths), (worths.size, worths.size)

    def normal(flat: Worths) -> Worths:
        table = flat.reshape(worths.shape)
        return _spread(table * doubts, *seen, _sums(table, *seen)).ravel()

    counts = _spread(blank + 4 * doubts, *seen, np.ones(len(play.buttons))).ravel()
    problem = LinearOperator(square, normal, dtype=np.float32)
    scales = LinearOperator(square, lambda flat: flat / counts, dtype=np.float32)
    for _ in range(batches):
        wanted = _spread(blank.copy(), *seen, _returns(worths, *seen, play.earned, play.fades))
        worths.flat = cg(problem, wanted.ravel(), worths.ravel(), maxiter=STEPS, M=scales)[0]


@kernel
def _sums(
    worths: Worths, columns: Table, cues: np.ndarray, starts: Table, buttons: Table
) -> Floats:
    sums = np.empty(len(buttons))
    for t in range(len(buttons)):
        sums[t] = worth_of(worths, columns, cues[starts[t] : starts[t + 1]], buttons[t])
    return sums


@kernel
def _spread(
    table: Worths, columns: Table, cues: np.ndarray, starts: Table, buttons: Table, values: Floats
) -> Worths:
    """Add each frame's value to the entries that `_sums` adds up for it."""
    for t in range(len(buttons)):
        for i in range(starts[t], starts[t + 1]):
            for part in range(5):
                table[cues[i] >> 2, columns[cues[i] & 3, buttons[t], part]] += values[t]
    return table


@kernel
def _returns(
    worths: Worths,
    columns: Table,
    cues: np.ndarray,
    starts: Table,
    buttons: Table,
    earned: Floats,
    fades: Floats,
) -> Floats:
    """What each press led to: partly what followed, partly the best that could have."""
    returns, sums = np.empty(len(buttons)), np.empty((4, worths.shape[1]), np.float32)
    then = best = trust = 0.0
    for t in range(len(buttons) - 1, -1, -1):
        trust = 1.0 if fades[t] == 1 else trust
        then = returns[t] = earned[t] + fades[t] * (trust * then + (1 - trust) * best)
        sums.fill(0)
        for i in range(starts[t], starts[t + 1]):
            for column in range(worths.shape[1]):
                sums[cues[i] & 3, column] += worths[cues[i] >> 2, column]
        best = -np.inf
        for button in range(columns.shape[1]):
            worth = 0.0
            for mirror in range(4):
                for part in range(5):
                    worth += sums[mirror, columns[mirror, button, part]]
            if worth > best:
                best, trust = worth, TRUST if button == buttons[t] else TRUST / 2
    return returns
