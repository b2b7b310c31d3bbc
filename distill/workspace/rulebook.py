"""Read `rules.md`: check it against the evidence and the code, and cut it down to a manual."""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

VERIFIED, ASSUMED, REFUTED, TO_TEST, LEVELS = "verified", "assumed", "refuted", "to test", "levels"
BLANK = "# Rules\n" + "".join(
    f"\n## {title.capitalize()}\n" for title in (VERIFIED, ASSUMED, REFUTED, TO_TEST, LEVELS)
)
HEADING = re.compile(r"(#{1,6})\s+(.*)")
BULLET = re.compile(r"(?:[-*+]|\d+[.)])\s+")
EVIDENCE = re.compile(r"\s*\[steps?:?\s+([^\]]*)\]", re.IGNORECASE)
CODE = re.compile(r"\s*\[code:?\s+([^\]]*)\]", re.IGNORECASE)
ONE_LEVEL = re.compile(r"\blevels?\s*\d", re.IGNORECASE)
PRIOR_RULE = re.compile(r"\bP(\d+)\b")


@dataclass(frozen=True)
class Block:
    """A heading, a rule with its continuation lines, or a paragraph."""

    headings: tuple[str, ...]  # those that it stands under, in lower case, outermost first
    text: str

    @property
    def is_rule(self) -> bool:
        return bool(BULLET.match(self.text))

    @property
    def sentence(self) -> str:
        return " ".join(BULLET.sub("", _untagged(self.text), count=1).split())

    def shortened(self, width: int) -> str:
        return textwrap.shorten(self.sentence, width, placeholder=" ...")

    @property
    def functions(self) -> set[str]:
        return {name for tag in CODE.findall(self.text) for name in re.findall(r"\w+", tag)}

    def under(self, *titles: str) -> bool:
        return any(heading.startswith(titles) for heading in self.headings)


def rules(rulebook: str, *sections: str) -> list[Block]:
    """The rules under these headings, or all of them."""
    found = [block for block in _blocks(rulebook) if block.is_rule]
    return [rule for rule in found if not sections or rule.under(*sections)]


def faults(rulebook: str, model: str, step_count: int) -> list[str]:
    """Where the words lack evidence, or the words and the code do not name each other."""
    defined, laws = _names(model)
    found, named = [], set()
    for rule in rules(rulebook, VERIFIED, ASSUMED, REFUTED):
        start = f'"{rule.shortened(60)}"'
        steps = [int(n) for tag in EVIDENCE.findall(rule.text) for n in re.findall(r"\d+", tag)]
        named |= (code := rule.functions)
        if not steps and not rule.under(ASSUMED):
            found.append(f"{start} names no evidence: add [steps 3, 7-9]")
        if steps and max(steps) >= step_count:
            found.append(f"{start} cites step {max(steps)}, which has not happened")
        if model and not code and rule.under(VERIFIED):
            found.append(f"{start} names no function: add [code name], or [code none]")
        if model and (missing := code - defined - {"none"}):
            found.append(f"{start} names {', '.join(sorted(missing))}, which model.py lacks")
    if model and not rules(rulebook, VERIFIED, ASSUMED):
        found.append("no rule is listed under Verified or Assumed")
    elif unnamed := laws - named:
        names = ", ".join(sorted(unnamed))
        found.append(f"no rule names the function {names}; a mere helper's name starts with _")
    return found


def manual(rulebook: str, prior: str = "") -> str:
    """The general rules, then those of `prior` that still stand. Text is only ever deleted."""
    kept = [block for block in _blocks(rulebook) if _is_general(block)]
    texts = [_untagged(block.text) for block in kept if _has_content(block, kept)]
    known, refuted = {block.sentence for block in kept}, refutations(rulebook)
    carried = [
        rule.text
        for number, rule in enumerate(prior_rules(prior), 1)
        if number not in refuted and rule.sentence not in known
    ]
    if carried:
        texts += ["## Carried over", *carried]
    return re.sub(r"\n\n(?=[-*+]\s)", "\n", "\n\n".join(texts)).strip() + "\n"


def prior_rules(prior: str) -> list[Block]:
    """What a manual holds to be true. They are known as P1, P2 and so on."""
    blocks = [b for b in _blocks(prior) if not HEADING.match(b.text) and not b.under(REFUTED)]
    return [block for block in blocks if block.is_rule] or blocks


def refutations(rulebook: str) -> dict[int, str]:
    """The prior's rules that this rulebook refutes, by number."""
    return {
        int(number): rule.sentence
        for rule in rules(rulebook, REFUTED)
        for number in PRIOR_RULE.findall(rule.text)
    }


def marked_prior(prior: str, rulebook: str) -> str:
    refuted = refutations(rulebook)
    lines = [
        f"P{number}{' (REFUTED)' * (number in refuted)}: {rule.sentence}"
        for number, rule in enumerate(prior_rules(prior), 1)
    ]
    lines += [f"Found false before: {rule.sentence}" for rule in rules(prior, REFUTED)]
    return "\n".join(lines)


def _blocks(text: str) -> Iterator[Block]:
    path: dict[int, str] = {}
    starts = rf"\n\s*\n(?=\S)|\n(?={BULLET.pattern}|#{{1,6}}\s)"
    spaced = re.sub(r"(?m)^(#{1,6}\s.*)$", r"\1\n", text.replace("\r\n", "\n"))
    for part in re.split(starts, spaced):
        part = "\n".join(line.rstrip() for line in part.strip().splitlines())
        if heading := HEADING.match(part):
            depth = len(heading[1])
            path = {d: title for d, title in path.items() if d < depth}
            path[depth] = " ".join(heading[2].lower().split())
        if part:
            yield Block(tuple(path.values()), part)


def _is_general(block: Block) -> bool:
    about_a_prior = block.under(REFUTED) and PRIOR_RULE.search(block.text)
    about_a_level = any(map(ONE_LEVEL.search, [block.text, *block.headings]))
    return not (block.under(TO_TEST, LEVELS) or about_a_level or about_a_prior)


def _has_content(block: Block, kept: list[Block]) -> bool:
    if not HEADING.match(block.text):
        return True
    depth = len(block.headings)
    return any(b.headings[:depth] == block.headings and not HEADING.match(b.text) for b in kept)


def _untagged(text: str) -> str:
    return CODE.sub("", EVIDENCE.sub("", text))


def _names(model: str) -> tuple[set[str], set[str]]:
    """Every top-level name of a model, and the public functions that `step` itself calls."""
    try:
        body = ast.parse(model).body
    except SyntaxError, ValueError:
        return set(re.findall(r"\w+", model)), set()
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    assigned = [node for node in body if isinstance(node, ast.Assign | ast.AnnAssign)]
    constants = {n.id for node in assigned for n in ast.walk(node) if isinstance(n, ast.Name)}
    steps = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == "step"]
    called = {n.id for node in steps for n in ast.walk(node) if isinstance(n, ast.Name)}
    return functions | constants, {name for name in functions & called if name[0] != "_"}
