"""A theory: everything that the author makes of the footage so far."""

import dataclasses
import itertools
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from distill.learn.physics.asides import find_pauses, is_debris
from distill.learn.physics.bounces import Bounce
from distill.learn.physics.breaking import Breaking, find_breaking
from distill.learn.physics.contacts import find_bounces
from distill.learn.physics.footage import Footage
from distill.learn.physics.kind import Kind
from distill.learn.physics.kinds import find_kinds
from distill.learn.physics.law import Law
from distill.learn.physics.lives import find_unreported_lives
from distill.learn.physics.motion import Motion, refine
from distill.learn.physics.motion_laws import motion_laws
from distill.learn.physics.outcomes import DEAR_LIFE, Ledger, Outcome, find_outcomes
from distill.learn.physics.roles import find_motions
from distill.learn.physics.spawning import Spawning, find_spawnings
from distill.learn.physics.tracks import Tracks, find_tracks
from distill.learn.physics.turns import Turn, find_turns
from distill.learn.physics.upsets import find_upsets
from distill.model.background import unpacked
from distill.runtime.scenes import Box

HUES = {
    "black": (10, 10, 10),
    "grey": (135, 135, 135),
    "white": (240, 240, 240),
    "red": (205, 55, 55),
    "orange": (220, 130, 55),
    "brown": (125, 75, 30),
    "yellow": (235, 220, 70),
    "green": (75, 175, 75),
    "cyan": (80, 205, 210),
    "blue": (60, 90, 210),
    "purple": (135, 60, 180),
    "pink": (235, 135, 190),
}


@dataclass
class Theory:
    footage: Footage
    field: Box
    tracks: list[Tracks]
    debris: list[Kind]
    motions: list[Motion]
    ledger: Ledger
    spawnings: list[Spawning] = dataclasses.field(default_factory=list)
    breaking: Breaking | None = None
    bounces: list[Bounce] = dataclasses.field(default_factory=list)
    outcomes: list[Outcome] = dataclasses.field(default_factory=list)

    @property
    def kinds(self) -> list[Kind]:
        return [tracks.kind for tracks in self.tracks]

    @property
    def player(self) -> Tracks | None:
        return next((tracks for tracks in self.tracks if tracks.kind.is_player), None)

    @property
    def shots(self) -> list[Tracks]:
        return list({s.it: None for s in self.spawnings if s.offset is not None})

    @property
    def sticky(self) -> list[Motion]:
        """The motions whose buttons sometimes come late."""
        return [motion for motion in self.motions if len(motion.slips)]

    def still(self) -> Theory:
        """A copy that holds when the footage catches up."""
        return replace(self, footage=self.footage.still())

    def motions_of(self, tracks: Tracks) -> list[Motion]:
        return [motion for motion in self.motions if motion.tracks is tracks]

    def laws(self, wishes: bool = False) -> list[Law]:
        laws = [law for motion in self.motions for law in motion_laws(motion)]
        laws += [bounce.law(wishes and bounce.is_own) for bounce in self.bounces]
        laws += [self.breaking.law()] if self.breaking else []
        laws += [spawning.law() for spawning in self.spawnings]
        return laws + [outcome.law() for outcome in self.outcomes]


def see_objects(footage: Footage) -> tuple[list[Tracks], list[Kind], Box]:
    """The named tracks of every kind, the kinds that are only debris, and the field."""
    kinds, field = find_kinds(footage)
    found = find_tracks(footage, kinds, field)
    paused = find_pauses(footage, found)
    debris = [tracks.kind for tracks in found if is_debris(tracks, found)]
    everything = [replace(tracks, paused=paused) for tracks in found if tracks.kind not in debris]
    _name([tracks.kind for tracks in everything])
    return everything, debris, field


def theorise(footage: Footage) -> Theory:
    everything, debris, field = see_objects(footage)
    motions = find_motions(footage, everything)
    _name([tracks.kind for tracks in everything])
    ledger = Ledger(footage, everything, find_upsets(footage, motions))
    theory = Theory(footage, field, everything, debris, motions, ledger)
    for motion in motions:
        if "wrap" in motion.terms:
            ledger.forget(motion.tracks, motion.steps["wrap"])
    for it in everything:
        if (player := theory.player) and it is not player:
            theory.spawnings += find_spawnings(footage, it, player)
    _explain_turns(theory)
    _explain_events(theory)
    return theory


def _explain_turns(theory: Theory) -> None:
    """Things turn at blocks, walls and other things. Their motion is clearer once that is known."""
    footage, ledger = theory.footage, theory.ledger
    turns = {tracks: find_turns(tracks, theory.motions_of(tracks)) for tracks in theory.tracks}
    theory.breaking = find_breaking(footage, turns, ledger)
    explained = set(theory.breaking.turns if theory.breaking else [])
    for it in theory.tracks:
        own = theory.motions_of(it)
        others = [motion for motion in theory.motions if motion.tracks is not it]
        open_turns = [turn for turn in turns[it] if turn not in explained]
        theory.bounces += _walls_or_bounces(footage, own, open_turns, others, explained)
        if turned := [turn.row for turn in explained.intersection(turns[it])]:
            for motion in own:
                refine(footage, motion, [*turned, *(row - 1 for row in turned)])
    for bounce in theory.bounces:
        terms = theory.motions_of(bounce.it)[1 - bounce.axis].terms
        sides = [side for side in ("low", "high") if f"bounce_{side}" in terms]
        bounce.walls = {f"{side}_wall": terms[f"bounce_{side}"]["edge"] for side in sides}
        bounce.reward = ledger.reward_at(np.array([round(turn.time) for turn in bounce.turns]))


def _explain_events(theory: Theory) -> None:
    bouncing = [{bounce.it, bounce.other} for bounce in theory.bounces if bounce.is_own]
    theory.outcomes = find_outcomes(theory.ledger, theory.tracks, bouncing)
    find_unreported_lives(theory.footage, theory.ledger, theory.outcomes)
    for bounce in theory.bounces:
        if any(outcome.deadly and outcome.it is bounce.it for outcome in theory.outcomes):
            bounce.stakes = DEAR_LIFE
    for outcome in (outcome for outcome in theory.outcomes if not outcome.other):
        # A wall short of a line that was seen to be crossed would hide what happens there.
        axis, high, edge = outcome.line
        motion, wall = theory.motions_of(outcome.it)[axis], "stop_high" if high else "stop_low"
        if wall in motion.terms and (motion.terms[wall]["edge"] < edge) == high:
            motion.best = motion.best.without(wall)
    if (player := theory.player) and any(outcome.shove is not None for outcome in theory.outcomes):
        upset = np.flatnonzero(np.isin(player.time, theory.ledger.upsets.frames)).tolist()
        for motion in theory.motions_of(player):
            refine(theory.footage, motion, upset)


def _walls_or_bounces(
    footage: Footage,
    motions: list[Motion],
    turns: list[Turn],
    others: list[Motion],
    explained: set[Turn],
) -> list[Bounce]:
    """A guard that never misses looks like a wall, and a wall with a bystander like a guard."""
    it = motions[0].tracks
    met = {turn for b in find_bounces(footage, it, turns, others) for turn in b.turns} | explained
    for motion, (form, way) in itertools.product(motions, [("bounce_low", -1), ("bounce_high", 1)]):
        if form in motion.terms:
            axis, edge = motion.axis, motion.terms[form]["edge"]
            at_wall = {
                turn
                for turn in {*turns, *explained}
                if turn.axis == axis
                and turn.before[axis] * way > 0
                and abs(turn.place[axis] - edge) < 3 + abs(turn.before[axis])
            }
            if at_wall and len(at_wall - met) <= 0.2 * len(at_wall):
                motion.best = motion.best.without(form)
            else:
                turns = [turn for turn in turns if turn not in at_wall]
                motion.steps[form] = sorted(round(turn.time) for turn in at_wall)
    bounces = []
    found = find_bounces(footage, it, turns, others)
    # A hit on a corner fits two faces. The broad one must have it, or play would aim for the other.
    for bounce in sorted(found, key=lambda b: (not b.is_broad, -len(b.turns))):
        fresh = set(bounce.turns) - explained
        usual = len(bounce.turns) >= max(2, 0.1 * sum(t.axis == bounce.axis for t in turns))
        if len(fresh) > max(len(bounce.turns) / 2, bounce.failures) and (usual or bounce.is_vital):
            bounces.append(bounce)
            # A bounce may turn the other axis too.
            explained |= {t for t in turns if any(abs(t.time - own.time) < 3 for own in fresh)}
    return bounces


def _name(kinds: list[Kind]) -> None:
    """The author cannot know what a thing is, so it goes by colour and shape."""
    for kind in kinds:
        colour = unpacked(np.array(kind.looks[0].colours[0]), 3).astype(float)
        hue = min(HUES, key=lambda hue: np.linalg.norm(colour - HUES[hue]))
        short, long = sorted(kind.size)
        shape = "dot" if long <= 4 else "bar" if long >= 2.5 * short else "box"
        kind.name = "player" if kind.is_player else f"{hue}_{shape}"
    counts, so_far = Counter(kind.name for kind in kinds), Counter[str]()
    for kind in kinds:
        if counts[kind.name] > 1:
            so_far[kind.name] += 1
            kind.name += f"_{so_far[kind.name]}"
