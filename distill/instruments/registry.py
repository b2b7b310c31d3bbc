"""An instrument is one typed function. Commands and Claude's tools are made from its signature.

The modules that define instruments import nothing heavy, so that a command starts at once.
"""

import inspect
from annotationlib import Format
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, get_args


@dataclass(frozen=True)
class Reply:
    text: str
    pictures: list[str] = field(default_factory=list)  # paths of PNG files

    def __str__(self) -> str:
        return "\n".join([self.text, *(f"Picture: {path}" for path in self.pictures)])


@dataclass(frozen=True)
class Argument:
    name: str
    type: Any
    help: str
    default: Any  # `...` if it is required
    positional: bool


@dataclass(frozen=True)
class Instrument:
    """`function` takes a `Study`, then arguments typed as `Annotated[type, "help"]`."""

    function: Callable[..., Reply]

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def help(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def arguments(self) -> list[Argument]:
        signature = inspect.signature(self.function, annotation_format=Format.FORWARDREF)
        _, *given = signature.parameters.values()
        return [
            Argument(
                name=one.name,
                type=get_args(one.annotation)[0],
                help=get_args(one.annotation)[1],
                default=... if one.default is one.empty else one.default,
                positional=one.kind is not one.KEYWORD_ONLY,
            )
            for one in given
        ]

    def schema(self) -> Any:
        """A pydantic model of the arguments, which checks them and describes them to Claude."""
        from pydantic import ConfigDict, Field, create_model

        fields: dict[str, Any] = {
            one.name: (one.type, Field(one.default, description=one.help)) for one in self.arguments
        }
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
        return create_model(self.name, __config__=config, **fields)
