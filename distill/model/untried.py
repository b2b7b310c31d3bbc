"""Which branches of a model's `step` the evidence has run. Replay says nothing of the rest."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import NamedTuple

TOOL = sys.monitoring.COVERAGE_ID + 2  # a free slot, so that a coverage tool can run as well


class Branch(NamedTuple):
    line: int
    text: str
    function: str


@contextmanager
def lines_run(file: str) -> Iterator[set[int]]:
    """Collects the lines of `file` that run as plain Python. Each is reported only once."""
    lines: set[int] = set()

    def note(code: CodeType, line: int) -> object:
        if code.co_filename == file:
            lines.add(line)
        return sys.monitoring.DISABLE

    sys.monitoring.use_tool_id(TOOL, "distill")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, note)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
    sys.monitoring.restart_events()
    try:
        yield lines
    finally:
        sys.monitoring.set_events(TOOL, 0)
        sys.monitoring.free_tool_id(TOOL)


def untried(source: str, run: set[int]) -> list[Branch]:
    """The first line of each stretch that never ran, in `step` and the functions that it uses."""
    functions = {n.name: n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef)}
    used = ["step"] if "step" in functions else []
    for name in used:
        names = {node.id for node in ast.walk(functions[name]) if isinstance(node, ast.Name)}
        used += sorted(names & functions.keys() - set(used))
    lines = source.splitlines()
    return sorted(
        Branch(line, lines[line - 1].strip()[:90], name)
        for name in used
        for line in _first_unrun(functions[name].body, run)
    )


def _first_unrun(block: list[ast.stmt], run: set[int]) -> Iterator[int]:
    for statement in block:
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
            continue  # a docstring
        if run.isdisjoint(range(statement.lineno, (statement.end_lineno or 0) + 1)):
            yield statement.lineno
            return
        for part in "body", "orelse":
            yield from _first_unrun(getattr(statement, part, []), run)
