"""Loading a grid model from its source."""

import linecache
from collections.abc import Iterable
from inspect import isfunction
from types import CodeType
from typing import Any

from numba.core.dispatcher import Dispatcher

from distill.errors import DistillError
from distill.runtime.grid import laws
from distill.runtime.grid.model import GridModel, uncompile

FILE_NAME, MODULE = "model.py", "model"
PLAYING = "step", "render", "moves", "heuristic", "encode", "decode"
REQUIRED = "PARAMS", "MOVE_COUNT", "observe", "step", "render"


def load_plain(source: str) -> GridModel:
    """The model as plain Python, which starts at once and whose errors name their line.

    A compiled function that only `observe` uses, such as a solver, stays compiled.
    """
    names = plain_names(source)
    if missing := [name for name in REQUIRED if name not in names]:
        raise DistillError(f"The model does not define {', '.join(missing)}; see docs/grids.md.")
    if ("encode" in names) != ("decode" in names):
        raise DistillError("The model must define both encode and decode, or neither.")
    if own := _reached(names, ["observe"]) - _reached(names, PLAYING) - {"observe"}:
        compiled = _run(source)  # a second copy, in which what they call is compiled too
        names |= {name: compiled[name] for name in own if isinstance(compiled[name], Dispatcher)}
    return GridModel(names)


def plain_names(source: str) -> dict[str, Any]:
    """What any model defines, with its own functions uncompiled."""
    names = _run(source)
    uncompile(names, spare=_is_runtime)
    return names


def _is_runtime(function: Dispatcher) -> bool:
    """A policy has the runtime's laws inside it, and their bit sets overflow in plain numpy."""
    own = function.py_func
    law = getattr(getattr(laws, own.__name__, None), "py_func", None)
    is_law = law is not None and law.__code__.co_varnames == own.__code__.co_varnames
    return is_law or own.__module__ != MODULE


def _run(source: str) -> dict[str, Any]:
    linecache.cache[FILE_NAME] = len(source), None, source.splitlines(True), FILE_NAME
    names: dict[str, Any] = {"__name__": MODULE}
    exec(compile(source, FILE_NAME, "exec"), names)
    return names


def _reached(names: dict[str, Any], roots: Iterable[str]) -> set[str]:
    """The model's own functions that these call, directly or not, and themselves."""
    found, waiting = set(), list(roots)
    while waiting:
        function = names.get(name := waiting.pop())
        if name not in found and isfunction(function) and function.__module__ == MODULE:
            found.add(name)
            waiting += _mentioned(function.__code__)
    return found


def _mentioned(code: CodeType) -> list[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*code.co_names, *(name for nested in inner for name in _mentioned(nested))]
