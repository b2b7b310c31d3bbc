"""Quick statistics that tell the search which forms are worth a fit, and where to start."""

import numpy as np

from distill.learn.physics.axis import LONGEST_DELAY, Beat
from distill.learn.physics.census import Mask
from distill.learn.physics.tracks import Tracks
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.tracking import VOTES, Floats, feel_beat, on_beat, tick

LONGEST_PERIOD = 16


def button_signs(
    tracks: Tracks, axis: int, actions: Table, buttons: int, accelerates: bool, most: int = 20_000
) -> tuple[tuple[int, ...], float] | None:
    """Which way each button pushes and about how hard, or None if the buttons explain nothing."""
    place, speed = tracks.place[:, axis], tracks.moves[:, axis]
    change = speed - np.roll(speed, 1) if accelerates else speed
    # Against a wall, a button seems to do nothing.
    low, high = np.quantile(place[tracks.seen], [0.002, 0.998])
    rows = np.flatnonzero(np.isfinite(change) & (place > low) & (place < high))[:most]
    rows = rows[tracks.time[rows] > LONGEST_DELAY]
    if len(rows) < 40:
        return None
    wanted = change[rows].clip(*np.quantile(change[rows], [0.005, 0.995]))
    effect, explained = effect_of_holding(actions, buttons, tracks.time[rows], wanted, 1)
    if np.ptp(effect) < 1e-3 or (explained < 0.08 and not accelerates):
        return None
    if accelerates:  # gravity adds to every button: none is the middle effect, else the commonest
        alike = abs(effect[:, None] - effect) < np.ptp(effect) / 4
        idle = abs(effect - (effect.min() + effect.max()) / 2) < np.ptp(effect) / 4
        idle = idle if idle.any() else alike[np.argmax(alike.sum(1) + 1e-3 * effect)]
        effect = effect - effect[idle].mean()
    signs = np.sign(effect) * (abs(effect) > 0.4 * abs(effect).max())
    if np.ptp(signs) == 0:
        return None
    return tuple(signs.astype(int).tolist()), float(abs(effect[signs != 0]).mean())


def effect_of_holding(
    actions: Table, buttons: int, times: Table, changes: Floats, doubt: float
) -> tuple[Floats, float]:
    """Each button's effect, summed over the next frames; and the share that this explains."""
    lags = times[:, None] - np.arange(LONGEST_DELAY + 1)
    held = np.eye(buttons)[actions.clip(0)[lags]].reshape(len(times), -1)
    weights = np.linalg.solve(held.T @ held + doubt * np.eye(held.shape[1]), held.T @ changes)
    explained = 1 - np.var(changes - held @ weights) / max(np.var(changes), 1e-9)
    return weights.reshape(-1, buttons).sum(0), float(explained)


def prompt_steering(
    tracks: Tracks, axis: int, actions: Table, signs: tuple[int, ...]
) -> tuple[float, float, float]:
    """How much more the buttons say of a step than the one before does; their push and delay."""
    step = tracks.moves[:, axis]
    rows = np.flatnonzero(np.isfinite(step + np.roll(step, 1)) & (tracks.time > 2))
    held = np.take(signs, actions.clip(0)[tracks.time[rows, None] - np.arange(3)])
    obeyed = (step[rows] * held[:, 0] > 0.6) & (held[:, 0] == held[:, 1])
    if obeyed.sum() < 20:
        return 0.0, 0.0, 0.0
    table = np.column_stack([np.ones(len(rows)), step[rows - 1], held])
    errors = [
        np.var(step[rows] - t @ np.linalg.lstsq(t, step[rows])[0]) for t in (table[:, :2], table)
    ]
    weights = np.linalg.lstsq(held, step[rows])[0].clip(0) + 1e-9
    delay = round(float(weights @ np.arange(3) / weights.sum()), 1)
    gain = np.log((errors[0] + 0.01) / (errors[1] + 0.01))
    return float(gain), float(np.median(abs(step[rows[obeyed]]))), delay


def beats(tracks: Tracks, axis: int, episode_starts: Mask) -> list[Beat]:
    """The periods on which a lone object rests, or outside which it does."""
    if tracks.kind.slots > 1:
        return []
    moved = np.full(tracks.frames, np.nan)
    moved[tracks.time[~tracks.gone]] = abs(tracks.moves[~tracks.gone, axis])
    usual = np.nanmean(moved)
    found = []
    for rests in True, False:
        gains = {}
        for period in range(2 + rests, LONGEST_PERIOD + 1):
            on = _feel(-moved if rests else moved, episode_starts, period)
            idle = moved[on if rests else ~on]
            if np.isfinite(idle).sum() > 20 and np.nanmean(idle) < 0.3 * usual:
                beat = Beat(period, rests, ~on if rests else on)
                gains[beat] = np.nansum(0.5 * usual - idle)
        found += [max(gains, key=gains.__getitem__)] if gains else []
    return found


def wrapping(tracks: Tracks, axis: int) -> tuple[dict[str, float], Table] | None:
    """Tracks that end on one side go on from the other. Returns the form's constants and when."""
    low, high = tracks.kind.cut[axis], tracks.kind.cut[axis + 2]
    size, place, time = tracks.kind.size[axis], tracks.place, tracks.time
    edge = (place[:, axis] < low + tracks.kind.leap) | (
        place[:, axis] + size > high - tracks.kind.leap
    )
    ends, births = np.flatnonzero(tracks.gone & edge), np.flatnonzero(tracks.born & edge)
    spans, leaving = [], 0
    for end in ends[-400:]:
        back = min(8, end - np.searchsorted(tracks.track, tracks.track[end]) - 1)
        speed = (place[end - 1] - place[end - 1 - back]) / max(back, 1)
        if abs(speed[axis]) < 0.05:
            continue
        leaving += 1
        wait = time[births] - time[end - 1]
        jump = place[end - 1] + wait[:, None] * speed - place[births]
        span = jump[:, axis] * np.sign(speed[axis])
        fits = (abs(jump[:, 1 - axis]) < 2.5) & (abs(span - (high - low)) < 2 * size + 8)
        if fits.any():
            spans.append(span[fits][abs(wait[fits]).argmin()])
    if len(spans) < 2:
        return None
    agree = abs(spans - np.median(spans)) < 2
    if agree.sum() < max(2, 0.6 * leaving):
        return None
    loop = float(np.mean(np.array(spans)[agree]))
    return {"edge": (low + high - size - loop) / 2, "span": loop}, np.sort(time[ends])


@kernel
def _feel(votes: Floats, episode_starts: Mask, period: int) -> Mask:
    """For each frame, whether a policy that had seen the earlier ones would expect the beat."""
    s, on = np.zeros(VOTES + period), np.zeros(len(votes), np.bool_)
    for t in range(len(votes)):
        if episode_starts[t]:
            s[:] = 0
        tick(s, 0, period)
        on[t] = on_beat(s, 0)
        if not np.isnan(votes[t]):
            feel_beat(s, 0, period, votes[t])
    return on
