import numpy as np

from distill.model.physics_loading import Reloader

MODEL = """
from distill.runtime.compiling import inlined

PARAMS = {params}
{names}, = range(len(PARAMS))
MOVE_COUNT, SIZE = 1, {size}


@inlined
def fall(p, s):
    "It falls by {speed} pixels."
    s[0] += p[SPEED]


@inlined
def grow(p, s):
    s[1] += SIZE


@inlined
def step(params, level, state, move, chance):
    fall(params, state)
    grow(params, state)
    return 0.0, 0
"""


def test_only_what_changed_is_compiled_again_and_the_new_model_holds():
    reloader = Reloader({})

    def load(size, **params):
        names, speed = ", ".join(params), params["SPEED"]
        return reloader.load(MODEL.format(params=params, names=names, size=size, speed=speed))

    def stepped(model):
        model.step(np.array(list(model.PARAMS.values())), 0, state := np.zeros(2), 0, 0.5)
        return state.tolist()

    first, refitted, changed = load(1, SPEED=2.0), load(1, NEW=9.0, SPEED=3.0), load(5, SPEED=4.0)
    assert refitted.step is first.step
    assert changed.fall is first.fall
    assert [stepped(model) for model in (first, refitted, changed)] == [[2, 1], [3, 1], [4, 5]]
