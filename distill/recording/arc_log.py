"""ARC-AGI-3 recordings: JSON lines, as the toolkit, the 2025 preview and the runner write them."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import pydantic
from numpy.typing import NDArray
from pydantic import AliasChoices, AliasPath, BeforeValidator, Field

from distill.errors import DistillError, first_fault
from distill.recording.arc_steps import ARC_PREFIX, FIELDS, RESET, SIDE, arc_step, place_of
from distill.recording.source import UNNAMED, Source, check_count
from distill.recording.store import START, Move, Step

LARGEST_FILE, LONGEST_LINE = 2 << 30, 16 << 20
COLOURS = 16
ACTION_IDS = {"RESET": RESET} | {f"ACTION{number}": number for number in range(1, 8)}
ACTIONS_LOST = (
    "its actions were lost. All {count:,} are logged as id 0 (RESET), because the official "
    "ARC-AGI-3-Agents runner does not pass them on to its recorder. Record again with the "
    "toolkit's own recorder, Arcade.make(game, save_recording=True), or with distill record."
)

type ActionId = Annotated[
    int, Field(ge=0, le=7), BeforeValidator(lambda id_: ACTION_IDS.get(str(id_), id_))
]


class _Entry(pydantic.BaseModel):
    """One action and the game's reply. A log of actions alone has no `frame`."""

    action: ActionId = Field(validation_alias=AliasPath("action_input", "id"))
    place: dict[str, Any] | None = Field(None, validation_alias=AliasPath("action_input", "data"))
    game_id: str = Field(
        "", validation_alias=AliasChoices("game_id", AliasPath("action_input", "data", "game_id"))
    )
    guid: str | None = None
    frame: list[Any] | None = None
    state: Literal["NOT_PLAYED", "NOT_FINISHED", "WIN", "GAME_OVER"] = "NOT_FINISHED"
    levels_completed: int = Field(
        0, ge=0, le=255, validation_alias=AliasChoices("levels_completed", "score")
    )
    win_levels: int = Field(0, validation_alias=AliasChoices("win_levels", "win_score"))
    available_actions: list[ActionId] = [1, 2, 3, 4, 5, 6]  # the earliest logs do not say
    full_reset: bool = False

    @property
    def env(self) -> str:
        return ARC_PREFIX + self.game_id.split("-")[0] if self.game_id else UNNAMED


@dataclass(frozen=True)
class Script:
    """A log with no frames, which only the game itself can turn into a recording."""

    env: str
    actions: list[Move]


def is_log(start: bytes) -> bool:
    return start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")


def read_script(path: Path) -> Script | None:
    """None if the log has frames."""
    entries = (entry for _, entry in _entries(path, []))
    if (first := next(entries)).frame is not None:
        return None
    played = [first, *entries][first.action == RESET :]  # a game opens by itself
    if not any(entry.action for entry in played):
        raise DistillError("it holds neither frames nor any action but RESET.")
    env = next((entry.env for entry in played if entry.game_id), first.env)
    return Script(env, [(entry.action, entry.place or {}) for entry in played])


def read_log(path: Path) -> Source:
    notes: list[str] = []
    entries = _entries(path, notes)
    line, first = next(entries)
    settings: dict[str, Any] = {"kind": "grid", "env": first.env, "args": {}}
    settings |= {"actions": first.available_actions, "levels": first.win_levels, "baselines": []}
    return Source(settings, _steps(chain([(line, first)], entries), notes), notes)


def _steps(entries: Iterator[tuple[int, _Entry]], notes: list[str]) -> Iterator[Step]:
    last: Step | None = None
    run, count, acted = None, 0, False
    for line, entry in entries:
        count, acted = count + 1, acted or entry.action != RESET
        if entry.frame is None:
            raise DistillError(f"line {line} has no frame, though the lines before it do.")
        info = {key: getattr(entry, key) for key in FIELDS}
        if last and not entry.full_reset and entry.guid == run:
            # After GAME_OVER the game answers with no grid at all.
            frames = _grids(entry.frame, line) if entry.frame else last.frames[-1:]
            levels = last.info["levels_completed"]
            yield (last := arc_step(entry.action, frames, info | (entry.place or {}), levels))
        elif entry.frame:
            if entry.action != RESET:
                notes.append(f"No frame comes before line {line}, so its action was left out.")
            run, frames = entry.guid, _grids(entry.frame, line)
            yield (last := arc_step(START, frames, info, entry.levels_completed))
    if count > 1 and not acted:
        raise DistillError(ACTIONS_LOST.format(count=count))


def _grids(frame: list[Any], line: int) -> NDArray[np.uint8]:
    fault = DistillError(f"line {line} has no grids of {SIDE} by {SIDE} cells from 0 to 15.")
    try:
        grids = np.array(frame)
    except ValueError:
        raise fault from None
    if grids.shape[1:] != (SIDE, SIDE) or not np.isin(grids, range(COLOURS)).all():
        raise fault
    return grids.astype(np.uint8)


def _entries(path: Path, notes: list[str]) -> Iterator[tuple[int, _Entry]]:
    """Scorecards, token counts and other lines with no action are skipped."""
    games: set[str] = set()
    found = False
    for line, record in _records(path, notes):
        data = record.get("data", record) if isinstance(record, dict) else None
        if not (isinstance(data, dict) and data.get("action_input")):
            continue
        try:
            entry = _Entry.model_validate(data)
            entry.place = place_of(entry.action, entry.place or {})
        except pydantic.ValidationError as error:
            raise DistillError(f"line {line}, {first_fault(error)}.") from None
        except DistillError, TypeError:
            raise DistillError(f"line {line} has a click without its x and y.") from None
        games |= {entry.env} - {UNNAMED}
        if len(games) > 1:
            raise DistillError(f"it holds both {' and '.join(sorted(games))}; give one game.")
        found = True
        yield line, entry
    if not found:
        raise DistillError("no line of it has an action_input, as an ARC recording would.")


def _records(path: Path, notes: list[str]) -> Iterator[tuple[int, Any]]:
    if path.stat().st_size > LARGEST_FILE:
        raise DistillError(f"it is larger than the limit of {LARGEST_FILE >> 30} GB.")
    with path.open("rb") as file:
        check_count(sum(b.count(b"\n") for b in iter(lambda: file.read(1 << 20), b"")), "lines")
    # Only an agent's own notes are ever more than ASCII, and those are not read.
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for line, text in enumerate(iter(lambda: lines.readline(LONGEST_LINE), ""), 1):
            if len(text) == LONGEST_LINE:
                raise DistillError(f"line {line} is over the limit of {LONGEST_LINE >> 20} MB.")
            try:
                if text.strip():
                    yield line, json.loads(text)
            except json.JSONDecodeError as error:
                if text.endswith("\n") or line == 1:
                    raise DistillError(f"line {line} is not a JSON object: {error.msg}.") from None
                notes.append(f"Line {line}, the last, is cut short and was left out.")
