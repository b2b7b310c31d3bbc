"""The strongest habits, in words."""

from collections.abc import Iterator

import numpy as np

from distill.learn.physics.law import listed, phrase
from distill.learn.physics.practice import Practice
from distill.runtime.habits import (
    AFTER_DEED,
    ANY_BUTTON,
    DOES_DEED,
    EACH_KIND,
    EITHER_SIDE,
    FINE,
    FIRST_KIND,
    POSING,
)

NOTABLE = 0.05  # prizes
MOST_WORDS = 8


def habit_words(practice: Practice) -> list[str]:
    found = sorted(_places(practice), reverse=True)[:MOST_WORDS]
    return [
        "The laws say too little of what pays, so the policy plays by habit: it presses the button "
        "that has been worth most with things where they are",
        *(words for strength, words in found if strength > NOTABLE),
    ]


def _places(practice: Practice) -> Iterator[tuple[float, str]]:
    """For each kind, the best and the worst place to have it, and the best one for the deed."""
    theory, deed = practice.theory, np.flatnonzero(practice.effects[2]).tolist()
    for number, kind in enumerate(theory.kinds):
        if kind.is_player:
            continue
        own = practice.worths[FIRST_KIND + number * EACH_KIND :]
        # By place, with no deed just before and in the usual pose.
        rows = own[EITHER_SIDE:AFTER_DEED] + own[AFTER_DEED:POSING:4] + own[POSING:EACH_KIND:2]
        tables = [("It has paid to have", rows[:, ANY_BUTTON])]
        tables += [("It has done harm to have", -rows[:, ANY_BUTTON])]
        if deed:
            gain = rows[:, DOES_DEED + 1] - rows[:, DOES_DEED]
            tables += [(f"It has paid to press {listed(deed)} with", gain)]
        for start, worths in tables:
            across, down = map(_span, divmod(int(worths.argmax()), len(FINE) + 1))
            origin = "player" if theory.player else "middle"
            where = f"{across} pixels from the {origin} in x and {down} in y"
            yield worths.max(), f"{start} {phrase(kind)} at {where}"


def _span(cell: int) -> str:
    borders = [0, *np.ceil(FINE).astype(int)]
    return f"{borders[cell]} to {borders[cell + 1]}" if cell < len(FINE) else f"over {borders[-1]}"
