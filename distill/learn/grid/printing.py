"""A theory as `model.py` and as `rules.md`."""

import re
import textwrap

from distill.learn.grid.theory import (
    ACTION,
    AFTER_A_MOVE,
    COLOUR_NAMES,
    DANGER,
    EFFECT,
    GOAL,
    LIMIT,
    OTHERS,
    Law,
    Theory,
    size_code,
)
from distill.runtime.grid import laws as verbs
from distill.runtime.grid.actions import Frame

IMPORTS = {
    "distill.runtime.compiling": ["cached", "compiled"],
    "distill.runtime.contract": ["GOING", "LOST", "WON"],
    "distill.runtime.grid.actions": ["ALL_MOVES"],
    "distill.runtime.grid.laws": sorted(set(vars(verbs)) - {"compiled", "inlined"}),
    "distill.runtime.grid.sprites": ["sprite"],
    "distill.runtime.grid.world": ["World", "shape_of"],
}
NO_GOAL = "HAS_GOAL = False  # remove this line once `step` can return WON"
SEEING = """def observe(params, frames, actions):
    return WORLD.read(frames[0])


def render(params, level, state):
    return WORLD.picture(level, state)"""


def model_source(theory: Theory) -> str:
    functions = [*map(_law, _in_order(theory)), _step(theory), _moves(theory)]
    if theory.heuristic:
        functions.append(
            _function("heuristic(params, level, state)", [f"return {theory.heuristic}"])
        )
    code = "\n\n\n".join([*functions, SEEING])
    code = "\n\n\n".join([_constants(theory, code), code])
    used = set(
        re.findall(r"\b[A-Z_]+\b|\w+(?=\()|(?<=@)\w+", re.sub(r'(?s)""".*?"""|#.*?\n', "", code))
    )
    lines = [
        f"from {module} import {', '.join(wanted)}"
        for module, names in IMPORTS.items()
        if (wanted := [name for name in names if name in used])
    ]
    title = (
        '"""The game as pieces that move over a ground of colours. `rules.md` says it in words."""'
    )
    return "\n\n".join([title, "\n".join(lines), code]) + "\n"


def rulebook(theory: Theory, replay: str) -> str:
    lines = ["# Rules"]
    sure = [law for law in _in_order(theory) if law.seen and not law.against]
    doubtful = [law for law in _in_order(theory) if law not in sure]
    for title, found in ("Verified", sure), ("Assumed", doubtful):
        if found:
            lines += ["", f"## {title}", "", *(f"- {law} See `{law.name}`." for law in found)]
    unknown = []
    if not any(law.phase == ACTION for law in theory.laws):
        unknown.append("- What the actions do: no law fits them, so the policy explores instead.")
    if not any(law.phase == GOAL for law in theory.laws):
        unknown.append("- What wins a level.")
    lines += ["", "## To test", "", *unknown] if unknown else []
    lines += ["", "## Evidence", ""]
    lines += [
        f"- A step bar, {width} by {height} at {x}, {y}, is left out of the model."
        for x, y, width, height in theory.status
    ]
    lines += ["- Action 7 takes back the last change."] if theory.undo else []
    return "\n".join([*lines, f"- Replay: {replay}", ""])


def _in_order(theory: Theory) -> list[Law]:
    return sorted(theory.laws, key=lambda law: law.phase)


def _constants(theory: Theory, code: str) -> str:
    names = theory.names
    patches, floors = (
        ", ".join(names[c] for c in cs) for cs in (sorted(theory.patches), theory.floors)
    )
    used = set(re.findall(r"\w+", f"{code} {patches} {floors}"))
    lines = [
        "PARAMS = {}",
        f"MOVE_COUNT = {'ALL_MOVES' if theory.idle or theory.switches else 8}",
        "HASHED = -1  # the count of actions comes last",
        f"STATUS = {theory.status}",
        *(["UNDO = True"] if theory.undo else []),
        *([] if any(law.phase == GOAL for law in theory.laws) else [NO_GOAL]),
        "",
        *(f"{name} = {colour}" for colour, name in enumerate(COLOUR_NAMES) if name in used),
    ]
    for width, height in sorted(set(re.findall(r"SIZE_(\d+)_BY_(\d+)", code))):
        lines.append(f"SIZE_{width}_BY_{height} = shape_of({width}, {height})")
    if theory.looks:
        lines += ["", "# The kinds of piece are numbered on from the colours."]
        lines += [f"{names[kind]} = {kind}" for kind in theory.kinds]
    looks = [
        _look(look, names[kind]) for kind, look in zip(theory.kinds, theory.looks, strict=True)
    ]
    lines.append("\n".join(["LOOKS = [", *looks, "]"]) if looks else "LOOKS = []")
    layers = ", ".join(names[kind] for kind in theory.layers)
    options = {"patches": patches, "floors": floors, "layers": layers}
    given = [f"    {key}=[{value}]," for key, value in options.items() if value or key == "patches"]
    lines += ["WORLD = World(", "    LOOKS,", "    status=STATUS,", *given, ")"]
    return "\n".join(lines)


def _look(look: Frame, name: str) -> str:
    rows = ["".join("." if colour < 0 else f"{colour:x}" for colour in row) for row in look]
    if look.size <= 40:
        return f'    sprite("{" ".join(rows)}"),  # {name}'
    picture = "".join(f"        {row}\n" for row in rows)
    return f'    # {name}\n    sprite("""\n{picture}    """),'


def _law(law: Law) -> str:
    doc = textwrap.wrap(f'"""{law}', 92)
    doc = [f'{doc[0]}"""'] if len(doc) == 1 else [*doc, '"""']
    return _function(f"{law.name}(level, state, move)", [*doc, *law.body])


def _step(theory: Theory) -> str:
    def calls(phase: int, ending: str = "") -> list[str]:
        called = [f"{law.name}(level, state, move)" for law in theory.laws if law.phase == phase]
        if not ending:
            return called
        return [line for call in called for line in (f"if {call}:", f"    return {ending}")]

    lost = "0.0, LOST"
    body, others = ["state[-1] += 1", *calls(ACTION), *calls(EFFECT)], calls(OTHERS)
    if calls(AFTER_A_MOVE):
        body.insert(1, "before = whereabouts(level, state)")
        waiting = [f"    {call}" for call in calls(AFTER_A_MOVE)]
        others = ["if whereabouts(level, state) != before:", *waiting, *others]
    body += [*calls(DANGER, lost), *others] if others else []
    body += calls(DANGER, lost)
    body += [*calls(GOAL, "1.0, WON"), *calls(LIMIT, lost), "return 0.0, GOING"]
    # Python calls this one, so its machine code is worth keeping for the policy's next start.
    return _function("step(params, level, state, move, chance)", body, "cached")


def _moves(theory: Theory) -> str:
    buttons = sorted(theory.buttons)
    body = [f"for index, button in enumerate({tuple(buttons)}):", "    out[index] = button"]
    body = [*(body if buttons else []), f"count = {len(buttons)}"]
    if theory.idle:
        body.append(f"count = list_clicks(level, state, {theory.code(theory.idle)}, 0, out, count)")
    for shape in theory.switches:
        body.append(f"count = list_clicks(level, state, 0, {size_code(shape)}, out, count)")
    return _function("moves(params, level, state, out)", [*body, "return count"])


def _function(head: str, body: list[str], decorator: str = "compiled") -> str:
    return "\n".join([f"@{decorator}", f"def {head}:", *(f"    {line}" for line in body)])
