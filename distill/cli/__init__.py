"""The command line: arguments and printing. Commands import what they need when they run."""

import io
import sys

import typer

from distill.cli import bench, check, export, fit, record, run, serve
from distill.cli.instruments import as_command
from distill.errors import DistillError
from distill.instruments import INSTRUMENTS

app = typer.Typer(
    help="Turn a game into a program: learn its laws from pixels, export a standalone policy.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
COMMANDS = fit.fit, run.run, export.export, check.check, record.record, bench.bench
for command in *COMMANDS, serve.skill, serve.serve, serve.stop:
    app.command()(command)
for name, instrument in INSTRUMENTS.items():
    if name != "export":  # that command also takes the built-in author's workspaces
        app.command()(as_command(instrument))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a rulebook may outdo the terminal
    try:
        app(prog_name="distill")
    except (DistillError, OSError) as error:
        sys.exit(f"distill: {error}")
