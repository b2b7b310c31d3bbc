"""The policy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import cached
from distill.runtime.contract import (
    FIT,
    MOVE_COUNT,
    NO_MOVE,
    PARAMS,
    PLANNING,
    Level,
    Params,
    State,
    begin,
    moves,
    observe,
)
from distill.runtime.plans import Moves, roll
from distill.runtime.rollouts import (
    DEFAULT_PLANNING,
    HORIZON,
    PACE,
    SCENARIOS,
    STRIDE,
    WHIM,
    WINDOW,
    Numbers,
    revise,
)
from distill.runtime.sweeps import Places, make_places, sweep

LAST_MOVE, SINCE_REVISION, SINCE_SURPRISE, MATTERS, NOW = range(5)
STALLED = 600  # frames without a surprise, after which the game may be waiting for a button


@cached
def decide(
    params: Params,
    level: Level,
    state: State,
    frame: NDArray[np.uint8],
    settings: Numbers,
    memory: tuple[Moves, Moves, Moves, State, Numbers, Numbers, NDArray[np.uint64], Places],
) -> int:
    """See the frame, revise the plan if that is due, and take the plan's next move."""
    counters, plans, options, scratch, chances, worths, dice, places = memory
    surprised = observe(params, level, state, frame, counters[LAST_MOVE])
    counters[SINCE_SURPRISE] = 0 if surprised else counters[SINCE_SURPRISE] + 1
    counters[SINCE_REVISION] += 1
    if surprised or counters[SINCE_REVISION] >= settings[PACE] or counters[LAST_MOVE] == NO_MOVE:
        now = counters[NOW] % (chances.shape[1] // 2)
        offered = options[: moves(params, level, state, options)]
        has_rival = settings[STRIDE] > 0 and sweep(
            params, level, state, scratch, plans[1], offered, chances[0, now:], settings, places
        )
        counters[MATTERS] = revise(
            params,
            level,
            state,
            scratch,
            plans,
            offered,
            chances,
            now,
            worths,
            settings,
            dice,
            has_rival,
        )
        counters[SINCE_REVISION] = 0
    calm = counters[SINCE_SURPRISE]
    stalled = calm > STALLED * (1 + counters[MATTERS]) and calm % 60 < 6
    is_whim = settings[WHIM] > 0 and roll(dice, 1_000) < 1_000 * settings[WHIM]
    move = roll(dice, MOVE_COUNT) if stalled or is_whim else plans[0, 0]
    for t in range(1, plans.shape[1]):
        plans[0, t - 1] = plans[0, t]
    plans[0, -1] = options[0]
    counters[LAST_MOVE] = move
    counters[NOW] += 1
    return move


class Policy:
    """Plays from pixels: `reset()` before each episode, then `act(frame)` for each action."""

    def __init__(self, seed: int = 0) -> None:
        self.params = np.array(list(PARAMS.values()), np.float64)
        self.settings = np.array(list((DEFAULT_PLANNING | PLANNING).values()), np.float64)
        self._seed = seed
        self._shape = tuple(FIT["game"]["shape"])
        self._first_action = FIT["game"]["first_action"]
        self.reset()

    def reset(self) -> None:
        self.level, self.state = begin(self.params)
        horizon, window, scenarios = self.settings[[HORIZON, WINDOW, SCENARIOS]].astype(int)
        # At each step the scenarios share out low, middling and high chance between them.
        shares = np.tile((np.arange(scenarios)[:, None] + 0.5) / scenarios, 4 * horizon)
        chances = np.random.default_rng(self._seed).permuted(shares, axis=0)
        self._memory = (
            np.array([NO_MOVE, 0, 0, 0, 0], np.int64),
            np.zeros((2, window), np.int64),
            np.zeros(MOVE_COUNT, np.int64),
            self.state.copy(),
            np.tile(chances, 2),
            np.zeros((2, scenarios)),
            np.array([self._seed], np.uint64),
            make_places(self.state, window),
        )

    def act(self, frame: Any) -> int:
        pixels = np.ascontiguousarray(frame)
        if pixels.shape != self._shape or pixels.dtype != np.uint8:
            raise ValueError(
                f"This policy plays uint8 frames of shape {self._shape}, as {FIT['game']['env']} "
                f"shows them, but got {pixels.dtype} of shape {pixels.shape}."
            )
        pixels = pixels if pixels.ndim == 3 else pixels[:, :, None]
        move = decide(self.params, self.level, self.state, pixels, self.settings, self._memory)
        return int(move) + self._first_action

    def overrule(self, action: int) -> None:
        """Tell the policy that the game got this action, not the one that `act` returned."""
        self._memory[0][LAST_MOVE] = action - self._first_action
