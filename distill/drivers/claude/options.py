"""What the user chooses about Claude."""

import math
from dataclasses import dataclass
from typing import Literal

from distill.errors import DistillError

Effort = Literal["low", "medium", "high", "xhigh", "max"]


@dataclass(frozen=True)
class Claude:
    model: str = "claude-opus-5-6"
    effort: Effort = "high"
    base_url: str | None = None
    max_cost: float = 20.0  # dollars, over the whole life of a workspace
    max_tokens: int = 5_000_000  # stands in for `max_cost` if the model's price is unknown
    pictures: bool = True

    def __post_init__(self) -> None:
        if not (0 < self.max_cost < math.inf and self.max_tokens > 0):
            raise DistillError("--max-cost and --max-tokens must be numbers above 0.")
