"""Judge a hypothesis about one kind's motion along one axis, and fit its constants.

A hypothesis is judged by how well it predicts: a filter follows each track, and every few frames
the forms run on alone. An open-loop fit of whole tracks would stick in wrong optima.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import optimize

from distill.learn.physics import forms
from distill.learn.physics.forms import FORMS
from distill.learn.physics.tracks import Tracks
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.compiling import compiled
from distill.runtime.tracking import (
    AGE,
    AIM_X,
    SEEN_LEAST,
    SEEN_MOST,
    SLOT,
    UNSEEN,
    VX,
    Floats,
    X,
    follow_flight,
    follow_place,
    missed_by,
    pressed,
)

HORIZON, STRIDE = 12, 5
WORST = 8.0  # pixels; a larger error is some other law at work, and counts no more
NOISE = 0.04  # the error that rounding alone leaves
PRICE = 6  # of each constant, in frames whose error it has to save
LONGEST_DELAY = 4
MOST_ROWS = 5_000

# Beside the forms, a hypothesis has constants for its buttons and for its filter.
ROW = {name: row for row, name in enumerate([*FORMS, "buttons", "flight", "place"])}
GRAVITY, THRUST, DRAG, SPEED_LIMIT, COAST, GLIDE, STEER, AIM, AIM_LOW, AIM_HIGH, EASE = range(11)
PURSUE, CHASE, STOP_LOW, STOP_HIGH, BOUNCE_LOW, BOUNCE_HIGH, _ = range(11, 18)
BUTTONS, FLIGHT, PLACE = range(18, 21)

# Each constant's first step in a fit, and its limits.
RANGES = {
    "pull": (0.01, -9, 9),
    "keep": (0.02, 0.2, 1),
    "rate": (0.1, 0.02, 1),
    "give": (0.5, -1, 1),
    "late": (0.2, -1, 1),
    "spring": (0.05, 0.1, 2),
    "delay": (0.4, 0, LONGEST_DELAY),
    "skew": (0.1, 0.1, 10),
    "drift": (0.01, 0.001, 1),
    "trust": (0.25, 0.05, 1),
    "aim_trust": (0.15, 0, 2),
    "jolt": (0.4, 0, 3),
    "slack": (0.6, 0, 50),
}

type Terms = dict[str, dict[str, float]]  # form -> its constants, in the order of its arguments


@dataclass(frozen=True)
class Beat:
    period: int
    rests: bool  # whether it rests on the beat, or moves only on it
    moving: np.ndarray = field(compare=False, repr=False)  # by frame


@dataclass(frozen=True)
class Hypothesis:
    terms: Terms
    signs: tuple[int, ...] = ()  # what each button does
    other: Tracks | None = None  # whom it follows
    beat: Beat | None = None
    is_rough: bool = False  # read off single steps, and not to be fitted
    error: float = math.inf
    frames: int = 1  # on which that was measured

    @property
    def cost(self) -> float:
        """Lower is better: a law must earn its constants."""
        count = sum(1 + len(constants) for constants in self.terms.values()) + 2 * bool(self.beat)
        return math.log(self.error + NOISE) + count * max(PRICE / self.frames, 0.002)

    @property
    def effects(self) -> Floats:
        skew = self.terms.get("buttons", {}).get("skew", 1.0)
        return np.array([-skew if sign < 0 else sign for sign in self.signs or [0]], np.float64)

    def having(self, **terms: dict[str, float]) -> "Hypothesis":
        return replace(self, terms=self.terms | terms)

    def without(self, name: str) -> "Hypothesis":
        return replace(self, terms={key: c for key, c in self.terms.items() if key != name})


class Judge:
    """Holds the evidence on one kind and axis."""

    def __init__(
        self,
        tracks: Tracks,
        axis: int,
        actions: Table,
        breaks: Iterable[int] = (),
        most: int = MOST_ROWS,
    ) -> None:
        """No prediction spans a row in `breaks`, where another law is at work."""
        self.tracks, self.axis, self.actions = tracks, axis, actions
        rows = np.flatnonzero(~tracks.gone & ~tracks.paused[tracks.time])
        if len(rows) > most:  # the oldest rows are random play, which shows the buttons best
            rows = np.concatenate([rows[: most // 4], rows[-3 * most // 4 :]])
        born = tracks.born[rows] | (np.diff(rows, prepend=-2) > 1)
        born |= np.isin(rows, list(breaks))
        columns: list[np.ndarray] = [tracks.time[rows], born, tracks.seen[rows]]
        columns += [tracks.least[rows, axis], tracks.most[rows, axis]]
        self._rows: Floats = np.column_stack(columns)
        # Newest first, like the history of buttons in a state.
        self._history = np.pad(actions.clip(0)[::-1], (0, LONGEST_DELAY + 2)).astype(np.float64)
        self._misses = np.zeros(len(rows))
        self._always, self._nobody = np.ones(len(actions), bool), np.zeros(len(actions))

    def error(self, guess: Hypothesis) -> float:
        """Roughly the mean error, in pixels, of predictions up to `HORIZON` frames ahead."""
        return self.fit(guess, []).error

    def misses(self, guess: Hypothesis) -> tuple[Table, Floats]:
        """The frames that were judged, and how far each was from its prediction."""
        self.error(guess)
        return self._rows[:, 0].astype(np.int64), self._misses.copy()

    def fit(self, guess: Hypothesis, names: list[str] | None = None, tries: int = 25) -> Hypothesis:
        """Fit the constants of the named terms, or of all."""
        names = list(guess.terms) if names is None else names
        table = np.zeros((len(ROW), 6))
        table[BUTTONS, 2] = 1.0  # no skew
        free = []
        for name, constants in guess.terms.items():
            table[ROW[name], : 1 + len(constants)] = 1, *constants.values()
            free += [(name, key, i) for i, key in enumerate(constants, 1) if name in names]
        cells = [ROW[name] for name, _, _ in free], [i for _, _, i in free]
        signs = np.array(guess.signs or [0] * (self.actions.max() + 1), np.float64)
        other = guess.other.by_time[:, self.axis].copy() if guess.other else self._nobody
        moving = guess.beat.moving if guess.beat else self._always
        first_speed = float(self.tracks.first_speed[self.axis])

        def error(values: Floats) -> float:
            table[cells] = values
            evidence = self._rows, self._history, signs, other, moving, first_speed
            return _error(table, *evidence, self._misses)

        guess = replace(guess, frames=len(self._rows))
        if not free:
            return replace(guess, error=error(np.zeros(0)))
        start = table[cells]
        steps, low, high = np.array(
            [_range(key, v) for (_, key, _), v in zip(free, start, strict=True)]
        ).T
        start = start.clip(low, high)
        steps = np.where(start + steps > high, -steps, steps)
        options = {
            "initial_simplex": np.vstack([start, start + np.diag(steps)]),
            "maxfev": tries * len(free),
            "xatol": np.inf,
            "fatol": 2e-5,
        }
        bounds = optimize.Bounds(low, high)
        best = optimize.minimize(error, start, method="Nelder-Mead", bounds=bounds, options=options)
        terms = {name: dict(constants) for name, constants in guess.terms.items()}
        for (name, key, _), value in zip(free, best.x.tolist(), strict=True):
            terms[name][key] = value
        return replace(guess, terms=terms, error=best.fun)


def _range(key: str, value: float) -> tuple[float, float, float]:
    scales = key in ("push", "speed")
    return RANGES.get(key, (0.1 * abs(value) + 0.005 if scales else 1.2, -np.inf, np.inf))


@compiled
def _advance(s: Floats, c: Floats, button: float, moving: bool) -> None:
    """One frame under the forms that are switched on in `c`. The other object is in slot two."""
    if c[COAST, 0]:
        forms.gravity(s, 0, c[GRAVITY, 1])
        forms.thrust(s, 0, button, c[THRUST, 1])
        if c[DRAG, 0]:
            forms.drag(s, 0, c[DRAG, 1])
        if c[SPEED_LIMIT, 0]:
            forms.speed_limit(s, 0, c[SPEED_LIMIT, 1])
        forms.coast(s, 0)
    if c[AIM, 0]:
        forms.aim(s, 0, button, c[AIM, 1])
        if c[AIM_LOW, 0]:
            forms.aim_low(s, 0, c[AIM_LOW, 1])
        if c[AIM_HIGH, 0]:
            forms.aim_high(s, 0, c[AIM_HIGH, 1])
    if moving:
        if c[GLIDE, 0]:
            forms.glide(s, 0, c[GLIDE, 1])
        if c[STEER, 0]:
            forms.steer(s, 0, button, c[STEER, 1])
        if c[EASE, 0]:
            forms.ease(s, 0, c[EASE, 1])
        if c[PURSUE, 0] and not np.isnan(s[SLOT + X]):
            forms.pursue(s, 0, SLOT, c[PURSUE, 1], c[PURSUE, 2], c[PURSUE, 3])
        if c[CHASE, 0] and not np.isnan(s[SLOT + X]):
            forms.chase(s, 0, SLOT, c[CHASE, 1], c[CHASE, 2], c[CHASE, 3])
    if c[STOP_LOW, 0]:
        forms.stop_low(s, 0, c[STOP_LOW, 1])
    if c[STOP_HIGH, 0]:
        forms.stop_high(s, 0, c[STOP_HIGH, 1])
    if c[BOUNCE_LOW, 0]:
        low = c[BOUNCE_LOW]
        forms.bounce_low(s, 0, low[1], low[2], low[3], low[4], low[5])
    if c[BOUNCE_HIGH, 0]:
        high = c[BOUNCE_HIGH]
        forms.bounce_high(s, 0, high[1], high[2], high[3], high[4], high[5])


@kernel
def _error(
    c: Floats,
    rows: Floats,
    history: Floats,
    signs: Floats,
    other: Floats,
    moving: np.ndarray,
    first_speed: float,
    misses: Floats,
) -> float:
    s, effects, buttons = np.zeros(2 * SLOT), signs.copy(), np.zeros(len(rows))
    if c[BUTTONS, 0]:
        for i in range(len(effects)):
            effects[i] *= c[BUTTONS, 2] if effects[i] < 0 else 1
        for row in range(len(rows)):
            buttons[row] = pressed(
                history, len(other) - 1 - int(rows[row, 0]), effects, c[BUTTONS, 1]
            )
    total, count = 0.0, 1
    for row in range(len(rows)):
        t, born, seen = int(rows[row, 0]), rows[row, 1], rows[row, 2]
        s[SLOT + X] = other[t]
        _advance(s, c, buttons[row], moving[t])
        s[AGE], s[UNSEEN] = 0 if born else s[AGE] + 1, not (seen or born)
        s[SEEN_LEAST], s[SEEN_MOST] = rows[row, 3], rows[row, 4]
        misses[row] = missed_by(s, X) if seen and not born else 0.0
        if c[COAST, 0]:
            follow_flight(s, 0, 0, first_speed, c[FLIGHT, 1])
        else:
            follow_place(s, 0, 0, c[PLACE, 1], c[PLACE, 2], c[PLACE, 3])
        if row % STRIDE or s[AGE] < 3:
            continue
        kept = s[X], s[VX], s[AIM_X]
        for ahead in range(row + 1, min(row + 1 + HORIZON, len(rows))):
            t += 1
            if rows[ahead, 1] or np.isnan(other[t]):
                break
            s[SLOT + X] = other[t]
            _advance(s, c, buttons[ahead], moving[t])
            if rows[ahead, 2]:
                miss = min(max(rows[ahead, 3] - s[X], s[X] - rows[ahead, 4], 0.0), WORST)
                total, count = total + miss * miss / (0.5 + miss), count + 1
        s[X], s[VX], s[AIM_X] = kept
    return total / count
