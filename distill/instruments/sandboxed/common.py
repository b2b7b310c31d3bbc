"""What the jobs of both kinds of game share."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from distill.export.policy import policy_source
from distill.instruments.sandboxed import RECORDING
from distill.model.constants import fit_constants, with_constants
from distill.model.grid_loading import FILE_NAME
from distill.recording.store import Recording
from distill.runtime.contract import Params
from distill.sandbox.faults import remember


@cache
def recording() -> Recording:
    return Recording(Path(RECORDING))


def tuned(
    source: str,
    error: Callable[[Params], float],
    params: dict[str, float],
    ranges: list[str],
    seconds: float,
) -> dict[str, str]:
    fitted = fit_constants(error, params, ranges, seconds)
    return {"source": with_constants(source, fitted.changed), "text": fitted.text}


def export(source: str, rules: str, fit: dict[str, Any]) -> str:
    remember(FILE_NAME, source)
    return policy_source(source, rules, fit, recording())
