"""A recording: one SQLite file of compressed chunks, to which steps are only ever added."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import SQLITE_ERROR
from typing import Any, Self

import numpy as np
import zstandard
from numpy.typing import NDArray

from distill.errors import DistillError

FILE = "recording.db"  # its name in a workspace
FORMAT_VERSION = 1
APPLICATION_ID = 0x44535431  # "DST1", which tells a recording from any other SQLite file
CHUNK_STEPS = 250
CHUNK_BYTES = 16 << 20
LARGEST_CHUNK = 1 << 30  # bytes; a chunk that claims more is not unpacked
START = -1  # the action of the step that opens an episode; it costs nothing
IMPORTED = "imported"  # the setting that tells of steps which were brought along, not played

SCHEMA = f"""
BEGIN;
CREATE TABLE game (settings TEXT NOT NULL, spent INTEGER NOT NULL);
CREATE TABLE chunks (first INTEGER PRIMARY KEY, count INTEGER, steps BLOB, frames BLOB);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
"""
# Made on the first write, so that recordings from before this table are of the same format.
OWED_TABLE = "CREATE TABLE IF NOT EXISTS owed (move TEXT NOT NULL)"

type Move = tuple[int, dict[str, int]]  # an action, and a click's x and y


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
        # Even a reader may have to undo the half of a write that a killed process left behind.
        # SQLite opens a write-protected file for reading all the same.
        address = f"{path.resolve().as_uri()}?mode=rw"
        with self._reading():
            self._db = sqlite3.connect(address, uri=True, check_same_thread=False)
            self._db.execute(f"PRAGMA query_only = {not write}")
            if self._one("PRAGMA application_id") != APPLICATION_ID:
                raise DistillError(f"{path} is damaged, or is not a distill recording.")
            if (version := self._one("PRAGMA user_version")) > FORMAT_VERSION:
                raise DistillError(f"{path} has the newer format {version}; upgrade distill.")
            self.settings: dict[str, Any] = json.loads(self._one("SELECT settings FROM game"))
            if not {"env", "kind"} & self.settings.keys():
                raise ValueError("it names no game")

    @classmethod
    def create(cls, path: Path, settings: dict[str, Any]) -> Self:
        """Start an empty recording of the game that `settings` describes."""
        with _drafting(path) as draft, closing(sqlite3.connect(draft)) as db:
            db.executescript(SCHEMA)
            db.execute("INSERT INTO game VALUES (?, 0)", [json.dumps(settings)])
            db.commit()
        return cls(path, write=True)

    def copy_to(self, path: Path) -> None:
        """All that is saved, or nothing."""
        with _drafting(path) as draft:
            shutil.copyfile(self.path, draft)

    def verify(self) -> None:
        """Read every step, so that damage is found before anything is added to it."""
        with self._reading():
            if (verdict := self._one("PRAGMA quick_check(1)")) != "ok":
                raise ValueError(" ".join(verdict.split()))
            if not {"env", "kind"} <= self.settings.keys() or self.spent < 0:
                raise ValueError("its settings or its count of frames make no sense")
            index = 0
            for first, count in self._db.execute("SELECT first, count FROM chunks ORDER BY first"):
                if len(self._chunk_with(index)[1]) != count or first != index:
                    raise ValueError(f"the steps from {index} on are out of order")
                index += count

    @property
    def game(self) -> dict[str, Any]:
        """The settings that describe the game itself."""
        return {key: value for key, value in self.settings.items() if key != IMPORTED}

    @property
    def imported(self) -> dict[str, Any]:
        """Empty, or the files that the first `steps` are `from`, their `frames` and `checksum`."""
        return dict(self.settings.get(IMPORTED, {}))

    def played(self) -> Iterator[Step]:
        """The steps that were not imported."""
        return self.steps(self.imported.get("steps", 0))

    @property
    def owed(self) -> Move | None:
        """The move that was paid for last, if the writer ended before the game's answer."""
        if not self._one("SELECT count(*) FROM sqlite_schema WHERE name = 'owed'"):
            return None
        move = json.loads(self._one("SELECT ifnull(max(move), 'null') FROM owed"))
        return (move[0], move[1]) if move else None

    @property
    def spent(self) -> int:
        """Calls to the game's `step` that were paid for, those lost in a crash included."""
        return int(self._one("SELECT spent FROM game"))

    def relabel(self, settings: dict[str, Any]) -> None:
        """Describe the game anew; the steps stay as they are."""
        with _writing(self.path), self._db:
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

    def save(self, spent: int, *, sync: bool = True, owed: Move | None = None) -> None:
        """Write the new steps, the count of calls and the move that is `owed`: all or none.

        Without `sync` that outlasts a killed process but not a power cut, and takes far less time.
        """
        with _writing(self.path):
            self._db.execute(f"PRAGMA synchronous = {'FULL' if sync else 'OFF'}")
            self._db.execute(OWED_TABLE)
            with self._db:
                if self._pending:
                    row = [self._stored(), len(self._pending), *_pack(self._pending)]
                    self._db.execute("INSERT INTO chunks VALUES (?, ?, ?, ?)", row)
                self._db.execute("UPDATE game SET spent = ?", [spent])
                self._db.execute("DELETE FROM owed")
                if owed:
                    self._db.execute("INSERT INTO owed VALUES (?)", [json.dumps(owed, default=int)])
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
        with self._reading(f" at step {index}"):
            first, rows, frames = self._db.execute(f"{query} LIMIT 1", [index]).fetchone()
            if index >= first + len(steps := _unpack(rows, frames)):
                raise ValueError("the step is missing")
            return first, steps

    @contextmanager
    def _reading(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, zstandard.ZstdError, ValueError, TypeError, AttributeError) as error:
            # These are about the file's surroundings: it is missing, locked or on a failing disk.
            if (
                isinstance(error, sqlite3.OperationalError)
                and error.sqlite_errorcode != SQLITE_ERROR
            ):
                raise DistillError(f"Cannot read the recording {self.path}: {error}.") from error
            raise DistillError(f"{self.path} is damaged{where}: {error}.") from error

    def _stored(self) -> int:
        return int(self._one("SELECT ifnull(max(first) + count, 0) FROM chunks"))

    def _one(self, query: str) -> Any:
        with self._reading():
            return self._db.execute(query).fetchone()[0]


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DistillError(f"Cannot write the recording {path}: {cause}.") from error


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """A file to fill, which takes the name `path` once it is whole."""
    draft = path.with_name(f"{path.name}.new")
    with _writing(path):
        for leftover in draft, Path(f"{draft}-journal"), Path(f"{path}-journal"):
            leftover.unlink(missing_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _pack(steps: list[Step]) -> tuple[bytes, bytes]:
    rows = [[s.action, s.frames.shape, s.reward, s.ended, s.info] for s in steps]
    packer = zstandard.ZstdCompressor(write_checksum=True)
    # Streamed, since joining the frames first takes longer than compressing them.
    stream = packer.compressobj(sum(step.frames.nbytes for step in steps))
    parts = [stream.compress(np.ascontiguousarray(step.frames).data) for step in steps]
    pixels = b"".join([*parts, stream.flush()])
    return packer.compress(json.dumps(rows).encode()), pixels


def _unpack(rows: bytes, frames: bytes) -> list[Step]:
    if max(map(zstandard.frame_content_size, (rows, frames))) > LARGEST_CHUNK:
        raise ValueError("a chunk is larger than any that distill writes")
    pixels = np.empty(zstandard.frame_content_size(frames), np.uint8)  # writable, for numba
    reader = zstandard.ZstdDecompressor().stream_reader(frames)
    # Reading on to the end checks the checksum.
    if reader.readinto(pixels.data) != len(pixels) or reader.read(1):
        raise ValueError("a chunk is not of its stated size")
    steps, offset = [], 0
    for action, shape, reward, ended, info in json.loads(zstandard.decompress(rows)):
        animation: NDArray[np.uint8] = np.ndarray(shape, np.uint8, pixels, offset)
        steps.append(Step(action, animation, reward, ended, info))
        offset += animation.nbytes
    return steps
