"""The instruments as commands. Each only passes its arguments to the workspace's server."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from distill.cli.options import Served
from distill.instruments.registry import Argument, Instrument


def as_command(instrument: Instrument) -> Callable[..., None]:
    def command(workspace: Path | None, **args: Any) -> None:
        from distill.drivers.client import ask, find_workspace

        if args.get("code") == "-":
            args["code"] = sys.stdin.read()
        print(ask(find_workspace(workspace), instrument.name, args))

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [
        inspect.Parameter(one.name, keyword, default=one.default, annotation=_annotation(one))
        for one in instrument.arguments
    ]
    parameters.append(inspect.Parameter("workspace", keyword, default=None, annotation=Served))
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {one.name: one.annotation for one in parameters}
    command.__name__, command.__doc__ = instrument.name, instrument.help
    return command


def _annotation(argument: Argument) -> Any:
    if argument.positional:
        return Annotated[argument.type, typer.Argument(help=argument.help)]
    return Annotated[argument.type, typer.Option(f"--{argument.name}", help=argument.help)]
