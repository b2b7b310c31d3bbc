"""Sweeping: find a plan frame by frame, keeping only the best way to each place.

Random changes rarely find a long way between many hazards. This does, if the player moves along
one line, as then there are few places.
"""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled
from distill.runtime.contract import Level, Params, State, heuristic
from distill.runtime.plans import PLACES, Moves
from distill.runtime.rollouts import COORDINATE, HORIZON, STRIDE, Numbers, fading, rollout

# For this frame and the next, each place's state and worth; for each frame and place, how it was
# reached, as the place before and the move.
type Places = tuple[Numbers, Numbers, NDArray[np.int64]]


def make_places(state: State, window: int) -> Places:
    states = np.zeros((2, PLACES, len(state)), state.dtype)
    return states, np.zeros((2, PLACES)), np.zeros((window, PLACES, 2), np.int64)


@compiled
def sweep(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plan: Moves,
    options: Moves,
    chances: Numbers,
    settings: Numbers,
    places: Places,
) -> bool:
    """Write the best plan that was found. False if every way loses."""
    states, worths, ways = places
    window, rest, fade = len(plan), options[0], fading(settings)
    worths[0], worths[0, 0] = -np.inf, 0.0
    for i in range(len(state)):
        states[0, 0, i] = state[i]
    for t in range(window):
        now, then, weight = t % 2, 1 - t % 2, fade**t
        worths[then] = -np.inf
        for place in range(PLACES):
            for option in range(len(options) * (worths[now, place] > -np.inf)):
                start, move = states[now, place], options[option : option + 1]
                gain, _, loss = rollout(
                    params, level, start, scratch, move, rest, chances[t:], settings, 1, -np.inf
                )
                gain -= (1 - fade) * heuristic(params, level, scratch)
                worth = worths[now, place] + weight * gain
                to = int(np.floor(scratch[int(settings[COORDINATE])] / settings[STRIDE])) % PLACES
                if loss and worth > worths[then, to]:
                    worths[then, to], ways[t, to, 0], ways[t, to, 1] = worth, place, move[0]
                    for i in range(len(state)):
                        states[then, to, i] = scratch[i]
    best, most, left = 0, -np.inf, int(settings[HORIZON]) - window
    for place in range(PLACES):
        if worths[window % 2, place] > -np.inf:
            start, luck = states[window % 2, place], chances[window:]
            gain, _, _ = rollout(
                params, level, start, scratch, plan[:0], rest, luck, settings, left, -np.inf
            )
            worth = worths[window % 2, place] + fade**window * gain
            if worth > most:
                best, most = place, worth
    for t in range(window - 1, -1, -1):
        best, plan[t] = ways[t, best, 0], ways[t, best, 1]
    return most > -np.inf
