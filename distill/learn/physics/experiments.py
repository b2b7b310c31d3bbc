"""Experiments: wishes added to the model, so that the planner goes where the evidence is thin.

A wish is a law with a made-up reward. It lives in trial games only, and is switched on and aimed
through its constants, which costs no compiling.
"""

import itertools
from collections.abc import Iterator

import numpy as np

from distill.learn.physics.bounces import Bounce
from distill.learn.physics.caution import tried_ends
from distill.learn.physics.guards import overlap_box, touching
from distill.learn.physics.law import Law, Stage, indented
from distill.learn.physics.outcomes import touch_test
from distill.learn.physics.strategy import LURE, button_groups, homing, lure, planning, tries
from distill.learn.physics.theory import Theory
from distill.learn.physics.tracks import Tracks

FAMILIAR = 4  # touches after which a kind that does nothing is left alone
CELL = 12  # pixels
SIDE_WAYS = ("low", -1), ("high", 1)


def _hardly_met(it: Tracks, other: Tracks) -> bool:
    trigger = touching(it, other)
    return not trigger or len(trigger.onsets(trigger.starts[0])) < FAMILIAR


class Experiments:
    def __init__(self, theory: Theory, rng: np.random.Generator) -> None:
        self._theory, self._rng, self._player = theory, rng, theory.player
        self._prize = planning(theory)["prize"]
        self._groups, self._tries = button_groups(theory), tries(theory)
        self._bounces = [bounce for bounce in theory.bounces if bounce.is_own]
        self._strangers = [t for t in theory.tracks if self._player and self._is_stranger(t)]
        shots = theory.shots
        self._meetings = [(self._player, other) for other in self._strangers if self._player]
        self._meetings += [
            (shot, other)
            for shot, other in itertools.product(shots, theory.tracks)
            if other not in (*shots, self._player) and _hardly_met(shot, other)
        ]
        rewards = [o.reward for o in theory.outcomes]
        self._knows_a_gain = bool(theory.breaking) or max(rewards, default=0) > 0

    def laws(self) -> list[Law]:
        """The wishes that are laws of their own; bounces carry theirs."""
        if not (player := self._player):
            return []
        laws = [homing(self._theory, player, "roam", np.zeros(2), 0.0)]
        for it, other in self._meetings:
            test, constants = touch_test(overlap_box(it, other, 0) * 0.7)
            code = f"{test}\n{indented('s[REWARD] += wish')}"
            kinds, name = (it.kind, other.kind), f"{it.kind.name}_meets_{other.kind.name}"
            laws.append(Law(name, Stage.OUTCOME, "", "", code, kinds, constants | {"wish": 0.0}))
        return laws + [lure(self._theory, player, other, 0.0) for other in self._strangers]

    def sweeps(self) -> Iterator[int]:
        """Buttons that run into each end at which no limit of the aim has shown, and back."""
        window = int(planning(self._theory)["window"])
        for motion, (side, way) in itertools.product(self._theory.motions, SIDE_WAYS):
            signs = motion.best.signs
            if "aim" in motion.terms and f"aim_{side}" not in motion.terms and {1, -1} <= {*signs}:
                yield from [signs.index(way)] * window + [signs.index(-way)] * (window // 3)

    def next(self) -> tuple[dict[str, float], dict[int, int]]:
        """The constants that set up one more experiment, and buttons to press in place of others.

        Buttons that seem alike may not be, so the little tried ones stand in for their group.
        """
        doubts = self._rng.random(len(self._tries)) / (1 + self._tries) ** 2
        swaps = {group[0]: max(group, key=doubts.__getitem__) for group in self._groups}
        wishes: dict[str, float] = {}
        span = self._theory.footage.size.mean()
        for bounce in self._bounces:
            wishes[f"{bounce.name}_wish"] = 0.5 * self._prize
            wishes[f"{bounce.name}_spread"] = 0.3  # a miss teaches something too
            wishes[f"{bounce.name}_wanted"] = self._untried_offset(bounce)
            wishes[f"{bounce.name}_button"] = max(swaps, key=lambda first: doubts[swaps[first]])
        for it, other in self._meetings:
            wishes[f"{it.kind.name}_meets_{other.kind.name}_wish"] = 0.2 * self._prize
        for other in self._strangers:
            wishes[f"head_for_{other.kind.name}_pull"] = LURE / span / len(self._strangers)
        settled = self._knows_a_gain or self._bounces
        if player := self._player:
            edges = list(self._untried_edges(player))
            if not settled and self._rng.random() < (0.3 if self._meetings else 1):
                wishes["roam_x"], wishes["roam_y"] = self._unvisited_place(player)
                wishes["roam_pull"] = 2 * LURE / span
            elif edges and self._rng.random() < 0.2:
                wishes["roam_x"], wishes["roam_y"] = edges[self._rng.integers(len(edges))]
                wishes["roam_pull"] = 8 * LURE / span
        return {name.upper(): value for name, value in wishes.items()}, swaps

    def _is_stranger(self, other: Tracks) -> bool:
        theory, player = self._theory, self._player
        assert player
        known = [b.it for b in self._bounces] + theory.shots
        known += [o.other for o in theory.outcomes if o.it is player and o.other]
        if other is player or other in known:
            return False
        # Out of reach: apart along an axis on which the player cannot move.
        for motion in theory.motions:
            if motion.tracks is player and not motion.best.signs:
                axis = motion.axis
                gap = abs(other.place[:, axis] - np.median(player.place[:, axis])).min()
                if gap > max(player.kind.size[axis], other.kind.size[axis]) + 2:
                    return False
        return _hardly_met(player, other)

    def _untried_offset(self, bounce: Bounce) -> float:
        """Far from the offsets seen so far. The ends of the reach matter most."""
        if len(bounce.offsets) >= 2 * FAMILIAR:
            ends = np.array(tried_ends(bounce.offsets))
            gaps = ((bounce.reach - ends) * (-1, 1) - 0.8).clip(0, 3)
            if gaps.any() and self._rng.random() < 0.7:  # a little further than before
                side = self._rng.choice(2, p=gaps / gaps.sum())
                return float(ends[side] + (-1, 1)[side] * min(gaps[side] + 0.8, 2.2))
        offsets = np.linspace(bounce.reach[0] + 0.5, bounce.reach[1] - 0.5, 24)
        crowd = np.exp(-(((offsets[:, None] - bounce.offsets) / 1.2) ** 2)).sum(1)
        weights = (1 + 6 * np.linspace(-1, 1, len(offsets)) ** 4) / (0.3 + crowd) ** 2
        return float(self._rng.choice(offsets, p=weights / weights.sum()))

    def _unvisited_place(self, player: Tracks) -> list[float]:
        far = self._theory.footage.size - player.kind.size
        places = self._rng.uniform(-CELL, far + CELL, (40, 2)).clip(0, far)
        visits = (abs(places[:, None] - player.place[::4]) < CELL).all(2).sum(1)
        return places[np.argmin(visits)].tolist()

    def _untried_edges(self, player: Tracks) -> Iterator[list[float]]:
        """A place beyond each side of the field at which nothing is known to happen."""
        theory = self._theory
        known = [o.line[:2] for o in theory.outcomes if o.it is player and not o.other]
        for motion, high in itertools.product(theory.motions, (False, True)):
            if motion.tracks is not player or not motion.best.signs:
                continue
            side, axis = "high" if high else "low", motion.axis
            ends = {f"stop_{side}", f"bounce_{side}", f"aim_{side}", "wrap"}
            if not ends & motion.terms.keys() and (axis, high) not in known:
                place = np.median(player.place, axis=0)
                place[axis] = theory.footage.size[axis] + CELL if high else -2 * CELL
                yield place.tolist()
