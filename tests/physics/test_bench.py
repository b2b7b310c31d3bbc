import json
from pathlib import Path

import pytest
from distributed import LocalCluster

from distill.drivers import atari_bench
from distill.errors import DistillError
from distill.evaluate.atari import AtariBench, Trial, trials
from distill.games.game import GameSpec
from distill.games.opening import open_game


def bench(out, names, seeds=1, frames=None, cluster=None):
    return atari_bench.run_suite(names, seeds, frames, 2, cluster, out, lambda *_: None)


def test_every_trial_names_a_game():
    known, default = trials()
    assert set(default) <= set(known)
    for trial in known.values():
        assert open_game(GameSpec(trial.env, trial.args)).settings["kind"] == "physics"


def test_scores_get_an_interval_and_stand_beside_the_published():
    runs = [{"trial": "boxing", "frames": 9, "seed": 0, "mean": mean} for mean in (10, 12, 14)]
    (row,) = AtariBench(runs).rows()
    assert (row["score"], row["interval"]) == (12, pytest.approx(4.968, abs=0.001))
    assert row["human_normalised"] == pytest.approx((12 - 0.1) / (12.1 - 0.1))
    assert row["best_published"][1] in str(AtariBench(runs))


def test_one_failure_loses_nothing_else_and_only_it_runs_again(tmp_path, monkeypatch):
    quick = Trial("Distill/Orchard-v0", frames=300, episodes=1)
    known = {"good": quick, "bad": Trial("NoSuchGame")}
    for module in "distill.drivers.atari_bench", "distill.evaluate.atari":
        monkeypatch.setattr(f"{module}.trials", lambda: (known, list(known)))
    good, bad = bench(tmp_path, []).runs
    assert good["episodes"][0]["steps"] > 1_400
    assert "no game NoSuchGame" in bad["error"]
    assert json.loads((tmp_path / "results.json").read_text())["runs"] == [good]
    assert (tmp_path / "results.png").read_bytes().startswith(b"\x89PNG")
    assert "class Policy" in (tmp_path / "good.300.0.py").read_text()

    asked = []
    monkeypatch.setattr(atari_bench, "fit_and_score", lambda trial, _: asked.append(trial) or 1 / 0)
    assert bench(tmp_path, []).runs[0] == good
    assert asked == [known["bad"]]


def test_a_cluster_finishes_the_work_of_a_lost_worker(tmp_path, monkeypatch):
    mark = str(tmp_path / "lost")

    def job(trial, seed):
        """The first worker to get seed 1 dies in the middle of it."""
        import os

        if seed == 1 and not os.path.exists(mark):  # noqa: PTH110
            os.mkdir(mark)  # noqa: PTH102
            os._exit(1)
        return "", {"mean": seed, "worker": os.getpid()}

    monkeypatch.setattr(atari_bench, "fit_and_score", job)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(
        n_workers=2, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **options
    ) as cluster:
        result = bench(tmp_path, ["pong"], seeds=4, cluster=cluster.scheduler_address)
    assert Path(mark).exists()
    assert [run["mean"] for run in result.runs] == [0, 1, 2, 3]


def test_an_unknown_trial_is_named(tmp_path):
    with pytest.raises(DistillError, match="no trial pnog"):
        bench(tmp_path, ["pnog"])
