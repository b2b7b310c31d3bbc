"""Set a workspace up for a coding agent, and serve it."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from distill.drivers import client
from distill.drivers.preparing import Wishes, prepare
from distill.errors import DistillError
from distill.games.opening import open_game
from distill.sandbox.walls import bubblewrap
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup


def serve_game(
    folder: Path | None, wishes: Wishes, detach: bool, ready: Callable[[Path], None]
) -> None:
    if folder is None and wishes.spec is None:
        folder = client.find_workspace(None)
    if folder and client.is_served(folder):
        raise DistillError(f"{folder} is being served already; distill stop ends that.")
    setup = prepare(folder, wishes)
    bubblewrap()
    with closing(open_game(setup.spec)) as game:
        name = "game" if setup.alias else setup.spec.env
        place = Workspace(folder) if folder else Workspace.new(name)
        if not detach:
            from distill.drivers.server import serve

            serve(place, setup, game, lambda: ready(place.folder))
            return
        with place.writing(setup.shown(game.settings)):
            setup.save(place.folder)
    client.start(place.folder)
    ready(place.folder)


def reveal_name(folder: Path) -> str:
    """Put a withheld game's name back into its workspace, and return it."""
    setup = Setup.load(folder)
    with (
        closing(open_game(setup.spec)) as game,
        Workspace(folder).writing(setup.shown(game.settings)) as recording,
    ):
        recording.relabel(game.settings)
        replace(setup, alias="").save(folder)
    return setup.spec.env
