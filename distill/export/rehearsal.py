"""Trying the policy on a level without the game: a model that has seen the level stands in."""

import numpy as np

from distill.model.grid_planning import with_search
from distill.runtime.contract import LOST, UNKNOWN, WON
from distill.runtime.grid.actions import RESET, Action, Attempt
from distill.runtime.grid.model import GridModel, Rollout

MOST_DETOUR = 8  # times the actions of the win


def rehearse(source: str, model: GridModel, win: Attempt) -> int:
    """How many searches the policy needs to win with no stored plan; 0 if it does not win.

    The stand-in has read all of `win`. The policy sees the first frame, then what that one draws.
    """
    bound = with_search(source)
    pilot = bound.Pilot(bound.GridModel(vars(bound)))
    game, attempt = Rollout(model, win), win.part(0, 0)
    for _ in range(MOST_DETOUR * len(win.actions)):
        lost = game.status == LOST
        if not (
            action := Action(RESET) if lost else pilot.follow(attempt) or pilot.search(attempt)
        ):
            break
        if action.id == RESET:
            pilot.start_attempt(attempt)
            game, attempt = Rollout(model, win), win.part(0, 0)
        elif game.advance(action) == WON:
            return int(pilot.searches)
        else:
            drawn = game.frame
            attempt.add(action, [np.where(drawn == UNKNOWN, attempt.frame, drawn)], game.status)
    return 0
