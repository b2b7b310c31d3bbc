"""`distill check`."""

from pathlib import Path
from typing import Annotated

import typer


def check(
    policy: Annotated[Path, typer.Argument(help="An exported policy.")],
    recording: Annotated[Path, typer.Argument(help="A recording of that game.")],
    since: Annotated[int, typer.Option(min=0, help="Replay only from this step on.")] = 0,
) -> None:
    """Replay a policy's model against a recording.

    The exit is non-zero if a grid's frame differs, or if in real time the median object is more
    than 4 pixels off one frame ahead.
    """
    from distill.drivers.checking import check_policy

    verdict = check_policy(policy, recording, since)
    print(verdict.summary)
    raise typer.Exit(int(verdict.wrong > 0))
