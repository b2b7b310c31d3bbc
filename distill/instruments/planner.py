"""Plans: finding them in one model or among rivals, and following them."""

import itertools
import json
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from distill.errors import DistillError
from distill.instruments.player import Manner
from distill.instruments.registry import Reply
from distill.instruments.stints import Stint, episode_scores
from distill.model.constants import with_constants
from distill.runtime.grid.actions import Action
from distill.sandbox.box import CodeFaultError
from distill.workspace.moves import Move, written
from distill.workspace.predictions import Purpose

if TYPE_CHECKING:
    from distill.instruments.study import Study

LONGEST_HOLD = 10  # frames of a real-time plan between two checks
ASTRAY = "WARNING: the model misses the latest frame"


@dataclass(frozen=True)
class Plan:
    actions: list[Action]
    model: str
    step: int  # the length of the recording when it was made
    purpose: Purpose


class Planner:
    def __init__(self, study: Study) -> None:
        self._study, self._player = study, study.player
        self._plan: Plan | None = None

    @property
    def waiting(self) -> str:
        plan = self._plan
        current = plan and plan.step == len(self._study.recording)
        return written(plan.actions, self._player.click) if plan and current else ""

    def plan(
        self, until: str, method: str, seconds: float, assume: str = "", level: int = 0
    ) -> str:
        """Each model that stands plans for itself; one of the distinct plans is drawn."""
        if level and not self._player.grid:
            raise DistillError("Only a grid game has levels to plan from.")
        study, lines = self._study, self._prepare(live=not level)
        distinct: dict[tuple[Action, ...], str] = {}
        for name, source in self._standing(lines).items():
            source = _assuming(source, assume) if assume else source
            job = {"source": source, "until": until, "method": method, "seconds": seconds}
            job |= {"level": level} if level else {}
            found = study.ask(f"{study.kind}:plan", seconds + study.patience, name, **job)
            actions = [Action(*action) for action in found["actions"]]
            lines.append(f"{name}: {found['text']}")
            if found["astray"]:
                lines.append(f"  {ASTRAY} in {found['astray']} cells; replay shows where.")
            if actions:
                distinct.setdefault(tuple(actions), name)
                lines.append(f"  {written(actions, self._player.click)}")
                lines += study.models.untried(found["untried"], "It relies on untried code:")
        if distinct and not level:
            lot = np.random.default_rng([study.setup.seed, len(study.recording)])
            chosen, name = list(distinct.items())[lot.integers(len(distinct))]
            self._plan = Plan(list(chosen), name, len(study.recording), "plan")
            if len(distinct) > 1:
                lines.append(f"Drawn from {len(distinct)} distinct plans: that of {name}.")
            lines.append("To follow it: act plan")
        elif self.waiting:
            lines.append(f"The earlier plan is still waiting: {self.waiting}")
        return "\n".join(lines)

    def disagree(self, seconds: float) -> str:
        study, lines = self._study, self._prepare()
        sources = self._standing(lines)
        if len(sources) < 2:
            names = ", ".join(study.models.names)
            raise DistillError(f"That takes two models that stand; this workspace allows {names}.")
        job = {"sources": sources, "seconds": seconds}
        found = study.ask(f"{study.kind}:disagree", seconds + study.patience, "a rival", **job)
        lines.append(found["text"])
        if actions := [Action(*action) for action in found["actions"]]:
            self._plan = Plan(actions, next(iter(sources)), len(study.recording), "probe")
            lines += [f"  {self.waiting}", "To try it: act plan"]
        return "\n".join(lines)

    def follow(self, manner: Manner, most: int | None = None) -> Reply:
        if not (self._plan and self.waiting):
            raise DistillError("No plan is waiting, or the game has moved on; call plan.")
        plan, recording = self._plan, self._study.recording
        runs = [list(run) for _, run in itertools.groupby(plan.actions[:most])]
        holds = (itertools.batched(run, LONGEST_HOLD, strict=False) for run in runs)
        moves = [Move(list(hold)) for hold in itertools.chain(*holds)]
        played = self._player.run(moves, plan.purpose, plan.model, manner)
        rest, latest = plan.actions[len(recording) - plan.step :], self._player.latest
        if not (rest and self._player.grid) or latest.ended or latest.reward:
            return played
        self._plan = replace(plan, actions=rest, step=len(recording))
        hint = (
            "Repair the model first, unless the miss cannot matter (--tolerate N passes such "
            "misses); then act plan goes on with"
        )
        return Reply(f"{played.text}\n{hint}: {self.waiting}", played.pictures)

    def play(self, frames: int, seconds: float, lives: int = 0, idle: int = 0) -> Reply:
        if frames < 1 or min(lives, idle) < 0:
            raise DistillError("frames must be at least 1, and lives and idle at least 0.")
        if not self._study.game.left:
            raise DistillError(f"All {self._study.game.budget:,} frames of the budget are spent.")
        if not self._player.grid:
            return self._play_in_real_time(min(frames, self._study.game.left), lives, idle)
        self._plan = None
        planned = self.plan("", "auto", seconds).removesuffix("\nTo follow it: act plan")
        if not self.waiting or ASTRAY in planned:
            return Reply(planned)
        played = self.follow(Manner(), frames)
        return Reply(f"{planned}\n{played.text}", played.pictures)

    def _play_in_real_time(self, frames: int, lives: int, idle: int) -> Reply:
        """The policy acts in the sandbox; every frame that does not surprise it is a hit."""
        study, lines = self._study, self._prepare()
        name, source = next(iter(self._standing(lines).items()))
        stint = Stint(len(study.recording))
        try:
            choice = study.ask("physics:take_over", study.patience, name, source=source)
            while stint.count < frames and not stint.reason_to_stop(lives, idle):
                previous = self._player.latest
                step = study.game.step(self._offered(choice["action"]))
                stint.note(len(study.recording) - 1, step, previous)
                if step.ended:
                    self._player.new_episode()
                job = {"frame": self._player.latest.frame, "afresh": step.ended}
                choice = study.ask_at_once("physics:choose", study.patience, name, **job)
                if choice["surprised"] and not step.ended:
                    stint.surprises.append(stint.last)
        except CodeFaultError as error:
            if not stint.count:
                raise
            lines.append(f"Stopped: {error}")
        hits = stint.count - len(stint.surprises)
        study.predictions.add(stint.last, "plan", name, hits=hits, of=stint.count)
        study.game.save()
        lines += filter(None, [stint.reason_to_stop(lives, idle), *stint.lines()])
        lines.append(episode_scores(study.recording))
        view = self._player.afterwards()
        return Reply("\n".join([*lines, view.text]), view.pictures)

    def _offered(self, action: Any) -> int:
        if action not in self._player.offered:
            raise CodeFaultError(f"The model chose action {action}; check MOVE_COUNT and moves.")
        return int(action)

    def _prepare(self, live: bool = True) -> list[str]:
        if live and self._player.grid and self._player.latest.ended:
            raise DistillError(self._player.standing)
        if not self._study.models.sources():
            raise DistillError("There is no model.py yet.")
        return self._study.models.revise()

    def _standing(self, lines: list[str]) -> dict[str, str]:
        """The models that the recording has not refuted; if there is none, the best of them."""
        models = self._study.models
        sources = models.sources()
        if len(sources) == 1:
            return sources
        refuted = models.refuted()
        lines += [
            f"{name} is REFUTED; repair it. {check.summary}" for name, check in refuted.items()
        ]
        standing = [name for name in sources if name not in refuted]
        names = standing or [min(refuted, key=lambda name: refuted[name].cost)]
        return {name: sources[name] for name in names}


def _assuming(source: str, text: str) -> str:
    try:
        pairs = (part.split("=") for part in text.split(","))
        values = {name.strip(): json.loads(value) + 0 for name, value in pairs}
    except ValueError, TypeError:
        raise DistillError(f'Write assume as NAME=VALUE,NAME=VALUE, not "{text}".') from None
    try:
        return with_constants(source, values)
    except SyntaxError:
        return source  # the search names the line
