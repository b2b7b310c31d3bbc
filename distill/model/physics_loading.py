"""Binding a real-time model to the planner, for use inside the tool."""

from collections.abc import Hashable
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np
from numba.extending import is_jitted

from distill.export.bundle import bundle
from distill.export.policy import ENTRIES
from distill.model.kernels import keep
from distill.runtime import habits, plans, seeing, tracking

# These stay imports, so that they are compiled once for all models.
_HELPERS = "blobs", "figures", "scenes", "seeing", "tracking", "drawing", "plans"
SHARED = tuple(f"distill.runtime.{name}" for name in (*_HELPERS, "senses", "habits"))
keep(seeing.see, seeing.see_blocks, plans.roll, plans.vary, habits.react)
keep(tracking.match, tracking.follow_flight, tracking.follow_place, tracking.hear_beat)


def with_planner(source: str, settings: dict[str, Any]) -> str:
    """The source of a module that plays as the exported policy would."""
    return bundle(source, ENTRIES["physics"], f"FIT = {{'game': {settings!r}}}", SHARED)


class Reloader:
    """Loads one version of a model after another, and compiles only the functions that changed."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._places: dict[str, int] = {}  # a constant keeps its place, so its law stays the same
        self._compiled: dict[Hashable, Any] = {}

    def load(self, source: str) -> ModuleType:
        model = ModuleType("trial")
        names = vars(model)
        exec(with_planner(source, self._settings), names)
        for name in model.PARAMS:
            names[name] = self._places.setdefault(name, len(self._places))
        names["PARAMS"] = dict.fromkeys(self._places, 0.0) | model.PARAMS
        # It only calls the others, but compiling it would optimise all of them once more.
        names["decide"] = getattr(model.decide, "py_func", model.decide)
        own = [n for n, v in names.items() if is_jitted(v) and v.py_func.__globals__ is names]

        @cache
        def identity(name: str) -> Hashable:
            value = names[name]
            if name not in own:
                return value.tobytes() if isinstance(value, np.ndarray) else value
            code = value.py_func.__code__
            constants = [c for c in code.co_consts if c is not value.py_func.__doc__]
            used = tuple(identity(other) for other in code.co_names if other in names)
            return code.co_code, code.co_names, repr(constants), used

        known = {name: self._compiled.setdefault(identity(name), names[name]) for name in own}
        names.update(known)
        return model
