"""`distill bench`."""

import json
import sys
from contextlib import redirect_stdout
from importlib import import_module
from typing import Annotated

import typer

from distill.cli.options import GamesDir, Json
from distill.errors import DistillError

# Each module has a `run_suite`, whose result has `facts()` and prints as a table.
SUITES = {"arc": "distill.drivers.grid_bench"}


def bench(
    suite: Annotated[str, typer.Argument(help=f"One of: {', '.join(SUITES)}.")],
    games: Annotated[
        list[str] | None, typer.Option("--game", help="Only this game; repeatable.")
    ] = None,
    games_dir: GamesDir = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many fits of each game.")] = 3,
    frames: Annotated[int | None, typer.Option(min=1, help="The budget of each fit.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="How many fits at once.")] = 1,
    as_json: Json = False,
) -> None:
    """Fit a suite of games, and score the fits beside the published figures."""
    if suite not in SUITES:
        raise DistillError(f"There is no suite {suite}; the suites are: {', '.join(SUITES)}.")

    def progress(done: int, doing: str) -> None:
        print(doing, file=sys.stderr)

    with redirect_stdout(sys.stderr):
        run_suite = import_module(SUITES[suite]).run_suite
        result = run_suite(games or [], games_dir, seeds, frames, jobs, progress)
    print(json.dumps(result.facts()) if as_json else result)
