import logging
import threading
from functools import cache
from types import SimpleNamespace

import pytest
from arc.playing import SEEN_LEVELS

import distill


@pytest.fixture(scope="session")
def fitted(tmp_path_factory):
    """The built-in fit of a bundled game, with its last levels held back."""

    @cache
    def fit(name):
        folder = tmp_path_factory.mktemp(name)
        return distill.fit(f"ARC/{name}", env_args={"levels": SEEN_LEVELS}, workspace=folder)

    return fit


@pytest.fixture
def serve():
    """Start the toolkit's own server on the bundled games. `refuse` holds statuses to answer."""
    from arc_agi import Arcade, OperationMode
    from arc_agi.server import create_app
    from flask import request
    from werkzeug.serving import make_server

    from distill.games.arc_toolkit import bundled_folder

    servers = []

    def start(competition=False):
        arcade = Arcade(
            operation_mode=OperationMode.OFFLINE,
            environments_dir=str(bundled_folder()),
            logger=logging.getLogger("test server"),
        )
        app, api = create_app(arcade, competition_mode=competition)
        refuse, keys = [], set()

        @app.before_request
        def watch():
            keys.add(request.headers.get("X-Api-Key"))
            return ("refused", refuse.pop()) if refuse else None

        servers.append(server := make_server("127.0.0.1", 0, app))
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return SimpleNamespace(
            address=f"http://127.0.0.1:{server.port}",
            api=api,
            arcade=arcade,
            refuse=refuse,
            keys=keys,
            stop=server.shutdown,
        )

    yield start
    for server in servers:
        server.shutdown()
