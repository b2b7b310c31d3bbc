from types import SimpleNamespace

import pytest

import distill
from distill.drivers.random_play import record_random_play
from distill.games.game import GameSpec
from distill.recording.store import Recording


def _opened(path):
    with Recording(path) as recording:
        return SimpleNamespace(path=path, steps=list(recording), game=recording.game)


@pytest.fixture(scope="session")
def orchard(tmp_path_factory):
    """Random play in two episodes, the second unfinished."""
    path = tmp_path_factory.mktemp("orchard") / "orchard.db"
    spec = GameSpec("Distill/Orchard-v0", {"max_episode_steps": 300})
    record_random_play(spec, path, 360, 0, lambda spent, doing: None)
    return _opened(path)


@pytest.fixture(scope="session")
def keys(tmp_path_factory):
    """The built-in author's play, until it has won the first level."""
    folder = tmp_path_factory.mktemp("keys")
    distill.fit("ARC/keys", env_args={"levels": 1}, workspace=folder)
    return _opened(folder / "recording.db")
