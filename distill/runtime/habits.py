"""Habits: a small network that says what each button has been worth, where no law says why."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.runtime.blobs import Pixels
from distill.runtime.compiling import compiled
from distill.runtime.scenes import Sprite
from distill.runtime.seeing import Sightings
from distill.runtime.senses import FAVOURITE, MIRROR, Body, Senses, sense
from distill.runtime.tracking import Floats

type Layers = tuple[Senses, Senses, Senses]
# The body; the weights of each layer; and room for the senses and for what each layer gives.
type Habits = tuple[Body, Layers, Senses, Layers]


def make_habits(
    weights: list[NDArray[Any]],
    effects: list[list[int]],
    sprites: list[Sprite],
    player: int,
    floor: int,
) -> Habits:
    """The last layer gives a worth for each mirror and button. The scale of a layer is free."""
    sizes = np.array([sprite.looks[0].size for sprite in sprites], np.float64).reshape(-1, 2)
    first, second, last = (layer.astype(np.float32) for layer in weights)
    room = first[0].copy(), second[0].copy(), last[0].copy()
    body = np.array(effects), sizes, player, floor
    return body, (first, second, last), first[:, 0].copy(), room


@compiled
def pass_on(signals: Senses, weights: Senses, out: Senses, least: float) -> None:
    out[:] = 0
    for i in range(len(signals)):
        signal = signals[i]
        if signal != 0:
            for j in range(len(out)):
                out[j] += signal * weights[i, j]
    for j in range(len(out)):
        out[j] = max(out[j], least)


@compiled
def react(s: Floats, habits: Habits, seen: Sightings, frame: Pixels, move: int) -> None:
    """Sense the frame that a move led to, and note the button that seems worth most."""
    body, weights, senses, (first, second, worths) = habits
    sense(senses, s, body, seen, frame, move)
    pass_on(senses, weights[0], first, 0.0)
    pass_on(first, weights[1], second, 0.0)
    pass_on(second, weights[2], worths, -np.inf)
    buttons, best = len(worths) // 4, 0
    own = worths[buttons * ((senses[MIRROR] < 0) + 2 * (senses[MIRROR + 1] < 0)) :]
    for button in range(buttons):
        best = button if own[button] > own[best] else best
    s[FAVOURITE] = best
