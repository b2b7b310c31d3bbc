"""The shipped model-written policies against their recordings and the results page."""

import re
from pathlib import Path

import pytest

from distill import DistillError
from distill.drivers.checking import check_policy
from distill.evaluate.arc import first_contact
from distill.recording.store import Recording

ROOT = Path(__file__).parents[2]
POLICIES, FRAMES = ROOT / "policies/arc", ROOT / "frames/arc"
PAGE = (ROOT / "docs/llm-results.md").read_text(encoding="utf-8")
NAMES = sorted(path.stem for path in POLICIES.glob("*.py"))


def row_of(name):
    (row,) = re.findall(rf"^\| \[.*/{name}\.py\).*", PAGE, re.MULTILINE)
    return row


@pytest.mark.parametrize("name", NAMES)
def test_a_model_replays_its_recording_as_the_page_says(name):
    verdict = check_policy(POLICIES / f"{name}.py", FRAMES / f"{name}.db")
    matched = verdict.summary.partition(" frames match")[0]
    assert row_of(name).endswith(f"| {matched} | {verdict.coverage:.1%} |")
    with Recording(FRAMES / f"{name}.db") as recording:
        score = first_contact(recording)
    assert f"| {score.levels}/{score.of} | {score.actions:,} | {score.rhae:.1f} |" in row_of(name)


@pytest.mark.parametrize("name", ["pong", "assault"])
def test_a_real_time_model_follows_the_end_of_its_recording(name):
    path = ROOT / f"frames/llm/{name}.db"
    with Recording(path) as recording:
        since = len(recording) - 500
    verdict = check_policy(ROOT / f"policies/llm/{name}.py", path, since)
    assert not verdict.wrong
    assert int(re.search(r"(\d+) of \d+ events foreseen", verdict.summary)[1]) > 0


def test_a_model_that_draws_wrongly_fails_the_check(tmp_path):
    source = (POLICIES / f"{NAMES[0]}.py").read_text(encoding="utf-8")
    (broken := tmp_path / "policy.py").write_text(
        f"{source}\ndef render(params, level, state): return np.zeros((64, 64), int)\n", "utf-8"
    )
    assert check_policy(broken, FRAMES / f"{NAMES[0]}.db").wrong


def test_the_recording_of_another_game_is_refused():
    with pytest.raises(DistillError, match="is a recording of"):
        check_policy(POLICIES / f"{NAMES[0]}.py", ROOT / "frames/orchard.db")


@pytest.mark.parametrize("name", ["lp85", "tn36"])
def test_a_carry_over_run_scores_as_the_page_says(name):
    with Recording(ROOT / f"frames/arc-prior/{name}.db") as recording:
        score = first_contact(recording)
    assert f"| {name} | {score.levels}/{score.of} | {score.actions} |" in PAGE
