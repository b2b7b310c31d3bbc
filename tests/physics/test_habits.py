"""The parts of habits: the senses, the network, and the returns that it is fitted to."""

import numpy as np
import pytest

from distill.learn.physics import practice
from distill.learn.physics.network import Network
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


def test_returns_stop_at_a_lost_life_and_wait_out_a_pause():
    worths, buttons = np.zeros((5, 2), np.float32), np.array([0, 1, 1, 0, 0])
    earned, fades = np.array([1.0, 0, -3, 5, 0]), np.array([0.5, 1, 0, 0.5, 0.5])
    returns = practice._returns(worths, buttons, earned, fades)
    assert returns[range(4), buttons[:4]] == pytest.approx([1 - 1.5 * practice.TRUST, -3, -3, 5])
    assert np.isnan(returns[range(5), 1 - buttons]).all()
