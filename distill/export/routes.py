"""What an ARC policy keeps of the levels that were won, and how each of them is labelled."""

import textwrap
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from distill.export.rehearsal import rehearse
from distill.model.grid_attempts import attempts
from distill.model.grid_loading import load_plain
from distill.model.grid_planning import plan_grid
from distill.model.grid_replay import replay_attempts
from distill.recording.store import Step
from distill.runtime.contract import GOING, WON
from distill.runtime.grid.actions import TAKE_BACK, Action, Attempt
from distill.runtime.grid.bars import bars_in
from distill.runtime.grid.model import GridModel, Rollout
from distill.runtime.grid.pilot import SEARCH_SECONDS, SHORTEN_SECONDS
from distill.runtime.grid.policy import fingerprint

# A plan that takes long to find is still worth storing, but the built-in fit has a minute in all.
SECONDS_FOR_A_PLAN = {"builtin": SEARCH_SECONDS}
LONG_SEARCH_SECONDS = 30.0
BY_MODEL, BY_PLAN, BY_ROUTE = "the model", "a stored plan", "a remembered route"
LEAST_COVERAGE = 0.5
UNSOUND = "the model misses other attempts at this level"


@dataclass
class WonLevel:
    number: int  # counted from 0
    openings: list[int]
    spent: int  # actions, while learning
    ways: list[tuple[str, list[Action]]]  # to try in order; the last has won in the real game
    solved_by: str = BY_ROUTE
    why: str = ""  # why not by the model
    planned: int = 0  # actions of the model's plan, if that is longer than the win
    searches: int = 1  # that the model needs, as the level shows itself

    def offer(self, way: str, actions: list[Action], trusted: bool = False) -> bool:
        """An untried way may fail. Unless trusted, it is taken only if failing is affordable."""
        worst = len(actions) + sum(1 + len(later) for _, later in self.ways)
        if taken := len(actions) < len(self.ways[0][1]) and (trusted or worst <= self.spent):
            self.ways.insert(0, (way, actions))
        return taken

    def facts(self) -> dict[str, Any]:
        facts = {"level": self.number + 1, "solved_by": self.solved_by}
        facts["actions"] = len(self.ways[0][1])
        facts |= {"planned": self.planned} if self.planned else {}
        facts |= {"searches": self.searches} if self.searches > 1 else {}
        return facts | ({"why": self.why} if self.why else {})


def won_levels(model: str, recording: Iterable[Step], author: str) -> list[WonLevel]:
    played = attempts(recording)
    patience = SECONDS_FOR_A_PLAN.get(author, LONG_SEARCH_SECONDS)
    levels = []
    for number in sorted({attempt.level for attempt in played if attempt.status == WON}):
        tries = [attempt for attempt in played if attempt.level == number]
        win = min((a for a in tries if a.status == WON), key=lambda a: len(a.actions))
        openings = sorted({fingerprint(attempt.frames[0]) for attempt in tries})
        spent = sum(len(attempt.actions) + 1 for attempt in tries) - 1
        levels.append(level := WonLevel(number, openings, spent, [(BY_ROUTE, win.actions)]))
        try:
            level.why = _consult(model, level, win, tries, patience) if model else "no model"
        except Exception as error:  # export always works, whatever the model does
            level.why = f"the model raised {type(error).__name__}"
        if level.why:
            level.offer(BY_ROUTE, _short_cut(tries, win))
    return levels


def _consult(
    source: str, level: WonLevel, win: Attempt, tries: list[Attempt], patience: float
) -> str:
    """Give the level the model's plan, or say why the model does not solve it."""
    model = load_plain(source)
    replay = replay_attempts(model, [win])
    if replay.first:
        return f"the model misses step {replay.first.step} of the win"
    if replay.coverage < LEAST_COVERAGE:
        return f"the model claims {replay.coverage:.0%} of the win's changing cells, under half"
    if not model.names.get("HAS_GOAL", True):
        return "the model still has HAS_GOAL = False"
    limits: dict[str, Any] = {"seconds": patience, "shorten": SHORTEN_SECONDS}
    plan = plan_grid(source, win.part(0, 0), clock=time.thread_time, **limits)
    if plan.verdict == "gave up":
        return f"the search gave up after {plan.states:,} states and {plan.seconds:.0f} CPU s"
    informed = Rollout(model, win)
    sound = not replay_attempts(model, tries).wrong
    if [informed.advance(action) for action in plan.actions][-1:] != [WON]:
        return _replan(source, model, level, win, sound)
    if len(plan.actions) > len(win.actions):
        level.planned = len(plan.actions)
    if level.offer(BY_PLAN, plan.actions, trusted=sound):
        level.solved_by = BY_PLAN
    if not sound:
        return UNSOUND
    if plan.first_after > 0.7 * SEARCH_SECONDS:
        return (
            f"the search takes {plan.first_after:.0f} s, and the policy allows {SEARCH_SECONDS:g}"
        )
    if len(level.ways) == 1 and _foresees(model, win):  # the win was as short as the plan
        level.ways = [(BY_PLAN, win.actions)]
    level.solved_by = BY_MODEL
    return ""


def _replan(source: str, model: GridModel, level: WonLevel, win: Attempt, sound: bool) -> str:
    """The first frame gives no winning plan, but the policy plans again as it sees more."""
    if not model.learns_from(win):
        return "the model has no plan"  # later frames would tell it nothing
    if not (searches := rehearse(source, model, win)):
        return "the first frame hides part of the level, and planning again as more shows fails too"
    if not sound:
        return UNSOUND
    level.solved_by, level.searches = BY_MODEL, searches
    return ""


def _foresees(model: GridModel, win: Attempt) -> bool:
    """The policy reads only the first frame, and would drop even a winning plan at a surprise."""
    rollout = Rollout(model, win.part(0, 0))
    for action, frame in zip(win.actions, win.frames[1:], strict=True):
        rollout.advance(action)
        if model.misses(rollout.frame, frame).any():
            return False
    return True


def _short_cut(tries: list[Attempt], win: Attempt) -> list[Action]:
    """The shortest way to the win through all the frames seen, if frames are the whole state."""
    bars = bars_in(tries)
    exits: dict[bytes, dict[Action, bytes]] = defaultdict(dict)
    for attempt in [*tries, win]:
        frames = attempt.frames
        keys = [frame[~bars.mask].tobytes() for frame in frames]
        for index, action in enumerate(attempt.actions[: -1 if attempt.status != GOING else None]):
            if action.id != TAKE_BACK and not bars.ran_out(frames[index], frames[index + 1], False):
                exits[keys[index]][action] = keys[index + 1]
    paths: dict[bytes, list[Action]] = {keys[0]: []}
    queue = [keys[0]]
    for key in queue:
        for action, target in exits[key].items():
            if target not in paths:
                paths[target] = [*paths[key], action]
                queue.append(target)
    return [*paths[keys[-2]], win.actions[-1]] if keys[-2] in paths else win.actions


def stored_plans(levels: list[WonLevel]) -> str:
    """Source for the policy. A level is known by a checksum of its first frame."""
    lines = [
        "# A level's entries are tried in order. With none left, the policy searches the model."
    ]
    lines.append("STORED_PLANS = [")
    for level in levels:
        for way, actions in level.ways:
            text = textwrap.wrap(" ".join(map(str, actions)), 76)
            quoted = "\n                ".join(f'"{line} "' for line in text)
            start = f'"level": {level.number + 1}, "by": "{way}", "openings": {level.openings}'
            lines.append(f'    {{{start},\n     "actions": {quoted[:-2]}"}},')
    return "\n".join([*lines, "]\n"])
