"""`distill run`."""

import json
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from distill.cli.options import ArcServer, EnvArgs, GamesDir, Json, Seed, parse_env_args


def run(
    policy: Annotated[Path, typer.Argument(help="An exported policy.")],
    env: Annotated[str | None, typer.Option(help="The game.  [default: the fit's]")] = None,
    env_args: EnvArgs = None,
    episodes: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Seed = 1_000,
    opening: Annotated[
        int, typer.Option(min=0, help="Open each game with up to this many random steps.")
    ] = 0,
    games_dir: GamesDir = None,
    arc_server: ArcServer = None,
    gif: Annotated[Path | None, typer.Option(help="Film the start of the first game.")] = None,
    as_json: Json = False,
) -> None:
    """Play a policy, with no window, and print its score."""
    from distill.evaluate.running import run_policy

    args = parse_env_args(env_args)
    warn = partial(print, "distill:", file=sys.stderr)
    with redirect_stdout(sys.stderr):
        score = run_policy(
            policy, env, args, episodes, seed, games_dir, arc_server, gif, opening, warn
        )
    print(json.dumps(score.facts()) if as_json else score)
