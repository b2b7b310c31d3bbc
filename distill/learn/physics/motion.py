"""Search the language of motion for the shortest set of forms that explains a kind's tracks."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from statistics import mode

import numpy as np

from distill.learn.physics import clues
from distill.learn.physics.axis import (
    LONGEST_DELAY,
    NOISE,
    Beat,
    Hypothesis,
    Judge,
    Terms,
)
from distill.learn.physics.footage import Footage
from distill.learn.physics.law import AXES
from distill.learn.physics.tracks import Tracks
from distill.runtime.tracking import Floats

STEADY = 0.01  # the drift of a flight that keeps its course
PLACE: Terms = {"place": {"trust": 0.6, "aim_trust": 0.3}}
FLIGHT: Terms = {"coast": {}, "flight": {"drift": STEADY}}
WALLS = [f"{form}_{side}" for form in ("stop", "bounce", "aim") for side in ("low", "high")]
OPTIONAL = ["gravity", "drag", "speed_limit", *WALLS]
FORCES = {"gravity", "thrust"}
STRENGTHS = {"glide": "speed", "gravity": "pull", "chase": "speed"}  # at 0, the form is idle
ENTANGLED = {  # what is fitted together with a new form
    "slip": ["buttons", "aim", "steer", "place"],
    "aim": ["aim"],
    "stop": ["aim", "aim_low", "aim_high"],
}
PROOF = 0.005  # the share of the error that a form must save beyond its price
MOST_FITS = 8
STAY = 15  # frames at an edge, after which a thing is not just passing
TICKS = [(2, 1), (3, 1), (4, 1), (4, 2)]  # in a frame, and between two moves


@dataclass
class Motion:
    """How one kind moves along one axis."""

    tracks: Tracks
    axis: int
    best: Hypothesis
    error_without: dict[str, float]  # for each form
    slips: Floats  # for each change of button, if the game has sticky actions
    trails: Floats | None  # with ticks, as `Judge.trails` gives them
    steps: dict[str, list[int]]  # where a form that acts only now and then was seen

    @property
    def name(self) -> str:
        """The start of the names that it has in a model."""
        return f"{self.tracks.kind.name}_{AXES[self.axis]}".upper()

    @property
    def reaction(self) -> int:
        """The frames that it takes to see a slip, and for another button to show."""
        wait = self.best.beat.period if self.best.beat and not self.best.beat.rests else 1
        return int(self.terms["buttons"]["delay"]) + 2 * wait

    @property
    def terms(self) -> Terms:
        return self.best.terms


def refine(footage: Footage, motion: Motion, breaks: list[int]) -> None:
    """Search on, now that other laws explain what happens at these rows of the tracks."""
    if not motion.best.is_rough:
        search = Search(footage, motion.tracks, motion.axis, breaks)
        better = search.finish(
            search.grown(search.judge.fit(motion.best.without("wrap"), tries=10))
        )
        vars(motion).update(vars(better), steps=motion.steps)


class Search:
    """The hypotheses about one kind and axis."""

    def __init__(
        self, footage: Footage, tracks: Tracks, axis: int, breaks: Iterable[int] = ()
    ) -> None:
        self.footage, self.tracks, self.axis = footage, tracks, axis
        self.judge = Judge(tracks, axis, footage.actions, breaks)
        self.still = self.judge.fit(Hypothesis({"place": {"trust": 1.0}}), [])
        moves = tracks.moves[:, axis]
        self.moves = moves[np.isfinite(moves)]
        self.is_still = (self.moves != 0).sum() < 8 or self.still.error < NOISE / 2
        places = tracks.place[tracks.seen, axis]
        self.low, self.high = np.quantile(places, [0.001, 0.999]).tolist()
        self.exits = [side for side in ("low", "high") if self._leaves_by(side)]
        self.beats: list[Beat | None] = [None]
        if not self.is_still:
            self.beats += clues.beats(tracks, axis, footage.starts)
            self.top_speed = float(np.quantile(abs(self.moves[self.moves != 0]), 0.8))

    def is_open(self, best: Hypothesis) -> bool:
        """Whether enough is unexplained for a richer law to be worth the search."""
        return not self.is_still and best.error > max(0.2, 0.07 * self.still.error)

    def stops(self) -> Terms:
        edges = {"low": self.low, "high": self.high}
        return {f"stop_{side}": {"edge": edges[side]} for side in edges if side not in self.exits}

    def best_of(self, guesses: Iterator[Hypothesis]) -> Hypothesis:
        """Give each guess a short fit, and grow the best."""
        fitted = [self.judge.fit(guess, tries=10) for guess in self._promising(guesses)]
        # An aim shows its worth only once its limits are found, so it is grown beside the best.
        starts = {"aim" in guess.terms: guess for guess in sorted(fitted, key=_cost, reverse=True)}
        least = min(map(_cost, [self.still, *fitted]))
        grown = [self.grown(guess) for guess in starts.values() if guess.cost < least + 0.7]
        # To ease all the way at once, with an aim that goes no further, is just to steer.
        plain = [guess for guess in grown if not _is_steering_in_disguise(guess)]
        best = min([self.still, *(plain or grown)], key=_cost)
        # Where frames are skipped, an aim may lose only for want of ticks.
        losers = [guess for guess in grown if "aim" in guess.terms and "aim" not in best.terms]
        return min([best, *itertools.chain(*map(self._in_ticks, losers))], key=_cost)

    def free(self) -> Iterator[Hypothesis]:
        if self.is_still:
            return
        yield Hypothesis(FLIGHT)
        for beat in self.beats:
            share = beat.moving.mean() if beat else 1.0
            speed = float(np.mean(self.moves) / share)
            yield Hypothesis(PLACE | {"glide": {"speed": speed}}, beat=beat)

    def steered(self) -> Iterator[Hypothesis]:
        edges, stops = {"low": self.low, "high": self.high}, self.stops()
        evidence = self.tracks, self.axis, self.footage.actions, self.footage.buttons
        for accelerates in False, True:
            if not (found := clues.button_signs(*evidence, accelerates)):
                continue
            signs, push = found
            for delay in np.arange(0, LONGEST_DELAY, 0.5).tolist():
                buttons: Terms = {"buttons": {"delay": delay}}
                if accelerates:
                    yield from _thrusts(FLIGHT | buttons | stops, signs, push)
                    continue
                limits = {f"aim_{side}": {"edge": edge} for side, edge in edges.items()}
                for beat in self.beats:
                    share = float(beat.moving.mean()) if beat else 1.0
                    for step in push / share, self.top_speed:
                        steer = {"steer": {"push": step}}
                        yield Hypothesis(PLACE | buttons | stops | steer, signs, beat=beat)
                    for rate in 0.5, 0.85:
                        ease = {"rate": rate, "least": self.low, "most": self.high}
                        eased = limits | {"aim": {"push": push}, "ease": ease}
                        yield Hypothesis(PLACE | buttons | eased, signs, beat=beat)

    def following(self, everything: list[Tracks]) -> Iterator[Hypothesis]:
        mine, axis = self.tracks, self.axis
        if min((self.moves > 0).sum(), (self.moves < 0).sum()) < 0.15 * (self.moves != 0).sum():
            return  # what goes only one way follows nothing
        for other in everything:
            if other is mine or other.kind.slots > 1:
                continue
            gaps = mine.place[:, axis] - other.by_time[mine.time, axis]
            if np.isfinite(gaps).mean() < 0.4:
                continue
            centred = (other.kind.size[axis] - mine.kind.size[axis]) / 2
            for offset in {centred, *np.nanquantile(gaps, [0.35, 0.5, 0.65]).tolist()}:
                for beat in self.beats:
                    pursue = {"offset": offset, "rate": 0.9, "speed": self.top_speed}
                    chase = {"offset": offset, "slack": self.top_speed / 2, "speed": self.top_speed}
                    yield Hypothesis(PLACE | {"pursue": pursue}, other=other, beat=beat)
                    yield Hypothesis(PLACE | {"chase": chase}, other=other, beat=beat)

    def finish(self, best: Hypothesis) -> Motion:
        best = best if best.is_rough else self._polished(best)
        slips = self.judge.slips(best) if "slip" in best.terms else np.zeros(0)
        if len(slips):  # a policy has no hindsight, so its filter must make up for each slip
            jolted = best.without("slip").having(place=best.terms["place"] | {"jolt": 0.5})
            best = best.having(place=self.judge.fit(jolted, ["place"]).terms["place"])
        needed = {name: self.judge.error(best.without(name)) for name in best.terms}
        trails = None
        if best.ticks > 1:
            whole = Judge(self.tracks, self.axis, self.footage.actions, most=len(self.tracks.time))
            trails = whole.trails(best)
        motion = Motion(self.tracks, self.axis, best, needed, slips, trails, {})
        if wrapping := clues.wrapping(self.tracks, self.axis):
            for wall in WALLS:
                best = best.without(wall)
            motion.best, motion.steps["wrap"] = best.having(wrap=wrapping[0]), wrapping[1].tolist()
        return motion

    def _polished(self, best: Hypothesis) -> Hypothesis:
        best = self.judge.fit(best, tries=40)
        best = min([self.judge.fit(best, tries=20), *self._in_ticks(best)], key=_cost)
        for name in OPTIONAL:
            if name == "speed_limit" and not best.terms.keys() & FORCES:
                best = best.without(name)
            if name in best.terms:
                # A wall that nothing was seen to push against would keep the player from trying.
                fewer = self.judge.fit(best.without(name), tries=10)
                best = fewer if fewer.cost < best.cost + PROOF else best
        if best.terms.get("flight", {}).get("drift", 0) > STEADY:
            # A lively filter also follows the quirks of how things are drawn.
            steady = self.judge.fit(best.having(flight={"drift": STEADY}), [])
            best = steady if steady.error < 1.3 * best.error + NOISE else best
        best = self._rounded(best)
        for name, key in STRENGTHS.items():
            if name in best.terms and best.terms[name][key] == 0:
                best = best.without(name)
        return best

    def _in_ticks(self, best: Hypothesis) -> Iterator[Hypothesis]:
        """A game may skip frames. Then one long stride towards the aim is several short ones."""
        terms = best.terms
        is_plain = not best.beat and best.ticks == self.tracks.kind.slots == 1
        if not is_plain or terms.get("ease", {}).get("rate", 0) < 0.55:
            return
        guesses = []
        for (ticks, every), delay in itertools.product(TICKS, range(3)):
            rate = 1 - max(1 - terms["ease"]["rate"], 0.01) ** (every / ticks)
            guess = replace(best, ticks=ticks, every=every).having(
                buttons={"delay": int(terms["buttons"]["delay"]) + delay / ticks},
                aim={"push": terms["aim"]["push"] / ticks},
                ease=terms["ease"] | {"rate": rate},
            )
            guesses.append(guess.without("slip"))
            guesses += [guess.having(slip={"frames": 1 / ticks})] * ("slip" in terms)
        fitted = [self.judge.fit(guess, tries=10) for guess in guesses]
        # To jump all the way at a tick fits whole frames as well, but is no easing.
        eased = sorted((guess for guess in fitted if guess.terms["ease"]["rate"] < 0.9), key=_cost)
        # Slips can make up for wrong limits of the aim, so a guess without them is grown too.
        steady = [guess for guess in eased if "slip" not in guess.terms]
        for guess in eased[:2] + [guess for guess in steady[:1] if guess not in eased[:2]]:
            yield self.judge.fit(self.grown(guess), tries=40)

    def _leaves_by(self, side: str) -> bool:
        """There is no wall on a side where visits are short, and most end the track."""
        tracks, edge = self.tracks, self.low if side == "low" else self.high
        there = ~tracks.gone & (abs(tracks.place[:, self.axis] - edge) <= 1.5)
        visit_ends = np.flatnonzero(there[:-1] & ~there[1:])
        ends = tracks.gone[visit_ends + 1] | tracks.gone[np.minimum(visit_ends + 2, len(there) - 1)]
        return bool(ends.sum() > len(ends) / 2 and there.sum() < STAY * len(ends))

    def _resting_place(self, edge: float) -> float:
        """The commonest place near an edge, which a few poor sightings may lie beyond."""
        places = self.tracks.place[self.tracks.sharp[:, self.axis], self.axis]
        near = places[abs(places - edge) <= self.tracks.kind.size[self.axis] / 2]
        return float(mode(near.tolist() or [edge]))

    def _promising(self, guesses: Iterable[Hypothesis]) -> list[Hypothesis]:
        """The best start for each set of forms, unless it is far behind the others."""
        starts: dict[object, Hypothesis] = {}
        for guess in sorted((self.judge.fit(g, []) for g in guesses), key=_cost):
            starts.setdefault(
                (*guess.terms, guess.signs, guess.beat, guess.other, guess.ticks, guess.every),
                guess,
            )
        return list(starts.values())[:MOST_FITS]

    def grown(self, best: Hypothesis) -> Hypothesis:
        """Add and drop forms for as long as that pays."""
        for _ in range(2):
            before = set(best.terms), best.signs
            for name in [*OPTIONAL, "buttons", "slip"]:
                starts = [self.judge.fit(guess, []) for guess in self._additions(best, name)]
                names = [name, *ENTANGLED.get(name.partition("_")[0], [])]
                if starts:
                    best = min(best, self.judge.fit(min(starts, key=_cost), names, 15), key=_cost)
                if name in best.terms and name in OPTIONAL:
                    best = min(best, self.judge.fit(best.without(name), []), key=_cost)
            if (set(best.terms), best.signs) == before:
                break
            best = self.judge.fit(best, tries=10)
        return best

    def _additions(self, best: Hypothesis, name: str) -> Iterator[Hypothesis]:
        terms, coasts = best.terms, "coast" in best.terms
        if name == "buttons" and {1, -1} <= set(best.signs):
            yield best.having(buttons=terms[name] | {"skew": terms[name].get("skew", 1.0)})
        if name == "buttons":
            for button, sign in itertools.product(range(len(best.signs)), (-1, 0, 1)):
                signs = (*best.signs[:button], sign, *best.signs[button + 1 :])
                if abs(sign - best.signs[button]) == 1 and len(set(signs)) > 1:
                    yield replace(best, signs=signs)
        side = name.partition("_")[2]
        edge, inward = (self.low, 1) if side == "low" else (self.high, -1)
        if name.startswith("aim") and "aim" in terms and side not in self.exits:
            ease = terms["ease"] | {"least" if side == "low" else "most": edge}
            for beyond in range(0, 63, 3):  # the aim may go on, unseen
                yield best.having(ease=ease, **{name: {"edge": edge - inward * beyond}})
        if name in terms or side in self.exits:
            return
        if name == "slip" and terms.keys() & {"steer", "aim"} and best.error > 0.25:
            starts = itertools.product((0.25, 0.5, 1), (0, 0.3))
            for frames, sooner in starts if best.ticks == 1 else [(1 / best.ticks, 0)]:
                delay = max(terms["buttons"]["delay"] - sooner * frames, 0)
                yield best.having(
                    slip={"frames": frames}, buttons=terms["buttons"] | {"delay": delay}
                )
        elif name.startswith("stop"):
            for wall in {edge, self._resting_place(edge)}:
                yield best.without(f"bounce_{side}").having(**{name: {"edge": wall}})
        elif name.startswith("bounce") and coasts:
            for shift in -2, -1, -0.3, 0.5, 1.5:
                for give in 1, 0, -1:
                    wall = {"edge": edge + inward * shift, "give": give, "nudge": 0}
                    wall |= {"spring": 1, "late": 0}
                    yield best.without(f"stop_{side}").having(**{name: wall})
        elif name == "gravity" and coasts:
            for pull in np.outer([-1, 1], [0.01, 0.03, 0.1, 0.3, 1]).ravel().tolist():
                yield best.having(gravity={"pull": pull})
        elif name == "drag" and coasts:
            yield best.having(drag={"keep": 0.97})
        elif name == "speed_limit" and terms.keys() & FORCES:
            yield best.having(speed_limit={"speed": float(np.quantile(abs(self.moves), 0.95))})

    def _rounded(self, best: Hypothesis) -> Hypothesis:
        """Games are made of round numbers: take the roundest that predicts about as well."""
        allowed = best.error * 1.002 + 1e-4
        for name, constants in best.terms.items():
            for key, value in constants.items():
                for unit in 1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001:
                    rounder = best.terms[name] | {key: round(round(value / unit) * unit, 4)}
                    guess = self.judge.fit(replace(best, terms=best.terms | {name: rounder}), [])
                    if guess.error <= allowed:
                        best = guess
                        break
        return best


def _thrusts(terms: Terms, signs: tuple[int, ...], push: float) -> Iterator[Hypothesis]:
    """Under gravity the idle buttons may be the middle ones, or either outer group."""
    one_way = [np.subtract(np.greater(signs, 0), 1), np.subtract(1, np.less(signs, 0))]
    others = [(tuple(own.tolist()), 1.5 * push) for own in one_way if len(set(signs)) == 3]
    for ways, force in (signs, push), *others:
        for pull in {0.0, *(-force * way / 2 for way in ways)}:
            forces = {"thrust": {"push": force}, "gravity": {"pull": pull}, "drag": {"keep": 0.98}}
            yield Hypothesis(terms | forces, ways)


def _is_steering_in_disguise(guess: Hypothesis) -> bool:
    terms = guess.terms
    if terms.get("ease", {}).get("rate", 0) <= 0.95:
        return False
    low, high = (terms.get(f"aim_{side}", {}).get("edge", np.nan) for side in ("low", "high"))
    return not (low < terms["ease"]["least"] - 2 or high > terms["ease"]["most"] + 2)


def _cost(guess: Hypothesis) -> float:
    return guess.cost
