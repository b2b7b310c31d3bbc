"""Tracks and events of a real-time recording, in words. No model is needed."""

import itertools
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from distill.instruments.sandboxed.common import recording
from distill.learn.physics.footage import Footage
from distill.learn.physics.theory import see_objects
from distill.learn.physics.tracks import Tracks

TOUCH = 2  # pixels between two objects that count as a contact
SPAN = 4  # frames over which a velocity is measured
MOST_POINTS, MOST_TRACKS = 40, 12

type Event = tuple[int, str]


def footage() -> Footage:
    if len(_footage()) < len(recording()):
        _footage().catch_up()
    return _footage()


def objects() -> list[Tracks]:
    return _objects(len(recording()))


def tracks(first: int, last: int, most: int) -> str:
    stride = -(-(last - first + 1) // MOST_POINTS)
    pressed = itertools.groupby(footage().actions[first : last + 1].tolist())
    runs = [f"{'start' if a < 0 else a}*{len(list(run))}" for a, run in pressed]
    lines = [
        f"Steps {first}-{last}. Top left corners, every {stride}. Actions: {_some(runs, most)}"
    ]
    for kind in objects():
        colours = "+".join(f"#{colour:06x}" for colour in kind.kind.looks[0].colours)
        shown = (kind.time >= first) & (kind.time <= last) & ~kind.gone
        numbers = np.unique(kind.track[shown])
        size = "x".join(map(str, kind.kind.size))
        lines += [f"{kind.kind.name} ({colours}, {size})"] * bool(len(numbers))
        for number in numbers[:MOST_TRACKS]:
            rows = np.flatnonzero(shown & (kind.track == number))
            places = [_place(kind, row) if kind.seen[row] else "-" for row in rows[::stride]]
            still = [(place, len(list(run))) for place, run in itertools.groupby(places)]
            path = " ".join(place + f"*{count}" * (count > 1) for place, count in still)
            lines.append(f"  {kind.time[rows[0]]}-{kind.time[rows[-1]]}: {path}")
        lines += [f"  and {len(numbers) - MOST_TRACKS} more"] * (len(numbers) > MOST_TRACKS)
    return "\n".join(lines) if objects() else "Nothing has moved enough to be tracked yet."


def events(first: int, last: int, most: int) -> str:
    """The latest events in the range; comings and goings only if there is room."""
    vital = [event for event in (*_outcomes(), *_contacts()) if first <= event[0] <= last]
    minor = [event for event in _comings_and_goings() if first <= event[0] <= last]
    found = sorted(vital + minor if len(vital) + len(minor) <= most else vital)
    lines = [f"{step}: {words}" for step, words in found[-most:]]
    if len(found) > most:
        lines.insert(0, f"[{len(found) - most} earlier events; give a range]")
    return "\n".join(lines) or f"No event in steps {first}-{last}."


@cache
def _footage() -> Footage:
    return Footage(recording())


@lru_cache(1)
def _objects(_steps: int) -> list[Tracks]:
    return see_objects(footage())[0]


def _outcomes() -> Iterator[Event]:
    seen = footage()
    yield from ((t, f"REWARD {seen.rewards[t]:+g}") for t in np.flatnonzero(seen.rewards).tolist())
    yield from ((t, "LIFE LOST") for t in np.flatnonzero(seen.deaths).tolist())
    yield from ((t, "an episode begins") for t in np.flatnonzero(seen.starts).tolist())


def _contacts() -> Iterator[Event]:
    smallest_first = sorted(objects(), key=lambda kind: np.prod(kind.kind.size))
    for it, other in itertools.combinations(smallest_first, 2):
        mine, theirs = it.pairs(other)
        offsets = it.place[mine] - other.place[theirs]
        touching = (offsets >= -TOUCH - np.array(it.kind.size)).all(1)
        touching &= (offsets <= TOUCH + np.array(other.kind.size)).all(1)
        latest: dict[tuple[int, int], int] = {}
        for row, their_row in zip(mine[touching], theirs[touching], strict=True):
            pair, now = (it.track[row], other.track[their_row]), it.time[row]
            if now - latest.get(pair, -SPAN - 1) > SPAN:
                met = f"{it.kind.name} {_place(it, row)} meets {other.kind.name}"
                speeds = f"{_velocity(it, row, -SPAN)} to {_velocity(it, row, SPAN)}"
                yield now, f"{met} {_place(other, their_row)}; its velocity goes from {speeds}"
            latest[pair] = now


def _comings_and_goings() -> Iterator[Event]:
    for kind in objects():
        for rows, verb in (kind.born, "appears"), (kind.gone, "vanishes"):
            for row in np.flatnonzero(rows).tolist():
                yield kind.time[row], f"{kind.kind.name} {verb} at {_place(kind, row)}"


def _place(kind: Tracks, row: int) -> str:
    return f"{kind.place[row, 0]:.0f},{kind.place[row, 1]:.0f}"


def _velocity(kind: Tracks, row: int, later: int) -> str:
    """Of the object in `row`, from `later` frames on."""
    start, end = row + later, row + later + SPAN
    if start < 0 or end >= len(kind.track) or (kind.track[[start, end]] != kind.track[row]).any():
        return "none"
    dx, dy = (kind.place[end] - kind.place[start]) / SPAN
    return f"{dx:+.2g},{dy:+.2g}"


def _some(words: list[str], most: int) -> str:
    return " ".join(words[:most]) + " ..." * (len(words) > most)
