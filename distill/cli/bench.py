"""`distill bench`."""

import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from distill.cli.options import GamesDir, Json
from distill.errors import DistillError


def bench(
    suite: Annotated[str, typer.Argument(help="atari or arc.")],
    games: Annotated[
        list[str] | None, typer.Option("--game", help="Only this game or trial; repeatable.")
    ] = None,
    games_dir: GamesDir = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many fits of each game.")] = 3,
    frames: Annotated[int | None, typer.Option(min=1, help="The budget of each fit.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many fits at once.  [default: one a core]")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="atari: work on this Dask cluster.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="atari: keep results here.  [default: runs/bench-atari]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Fit a suite of games, and score the fits beside the published figures."""

    def progress(done: int, doing: str) -> None:
        print(doing, file=sys.stderr)

    jobs = jobs or os.cpu_count() or 1
    result: Any
    with redirect_stdout(sys.stderr):
        if suite == "atari" and not games_dir:
            from distill.drivers import atari_bench

            out = out or Path("runs/bench-atari")
            result = atari_bench.run_suite(games or [], seeds, frames, jobs, cluster, out, progress)
        elif suite == "arc" and not (cluster or out):
            from distill.drivers import grid_bench

            result = grid_bench.run_suite(games or [], games_dir, seeds, frames, jobs, progress)
        else:
            raise DistillError(
                "The suites are atari, which takes --cluster and --out, "
                "and arc, which takes --games-dir."
            )
    print(json.dumps(result.facts()) if as_json else result)
    if any("error" in run for run in result.runs):
        raise typer.Exit(1)
