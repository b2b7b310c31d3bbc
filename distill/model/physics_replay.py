"""Replay a real-time model against a recording: its pictures and rewards against the real ones."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from distill.model.background import Background, as_channels, blobs_in, open_scene, unpacked
from distill.recording.store import START, Recording, Step
from distill.runtime.blobs import COLOUR, FAR, NEAR, Pixels, Table
from distill.runtime.contract import LOST, NO_MOVE, UNKNOWN
from distill.runtime.drawing import packed
from distill.runtime.tracking import Floats

HORIZONS = (1, 10, 60)
FAR_OFF = 20.0  # pixels; the error of an object that is missing, or further off than this
MISMATCH = 4.0  # pixels, one frame ahead
LATE = 3  # frames by which a predicted event may be off
WARM_UP = 12  # frames that the model sees before it is judged


@dataclass(frozen=True)
class Mismatch:
    step: int
    words: str
    predicted: Table  # colours as 0xRRGGBB, or UNKNOWN


@dataclass(frozen=True)
class PhysicsReplay:
    errors: dict[int, float]  # by horizon: the mean distance of an object from its prediction
    medians: dict[int, float]
    events: int  # rewards and lost lives
    foreseen: int
    imagined: int  # predicted, but they did not come
    coverage: float  # the share of changing pixels about which the model makes a claim
    first_mismatch: Mismatch | None

    @property
    def blunders(self) -> int:
        """Events that were missed or imagined."""
        return self.events - self.foreseen + self.imagined

    @property
    def loss(self) -> float:
        """One figure to compare models by; lower is better."""
        position = float(np.mean(list(self.errors.values()) or [FAR_OFF]))
        events = 1 - (self.foreseen + 1) / (self.events + self.imagined + 1)
        return self.coverage * position + (1 - self.coverage) * FAR_OFF + 5 * events

    def __str__(self) -> str:
        errors = ", ".join(f"{e:.2f} px at {horizon}" for horizon, e in self.errors.items())
        return (
            f"{f'mean error {errors} frames ahead' if errors else 'no object to compare'}; "
            f"{self.foreseen} of {self.events} events foreseen, {self.imagined} imagined; "
            f"{self.coverage:.0%} of changing pixels covered"
        )


def replay_physics(
    model: Any,
    params: Floats,
    recording: Recording,
    start: int = 0,
    samples: int = 150,
    background: Pixels | None = None,
) -> PhysicsReplay:
    """Judge `model`, a module, on the steps from `start` on.

    Its filter follows the frames. From about `samples` moments it runs on alone under the
    recorded actions, and each object that it draws is compared with the real frame.
    """
    background = background_of(recording) if background is None else background
    judge = Judge(background)
    stride = max((len(recording) - start) // samples, 1) | 1  # odd, to meet both halves of a beat
    first = max(start - 4 * WARM_UP, 0)
    real: list[tuple[int, float]] = []
    predicted: list[tuple[int, float]] = []
    previous: Step | None = None
    for t, step in enumerate(recording.steps(first), first):
        if previous is None or step.action == START:
            (level, state), age, runs = model.begin(params), 0, {}
            model.observe(params, level, state, as_channels(step.frame), NO_MOVE)
            previous = step
            continue
        age += 1
        if t % stride == 0 and t >= start and age > WARM_UP:
            runs[t - 1] = state.copy()
        for began, ahead in list(runs.items()):
            model.step(params, level, ahead, step.action, 0.5)
            if t - began in HORIZONS:
                judge.compare(t, t - began, model.render(params, level, ahead), step, previous)
            if t - began == HORIZONS[-1]:
                del runs[began]
        reward, status = model.step(params, level, state.copy(), step.action, 0.5)
        if t >= start:
            real += events_at(t, step.reward, lost_life(step, previous))
            predicted += events_at(t, reward, status == LOST)
        model.observe(params, level, state, as_channels(step.frame), step.action)
        previous = step
    return PhysicsReplay(
        {h: float(np.mean(judge.errors[h])) for h in HORIZONS if judge.errors[h]},
        {h: float(np.median(judge.errors[h])) for h in HORIZONS if judge.errors[h]},
        len(real),
        _matched(real, predicted),
        len(predicted) - _matched(predicted, real),
        judge.claimed / judge.changing if judge.changing else 1.0,
        judge.first_mismatch,
    )


def lost_life(step: Step, previous: Step) -> bool:
    """An episode's end counts, unless a time limit or a last point is the cause."""
    is_over = step.ended and not step.reward and not step.info.get("cut")
    fewer = step.info.get("lives", 0) < previous.info.get("lives", 0)
    return step.action != START and (is_over or fewer)


class Judge:
    """Compares pictures with real frames, object by object, and adds up the errors."""

    def __init__(self, background: Pixels) -> None:
        self._scene, self._background = open_scene(background), background
        self.errors: dict[int, list[float]] = defaultdict(list)
        self.changing = self.claimed = 0
        self.first_mismatch: Mismatch | None = None

    def compare(self, t: int, horizon: int, picture: Table, step: Step, previous: Step) -> None:
        frame, unknown = as_channels(step.frame), picture == UNKNOWN
        drawn, shown = unpacked(picture, frame.shape[2]), frame.copy()
        drawn[unknown] = shown[unknown] = self._background[unknown]
        mine, real = blobs_in(self._scene, drawn), blobs_in(self._scene, shown)
        apart = _distances(real, mine)
        errors = apart.min(1, initial=FAR_OFF)
        phantoms = int((apart.min(0, initial=FAR_OFF) == FAR_OFF).sum() - (errors == FAR_OFF).sum())
        self.errors[horizon] += [*errors, *[FAR_OFF] * phantoms]
        if horizon > 1:
            return
        changing = packed(frame) != packed(previous.frame)
        self.changing += int(changing.sum())
        self.claimed += int((changing & ~unknown).sum())
        if not self.first_mismatch and errors.max(initial=0) > MISMATCH:
            (colour, x, y), off = real[errors.argmax(), :3], errors.max()
            how = "was not predicted" if off == FAR_OFF else f"is {off:.0f} px from its prediction"
            self.first_mismatch = Mismatch(
                t, f"the #{colour:06x} object at {x}, {y} {how}", picture
            )


def _distances(real: Table, mine: Table) -> Floats:
    middles = [(blobs[:, NEAR : NEAR + 2] + blobs[:, FAR : FAR + 2]) / 2 for blobs in (real, mine)]
    apart = np.linalg.norm(middles[0][:, None] - middles[1], axis=2)
    return np.where(real[:, None, COLOUR] == mine[:, COLOUR], np.minimum(apart, FAR_OFF), FAR_OFF)


def background_of(recording: Recording) -> Pixels:
    counts = Background(recording[0].frame)
    for step in recording:
        counts.add(step.frame)
    return counts.picture()


def events_at(t: int, reward: float, died: bool) -> list[tuple[int, float]]:
    """A time and a sort for each: the reward's sign, or 0 for a lost life."""
    return [(t, float(np.sign(reward)))] * bool(reward) + [(t, 0.0)] * bool(died)


def _matched(events: list[tuple[int, float]], others: list[tuple[int, float]]) -> int:
    known = set(others)
    shifts = range(-LATE, LATE + 1)
    return sum(any((t + shift, sort) in known for shift in shifts) for t, sort in events)
