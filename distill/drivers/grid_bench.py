"""`distill bench arc`: fit every game with several seeds, then play what each fit exported."""

import json
import time
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from joblib import Parallel, delayed

from distill.drivers.outcome import Progress
from distill.errors import DistillError
from distill.games.arc_toolkit import bundled_folder, game_names
from distill.games.game import GameSpec
from distill.recording.arc_steps import ARC_PREFIX

STAGES = {
    "first_contact": "First contact",
    "exported": "Exported",
    "model_only": "By the model alone",
}
MEASURES = "levels", "actions", "rhae"


@dataclass(frozen=True)
class ArcBench:
    runs: list[dict[str, Any]]  # one for each game and seed

    def facts(self) -> dict[str, Any]:
        published = json.loads(files("distill.evaluate").joinpath("published_arc.json").read_text())
        games: dict[str, dict[str, Any]] = {}
        for name in dict.fromkeys(run["game"] for run in self.runs):
            runs = [run for run in self.runs if run["game"] == name]
            games[name] = {
                stage: {key: fmean(run[stage][key] or 0 for run in runs) for key in MEASURES}
                for stage in STAGES
            } | {
                "of": runs[0]["first_contact"]["of"],
                "memento_3_actions": published["memento_3_actions"].get(name),
            }
        total = {
            stage: {
                key: (fmean if key == "rhae" else sum)(game[stage][key] for game in games.values())
                for key in MEASURES
            }
            for stage in STAGES
        }
        return {
            "games": games,
            "total": total | {"of": sum(game["of"] for game in games.values())},
            "fits_won_again": sum(map(_won_again, self.runs)),
            "slowest_fit_seconds": max(run["seconds"] for run in self.runs),
            "published": published["systems"],
            "runs": self.runs,
        }

    def __str__(self) -> str:
        facts = self.facts()
        lines = [
            f"{'':13}" + "".join(f"{title:>24}" for title in STAGES.values()) + "   Memento 3",
            f"{'Game':8}{'of':>5}" + f"{'levels':>9}{'actions':>8}{'RHAE':>7}" * 3 + "     actions",
        ]
        for name, row in (facts["games"] | {"Total": facts["total"]}).items():
            cells = "".join(_cells(row[stage]) for stage in STAGES)
            lines.append(f"{name:8}{row['of']:5}{cells}{row.get('memento_3_actions') or '':>12}")
        lines += [
            "",
            f"{facts['fits_won_again']} of {len(self.runs)} policies won every level of their fit "
            f"again in no more actions. The slowest fit took {facts['slowest_fit_seconds']:.0f} s.",
            "",
            "Published, on first contact with the 25 public games:",
            *(f"{_cells(row)}   {row['system']}" for row in facts["published"]),
        ]
        return "\n".join(lines)


def run_suite(
    games: list[str],
    games_dir: Path | None,
    seeds: int,
    frames: int | None,
    jobs: int,
    progress: Progress,
) -> ArcBench:
    """With no `games_dir`, the bundled games."""
    known = game_names(games_dir or bundled_folder())
    if unknown := [name for name in games if name not in known]:
        raise DistillError(f"There is no game {unknown[0]} among {', '.join(known)}.")
    work = [(name, seed) for name in games or known for seed in range(seeds)]
    pool = Parallel(jobs, return_as="generator")
    runs: list[dict[str, Any]] = []
    for run in pool(delayed(_one_run)(name, seed, frames, games_dir) for name, seed in work):
        runs.append(run)
        progress(len(runs), f"{len(runs)} of {len(work)}: {run['game']}, seed {run['seed']}")
    return ArcBench(runs)


def _one_run(name: str, seed: int, frames: int | None, games_dir: Path | None) -> dict[str, Any]:
    from distill.drivers.api import fit
    from distill.evaluate.arc import play_arc
    from distill.export.loading import load
    from distill.games.arc import open_arc

    spec = GameSpec(ARC_PREFIX + name, games_dir=games_dir)
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        result = fit(spec.env, frames=frames, seed=seed, workspace=folder, games_dir=games_dir)
        seconds = time.perf_counter() - began
        policy = load(result.policy)
    run = {"game": name, "seed": seed, "seconds": round(seconds, 1)}
    run["first_contact"] = result.outcome.facts["first_contact"]
    limit, bare = result.frames_used, type(policy)(remember=False)
    run["exported"] = play_arc(policy, open_arc(spec), limit=limit).facts()
    run["model_only"] = play_arc(bare, open_arc(spec), limit=limit, explore=False).facts()
    return run


def _won_again(run: dict[str, Any]) -> bool:
    first, again = (run[stage]["level_actions"] for stage in ("first_contact", "exported"))
    return len(again) >= len(first) and all(b <= a for a, b in zip(first, again, strict=False))


def _cells(row: dict[str, float]) -> str:
    return f"{row['levels']:9.1f}{row['actions']:8,.0f}{row['rhae']:7.2f}"
