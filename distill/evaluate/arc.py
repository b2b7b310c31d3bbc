"""Scores of ARC games, by the toolkit's own scorer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import numpy as np
from arc_agi import EnvironmentScoreCalculator
from arc_agi.rendering import COLOR_MAP

from distill.evaluate.film import Film
from distill.games.game import Game
from distill.recording.store import START, Recording, Step

LONGEST_RUN = 5_000
FILM_SCALE = 6
PALETTE = np.array([list(bytes.fromhex(COLOR_MAP[colour][1:7])) for colour in range(16)], np.uint8)


@dataclass(frozen=True)
class ArcScore:
    level_actions: list[int]  # for each level won
    actions: int  # all of them, those on a level that was not won included
    of: int
    baselines: list[int]
    won_by: list[str] = field(default_factory=list)  # as the policy tells it

    @property
    def levels(self) -> int:
        return len(self.level_actions)

    @property
    def rhae(self) -> float | None:
        """`None` if the game does not say how many actions people need."""
        if not self.baselines:
            return None
        scorer = EnvironmentScoreCalculator()
        for index, baseline in enumerate(self.baselines):
            won = index < self.levels
            scorer.add_level(index + 1, won, self.level_actions[index] if won else 0, baseline)
        return float(scorer.to_score().score)

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"levels": self.levels, "of": self.of, "actions": self.actions}
        facts |= {"rhae": self.rhae, "level_actions": self.level_actions}
        return facts | ({"won_by": self.won_by} if self.won_by else {})

    def __str__(self) -> str:
        lines = [f"Level {n}: {count:,} actions" for n, count in enumerate(self.level_actions, 1)]
        for index, way in enumerate(self.won_by):
            lines[index] += f", by {way}"
        return "\n".join([*lines, self.summary])

    @property
    def summary(self) -> str:
        rhae = "unknown" if self.rhae is None else f"{self.rhae:.2f}"
        return f"{self.levels} of {self.of} levels in {self.actions:,} actions, RHAE {rhae}"


def score_steps(
    steps: Iterable[Step], settings: dict[str, Any], won_by: Iterable[str] = ()
) -> ArcScore:
    """Every action counts towards the next level to be won, also after a fresh start."""
    level_actions: list[int] = []
    actions = 0
    for step in steps:
        actions += step.action != START
        while step.info["levels_completed"] > len(level_actions):
            level_actions.append(actions - sum(level_actions))
    ways = list(won_by)[: len(level_actions)]
    return ArcScore(level_actions, actions, settings["levels"], settings["baselines"], ways)


def first_contact(recording: Recording) -> ArcScore:
    """Of the steps that were played. A game whose name is withheld tells no baselines."""
    return score_steps(recording.played(), {"baselines": []} | recording.settings)


def play_arc(
    policy: Any,
    game: Game,
    seed: int = 0,
    film: Film | None = None,
    limit: int = LONGEST_RUN,
    explore: bool = True,
) -> ArcScore:
    """One run of a policy, until the game is won or `limit` actions are spent.

    Without `explore`, the run also ends where the policy runs out of plans.
    """
    step = game.start(seed)
    policy.reset()
    steps: list[Step] = []
    won_by: list[str] = []
    while step.info["state"] != "WIN" and len(steps) < limit:
        if film:
            film.add(PALETTE[step.frame].repeat(FILM_SCALE, 0).repeat(FILM_SCALE, 1))
        action = policy.act(as_frame(step))
        way = getattr(policy, "playing_by", "")
        if way == "exploring" and not explore:
            break
        step = game.step(*action)
        steps.append(Step(step.action, step.frames[:0].copy(), info=step.info))
        if way:
            won_by += [way] * int(step.reward)
    return score_steps(steps, game.settings, won_by)


def as_frame(step: Step) -> SimpleNamespace:
    """A step as the toolkit shows it to an agent."""
    fields = "state", "levels_completed", "win_levels", "available_actions"
    return SimpleNamespace(frame=list(step.frames), **{key: step.info[key] for key in fields})
