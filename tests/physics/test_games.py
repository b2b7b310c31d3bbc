import gymnasium as gym
import pytest
from distill.envs.physics import NAMES
from gymnasium.utils.env_checker import check_env

from distill.errors import DistillError
from distill.games.game import GameSpec
from distill.games.opening import open_game


@pytest.mark.parametrize("name", NAMES)
def test_bundled_games_keep_the_gymnasium_contract(name):
    env = gym.make(f"Distill/{name}-v0").unwrapped
    check_env(env)
    assert all(part in env.__doc__ for part in ("Actions:", "Laws:", "Rewards:"))


@pytest.mark.parametrize("name", ["SpaceInvaders", "space_invaders", "spaceinvaders"])
def test_a_bare_atari_name_shows_every_frame(name):
    spec = open_game(GameSpec(name)).env.spec
    assert spec.id == "ALE/SpaceInvaders-v5"
    assert (spec.kwargs["frameskip"], spec.kwargs["repeat_action_probability"]) == (1, 0)


def test_an_id_is_taken_as_it_is_and_settings_apply():
    kwargs = open_game(GameSpec("ALE/Pong-v5", {"frameskip": 2})).env.spec.kwargs
    assert (kwargs["frameskip"], kwargs["repeat_action_probability"]) == (2, 0.25)


def test_only_lives_get_out_of_the_emulator():
    game = open_game(GameSpec("Breakout"))
    game.start(0)
    assert game.step(0, {}).info == {"lives": 5}


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (GameSpec("Pnog"), "nearest names: Pong"),
        (GameSpec("hover"), "nearest names: Distill/Hover-v0"),
        (GameSpec("ALE/Pnog-v5"), "ALE/Pong-v5"),
        (GameSpec("Pong", {"continuous": True}), "Box actions"),
        (GameSpec("CartPole-v1"), "shows no pictures"),
        (GameSpec("Pong", {"colour": 1}), "unexpected keyword argument 'colour'"),
        (GameSpec("nowhere:Game-v0"), "nowhere"),
    ],
)
def test_a_game_that_cannot_be_learned_gets_one_line(spec, cause):
    with pytest.raises(DistillError, match=cause) as error:
        open_game(spec)
    assert "\n" not in str(error.value)
