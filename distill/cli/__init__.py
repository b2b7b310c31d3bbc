"""The command line: arguments and printing. Commands import what they need when they run."""

import sys

import typer

from distill.cli import fit, record, run
from distill.errors import DistillError

app = typer.Typer(
    help="Turn a game into a program: learn its laws from pixels, export a standalone policy.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in fit.fit, run.run, record.record:
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="distill")
    except DistillError as error:
        sys.exit(f"distill: {error}")
