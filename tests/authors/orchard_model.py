"""A model of the basket in the bundled game Orchard. It makes no claim about what falls."""

import numpy as np

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, UNKNOWN

PARAMS = {"speed": 2}
MOVE_COUNT = 3
ROW, WIDTH, BROWN, SKY = 102, 12, 0x8C5A1E, 0xAAD7F0


def begin(params):
    return np.zeros(1), np.zeros(1)


@compiled
def step(params, level, state, move, chance):
    state[0] += params[0] * (0, -1, 1)[move]
    if state[0] < 0:
        state[0] = 0
    return 0.0, GOING


@compiled
def heuristic(params, level, state):
    return abs(state[0] - 20)


@compiled
def observe(params, level, state, frame, move):
    step(params, level, state, max(move, 0), 0.5)
    expected = state[0]
    for x in range(frame.shape[1] - 1, -1, -1):
        if frame[ROW, x, 0] == BROWN >> 16:
            state[0] = x
    return state[0] != expected


def render(params, level, state):
    frame = np.full((112, 96), UNKNOWN)
    frame[ROW : ROW + 4] = SKY
    frame[ROW : ROW + 4, int(state[0]) : int(state[0]) + WIDTH] = BROWN
    return frame
