"""Append-only files of JSON lines: graded predictions, and the conversation with Claude."""

import json
import os
from pathlib import Path
from typing import Any

from distill.errors import DistillError


def append(path: Path, entry: dict[str, Any]) -> None:
    with path.open("a+b") as file:
        if file.tell():
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":  # a crash cut the last line short
                file.truncate(path.read_bytes().rfind(b"\n") + 1)
        file.write(json.dumps(entry).encode() + b"\n")


def entries(path: Path) -> list[dict[str, Any]]:
    *whole, _ = path.read_bytes().split(b"\n") if path.exists() else [b""]
    try:
        return [json.loads(line) for line in whole]
    except ValueError as error:
        raise DistillError(f"{path} is damaged: {error}.") from error
