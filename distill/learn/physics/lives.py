"""Lives that a game does not report: a mishap of which an episode allows only a few."""

import numpy as np
from scipy.special import bdtrc

from distill.learn.physics.footage import Footage
from distill.learn.physics.guards import SLACK
from distill.learn.physics.outcomes import Ledger, Outcome

MOST_LIVES = 9
TELLING = 0.8  # the share of endings that the mishap has to come before
BY_CHANCE = 0.01  # how likely that may be if it had nothing to do with them


def find_unreported_lives(footage: Footage, ledger: Ledger, outcomes: list[Outcome]) -> None:
    """Mark as deadly the outcome after which, with no gain between, episodes end."""
    endings = ledger.open["deaths"]
    endings = endings[np.append(footage.starts, True)[endings + 1]]
    if len(endings) <= len(ledger.all_deaths) / 2:
        return
    times, episodes = np.arange(len(footage)), np.cumsum(footage.starts)
    cleared = np.maximum.accumulate(times * ((ledger.rewards > 0) | footage.starts))
    found = []
    for outcome in (o for o in outcomes if o.reward <= 0 and not o.deadly):
        # A gain may still slip in while the game takes note.
        latest = np.maximum.accumulate((times + 2 * SLACK) * np.isin(times, outcome.steps))
        is_fresh = latest > cleared
        told = endings[is_fresh[endings]]
        if len(told) >= TELLING * len(endings):
            lives = round(np.median(np.bincount(episodes[outcome.steps])[episodes[told]]))
            if lives <= MOST_LIVES:
                chance = bdtrc(len(told) - 1, len(endings), is_fresh.mean())  # of as many or more
                found.append((chance, lives, told, outcome))
    if found:
        chance, lives, told, outcome = min(found, key=lambda candidate: candidate[0])
        if chance < BY_CHANCE:
            outcome.deadly, outcome.lives = True, lives
            ledger.open["deaths"] = np.setdiff1d(ledger.open["deaths"], told)
