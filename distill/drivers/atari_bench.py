"""`distill bench atari`: fit and score trials by seeds, here or on a Dask cluster."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from distill.drivers.outcome import Progress
from distill.errors import DistillError
from distill.evaluate.atari import AtariBench, Trial, published, trials
from distill.workspace.folder import check_writable, write_whole

LONGEST_COMMAND = 3_600  # seconds


def run_suite(
    names: list[str],
    seeds: int,
    frames: int | None,
    jobs: int,
    cluster: str | None,
    out: Path,
    progress: Progress,
) -> AtariBench:
    """Each finished run is a file in `out`, and is not run again; a failed one is."""
    known, default = trials()
    names = [one for name in names or default for one in (published() if name == "all" else [name])]
    if unknown := [name for name in names if name not in known]:
        raise DistillError(f"There is no trial {unknown[0]} among all, {', '.join(known)}.")
    check_writable(out / "results.json")
    work = {
        out / f"{name}.{frames or known[name].frames}.{seed}.json": (name, seed)
        for seed in range(seeds)
        for name in names
    }
    runs = {path: json.loads(path.read_bytes()) for path in work if path.exists()}
    with _executor(jobs, cluster) as pool:
        waiting = {}
        for path, (name, seed) in work.items():
            if path not in runs:
                trial = replace(known[name], frames=frames or known[name].frames)
                runs[path] = {"trial": name, "frames": trial.frames, "seed": seed}
                waiting[pool.submit(fit_and_score, trial, seed)] = path
        for done, future in enumerate(as_completed(waiting), 1):
            path = waiting[future]
            if error := future.exception():
                runs[path]["error"] = str(error)
            else:
                policy, result = future.result()
                runs[path] |= result
                write_whole(path.with_suffix(".py"), policy)
                write_whole(path, json.dumps(runs[path]))
            progress(done, f"{done} of {len(waiting)}: {path.stem}: {error or runs[path]['mean']}")
    # The files also show earlier runs at other budgets.
    kept = AtariBench([json.loads(path.read_bytes()) for path in sorted(out.glob("*.*.*.json"))])
    write_whole(out / "results.json", json.dumps(kept.facts(), indent=1))
    kept.plot(out / "results.png")
    return AtariBench([runs[path] for path in work])


def fit_and_score(trial: Trial, seed: int) -> tuple[str, dict[str, Any]]:
    """Run the two commands in processes of their own, so that a crash costs one run only."""
    with TemporaryDirectory() as folder:
        words = ["--env", trial.env, "--frames", trial.frames, "--seed", seed]
        words += [f"--env-arg={key}={json.dumps(value)}" for key, value in trial.args.items()]
        fit = _distill(folder, "fit", *words)
        words = ["--episodes", trial.episodes, "--opening", trial.opening]
        score = _distill(folder, "run", fit["policy"], *words)
        policy = Path(folder, fit["policy"]).read_text(encoding="utf-8")
    return policy, score | {"fit_seconds": fit["seconds"], "warning": fit["warning"]}


def _distill(folder: str, *words: object) -> dict[str, Any]:
    done = subprocess.run(
        [sys.executable, "-m", "distill", *map(str, words), "--json"],
        cwd=folder,
        env=os.environ | {"DISTILL_CACHE": folder},
        capture_output=True,
        text=True,
        timeout=LONGEST_COMMAND,
    )
    if done.returncode:
        last = done.stderr.strip().rpartition("\n")[2]
        raise DistillError(f"{words[0]} ended with status {done.returncode}: {last}")
    return dict(json.loads(done.stdout))


@contextmanager
def _executor(jobs: int, cluster: str | None) -> Iterator[Executor]:
    if not cluster:
        pool = ThreadPoolExecutor(jobs)
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)  # Ctrl-C must not wait for the queue
        return
    try:
        from distributed import Client

        client = Client(cluster, timeout=10)
    except ImportError as error:
        raise DistillError(
            "--cluster needs Dask: install distill with its extra `cluster`."
        ) from error
    except (OSError, ValueError) as error:
        raise DistillError(f"Cannot reach a Dask scheduler at {cluster}.") from error
    with client:
        yield client.get_executor(pure=False)
