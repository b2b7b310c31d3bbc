"""Tracks: each object's path through the footage, found before any law is known."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from distill.learn.physics.census import Mask
from distill.learn.physics.footage import Footage
from distill.learn.physics.kind import Kind
from distill.model.kernels import kernel
from distill.runtime.blobs import (
    FAR,
    MIX,
    NEAR,
    Scene,
    Table,
)
from distill.runtime.scenes import MISFIT, OF_KIND, SIGHTING, Box, make_scene
from distill.runtime.seeing import WHOLE, name_blobs
from distill.runtime.tracking import (
    AGE,
    ALIVE,
    SEEN_LEAST,
    SEEN_MISFIT,
    SEEN_MOST,
    SLOT,
    UNSEEN,
    VX,
    Floats,
    X,
    follow_flight,
    match,
)

MOST_SLOTS = 24
LONGEST_GAP = 6  # frames


@dataclass(eq=False)
class Tracks:
    """One row for each object and frame, sorted by object and then by time.

    A track that ends within an episode gets a last, unseen row where the object would have been:
    whatever removed it happened there.
    """

    kind: Kind
    time: Table
    track: Table
    seen: Mask
    gone: Mask  # marks those last rows
    least: Floats  # the bounds of the sighting, x and y
    most: Floats
    place: Floats
    misfit: Floats  # of the sighting, which shows a change of pose
    paused: Mask  # by frame: whether the whole game stands still

    @property
    def frames(self) -> int:
        return len(self.paused)

    @cached_property
    def born(self) -> Mask:
        return np.diff(self.track, prepend=-1) != 0

    @cached_property
    def sharp(self) -> Mask:
        """For each axis, whether the sighting pins the position down."""
        return self.seen[:, None] & (self.most - self.least <= 1)

    @cached_property
    def moves(self) -> Floats:
        """The step into each row; NaN unless both ends are sharp and the game goes on."""
        exact = np.where(self.sharp, self.place, np.nan)
        unknown = self.born | self.paused[self.time]
        return np.where(unknown[:, None], np.nan, np.diff(exact, axis=0, prepend=np.nan))

    @cached_property
    def by_time(self) -> Floats:
        """For a kind with one object, its place in each frame; NaN while there is none."""
        places = np.full((self.frames, 2), np.nan)
        places[self.time[~self.gone]] = self.place[~self.gone]
        return places

    @cached_property
    def out_of_play(self) -> Mask:
        """By frame: whether there is no such object, or the game stands still."""
        return np.isnan(self.by_time[:, 0]) | self.paused

    @cached_property
    def _index(self) -> tuple[Table, Table]:
        order = np.argsort(self.time, kind="stable")
        return order, np.searchsorted(self.time[order], np.arange(self.frames + 1))

    def rows_at(self, time: int) -> Table:
        order, starts = self._index
        return order[starts[time] : starts[time + 1]] if 0 <= time < self.frames else order[:0]

    def pairs(self, other: Tracks) -> tuple[Table, Table]:
        """Every row of these tracks with every row of the others from the same frame."""
        order, starts = other._index
        counts = np.diff(starts)[self.time]
        mine = np.repeat(np.arange(len(self.time)), counts)
        within = np.arange(len(mine)) - np.repeat(np.cumsum(counts) - counts, counts)
        return mine, order[starts[self.time[mine]] + within]

    @cached_property
    def first_speed(self) -> Floats:
        """The usual velocity of a new object."""
        rows = np.flatnonzero(self.born[:-4] & (self.track[4:] == self.track[:-4]))
        speeds = (self.place[rows + 4] - self.place[rows]) / 4
        return np.median(speeds, axis=0) if len(rows) else np.zeros(2)


def find_tracks(footage: Footage, kinds: list[Kind], field: Box) -> list[Tracks]:
    """The tracks of each kind that has any. Also sets each kind's slots and patience."""
    scene = make_scene(footage.background, field, [kind.sprite for kind in kinds])
    sightings, start = sight(footage, scene)
    time = np.repeat(np.arange(len(footage)), np.diff(start))
    found = []
    for number, kind in enumerate(kinds):
        whole = (sightings[:, OF_KIND] == number) & (sightings[:, MISFIT] <= WHOLE)
        if whole.sum() < 10:
            continue
        counts = np.bincount(time[whole])
        many = (counts > 1).sum() > 0.03 * (counts > 0).sum()
        kind.slots = min(int(np.quantile(counts, 0.999)) + 2, MOST_SLOTS) if many else 1
        rows = _follow(sightings, start, footage.starts, number, kind.slots, float(kind.leap))
        found.append(_tidy(kind, rows, footage))
    return found


def sight(footage: Footage, scene: Scene) -> tuple[Floats, Table]:
    """What a policy would see in each frame, and where each frame's sightings start."""
    return _sight(scene, footage.blobs, footage.blob_start)


def _tidy(kind: Kind, rows: Floats, footage: Footage) -> Tracks:
    rows = rows[np.lexsort((rows[:, 0], rows[:, 1]))]
    time, track, unseen = rows[:, :3].astype(np.int64).T
    last_seen = np.zeros(track.max() + 1, np.int64)
    last_seen[track[unseen == 0]] = time[unseen == 0]
    gaps = unseen[:-1][(np.diff(unseen) < 0) & (np.diff(track) == 0)]
    kind.patience = int(np.quantile([0, *gaps], 0.9)) + 1
    keep = time <= last_seen[track] + 1
    rows, time, track, seen = rows[keep], time[keep], track[keep], unseen[keep] == 0
    least, most, guess = (np.ascontiguousarray(rows[:, i : i + 2]) for i in (3, 5, 7))
    place = np.where(most - least <= 1, (least + most) / 2, np.clip(guess, least, most))
    gone = time > last_seen[track]
    for axis in range(2):
        between = np.interp(np.flatnonzero(~seen), np.flatnonzero(seen), place[seen, axis])
        place[~seen, axis] = between
    place[gone] = guess[gone]
    return Tracks(
        kind, time, track, seen, gone, least, most, place, rows[:, 9], np.zeros(len(footage), bool)
    )


@kernel
def _sight(scene: Scene, blobs: np.ndarray, start: Table) -> tuple[Floats, Table]:
    sightings, ends = np.empty((len(blobs), SIGHTING)), np.zeros(len(start), np.int64)
    _, _, field, shown, palette, looks, _ = scene
    for t in range(len(start) - 1):
        count = 0
        for blob in blobs[start[t] : start[t + 1]]:
            across = blob[FAR] > field[0] and blob[NEAR] < field[2]
            if across and blob[FAR + 1] > field[1] and blob[NEAR + 1] < field[3]:
                for column in range(MIX):
                    shown[count, column] = blob[column]
                count += 1
        seen = name_blobs(shown, count, palette, looks, sightings[ends[t] :])
        ends[t + 1] = ends[t] + seen
    return sightings[: ends[-1]], ends


@kernel
def _follow(
    sightings: Floats, start: Table, episode_starts: Mask, kind: int, slots: int, leap: float
) -> Floats:
    """Rows of time, track, frames unseen, the sighting's bounds, the filter's position, misfit."""
    s, track = np.zeros(slots * SLOT), np.zeros(slots, np.int64)
    rows = np.zeros((len(episode_starts) * (slots + 1), 10))
    count = tracks = 0
    was = np.zeros((slots, 3))
    for t in range(len(episode_starts)):
        for slot in range(slots):
            it = slot * SLOT
            if episode_starts[t]:
                s[it + ALIVE] = s[it + AGE] = 0
            was[slot, 2] = s[it + ALIVE] and not s[it + UNSEEN]
            for axis in range(2):
                s[it + X + axis] += s[it + VX + axis]
                was[slot, axis] = s[it + X + axis]
        is_fresh = slots == 1 and s[ALIVE] > 0 and s[UNSEEN] < LONGEST_GAP / 2 + 1
        last_x, last_y = s[SEEN_LEAST], s[SEEN_LEAST + 1]
        match(s, 0, slots, sightings[start[t] : start[t + 1]], kind, leap, LONGEST_GAP)
        for slot in range(slots):
            it = slot * SLOT
            if not s[it + ALIVE] or count + 2 > len(rows):
                continue
            # After a hard bounce, a lone thing is far from its course but near where it last was.
            away = abs(s[SEEN_LEAST] - last_x) + abs(s[SEEN_LEAST + 1] - last_y)
            if not (s[it + AGE] or s[it + UNSEEN] or (is_fresh and away <= leap)):
                if was[slot, 2]:  # the slot's last owner ended here
                    rows[count, 0], rows[count, 1], rows[count, 2] = t, track[slot], 1
                    rows[count, 7], rows[count, 8] = was[slot, 0], was[slot, 1]
                    count += 1
                track[slot], tracks = tracks, tracks + 1
            rows[count, 0], rows[count, 1], rows[count, 2] = t, track[slot], s[it + UNSEEN]
            rows[count, 9] = s[it + SEEN_MISFIT]
            for axis in range(2):
                follow_flight(s, it, axis, 0.0, 0.15)
                rows[count, 3 + axis] = s[it + SEEN_LEAST + axis]
                rows[count, 5 + axis] = s[it + SEEN_MOST + axis]
                rows[count, 7 + axis] = s[it + X + axis]
            count += 1
    return rows[:count]
