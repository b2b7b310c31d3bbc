"""Run a workspace's model over its recording: here if it is built in, else in the sandbox."""

from contextlib import closing
from types import SimpleNamespace
from typing import Any

from distill.instruments.sandboxed import RECORDING
from distill.model.grid_attempts import attempts
from distill.model.grid_loading import load_plain, plain_names
from distill.recording.store import Recording
from distill.report.grid import film_grid
from distill.report.physics import film_physics
from distill.sandbox.box import Sandbox

SANDBOX_SECONDS = 240


def film(recording: Recording, source: str, cited: list[int], trusted: bool) -> dict[str, Any]:
    """A trusted model runs uncompiled, as compiling would take longer than these few steps."""
    kind = recording.settings["kind"]
    if source and not trusted:
        owner = f"report of {recording.path.resolve()}"
        with closing(Sandbox(owner, {RECORDING: recording.path})) as sandbox:
            job = f"distill.instruments.sandboxed.{kind}:film"
            return dict(sandbox.call(job, SANDBOX_SECONDS, source=source, cited=cited))
    if kind == "grid":
        return film_grid(load_plain(source) if source else None, attempts(recording))
    return film_physics(SimpleNamespace(**plain_names(source)), recording, cited)
