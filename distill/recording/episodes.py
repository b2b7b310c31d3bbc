"""Lining frames up with a table of actions, whichever container they came in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any

import numpy as np

from distill.errors import DistillError
from distill.recording.pictures import Array, Frame, clean_frames
from distill.recording.source import UNNAMED, Source
from distill.recording.store import START, Step

MOST_ACTIONS = 256
# What people call each column of the table; the first name is ours.
COLUMNS = [
    ("actions", "action"),
    ("rewards", "reward"),
    ("dones", "done"),
    ("terminations", "termination", "terminated", "terminals", "terminal"),
    ("truncations", "truncation", "truncated", "timeouts", "timeout"),
    ("episodes", "episode", "episode_id"),
    ("lives",),
]
COLUMN_OF = {name: names[0] for names in COLUMNS for name in names}
ENDINGS = "dones", "terminations", "truncations", "episodes"


@dataclass(frozen=True)
class Table:
    """One row for each action, with what that action led to."""

    actions: Array
    rewards: Array
    ended: Array
    cut: Array  # ended by a time limit, or by whoever recorded it
    lives: Array | None

    @classmethod
    def of(cls, columns: dict[str, Array]) -> Table:
        """`columns` go by our names, and only `actions` must be there."""
        count = len(_column("actions", columns["actions"]))
        if not count:
            raise DistillError("it holds no actions.")
        read = {name: _column(name, values) for name, values in columns.items()}
        for name, values in read.items():
            if len(values) != count:
                raise DistillError(f"it holds {count:,} actions but {len(values):,} {name}.")
        zeros = np.zeros(count)
        done, over, cut = (read.get(name, zeros) != 0 for name in ENDINGS[:3])
        left = np.append(np.diff(read.get("episodes", zeros)) != 0, False)
        cut |= left & ~(done | over)
        rewards = read.get("rewards", zeros)
        return cls(read["actions"].astype(int), rewards, done | over | cut, cut, read.get("lives"))


def _column(name: str, values: Array) -> Array:
    if values.dtype.kind not in "buif":
        raise DistillError(f"its {name} are {values.dtype}, not numbers.")
    if not values.ndim or values.size != len(values):
        need = "one discrete action" if name == "actions" else "one number"
        raise DistillError(f"its {name} have shape {values.shape}; distill needs {need} a step.")
    values = values.ravel().astype(np.float64)
    wrong, need = ~np.isfinite(values), "finite"
    if name in ENDINGS[:3]:
        wrong, need = ~np.isin(values, [0, 1]), "true or false"
    elif name != "rewards":
        wrong, need = ~(np.abs(values) < 2**31) | (values != np.rint(values)), "whole numbers"
    if wrong.any():
        at = wrong.argmax()
        raise DistillError(f"its {name} must be {need}, but step {at:,} has {values[at]:g}.")
    return values


def source_of(
    table: Table,
    count: int,
    observations: Iterable[Array],
    settings: dict[str, Any] | None = None,
    notes: Iterable[str] = (),
) -> Source:
    """`count` observations, each the one on which the action of its row was chosen."""
    notes = list(notes)
    bounds = [0, *(np.flatnonzero(table.ended[:-1]) + 1), len(table.actions)]
    finals = _final_frames(table, count, len(bounds) - 1)
    if lacking := finals.count(False):
        notes.append(f"Episodes that lack their final frame, so end a step early: {lacking:,}.")
    first, last = int(table.actions.min()), int(table.actions.max())
    if last - first >= MOST_ACTIONS:
        raise DistillError(f"its actions run from {first} to {last}; the limit is {MOST_ACTIONS}.")
    frames = clean_frames(observations, notes)
    opening = next(frames)
    known: dict[str, Any] = {"kind": "physics", "env": UNNAMED, "args": {}}
    known["shape"] = list(opening.shape)
    known |= {"actions": last - first + 1, "first_action": first} | (settings or {})
    table = replace(table, actions=table.actions - known["first_action"])
    frames = chain([opening], frames)
    spans = zip(pairwise(bounds), finals, strict=True)
    episodes = (_episode(table, range(*span), final, frames) for span, final in spans)
    return Source(known, chain.from_iterable(episodes), notes)


def _final_frames(table: Table, frames: int, episodes: int) -> list[bool]:
    """For each episode, whether the frame after its last action is there."""
    actions = len(table.actions)
    if frames in (actions, actions + episodes):
        return [frames > actions] * episodes
    if frames == actions + 1:  # the game restarted by itself, in place of showing its last frame
        return [False] * (episodes - 1) + [not table.ended[-1]]
    fitting = " or ".join(f"{n:,}" for n in sorted({actions, actions + 1, actions + episodes}))
    raise DistillError(
        f"its {frames:,} frames and {actions:,} actions do not line up; in {episodes:,} "
        f"episode{'s' * (episodes > 1)} those actions need {fitting} frames."
    )


def _episode(table: Table, rows: range, final: bool, frames: Iterator[Frame]) -> Iterator[Step]:
    yield Step(START, next(frames)[None], info=_lives(table, rows[0]))
    seen = rows if final else rows[:-1]
    for row in seen:
        # No frame is made up, but how an episode ended is too telling to drop with its last action.
        told = rows[-1] if row == seen[-1] and table.ended[rows[-1]] else row
        reward = float(table.rewards[row : told + 1].sum())
        info = _lives(table, told) | ({"cut": True} if table.cut[told] else {})
        action, ended = int(table.actions[row]), bool(table.ended[told])
        yield Step(action, next(frames)[None], reward, ended, info)


def _lives(table: Table, row: int) -> dict[str, Any]:
    return {} if table.lives is None else {"lives": int(table.lives[row])}
