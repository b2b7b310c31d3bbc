"""A killed process or a full disk loses no paid action, and few frames."""

import multiprocessing
import random
import resource
import time
from contextlib import contextmanager

import pytest
from data.saving import plain

import distill
from distill import DistillError
from distill.drivers.opening import open_work
from distill.games.arc import ArcGame
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.recording.store import CHUNK_STEPS, START, Recording
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup

# A forked writer starts with everything imported and compiled, so there can be many of them.
FORK = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")

ORCHARD = Setup(GameSpec("Distill/Orchard-v0"), frames=10**6)
KEYS = {"env": "ARC/keys", "env_args": {"levels": 1}}


@pytest.fixture
def answered(monkeypatch):
    """How many steps were played, counted where no kill can lose them."""
    count, step = FORK.RawValue("i"), MeteredGame.step

    def counted(self, *move):
        live = self.live.step

        def witnessed(*move):
            count.value += 1
            return live(*move)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self.live, "step", witnessed)
            return step(self, *move)

    monkeypatch.setattr(MeteredGame, "step", counted)
    return count


@contextmanager
def running(job):
    (process := FORK.Process(target=job)).start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


def kill_during(job, answered, steps, pause):
    """Kill it `pause` seconds after that many more steps; True if it had finished by then."""
    goal = answered.value + steps
    with running(job) as process:
        while answered.value < goal and process.is_alive():
            time.sleep(0.001)
        process.join(pause)
    assert process.exitcode in (0, -9)
    return process.exitcode == 0


def fill_disk_during(job, size):
    """No file may grow past `size` bytes. Returns the message that the job ended with."""
    reader, writer = FORK.Pipe(duplex=False)

    def limited():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        with pytest.raises(DistillError) as caught:
            job()
        writer.send(str(caught.value))

    with running(limited) as process:
        process.join()
    assert process.exitcode == 0
    return reader.recv()


def rounds(folder, count=10**6):
    """What a real-time fit does to its workspace, without the search for laws."""
    with open_work(folder, ORCHARD) as work:
        for _ in range(count):
            work.game.start(work.game.spent)
            for _ in range(300):
                work.game.step(work.game.spent // 9 % 3)
            work.place.save_model(f"SPENT = {work.game.spent}\n", "# Rules\n", "Fit")


def kept(folder):
    """The moves on disk, and the count of those paid for."""
    if not (path := Workspace(folder).recording_path).exists():
        return 0, 0
    with Recording(path) as recording:
        return sum(action != START for action, _ in recording.rewards()), recording.spent


def test_a_kill_loses_at_most_a_chunk_of_frames_and_those_still_count(answered, tmp_path):
    chance, lost = random.Random(0), 0
    rounds(tmp_path / "warm", 1)
    answered.value = 0
    for _ in range(24):
        # 300 ends a round, so that the kill falls in a commit.
        steps = chance.choice([0, 300, 300, chance.randrange(600)])
        kill_during(lambda: rounds(tmp_path / "w"), answered, steps, chance.uniform(0, 0.02))
        moves, spent = kept(tmp_path / "w")
        assert answered.value - moves - lost <= CHUNK_STEPS
        assert moves <= answered.value <= spent
        lost = answered.value - moves
    rounds(tmp_path / "w", 1)
    latest = Workspace(tmp_path / "w").history.revisions()[-1]
    assert latest.files["model.py"] == f"SPENT = {spent + 300}\n"


def test_a_budget_that_was_lost_whole_is_named(tmp_path):
    with open_work(tmp_path, ORCHARD) as work:
        work.game.start(0)
        work.game.spent = 300
    with pytest.raises(DistillError, match="no play to learn from, and 300 frames are spent"):
        distill.fit(ORCHARD.spec.env, frames=300, workspace=tmp_path)


@pytest.mark.parametrize("seed", range(2))
def test_a_grid_fit_keeps_every_paid_action_through_many_kills(seed, keys, answered, tmp_path):
    chance = random.Random(seed)
    for _ in range(12):
        steps, pause = chance.choice([0, 1, 1, 2]), chance.uniform(0, 0.02)
        kill_during(lambda: distill.fit(**KEYS, workspace=tmp_path), answered, steps, pause)
        moves, spent = kept(tmp_path)
        assert moves <= spent <= moves + 1
        assert answered.value <= spent
    check_finishes(tmp_path)


def check_finishes(folder):
    fit = distill.fit(**KEYS, workspace=folder)
    assert fit.outcome.facts["first_contact"]["levels"] == 1
    with Recording(folder / "recording.db") as recording:
        moves = [step for step in recording if step.action != START]
    assert len(moves) == fit.frames_used
    # They are one unbroken run: a new game answers them in the same way.
    (game := ArcGame(GameSpec(*KEYS.values()))).start(0)
    assert plain(game.step(step.action, step.info) for step in moves) == plain(moves)


def test_a_full_disk_is_named_and_real_time_play_goes_on(answered, tmp_path):
    lost = 0
    for size in 0, 5_000, 20_000, 45_000, 70_000:
        assert "Cannot write" in fill_disk_during(lambda: rounds(tmp_path), size)
        moves, spent = kept(tmp_path)
        assert answered.value - moves - lost <= CHUNK_STEPS
        assert answered.value <= spent
        lost = answered.value - moves
    rounds(tmp_path, 1)
    assert kept(tmp_path) == (moves + 300, spent + 300)


def test_a_full_disk_loses_no_paid_action(keys, tmp_path):
    for size in 0, 17_000, 21_000, 25_000, 40_000:
        message = fill_disk_during(lambda: distill.fit(**KEYS, workspace=tmp_path), size)
        assert "Cannot write" in message
        assert not list(tmp_path.glob("*.new"))
    check_finishes(tmp_path)


def test_a_second_writer_is_refused_until_the_first_is_dead(answered, tmp_path):
    with running(lambda: rounds(tmp_path)) as first:
        while not answered.value and first.is_alive():
            time.sleep(0.001)
        with pytest.raises(DistillError, match="Another process is using"):
            distill.fit(ORCHARD.spec.env, workspace=tmp_path)
    moves, _ = kept(tmp_path)
    rounds(tmp_path, 1)
    assert kept(tmp_path)[0] == moves + 300
