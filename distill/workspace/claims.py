"""Short claims about the next frame, and how each is graded."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from distill.errors import DistillError

type Colours = NDArray[np.int32]  # a grid's 0 to 15, or 0xRRGGBB
type Mask = NDArray[np.bool_]

POINT, SHIFT = r"(\d+),(\d+)", r"([-+]?\d+|[-+?])"
COLOUR = r"(?:= ?)?#?([0-9a-f]{6}|\d\d?|[a-f])"
FORMS = {
    "same": ("", "same"),
    "change": (r"(?:(\d+),(\d+),(\d+),(\d+))?", "change [X,Y,W,H]"),
    "cell": (rf"{POINT} {COLOUR}", "cell X,Y COLOUR"),
    "clicked": (COLOUR, "clicked COLOUR"),
    "move": (rf"{POINT} {SHIFT}[, ]{SHIFT}", "move X,Y DX,DY"),
    "gone": (POINT, "gone X,Y"),
    "only": (r"(\d+),(\d+),(\d+),(\d+)", "only X,Y,W,H"),
    "most": (r"([1-9]\d{0,3})", "most CELLS"),
    "tile": (rf"{POINT},([1-9]\d*),([1-9]\d*) {POINT}", "tile X,Y,W,H X,Y"),
    "level": ("", "level"),
    "win": ("", "win"),
    "lose": ("", "lose"),
    "reward": (r"([-+]?\d+(?:\.\d+)?)?", "reward [AMOUNT]"),
}
ABOUT_THE_END = {"cell", "tile", "gone", "level", "win", "lose", "reward"}


@dataclass(frozen=True)
class Transition:
    """What a move did. `ignored` marks status displays, which `same` and its kin overlook."""

    before: Colours
    after: Colours
    ignored: Mask
    reward: float = 0.0
    level_won: bool = False
    game_won: bool = False
    lost: bool = False

    @property
    def changed(self) -> Mask:
        return (self.before != self.after) & ~self.ignored


@dataclass(frozen=True)
class Claim:
    word: str
    values: tuple[str, ...] = ()

    @property
    def point(self) -> tuple[int, int]:
        return int(self.values[0]), int(self.values[1])

    def miss(self, seen: Transition) -> str:
        """What happened instead; empty if the claim held."""
        return GRADERS[self.word](self, seen)

    def at(self, x: int, y: int) -> Claim:
        """The claim as it applies to a click there."""
        return Claim("cell", (str(x), str(y), *self.values)) if self.word == "clicked" else self

    def following(self, seen: Transition) -> Claim:
        """The same claim for the next repeat of a move: its point goes with the object."""
        if self.word != "move" or (shift := _shift(self, seen)) is None:
            return self
        x, y = (str(at + by) for at, by in zip(self.point, shift, strict=True))
        return replace(self, values=(x, y, *self.values[2:]))

    def __str__(self) -> str:
        split = 2 if self.word in ("cell", "move") else 4
        groups = ",".join(self.values[:split]), ",".join(self.values[split:])
        return " ".join(filter(None, [self.word, *groups]))


def parse_claims(text: str, shape: tuple[int, ...]) -> list[Claim]:
    """Claims separated by semicolons. One that no frame could contradict is refused."""
    claims = []
    for part in filter(None, (" ".join(p.lower().split()) for p in text.split(";"))):
        word, _, rest = re.sub(r" ?, ?", ",", part).partition(" ")
        if word not in FORMS or not (match := re.fullmatch(FORMS[word][0], rest)):
            forms = FORMS[word][1] if word in FORMS else "; ".join(f for _, f in FORMS.values())
            raise DistillError(f'Cannot read the claim "{part}". Write: {forms}')
        claim = Claim(word, tuple(value for value in match.groups() if value))
        if len(claim.values) > 1 and not (claim.point[0] < shape[1] and claim.point[1] < shape[0]):
            raise DistillError(f'"{part}" lies outside the {shape[1]}x{shape[0]} frame.')
        if word == "only" and _box(claim, shape).all():
            raise DistillError(f'"{part}" covers the whole frame, so it predicts nothing.')
        if word == "tile" and any(_area(claim, at, np.empty(shape)) is None for at in (0, 4)):
            raise DistillError(f'"{part}" reaches outside the {shape[1]}x{shape[0]} frame.')
        claims.append(claim)
    return claims


def box_mask(boxes: list[Any], shape: tuple[int, ...]) -> Mask:
    mask = np.zeros(shape[:2], bool)
    for x, y, width, height in boxes:
        mask[y : y + height, x : x + width] = True
    return mask


def extent(mask: Mask) -> tuple[int, int, int, int]:
    """The x, y, width and height of the marked cells."""
    ys, xs = np.nonzero(mask)
    return int(xs.min()), int(ys.min()), int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1


def _box(claim: Claim, shape: tuple[int, ...]) -> Mask:
    return box_mask([[int(value) for value in claim.values]], shape)


def _cells(mask: Mask, where: str = "") -> str:
    box = ",".join(map(str, extent(mask))) if mask.any() else ""
    return box and f"{mask.sum()} cells changed{where}, within {box}"


def _change(claim: Claim, seen: Transition) -> str:
    if claim.values:
        inside = (seen.before != seen.after) & _box(claim, seen.before.shape)
        return "" if inside.any() else "nothing changed there"
    return "" if seen.changed.any() or seen.level_won else "nothing changed"


def _cell(claim: Claim, seen: Transition) -> str:
    (x, y), colour = claim.point, claim.values[2]
    wanted = int(colour, 10 if len(colour) == 2 else 16)
    return "" if seen.after[y, x] == wanted else f"it is {seen.after[y, x]:x}"


def _area(claim: Claim, at: int, frame: Any) -> Any:
    """The pixels of a tile whose corner is given from `values[at]`; None unless it is whole."""
    x, y, width, height = map(int, (*claim.values[at : at + 2], *claim.values[2:4]))
    area = frame[y : y + height, x : x + width]
    return area if area.shape[:2] == (height, width) else None


def _tile(claim: Claim, seen: Transition) -> str:
    wrong = (_area(claim, 0, seen.after) != _area(claim, 4, seen.before)).sum()
    return f"{wrong} cells differ" if wrong else ""


def _only(claim: Claim, seen: Transition) -> str:
    if not seen.changed.any():
        return "nothing changed"
    return _cells(seen.changed & ~_box(claim, seen.before.shape), " outside it")


def _most(claim: Claim, seen: Transition) -> str:
    if seen.changed.sum() > int(claim.values[0]) and not seen.level_won:
        return _cells(seen.changed)
    return _change(Claim("change"), seen)


def _object(claim: Claim, seen: Transition) -> tuple[int, Mask]:
    """The colour and the connected cells at the claim's point."""
    x, y = claim.point
    labels, _ = ndimage.label(seen.before == seen.before[y, x])
    return int(seen.before[y, x]), labels == labels[y, x]


def _shift(claim: Claim, seen: Transition) -> tuple[int, int] | None:
    """How the object moved; None if nothing like it has turned up."""
    colour, mask = _object(claim, seen)
    ys, xs = np.nonzero(mask)
    if all(value[-1].isdigit() for value in claim.values[2:]) and claim.values[2:]:
        dx, dy = map(int, claim.values[2:])
        x, y, (height, width) = xs + dx, ys + dy, mask.shape
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        inside[inside] = ~seen.ignored[y[inside], x[inside]]  # it may pass under a status display
        there = y[inside], x[inside]
        # This also finds one that has come to touch its like, or out from under a cover.
        if (seen.after[there] == colour).all() and (seen.before[there] != colour).any():
            return dx, dy
    if (seen.after[mask] == colour).all():
        return 0, 0
    labels, _ = ndimage.label(seen.after == colour)
    fresh = np.unique(labels[(labels > 0) & ((seen.before != colour) | mask)])
    shifts = [
        (round(other[1].mean() - xs.mean()), round(other[0].mean() - ys.mean()))
        for other in (np.nonzero(labels == label) for label in fresh)
        if len(xs) / 2 <= len(other[0]) <= len(xs) * 2
    ]
    return min(shifts, key=lambda shift: abs(shift[0]) + abs(shift[1]), default=None)


def _move(claim: Claim, seen: Transition) -> str:
    if (shift := _shift(claim, seen)) is None:
        return "it is gone"
    wanted = claim.values[2:]
    fits = all(
        {"?": True, "+": by > 0, "-": by < 0}[word] if word in ("?", "+", "-") else by == int(word)
        for word, by in zip(wanted, shift, strict=True)
    )
    if shift == (0, 0):
        return "" if fits and "?" not in wanted else "it stayed"
    return "" if fits else f"it moved {shift[0]:+},{shift[1]:+}"


def _gone(claim: Claim, seen: Transition) -> str:
    shift = _shift(claim, seen)
    if shift is None:
        return ""
    return "it stayed" if shift == (0, 0) else f"it moved {shift[0]:+},{shift[1]:+}"


def _reward(claim: Claim, seen: Transition) -> str:
    held = seen.reward == float(claim.values[0]) if claim.values else seen.reward > 0
    return "" if held else f"the reward was {seen.reward:g}"


GRADERS: dict[str, Callable[[Claim, Transition], str]] = {
    "same": lambda _, seen: "the level was won" if seen.level_won else _cells(seen.changed),
    "change": _change,
    "cell": _cell,
    "tile": _tile,
    "move": _move,
    "gone": _gone,
    "only": _only,
    "most": _most,
    "level": lambda _, seen: "" if seen.level_won else "the level goes on",
    "win": lambda _, seen: "" if seen.game_won else "the game is not won",
    "lose": lambda _, seen: "" if seen.lost else "nothing was lost",
    "reward": _reward,
}
