import json

import numpy as np
import pytest
from arc.playing import GAMES, SEEN_LEVELS, bundled, played
from typer.testing import CliRunner

import distill
from distill.cli import app
from distill.drivers.checking import check_policy
from distill.evaluate.arc import play_arc
from distill.learn.grid.drafting import draft_grid
from distill.model.grid_attempts import attempts
from distill.model.grid_loading import load_plain
from distill.model.grid_planning import plan_grid
from distill.recording.store import START, Recording, Step
from distill.runtime.grid import pilot
from distill.runtime.grid.actions import Action
from distill.runtime.grid.cells import Lattice
from distill.runtime.grid.model import Follower
from distill.runtime.grid.sprites import blank, draw, sprite

KNOWN_LAWS = {
    "keys": ["steps on YELLOW, all ORANGE turns BLACK", "stopped by GREY, ORANGE", "is on GREEN"],
    "lamp": ["(-4, 0), (0, -4), (0, 4) and (4, 0)", "have the colours of the 2 by 2"],
    "dock": ["A click on RED_MAROON_BLOCK turns it into", "every YELLOW patch is under"],
    "ward": ["at first 4 right. It turns back at CHARCOAL", "at first 4 down", "lost when"],
}


@pytest.mark.parametrize("name", GAMES)
def test_the_known_laws_are_found_and_replay_exactly(name, fitted):
    fit = fitted(name)
    for law in KNOWN_LAWS[name]:
        assert law in " ".join(fit.outcome.laws)
    assert "mismatch" not in fit.outcome.replay
    assert "100.0%" in fit.outcome.replay
    assert [level["solved_by"] for level in fit.outcome.facts["levels"]] == ["the model"] * 3


@pytest.mark.parametrize("name", GAMES)
def test_the_model_alone_wins_held_back_levels_by_shortest_plans(name, fitted, monkeypatch):
    fit = fitted(name)
    assert fit.outcome.facts["first_contact"]["levels"] == SEEN_LEVELS
    policy = type(distill.load(fit.policy))(remember=False)
    for cap in "SEARCH_SECONDS", "SHORTEN_SECONDS", "LEVEL_SECONDS":  # however slow the machine
        monkeypatch.setitem(policy.act.__globals__, cap, 100 * getattr(pilot, cap))
    score = play_arc(policy, bundled(name), limit=300)
    assert score.level_actions == score.baselines
    assert set(score.won_by) == {"the model"}


def test_a_built_in_policy_passes_the_check_against_its_recording(fitted):
    fit = fitted("keys")
    assert check_policy(fit.policy, fit.workspace / "recording.db").wrong == 0


def test_a_draft_needs_only_the_recording(fitted):
    fit = fitted("keys")
    with Recording(fit.workspace / "recording.db") as recording:
        assert draft_grid(recording).model == (fit.workspace / "model.py").read_text()


def test_a_draft_from_one_frame_says_what_it_lacks():
    draft = draft_grid(played("lamp", ""))
    assert draft.laws == []
    assert "What wins a level" in draft.rules
    assert plan_grid(draft.model, attempts(played("lamp", ""))[0]).verdict == "none"


def test_pushing_is_learned():
    def frame(player, crate):
        cells = np.zeros((8, 8), int)
        cells[2, [6, player, crate]] = 3, 9, 12
        return Lattice(8).paint(cells).astype(np.uint8)[None]

    info = {"state": "NOT_FINISHED", "levels_completed": 0, "available_actions": [3, 4]}
    moves = [(START, 1, 3), (3, 0, 3), (4, 1, 3), (4, 2, 3), (4, 3, 4), (3, 2, 4), (4, 3, 4)]
    moves += [(4, 4, 5), (4, 4, 5)]
    steps = [Step(action, frame(*places), info=info) for action, *places in moves]
    draft = draft_grid(steps)
    assert "It is stopped by SLATE. It pushes ORANGE_BLOCK" in draft.laws[0]
    assert draft.replay.exact
    predicted, _ = Follower(load_plain(draft.model), attempts(steps)[0]).predict(Action(3))
    assert np.array_equal(predicted, frame(3, 5)[0])


def test_the_same_seed_gives_the_same_policy(fitted, tmp_path):
    again = distill.fit("ARC/ward", env_args={"levels": SEEN_LEVELS}, workspace=tmp_path)
    assert again.policy.read_text() == fitted("ward").policy.read_text()


def test_a_fit_goes_on_from_its_workspace_within_the_budget(tmp_path):
    first = distill.fit("ARC/ward", frames=10, workspace=tmp_path)
    assert (first.frames_used, bool(first.outcome.warning)) == (10, True)
    second = distill.fit("ARC/ward", frames=1000, workspace=tmp_path)
    assert second.outcome.facts["first_contact"]["levels"] == 5
    assert second.outcome.facts["first_contact"]["actions"] == second.frames_used


def test_bench_keeps_first_contact_and_exported_apart():
    result = CliRunner().invoke(app, ["bench", "arc", "--game", "lamp", "--seeds", "1", "--json"])
    facts = json.loads(result.stdout)
    lamp = facts["games"]["lamp"]
    assert lamp["exported"] == lamp["model_only"] == {"levels": 5, "actions": 20, "rhae": 100}
    assert lamp["first_contact"]["actions"] > 20
    assert facts["fits_won_again"] == 1
    assert facts["published"]


def test_an_ambush_and_a_capture_are_learned():
    """The player walks along a row. The red piece faces up from below it."""
    player, hunter = sprite("999 9a9 999"), sprite("8b8 888 888")

    def step(action, at, hunter_at=(9, 12), state="NOT_FINISHED"):
        frame = blank(5)
        draw(frame, player, *at)
        if hunter_at:
            draw(frame, hunter, *hunter_at)
        info = {"state": state, "levels_completed": 0, "available_actions": [1, 2, 3, 4]}
        return Step(action, frame.astype(np.uint8)[None], info=info)

    steps = [step(START, (3, 9)), step(4, (6, 9)), step(4, (9, 9), (9, 9), "GAME_OVER")]
    steps += [step(0, (3, 9)), step(2, (3, 12)), step(4, (6, 12))]
    steps += [step(4, (x, 12), None) for x in (9, 12, 15)]
    laws = " ".join(draft_grid(steps).laws)
    assert "RED_YELLOW_BLOCK strikes when BLUE_SKY_BLOCK stands before it" in laws
    assert "captures the RED_YELLOW_BLOCK" in laws
    assert "The game is lost when BLUE_SKY_BLOCK meets RED_YELLOW_BLOCK" in laws


def test_a_set_back_is_learned():
    def step(action, column):
        cells = np.zeros((8, 8), int)
        cells[2, [5, column]] = 15, 9
        info = {"state": "NOT_FINISHED", "levels_completed": 0, "available_actions": [4]}
        return Step(action, Lattice(8).paint(cells).astype(np.uint8)[None], info=info)

    draft = draft_grid([step(START, 1), *(step(4, column) for column in (2, 3, 4, 1, 2))])
    assert "go back to their start when BLUE_BLOCK meets PURPLE" in " ".join(draft.laws)
    assert draft.replay.exact
