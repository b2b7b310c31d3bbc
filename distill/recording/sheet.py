"""The CSV beside a folder of images, as people and spreadsheets save it."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from distill.errors import DistillError
from distill.recording.episodes import COLUMN_OF, ENDINGS

DELIMITERS = ",;\t|"
LARGEST_FILE = 64 << 20
IMAGE = "frames"  # the column that names each row's image
NAMES = COLUMN_OF | dict.fromkeys(["frame", "frames", "image", "file", "filename"], IMAGE)
TRUTHS = {"true": 1, "yes": 1, "y": 1, "t": 1, "false": 0, "no": 0, "n": 0, "f": 0, "": 0}
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?")
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '](?=\d{3}\b)")
# A row that opens with a comment or a sum is no step. One that opens with #N/A or #REF! is.
ASIDE = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$|#*$)|(?i:(grand )?(totals?|sum):?$)")


@dataclass(frozen=True)
class Row:
    place: str  # the file and line, for messages
    cells: dict[str, str]  # by our names for the columns
    delimiter: str

    def number(self, name: str) -> float:
        text = SPACED_THOUSANDS.sub("", self.cells[name]).replace("\N{MINUS SIGN}", "-").lower()
        if name in ENDINGS[:3] and text in TRUTHS:
            return TRUTHS[text]
        if name == "rewards" and not text:
            return 0.0
        # A point is a decimal mark, except where semicolons show that the comma may be one.
        mark = THOUSANDS.fullmatch(text)
        if mark and name == "rewards" and (mark[1] == "," or self.delimiter == ";"):
            raise self.fault(name, "could hold a decimal mark or thousands; write it plainly")
        if not NUMBER.fullmatch(text := text.replace(",", ".")):
            raise self.fault(name, "is not 0 or 1" if name in ENDINGS[:3] else "is not a number")
        if name != "rewards" and not float(text).is_integer():
            raise self.fault(name, "is not a whole number")
        return float(text)

    def fault(self, name: str, why: str) -> DistillError:
        return DistillError(f"{self.place}: {self.cells[name]!r} under {name} {why}.")


def read_sheet(path: Path) -> tuple[list[Row], list[str]]:
    """The rows under the header, and the titles of the columns that were not read."""
    if path.stat().st_size > LARGEST_FILE:
        raise DistillError(f"{path.name} is larger than the limit of {LARGEST_FILE >> 20} MB.")
    # Every cell that is read is plain ASCII, so a note in another code page does no harm.
    lines = io.StringIO(path.read_text(encoding="utf-8-sig", errors="replace")).readlines()
    first, delimiter = _header(lines, path.name)
    reader = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True, strict=False)
    titles = _tidy(next(reader))
    names = [_name(title) for title in titles]
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise DistillError(f"{path.name} has two columns of {twice}; remove one.")
    rows = []
    for cells in map(_tidy, reader):
        if not any(cells) or ASIDE.match(cells[0]) or [*map(_name, cells)] == names:
            continue
        place = f"{path.name} line {first + reader.line_num}"
        if any(cells[len(names) :]):
            raise DistillError(f"{place} has {len(cells)} cells under {len(names)} titles.")
        cells += [""] * len(names)
        named = {name: cell for name, cell in zip(names, cells, strict=False) if name}
        rows.append(Row(place, named, delimiter))
    return rows, [title for title, name in zip(titles, names, strict=True) if title and not name]


def _header(lines: list[str], file: str) -> tuple[int, str]:
    """The first line with a column of actions, and the delimiter that makes it one."""
    for number, line in enumerate(lines[:50]):
        for delimiter in DELIMITERS:
            [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            if "actions" in map(_name, _tidy(cells)):
                return number, delimiter
    if lines and "\0" in lines[0]:
        raise DistillError(f"{file} is not UTF-8 text; save it as CSV UTF-8.")
    raise DistillError(f"{file} has no column titled action; begin it with action,reward,done.")


def _tidy(cells: list[str]) -> list[str]:
    return [unicodedata.normalize("NFKC", cell).strip() for cell in cells]


def _name(title: str) -> str:
    return NAMES.get(re.sub(r"\W+", "_", title.lower()).strip("_"), "")
