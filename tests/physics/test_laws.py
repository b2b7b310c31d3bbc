"""The same search, on games with different laws, has to find each game's own constants."""

import re
from functools import cache

import pytest
from distill.envs.physics import crossing, gallery, hover, orchard, quarry

import distill
from distill.evaluate.episodes import play_episodes
from distill.export.loading import import_source
from distill.games.game import GameSpec
from distill.games.opening import open_game
from distill.workspace import rulebook

FRAMES = 4_000

# The constants to recover, the forms that would be wrong, and a mean score that shows skill.
GAMES = {
    "Hover": (
        {
            "PLAYER_GRAVITY_Y_PULL": hover.GRAVITY,
            "PLAYER_THRUST_Y_PUSH": hover.LIFT,
            "PLAYER_THRUST_X_PUSH": hover.SIDE_THRUST,
            "PLAYER_DRAG_X_KEEP": hover.DRAG,
            "PLAYER_TOUCHES_YELLOW_BOX_REWARD": 1,
        },
        "WRAP|STEER|EASE|BLOCKS",
        24,
    ),
    "Orchard": (
        {
            "PLAYER_STEER_X_PUSH": orchard.BASKET_SPEED,
            "RED_DOT_GLIDE_Y_SPEED": orchard.APPLE_SPEED,
            "GREY_BOX_GLIDE_Y_SPEED": orchard.STONE_SPEED,
            "PLAYER_TOUCHES_RED_DOT_REWARD": 1,
            "PLAYER_TOUCHES_GREY_BOX_REWARD": -1,
        },
        "WRAP|GRAVITY|THRUST|BOUNCE|BLOCKS",
        24,
    ),
    "Crossing": (
        {
            "PLAYER_STEER_X_PUSH": crossing.WALK,
            "PLAYER_STEER_Y_PUSH": crossing.WALK,
            "CYAN_BOX_WRAP_X_SPAN": crossing.LOOP,
            "PLAYER_REACHES_TOP_REWARD": 1,
            "PLAYER_TOUCHES_CYAN_BOX_START_Y": 100,
        },
        "GRAVITY|THRUST|BOUNCE|BLOCKS",
        10,
    ),
    "Quarry": (
        {
            "PLAYER_STEER_X_PUSH": quarry.CART_SPEED,
            "WHITE_DOT_GRAVITY_Y_PULL": quarry.GRAVITY,
            "WHITE_DOT_BOUNCES_OFF_PLAYER_TOP_SPEED": -quarry.SPRING,
            "WHITE_DOT_BOUNCES_OFF_PLAYER_TOP_SLANT": pytest.approx(quarry.SLANT, rel=0.2),
            "WHITE_DOT_BREAKS_BLOCKS_PITCH_X": quarry.BLOCK[0],
            "WHITE_DOT_BREAKS_BLOCKS_PITCH_Y": quarry.BLOCK[1],
        },
        "WRAP|THRUST|EASE|CHASE",
        17,
    ),
    "Gallery": (
        {
            "PLAYER_STEER_X_PUSH": gallery.GUN_SPEED,
            "GREY_BAR_PURSUE_X_SPEED": gallery.SHIELD_SPEED,
            "BUTTON_3_BRINGS_WHITE_DOT_VY": -gallery.SHOT_SPEED,
            "YELLOW_BOX_TOUCHES_WHITE_DOT_REWARD": 1,
        },
        "GRAVITY|THRUST|EASE|BLOCKS",
        15,
    ),
}


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    @cache
    def fit(name):
        folder = tmp_path_factory.mktemp(name)
        return distill.fit(f"Distill/{name}-v0", frames=FRAMES, workspace=folder)

    return fit


@pytest.mark.parametrize("name", GAMES)
def test_the_author_finds_the_laws_and_plays_well(fitted, name):
    known, wrong, good_score = GAMES[name]
    result = fitted(name)
    model = (result.workspace / "model.py").read_text()
    params = import_source(model).PARAMS
    assert {key: params.get(key) for key in known} == {
        key: pytest.approx(value, rel=0.03) if isinstance(value, int | float) else value
        for key, value in known.items()
    }
    assert not [key for key in params if re.search(wrong, key)]

    rules = (result.workspace / "rules.md").read_text()
    assert rulebook.faults(rules, model, step_count=2 * FRAMES) == []
    assert result.frames_used == FRAMES
    assert result.outcome.warning == ""
    assert result.outcome.facts["replay_errors"][1] < 0.5

    game = open_game(GameSpec(f"Distill/{name}-v0"))
    assert play_episodes(distill.load(result.policy), game, 3, seed=1_000).mean >= good_score
