"""From people's recordings to one of ours, checked to the last frame before it is used."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from distill.errors import DistillError
from distill.recording.arc_steps import FIELDS, SIDE
from distill.recording.containers import blaming, open_source
from distill.recording.source import UNNAMED, Source, buttons, check_count, may_be_one_game
from distill.recording.store import IMPORTED, START, Recording, Step

type Settings = dict[str, Any]


def import_recordings(
    paths: Sequence[Path], out: Path, game: Settings | None, tell: Callable[[str], None]
) -> None:
    """Write their steps to `out`, as a recording of `game` or else of what the files tell."""
    settings = game or _common(paths)
    frames = checksum = 0
    with Recording.create(out, settings) as recording:
        for path in paths:
            for step in _read(path, settings, tell):
                frames += step.action != START
                checksum = zlib.crc32(json.dumps([step.action, step.reward]).encode(), checksum)
                checksum = zlib.crc32(step.frames.data, checksum)
                recording.append(step)
                if recording.chunk_is_full:
                    with blaming(path):
                        check_count(len(recording))
                    recording.save(0, sync=False)
        recording.save(0, sync=False)
        facts = {"frames": frames, "steps": len(recording), "checksum": checksum}
        recording.relabel(settings | {IMPORTED: {"from": [path.name for path in paths]} | facts})


def _check_same_game(recorded: Settings, game: Settings) -> None:
    if recorded["kind"] != game["kind"] or not may_be_one_game(recorded["env"], game["env"]):
        raise DistillError(
            f"it is a recording of {recorded['env']} ({recorded['kind']}), "
            f"not of {game['env']} ({game['kind']})."
        )
    if _sides(recorded) != _sides(game):
        raise DistillError(
            f"its frames have shape {tuple(recorded['shape'])}, "
            f"but {game['env']} shows {tuple(game['shape'])}."
        )


def _common(paths: Sequence[Path]) -> Settings:
    """With no game to ask, its buttons are all those that any of the files knows."""
    told = []
    for path in paths:
        with blaming(path), open_source(path) as source:
            told.append(source.settings)
    settings = next((one for one in told if one["env"] != UNNAMED), told[0])
    if settings["kind"] == "grid":
        return settings
    ranges = [buttons(one) for one in told if one["kind"] != "grid"]
    first, end = min(one.start for one in ranges), max(one.stop for one in ranges)
    return settings | {"actions": end - first, "first_action": first}


def _read(path: Path, game: Settings, tell: Callable[[str], None]) -> Iterator[Step]:
    frames = episodes = rewards = 0
    with blaming(path), open_source(path) as source:
        _check_same_game(source.settings, game)
        for step in (_grid_steps if game["kind"] == "grid" else _physics_steps)(source, game):
            if not episodes and step.action != START:
                raise DistillError("it lacks its first frame.")
            frames += step.action != START
            episodes += step.action == START and not step.info.get("restored")
            rewards += step.reward != 0
            yield step
        if not frames:
            raise DistillError("it holds no action with the frame that followed.")
    tell(f"{path.name}: frames {frames:,}, episodes {episodes:,}, rewards {rewards:,}")
    for note in source.notes:
        tell(note)
    recorded = source.settings
    if recorded["env"] != UNNAMED and any(recorded[key] != game[key] for key in ("env", "args")):
        tell(f"It was recorded in {recorded['env']} with settings {json.dumps(recorded['args'])}.")


def _physics_steps(source: Source, game: Settings) -> Iterator[Step]:
    offered = buttons(game)
    for step in source.steps:
        action = step.action
        if action != START:
            if (pressed := action + source.settings["first_action"]) not in offered:
                raise DistillError(
                    f"it holds action {pressed}, but {game['env']} takes {offered[0]} to "
                    f"{offered[-1]}."
                )
            action = pressed - offered.start
        yield replace(step, action=action, frames=step.frames.reshape(1, *game["shape"]))


def _grid_steps(source: Source, game: Settings) -> Iterator[Step]:
    for step in source.steps:
        if step.frame.shape != (SIDE, SIDE) or not step.info.keys() >= set(FIELDS):
            raise DistillError(f"it holds a step that is not one of {game['env']}.")
        yield step


def _sides(settings: Settings) -> list[int]:
    """Grey is grey, with or without an axis for its one channel."""
    return [side for side in settings.get("shape", []) if side != 1]
