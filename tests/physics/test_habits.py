"""The parts of habits: the senses, the network, and the returns that it is fitted to."""

from types import SimpleNamespace

import numpy as np
import pytest

from distill.learn.physics import causes, practice
from distill.learn.physics.kind import Kind
from distill.learn.physics.network import Network
from distill.recording.store import START
from distill.runtime.habits import make_habits, react
from distill.runtime.scenes import CENTRE, LEAST, MOST, OF_KIND, OUTLINE, SIGHTING, Look, Sprite
from distill.runtime.senses import EACH_KIND, FAVOURITE, FIRST_KIND, FIRST_TRACE, MIRROR, TRACE

EFFECTS = [[0, -1, 1, 0], [0, 0, 0, 0], [0, 0, 0, 1]]
SPRITES = [Sprite([Look((8, 8), (colour,))]) for colour in (1, 2)]
SIZE = FIRST_KIND + 2 * EACH_KIND


def reaction(network, player_x, other_x):
    """The senses and the favourite button, with two boxes on a bare floor 100 pixels wide."""
    seen = np.zeros((2, SIGHTING))
    for kind, x in enumerate((player_x, other_x)):
        seen[kind, [OF_KIND, LEAST, LEAST + 1, MOST, MOST + 1]] = kind, x, 40, x, 40
        seen[kind, OUTLINE : CENTRE + 2] = x, 40, x + 8, 48, x + 4, 44
    habits = make_habits(network.layers, EFFECTS, SPRITES, 0, 0)
    state = np.zeros(FIRST_TRACE + 2 * TRACE)
    for _ in range(2):  # the second frame shows that they stand still
        react(state, habits, seen, np.zeros((100, 100, 3), np.uint8), 0)
    return habits[2], int(state[FAVOURITE])


def test_a_mirror_image_differs_only_in_the_name_of_its_mirror():
    network = Network(SIZE, EFFECTS, np.random.default_rng(0))
    (right, _), (left, _) = reaction(network, 30, 50), reaction(network, 62, 42)
    assert np.flatnonzero(abs(right - left) > 1e-6).tolist() == [MIRROR]


def test_what_is_learned_on_one_side_holds_on_the_other():
    network = Network(SIZE, EFFECTS, np.random.default_rng(0))
    senses = reaction(network, 30, 50)[0][None]
    wanted = np.array([[0, -1, 1, np.nan]], np.float32)
    for _ in range(600):
        network.improve(senses, wanted)
    assert network.worths(senses)[0, :3] == pytest.approx([0, -1, 1], abs=0.1)
    assert (reaction(network, 30, 50)[1], reaction(network, 62, 42)[1]) == (2, 1)


def test_less_haste_leaves_the_worths_closer_to_what_they_were():
    def learned(haste):
        network = Network(SIZE, EFFECTS, np.random.default_rng(0))
        senses = reaction(network, 30, 50)[0][None]
        for _ in range(60):
            network.improve(senses, np.ones((1, 4), np.float32), haste)
        return network.worths(senses).mean()

    early, late = map(learned, practice.HASTE)
    assert 0 < 10 * late < early


def test_returns_stop_at_a_lost_life_and_wait_out_a_pause():
    worths, buttons = np.zeros((5, 2), np.float32), np.array([0, 1, 1, 0, 0])
    earned, fades = np.array([1.0, 0, -3, 5, 0]), np.array([0.5, 1, 0, 0.5, 0.5])
    returns = practice._returns(worths, buttons, earned, fades)
    assert returns[range(4), buttons[:4]] == pytest.approx([1 - 1.5 * practice.TRUST, -3, -3, 5])
    assert np.isnan(returns[range(5), 1 - buttons]).all()


def test_habits_survive_reordered_kinds_a_new_kind_and_other_button_effects():
    rng = np.random.default_rng(0)
    senses = rng.normal(size=(20, SIZE)).astype(np.float32)
    old = Network(SIZE, EFFECTS, rng)
    for _ in range(200):
        old.improve(senses, senses[:, 5:9] * np.float32([1, 0, 0, 0]) + np.float32([0, -1, 1, 2]))
    a, b, c = (Kind([Look((8, 8), (colour,))], (), (), 0) for colour in (1, 2, 3))
    new = Network(SIZE + EACH_KIND, [[0, -1, 1, 0], [0] * 4, [1, 0, 0, 1]], rng)
    new.inherit(old, practice._sources([b, c, a], [a, b]))
    own, of_a, of_b = np.split(senses, [FIRST_KIND, FIRST_KIND + EACH_KIND], axis=1)
    shown = np.hstack([own, of_b, np.ones_like(of_a), of_a])
    assert new.worths(shown) == pytest.approx(old.worths(senses), abs=0.2)


@pytest.mark.parametrize("strikers", [[1, 4, 5], []])
def test_a_late_and_lasting_strike_is_put_down_to_its_own_buttons(strikers):
    rng = np.random.default_rng(0)
    actions = np.repeat(rng.integers(6, size=600), rng.integers(1, 6, size=600))
    actions[0] = START
    struck = np.isin(actions, strikers) & (rng.random(len(actions)) < 0.3)
    pose = np.convolve(struck + 0.3 * rng.normal(size=len(struck)), [0, 1, 0.7, 0.4])[:-3]
    splits = causes._splits(SimpleNamespace(actions=actions, buttons=6), pose)
    clarity, buttons = max(splits, key=lambda split: split[0])
    assert np.flatnonzero(buttons & (clarity > causes.CLEAR)).tolist() == strikers
