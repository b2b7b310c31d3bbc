"""Write a workspace's model as a standalone policy, under a header that says where it came from."""

import ast
import pprint
import textwrap
from importlib.metadata import version
from typing import Any

from distill.errors import DistillError
from distill.export.bundle import bundle

ENTRIES = {"physics": "distill.runtime.realtime", "grid": "distill.runtime.grid.policy"}
VERSIONED = ["distill", "numpy", "numba", "gymnasium", "ale-py", "arc-agi"]


def policy_source(model: str, rules: str, fit: dict[str, Any]) -> str:
    """`fit` holds `command`, `author`, `frames_used` and `game`, the recording's settings."""
    fit = fit | {"versions": {name: version(name) for name in VERSIONED}}
    about = (
        f"A policy for {fit['game']['env']}, written by distill from {fit['frames_used']:,} frames.\n\n"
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
