"""ARC recordings in each form that people have."""

import json
import logging

import pytest
from arc_agi import Arcade, OperationMode
from arcengine import GameAction
from data.saving import log_lines, plain, read, save_log

import distill
from distill import DistillError
from distill.games.arc_toolkit import bundled_folder
from distill.recording.store import START, Recording

USAGE = {"data": {"tokens": 12, "assistant": ""}}
SCORECARD = {"data": {"won": 0, "played": 1, "score": 1, "cards": {}}}


def test_what_the_toolkit_itself_records_is_read(tmp_path):
    arcade = Arcade(
        operation_mode=OperationMode.OFFLINE,
        environments_dir=str(bundled_folder()),
        recordings_dir=str(tmp_path),
        logger=logging.getLogger("test"),
    )
    run = arcade.make("lamp", save_recording=True)
    replies = [run.observation_space, run.step(GameAction.ACTION6, {"x": 30, "y": 31})]
    steps, game, _ = read(next(tmp_path.rglob("*.jsonl")))
    assert [step.action for step in steps] == [START, 6]
    assert (game["env"], steps[1].info["x"], steps[1].info["y"]) == ("ARC/lamp", 30, 31)
    assert [s.frame.tolist() for s in steps] == [reply.frame[-1].tolist() for reply in replies]


@pytest.mark.parametrize("preview", [False, True])
def test_all_steps_are_read_and_other_lines_skipped(preview, keys, tmp_path):
    lines = [USAGE, *log_lines(keys.steps, preview), SCORECARD]
    text = "\r\n\r\n".join(map(json.dumps, lines)) + '\r\n{"data": {"fra'
    (path := tmp_path / "a.jsonl").write_bytes(text.encode("utf-8-sig"))
    steps, _, notes = read(path)
    assert plain(steps) == plain(keys.steps)
    assert [step.info for step in steps] == [step.info for step in keys.steps]
    assert "cut short" in notes


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"frame": [[[1, 2]]]}, "line 3 has no grids of 64 by 64"),
        ({"frame": None}, "line 3 has no frame"),
        ({"action_input": {"id": "JUMP"}}, "line 3, action_input.id"),
        ({"action_input": {"id": 6, "data": {}}}, "line 3 has a click without"),
        ({"game_id": "dock-v1"}, "both ARC/dock and ARC/keys"),
    ],
)
def test_a_bad_line_is_named(change, cause, keys, tmp_path):
    lines = log_lines(keys.steps[:4])
    lines[2]["data"] |= change
    with pytest.raises(DistillError, match=cause):
        read(save_log(tmp_path / "a.jsonl", lines))


def test_lost_actions_are_never_read_as_resets(keys, tmp_path):
    lines = log_lines(keys.steps[1:5])
    for line in lines:
        line["data"]["action_input"] = {"id": 0, "data": {}}
    with pytest.raises(DistillError, match=r"actions were lost.*runner.*Record again"):
        read(save_log(tmp_path / "a.jsonl", [USAGE, *lines[:2], USAGE, *lines[2:]]))


def actions_only(path, steps, game):
    inputs = [{"id": step.action, "data": {"game_id": game}} for step in steps[1:]]
    return save_log(path, [{"data": {"action_input": one}} for one in inputs])


def test_actions_alone_are_replayed_once_and_paid_for(keys, tmp_path):
    path = actions_only(tmp_path / "a.jsonl", keys.steps[:13], "keys-v1")
    for _ in range(2):
        fit = distill.fit(recordings=path, workspace=tmp_path / "w")
    with Recording(tmp_path / "w/recording.db") as recording:
        moves = [step for step in recording if step.action != START]
    assert (plain(moves), fit.frames_used) == (plain(keys.steps[1:13]), 12)
    assert "--from a.jsonl" in fit.policy.read_text()
    with pytest.raises(DistillError, match="steps the game, so give --frames 12"):
        distill.fit(recordings=path, frames=0)
    with pytest.raises(DistillError, match="ARC/zz99 but no frames, and that game is not at hand"):
        distill.fit(recordings=actions_only(path, keys.steps, "zz99-1"))
