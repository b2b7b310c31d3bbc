"""The numbers behind the report's plots. The page draws them."""

import itertools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from distill.recording.store import START, Recording
from distill.workspace import journal
from distill.workspace.history import Revision
from distill.workspace.predictions import Predictions

type Points = list[tuple[float, float]]

FRAMES = "frames used"
MOST_POINTS = 600
ERROR_NAMES = {"1": "1 frame ahead", "wrong": "frames wrong", "unclaimed": "changes unclaimed"}
TOKEN_NAMES = {
    "cache_read_input_tokens": "read from cache",
    "cache_creation_input_tokens": "written to cache",
    "input_tokens": "input",
    "output_tokens": "output",
}


@dataclass(frozen=True)
class Plot:
    title: str
    about: str
    across: str
    lines: dict[str, Points] = field(default_factory=dict)  # if empty, `about` says why
    stairs: bool = False  # a running total, which holds until its next point


class Tally:
    """The frames used and the score at each step of a recording."""

    def __init__(self, recording: Recording) -> None:
        self.grid = recording.settings["kind"] == "grid"
        steps = recording.rewards()
        self.frames = list(itertools.accumulate(int(action != START) for action, _ in steps))
        self.rewards = {number: reward for number, (_, reward) in enumerate(steps) if reward}

    def running(self, amounts: dict[int, float]) -> Points:
        """The running total of amounts given by step, against frames used."""
        steps = [step for step in sorted(amounts) if 0 <= step < len(self.frames)]
        totals = itertools.accumulate(amounts[step] for step in steps)
        points: Points = [(0, 0), *zip((self.frames[s] for s in steps), totals, strict=True)]
        return _thinned([*points, (self.frames[-1], points[-1][1])])


def error_name(key: str) -> str:
    return ERROR_NAMES.get(key, f"{key} frames ahead")


def error_plots(
    folder: Path, revisions: list[Revision], tally: Tally, shots: list[dict[str, Any]]
) -> list[Plot]:
    """`shots` are those of a reel that leaves out no frame, if there is one."""
    by_revision, by_step = (
        _revisions_plot(revisions, tally.grid),
        _misses_plot(folder, tally, shots),
    )
    if not by_step.lines:
        return [by_revision]
    return [by_revision, by_step] if len(revisions) > 1 else [by_step]


def _revisions_plot(revisions: list[Revision], grid: bool) -> Plot:
    title = "Error of each revision, in " + ("%" if grid else "pixels")
    lines: dict[str, Points] = {}
    for figures in filter(None, (revision.figures for revision in revisions)):
        for key, error in figures.errors.items():
            lines.setdefault(error_name(key), []).append((figures.frames, float(error)))
    about = "As it replayed when it was made." if lines else "No revision holds these figures."
    return Plot(title, about, FRAMES, lines)


def _misses_plot(folder: Path, tally: Tally, shots: list[dict[str, Any]]) -> Plot:
    lines = {}
    if missed := Predictions(folder).misses():
        lines["the author, before each move"] = tally.running(missed)
    if shots:
        wrong = {int(shot["step"]): 1.0 for shot in shots if "fault" in shot}
        lines["the exported model, in replay"] = tally.running(wrong)
    return Plot("Wrong predictions", "A flat stretch held no surprise.", FRAMES, lines, stairs=True)


def score_plot(tally: Tally) -> Plot:
    title = "Levels won" if tally.grid else "Score"
    about = "The running total while learning, experiments included."
    return Plot(title, about, FRAMES, {title.lower(): tally.running(tally.rewards)}, stairs=True)


def bills(folder: Path) -> list[dict[str, Any]]:
    """What each request to Claude cost."""
    return [entry for entry in journal.entries(folder / "transcript.jsonl") if "usage" in entry]


def tokens_plot(billed: list[dict[str, Any]], author: str) -> Plot:
    if not billed:
        builtin = "None: the built-in author uses no LLM."
        agent = "Not known: a coding agent counts its own tokens."
        return Plot("Tokens spent", builtin if author == "builtin" else agent, "requests")
    lines = {}
    for key, name in TOKEN_NAMES.items():
        totals = itertools.accumulate((bill["usage"][key] for bill in billed), initial=0)
        lines[name] = _thinned(list(enumerate(totals)))
    return Plot("Tokens spent", "The running total of each kind.", "requests", lines, stairs=True)


def _thinned(points: Points) -> Points:
    return [*points[: -1 : len(points) // MOST_POINTS + 1], points[-1]]
