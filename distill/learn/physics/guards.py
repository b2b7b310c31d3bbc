"""Guards: find the box of positions on entering which something happens."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from distill.learn.physics.tracks import Tracks
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

MARGIN = 8  # pixels beyond plain overlap in which a touch is looked for
LONGEST_LAG = 90  # frames; a game may play an animation before it takes the life
SLACK = 2  # frames
LINGER = 10  # frames for which two things may overlap before their pixels meet
APART = 1 << 24  # added to a time for each track, to tell whose event it is


@dataclass(eq=False)
class Trigger:
    """A family of guards: `it` near `other`, or with no other, `it` past a line on one side."""

    it: Tracks
    other: Tracks | None
    rows: Table  # of `it`, and of `other`, for each sample
    partners: Table
    points: Floats  # `it` minus `other`, or where `it` is
    follows: np.ndarray  # whether a sample is the next frame of the one before
    starts: list[Floats]  # boxes to search from: least x, least y, most x, most y

    def onsets(self, box: Floats) -> Table:
        """The samples at which the box is entered, or soon after which a touching thing is gone."""
        return _onsets(self.points, self.follows, self._lasts, box)

    @cached_property
    def _lasts(self) -> np.ndarray:
        if not self.other:
            return np.zeros(len(self.rows), bool)
        return self.it.gone[self.rows] | self.other.gone[self.partners]

    def inside(self, box: Floats) -> np.ndarray:
        return ((self.points >= box[:2]) & (self.points <= box[2:])).all(1)

    def born_inside(self, box: Floats) -> int:
        """How many objects began past a line."""
        places = self.it.place[self.it.born]
        return 0 if self.other else int(((places >= box[:2]) & (places <= box[2:])).all(1).sum())

    def keys(self, whose: Tracks | None) -> Table:
        """Each sample's time; for events of one kind's objects, also which object it is."""
        time = self.it.time[self.rows]
        if whose is None:
            return time
        return time + APART * whose.track[self.rows if whose is self.it else self.partners]


@dataclass
class Guard:
    trigger: Trigger
    box: Floats
    lag: int
    score: float  # the log of how much likelier the events are with it

    @property
    def onsets(self) -> Table:
        return self.trigger.onsets(self.box)


def overlap_box(it: Tracks, other: Tracks, margin: float) -> Floats:
    """The offsets at which the two are within `margin` of each other."""
    return np.append(np.negative(it.kind.size) - margin, np.add(other.kind.size, margin))


def touching(it: Tracks, other: Tracks) -> Trigger | None:
    mine, theirs = it.pairs(other)
    points = it.place[mine] - other.place[theirs]
    widest = overlap_box(it, other, MARGIN)
    near = np.flatnonzero(((points > widest[:2]) & (points < widest[2:])).all(1))
    if not len(near):
        return None
    near = near[np.lexsort((mine[near], other.track[theirs[near]]))]
    mine, theirs = mine[near], theirs[near]
    follows = (np.diff(mine, prepend=-2) == 1) & (np.diff(theirs, prepend=-2) == 1)
    starts = [overlap_box(it, other, margin) for margin in (-0.25, 1.5, 4)]
    return Trigger(it, other, mine, theirs, points[near], follows, starts)


def crossing(it: Tracks, axis: int, high: bool) -> Trigger | None:
    places = it.place[:, axis]
    if np.ptp(places) < 2 * MARGIN:
        return None
    edge, inward = (places.max(), -1) if high else (places.min(), 1)
    rows = np.flatnonzero(abs(places - edge) < 3 * MARGIN + it.kind.leap)
    # To be born past the line is not to cross it.
    follows = (np.diff(rows, prepend=-2) == 1) | it.born[rows]
    starts = []
    for distance in 0.25, 1.5, 3.5, 7, 12:
        starts.append(np.array([-np.inf, -np.inf, np.inf, np.inf]))
        starts[-1][axis + 2 * (not high)] = edge + inward * distance
    points = it.place[rows]
    if not it.kind.is_player:  # it may have been out of sight for its last step before the line
        last = rows[it.gone[rows]]
        points[it.gone[rows]] += it.place[last] - it.place[last - 1]
    points[it.born[rows]] = np.nan
    return Trigger(it, None, rows, rows, points, follows, starts)


def best_guard(trigger: Trigger, events: Table, whose: Tracks | None, rate: float) -> Guard:
    """The box and lag that foretell the sorted `events` best; `rate` is their chance a frame."""
    keys = trigger.keys(whose)

    def judged(box: Floats, lag: int, start: Floats) -> Guard:
        slack = slack_of(trigger, lag)
        by_chance = min(rate * (2 * slack + 1), 0.5)
        hit, miss = math.log(0.9 / by_chance), math.log(0.1 / (1 - by_chance))
        score = _score(np.sort(keys[trigger.onsets(box)]) + lag, events, slack, hit, miss)
        finite = np.isfinite(box)
        strain = 0.4 * abs(box[finite] - start[finite]).sum() if trigger.other else 0.0
        return Guard(trigger, box, lag, score - strain - 4 * (lag > 0))

    plain = trigger.starts[0]
    guesses = []
    for box in trigger.starts:
        lags = [0] if whose else {0, SLACK + 1, _usual_lag(keys[trigger.onsets(box)], events)}
        guesses += [judged(box, lag, plain) for lag in lags]
    best = max(guesses, key=lambda guard: guard.score)
    for shift in (4, 2, 1, 1, 0.5) if best.score > -20 else ():
        for change in np.vstack([np.eye(4), -np.eye(4)]) * shift:
            if np.isfinite(best.box @ change if trigger.other else best.box[change != 0][0]):
                guess = judged(best.box + change, best.lag, plain)
                best = guess if guess.score > best.score else best
    return best


def slack_of(trigger: Trigger, lag: int) -> int:
    """What crosses a line may fly on unseen, for longer if it is slow."""
    return SLACK + lag // 8 + (2 if lag and not trigger.other else 0)


def near(times: Table, events: Table, slack: int) -> np.ndarray:
    """For each time, whether one of the sorted events is within `slack` of it."""
    return np.searchsorted(events, times - slack) < np.searchsorted(events, times + slack, "right")


def _usual_lag(onsets: Table, events: Table) -> int:
    lags = (events[None, -300:] - onsets[-300:, None]).ravel()
    lags = lags[(lags > SLACK) & (lags <= LONGEST_LAG)]
    counts = np.convolve(np.bincount(lags, minlength=5), [1, 2, 3, 2, 1], "same")
    return int(counts.argmax())


@kernel
def _onsets(points: Floats, follows: np.ndarray, lasts: np.ndarray, box: Floats) -> Table:
    found, count, was_inside = np.empty(len(points), np.int64), 0, False
    for i in range(len(points)):
        if np.isnan(points[i, 0]):
            was_inside = True
            continue
        inside = box[0] <= points[i, 0] <= box[2] and box[1] <= points[i, 1] <= box[3]
        if inside and not (was_inside and follows[i]):
            found[count], count = i, count + 1
        elif inside and lasts[i] and count and i - found[count - 1] <= LINGER:
            found[count - 1] = i
        was_inside = inside
    return found[:count]


@kernel
def _score(times: Table, events: Table, slack: int, hit: float, miss: float) -> float:
    """Each event is matched at most once, and counts for less if the timing is off."""
    score, event = 0.0, 0
    for time in times:
        while event < len(events) and events[event] < time - slack:
            event += 1
        if event < len(events) and events[event] <= time + slack:
            score += hit * (1 - 0.3 * abs(events[event] - time) / slack)
            event += 1
        elif not (event and events[event - 1] >= time - slack):  # several may touch at once
            score += miss
    return score
