import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from distill import DistillError
from distill.instruments.bars import fit_bar
from distill.instruments.views import Viewer
from distill.runtime.grid.actions import Action
from distill.workspace.claims import Transition, box_mask, parse_claims
from distill.workspace.moves import parse_move, written

SHAPE = 32, 32
BAR = box_mask([(0, 31, 32, 1)], SHAPE)


def scene(*blocks):
    frame = np.zeros(SHAPE, np.int32)
    for colour, x, y in blocks:
        frame[y : y + 2, x : x + 2] = colour
    return frame


def miss(text, before, after, **facts):
    (claim,) = parse_claims(text, SHAPE)
    return claim.miss(Transition(before, after, BAR, **facts))


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("same", "12 cells changed, within 4,4,18,18"),
        ("change", ""),
        ("change 0,0,3,3", "nothing changed there"),
        ("cell 8,4 9", ""),
        ("Cell 8, 4 = a", "it is 9"),
        ("cell 12,12 11", ""),
        ("move 5,5 4,0", ""),
        ("move 5,5 +,0", ""),
        ("move 5,5 ?,?", ""),
        ("move 5,5 + 0", ""),
        ("move 5,5 -,0", "it moved +4,+0"),
        ("move 5,5 0,4", "it moved +4,+0"),
        ("move 12,12 ?,?", "it stayed"),
        ("move 20,20 1,0", "it is gone"),
        ("gone 20,20", ""),
        ("gone 4,4", "it moved +4,+0"),
        ("gone 12,12", "it stayed"),
        ("only 4,4,18,18", ""),
        ("only 4,4,6,2", "4 cells changed outside it, within 20,20,2,2"),
        ("most 12", ""),
        ("most 11", "12 cells changed, within 4,4,18,18"),
        ("level", "the level goes on"),
        ("win", "the game is not won"),
        ("lose", "nothing was lost"),
        ("reward", ""),
        ("reward -1", "the reward was 2"),
    ],
)
def test_each_claim_is_graded_by_the_next_frame(claim, verdict):
    before = scene((9, 4, 4), (11, 12, 12), (11, 20, 20))
    assert miss(claim, before, scene((9, 8, 4), (11, 12, 12)), reward=2) == verdict


def test_an_object_may_come_out_from_under_a_cover():
    before, after = scene((9, 4, 4), (3, 3, 4)), scene((9, 5, 4), (3, 3, 4))
    assert miss("move 5,4 1,0", before, after) == ""


def test_an_object_may_pass_under_a_status_display():
    assert miss("move 4,28 0,2", scene((9, 4, 28)), np.where(BAR, 0, scene((9, 4, 30)))) == ""


def test_a_status_display_is_overlooked():
    after = np.where(BAR, 7, scene())
    assert miss("same", scene(), after) == ""
    assert miss("change", scene(), after) == "nothing changed"


@given(st.integers(-9, 9), st.integers(-9, 9), st.integers(-9, 9), st.integers(-9, 9))
def test_a_move_holds_for_the_true_shift_alone(dx, dy, claimed_x, claimed_y):
    before, after = scene((3, 14, 14)), scene((3, 14 + dx, 14 + dy))
    assert not miss(f"move 14,14 {dx},{dy}", before, after)
    held = not miss(f"move 14,14 {claimed_x},{claimed_y}", before, after)
    assert held == ((dx, dy) == (claimed_x, claimed_y))
    assert bool(miss("same", before, after)) != bool(miss("change", before, after))


@pytest.mark.parametrize(
    "text",
    [
        *("1: maybe", "1: cell 1,2", "1: gone 32,0", "1: only 0,0,99,99", "6@1,1 1: clicked 3"),
        *("up", "6", "1@2,3", ""),
    ],
)
def test_what_cannot_be_graded_is_refused(text):
    with pytest.raises(DistillError):
        parse_move(text, SHAPE, click=6)


def test_moves_are_read_as_they_are_written():
    move = parse_move("4*2 6@3, 5 1: change; level", SHAPE, click=6)
    assert move.actions == [Action(4), Action(4), Action(6, 3, 5), Action(1)]
    assert [str(claim) for claim in move.claims] == ["change", "level"]
    assert written(move.actions, click=6) == "4*2 6@3,5 1"


def test_a_difference_names_moves_and_recolourings():
    before, after = scene((9, 4, 4), (3, 20, 20)), scene((9, 4, 8), (10, 20, 20))
    assert Viewer(grid=True).difference(before, after, BAR) == "9 2x2 moved 4,4>4,8; 20,20 2x2 3>a"


def test_objects_that_move_alike_are_not_taken_for_one():
    before, after = (scene((9, 4, y), (3, 20, y)) for y in (4, 8))
    words = Viewer(grid=True).difference(before, after, BAR)
    assert words == "2 objects (3+9) in 4,4,18,2 moved +0,+4"


def test_a_sprite_joined_at_its_corners_moves_as_one():
    before, after = scene(), scene()
    before[[4, 5, 6], [4, 5, 4]] = after[[8, 9, 10], [4, 5, 4]] = after[31, 0] = 7
    words = Viewer(grid=True).difference(before, after, BAR)
    assert words == "7 2x3 moved 4,4>4,8 (status: 0,31 1x1 0>7)"


def test_a_sprite_is_known_when_it_turns():
    before, after = scene((9, 4, 4)), scene((9, 10, 4))
    before[4, 4] = after[4, 11] = 0
    words = Viewer(grid=True).difference(before, after, BAR)
    assert words.startswith("9 2x2 moved 4,4>10,4 turned clockwise")


def test_specks_do_not_crowd_out_a_large_change():
    before, after = scene((3, 26, 26)), scene((4, 26, 26))
    before[0, ::4] = after[np.arange(4, 20, 2), np.arange(0, 32, 4)] = 1
    words = Viewer(grid=True).difference(before, after, BAR)
    assert "26,26 2x2 3>4" in words
    assert "moved" not in words


def test_lamps_that_swap_colours_have_not_moved():
    before, after = (scene((a, 2, 2), (a, 8, 2), (b, 2, 8), (b, 8, 8)) for a, b in [(1, 2), (2, 1)])
    assert "moved" not in Viewer(grid=True).difference(before, after, BAR)


def test_text_has_rulers_and_writes_equal_rows_once():
    lines = Viewer(grid=True).text(scene((12, 9, 1)), (7, 0, 6, 5)).splitlines()
    assert lines == ["  x 7   10", "  y 789 012", "  0 000 000", "1-2 00c c00", "3-4 000 000"]


def test_a_bar_gives_the_rates_that_survive():
    assert "floor(64 * n / N) with N = 42" in fit_bar([64 * n // 42 for n in range(40)], 64)
    assert "No steady rate" in fit_bar([0, 9, 1], 64)
