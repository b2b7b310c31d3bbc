"""Guesses at the goal: that something which moves belongs on something which does not."""

from typing import NamedTuple

import numpy as np

from distill.runtime.compiling import cached
from distill.runtime.grid.actions import SIDE, Frame
from distill.runtime.grid.objects import LARGEST_THING, label_areas

MOST_TARGETS = 8  # of one colour; more is texture
TARGET_GAP = 4  # areas of one colour that are this close are one target, such as a dotted ring
RIM = 2  # what lies this near the edge is a border or a status line
OUT_OF_SIGHT = 10.0  # the measure of a colour that does not show, which is worse than any other
LIKE_WITH_LIKE = (-1, -1, -1)
ALL_TARGETS, EACH_OTHER = -1, -2


class Aim(NamedTuple):
    name: tuple[int, int, int]  # the colour that moves, the targets' colour, and which of them
    belief: float
    parts: list[int]  # the distances whose mean measures it


class Aims:
    """The aims of one level. They change whenever something new is seen to move."""

    def __init__(self, opening: Frame) -> None:
        self._opening = opening
        self._labels, areas = label_areas(opening, False, False)
        self._areas = areas.astype(np.int64)
        self._moved = np.zeros(len(areas), bool)
        self._movers: set[int] = set()
        self._rebuild()

    def shifts(self, before: Frame, after: Frame) -> tuple[Frame, bool]:
        """The way that each colour went, and whether that changed the aims."""
        labels, areas = label_areas(before, False, False)
        ways, known = np.zeros((16, 2)), (len(self._movers), self._moved.sum())
        changed = before != after
        for colour in np.intersect1d(before[changed], after[changed]).tolist():
            lost, gained = changed & (before == colour), changed & (after == colour)
            balanced = 0.4 < lost.sum() / gained.sum() < 2.5
            strayed = colour in self._movers or (self._opening[gained] != colour).any()
            if balanced and strayed and areas[labels[lost], 5].max() <= LARGEST_THING:
                way = np.argwhere(gained).mean(0)[::-1] - np.argwhere(lost).mean(0)[::-1]
                ways[colour] = way / max(np.hypot(*way), 1.0)
                self._movers.add(colour)
                if gained.sum() > 0.8 * lost.sum():  # else some of it may only have been covered
                    self._moved[self._labels[lost & (self._opening == colour)]] = True
        if news := known != (len(self._movers), self._moved.sum()):
            self._rebuild()
        return ways, news

    def measure(self, frame: Frame) -> Frame:
        """For each distance: its root, and the x and y of the way that would shorten it."""
        return measure_distances(frame, self._fixed, self._pairs, self._points)

    def place_of(self, frame: Frame, colour: int) -> Frame:
        """The x and y of the middle of what moves in a colour."""
        pixels = np.argwhere((frame == colour) & (self._fixed != colour))
        return pixels.mean(0)[::-1] if len(pixels) else np.zeros(2)

    def _rebuild(self) -> None:
        areas = self._areas
        self._fixed = np.where(self._moved[self._labels], np.int16(-1), self._opening)
        targets = self._targets()
        crowds = np.bincount(areas[:, 4], minlength=16)
        crowds[[colour for colour, _ in targets]] = 0  # a dotted ring is one thing
        scenery = np.bincount(areas[:, 4], areas[:, 5] > LARGEST_THING, 16) > 0
        starts = np.cumsum([0, *(len(points) for _, points in targets)])
        pairs: list[tuple[int, int, int]] = []
        self.list: list[Aim] = []
        for mover in sorted(self._movers):
            own = areas[self._moved & (areas[:, 4] == mover)]
            standing = (0.3 if scenery[mover] else 1) * min(4 / max(crowds[mover], len(own), 1), 1)
            for colour in sorted({colour for colour, _ in targets}):
                numbers = [n for n, target in enumerate(targets) if target[0] == colour]
                parts = list(range(len(pairs), len(pairs) + len(numbers)))
                pairs += [(mover, starts[n], starts[n + 1]) for n in numbers]
                fit = max(_fit(own, targets[n][1]) for n in numbers)
                plain = (0.3 if scenery[colour] else 1) * fit / len(numbers) ** 0.5
                belief = standing * (0.7 + fit / 2 if colour == mover else plain)
                self.list.append(Aim((mover, colour, ALL_TARGETS), belief, parts))
                for number, part in enumerate(parts if len(parts) > 1 else []):
                    self.list.append(Aim((mover, colour, number), belief / len(parts), [part]))
            if len(own) > 1:
                self.list.append(Aim((mover, mover, EACH_OTHER), standing / len(own), [len(pairs)]))
                pairs.append((mover, 0, 0))
        alike = [a for a in self.list if a.name[1:] == (a.name[0], ALL_TARGETS) and a.belief > 0.5]
        if len(alike) > 1:
            self.list.append(Aim(LIKE_WITH_LIKE, 1.2, [p for aim in alike for p in aim.parts]))
        self._pairs = np.array(pairs, np.int64).reshape(-1, 3)
        self._points = np.concatenate([np.zeros((0, 2), np.int64), *(p for _, p in targets)])
        self.movers = self._pairs[:, 0]  # the colour that each distance is about
        self.weights = np.zeros((len(pairs), len(self.list)))
        for number, aim in enumerate(self.list):
            self.weights[aim.parts, number] = 1 / len(aim.parts)

    def _targets(self) -> list[tuple[int, Frame]]:
        """Each one's colour and its pixels, as rows of y and x."""
        small = (self._areas[:, 5] <= LARGEST_THING)[self._labels]
        targets = []
        for colour in range(16):
            pixels = small & (self._fixed == colour)
            spread = np.pad(pixels, (0, TARGET_GAP))
            for _ in range(TARGET_GAP - 1):
                spread |= np.roll(spread, 1, 0)
                spread |= np.roll(spread, 1, 1)
            labels, groups = label_areas(spread.astype(np.int16) - 1, False, True)
            for group in range(len(groups) if len(groups) <= MOST_TARGETS else 0):
                points = np.argwhere(pixels & (labels[:SIDE, :SIDE] == group))
                on_the_rim = (np.minimum(points, SIDE - 1 - points).min(1) < RIM).all()
                if len(points) <= LARGEST_THING and not on_the_rim:
                    targets.append((colour, points))
        return targets


def _fit(movers: Frame, points: Frame) -> float:
    """A target of a mover's own size, or a frame around that, is likelier than another."""
    margins = np.ptp(points, axis=0)[::-1] + 1 - movers[:, 2:4]
    boxed = np.isin(margins[:, 0], (0, 2)) & (margins[:, 0] == margins[:, 1])
    size = np.ptp(points, axis=0) + 1
    roomy = (margins >= 0).all(1).any() and size.max() <= min(2 * size.min(), SIDE // 3)
    odd = movers[:, 5] < movers[:, 2] * movers[:, 3]  # any two plain boxes may agree by chance
    return (
        1.0
        if (boxed & odd & (movers[:, 5] == len(points))).any()
        else 0.6
        if boxed.any()
        else 0.45
        if roomy
        else 0.2
    )


@cached
def measure_distances(frame: Frame, fixed: Frame, pairs: Frame, points: Frame) -> Frame:
    """A pair is a moving colour and a span of `points`; with no span, its pixels' own spread."""
    found = np.zeros((len(pairs), 3))
    pixels = np.empty((frame.size, 2), np.int64)
    count = 0
    for number in range(len(pairs)):
        colour, first, last = pairs[number]
        if number == 0 or colour != pairs[number - 1, 0]:
            count = 0
            for y in range(SIDE):
                for x in range(SIDE):
                    if frame[y, x] == colour and fixed[y, x] != colour:
                        pixels[count, 0], pixels[count, 1] = y, x
                        count += 1
        if count == 0:
            found[number, 0] = OUT_OF_SIGHT
            continue
        total = 0.0
        for point in range(first, last, 1 + (last - first) // 24):
            least, across, down = 2 * SIDE * SIDE, 0, 0
            for pixel in range(0, count, 1 + count // 200):
                dy, dx = points[point, 0] - pixels[pixel, 0], points[point, 1] - pixels[pixel, 1]
                if dx * dx + dy * dy < least:
                    least, across, down = dx * dx + dy * dy, dx, dy
            found[number, 0] += least
            found[number, 1] += across
            found[number, 2] += down
            total += 1
        if first == last:
            for axis in range(2):
                low, high = SIDE, 0
                for pixel in range(count):
                    low, high = min(low, pixels[pixel, axis]), max(high, pixels[pixel, axis])
                found[number, 0] += (high - low) ** 2
        for column in range(3):
            found[number, column] /= max(total, 1.0)
        # The root of the distance makes being at one of two targets better than being between.
        found[number, 0] **= 0.25
    return found
