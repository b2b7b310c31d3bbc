"""Things that a button brings about: shots from the player, and objects that wait to be served."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from distill.learn.physics.census import Mask
from distill.learn.physics.footage import Footage
from distill.learn.physics.law import Law, Stage, listed, phrase, times
from distill.learn.physics.tracks import Tracks
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

LONGEST_DELAY = 3
FEWEST = 3  # births
CONVINCING = 4.0  # the log-likelihood that the buttons have to gain


@dataclass
class Spawning:
    it: Tracks
    parent: Tracks
    buttons: list[bool]
    delay: int
    steps: Table
    offset: Floats | None  # from the parent; None if it appears somewhere else
    velocity: Floats

    def law(self) -> Law:
        kind, buttons = self.it.kind, listed(np.flatnonzero(self.buttons).tolist())
        name = f"button_{self.buttons.index(True)}_brings_{kind.name}"
        if self.offset is None:  # nobody knows where it will be, but waiting for it is no use
            words, stage = f"while there is no {kind.name.replace('_', ' ')}, ", Stage.GUIDE
            words += f"{buttons} can bring it"
            code = f"""\
if not any_alive(s, {kind.name.upper()}, {kind.slots}) and not wakes[int(s[PRESSED])]:
    s[COST] += impatience"""
            constants, table = {"impatience": 0.05}, "wakes"
        else:
            words, stage = f"{phrase(kind)} leaves the player on {buttons}", Stage.SPAWNING
            code = f"""\
if fires[int(s[PRESSED + {self.delay}])]:
    launch(s, {kind.name.upper()}, {kind.slots}, s[it + X] + dx, s[it + Y] + dy, vx, vy)"""
            values = [*self.offset, *self.velocity]
            constants, table = dict(zip(["dx", "dy", "vx", "vy"], values, strict=True)), "fires"
        return Law(
            name,
            stage,
            words,
            f"seen {times(len(self.steps))}",
            code,
            (self.parent.kind,),
            constants,
            {table: [float(on) for on in self.buttons]},
            self.steps.tolist(),
        )


def find_spawnings(footage: Footage, it: Tracks, player: Tracks) -> list[Spawning]:
    """A shot for each way in which the kind leaves the player; or else what wakes it."""
    rows = np.flatnonzero(it.born & ~footage.starts[it.time] & (it.time > LONGEST_DELAY))
    rows = rows[np.isfinite(player.by_time[it.time[rows], 0])]
    present = np.roll(np.bincount(it.time[~it.gone], minlength=len(footage)), 1)
    shots = []
    for own, offset, velocity in _launches(it, player, rows):
        if found := _buttons(footage, it.time[own], present < it.kind.slots):
            shots.append(Spawning(it, player, *found, it.time[own], offset, velocity))
    # Where one button sends it either way, no law can say which.
    if shots and np.sum([shot.buttons for shot in shots], axis=0).max() == 1:
        return shots
    # A button may start a whole wave, but only when the last one is over.
    found = _buttons(footage, it.time[rows], present == 0) if len(rows) >= FEWEST else None
    return [Spawning(it, player, *found, it.time[rows], None, np.zeros(2))] if found else []


def _launches(it: Tracks, player: Tracks, rows: Table) -> Iterator[tuple[Table, Floats, Floats]]:
    """The births beside the player that fly off in one way, with their offset and velocity."""
    later = np.minimum(rows + 3, np.searchsorted(it.track, it.track[rows], "right") - 1)
    later -= it.gone[later]
    rows, later = rows[later > rows], later[later > rows]
    velocities = (it.place[later] - it.place[rows]) / (later - rows)[:, None]
    offsets = it.place[rows] - player.by_time[it.time[rows]]
    ways = np.sign(velocities) * (abs(velocities) > abs(velocities).max(1, initial=0)[:, None] / 3)
    # What stays, or keeps pace with the player, is a part that was hidden.
    ways[(abs(it.place[later] - player.by_time[it.time[later]] - offsets) < 1).all(1)] = 0
    for way in np.unique(ways[ways.any(1)], axis=0):
        own = np.flatnonzero((ways == way).all(1))
        offset, velocity = np.median(offsets[own], axis=0), np.median(velocities[own], axis=0)
        # It may have left at any moment of the frame.
        slack = 2 + player.kind.leap / 4 + abs(velocity)
        beside = own[(abs(offsets[own] - offset) <= slack).all(1)]
        is_near = (abs(offset) < np.add(player.kind.size, 20)).all()
        if is_near and len(beside) >= max(FEWEST, 0.6 * len(own), 0.2 * len(rows)):
            yield rows[beside], offset, velocity


def _buttons(footage: Footage, times: Table, room: Mask) -> tuple[list[bool], int] | None:
    """The buttons that bring births about in the frames that have room for one, and how late."""
    born = np.isin(np.arange(len(footage)), times)
    best = None
    for delay in range(LONGEST_DELAY + 1):
        held = np.roll(footage.actions.clip(0), delay)
        chances = np.bincount(held[room], minlength=footage.buttons)
        births = np.bincount(held[room & born], minlength=footage.buttons)
        rate = births / np.maximum(chances, 1)
        works = rate > 0.15 * rate.max()
        hits, tries = births[works].sum(), chances[works].sum()
        # Had the buttons no say, this many births would have come with the others.
        gain = hits * np.log((chances.sum() + 1) / (tries + 1)) - 3 * births[~works].sum()
        gain -= np.log(2) * footage.buttons / 2
        if gain > CONVINCING and (best is None or gain > best[0]):
            best = gain, works.tolist(), delay
    return best[1:] if best else None
