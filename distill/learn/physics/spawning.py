"""Things that a button brings about: shots from the player, and objects that wait to be served."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.footage import Footage
from distill.learn.physics.law import Law, Stage, listed, phrase, times
from distill.learn.physics.tracks import Tracks
from distill.runtime.blobs import Table
from distill.runtime.tracking import Floats

LONGEST_DELAY = 3
CONVINCING = 4.0  # the log-likelihood that the buttons have to gain


@dataclass
class Spawning:
    it: Tracks
    parent: Tracks
    buttons: list[bool]
    delay: int
    steps: Table
    offset: Floats | None  # from the parent; None if it appears somewhere else

    def law(self) -> Law:
        kind, buttons = self.it.kind, listed(np.flatnonzero(self.buttons).tolist())
        if self.offset is None:  # nobody knows where it will be, but waiting for it is no use
            words, stage = f"while there is no {kind.name.replace('_', ' ')}, ", Stage.GUIDE
            words += f"{buttons} can bring it"
            code = f"""\
if not any_alive(s, {kind.name.upper()}, {kind.slots}) and not wakes[int(s[PRESSED])]:
    s[COST] += impatience"""
            constants, table = {"impatience": 0.05}, "wakes"
        else:
            words, stage = f"{buttons} sends {phrase(kind)} from the player", Stage.SPAWNING
            code = f"""\
if fires[int(s[PRESSED + {self.delay}])]:
    launch(s, {kind.name.upper()}, {kind.slots}, s[it + X] + dx, s[it + Y] + dy, vx, vy)"""
            values = [*self.offset, *self.it.first_speed]
            constants, table = dict(zip(["dx", "dy", "vx", "vy"], values, strict=True)), "fires"
        return Law(
            f"button_brings_{kind.name}",
            stage,
            words,
            f"seen {times(len(self.steps))}",
            code,
            (self.parent.kind,),
            constants,
            {table: [float(on) for on in self.buttons]},
            self.steps.tolist(),
        )


def find_spawning(footage: Footage, it: Tracks, player: Tracks) -> Spawning | None:
    rows = np.flatnonzero(it.born & ~footage.starts[it.time] & (it.time > LONGEST_DELAY))
    offsets = it.place[rows] - player.by_time[it.time[rows]]
    rows, offsets = rows[np.isfinite(offsets[:, 0])], offsets[np.isfinite(offsets[:, 0])]
    if len(rows) < 3:
        return None
    offset = np.median(offsets, axis=0)
    beside = (abs(offsets - offset) <= 2 + player.kind.leap / 4).all(1)
    is_shot = beside.mean() > 0.7 and (abs(offset) < np.add(player.kind.size, 20)).all()
    present = np.bincount(it.time[~it.gone], minlength=len(footage))
    room = np.roll(present, 1) < it.kind.slots
    born = np.isin(np.arange(len(footage)), it.time[rows[beside] if is_shot else rows])
    if not is_shot:  # a button may start a whole wave, but only when the last one is over
        room = np.roll(present, 1) == 0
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
    if best is None:
        return None
    return Spawning(it, player, *best[1:], np.flatnonzero(born), offset if is_shot else None)
