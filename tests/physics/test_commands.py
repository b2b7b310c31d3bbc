"""The commands as a user runs them."""

import json
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from PIL import Image

import distill
from distill.recording.store import Recording

PONG = Path(__file__).parents[2] / "policies" / "pong.py"
DISTILL = [sys.executable, "-m", "distill"]


def run(folder, *words):
    return subprocess.run([*DISTILL, *map(str, words)], cwd=folder, capture_output=True, text=True)


def test_pong_is_learned_within_the_budget_and_won_without_a_point_lost(tmp_path):
    fit = json.loads(run(tmp_path, "fit", "--env", "Pong", "--json", "--out", "a/p.py").stdout)
    assert (fit["frames_used"], fit["policy"], fit["warning"]) == (9_500, "a/p.py", "")
    assert {"model.py", "rules.md"} <= {p.name for p in (tmp_path / fit["workspace"]).iterdir()}
    header = (tmp_path / "a/p.py").read_text().split("\nimport ")[0]
    for fact in "distill fit --env Pong", "9,500 frames", "'numba'", "'shape': [210, 160, 3]":
        assert fact in header

    played = json.loads(run(tmp_path, "run", "a/p.py", "--json", "--gif", "p.gif").stdout)
    assert [(game["won"], game["lost"]) for game in played["episodes"]] == [(21, 0)]
    assert Image.open(tmp_path / "p.gif").n_frames > 100


def test_the_shipped_policy_wins_without_the_tool(tmp_path):
    (tmp_path / "pong.py").write_bytes(PONG.read_bytes())
    script = """
import sys; sys.modules["distill"] = None
import ale_py, gymnasium, pong
env = gymnasium.make("ALE/Pong-v5", frameskip=1, repeat_action_probability=0)
policy, (frame, _), score, over = pong.Policy(), env.reset(seed=0), 0, False
while not over:
    frame, reward, over, _, _ = env.step(policy.act(frame))
    score += reward
print(score)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert float(done.stdout) == 21


def test_a_policy_names_a_frame_or_game_that_is_not_its_own(tmp_path):
    with pytest.raises(ValueError, match=r"shape \(210, 160, 3\).*got uint8 of shape \(84, 84\)"):
        distill.load(PONG).act(np.zeros((84, 84), np.uint8))
    assert "actions 6, but Breakout has 4" in run(tmp_path, "run", PONG, "--env", "Breakout").stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--env", "Pnog"], "nearest names: Pong"),
        (["--env", "Pendulum-v1"], "discrete"),
        (["--env", "CartPole-v1"], "no pictures"),
        (["--env", "Pong", "--frames", "20"], "too few"),
        (["--env", "Pong", "--out", "file/policy.py"], "Cannot write file/policy.py"),
        (["--env", "Pong", "--env-arg", "sticky"], "KEY=VALUE"),
    ],
)
def test_bad_input_gets_one_line_before_any_work(tmp_path, words, cause):
    (tmp_path / "file").touch()
    done = run(tmp_path, "fit", *words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
    assert not (tmp_path / "runs").exists()


def test_ctrl_c_keeps_the_frames_and_the_workspace_goes_on(tmp_path):
    words = ["fit", "--env", "Distill/Orchard-v0", "--frames", "600", "--workspace", "w"]
    # A shell starts a background job with Ctrl-C ignored, and its children would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*DISTILL, *words], cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=heed
    ) as fit:
        next(line for line in fit.stderr if b"searching" in line)
        fit.send_signal(signal.SIGINT)
        assert b"go on with --workspace w" in fit.stderr.read()
    with Recording(tmp_path / "w/recording.db") as recording:
        kept = [step.frame.tobytes() for step in recording]
    assert fit.returncode == 130
    assert 0 < len(kept) < 600

    summary = run(tmp_path, *words).stdout
    for part in "Laws found", "Replay:", "600 in", "distill run w/policy.py":
        assert part in summary
    with Recording(tmp_path / "w/recording.db") as recording:
        assert [step.frame.tobytes() for step in recording][: len(kept)] == kept
        assert recording.spent == 600


def test_the_same_seed_gives_the_same_policy_in_any_colours(tmp_path):
    def fit(name):
        grey = gym.wrappers.GrayscaleObservation(gym.make("distill.envs.physics:Distill/Hover-v0"))
        return distill.fit(grey, frames=500, seed=3, workspace=tmp_path / name).policy.read_text()

    first = fit("first")
    assert "def player_thrust_y" in first
    assert fit("second") == first


class Blank(gym.Env):
    observation_space = gym.spaces.Box(0, 255, (16, 16, 3), np.uint8)
    action_space = gym.spaces.Discrete(2, start=5)

    def reset(self, *, seed=None, options=None):
        self.steps = 0
        return np.zeros((16, 16, 3), np.uint8), {}

    def step(self, action):
        assert action in (5, 6)
        self.steps += 1
        return np.zeros((16, 16, 3), np.uint8), 0.0, False, False, {}


def test_a_fit_that_learns_nothing_says_so(tmp_path):
    result = distill.fit(game := Blank(), frames=300, workspace=tmp_path)
    assert "learned little of use" in result.outcome.warning
    assert game.steps == 300
    assert distill.load(result.policy).act(game.reset()[0]) in (5, 6)
