"""Loading a grid model from its source."""

import linecache
from typing import Any

from distill.errors import DistillError
from distill.runtime.grid.model import GridModel, uncompile

FILE_NAME = "model.py"
REQUIRED = "PARAMS", "MOVE_COUNT", "observe", "step", "render"


def load_plain(source: str) -> GridModel:
    """The model as plain Python, which starts at once and whose errors name their line."""
    linecache.cache[FILE_NAME] = len(source), None, source.splitlines(True), FILE_NAME
    names: dict[str, Any] = {"__name__": "model"}
    exec(compile(source, FILE_NAME, "exec"), names)
    if missing := [name for name in REQUIRED if name not in names]:
        raise DistillError(f"The model does not define {', '.join(missing)}; see docs/grids.md.")
    if ("encode" in names) != ("decode" in names):
        raise DistillError("The model must define both encode and decode, or neither.")
    uncompile(names, spare=lambda function: function.py_func.__module__ != "model")
    return GridModel(names)
