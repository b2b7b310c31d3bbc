"""Which kind breaks the blocks, what that earns, and what becomes of the breaker."""

from dataclasses import dataclass

import numpy as np

from distill.learn.physics.blocks import Blocks
from distill.learn.physics.footage import Footage
from distill.learn.physics.guards import APART, SLACK, near
from distill.learn.physics.law import AXES, Law, Stage, indented, phrase, times
from distill.learn.physics.outcomes import MOSTLY, Ledger
from distill.learn.physics.tracks import Tracks
from distill.learn.physics.turns import Turn
from distill.runtime.blobs import Table


@dataclass
class Breaking:
    blocks: Blocks
    it: Tracks
    steps: Table
    rewards: list[float]  # by row
    vanishes: bool
    turns: list[Turn]  # all along one axis

    def law(self) -> Law:
        (rows, columns), (width, height) = self.blocks.shape, self.it.kind.size
        effects = ["s[block] = False", "s[REWARD] += rewards[int(row)]"]
        words = f"{phrase(self.it.kind)} breaks the block that it meets"
        if any(self.rewards):
            amounts = sorted(set(self.rewards))
            words += f", which earns {' or '.join(f'{amount:+g}' for amount in amounts)}"
        if self.vanishes:
            effects.append("s[it + ALIVE] = False")
            words += ", and vanishes"
        elif self.turns:
            axis = AXES[self.turns[0].axis]
            effects.append(f"s[it + V{axis.upper()}] *= -1")
            words += f", and v{axis} reverses"
        code = f"""\
column = (s[it + X] + {width / 2} - left) / pitch_x
row = (s[it + Y] + {height / 2} - top) / pitch_y
if 0 <= row < {rows} and 0 <= column < {columns}:
    block = BLOCKS + int(row) * {columns} + int(column)
    if s[block]:
{indented(chr(10).join(effects), 2)}"""
        values = [*self.blocks.origin, *self.blocks.pitch]
        return Law(
            f"{self.it.kind.name}_breaks_blocks",
            Stage.BOUNCING,
            words,
            f"seen {times(len(self.steps))}",
            code,
            (self.it.kind,),
            dict(zip(["left", "top", "pitch_x", "pitch_y"], values, strict=True)),
            {"rewards": self.rewards},
            self.steps.tolist(),
        )


def find_breaking(
    footage: Footage, turns: dict[Tracks, list[Turn]], ledger: Ledger
) -> Breaking | None:
    if not (blocks := footage.blocks):
        return None
    standing = footage.standing
    went = standing[:-2] & ~standing[1:-1] & ~standing[2:]
    went[(went.sum(1) > 2) | footage.starts[1:-1]] = False  # a new wall, or a flash
    when, which = np.nonzero(went)
    when, middles = when + 1, blocks.corners[which] + np.divide(blocks.size, 2)
    suspects = {tracks: _beside(tracks, when, middles, blocks) for tracks in turns}
    it = max(suspects, key=lambda tracks: (suspects[tracks] >= 0).sum(), default=None)
    if it is None or not len(when) or (suspects[it] >= 0).mean() < 0.4:
        return None
    usual = ledger.reward_at(when)
    paid = np.array([ledger.rewards[max(t - SLACK, 0) : t + SLACK + 1].max() for t in when])
    row = which // blocks.shape[1]
    rewards = [
        float(np.median(paid[row == r])) or usual if usual > 0 and r in row else usual
        for r in range(blocks.shape[0])
    ]
    there = suspects[it] >= 0
    ended = ledger.settle(it, when[there] + APART * it.track[suspects[it][there]])
    close = [turn for turn in turns[it] if near(np.array([turn.time]), when, SLACK)[0]]
    along = max(([t for t in close if t.axis == axis] for axis in range(2)), key=len)
    along = along if len(along) > MOSTLY / 2 * len(when) else []
    return Breaking(blocks, it, when, rewards, len(ended) > 0, along)


def _beside(tracks: Tracks, when: Table, middles: np.ndarray, blocks: Blocks) -> Table:
    """For each break, the row of an object that was beside the block just then, or -1."""
    size = np.array(tracks.kind.size)
    reach = (size + blocks.size) / 2 + tracks.kind.leap / 2
    found = np.full(len(when), -1)
    for i, (time, middle) in enumerate(zip(when, middles, strict=True)):
        for row in [*tracks.rows_at(time - 1), *tracks.rows_at(time)]:
            if (abs(tracks.place[row] + size / 2 - middle) <= reach).all():
                found[i] = row
    return found
