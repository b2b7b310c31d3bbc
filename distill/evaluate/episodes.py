"""Whole episodes of a Gymnasium game, and their score."""

from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

import numpy as np

from distill.evaluate.film import Film
from distill.games.game import Game

LONGEST_EPISODE = 108_000


@dataclass
class Episode:
    won: float = 0.0
    lost: float = 0.0
    steps: int = 0

    def earn(self, reward: float) -> None:
        self.won += max(reward, 0.0)
        self.lost += max(-reward, 0.0)


@dataclass(frozen=True)
class Score:
    episodes: list[Episode]

    @property
    def mean(self) -> float:
        return fmean(episode.won - episode.lost for episode in self.episodes)

    def facts(self) -> dict[str, Any]:
        return {"mean": self.mean, **asdict(self)}

    def __str__(self) -> str:
        lines = [
            f"Game {number}: {episode.won:g}:{episode.lost:g} in {episode.steps:,} frames"
            for number, episode in enumerate(self.episodes, 1)
        ]
        return "\n".join([*lines, f"Mean score: {self.mean:+g}"])


def play_episodes(
    policy: Any, game: Game, count: int, seed: int, film: Film | None = None, opening: int = 0
) -> Score:
    """Each episode opens with up to `opening` random steps, whose rewards count."""
    episodes = [Episode() for _ in range(count)]
    for number, episode in enumerate(episodes):
        step, rng = game.start(seed + number), np.random.default_rng(seed + number)
        for _ in range(rng.integers(opening + 1)):
            if not step.ended:
                step = game.step(int(rng.integers(game.settings["actions"])), {})
                episode.earn(step.reward)
        policy.reset()
        while not step.ended and episode.steps < LONGEST_EPISODE:
            if film and number == 0:
                film.add(step.frame)
            step = game.step(policy.act(step.frame) - game.settings["first_action"], {})
            episode.earn(step.reward)
            episode.steps += 1
    return Score(episodes)
