"""A GIF of a policy at play."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

MOST_PICTURES = 1_500


class Film:
    """Keeps every `stride`-th frame until it is full."""

    def __init__(self, stride: int = 2, milliseconds: int = 30) -> None:
        self._stride, self._milliseconds = stride, milliseconds
        self._pictures: list[Image.Image] = []
        self._seen = 0

    def add(self, frame: NDArray[np.uint8]) -> None:
        if self._seen % self._stride == 0 and len(self._pictures) < MOST_PICTURES:
            self._pictures.append(Image.fromarray(frame.squeeze()).quantize())
        self._seen += 1

    def save(self, path: Path) -> None:
        first, *rest = self._pictures
        first.save(
            path, "GIF", save_all=True, append_images=rest, duration=self._milliseconds, loop=0
        )
