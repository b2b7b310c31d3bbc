"""A recording of a grid game, as attempts."""

from collections.abc import Iterable

from distill.recording.store import START, Step
from distill.runtime.grid.actions import RESET, Action, Attempt
from distill.runtime.grid.history import History


def attempts(recording: Iterable[Step]) -> list[Attempt]:
    history = History()
    for number, step in enumerate(recording):
        note_step(history, step, number)
    return history.attempts


def note_step(history: History, step: Step, number: int = 0) -> None:
    info = step.info
    if not info.get("restored"):  # a reopened game shows its last frame again
        action = Action(RESET if step.action == START else step.action, *_place(step))
        fields = info["state"], info["levels_completed"], info["available_actions"]
        history.note(action, step.frames, *fields, number)


def _place(step: Step) -> tuple[int, int]:
    return step.info.get("x", 0), step.info.get("y", 0)
