"""`distill record`."""

from pathlib import Path
from typing import Annotated

import typer

from distill.cli.options import ArcServer, Env, EnvArgs, GamesDir, Seed, parse_env_args
from distill.cli.progress import progress_bar


def record(
    env: Env,
    out: Annotated[Path, typer.Option(help="The recording to write.")],
    env_args: EnvArgs = None,
    frames: Annotated[int, typer.Option(min=1, help="How many steps to take.")] = 1_000,
    seed: Seed = 0,
    games_dir: GamesDir = None,
    arc_server: ArcServer = None,
) -> None:
    """Record random play."""
    from distill.drivers.random_play import record_random_play
    from distill.games.game import GameSpec

    spec = GameSpec(env, parse_env_args(env_args), games_dir, arc_server)
    with progress_bar(frames) as progress:
        record_random_play(spec, out, frames, seed, progress)
    print(f"Recorded {frames:,} frames in {out} ({out.stat().st_size / 1e3:,.0f} kB).")
