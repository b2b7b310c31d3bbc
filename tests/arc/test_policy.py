import ast
import runpy
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from types import ModuleType, SimpleNamespace

import pytest
from arc.playing import DOCK_MODEL, KEYS_LEVEL_1, bundled, dock_played, played
from arcengine import GameState

from distill import DistillError
from distill.drivers.exporting import export_all
from distill.evaluate.arc import play_arc
from distill.export.loading import import_source
from distill.export.policy import policy_source, read_fit
from distill.games.arc_toolkit import Toolkit


def exported(model, steps, name="dock"):
    fit = {"command": "test", "author": "claude", "frames_used": 1, "game": bundled(name).settings}
    source = policy_source(model, "# Rules", fit, steps)
    return import_source(source).Policy, read_fit(source, "policy")["levels"], source


def test_a_written_model_exports_its_plans_and_needs_only_numpy_and_numba():
    policy, levels, source = exported(DOCK_MODEL, dock_played(2))
    assert levels == [
        {"level": 1, "solved_by": "the model", "actions": 8},
        {"level": 2, "solved_by": "the model", "actions": 6},
    ]
    score = play_arc(policy(), bundled("dock", levels=3))
    assert score.level_actions == [8, 6, 26]
    assert score.won_by == ["a stored plan", "a stored plan", "the model"]
    nodes = list(ast.walk(ast.parse(source)))
    imported = [n.module for n in nodes if isinstance(n, ast.ImportFrom)]
    imported += [n.names[0].name for n in nodes if isinstance(n, ast.Import)]
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"numpy", "numba"}


@pytest.mark.parametrize(
    ("model", "why"),
    [
        ("", "no model"),
        (DOCK_MODEL.replace("frame = frames[0]", "frame = frames[999]"), "raised IndexError"),
        (DOCK_MODEL.replace("(-16, 16, -1, 1)", "(-16, 16, 1, -1)"), "misses step 1 of the win"),
    ],
    ids=["no model", "crashing model", "wrong model"],
)
def test_without_a_sound_model_the_route_wins_and_says_so(model, why):
    policy, levels, _ = exported(model, dock_played(1))
    assert levels[0]["solved_by"] == "a remembered route"
    assert why in levels[0]["why"]
    score = play_arc(policy(), bundled("dock"), limit=60)  # it goes on into the next level
    assert (score.level_actions[0], score.won_by[0]) == (12, "a remembered route")


def test_a_plan_that_rests_on_a_first_look_is_not_stored_but_planning_again_counts():
    hasty = """
careful = observe


def observe(params, frames, actions):
    level, state = careful(params, frames, actions)
    if not actions:
        level[level == 10] = BERTH
        level[state[:-1]] = BERTH
    return level, state
"""
    _, levels, source = exported(DOCK_MODEL + hasty, dock_played(1))
    assert levels[0]["solved_by"] == "the model"
    assert levels[0]["searches"] > 1
    assert '"by": "a stored plan"' not in source


def test_a_route_loses_its_detours_if_failing_would_be_affordable():
    steps = played("keys", f"{'1 ' * 20} 0 4 3 {KEYS_LEVEL_1}")
    policy, _, _ = exported("", steps, "keys")
    assert play_arc(policy(), bundled("keys", levels=1)).level_actions == [8]


def test_after_a_surprise_the_policy_plans_again():
    policy, _, _ = exported(DOCK_MODEL, dock_played(2))
    game = bundled("dock", levels=1)
    real_step, slips = game.step, [3, 4]  # the second action goes the wrong way
    game.step = lambda action, data: real_step(slips.pop() if slips else action, data)
    score = play_arc(policy(remember=False), game)
    assert (score.level_actions, score.won_by) == ([10], ["the model"])


@pytest.mark.parametrize("name", ["keys", "ward"])
def test_with_no_model_the_policy_explores_its_way_through_a_level(name):
    policy, _, _ = exported("", [], name)
    assert play_arc(policy(), bundled(name, levels=1), limit=300).won_by == ["exploring"]


def test_a_game_that_has_not_started_is_reset():
    policy, _, _ = exported("", [])
    assert policy().act(SimpleNamespace(state=GameState.NOT_PLAYED, frame=[])) == (0, {})


def test_no_two_runtime_modules_define_one_name():
    """They share one namespace in a policy."""
    folder = files("distill.runtime")
    names = Counter()
    for path in [folder / "contract.py", *(folder / "grid").glob("*.py")]:
        for node in ast.parse(path.read_text()).body:
            targets = ast.walk(node.targets[0]) if isinstance(node, ast.Assign) else [node]
            names.update(getattr(n, "id", None) or getattr(n, "name", None) for n in targets)
    assert [name for name, count in names.items() if name and count > 1] == []


class StandInAgent:
    """As much of the runner's base class as the agent relies on."""

    def __init__(self, game_id, arc_env):
        self.game_id, self.arc_env = game_id, arc_env

    def _convert_raw_frame_data(self, raw):
        return raw

    def main(self, limit):
        frames = [self.arc_env.observation_space]
        while not self.is_done(frames, frames[-1]) and (limit := limit - 1) >= 0:
            frames.append(self.do_action_request(self.choose_action(frames, frames[-1])))
        return frames[-1].levels_completed


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "agents").mkdir()
    (tmp_path / "agents" / "__init__.py").write_text(
        "from .agent import Agent, Playback\nALL = 1\n"
    )
    base = ModuleType("agents.agent")
    base.Agent = StandInAgent
    monkeypatch.setitem(sys.modules, "agents.agent", base)
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("file", "name"), [("agents/distill_agent.py", "Distill"), ("agent/my_agent.py", "MyAgent")]
)
def test_one_agent_plays_several_games_at_once(file, name, checkout, fitted, serve):
    list(export_all([fitted("lamp").workspace], None, checkout))
    list(export_all([fitted("dock").policy], None, checkout))
    agent = runpy.run_path(str(checkout / file))[name]
    toolkit = Toolkit(serve(competition=True).address)
    limits = {"lamp": 9, "dock": 40, "keys": 150}  # the shortest plans, and time to explore
    agents = [agent(f"{game}-v1", toolkit.make(game)) for game in limits]
    with ThreadPoolExecutor() as pool:
        lamp, dock, keys = pool.map(StandInAgent.main, agents, limits.values())
    assert (lamp, dock) == (3, 3)
    assert keys >= 1


def test_exporting_twice_changes_nothing_and_keeps_the_users_own_agent(checkout, fitted):
    (checkout / "agent").mkdir()
    (checkout / "agent" / "my_agent.py").write_text("# mine\n")
    list(export_all([fitted("lamp").workspace], None, checkout))
    before = contents(checkout)
    list(export_all([fitted("lamp").workspace], None, checkout))
    assert contents(checkout) == before
    assert b"# mine\n" in before.values()
    assert before[checkout / "agents" / "__init__.py"].count(b"import Distill") == 1


def test_export_refuses_what_is_no_checkout_or_no_workspace(tmp_path, fitted):
    with pytest.raises(DistillError, match="not a checkout"):
        list(export_all([fitted("lamp").policy], None, tmp_path))
    with pytest.raises(DistillError, match="neither a workspace nor a policy"):
        list(export_all([tmp_path], None, None))
