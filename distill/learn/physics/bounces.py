"""Bounces: the law of one thing turning back at the face of another."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.effects import Effect
from distill.learn.physics.law import AXES, SIDES, Law, Stage, indented, phrase, times
from distill.learn.physics.motion import Motion
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.turns import Turn
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

PAST = 0.4  # pixels past the face at which a bounce sets in; any less might be rounding
ROUNDING = 1.1  # pixels by which a contact may be off from the plan, even at rest
NERVES = 0.05  # prizes by which the middle half of the reach is better than its ends
DREAD = 0.5  # and what it costs to count on the very end of the reach
FLUKE = 0.04  # the share of a kind's tracks that may seem to bounce by a mix-up
WELL_TRIED = 15  # contacts after which the player counts only on the reach that it has seen
# A rally that never ends scores nothing, so a long one makes the player bolder.
BOLD = """\
rallies = min(s[it + AGE], s[DROUGHT]) // rally
bold = min(max(rallies / 16 - 1, 0.0), 1.0)
least, most = least - bold * untried_low, most + bold * untried_high
"""
EDGY = "s[RISK] += dread * (1 - bold / 2) * np.exp(-((max(margin, 0.0) / spread) ** 2))"
# The model may keep promising a win that does not come.
RESTLESS = """\
if rallies % 8 == 7:  # this has gone on too long: try some other offset
    fancy = 0.2 + 0.6 * (rallies * 0.618 % 1)
    s[RISK] += min(abs((offset - least) / (most - least) - fancy), 0.3)"""


@dataclass
class Bounce:
    """`it`, moving `way` along `axis`, bounces off `other`. Distances are `it` minus `other`."""

    it: Tracks
    sideways: Motion  # of the other, along its face
    way: int
    turns: list[Turn]
    offsets: Floats
    held: Table  # how many of them came with each button
    misses: int
    failures: int  # misses within the reach, and hits outside it
    face: float
    depth: float  # how far behind the face a late contact still counts
    reach: tuple[float, float]  # of the offset
    lag: float
    lead: float  # the same for `it`, but ahead
    blur: float  # frames of the other's motion by which a contact may be off
    along: Effect
    across: Effect
    cost: float
    reward: float = 0.0
    stakes: float = 1.0  # what a miss costs, in prizes

    @property
    def other(self) -> Tracks:
        return self.sideways.tracks

    @property
    def axis(self) -> int:
        return 1 - self.sideways.axis

    @property
    def name(self) -> str:
        side = SIDES[self.axis][self.way < 0]
        return f"{self.it.kind.name}_bounces_off_{self.other.kind.name}_{side}"

    @property
    def is_own(self) -> bool:
        return self.other.kind.is_player

    @property
    def is_vital(self) -> bool:
        """One bounce off the player's broad side is worth believing: experiments will tell."""
        size = self.other.kind.size
        is_fluke = len(self.turns) < FLUKE * self.it.born.sum()
        return self.is_own and size[1 - self.axis] >= size[self.axis] and not is_fluke

    def _rally(self) -> float:
        """The usual number of frames from one contact to the next."""
        gaps = np.diff(sorted(turn.time for turn in self.turns))
        return round(float(np.quantile(gaps, 0.4))) + 1 if len(gaps) else 1_000

    def law(self, wish: bool) -> Law:
        """With `wish`, the law also pays for contacts at a wanted offset: an experiment."""
        a, b = AXES[self.axis].upper(), AXES[1 - self.axis].upper()
        sign = "" if self.way > 0 else "-"
        effects = [f"s[it + {b}] -= back * s[it + V{b}]", f"s[it + {a}] -= back * s[it + V{a}]"]
        for axis, effect in (a, self.along), (b, self.across):
            if effect.code != "{v}":
                effects.append(f"s[it + V{axis}] = {effect.code.format(v=f's[it + V{axis}]')}")
        effects += [f"s[it + {axis}] += back * s[it + V{axis}]" for axis in (a, b)]
        effects.append("s[it + DOUBT_VX] = s[it + DOUBT_VY] = 0.2  # the next frames will tell")
        effects += ["s[REWARD] += reward"] if self.reward else []
        if self.is_own:
            effects.append("outward = abs(2 * offset - least - most) / (most - least)")
            effects.append(
                "s[RISK] += stakes * (s[HURRY] + nerves * max(2 * outward - 1, 0.0) ** 2)"
            )
            effects.append(EDGY)
            effects.append(RESTLESS)
        if wish:
            effects.append("s[REWARD] += wish * (abs(offset - wanted) < 1.5)")
            effects.append("s[REWARD] += wish * (s[PRESSED] == s[PRESSED + 1] == button) / 4")
        # A late contact is nothing to plan on: it would hide the risk of missing the first.
        late = {} if self.is_own else {"depth": self.depth}
        then = f"s[other + {b}] - (back + lag) * moved"
        if (ticks := self.sideways.best.ticks) > 1:
            then = f"look_back(s, {self.sideways.name}_TRAIL, {ticks}, back + lag)"
        code = f"""\
approach = {sign}s[it + V{a}]
past = {sign}(s[it + {a}] - s[other + {a}] - face)
if approach > 0 and {PAST} < past <= {PAST} + approach{" + depth" * bool(late)}:
    back = min(past / approach, 1.0)  # the part of this frame that came after the contact
    moved = s[other + {b}] - s[other + LAST_{b}]
    then = {then}
    offset = s[it + {b}] + (lead - back) * s[it + V{b}] - then
{indented(BOLD + "margin = min(offset - least, most - offset)") * self.is_own}
    offset += (spread + blur * abs(moved)) * (2 * s[CHANCE] - 1)
    if least <= offset <= most:
{indented(chr(10).join(effects), 2)}"""
        constants = {"face": self.face, **late, "lag": self.lag, "lead": self.lead}
        constants |= {"spread": ROUNDING + min(self.sideways.best.error, 2), "blur": self.blur}
        least, most = self.reach
        if self.is_own and not wish and len(self.offsets) >= WELL_TRIED:
            _, low, *_, high, _ = np.sort(self.offsets)  # one far hit may be a misreading
            least, most = max(least, low - 0.5), min(most, high + 0.5)
        constants |= {"least": least, "most": most}
        if self.is_own:
            constants["untried_low"], constants["untried_high"] = abs(
                np.subtract(self.reach, (least, most))
            )
        constants |= self.along.constants | self.across.constants
        constants |= {"reward": self.reward} if self.reward else {}
        constants |= (
            {
                "nerves": NERVES,
                "dread": DREAD * self.stakes * (not wish),
                "stakes": 1 if wish else self.stakes,
                "rally": self._rally(),
            }
            if self.is_own
            else {}
        )
        constants |= {"wish": 0.0, "wanted": 0.0, "button": 0} if wish else {}
        words = (
            f"{phrase(self.it.kind)} bounces off the {SIDES[self.axis][self.way < 0]} of "
            f"{phrase(self.other.kind)} if their offset in {b.lower()} is {least:.1f} to "
            f"{most:.1f}: v{a.lower()} {self.along.words}, v{b.lower()} "
            f"{self.across.words}{f'; this earns {self.reward:+g}' if self.reward else ''}"
        )
        return Law(
            self.name,
            Stage.BOUNCING,
            words,
            f"seen {times(len(self.turns))}, with {self.misses} misses beside it",
            code,
            (self.it.kind, self.other.kind),
            constants,
            self.along.tables,
            [round(turn.time) for turn in self.turns],
        )
