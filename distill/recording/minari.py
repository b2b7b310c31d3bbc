"""A Minari data set. It is read directly, since Minari's own loader may run the game it names."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from distill.errors import DistillError
from distill.recording.episodes import Table, source_of
from distill.recording.pictures import EXACT, Array
from distill.recording.source import Source, check_count, check_size

METADATA = "metadata.json"
COLUMNS = "actions", "rewards", "terminations", "truncations"
JPEG = (
    f"its frames are JPEG, Minari's default, which is lossy. {EXACT}, so collect the data again "
    "with jpeg_encoding=False."
)


@dataclass(frozen=True)
class _Episode:
    columns: dict[str, Array]
    frames: int
    observations: Iterator[Array]


def data_folder(folder: Path) -> Path | None:
    """Where a data set keeps its episodes, if this folder is one."""
    for place in folder / "data", folder:
        if (place / METADATA).is_file() and any(
            (place / name).exists() for name in ("main_data.hdf5", f"0/{METADATA}")
        ):
            return place
    return None


@contextmanager
def open_minari(folder: Path) -> Iterator[Source]:
    facts = json.loads((folder / METADATA).read_bytes())
    seen, buttons = (json.loads(facts[f"{name}_space"]) for name in ("observation", "action"))
    if seen["type"] != "Box":
        raise DistillError(f"its observations are a {seen['type']} space, not pictures.")
    if buttons["type"] != "Discrete":
        raise DistillError(f"its actions are a {buttons['type']} space, not discrete.")
    shape = tuple(seen["shape"])
    check_size(facts["total_steps"] + facts["total_episodes"], shape)
    settings = _game(facts) | {"actions": buttons["n"], "first_action": buttons["start"]}
    with ExitStack() as stack:
        numbers = range(facts["total_episodes"])
        if facts["data_format"] == "hdf5":
            import h5py

            file = stack.enter_context(h5py.File(folder / "main_data.hdf5", locking=False))
            episodes = [_from_hdf5(file[f"episode_{number}"], shape) for number in numbers]
        else:
            episodes = [_from_arrow(folder / str(n), facts["data_format"], shape) for n in numbers]
        count = sum(episode.frames for episode in episodes)
        check_size(count, shape)
        observations = (one for episode in episodes for one in episode.observations)
        yield source_of(_table(episodes), count, observations, settings)


def _game(facts: dict[str, Any]) -> dict[str, Any]:
    """The game's name, unless wrappers made it another game than the one of that name."""
    spec = json.loads(facts.get("env_spec") or "{}")
    if not spec or spec.get("additional_wrappers"):
        return {}
    args = {key: value for key, value in spec["kwargs"].items() if key != "render_mode"}
    return {"env": spec["id"], "args": args}


def _table(episodes: list[_Episode]) -> Table:
    if not episodes:
        raise DistillError("it holds no episodes.")
    parts = []
    for number, episode in enumerate(episodes):
        count = len(episode.columns["actions"])
        if episode.frames != count + 1:
            raise DistillError(
                f"the {episode.frames:,} frames and {count:,} actions of episode {number} do not "
                "line up."
            )
        parts.append(episode.columns | {"episodes": np.full(count, number)})
        if "lives" in episode.columns:  # Minari also keeps the info of the reset
            parts[-1]["lives"] = episode.columns["lives"][-count:]
    names = [name for name in parts[0] if all(name in part for part in parts)]
    return Table.of({name: np.concatenate([part[name] for part in parts]) for name in names})


def _from_hdf5(group: Any, shape: tuple[int, ...]) -> _Episode:
    observations = group["observations"]
    if observations.ndim <= 2:  # the bytes of one file for each frame
        raise DistillError(JPEG)
    if observations.shape[1:] != shape:
        raise DistillError(f"its frames have shape {observations.shape[1:]}, not {shape}.")
    stored = {name: group[name] for name in COLUMNS}
    if "infos/lives" in group:
        stored["lives"] = group["infos/lives"]
    for name, column in stored.items():
        check_count(column.size, name)
    # Minari's chunks each span many frames, so frames are read a chunk's depth at a time.
    depth = (observations.chunks or [1])[0]
    starts = range(0, len(observations), depth)
    frames = (frame for start in starts for frame in observations[start : start + depth])
    return _Episode({name: kept[()] for name, kept in stored.items()}, len(observations), frames)


def _from_arrow(folder: Path, form: str, shape: tuple[int, ...]) -> _Episode:
    if not find_spec("pyarrow"):
        raise DistillError(f"it is in Minari's {form} format; to read it, pip install pyarrow.")
    import pyarrow.dataset

    data = pyarrow.dataset.dataset(folder, format=form, ignore_prefixes=["_", ".", METADATA])
    if data.schema.field("observations").type == pyarrow.binary():
        raise DistillError(JPEG)
    check_count(count := data.count_rows())
    table = data.to_table(columns=list(COLUMNS))
    columns = {name: table[name].to_numpy()[:-1] for name in COLUMNS}  # the last row is padding
    if "infos" in data.schema.names and "lives" in data.schema.field("infos").type.names:
        lives = data.to_table(columns={"lives": pyarrow.dataset.field("infos", "lives")})
        columns["lives"] = np.ravel(lives["lives"].to_pylist())

    def frames() -> Iterator[Array]:
        for batch in data.to_batches(columns=["observations"], use_threads=False):
            yield from batch[0].flatten().to_numpy().reshape(-1, *shape)

    return _Episode(columns, count, frames())
