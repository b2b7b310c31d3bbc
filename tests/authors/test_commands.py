"""A coding agent's way in: real commands, and a real server in the background."""

import json
import os
import re
import signal
import socket
import subprocess
import sys

import pytest
from authors.samples import RULES

from distill import DistillError
from distill.drivers import client
from distill.drivers.preparing import Wishes, prepare
from distill.drivers.skill import install_skill, system_prompt
from distill.games.game import GameSpec
from distill.instruments import INSTRUMENTS
from distill.recording.store import Recording

KEYS = GameSpec("ARC/keys")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "player").mkdir()
    yield folder
    client.stop(folder)


def run(folder, *words, fails=False, **more):
    command = [sys.executable, "-m", "distill", *map(str, words)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **more)
    assert bool(done.returncode) == fails, done.stderr
    return done.stderr if fails else done.stdout


def test_a_blind_game_is_played_by_commands_and_outlives_its_server(folder, tmp_path):
    (prior := tmp_path / "manual.md").write_text(RULES, "utf-8-sig", newline="\r\n")
    serve = "serve", "--env", "ARC/keys", "--workspace", "."
    run(folder, *serve, "--hide-name", "--detach", "--prior", prior)
    assert "being served already" in run(folder, *serve, fails=True)
    status = run(folder, "status")
    assert "Game: withheld" in status
    assert "P1: Actions 1 to 4 walk one cell.\n" in status
    assert run(folder, "act", "4", fails=True).startswith("distill: No move without a prediction")
    assert "3: 2 ok" in run(folder, "act", "4*2: move 16,28 4,0", "2: gone 28,28")
    assert run(folder, "analyse", "-", input="len(steps)") == "4\n"

    address = json.loads((folder / client.ADDRESS).read_text())
    with socket.create_connection((client.HOST, address["port"])) as link:
        link.sendall(b'{"token": "", "name": "act", "args": {"moves": ["1: change"]}}\n')
        assert link.recv(1) == b""
    os.kill(address["pid"], signal.SIGKILL)

    assert "LEVEL WON" in run(folder, "act", "1 4*4: level")
    assert "Played while learning: 1 of" in run(folder, "export", "--recording", "copy.db")
    with Recording(folder / "copy.db") as copy, Recording(folder / "recording.db") as whole:
        assert copy.spent == 8
        assert [s.frames.tobytes() for s in copy] == [s.frames.tobytes() for s in whole]
    assert "own recording" in run(folder, "export", "--recording", "recording.db", fails=True)
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert not any(b"ARC/keys" in path.read_bytes() for path in files)
    assert "give --env" in run(folder, "run", "policy.py", fails=True)

    assert "The game is ARC/keys" in run(folder, "stop", "--reveal")
    with Recording(folder / "recording.db") as recording:
        assert (recording.settings["env"], recording.spent) == ("ARC/keys", 8)


def test_bad_input_gets_one_line_and_makes_nothing(folder):
    for words, cause in {
        "status": "distill serve --env GAME",
        "serve --env ARC/nowhere --detach": "nowhere",
        "serve --env ARC/keys --prior missing.md": "Cannot read missing.md",
        "fit --env ARC/keys --max-cost 5": "add --author claude",
    }.items():
        (line,) = run(folder, *words.split(), fails=True).splitlines()
        assert cause in line
    assert not any(folder.iterdir())


def test_a_workspace_keeps_its_game_its_prior_and_its_author(tmp_path):
    (first := tmp_path / "first.md").write_text("- One rule.")
    (second := tmp_path / "second.md").write_text("- Another.")
    prepare(tmp_path, Wishes("agent", KEYS, frames=50, draft=False, prior=first)).save(tmp_path)
    kept = prepare(tmp_path, Wishes("claude"))
    assert (kept.spec, kept.frames, kept.draft, kept.prior) == (KEYS, 50, False, "- One rule.")
    for wishes, cause in [
        (Wishes("agent", prior=second), "never overwritten"),
        (Wishes("agent", GameSpec("ARC/dock")), "another game"),
        (Wishes("builtin", KEYS), "An LLM is the author"),
    ]:
        with pytest.raises(DistillError, match=cause):
            prepare(tmp_path, wishes)


def test_both_drivers_get_the_same_instructions_which_name_no_game(tmp_path):
    install_skill(tmp_path)
    for home in install_skill(tmp_path):
        skill = (home / "SKILL.md").read_text()
        assert skill.startswith(f"---\nname: {home.name}\ndescription: ")
        assert system_prompt("grid").split("Every instrument is")[0] in skill
        assert all(f"- `{name}" in skill for name in INSTRUMENTS)
        pages = "".join(page.read_text() for page in home.iterdir())
        assert all((home / link).exists() for link in re.findall(r"\]\((\S+\.md)", pages))
        assert not re.search(r"Pong|Breakout|ARC/\w|Distill/\w|\b[a-z]{2}\d\d\b", pages)
    assert {home.parent.parent.name for home in install_skill(tmp_path)} == {".claude", ".agents"}


def test_the_command_line_starts_without_heavy_imports():
    code = "import sys, distill.cli; print({'numpy', 'numba', 'anthropic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
