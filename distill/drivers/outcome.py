"""What an author hands back, and how it reports progress on the way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

type Progress = Callable[[int, str], None]  # frames spent so far, and what is going on


@dataclass(frozen=True)
class Outcome:
    """An author has saved its model in the workspace; this says how good it is."""

    laws: list[str]  # one sentence each
    replay: str  # one line
    warning: str = ""  # why the policy is weak, if it is
    facts: dict[str, Any] = field(default_factory=dict)  # more keys for `--json`
