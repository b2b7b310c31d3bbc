"""From a recording to a model and its rulebook, without touching the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product

from distill.errors import DistillError
from distill.learn.grid.effects import find_choosing, find_contacts, find_switches
from distill.learn.grid.endings import find_dangers, find_goal, find_limit
from distill.learn.grid.evidence import Evidence
from distill.learn.grid.moving import find_motion
from distill.learn.grid.printing import model_source, rulebook
from distill.learn.grid.theory import Theory
from distill.model.grid_attempts import attempts
from distill.model.grid_loading import load_plain
from distill.model.grid_replay import GridReplay, replay_attempts
from distill.recording.store import Step
from distill.runtime.grid.actions import TAKE_BACK, Attempt
from distill.runtime.grid.bars import bars_in

NEARLY_RIGHT = 0.2
MOST_LAYERS = 6


@dataclass(frozen=True)
class Draft:
    model: str
    rules: str
    laws: list[str]  # one sentence each
    replay: GridReplay


def draft_grid(recording: Iterable[Step]) -> Draft:
    if not (played := attempts(recording)):
        raise DistillError("The recording is empty, so there is nothing to draft a model from.")
    evidence = Evidence(bars_in(played))
    evidence.catch_up(played)
    return write_up(evidence, played)


def write_up(evidence: Evidence, played: list[Attempt]) -> Draft:
    theory = induce(evidence)
    replay = _replay(theory, played)
    for kind, lowest in product(theory.kinds, [True, False]):  # only replay shows what hides what
        if 0 < replay.wrong <= NEARLY_RIGHT * replay.steps and len(theory.kinds) <= MOST_LAYERS:
            others = [other for other in theory.layers or theory.kinds if other != kind]
            trial = replace(theory, layers=[kind, *others] if lowest else [*others, kind])
            if (result := _replay(trial, played)).wrong < replay.wrong:
                theory, replay = trial, result
    return Draft(
        model_source(theory), rulebook(theory, str(replay)), list(map(str, theory.laws)), replay
    )


def _replay(theory: Theory, played: list[Attempt]) -> GridReplay:
    return replay_attempts(load_plain(model_source(theory)), played)


def induce(evidence: Evidence) -> Theory:
    """Each family of laws builds on those before it."""
    theory = Theory(list(evidence.looks), list(evidence.bars.boxes))
    undone = [e for e in evidence.events if e.action.id == TAKE_BACK and e.after is not e.before]
    theory.undo = bool(undone) and all(event.went_back for event in undone)
    events = [e for e in evidence.events if not (theory.undo and e.action.id == TAKE_BACK)]
    in_time = [event for event in events if not event.timed_out]
    for find in find_motion, find_choosing, find_switches, find_contacts:
        find(theory, in_time)
    for find in find_dangers, find_goal, find_limit:
        find(theory, evidence.events)
    return theory
