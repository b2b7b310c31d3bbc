"""Judging a grid model by the recorded frames, cell for cell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from distill.model.grid_attempts import attempts
from distill.recording.store import Step
from distill.runtime.contract import GOING, LOST, UNKNOWN, WON
from distill.runtime.grid.actions import Action, Attempt, Frame
from distill.runtime.grid.model import GridModel, Rollout, try_reading

MOST_MISMATCHES = 50
STATUS_WORDS = {GOING: "goes on", WON: "is won", LOST: "is lost"}


@dataclass(frozen=True)
class Comparison:
    """A frame beside the model's prediction of it."""

    step: int  # its number in the recording
    level: int  # counted from 0
    action: Action | None  # `None` at the first frame of an attempt
    predicted: Frame
    real: Frame
    cells: Frame  # true where the model is wrong
    predicted_status: int
    real_status: int

    @property
    def is_wrong(self) -> bool:
        return bool(self.cells.any()) or self.predicted_status != self.real_status

    def __str__(self) -> str:
        faults = []
        if self.cells.any():
            ys, xs = np.nonzero(self.cells)
            x, y = xs[0], ys[0]
            faults.append(
                f"{len(xs)} cells differ within x {xs.min()}-{xs.max()}, y {y}-{ys.max()} "
                f"(at {x},{y} the model has {self.predicted[y, x]}, the game {self.real[y, x]})"
            )
        if self.predicted_status != self.real_status:
            faults.append(
                f"the level {STATUS_WORDS[self.real_status]}, "
                f"but in the model it {STATUS_WORDS.get(self.predicted_status, 'has no status')}"
            )
        when = f"action {self.action}" if self.action else "first frame"
        return f"step {self.step} (level {self.level + 1}, {when}): {'; '.join(faults)}"


@dataclass
class GridReplay:
    steps: int = 0  # frames compared
    wrong: int = 0
    warnings: int = 0  # frames that are wrong in a status box
    changed: int = 0  # cells that changed, outside the status boxes
    claimed: int = 0  # those of them that the model claimed
    mismatches: list[Comparison] = field(default_factory=list)  # the first `MOST_MISMATCHES`
    wrong_by_level: dict[int, int] = field(default_factory=dict)

    @property
    def first(self) -> Comparison | None:
        return self.mismatches[0] if self.mismatches else None

    @property
    def coverage(self) -> float:
        return self.claimed / self.changed if self.changed else 1.0

    @property
    def exact(self) -> bool:
        return not self.wrong and self.claimed == self.changed

    @property
    def errors(self) -> dict[str, float]:
        """As percentages: of frames, and of changing cells."""
        return {
            "wrong": 100 * self.wrong / (self.steps or 1),
            "unclaimed": 100 - 100 * self.coverage,
        }

    def facts(self) -> dict[str, Any]:
        return {
            "steps": self.steps,
            "wrong": self.wrong,
            "warnings": self.warnings,
            "coverage": round(self.coverage, 4),
            "exact": self.exact,
            "first_mismatch": str(self.first) if self.first else None,
        }

    def __str__(self) -> str:
        text = (
            f"{self.steps - self.wrong:,} of {self.steps:,} frames match, "
            f"claiming {self.coverage:.1%} of the changing cells"
        )
        if self.warnings:
            text += f"; the status region differs in {self.warnings:,}"
        return f"{text}. First mismatch: {self.first}." if self.first else f"{text}."


def replay_grid(model: GridModel, recording: Iterable[Step]) -> GridReplay:
    return replay_attempts(model, attempts(recording))


def replay_attempts(model: GridModel, played: Iterable[Attempt]) -> GridReplay:
    result = GridReplay()
    for attempt in played:
        _replay(model, attempt, result)
    return result


def comparisons(model: GridModel, attempt: Attempt) -> Iterator[Comparison]:
    """The model runs free, and reads the real frame afresh after a mismatch."""
    rollout, last = Rollout(model, attempt), len(attempt.actions)
    for now, (action, real) in enumerate(
        zip([None, *attempt.actions], attempt.frames, strict=True)
    ):
        status = rollout.advance(action) if action else GOING
        real_status = attempt.status if now == last else GOING
        predicted = rollout.frame
        missed = model.misses(predicted, real)
        number = attempt.steps[now] if attempt.steps else now
        yield Comparison(
            number, attempt.level, action, predicted, real, missed, status, real_status
        )
        if missed.any() and 0 < now < last:
            rollout = try_reading(model, attempt.part(now, last)) or rollout


def _replay(model: GridModel, attempt: Attempt, result: GridReplay) -> None:
    result.wrong_by_level.setdefault(attempt.level, 0)
    before = attempt.animations[0][-1]
    for one in comparisons(model, attempt):
        claimed = one.predicted != UNKNOWN
        changed, before = (one.real != before) & ~model.in_status, one.real
        result.steps += 1
        result.changed += int(changed.sum())
        result.claimed += int((changed & claimed).sum())
        result.warnings += bool(((one.predicted != one.real) & claimed & model.in_status).any())
        if one.is_wrong:
            result.wrong += 1
            result.wrong_by_level[attempt.level] += 1
            if len(result.mismatches) < MOST_MISMATCHES:
                result.mismatches.append(one)
