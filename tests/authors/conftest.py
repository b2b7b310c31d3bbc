from contextlib import ExitStack, closing

import pytest
from authors.strict_server import KEY, StrictServer

from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.instruments.study import Study
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup


@pytest.fixture
def open_study(tmp_path):
    """Opens a game, and gives a function that calls an instrument and returns its text."""
    with ExitStack() as stack:

        def opener(env="ARC/keys", frames=500, **choices):
            setup = Setup(GameSpec(env), frames, **choices)
            place = Workspace(tmp_path / "workspace")
            game = stack.enter_context(closing(open_game(setup.spec)))
            recording = stack.enter_context(place.writing(setup.shown(game.settings)))
            metered = stack.enter_context(MeteredGame(game, recording, frames))
            study = stack.enter_context(closing(Study(place, setup, metered)))
            return study, lambda name, **args: study.use(name, args).text

        yield opener


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    server = StrictServer()
    yield server
    server.shutdown()
    server.server_close()
    assert server.rejections == []
