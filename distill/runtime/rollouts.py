"""Planning: roll the model forward under small changes to the plan, and keep the better plan."""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled, inlined
from distill.runtime.contract import LOST, WON, Level, Params, State, heuristic, step
from distill.runtime.plans import Moves, roll, vary

type Numbers = NDArray[np.float64]

# The planner's settings, in the order of `PLANNING`.
HORIZON, WINDOW, EFFORT, IDLE, PACE, CAUTION, PRIZE, LIFE, SCENARIOS, WHIM, COORDINATE, STRIDE = (
    range(12)
)
DEFAULT_PLANNING = {
    "horizon": 100,  # frames that each rollout looks ahead
    "window": 40,  # frames that a plan covers; after them it rests
    "effort": 8_000,  # model steps for each revision of the plan
    "idle": 0.25,  # the share of that effort for a plan that no change seems to affect
    "pace": 4,  # frames between revisions, unless a frame is a surprise
    "caution": 2,  # how much more a loss weighs than a gain
    "prize": 1,  # a typical reward
    "life": 2,  # what it costs to lose, and earns to win, in prizes
    "scenarios": 3,  # draws of chance that a plan has to be good under
    "whim": 0,  # the share of frames in which a random button is pressed
    "coordinate": 0,  # where the state has the player's place, if it moves along one line
    "stride": 0,  # the distance between two places of a sweep; at 0 there is none
}
ALARM = 6  # this many times the effort goes into a plan that would soon lose
NOTABLE = 0.02  # a difference in worth, in prizes
STAKE = 0.15  # what a plan may give up in some scenarios, if it gains more in the others
FIDGET = 2e-5  # the cost of a button press, so that of two equal plans the calmer one wins
AVOIDABLE = 0.25  # the weight of a loss after the end of a plan, which a later plan may avert
GLANCE = 4  # frames between looks at the heuristic


@inlined
def fading(settings: Numbers) -> float:
    """The weight of what comes a frame later."""
    return 1 - 2 / max(settings[HORIZON], 8)


@compiled
def rollout(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plan: Moves,
    rest: int,
    chances: Numbers,
    settings: Numbers,
    horizon: int,
    to_beat: float,
) -> tuple[float, int, int]:
    """A plan's discounted worth, the steps that took, and the time of its first loss."""
    for i in range(len(state)):
        scratch[i] = state[i]
    fade, per_prize = fading(settings), 1 / settings[PRIZE]
    worth, weight, first_loss = 0.0, 1.0, horizon
    for t in range(horizon):
        move = plan[t] if t < len(plan) else rest
        reward, status = step(params, level, scratch, move, chances[t])
        worth -= FIDGET * (move != rest) * (2 - weight)
        if reward or status:
            gain = reward * per_prize + settings[LIFE] * ((status == WON) - (status == LOST))
            caution = settings[CAUTION] * (1 if t < len(plan) else AVOIDABLE)
            worth += weight * gain * (caution if gain < 0 else 1)
            if gain < 0:
                first_loss = min(first_loss, t)
            if status:  # an early end must not look good for saving the heuristic's cost
                left = weight - fade**horizon
                return worth - left * heuristic(params, level, scratch), t + 1, first_loss
            if gain < 0 and worth + weight < to_beat:
                return worth, t + 1, first_loss
        if t % GLANCE == GLANCE - 1:
            worth -= weight * (1 - fade) * GLANCE * heuristic(params, level, scratch)
        weight *= fade
    return worth, horizon, first_loss


@compiled
def revise(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plans: Moves,
    options: Moves,
    chances: Numbers,
    now: int,
    worths: Numbers,
    settings: Numbers,
    dice: NDArray[np.uint64],
    has_rival: bool,
) -> bool:
    """Improve `plans[0]`, trying changes in `plans[1]`. False if no move seems to matter.

    A rival that is there already is tried first. `worths[0]` is left with the plan's worth in each
    scenario.
    """
    count, horizon = len(options), int(settings[HORIZON])
    if count == 1:
        for t in range(plans.shape[1]):
            plans[0, t] = options[0]
        return True
    scenarios, spent, best = len(chances), 0, -np.inf
    is_first, matters, in_danger = True, False, False
    while (
        is_first
        or has_rival
        or spent < settings[EFFORT] * (ALARM if in_danger else 1 if matters else settings[IDLE])
    ):
        plan = plans[0] if is_first else plans[1]
        if not (is_first or has_rival):
            vary(plans[0], plan, options, count, dice)
        has_rival &= is_first
        # A change must first be better in one of the plan's worst scenarios; few are.
        worst = roll(dice, scenarios)
        for turn in range(0 if is_first else scenarios):
            k = (worst + turn) % scenarios
            worst = k if worths[0, k] < worths[0, worst] - NOTABLE else worst
        total, soonest = 0.0, horizon
        for turn in range(scenarios):
            k = (worst + turn) % scenarios
            to_beat, luck = -np.inf if is_first else worths[0, worst], chances[k, now:]
            worths[1, k], steps, loss = rollout(
                params, level, state, scratch, plan, options[0], luck, settings, horizon, to_beat
            )
            total, spent, soonest = total + worths[1, k], spent + steps, min(soonest, loss)
            matters |= not is_first and abs(worths[1, k] - worths[0, k]) > NOTABLE
            if worths[1, k] <= to_beat - (STAKE if turn else 0):
                total = -np.inf
                break
        if total > best:
            best, in_danger = total, soonest < min(len(plan) * 2, horizon)
            for t in range(len(plan)):
                plans[0, t] = plan[t]
            for k in range(scenarios):
                worths[0, k] = worths[1, k]
        is_first = False
    return matters or in_danger
