"""Run an author's own analysis code on the recording."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import numba
import numpy as np
from numba.core.dispatcher import Dispatcher

from distill.instruments.sandboxed.common import recording
from distill.instruments.views import Viewer
from distill.model.grid_loading import FILE_NAME
from distill.recording.store import Step
from distill.sandbox.faults import explain, remember

FILE = "analysis.py"
MOST_PICTURES, LARGEST_SIDE = 4, 1_000

_names: dict[str, Any] = {"np": np}
_given = ("", 0)  # the source and the step that the model's names stand for


class _Steps(Sequence[Step]):
    """The recording, to be sliced like a list. A real-time one is too large to be made one."""

    def __len__(self) -> int:
        return len(recording())

    def __getitem__(self, index: Any) -> Any:
        numbers = range(len(self))[index]
        if isinstance(numbers, range):
            return [recording()[number] for number in numbers]
        return recording()[numbers]


def analyse(code: str, source: str, kind: str) -> list[Any]:
    """Returns the arrays to be shown as pictures."""
    jobs = import_module(f"{__package__}.{kind}")
    viewer, pictures = Viewer(grid=kind == "grid"), []

    def colours(array: Any) -> Any:
        pixels = np.asarray(array)
        if pixels.ndim == 3 or pixels.dtype == np.uint8:
            pixels = viewer.colours(pixels)
        if pixels.ndim != 2 or not pixels.size or max(pixels.shape) > LARGEST_SIDE:
            raise ValueError(f"give one frame or a part of it, not an array of {pixels.shape}")
        if pixels.dtype == bool and not viewer.grid:
            pixels = pixels * 0xFFFFFF
        return pixels.astype(np.int32)

    _names.update(
        steps=_Steps(),
        frame=recording()[-1].frame.copy(),
        show=lambda array: print(viewer.text(colours(array))),
        picture=lambda array: pictures.append(colours(array)),
    )
    _names.update(jobs.library())
    remember(FILE, code)
    tree = ast.parse(code, FILE)
    # A function from an earlier call may read the model without this code naming it.
    outdated = _given[0] and _given != (source, len(recording()))
    if source and (outdated or _reads_the_model(tree)):
        _add_model(jobs, source)
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, FILE, "exec"), _names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), FILE, "eval"), _names)
        print("" if value is None else value)
    return pictures[:MOST_PICTURES]


def _reads_the_model(tree: ast.Module) -> bool:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return bool(used & {"model", "params", "level", "state", "fast"})


@lru_cache(2)
def _compiled(source: str) -> SimpleNamespace:
    """The model as it is written, so that an author's own numba code can call it."""
    names = {"__name__": "model"}
    exec(compile(source, FILE_NAME, "exec"), names)
    return SimpleNamespace(**names)


def _add_model(jobs: Any, source: str) -> None:
    """A broken model must not stop the analysis that is meant to mend it."""
    global _given
    try:
        current = jobs.now(source)
        models = {"model": SimpleNamespace(**current.pop("names")), "fast": _compiled(source)}
    except Exception as error:
        print(f"The model cannot follow the game: {explain(error, 0)}")
        return
    if _given[0] not in ("", source):
        _relink(models)
        print("model.py has changed. Your functions now use it; values computed before do not.")
    _names.update(models | current)
    _given = source, len(recording())


def _relink(models: dict[str, SimpleNamespace]) -> None:
    """Point the author's own names at the new model. numba freezes what it calls, so recompile."""
    successors: dict[int, Any] = {}
    for key, new in models.items():
        successors[id(old := _names.get(key, new))] = new
        for name, value in getattr(old, "__dict__", {}).items():
            if callable(value) and hasattr(new, name):
                successors[id(value)] = getattr(new, name)
    for name, value in _names.items():
        if isinstance(value, Dispatcher) and value.py_func.__globals__ is _names:
            _names[name] = numba.jit(**value.targetoptions)(value.py_func)
        else:
            _names[name] = successors.get(id(value), value)
