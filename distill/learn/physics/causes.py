"""Which buttons bring something about."""

import numpy as np

from distill.learn.physics.census import Mask
from distill.learn.physics.footage import Footage
from distill.runtime.tracking import Floats

CLEAR = 4.0  # standard errors between the buttons that do and those that do not


def buttons_behind(footage: Footage, signal: Floats, within: int) -> Mask | None:
    """The buttons after which a signal, given by frame, rises for the next few frames."""
    pressed = np.flatnonzero(np.diff(footage.actions, prepend=0) != 0)
    pressed = pressed[(footage.actions[pressed] >= 0) & (pressed > 0)]
    rise = ahead(signal, within)[pressed] / within - signal[pressed - 1]
    buttons = footage.actions[pressed]
    tries = np.bincount(buttons, minlength=footage.buttons)
    means = np.bincount(buttons, rise, footage.buttons) / tries.clip(1)
    best, clearest = None, CLEAR
    for least in np.unique(means)[1:]:
        does = (means >= least)[buttons]
        if min(does.sum(), (~does).sum()) > 4:
            error = rise.std() * np.sqrt(1 / does.sum() + 1 / (~does).sum())
            if (clarity := (rise[does].mean() - rise[~does].mean()) / error) > clearest:
                best, clearest = means >= least, clarity
    return best


def ahead(signal: Floats, frames: int) -> Floats:
    """For each frame, the sum of the signal over it and the next ones."""
    return np.convolve(signal, np.ones(frames))[frames - 1 :]
