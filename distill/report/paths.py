"""From the objects in two predicted pictures to the strokes of their paths."""

import math
from collections.abc import Hashable
from typing import NamedTuple

ONE_BODY = 4  # pixels; parts this close that move alike get one stroke


class Thing(NamedTuple):
    look: Hashable  # only things with equal looks can be the same thing
    colour: int
    middle: tuple[float, float]


class Stroke(NamedTuple):
    step: int  # at which the thing arrives
    colour: int
    start: tuple[float, float]
    end: tuple[float, float]


def strokes(step: int, before: list[Thing], after: list[Thing], reach: float) -> list[Stroke]:
    """Each thing in a new place came from the nearest one like it that has left its own."""
    stayed = set(before) & set(after)
    left = [thing for thing in before if thing not in stayed]
    found: list[Stroke] = []
    for thing in after:
        alike = [] if thing in stayed else [old for old in left if old.look == thing.look]
        origin = min(alike, key=lambda old: math.dist(old.middle, thing.middle), default=None)
        if origin and math.dist(origin.middle, thing.middle) <= reach:
            left.remove(origin)
            stroke = Stroke(step, thing.colour, origin.middle, thing.middle)
            if not any(_go_together(stroke, other) for other in found):
                found.append(stroke)
    return found


def _go_together(one: Stroke, other: Stroke) -> bool:
    apart = math.dist(one.start, other.start)
    return apart < ONE_BODY and math.isclose(apart, math.dist(one.end, other.end))
