"""`distill export`."""

from pathlib import Path
from typing import Annotated

import typer


def export(
    workspaces: Annotated[
        list[Path],
        typer.Argument(metavar="WORKSPACE...", help="A fit's folder, or an exported policy."),
    ],
    out: Annotated[Path | None, typer.Option(help="Also write the policy here.")] = None,
    arc_runner: Annotated[
        Path | None,
        typer.Option(metavar="CHECKOUT", help="Add it to this checkout of ARC-AGI-3-Agents."),
    ] = None,
) -> None:
    """Write a workspace's policy from its model as it is now."""
    from distill.drivers.exporting import export_all

    for line in export_all(workspaces, out, arc_runner):
        print(line)
