from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from distill.export.loading import import_source
from distill.learn.physics.author import draft
from distill.model.physics_replay import replay_physics
from distill.recording.store import Recording

SAMPLE = Path(__file__).parents[2] / "frames" / "orchard.db"


@pytest.fixture(scope="module")
def recording():
    with Recording(SAMPLE) as recording:
        yield recording


@pytest.fixture(scope="module")
def model(recording):
    return import_source(draft(recording).model)


def replay(model, recording, **changes):
    params = np.array(list((model.PARAMS | changes).values()), float)
    return replay_physics(model, params, recording)


def test_a_good_model_foresees_places_and_rewards(model, recording):
    result = replay(model, recording)
    assert list(result.errors) == [1, 10, 60]
    assert result.errors[1] < 0.4
    assert result.medians[10] <= 0.5
    assert result.foreseen >= 0.9 * result.events > 0
    assert result.coverage > 0.95


def test_a_wrong_constant_shows_as_error_and_as_a_named_mismatch(model, recording):
    right, wrong = replay(model, recording), replay(model, recording, PLAYER_STEER_X_PUSH=7)
    assert wrong.loss > right.loss
    assert wrong.errors[10] > right.errors[10] + 0.5
    assert "#8c5a1e" in wrong.first_mismatch.words


def test_claiming_nothing_buys_no_pass(model, recording):
    silent = SimpleNamespace(**vars(model) | {"render": lambda *_: np.full((112, 96), -1)})
    result = replay(silent, recording)
    assert result.coverage == 0
    assert result.loss > 3 * replay(model, recording).loss
