"""An exported policy on its own: in a read-only folder, for a long time, or in the wrong game."""

import pickle
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import distill
from distill.evaluate.episodes import LONGEST_EPISODE
from distill.evaluate.running import run_policy
from distill.export.policy import policy_source
from distill.learn.physics.author import write_up
from distill.learn.physics.footage import Footage
from distill.learn.physics.theory import theorise
from distill.model.physics_loading import Reloader
from distill.recording.store import Recording

ROOT = Path(__file__).parents[2]
RECORDING = ROOT / "frames/orchard.db"
READ_ONLY = ["bwrap", "--ro-bind", "/", "/"]  # permissions alone would not stop root
PLAYER = """
import itertools, pickle, resource, sys
sys.modules["distill"] = None
from policy import Policy

def memory():
    with open("/proc/self/statm") as sizes:
        return int(sizes.read().split()[1]) * resource.getpagesize()

frames = pickle.load(sys.stdin.buffer)
while sys.stdin.buffer.peek():
    seed, shown, count = pickle.load(sys.stdin.buffer)
    policy, before = Policy(seed), memory()
    looped = itertools.islice(itertools.cycle(shown), count)
    actions = bytes(policy.act(frames[at].copy()) for at in looped)
    pickle.dump((actions, memory() - before), sys.stdout.buffer)
    sys.stdout.flush()
"""


@contextmanager
def standalone(folder, frames):
    """Yields `play(seed, shown, count)`, which gives the actions and the growth in bytes."""
    command, pipe = [*READ_ONLY, sys.executable, "-c", PLAYER], subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe) as player:

        def play(*request):
            pickle.dump(request, player.stdin)
            player.stdin.flush()
            return pickle.load(player.stdout)

        pickle.dump(frames, player.stdin)
        yield play


# One test, because each process that plays must compile the policy again.
def test_an_exported_policy_acts_as_in_the_tool_and_does_not_grow(tmp_path):
    with Recording(RECORDING) as recording:
        draft, game = write_up(theorise(Footage(recording))), recording.settings
        frames = [step.frame for step in recording][:1_000]
    hasty = {"horizon": 16, "window": 8, "effort": 100}  # to spare the suite's time
    model = draft.model + f"PLANNING = PLANNING | {hasty}\n"
    fit = {"command": "test", "author": "builtin", "frames_used": 0, "game": game}
    (tmp_path / "policy.py").write_text(policy_source(model, draft.rules, fit), "utf-8")
    tool = Reloader(game).load(model)
    clips = st.tuples(st.integers(0, len(frames) - 100), st.integers(1, 100))
    pressed = set()

    with standalone(tmp_path, frames) as play:

        @settings(max_examples=40, deadline=None)
        @given(st.integers(0, 2**31), st.lists(clips, min_size=1, max_size=4))
        def acts_alike(seed, cuts):
            shown = [at for first, length in cuts for at in range(first, first + length)]
            inside = tool.Policy(seed)
            actions = bytes(inside.act(frames[at]) for at in shown)
            assert play(seed, shown, len(shown))[0] == actions
            pressed.update(actions)

        acts_alike()
        assert pressed == {0, 1, 2}

        actions, growth = play(0, range(len(frames)), LONGEST_EPISODE)
        assert len(actions) == 108_000
        assert growth < 1 << 20  # 10 bytes a frame
    assert [path.name for path in tmp_path.iterdir()] == ["policy.py"]


@pytest.mark.parametrize(
    ("env", "args", "words"),
    [
        ("ALE/Pong-v5", {}, "frameskip 1, not 4"),
        (None, {"difficulty": 1}, "difficulty unset, not 1"),
        ("SpaceInvaders", {}, "the game Pong, not SpaceInvaders"),
        ("Pong", {"obs_type": "grayscale"}, "shape [210, 160, 3], but Pong has [210, 160]"),
        ("ARC/keys", {}, "kind physics, but ARC/keys has grid"),
    ],
)
def test_other_settings_than_the_fits_are_named_before_play(env, args, words):
    def stop(warning):
        raise distill.DistillError(warning)

    with pytest.raises(distill.DistillError) as caught:
        run_policy(ROOT / "policies/pong.py", env, args, warn=stop)
    assert words in str(caught.value)


def test_a_grid_policy_names_a_frame_that_is_no_reply(keys):
    with pytest.raises(ValueError, match=r"64x64 grids, but got ndarray of shape \(84, 84\)"):
        distill.load(keys.path.parent / "policy.py").act(np.zeros((84, 84), np.uint8))
