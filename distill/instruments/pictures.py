"""Frames as PNG files with rulers, alone or on a contact sheet."""

import hashlib
import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from distill.evaluate.arc import PALETTE
from distill.instruments.views import Box
from distill.workspace.claims import Colours

MOST_PANELS = 24
SINGLE_SIDE, SHEET_SIDE = 640, 1_500
LEFT, TOP, GAP = 22, 26, 6
PAPER, INK, UNCLAIMED = (235, 235, 235), (0, 0, 0), (150, 120, 170)


def save_picture(folder: Path, frames: dict[str, Colours], box: Box, grid: bool) -> str:
    """The `box` of each frame under its title. Returns the path, which the content decides."""
    x, y, width, height = box
    crops = {title: frame[y : y + height, x : x + width] for title, frame in frames.items()}
    height, width = next(iter(crops.values())).shape
    across = len(crops) if len(crops) <= 4 else math.ceil(math.sqrt(len(crops) * height / width))
    down = math.ceil(len(crops) / across)
    room = min(SHEET_SIDE / across / width, SHEET_SIDE / down / height)
    scale = max(1, int(min(room, SINGLE_SIDE / max(width, height), 32)))
    panel = LEFT + width * scale + GAP, TOP + height * scale + GAP
    sheet = Image.new("RGB", (panel[0] * across, panel[1] * down), PAPER)
    pen = ImageDraw.Draw(sheet)
    every = next(n for n in (1, 2, 5, 10, 20, 50) if n * scale >= 24)
    for number, (title, crop) in enumerate(crops.items()):
        left, top = LEFT + number % across * panel[0], TOP + number // across * panel[1]
        pixels = _rgb(crop, grid).repeat(scale, 0).repeat(scale, 1)
        sheet.paste(Image.fromarray(pixels), (left, top))
        pen.rectangle((left - 1, top - 1, left + width * scale, top + height * scale), outline=INK)
        pen.text((left, top - TOP), title, INK)
        for column in range(-x % every, width, every):
            at = left + column * scale
            pen.line((at, top - 10, at, top - 1), INK)
            pen.text((at + 2, top - 13), str(x + column), INK)
        for row in range(-y % every, height, every):
            at = top + row * scale
            pen.line((left - 8, at, left - 1, at), INK)
            pen.text((left - LEFT + 1, at), str(y + row), INK)
    path = folder / "pictures" / f"{hashlib.sha256(sheet.tobytes()).hexdigest()[:8]}.png"
    path.parent.mkdir(exist_ok=True)
    sheet.save(path)
    return str(path.resolve())


def spread(count: int) -> list[int]:
    """Which of `count` frames go on one sheet: the first, the last and evenly between."""
    return np.unique(np.linspace(0, count - 1, MOST_PANELS).round().astype(int)).tolist()


def _rgb(crop: Colours, grid: bool) -> np.ndarray:
    pixels = PALETTE[crop.clip(0, 15)] if grid else (crop[..., None] >> [16, 8, 0]) & 0xFF
    return np.where(crop[..., None] < 0, UNCLAIMED, pixels).astype(np.uint8)
