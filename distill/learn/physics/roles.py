"""Roles: which kind the buttons move, which kinds follow others, and which move by themselves."""

from dataclasses import replace

import numpy as np

from distill.learn.physics import clues
from distill.learn.physics.axis import Hypothesis
from distill.learn.physics.footage import Footage
from distill.learn.physics.motion import Motion, Search
from distill.learn.physics.tracks import Tracks

ROUGH = 1.5  # pixels of error
UNBIASED = 1_500  # frames; in later ones the planner presses just the buttons that are blocked
MOST_PLAYERS = 5  # slots; a crowd is not the player
MARGIN = 0.15  # buttons or a leader must cut the error by about this share, or it is coincidence


def find_motions(footage: Footage, everything: list[Tracks]) -> list[Motion]:
    """A motion for each kind and axis. Marks the kind that the buttons explain best as player."""
    searches = [Search(footage, tracks, axis) for tracks in everything for axis in range(2)]
    free = [search.best_of(search.free()) for search in searches]
    controls = list(map(_control, searches, free, strict=True))
    gains = np.reshape([gain for gain, _ in controls], (-1, 2))
    if gains.any():
        presence = [len(np.unique(tracks.time)) for tracks in everything]
        everything[(gains.sum(1) * presence).argmax()].kind.is_player = True
    chosen = dict(zip(searches, free, strict=True))
    followers = []
    for search, best, (gain, steered) in zip(searches, free, controls, strict=True):
        if search.tracks.kind.is_player:
            chosen[search] = steered if gain else best
        elif search.is_open(best):
            followers.append((search, search.best_of(search.following(everything))))
    # A leader seems to follow its follower too, only less well.
    links: set[tuple[Tracks | None, Tracks | None]] = set()
    for search, follower in sorted(followers, key=lambda f: f[1].cost - chosen[f[0]].cost):
        is_led = (follower.other, search.tracks) in links
        if follower.cost < chosen[search].cost - MARGIN and not is_led:
            chosen[search] = follower
            links.add((search.tracks, follower.other))
    return [search.finish(best) for search, best in chosen.items()]


def _control(search: Search, free: Hypothesis) -> tuple[float, Hypothesis]:
    """What the buttons gain over free motion and over the same forms deaf; and their law."""
    if not search.is_open(free) or search.tracks.kind.slots > MOST_PLAYERS:
        return 0.0, free
    steered = search.best_of(search.steered())
    deaf = search.judge.fit(replace(steered, signs=()), [])
    gain = min(free.cost, deaf.cost) - steered.cost
    if (gain < MARGIN or steered.error > ROUGH) and (found := _halting(search)):
        return found
    return gain * (gain > MARGIN), steered


def _halting(search: Search) -> tuple[float, Hypothesis] | None:
    """A player that is often held up is beyond predicting, yet each button shows at once."""
    evidence = search.tracks, search.axis, search.footage.actions
    if not (found := clues.button_signs(*evidence, search.footage.buttons, False, UNBIASED)):
        return None
    gain, push, delay = clues.prompt_steering(*evidence, found[0])
    terms = {"place": {"trust": 1.0}, "buttons": {"delay": delay}, "steer": {"push": push}}
    guess = Hypothesis(terms | search.stops(), found[0], is_rough=True)
    return (min(gain, 1.0), search.judge.fit(guess, [])) if gain > MARGIN / 2 else None
