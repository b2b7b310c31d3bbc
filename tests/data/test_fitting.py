"""Whole fits that start from imported frames, by each author."""

import json
import subprocess
import sys

import gymnasium as gym
import pytest
from authors.conftest import service  # noqa: F401
from authors.samples import MODEL
from authors.strict_server import Turn, call
from data.saving import arrays_of, log_lines, plain, save_log, save_npz

import distill
from distill import DistillError
from distill.drivers import client
from distill.evaluate.running import run_policy
from distill.export.policy import read_fit
from distill.recording.store import Recording


def run(folder, *words):
    command = [sys.executable, "-m", "distill", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


class Untouchable(gym.Wrapper):
    def step(self, action):
        raise AssertionError("the game was stepped")


def test_the_same_frames_give_the_same_model_and_no_game_is_stepped(orchard, tmp_path):
    game = Untouchable(gym.make("distill.envs.physics:Distill/Orchard-v0"))
    ours = distill.fit(game, recordings=orchard.path, frames=0, workspace=tmp_path / "ours")
    cut = arrays_of(orchard.steps)["dones"]
    path = save_npz(tmp_path / "theirs.npz", orchard.steps, truncations=cut)
    theirs = distill.fit(recordings=path, workspace=tmp_path / "theirs")
    assert (theirs.frames_used, theirs.frames_imported) == (0, 360)
    assert any("action" in law or "button" in law for law in theirs.outcome.laws)
    for name in "model.py", "rules.md":
        assert (ours.workspace / name).read_text() == (theirs.workspace / name).read_text()
    header = theirs.policy.read_text().partition("\nimport ")[0]
    assert "0 frames played and 360 imported" in header
    assert "distill fit --from theirs.npz --frames 0" in header
    with pytest.raises(DistillError, match="do not name their game; give --env"):
        run_policy(theirs.policy)


def test_a_grid_is_learned_from_a_log_and_then_in_the_game(keys, tmp_path):
    path, folder = save_log(tmp_path / "a.jsonl", log_lines(keys.steps)), tmp_path / "w"
    fit = distill.fit(recordings=path, workspace=folder)
    assert (fit.frames_used, fit.frames_imported) == (0, len(keys.steps) - 1)
    assert (folder / "model.py").read_text() == (keys.path.parent / "model.py").read_text()

    fit = distill.fit("ARC/keys", env_args={"levels": 2}, recordings=path, workspace=folder)
    played = fit.outcome.facts["first_contact"]
    assert (played["levels"], played["actions"]) == (2, fit.frames_used)
    assert played["level_actions"][0] <= fit.frames_imported  # it follows the win that it was shown
    with Recording(folder / "recording.db") as recording:
        assert len(recording) == len(keys.steps) + 1 + fit.frames_used
        assert plain(recording)[: len(keys.steps)] == plain(keys.steps)
    with pytest.raises(DistillError, match="began with other frames"):
        distill.fit(recordings=save_log(path, log_lines(keys.steps[:-1])), workspace=folder)


def test_claude_works_on_imported_frames_with_no_game(keys, service, tmp_path):  # noqa: F811
    write = call("write", file="model.py", text=MODEL)
    service.script = [write, call("act", moves=["4: change"]), call("export"), Turn(text="Done.")]
    author = distill.Claude(base_url=service.url)
    fit = distill.fit(recordings=keys.path, author=author, workspace=tmp_path / "w")
    _, refused, exported = service.results
    assert "imported from the user's recording" in json.dumps(service.requests[0]["messages"])
    assert refused["is_error"]
    assert "The budget has 0 frames left" in refused["content"][0]["text"]
    assert "Level 1: 8 actions" in exported["content"][0]["text"]
    assert "--from recording.db" in read_fit(fit.policy.read_text(), "")["command"]


def test_an_agent_is_served_imported_frames_that_cost_nothing(orchard, tmp_path):
    words = "--env Distill/Orchard-v0 --frames 5 --hide-name --workspace w --detach"
    try:
        assert run(tmp_path, "serve", "--from", orchard.path, *words.split()).returncode == 0
        assert "Steps 0-361 are imported" in client.ask(tmp_path / "w", "status", {}).text
        acted = client.ask(tmp_path / "w", "act", {"moves": ["1: change"]}).text
        assert "Step 363; 1 of 5 frames spent" in acted
    finally:
        client.stop(tmp_path / "w")
    files = [path for path in (tmp_path / "w").rglob("*") if path.is_file()]
    assert not any(b"orchard" in path.read_bytes().lower() for path in files)


def test_a_refused_import_makes_nothing(orchard, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    few = save_npz(tmp_path / "few.npz", orchard.steps[:50])
    for options, cause in [
        ({}, "Give --env or --from"),
        ({"env": "catch:Catch-v0"}, "No module named 'catch'. Install it .* or .* PYTHONPATH"),
        ({"recordings": few}, "49 frames are too few"),
        ({"recordings": few, "frames": 500}, "Give --env"),
        ({"recordings": [orchard.path, "missing.npz"]}, "Cannot import missing.npz"),
        ({"recordings": few, "env": "ARC/keys"}, "not of ARC/keys"),
    ]:
        with pytest.raises(DistillError, match=cause):
            distill.fit(**options)
    assert list(tmp_path.iterdir()) == [few]
