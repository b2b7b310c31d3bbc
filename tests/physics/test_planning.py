"""The planner, on a model small enough to know the best plan."""

import numpy as np

from distill.export.bundle import bundle
from distill.export.loading import import_source

# A corridor whose only safe cell follows a long, irregular path that leads to no reward.
MODEL = """
import numpy as np

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, LOST, NO_MOVE

FIT = {"game": {"shape": [1, 1], "first_action": 0, "env": "Corridor"}}
PARAMS, MOVE_COUNT = {}, 3
PLANNING = {"horizon": 40, "window": 40, "scenarios": 1, "effort": 100, "coordinate": 1}


def begin(params):
    return np.cumsum(np.random.default_rng(0).integers(-1, 2, 200)), np.zeros(2)


@compiled
def step(params, level, state, move, chance):
    state[0], state[1] = state[0] + 1, state[1] + (0, -1, 1)[move]
    return 0.0, GOING if state[1] == level[int(state[0]) - 1] else LOST


@compiled
def observe(params, level, state, frame, move):
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    return False
"""


def test_a_sweep_finds_the_one_way_that_random_changes_miss():
    model = import_source(bundle(MODEL, "distill.runtime.realtime"))
    kept_to_the_path = []
    for stride in 0, 1:
        model.PLANNING["stride"] = stride
        policy = model.Policy()
        moves = [policy.act(np.zeros((1, 1), np.uint8)) for _ in range(100)]
        kept_to_the_path.append((np.cumsum(np.take([0, -1, 1], moves)) == policy.level[:100]).all())
    assert kept_to_the_path == [False, True]
