import re
from pathlib import Path

import numpy as np
import pytest
from arc.playing import DOCK_MODEL, dock_played, played
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from distill import DistillError
from distill.model.grid_attempts import attempts
from distill.model.grid_loading import load_plain
from distill.model.grid_planning import plan_grid
from distill.model.grid_replay import replay_grid
from distill.runtime.grid.actions import Action
from distill.runtime.grid.bars import bars_in
from distill.runtime.grid.cells import Lattice, find_lattice
from distill.runtime.grid.model import Follower
from distill.runtime.grid.objects import find_objects
from distill.runtime.grid.sprites import blank, draw, find_sprite, sprite


def replay(source):
    return replay_grid(load_plain(source), dock_played(2))


def opening(level):
    return attempts(dock_played(level - 1))[-1]


def test_a_right_model_replays_exactly_and_its_status_region_only_warns():
    result = replay(DOCK_MODEL)
    assert result.exact
    assert result.warnings > 0
    assert result.steps == len(dock_played(2)) + 2  # a win also opens the next level


def test_replay_names_the_first_mismatch_and_counts_a_wrong_rule_once():
    result = replay(
        DOCK_MODEL.replace("UNDO = True", "").replace("action.id - 1", "action.id % 8 - 1")
    )
    assert (result.first.step, result.first.action) == (2, Action(7))
    assert "level 1, action 7): 32 cells differ" in str(result.first)
    assert result.wrong == len(result.mismatches) == 2


def test_a_missed_win_is_a_mismatch():
    result = replay(DOCK_MODEL.replace("parked == boats", "parked > boats"))
    assert "the level is won, but in the model it goes on" in str(result.first)


def test_unknown_cells_do_not_buy_a_pass():
    result = replay(DOCK_MODEL + "\ndef render(params, level, state):\n    return blank()\n")
    assert (result.wrong, result.coverage, result.exact) == (0, 0, False)


def test_a_model_that_lacks_a_name_is_refused():
    with pytest.raises(DistillError, match="does not define render"):
        load_plain(DOCK_MODEL.replace("def render", "def paint"))


def test_only_what_observe_alone_calls_stays_compiled():
    source = DOCK_MODEL.replace("frame = frames[0]", "frame = frames[solve()]")
    source += "\n@compiled\ndef solve():\n    return nothing()\n"
    source += "\n@compiled\ndef nothing():\n    return 0\n"
    model = load_plain(source)
    model.read(opening(1))
    assert model.names["solve"].signatures
    assert not hasattr(model.names["step"], "signatures")


def test_a_follower_predicts_the_next_frame():
    attempt = attempts(dock_played(1))[0]
    follower = Follower(load_plain(DOCK_MODEL), attempt.part(0, 1))
    frame, _ = follower.predict(Action(7))
    assert np.array_equal(frame[:63], attempt.frames[2][:63])


@pytest.mark.parametrize("method", ["breadth", "astar", "auto"])
def test_search_finds_a_shortest_plan(method):
    plan = plan_grid(DOCK_MODEL, opening(4), method=method, shorten=60)
    assert (plan.verdict, len(plan.actions)) == ("found", 40)
    assert plan.shortest == (method != "astar")


def test_weighted_search_needs_fewer_states_and_auto_shortens_its_plan():
    quick, best = (
        plan_grid(DOCK_MODEL, opening(5), method=m, shorten=60) for m in ("weighted", "auto")
    )
    assert quick.states < 10_000 < 1_000_000 < best.states
    assert len(quick.actions) > len(best.actions) == 37


def test_no_plan_and_giving_up_are_different_answers():
    assert plan_grid(DOCK_MODEL, opening(1), until="state[0] == 0").verdict == "none"
    for cap in {"megabytes": 0.1}, {"seconds": 1e-9}:
        plan = plan_grid(DOCK_MODEL, opening(5), method="breadth", **cap)
        assert plan.verdict == "gave up"
        assert "The cap of" in plan.note


def test_a_plan_can_lead_to_a_condition():
    plan = plan_grid(DOCK_MODEL, opening(1), until="level[state[0]] == BERTH")
    assert len(plan.actions) == 4


def test_a_model_that_does_not_compile_still_plans_and_is_told_why():
    # The shift would also overflow, if the state's small integers were not widened.
    source = DOCK_MODEL.replace("parked = 0", "parked = sum(sorted(set())) + (1 << 20 >> state[0])")
    plan = plan_grid(source, opening(1))
    assert len(plan.actions) == 8
    assert "does not compile" in plan.note
    assert "sum(sorted(set()))" in plan.note


def test_the_example_in_the_docs_plans():
    text = (Path(__file__).parents[2] / "docs" / "grids.md").read_text()
    source = re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]
    attempt = attempts(played("keys", ""))[0]
    cells = np.full((16, 16), 3)
    cells[1, 1:5] = 9, 0, 0, 14
    attempt.animations[0] = Lattice(4).paint(cells)[None]
    assert plan_grid(source, attempt).actions == [Action(4)] * 3


@given(st.integers(2, 8), st.integers(0, 7), st.integers(0, 7))
def test_the_lattice_is_found(size, x, y):
    lattice = Lattice(size, x % size, y % size)
    cells = np.random.default_rng(0).integers(16, size=(7, 7))
    frame = lattice.paint(cells, outside=0)
    assert find_lattice(frame) == lattice
    assert np.array_equal(lattice.read(frame)[:7, :7], cells)
    assert lattice.cell_at(*lattice.centre(3, 5)) == (3, 5)


def test_objects_are_the_connected_areas():
    frame = np.random.default_rng(0).integers(3, size=(64, 64))
    found = find_objects(frame, ignore=[0])
    assert len(found) == sum(ndimage.label(frame == colour)[1] for colour in (1, 2))
    assert len(find_objects(frame, [0], mixed=True)) == ndimage.label(frame)[1]
    canvas = blank(0)
    for thing in found:
        draw(canvas, thing.pixels, thing.x, thing.y)
        assert frame[thing.inside[::-1]] == thing.colour
    assert np.array_equal(canvas, frame)


@given(
    arrays(np.int16, (3, 2), elements=st.integers(1, 15)), st.integers(-4, 66), st.integers(-4, 66)
)
def test_a_sprite_is_found_where_it_is_drawn_whole(pixels, x, y):
    draw(canvas := blank(0), pixels, x, y)
    assert find_sprite(canvas, pixels) == [(x, y)] * (0 <= x <= 62 and 0 <= y <= 61)


def test_clear_pixels_are_not_drawn():
    draw(canvas := blank(5), sprite("a. .b"), 0, 0)
    assert canvas[:2, :2].tolist() == [[10, 5], [5, 11]]


def test_the_step_bar_is_found_and_nothing_else():
    assert bars_in(attempts(played("ward", "5 5 5 5 5 5"))).boxes == [(0, 63, 64, 1)]
