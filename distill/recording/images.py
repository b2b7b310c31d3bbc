"""A folder of numbered images, with a CSV of actions."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from distill.errors import DistillError
from distill.recording.episodes import Table, source_of
from distill.recording.pictures import EXACT, Array
from distill.recording.sheet import IMAGE, Row, read_sheet
from distill.recording.source import Source, check_size

PICTURES = {".png", ".bmp", ".gif", ".ppm", ".pgm", ".tif", ".tiff", ".webp", ".jpg", ".jpeg"}
FORMATS = ["PNG", "BMP", "GIF", "PPM", "TIFF", "WEBP", "JPEG"]
SHEETS = {".csv", ".tsv"}


def read_images(path: Path) -> Source:
    """`path` is the folder or its CSV. The images are beside that, or in the one folder there."""
    sheet = path if path.is_file() else _sheet_in(path)
    images = _numbered(_pictures_beside(sheet))
    first = next(iter(images.values()))
    with _open(first) as image:
        size, mode = image.size, "L" if image.mode in ("L", "1", "LA") else "RGB"
    check_size(len(images), (size[1], size[0], len(mode)))
    rows, unread = read_sheet(sheet)
    if rows and IMAGE in rows[0].cells:
        rows = _in_order(rows, images)
    notes = [f"Columns that were not read: {', '.join(unread)}."] * bool(unread)
    return source_of(_table(rows), len(images), _frames(images, size, mode), notes=notes)


def _files(folder: Path, suffixes: set[str]) -> list[Path]:
    """Hidden files are a system's or an editor's, not the user's."""
    shown = (path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    return sorted(path for path in shown if path.suffix.lower() in suffixes)


def _sheet_in(folder: Path) -> Path:
    if not (sheets := _files(folder, SHEETS)):
        raise DistillError(
            "the folder is neither a workspace, a Minari data set, nor images with a CSV of "
            "actions. Name a file in it, or add the CSV."
        )
    if len(sheets) > 1:
        names = " and ".join(sheet.name for sheet in sheets[:3])
        raise DistillError(f"it holds {names}; give --from the one with the actions.")
    return sheets[0]


def _pictures_beside(sheet: Path) -> list[Path]:
    if beside := _files(sheet.parent, PICTURES):
        return beside
    inside = (_files(folder, PICTURES) for folder in sheet.parent.iterdir() if folder.is_dir())
    if len(found := list(filter(None, inside))) != 1:
        raise DistillError(f"{sheet.name} needs numbered images beside it, or in one folder there.")
    return found[0]


def _numbered(paths: list[Path]) -> dict[int, Path]:
    images: dict[int, Path] = {}
    for path in paths:
        if (number := _number(path.stem)) is None:
            raise DistillError(f"{path.name} has no number in its name; move it away.")
        if (other := images.setdefault(number, path)) != path:
            raise DistillError(f"{other.name} and {path.name} have the same number.")
    numbers = sorted(images)
    gaps = Counter(later - earlier for earlier, later in pairwise(numbers))
    for earlier, later in pairwise(numbers):
        if later - earlier != gaps.most_common(1)[0][0]:
            names = f"{images[earlier].name} and {images[later].name}"
            raise DistillError(f"among its {len(images):,} frames one is missing between {names}.")
    return {number: images[number] for number in numbers}


def _number(name: str) -> int | None:
    digits = re.findall(r"\d+", name)
    return int(digits[-1]) if digits else None


def _in_order(rows: list[Row], images: dict[int, Path]) -> list[Row]:
    """By their images, so that a sheet which was sorted by another column still reads right."""
    by_image: dict[int, Row] = {}
    for row in rows:
        # A spreadsheet may show frame 1000 as 1,000 or as 1000.00.
        name = re.sub(r"[.,]00?$|(?<=\d)[., ](?=\d{3}\b)", "", row.cells[IMAGE])
        if (number := _number(name)) is None or number not in images:
            counts = f"{len(images):,} frames and {len(rows):,} rows"
            raise row.fault(IMAGE, f"is none of the images; there are {counts}")
        if by_image.setdefault(number, row) is not row:
            raise row.fault(IMAGE, "has a row already")
    return [by_image[number] for number in sorted(by_image)]


def _table(rows: list[Row]) -> Table:
    """A row with no action stands for an episode's final frame."""
    acted = [row for row in rows if row.cells["actions"]]
    filled = {name for row in acted for name, cell in row.cells.items() if cell}
    names = sorted(filled - {IMAGE} | {"actions"})
    table = Table.of({name: np.array([row.number(name) for row in acted]) for name in names})
    done = 0
    for row in rows:
        if row.cells["actions"]:
            done += 1
        elif done < len(acted) and not (done and table.ended[done - 1]):
            raise DistillError(f"{row.place} has no action, but no episode ends before it.")
        elif "rewards" in row.cells and row.number("rewards"):
            raise row.fault("rewards", "belongs in the row of the action that earned it")
    return table


def _open(path: Path) -> Image.Image:
    try:
        image = Image.open(path, formats=FORMATS)
    except Image.DecompressionBombError:
        raise DistillError(f"{path.name} is far larger than a frame may be.") from None
    if image.format == "JPEG":
        image.close()
        raise DistillError(f"{path.name} is a JPEG, which is lossy. {EXACT}, so save PNG.")
    return image


def _frames(images: dict[int, Path], size: tuple[int, int], mode: str) -> Iterator[Array]:
    for path in images.values():
        try:
            with _open(path) as image:
                if image.size != size:
                    raise DistillError(f"{path.name} is {image.size} pixels, the first {size}.")
                if image.mode.startswith(("I", "F")):  # Pillow would clip these to white
                    raise DistillError(f"{path.name} has more than 8 bits a channel.")
                yield np.asarray(image.convert(mode))
        except (OSError, SyntaxError) as error:
            raise DistillError(f"{path.name} is damaged: {error}.") from error
