"""The instruments on a real-time game. One study serves many checks, as each model compiles."""

from pathlib import Path

import numpy as np

from distill.evaluate.running import run_policy
from distill.instruments.stints import Stint
from distill.recording.store import Step

GAME = "Distill/Orchard-v0"
MODEL = Path(__file__).with_name("orchard_model.py").read_text()
TOO_FAST = MODEL.replace('"speed": 2', '"speed": 4')


def test_a_model_is_refuted_fitted_played_and_exported(open_study):
    study, use = open_study(GAME, rivals=2)
    assert "5: 1*5 ok" in use("act", moves=["1*5: move 45,103 -10,0"])
    use("write", file="model.py", text=TOO_FAST)
    use("write", file="rival-2.py", text=MODEL)
    assert "cells after:\n  1*3\n" in use("disagree")
    assert "MISS model.py" in use("act", moves=["plan"])
    assert "model.py is REFUTED, rival-2.py stands" in use("act", moves=["2*20 1*20 2*9: change"])

    text = use("tune", ranges=["speed=1:5"])
    assert "speed = 2 (no other value" in text
    assert "No recorded step has run:\n  step line 21: state[0] = 0" in text
    (study.place.folder / "rival-2.py").unlink()
    assert "  1*6\n" in use("plan", until="state[0] == 32")
    assert "as predicted" in use("act", moves=["plan"])
    assert " 1*" in use("plan")  # towards the heuristic's low point

    spent = study.recording.spent
    assert "; 0 surprises" in use("play", frames=30)
    assert study.recording.spent == spent + 30
    assert "#8c5a1e 12x4 at 20,102" in use("look")
    exported = use("export")
    assert "Exported model.py" in exported
    assert "Scores of the latest episodes" in exported
    (episode,) = run_policy(study.place.policy_path).facts()["episodes"]
    assert episode["steps"] == 1_500

    use("write", file="model.py", text=MODEL.replace("state[0] != expected", "True"))
    first = len(study.recording)
    text = use("play", frames=100, idle=3)
    assert "Stopped after 3 steps with no reward" in text
    assert f"Surprises at: {first}-{len(study.recording) - 1}\n" in text


def test_play_tells_of_lost_lives_and_can_stop_at_one():
    stint, frames = Stint(first=1), np.zeros((1, 2, 2), np.uint8)
    steps = [Step(0, frames, reward, info={"lives": n}) for reward, n in [(0, 3), (5, 3), (0, 2)]]
    stint.note(1, steps[1], steps[0])
    assert not stint.reason_to_stop(lives=1, idle=1)
    stint.note(2, steps[2], steps[1])
    assert stint.reason_to_stop(lives=1, idle=0) == "Stopped at a lost life."
    assert stint.lines() == [
        "Steps 1-2: points won 5, points lost 0, lives lost 1; 0 surprises.",
        "Rewards: 1:+5",
        "Lives lost at: 2",
    ]


def test_tracks_events_and_a_draft_need_no_model_and_take_no_step(open_study):
    study, use = open_study(GAME, frames=900)
    use("act", moves=["1*40 0*30 2*40 0*10 1*9 2*5 " * 6 + ": change"])
    assert "0-5: 42,102 40,102 38,102" in use("look", steps="0-5", view="tracks")
    events = use("events").splitlines()
    rewards = [number for number, step in enumerate(study.recording) if step.reward]
    assert rewards == [int(line.split(":")[0]) for line in events if "REWARD" in line] != []
    assert any("meets brown_bar" in line for line in events)
    assert "brown_bar" in use("analyse", code="list(tracks())")
    assert len(study.ask("physics:draft", 60)["model"].split("def ")) > 5
    assert study.recording.spent == 804
