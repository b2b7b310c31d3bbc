"""Atari trials, and a table of their scores beside the published ones."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Any

PUBLISHED_FRAMES = 100_000
BASELINES = "random", "human"


@dataclass(frozen=True)
class Trial:
    """A game under one protocol."""

    env: str
    frames: int = PUBLISHED_FRAMES // 4
    args: dict[str, Any] = field(default_factory=dict)
    episodes: int = 10
    opening: int = 15  # up to this many random steps come before the policy's first
    row: str = ""  # of the published scores


@cache
def published() -> dict[str, dict[str, float]]:
    """By game and system, under the Atari 100k protocol."""
    with files(__package__).joinpath("published_atari.csv").open(encoding="utf-8") as file:
        rows = {row.pop("game"): row for row in csv.DictReader(file)}
    return {game: {k: float(v) for k, v in row.items() if v} for game, row in rows.items()}


def trials() -> tuple[dict[str, Trial], list[str]]:
    """Every trial by name, and the default suite. A game's own name means Atari 100k."""
    data = json.loads(files(__package__).joinpath("atari_trials.json").read_bytes())
    exact = {"repeat_action_probability": 0}
    found = {
        game: Trial(f"ALE/{game.title().replace('_', '')}-v5", args=exact, row=game)
        for game in published()
    }
    return found | {name: Trial(**spec) for name, spec in data["trials"].items()}, data["default"]


@dataclass(frozen=True)
class AtariBench:
    runs: list[dict[str, Any]]  # each has trial, frames and seed, and `mean` or `error`

    def rows(self) -> list[dict[str, Any]]:
        """One for each trial and budget."""
        groups = defaultdict(list)
        for run in self.runs:
            groups[run["trial"], run["frames"]].append(run)
        return [_row(name, frames, runs) for (name, frames), runs in groups.items()]

    def facts(self) -> dict[str, Any]:
        rows = self.rows()
        scores = [row["human_normalised"] for row in rows if "human_normalised" in row]
        overall = {"mean": fmean(scores), "median": median(scores)} if scores else {}
        return {"rows": rows, "human_normalised": overall, "runs": self.runs}

    def __str__(self) -> str:
        facts = self.facts()
        line = "{:<24} {:>7} {:>4} {:>10} {:>10} {:>7} {:>9} {:>9}  {}".format
        titles = "Trial", "frames", "fits", "score", "±95%", "normed", "random", "human"
        lines = [line(*titles, "best at Atari 100k")]
        for row in facts["rows"]:
            keys = "score", "interval", "human_normalised", *BASELINES
            cells = [f"{row[k]:,.{2 if 'norm' in k else 1}f}" if k in row else "-" for k in keys]
            best = "{:,.1f} ({})".format(*row["best_published"]) if "best_published" in row else ""
            lines.append(line(row["trial"], f"{row['frames']:,}", row["fits"], *cells, best))
        if overall := facts["human_normalised"]:
            lines.append("Human-normalised: mean {mean:.2f}, median {median:.2f}".format(**overall))
        failed = [run for run in self.runs if "error" in run]
        lines += ["Failed: {trial}, seed {seed}: {error}".format(**run) for run in failed]
        return "\n".join(lines)

    def plot(self, path: Path) -> None:
        """Score against frames, a panel for each trial."""
        from matplotlib.figure import Figure

        rows = [row for row in self.rows() if "score" in row]
        names = list(dict.fromkeys(row["trial"] for row in rows))
        columns = min(len(names), 5) or 1
        lines = -(-len(names) // columns) or 1
        figure = Figure((3.2 * columns, 2.6 * lines), layout="constrained")
        for number, name in enumerate(names, 1):
            own = sorted((row for row in rows if row["trial"] == name), key=lambda r: r["frames"])
            axes = figure.add_subplot(lines, columns, number, title=name, xscale="log")
            points = [(row["frames"], row["score"], row.get("interval", 0)) for row in own]
            frames, scores, intervals = zip(*points, strict=True)
            axes.errorbar(frames, scores, intervals, marker="o", label="distill")
            if "best_published" in own[0]:
                score, system = own[0]["best_published"]
                axes.plot(PUBLISHED_FRAMES, score, "k*", label=system)
                axes.axhline(own[0]["human"], color="grey", linestyle=":", label="human")
            axes.set(xlabel="frames", ylabel="score")
            axes.legend(fontsize="small")
        figure.savefig(path)


def _row(name: str, frames: int, runs: list[dict[str, Any]]) -> dict[str, Any]:
    from scipy import stats

    means = [run["mean"] for run in runs if "mean" in run]
    row: dict[str, Any] = {"trial": name, "frames": frames, "fits": len(means)}
    if means:
        row["score"] = fmean(means)
    if len(means) > 1:  # Student's t over the fit seeds
        row["interval"] = float(
            stats.t.ppf(0.975, len(means) - 1) * stdev(means) / len(means) ** 0.5
        )
    if others := dict(published().get(trials()[0][name].row, {})):
        random, human = row["random"], row["human"] = [others.pop(key) for key in BASELINES]
        row["best_published"] = max((score, system) for system, score in others.items())
        if means:
            row["human_normalised"] = (row["score"] - random) / (human - random)
    return row
