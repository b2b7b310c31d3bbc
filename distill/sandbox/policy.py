"""A policy that an LLM wrote, playing from inside the sandbox."""

import weakref
from types import SimpleNamespace
from typing import Any

import numpy as np

from distill.export.loading import import_source
from distill.sandbox.box import Sandbox
from distill.sandbox.faults import remember

MOVE_SECONDS = 300  # the first move compiles, and a grid policy searches
ARC_FIELDS = "levels_completed", "win_levels", "available_actions"

_policy: Any = None  # inside the sandbox


class SandboxedPolicy:
    """Stands in for the file's `Policy`."""

    def __init__(self, source: str) -> None:
        self._sandbox = Sandbox(owner=source)
        self.close = weakref.finalize(self, self._sandbox.close)
        self.playing_by = ""
        self._call("_open", source=source)

    def reset(self) -> None:
        self._call("_reset")

    def act(self, frame: Any) -> Any:
        if hasattr(frame, "available_actions"):
            fields = {key: getattr(frame, key) for key in ARC_FIELDS}
            state = getattr(frame.state, "name", frame.state)
            frame = fields | {"state": state, "frame": np.array(frame.frame, np.uint8)}
        action, self.playing_by = self._call("_act", frame=frame)
        return tuple(action) if isinstance(action, list) else action

    def _call(self, job: str, **args: Any) -> Any:
        return self._sandbox.call(f"{__name__}:{job}", MOVE_SECONDS, **args)


def _open(source: str) -> None:
    global _policy
    remember("policy.py", source)
    _policy = import_source(source).Policy()


def _reset() -> None:
    _policy.reset()


def _act(frame: Any) -> tuple[Any, str]:
    if isinstance(frame, dict):
        frame = SimpleNamespace(**frame | {"frame": list(frame["frame"])})
    return _policy.act(frame), getattr(_policy, "playing_by", "")
