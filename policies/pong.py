# A policy for Pong, written by distill from 9,500 frames.
#
#     distill fit --env Pong --frames 9500 --seed 0
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# # Rules
#
# Positions are of top left corners, in pixels: x to the right, y down.
#
# ## Verified
#
# - The white dot is 2 by 4 pixels of #ececec. [steps 0-9500] [code observe]
# - The orange bar is 4 by 16 pixels of #d5824a. [steps 0-9500] [code observe]
# - The player is 4 by 16 pixels of #5cba5c. [steps 0-9500] [code observe]
# - The white dot moves by its own velocity along x (predictions are off by 0.02 pixels with it and
#   5.84 without). [steps 0-9500] [code white_dot_coast_x]
# - The white dot is never faster than 2 along y (predictions are off by 0.07 pixels with it and
#   0.08 without). [steps 0-9500] [code white_dot_speed_limit_y]
# - The white dot moves by its own velocity along y (predictions are off by 0.07 pixels with it and
#   5.35 without). [steps 0-9500] [code white_dot_coast_y]
# - The white dot bounces off the top, at y = 31.5 (predictions are off by 0.07 pixels with it and
#   0.35 without). [steps 190, 1130, 1246, 1576] [code white_dot_bounce_top]
# - The white dot bounces off the bottom, at y = 191.5 (predictions are off by 0.07 pixels with it
#   and 0.23 without). [steps 1404, 1676, 1930, 2040] [code white_dot_bounce_bottom]
# - Buttons 2 and 4 (up) and buttons 3 and 5 (down) move a hidden aim of the player by 5.75 pixels,
#   1 frame late (predictions are off by 0.24 pixels with it and 4.02 without). [steps 0-9500] [code
#   player_aim_y]
# - The aim of the player goes no further to the top than y = -0.2 (predictions are off by 0.24
#   pixels with it and 0.52 without). [steps 0-9500] [code player_aim_top]
# - The aim of the player goes no further to the bottom than y = 190.2 (predictions are off by 0.24
#   pixels with it and 0.47 without). [steps 0-9500] [code player_aim_bottom]
# - The player goes 50% of the way to its aim along y, only one frame in 2 (predictions are off by
#   0.24 pixels with it and 2.66 without). [steps 0-9500] [code player_ease_y]
# - The player stops at the top, at y = 24.0 (predictions are off by 0.24 pixels with it and 0.62
#   without). [steps 0-9500] [code player_stop_top]
# - The orange bar steps 2 pixels towards y of the white dot -0.8, resting one frame in 8
#   (predictions are off by 0.04 pixels with it and 5.19 without). [steps 0-9500] [code
#   orange_bar_chase_y]
# - The white dot bounces off the left of the player if their offset in y is -2.2 to 14.9: vx
#   reverses, and with buttons 1, 4 and 5 gains 1, up to 4, vy becomes +1 for each 3.7 pixels that
#   the offset is from 5.4, in up to 2 whole steps (seen 58 times, with 8 misses beside it). [steps
#   938, 1058, 1178, 1387] [code white_dot_bounces_off_player_left]
# - The white dot bounces off the right of the orange bar if their offset in y is -3.5 to 15.5: vx
#   reverses, vy becomes +1 for each 4.0 pixels that the offset is from 7.6, in up to 3 whole steps
#   (seen 57 times, with 8 misses beside it). [steps 118, 998, 1118, 1218] [code
#   white_dot_bounces_off_orange_bar_right]
# - When the white dot passes x = 156.5 (right), the reward is -1 and the white dot vanishes (seen 8
#   times, never contradicted). [steps 257, 397, 537, 677] [code white_dot_reaches_right]
# - When the white dot passes x = 3.2 (left), the reward is +1 and the white dot vanishes (seen 7
#   times, never contradicted). [steps 2481, 3798, 5445, 6116] [code white_dot_reaches_left]
# - When the orange bar passes y = 18.5 (top), the orange bar vanishes (seen 7 times, never
#   contradicted). [steps 1293, 2502, 5509, 7048] [code orange_bar_reaches_top]
#
# ## Assumed
#
# - With nothing else to do, it pays to wait near 140, 104. [code wait_in_the_middle]
#
# ## To test
#
# - No law says when or where the white dot appears.
# - No law says when or where the orange bar appears.
#
# ## Replay
#
# On the whole recording: mean error 0.23 px at 1, 1.05 px at 10, 3.84 px at 60 frames ahead; 15 of
# 15 events foreseen, 0 imagined; 100% of changing pixels covered.
#
# | Steps | The model from before these steps, replayed on them |
# |---|---|
# | 856 to 1,520 | mean error 0.31 px at 1, 2.04 px at 10, 10.69 px at 60 frames ahead; 1 of 1 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 1,521 to 2,375 | mean error 0.35 px at 1, 1.71 px at 10, 11.36 px at 60 frames ahead; 0 of 0 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 2,376 to 3,420 | mean error 0.42 px at 1, 0.57 px at 10, 3.41 px at 60 frames ahead; 0 of 1 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 3,421 to 4,750 | mean error 0.39 px at 1, 1.39 px at 10, 3.74 px at 60 frames ahead; 0 of 1 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 4,751 to 6,270 | mean error 0.20 px at 1, 1.67 px at 10, 4.83 px at 60 frames ahead; 1 of 3 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 6,271 to 7,885 | mean error 0.17 px at 1, 0.59 px at 10, 4.38 px at 60 frames ahead; 1 of 1 events foreseen, 0 imagined; 100% of changing pixels covered |
# | 7,886 to 9,500 | mean error 0.09 px at 1, 1.10 px at 10, 3.90 px at 60 frames ahead; 3 of 3 events foreseen, 0 imagined; 100% of changing pixels covered |

FIT = {'command': 'distill fit --env Pong --frames 9500 --seed 0',
       'author': 'builtin',
       'frames_used': 9500,
       'game': {'kind': 'physics',
                'env': 'Pong',
                'args': {},
                'shape': [210, 160, 3],
                'actions': 6,
                'first_action': 0},
       'versions': {'distill': '0.1.0',
                    'numpy': '2.5.5',
                    'numba': '0.68.1',
                    'gymnasium': '1.4.0',
                    'ale-py': '0.12.1',
                    'arc-agi': '0.9.9'}}

import base64
import sys
import zlib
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


# ── Seeing: from pixels to the places where objects are ───────────────────────────────────────────

type Pixels = NDArray[np.uint8]
type Table = NDArray[np.int64]
type Sightings = NDArray[np.float64]
type Scene = tuple[Pixels, Pixels, Table, Table, Table, Sightings]

SIGHTINGS = 5  # their place in a scene
MOST_BLOBS = 256
BRIDGE = 2  # pixels of one colour this close are parts of one object
STRETCH = 64  # bytes that are compared with the background at once

# A blob is a patch of one colour. Of each pair of columns, x comes first; FAR is exclusive.
COLOUR, NEAR, FAR, AREA = 0, 1, 3, 5
# A look is one way that a kind of object appears. It has a COLOUR too, and is found in the zone
# from NEAR to FAR. Whatever reaches past CUT_NEAR or CUT_FAR is hidden.
KIND, SIZE, CUT_NEAR, CUT_FAR = 5, 6, 8, 10
# A sighting bounds an object's top left corner, which is uncertain if it is partly hidden.
OF_KIND, LEAST, MOST, MISFIT, TAKEN = 0, 1, 3, 5, 6


def unpack(text: str, shape: tuple[int, ...]) -> Pixels:
    """A picture from the text that stands for it in a model."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), np.uint8).reshape(shape).copy()


def make_scene(background: Pixels, field: list[int], looks: Table) -> Scene:
    """`field` is the left, top, right and bottom of the part of a frame that is looked at."""
    cover = background.flatten()  # the background with the blocks that stand
    blobs, sightings = np.zeros((MOST_BLOBS, 6), np.int64), np.zeros((MOST_BLOBS, 7))
    return background.ravel(), cover, np.array(field, np.int64), looks, blobs, sightings


@compiled
def colour_at(pixels: Pixels, at: int, channels: int) -> int:
    if channels == 1:
        return np.int64(pixels[at]) * 0x010101  # type: ignore[return-value]
    return np.int64(pixels[at]) << 16 | np.int64(pixels[at + 1]) << 8 | pixels[at + 2]


@compiled
def add_run(blobs: Table, count: int, colour: int, left: int, right: int, y: int) -> int:
    """Join a row of pixels to the blobs that it touches; return the new number of blobs."""
    top, bottom, area = y, y + 1, right - left
    reach_left, reach_right = left - BRIDGE, right + BRIDGE
    for i in range(count - 1, -1, -1):
        if (
            blobs[i, COLOUR] == colour
            and y - blobs[i, FAR + 1] < BRIDGE
            and blobs[i, NEAR] < reach_right
            and blobs[i, FAR] > reach_left
        ):
            left, right = min(left, blobs[i, NEAR]), max(right, blobs[i, FAR])
            top, area = min(top, blobs[i, NEAR + 1]), area + blobs[i, AREA]
            count -= 1
            for column in range(6):
                blobs[i, column] = blobs[count, column]
    if count == len(blobs):
        return count
    blobs[count, COLOUR], blobs[count, AREA] = colour, area
    blobs[count, NEAR], blobs[count, NEAR + 1] = left, top
    blobs[count, FAR], blobs[count, FAR + 1] = right, bottom
    return count + 1


@compiled
def next_difference(pixels: Pixels, cover: Pixels, at: int, end: int) -> int:
    """The start of the next stretch that is not all background."""
    while at + STRETCH <= end:
        differs = np.uint8(0)
        for i in range(STRETCH):  # unsigned indices let this become a few vector instructions
            differs |= pixels[np.uint64(at + i)] ^ cover[np.uint64(at + i)]
        if differs:
            break
        at += STRETCH
    return at


@compiled
def find_blobs(scene: Scene, frame: Pixels) -> int:
    """Fill the scene's blobs with what differs from the background; return how many."""
    background, cover, field, _, blobs, _ = scene
    _, width, channels = frame.shape
    pixels = frame.reshape(frame.size)
    pixel, end = field[1] * width, field[3] * width
    count = run_colour = run_left = run_right = run_y = 0
    while pixel < end:
        at = next_difference(pixels, cover, pixel * channels, end * channels)
        pixel = at // channels
        y, x = divmod(pixel, width)
        for _ in range(min(STRETCH // channels + 2, end - pixel)):
            colour = colour_at(pixels, pixel * channels, channels)
            if (
                colour != colour_at(cover, pixel * channels, channels)
                and colour != colour_at(background, pixel * channels, channels)
                and field[0] <= x < field[2]
            ):
                if not (colour == run_colour and x == run_right and y == run_y and x > run_left):
                    if run_right > run_left:
                        count = add_run(blobs, count, run_colour, run_left, run_right, run_y)
                    run_colour, run_left, run_y = colour, x, y
                run_right = x + 1
            pixel, x = pixel + 1, x + 1
            if x == width:
                x, y = 0, y + 1
    if run_right > run_left:
        count = add_run(blobs, count, run_colour, run_left, run_right, run_y)
    return count


@compiled
def bounds(blob: Table, look: Table, axis: int) -> tuple[int, int]:
    """Where the object's near edge can be along one axis, if the blob shows it in this look."""
    by_near, by_far = blob[NEAR + axis], blob[FAR + axis] - look[SIZE + axis]
    if by_far < by_near and by_near <= look[CUT_NEAR + axis]:
        return by_far, by_far
    if by_far < by_near and blob[FAR + axis] >= look[CUT_FAR + axis]:
        return by_near, by_near
    return min(by_near, by_far), max(by_near, by_far)


@compiled
def misfit(blob: Table, look: Table) -> float:
    """0 if the blob is just this look, 1 if it is twice or half as long, infinite if it is not."""
    if blob[COLOUR] != look[COLOUR]:
        return np.inf
    total = 0.0
    for axis in range(2):
        if blob[FAR + axis] <= look[NEAR + axis] or blob[NEAR + axis] >= look[FAR + axis]:
            return np.inf
        least, most = bounds(blob, look, axis)
        length = blob[FAR + axis] - blob[NEAR + axis]
        total += (most - least) / (min(length, look[SIZE + axis]) + 1)
        total += 0.01 * (length != look[SIZE + axis])
    return total


@compiled
def name_blobs(blobs: Table, count: int, looks: Table, sightings: Sightings) -> int:
    """Turn each blob into a sighting of the kind that it looks most like; return how many."""
    seen = 0
    for i in range(count):
        best, least_misfit = -1, 4.0
        for look in range(len(looks)):
            off = misfit(blobs[i], looks[look])
            if off < least_misfit:
                best, least_misfit = look, off
        if best >= 0:
            sightings[seen, OF_KIND], sightings[seen, TAKEN] = looks[best, KIND], False
            sightings[seen, MISFIT] = least_misfit
            for axis in range(2):
                least, most = bounds(blobs[i], looks[best], axis)
                sightings[seen, LEAST + axis], sightings[seen, MOST + axis] = least, most
            seen += 1
    return seen


@compiled
def see(scene: Scene, frame: Pixels) -> int:
    """Fill the scene's sightings with the objects that the frame shows; return how many."""
    _, _, _, looks, blobs, sightings = scene
    return name_blobs(blobs, find_blobs(scene, frame), looks, sightings)


# ── Tracking: following objects from frame to frame, and working out what no frame shows ──────────

type Floats = NDArray[np.float64]

# Each object has one slot of the state. X and Y are its top left corner, in pixels.
ALIVE, X, Y, VX, VY = 0, 1, 2, 3, 4
AIM_X, AIM_Y = 5, 6  # the hidden point that it eases towards
LAST_X, LAST_Y = 7, 8  # where it was a frame ago
DOUBT_VX, DOUBT_VY = 9, 10  # the variance of its velocity
DOUBT_X, DOUBT_BOTH = 11, 13  # the rest of the covariance, for both axes
SEEN_LEAST, SEEN_MOST = 15, 17  # the bounds of its latest sighting, for both axes
AGE, UNSEEN = 19, 20  # frames since it was first seen and last seen
SLOT = 21

ROUNDING = 0.15  # the variance of a drawn position about the true one
SURPRISE = 1.6  # pixels
WHOLE = 0.7  # a blob that misfits more than this starts no track


@compiled
def distance_to(s: Floats, it: int, sighting: Floats) -> float:
    total = 2.0 * sighting[MISFIT]
    for axis in range(2):
        at = s[it + X + axis]
        total += max(sighting[LEAST + axis] - at, at - sighting[MOST + axis], 0.0)
    return total


@compiled
def take(s: Floats, it: int, sighting: Floats, is_new: bool) -> None:
    sighting[TAKEN] = True
    s[it + ALIVE], s[it + UNSEEN] = True, 0
    s[it + AGE] = 0 if is_new else s[it + AGE] + 1
    for axis in range(2):
        s[it + SEEN_LEAST + axis] = sighting[LEAST + axis]
        s[it + SEEN_MOST + axis] = sighting[MOST + axis]


@compiled
def match(
    s: Floats, first: int, slots: int, seen: Sightings, kind: int, leap: float, patience: int
) -> bool:
    """Give one kind's sightings to its slots, nearest pairs first. True if any came or went.

    An object moves at most `leap` from where it was expected, and lives on through `patience`
    frames in which it is not seen.
    """
    end = first + slots * SLOT
    for it in range(first, end, SLOT):
        s[it + UNSEEN] += 1
    for reach in (2.0, leap / 2, leap):
        for it in range(first, end, SLOT):
            if s[it + ALIVE] and s[it + UNSEEN]:
                best, nearest = -1, reach
                for i in range(len(seen)):
                    if seen[i, OF_KIND] == kind and not seen[i, TAKEN]:
                        distance = distance_to(s, it, seen[i])
                        if distance <= nearest:
                            best, nearest = i, distance
                if best >= 0:
                    take(s, it, seen[best], False)
    changed = False
    for it in range(first, end, SLOT):
        if s[it + ALIVE] and s[it + UNSEEN] > patience:
            s[it + ALIVE], changed = False, True
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind and not seen[i, TAKEN] and seen[i, MISFIT] <= WHOLE:
            best, stalest = -1, 0.0  # an empty slot, or else the one unseen for longest
            for it in range(first, end, SLOT):
                stale = s[it + UNSEEN] if s[it + ALIVE] else np.inf
                if stale > stalest:
                    best, stalest = it, stale
            if best >= 0:
                take(s, best, seen[i], True)
                changed = True
    return changed


@compiled
def missed_by(s: Floats, at: int) -> float:
    """How far the latest sighting is from the position in `s[at]`."""
    least, most = s[at - X + SEEN_LEAST], s[at - X + SEEN_MOST]
    return min(max(s[at], least), most) - s[at]


@compiled
def place(s: Floats, at: int, speed: float) -> None:
    """Start one axis of a new object at its sighting."""
    it = at - X
    s[at] = s[it + AIM_X] = (s[it + SEEN_LEAST] + s[it + SEEN_MOST]) / 2
    s[it + LAST_X], s[it + VX] = s[at], speed
    s[it + DOUBT_X], s[it + DOUBT_BOTH], s[it + DOUBT_VX] = ROUNDING, 0.0, 4.0


@compiled
def follow_flight(s: Floats, it: int, axis: int, speed: float, drift: float) -> bool:
    """A Kalman filter for something that keeps its velocity, give or take `drift` a frame.

    Averaging a whole flight gives speeds far below a pixel a frame. True on a surprise.
    """
    at, own = it + X + axis, it + axis
    if not (s[it + AGE] or s[it + UNSEEN]):
        place(s, at, speed)
        return True
    vv = s[own + DOUBT_VX]
    xv = s[own + DOUBT_BOTH] + vv
    xx = s[own + DOUBT_X] + s[own + DOUBT_BOTH] + xv
    vv += drift * drift
    miss = 0.0 if s[it + UNSEEN] else missed_by(s, at)
    surprised = miss * miss > SURPRISE**2 + 2 * xx
    if surprised:  # it was pushed, at some time during the last frame or two
        xx, xv, vv = xx + miss * miss, xv + 0.7 * miss * miss, vv + miss * miss
    if not s[it + UNSEEN] and (miss or s[own + SEEN_LEAST] == s[own + SEEN_MOST]):
        gain, speed_gain = xx / (xx + ROUNDING), xv / (xx + ROUNDING)
        s[at] += gain * miss
        s[own + VX] += speed_gain * miss
        xx, xv, vv = xx * (1 - gain), xv * (1 - gain), vv - speed_gain * xv
    s[own + DOUBT_X], s[own + DOUBT_BOTH], s[own + DOUBT_VX] = xx, xv, vv
    return surprised


@compiled
def follow_place(s: Floats, it: int, axis: int, trust: float, aim_trust: float) -> bool:
    """Move a position, and the point that it eases towards, part of the way to the sighting."""
    at = it + X + axis
    if s[it + UNSEEN]:
        return False
    if not s[it + AGE]:
        place(s, at, 0.0)
        return True
    miss = missed_by(s, at)
    surprised = abs(miss) > SURPRISE
    s[at] += miss if surprised else trust * miss
    s[it + AIM_X + axis] += aim_trust * miss
    return surprised


# A beat is a period with a phase. Its part of the state is a clock, the tick on which the beat
# falls, and for each tick the evidence that it is the one.
CLOCK, DOWNBEAT, VOTES = 0, 1, 2


@inlined
def tick(s: Floats, beat: int, period: int) -> None:
    s[beat + CLOCK] = s[beat + CLOCK] + 1 if s[beat + CLOCK] + 1 < period else 0


@inlined
def on_beat(s: Floats, beat: int) -> bool:
    return s[beat + CLOCK] == s[beat + DOWNBEAT]


@compiled
def feel_beat(s: Floats, beat: int, period: int, vote: float) -> None:
    """Find the phase during play: the beat is the tick with the most votes of late."""
    now = beat + VOTES + int(s[beat + CLOCK])
    s[now] += 0.03 * (vote - s[now])
    for other in range(period):
        if s[beat + VOTES + other] > s[beat + VOTES + int(s[beat + DOWNBEAT])]:
            s[beat + DOWNBEAT] = other


@compiled
def hear_beat(s: Floats, beat: int, period: int, it: int, axis: int, rests: bool) -> None:
    """Vote by how far an object was seen to move in this frame."""
    if s[it + AGE] and not s[it + UNSEEN]:
        moved = abs(s[it + X + axis] + missed_by(s, it + X + axis) - s[it + LAST_X + axis])
        feel_beat(s, beat, period, -moved if rests else moved)


@inlined
def remember(s: Floats, first: int, slots: int) -> None:
    for it in range(first, first + slots * SLOT, SLOT):
        s[it + LAST_X], s[it + LAST_Y] = s[it + X], s[it + Y]


@inlined
def nearest(s: Floats, first: int, slots: int, x: float, y: float, far: float) -> float:
    """The distance to the nearest object of a kind, or `far` if that is less."""
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            far = min(far, abs(s[it + X] - x) + abs(s[it + Y] - y))
    return far


@inlined
def press(s: Floats, history: int, length: int, button: int) -> None:
    """Put a button at the head of the latest ones."""
    for back in range(length - 1, 0, -1):
        s[history + back] = s[history + back - 1]
    s[history] = button


@inlined
def pressed(s: Floats, history: int, effects: Floats, delay: float) -> float:
    """The effect of the button of `delay` frames ago; half a frame mixes two buttons."""
    back = history + int(delay)
    late = delay - int(delay)
    return (1 - late) * effects[int(s[back])] + late * effects[int(s[back + 1])]


# ── Drawing a state ───────────────────────────────────────────────────────────────────────────────

def packed(frame: Pixels) -> Table:
    """Colours as 0xRRGGBB."""
    wide = np.atleast_3d(frame).astype(np.int64)
    return wide[..., 0] << 16 | wide[..., wide.shape[2] // 2] << 8 | wide[..., -1]


def draw_field(background: Pixels, field: list[int]) -> Table:
    left, top, right, bottom = field
    picture = np.full(background.shape[:2], UNKNOWN)
    picture[top:bottom, left:right] = packed(background[top:bottom, left:right])
    return picture


def draw_objects(
    picture: Table, s: Floats, first: int, slots: int, looks: Table, kind: int
) -> None:
    look = looks[looks[:, KIND] == kind][0]
    visible = look[CUT_NEAR : CUT_NEAR + 2], look[CUT_FAR : CUT_FAR + 2]
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            corner = np.floor(s[it + X : it + X + 2] + 0.5)
            corners = np.clip([corner, corner + look[SIZE : SIZE + 2]], *visible).astype(int)
            (left, top), (right, bottom) = corners
            picture[top:bottom, left:right] = look[COLOUR]


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

# The state: this frame's results and chance, the latest buttons, and a slot per object.
REWARD, STATUS, COST, RISK, CHANCE, PRESSED = range(6)
WHITE_DOT = PRESSED + 3
ORANGE_BAR = WHITE_DOT + SLOT
PLAYER = ORANGE_BAR + SLOT
ORANGE_BAR_Y_BEAT = PLAYER + SLOT
PLAYER_Y_BEAT = ORANGE_BAR_Y_BEAT + VOTES + 8
STATE_SIZE = PLAYER_Y_BEAT + VOTES + 2

PARAMS = {
    "WHITE_DOT_SPEED_LIMIT_Y_SPEED": 2,
    "WHITE_DOT_BOUNCE_TOP_EDGE": 31.5,
    "WHITE_DOT_BOUNCE_TOP_GIVE": -1,
    "WHITE_DOT_BOUNCE_TOP_NUDGE": 1,
    "WHITE_DOT_BOUNCE_TOP_SPRING": 1,
    "WHITE_DOT_BOUNCE_BOTTOM_EDGE": 191.5,
    "WHITE_DOT_BOUNCE_BOTTOM_GIVE": -1,
    "WHITE_DOT_BOUNCE_BOTTOM_NUDGE": -1,
    "WHITE_DOT_BOUNCE_BOTTOM_SPRING": 1,
    "ORANGE_BAR_CHASE_Y_OFFSET": -0.8,
    "ORANGE_BAR_CHASE_Y_SLACK": 0.5,
    "ORANGE_BAR_CHASE_Y_SPEED": 2,
    "PLAYER_AIM_Y_PUSH": 5.75,
    "PLAYER_AIM_Y_DELAY": 1,
    "PLAYER_AIM_TOP_EDGE": -0.2,
    "PLAYER_AIM_BOTTOM_EDGE": 190.2,
    "PLAYER_EASE_Y_RATE": 0.5,
    "PLAYER_STOP_TOP_EDGE": 24,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_FACE": -1,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LAG": 0,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SPREAD": 1.3416,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LEAST": -2.1686,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MOST": 14.859,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_BOOST": -1,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TOP": 4,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MIDDLE": 5.3965,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TREAD": 3.7435,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_RISE": 1,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_NERVES": 0.05,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SWAY": 0.1,
    "WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_CORNER": 2.5,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_FACE": 3,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_DEPTH": 0.32,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LAG": 0,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_SPREAD": 1.1366,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LEAST": -3.5,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MOST": 15.5,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MIDDLE": 7.5912,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_TREAD": 3.9615,
    "WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_RISE": 1,
    "WHITE_DOT_REACHES_RIGHT_EDGE": 156.5,
    "WHITE_DOT_REACHES_RIGHT_REWARD": -1,
    "WHITE_DOT_REACHES_LEFT_EDGE": 3.2228,
    "WHITE_DOT_REACHES_LEFT_REWARD": 1,
    "ORANGE_BAR_REACHES_TOP_EDGE": 18.512,
    "WAIT_IN_THE_MIDDLE_PULL": 5.4054e-05,
    "WAIT_IN_THE_MIDDLE_X": 140,
    "WAIT_IN_THE_MIDDLE_Y": 104,
    "WHITE_DOT_X_FIRST_SPEED": 0,
    "WHITE_DOT_X_DRIFT": 0.002,
    "WHITE_DOT_Y_FIRST_SPEED": 1,
    "WHITE_DOT_Y_DRIFT": 0.002,
    "ORANGE_BAR_Y_TRUST": 1,
    "ORANGE_BAR_Y_AIM_TRUST": 0,
    "PLAYER_Y_TRUST": 0.8,
    "PLAYER_Y_AIM_TRUST": 0.25,
}
(
    WHITE_DOT_SPEED_LIMIT_Y_SPEED, WHITE_DOT_BOUNCE_TOP_EDGE, WHITE_DOT_BOUNCE_TOP_GIVE,
    WHITE_DOT_BOUNCE_TOP_NUDGE, WHITE_DOT_BOUNCE_TOP_SPRING, WHITE_DOT_BOUNCE_BOTTOM_EDGE,
    WHITE_DOT_BOUNCE_BOTTOM_GIVE, WHITE_DOT_BOUNCE_BOTTOM_NUDGE, WHITE_DOT_BOUNCE_BOTTOM_SPRING,
    ORANGE_BAR_CHASE_Y_OFFSET, ORANGE_BAR_CHASE_Y_SLACK, ORANGE_BAR_CHASE_Y_SPEED,
    PLAYER_AIM_Y_PUSH, PLAYER_AIM_Y_DELAY, PLAYER_AIM_TOP_EDGE, PLAYER_AIM_BOTTOM_EDGE,
    PLAYER_EASE_Y_RATE, PLAYER_STOP_TOP_EDGE, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_FACE,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LAG, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SPREAD,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LEAST, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MOST,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_BOOST, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TOP,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MIDDLE, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TREAD,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_RISE, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_NERVES,
    WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SWAY, WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_CORNER,
    WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_FACE, WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_DEPTH,
    WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LAG, WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_SPREAD,
    WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LEAST, WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MOST,
    WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MIDDLE, WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_TREAD,
    WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_RISE, WHITE_DOT_REACHES_RIGHT_EDGE,
    WHITE_DOT_REACHES_RIGHT_REWARD, WHITE_DOT_REACHES_LEFT_EDGE, WHITE_DOT_REACHES_LEFT_REWARD,
    ORANGE_BAR_REACHES_TOP_EDGE, WAIT_IN_THE_MIDDLE_PULL, WAIT_IN_THE_MIDDLE_X,
    WAIT_IN_THE_MIDDLE_Y, WHITE_DOT_X_FIRST_SPEED, WHITE_DOT_X_DRIFT, WHITE_DOT_Y_FIRST_SPEED,
    WHITE_DOT_Y_DRIFT, ORANGE_BAR_Y_TRUST, ORANGE_BAR_Y_AIM_TRUST, PLAYER_Y_TRUST,
    PLAYER_Y_AIM_TRUST,
) = range(len(PARAMS))

MOVE_COUNT = 6
PLANNING = {"horizon": 199, "window": 43, "effort": 8300, "idle": 0.25, "prize": 1.0, "scenarios": 5}


@inlined
def white_dot_coast_x(p, s):
    """The white dot moves by its own velocity along x (predictions are off by 0.02 pixels with it
    and 5.84 without)."""
    if s[WHITE_DOT + ALIVE]:
        s[WHITE_DOT + X] += s[WHITE_DOT + VX]


@inlined
def white_dot_speed_limit_y(p, s):
    """The white dot is never faster than 2 along y (predictions are off by 0.07 pixels with it and
    0.08 without)."""
    speed = p[WHITE_DOT_SPEED_LIMIT_Y_SPEED]
    if s[WHITE_DOT + ALIVE]:
        s[WHITE_DOT + VY] = min(max(s[WHITE_DOT + VY], -speed), speed)


@inlined
def white_dot_coast_y(p, s):
    """The white dot moves by its own velocity along y (predictions are off by 0.07 pixels with it
    and 5.35 without)."""
    if s[WHITE_DOT + ALIVE]:
        s[WHITE_DOT + Y] += s[WHITE_DOT + VY]


@inlined
def white_dot_bounce_top(p, s):
    """The white dot bounces off the top, at y = 31.5 (predictions are off by 0.07 pixels with it
    and 0.35 without)."""
    edge = p[WHITE_DOT_BOUNCE_TOP_EDGE]
    give = p[WHITE_DOT_BOUNCE_TOP_GIVE]
    nudge = p[WHITE_DOT_BOUNCE_TOP_NUDGE]
    spring = p[WHITE_DOT_BOUNCE_TOP_SPRING]
    if s[WHITE_DOT + ALIVE]:
        if s[WHITE_DOT + Y] < edge and s[WHITE_DOT + VY] < 0:
            s[WHITE_DOT + Y] = edge + give * (edge - s[WHITE_DOT + Y]) + nudge
            s[WHITE_DOT + VY] *= -spring


@inlined
def white_dot_bounce_bottom(p, s):
    """The white dot bounces off the bottom, at y = 191.5 (predictions are off by 0.07 pixels with
    it and 0.23 without)."""
    edge = p[WHITE_DOT_BOUNCE_BOTTOM_EDGE]
    give = p[WHITE_DOT_BOUNCE_BOTTOM_GIVE]
    nudge = p[WHITE_DOT_BOUNCE_BOTTOM_NUDGE]
    spring = p[WHITE_DOT_BOUNCE_BOTTOM_SPRING]
    if s[WHITE_DOT + ALIVE]:
        if s[WHITE_DOT + Y] > edge and s[WHITE_DOT + VY] > 0:
            s[WHITE_DOT + Y] = edge + give * (edge - s[WHITE_DOT + Y]) + nudge
            s[WHITE_DOT + VY] *= -spring


PLAYER_AIM_Y_EFFECTS = np.array([0.0, 0.0, -0.998, 1.0, -0.998, 1.0])


@inlined
def player_aim_y(p, s):
    """Buttons 2 and 4 (up) and buttons 3 and 5 (down) move a hidden aim of the player by 5.75
    pixels, 1 frame late (predictions are off by 0.24 pixels with it and 4.02 without)."""
    push = p[PLAYER_AIM_Y_PUSH]
    delay = p[PLAYER_AIM_Y_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_AIM_Y_EFFECTS, delay)
        s[PLAYER + AIM_Y] += push * button


@inlined
def player_aim_top(p, s):
    """The aim of the player goes no further to the top than y = -0.2 (predictions are off by 0.24
    pixels with it and 0.52 without)."""
    edge = p[PLAYER_AIM_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        s[PLAYER + AIM_Y] = max(s[PLAYER + AIM_Y], edge)


@inlined
def player_aim_bottom(p, s):
    """The aim of the player goes no further to the bottom than y = 190.2 (predictions are off by
    0.24 pixels with it and 0.47 without)."""
    edge = p[PLAYER_AIM_BOTTOM_EDGE]
    if s[PLAYER + ALIVE]:
        s[PLAYER + AIM_Y] = min(s[PLAYER + AIM_Y], edge)


@inlined
def player_ease_y(p, s):
    """The player goes 50% of the way to its aim along y, only one frame in 2 (predictions are off
    by 0.24 pixels with it and 2.66 without)."""
    rate = p[PLAYER_EASE_Y_RATE]
    if s[PLAYER + ALIVE]:
        if on_beat(s, PLAYER_Y_BEAT):
            s[PLAYER + Y] += rate * (s[PLAYER + AIM_Y] - s[PLAYER + Y])


@inlined
def player_stop_top(p, s):
    """The player stops at the top, at y = 24.0 (predictions are off by 0.24 pixels with it and 0.62
    without)."""
    edge = p[PLAYER_STOP_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] < edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def orange_bar_chase_y(p, s):
    """The orange bar steps 2 pixels towards y of the white dot -0.8, resting one frame in 8
    (predictions are off by 0.04 pixels with it and 5.19 without)."""
    offset = p[ORANGE_BAR_CHASE_Y_OFFSET]
    slack = p[ORANGE_BAR_CHASE_Y_SLACK]
    speed = p[ORANGE_BAR_CHASE_Y_SPEED]
    if s[ORANGE_BAR + ALIVE] and s[WHITE_DOT + ALIVE]:
        if not on_beat(s, ORANGE_BAR_Y_BEAT):
            gap = s[WHITE_DOT + Y] + offset - s[ORANGE_BAR + Y]
            if abs(gap) > slack:
                s[ORANGE_BAR + Y] += speed if gap > 0 else -speed


WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_BOOSTS = np.array([0.0, 1.0, 0.0, 0.0, 1.0, 1.0])


@inlined
def white_dot_bounces_off_player_left(p, s):
    """The white dot bounces off the left of the player if their offset in y is -2.2 to 14.9: vx
    reverses, and with buttons 1, 4 and 5 gains 1, up to 4, vy becomes +1 for each 3.7 pixels that
    the offset is from 5.4, in up to 2 whole steps (seen 58 times, with 8 misses beside it)."""
    face = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_FACE]
    lag = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LAG]
    spread = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SPREAD]
    least = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_LEAST]
    most = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MOST]
    boost = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_BOOST]
    top = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TOP]
    middle = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_MIDDLE]
    tread = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_TREAD]
    rise = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_RISE]
    nerves = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_NERVES]
    sway = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_SWAY]
    corner = p[WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_CORNER]
    if s[WHITE_DOT + ALIVE] and s[PLAYER + ALIVE]:
        approach = s[WHITE_DOT + VX]
        past = (s[WHITE_DOT + X] - s[PLAYER + X] - face)
        if approach > 0 and 0.4 < past <= 0.4 + approach:
            back = min(past / approach, 1.0)  # the part of this frame that came after the contact
            then = s[PLAYER + Y] - (back + lag) * (s[PLAYER + Y] - s[PLAYER + LAST_Y])
            offset = s[WHITE_DOT + Y] - back * s[WHITE_DOT + VY] - then
            offset += spread * (2 * s[CHANCE] - 1)
            margin = sway * abs(s[PLAYER + Y] - s[PLAYER + AIM_Y])
            margin += corner * (abs(s[WHITE_DOT + Y] - 32) < 4)
            margin += corner * (abs(s[WHITE_DOT + Y] - 192) < 4)
            margin = min(margin, (most - least) / 4) * abs(2 * s[CHANCE] - 1)
            if least + margin <= offset <= most - margin:
                s[WHITE_DOT + Y] -= back * s[WHITE_DOT + VY]
                s[WHITE_DOT + X] -= back * s[WHITE_DOT + VX]
                s[WHITE_DOT + VX] = min(max(boost * WHITE_DOT_BOUNCES_OFF_PLAYER_LEFT_BOOSTS[int(s[PRESSED + 1])] - s[WHITE_DOT + VX], -top), top)
                s[WHITE_DOT + VY] = rise * min(max(np.floor((offset - middle) / tread + 0.5), -2), 2)
                s[WHITE_DOT + X] += back * s[WHITE_DOT + VX]
                s[WHITE_DOT + Y] += back * s[WHITE_DOT + VY]
                s[WHITE_DOT + DOUBT_VX] = s[WHITE_DOT + DOUBT_VY] = 0.2  # the next frames will tell
                outward = abs(2 * offset - least - most) / (most - least)
                s[RISK] += nerves * max(2 * outward - 1, 0.0) ** 2


@inlined
def white_dot_bounces_off_orange_bar_right(p, s):
    """The white dot bounces off the right of the orange bar if their offset in y is -3.5 to 15.5:
    vx reverses, vy becomes +1 for each 4.0 pixels that the offset is from 7.6, in up to 3 whole
    steps (seen 57 times, with 8 misses beside it)."""
    face = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_FACE]
    depth = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_DEPTH]
    lag = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LAG]
    spread = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_SPREAD]
    least = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_LEAST]
    most = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MOST]
    middle = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_MIDDLE]
    tread = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_TREAD]
    rise = p[WHITE_DOT_BOUNCES_OFF_ORANGE_BAR_RIGHT_RISE]
    if s[WHITE_DOT + ALIVE] and s[ORANGE_BAR + ALIVE]:
        approach = -s[WHITE_DOT + VX]
        past = -(s[WHITE_DOT + X] - s[ORANGE_BAR + X] - face)
        if approach > 0 and 0.4 < past <= 0.4 + approach + depth:
            back = min(past / approach, 1.0)  # the part of this frame that came after the contact
            then = s[ORANGE_BAR + Y] - (back + lag) * (s[ORANGE_BAR + Y] - s[ORANGE_BAR + LAST_Y])
            offset = s[WHITE_DOT + Y] - back * s[WHITE_DOT + VY] - then
            offset += spread * (2 * s[CHANCE] - 1)
            if least <= offset <= most:
                s[WHITE_DOT + Y] -= back * s[WHITE_DOT + VY]
                s[WHITE_DOT + X] -= back * s[WHITE_DOT + VX]
                s[WHITE_DOT + VX] = -s[WHITE_DOT + VX]
                s[WHITE_DOT + VY] = rise * min(max(np.floor((offset - middle) / tread + 0.5), -3), 3)
                s[WHITE_DOT + X] += back * s[WHITE_DOT + VX]
                s[WHITE_DOT + Y] += back * s[WHITE_DOT + VY]
                s[WHITE_DOT + DOUBT_VX] = s[WHITE_DOT + DOUBT_VY] = 0.2  # the next frames will tell


@inlined
def white_dot_reaches_right(p, s):
    """When the white dot passes x = 156.5 (right), the reward is -1 and the white dot vanishes
    (seen 8 times, never contradicted)."""
    edge = p[WHITE_DOT_REACHES_RIGHT_EDGE]
    reward = p[WHITE_DOT_REACHES_RIGHT_REWARD]
    if s[WHITE_DOT + ALIVE]:
        if s[WHITE_DOT + X] >= edge:
            s[REWARD] += reward
            s[WHITE_DOT + ALIVE] = False


@inlined
def white_dot_reaches_left(p, s):
    """When the white dot passes x = 3.2 (left), the reward is +1 and the white dot vanishes (seen 7
    times, never contradicted)."""
    edge = p[WHITE_DOT_REACHES_LEFT_EDGE]
    reward = p[WHITE_DOT_REACHES_LEFT_REWARD]
    if s[WHITE_DOT + ALIVE]:
        if s[WHITE_DOT + X] <= edge:
            s[REWARD] += reward
            s[WHITE_DOT + ALIVE] = False


@inlined
def orange_bar_reaches_top(p, s):
    """When the orange bar passes y = 18.5 (top), the orange bar vanishes (seen 7 times, never
    contradicted)."""
    edge = p[ORANGE_BAR_REACHES_TOP_EDGE]
    if s[ORANGE_BAR + ALIVE]:
        if s[ORANGE_BAR + Y] <= edge:
            s[ORANGE_BAR + ALIVE] = False


@inlined
def wait_in_the_middle(p, s):
    """With nothing else to do, it pays to wait near 140, 104."""
    pull = p[WAIT_IN_THE_MIDDLE_PULL]
    x = p[WAIT_IN_THE_MIDDLE_X]
    y = p[WAIT_IN_THE_MIDDLE_Y]
    if s[PLAYER + ALIVE]:
        s[COST] += pull * (abs(s[PLAYER + X] - x) + abs(s[PLAYER + Y] - y))


@inlined
def step(params, level, state, move, chance):
    """One frame."""
    state[REWARD], state[STATUS], state[CHANCE] = 0.0, GOING, chance
    press(state, PRESSED, 3, move)
    tick(state, ORANGE_BAR_Y_BEAT, 8)
    tick(state, PLAYER_Y_BEAT, 2)
    remember(state, PLAYER, 1)
    remember(state, ORANGE_BAR, 1)
    white_dot_coast_x(params, state)
    white_dot_speed_limit_y(params, state)
    white_dot_coast_y(params, state)
    white_dot_bounce_top(params, state)
    white_dot_bounce_bottom(params, state)
    player_aim_y(params, state)
    player_aim_top(params, state)
    player_aim_bottom(params, state)
    player_ease_y(params, state)
    player_stop_top(params, state)
    orange_bar_chase_y(params, state)
    white_dot_bounces_off_player_left(params, state)
    white_dot_bounces_off_orange_bar_right(params, state)
    white_dot_reaches_right(params, state)
    white_dot_reaches_left(params, state)
    orange_bar_reaches_top(params, state)
    return state[REWARD], int(state[STATUS])


@inlined
def moves(params, level, state, out):
    """One button of each group that moves things alike; the idle one comes first."""
    for i, button in enumerate((0, 3, 2,)):
        out[i] = button
    return 3


@inlined
def heuristic(params, level, state):
    """What it costs to be where the player is."""
    state[COST] = state[RISK]
    wait_in_the_middle(params, state)
    return state[COST]


@compiled
def observe(params, level, state, frame, move):
    """Predict the frame, then correct the state by what it shows. True on a surprise."""
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    seen = level[SIGHTINGS][: see(level, frame)]
    state[RISK], surprised = 0.0, False

    surprised |= match(state, WHITE_DOT, 1, seen, 0, 17.0, 2)
    if state[WHITE_DOT + ALIVE]:
        surprised |= follow_flight(
            state, WHITE_DOT, 0, params[WHITE_DOT_X_FIRST_SPEED], params[WHITE_DOT_X_DRIFT]
        )
        surprised |= follow_flight(
            state, WHITE_DOT, 1, params[WHITE_DOT_Y_FIRST_SPEED], params[WHITE_DOT_Y_DRIFT]
        )

    surprised |= match(state, ORANGE_BAR, 1, seen, 1, 9.0, 1)
    if state[ORANGE_BAR + ALIVE]:
        surprised |= follow_place(state, ORANGE_BAR, 0, 1.0, 0.0)
        hear_beat(state, ORANGE_BAR_Y_BEAT, 8, ORANGE_BAR, 1, True)
        surprised |= follow_place(
            state, ORANGE_BAR, 1, params[ORANGE_BAR_Y_TRUST], params[ORANGE_BAR_Y_AIM_TRUST]
        )

    surprised |= match(state, PLAYER, 1, seen, 2, 18.0, 1)
    if state[PLAYER + ALIVE]:
        surprised |= follow_place(state, PLAYER, 0, 1.0, 0.0)
        hear_beat(state, PLAYER_Y_BEAT, 2, PLAYER, 1, False)
        surprised |= follow_place(
            state, PLAYER, 1, params[PLAYER_Y_TRUST], params[PLAYER_Y_AIM_TRUST]
        )
    return surprised


def begin(params):
    """The scenery, and a state with nothing in it."""
    state = np.zeros(STATE_SIZE)
    state[PRESSED : PRESSED + 3] = 0
    return make_scene(BACKGROUND, FIELD, LOOKS), state


def render(params, level, state):
    """The frame that a state shows."""
    picture = draw_field(BACKGROUND, FIELD)
    draw_objects(picture, state, WHITE_DOT, 1, LOOKS, 0)
    draw_objects(picture, state, ORANGE_BAR, 1, LOOKS, 1)
    draw_objects(picture, state, PLAYER, 1, LOOKS, 2)
    return picture


# Colour; zone (left, top, right, bottom); kind; width and height; where it can be seen.
LOOKS = np.array([
    [0xececec, 0, 0, 160, 210, 0, 2, 4, 0, 34, 160, 194],  # the white dot
    [0xd5824a, 0, 0, 160, 210, 1, 4, 16, 0, 34, 160, 194],  # the orange bar
    [0x5cba5c, 124, 0, 160, 210, 2, 4, 16, 0, 34, 160, 194],  # the player
], np.int64).reshape(-1, 12)
FIELD = [0, 21, 160, 210]  # what is outside shows only scores and the like
BACKGROUND = unpack(
    "eNrt2AENADAIwDAs3NXlIRQRN3ABQLpUxSL+5T0AAAAAAAAAAAAAAK2UJEmSJEmS1DgHDwAAAAAAAAAAAAAAAAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABglpIkSZIkSZIkSZIk"
    "regBhRyddA==",
    (210, 160, 3),
)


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
