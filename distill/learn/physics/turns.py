"""Turns: the moments at which a coasting object changes course.

Drawn positions are rounded, so velocities come from lines through whole flights.
"""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.motion import Motion
from distill.learn.physics.tracks import Tracks
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.compiling import compiled
from distill.runtime.tracking import Floats

PENALTY = 10.0  # squared pixels that a break between flights has to save
LONGEST_FLIGHT = 150  # frames; a longer one is cut, which shows as no change of course
SLOWEST = 0.08


@dataclass(frozen=True, eq=False)
class Turn:
    """The velocity along `axis` changed sign. Vectors are x and y."""

    axis: int
    time: float
    row: int  # of the tracks, near that time
    place: Floats
    before: Floats
    after: Floats
    frames_after: int  # on which `after` was measured


def find_turns(tracks: Tracks, motions: list[Motion]) -> list[Turn]:
    axes = [m.axis for m in motions if "coast" in m.terms and "thrust" not in m.terms]
    if not axes:
        return []
    pull = np.array([m.terms.get("gravity", {}).get("pull", 0.0) for m in motions])
    turns = []
    for rows in np.split(np.arange(len(tracks.time)), np.flatnonzero(tracks.born)[1:]):
        rows = rows[tracks.sharp[rows].all(1) & ~tracks.paused[tracks.time[rows]]]
        if len(rows) < 6:
            continue
        start = tracks.time[rows[0]]
        t = (tracks.time[rows] - start).astype(np.float64)
        straight = tracks.place[rows] - np.outer(t * t / 2, pull)  # as if there were no gravity
        ends, lines = _flights(t, straight)
        for i in range(len(ends) - 2):
            (first, slope), (then, new_slope), cut = lines[i], lines[i + 1], ends[i + 1]
            for axis in axes:
                change = slope[axis] - new_slope[axis]
                when = (then[axis] - first[axis]) / change if change else t[cut]
                when = np.clip(when, t[cut - 1] - 1.5, t[cut] + 1.5)
                before, after = slope + pull * when, new_slope + pull * when
                if (
                    before[axis] * after[axis] < 0
                    and min(abs(before[axis]), abs(after[axis])) > SLOWEST
                ):
                    place = first + slope * when + pull * when * when / 2
                    length = int(ends[i + 2] - cut)
                    turns.append(Turn(axis, start + when, rows[cut], place, before, after, length))
    return turns


@compiled
def _fit(sums: Floats, start: int, end: int, axis: int) -> tuple[float, float, float]:
    """Intercept, slope and squared error of the line through rows `start` to `end`."""
    n, t, tt = end - start, sums[end, 0] - sums[start, 0], sums[end, 1] - sums[start, 1]
    at = 2 + 3 * axis
    p, tp = sums[end, at] - sums[start, at], sums[end, at + 1] - sums[start, at + 1]
    slope = (n * tp - t * p) / (n * tt - t * t)
    intercept = (p - slope * t) / n
    return intercept, slope, sums[end, at + 2] - sums[start, at + 2] - intercept * p - slope * tp


@kernel
def _flights(t: Floats, places: Floats) -> tuple[Table, Floats]:
    """The cheapest cut of a track into straight flights: their ends, and each one's line."""
    count = len(t)
    sums = np.zeros((count + 1, 8))
    for i in range(count):
        x, y = places[i, 0], places[i, 1]
        for j, value in enumerate((t[i], t[i] * t[i], x, t[i] * x, x * x, y, t[i] * y, y * y)):
            sums[i + 1, j] = sums[i, j] + value
    cost, back = np.zeros(count + 1), np.zeros(count + 1, np.int64)
    for end in range(1, count + 1):
        cost[end] = np.inf
        for start in range(max(end - LONGEST_FLIGHT, 0), end - 1):
            total = cost[start] + PENALTY + _fit(sums, start, end, 0)[2]
            total += _fit(sums, start, end, 1)[2]
            if total < cost[end]:
                cost[end], back[end] = total, start
    flights, end = 0, count
    while end:
        flights, end = flights + 1, back[end]
    ends, lines = np.zeros(flights + 1, np.int64), np.zeros((flights, 2, 2))
    ends[flights] = count
    for i in range(flights - 1, -1, -1):
        ends[i] = back[ends[i + 1]]
        for axis in range(2):
            lines[i, 0, axis], lines[i, 1, axis], _ = _fit(sums, ends[i], ends[i + 1], axis)
    return ends, lines
