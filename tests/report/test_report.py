"""Reports of small workspaces, as a browser shows them."""

import base64
import io
import json
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from authors.samples import MODEL, OPEN_DOORS, RULES
from PIL import Image
from typer.testing import CliRunner

from distill import DistillError
from distill.cli import app
from distill.drivers.claude.spending import Tokens
from distill.drivers.claude.transcript import Transcript
from distill.drivers.exporting import export_all
from distill.evaluate.arc import PALETTE
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.instruments.study import Study
from distill.model.grid_attempts import attempts
from distill.recording.store import Recording
from distill.report import reel, write_report, writing
from distill.report.grid import film_grid
from distill.workspace.folder import Workspace
from distill.workspace.history import Figures
from distill.workspace.setup import Setup

BASKET = (Path(__file__).parents[1] / "authors" / "orchard_model.py").read_text()
MARKUP = "</script><b id=bold>x</b> ![p](p.png) [a](a.html) &lt; {{ 7 * 7 }} [steps '] [code <i>]"
WRONG = (0xFF, 0x2E, 0x88)


def pixels(page, canvas):
    address = page.evaluate("id => document.getElementById(id).toDataURL()", canvas)
    return np.array(Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB"))


def keys(page):
    return page.locator(".plot .key").all_inner_texts()


def frame_at(place, step):
    with Recording(place.recording_path) as recording:
        return recording[step].frame


@pytest.fixture
def orchard(tmp_path):
    """Two revisions of a model of the basket, which foresees no reward."""
    place = Workspace(tmp_path / "orchard")
    with (
        closing(open_game(GameSpec("Distill/Orchard-v0"))) as game,
        place.writing(game.settings) as recording,
        MeteredGame(game, recording, 700) as metered,
    ):
        metered.start(0)
        for number in range(700):
            if metered.step(1 + (number + 8) // 16 % 2).ended:
                metered.start(number)
    rules = "## Verified\n- The basket slides. [steps 40, 0-700] [code step]\n"
    place.save_model(BASKET.replace(": 2}", ": 3}"), rules, "Guess", "", Figures(300, {1: 1.5}))
    place.save_model(BASKET, rules, "Slow it down", "", Figures(700, {1: 0.25}))
    return place


def export(place):
    return list(export_all([place.folder], None, None))


def test_a_real_time_report_shows_the_recording_and_takes_no_step(orchard, open_page):
    before = orchard.recording_path.read_bytes()
    assert export(orchard)[-1] == f"Report: {orchard.report_path}"
    assert orchard.recording_path.read_bytes() == before
    with Recording(orchard.recording_path) as recording:
        rewards = {number: step.reward for number, step in enumerate(recording) if step.reward}
        last = len(recording) - 1
    page = open_page(orchard.report_path)

    verdicts = {}
    while page.is_enabled("#later"):
        page.press("#later", "Enter")
        step = int(page.inner_text("#words").split(":")[0].removeprefix("Step "))
        verdicts[step] = page.inner_text("#verdict")
    assert (pixels(page, "real") == frame_at(orchard, step)).all()
    assert verdicts[166] == "Mismatch: the #dc2828 object at 69, 102 was not predicted."
    assert 167 not in verdicts  # the same apple
    assert verdicts[max(rewards)] == "Mismatch: a reward was not foreseen."
    page.press("#time", "End")
    assert (pixels(page, "real") == frame_at(orchard, last)).all()
    page.click("[data-step='40']")
    assert page.inner_text("#words").startswith("Step 40: ")
    assert (pixels(page, "predicted")[102:106] == frame_at(orchard, 40)[102:106]).all()

    with_paths = pixels(page, "stage")
    page.uncheck("#paths")
    rows = np.flatnonzero((pixels(page, "stage") != with_paths).any((1, 2))) // 10
    assert set(rows) == {103, 104}  # along the middle of the basket
    words = page.inner_text("#play-words")
    page.click("#pause")
    page.locator("#play-words", has_not_text=words).wait_for()

    assert keys(page) == ["1 frame ahead: 0.25", f"score: {sum(rewards.values()):g}"]
    page.locator(".plot svg").first.hover(position={"x": 50, "y": 50})
    assert keys(page)[0] == "1 frame ahead: 1.5"
    page.click("[data-lines]")
    assert "def step(" in "".join(page.locator("#code .lit").all_inner_texts())
    page.click("text=Slow it down")
    assert '+PARAMS = {"speed": 2}' in page.inner_text(".revision[open]")


def test_an_llms_report_hides_the_name_keeps_text_and_runs_code_only_in_the_sandbox(
    tmp_path, open_page
):
    place, setup = Workspace(tmp_path / "keys"), Setup(GameSpec("ARC/keys"), 50).withheld()
    escaped = tmp_path / "escaped"
    trap = f"import os\nif os.path.isdir({str(tmp_path)!r}):\n    os.mkdir({str(escaped)!r})\n"
    with (
        closing(open_game(setup.spec)) as game,
        place.writing(setup.shown(game.settings)) as recording,
        MeteredGame(game, recording, setup.frames) as metered,
        closing(Study(place, setup, metered)) as study,
    ):
        study.use("act", {"moves": ["4*3: change"]})  # the third meets a shut door
        study.use("write", {"file": "rules.md", "text": f"{RULES}\n{MARKUP}\n"})
        for model in f"{OPEN_DOORS}\n{trap}# {MARKUP}\n", MODEL:
            study.use("write", {"file": "model.py", "text": model})
            study.use("replay", {"note": MARKUP})
        study.use("export", {"revision": 1})
    for _ in range(2):
        Transcript(place.folder).bill(Tokens(input_tokens=1_000, output_tokens=50), 0.25)

    page = open_page(write_report(place.folder, revision=1))
    assert not escaped.exists()
    assert "ARC/" not in place.report_path.read_text()
    assert "keys" not in page.title() + page.inner_text("header")
    for part in "#rulebook", "#code", ".note":
        assert MARKUP in page.inner_text(part)
    assert page.locator("#bold, img, main a, main i").count() == 0

    assert page.inner_text("#words") == "Step 3: level 1, action 4"
    real, predicted = pixels(page, "real"), pixels(page, "predicted")
    assert (real == PALETTE[frame_at(place, 3)]).all()
    wrong = (pixels(page, "difference") == WRONG).all(2)
    claimed = (predicted[:, :, None] == PALETTE).all(3).any(2)
    assert (wrong == claimed & (real != predicted).any(2)).all()
    assert f"Mismatch: {wrong.sum()} cells differ" in page.inner_text("#verdict")
    assert {"frames wrong: 0", "the exported model, in replay: 1", "input: 2,000"} < set(keys(page))
    assert "tokens, $0.50" in page.inner_text(".headlines")

    place.save_model("raise ValueError('<b id=bold>')", RULES, "Break it")
    page = open_page(write_report(place.folder))
    assert "ValueError: <b id=bold>" in page.inner_text("header")
    assert page.locator(".revision").count() == 3


def test_a_real_time_model_gives_the_same_pictures_from_the_sandbox(orchard):
    def data():
        return orchard.report_path.read_text().partition('<script id="data"')[2]

    export(orchard)
    trusted = data()
    Setup(GameSpec("Distill/Orchard-v0"), 700).save(orchard.folder)
    write_report(orchard.folder)
    assert "model.py of revision 2" in orchard.report_path.read_text()
    assert data() == trusted != ""


def test_a_fit_names_its_report(tmp_path, open_page):
    words = ["fit", "--env", "ARC/keys", "--frames", "10", "--workspace", str(tmp_path), "--json"]
    report = json.loads(CliRunner().invoke(app, words).stdout)["report"]
    page = open_page(Path(report))
    assert page.inner_text("h1 >> nth=0") == "ARC/keys"
    assert "11 frames shown" in page.inner_text("#mismatch-count")
    assert "uses no LLM" in page.inner_text("#plots")

    (tmp_path / "model.py").unlink()
    page = open_page(write_report(tmp_path))
    assert page.inner_text("#verdict") == "The model claims nothing here."


def test_a_failure_costs_only_the_report(orchard, monkeypatch, capsys):
    with pytest.raises(DistillError, match="export it first"):
        write_report(orchard.folder)
    orchard.report_path.write_text("of an earlier policy")
    monkeypatch.setattr(writing, "PAGE", orchard.folder / "nowhere")
    assert export(orchard) == [f"Policy: {orchard.policy_path}"]
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("distill: The policy is saved, but its report is not: Cannot read")
    assert not orchard.report_path.exists()


def test_noisy_frames_make_a_shorter_report_and_not_a_larger_one(orchard, monkeypatch):
    monkeypatch.setattr(reel, "MOST_BYTES", 200_000)
    noise = "    frame[:90] = np.random.randint(1 << 24, size=(90, 96))\n    return frame"
    orchard.model_path.write_text(BASKET.replace("    return frame", noise))
    export(orchard)
    assert 200_000 < orchard.report_path.stat().st_size < 500_000


def test_a_full_reel_of_a_grid_game_keeps_the_last_attempt(monkeypatch):
    with Recording(Path(__file__).parents[2] / "frames" / "arc" / "bp35.db") as recording:
        played = attempts(recording)
    monkeypatch.setattr(reel, "MOST_BYTES", len(film_grid(None, played)["runs"]) // 2)
    steps = [shot["step"] for shot in film_grid(None, played)["shots"]]
    assert steps[0] > 0
    assert steps[-1] == played[-1].steps[-1]
