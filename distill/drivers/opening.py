"""From a setup to a locked workspace and its metered game, with what the user brought along."""

import json
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from distill.drivers.preparing import script_among
from distill.errors import DistillError
from distill.games.game import Game, NoGame
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.recording.store import FILE, IMPORTED, Recording
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup

if TYPE_CHECKING:
    from distill.recording.arc_log import Script

FEWEST_FRAMES = {"physics": 300, "grid": 10}


@dataclass(frozen=True)
class Work:
    place: Workspace
    game: MeteredGame
    notes: list[str]  # what the import read, mended and left out


@contextmanager
def open_work(
    folder: Path | None, setup: Setup, recordings: Sequence[Path] = (), live: Game | None = None
) -> Iterator[Work]:
    """Bad input is refused before a workspace is made. `live` is a game of the caller's own."""
    with ExitStack() as stack:
        if setup.spec.env and not live:
            live = stack.enter_context(closing(open_game(setup.spec)))
        script, notes = script_among(recordings), list[str]()
        with _staged(recordings, script, setup, live, notes) as staged:
            settings = setup.shown(live.settings) if live else None
            if setup.author != "agent":
                _check_enough(folder, setup, staged, live)
            name = "game" if setup.alias else setup.spec.env
            place = Workspace(folder) if folder else Workspace.new(name or recordings[0].stem)
            recording = stack.enter_context(place.writing(settings, staged))
        game = stack.enter_context(
            MeteredGame(live or NoGame(recording.game), recording, setup.frames)
        )
        if script:
            _replay(script, game, setup.seed)
            notes.append(f"{recordings[0].name}: {len(script.actions):,} actions were replayed")
        yield Work(place, game, notes)


@contextmanager
def _staged(
    paths: Sequence[Path],
    script: Script | None,
    setup: Setup,
    live: Game | None,
    notes: list[str],
) -> Iterator[Recording | None]:
    """The import, in a folder of its own until all of it has proved sound."""
    if not paths:
        yield None
        return
    from distill.recording.importing import import_recordings

    with tempfile.TemporaryDirectory(prefix="distill-") as scratch:
        out = Path(scratch) / FILE
        if script and live:
            checksum = zlib.crc32(json.dumps(script.actions).encode())
            facts = {"from": [paths[0].name], "frames": 0, "steps": 0, "checksum": checksum}
            Recording.create(out, live.settings | {IMPORTED: facts}).close()
        else:
            import_recordings(paths, out, live.settings if live else None, notes.append)
        if setup.alias:
            notes.clear()  # they name the game and its files
        with Recording(out, write=True) as staged:
            staged.relabel(setup.shown(staged.settings))
            yield staged


def _check_enough(
    folder: Path | None, setup: Setup, staged: Recording | None, live: Game | None
) -> None:
    if folder and (folder / FILE).exists():
        return  # it was checked when it began
    source = live if staged is None else staged
    assert source is not None
    kind, imported = source.settings["kind"], source.settings.get(IMPORTED, {})
    frames, fewest = setup.frames + imported.get("frames", 0), FEWEST_FRAMES[kind]
    # In a grid a single action can show a rule, so no recording is too short.
    if frames < fewest and not (kind == "grid" and imported):
        raise DistillError(f"{frames} frames are too few to learn from; give at least {fewest}.")


def _replay(script: Script, game: MeteredGame, seed: int) -> None:
    """These are steps of the game like any others, so they count against the budget."""
    from distill.games.arc import begin

    if rest := script.actions[game.spent :]:
        begin(game, seed)
    for action, data in rest:
        game.step(action, data)
