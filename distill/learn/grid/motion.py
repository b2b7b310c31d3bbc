"""Telling from two frames what moved, before anything is known about the game."""

from collections import defaultdict

import numpy as np
from scipy.ndimage import binary_fill_holes

from distill.runtime.grid.actions import Frame
from distill.runtime.grid.objects import LARGEST_THING, Object, find_objects
from distill.runtime.grid.sprites import CLEAR, blank, draw, find_sprite

FARTHEST_STEP = 16
SOLID = 0.7
MOST_CHANGED = 40  # areas; more is a scroll or a new scene


def moved_sprites(before: Frame, after: Frame) -> list[Frame]:
    """The sprites that are in both frames, in different places. Negative cells are skipped."""
    changed = before != after
    old, new = _areas_touching(before, changed), _areas_touching(after, changed)
    new = [area for area in new if (_under(area, before) >= 0).mean() > 0.5]  # else uncovered
    if max(len(old), len(new)) > MOST_CHANGED:
        return []
    by_step: dict[tuple[int, int], list[Object]] = defaultdict(list)
    turned: list[Object] = []
    for area in sorted(old, key=lambda area: -area.area):
        near = [other for other in new if other.area == area.area and other.colour == area.colour]
        near = [other for other in near if _distance(area, other) <= FARTHEST_STEP]
        if same := [other for other in near if np.array_equal(area.pixels, other.pixels)]:
            # Among like areas, the one that keeps step with a larger area is the same one.
            along = [other for other in same if (other.x - area.x, other.y - area.y) in by_step]
            other = min(along or same, key=lambda other: _distance(area, other))
            if _distance(area, other):
                by_step[other.x - area.x, other.y - area.y].append(area)
        if near:
            turned.append(area)
    _drop_uncovered_floor(by_step, turned, before)
    wholes = find_objects(_drawn(turned), mixed=True, diagonal=True)
    found = [whole for whole in wholes if _turned_up(whole, after)]
    for step, areas in by_step.items():
        parts = _completed(areas, step, before, after)
        found += [part for part in parts if not any(_within(part, whole) for whole in found)]
    return [_filled(whole, before) for whole in found]


def _areas_touching(frame: Frame, changed: Frame) -> list[Object]:
    """Those of a colour that changed somewhere, and that hold a changed cell."""
    others = set(range(16)) - set(np.unique(frame[changed]).tolist())
    return [
        area
        for area in find_objects(frame, others)
        if area.area <= LARGEST_THING and _under(area, changed).any()
    ]


def _under(area: Object, frame: Frame) -> Frame:
    return frame[area.y :, area.x :][: area.height, : area.width][area.pixels != CLEAR]


def _filled(whole: Object, frame: Frame) -> Frame:
    """A sprite with the marks that lie inside it, such as an eye or a pattern of dots."""
    pixels = whole.pixels.copy()
    own = pixels != CLEAR
    inside = np.ones_like(own) if whole.area >= SOLID * own.size else binary_fill_holes(own)
    for mark in find_objects(frame) if (inside & ~own).any() else []:
        x, y = mark.x - whole.x, mark.y - whole.y
        fits = min(x, y, whole.width - x - mark.width, whole.height - y - mark.height) >= 0
        if fits and 4 * mark.area <= whole.area and _under(mark._replace(x=x, y=y), inside).all():
            draw(pixels, mark.pixels, x, y)
    return pixels


def _drop_uncovered_floor(
    by_step: dict[tuple[int, int], list[Object]], turned: list[Object], frame: Frame
) -> None:
    """A piece that steps between two like tiles seems to swap places with one of them."""
    counts = np.bincount(frame[frame >= 0], minlength=16)
    for (dx, dy), areas in by_step.items():
        for area in list(areas):
            rivals = [
                other
                for other in turned
                if other is not area
                and area.x + dx <= other.x < area.x + dx + area.width
                and area.y + dy <= other.y < area.y + dy + area.height
                and area.area == area.width * area.height
            ]
            if rivals and all(counts[other.colour] < counts[area.colour] / 2 for other in rivals):
                areas[:] = [other for other in areas if other is not area]
                turned[:] = [other for other in turned if other is not area]


def _completed(
    areas: list[Object], step: tuple[int, int], before: Frame, after: Frame
) -> list[Object]:
    """With the parts that made the same step, but merged with their like in one of the frames."""
    landed, was = (np.roll(frame, (-step[1], -step[0]), (0, 1)) for frame in (after, before))
    stepped = (before == landed) & (before != after) & (landed != was) & (was >= 0) & (after >= 0)
    drawn = _drawn(areas)
    wholes = find_objects(np.where(stepped, before, drawn), mixed=True, diagonal=True)
    return [whole for whole in wholes if any(_within(area, whole) for area in areas)]


def _drawn(areas: list[Object]) -> Frame:
    canvas = blank(CLEAR)
    for area in areas:
        draw(canvas, area.pixels, area.x, area.y)
    return canvas


def _turned_up(whole: Object, after: Frame) -> bool:
    """Whether it shows nearby, facing another way."""
    return whole.width == whole.height and any(
        0 < abs(x - whole.x) + abs(y - whole.y) <= FARTHEST_STEP
        for turn in range(1, 4)
        if not np.array_equal(look := np.rot90(whole.pixels, turn), whole.pixels)
        for x, y in find_sprite(after, look)
    )


def _within(part: Object, whole: Object) -> bool:
    return 0 <= part.x - whole.x < whole.width and 0 <= part.y - whole.y < whole.height


def _distance(first: Object, second: Object) -> int:
    return abs(first.x - second.x) + abs(first.y - second.y)
