"""Telling a container by what it holds, and opening it with its importer."""

import csv
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from distill.errors import DistillError
from distill.recording import arc_log, images, minari
from distill.recording.npz import open_npz
from distill.recording.source import Source, check_size
from distill.recording.store import FILE, Recording

# What the libraries raise for a file that is not as its format says.
DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, EOFError, RuntimeError),
    *(zipfile.BadZipFile, zlib.error, csv.Error, sqlite3.Error),
)
KNOWN = "a distill recording, .npz, a Minari data set, images with a CSV, and ARC's JSON lines"


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Whatever goes wrong while this file is read becomes one line that names it."""
    try:
        yield
    except DistillError as error:
        raise DistillError(f"Cannot import {path}: {error}") from error
    except OSError as error:
        raise DistillError(f"Cannot import {path}: {error.strerror or error}.") from error
    except DAMAGE as error:
        cause = f"{type(error).__name__}: {error}".partition("\n")[0]
        raise DistillError(f"Cannot import {path}: it is damaged ({cause}).") from error


def script_in(path: Path) -> arc_log.Script | None:
    """The actions of an ARC log that has no frames."""
    with blaming(path):
        return arc_log.read_script(path) if arc_log.is_log(_start(path)) else None


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    start = _start(path)
    folder = path.parent if start.startswith(b"\x89HDF") else path
    if start.startswith(b"SQLite") or (path / FILE).is_file():
        with Recording(path / FILE if path.is_dir() else path) as recording:
            check_size(len(recording), recording.settings.get("shape", [arc_log.SIDE] * 2))
            yield Source(recording.game, recording)
    elif start.startswith(b"PK"):
        with open_npz(path) as source:
            yield source
    elif arc_log.is_log(start):
        yield arc_log.read_log(path)
    elif data := minari.data_folder(folder):
        with minari.open_minari(data) as source:
            yield source
    elif path.is_dir() or path.suffix.lower() in images.SHEETS:
        yield images.read_images(path)
    elif start.startswith(b"\x80"):
        raise DistillError("it is a pickle, which could run code, so distill never loads it.")
    elif start.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise DistillError("it is UTF-16 text; save it as UTF-8.")
    else:
        raise DistillError(f"it is {'none of' if start else 'empty. distill reads'} {KNOWN}.")


def _start(path: Path) -> bytes:
    if path.is_dir():
        return b""
    with path.open("rb") as file:
        return file.read(256)
