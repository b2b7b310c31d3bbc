"""Judge a hypothesis about one kind's motion along one axis, and fit its constants.

A hypothesis is judged by how well it predicts: a filter follows each track, and every few frames
the forms run on alone. An open-loop fit of whole tracks would stick in wrong optima.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import optimize

from distill.learn.physics.prediction import (
    LEADER,
    MISS,
    MOVING,
    ROW,
    SLIPS,
    TRAIL,
    prediction_error,
)
from distill.learn.physics.tracks import Tracks
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

NOISE = 0.04  # the error that rounding alone leaves
PRICE = 6  # of each constant, in frames whose error it has to save
HINDSIGHT = 0.3  # the price of slips, which are read off the very frames that they explain
UNEVEN = 0.08  # the price of resting on some ticks, which whole frames hardly show
COARSE = 0.15  # and of too few ticks, which hardly show either, yet mistime a contact
LONGEST_DELAY = 4
STRIDE, SETTLED = 5, 3  # frames
MOST_TICKS = 4
SKEW = ROW["buttons"], 2
MOST_ROWS = 5_000

# Each constant's first step in a fit, and its limits.
RANGES = {
    "pull": (0.01, -9, 9),
    "keep": (0.02, 0.2, 1),
    "rate": (0.1, 0.02, 1),
    "give": (0.5, -1, 1),
    "late": (0.2, -1, 1),
    "spring": (0.05, 0.1, 2),
    "delay": (0.4, 0, LONGEST_DELAY),
    "frames": (0.05, 0.15, 1),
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
    ticks: int = 1  # how often the forms apply between two frames
    every: int = 1  # those that may skip frames apply on every so many ticks
    is_rough: bool = False  # read off single steps, and not to be fitted
    error: float = math.inf
    frames: int = 1  # on which that was measured

    @property
    def cost(self) -> float:
        """Lower is better: a law must earn its constants."""
        count = sum(1 + len(constants) for constants in self.terms.values())
        count += 2 * bool(self.beat) + (self.ticks > 1)
        price = count * max(PRICE / self.frames, 0.002) + HINDSIGHT * ("slip" in self.terms)
        price += UNEVEN * (self.every > 1) + COARSE * (1 < self.ticks < MOST_TICKS)
        return math.log(self.error + NOISE) + price

    @property
    def effects(self) -> Floats:
        skew = self.terms.get("buttons", {}).get("skew", 1.0)
        return np.array([-skew if sign < 0 else sign for sign in self.signs or [0]], np.float64)

    def having(self, **terms: dict[str, float]) -> Hypothesis:
        return replace(self, terms=self.terms | terms)

    def without(self, name: str) -> Hypothesis:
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
        if len(rows) > most:
            rows = rows[_telling(tracks.place[rows, axis], most)]
        born = tracks.born[rows] | (np.diff(rows, prepend=-2) > 1)
        born |= np.isin(rows, list(breaks))
        self._kept, self._times = rows, tracks.time[rows]
        columns: list[np.ndarray] = [len(actions) - 1 - self._times, born, tracks.seen[rows]]
        columns += [tracks.least[rows, axis], tracks.most[rows, axis], _judged(born)]
        columns.append(np.zeros((len(rows), 2)))
        self._rows: Floats = np.column_stack(columns)
        # Newest first, like the history of buttons in a state.
        self._history = np.pad(actions.clip(0)[::-1], (0, LONGEST_DELAY + 6)).astype(np.float64)
        self._notes = np.zeros((len(rows), TRAIL + MOST_TICKS))

    def error(self, guess: Hypothesis) -> float:
        """Roughly the mean error, in pixels, of predictions up to a dozen frames ahead."""
        return self.fit(guess, []).error

    def misses(self, guess: Hypothesis) -> tuple[Table, Floats]:
        """The frames that were judged, and how far each was from its prediction."""
        self.error(guess)
        return self._times, self._notes[:, MISS].copy()

    def slips(self, guess: Hypothesis) -> Floats:
        """For each change of button, how many times the game slipped before it took that."""
        self.error(guess)
        return self._notes[np.isfinite(self._notes[:, SLIPS]), SLIPS]

    def trails(self, guess: Hypothesis) -> Floats:
        """For each row of the tracks, the place before each tick of that frame, and at its end."""
        place, shares = self.tracks.place[:, self.axis], np.linspace(0, 1, guess.ticks + 1)
        trails = np.outer(np.roll(place, 1), 1 - shares) + np.outer(place, shares)
        self.error(guess)
        foreseen = self._notes[:, TRAIL + 1 : TRAIL + guess.ticks]
        trails[self._kept, 1:-1] = foreseen + np.outer(self._notes[:, MISS], shares[1:-1])
        return trails

    def fit(self, guess: Hypothesis, names: list[str] | None = None, tries: int = 25) -> Hypothesis:
        """Fit the constants of the named terms, or of all."""
        names = list(guess.terms) if names is None else names
        table = np.zeros((len(ROW), 6))
        table[SKEW] = 1.0
        free = []
        for name, constants in guess.terms.items():
            table[ROW[name], : 1 + len(constants)] = 1, *constants.values()
            free += [(name, key, i) for i, key in enumerate(constants, 1) if name in names]
        if guess.ticks > 1:  # then these are whole ticks
            free = [entry for entry in free if entry[1] not in ("delay", "frames")]
        cells = [ROW[name] for name, _, _ in free], [i for _, _, i in free]
        signs = np.array(guess.signs or [0] * (self.actions.max() + 1), np.float64)
        self._rows[:, LEADER] = guess.other.by_time[self._times, self.axis] if guess.other else 0
        self._rows[:, MOVING] = guess.beat.moving[self._times] if guess.beat else True
        first_speed = float(self.tracks.first_speed[self.axis])

        def error(values: Floats) -> float:
            table[cells] = values
            effects = np.where(signs < 0, -table[SKEW], signs)
            evidence = self._rows, self._history, effects, first_speed
            return prediction_error(table, *evidence, guess.ticks, guess.every, self._notes)

        guess = replace(guess, frames=max(len(self._rows), 1))
        if not free:
            return replace(guess, error=error(np.zeros(0)))
        start = table[cells]
        steps, low, high = np.array(
            [_range(key, v) for (_, key, _), v in zip(free, start, strict=True)]
        ).T
        if guess.signs:  # what the player meets depends on where it is now, not in a dozen frames
            low[[key == "trust" for _, key, _ in free]] = 0.5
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


def _telling(places: Floats, most: int) -> np.ndarray:
    """The oldest rows, which are random play; the newest; and the longest stays at each end."""
    spell = np.arange(len(places)) * 20 // most
    keep = (spell < 5) | (np.arange(len(places)) >= len(places) - 0.55 * most)
    low, high = np.quantile(places, [0.001, 0.999])
    for at_end in places < low + 1, places > high - 1:
        keep |= np.isin(spell, np.argsort(np.bincount(spell, at_end & ~keep), kind="stable")[-2:])
    return keep


def _judged(born: np.ndarray) -> np.ndarray:
    """Every few rows, once a filter has had time to settle, if the tracks last that long."""
    index = np.arange(len(born))
    ages = index - np.maximum.accumulate(index * born)
    return (index % STRIDE == 0) & (ages >= min(SETTLED, np.median(ages) if len(ages) else 0) // 1)


def _range(key: str, value: float) -> tuple[float, float, float]:
    scales = key in ("push", "speed")
    return RANGES.get(key, (0.1 * abs(value) + 0.005 if scales else 1.2, -np.inf, np.inf))
