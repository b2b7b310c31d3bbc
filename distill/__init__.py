"""Turn a game into a program: `distill.fit` learns a policy and `distill.load` opens one."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from distill.errors import DistillError

if TYPE_CHECKING:
    from distill.drivers.api import fit
    from distill.drivers.claude.options import Claude
    from distill.export.loading import load

__all__ = ["Claude", "DistillError", "fit", "load"]

_HOMES = {
    "Claude": "distill.drivers.claude.options",
    "fit": "distill.drivers.api",
    "load": "distill.export.loading",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `distill --help` does not wait for numba.
    if name not in _HOMES:
        raise AttributeError(f"module 'distill' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
