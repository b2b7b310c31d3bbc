"""Jobs on grid models."""

import copy
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from distill.errors import DistillError
from distill.instruments.sandboxed.common import recording, tuned
from distill.model.experiments import disagreement
from distill.model.grid_attempts import note_step
from distill.model.grid_loading import FILE_NAME, load_plain
from distill.model.grid_planning import plan_grid
from distill.model.grid_replay import GridReplay, replay_attempts
from distill.model.untried import lines_run, untried
from distill.report.grid import film_grid
from distill.runtime.contract import GOING, UNKNOWN, Params
from distill.runtime.grid import cells, objects, sprites
from distill.runtime.grid.actions import Action, Attempt, Frame
from distill.runtime.grid.history import History
from distill.runtime.grid.model import Follower, GridModel, Rollout
from distill.sandbox.faults import remember

_history, _noted = History(), 0
_load = lru_cache(16)(load_plain)


def attempts() -> list[Attempt]:
    global _noted
    for step in recording().steps(_noted):
        note_step(_history, step, _noted)
        _noted += 1
    return _history.attempts


def load(source: str) -> GridModel:
    remember(FILE_NAME, source)
    return _load(source)


def now(source: str) -> dict[str, Any]:
    follower = _follow(source)
    model = follower.model
    return {
        "names": model.names,
        "params": model.params,
        "level": follower.level,
        "state": follower.state,
    }


def replay(source: str, since: int) -> dict[str, Any]:
    model = load(source)
    with lines_run(FILE_NAME) as run:
        result = replay_attempts(model, _recent(since))
    summary = str(result)
    if result.wrong and len(result.wrong_by_level) > 1:
        counts = (f"{level + 1}: {n}" for level, n in result.wrong_by_level.items() if n)
        summary += f" Wrong frames by level: {', '.join(counts)}."
    first = result.first
    return {
        "summary": summary,
        "cost": _cost(result),
        "errors": result.errors,
        "mismatch": first and {key: getattr(first, key) for key in ("predicted", "real", "cells")},
        "untried": untried(source, run),
        "later": list(map(str, result.mismatches[1:])),
    }


def check(source: str, since: int) -> dict[str, Any]:
    """`source` may be a whole policy, which defines all that its model does."""
    result = replay_attempts(load(source), _recent(since))
    return {"summary": str(result), "wrong": result.wrong, "coverage": result.coverage}


def film(source: str, cited: list[int]) -> dict[str, Any]:
    """Every step is filmed, so also the cited ones."""
    return film_grid(load(source), attempts())


def predict(source: str, actions: list[list[int]]) -> dict[str, Any]:
    follower = _follow(source)
    (action,) = actions
    frame, status = follower.predict(Action(*action))
    return {"frame": frame, "status": status, "in_status": follower.model.in_status}


def plan(source: str, until: str, method: str, seconds: float, level: int = 0) -> dict[str, Any]:
    attempt = _opening(level) if level else attempts()[-1]
    follower = Follower(load(source), attempt)
    astray = int(follower.model.misses(follower.frame, attempt.frame).sum())
    found = plan_grid(source, attempt, until, method, seconds, shorten=seconds / 4)
    with lines_run(FILE_NAME) as tried:
        replay_attempts(follower.model, attempts())
    with lines_run(FILE_NAME) as needed:
        for action in found.actions:
            follower.advance(action)
    unproven = set(untried(source, tried)) - set(untried(source, tried | needed))
    listed = ": " + " ".join(map(str, found.actions))
    pruned = "moves" in follower.model.names
    text = str(replace(found, shortest=found.shortest and not pruned))
    text = text.replace(listed, "", 1) if found.actions else text
    if pruned and (found.shortest or found.verdict == "none"):
        text += f" There is none{' shorter' * found.shortest} among the moves that `moves` offers."
    if found.verdict == "gave up":
        text += (
            " Try a sharper heuristic, fewer moves, a stage with --until, or a smaller state: "
            f"each takes {follower.state.nbytes:,} bytes, scratch space included."
        )
    if found.actions and not found.shortest and method == "auto":
        text += " A shorter one may exist; a quarter of --seconds goes on looking for it."
    return {"actions": found.actions, "text": text, "untried": sorted(unproven), "astray": astray}


def disagree(sources: dict[str, str], seconds: float) -> dict[str, Any]:
    offered = attempts()[-1].offered
    rivals = {name: _Future(_follow(source), offered) for name, source in sources.items()}
    return disagreement(rivals, seconds)._asdict()


def tune(source: str, ranges: list[str], seconds: float) -> dict[str, str]:
    model = copy.copy(load(source))

    def error(params: Params) -> float:
        model.params = params
        result = replay_attempts(model, attempts())
        return _cost(result) + result.warnings / (result.steps + 1)  # a bar has constants too

    return tuned(source, error, model.names["PARAMS"], ranges, seconds)


def draft() -> dict[str, str]:
    from distill.learn.grid.drafting import draft_grid

    drafted = draft_grid(recording())
    return {"model": drafted.model, "rules": drafted.rules}


def library() -> dict[str, Any]:
    """More names for analysis."""
    names = vars(cells) | vars(objects) | vars(sprites)
    public = {name: value for name, value in names.items() if not name.startswith("_")}
    return public | {"attempts": attempts(), "Action": Action}


def _recent(since: int) -> list[Attempt]:
    """An attempt is replayed whole or not at all, as its hidden values need its start."""
    return [one for one in attempts() if not since or one.steps[-1] > since] or attempts()[-1:]


def _opening(level: int) -> Attempt:
    """All that a policy knows when it meets a level."""
    for attempt in attempts():
        if attempt.level + 1 == level:
            return attempt.part(0, 0)
    raise DistillError(f"Level {level} has not been seen.")


def _follow(source: str) -> Follower:
    return Follower(load(source), attempts()[-1])


def _cost(result: GridReplay) -> float:
    """In frames. Leaving changes unclaimed costs as much as getting them wrong."""
    return result.wrong + (1 - result.coverage) * result.steps


@dataclass
class _Future:
    rollout: Rollout
    offered: tuple[int, ...]
    status: int = GOING
    reward: float = 0.0

    @property
    def key(self) -> Hashable:
        return self.rollout.model.key(self.rollout.state)

    @property
    def frame(self) -> Frame:
        return np.where(self.rollout.model.in_status, UNKNOWN, self.rollout.frame)

    def options(self) -> Iterator[tuple[Action, ...]]:
        model, level, state = self.rollout.model, self.rollout.level, self.rollout.state
        moves = np.arange(model.names["MOVE_COUNT"])
        if own := model.names.get("moves"):
            moves = moves[: own(model.params, level, state, moves)]
        for move in moves[model.playable(self.offered)[moves]]:
            if (action := model.to_action(level, state, int(move))).id in self.offered:
                yield (action,)

    def after(self, actions: tuple[Action, ...]) -> _Future:
        rollout = copy.copy(self.rollout)
        (action,) = actions
        return replace(self, rollout=rollout, status=rollout.advance(action))
