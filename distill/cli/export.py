"""`distill export`."""

from pathlib import Path
from typing import Annotated

import typer


def export(
    workspaces: Annotated[
        list[Path] | None,
        typer.Argument(metavar="WORKSPACE...", help="A fit's folder, or an exported policy."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Also write the policy here.")] = None,
    arc_runner: Annotated[
        Path | None,
        typer.Option(metavar="CHECKOUT", help="Add it to this checkout of ARC-AGI-3-Agents."),
    ] = None,
    revision: Annotated[
        int, typer.Option(min=0, help="This revision of an LLM's model.  [default: the best]")
    ] = 0,
    recording: Annotated[
        Path | None, typer.Option(help="Also write a compact copy of the recording here.")
    ] = None,
) -> None:
    """Write a workspace's policy from its model as it is now."""
    from distill.drivers.exporting import export_all

    for line in export_all(workspaces or [], out, arc_runner, revision, recording):
        print(line)
