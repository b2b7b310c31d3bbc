"""Sticky actions: now and then a game goes on with the old button for a moment."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.axis import Hypothesis, Judge

PLAIN = 0.14  # frames; a smaller lag is lost in the rounding of positions
SIGMAS = 2.0


@dataclass(frozen=True)
class Slip:
    odds: float
    frames: float  # by which the new button is then late
    changes: int  # of button, on which this was measured


def find_slip(judge: Judge, best: Hypothesis) -> Slip | None:
    """A change of button that the game is late for leaves the player off its course for good."""
    form = next((form for form in ("steer", "aim") if form in best.terms), None)
    if not form:
        return None
    # A filter that believes all that it sees has misses that add up to that distance.
    times, missed = judge.misses(best.having(place={"trust": 1.0, "aim_trust": 1.0}))
    span = 3 * (best.beat.period if best.beat and not best.beat.rests else 1)
    delay, count = int(best.terms["buttons"]["delay"]), len(judge.actions)
    misses, effects = np.zeros(count), best.effects[judge.actions.clip(0)]
    misses[times] = missed
    places = judge.tracks.by_time[:, judge.axis]
    push = best.terms[form]["push"]
    push *= best.beat.moving.mean() if best.beat and form == "steer" else 1
    low, high = np.nanmin(places) + 2, np.nanmax(places) - 2
    lags = []
    for t in np.intersect1d(np.flatnonzero(np.diff(effects)) + 1, times).tolist():
        held, course = effects[t - 2 : t + span], places[t - 3 : t + delay + span]
        is_lone = t > 3 and t + delay + span < count and np.count_nonzero(np.diff(held)) == 1
        if is_lone and ((course > low) & (course < high)).all():
            lags.append(misses[t : t + delay + span].sum() / (push * (effects[t - 1] - effects[t])))
    if len(lags) < 10:
        return None
    lag = np.array(lags) - np.median(lags)
    plain = max(PLAIN, -1.5 * np.quantile(lag, 0.1))  # no button comes early: that is noise
    late, early = lag > plain, lag < -plain
    odds = (late.sum() - early.sum()) / len(lag)
    if odds < 0.07 or odds * len(lag) < SIGMAS * np.sqrt(late.sum() + early.sum()):
        return None
    return Slip(float(late.mean()), float(min(np.median(lag[late]), 1.0)), len(lag))
