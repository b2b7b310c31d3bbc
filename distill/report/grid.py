"""The reel of a grid game: every frame beside the model's prediction."""

from collections.abc import Iterator
from typing import Any

from distill.model.grid_replay import STATUS_WORDS, Comparison, comparisons
from distill.report.paths import Stroke, Thing, strokes
from distill.report.reel import Reel
from distill.runtime.contract import GOING, WON
from distill.runtime.grid.actions import CLICK, SIDE, Attempt, Frame
from distill.runtime.grid.model import GridModel
from distill.runtime.grid.objects import LARGEST_THING, find_objects
from distill.runtime.grid.sprites import blank

MOST_SHOTS = 5_000
AHEAD = 16  # actions of a path that are drawn


def film_grid(model: GridModel | None, played: list[Attempt]) -> dict[str, Any]:
    """With no model, as when a policy has only its routes, nothing is claimed."""
    kept = _latest(played, MOST_SHOTS)
    while (reel := _reel(model, kept)).fullness >= 1 and len(kept) > 1:
        kept = _latest(kept[1:], len(reel.shots) * 3 // 4)  # the oldest make room for the last
    boxes = [list(map(int, box)) for box in model.names.get("STATUS", ())] if model else []
    return reel.finish(ahead=AHEAD, status=boxes)


def _reel(model: GridModel | None, played: list[Attempt]) -> Reel:
    reel = Reel(SIDE, SIDE)
    for attempt in played:
        first = len(reel.shots)
        _film(reel, comparisons(model, attempt) if model else _unclaimed(attempt))
        if attempt.status == WON:
            reel.chapter(f"Level {attempt.level + 1}, won", first)
        elif attempt is played[-1]:
            reel.chapter(f"Level {attempt.level + 1}, last attempt", first)
    return reel


def _latest(played: list[Attempt], room: int) -> list[Attempt]:
    """Whole attempts, as a model's hidden values need their start."""
    kept: list[Attempt] = []
    for attempt in reversed(played):
        if room > 0 or not kept:
            kept.append(attempt)
            room -= len(attempt.animations)
    return kept[::-1]


def _film(reel: Reel, frames: Iterator[Comparison]) -> None:
    path: list[Stroke] = []
    before: list[Thing] = []
    reel.forecast(path)
    for one in frames:
        if reel.fullness >= 1:
            return
        after = _things(one.predicted)
        path += strokes(one.step, before, after, SIDE)
        before = after
        if one.cells.any():  # the model starts again from the real frame, and so does its path
            path, before = [], _things(one.real)
            reel.forecast(path)
        click = one.action[1:] if one.action and one.action.id == CLICK else None
        fault = str(one).partition("): ")[2] if one.is_wrong else ""
        reel.add(one.step, one.real, one.predicted, _words(one), fault=fault, click=click)


def _unclaimed(attempt: Attempt) -> Iterator[Comparison]:
    nothing, nowhere = blank(), blank(0) != 0
    actions = [None, *attempt.actions]
    for step, action, real in zip(attempt.steps, actions, attempt.frames, strict=True):
        status = attempt.status if step == attempt.steps[-1] else GOING
        yield Comparison(step, attempt.level, action, nothing, real, nowhere, status, status)


def _things(frame: Frame) -> list[Thing]:
    small = [one for one in find_objects(frame) if one.area <= LARGEST_THING]
    return [
        Thing((one.colour, one.area), one.colour, (one.x + one.width / 2, one.y + one.height / 2))
        for one in sorted(small, key=lambda one: -one.area)
    ]


def _words(one: Comparison) -> str:
    words = f"level {one.level + 1}, {f'action {one.action}' if one.action else 'first frame'}"
    return words + f", the level {STATUS_WORDS[one.real_status]}" * (one.real_status != GOING)
