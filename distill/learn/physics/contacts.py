"""Contacts: turns at the face of another object, and the bounce that fits them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from distill.learn.physics.bounces import PAST, Bounce
from distill.learn.physics.caution import WELL_TRIED
from distill.learn.physics.effects import across_effect, along_effect, robust_fit
from distill.learn.physics.footage import Footage
from distill.learn.physics.motion import Motion
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.turns import Turn
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

LAGS = [0.0, -0.5, 0.5, -1.0, 1.0]  # frames by which a game may be behind what it draws
CLEAR = 3  # frames of flight that show a new velocity
BLUR = 0.2  # frames; how unsure the moment of a contact is, where things jump between frames
SHARP = 2.5  # pixels of blur up to which a contact is good evidence


def find_bounces(
    footage: Footage, it: Tracks, turns: list[Turn], others: list[Motion]
) -> list[Bounce]:
    """Each of the `others` is how a kind moves along the face that may be met."""
    found = []
    for sideways in others:
        other, axis = sideways.tracks, 1 - sideways.axis
        for way in 1, -1:
            facing = [t for t in turns if t.axis == axis and t.before[axis] * way > 0]
            if met := [(t, row) for t in facing if (row := _met(it, other, t, way)) is not None]:
                met_turns, rows = zip(*met, strict=True)
                contacts = _Contacts(footage, it, sideways, way, list(met_turns), np.array(rows))
                fits = [contacts.fit(lag, lead) for lag, lead in contacts.timings()]
                found.append(min(fits, key=lambda bounce: bounce.cost))
    return found


def _met(it: Tracks, other: Tracks, turn: Turn, way: int) -> int | None:
    """If an object was just ahead of the turn, its row in the frame after."""
    mine, theirs, axis = np.array(it.kind.size), np.array(other.kind.size), turn.axis
    for row in other.rows_at(int(turn.time + PAST / abs(turn.before[axis])) + 1):
        if not other.born[row]:
            apart = turn.place + mine / 2 - other.place[row - 1 : row + 1] - theirs / 2
            gap = (abs(apart) - (mine + theirs) / 2).min(0)
            ahead = way * apart[0, axis] < max(theirs[axis] / 2, 2)
            if ahead and gap[axis] < 3 + abs(turn.before[axis]) and gap[1 - axis] < 4:
                return int(row)
    return None


@dataclass
class _Contacts:
    footage: Footage
    it: Tracks
    sideways: Motion
    way: int
    turns: list[Turn]
    rows: Table  # of the other, for each turn

    def __post_init__(self) -> None:
        self.other, self.side = self.sideways.tracks, self.sideways.axis
        self.axis, self.times = 1 - self.side, np.array([turn.time for turn in self.turns])
        self.places = np.array([turn.place for turn in self.turns])
        self.before = np.array([turn.before for turn in self.turns])
        self.after = np.array([turn.after for turn in self.turns])
        self.clear = np.array([turn.frames_after >= CLEAR for turn in self.turns])
        self.sharp = self._is_sharp(self.rows)
        self.sharp |= self.sharp.sum() < 4
        good = self.good = self.clear & self.sharp
        last_two = self.other.time[self.rows[good], None] - np.arange(2)
        self.held = self.footage.actions[last_two].clip(0) * self.other.kind.is_player
        before, after = self.before[good, self.axis], self.after[good, self.axis]
        self.along = along_effect(before, after, self.held, self.footage.buttons)

    @cached_property
    def blur(self) -> float:
        """What covers its own length in a frame was at unknown places in between."""
        steps = np.nan_to_num(abs(self.other.moves[:, self.side]))
        is_fast = np.quantile(steps, 0.98) > self.other.kind.size[self.side]
        return BLUR * bool(is_fast and self.sideways.trails is None)

    def timings(self) -> list[tuple[float, float]]:
        """Lags and leads to try, with those at which offset and new velocity best line up."""
        if (ticks := self.sideways.best.ticks) > 1:
            return [(lag / ticks, lead / ticks) for lag in range(-2, 3) for lead in range(-1, 2)]
        usual = [(lag, 0.0) for lag in LAGS]
        if self.clear.sum() < WELL_TRIED or len(self.sideways.slips):  # too little, or too rough
            return usual
        plain = self._offsets(0, 0)
        shifts = [self._offsets(1, 0) - plain, self._offsets(0, 1) - plain]
        table = np.column_stack([plain, *shifts, np.ones(len(plain))])[self.clear]
        slant, lag, lead, _ = robust_fit(table, self.after[self.clear, self.side], 1.0)
        if abs(slant) <= max(abs(lag), abs(lead)):
            return usual
        return [*usual, (round(lag / slant, 2), round(lead / slant, 2))]

    def fit(self, lag: float, lead: float) -> Bounce:
        it, other, axis, side, way = self.it, self.other, self.axis, self.side, self.way
        offsets, sharp = self._offsets(lag, lead), self.sharp
        depths = way * (self.places - other.place[self.rows])[:, axis]
        face = float(np.quantile(depths, 0.35))
        depth = float(np.clip(np.quantile(depths, 0.97) - face, 0, other.kind.size[axis]))
        misses = self._misses(face, lag, lead)
        overlap = -it.kind.size[side] + 0.5, other.kind.size[side] - 0.5
        low, wrong_low = _edge(-offsets[sharp], -misses, -overlap[0], -np.mean(overlap))
        high, wrong_high = _edge(offsets[sharp], misses, overlap[1], np.mean(overlap))
        if other.kind.is_player:  # to believe in too long a reach costs more than too short a one
            low, high = min(low, -overlap[0]), min(high, overlap[1])

        good, held = self.good, self.held
        across, cost = across_effect(offsets[good], self.before[good, side], self.after[good, side])
        # A follower's lag tells which way the thing came, so it fits a little even if it is wrong.
        cost += abs(lag) * (1 + 0.25 * good.sum() * (self.sideways.best.other is it))
        return Bounce(
            *(it, self.sideways, way, self.turns, offsets[sharp]),
            held=np.bincount(held[held[:, 0] == held[:, 1], 0], minlength=self.footage.buttons),
            misses=len(misses),
            failures=wrong_low + wrong_high,
            face=way * face,
            depth=depth,
            reach=(-low, high),
            lag=lag,
            lead=lead,
            blur=self.blur,
            along=self.along,
            across=across,
            cost=cost + 4 * (wrong_low + wrong_high + bool(lead) + 2 * bool(lag)),
        )

    def _is_sharp(self, rows: Table) -> np.ndarray:
        steps = self.other.place[rows, self.side] - self.other.place[rows - 1, self.side]
        return self.blur * abs(steps) <= SHARP

    def _offsets(self, lag: float, lead: float) -> Floats:
        back = np.clip(self.other.time[self.rows] - self.times, 0, 1)
        mine = (self.places + lead * self.before)[:, self.side]
        return mine - self._other_at(self.rows, back + lag)

    def _other_at(self, rows: Table, back: Floats) -> Floats:
        if self.sideways.best.other is self.it:  # a follower has turned too by the frame's end
            return _earlier(self.other, rows - 1, back - 1)[:, self.side]
        if (trails := self.sideways.trails) is None:
            return _earlier(self.other, rows, back)[:, self.side]
        return trails[rows, -1 - (back.clip(0, 1) * self.sideways.best.ticks + 0.5).astype(int)]

    def _misses(self, face: float, lag: float, lead: float) -> Floats:
        """The offsets at which `it` flew through the other's face and went on."""
        it, other, axis = self.it, self.other, self.axis
        mine, theirs = it.pairs(other)
        keep = ~it.born[mine] & ~other.born[theirs] & ~other.gone[theirs] & self._is_sharp(theirs)
        mine, theirs = mine[keep], theirs[keep]
        past = self.way * (it.place[mine] - other.place[theirs])[:, axis] - face
        speed = self.way * (it.place[mine] - it.place[mine - 1])[:, axis]
        crossed = (past > PAST) & (past - speed <= PAST)
        until_a_turn = abs(it.time[mine[crossed], None] - self.times).min(1)
        crossed[crossed] = until_a_turn > 2 + 4 / speed[crossed]
        back = np.minimum(past[crossed] / speed[crossed], 1)
        ours = _earlier(it, mine[crossed], back - lead)[:, self.side]
        return ours - self._other_at(theirs[crossed], back + lag)


def _earlier(tracks: Tracks, rows: np.ndarray, back: Floats) -> Floats:
    now = tracks.place[rows]
    return now - back[:, None] * (now - tracks.place[rows - 1])


def _edge(hits: Floats, misses: Floats, overlap: float, middle: float) -> tuple[float, int]:
    """The upper end of the reach that gets fewest wrong, as near as can be to plain overlap."""
    misses = misses[misses > middle]
    edges = np.unique([overlap, *(hits[hits > middle] + 0.5), *(misses - 1)])
    edges = edges[edges > middle]
    wrong = (hits > edges[:, None]).sum(1) + (misses <= edges[:, None]).sum(1)
    best = np.argmin(wrong + abs(edges - overlap) / 3)
    return float(edges[best]), int(wrong[best])
