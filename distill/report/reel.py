"""Real and predicted frames, packed small enough to travel inside a page."""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.report.paths import Stroke

type Colours = NDArray[Any]

MOST_BYTES = 2_000_000


class Reel:
    """A row of shots. Each picture is kept as the runs of pixels in which it differs from the last.

    The stream is of 32-bit integers: a count of runs, then the start, length and colour of each;
    first for a shot's real picture, then for its predicted one.
    """

    def __init__(self, height: int, width: int) -> None:
        self.shots: list[dict[str, Any]] = []
        self._chapters: list[dict[str, Any]] = []
        self._forecasts: list[list[Stroke]] = []
        self._shape = height, width
        self._latest: list[Colours] = [np.zeros(height * width, np.int64)] * 2
        self._packer, self._packed = zlib.compressobj(), bytearray()

    @property
    def fullness(self) -> float:
        """1 or more when the page has no room for further shots."""
        return len(self._packed) / MOST_BYTES

    def add(self, step: int, real: Colours, predicted: Colours, words: str, **more: Any) -> None:
        """`more` may hold a `fault` in words and the place of a `click`."""
        pictures = [np.array(picture, np.int64).reshape(-1) for picture in (real, predicted)]
        for old, new in zip(self._latest, pictures, strict=True):
            self._packed += self._packer.compress(_runs(old, new))
        self._latest = pictures
        shot = {"step": step, "words": words, "forecast": len(self._forecasts) - 1}
        self.shots.append(shot | {key: value for key, value in more.items() if value})

    def forecast(self, strokes: list[Stroke]) -> None:
        """These paths are drawn over the shots that follow."""
        self._forecasts.append(strokes)

    def chapter(self, title: str, first: int) -> None:
        """Offer the shots from number `first` to the latest as a stretch of play."""
        if first < len(self.shots):
            self._chapters.append({"title": title, "first": first, "last": len(self.shots) - 1})

    def finish(self, **more: Any) -> dict[str, Any]:
        """Only JSON and an array, so that it can leave the sandbox."""
        return {
            "height": self._shape[0],
            "width": self._shape[1],
            "shots": self.shots,
            "chapters": self._chapters,
            "forecasts": self._forecasts,
            "runs": np.frombuffer(self._packed + self._packer.flush(), np.uint8),
            **more,
        }


def _runs(old: Colours, new: Colours) -> bytes:
    places = np.flatnonzero(old != new)
    colours = new[places]
    opens = np.ones(len(places), np.bool_)
    opens[1:] = (np.diff(places) != 1) | (np.diff(colours) != 0)
    firsts = np.flatnonzero(opens)
    runs = np.column_stack([places[firsts], np.diff(firsts, append=len(places)), colours[firsts]])
    return np.append(len(runs), runs).astype("<i4").tobytes()
