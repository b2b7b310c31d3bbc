"""The one counter of the budget: every step of a fit goes through it and into the recording."""

from typing import Self

from distill.errors import BudgetSpentError
from distill.games.game import Game
from distill.recording.store import CHUNK_STEPS, Recording, Step

SYNC_EVERY = 20  # costly steps; waiting for the disk after each would outlast the learning


class MeteredGame:
    """A game that records what it shows and refuses to go past `budget` steps."""

    def __init__(self, game: Game, recording: Recording, budget: int) -> None:
        self.live = game
        self.recording = recording
        self.budget = budget
        self.spent = self._paid = recording.spent

    @property
    def left(self) -> int:
        return max(self.budget - self.spent, 0)

    def start(self, seed: int) -> Step:
        return self._keep(self.live.start(seed))

    def step(self, action: int, data: dict[str, int] | None = None) -> Step:
        if not self.left:
            raise BudgetSpentError(f"All {self.budget:,} frames of the budget are spent.")
        if self.spent == self._paid or self.recording.chunk_is_full:
            # Pay ahead, so that steps lost in a crash still count.
            self._paid = self.spent + (1 if self.live.costly else min(CHUNK_STEPS, self.left))
            self.recording.save(self._paid, sync=not self.live.costly)
        self.spent += 1
        return self._keep(self.live.step(action, data or {}))

    def save(self) -> None:
        """Put every step on disk, and take back what was paid ahead."""
        self._paid = self.spent
        self.recording.save(self.spent)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save()

    def _keep(self, step: Step) -> Step:
        self.recording.append(step)
        if self.live.costly:
            self._paid = self.spent
            self.recording.save(self.spent, sync=self.spent % SYNC_EVERY == 0)
        return step
