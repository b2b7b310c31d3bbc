import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from distill.errors import BudgetSpentError, DistillError
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.recording.store import CHUNK_STEPS, FORMAT_VERSION, Recording, Step

steps = st.builds(
    Step,
    st.integers(-1, 17),
    arrays(np.uint8, array_shapes(min_dims=3, max_dims=4, max_side=4)),
    st.floats(allow_nan=False),
    st.booleans(),
    st.dictionaries(st.text(max_size=3), st.integers()),
)


def plain(step):
    return step.action, step.frames.shape, step.frames.tobytes(), step.reward, step.ended, step.info


@settings(max_examples=40, deadline=None)
@given(st.lists(st.lists(steps, max_size=4), max_size=4))
def test_what_is_saved_comes_back_unchanged(batches):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "a ?#% name.db"
        Recording.create(path, {"env": "é"}).close()
        for batch in batches:
            with Recording(path, write=True) as recording:
                for step in batch:
                    recording.append(step)
                recording.save(len(recording), sync=False)
        expected = [plain(step) for batch in batches for step in batch]
        with Recording(path) as recording:
            assert recording.settings == {"env": "é"}
            assert [plain(step) for step in recording] == expected
            assert [plain(recording[-i]) for i in range(1, len(expected) + 1)] == expected[::-1]


@pytest.fixture
def orchard(tmp_path):
    with (
        closing(open_game(GameSpec("Distill/Orchard-v0"))) as game,
        Recording.create(tmp_path / "recording.db", game.settings) as recording,
    ):
        yield game, recording


def test_the_budget_is_a_hard_cap_and_starting_is_free(orchard):
    live, recording = orchard
    with MeteredGame(live, recording, budget=5) as game:
        game.start(0)
        for _ in range(5):
            game.step(1)
        with pytest.raises(BudgetSpentError):
            game.step(1)
    assert (recording.spent, len(recording)) == (5, 6)


def test_frames_lost_in_a_crash_still_count(orchard):
    live, recording = orchard
    game = MeteredGame(live, recording, budget=1_000)
    game.start(0)
    for _ in range(300):
        game.step(0)
    with Recording(recording.path) as on_disk:
        assert 300 - CHUNK_STEPS <= len(on_disk) <= 300 <= on_disk.spent <= 300 + CHUNK_STEPS


def test_a_newer_format_is_named_and_left_alone(orchard):
    path = orchard[1].path
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(DistillError, match="newer format"):
        Recording(path, write=True)
    assert path.read_bytes() == before


def test_another_file_is_refused(tmp_path):
    (path := tmp_path / "notes.db").write_text("not a database, and long enough to tell")
    with pytest.raises(DistillError, match="is damaged: file is not a database"):
        Recording(path)
