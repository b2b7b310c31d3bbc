"""What a game shows that is not play: its pauses, and the debris that events leave behind."""

import numpy as np
from scipy import ndimage

from distill.learn.physics.census import Mask
from distill.learn.physics.footage import Footage
from distill.learn.physics.tracks import Tracks

SHORTEST_PAUSE = 4  # frames
SOON = 3  # frames


def find_pauses(footage: Footage, everything: list[Tracks]) -> Mask:
    """The frames in which all things stand still, before a lost life or after a sudden halt."""
    moving, halted = np.zeros((2, len(footage)), int)
    for tracks in everything:
        steps = abs(tracks.moves).sum(1)
        moving += np.bincount(tracks.time[steps >= 1], minlength=len(footage))
        halts = (steps < 1) & (np.roll(steps, 1) >= 1.5)
        halted += np.bincount(tracks.time[halts], minlength=len(footage))
    paused = np.zeros(len(footage), bool)
    stirs = ndimage.binary_opening(moving > 0, np.ones(2)) | (moving > 1)  # not a mere twitch
    for (spell,) in ndimage.find_objects(ndimage.label(~stirs)[0]):
        deaths = np.flatnonzero(footage.deaths[spell.start : spell.stop + SOON])
        if halted[spell][:2].sum() > 2:
            paused[spell] = spell.stop - spell.start >= SHORTEST_PAUSE
        elif len(deaths) and deaths[0] >= SHORTEST_PAUSE:
            paused[spell.start : spell.start + deaths[0] + 1] = True
    return paused


def is_debris(tracks: Tracks, everything: list[Tracks]) -> bool:
    """It hardly moves, and often appears just where and when something else has gone."""
    births = np.flatnonzero(tracks.born)[-100:]
    if len(births) < 3 or (abs(tracks.moves).sum(1) >= 1).mean() > 0.3:
        return False
    size, follows = np.array(tracks.kind.size), np.zeros(len(births), bool)
    for other in everything:
        if other is not tracks and (abs(other.moves).sum(1) >= 1).mean() > 0.05:
            theirs = np.array(other.kind.size)
            apart = tracks.place[births, None] + size / 2 - other.place[other.gone] - theirs / 2
            later = tracks.time[births, None] - other.time[other.gone]
            close = (abs(apart) < (size + theirs) / 2 + 4).all(2)
            follows |= (close & (abs(later) <= SOON)).any(1)
    return bool(follows.mean() > 0.3)
