"""Bounces: turns that happen at the face of another object, and what decides their outcome."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.effects import Effect, best_effect, robust_fit
from distill.learn.physics.footage import Footage
from distill.learn.physics.law import AXES, SIDES, Law, Stage, indented, phrase, times
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.turns import Turn
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

PAST = 0.4  # pixels past the face at which a bounce sets in; any less might be rounding
LAGS = [0.0, -0.5, 0.5, -1.0, 1.0]  # frames by which a game may be behind what it draws
ROUNDING = 1.1  # pixels by which a contact may be off from the plan, even at rest
NERVES = 0.05  # prizes by which the middle half of the reach is better than its ends
CLEAR = 3  # frames of flight that show a new velocity
WELL_TRIED = 15  # contacts after which the player counts only on the reach that it has seen


@dataclass
class Bounce:
    """`it`, moving `way` along `axis`, bounces off `other`. Distances are `it` minus `other`."""

    it: Tracks
    other: Tracks
    axis: int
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
    along: Effect
    across: Effect
    cost: float
    reward: float = 0.0
    unsure: float = 0.0  # the error of the other's motion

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
        return self.is_own and size[1 - self.axis] >= size[self.axis]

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
            effects.append("s[RISK] += nerves * max(2 * outward - 1, 0.0) ** 2")
        if wish:
            effects.append("s[REWARD] += wish * (abs(offset - wanted) < 1.5)")
            effects.append("s[REWARD] += wish * (s[PRESSED] == s[PRESSED + 1] == button) / 4")
        # A late contact is nothing to plan on: it would hide the risk of missing the first.
        late = {} if self.is_own else {"depth": self.depth}
        code = f"""\
approach = {sign}s[it + V{a}]
past = {sign}(s[it + {a}] - s[other + {a}] - face)
if approach > 0 and {PAST} < past <= {PAST} + approach{" + depth" * bool(late)}:
    back = min(past / approach, 1.0)  # the part of this frame that came after the contact
    then = s[other + {b}] - (back + lag) * (s[other + {b}] - s[other + LAST_{b}])
    offset = s[it + {b}] + (lead - back) * s[it + V{b}] - then
    offset += spread * (2 * s[CHANCE] - 1)
    if least <= offset <= most:
{indented(chr(10).join(effects), 2)}"""
        constants = {"face": self.face, **late, "lag": self.lag, "lead": self.lead}
        constants |= {"spread": ROUNDING + min(self.unsure, 2)}
        least, most = self.reach
        if self.is_own and not wish and len(self.turns) >= WELL_TRIED:
            _, low, *_, high, _ = np.sort(self.offsets)  # one far hit may be a misreading
            least, most = max(least, low - 0.8), min(most, high + 0.8)
        constants |= {"least": least, "most": most}
        constants |= self.along.constants | self.across.constants
        constants |= {"reward": self.reward} if self.reward else {}
        constants |= {"nerves": NERVES} if self.is_own else {}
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


def find_bounces(
    footage: Footage, it: Tracks, turns: list[Turn], others: list[Tracks]
) -> list[Bounce]:
    found = []
    for other in others:
        for axis, way in (0, 1), (0, -1), (1, 1), (1, -1):
            facing = [t for t in turns if t.axis == axis and t.before[axis] * way > 0]
            if contacts := _contacts(it, other, facing, axis, way):
                timings = [(lag, 0.0) for lag in LAGS] + _timing(other, 1 - axis, contacts)
                fits = [
                    _fit(footage, it, other, axis, way, contacts, *timing) for timing in timings
                ]
                found.append(min(fits, key=lambda bounce: bounce.cost))
    return found


def _contacts(
    it: Tracks, other: Tracks, turns: list[Turn], axis: int, way: int
) -> list[tuple[Turn, int]]:
    """The turns with an object just ahead, each with that object's row in the frame after."""
    mine, theirs = np.array(it.kind.size), np.array(other.kind.size)
    contacts = []
    for turn in turns:
        frame = int(turn.time + PAST / abs(turn.before[axis])) + 1
        for row in other.rows_at(frame):
            if other.born[row]:
                continue
            apart = turn.place + mine / 2 - other.place[row - 1 : row + 1] - theirs / 2
            gap = (abs(apart) - (mine + theirs) / 2).min(0)
            ahead = way * apart[0, axis] < max(theirs[axis] / 2, 2)
            if ahead and gap[axis] < 3 + abs(turn.before[axis]) and gap[1 - axis] < 4:
                contacts.append((turn, row))
                break
    return contacts


def _offsets(
    other: Tracks, side: int, contacts: list[tuple[Turn, int]], lag: float, lead: float
) -> Floats:
    turns, rows = [turn for turn, _ in contacts], np.array([row for _, row in contacts])
    back = np.clip(other.time[rows] - [turn.time for turn in turns], 0, 1)
    places = [turn.place[side] + lead * turn.before[side] for turn in turns]
    return np.array(places) - _earlier(other, rows, back + lag)[:, side]


def _timing(
    other: Tracks, side: int, contacts: list[tuple[Turn, int]]
) -> list[tuple[float, float]]:
    """The lag and lead at which the offset best lines up with the new velocity, if it does.

    A game that skips frames settles a bounce at some moment between the two that it shows.
    """
    contacts = [(turn, row) for turn, row in contacts if turn.frames_after >= CLEAR]
    if len(contacts) < WELL_TRIED:
        return []
    plain = _offsets(other, side, contacts, 0, 0)
    shifts = [_offsets(other, side, contacts, *timing) - plain for timing in ((1, 0), (0, 1))]
    table = np.column_stack([plain, *shifts, np.ones(len(plain))])
    slant, *weights, _ = robust_fit(
        table, np.array([turn.after[side] for turn, _ in contacts]), 1.0
    )
    if not abs(slant) > np.abs(weights).max():
        return []
    return [(round(weights[0] / slant, 2), round(weights[1] / slant, 2))]


def _fit(
    footage: Footage,
    it: Tracks,
    other: Tracks,
    axis: int,
    way: int,
    contacts: list[tuple[Turn, int]],
    lag: float,
    lead: float,
) -> Bounce:
    turns, rows = [turn for turn, _ in contacts], np.array([row for _, row in contacts])
    side = 1 - axis
    places = np.array([turn.place for turn in turns])
    offsets = _offsets(other, side, contacts, lag, lead)
    depths = way * (places - other.place[rows])[:, axis]
    face = float(np.quantile(depths, 0.35))
    depth = float(np.clip(np.quantile(depths, 0.97) - face, 0, other.kind.size[axis]))
    misses = _misses(it, other, axis, way, face, lag, lead, turns)
    overlap = -it.kind.size[side] + 0.5, other.kind.size[side] - 0.5
    low, wrong_low = _edge(-offsets, -misses, -overlap[0], -np.mean(overlap))
    high, wrong_high = _edge(offsets, misses, overlap[1], np.mean(overlap))

    if other.kind.is_player:  # to believe in too long a reach costs more than too short a one
        low, high = min(low, -overlap[0]), min(high, overlap[1])

    clear = np.array([turn.frames_after >= CLEAR for turn in turns])
    before = np.array([turn.before for turn in turns])[clear]
    after = np.array([turn.after for turn in turns])[clear]
    last_two = other.time[rows[clear], None] - np.arange(2)
    held = footage.actions[last_two].clip(0) * other.kind.is_player
    along, across = (
        best_effect(offsets[clear], before[:, a], after[:, a], held, footage.buttons, a == axis)
        for a in (axis, side)
    )
    tried = np.bincount(held[held[:, 0] == held[:, 1], 0], minlength=footage.buttons)
    cost = across[1] + 4 * (wrong_low + wrong_high) + abs(lag) + 4 * bool(lead)
    return Bounce(
        *(
            it,
            other,
            axis,
            way,
            turns,
            offsets,
            tried,
            len(misses),
            wrong_low + wrong_high,
            way * face,
            depth,
        ),
        *((-low, high), lag, lead, along[0], across[0], cost),
    )


def _earlier(tracks: Tracks, rows: np.ndarray, back: Floats) -> Floats:
    now = tracks.place[rows]
    return now - back[:, None] * (now - tracks.place[rows - 1])


def _misses(
    it: Tracks,
    other: Tracks,
    axis: int,
    way: int,
    face: float,
    lag: float,
    lead: float,
    turns: list[Turn],
) -> Floats:
    """The offsets at which `it` flew through the other's face and went on."""
    mine, theirs = it.pairs(other)
    keep = ~it.born[mine] & ~other.born[theirs] & ~other.gone[theirs]
    mine, theirs = mine[keep], theirs[keep]
    past = way * (it.place[mine] - other.place[theirs])[:, axis] - face
    speed = way * (it.place[mine] - it.place[mine - 1])[:, axis]
    crossed = (past > PAST) & (past - speed <= PAST)
    turned = np.array([turn.time for turn in turns])
    crossed[crossed] = abs(it.time[mine[crossed], None] - turned).min(1) > 2 + 4 / speed[crossed]
    back = np.minimum(past[crossed] / speed[crossed], 1)
    apart = _earlier(it, mine[crossed], back - lead) - _earlier(other, theirs[crossed], back + lag)
    return apart[:, 1 - axis]


def _edge(hits: Floats, misses: Floats, overlap: float, middle: float) -> tuple[float, int]:
    """The upper end of the reach that gets fewest wrong, as near as can be to plain overlap."""
    misses = misses[misses > middle]
    edges = np.unique([overlap, *(hits[hits > middle] + 0.5), *(misses - 1)])
    edges = edges[edges > middle]
    wrong = (hits > edges[:, None]).sum(1) + (misses <= edges[:, None]).sum(1)
    best = np.argmin(wrong + abs(edges - overlap) / 8)
    return float(edges[best]), int(wrong[best])
