"""`distill export`: from workspaces to policy files, and on into the ARC runner."""

import ast
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from distill.drivers.client import SETUP, ask, find_workspace
from distill.drivers.reporting import try_report
from distill.errors import DistillError
from distill.export.loading import read_policy
from distill.export.policy import describe_levels, policy_source, read_fit
from distill.export.runner import KAGGLE_FILE, add_to_runner, check_checkout, game_of
from distill.recording.store import Recording
from distill.workspace.folder import Workspace, check_writable, read_text, write_whole
from distill.workspace.history import MODEL


def export_all(
    paths: list[Path],
    out: Path | None,
    runner: Path | None,
    revision: int = 0,
    copy: Path | None = None,
) -> Iterator[str]:
    """Each path is a workspace or a finished policy. Yields the lines to print."""
    paths = paths or [find_workspace(None)]
    if out and len(paths) > 1:
        raise DistillError("--out takes one policy, so give it one workspace.")
    if copy and (len(paths) > 1 or paths[0].is_file()):
        raise DistillError("--recording takes one workspace.")
    if copy and copy.resolve() == Workspace(paths[0]).recording_path.resolve():
        raise DistillError("--recording names the workspace's own recording; give another file.")
    for path in paths:
        if not path.is_file() and not Workspace(path).recording_path.is_file():
            if (path / MODEL).exists():
                Workspace(path).check_whole()
            raise DistillError(f"{path} is neither a workspace nor a policy.")
    for target in filter(None, [out, copy]):
        check_writable(target)
    if runner:
        check_checkout(runner)
    policies = {}
    for path in paths:
        policy, env = path, ""
        if path.is_dir():
            workspace = Workspace(path)
            with Recording(workspace.recording_path) as recording:
                policy, env = workspace.policy_path, recording.settings["env"]
                if (path / SETUP).exists():  # an LLM's model runs only in the sandbox
                    yield ask(path, "export", {"revision": revision}).text
                else:
                    with workspace.writing(None):
                        yield from _export(workspace, recording, revision)
                if copy:
                    _repack(recording, copy)
                    yield f"The recording is copied to {copy}"
            if report := try_report(path, revision):
                yield f"Report: {report}"
        source = read_policy(policy)
        read_fit(source, str(policy))
        if out:
            write_whole(out, source)
            yield f"Copied to {out}"
        if runner:
            policies[game_of(source, str(policy), env)] = source
    if runner:
        yield f"The agent knows {', '.join(add_to_runner(runner, policies))}, and explores others."
        yield f"Run it in {runner}: uv run --with 'numba>=0.68' main.py --agent distill"
        yield f"For Kaggle: {runner / KAGGLE_FILE}"


def _repack(recording: Recording, path: Path) -> None:
    """Live play saves each action alone; full chunks compress far better."""
    with Recording.create(path, recording.settings) as copy:
        for step in recording:
            copy.append(step)
            if copy.chunk_is_full:
                copy.save(recording.spent)
        copy.save(recording.spent)


def _export(workspace: Workspace, recording: Recording, revision: int) -> list[str]:
    if revision:
        raise DistillError("--revision is for a workspace in which an LLM wrote the model.")
    if recording.settings["kind"] != "grid" and not workspace.model_path.exists():
        raise DistillError(f"{workspace.folder} has no model yet; go on with `distill fit`.")
    model, rules = (
        read_text(path) if path.exists() else ""
        for path in (workspace.model_path, workspace.rules_path)
    )
    try:
        ast.parse(model, MODEL)
    except SyntaxError as error:
        raise DistillError(f"{workspace.model_path} is damaged: {error}.") from error
    command = shlex.join(["distill", "export", workspace.folder.name])
    with suppress(DistillError):  # a policy that is missing or damaged is simply written anew
        command = read_fit(read_policy(workspace.policy_path), "")["command"]
    fit = {
        "command": command,
        "author": "builtin",
        "frames_used": recording.spent,
        "game": recording.settings,
    }
    source = policy_source(model, rules, fit, recording)
    write_whole(workspace.policy_path, source)
    levels = read_fit(source, "policy.py").get("levels", [])
    return [*describe_levels(levels), f"Policy: {workspace.policy_path}"]
