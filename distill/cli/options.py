"""Options that several commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from distill.errors import DistillError

ENV_HELP = "An Atari name (Pong), a Gymnasium id (ALE/Pong-v5) or an ARC game (ARC/<id>)."

Env = Annotated[str, typer.Option(help=ENV_HELP)]
OptionalEnv = Annotated[str | None, typer.Option(help=ENV_HELP)]
Recordings = Annotated[
    list[Path] | None,
    typer.Option(
        "--from",
        help="Start from these frames, at no cost: a recording, .npz, Minari data set, folder of "
        "images with a CSV, or ARC log; repeatable. With --frames 0, --env is optional.",
    ),
]
EnvArgs = Annotated[
    list[str] | None,
    typer.Option("--env-arg", metavar="KEY=VALUE", help="A setting of the game; repeatable."),
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
GamesDir = Annotated[Path | None, typer.Option(help="A folder of ARC games.")]
ArcServer = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play ARC on this server; 'official' is the service."),
]
FitSeed = Annotated[
    int | None, typer.Option("--seed", min=0, help="Seeds the game and the author.  [default: 0]")
]
NewWorkspace = Annotated[
    Path | None, typer.Option(help="Work in this folder; go on if it holds a fit.")
]
Served = Annotated[
    Path | None,
    typer.Option(envvar="DISTILL_WORKSPACE", help="The workspace.  [default: this folder]"),
]
Rivals = Annotated[int | None, typer.Option(help="How many rival models an LLM may keep.")]
Prior = Annotated[Path | None, typer.Option(help="A manual or a finished workspace to build on.")]
NoDraft = Annotated[
    bool, typer.Option("--no-draft", help="Withhold the built-in author's drafts from an LLM.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]


def parse_env_args(pairs: list[str] | None) -> dict[str, Any]:
    """Values are read as JSON, else as text."""
    args = {}
    for pair in pairs or []:
        key, equals, text = pair.partition("=")
        if not (key and equals):
            raise DistillError(f"--env-arg takes KEY=VALUE, not {pair!r}.")
        try:
            args[key] = json.loads(text)
        except ValueError:
            args[key] = text
    return args
