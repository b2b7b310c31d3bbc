"""Which aim to follow, and for how long."""

from collections import Counter

import numpy as np

from distill.runtime.grid.actions import Frame
from distill.runtime.grid.aims import ALL_TARGETS, OUT_OF_SIGHT, Aims

type AimName = tuple[int, int, int]

PATIENCE = 8  # actions without a better frame, after which an aim is dropped for a while
ROAMING = 0.25  # the belief that no aim is right
WEAK = 0.4  # a share of the strongest belief
PROVEN = 3.0  # the belief in an aim that fitted the last win


class Pursuit:
    """Keeps the measures of a level's frames, and takes the aims in turn by belief."""

    _measures: Frame

    def __init__(self, opening: Frame, proven: dict[AimName, float]) -> None:
        self.aims = Aims(opening)
        self.aim: AimName | None = None
        self._proven = proven
        self._frames: list[Frame] = []
        self._turns: Counter[AimName | None] = Counter()
        self._left = self._long_shots = 0
        self._measure_all()

    @property
    def measures(self) -> Frame:
        """`[frame, distance]`: its root, and the way that would shorten it."""
        return self._measures[: len(self._frames)]

    @property
    def values(self) -> Frame:
        """`[frame, aim]`"""
        return self.measures[:, :, 0] @ self.aims.weights

    def value_of(self, frame: Frame) -> Frame:
        return self.aims.measure(frame)[:, 0] @ self.aims.weights

    def beliefs(self) -> Frame:
        """Like with like, once borne out, is believed of every colour."""
        alike = max((fit for name, fit in self._proven.items() if _is_alike(name)), default=0)
        fits = [
            max(self._proven.get(aim.name, 0), alike * _is_alike(aim.name) * min(aim.belief, 1))
            for aim in self.aims.list
        ]
        return np.array([aim.belief for aim in self.aims.list]) + PROVEN * np.array(fits)

    def add(self, frame: Frame) -> None:
        """A new frame. One that betters the current aim renews the patience with it."""
        count = len(self._frames)
        if count == len(self._measures):
            self._measures = np.concatenate([self._measures, self._measures])
        self._measures[count] = self.aims.measure(frame)
        self._frames.append(frame)
        if (number := self._number()) is not None:
            values = self.measures[:, :, 0] @ self.aims.weights[:, number]
            if values[-1] < values[:-1].min() - 1e-6:
                self._left = self._patience()

    def shifts(self, before: Frame, after: Frame) -> Frame:
        ways, news = self.aims.shifts(before, after)
        if news:
            known = self._names
            self._measure_all()
            if self._names.keys() - known.keys():
                self._left = -1  # choose again, holding nothing against the current aim
        return ways

    def next_aim(self) -> int | None:
        """The number of the aim for one more action; `None` is a turn of roaming."""
        if self._left <= 0 or (self.aim and self._number() is None):
            if self._left == 0:
                self._turns.update(self._like_the_current())
            turns = np.array([self._turns[name] for name in self._names])
            beliefs = self.beliefs()
            worth = beliefs / (1 + turns) ** 2
            # Long shots are many, so all of them together get no more turns than roaming does.
            weak = beliefs < WEAK * beliefs.max(initial=1)
            worth[weak] *= self._long_shots <= self._turns[None]
            roam = not len(worth) or worth.max() < ROAMING / (1 + self._turns[None]) ** 0.5
            self.aim = None if roam else self.aims.list[worth.argmax()].name
            self._long_shots += not roam and weak[worth.argmax()]
            self._left = self._patience()
        self._left -= 1
        return self._number()

    def fitting(self, final: Frame) -> dict[AimName, float]:
        """How well each aim fits a win: its measure should have fallen to its lowest."""
        distances = self.aims.measure(final)[:, 0]
        distances[distances == OUT_OF_SIGHT] = 0  # perhaps under the target
        values, seen = distances @ self.aims.weights, self.values
        span = np.maximum(seen[0], 1e-6)
        fall = np.clip((seen[0] - values) / span, 0, 1) * (values <= seen.min(0) + 0.02 * span)
        fits = fall * np.sqrt(self.beliefs())
        best = max(fits.max(initial=0), 0.2)
        return {name: fit / best for name, fit in zip(self._names, fits, strict=True) if fit}

    def _patience(self) -> int:
        return PATIENCE * (1 + self._turns[self.aim])

    def _number(self) -> int | None:
        return self._names.get(self.aim) if self.aim else None

    def _like_the_current(self) -> list[AimName | None]:
        """Aims that rank the frames alike, such as those of one sprite's colours, share a turn."""
        if (number := self._number()) is None:
            return [None]
        centred = self.values - self.values.mean(0)
        centred /= np.maximum(np.linalg.norm(centred, axis=0), 1e-9)
        alike = centred[:, number] @ centred > 0.97
        return [
            name
            for name, index in self._names.items()
            if index == number or (alike[index] and name[1] == self.aims.list[number].name[1])
        ]

    def _measure_all(self) -> None:
        self._names = {aim.name: number for number, aim in enumerate(self.aims.list)}
        self._measures = np.zeros((2 * len(self._frames) + 8, len(self.aims.movers), 3))
        for number, frame in enumerate(self._frames):
            self._measures[number] = self.aims.measure(frame)


def _is_alike(name: AimName) -> bool:
    return name[1:] == (name[0], ALL_TARGETS)
