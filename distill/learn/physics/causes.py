"""What each button does, roughly: the way that it moves the player, and whether it does more."""

from collections.abc import Iterator

import numpy as np

from distill.learn.physics.census import Mask
from distill.learn.physics.clues import effect_of_holding
from distill.learn.physics.footage import Footage
from distill.learn.physics.theory import Theory
from distill.runtime.tracking import Floats

CLEAR = 4.0  # standard errors between the buttons that do and those that do not
FEWEST_STEPS = 60
SOON = 3  # frames
BESIDE = 40  # pixels


def button_effects(theory: Theory) -> list[list[int]]:
    """For each button its way along x, its way along y, and 1 if it strikes, shoots or the like."""
    ways = [_ways(theory, axis) for axis in range(2)]
    return np.array([*ways, _deed(theory, ways)], int).tolist()


def _ways(theory: Theory, axis: int) -> Floats:
    """Only frames in which the player moved count, as walls and blows may hold it up."""
    footage, player = theory.footage, theory.player
    if not player or (abs(steps := player.moves[:, axis]) >= 1).sum() < FEWEST_STEPS:
        return np.zeros(footage.buttons)
    moved = abs(steps) >= 1
    effect, explained = effect_of_holding(
        footage.actions, footage.buttons, player.time[moved], np.sign(steps[moved]), 4
    )
    return np.sign(effect) * (abs(effect) > 0.45 * abs(effect).max()) * (explained > 0.15)


def _deed(theory: Theory, ways: list[Floats]) -> Mask:
    """The clearest set of buttons that is not just those which move the player."""
    _, group = np.unique(ways, axis=1, return_inverse=True)
    best, clearest = np.zeros(theory.footage.buttons, bool), CLEAR
    for signal in _signals(theory):
        for clarity, buttons in _splits(theory.footage, signal):
            if clarity > clearest and np.intersect1d(group[buttons], group[~buttons]).size:
                best, clearest = buttons, clarity
    return best


def _signals(theory: Theory) -> Iterator[Floats]:
    """By frame: gains, the player's pose, and how many of each kind are beside it."""
    frames = len(theory.ledger.rewards)
    yield np.sign(theory.ledger.rewards).clip(0)
    if player := theory.player:
        yield np.bincount(player.time, player.misfit.clip(0, 1), frames)
        for tracks in theory.tracks:
            beside = (abs(tracks.place - player.by_time[tracks.time]) < BESIDE).all(1)
            yield np.bincount(tracks.time, beside & tracks.seen, frames)


def _splits(footage: Footage, signal: Floats) -> Iterator[tuple[float, Mask]]:
    """Sets of buttons, and how clearly the signal rises just after one of them is pressed."""
    pressed = np.flatnonzero(np.diff(footage.actions, prepend=0) != 0)
    pressed = pressed[(footage.actions[pressed] >= 0) & (pressed > 0)]
    rise = np.convolve(signal, np.ones(SOON) / SOON)[pressed + SOON - 1] - signal[pressed - 1]
    buttons = footage.actions[pressed]
    tries = np.bincount(buttons, minlength=footage.buttons)
    means = np.bincount(buttons, rise, footage.buttons) / tries.clip(1)
    for least in np.unique(means)[1:]:
        does = (means >= least)[buttons]
        if min(does.sum(), (~does).sum()) > 4:
            error = rise.std() * np.sqrt(1 / does.sum() + 1 / (~does).sum())
            yield (rise[does].mean() - rise[~does].mean()) / error, means >= least
