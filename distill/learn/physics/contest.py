"""Whether to plan by the laws or to play by habit: the one that has done better in the game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from distill.learn.physics.theory import Theory
from distill.model.physics_replay import PhysicsReplay

type Style = Literal["chance", "laws", "habit"]

PATIENCE = 3  # rounds that the laws get before they are judged
BLUNDERS = 8  # events missed or imagined in one round that show the laws to be wanting
LUCK = 0.25  # the share of the way from the best round to the worst that may be bad luck


@dataclass
class Contest:
    _rounds: list[tuple[Style, slice]] = field(default_factory=list)  # steps of the recording
    _law_rounds: int = 0
    _is_blundering: bool = False

    @property
    def latest(self) -> Style:
        return self._rounds[-1][0] if self._rounds else "chance"

    def note(self, style: Style, steps: slice, replay: PhysicsReplay | None = None) -> None:
        self._rounds.append((style, steps))
        if replay:
            self._is_blundering = replay.blunders >= max(BLUNDERS, replay.foreseen)
            self._law_rounds += 1

    def choice(self, theory: Theory, is_final: bool = False) -> Style:
        if not (theory.player or theory.ledger.count):
            return "chance"
        if is_groping(theory) or (self._law_rounds >= PATIENCE - 1 and is_barren(theory)):
            return "habit"
        rates = dict(self._rates(theory))  # the latest round of each style
        if "laws" not in rates:
            return "habit" if is_final and "habit" in rates else "laws"
        is_sound = not self._is_blundering and rates["laws"] >= rates.get("chance", rates["laws"])
        if is_sound or (self._law_rounds < PATIENCE and not is_final):
            return "laws"
        if "habit" not in rates:
            return "laws" if is_final else "habit"
        return "habit" if rates["habit"] > rates["laws"] else "laws"

    def is_thriving(self, theory: Theory) -> bool:
        """Whether the latest round earned about as much as the best."""
        rates = [rate for _, rate in self._rates(theory)]
        return bool(rates) and rates[-1] >= max(rates) - LUCK * (max(rates) - min(rates))

    def _rates(self, theory: Theory) -> Iterator[tuple[Style, float]]:
        """What each round that is still in the footage earned in a frame."""
        footage, first = theory.footage, theory.footage.first
        worth = theory.ledger.worth(footage.rewards, footage.deaths)
        for style, steps in self._rounds:
            if first + len(footage) >= steps.stop > first:
                yield style, worth[max(steps.start - first, 0) : steps.stop - first].mean()


def is_setback(new: PhysicsReplay, old: PhysicsReplay) -> bool:
    """Whether a model does far worse on some steps than one that was not even fitted to them."""
    return new.blunders > 3 * old.blunders + BLUNDERS


def is_groping(theory: Theory) -> bool:
    """Whether no law tells the player how to bring about most of the gains."""
    if not theory.player:
        return True
    own = [theory.player, *theory.shots, *(b.it for b in theory.bounces if b.is_own)]
    stray = [o for o in theory.outcomes if o.reward > 0 and o.it not in own and o.other not in own]
    beyond = len(theory.ledger.open["gains"]) + sum(len(outcome.steps) for outcome in stray)
    return beyond > max((theory.ledger.rewards > 0).sum() / 2, 2)


def is_barren(theory: Theory) -> bool:
    """Whether there were gains, yet the laws know of nothing that pays or might lead to one."""
    pays = any(outcome.reward > 0 for outcome in theory.outcomes) or theory.ledger.steady > 0
    has_lead = pays or theory.breaking or any(bounce.is_own for bounce in theory.bounces)
    return not has_lead and bool((theory.ledger.rewards > 0).any())
