"""A damaged or newer workspace is named as such, and left as it is."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import distill
from distill import DistillError
from distill.drivers.exporting import export_all
from distill.games.game import GameSpec
from distill.workspace.setup import Setup


def sql(statement):
    def spoil(folder):
        with closing(sqlite3.connect(folder / "recording.db")) as db, db:
            db.execute(statement)

    return spoil


def rewrite(pattern, change):
    def spoil(folder):
        for path in folder.glob(pattern):
            path.chmod(0o644)
            path.write_bytes(change(path.read_bytes()))

    return spoil


DAMAGE = {
    "newer": (sql("PRAGMA user_version = 2"), "newer format 2; upgrade"),
    "emptied": (rewrite("recording.db", lambda _: b""), "is damaged"),
    "cut short": (rewrite("recording.db", lambda old: old[: len(old) // 2]), "is damaged"),
    "lost frames": (sql("UPDATE chunks SET frames = x'00' WHERE first = 3"), "damaged at step 3"),
    "lost step": (sql("DELETE FROM chunks WHERE first = 3"), "damaged at step 3"),
    "lost count": (sql("UPDATE game SET spent = 'many'"), "is damaged"),
    "lost settings": (sql("""UPDATE game SET settings = '{"env": "ARC/keys"}'"""), "is damaged"),
    "lost recording": (lambda folder: (folder / "recording.db").unlink(), "is damaged"),
    "lost revisions": (rewrite(".git/objects/??/*", lambda old: old[:9]), r"\.git is damaged"),
    "lost branch": (rewrite(".git/refs/heads/main", lambda _: b""), r"\.git is damaged"),
    "lost index": (rewrite(".git/index", lambda old: old[:20]), r"\.git is damaged"),
}
USES = {
    "fit": lambda folder: distill.fit("ARC/keys", env_args={"levels": 1}, workspace=folder),
    "export": lambda folder: list(export_all([folder], None, None)),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(keys, tmp_path):
    return shutil.copytree(keys.path.parent, tmp_path / "w")


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_named_and_nothing_is_changed(damage, use, folder):
    spoil, cause = DAMAGE[damage]
    spoil(folder)
    before = contents(folder)
    with pytest.raises(DistillError, match=cause) as caught:
        USES[use](folder)
    assert "\n" not in str(caught.value)
    assert contents(folder) == before


def test_a_workspace_goes_on_only_with_its_own_game(folder):
    before = contents(folder)
    for options, cause in [
        ({"env": "ARC/dock"}, "its env is ARC/keys, not ARC/dock"),
        ({"env": "ARC/keys"}, "its args is {'levels': 1}, not {}"),
        ({}, "give its --env and --frames again"),
    ]:
        with pytest.raises(DistillError, match=cause):
            distill.fit(**options, workspace=folder)
    assert contents(folder) == before
    assert distill.fit(workspace=folder, frames=0).outcome.laws


def test_export_replaces_a_damaged_policy_but_names_a_damaged_model(folder):
    (folder / "policy.py").write_bytes(b"\xff(")
    assert "Level 1: 8 actions, solved by the model" in USES["export"](folder)
    (folder / "model.py").write_text("def step(:\n")
    with pytest.raises(DistillError, match=r"model\.py is damaged: .*line 1"):
        USES["export"](folder)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"frames": None}, "damaged at frames"), ({"colour": 1}, "newer format, with colour")],
)
def test_an_llms_setup_is_checked_too(change, cause, tmp_path):
    (setup := Setup(GameSpec("ARC/keys", {"levels": 2}, tmp_path), 300)).save(tmp_path)
    assert Setup.load(tmp_path) == setup
    path = tmp_path / "study.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(DistillError, match=cause):
        Setup.load(tmp_path)
