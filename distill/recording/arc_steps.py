"""An ARC game's reply as a step, whether it comes live or from a log."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.errors import DistillError
from distill.recording.store import Step

ARC_PREFIX = "ARC/"
RESET, CLICK, SIDE = 0, 6, 64
FIELDS = "state", "levels_completed", "win_levels", "available_actions"


def arc_step(action: int, frames: NDArray[np.uint8], info: dict[str, Any], levels: int) -> Step:
    """`info` holds the `FIELDS` and a click's place; `levels` were complete before."""
    won = max(info["levels_completed"] - levels, 0)
    return Step(action, frames, float(won), info["state"] in ("WIN", "GAME_OVER"), info)


def place_of(action: int, data: dict[str, Any]) -> dict[str, int]:
    """Where a click goes; nothing for any other action."""
    if action != CLICK:
        return {}
    if not all(0 <= data.get(key, -1) < SIDE for key in "xy"):
        raise DistillError(f"A click needs x and y from 0 to {SIDE - 1}, not {data}.")
    return {key: int(data[key]) for key in "xy"}
