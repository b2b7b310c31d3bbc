"""Playing by a model of a made-up cave, in which a frame shows only the exits of one room."""

from pathlib import Path

import numpy as np
import pytest

from distill.export.rehearsal import rehearse
from distill.model.grid_loading import load_plain
from distill.model.grid_planning import with_search
from distill.runtime.contract import GOING, LOST, WON
from distill.runtime.grid.actions import RESET, Action, Attempt

MODEL = Path(__file__).with_name("cave_model.py").read_text()
DAYLIGHT = 9


def view(cave, room, specks=0):
    frame = np.zeros((64, 64), np.int16)
    frame[0, :3] = room, *cave.get(room, (0, 0))
    frame[1, :specks] = 1
    return [frame]


def flown(cave, specks=0):
    """The actions taken, the last attempt, and the pilot."""
    bound = with_search(MODEL)
    pilot, taken = bound.Pilot(bound.GridModel(vars(bound))), []
    attempt = Attempt.opening(0, (1, 2), view(cave, room := 1))
    while attempt.status == GOING and (action := pilot.follow(attempt) or pilot.search(attempt)):
        taken.append(action.id)
        if action.id == RESET:
            pilot.start_attempt(attempt)
            attempt = Attempt.opening(0, (1, 2), view(cave, room := 1))
        else:
            room = cave[room][action.id - 1] or room
            attempt.add(action, view(cave, room, specks), WON if room == DAYLIGHT else GOING)
    return taken, attempt, pilot


def test_with_no_win_in_sight_it_goes_where_it_has_not_been():
    taken, attempt, _ = flown({1: (0, 2), 2: (1, 3), 3: (DAYLIGHT, 2)})
    assert (taken, attempt.status) == ([2, 2, 1], WON)


def test_from_a_dead_end_it_starts_again_and_takes_another_way():
    taken, attempt, _ = flown({1: (2, 4), 2: (3, 0), 4: (DAYLIGHT, 0)})
    assert (taken, attempt.status) == ([1, 1, RESET, 2, 1], WON)


def test_it_gives_up_when_every_room_has_been_seen():
    taken, attempt, _ = flown({1: (2, 0), 2: (1, 0)})
    assert (taken, attempt.status) == ([1, RESET], GOING)


@pytest.mark.parametrize(("specks", "follows"), [(4, True), (5, False)])
def test_a_plan_outlives_a_flaw_in_the_drawing_but_not_a_larger_miss(specks, follows):
    cave = {1: (2, 0), 2: (3, 0), 3: (DAYLIGHT, 0)}
    _, win, _ = flown(cave)
    bound = with_search(MODEL)
    pilot = bound.Pilot(bound.GridModel(vars(bound)))
    attempt = win.part(0, 0)
    pilot.take_plan(bound.Rollout(bound.GridModel(vars(bound)), win), win.actions)
    for room in 2, 3:
        attempt.add(pilot.follow(attempt), view(cave, room, specks * (room == 3)))
    assert pilot.follow(attempt) == (Action(1) if follows else None)


def test_after_a_loss_it_looks_longer_for_a_short_plan(monkeypatch):
    _, attempt, pilot = flown({1: (DAYLIGHT, 0)})
    bound, asked = with_search(MODEL), {}
    monkeypatch.setattr(bound, "find_plan", lambda *_, **caps: asked.update(caps) or bound.Plan())
    attempt.status = LOST
    pilot.start_attempt(attempt)
    pilot.search(attempt.part(0, 0))
    assert asked["shorten"] > bound.SHORTEN_SECONDS


def test_a_rehearsal_counts_the_searches_of_a_win():
    _, win, pilot = flown({1: (0, 2), 2: (1, 3), 3: (DAYLIGHT, 2)})
    assert rehearse(MODEL, load_plain(MODEL), win) == pilot.searches == 3


def test_a_rehearsal_fails_if_the_model_cannot_get_there():
    _, win, _ = flown({1: (0, 2), 2: (DAYLIGHT, 0)})
    win.offered = (1,)
    assert rehearse(MODEL, load_plain(MODEL), win) == 0
