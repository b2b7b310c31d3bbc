"""The rulebook, the code and their changes as HTML. Nothing that they hold becomes markup."""

import ast
import difflib
import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.diff import DiffLexer
from pygments.lexers.python import PythonLexer

from distill.workspace.rulebook import CODE, EVIDENCE

LONGEST_CHANGED_LINE = 500
STEPS = re.compile(r"(\d+)(\s*-\s*\d+)?")


def rulebook_html(rules: str, source: str) -> Markup:
    """Evidence and functions become buttons. Links, pictures and HTML stay as they were typed."""
    spans = _spans(source)

    def step_button(steps: re.Match[str]) -> str:
        return f'<button class="tag" data-step="{steps[1]}">{steps[0]}</button>'

    def code_button(name: str) -> str:
        lines = f'data-lines="{spans[name]}"' if name in spans else "disabled"
        return f'<button class="tag code" {lines}>{name}</button>'

    def evidence(tag: re.Match[str]) -> str:
        # An escaped quote holds digits of its own, so only plain lists of steps get buttons.
        plain = re.fullmatch(r"[\d\s,-]+", tag[1])
        return (
            f' <span class="tags">steps {STEPS.sub(step_button, tag[1])}</span>'
            if plain
            else tag[0]
        )

    def code(tag: re.Match[str]) -> str:
        if not re.fullmatch(r"[\w\s,]+", tag[1]):
            return tag[0]
        return " " + " ".join(map(code_button, re.findall(r"\w+", tag[1])))

    def text(_: Any, tokens: Any, index: int, *__: Any) -> str:
        return CODE.sub(code, EVIDENCE.sub(evidence, str(escape(tokens[index].content))))

    def quoted(_: Any, tokens: Any, index: int, *__: Any) -> str:
        name = tokens[index].content
        return code_button(name) if name in spans else f"<code>{escape(name)}</code>"

    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    reader.disable(["link", "image", "autolink", "reference", "entity", "newline"])
    reader.add_render_rule("text", text)
    reader.add_render_rule("code_inline", quoted)
    return Markup(reader.render(rules))


def code_html(source: str) -> Markup:
    """Line 7 has the id `line-7`."""
    return Markup(highlight(source, PythonLexer(stripnl=False), HtmlFormatter(linespans="line")))


def changes(before: dict[str, str], after: dict[str, str]) -> list[str]:
    """The lines of a unified diff between two sets of files, the rulebook first."""
    return [
        line[:LONGEST_CHANGED_LINE]
        for name in sorted(before | after, reverse=True)
        for line in difflib.unified_diff(
            before.get(name, "").splitlines(),
            after.get(name, "").splitlines(),
            fromfile=name,
            tofile=name,
            n=1,
            lineterm="",
        )
    ]


def changes_html(lines: list[str], most: int) -> Markup:
    more = [f"[{len(lines) - most:,} more lines; git show has them all]"] * (len(lines) > most)
    return Markup(highlight("\n".join(lines[:most] + more), DiffLexer(), HtmlFormatter()))


def _spans(source: str) -> dict[str, str]:
    """The first and last line of each function and constant."""
    try:
        body = ast.parse(source).body
    except SyntaxError, ValueError:
        return {}
    spans = {}
    for node in body:
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            spans[node.name] = f"{first}-{node.end_lineno}"
        elif isinstance(node, ast.Assign):
            names = [part for target in node.targets for part in ast.walk(target)]
            lines = f"{node.lineno}-{node.end_lineno}"
            spans |= {name.id: lines for name in names if isinstance(name, ast.Name)}
    return spans
