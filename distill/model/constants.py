"""Fit the `PARAMS` of any model to a measure of error, and write them back into its source."""

import ast
import itertools
import math
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from scipy import optimize

from distill.errors import DistillError
from distill.runtime.contract import Params

NEARBY = 4  # how far an integer is varied when no range is given
SAMPLES = 17  # of a real constant in one sweep
GENERATIONS = 60
MOST_VALUES = 10_000
NUMBER = r"[-+]?\d*\.?\d+(?:e[-+]?\d+)?"

type Values = tuple[float, ...]


@dataclass(frozen=True)
class Range:
    name: str
    low: float
    high: float
    whole: bool

    def values(self, near: float, share: float) -> list[float]:
        """Every integer; or samples of the given share of a real range."""
        if self.whole:
            return list(range(int(self.low), int(self.high) + 1))
        reach = (self.high - self.low) * share
        ends = max(self.low, near - reach), min(self.high, near + reach)
        return [_tidy(value) for value in np.linspace(*ends, SAMPLES)]


@dataclass(frozen=True)
class Fitted:
    changed: dict[str, float]
    text: str


class _Trials:
    """The error of every set of values tried; of equals, the earliest is the best."""

    def __init__(self, error: Callable[[Values], float], start: Values, seconds: float) -> None:
        self._error = error
        self.errors: dict[Values, float] = {start: error(start)}
        self.best = start
        self._deadline = time.monotonic() + seconds

    def __call__(self, given: Sequence[float]) -> float:
        if (values := tuple(given)) not in self.errors:
            if time.monotonic() > self._deadline:
                raise TimeoutError
            try:
                self.errors[values] = self._error(values)
            except ArithmeticError, LookupError, ValueError:  # the model cannot run with these
                self.errors[values] = math.inf
            if self.errors[values] < self.errors[self.best]:
                self.best = values
        return self.errors[values]

    def varied(self, changes: dict[int, float]) -> float:
        return self([changes.get(index, value) for index, value in enumerate(self.best)])


def fit_constants(
    error: Callable[[Params], float], params: dict[str, float], asked: list[str], seconds: float
) -> Fitted:
    """Integers are enumerated. Reals are swept on ever finer grids, as errors come in steps."""
    ranges = [_range(text, params) for text in asked or params]
    if not ranges:
        raise DistillError("The model has no PARAMS to fit.")

    def error_with(values: Values) -> float:
        changed = {one.name: value for one, value in zip(ranges, values, strict=True)}
        return error(np.array(list((params | changed).values()), np.float64))

    start = tuple(params[one.name] for one in ranges)
    trials, finished = _Trials(error_with, start, seconds), False
    with suppress(TimeoutError):
        _search(trials, ranges)
        finished = True
    before, after = trials.errors[start], trials.errors[trials.best]
    lines = [f"Error {before:.4g} before, {after:.4g} after; {len(trials.errors):,} tries."]
    survivors = [values for values, error in trials.errors.items() if error == after]
    for index, one in enumerate(ranges):
        alike = sorted({values[index] for values in survivors})
        lines.append(f"{one.name} = {trials.best[index]:g}{_as_good(alike, one.whole)}")
    if not finished:
        lines.append("Time ran out before every value was tried; name fewer constants.")
    pairs = zip(ranges, trials.best, start, strict=True)
    return Fitted({one.name: new for one, new, old in pairs if new != old}, "\n".join(lines))


def with_constants(source: str, values: dict[str, float]) -> str:
    """The source with new values in its `PARAMS`, and all else as it was."""
    places = _written_params(source)
    if missing := values.keys() - places.keys():
        raise DistillError(f"Write PARAMS as one plain dict, so that {min(missing)} can be set.")
    data = source.encode()
    starts = [0, *itertools.accumulate(map(len, data.splitlines(keepends=True)))]
    for name, node in reversed(places.items()):
        if name in values:
            first = starts[node.lineno - 1] + node.col_offset
            last = starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
            data = data[:first] + repr(values[name]).encode() + data[last:]
    return data.decode()


def _search(trials: _Trials, ranges: list[Range]) -> None:
    for share in 1, 1, 1 / 8, 1 / 64:
        for index, one in enumerate(ranges):
            for value in one.values(trials.best[index], share):
                trials.varied({index: value})
    # Constants that only fit together: every combination of integers, then evolution for reals.
    wholes = {i: one.values(0, 1) for i, one in enumerate(ranges) if one.whole}
    if math.prod(map(len, wholes.values())) <= MOST_VALUES:
        for values in itertools.product(*wholes.values()):
            trials.varied(dict(zip(wholes, values, strict=True)))
    reals = [index for index, one in enumerate(ranges) if not one.whole]
    if len(reals) > 1:
        bounds = [(ranges[index].low, ranges[index].high) for index in reals]
        optimize.differential_evolution(
            lambda point: trials.varied(dict(zip(reals, map(_tidy, point), strict=True))),
            bounds,
            maxiter=GENERATIONS,
            popsize=10,
            polish=False,
            rng=0,
        )


def _range(text: str, params: dict[str, float]) -> Range:
    name, _, bounds = text.partition("=")
    if name not in params:
        raise DistillError(f"PARAMS has no {name}; it has {', '.join(params) or 'nothing'}.")
    if not bounds:
        value, whole = params[name], isinstance(params[name], int)
        reach = NEARBY if whole else abs(value) / 2 or 1.0
        return Range(name, value - reach, value + reach, whole)
    match = re.fullmatch(f"({NUMBER}):({NUMBER})", bounds)
    if not match or not 0 <= float(match[2]) - float(match[1]) <= MOST_VALUES:
        raise DistillError(f"Write a range as {name}=LOW:HIGH, at most {MOST_VALUES:,} wide.")
    return Range(name, float(match[1]), float(match[2]), whole=not re.search("[.e]", bounds))


def _as_good(values: list[float], whole: bool) -> str:
    if len(values) == 1:
        return " (no other value tried fits as well)"
    if whole and values[-1] - values[0] >= len(values):
        return f" (as good: {' '.join(f'{value:g}' for value in values[:20])})"
    return f" (as good: {values[0]:g} to {values[-1]:g})"


def _tidy(value: float) -> float:
    return float(f"{value:.5g}")


def _written_params(source: str) -> dict[str, ast.expr]:
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name("PARAMS")], value) | ast.AnnAssign(
                ast.Name("PARAMS"), _, value
            ):
                if isinstance(value, ast.Call):
                    return {word.arg or "": word.value for word in value.keywords}
                if isinstance(value, ast.Dict):
                    pairs = zip(value.keys, value.values, strict=True)
                    return {str(k.value): v for k, v in pairs if isinstance(k, ast.Constant)}
    return {}
