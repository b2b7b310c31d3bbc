"""NumPy's `.npz`. Sizes are read from the headers, frames are streamed, nothing is unpickled."""

import math
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
from numpy.lib import format as npy

from distill.errors import DistillError
from distill.recording.episodes import COLUMN_OF, ENDINGS, Table, source_of
from distill.recording.pictures import Array
from distill.recording.source import Source, check_count, check_size

FRAME_KEYS = "frames", "observations", "obs"
LARGEST_UNSTREAMED = 1 << 30  # bytes
WIDEST_ROW = 1_024  # bytes; a wider row is no number, and need not be unpacked to see that


class _Member(NamedTuple):
    shape: tuple[int, ...]
    fortran_order: bool
    dtype: np.dtype
    data: IO[bytes]

    def read(self, shape: tuple[int, ...]) -> Array:
        values = np.frombuffer(self.data.read(math.prod(shape) * self.dtype.itemsize), self.dtype)
        return values.reshape(shape, order="F" if self.fortran_order else "C")


@contextmanager
def open_npz(path: Path) -> Iterator[Source]:
    with zipfile.ZipFile(path) as archive:
        keys = [name.removesuffix(".npy") for name in archive.namelist() if name.endswith(".npy")]
        if not keys:
            raise DistillError("it is a zip file with no NumPy arrays; unpack a folder of images.")
        named = {COLUMN_OF[key]: key for key in keys if key in COLUMN_OF}
        frame_key = next((key for key in FRAME_KEYS if key in keys), "")
        needs = {
            "frames (or observations, obs)": frame_key,
            "actions": "actions" in named,
            "rewards": "rewards" in named,
            "dones (or terminations, truncations)": named.keys() & ENDINGS,
        }
        if lacking := [name for name, there in needs.items() if not there]:
            raise DistillError(f"it has no {' and no '.join(lacking)}, only {', '.join(keys)}.")
        frames = _member(archive, frame_key)
        count, *shape = frames.shape or [0]
        check_size(count, shape)
        table = Table.of({name: _column(archive, key) for name, key in named.items()})
        yield source_of(table, count, _observations(frames))


def _member(archive: zipfile.ZipFile, key: str) -> _Member:
    data = archive.open(f"{key}.npy")
    old = npy.read_magic(data) == (1, 0)
    member = _Member(*(npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(data), data)
    if member.dtype.hasobject:
        raise DistillError(
            f"its {key} are pickled Python objects, which could run code, so distill never loads "
            "them. Save one plain array, as np.stack or np.concatenate gives."
        )
    if member.dtype.kind not in "buif":
        raise DistillError(f"its {key} are {member.dtype}, not numbers.")
    return member


def _column(archive: zipfile.ZipFile, key: str) -> Array:
    member = _member(archive, key)
    count, *row = member.shape or [0]
    check_count(count, key)
    if math.prod(row) * member.dtype.itemsize > WIDEST_ROW:
        raise DistillError(f"its {key} have shape {member.shape}; distill needs one number a step.")
    return member.read(member.shape)


def _observations(frames: _Member) -> Iterator[Array]:
    if not frames.fortran_order:
        return (frames.read(frames.shape[1:]) for _ in range(frames.shape[0]))
    if math.prod(frames.shape) * frames.dtype.itemsize > LARGEST_UNSTREAMED:
        raise DistillError("its frames are in Fortran order; save np.ascontiguousarray(frames).")
    return iter(frames.read(frames.shape))
