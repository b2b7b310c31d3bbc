# A policy for ALE/Assault-v5, written by distill from 24,817 frames.
#
#     distill serve --env ALE/Assault-v5 --env-arg repeat_action_probability=0 --frames 25000 --seed 0
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# Model-written: the rulebook and the model are by an LLM, as a coding agent with the distill skill.
#
# # Rules
#
# ## Verified
# - A step is four ticks; the first tick still obeys the previous action. 3 moves the cannon right
#   and 4 left, 2 px a tick, between x 13 and 129. 1 does nothing. [steps 71-110, 181-193] [code
#   drive]
# - 2 fires up, one shot at a time; it crosses the three rows 4, 5 and 6 steps later. [steps
#   194-206, 298-304] [code shoot_up]
# - 5 and 6 fire right and left along the ground, 2.8 px a tick, one shot at a time, even with an
#   upward shot in flight. [steps 111-131, 805] [code shoot_sideways]
# - Fliers move 4 px a step in three rows, bounce at x 8 and 142, and may turn at random every 16th
#   step. [steps 4-180] [code fly]
# - A flier drops a row a few steps after the row below empties; the mother ship refills the top
#   row. [steps 214-226] [code descend]
# - A hit pays 21 (42 in late waves; the model always says 21). Later, big fliers split into two
#   small ones. [steps 206, 3014, 6832] [code hit_flier]
# - An explosion lasts 8 steps and often locks the gun; 5 and 6 then move the cannon. As the lock is
#   unsure, never press fire without a use. [steps 311, 8332, 8543] [code count_waste]
# - A lowest flier drops a bomb every 32nd step, in late waves every 16th, on the turning beat.
#   [steps 48, 80, 6084, 6100] [code threaten]
# - A beam comes too fast to dodge: do not be under a lowest flier on that beat. [steps 6884-6886]
#   [code under_threat]
# - Bombs are darts, beams, bolts or fireballs, one kind to a wave; each costs a life on contact.
#   Tell them by shape, not colour. [steps 48-50, 560, 2960, 15986] [code fall]
# - A fireball lands and rolls at the cannon, 4 px a step. [steps 1104-1113, 3028] [code roll]
# - A sideways shot destroys a landed fireball, for 10. [steps 1114, 1154] [code hit_fireball]
# - Every 8 steps the heat bar grows 4 px if anything was fired and otherwise shrinks 4; passing 64
#   costs a life. [steps 200-280, 8540-8548] [code overheat]
# - In late waves all fliers vanish for 10 steps in every 41, but go on moving and bombing. [steps
#   6877-6885] [code none]
#
# ## Assumed
# - Killing a wave's last flier within about 6 steps before a vanishing leaves all later fliers
#   invisible and unhittable for good, so spare it 21-33 steps after they reappear. Seen twice; the
#   cure is untested in play. [steps 15834-16000, 21936-24079] [code shun_late_kill]
# - A flier that drops into an exploding lowest row looks like the explosion but still bombs. [steps
#   19848-19852] [code shun_wreck]
#
# ## Refuted
# - Blind shots can hit invisible fliers: 132 shots, no hit. [steps 21973-24079]
# - Green bombs never roll. [steps 15986-15994]
#
# ## To test
# - What decides whether an explosion locks the gun.
#
# ## Levels
# - Waves 1-4: darts, beams, bolts, fireballs; the cycle repeats. 5-8: fliers split. 9 on: 42 a hit,
#   vanishing, bombs twice as often.

FIT = {'command': 'distill serve --env ALE/Assault-v5 --env-arg repeat_action_probability=0 '
                  '--frames 25000 --seed 0',
       'author': 'agent',
       'frames_used': 24817,
       'game': {'kind': 'physics',
                'shape': [210, 160, 3],
                'actions': 7,
                'first_action': 0,
                'env': 'ALE/Assault-v5',
                'args': {'repeat_action_probability': 0}},
       'versions': {'distill': '0.1.0',
                    'numpy': '2.5.5',
                    'numba': '0.68.1',
                    'gymnasium': '1.4.0',
                    'ale-py': '0.12.1',
                    'arc-agi': '0.9.9'},
       'predictions': {'probe': {'hits': 28, 'of': 28}, 'plan': {'hits': 17163, 'of': 24200}}}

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

PARAMS = {"side_speed": 2.8, "roll_speed": 1.0, "heat_limit": 64, "descent_wait": 3}
SIDE_SPEED, ROLL_SPEED, HEAT_LIMIT, DESCENT_WAIT = range(len(PARAMS))
MOVE_COUNT = 7
IDLE, _, UP, RIGHT, LEFT, FIRE_RIGHT, FIRE_LEFT = range(7)
PLANNING = {"horizon": 22, "window": 16, "scenarios": 3, "prize": 21, "life": 20,
            "pace": 1, "effort": 16000, "idle": 0.5}

(CLOCK, PX, LAST, DEAD, HEAT, FIRED, BOOM, SHOT_X, SHOT_Y, SIDE_X, SIDE_V,
 BOMB_X, BOMB_Y, KIND, BALL_X, BALL, THREAT, LO1, HI1, LO2, HI2, HIDDEN, SHOWN, WASTE,
 WRECK_X, WRECK_V, FLIERS) = range(27)
WIDTH, X, ROW, V, WAIT, SLOT = range(6)  # WIDTH 0: empty; ROW 0 is the lowest
COUNT = 6
SIZE = FLIERS + SLOT * COUNT
DART, BEAM, BOLT, FIREBALL = range(4)
CANNON = ((0x4248C8, "00011000"), (0x4248C8, "00100100"), (0x4248C8, "01100110"),
          (0xD6D6D6, "11111111"), (0xD6D6D6, "11111111"), (0xA2A22A, "01100110"),
          (0xA2A22A, "00100100"), (0xA2A22A, "01111110"))


def begin(params):
    state = np.zeros(SIZE)
    state[PX], state[HEAT] = 75, 8
    return np.zeros(SIZE + COUNT * 22 * 16), state  # level: the state a step ago, then sprites


@inlined
def drive(s, action):
    """Sideways fire turns into a plain move while an explosion locks the gun."""
    locked = s[BOOM] > 0
    if action == RIGHT or (locked and action == FIRE_RIGHT):
        s[PX] = min(s[PX] + 2, 129)
    elif action == LEFT or (locked and action == FIRE_LEFT):
        s[PX] = max(s[PX] - 2, 13)


@inlined
def shoot_up(s, action, tick):
    if s[SHOT_Y] > 0:
        s[SHOT_Y] = s[SHOT_Y] - 4 if s[SHOT_Y] > 63 else 0
    elif tick == 3 and action == UP and s[BOOM] == 0:
        s[SHOT_X], s[SHOT_Y], s[FIRED] = s[PX] + 3.5, 175, 1


@inlined
def shoot_sideways(params, s, action, tick):
    if s[SIDE_V] != 0:
        s[SIDE_X] += s[SIDE_V]
        if s[SIDE_X] < 2 or s[SIDE_X] > 156:
            s[SIDE_V] = 0
    elif tick == 1 and action >= FIRE_RIGHT and s[BOOM] == 0:
        right = action == FIRE_RIGHT
        s[SIDE_V] = params[SIDE_SPEED] * (1 if right else -1)
        s[SIDE_X], s[FIRED] = s[PX] + (14 if right else -1.5), 1


@inlined
def count_waste(s, move):
    """Count presses of fire with no sure use: they may go off all the same, and heat the gun."""
    if move == UP:
        s[WASTE] += s[BOOM] > 0 or s[SHOT_Y] > 0
    elif move >= FIRE_RIGHT:
        s[WASTE] += s[BOOM] > 0 or s[SIDE_V] != 0 or s[BALL] + s[BOMB_Y] == 0


@inlined
def glide(x, v):
    """Where a flier is a step later, and its direction."""
    x += 4 * v
    if x >= 142:
        return 284 - x, -1.0
    if x <= 8:
        return 16 - x, 1.0
    return x, v


@inlined
def fly(s, chance):
    for e in range(FLIERS, SIZE, SLOT):
        if s[e] > 0:
            if s[CLOCK] == 0 and chance < 0.333:
                s[e + V] = -s[e + V]
            s[e + X], s[e + V] = glide(s[e + X], s[e + V])


@inlined
def occupied_rows(s):
    rows = 0
    for e in range(FLIERS, SIZE, SLOT):
        if s[e] > 0:
            rows |= 1 << int(s[e + ROW])
    return rows


@inlined
def descend(params, s):
    rows = occupied_rows(s)
    for e in range(FLIERS, SIZE, SLOT):
        if s[e] > 0 and s[e + ROW] > 0 and s[BOOM] == 0 and not rows & 1 << int(s[e + ROW] - 1):
            s[e + WAIT] += 1
            if s[e + WAIT] > params[DESCENT_WAIT] + 1:
                s[e + ROW] -= 1
                s[e + WAIT] = 0


@inlined
def hit_flier(s, chance):
    if not 0 < s[SHOT_Y] < 127 or s[HIDDEN] > 0:
        return 0.0
    row = (126 - s[SHOT_Y]) // 16
    late = (111 - 16 * row - s[SHOT_Y]) / 4 + 0.5  # ticks since the shot crossed the row
    for e in range(FLIERS, SIZE, SLOT):
        if s[e] > 0 and s[e + ROW] == row:
            middle = s[e + X] + s[e] / 2 - 0.5 - s[e + V] * late
            if abs(s[SHOT_X] - middle + 4 * (chance - 0.5)) <= (6 if s[e] > 8 else 3.5):
                s[e], s[SHOT_Y], s[BOOM] = 0, 0, 9
                return 21.0
    return 0.0


@inlined
def shun_late_kill(s, killed):
    """A wave that ends as its fliers vanish leaves them gone for good: spare the last one then."""
    s[SHOWN] += 1
    if killed and 21 <= s[SHOWN] <= 33 and occupied_rows(s) == 0:
        s[WASTE] += 20


@inlined
def shun_wreck(s):
    """A live flier may have dropped into an explosion in the lowest row, and still bomb."""
    if s[WRECK_X] == 0:
        return
    if s[CLOCK] == 1:
        s[WASTE] += 8 * (-14 < s[PX] - s[WRECK_X] < 11)
    elif s[CLOCK] != 0:
        s[WRECK_X], s[WRECK_V] = glide(s[WRECK_X], s[WRECK_V])
    if s[CLOCK] == 1 or (s[BOOM] == 0 and s[CLOCK] != 0):
        s[WRECK_X] = 0


@inlined
def threaten(s):
    """Mark the ground under the lowest fliers, any of which may drop the next bomb."""
    rows = occupied_rows(s)
    lowest = 0 if rows & 1 else 1
    slot = LO1
    s[LO1] = s[HI1] = s[LO2] = s[HI2] = -99
    for e in range(FLIERS, SIZE, SLOT):
        if s[e] > 0 and s[e + ROW] == lowest and slot <= LO2:
            s[slot] = s[e + X] + (3 if s[e] > 8 else -4)
            s[slot + 1] = s[slot] + (14 if s[KIND] >= BOLT else 7)
            slot += 2
    s[THREAT] = 5


@inlined
def under_threat(s):
    if s[THREAT] == 0:
        return False
    s[THREAT] -= 1
    if s[THREAT] > 3 or (s[THREAT] < 2 and s[KIND] < BOLT):
        return False
    return (s[LO1] - 9 < s[PX] < s[HI1] + 1) or (s[LO2] - 9 < s[PX] < s[HI2] + 1)


@inlined
def fall(s):
    """Move the bomb by a tick; true if it strikes the cannon."""
    if s[BOMB_Y] == 0:
        return False
    s[BOMB_Y] += 4 if s[KIND] >= BOLT else 6
    width = 8 if s[KIND] >= BOLT else 1
    low = s[BOMB_Y] >= (155 if s[KIND] == BEAM else 169)
    if low and s[BOMB_X] - 9 < s[PX] < s[BOMB_X] + width + 1:
        return True
    if s[KIND] == FIREBALL and s[BOMB_Y] >= 173:
        s[BALL], s[BALL_X], s[BOMB_Y] = 1, s[BOMB_X], 0
    elif s[BOMB_Y] > (195 if s[KIND] != BOLT else 185):
        s[BOMB_Y] = 0
    return False


@inlined
def roll(params, s):
    """Move the fireball by a tick; true if it reaches the cannon."""
    if s[BALL] == 0:
        return False
    s[BALL] += 1  # ticks on the ground
    s[BALL_X] += params[ROLL_SPEED] * (1 if s[BALL_X] < s[PX] else -1)
    return abs(s[BALL_X] - s[PX]) < 11


@inlined
def hit_fireball(s):
    ahead = np.sign(s[SIDE_V]) * (s[BALL_X] + 2 - s[SIDE_X])
    if s[BALL] > 2 and s[SIDE_V] != 0 and -2 <= ahead <= 5:
        s[BALL] = s[SIDE_V] = 0
        return 10.0
    return 0.0


@inlined
def overheat(params, s):
    if s[CLOCK] % 8 != 0:
        return False
    s[HEAT] = max(8, s[HEAT] + (4 if s[FIRED] else -4))
    s[FIRED] = 0
    return s[HEAT] > params[HEAT_LIMIT]


@compiled
def step(params, level, state, move, chance):
    s = state
    s[CLOCK] = (s[CLOCK] + 1) % 16
    s[BOOM] = max(s[BOOM] - 1, 0)
    if s[CLOCK] == 0:
        threaten(s)
    count_waste(s, move)
    fly(s, chance)
    descend(params, s)
    reward, lost = 0.0, False
    for tick in range(4):
        action = int(s[LAST]) if tick == 0 else move
        if s[DEAD] > 0:
            action = IDLE
        drive(s, action)
        shoot_up(s, action, tick)
        shoot_sideways(params, s, action, tick)
        lost |= fall(s)
        lost |= roll(params, s)
        reward += hit_fireball(s)
    s[LAST] = move
    prize = hit_flier(s, chance)
    reward += prize
    shun_late_kill(s, prize > 0)
    shun_wreck(s)
    lost |= under_threat(s)
    lost |= overheat(params, s)
    return reward, LOST if lost and s[DEAD] == 0 else GOING


@compiled
def moves(params, level, state, out):
    out[0], out[1], out[2], out[3] = IDLE, RIGHT, LEFT, UP
    if state[BALL] > 0 or (state[BOMB_Y] > 0 and state[KIND] == FIREBALL):
        out[4], out[5] = FIRE_RIGHT, FIRE_LEFT
        return 6
    return 4


@compiled
def heuristic(params, level, state):
    """Keep near the middle, keep heat in reserve, and do not leave a fireball rolling."""
    heat = state[HEAT] + 8 * state[FIRED] - state[CLOCK] % 8 / 2
    off_centre = abs(state[PX] - 75) / 60
    return (0.02 * heat + 0.2 * max(heat - 32, 0) + 0.4 * off_centre ** 2
            + 2 * min(state[BALL], 1) + 0.5 * state[WASTE])


@inlined
def colour(frame, y, x):
    return int(frame[y, x, 0]) << 16 | int(frame[y, x, 1]) << 8 | int(frame[y, x, 2])


@inlined
def foreign(frame, y, x):
    """A pixel that is neither the sky nor the cannon's shot."""
    c = colour(frame, y, x)
    return c != 0 and c != 0xECECEC


@compiled
def see_heat(s, before, frame):
    heat = 0
    for x in range(96, 160):
        heat += colour(frame, 195, x) != 0
    if abs(heat - before[HEAT]) == 4 and s[CLOCK] % 8 != 0:
        s[CLOCK], s[FIRED] = (s[CLOCK] + 4) // 8 * 8 % 16, 0
    if heat == 0:
        s[CLOCK] = 0
    s[HEAT] = max(heat, 8)


@compiled
def keep_sprites(level, s, frame):
    """Remember how each flier looks, for render."""
    for k in range(COUNT):
        e = FLIERS + SLOT * k
        for y in range(22):
            for x in range(16):
                c = 0
                if x < s[e] and 0 <= s[e + X] + x < 160:
                    c = colour(frame, 90 - 25 * int(s[e + ROW]) + y, int(s[e + X]) + x)
                level[SIZE + (k * 22 + y) * 16 + x] = 0 if c == 0xECECEC else c


@compiled
def see_cannon(s, frame):
    s[DEAD] = 1
    for x in range(8, 150):
        if colour(frame, 185, x) == 0xA2A22A:
            s[PX], s[DEAD] = x - 1, 0
            return


@compiled
def see_shots(s, frame):
    found = False
    for y in range(46, 177):
        for x in range(12, 140):
            if not found and colour(frame, y, x) == 0xECECEC:
                found = True
                if y >= 127:
                    s[SHOT_X], s[SHOT_Y] = x, y
    if not found:
        s[SHOT_Y] = 0
    s[SIDE_V], side_v = 0, s[SIDE_V]
    for x in range(1, 157):
        if colour(frame, 181, x) == 0xD6D6D6 and not s[PX] - 1 <= x < s[PX] + 8:
            s[SIDE_X] = x
            s[SIDE_V] = side_v if side_v != 0 else 2.8 * np.sign(x - s[PX])
            break


@compiled
def see_bombs(s, frame):
    left, right, top, bottom = 160, -1, 0, 0
    for y in range(120, 178):
        for x in range(160):
            if foreign(frame, y, x):
                left, right, bottom = min(left, x), max(right, x), y
                top = top or y
    s[BOMB_Y] = 0
    if right >= 0:
        s[BOMB_X], s[BOMB_Y] = left, top
        if right > left:
            round_ = False  # a bolt is made of lone dots
            for x in range(left, right):
                round_ |= foreign(frame, top, x) and foreign(frame, top, x + 1)
            s[KIND] = FIREBALL if round_ else BOLT
            if not round_ and bottom - top > 8:
                s[BOMB_Y] = top + 8
            if top == 125:
                s[CLOCK] = 0
        else:
            s[KIND] = BEAM if bottom - top > 8 else DART
            if top == 135 or top == 143:
                s[CLOCK], s[BOMB_Y] = 0, 143
        s[THREAT] = 0
    elif s[CLOCK] == 0:
        s[THREAT] = 0
    s[BALL] = 0
    for x in range(158, -1, -1):
        c = colour(frame, 185, x)
        if c != 0 and c != 0xA2A22A and c == colour(frame, 185, x + 1):
            s[BALL], s[BALL_X] = 3, x


@compiled
def follow(s, e, before):
    """Take a flier's direction from the one that best explains its place."""
    best = 7.0
    s[e + V] = s[e + WAIT] = 0
    for o in range(FLIERS, SIZE, SLOT):
        drop = before[o + ROW] - s[e + ROW]
        if before[o] > 0 and 0 <= drop <= 1:
            for turn in (1.0, -1.0):
                x, v = glide(before[o + X], turn * (before[o + V] or 1.0))
                miss = abs(x + before[o] / 2 - s[e + X] - s[e] / 2) + 2 * drop + 0.6 * (turn < 0)
                if miss < best:
                    best, s[e + V] = miss, v
                    s[e + WAIT] = 0 if drop else before[o + WAIT]


@compiled
def see_fliers(s, before, frame):
    e, exploding, wreck = FLIERS, False, 0
    for row in range(3):
        start, end, solid, dots = -1, -1, 0, 0
        for x in range(163):
            for y in range(90 - 25 * row, 113 - 25 * row):
                if x < 160 and foreign(frame, y, x):
                    start, end = x if start < 0 else start, x
                    dots += 1
                    solid += foreign(frame, y + 1, x)
            if start >= 0 and x > end + 1:
                width = end - start + 1
                if solid < 3:
                    exploding |= dots > 6
                    if dots > 6 and row == 0 and wreck == 0:
                        wreck = start - 2 if width <= 4 else start
                elif width > 3:
                    parts = 2 if width > 16 else 1
                    for part in range(parts):
                        if e < SIZE:
                            s[e] = 16 if 10 < width <= 16 else 8
                            s[e + X] = (start + (width - s[e]) / 2 if parts == 1
                                        else start + part * (width - 8))
                            s[e + ROW] = row
                            follow(s, e, before)
                            e += SLOT
                start, solid, dots = -1, 0, 0
    s[WRECK_X], s[WRECK_V] = wreck, np.sign(wreck - before[WRECK_X]) if before[WRECK_X] else 0
    if e > FLIERS and s[HIDDEN] >= 9:
        s[SHOWN] = 0
    # When all vanish at once they are only invisible: go on with the prediction.
    s[HIDDEN] = s[HIDDEN] + 1 if e == FLIERS else 0
    if not 0 < s[HIDDEN] < 24:
        for empty in range(e, SIZE, SLOT):
            s[empty] = 0
    if exploding:
        s[BOOM] = max(s[BOOM], 2) if before[BOOM] > 0 else 8
    elif before[BOOM] > 0:
        s[BOOM] = 0
    rows = occupied_rows(s)
    for o in range(FLIERS, e, SLOT):
        waiting = s[o + ROW] > 0 and not exploding and not rows & 1 << int(s[o + ROW] - 1)
        s[o + WAIT] = s[o + WAIT] + 1 if waiting else 0


@compiled
def observe(params, level, state, frame, move):
    for i in range(SIZE):
        level[i] = state[i]
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    state[WASTE] = 0
    see_heat(state, level, frame)
    if colour(frame, 39, 150) != 0:  # the sky flashes while the cannon burns
        state[DEAD] = 1
        return False
    expected = state[PX], state[BOMB_Y], state[BALL] > 0, state[BOOM]
    see_cannon(state, frame)
    see_shots(state, frame)
    see_bombs(state, frame)
    see_fliers(state, level, frame)
    keep_sprites(level, state, frame)
    return expected != (state[PX], state[BOMB_Y], state[BALL] > 0, state[BOOM])


def render(params, level, state):
    picture = np.full((210, 160), UNKNOWN)
    picture[38:186] = 0
    for flier, sprite in zip(state[FLIERS:].reshape(COUNT, SLOT), level[SIZE:].reshape(COUNT, 22, 16)):
        if flier[WIDTH]:
            ys, xs = np.nonzero(sprite)
            picture[90 - 25 * int(flier[ROW]) + ys, (int(flier[X]) + xs) % 160] = sprite[ys, xs]
    x = int(state[PX])
    if not state[DEAD]:
        for y, (c, row) in enumerate(CANNON, 178):
            picture[y, x : x + 8] = [c * int(bit) for bit in row]
    if state[SIDE_V]:
        picture[181:183, int(state[SIDE_X]) : int(state[SIDE_X]) + 4] = 0xD6D6D6
    if state[BALL]:
        picture[178:186, int(state[BALL_X]) : int(state[BALL_X]) + 8] = 0xD65C5C
    if state[SHOT_Y] >= 127:
        picture[int(state[SHOT_Y]) : int(state[SHOT_Y]) + 8, int(state[SHOT_X])] = 0xECECEC
    return picture


# ── Plans: a move for each coming frame, and random changes to them ───────────────────────────────

type Moves = NDArray[np.int64]


@compiled
def roll_(dice: NDArray[np.uint64], sides: int) -> int:
    """A whole number below `sides`, from a generator that belongs to this policy alone."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]


@compiled
def vary(plan: Moves, out: Moves, options: Moves, count: int, dice: NDArray[np.uint64]) -> None:
    """Write a relative of `plan`: holds and taps on top of it, a shift in time, or a new start."""
    window, rest, way = len(plan), options[0], roll_(dice, 10)
    for t in range(window):
        out[t] = rest if way < 2 else plan[t]
    if way == 2:  # the same from some frame on, but a frame or two later or sooner
        start, shift = roll_(dice, window), (1 + roll_(dice, 2)) * (2 * roll_(dice, 2) - 1)
        for t in range(start, window):
            out[t] = plan[max(t - shift, 0)] if t - shift < window else rest
        return
    start = 0 if way == 0 else roll_(dice, 1 + roll_(dice, window))
    for _ in range(1 + roll_(dice, 3)):
        length = 1 + roll_(dice, window if way < 5 else min(window, 3))
        length = 1 + roll_(dice, length) if roll_(dice, 2) else length
        move = options[roll_(dice, count)]
        for t in range(start, min(start + length, window)):
            out[t] = move
        start = start + length if roll_(dice, 2) else roll_(dice, window)


# ── Planning: roll the model forward under small changes to the plan, and keep the better plan ────

type Numbers = NDArray[np.float64]

# The planner's settings, in the order of `PLANNING`.
HORIZON, WINDOW, EFFORT, IDLE_, PACE, CAUTION, PRIZE, LIFE, SCENARIOS = range(9)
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
        ALARM if in_danger else 1 if matters else settings[IDLE_]
    ):
        plan = plans[0] if is_first else plans[1]
        if not is_first:
            vary(plans[0], plan, options, count, dice)
        # A change must first be better in one of the plan's worst scenarios; few are.
        worst = roll_(dice, scenarios)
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
    move = roll_(dice, MOVE_COUNT) if stalled and not counters[MATTERS] else plans[0, 0]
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
