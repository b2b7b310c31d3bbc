"""The real SDK against a strict server with scripted answers. No score comes from these."""

import json
import subprocess
import sys
from types import SimpleNamespace

import anthropic
import pytest
from authors.samples import MODEL, OPEN_DOORS, RULES
from authors.strict_server import KEY, Turn, call

import distill
from distill import DistillError
from distill.drivers.claude import service as service_module
from distill.evaluate.running import run_policy
from distill.instruments.study import Study
from distill.recording.store import Recording
from distill.sandbox.policy import SandboxedPolicy
from distill.workspace import journal
from distill.workspace.folder import Workspace

FINISH = [call("export"), Turn(text="Done.")]
STEP_RIGHT = call("act", moves=["4: change"])


@pytest.fixture
def fit(service, tmp_path):
    def run(*script, env_args=None, **options):
        service.script = list(script)
        author = distill.Claude(base_url=service.url, **options)
        return distill.fit("ARC/keys", env_args=env_args, author=author, workspace=tmp_path / "w")

    return run


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(service_module, "time", SimpleNamespace(sleep=slept.append))
    return slept


def spent(tmp_path):
    with Recording(tmp_path / "w" / "recording.db") as recording:
        return recording.spent


def bills(tmp_path):
    return [e for e in journal.entries(tmp_path / "w" / "transcript.jsonl") if "usage" in e]


def test_a_whole_fit_repairs_a_wrong_model_and_exports_a_winning_policy(fit, service):
    result = fit(
        call("act", moves=["4"]),
        Turn([("write", {"file": "model.py", "text": OPEN_DOORS}), ("replay", {"note": "Guess"})]),
        call("play"),
        call("edit", file="model.py", old="return False", new="return not state[1 + kind]"),
        call("write", file="rules.md", text=RULES),
        call("replay", note="Doors block"),
        call("play"),
        call("play"),
        *FINISH,
        env_args={"levels": 2},
    )
    refused, _, _, missed, _, _, repaired, _, won, exported = service.results
    assert refused["is_error"]
    assert "No move without a prediction" in refused["content"][0]["text"]
    assert "3: 4 MISS" in missed["content"][0]["text"]
    assert missed["content"][1]["type"] == "image"
    assert "4 of 4 frames match" in repaired["content"][0]["text"]
    assert "THE GAME IS WON" in won["content"][0]["text"]
    assert "do not agree" not in exported["content"][0]["text"]

    revisions = Workspace(result.workspace).history.revisions()
    assert [revision.note for revision in revisions] == ["Guess", "Doors block"]
    assert revisions[-1].files == {"model.py": MODEL, "rules.md": RULES}
    facts = result.outcome.facts
    assert facts["first_contact"]["levels"] == 2
    assert facts["first_contact"]["actions"] == result.frames_used
    assert facts["predictions"]["plan"] == {
        "hits": result.frames_used - 1,
        "of": result.frames_used,
    }
    assert [level["solved_by"] for level in facts["levels"]] == ["the model"] * 2
    assert facts["dollars"] > 0
    assert not any(
        KEY.encode() in p.read_bytes() for p in result.workspace.rglob("*") if p.is_file()
    )

    assert isinstance(distill.load(result.policy), SandboxedPolicy)
    score = run_policy(result.policy, "ARC/keys").facts()
    assert score["levels"] == score["of"] > 2  # the levels that the fit never saw as well


def test_the_command_passes_its_options_on_and_shows_spending(service, tmp_path):
    service.script = [STEP_RIGHT, *FINISH]
    options = f"--base-url {service.url} --model claude-sonnet-5-6 --effort low --max-cost 3"
    words = f"fit --env ARC/keys --author claude --no-draft --json {options}".split()
    done = subprocess.run(
        [sys.executable, "-m", "distill", *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert json.loads(done.stdout)["frames_used"] == 1
    assert "of $3.00, act" in done.stderr
    request = service.requests[0]
    assert (request["model"], request["output_config"]) == ("claude-sonnet-5-6", {"effort": "low"})
    assert "draft" not in [tool["name"] for tool in request["tools"]]


def test_no_key_is_refused_before_anything_is_made(tmp_path):
    with pytest.raises(DistillError, match="needs a key in ANTHROPIC_API_KEY"):
        distill.fit("ARC/keys", author="claude", workspace=tmp_path / "w")
    assert not (tmp_path / "w").exists()


def test_a_wrong_key_is_named_but_never_shown(fit, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-wrong")
    with pytest.raises(DistillError, match="The key was refused") as refusal:
        fit()
    assert "sk-wrong" not in str(refusal.value)


def test_passing_faults_are_retried_and_billed_and_no_move_is_made_twice(fit, waits, tmp_path):
    broken = [Turn(STEP_RIGHT.calls, breaks=way) for way in ("overloaded", "hangs up")]
    result = fit(Turn(status=429), Turn(status=529), *broken, STEP_RIGHT, *FINISH)
    assert waits == [7, *service_module.WAITS[1:4]]
    assert result.frames_used == 1
    assert len(bills(tmp_path)) == 5


def test_retries_end_in_one_line_and_the_fit_goes_on_later(fit, waits, service):
    with pytest.raises(DistillError, match=r"Gave up after 7 tries: overloaded.*--workspace"):
        fit(STEP_RIGHT, *[Turn(status=529)] * 7)
    assert fit(*FINISH).frames_used == 1
    assert "1: 4 ok" in service.results[0]["content"][0]["text"]


def test_a_cut_off_answer_is_not_run(fit, service):
    result = fit(Turn(STEP_RIGHT.calls, stop="max_tokens"), *FINISH)
    assert result.frames_used == 0
    assert "cut off" in service.requests[1]["messages"][-1]["content"][-1]["text"]


def test_a_refusal_ends_in_one_line_and_the_next_fit_starts_from_the_status(fit, service):
    with pytest.raises(DistillError, match="Claude refused"):
        fit(STEP_RIGHT, Turn(stop="refusal"))
    assert fit(*FINISH).frames_used == 1
    (opening,) = service.requests[2]["messages"]
    assert "1 of 3,000 actions spent" in opening["content"][1]["text"]


def test_an_author_that_only_talks_is_reminded_and_then_stopped(fit, service):
    with pytest.raises(DistillError, match="4 answers in a row that did nothing"):
        fit(*[Turn(text="Hello.")] * 4)
    assert "call export" in service.requests[-1]["messages"][-1]["content"][0]["text"]


def test_a_call_that_was_interrupted_is_not_run_again(fit, service, monkeypatch, tmp_path):
    use = Study.use

    def interrupted(study, name, args):
        reply = use(study, name, args)
        if name == "act":
            raise KeyboardInterrupt
        return reply

    with monkeypatch.context() as patch:
        patch.setattr(Study, "use", interrupted)
        with pytest.raises(KeyboardInterrupt):
            fit(Turn(STEP_RIGHT.calls * 2))
    assert fit(*FINISH).frames_used == 1
    assert ["not run again" in str(result) for result in service.results] == [True, True, False]


def test_the_cap_on_cost_is_never_passed(fit, tmp_path):
    greedy = Turn([("events", {})], output_tokens=10**6)
    with pytest.raises(DistillError, match="could pass --max-cost"):
        fit(*[greedy] * 9, max_cost=1.5)
    assert 1.0 < sum(bill["dollars"] for bill in bills(tmp_path)) <= 1.5
    with pytest.raises(DistillError, match="could pass --max-cost"):
        fit(max_cost=1.5)
    assert fit(*FINISH, max_cost=3).outcome.facts["dollars"] > 1.0


def test_an_unknown_model_is_capped_by_tokens_and_its_work_is_exported(fit):
    written = call("write", file="model.py", text=MODEL)
    greedy = Turn([("events", {})], output_tokens=10**6)
    result = fit(written, *[greedy] * 9, model="local", max_tokens=100_000)
    assert "could pass --max-tokens" in result.outcome.warning
    assert result.outcome.facts["dollars"] is None
    assert 50_000 < result.outcome.facts["tokens"] <= 100_000
    assert "def is_blocked" in result.policy.read_text()


@pytest.mark.parametrize("summarises", [True, False])
def test_a_long_conversation_is_compacted(fit, service, summarises, tmp_path):
    service.summarises = summarises
    fit(Turn(STEP_RIGHT.calls, input_tokens=160_000), *FINISH)
    assert service.requests[1]["compaction"] == {"type": "summarize"}
    kinds = [message["content"][0]["type"] for message in service.requests[2]["messages"]]
    assert kinds == ["compaction"] * summarises + ["text"]
    assert len([bill for bill in bills(tmp_path) if bill["dollars"] > 0]) == 3 + summarises


@pytest.mark.parametrize(
    "full",
    [Turn(status=400, text="prompt is too long"), Turn(stop="model_context_window_exceeded")],
)
def test_a_full_context_starts_afresh(fit, service, full, tmp_path):
    fit(STEP_RIGHT, full, *FINISH)
    assert len(service.requests[2]["messages"]) == 1
    assert spent(tmp_path) == 1


def test_a_model_that_reads_only_text_is_told_of_and_then_served(fit, service):
    with pytest.raises(DistillError, match="add --no-pictures"):
        fit(Turn(status=400, text="image input is not supported"))
    fit(STEP_RIGHT, *FINISH, pictures=False)
    assert "base64" not in json.dumps(service.requests[-1]["messages"])


def test_bad_calls_go_back_to_claude(fit, service):
    calls = [("fly", {}), ("look", {"view": "x"}), ("write", {"file": "../a.py", "text": ""})]
    fit(Turn(calls), *FINISH)
    texts = [result["content"][0]["text"] for result in service.results if result.get("is_error")]
    assert "no instrument fly" in texts[0]
    assert "Bad arguments for look" in texts[1]
    assert "not ../a.py" in texts[2]


def test_the_server_is_as_strict_as_these_tests_assume(fit, service):
    fit(STEP_RIGHT, *FINISH)
    good = {key: value for key, value in service.requests[-1].items() if key != "stream"}
    client = service_module.connect(distill.Claude(base_url=service.url))
    for wrong in {"system": "Other"}, {"messages": good["messages"][:2]}, {"top_k": 1}:
        with pytest.raises(anthropic.BadRequestError):
            client.beta.messages.create(**good, stream=True, extra_body=wrong)
    assert ["signed" in str(fault) for fault in service.rejections] == [True, False, False]
    service.rejections.clear()
