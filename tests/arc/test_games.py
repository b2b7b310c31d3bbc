import os

import numpy as np
import pytest
from arc.playing import GAMES, KEYS_LEVEL_1, bundled, play
from arc.shortest import shortest_lengths

import distill
from distill import DistillError
from distill.drivers.random_play import record_random_play
from distill.evaluate.arc import first_contact, score_steps
from distill.games import arc_toolkit
from distill.games.arc import begin, open_arc
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.model.grid_attempts import attempts
from distill.recording.store import Recording
from distill.runtime.contract import LOST, WON


def remote(server, name="keys", **args):
    return open_arc(GameSpec(f"ARC/{name}", args, arc_server=server.address))


@pytest.mark.parametrize("name", GAMES)
def test_baselines_are_the_shortest_solutions(name):
    assert bundled(name).settings["baselines"] == shortest_lengths(name)


@pytest.mark.parametrize("where", ["folder", "server", "competition"])
def test_reset_never_restarts_the_whole_game(where, serve):
    game = bundled("keys") if where == "folder" else remote(serve(where == "competition"))
    game.start(0)
    opening = play(game, KEYS_LEVEL_1)[-1]
    assert (opening.reward, len(opening.frames)) == (1, 2)
    for step in play(game, "0 0") + play(game, "4 0 0")[1:]:
        assert step.info["levels_completed"] == 1
        assert np.array_equal(step.frame, opening.frame)
    assert "ONLY_RESET_LEVELS" not in os.environ


def test_after_game_over_only_reset_does_anything():
    game = bundled("keys")
    steps = [game.start(0), *play(game, "1 " * 128 + "4 0")]
    assert [step.info["state"] for step in steps[-3:]] == ["GAME_OVER", "GAME_OVER", "NOT_FINISHED"]
    lost, fresh = attempts(steps)
    assert (lost.status, len(lost.actions), fresh.actions) == (LOST, 128, [])


def test_held_back_levels_are_never_shown():
    game = bundled("keys", levels=1)
    steps = [game.start(0), *play(game, KEYS_LEVEL_1)]
    assert (steps[-1].info["state"], len(steps[-1].frames)) == ("WIN", 1)
    assert [attempt.status for attempt in attempts(steps)] == [WON]


def test_the_score_is_the_toolkits(serve):
    server = serve()
    game = remote(server)
    steps = [game.start(0), *play(game, f"4 0 {KEYS_LEVEL_1} 1")]
    score = score_steps(steps, game.settings)
    (card,) = server.arcade.scorecard_manager.scorecards
    server.arcade.arc_api_key = "distill"
    assert score.rhae == server.arcade.get_scorecard(card).score == pytest.approx(64 / 15)
    assert (score.levels, score.actions) == (1, 11)


def test_a_reopened_game_goes_on_where_it_stopped(tmp_path):
    path = tmp_path / "recording.db"
    first, rest = KEYS_LEVEL_1[:5], KEYS_LEVEL_1[5:]
    Recording.create(path, bundled("keys").settings).close()
    for text in first, "", rest:
        with Recording(path, write=True) as kept, MeteredGame(bundled("keys"), kept, 99) as game:
            begin(game, 0)
            play(game, text)
    with Recording(path) as kept:
        assert (first_contact(kept).level_actions, kept.spent) == ([8], 8)
        assert [len(attempt.actions) for attempt in attempts(kept)] == [8, 0]


def test_random_play_clicks_and_resets(tmp_path):
    record_random_play(GameSpec("ARC/dock"), tmp_path / "r.db", 300, 0, lambda *_: None)
    with Recording(tmp_path / "r.db") as recording:
        assert recording.spent == 300
        assert {step.action for step in recording} == {-1, 0, 1, 2, 3, 4, 6, 7}


def test_the_environment_cannot_send_a_local_game_online(monkeypatch, serve):
    server = serve()
    monkeypatch.setenv("OPERATION_MODE", "competition")
    monkeypatch.setenv("ARC_BASE_URL", server.address)
    assert bundled("lamp").start(0).frame.shape == (64, 64)
    assert not server.keys


def test_the_official_key_goes_to_no_other_server(monkeypatch, serve):
    monkeypatch.setenv("ARC_API_KEY", "private")
    remote(server := serve())
    assert server.keys == {"distill"}


def test_a_rate_limit_is_waited_out_without_repeating_the_action(monkeypatch, serve):
    monkeypatch.setattr(arc_toolkit, "RATE_LIMIT_WAITS", [0, 0])
    game = remote(server := serve())
    server.refuse += [429, 429]
    assert play(game, KEYS_LEVEL_1)[-1].reward == 1
    server.refuse += [429] * 3
    with pytest.raises(DistillError, match="rate limit"):
        play(game, "1")


def test_an_expired_scorecard_is_named(serve):
    game = remote(server := serve())
    server.api._environmentCache.clear()
    with pytest.raises(DistillError, match="15 idle minutes"):
        play(game, "1")


def test_competition_mode_allows_one_scorecard(serve):
    server = serve(competition=True)
    assert remote(server, competition=True).settings["baselines"] == []
    with pytest.raises(DistillError, match="one scorecard"):
        remote(server)


def test_a_server_that_stops_loses_no_paid_action(serve, tmp_path):
    server = serve()

    def stop_soon(spent, doing):
        if spent == 6:
            server.stop()

    with pytest.raises(DistillError, match="does not answer"):
        distill.fit("ARC/keys", arc_server=server.address, workspace=tmp_path, progress=stop_soon)
    with Recording(tmp_path / "recording.db") as recording:
        assert len(recording) == 1 + 6


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"env": "ARC/kets"}, "no ARC game kets. The nearest names: keys"),
        ({"games_dir": "missing"}, "no games folder"),
        ({"games_dir": ""}, "holds no ARC games"),
        ({"arc_server": "official"}, "ARC_API_KEY"),
        ({"arc_server": "somewhere"}, "an address with http://"),
        ({"args": {"levels": 0}}, "levels=N"),
        ({"args": {"colour": "red"}}, "not colour=red"),
    ],
)
def test_bad_input_gets_one_line(options, message, tmp_path):
    if "games_dir" in options:
        options = {"games_dir": tmp_path / options["games_dir"]}
    with pytest.raises(DistillError, match=message) as refusal:
        open_arc(GameSpec(**{"env": "ARC/keys"} | options))
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(("action", "data"), [(5, {}), (6, {}), (6, {"x": 64, "y": 0})])
def test_an_impossible_action_is_refused(action, data):
    with pytest.raises(DistillError):
        bundled("dock").step(action, data)
