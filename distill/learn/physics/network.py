"""The network behind habits, and how it is fitted to the worths of buttons."""

import itertools

import numpy as np

from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.senses import MIRROR, Senses

WIDTH = 128
BATCH = 128
RATE, DECAY = 1e-3, 0.4  # of AdamW
WARM_UP = 300  # steps
FOLLOWING = 0.03  # the share by which the weights in use follow those in training, each step


class Network:
    """Two hidden layers lead to parts of a worth, which buttons that do alike have in common."""

    def __init__(self, senses: int, effects: list[list[int]], rng: np.random.Generator) -> None:
        self._rng, self._parts, self._steps = rng, _parts(np.array(effects)), 0
        self._shapes = list(itertools.pairwise([senses, WIDTH, WIDTH, len(self._parts)]))
        # The weights in training, their slopes, Adam's two averages, and the weights in use.
        self._store = np.zeros((5, sum(map(np.prod, self._shapes))), np.float32)
        self._weights, self._slopes, self._steady = (self._layers(row) for row in (0, 1, 4))
        for layer in self._weights[:-1]:
            layer[:] = rng.normal(0, len(layer) ** -0.5, layer.shape)
        self._store[4] = self._store[0]

    @property
    def layers(self) -> list[Senses]:
        """As habits take them."""
        first, second, last = self._steady
        return [first, second, last @ self._parts]

    def inherit(self, earlier: Network, sources: Table) -> None:
        """Take over its weights. `sources` says which of its senses each of these is, or -1."""
        first, second, last = earlier.layers
        self._weights[0][:] = first[sources] * (sources >= 0)[:, None]
        self._weights[1][:] = second
        self._weights[2][:] = last @ np.linalg.pinv(self._parts, rtol=1e-4)
        self._store[4] = self._store[0]

    def worths(self, senses: Senses) -> Senses:
        """Of each button, for each row of senses."""
        return np.take_along_axis(_forward(senses, self.layers)[-1], self._own(senses), 1)

    def improve(self, senses: Senses, wanted: Senses, haste: float = 1) -> None:
        """One step towards these worths, of which NaN ones are left alone."""
        first, second, last = self._weights
        *signals, worths = _forward(senses, [first, second, last @ self._parts])
        own, errors = self._own(senses), np.zeros_like(worths)
        misses = np.take_along_axis(worths, own, 1) - wanted
        np.put_along_axis(errors, own, np.where(np.isnan(misses), 0, misses.clip(-1, 1)), 1)
        errors = errors @ self._parts.T / len(senses)
        for depth in 2, 1, 0:
            np.matmul(signals[depth].T, errors, out=self._slopes[depth])
            errors = errors @ self._weights[depth].T * (signals[depth] > 0) if depth else errors
        self._steps += 1
        _descend(self._store, haste * RATE * min(self._steps / WARM_UP, 1))

    def _own(self, senses: Senses) -> Table:
        buttons = self._parts.shape[1] // 4
        mirrors = (senses[:, MIRROR] < 0) + 2 * (senses[:, MIRROR + 1] < 0)
        return buttons * mirrors[:, None] + np.arange(buttons)

    def _layers(self, row: int) -> list[Senses]:
        pieces = np.split(self._store[row], np.cumsum(np.prod(self._shapes, axis=1))[:-1])
        return list(map(np.reshape, pieces, self._shapes, strict=True))


def _parts(effects: Table) -> Senses:
    """How much of each part goes into the worth of each mirror and button."""
    buttons = effects.shape[1]
    x, y, deed = np.hstack([effects * [[a], [b], [1]] for b in (1, -1) for a in (1, -1)])
    groups = [(0 * x, 1), (x, 0.5), (y, 0.5), (deed, 0.5), (9 * deed + 3 * y + x, 0.25)]
    groups.append((np.tile(np.arange(buttons), 4), 0.2))
    return np.vstack([share * (np.unique(g)[:, None] == g) for g, share in groups], dtype="f4")


def _forward(senses: Senses, layers: list[Senses]) -> list[Senses]:
    signals = [senses]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer, 0))
    return [*signals, signals[-1] @ layers[-1]]


@kernel
def _descend(store: Senses, rate: float) -> None:
    """The tiny terms keep idle weights from subnormal numbers, which are slow."""
    weights, slopes, means, squares, steady = store[0], store[1], store[2], store[3], store[4]
    one = np.float32
    for i in range(len(weights)):
        means[i] += one(0.1) * (slopes[i] - means[i]) + one(1e-20)
        squares[i] += one(0.01) * (slopes[i] * slopes[i] - squares[i]) + one(1e-14)
        step = means[i] / (np.sqrt(squares[i]) + one(1e-5)) + one(DECAY) * weights[i]
        weights[i] -= one(rate) * step
        steady[i] += one(FOLLOWING) * (weights[i] - steady[i])
