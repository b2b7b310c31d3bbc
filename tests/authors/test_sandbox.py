"""What an author's code can and cannot do, tried on files and listeners made here."""

import socket
from contextlib import closing
from importlib.util import find_spec

import pytest
from authors.samples import MODEL, changed, line_of

from distill import DistillError
from distill.sandbox import box, walls
from distill.sandbox.box import CodeFaultError, Sandbox


def test_code_cannot_reach_files_keys_games_or_the_network(open_study, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy-key")
    (private := tmp_path / "private.txt").write_text("mine")
    study, use = open_study()
    assert "dummy-key" not in use("analyse", code="import os; dict(os.environ)")
    hidden = [private, study.place.rules_path, "/proc", find_spec("ale_py").origin]
    hidden.append(find_spec("distill.envs.arc.board").origin)
    for path in hidden:
        assert use("analyse", code=f"os.path.exists({str(path)!r})") == "False"
    for module in "ale_py", "distill.envs.arc":
        with pytest.raises(CodeFaultError, match="ModuleNotFoundError"):
            use("analyse", code=f"import {module}")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        pytest.raises(CodeFaultError, match="ConnectionRefusedError"),
    ):
        use("analyse", code=f"import socket; socket.create_connection({listener.getsockname()})")


def test_code_cannot_alter_the_recording_or_the_tool(open_study):
    study, use = open_study()
    use("act", moves=["4: change"])
    found = "from distill.instruments.sandboxed.common import recording\n"
    for code in "recording().save(0)", "open(recording().path, 'w')", "open(np.__file__, 'a')":
        with pytest.raises(CodeFaultError, match=r"(?i)read-?only"):
            use("analyse", code=found + code)
    assert (study.recording.spent, len(study.recording)) == (1, 2)


def test_time_memory_and_output_are_limited_and_the_next_call_works(open_study):
    _, use = open_study()
    with pytest.raises(CodeFaultError, match=r"line 2: still running after 0\.2 s"):
        use("analyse", code="n = 0\nwhile True: n += 1", seconds=0.2)
    with pytest.raises(CodeFaultError, match="line 1: out of memory"):
        use("analyse", code="np.ones(5 << 30, np.uint8)")
    assert len(use("analyse", code="print('x' * 10**6)")) < 13_000
    assert use("analyse", code="n > 0") == "True"


def test_a_crash_costs_only_the_call():
    with closing(Sandbox("test")) as sandbox:
        with pytest.raises(CodeFaultError, match="crashed its process"):
            sandbox.call("os:abort", 5)
        assert sandbox.call("os:getcwd", 5) == walls.SCRATCH


def test_faults_in_a_model_come_back_with_their_line(open_study):
    study, use = open_study()
    use("act", moves=["4: change"])
    study.patience = 0.5
    line = line_of("state[0] = ahead", MODEL)
    for fault, words in {
        "state[0] = = ahead": "SyntaxError",
        "state[9] = ahead": "IndexError",
        "while True: ahead += 0": "still running",
    }.items():
        study.models.write("model.py", changed("state[0] = ahead", fault))
        text = use("replay")
        assert f"model.py line {line}: {words}" in text
        assert fault in text


def test_a_model_that_does_not_compile_says_where_and_still_plans(open_study):
    study, use = open_study()
    source = changed(
        "    ahead = state", "    assert sorted({1: 2}.items(), key=str)\n    ahead = state"
    )
    study.models.write("model.py", source)
    text = use("plan")
    assert "To follow it" in text
    assert "sorted({1: 2}" in text or f"line {line_of('sorted', source)}" in text


def test_an_endless_loop_in_compiled_code_is_ended_and_located(open_study, monkeypatch):
    study, use = open_study()
    source = changed("state[0] = ahead", "while ahead > 0: state[1] = 0")
    study.models.write("model.py", source)
    study.patience = 5  # on a busy machine, less would run out while it still compiles
    monkeypatch.setattr(box, "START_SECONDS", 8)
    with pytest.raises(CodeFaultError, match=f"model.py line {line_of('while', source)}: still"):
        use("plan", seconds=2)


def test_without_a_sandbox_nothing_is_run(monkeypatch, tmp_path):
    walls.bubblewrap.cache_clear()
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DistillError, match="install bubblewrap"):
        Sandbox("test")
    (blocked := tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: denied' >&2; exit 1")
    blocked.chmod(0o755)
    with pytest.raises(DistillError, match=r"bwrap: denied.*user namespaces"):
        Sandbox("test")
