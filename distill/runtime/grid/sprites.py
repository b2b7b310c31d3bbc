"""Drawing and finding sprites."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from distill.runtime.contract import UNKNOWN
from distill.runtime.grid.actions import SIDE, Frame

CLEAR = -1


def sprite(rows: str) -> Frame:
    """Rows of hex digits with spaces or line breaks between them; `.` is clear."""
    digits = [[CLEAR if digit == "." else int(digit, 16) for digit in row] for row in rows.split()]
    return np.array(digits, np.int16)


def scaled(pixels: Frame, factor: int) -> Frame:
    return pixels.repeat(factor, 0).repeat(factor, 1)


def blank(colour: int = UNKNOWN) -> Frame:
    return np.full((SIDE, SIDE), colour, np.int16)


def fill(canvas: Frame, colour: int, x: int, y: int, width: int, height: int) -> None:
    x, y = int(x), int(y)
    canvas[max(y, 0) : max(y + int(height), 0), max(x, 0) : max(x + int(width), 0)] = colour


def draw(canvas: Frame, pixels: Frame, x: int, y: int) -> None:
    """Put a sprite's corner at x, y. What falls outside the canvas is cut off."""
    x, y = int(x), int(y)
    shown = pixels[max(-y, 0) :, max(-x, 0) :]
    area = canvas[max(y, 0) :, max(x, 0) :][: shown.shape[0], : shown.shape[1]]
    shown = shown[: area.shape[0], : area.shape[1]]
    np.copyto(area, shown, where=shown != CLEAR, casting="unsafe")


def find_sprite(frame: Frame, pixels: Frame) -> list[tuple[int, int]]:
    """Every x, y at which the whole sprite shows, in reading order."""
    windows = sliding_window_view(frame, pixels.shape)
    ys, xs = np.nonzero(pixels != CLEAR)
    rows, columns = np.nonzero(windows[:, :, ys[0], xs[0]] == pixels[ys[0], xs[0]])
    whole = (frame[rows[:, None] + ys, columns[:, None] + xs] == pixels[ys, xs]).all(1)
    return list(zip(columns[whole].tolist(), rows[whole].tolist(), strict=True))
