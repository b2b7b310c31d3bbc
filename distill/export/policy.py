"""Write a workspace's model as a standalone policy, under a header that says where it came from."""

import ast
import pprint
import textwrap
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from distill.errors import DistillError
from distill.export.bundle import bundle
from distill.recording.store import IMPORTED, Step

ENTRIES = {"physics": "distill.runtime.realtime", "grid": "distill.runtime.grid.policy"}
VERSIONED = ["distill", "numpy", "numba", "gymnasium", "ale-py", "arc-agi"]
LONGER_PLAN = "; its own plan takes {}, which fails if the game has a limit that it leaves out"


def versions() -> dict[str, str]:
    return {name: version(name) for name in VERSIONED}


def policy_source(
    model: str, rules: str, fit: dict[str, Any], recording: Iterable[Step] = ()
) -> str:
    """`fit` holds `command`, `author`, `frames_used` and `game`, the recording's settings.

    A grid policy also keeps what won each level of `recording`, and its model may be empty. That
    runs the model, so one that an LLM wrote must be exported inside the sandbox.
    """
    fit = fit | {"versions": fit.get("versions") or versions()}
    if fit["game"]["kind"] == "grid":
        from distill.export.routes import stored_plans, won_levels

        levels = won_levels(model, recording, fit["author"])
        fit["levels"] = [level.facts() for level in levels]
        model = f"{model}\n\n{stored_plans(levels)}"
    imported = fit["game"].get(IMPORTED, {}).get("frames", 0)
    brought = f" played and {imported:,} imported" * bool(imported)
    about = (
        f"A policy for {fit['game'].get('env', 'a game')}, "
        f"written by distill from {fit['frames_used']:,} frames{brought}.\n\n"
        f"    {fit['command']}\n\n"
        "It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and\n"
        "`act(frame)` for each action. `FIT` below holds the game's settings and the versions used."
    )
    facts = f"FIT = {pprint.pformat(fit, width=94, sort_dicts=False)}".replace("\n", "\n      ")
    header = "\n\n".join([_comment(about), _comment(rules), facts])
    return bundle(model, ENTRIES[fit["game"]["kind"]], header)


def read_fit(source: str, name: str) -> dict[str, Any]:
    """A policy's `FIT`, read without running the policy."""
    try:
        for node in ast.parse(source).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "FIT":
                return dict(ast.literal_eval(node.value))
    except (SyntaxError, ValueError) as error:
        raise DistillError(f"{name} is not a policy: {error}.") from error
    raise DistillError(f"{name} is not a policy that distill exported: it has no FIT.")


def _comment(text: str) -> str:
    """Text as comment lines, so that nothing in it can become code."""
    lines = text.replace("\0", "").strip().splitlines()
    wrapped = [part for line in lines for part in _wrap(line)]
    return "\n".join(f"# {line}".rstrip() for line in wrapped)


def _wrap(line: str) -> list[str]:
    if line.startswith(("    ", "|")):
        return [line]
    return textwrap.wrap(line, 98, subsequent_indent="  " * line.startswith("- ")) or [""]


def describe_levels(levels: list[dict[str, Any]]) -> list[str]:
    """One line for each entry of a grid policy's `FIT["levels"]`."""
    return [
        f"Level {level['level']}: {level['actions']} actions, solved by {level['solved_by']}"
        + (f" in {level['searches']} searches" if "searches" in level else "")
        + (f" ({level['why']})" if "why" in level else "")
        + (LONGER_PLAN.format(level["planned"]) if "planned" in level else "")
        for level in levels
    ]
