"""The built-in fit of a grid game."""

from distill.drivers.outcome import Outcome, Progress
from distill.evaluate.arc import first_contact
from distill.games.arc import begin
from distill.games.metered import MeteredGame
from distill.learn.grid.author import Author
from distill.learn.grid.drafting import write_up
from distill.model.grid_attempts import note_step
from distill.runtime.grid.history import History
from distill.workspace.folder import Workspace
from distill.workspace.history import Figures


def fit_grid(game: MeteredGame, workspace: Workspace, seed: int, progress: Progress) -> Outcome:
    """Play until the game is won or the budget is spent, then write up the laws found."""
    step = begin(game, seed)
    history = History()
    for number, recorded in enumerate(game.recording):
        note_step(history, recorded, number)
    author = Author(history, seed)
    while game.left and step.info["state"] != "WIN":
        action = author.choose()
        step = game.step(action.id, action.data)
        note_step(history, step, len(game.recording) - 1)
        progress(game.spent, f"level {history.attempts[-1].level + 1}")
    progress(game.spent, "writing the model")
    author.catch_up()
    draft = write_up(author.evidence, history.attempts)
    score = first_contact(game.recording)
    note, figures = f"Built-in author: {score.summary}", Figures(game.spent, draft.replay.errors)
    workspace.save_model(draft.model, draft.rules, note, str(draft.replay), figures)
    warning = ""
    if score.levels < score.of and step.info["state"] != "WIN":
        warning = (
            f"The fit won {score.levels} of {score.of} levels; past those the policy explores."
        )
    return Outcome(draft.laws, str(draft.replay), warning, {"first_contact": score.facts()})
