"""Every prediction made in a workspace, with its grade."""

from pathlib import Path
from typing import Literal

from distill.workspace import journal

type Purpose = Literal["probe", "plan"]  # a move chosen by hand, or by searching a model


class Predictions:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "predictions.jsonl"

    def add(self, step: int, purpose: Purpose, claim: str, hits: int, of: int = 1) -> None:
        entry = {"step": step, "purpose": purpose, "claim": claim, "hits": hits, "of": of}
        journal.append(self._path, entry)

    def rates(self) -> dict[str, dict[str, int]]:
        totals = {purpose: {"hits": 0, "of": 0} for purpose in ("probe", "plan")}
        for entry in journal.entries(self._path):
            for key in "hits", "of":
                totals[entry["purpose"]][key] += entry[key]
        return totals

    def misses(self) -> dict[int, float]:
        """How many predictions failed, for each step at which any was graded."""
        missed: dict[int, float] = {}
        for entry in journal.entries(self._path):
            missed[entry["step"]] = missed.get(entry["step"], 0) + entry["of"] - entry["hits"]
        return missed

    def __str__(self) -> str:
        return ", ".join(
            f"{purpose}s {rate['hits']:,} of {rate['of']:,}"
            + (f" ({100 * rate['hits'] // rate['of']}%)" if rate["of"] else "")
            for purpose, rate in self.rates().items()
        )
