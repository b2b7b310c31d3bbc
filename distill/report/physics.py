"""The reel of a real-time game: the last frames, and moments around mismatches and evidence."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from distill.model.background import Background, as_channels, blobs_in, open_scene, unpacked
from distill.model.physics_replay import HORIZONS, LATE, WARM_UP, Judge, events_at, lost_life
from distill.recording.store import START, Recording
from distill.report.paths import Stroke, Thing, strokes
from distill.report.reel import Colours, Reel
from distill.runtime.blobs import COLOUR, FAR, NEAR
from distill.runtime.contract import LOST, NO_MOVE, UNKNOWN, Level, State
from distill.runtime.drawing import packed

MOST_FOLLOWED = 12_000  # the last steps of a recording, in which mismatches are looked for
LAST_FRAMES = 450
MOST_SUSPECTS, MOST_MISMATCHES, MOST_CITED = 60, 16, 12
BEFORE, AFTER = 6, 3  # frames shown around a moment
FORECAST_EVERY, STROKE_FRAMES = 15, 4
FASTEST = 8  # pixels a frame; a thing that goes further has been replaced by another
USUAL_CHANCE = 0.5


def film_physics(model: Any, recording: Recording, cited: list[int]) -> dict[str, Any]:
    """`model` holds the contract's names; `cited` are steps that the rulebook gives as evidence."""
    run = _Run(model, recording)
    play = run.steps[-LAST_FRAMES:]
    earlier = run.steps[: -len(play)]
    mismatches = [t for t in run.suspects(earlier) if run.fault(t)]
    moments = _spread(mismatches, MOST_MISMATCHES) + [t for t in cited if t in earlier][:MOST_CITED]
    around = {t + shift for t in moments for shift in range(-BEFORE, AFTER + 1)}
    reel = Reel(*recording[0].frame.shape[:2])
    for t in sorted(around.intersection(earlier)):
        if reel.fullness < 1 / 3:  # the rest is kept for the play
            run.shoot(reel, t)
    first = len(reel.shots)
    for t in play:
        if reel.fullness < 1 or t == play[0]:
            if (t - play[0]) % FORECAST_EVERY == 0:
                reel.forecast(run.forecast(t))
            run.shoot(reel, t)
    reel.chapter("The last frames", first)
    return reel.finish(ahead=HORIZONS[-1], status=[])


@dataclass(frozen=True)
class _Moment:
    """A step without its frame, and what the model's filter made of it."""

    action: int
    reward: float
    died: bool
    level: Level
    state: State
    surprised: bool
    age: int  # frames since the filter began


class _Run:
    """The model's filter follows the recording once; predictions are made only where asked for."""

    def __init__(self, model: Any, recording: Recording) -> None:
        self._model, self._recording = model, recording
        self._params = np.array(list(model.PARAMS.values()), np.float64)
        self.steps = range(len(recording))[-MOST_FOLLOWED:]
        self._moments: dict[int, _Moment] = {}
        self._background = self._follow()
        self._scene, self._backdrop = open_scene(self._background), packed(self._background)
        self._next = cache(self._predict)

    def suspects(self, steps: range) -> list[int]:
        """Surprises and events, and some plain steps in case the filter is never surprised."""
        moments = [(t, self._moments[t]) for t in steps]
        surprises = [t for t, moment in moments if moment.surprised]
        events = [t for t, moment in moments if moment.reward or moment.died]
        groups = surprises, events, list(steps)
        return sorted({t for group in groups for t in _spread(group, MOST_SUSPECTS)})

    def fault(self, t: int) -> str:
        picture, real = self._picture(t), packed(self._recording[t].frame)
        return self._fault(t, picture, real)

    def shoot(self, reel: Reel, t: int) -> None:
        moment, picture, real = self._moments[t], self._picture(t), packed(self._recording[t].frame)
        words = ["an episode begins" if moment.action == START else f"action {moment.action}"]
        words += [f"reward {moment.reward:+g}"] * bool(moment.reward)
        words += ["a life is lost"] * moment.died
        reel.add(t, real, picture, ", ".join(words), fault=self._fault(t, picture, real))

    def forecast(self, now: int) -> list[Stroke]:
        """The model runs on alone, under the actions that were then played."""
        level, state = self._moments[now].level, self._moments[now].state.copy()
        before, found = self._things(level, state), []
        for t in range(now + 1, min(now + HORIZONS[-1] + 1, self.steps.stop)):
            if (action := self._moments[t].action) == START:
                break
            self._model.step(self._params, level, state, action, USUAL_CHANCE)
            if (t - now) % STROKE_FRAMES == 0:
                after = self._things(level, state)
                found += strokes(t, before, after, FASTEST * STROKE_FRAMES)
                before = after
        return found

    def _follow(self) -> Colours:
        """Note each moment, and return the background, for which every frame is read anyway."""
        model, params, first = self._model, self._params, self.steps[0]
        previous = self._recording[first]
        background = Background(previous.frame)
        for t, step in enumerate(self._recording.steps(first), first):
            if t == first or step.action == START:
                (level, state), age = model.begin(params), 0
            move = step.action if age else NO_MOVE
            surprised = bool(model.observe(params, level, state, as_channels(step.frame), move))
            outcome = step.action, step.reward, lost_life(step, previous)
            self._moments[t] = _Moment(*outcome, level, state.copy(), surprised, age)
            background.add(step.frame)
            previous, age = step, age + 1
        return background.picture()

    def _predict(self, t: int) -> tuple[State, list[tuple[int, float]]]:
        """The state and the events at `t`, as foreseen a frame before."""
        moment = self._moments[t]
        if not moment.age:
            return moment.state, []
        state = self._moments[t - 1].state.copy()
        foreseen = self._model.step(self._params, moment.level, state, moment.action, USUAL_CHANCE)
        return state, events_at(t, foreseen[0], foreseen[1] == LOST)

    def _picture(self, t: int) -> Colours:
        return self._render(self._moments[t].level, self._next(t)[0])

    def _render(self, level: Level, state: State) -> Colours:
        return np.asarray(self._model.render(self._params, level, state))

    def _fault(self, t: int, picture: Colours, real: Colours) -> str:
        if self._moments[t].age <= WARM_UP:
            return ""
        faults = self._wrong_events(t)
        if ((picture != real) & (picture != UNKNOWN)).any():
            judge, step = Judge(self._background), self._recording[t]
            judge.compare(t, 1, picture, step, step)
            faults += [judge.first_mismatch.words] if judge.first_mismatch else []
        return "; ".join(faults)

    def _wrong_events(self, t: int) -> list[str]:
        def real(t: int) -> list[tuple[int, float]]:
            return events_at(t, self._moments[t].reward, self._moments[t].died)

        def foreseen(t: int) -> list[tuple[int, float]]:
            return self._next(t)[1]

        near = [other for other in range(t - LATE, t + LATE + 1) if other in self._moments]
        sides = (real, foreseen, "was not foreseen"), (foreseen, real, "was foreseen in vain")
        return [
            f"{'a reward' if sort else 'a lost life'} {verdict}"
            for one, others, verdict in sides
            for _, sort in one(t)
            if not any((other, sort) in others(other) for other in near)
        ]

    def _things(self, level: Level, state: State) -> list[Thing]:
        picture = self._render(level, state)
        claimed = np.where(picture == UNKNOWN, self._backdrop, picture)
        blobs = blobs_in(self._scene, unpacked(claimed, self._background.shape[2]))
        middles = (blobs[:, NEAR : NEAR + 2] + blobs[:, FAR : FAR + 2]) / 2
        pairs = zip(blobs[:, COLOUR].tolist(), middles.tolist(), strict=True)
        return [Thing(colour, colour, (x, y)) for colour, (x, y) in pairs]


def _spread(steps: list[int], most: int) -> list[int]:
    return steps[:: -(-len(steps) // most) or 1]
