"""Tracking: following objects from frame to frame, and working out what no frame shows."""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled, inlined
from distill.runtime.scenes import IN_LOOK, LEAST, MISFIT, MOST, OF_KIND, TAKEN
from distill.runtime.seeing import WHOLE, Sightings

type Floats = NDArray[np.float64]

# Each object has one slot of the state. X and Y are its top left corner, in pixels.
ALIVE, X, Y, VX, VY = 0, 1, 2, 3, 4
AIM_X, AIM_Y = 5, 6  # the hidden point that it eases towards
LAST_X, LAST_Y = 7, 8  # where it was a frame ago
DOUBT_VX, DOUBT_VY = 9, 10  # the variance of its velocity
DOUBT_X, DOUBT_Y, DOUBT_BOTH = 11, 12, 13  # the rest of the covariance; the last is for both axes
SEEN_LEAST, SEEN_MOST = 15, 17  # the bounds of its latest sighting, for both axes
AGE, UNSEEN = 19, 20  # frames since it was first seen and last seen
SEEN_MISFIT, SEEN_LOOK = 21, 22
SLOT = 23

ROUNDING = 0.15  # the variance of a drawn position about the true one
SURPRISE = 1.6  # pixels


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
    s[it + SEEN_MISFIT], s[it + SEEN_LOOK] = sighting[MISFIT], sighting[IN_LOOK]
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
            # One that a law has only just removed may still be there.
            if s[it + UNSEEN] and (s[it + ALIVE] or (s[it + AGE] and s[it + UNSEEN] == 1)):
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
            s[it + ALIVE] = False
            changed |= s[it + SEEN_MISFIT] < np.inf  # an imagined shot must not hide a stall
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
def follow_place(
    s: Floats, it: int, axis: int, trust: float, aim_trust: float, jolt: float
) -> bool:
    """Move a position, and the point that it eases towards, part of the way to the sighting.

    A surprise moves that point by `jolt` more: the game may have taken another button.
    """
    at = it + X + axis
    if s[it + UNSEEN]:
        return False
    if not s[it + AGE]:
        place(s, at, 0.0)
        return True
    miss = missed_by(s, at)
    surprised = abs(miss) > SURPRISE
    s[at] += miss if surprised else trust * miss
    s[it + AIM_X + axis] += (aim_trust + jolt * surprised) * miss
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
def look_back(s: Floats, trail: int, ticks: int, frames: float) -> float:
    """Where something was at the tick nearest to this long before the frame's end."""
    return s[trail + int(min(max(frames, 0.0), 1.0) * ticks + 0.5)]


@inlined
def put(s: Floats, it: int, x: float, y: float) -> None:
    s[it + X] = s[it + AIM_X] = s[it + LAST_X] = x
    s[it + Y] = s[it + AIM_Y] = s[it + LAST_Y] = y
    s[it + VX] = s[it + VY] = 0.0


@inlined
def launch(s: Floats, first: int, slots: int, x: float, y: float, vx: float, vy: float) -> None:
    """Start an object in a free slot, if there is one."""
    for it in range(first, first + slots * SLOT, SLOT):
        if not s[it + ALIVE]:
            put(s, it, x, y)
            s[it + VX], s[it + VY], s[it + DOUBT_X], s[it + DOUBT_Y] = vx, vy, 1.0, 1.0
            s[it + ALIVE], s[it + AGE], s[it + UNSEEN], s[it + SEEN_MISFIT] = True, 1, 0, np.inf
            return


@inlined
def any_alive(s: Floats, first: int, slots: int) -> bool:
    count = 0.0
    for it in range(first, first + slots * SLOT, SLOT):
        count += s[it + ALIVE]
    return count > 0


@inlined
def nearest(s: Floats, first: int, slots: int, x: float, y: float, far: float) -> float:
    """The distance to the nearest object of a kind, or `far` if that is less."""
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            far = min(far, abs(s[it + X] - x) + abs(s[it + Y] - y))
    return far


@inlined
def clearance(
    s: Floats, it: int, other: int, left: float, top: float, right: float, bottom: float
) -> float:
    """How far `it` minus `other` stayed out of a box, at the end of this frame and halfway."""
    across, down = s[it + X] - s[other + X], s[it + Y] - s[other + Y]
    at_the_end = max(left - across, across - right, top - down, down - bottom)
    across -= (s[it + X] - s[it + LAST_X] - s[other + VX]) / 2
    down -= (s[it + Y] - s[it + LAST_Y] - s[other + VY]) / 2
    return min(at_the_end, max(left - across, across - right, top - down, down - bottom))


@inlined
def press(s: Floats, history: int, length: int, button: int) -> None:
    """Put a button at the head of the latest ones."""
    for back in range(length - 1, 0, -1):
        s[history + back] = s[history + back - 1]
    s[history] = button


@inlined
def pressed(s: Floats, history: int, effects: Floats, delay: float, ticks: int) -> float:
    """The effect of the button of `delay` frames ago, during one of a frame's ticks.

    A tick in which the button changed mixes the two.
    """
    back = history + int(delay)
    late = max(1 - (1 + int(delay) - delay) * ticks, 0.0)
    return (1 - late) * effects[int(s[back])] + late * effects[int(s[back + 1])]
