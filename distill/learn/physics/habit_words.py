"""The clearest habits, in words: what the policy would press in the frames that it learned from."""

import itertools
from collections.abc import Iterator

import numpy as np

from distill.learn.physics.law import AXES, listed, phrase
from distill.learn.physics.practice import Practice
from distill.runtime.senses import EACH_KIND, FINE, FIRST_KIND, GAPS, MIRROR, SIDE, THERE

CLEAR = 0.2  # the difference in share that makes a habit worth stating
FEWEST = 60  # frames
MOST_WORDS = 8
SAMPLE = slice(None, None, 3)
BORDERS = np.array([0, 12, 25, 48, 69])


def habit_words(practice: Practice) -> list[str]:
    found = sorted(_habits(practice), reverse=True)[:MOST_WORDS]
    return [
        "The laws say too little of what pays, so the policy plays by habit: it presses the button "
        "that has been worth most with things where they are",
        *(words for strength, words in found if strength > CLEAR),
    ]


def _habits(practice: Practice) -> Iterator[tuple[float, str]]:
    senses = practice.senses(SAMPLE)
    *ways, deeds = np.array(practice.effects)[:, practice.network.worths(senses).argmax(1)]
    for number, kind in enumerate(practice.kinds):
        own = senses[:, FIRST_KIND + number * EACH_KIND :]
        if number == practice.player or (there := own[:, THERE] > 0).sum() < FEWEST:
            continue
        gaps = own[:, GAPS : GAPS + 2 * len(FINE)].reshape(-1, 2, len(FINE)) @ FINE
        for axis, way in enumerate(ways):
            towards = (way * np.sign(senses[:, MIRROR + axis] * gaps[:, axis].round()))[there]
            if np.count_nonzero(towards) >= FEWEST:
                lean = towards.sum() / np.count_nonzero(towards)
                words = f"Along {AXES[axis]}, {(1 + abs(lean)) / 2:.0%} of its moves are"
                yield abs(lean), f"{words} {'towards' if lean > 0 else 'away from'} {phrase(kind)}"
        for strength, words in _places(abs(gaps), there, deeds, practice):
            yield strength, words.format(phrase(kind))


def _places(
    gaps: np.ndarray, there: np.ndarray, deeds: np.ndarray, practice: Practice
) -> list[tuple[float, str]]:
    """Where it has learned to keep an object, and where that most brings out the deed."""
    unit, deed = practice.theory.footage.size.mean() / SIDE, np.flatnonzero(practice.effects[2])
    kept, pressing = [], []
    for spans in itertools.product(itertools.pairwise(BORDERS), repeat=2):
        least, most = np.transpose(spans)
        here = there & ((least <= gaps) & (gaps < most)).all(1)
        (left, right), (top, bottom) = (unit * np.array(spans)).round().astype(int)
        where = f"{{}} {left} to {right} pixels away in x and {top} to {bottom} in y in"
        first, *_, last = (part.mean() for part in np.array_split(here, 10))
        kept.append((last - first, f"It keeps {where} {last:.0%} of frames, up from {first:.0%}"))
        if len(deed) and FEWEST <= here.sum() <= len(here) - FEWEST:
            then, otherwise = deeds[here].mean(), deeds[~here].mean()
            words = f"It presses {listed(deed.tolist())} with {where} {then:.0%} of such frames"
            pressing.append((then - otherwise, f"{words}, and in {otherwise:.0%} of others"))
    return [max(found) for found in (kept, pressing) if found]
