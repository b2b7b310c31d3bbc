"""`distill check`."""

from pathlib import Path
from typing import Annotated

import typer


def check(
    policy: Annotated[Path, typer.Argument(help="An exported policy of a grid game.")],
    recording: Annotated[Path, typer.Argument(help="A recording of that game.")],
) -> None:
    """Replay a policy's model against a recording. The exit is non-zero if a frame differs."""
    from distill.drivers.checking import check_policy

    verdict = check_policy(policy, recording)
    print(verdict.summary)
    raise typer.Exit(int(verdict.wrong > 0))
