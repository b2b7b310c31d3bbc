"""The built-in fit of a grid game."""

import numpy as np

from distill.drivers.outcome import Outcome, Progress
from distill.evaluate.arc import first_contact
from distill.games.arc import begin
from distill.games.metered import MeteredGame
from distill.learn.grid.author import Author
from distill.learn.grid.drafting import write_up
from distill.model.grid_attempts import note_step
from distill.recording.store import Step
from distill.runtime.contract import WON
from distill.runtime.grid.actions import Action, Attempt
from distill.runtime.grid.history import History
from distill.workspace.folder import Workspace
from distill.workspace.history import Figures


def fit_grid(game: MeteredGame, workspace: Workspace, seed: int, progress: Progress) -> Outcome:
    """Play until the game is won or the budget is spent, then write up the laws found."""
    step = begin(game, seed) if game.budget else game.recording[-1]
    history = History()
    for number, recorded in enumerate(game.recording):
        note_step(history, recorded, number)

    def play(action: Action) -> Step:
        step = game.step(action.id, action.data)
        note_step(history, step, len(game.recording) - 1)
        progress(game.spent, f"level {history.attempts[-1].level + 1}")
        return step

    while game.left and game.recording.imported and (action := _known_way(history.attempts)):
        step = play(action)
    author = Author(history, seed)
    while game.left and step.info["state"] != "WIN":
        step = play(author.choose())
    progress(game.spent, "writing the model")
    author.catch_up()
    draft = write_up(author.evidence, history.attempts)
    score = first_contact(game.recording)
    note, figures = f"Built-in author: {score.summary}", Figures(game.spent, draft.replay.errors)
    workspace.save_model(draft.model, draft.rules, note, str(draft.replay), figures)
    warning = ""
    won = len({attempt.level for attempt in history.attempts if attempt.status == WON})
    if won < score.of and step.info["state"] != "WIN":
        warning = f"The fit saw {won} of {score.of} levels won; past those the policy explores."
    return Outcome(draft.laws, str(draft.replay), warning, {"first_contact": score.facts()})


def _known_way(attempts: list[Attempt]) -> Action | None:
    """The next action of the shortest earlier win that has gone just like the current attempt."""
    *earlier, now = attempts
    done = len(now.actions)
    wins = [
        one
        for one in earlier
        if (one.status, one.level) == (WON, now.level)
        and len(one.actions) > done
        and np.array_equal(one.animations[done][-1], now.frame)
    ]
    return min(wins, key=lambda one: len(one.actions)).actions[done] if wins else None
