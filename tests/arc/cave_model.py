"""Rooms with two exits each, which show only from inside. Room 9 is the way out."""

import numpy as np

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, UNKNOWN, WON

PARAMS = {}
MOVE_COUNT = 3


def observe(params, frames, actions):
    exits = np.full((10, 2), UNKNOWN, np.int16)
    for frame in frames:
        exits[frame[0, 0]] = frame[0, 1:3]
    return exits, frames[0][0, :1].astype(np.int16)


@compiled
def step(params, level, state, move, chance):
    if level[state[0], move - 1] > 0:
        state[0] = level[state[0], move - 1]
    return (1.0, WON) if state[0] == 9 else (0.0, GOING)


def render(params, level, state):
    frame = np.zeros((64, 64), np.int16)
    frame[0, :3] = state[0], *level[state[0]]
    return frame
