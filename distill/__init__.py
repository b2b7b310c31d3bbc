"""Turn a game into a program: `distill.fit` learns a policy and `distill.load` opens one."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from distill.errors import DistillError

if TYPE_CHECKING:
    from distill.export.loading import load
    from distill.drivers.api import fit

__all__ = ["DistillError", "fit", "load"]

_HOMES = {"fit": "distill.drivers.api", "load": "distill.export.loading"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `distill --help` does not wait for numba.
    if name not in _HOMES:
        raise AttributeError(f"module 'distill' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
