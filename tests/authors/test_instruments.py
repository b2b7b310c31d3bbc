import subprocess

import pytest
from authors.samples import MODEL, OPEN_DOORS, RULES, changed, line_of
from PIL import Image

from distill import DistillError
from distill.workspace.folder import Workspace

TO_THE_DOOR = ["4*2: change", "4: same"]
FIRST_LEVEL = "4 4 2 1 4*4"


def test_a_bad_batch_costs_nothing(open_study):
    study, use = open_study()
    for last in "4", "5: change", "4: perhaps", "0":
        with pytest.raises(DistillError):
            use("act", moves=["4: change", last])
    with pytest.raises(DistillError, match="RESET would be wasted"):
        use("act", moves=["0: change"])
    assert study.recording.spent == 0


def test_a_batch_stops_at_its_first_miss_and_each_claim_is_graded_alone(open_study):
    study, use = open_study()
    use("ignore", regions=["0,63,64,1"])
    text = use("act", moves=["4*5: move 16,28 4,0; only 0,20,64,20", "2: change"])
    assert "2: 4 ok | 9+a 4x4 moved 20,28>24,28" in text
    assert "3: 4 MISS move 24,28 4,0: it stayed" in text
    assert "3 more not played" in text
    assert study.recording.spent == 3
    assert study.predictions.rates() == {
        "probe": {"hits": 4, "of": 6},
        "plan": {"hits": 0, "of": 0},
    }


def test_a_won_level_ends_the_batch_and_shows_the_next(open_study):
    study, use = open_study()
    text = use("act", moves=[f"{FIRST_LEVEL}: level", "1: change"])
    assert "8: 4 ok | LEVEL WON" in text
    assert "Level 2 of" in text
    assert study.recording.spent == 8
    assert "Level 1: 8 actions, solved by a remembered route" in use("export")
    assert "# Model-written: " in study.place.policy_path.read_text()


def test_a_loss_that_nobody_claimed_is_a_miss(open_study):
    _, use = open_study()
    assert "MISS play goes on: the attempt was lost | GAME OVER" in use(
        "act", moves=["4 3: change"] * 70
    )


def test_a_win_is_a_prediction_even_with_no_cell_claimed(open_study):
    _, use = open_study()
    hidden = "frame[:] = UNKNOWN if level[state[0]] == params[1] else frame\n    return frame"
    use("write", file="model.py", text=changed("return frame", hidden))
    assert "8: 4 ok | LEVEL WON" in use("act", moves=[FIRST_LEVEL])


def test_a_quiet_batch_tells_only_of_its_miss(open_study):
    _, use = open_study()
    lines = use("act", moves=["4*3: move 16,28 4,0"], quiet=True).splitlines()
    assert lines[0] == "1-2: as predicted"
    assert lines[1].startswith("3: 4 MISS")


def test_a_claim_can_be_about_each_clicked_pixel(open_study):
    study, use = open_study("ARC/lamp")
    colour = study.recording[0].frame[1, 1]
    text = use("act", moves=[f"6@1,1 6@2,1: clicked {colour:x}", f"6@3,1: clicked {colour ^ 1:x}"])
    assert "2: 6@2,1 ok" in text
    assert f"3: 6@3,1 MISS cell 3,1 {colour ^ 1:x}: it is {colour:x}" in text


def test_the_budget_is_a_hard_cap(open_study):
    study, use = open_study(frames=2)
    assert "The budget has 0 frames left" in use("act", moves=["4 3 4: change"])
    assert study.recording.spent == 2


def test_every_view_of_a_grid(open_study):
    study, use = open_study()
    use("act", moves=["4 4 2: change"])
    assert "29-30 9aa9" in use("look", steps="0", view="text", region="16,28,4,4")
    cells = use("look", view="cells", region="12,24,36,20")
    assert "Lattice(size=4, x=0, y=0)" in cells
    assert "\n 32  2  5  5  A  2  5  5  5  2\n" in cells
    assert "9 4x4 [9999 9..9 9..9 9999] at 24,32" in use("look", view="objects")
    assert "moved 16,28>24,28" in use("look", steps="0-2", view="diff")
    assert "frames[0]: 9+a 4x4 moved" in use("look", steps="1", view="animation")
    assert "after n actions: 0 0 1 1" in use("look", view="bar", region="0,63,64,1")
    assert "28,28 4x4 c>5" in use("events").splitlines()[-1]
    (sheet,) = study.use("look", {"steps": "0-3"}).pictures
    width, height = Image.open(sheet).size
    assert width > 3 * height
    for wrong in {"steps": "9"}, {"region": "70,0,1,1"}, {"view": "tracks"}:
        with pytest.raises(DistillError):
            use("look", **wrong)
    assert study.recording.spent == 3


def test_replay_shows_the_first_mismatch_and_what_is_untried(open_study):
    study, use = open_study()
    use("act", moves=["4*2: change", "4: cell 24,28 9"])
    use("write", file="model.py", text=OPEN_DOORS)
    use("write", file="rules.md", text=RULES.replace("its kind.", "its kind. [code step]"))
    reply = study.use("replay", {})
    assert "First mismatch: step 3" in reply.text
    assert ["predicted", "real", "difference"] in [line.split() for line in reply.text.splitlines()]
    assert f"step line {line_of('1.0, WON', MODEL)}: return 1.0, WON" in reply.text
    assert reply.text.endswith("rest on that code:\n  A key opens the doors of its kind.")
    assert len(reply.pictures) == 1
    use("act", moves=["0: change", "4"])
    assert "since step 4: 2 of 2 frames match" in use("replay", since=4)


def test_a_worse_revision_never_replaces_the_best(open_study):
    study, use = open_study()
    use("ignore", regions=["0,63,64,1"])
    use("act", moves=TO_THE_DOOR)
    use("write", file="model.py", text=MODEL)
    assert "WORSE" not in use("replay", note="Right")
    for worse in OPEN_DOORS, changed("frame[63] = UNKNOWN", "frame[:] = UNKNOWN"), "def":
        use("write", file="model.py", text=worse)
        assert "WORSE than model.py of revision 1" in use("replay", note="Wrong")
    assert "Exported model.py of revision 1" in use("export")
    assert study.models.revise() == []
    assert "return not state[1 + kind]" in study.place.policy_path.read_text()
    assert use("history").startswith("1 (best): Right\n    model.py: 4 of 4 frames match")
    compared = use("compare", old=1, new=2)
    assert "revision 2: 3 of 4 frames match" in compared
    assert "+            return False" in compared
    assert "Revision 5" in use("restore", revision=1)
    assert study.place.model_path.read_text() == MODEL
    log = ["git", "-C", study.place.folder, "log", "--format=%s"]
    assert subprocess.check_output(log, text=True).split("\n")[0] == "Restore revision 1"


def test_files_saved_on_windows_give_the_same_revision(open_study):
    study, use = open_study()
    use("act", moves=["4*2: change", "2: change"])
    reports = []
    for encoding, newline in ("utf-8", "\n"), ("utf-8-sig", "\r\n"):
        study.place.model_path.write_text(MODEL, encoding, newline=newline)
        study.place.rules_path.write_text(RULES, encoding, newline=newline)
        reports.append(use("replay"))
    assert reports[0] == reports[1]


def test_a_repository_of_the_users_is_never_committed_to(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    with pytest.raises(DistillError, match="a git repository of its own"):
        Workspace(tmp_path).save_model("", "", "Note")


def test_constants_are_fitted_to_the_recording(open_study):
    study, use = open_study()
    use("act", moves=["1: change", "1: cell 16,24 9"])
    use("write", file="model.py", text=changed('"wall": 2', '"wall": 4'))
    text = use("tune", ranges=["wall=0:15", "exit=13:15"])
    assert "wall = 2 (no other value tried fits as well)" in text
    assert "exit = 14 (as good: 13 to 15)" in text
    assert study.place.model_path.read_text() == MODEL


def test_rivals_are_told_apart_and_plans_are_counted_apart(open_study):
    study, use = open_study(rivals=2)
    use("write", file="model.py", text=OPEN_DOORS)
    use("write", file="rival-2.py", text=MODEL)
    assert "Drawn from 2 distinct plans" in use("plan")
    assert "differ in 32 cells after:\n  4*3\n" in use("disagree")
    assert "model.py is REFUTED, rival-2.py stands" in use("act", moves=["plan"])
    with pytest.raises(DistillError, match="No plan is waiting"):
        use("act", moves=["plan"])
    text = use("plan")
    assert "model.py is REFUTED; repair it" in text
    assert "It relies on untried code" in text
    assert "LEVEL WON" in use("act", moves=["plan"])
    assert study.predictions.rates() == {
        "probe": {"hits": 2, "of": 3},
        "plan": {"hits": 6, "of": 6},
    }
    assert "Exported rival-2.py" in use("export")


def test_a_plan_can_lead_to_an_experiment(open_study):
    _, use = open_study()
    use("write", file="model.py", text=MODEL)
    assert "A shortest plan, 1 actions" in use("plan", assume=["exit=5", "wall=2"])
    for wrong in "exit", "exit=[]", "door=1":
        with pytest.raises(DistillError):
            use("plan", assume=[wrong])
    assert "3 actions" in use("plan", until="state[1] == 1")
    assert "The earlier plan is still waiting" in use("plan", assume=["exit=99"])
    use("act", moves=["plan"])
    assert use("analyse", code="int(state[1])") == "1"
    from_the_start = use("plan", level=1)
    assert "A shortest plan, 8 actions" in from_the_start
    assert "act plan" not in from_the_start
    with pytest.raises(DistillError, match="Level 2 has not been seen"):
        use("plan", level=2)


def test_analysis_can_slice_the_steps_and_call_the_compiled_model(open_study):
    _, use = open_study()
    use("act", moves=["4 3: change"])
    use("write", file="model.py", text=MODEL)
    assert use("analyse", code="[step.action for step in steps[1:]]") == "[4, 3]"
    code = "import numba; rule = fast.is_blocked; numba.njit(lambda p, s: rule(p, 2, s))"
    assert use("analyse", code=f"{code}(params, state)") == "True"


def test_functions_from_earlier_analysis_use_the_model_as_it_is_now(open_study):
    _, use = open_study()
    use("write", file="model.py", text=MODEL)
    code = """
import numba
rule = fast.is_blocked
quick = numba.njit(lambda p, s: rule(p, 12, s))
def shut(): return bool(model.is_blocked(params, 12, state)), quick(params, state), int(state[0])
shut()"""
    assert use("analyse", code=code) == "(True, True, 116)"
    use("write", file="model.py", text=OPEN_DOORS)
    assert use("analyse", code="shut()").endswith("before do not.\n(False, False, 116)")
    use("act", moves=["4: change"])
    assert use("analyse", code="shut()") == "(False, False, 117)"


def test_a_plan_can_go_on_after_a_miss_in_the_drawing(open_study):
    _, use = open_study()
    use("write", file="model.py", text=changed("9999 9aa9 9aa9", "9999 9aa9 9a09"))
    use("plan")
    first, second = (use("act", moves=["plan"]) for _ in range(2))
    assert "1 cells differ" in first
    assert "7 more not played" in first
    assert "6 more not played" in second
    rest = use("act", moves=["plan"], tolerate=1)
    assert rest.count("1 cells differ (tolerated)") == 5
    assert "LEVEL WON" in rest


def test_a_wrong_move_is_not_tolerated_as_a_flaw_in_the_drawing(open_study):
    _, use = open_study()
    use("write", file="model.py", text=OPEN_DOORS)
    assert "2 more not played" in use("act", moves=["4*5"], tolerate=4)


def test_changes_and_claims_can_go_cell_by_cell(open_study):
    _, use = open_study()
    use("ignore", regions=["0,63,64,1"])
    text = use("act", moves=["4: tile 20,28,4,4 16,28", "4: tile 20,28,4,4 20,28"], lattice="auto")
    assert "1: 4 ok | 9+a>5 at 16,28; 5>9+a at 20,28" in text
    assert "2: 4 MISS tile 20,28,4,4 20,28: 16 cells differ" in text
    assert "9+a>5 at 16,28; 5>9+a at 24,28" in use(
        "look", steps="0-2", view="diff", lattice="4,0,0"
    )
    assert "2: 4 | 9+a>5 at 20,28" in use("events", lattice="4,0,0")
    with pytest.raises(DistillError, match="reaches outside"):
        use("act", moves=["4: tile 0,0,4,4 62,0"])


def test_a_win_that_would_surprise_the_policy_is_kept_as_a_route(open_study):
    study, use = open_study()
    use("act", moves=[f"{FIRST_LEVEL}: level"])
    late = "level[0] -= len(frames) == 1\n    level[place] = FLOOR"  # wrong at a first look
    use("write", file="model.py", text=changed("level[place] = FLOOR", late))
    assert "Level 1: 8 actions, solved by the model" in use("export")
    assert '"level": 1, "by": "a remembered route"' in study.place.policy_path.read_text()


def test_export_tells_of_a_plan_that_was_never_played(open_study):
    _, use = open_study()
    use("act", moves=[f"4 3 {FIRST_LEVEL}: level"])
    use("write", file="model.py", text=MODEL)
    assert "never tried in the game: level 1." in use("export")


def test_a_draft_takes_no_step_and_keeps_what_it_replaces(open_study):
    study, use = open_study()
    use("act", moves=["4 3 1 2 2 1: change", f"{FIRST_LEVEL}: level"])
    use("write", file="model.py", text=MODEL)
    assert "The draft is in model.py" in use("draft")
    assert study.recording.spent == 14
    first, second = study.place.history.revisions()
    assert first.files["model.py"] == MODEL != second.files["model.py"]
    assert "frames match" in second.replay


def test_a_draft_can_be_withheld(open_study):
    _, use = open_study(draft=False)
    with pytest.raises(DistillError, match="Drafts are withheld"):
        use("draft")
