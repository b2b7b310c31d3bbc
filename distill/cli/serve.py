"""`distill serve`, `distill stop` and `distill skill`: setting up for a coding agent."""

import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from distill.cli import options

if TYPE_CHECKING:
    from distill.drivers.opening import Work


def serve(
    env: options.OptionalEnv = None,
    env_args: options.EnvArgs = None,
    recordings: options.Recordings = None,
    frames: Annotated[
        int | None, typer.Option(help="The most steps to take.  [default: 9500; ARC: 3000]")
    ] = None,
    seed: options.FitSeed = None,
    workspace: options.NewWorkspace = None,
    games_dir: options.GamesDir = None,
    arc_server: options.ArcServer = None,
    rivals: options.Rivals = None,
    prior: options.Prior = None,
    no_draft: options.NoDraft = False,
    hide_name: Annotated[
        bool, typer.Option("--hide-name", help="Keep the game's name out of the workspace.")
    ] = False,
    detach: Annotated[bool, typer.Option("--detach", help="Serve in the background.")] = False,
) -> None:
    """Hold a live game for a coding agent, from one command to the next."""
    from distill.drivers import serving
    from distill.drivers.preparing import Wishes
    from distill.games.game import GameSpec

    spec = GameSpec(env or "", options.parse_env_args(env_args), games_dir, arc_server)
    wishes = Wishes(
        "agent", spec, frames, seed, rivals, not no_draft, prior, hide_name, recordings or ()
    )
    out = sys.stdout

    def ready(work: Work) -> None:
        serving = f"Serving {work.place.folder}. Begin there with: distill status"
        print(*work.notes, serving, sep="\n", file=out, flush=True)

    with redirect_stdout(sys.stderr), suppress(KeyboardInterrupt):
        serving.serve_game(workspace, wishes, detach, ready)


def stop(
    workspace: options.Served = None,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Then put a withheld name back into the workspace.")
    ] = False,
) -> None:
    """End a workspace's server. Any instrument starts it again."""
    from distill.drivers import client

    folder = client.find_workspace(workspace)
    print("Stopped." if client.stop(folder) else "No server was running.")
    if reveal:
        from distill.drivers.serving import reveal_name

        with redirect_stdout(sys.stderr):
            name = reveal_name(folder)
        print(f"The game is {name}. Export again to put its name in the policy.")


def skill(
    folder: Annotated[
        Path, typer.Argument(help="A project's folder; your home folder serves all projects.")
    ] = Path(),
) -> None:
    """Install the skill for Claude Code and Codex."""
    from distill.drivers.skill import install_skill

    print("Installed", " and ".join(map(str, install_skill(folder))))
