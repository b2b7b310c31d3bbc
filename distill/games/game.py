"""What every game looks like from the inside, whichever toolkit runs it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from distill.errors import DistillError
from distill.recording.arc_steps import ARC_PREFIX
from distill.recording.store import Step


@dataclass(frozen=True)
class GameSpec:
    """Which game to open, as the user named it."""

    env: str  # empty if there is no game, only a recording
    args: dict[str, Any] = field(default_factory=dict)
    games_dir: Path | None = None  # ARC games on disk
    arc_server: str | None = None  # the address of an ARC server, or "official"

    @property
    def is_arc(self) -> bool:
        return self.env.startswith(ARC_PREFIX)


class Game(Protocol):
    """A live game."""

    settings: dict[str, Any]  # JSON: `kind` ("physics" or "grid"), `env`, `args` and more
    costly: bool  # whether each action must reach the disk before the next one

    def start(self, seed: int) -> Step:
        """Open an episode. This is not a call to `step`, so it is free."""

    def step(self, action: int, data: dict[str, int]) -> Step:
        """Take one action; `data` holds a click's x and y."""

    def close(self) -> None: ...


@dataclass
class NoGame:
    """Stands in where a recording is all there is."""

    settings: dict[str, Any]
    costly: bool = False

    def start(self, seed: int) -> Step:
        raise DistillError("There is only a recording here; to play, give --env and --frames.")

    def step(self, action: int, data: dict[str, int]) -> Step:
        return self.start(0)

    def close(self) -> None:
        """Nothing was opened."""
