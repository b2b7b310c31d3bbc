"""Hunches: where, beside another thing, the rewards that no exact law explains tend to come.

A blow or a shot may be too brief to be seen. What can still be learned is that it pays to stand
just so and press a button, or that some places are dangerous.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from distill.learn.physics.causes import ahead, buttons_behind
from distill.learn.physics.census import Mask
from distill.learn.physics.footage import Footage
from distill.learn.physics.law import Law, Stage, indented, listed, phrase, times
from distill.learn.physics.outcomes import Ledger
from distill.learn.physics.tracks import Tracks
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.compiling import compiled
from distill.runtime.tracking import Floats

CELL, CELLS = 3, 16  # pixels, and cells to each side; the outermost take all that is beyond
FAR = 999.0
WAITS = [2, 8, 20]  # frames within which the reward comes
RESTS = [1, 2, 4]  # frames; a blow has to be drawn back before the next
MIRRORS = [(False, False), (True, False), (True, True)]
CONVINCING = 30.0  # a squared standard score, given how many boxes are tried
FEWEST_EVENTS, MOST_HUNCHES = 8, 2
LIFE = 3  # prizes


@dataclass
class Hunch:
    player: Tracks
    other: Tracks
    mirror: tuple[bool, bool]  # by axis, whether the side makes no difference
    box: Floats  # of the offset between their middles
    buttons: Mask | None  # one of which has to be pressed anew
    rest: int  # after this many frames with none of them
    reward: float  # on average, for each press or frame
    wait: int
    frames: Table  # at which it applied
    events: Table
    score: float

    def law(self, number: int) -> Law:
        mine, theirs = self.player.kind, self.other.kind
        lines, ranges = [], []
        for axis, name in enumerate(["across", "down"]):
            a, middles = "XY"[axis], (mine.size[axis] - theirs.size[axis]) / 2
            offset = f"s[it + {a}] - s[other + {a}] + {middles}".replace("+ -", "- ")
            lines.append(f"{name} = {f'abs({offset})' if self.mirror[axis] else offset}")
            either = " to either side" * self.mirror[axis]
            least, most = self.box[axis::2]
            ranges.append(f"{least:.0f} to {most:.0f}{either} in {a.lower()}")
        effect, deed, tables = "s[REWARD] += reward", "each frame", {}
        if self.buttons is not None:
            effect = f"if pressed_anew(s, PRESSED, acts, {self.rest}):\n{indented(effect)}"
            tables["acts"] = self.buttons.astype(float).tolist()
            deed = f"a press of {listed(np.flatnonzero(self.buttons).tolist())}"
            deed += f" after a rest of {self.rest}"
        lines += ["if left <= across <= right and top <= down <= bottom:", indented(effect)]
        constants = dict(zip(["left", "top", "right", "bottom"], self.box.tolist(), strict=True))
        return Law(
            f"hunch_{number}_about_{theirs.name}",
            Stage.HUNCH,
            f"with the player {' and '.join(ranges)} from {phrase(theirs)}, {deed} is worth "
            f"{self.reward:+.2g} on average",
            f"tried {times(len(self.frames))}, with {len(self.events)} events soon after",
            "\n".join(lines),
            (mine, theirs),
            constants | {"reward": self.reward},
            tables,
            self.events.tolist(),
        )


def find_hunches(
    footage: Footage, ledger: Ledger, player: Tracks, others: list[Tracks]
) -> list[Hunch]:
    gains, harms = np.zeros((2, len(footage)))
    for worth, paid in (gains, ledger.open["gains"]), (harms, ledger.open["losses"]):
        worth[paid] = ledger.rewards[paid].clip(-3 * ledger.prize, 3 * ledger.prize)
    harms[ledger.open["deaths"]] -= LIFE * ledger.prize
    posing = np.bincount(player.time, player.misfit.clip(0, 1), len(footage))
    causes = [buttons_behind(footage, signal, 4) for signal in (posing, gains)]
    deed = next((buttons for buttons in causes if buttons is not None), None)
    hunches: list[Hunch] = []
    for worth, tried in (gains, deed), (harms, None):
        for _ in range(MOST_HUNCHES):
            # A few events that the exact laws missed are no reason for a vague one.
            if np.count_nonzero(worth) < max(FEWEST_EVENTS, 0.15 * ledger.count):
                break
            found = [h for other in others for h in _guesses(footage, worth, player, other, tried)]
            if found:
                hunches.append(max(found, key=lambda hunch: hunch.score))
            worth[hunches[-1].events if found else slice(None)] = 0
    # To shun a thing before knowing what it may yield would keep that unknown for good.
    is_early = len(ledger.open["gains"]) > len(ledger.open["losses"]) / 4 > 0
    return [] if is_early and all(hunch.reward < 0 for hunch in hunches) else hunches


def _guesses(
    footage: Footage, worth: Floats, player: Tracks, other: Tracks, buttons: Mask | None
) -> Iterator[Hunch]:
    mine, theirs = player.pairs(other)
    when = player.time[mine] + 1  # the frame that is played from this position
    keep = (when < len(footage)) & ~player.paused[when - 1] & ~other.gone[theirs]
    apart = (
        player.place[mine]
        - other.place[theirs]
        + np.subtract(player.kind.size, other.kind.size) / 2
    )
    when, apart = when[keep], apart[keep]
    for rest, mirror in itertools.product([0] if buttons is None else RESTS, MIRRORS):
        held = np.ones(len(footage), bool) if buttons is None else buttons[footage.actions]
        done = held & ~np.any([np.roll(held, back + 1) for back in range(rest)], axis=0)
        frames, offsets = when[done[when]], np.where(mirror, abs(apart), apart)[done[when]]
        cells = (offsets // CELL).clip(-CELLS, CELLS - 1).astype(np.int64) + CELLS
        for wait in WAITS if len(frames) else []:
            coming = ahead(worth, wait)
            usual, noise = coming.mean(), coming.var() + 1e-9
            # Neighbouring frames wait for the same event, so they are less evidence than presses.
            repeats = wait if buttons is None else 1 + wait * done.mean()
            corners, strength = _best_box(cells, coming[frames] - usual)
            inside = frames[((cells >= corners[:2]) & (cells < corners[2:])).all(1)]
            # Several objects in one frame are one piece of evidence.
            score = strength / noise / repeats * len(np.unique(inside)) / max(len(inside), 1)
            if score < CONVINCING or abs(coming[inside].mean()) < 1.3 * abs(coming[frames].mean()):
                continue
            reward = (coming[inside].mean() - usual) / repeats
            soon = np.unique(inside[:, None] + np.arange(wait)).clip(0, len(worth) - 1)
            events = soon[worth[soon] * reward > 0]
            if len(events) >= FEWEST_EVENTS:
                box = CELL * (corners - CELLS + 0.0)
                box = np.where(abs(corners - CELLS) == CELLS, np.sign(box) * FAR, box)
                yield Hunch(
                    player, other, mirror, box, buttons, rest, reward, wait, inside, events, score
                )


@compiled
def _within(sums: Floats, left: int, top: int, right: int, bottom: int) -> float:
    return sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]


@kernel
def _best_box(cells: Table, values: Floats) -> tuple[Table, float]:
    """The box of cells whose values have the largest squared sum for their number, and that."""
    side = 2 * CELLS + 1
    sums, counts = np.zeros((side, side)), np.zeros((side, side))
    for i in range(len(values)):
        sums[cells[i, 0] + 1, cells[i, 1] + 1] += values[i]
        counts[cells[i, 0] + 1, cells[i, 1] + 1] += 1
    for table in sums, counts:
        for x in range(1, side):
            for y in range(1, side):
                table[x, y] += table[x - 1, y] + table[x, y - 1] - table[x - 1, y - 1]
    corners, best = np.zeros(4, np.int64), 0.0
    for left in range(cells[:, 0].min(), side):
        for right in range(left + 1, side):
            for top in range(cells[:, 1].min(), side):
                for bottom in range(top + 1, side):
                    total = _within(sums, left, top, right, bottom)
                    count = _within(counts, left, top, right, bottom)
                    if total * total > best * (count + 10):
                        best = total * total / (count + 10)
                        corners[0], corners[1], corners[2], corners[3] = left, top, right, bottom
    return corners, best
