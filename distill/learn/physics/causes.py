"""What each button does, roughly: the way that it moves the player, and whether it does more."""

from collections.abc import Iterator

import numpy as np

from distill.learn.physics.census import Mask
from distill.learn.physics.clues import effect_of_holding
from distill.learn.physics.footage import Footage
from distill.learn.physics.roles import MOST_PLAYERS
from distill.learn.physics.theory import Theory
from distill.learn.physics.tracks import Tracks
from distill.runtime.tracking import Floats

CLEAR = 6.0  # standard errors between the buttons that do and those that do not
FEWEST_STEPS = 25  # each way
DOUBT = 4  # steps to neither side that each button starts from
SOON = 3  # frames
BESIDE = 40  # pixels


def find_anchor(theory: Theory) -> Tracks | None:
    """The player; or what most seems to go where the buttons say; or else an ever-present thing."""

    def likelihood(tracks: Tracks) -> float:
        presence = len(np.unique(tracks.time)) / tracks.frames
        obedience = sum(max(_leanings(theory.footage, tracks, axis)[1] - 0.3, 0) for axis in (0, 1))
        return presence * obedience + 0.01 * (presence > 0.9 and tracks.kind.slots == 1)

    few = [tracks for tracks in theory.tracks if tracks.kind.slots <= MOST_PLAYERS]
    return theory.player or max(filter(likelihood, few), key=likelihood, default=None)


def button_effects(theory: Theory, anchor: Tracks | None) -> list[list[int]]:
    """For each button its way along x, its way along y, and 1 if it strikes, shoots or the like."""
    ways = np.zeros((2, theory.footage.buttons))
    found = [_leanings(theory.footage, anchor, axis) for axis in range(2)] if anchor else []
    for axis, (leaning, explained) in enumerate(found):
        ways[axis] = (
            np.sign(leaning) * (abs(leaning) > 0.45 * abs(leaning).max()) * (explained > 0.15)
        )
    return np.array([*ways, _deed(theory, anchor, ways)], int).tolist()


def _leanings(footage: Footage, tracks: Tracks, axis: int) -> tuple[Floats, float]:
    """Which way each button takes it, from -1 to 1, and the share that the buttons explain.

    Only frames in which it moved count, as walls and blows may hold it up.
    """
    moved = abs(tracks.moves[:, axis]) >= 1
    times, ways = tracks.time[moved], np.sign(tracks.moves[moved, axis])
    if min((ways > 0).sum(), (ways < 0).sum()) < FEWEST_STEPS:
        return np.zeros(footage.buttons), 0.0
    in_all, explained = effect_of_holding(footage.actions, footage.buttons, times, ways, DOUBT)
    held = footage.actions[times].clip(0)
    tries = np.bincount(held, minlength=footage.buttons)
    at_once = np.bincount(held, ways, footage.buttons) / (tries + DOUBT)
    return (in_all + at_once) / 2, explained - 2 * footage.buttons / len(times)


def _deed(theory: Theory, anchor: Tracks | None, ways: Floats) -> Mask:
    """The clearest set of buttons that is not just those which move the player."""
    _, group = np.unique(ways, axis=1, return_inverse=True)
    best, clearest = np.zeros(theory.footage.buttons, bool), CLEAR
    for signal in _signals(theory, anchor):
        for clarity, buttons in _splits(theory.footage, signal):
            if clarity > clearest and np.intersect1d(group[buttons], group[~buttons]).size:
                best, clearest = buttons, clarity
    return best


def _signals(theory: Theory, player: Tracks | None) -> Iterator[Floats]:
    """By frame: gains, the player's pose, and how many of each kind are beside it."""
    frames = len(theory.ledger.rewards)
    yield np.sign(theory.ledger.rewards).clip(0)
    if player:
        yield np.bincount(player.time, player.misfit.clip(0, 1), frames)
        for tracks in theory.tracks:
            beside = (abs(tracks.place - player.by_time[tracks.time]) < BESIDE).all(1)
            yield np.bincount(tracks.time, beside & tracks.seen, frames)


def _splits(footage: Footage, signal: Floats) -> Iterator[tuple[float, Mask]]:
    """Sets of buttons, and how clearly the signal is higher than expected just after one of them.

    All the latest buttons are weighed together, or each would get credit for the one before it.
    """
    before, after = (part - part.mean() for part in (signal[:-1], signal[1:]))
    surprise = (after - before * (before @ after) / (before @ before + 1e-9))[SOON:]
    times = np.arange(SOON + 1, len(signal))
    means, _ = effect_of_holding(footage.actions, footage.buttons, times, surprise, DOUBT)
    latest = footage.actions.clip(0)[times[:, None] - np.arange(SOON)]
    for least in np.unique(means)[1:]:
        presses = (means >= least)[latest].sum(1)
        error = presses.std() * surprise.std() * np.sqrt(len(times)) + 1e-9
        yield (presses - presses.mean()) @ surprise / error, means >= least
