"""Outcomes: which touches and crossings earn rewards, cost lives, or remove things."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from distill.learn.physics.footage import Footage
from distill.learn.physics.guards import (
    APART,
    MARGIN,
    SLACK,
    Guard,
    Trigger,
    best_guard,
    crossing,
    near,
    overlap_box,
    slack_of,
    touching,
)
from distill.learn.physics.law import AXES, SIDES, Law, Stage, indented, phrase, times
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.upsets import Upsets
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

CONVINCING = 9.0  # the score that a guard needs, given how many are tried
MOSTLY = 0.6
OFTEN = 4  # times
WINDFALL, LIFE = 3.0, 3.0  # prizes
DEAR_LIFE = 6  # prizes that a life is worth to the planner, in a game that takes lives
GRAZE = 1.5  # pixels
BERTH, NERVES = 3.0, 0.04  # the pixels to keep from harm, and the prizes that it costs not to
FUMBLE = 0.25  # prizes that it costs to catch a passing thing at the very end of the reach
DAZE = 0.5  # prizes that a knock costs beyond the way lost, so that no close call seems worse
FIRM_TOUCH = """\
doubt = min(4 * abs(s[CHANCE] - 0.5), 1.0)  # a graze is nothing to plan on
across, down = s[it + X] - s[other + X], s[it + Y] - s[other + Y]
lined_up = left + doubt * graze_left <= across <= right - doubt * graze_right
if lined_up and top + doubt * graze_top <= down <= bottom - doubt * graze_bottom:"""
OFF_CENTRE = "    s[RISK] += nerves * max(1 - min({0} - near, far - {0}) / berth, 0.0)"
BRUSH = "clear = clearance(s, it, other, left, top, right, bottom)\nif clear <= 0:"
CLOSE_CALL = "else:\n    s[RISK] += nerves * max(1 - clear / berth, 0.0)"


@dataclass
class Outcome:
    guard: Guard
    steps: Table
    failures: int
    reward: float = 0.0  # for each frame in which the guard holds
    deadly: bool = False
    vanish: list[Tracks] = field(default_factory=list)
    restart: Floats | None = None  # where the player is put back
    shove: Floats | None = None  # how far it is knocked
    lives: int = 0  # if the game does not report them: how many of these end an episode

    @property
    def it(self) -> Tracks:
        return self.guard.trigger.it

    @property
    def other(self) -> Tracks | None:
        return self.guard.trigger.other

    @property
    def is_hazard(self) -> bool:
        """Whether it is a touch that harms the player."""
        is_harmful = self.deadly or self.reward < 0 or self.shove is not None
        return bool(is_harmful and self.other and self.it.kind.is_player)

    @property
    def line(self) -> tuple[int, bool, float]:
        """For a crossing: the axis, whether it is the high side, and where."""
        side = int(np.isfinite(self.guard.box).argmax())
        return side % 2, side < 2, float(self.guard.box[side])

    @property
    def grazes(self) -> Floats | None:
        """For what the player catches: by how much on each side a touch may be too slight."""
        if not (self.other and self.it.kind.is_player and self.reward > 0):
            return None
        box = self.guard.box
        beyond = (overlap_box(self.it, self.other, -GRAZE) - box) * [1, 1, -1, -1]
        grazes = np.maximum(beyond, GRAZE / 2).reshape(2, 2)
        most = MOSTLY * (box[2:] - box[:2])  # some of the box has to be left
        return (grazes * np.minimum(most / grazes.sum(0), 1)).ravel()

    def _centring(self) -> tuple[str, dict[str, float]]:
        """What passes along one axis is safest caught with room to either side of its path."""
        if self.other is None or (grazes := self.grazes) is None:
            return "", {}
        travel = np.nansum(abs(self.other.moves), axis=0)
        if self.other not in self.vanish or travel.max() <= 3 * travel.min():
            return "", {}
        axis = int(travel.argmin())
        low, high = (self._box(self.other) + grazes * [1, 1, -1, -1])[axis::2].tolist()
        constants = {"near": low, "far": high, "berth": (high - low) / 4, "nerves": FUMBLE}
        return "\n" + OFF_CENTRE.format(("across", "down")[axis]), constants

    def _box(self, other: Tracks) -> Floats:
        """The guard's, but long enough that nothing jumps over it between two frames."""
        box, outward = self.guard.box, np.array([-1, -1, 1, 1])
        if self.shove is not None:  # a knock along the player's own way does not show
            short = (overlap_box(self.it, other, 0) - box) * outward
            box = box + outward * np.maximum(short, 1)
        steps = [np.quantile(np.nan_to_num(abs(t.moves)), 0.8, axis=0) for t in (self.it, other)]
        lacking = (np.max(steps, axis=0) - (box[2:] - box[:2])).clip(0) / 2
        return box + np.append(-lacking, lacking)

    def law(self) -> Law:
        it = self.it.kind
        if self.other:
            kinds: tuple = it, self.other.kind
            name, when = f"{it.name}_touches_{kinds[1].name}", f"touches {phrase(kinds[1])}"
            test, constants = touch_test(self._box(self.other))
            if self.is_hazard:
                test = BRUSH
            elif (grazes := self.grazes) is not None:
                test = FIRM_TOUCH
                constants |= {f"graze_{k}": v for k, v in zip(constants, grazes, strict=True)}
        else:
            axis, high, edge = self.line
            kinds, side, constants = (it,), SIDES[axis][high], {"edge": edge}
            name, when = f"{it.name}_reaches_{side}", f"passes {AXES[axis]} = {edge:.1f} ({side})"
            test = f"if s[it + {AXES[axis].upper()}] {'>=' if high else '<='} edge:"
        effects = []
        if self.reward:
            constants["reward"] = self.reward
            effects.append((f"the reward is {self.reward:+.3g}", "s[REWARD] += reward"))
        if self.deadly:
            which = f"one of about {self.lives} unreported lives" if self.lives else "a life"
            effects.append((f"{which} is lost", "s[STATUS] = LOST"))
        for tracks in self.vanish:
            who = "it" if tracks is self.it else "other"
            effects.append(
                (f"the {tracks.kind.name.replace('_', ' ')} vanishes", f"s[{who} + ALIVE] = False")
            )
        if self.restart is not None:
            x, y = constants["start_x"], constants["start_y"] = self.restart.tolist()
            effects.append((f"it starts again at {x:.0f}, {y:.0f}", "put(s, it, start_x, start_y)"))
        if self.shove is not None:
            x, y = constants["shove_x"], constants["shove_y"] = self.shove.tolist()
            shoved = "put(s, it, s[it + X] + shove_x, s[it + Y] + shove_y)\ns[RISK] += daze"
            constants["daze"] = DAZE
            effects.append((f"it is knocked {x:+.0f}, {y:+.0f} pixels", shoved))
        words, code = zip(*effects, strict=True)
        centring, margins = self._centring()
        body, constants = f"{test}\n{indented(chr(10).join(code))}{centring}", constants | margins
        if self.is_hazard:
            body += f"\n{CLOSE_CALL}"
            constants |= {"berth": BERTH, "nerves": NERVES * (DEAR_LIFE if self.deadly else 1)}
        contradicted = (
            f"contradicted {times(self.failures)}" if self.failures else "never contradicted"
        )
        return Law(
            name,
            Stage.OUTCOME,
            f"when {phrase(it)} {when}, {' and '.join(words)}",
            f"seen {times(len(self.steps))}, {contradicted}",
            body,
            kinds,
            constants,
            steps=self.steps.tolist(),
        )


def touch_test(box: Floats) -> tuple[str, dict[str, float]]:
    test = """\
across, down = s[it + X] - s[other + X], s[it + Y] - s[other + Y]
if left <= across <= right and top <= down <= bottom:"""
    return test, dict(zip(["left", "top", "right", "bottom"], box.tolist(), strict=True))


class Ledger:
    """The events of the footage that no law explains yet."""

    def __init__(self, footage: Footage, everything: list[Tracks], upsets: Upsets) -> None:
        self.frames, self.upsets = len(footage), upsets
        values, counts = np.unique(footage.rewards[~footage.starts], return_counts=True)
        self.steady = float(values[counts.argmax()])  # what an ordinary frame earns
        self.rewards = np.where(footage.starts, 0, footage.rewards - self.steady)
        paid = abs(self.rewards[self.rewards != 0])
        self.prize = float(np.median(paid)) if len(paid) else 1.0
        self.all_deaths = np.flatnonzero(footage.deaths)
        self.count = len(paid) + len(self.all_deaths)
        self.open: dict[str | Tracks, Table] = {
            "losses": np.flatnonzero(self.rewards < 0),
            "deaths": self.all_deaths,
            "gains": np.flatnonzero(self.rewards > 0),
            "upsets": upsets.starts,
        }
        self.ends = {t: (t.time + APART * t.track)[t.gone] for t in everything}
        self.open.update(self.ends.items())

    def worth(self, rewards: ArrayLike, deaths: ArrayLike) -> Floats:
        """In prizes, with a cap that keeps one windfall from counting for more than all else."""
        gains = np.subtract(rewards, self.steady) / self.prize
        return gains.clip(-WINDFALL, WINDFALL) - LIFE * np.asarray(deaths)

    def settle(self, what: str | Tracks, keys: Table, slack: int = SLACK) -> Table:
        """If events of this sort mostly come with the keys, strike them off and return them."""
        events = self.open[what]
        if not len(keys) or near(keys, events, slack).mean() < MOSTLY:
            return events[:0]
        explained = near(events, np.sort(keys), slack)
        self.open[what] = events[~explained]
        return events[explained]

    def forget(self, whose: Tracks, times: list[int]) -> None:
        """These tracks did not end: the objects went on elsewhere."""
        self.open[whose] = self.open[whose][~np.isin(self.open[whose] % APART, times)]

    def reward_at(self, times: Table, slack: int = SLACK) -> float:
        """The usual reward that comes at these times, which is thereby explained."""
        paid = np.concatenate([self.settle(what, times, slack) for what in ("gains", "losses")])
        return float(np.median(self.rewards[paid])) if len(paid) else 0.0


def find_outcomes(
    ledger: Ledger, everything: list[Tracks], bouncing: list[set[Tracks]]
) -> list[Outcome]:
    """Cover the open events with guards, the most convincing first. Pairs that bounce are known."""
    triggers = [t for t in _triggers(everything) if t and {t.it, t.other} not in bouncing]
    outcomes, aftermath = [], _aftermath(everything)
    for what in list(ledger.open):
        whose = what if isinstance(what, Tracks) else None
        rate = len(ledger.open[what]) / (len(whose.time) if whose else ledger.frames)
        candidates = [t for t in triggers if whose in (None, t.it, t.other)]
        if not whose:
            candidates = [t for t in candidates if not aftermath & {t.it, t.other}]
        if what == "upsets":
            candidates = [t for t in candidates if t.other and t.it.kind.is_player]
            for trigger in candidates:  # what it passes while it is knocked about is no evidence
                trigger.points[ledger.upsets.is_reeling(trigger.keys(None))] = np.nan
        while len(ledger.open[what]) and candidates:
            guards = [best_guard(t, ledger.open[what], whose, rate) for t in candidates]
            scores = [guard.score + _plausibility(guard, ledger, whose) for guard in guards]
            best = guards[int(np.argmax(scores))]
            if max(scores) < CONVINCING:
                break
            candidates = [g.trigger for g in guards if g is not best and g.score > 0]
            unsettled = dict(ledger.open)
            if outcome := _outcome(best, ledger, what):
                triggers.remove(best.trigger)
                outcomes.append(outcome)
            else:
                ledger.open = unsettled
    return outcomes


def _aftermath(everything: list[Tracks]) -> set[Tracks]:
    """What is mostly seen while the player is gone or the game stands still causes nothing."""
    player = next((tracks for tracks in everything if tracks.kind.is_player), None)
    return {t for t in everything if player and player.out_of_play[t.time].mean() > MOSTLY}


def _triggers(everything: list[Tracks]) -> Iterator[Trigger | None]:
    ordered = sorted(everything, key=lambda tracks: not tracks.kind.is_player)
    for it, other in itertools.combinations(ordered, 2):
        yield touching(it, other)
    for it, axis, high in itertools.product(ordered, range(2), (False, True)):
        yield crossing(it, axis, high) if np.nansum(abs(it.moves[:, axis])) else None


def _plausibility(guard: Guard, ledger: Ledger, whose: Tracks | None) -> float:
    """One event can convince, if something vanished just then or the player touched it."""
    trigger, onsets = guard.trigger, guard.onsets
    if whose or guard.score <= 0:
        return 0.0
    vanished = [
        near(trigger.keys(tracks)[onsets], ledger.ends[tracks], SLACK).mean()
        for tracks in (trigger.it, trigger.other)
        if tracks
    ]
    return 5 * max(vanished) + 2 * bool(trigger.other and trigger.it.kind.is_player)


def _outcome(guard: Guard, ledger: Ledger, what: str | Tracks) -> Outcome | None:
    trigger, onsets, slack = guard.trigger, guard.onsets, slack_of(guard.trigger, guard.lag)
    when = trigger.keys(None)[onsets]
    keys = trigger.keys(what)[onsets] if isinstance(what, Tracks) else when + guard.lag
    hits = near(keys, ledger.open[what], slack)
    if hits.mean() < MOSTLY:
        return None
    outcome = Outcome(guard, np.sort(when[hits]), int((~hits).sum()))
    outcome.reward = ledger.reward_at(when + guard.lag, slack)
    outcome.deadly = len(ledger.settle("deaths", when + guard.lag, slack)) > 0
    if (outcome.reward or outcome.deadly) and trigger.born_inside(guard.box) > len(onsets):
        return None  # the law would hold for those as well
    for tracks in filter(None, (trigger.it, trigger.other)):
        # What crosses a line may take a moment to get out of sight.
        ended = ledger.settle(tracks, trigger.keys(tracks)[onsets], 3 if trigger.other else 10)
        if len(ended) and tracks.kind.is_player:
            outcome.restart = _restart(tracks, ended % APART)
            if not trigger.other:
                if len(ended) < OFTEN and not (outcome.reward or outcome.deadly):
                    return None  # a player is often at an edge when something else removes it
                _move_out_of_sight(outcome)
        elif len(ended):
            outcome.vanish.append(tracks)
    if what == "upsets":
        knocks = np.isin(ledger.upsets.starts, ledger.settle(what, keys, slack))
        outcome.shove = np.median(ledger.upsets.shoves[knocks], axis=0)
    elif not (outcome.vanish or outcome.deadly or outcome.restart is not None):
        outcome.reward *= len(onsets) / trigger.inside(guard.box).sum()
        # Nothing shows that this reward is this guard's doing, so it has to come without fail.
        return outcome if outcome.reward and hits.mean() > 0.9 else None
    return outcome


def _move_out_of_sight(outcome: Outcome) -> None:
    """The line is beyond wherever the player was seen. At a nearer one it would wait in vain."""
    player, (axis, high, edge) = outcome.it, outcome.line
    outward = 1 if high else -1
    beyond = outward * (player.place[player.sharp[:, axis], axis] - edge) + 0.5
    outcome.guard.box[axis + 2 * (not high)] += outward * beyond[beyond < MARGIN].max(initial=0)


def _restart(player: Tracks, ended: Table) -> Floats | None:
    births = np.flatnonzero(player.born)
    following = np.searchsorted(player.time[births], ended)
    places = player.place[births[following[following < len(births)]]]
    return np.median(places, axis=0) if len(places) else None
