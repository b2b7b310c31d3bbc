"""A model of the bundled game Keys."""

import numpy as np

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, UNKNOWN, WON
from distill.runtime.grid.cells import Lattice
from distill.runtime.grid.sprites import draw, sprite

PARAMS = {"wall": 2, "exit": 14}
MOVE_COUNT = 5
STATUS = [(0, 63, 64, 1)]
BOARD = Lattice(4)
FLOOR, PLAYER, KEYS, DOORS = 5, 10, (11, 6), (12, 15)
STRIDES = (0, -16, 16, -1, 1)


def observe(params, frames, actions):
    level = BOARD.tiles(frames[0])[:, :, 1, 1].ravel()
    (place,) = np.flatnonzero(level == PLAYER)
    level[place] = FLOOR
    return level, np.array([place, 0, 0], np.int16)


@compiled
def is_blocked(params, tile, state):
    for kind in range(2):
        if tile == DOORS[kind]:
            return not state[1 + kind]
    return tile == params[0]


@compiled
def step(params, level, state, move, chance):
    ahead = state[0] + STRIDES[move]
    if not is_blocked(params, level[ahead], state):
        state[0] = ahead
    for kind in range(2):
        if level[state[0]] == KEYS[kind]:
            state[1 + kind] = 1
    if level[state[0]] == params[1]:
        return 1.0, WON
    return 0.0, GOING


def render(params, level, state):
    cells = level.copy()
    for kind in range(2):
        cells[cells == KEYS[kind]] = FLOOR if state[1 + kind] else UNKNOWN
        if state[1 + kind]:
            cells[cells == DOORS[kind]] = FLOOR
    frame = BOARD.paint(cells.reshape(16, 16))
    draw(frame, sprite("9999 9aa9 9aa9 9999"), *BOARD.corner(*divmod(state[0], 16)))
    frame[63] = UNKNOWN
    return frame
