"""What happened while a model played in real time, in words."""

import itertools
from dataclasses import dataclass, field

from distill.instruments.views import some
from distill.model.physics_replay import lost_life
from distill.recording.store import START, Recording, Step

MOST_LISTED = 20


@dataclass
class Stint:
    """Each list holds the numbers of steps."""

    first: int
    last: int = 0
    count: int = 0
    unrewarded: int = 0  # steps since the last reward
    rewards: dict[int, float] = field(default_factory=dict)
    deaths: list[int] = field(default_factory=list)
    endings: list[int] = field(default_factory=list)
    surprises: list[int] = field(default_factory=list)

    def note(self, number: int, step: Step, previous: Step) -> None:
        self.last, self.count = number, self.count + 1
        self.unrewarded = 0 if step.reward else self.unrewarded + 1
        self.rewards |= {number: step.reward} if step.reward else {}
        self.deaths += [number] * lost_life(step, previous)
        self.endings += [number] * step.ended

    def reason_to_stop(self, lives: int, idle: int) -> str:
        if 0 < lives <= len(self.deaths):
            return "Stopped at a lost life."
        return f"Stopped after {idle:,} steps with no reward." * (0 < idle <= self.unrewarded)

    def lines(self) -> list[str]:
        gained = sum(reward for reward in self.rewards.values() if reward > 0)
        conceded = sum(-reward for reward in self.rewards.values() if reward < 0)
        listed = {
            "Rewards": [f"{step}:{reward:+g}" for step, reward in self.rewards.items()],
            "Lives lost at": list(map(str, self.deaths)),
            "Episodes ended at": list(map(str, self.endings)),
            "Surprises at": _spans(self.surprises),
        }
        return [
            f"Steps {self.first}-{self.last}: points won {gained:g}, points lost {conceded:g}, "
            f"lives lost {len(self.deaths)}; {len(self.surprises):,} surprises.",
            *(f"{title}: {some(words, MOST_LISTED)}" for title, words in listed.items() if words),
        ]


def episode_scores(recording: Recording) -> str:
    scores: list[float] = []
    for action, reward in recording.rewards():
        scores += [0.0] * (action == START)
        scores[-1] += reward
    shown = " ".join(f"{score:g}" for score in scores[-MOST_LISTED:])
    return f"Scores of the latest episodes, the last unfinished: {shown}."


def _spans(numbers: list[int]) -> list[str]:
    groups = itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in group] for _, group in groups)
    return [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
