"""The one counter of the budget: every step of a fit goes through it and into the recording."""

from typing import Self

from distill.errors import BudgetSpentError, DistillError
from distill.games.game import Game
from distill.recording.store import CHUNK_STEPS, Move, Recording, Step

SYNC_EVERY = 20  # costly steps; waiting for the disk after each would outlast the learning


class MeteredGame:
    """A game that records what it shows and refuses to go past `budget` steps."""

    def __init__(self, game: Game, recording: Recording, budget: int) -> None:
        self.live = game
        self.recording = recording
        self.budget = budget
        self.spent = self._paid = recording.spent
        self._owed: Move | None = recording.owed

    @property
    def left(self) -> int:
        return max(self.budget - self.spent, 0)

    def start(self, seed: int, collect: bool = False) -> Step:
        """With `collect`, go on to the move that was paid for when the last writer ended."""
        step = self.live.start(seed)
        if not (collect and self._owed):
            return self._keep(step)
        self.recording.append(step)
        return self._make(self._owed)

    def step(self, action: int, data: dict[str, int] | None = None) -> Step:
        if not self.left:
            raise BudgetSpentError(f"All {self.budget:,} frames of the budget are spent.")
        move = action, data or {}
        if self.spent == self._paid or self.recording.chunk_is_full:
            # Pay ahead, so that steps lost in a crash still count.
            paid = self.spent + (1 if self.live.costly else min(CHUNK_STEPS, self.left))
            owed = move if self.live.costly else None
            self.recording.save(paid, sync=not self.live.costly, owed=owed)
            self._paid = paid
        self.spent += 1
        return self._make(move)

    def save(self) -> None:
        """Put every step on disk, and take back what was paid ahead."""
        self._paid = self.spent
        self.recording.save(self.spent, owed=self._owed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save()

    def _make(self, move: Move) -> Step:
        self._owed = move if self.live.costly else None
        try:
            return self._keep(self.live.step(*move))
        except DistillError:
            self._owed = None  # refused, so it would be refused again
            raise

    def _keep(self, step: Step) -> Step:
        self._owed = None
        self.recording.append(step)
        if self.live.costly:
            self._paid = self.spent
            self.recording.save(self.spent, sync=self.spent % SYNC_EVERY == 0)
        return step
