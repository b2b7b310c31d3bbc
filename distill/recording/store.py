"""A recording: one SQLite file of compressed chunks, to which steps are only ever added."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
import zstandard
from numpy.typing import NDArray

from distill.errors import DistillError

FORMAT_VERSION = 1
APPLICATION_ID = 0x44535431  # "DST1", which tells a recording from any other SQLite file
CHUNK_STEPS = 250
CHUNK_BYTES = 16 << 20
START = -1  # the action of the step that opens an episode; it costs nothing

SCHEMA = f"""
BEGIN;
CREATE TABLE game (settings TEXT NOT NULL, spent INTEGER NOT NULL);
CREATE TABLE chunks (first INTEGER PRIMARY KEY, count INTEGER, steps BLOB, frames BLOB);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
"""


@dataclass(frozen=True)
class Step:
    """One action and what the game showed after it."""

    action: int
    frames: NDArray[np.uint8]  # the animation, oldest first; one frame in a Gymnasium game
    reward: float = 0.0
    ended: bool = False
    info: dict[str, Any] = field(default_factory=dict)  # lives, a click's x and y, ARC's fields

    @property
    def frame(self) -> NDArray[np.uint8]:
        """The settled frame."""
        return self.frames[-1]


class Recording:
    """Reads a recording; with `write=True`, also adds to it."""

    def __init__(self, path: Path, *, write: bool = False) -> None:
        self.path = path
        self._pending: list[Step] = []
        self._unpacked: tuple[int, list[Step]] = (0, [])
        address = f"{path.resolve().as_uri()}?mode={'rw' if write else 'ro'}"
        try:
            self._db = sqlite3.connect(address, uri=True, check_same_thread=False)
            if self._one("PRAGMA application_id") != APPLICATION_ID:
                raise DistillError(f"{path} is not a distill recording.")
            if (version := self._one("PRAGMA user_version")) > FORMAT_VERSION:
                raise DistillError(f"{path} has the newer format {version}; upgrade distill.")
            self.settings: dict[str, Any] = json.loads(self._one("SELECT settings FROM game"))
        except sqlite3.Error as error:
            raise DistillError(f"Cannot read the recording {path}: {error}.") from error

    @classmethod
    def create(cls, path: Path, settings: dict[str, Any]) -> Self:
        """Start an empty recording of the game that `settings` describes."""
        draft = path.with_name(f"{path.name}.new")
        draft.unlink(missing_ok=True)
        db = sqlite3.connect(draft)
        db.executescript(SCHEMA)
        db.execute("INSERT INTO game VALUES (?, 0)", [json.dumps(settings)])
        db.commit()
        db.close()
        draft.rename(path)
        return cls(path, write=True)

    @property
    def spent(self) -> int:
        """Calls to the game's `step` that were paid for, those lost in a crash included."""
        return int(self._one("SELECT spent FROM game"))

    def relabel(self, settings: dict[str, Any]) -> None:
        """Describe the game anew; the steps stay as they are."""
        with self._db:
            self._db.execute("UPDATE game SET settings = ?", [json.dumps(settings)])
        self.settings = settings

    def append(self, step: Step) -> None:
        """Add a step. It is on disk after the next `save`."""
        self._pending.append(step)

    @property
    def chunk_is_full(self) -> bool:
        count = len(self._pending)
        return count >= CHUNK_STEPS or (
            count > 0 and count * self._pending[0].frames.nbytes >= CHUNK_BYTES
        )

    def save(self, spent: int, *, sync: bool = True) -> None:
        """Write the new steps and the count of calls, both or neither.

        Without `sync` that outlasts a killed process but not a power cut, and takes far less time.
        """
        try:
            self._db.execute(f"PRAGMA synchronous = {'FULL' if sync else 'OFF'}")
            with self._db:
                if self._pending:
                    row = [self._stored(), len(self._pending), *_pack(self._pending)]
                    self._db.execute("INSERT INTO chunks VALUES (?, ?, ?, ?)", row)
                self._db.execute("UPDATE game SET spent = ?", [spent])
        except sqlite3.Error as error:
            raise DistillError(f"Cannot write the recording {self.path}: {error}.") from error
        self._pending = []

    def steps(self, start: int = 0) -> Iterator[Step]:
        """The steps from number `start` on, unpacked one chunk at a time."""
        end = len(self)
        return (self[index] for index in range(start, end))

    def rewards(self) -> list[tuple[int, float]]:
        """Each saved step's action and reward. No frame is unpacked, so this is quick."""
        chunks = self._db.execute("SELECT steps FROM chunks ORDER BY first")
        rows = (row for (steps,) in chunks for row in json.loads(zstandard.decompress(steps)))
        return [(action, reward) for action, _, reward, *_ in rows]

    def __iter__(self) -> Iterator[Step]:
        return self.steps()

    def __len__(self) -> int:
        return self._stored() + len(self._pending)

    def __getitem__(self, index: int) -> Step:
        first, steps = self._unpacked
        if not first <= index < first + len(steps):
            index = range(len(self))[index]
            if index >= (stored := self._stored()):
                return self._pending[index - stored]
            first, steps = self._unpacked = self._chunk_with(index)
        return steps[index - first]

    def close(self) -> None:
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _chunk_with(self, index: int) -> tuple[int, list[Step]]:
        query = "SELECT first, steps, frames FROM chunks WHERE first <= ? ORDER BY first DESC"
        try:
            first, steps, frames = self._db.execute(f"{query} LIMIT 1", [index]).fetchone()
            return first, _unpack(steps, frames)
        except (sqlite3.Error, zstandard.ZstdError) as error:
            raise DistillError(f"{self.path} is damaged at step {index}: {error}.") from error

    def _stored(self) -> int:
        return int(self._one("SELECT ifnull(max(first) + count, 0) FROM chunks"))

    def _one(self, query: str) -> Any:
        return self._db.execute(query).fetchone()[0]


def _pack(steps: list[Step]) -> tuple[bytes, bytes]:
    rows = [[s.action, s.frames.shape, s.reward, s.ended, s.info] for s in steps]
    packer = zstandard.ZstdCompressor(write_checksum=True)
    pixels = b"".join(step.frames.tobytes() for step in steps)
    return packer.compress(json.dumps(rows).encode()), packer.compress(pixels)


def _unpack(rows: bytes, frames: bytes) -> list[Step]:
    pixels = bytearray(zstandard.decompress(frames))  # writable like live frames, for numba
    steps, offset = [], 0
    for action, shape, reward, ended, info in json.loads(zstandard.decompress(rows)):
        animation: NDArray[np.uint8] = np.ndarray(shape, np.uint8, pixels, offset)
        steps.append(Step(action, animation, reward, ended, info))
        offset += animation.nbytes
    return steps
