"""Upsets: spells in which the player does not move as its buttons say, as after a knock."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.axis import Judge
from distill.learn.physics.footage import Footage
from distill.learn.physics.motion import Motion
from distill.runtime.blobs import Table
from distill.runtime.tracking import SURPRISE, Floats

CALM = 3  # frames without a surprise that end a spell
SHOVE = 8.0  # pixels that a spell has to add up to


@dataclass
class Upsets:
    starts: Table
    shoves: Floats  # for each: how far the player ended up from where it should be, in x and y
    frames: Table  # of all spells

    def is_reeling(self, times: Table) -> np.ndarray:
        return np.isin(times, self.frames) & ~np.isin(times, self.starts)


def find_upsets(footage: Footage, motions: list[Motion]) -> Upsets:
    misses = np.zeros((len(footage), 2))
    for motion in motions:
        if motion.tracks.kind.is_player and motion.tracks.kind.slots == 1:
            judge = Judge(motion.tracks, motion.axis, footage.actions, most=len(footage))
            times, missed = judge.misses(motion.best)
            misses[times, motion.axis] = missed
    odd = np.flatnonzero(abs(misses).sum(1) > SURPRISE)
    spells = np.split(odd, np.flatnonzero(np.diff(odd) > CALM) + 1)
    spells = [spell for spell in spells if abs(misses[spell].sum(0)).sum() > SHOVE]
    return Upsets(
        np.array([spell[0] for spell in spells], np.int64),
        np.array([misses[spell].sum(0) for spell in spells]).reshape(-1, 2),
        np.concatenate([odd[:0], *spells]),
    )
