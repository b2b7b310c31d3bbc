"""Every container gives the same steps, or one line that names the cause."""

import io
import json
import pickle
import shutil
import zipfile

import gymnasium as gym
import numpy as np
import pytest
from data.saving import arrays_of, plain, read, save_images, save_minari, save_npz
from PIL import Image

from distill import DistillError
from distill.recording.store import START


def refusal(path, game=None):
    with pytest.raises(DistillError) as caught:
        read(path, game)
    (line,) = str(caught.value).splitlines()
    assert line.startswith(f"Cannot import {path}: ")
    return line


@pytest.fixture
def short(orchard):
    return orchard.steps[:40]


@pytest.fixture
def minari_env(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    return gym.make("distill.envs.physics:Distill/Orchard-v0")


def test_every_container_gives_the_same_steps(orchard, tmp_path, minari_env):
    arrays = arrays_of(orchard.steps)
    renamed = {"frames": None, "obs": arrays["frames"], "dones": None}
    renamed |= {"terminations": arrays["dones"] * 0, "truncations": arrays["dones"]}
    paths = [
        orchard.path,
        save_npz(tmp_path / "plain.npz", orchard.steps),
        save_npz(tmp_path / "renamed.npz", orchard.steps, **renamed),
        save_images(tmp_path / "images", orchard.steps),
    ]
    for form in "hdf5", "arrow", "parquet":
        options = {"data_format": form, "jpeg_encoding": False}
        paths.append(save_minari(form, orchard.steps, minari_env, **options))
    assert any(step.reward for step in orchard.steps)
    for path in paths:
        steps, game, _ = read(path)
        assert plain(steps) == plain(orchard.steps), path
        assert (game["shape"], game["actions"]) == ([112, 96, 3], 3)
        if "-v0" in path.name:
            assert [step.info for step in steps] == [step.info for step in orchard.steps]
            assert game["env"] == "Distill/Orchard-v0"


def stacked(frames, count):
    return np.stack(
        [frames[np.maximum(np.arange(len(frames)) - k, 0)] for k in range(count)][::-1], 1
    )


COLOUR = {
    "channels first": lambda f: f.transpose(0, 3, 1, 2),
    "fortran order": np.asfortranarray,
    "int64": lambda f: f.astype(np.int64),
    "0 to 1": lambda f: f.astype(np.float32) / 255,
    "half floats": lambda f: (f / 255).astype(np.float16),
    "-1 to 1": lambda f: f / 127.5 - 1,
    "0 to 255": lambda f: f.astype(">f4"),
    "rgba": lambda f: np.concatenate([f, np.full_like(f[..., :1], 255)], -1),
    "stack": lambda f: stacked(f, 4),
    "stack of planes": lambda f: stacked(f.transpose(0, 3, 1, 2), 2).reshape(-1, 6, 112, 96),
}
GREY = {
    "plain": lambda f: f,
    "channel first": lambda f: f[:, None],
    "channel last": lambda f: f[..., None],
    "scaled stack": lambda f: stacked(f, 4) / 255,
    "a stack of three, which looks like colour": lambda f: np.moveaxis(stacked(f, 3), 1, -1),
}


@pytest.mark.parametrize("form", COLOUR)
def test_colour_frames_are_mapped_back(form, short, tmp_path):
    frames = COLOUR[form](arrays_of(short)["frames"])
    assert plain(read(save_npz(tmp_path / "a.npz", short, frames=frames))[0]) == plain(short)


@pytest.mark.parametrize("form", GREY)
def test_grey_frames_take_the_games_shape(form, short, orchard, tmp_path):
    grey = arrays_of(short)["frames"][..., 0]
    path = save_npz(tmp_path / "a.npz", short, frames=GREY[form](grey))
    steps, _, notes = read(path, orchard.game | {"shape": [112, 96]})
    assert np.array_equal(arrays_of(steps)["frames"], grey)
    assert ("newest was taken" in notes) == ("stack" in form)


@pytest.mark.parametrize("last_frame", [False, True])
def test_without_its_final_frame_an_episode_still_ends_and_pays(last_frame, orchard, tmp_path):
    arrays = arrays_of(orchard.steps)
    arrays["rewards"][299] = 7
    frames = np.delete(arrays["frames"], [300] if last_frame else [300, -1], 0)
    path = save_npz(tmp_path / "a.npz", orchard.steps, frames=frames, rewards=arrays["rewards"])
    steps, _, notes = read(path)
    kept = orchard.steps[:300] + orchard.steps[301 : None if last_frame else -1]
    assert (steps[299].reward - kept[299].reward, steps[299].ended) == (7, True)
    assert [step[:3] for step in plain(steps)] == [step[:3] for step in plain(kept)]
    assert f"end a step early: {1 if last_frame else 2}" in notes


def test_actions_count_from_the_games_first(short, orchard, tmp_path):
    path = save_npz(tmp_path / "a.npz", short, actions=arrays_of(short)["actions"] + 5)
    assert plain(read(path, orchard.game | {"first_action": 5})[0]) == plain(short)
    assert "but Distill/Orchard-v0 takes 0 to 2" in refusal(path, orchard.game)


def through_jpeg(frames):
    def one(frame):
        Image.fromarray(frame).save(file := io.BytesIO(), "JPEG")
        return np.asarray(Image.open(file))

    return np.stack([one(frame) for frame in frames])


@pytest.mark.parametrize(
    ("key", "change", "cause"),
    [
        ("frames", lambda f: f[:-5], "35 frames and 39 actions do not line up"),
        ("frames", through_jpeg, "look lossy, as after JPEG"),
        ("frames", lambda f: through_jpeg(f[..., 0]), "look lossy, as after JPEG"),
        ("frames", lambda f: (f - f.mean()) / f.std(), "scaled or normalised"),
        ("frames", lambda f: f * np.nan, "scaled or normalised"),
        ("frames", lambda f: f[..., :2], "2 channels"),
        ("frames", lambda f: f[:, 0, :4, 0], "no pictures"),
        ("frames", lambda f: f[:, :50], r"(50, 96, 3), but Distill/Orchard-v0 shows (112, 96, 3)"),
        ("frames", lambda f: f.astype(object), "pickled"),
        ("actions", lambda a: a + 0.5, "whole numbers"),
        ("actions", lambda a: np.eye(3)[a], "one discrete action"),
        ("rewards", lambda r: r[:-2], "39 actions but 37 rewards"),
        ("rewards", lambda r: r * np.nan, "finite"),
        ("dones", lambda d: None, "no dones (or terminations, truncations), only frames"),
    ],
)
def test_bad_arrays_are_refused(key, change, cause, short, orchard, tmp_path):
    path = save_npz(tmp_path / "a.npz", short, **{key: change(arrays_of(short)[key])})
    assert cause in refusal(path, orchard.game)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_nothing_is_ever_unpickled(short, tmp_path):
    trap = Trap(tmp_path / "sprung")
    assert "pickled" in refusal(save_npz(tmp_path / "a.npz", short, actions=np.array([trap])))
    (tmp_path / "a.pkl").write_bytes(pickle.dumps(trap))
    assert "a pickle" in refusal(tmp_path / "a.pkl")
    assert plain(read(save_npz(tmp_path / "b.npz", short, infos=[trap]))[0]) == plain(short)
    assert not trap.path.exists()


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ((10**9, 84, 84), "1,000,000,000 frames, and the limit is 200,000"),
        ((40, 4_000, 4_000, 3), "1,024 pixels a side"),
        ((100_000, 1_000, 1_000, 3), "300.0 GB, and the limit is 16 GB"),
    ],
)
def test_large_input_is_refused_by_its_header_alone(shape, cause, short, tmp_path):
    path = save_npz(tmp_path / "a.npz", short, frames=None)
    with zipfile.ZipFile(path, "a") as archive, archive.open("frames.npy", "w") as member:
        header = {"descr": "|u1", "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(member, header)
    assert cause in refusal(path)


def test_what_is_damaged_or_no_recording_is_named(short, orchard, tmp_path):
    whole = save_npz(tmp_path / "a.npz", short).read_bytes()
    for content, cause in {
        whole[: len(whole) // 2]: "damaged",
        whole[:200_000] + b"flip" + whole[200_004:]: "damaged",
        orchard.path.read_bytes()[:6_000]: "damaged",
        b"": "empty",
        b"a letter": "none of a distill recording, .npz",
    }.items():
        (path := tmp_path / "file").write_bytes(content)
        assert cause in refusal(path)
    assert "No such file" in refusal(tmp_path / "missing")
    other = orchard.game | {"env": "Pong"}
    assert "of Distill/Orchard-v0 (physics), not of Pong" in refusal(orchard.path, other)


@pytest.mark.parametrize("form", ["hdf5", "arrow"])
def test_minaris_jpeg_is_refused_with_the_way_out(form, short, minari_env):
    path = save_minari("lossy", short, minari_env, data_format=form)
    assert "jpeg_encoding=False" in refusal(path)
    facts = json.loads((path / "data/metadata.json").read_text())
    (path / "data/metadata.json").write_text(json.dumps(facts | {"total_steps": 10**7}))
    assert "the limit is 200,000" in refusal(path)


def test_a_bad_folder_of_images_is_refused(short, tmp_path):
    assert "is a JPEG" in refusal(save_images(tmp_path / "jpeg", short, "jpg"))
    whole = save_images(tmp_path / "whole", short)
    for number, (spoil, cause) in enumerate(
        [
            (lambda f: (f / "shot7.png").unlink(), "missing between shot6.png and shot8.png"),
            (lambda f: (f / "shot7.png").write_bytes(b"x"), "shot7.png is damaged"),
            (lambda f: Image.new("RGB", (9, 9)).save(f / "shot7.png"), "shot7.png is (9, 9)"),
            (lambda f: Image.new("1", (2_000, 9)).save(f / "shot0.png"), "1,024 pixels a side"),
            (lambda f: (f / "actions.csv").write_text("action\n1\n"), "40 frames and 1 actions"),
            (lambda f: (f / "actions.csv").unlink(), "add the CSV"),
        ]
    ):
        spoil(folder := shutil.copytree(whole, tmp_path / str(number)))
        assert cause in refusal(folder)


@pytest.fixture
def sheet(short, tmp_path):
    """Reads three images with a CSV of these bytes."""
    folder = save_images(tmp_path / "images", short[:3])

    def with_sheet(content):
        (folder / "actions.csv").write_bytes(content)
        return [(step.action, step.reward, step.ended) for step in read(folder)[0]]

    return with_sheet


@pytest.mark.parametrize(
    "content",
    [
        b"action,reward,done\n0,0,0\n2,-0.5,1\n",
        b"\xef\xbb\xbfAction,Reward,Done\r\n0,0,FALSE\r\n2,-0.5,TRUE\r\n,,\r\n",
        b"sep=;\r\nMy run;;\r\n;;\r\naction;reward;done\r\n0;;\r\n\r\n2,0;-0,50;1",
        b'"action","reward","done","note"\r0,0,0,"caf\xe9, twice"\r2,"\xe2\x88\x920.5",1,\r',
        b"action\treward\tterminated\n0\t0\tno\n2\t-5E-01\tyes\n",
        b"step,action,reward,done,lives\n# warm\n1,0,0,0,\n2,2,-0.5,1,\nTotal,2,-0.5,1,\n",
        b"image, action, reward, done\nshot2.png,,,\nshot1.png, 2, -.5, 1\nshot0.png, 0, 0, 0\n",
    ],
)
def test_the_csv_reads_the_same_as_a_spreadsheet_saves_it(content, sheet):
    assert sheet(content) == [(START, 0, False), (0, 0, False), (2, -0.5, True)]


def test_a_space_between_digits_marks_thousands(sheet):
    assert sheet("action;reward\n0;0\n2;1\xa0500,5\n".encode())[-1] == (2, 1_500.5, False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"action;reward\n0;0\n2;1.000\n", "line 3: '1.000' under rewards could hold a decimal"),
        (b"action,reward\n0,0\n2,0,5\n", "line 3 has 3 cells under 2 titles"),
        (b"action\n0\nLEFT\n", "line 3: 'LEFT' under actions is not a number"),
        (b"action\n0\n#N/A\n2\n", "line 3: '#N/A' under actions is not a number"),
        (b"action,reward\n,0\n2,0\n1,0\n", "line 2 has no action"),
        (b"0\n2\n", "no column titled action"),
        ("action\n0\n2\n".encode("utf-16"), "save it as CSV UTF-8"),
    ],
)
def test_an_unclear_csv_is_refused_with_its_line(content, cause, sheet):
    with pytest.raises(DistillError, match=cause):
        sheet(content)
