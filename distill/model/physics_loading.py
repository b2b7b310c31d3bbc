"""Binding a real-time model to the planner, for use inside the tool."""

from typing import Any

from distill.export.bundle import bundle
from distill.export.policy import ENTRIES

# These stay imports, so that they are compiled once for all models.
_HELPERS = "blobs", "figures", "scenes", "seeing", "tracking", "drawing", "plans"
SHARED = tuple(f"distill.runtime.{name}" for name in _HELPERS)


def with_planner(source: str, settings: dict[str, Any]) -> str:
    """The source of a module that plays as the exported policy would."""
    return bundle(source, ENTRIES["physics"], f"FIT = {{'game': {settings!r}}}", SHARED)
