"""Play of the bundled games, saved in the containers that people have."""

import csv
import json
import warnings

import numpy as np
from PIL import Image

from distill.recording.importing import import_recordings
from distill.recording.store import START, Recording


def plain(steps):
    return [(s.action, s.frames.shape, s.frames.tobytes(), s.reward, s.ended) for s in steps]


def read(path, game=None):
    """The steps and settings that an import gives, and its notes."""
    out, notes = path.with_name(f"{path.name}.imported"), []
    import_recordings([path], out, game, notes.append)
    with Recording(out) as recording:
        return list(recording), recording.game, "\n".join(notes)


def episodes_of(steps):
    starts = [at for at, step in enumerate(steps) if step.action == START]
    return [steps[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]


def arrays_of(steps):
    moves = [step for step in steps if step.action != START]
    return {
        "frames": np.stack([step.frame for step in steps]),
        "actions": np.array([step.action for step in moves]),
        "rewards": np.array([step.reward for step in moves]),
        "dones": np.array([step.ended for step in moves]),
    }


def save_npz(path, steps, **changes):
    arrays = {k: v for k, v in (arrays_of(steps) | changes).items() if v is not None}
    np.savez(path, **arrays)
    return path


def save_images(folder, steps, suffix="png"):
    """A row for each image; an episode's final frame has no action."""
    folder.mkdir()
    with (folder / "actions.csv").open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["frame", "action", "reward", "done"])
        for number, (step, after) in enumerate(zip(steps, [*steps[1:], None], strict=True)):
            Image.fromarray(step.frame).save(folder / f"shot{number}.{suffix}")
            final = after is None or after.action == START
            move = [""] * 3 if final else [after.action, after.reward, int(after.ended)]
            sheet.writerow([number, *move])
    return folder


def save_minari(name, steps, env, **options):
    """Written by Minari itself, under MINARI_DATASETS_PATH."""
    import minari
    from minari.data_collector import EpisodeBuffer

    buffers = []
    for episode in episodes_of(steps):
        arrays = arrays_of(episode)
        buffers.append(
            EpisodeBuffer(
                observations=arrays["frames"],
                actions=arrays["actions"],
                rewards=list(arrays["rewards"]),
                terminations=[False] * len(arrays["dones"]),
                truncations=list(arrays["dones"]),
                infos={"lives": np.array([step.info["lives"] for step in episode])},
            )
        )
    with warnings.catch_warnings(action="ignore"):  # of the author's name and the like
        made = minari.create_dataset_from_buffers(f"{name}-v0", buffers, env=env, **options)
    return made.storage.data_path.parent


def log_lines(steps, preview=False):
    """ARC's JSON lines, as the toolkit writes them or as the 2025 preview did."""
    lines = []
    for step in steps:
        info, action = dict(step.info), max(step.action, 0)
        place = {key: info.pop(key) for key in "xy" if key in info}
        if preview:
            info["score"], info["win_score"] = info.pop("levels_completed"), info.pop("win_levels")
        name = action if preview else f"ACTION{action}" if action else "RESET"
        data = info | {"game_id": "keys-v1", "frame": step.frames.tolist(), "guid": "run"}
        lines.append({"data": data | {"action_input": {"id": name, "data": place}}})
    return lines


def save_log(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path
