"""What holds for any use of the store, and for any claim."""

import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
from data.saving import plain
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from distill import DistillError
from distill.recording.store import Recording, Step
from distill.workspace.claims import FORMS, Transition, parse_claims

GAME = {"env": "a game", "kind": "grid"}
SHAPE = 6, 8

steps = st.builds(Step, st.integers(-1, 7), arrays(np.uint8, (1, 2, 2)), st.integers(-9, 9))
saves = st.tuples(st.integers(0, 99), st.none() | st.tuples(st.integers(0, 7), st.just({"x": 1})))
grids = arrays(np.int32, SHAPE, elements=st.integers(0, 3))
numbers = st.integers(-1, 9) | st.integers(0, 10**30)
arguments = st.lists(st.tuples(st.sampled_from(" ,"), numbers), max_size=4)
texts = st.text() | st.builds(
    lambda word, rest: f"{word} {''.join(f'{mark}{n}' for mark, n in rest)[1:]}",
    st.sampled_from(sorted(FORMS)),
    arguments,
)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.lists(steps, max_size=3), st.none() | saves), max_size=5))
def test_a_recording_holds_just_what_was_saved_whenever_its_writers_ended(sessions):
    kept, saved = [], (0, None)
    with tempfile.TemporaryDirectory() as folder:
        Recording.create(path := Path(folder) / "a.db", GAME).close()
        for batch, save in sessions:
            with Recording(path, write=True) as recording:
                for step in batch:
                    recording.append(step)
                assert plain(recording) == plain(kept + batch)
                if save:
                    recording.save(save[0], sync=False, owed=save[1])
                    kept, saved = kept + batch, save
            with Recording(path) as recording:
                recording.verify()
                assert plain(recording) == plain(kept)
                assert (recording.spent, recording.owed) == saved


def test_a_changed_byte_never_changes_a_step_unnoticed(orchard, tmp_path):
    written, path = orchard.steps[:6], tmp_path / "a.db"
    with Recording.create(path, GAME) as recording:
        for step in written:
            recording.append(step)
            recording.save(0, sync=False)
    whole = path.read_bytes()

    @settings(max_examples=150, deadline=None)
    @given(st.sampled_from(np.flatnonzero(bytearray(whole)).tolist()), st.integers(1, 255))
    def same_or_refused(at, flips):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ flips]) + whole[at + 1 :])
        with suppress(DistillError), Recording(path) as recording:
            recording.verify()
            assert plain(recording) == plain(written)

    same_or_refused()


def holds(text, before, after):
    (claim,) = parse_claims(text, SHAPE)
    return not claim.miss(Transition(before, after, np.zeros(SHAPE, bool)))


@settings(deadline=None)
@given(grids, grids, st.integers(0, 7), st.integers(0, 5), st.integers(0, 3))
def test_a_claim_holds_just_when_it_is_true(before, after, x, y, colour):
    changed = before != after
    assert holds("same", before, after) != holds("change", before, after) == changed.any()
    assert holds(f"cell {x},{y} {colour}", before, after) == (after[y, x] == colour)
    assert holds(f"change {x},{y},2,2", before, after) == changed[y : y + 2, x : x + 2].any()
    assert holds(f"most {x + 1}", before, after) == (0 < changed.sum() <= x + 1)
    inside = changed[y : y + 3, x : x + 3].sum()
    assert holds(f"only {x},{y},3,3", before, after) == (0 < inside == changed.sum())
    assert not (holds(f"gone {x},{y}", before, after) and holds(f"move {x},{y} ?,?", before, after))


@settings(max_examples=200, deadline=None)
@given(texts, grids, grids)
def test_any_text_is_refused_or_is_graded_and_reads_back_as_written(text, before, after):
    with suppress(DistillError):
        for claim in parse_claims(text, SHAPE):
            assert parse_claims(str(claim), SHAPE) == [claim]
            verdict = claim.at(0, 0).miss(Transition(before, after, np.zeros(SHAPE, bool)))
            assert "\n" not in verdict
