# A policy for ALE/Pong-v5, written by distill from 1,898 frames.
#
#     distill serve --env ALE/Pong-v5 --env-arg repeat_action_probability=0 --frames 2376 --seed 0 --no-draft
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# Model-written: the rulebook and the model are by an LLM, as a coding agent with the distill skill.
#
# # Rules
#
# ## Verified
# - An action lasts four ticks, and every rule acts once a tick. [steps 15-468] [code tick]
# - We are the green paddle at x=140. Actions 2 and 4 turn a knob up, 3 and 5 down, 5.76 px a tick.
#   Every second tick the paddle goes half way to the knob; it is drawn on even rows. [steps 4-468]
#   [code move_paddle]
# - The orange paddle at x=16 moves 2 px a tick towards the ball's row less 1, and rests one tick in
#   8. With no ball it goes up. [steps 15-468] [code move_opponent]
# - The ball flies straight and turns at y<32 and y>=192, gaining a pixel. [steps 47, 97, 327, 390]
#   [code fly]
# - A paddle that overlaps the ball sends it back. Its vertical speed is (ball y - paddle y - 4) //
#   4 at ours, and (... - 6) // 4 at the opponent's, set again at each tick of overlap. [steps 30,
#   95, 276, 337, 397] [code rebound]
# - Actions 1, 4 and 5 at the moment of our hit add 1 px a tick to the horizontal speed, which the
#   opponent's return keeps. [steps 708, 738, 758] [code rebound]
# - The ball at x<=3 earns 1, and at x>=156 costs 1. [steps 64, 552, 647] [code score]
# - 63 ticks later it is served from 79,114 towards the side that lost, at 1 px a tick each way,
#   keeping its vertical direction. [steps 80, 568, 663] [code serve]
# - To score, hit with the paddle's edge: at 2 px a tick the ball outruns the opponent (1.75) on a
#   long last leg. [steps 552, 647, 861] [code none]
#
# ## Assumed
# - A hit without the speed button keeps the ball's speed. The policy never uses that button. [code
#   rebound]
# - The clock's phase may differ in another run, and a button may act late; the filter allows for
#   both. [code none]
#
# ## Refuted
# - A long rally speeds the ball up. [steps 80-552]
#
# ## To test
# - The game probably ends at 21 points.
#
# ## Levels

FIT = {'command': 'distill serve --env ALE/Pong-v5 --env-arg repeat_action_probability=0 --frames '
                  '2376 --seed 0 --no-draft',
       'author': 'agent',
       'frames_used': 1898,
       'game': {'kind': 'physics',
                'shape': [210, 160, 3],
                'actions': 6,
                'first_action': 0,
                'env': 'ALE/Pong-v5',
                'args': {'repeat_action_probability': 0}},
       'versions': {'distill': '0.1.0',
                    'numpy': '2.5.5',
                    'numba': '0.68.1',
                    'gymnasium': '1.4.0',
                    'ale-py': '0.12.1',
                    'arc-agi': '0.9.9'},
       'predictions': {'probe': {'hits': 8, 'of': 8}, 'plan': {'hits': 1417, 'of': 1830}}}

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from typing import cast
import numba
import numpy as np
from numpy.typing import NDArray


# ── How a policy's functions are compiled ─────────────────────────────────────────────────────────

JIT_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True, "error_model": "numpy"}


def compiled[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    options: dict[str, Any] = {**JIT_OPTIONS, "_nrt": False}
    return cast(F, numba.njit(function, **options))


def inlined[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for a function so short that calling it would cost more than running it."""
    options: dict[str, Any] = {**JIT_OPTIONS, "_nrt": False, "forceinline": True}
    return cast(F, numba.njit(function, **options))


def cached[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls, and keep its machine code for the next start."""
    # numba's cache holds the module's name, so each name needs its own entry.
    function.__qualname__ = f"{function.__module__}.{function.__name__}"
    dispatcher = numba.njit(function, **JIT_OPTIONS)
    if function.__module__ in sys.modules and dispatcher is not function:
        with suppress(RuntimeError):  # no folder can be written
            dispatcher.enable_caching()
    return cast(F, dispatcher)


# ── The model contract, as the planners see it ────────────────────────────────────────────────────

type Params = NDArray[np.float64]
type Level = Any  # an array, or a tuple of arrays
type State = NDArray[Any]

GOING, WON, LOST = 0, 1, 2
NO_MOVE = -1  # what `observe` gets with the first frame of an episode
UNKNOWN = -1  # a cell that `render` makes no claim about


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

PARAMS = {"gain": 5.76, "centre": 96.2, "rest": 2, "pause": 63, "left": 3, "right": 156}
GAIN, CENTRE, REST, PAUSE, LEFT, RIGHT = range(len(PARAMS))
MOVE_COUNT = 6
PLANNING = {"horizon": 90, "window": 40, "scenarios": 1, "effort": 60000, "pace": 2}

KNOB, PAD, OPP, BX, BY, VX, VY, WAIT, TICK, LAST, SEEN, LX, LY, DOUBT, SIZE = range(15)
# The state is the world that is believed, then one world for each phase of the clock, then scratch.
PHASES = 8
SCRATCH = (PHASES + 1) * SIZE
KNOB_END = 16.58
TOP, BOTTOM = 34, 194
FIELD, GREEN, ORANGE, WHITE = 0x904811, 0x5CBA5C, 0xD5824A, 0xECECEC


def begin(params):
    worlds = np.zeros((PHASES + 2, SIZE))
    worlds[:, [PAD, OPP, WAIT, VX, VY]] = 96, 115, 59, -1, 1
    worlds[1:-1, TICK] = np.arange(PHASES)
    worlds[2:-1, DOUBT] = 0.5
    return np.zeros(0), worlds.ravel()


@inlined
def even(y):
    return int(y) & ~1


@inlined
def move_paddle(params, s, move):
    if int(s[TICK]) % 2 == 0:
        aim = max(even(params[GAIN] * s[KNOB] + params[CENTRE]), 24)
        s[PAD] = (int(s[PAD]) + aim + 1) >> 1
    s[KNOB] = min(max(s[KNOB] + (0, 0, -1, 1, -1, 1)[move], -KNOB_END), KNOB_END)


@inlined
def move_opponent(params, s):
    if s[TICK] != params[REST]:
        aim = 0.0 if s[WAIT] > 0 else s[BY] - 1
        s[OPP] = max(s[OPP] + 2 * np.sign(aim - s[OPP]), 1.0)


@inlined
def serve(s):
    s[WAIT] -= 1
    if s[WAIT] == 0:
        s[BX], s[BY], s[VY], s[OPP] = 79.0, 114.0, (-1.0 if s[VY] < 0 else 1.0), 113.0


@inlined
def fly(s):
    if (s[BY] < 32 and s[VY] < 0) or (s[BY] >= 192 and s[VY] > 0):
        s[VY] = -s[VY]
        s[BY] += np.sign(s[VY])
    s[BX] += s[VX]
    s[BY] += s[VY]


@inlined
def rebound(s, move):
    if 138 < s[BX] < 144 and -4 < even(s[BY]) - even(s[PAD]) < 16:
        if s[VX] > 0:
            s[VX] = -s[VX] - (0, 1, 0, 0, 1, 1)[move]
        s[VY] = int(s[BY] - s[PAD] - 4) >> 2
    elif 14 < s[BX] < 20 and -4 < s[BY] - s[OPP] < 16:
        s[VX] = abs(s[VX])
        s[VY] = int(s[BY] - s[OPP] - 6) >> 2


@inlined
def score(params, s):
    s[WAIT] = params[PAUSE]
    s[VX] = np.sign(s[VX])
    return -s[VX]


@inlined
def tick(params, s, move):
    s[TICK] = (int(s[TICK]) + 1) & 7
    move_paddle(params, s, move)
    if s[WAIT] > 0:
        serve(s)
    if s[WAIT] > 0:
        move_opponent(params, s)
        return 0.0
    if not params[LEFT] < s[BX] < params[RIGHT]:
        move_opponent(params, s)
        return score(params, s)
    fly(s)
    move_opponent(params, s)
    rebound(s, move)
    return 0.0


@compiled
def step(params, level, state, move, chance):
    reward = 0.0
    for _ in range(4):
        reward += tick(params, state, move)
    return reward, GOING


@compiled
def moves(params, level, state, out):
    out[0], out[1], out[2] = 0, 2, 3
    return 3


@compiled
def heuristic(params, level, s):
    """A slight pull to the ball as it arrives, so that search finds the return."""
    if s[WAIT] == 0 and s[VX] > 0 and s[BX] > 128:
        return abs(s[BY] - 6 - s[PAD]) / 500
    return 0.0


@compiled
def find(frame, x0, x1, colour, height):
    """The top left corner of an object that the walls may hide in part, or -1, -1."""
    for x in range(x0, x1):
        for y in range(TOP, BOTTOM):
            if frame[y, x, 0] == colour >> 16:
                end = y
                while end < BOTTOM and frame[end, x, 0] == colour >> 16:
                    end += 1
                return x, (y if end == BOTTOM else end - height)
    return -1, -1


@compiled
def copy(state, to, source):
    for i in range(SIZE):
        state[to + i] = state[source + i]


@compiled
def ball_error(s, x, y):
    if x < 0:
        return 1.0 if s[WAIT] == 0 and 30 < s[BY] < BOTTOM and 8 < s[BX] < 152 else 0.0
    if s[WAIT] > 0:
        return 0.0 if x < 12 or x > 150 else 1.0
    drawn = s[BY] == y or (x > 125 and even(s[BY]) == y)
    return 0.0 if drawn and s[BX] == x else 1.0


@compiled
def error(s, pad, opp, x, y):
    wrong = ball_error(s, x, y)
    wrong += pad >= 0 and even(s[PAD]) != pad
    wrong += opp >= 0 and s[OPP] != opp
    return wrong


@compiled
def correct(params, s, pad, opp, x, y):
    if pad >= 0 and even(s[PAD]) != pad:
        s[KNOB] += 0.7 * (pad - even(s[PAD])) / params[GAIN]
        s[PAD] = pad
    if opp >= 0:
        s[OPP] = opp
    if ball_error(s, x, y) > 0:
        if x < 0:
            s[WAIT] = 4
        else:
            if s[SEEN] > 0:
                dx, dy = (x - s[LX]) / 4, (y - s[LY]) / 4
                if dx == np.rint(dx) and dx != 0:
                    s[VX] = dx
                elif x > 120 or x < 40:
                    s[VX] = -1.0 if x > 120 else 1.0
                if 32 < s[LY] + 4 * s[VY] < 192 and 32 < y - 4 * np.sign(dy) < 192:
                    s[VY] = np.rint(dy)
            s[BX], s[BY], s[WAIT] = x, y, 0
    s[SEEN], s[LX], s[LY] = x >= 0, x, y


@compiled
def observe(params, level, state, frame, move):
    if move == NO_MOVE or frame[100, 80, 0] not in (FIELD >> 16, WHITE >> 16):
        return False
    x, y = find(frame, 0, 160, WHITE, 4)
    right, left = (143 if x < 142 else 140), (19 if x < 18 else 16)  # columns clear of the ball
    pad = find(frame, right, right + 1, GREEN, 16)[1]
    opp = find(frame, left, left + 1, ORANGE, 16)[1]
    step(params, level, state, move, 0.5)
    surprised = error(state, pad, opp, x, y) > 0
    best = SIZE
    trial = state[SCRATCH:]
    for at in range(SIZE, SCRATCH, SIZE):
        world = state[at : at + SIZE]
        late, least = 0, 9.0  # a button may take effect some ticks late
        for delay in range(5):
            copy(state, SCRATCH, at)
            for k in range(4):
                tick(params, trial, int(world[LAST]) if k < delay else move)
            wrong = error(trial, pad, opp, x, y) + 0.3 * (delay > 0)
            if wrong < least:
                late, least = delay, wrong
        for k in range(4):
            tick(params, world, int(world[LAST]) if k < late else move)
        if late < 4:
            world[LAST] = move
        world[DOUBT] = 0.995 * world[DOUBT] + least
        correct(params, world, pad, opp, x, y)
        if world[DOUBT] < state[best + DOUBT]:
            best = at
    copy(state, 0, best)
    return surprised


def render(params, level, s):
    picture = np.full((210, 160), UNKNOWN)
    picture[TOP:BOTTOM] = FIELD

    def box(x, y, width, height, colour):
        x, y = int(x), int(y)
        picture[max(y, TOP) : max(TOP, min(y + height, BOTTOM)), max(x, 0) : x + width] = colour

    box(140, even(s[PAD]), 4, 16, GREEN)
    box(16, s[OPP], 4, 16, ORANGE)
    if s[WAIT] == 0:
        box(s[BX], even(s[BY]) if s[BX] > 126 else s[BY], 2, 4, WHITE)
    return picture


# ── Plans: a move for each coming frame, and random changes to them ───────────────────────────────

type Moves = NDArray[np.int64]


@compiled
def roll(dice: NDArray[np.uint64], sides: int) -> int:
    """A whole number below `sides`, from a generator that belongs to this policy alone."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]


@compiled
def vary(plan: Moves, out: Moves, options: Moves, count: int, dice: NDArray[np.uint64]) -> None:
    """Write a relative of `plan`: holds and taps on top of it, a shift in time, or a new start."""
    window, rest, way = len(plan), options[0], roll(dice, 10)
    for t in range(window):
        out[t] = rest if way < 2 else plan[t]
    if way == 2:  # the same from some frame on, but a frame or two later or sooner
        start, shift = roll(dice, window), (1 + roll(dice, 2)) * (2 * roll(dice, 2) - 1)
        for t in range(start, window):
            out[t] = plan[max(t - shift, 0)] if t - shift < window else rest
        return
    start = 0 if way == 0 else roll(dice, 1 + roll(dice, window))
    for _ in range(1 + roll(dice, 3)):
        length = 1 + roll(dice, window if way < 5 else min(window, 3))
        length = 1 + roll(dice, length) if roll(dice, 2) else length
        move = options[roll(dice, count)]
        for t in range(start, min(start + length, window)):
            out[t] = move
        start = start + length if roll(dice, 2) else roll(dice, window)


# ── Planning: roll the model forward under small changes to the plan, and keep the better plan ────

type Numbers = NDArray[np.float64]

# The planner's settings, in the order of `PLANNING`.
HORIZON, WINDOW, EFFORT, IDLE, PACE, CAUTION, PRIZE, LIFE, SCENARIOS = range(9)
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
}
ALARM = 6  # this many times the effort goes into a plan that would soon lose
NOTABLE = 0.02  # a difference in worth, in prizes
FIDGET = 2e-5  # the cost of a button press, so that of two equal plans the calmer one wins
GLANCE = 4  # frames between looks at the heuristic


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
    to_beat: float,
) -> tuple[float, int, int]:
    """A plan's discounted worth, the steps that took, and the time of its first loss."""
    for i in range(len(state)):
        scratch[i] = state[i]
    horizon, per_prize = int(settings[HORIZON]), 1 / settings[PRIZE]
    fade = 1 - 2 / max(horizon, 8)
    worth, weight, first_loss = 0.0, 1.0, horizon
    for t in range(horizon):
        move = plan[t] if t < len(plan) else rest
        reward, status = step(params, level, scratch, move, chances[t])
        worth -= FIDGET * (move != rest) * (2 - weight)
        if reward or status:
            gain = reward * per_prize + settings[LIFE] * ((status == WON) - (status == LOST))
            worth += weight * gain * (settings[CAUTION] if gain < 0 else 1)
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
    worths: Numbers,
    settings: Numbers,
    dice: NDArray[np.uint64],
) -> bool:
    """Improve `plans[0]`, trying changes in `plans[1]`. False if no move seems to matter.

    `worths[0]` is left with the plan's worth in each scenario.
    """
    count = moves(params, level, state, options)
    scenarios, spent, best = len(chances), 0, -np.inf
    is_first, matters, in_danger = True, False, False
    while is_first or spent < settings[EFFORT] * (
        ALARM if in_danger else 1 if matters else settings[IDLE]
    ):
        plan = plans[0] if is_first else plans[1]
        if not is_first:
            vary(plans[0], plan, options, count, dice)
        # A change must first be better in one of the plan's worst scenarios; few are.
        worst = roll(dice, scenarios)
        for turn in range(0 if is_first else scenarios):
            k = (worst + turn) % scenarios
            worst = k if worths[0, k] < worths[0, worst] - NOTABLE else worst
        total, soonest = 0.0, int(settings[HORIZON])
        for turn in range(scenarios):
            k = (worst + turn) % scenarios
            to_beat = -np.inf if is_first else worths[0, worst]
            worths[1, k], steps, loss = rollout(
                params, level, state, scratch, plan, options[0], chances[k], settings, to_beat
            )
            total, spent, soonest = total + worths[1, k], spent + steps, min(soonest, loss)
            matters |= not is_first and abs(worths[1, k] - worths[0, k]) > NOTABLE
            if worths[1, k] <= to_beat - (NOTABLE if turn else 0):
                total = -np.inf
                break
        if total > best:
            best, in_danger = total, soonest < min(len(plan) * 2, settings[HORIZON])
            for t in range(len(plan)):
                plans[0, t] = plan[t]
            for k in range(scenarios):
                worths[0, k] = worths[1, k]
        is_first = False
    return matters or in_danger


# ── The policy ────────────────────────────────────────────────────────────────────────────────────

LAST_MOVE, SINCE_REVISION, SINCE_SURPRISE, MATTERS, NOW = range(5)
STALLED = 600  # frames without a surprise, after which the game may be waiting for a button


@cached
def decide(
    params: Params,
    level: Level,
    state: State,
    frame: NDArray[np.uint8],
    settings: Numbers,
    memory: tuple[Moves, Moves, Moves, State, Numbers, Numbers, NDArray[np.uint64]],
) -> int:
    """See the frame, revise the plan if that is due, and take the plan's next move."""
    counters, plans, options, scratch, chances, worths, dice = memory
    surprised = observe(params, level, state, frame, counters[LAST_MOVE])
    counters[SINCE_SURPRISE] = 0 if surprised else counters[SINCE_SURPRISE] + 1
    counters[SINCE_REVISION] += 1
    if surprised or counters[SINCE_REVISION] >= settings[PACE] or counters[LAST_MOVE] == NO_MOVE:
        ahead = chances[:, counters[NOW] % (chances.shape[1] // 2) :]
        counters[MATTERS] = revise(
            params, level, state, scratch, plans, options, ahead, worths, settings, dice
        )
        counters[SINCE_REVISION] = 0
    stalled = counters[SINCE_SURPRISE] > STALLED and counters[SINCE_SURPRISE] % 60 < 6
    move = roll(dice, MOVE_COUNT) if stalled and not counters[MATTERS] else plans[0, 0]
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
        return move + self._first_action

    def overrule(self, action: int) -> None:
        """Tell the policy that the game got this action, not the one that `act` returned."""
        self._memory[0][LAST_MOVE] = action - self._first_action
