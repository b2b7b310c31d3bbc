"""The model contract, as the planners see it. `docs/models.md` describes it.

The planners import the model's names from here. Bundling puts the model in this module's place,
and keeps from here only the defaults for what the model leaves out.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled

type Params = NDArray[np.float64]
type Level = Any  # an array, or a tuple of arrays
type State = NDArray[Any]

GOING, WON, LOST = 0, 1, 2
NO_MOVE = -1  # what `observe` gets with the first frame of an episode
UNKNOWN = -1  # a cell that `render` makes no claim about

# Every model defines these.
PARAMS: dict[str, float]
MOVE_COUNT: int
step: Callable[[Params, Level, State, int, float], tuple[float, int]]
render: Callable[[Params, Level, State], NDArray[Any]]
observe: Callable[..., Any]

# A real-time model also defines this.
begin: Callable[[Params], tuple[Level, State]]
PLANNING: dict[str, float] = {}  # the model leaves the planner's settings as they are

# The header of an exported policy defines this.
FIT: dict[str, Any]


@compiled
def moves(params: Params, level: Level, state: State, out: NDArray[np.int64]) -> int:
    """Every move is worth trying."""
    for move in range(MOVE_COUNT):  # noqa: F821
        out[move] = move
    return MOVE_COUNT  # noqa: F821


@compiled
def heuristic(params: Params, level: Level, state: State) -> float:
    """No state looks nearer to the goal than another."""
    return 0.0
