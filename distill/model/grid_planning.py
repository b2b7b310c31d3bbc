"""Planning in a grid model that is given as source."""

import ast
import time
from collections.abc import Callable
from types import ModuleType

from distill.errors import DistillError
from distill.export.bundle import bundle
from distill.export.loading import import_source
from distill.model.grid_loading import load_plain
from distill.runtime.grid.actions import Attempt
from distill.runtime.grid.model import Follower
from distill.runtime.grid.search import METHODS, Plan

SEARCH = "distill.runtime.grid.pilot"  # the search, and what plays by it
SHARED = ("distill.runtime.grid.objects",)  # compiled once for all models

# The same model, in which meeting the condition is the win and the real win is a dead end.
UNTIL = """

from distill.runtime.compiling import compiled
from distill.runtime.contract import GOING, LOST, WON

step_of_the_model = step


@compiled
def step(params, level, state, move, chance):
    reward, status = step_of_the_model(params, level, state, move, chance)
    if status != LOST and ({condition}):
        return reward, WON
    return reward, GOING if status == GOING else LOST
"""


def plan_grid(
    source: str,
    attempt: Attempt,
    until: str = "",
    method: str = "auto",
    seconds: float = 20.0,
    megabytes: float = 500.0,
    shorten: float = 3.0,
    clock: Callable[[], float] = time.perf_counter,
) -> Plan:
    """A plan from the attempt's last frame to the win, or to the condition `until`."""
    if method not in METHODS:
        raise DistillError(f"The search method is one of {', '.join(METHODS)}, not {method!r}.")
    if seconds <= 0 or megabytes <= 0:
        raise DistillError("A search needs more than 0 seconds and 0 megabytes.")
    now = Follower(load_plain(source), attempt)
    if until:
        source += UNTIL.format(condition=_expression(until))
        method = "breadth" if method == "auto" else method  # the heuristic leads elsewhere
    bound = with_search(source)
    problem = bound.GridModel(vars(bound)), now.level, now.state, attempt.offered
    return Plan(**vars(bound.find_plan(*problem, method, seconds, megabytes, shorten, clock)))


def with_search(source: str) -> ModuleType:
    """The model and the search as one module, so that they compile together and are cached."""
    return import_source(bundle(source, SEARCH, shared=SHARED))


def _expression(text: str) -> str:
    try:
        return ast.unparse(ast.parse(text.strip(), mode="eval"))
    except SyntaxError as error:
        raise DistillError(f"The condition {text!r} is not a Python expression.") from error
