"""Finding step bars, which change with the count of actions and would make every frame new."""

from collections import defaultdict

import numpy as np

from distill.runtime.contract import GOING
from distill.runtime.grid.actions import SIDE, Action, Attempt, Frame
from distill.runtime.grid.objects import label_areas
from distill.runtime.grid.sprites import blank, fill

type Box = tuple[int, int, int, int]

THICKEST_BAR, SHORTEST_BAR, LONGEST_TICK = 3, 12, 8
EDGE_BAND = 4
ACTIONS_TO_CONVINCE = 4  # for a bar away from the edges


class Bars:
    """A bar is a long thin area that loses a little of its end."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.mask = blank(0) == 1
        self._colours: dict[Box, int] = {}  # of the part that is left
        self._suspects: dict[Box, set[Action]] = defaultdict(set)

    def note(self, opening: Frame, before: Frame, action: Action, after: Frame) -> bool:
        """Look at one change in the attempt that began at `opening`; was there a new bar?"""
        changed = (before != after) & ~self.mask
        if not changed.any():
            return False
        known = len(self.boxes)
        _, ticks = label_areas(changed.astype(np.int16) - 1, True, True)
        for x, y, width, height in ticks[:, :4].tolist():
            if max(width, height) <= LONGEST_TICK and opening[y, x] == before[y, x]:
                if span := _bar_around(before, after, x, y, width, height):
                    self._suspect((span[0], y, span[1], height), y, height, action, before[y, x])
                elif span := _bar_around(before.T, after.T, y, x, height, width):
                    self._suspect((x, span[0], width, span[1]), x, width, action, before[y, x])
        return len(self.boxes) > known

    def ran_out(self, before: Frame, after: Frame, lost: bool) -> bool:
        """Whether a bar came to its end in this change, which then says nothing of the action."""
        for (x, y, width, height), colour in self._colours.items():
            was, now = ((f[y : y + height, x : x + width] == colour).sum() for f in (before, after))
            if was <= 3 * min(width, height) and (lost or now > was):
                return True
        return False

    def _suspect(self, box: Box, line: int, thickness: int, action: Action, colour: int) -> None:
        self._suspects[box].add(action)
        at_edge = line + thickness <= EDGE_BAND or line >= SIDE - EDGE_BAND
        if at_edge or len(self._suspects[box]) >= ACTIONS_TO_CONVINCE:
            self.boxes.append(box)
            self._colours[box] = colour
            fill(self.mask, True, *box)


def _bar_around(
    before: Frame, after: Frame, x: int, y: int, width: int, height: int
) -> tuple[int, int] | None:
    """The start and length of the level bar of which this change is a tick, if it is one."""
    rows = before[y : y + height]
    old, new = before[y, x], after[y, x]
    if height > THICKEST_BAR or (after[y : y + height, x : x + width] != new).any():
        return None
    inside = ((rows == old) | (rows == new)).all(0)
    start, end = x, x
    while start > 0 and inside[start - 1]:
        start -= 1
    while end < SIDE and inside[end]:
        end += 1
    if end - start < SHORTEST_BAR:
        return None
    line, later = rows[0, start:end], after[y, start:end]
    if ((line == new) & (later == old)).any():
        return None  # it slides rather than shrinks
    beside = before[[row for row in (y - 1, y + height) if 0 <= row < SIDE], start:end]
    shrinks = (beside == old).mean() < 0.2 and (line == old).sum() >= SHORTEST_BAR
    grows = (beside == new).mean() < 0.2 and height == 1 and y in (0, SIDE - 1)
    at_end = x + width == end or x == start or new in (rows[0, x - 1], rows[0, x + width])
    return (start, end - start) if at_end and (shrinks or grows) else None


def bars_in(attempts: list[Attempt]) -> Bars:
    bars = Bars()
    for attempt in attempts:
        frames = attempt.frames if attempt.status == GOING else attempt.frames[:-1]
        for before, action, after in zip(frames, attempt.actions, frames[1:], strict=False):
            bars.note(frames[0], before, action, after)
    return bars
