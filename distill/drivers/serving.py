"""Set a workspace up for a coding agent, and serve it."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from distill.drivers import client
from distill.drivers.opening import Work, open_work
from distill.drivers.preparing import NO_GAME, Wishes, prepare
from distill.errors import DistillError
from distill.games.opening import open_game
from distill.sandbox.walls import bubblewrap
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup


def serve_game(
    folder: Path | None, wishes: Wishes, detach: bool, ready: Callable[[Work], None]
) -> None:
    if folder is None and wishes.spec == NO_GAME and not wishes.recordings:
        folder = client.find_workspace(None)
    if folder and client.is_served(folder):
        raise DistillError(f"{folder} is being served already; distill stop ends that.")
    setup = prepare(folder, wishes)
    bubblewrap()
    opening = open_work(folder, setup, wishes.recordings)
    if not detach:
        from distill.drivers.server import serve

        serve(opening, setup, ready)
        return
    with opening as work:
        setup.save(work.place.folder)
    client.start(work.place.folder)
    ready(work)


def reveal_name(folder: Path) -> str:
    """Put a withheld game's name back into its workspace, and return it."""
    setup = Setup.load(folder)
    if not setup.spec.env:
        raise DistillError(f"{folder} was served with no --env, so no name was withheld.")
    with (
        closing(open_game(setup.spec)) as game,
        Workspace(folder).writing(setup.shown(game.settings)) as recording,
    ):
        recording.relabel(recording.settings | game.settings)
        replace(setup, alias="").save(folder)
    return setup.spec.env
