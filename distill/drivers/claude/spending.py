"""Count tokens and dollars, and size each request so that it cannot pass the cap."""

from dataclasses import dataclass, fields
from typing import Any

import genai_prices

from distill.drivers.claude.options import Claude
from distill.errors import DistillError

LONGEST_ANSWER, SHORTEST_ANSWER = 32_000, 1_000


class CapReachedError(DistillError):
    """One more request could cost more than the user allowed."""


@dataclass(frozen=True)
class Tokens:
    input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0
    output_tokens: int = 0

    @classmethod
    def billed(cls, usage: Any) -> Tokens:
        """A compaction's tokens are only in `iterations`; the top level leaves them out."""
        parts = [usage, *(part for part in usage.iterations or [] if part.type == "compaction")]
        return cls(*(sum(getattr(part, f.name) or 0 for part in parts) for f in fields(cls)))

    @property
    def total(self) -> int:
        return sum(getattr(self, field.name) for field in fields(self))


class Spending:
    def __init__(self, options: Claude, dollars: float = 0.0, tokens: int = 0) -> None:
        self._options = options
        self.dollars, self.tokens = dollars, tokens

    @property
    def priced(self) -> bool:
        return self._price(Tokens()) is not None

    def add(self, used: Tokens) -> float:
        dollars = self._price(used) or 0.0
        self.dollars += dollars
        self.tokens += used.total
        return dollars

    def longest_answer(self, most_input: int) -> int:
        """The `max_tokens` that stays under the cap even if nothing is read from the cache."""
        if self.priced:
            worst = Tokens(cache_creation_input_tokens=most_input)
            full = Tokens(cache_creation_input_tokens=most_input, output_tokens=LONGEST_ANSWER)
            asking, answering = self._price(worst) or 0.0, self._price(full) or 0.0
            left = self._options.max_cost - self.dollars - asking
            room = int(left / max(answering - asking, 1e-9) * LONGEST_ANSWER)
        else:
            room = self._options.max_tokens - self.tokens - most_input
        if room < SHORTEST_ANSWER:
            option = "--max-cost" if self.priced else "--max-tokens"
            raise CapReachedError(f"Stopped at {self}, as one more request could pass {option}.")
        return min(room, LONGEST_ANSWER)

    def __str__(self) -> str:
        if self.priced:
            return f"${self.dollars:.2f} of ${self._options.max_cost:.2f}"
        return f"{self.tokens:,} of {self._options.max_tokens:,} tokens"

    def _price(self, used: Tokens) -> float | None:
        usage = genai_prices.Usage(
            input_tokens=used.total - used.output_tokens,
            cache_write_tokens=used.cache_creation_input_tokens,
            cache_read_tokens=used.cache_read_input_tokens,
            output_tokens=used.output_tokens,
        )
        try:
            price = genai_prices.calc_price(usage, self._options.model, provider_id="anthropic")
        except LookupError:
            return None
        return float(price.total_price)
