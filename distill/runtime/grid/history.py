"""Cutting a game's replies into attempts."""

from typing import Any

from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import RESET, Action, Attempt


class History:
    """Every attempt so far. The last is the current one."""

    def __init__(self) -> None:
        self.attempts: list[Attempt] = []

    def note(
        self, action: Action, animation: Any, state: str, level: int, offered: Any, number: int = 0
    ) -> None:
        """Take the game's reply to `action`; `number` says where a recording holds it."""
        last = self.attempts[-1] if self.attempts else None
        if not len(animation):
            return
        if last and action.id != RESET and level >= last.level:
            if last.status != GOING:
                return  # the game ignores everything but RESET now
            goes_on = level > last.level and state != "WIN"
            # The reply to a win ends with the first frame of the next level.
            shown = animation[:-1] if goes_on and len(animation) > 1 else animation
            won = level > last.level or state == "WIN"
            last.add(action, shown, WON if won else LOST if state == "GAME_OVER" else GOING)
            last.steps.append(number)
            if not goes_on:
                return
        self.attempts.append(Attempt.opening(level, offered, animation))
        self.attempts[-1].steps.append(number)
