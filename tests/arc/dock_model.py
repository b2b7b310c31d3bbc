"""A model of the bundled game Dock, written to the contract as an LLM would write it."""

import numpy as np

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import CLICK, Action
from distill.runtime.grid.cells import Lattice
from distill.runtime.grid.sprites import blank, draw, fill, find_sprite, sprite

PARAMS = {"steps": 128}
MOVE_COUNT = 8  # four ways, "choose boat 1 to 3", and a click on nothing
HASHED = -1
STATUS = [(0, 63, 64, 1)]
UNDO = True
BOARD = Lattice(4)
ROCK, BERTH = 3, 11
CHOSEN, IDLE = sprite("8888 8008 8008 8888"), sprite("8888 8dd8 8dd8 8888")
STRIDES = (-16, 16, -1, 1)


def observe(params, frames, actions):
    frame = frames[0]
    boats = [y // 4 * 16 + x // 4 for look in (CHOSEN, IDLE) for x, y in find_sprite(frame, look)]
    return BOARD.read(frame).ravel(), np.array([*boats, 0], np.int16)


@compiled
def step(params, level, state, move, chance):
    boats = len(state) - 1
    state[boats] += 1
    if move < 4:
        ahead = state[0] + STRIDES[move]
        free = level[ahead] != ROCK
        for boat in range(1, boats):
            free = free and state[boat] != ahead
        if free:
            state[0] = ahead
    elif move - 3 < boats:
        state[0], state[move - 3] = state[move - 3], state[0]
    parked = 0
    for boat in range(boats):
        parked += level[state[boat]] == BERTH
    if parked == boats:
        return 1.0, WON
    return 0.0, LOST if state[boats] >= params[0] else GOING


@compiled
def heuristic(params, level, state):
    total = 0
    for cell in range(len(level)):
        if level[cell] == BERTH:
            nearest = 99
            for boat in state[:-1]:
                nearest = min(nearest, abs(boat // 16 - cell // 16) + abs(boat % 16 - cell % 16))
            total += nearest
    return total


def render(params, level, state):
    frame = blank(10)
    for cell in np.flatnonzero(level == ROCK):
        fill(frame, ROCK, *BOARD.corner(*divmod(cell, 16)), 4, 4)
    for cell in np.flatnonzero(level == BERTH):
        draw(frame, sprite(".... .bb. .bb. ...."), *BOARD.corner(*divmod(cell, 16)))
    for number, cell in enumerate(state[:-1]):
        draw(frame, IDLE if number else CHOSEN, *BOARD.corner(*divmod(cell, 16)))
    frame[63] = 7
    return frame


def encode(params, level, state, action):
    if action.id != CLICK:
        return action.id - 1
    row, column = BOARD.cell_at(action.x, action.y)
    others = list(state[1:-1])
    return 4 + others.index(16 * row + column) if 16 * row + column in others else 7


def decode(params, level, state, move):
    if move < 4:
        return Action(move + 1)
    return Action(CLICK, *BOARD.centre(*divmod(state[move - 3], 16)))
