"""Jobs on real-time models."""

import copy
import time
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from distill.errors import DistillError
from distill.export.loading import import_source
from distill.instruments.sandboxed.common import recording, tuned
from distill.instruments.sandboxed.motion import footage, objects
from distill.model.background import as_channels, unpacked
from distill.model.experiments import disagreement, shortest
from distill.model.grid_loading import FILE_NAME, plain_names
from distill.model.physics_loading import with_planner
from distill.model.physics_replay import MISMATCH, PhysicsReplay, replay_physics
from distill.model.untried import Branch, lines_run, untried
from distill.recording.store import START
from distill.report.physics import USUAL_CHANCE, film_physics
from distill.runtime.contract import GOING, LOST, NO_MOVE, UNKNOWN, Params, State
from distill.runtime.drawing import packed
from distill.runtime.grid.actions import Action
from distill.sandbox.faults import remember

REQUIRED = "PARAMS", "MOVE_COUNT", "begin", "observe", "step", "render"
HOLD, MOST_RUNS = 3, 3  # an experiment is a few buttons in a row, each held for some holds
LONGEST_PLAN = 200
TRACING_SECONDS = 10

_playing: Any = None  # the policy that has taken over, and its filter
_plain = lru_cache(8)(plain_names)


def load(source: str) -> ModuleType:
    """The model bound to the planner, as it would be exported."""
    remember(FILE_NAME, source)
    return _load(source)


@lru_cache(8)
def _load(source: str) -> ModuleType:
    if missing := [name for name in REQUIRED if name not in _plain(source)]:
        raise DistillError(f"The model does not define {', '.join(missing)}; see models.md.")
    return import_source(with_planner(source, recording().settings))


class _Filter:
    """A model that follows the latest episode."""

    def __init__(self, model: ModuleType) -> None:
        self.model, self.params = model, _params(model)
        self.level, self.state = model.begin(self.params)
        self.seen = len(recording()) - 1  # the number of the next step to read
        while recording()[self.seen].action != START:
            self.seen -= 1

    def catch_up(self, end: int) -> _Filter:
        for number in range(self.seen, end):
            self.see(recording()[number].frame, recording()[number].action)
        return self

    def see(self, frame: Any, action: int) -> bool:
        if action == START:
            self.level, self.state = self.model.begin(self.params)
        self.seen += 1
        move = NO_MOVE if action == START else action
        pixels = as_channels(frame)
        return bool(self.model.observe(self.params, self.level, self.state, pixels, move))


_filter = lru_cache(8)(_Filter)


@dataclass
class _Future:
    now: _Filter
    state: State
    status: int = GOING
    reward: float = 0.0
    buttons: tuple[Action, ...] = ()  # of each run so far

    @classmethod
    def of(cls, source: str) -> _Future:
        now = _filter(load(source)).catch_up(len(recording()))
        return cls(now, now.state)

    @property
    def key(self) -> Hashable:
        return self.state.tobytes()

    @property
    def frame(self) -> Any:
        return np.asarray(self.now.model.render(self.now.params, self.now.level, self.state))

    def options(self) -> Iterator[tuple[Action, ...]]:
        buttons = tuple(map(Action, range(recording().settings["actions"])))
        for button in buttons if len(self.buttons) < MOST_RUNS else self.buttons[-1:]:
            yield (button,) * HOLD

    def after(self, actions: tuple[Action, ...]) -> _Future:
        now, state, total, status = self.now, self.state.copy(), 0.0, GOING
        for action in actions:
            reward, ending = now.model.step(now.params, now.level, state, action.id, USUAL_CHANCE)
            total, status = total + reward, status or ending
        buttons = self.buttons + actions[-1:] * (actions[-1:] != self.buttons[-1:])
        return replace(self, state=state, status=status, reward=total, buttons=buttons)


def now(source: str) -> dict[str, Any]:
    current = _Future.of(source).now
    state = current.state.copy()
    return {
        "names": vars(current.model),
        "params": current.params,
        "level": current.level,
        "state": state,
    }


def replay(source: str, since: int) -> dict[str, Any]:
    model = load(source)
    result, mismatch = _replay(model, _params(model), since), None
    summary = f"{result}; loss {result.loss:.2f}."
    if first := result.first_mismatch:
        summary += f" First mismatch: step {first.step}: {first.words}."
        real = packed(as_channels(recording()[first.step].frame))
        cells = (first.predicted != real) & (first.predicted != UNKNOWN)
        mismatch = {"predicted": first.predicted, "real": real, "cells": cells}
    return {
        "summary": summary,
        "cost": result.loss,
        "errors": result.errors,
        "mismatch": mismatch,
        "untried": _untried(source),
    }


def check(source: str, since: int) -> dict[str, Any]:
    """`source` is a whole policy. It fails if it is typically off even one frame ahead."""
    model = import_source(source)
    result = replay_physics(model, _params(model), recording(), since)
    wrong = result.medians.get(1, np.inf) > MISMATCH
    return {"summary": f"{result}.", "wrong": int(wrong), "coverage": result.coverage}


def film(source: str, cited: list[int]) -> dict[str, Any]:
    return film_physics(load(source), recording(), cited)


def predict(source: str, actions: list[list[int]]) -> dict[str, Any]:
    future = _Future.of(source).after(tuple(Action(*action) for action in actions))
    return {"frame": future.frame, "reward": future.reward}


def plan(source: str, until: str, method: str, seconds: float) -> dict[str, Any]:
    start = _Future.of(source)
    actions, text = _experiment(start, until, seconds) if until else _rehearsal(source, start)
    return {"actions": actions, "text": text, "untried": [], "astray": 0}


def disagree(sources: dict[str, str], seconds: float) -> dict[str, Any]:
    return disagreement(
        {name: _Future.of(text) for name, text in sources.items()}, seconds
    )._asdict()


def tune(source: str, ranges: list[str], seconds: float) -> dict[str, str]:
    model = load(source)
    return tuned(source, lambda params: _replay(model, params).loss, model.PARAMS, ranges, seconds)


def draft() -> dict[str, str]:
    from distill.learn.physics.author import draft as draft_physics

    drafted = draft_physics(recording())
    return {"model": drafted.model, "rules": drafted.rules}


def take_over(source: str) -> dict[str, Any]:
    """Start the policy in mid-episode, and give its first action."""
    global _playing
    policy, follower = _policy(source)
    _playing = SimpleNamespace(policy=policy, follower=follower, action=recording()[-1].action)
    return choose(recording()[-1].frame, afresh=False)


def choose(frame: Any, afresh: bool) -> dict[str, Any]:
    if afresh:
        _playing.policy.reset()
    surprised = _playing.follower.see(frame, START if afresh else _playing.action)
    _playing.action = _playing.policy.act(frame) - recording().settings["first_action"]
    return {"action": _playing.action, "surprised": surprised}


def library() -> dict[str, Any]:
    """More names for analysis."""
    return {"tracks": lambda: {tracks.kind.name: tracks for tracks in objects()}}


def _policy(source: str) -> tuple[Any, _Filter]:
    """A policy and a filter that have both seen all but the latest frame."""
    follower = _Filter(load(source)).catch_up(len(recording()) - 1)
    policy = follower.model.Policy()
    policy.level, policy.state = copy.deepcopy((follower.level, follower.state))
    if (action := recording()[-1].action) != START:
        policy.overrule(action + recording().settings["first_action"])
    return policy, follower


def _rehearsal(source: str, future: _Future) -> tuple[list[Action], str]:
    """What the policy would do until the next reward, if the game went as the model says."""
    policy, latest = _policy(source)[0], recording()[-1].frame
    frame, actions = latest, list[Action]()
    while len(actions) < LONGEST_PLAN and not (future.reward or future.status):
        actions.append(Action(policy.act(frame) - recording().settings["first_action"]))
        future = future.after((actions[-1],))
        drawn, shown = future.frame, as_channels(latest)
        frame = np.where(drawn[..., None] == UNKNOWN, shown, unpacked(drawn, shown.shape[2]))
        frame = frame.reshape(latest.shape)
    ending = "a loss" if future.status == LOST else f"a reward of {future.reward:g}"
    return actions, f"{len(actions)} frames, ending in {ending}."


def _experiment(start: _Future, until: str, seconds: float) -> tuple[list[Action], str]:
    condition, current = compile(until.strip(), "--until", "eval"), start.now
    names = vars(current.model) | {"params": current.params, "level": current.level}

    def holds(futures: list[_Future]) -> str:
        names["state"] = futures[0].state
        return "The condition holds after:" if eval(condition, names) else ""

    return shortest([start], holds, seconds, "the condition does not hold")


def _params(model: ModuleType) -> Params:
    return np.array(list(model.PARAMS.values()), np.float64)


def _replay(model: ModuleType, params: Params, since: int = 0) -> PhysicsReplay:
    return replay_physics(model, params, recording(), since, background=footage().background)


@lru_cache(8)
def _traced(source: str) -> tuple[_Filter, Any, set[int]]:
    follower = _Filter(load(source))
    follower.seen = 0
    return follower, _plain(source)["step"], set()


def _untried(source: str) -> list[Branch]:
    """Run `step` as plain Python from each state of the filter. A slow one goes on next time."""
    follower, step, run = _traced(source)
    deadline, dice = time.monotonic() + TRACING_SECONDS, np.random.default_rng(0)
    with lines_run(FILE_NAME) as lines:
        for taken in recording().steps(follower.seen):
            if taken.action != START:
                state = follower.state.copy()
                step(follower.params, follower.level, state, taken.action, dice.random())
            follower.see(taken.frame, taken.action)
            if time.monotonic() > deadline:
                break
    run |= lines
    if follower.seen < len(recording()) and untried(source, run):
        return [Branch(0, f"not known yet; {follower.seen:,} steps are traced so far", "")]
    return untried(source, run)
