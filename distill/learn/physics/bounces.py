"""Bounces: the law of one thing turning back at the face of another."""

from dataclasses import dataclass, field

from distill.learn.physics.caution import AFTER_CONTACT, BEFORE_CONTACT, caution
from distill.learn.physics.effects import Effect
from distill.learn.physics.law import AXES, SIDES, Law, Stage, indented, phrase, times
from distill.learn.physics.motion import Motion
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.turns import Turn
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

PAST = 0.4  # pixels past the face at which a bounce sets in; any less might be rounding
ROUNDING = 1.1  # pixels by which a contact may be off from the plan, even at rest
FLUKE = 0.04  # the share of a kind's tracks that may seem to bounce by a mix-up
# Back along its course from just after a wall, a thing would seem to have been behind it.
FOLDS = {
    "low_wall": "at = max(at, 2 * low_wall - at)",
    "high_wall": "at = min(at, 2 * high_wall - at)",
}
# An experiment pays for a contact at a wanted offset, with a wanted button.
WISH = """\
s[REWARD] += wish * (abs(offset - wanted) < 0.8)
s[REWARD] += wish * (s[PRESSED] == s[PRESSED + 1] == button) / 4"""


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
    walls: dict[str, float] = field(default_factory=dict)  # of `it`, at the ends of the face's way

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
    def is_broad(self) -> bool:
        return self.other.kind.size[1 - self.axis] >= self.other.kind.size[self.axis]

    @property
    def is_vital(self) -> bool:
        """One bounce off the player's broad side is worth believing: experiments will tell."""
        is_fluke = len(self.turns) < FLUKE * self.it.born.sum()
        return self.is_own and self.is_broad and not is_fluke

    def law(self, wish: bool) -> Law:
        a, b = AXES[self.axis], AXES[1 - self.axis]
        constants = self._constants(wish)
        words = (
            f"{phrase(self.it.kind)} bounces off the {SIDES[self.axis][self.way < 0]} of "
            f"{phrase(self.other.kind)} if their offset in {b} is {constants['least']:.1f} to "
            f"{constants['most']:.1f}: v{a} {self.along.words}, v{b} "
            f"{self.across.words}{f'; this earns {self.reward:+g}' if self.reward else ''}"
        )
        return Law(
            self.name,
            Stage.BOUNCING,
            words,
            f"seen {times(len(self.turns))}, with {self.misses} misses beside it",
            self._code(a.upper(), b.upper(), wish),
            (self.it.kind, self.other.kind),
            constants,
            self.along.tables,
            [round(turn.time) for turn in self.turns],
        )

    def _constants(self, wish: bool) -> dict[str, float]:
        constants = {"face": self.face, "lag": self.lag, "lead": self.lead}
        constants |= {"spread": ROUNDING + min(self.sideways.best.error, 2), "blur": self.blur}
        if self.is_own:
            moments = [turn.time for turn in self.turns]
            constants |= caution(
                self.reach, self.offsets, moments, self.sideways, self.stakes, wish
            )
        else:
            constants |= {"depth": self.depth, "least": self.reach[0], "most": self.reach[1]}
        constants |= self.along.constants | self.across.constants | self.walls
        constants |= {"reward": self.reward} if self.reward else {}
        return constants | ({"wish": 0.0, "wanted": 0.0, "button": 0} if wish else {})

    def _code(self, a: str, b: str, wish: bool) -> str:
        """`a` is the axis that turns back, and `b` the other."""
        effects = [f"s[it + {a}] -= back * s[it + V{a}]"]
        for axis, effect, start in (a, self.along, f"s[it + {a}]"), (b, self.across, "at"):
            if effect.code != "{v}":
                effects.append(f"s[it + V{axis}] = {effect.code.format(v=f's[it + V{axis}]')}")
                effects.append(f"s[it + {axis}] = {start} + back * s[it + V{axis}]")
        effects.append("s[it + DOUBT_VX] = s[it + DOUBT_VY] = 0.2  # the next frames will tell")
        effects += ["s[REWARD] += reward"] * bool(self.reward)
        effects += [AFTER_CONTACT] * self.is_own + [WISH] * wish
        then = f"s[other + {b}] - (back + lag) * moved"
        if (ticks := self.sideways.best.ticks) > 1:
            then = f"look_back(s, {self.sideways.name}_TRAIL, {ticks}, back + lag)"
        contact = [
            "back = min(past / approach, 1.0)  # the part of this frame after the contact",
            f"moved = s[other + {b}] - s[other + LAST_{b}]",
            f"then = {then}",
            *[f"spread += min(s[it + DOUBT_{b}], 1.0)  # as just after a wall"] * self.is_own,
            f"at = s[it + {b}] - back * s[it + V{b}]",
            *(FOLDS[wall] for wall in self.walls),
            f"offset = at + lead * s[it + V{b}] - then",
            *[BEFORE_CONTACT] * self.is_own,
            "offset += (spread + blur * abs(moved)) * (2 * s[CHANCE] - 1)",
            "if least <= offset <= most:",
            *map(indented, effects),
        ]
        sign = "" if self.way > 0 else "-"
        # A late contact is nothing for the player to plan on: it would hide the risk of a miss.
        late = "" if self.is_own else " + depth"
        return f"""\
approach = {sign}s[it + V{a}]
past = {sign}(s[it + {a}] - s[other + {a}] - face)
if approach > 0 and {PAST} < past <= {PAST} + approach{late}:
{indented(chr(10).join(contact))}"""
