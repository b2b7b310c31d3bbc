"""`distill fit`."""

import json
import shlex
import sys
import textwrap
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from distill.cli.options import ArcServer, Env, EnvArgs, GamesDir, Json, Seed, parse_env_args
from distill.cli.progress import progress_bar
from distill.games.game import GameSpec

if TYPE_CHECKING:
    from distill.drivers.api import Fit


def fit(
    env: Env,
    env_args: EnvArgs = None,
    frames: Annotated[
        int | None, typer.Option(help="The most steps to take.  [default: 9500; ARC: 1000]")
    ] = None,
    seed: Seed = 0,
    out: Annotated[Path | None, typer.Option(help="Also write the policy here.")] = None,
    workspace: Annotated[
        Path | None, typer.Option(help="Work in this folder; go on if it holds a fit.")
    ] = None,
    games_dir: GamesDir = None,
    arc_server: ArcServer = None,
    as_json: Json = False,
) -> None:
    """Learn a game and export a policy that plays it."""
    from distill.drivers import api

    total = frames or api.DEFAULT_FRAMES["grid" if GameSpec(env).is_arc else "physics"]
    try:
        # A game that prints must not spoil the result.
        with redirect_stdout(sys.stderr), progress_bar(total) as progress:
            result = api.fit(
                env,
                env_args=parse_env_args(env_args),
                frames=frames,
                seed=seed,
                out=out,
                workspace=workspace,
                games_dir=games_dir,
                arc_server=arc_server,
                progress=progress,
            )
    except KeyboardInterrupt as interrupt:
        print("distill: Stopped.", *getattr(interrupt, "__notes__", []), file=sys.stderr)
        raise typer.Exit(130) from None
    print(_as_json(result) if as_json else _summary(result))


def _as_json(result: "Fit") -> str:
    outcome = result.outcome
    facts = {
        "policy": str(result.policy),
        "workspace": str(result.workspace),
        "frames_used": result.frames_used,
        "seconds": round(result.seconds, 1),
        "laws": outcome.laws,
        "replay": outcome.replay,
        "warning": outcome.warning,
    }
    return json.dumps(facts | outcome.facts)


def _summary(result: "Fit") -> str:
    outcome = result.outcome
    lines = [f"Laws found: {len(outcome.laws)}"]
    lines += [
        textwrap.fill(law, 100, initial_indent="  - ", subsequent_indent="    ")
        for law in outcome.laws
    ]
    lines += [
        f"Replay:     {outcome.replay}",
        f"Frames:     {result.frames_used:,} in {result.seconds:.0f} s",
        f"Workspace:  {result.workspace} (rules.md, model.py)",
        f"Policy:     {result.policy}",
        f"Run it:     distill run {shlex.quote(str(result.policy))}",
    ]
    if outcome.warning:
        lines.append(f"Warning:    {outcome.warning}")
    return "\n".join(lines)
