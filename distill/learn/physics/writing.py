"""Write a theory as `model.py`: one named, compiled function for each law."""

import base64
import itertools
import math
import re
import textwrap
import zlib

import numpy as np

from distill.learn.physics.kind import Kind
from distill.learn.physics.law import Law, Stage, Ticks, indented, phrase
from distill.learn.physics.motion import Motion
from distill.learn.physics.practice import Practice
from distill.learn.physics.strategy import button_groups, by_habit, planning, sweeping
from distill.learn.physics.theory import Theory
from distill.runtime import blobs, contract, drawing, habits, scenes, seeing, senses, tracking
from distill.runtime.blobs import Pixels

SIGNATURE = "params, level, state"


def model_source(theory: Theory, laws: list[Law], practice: Practice | None = None) -> str:
    body = "\n\n\n".join(
        [
            _layout(theory, practice) + "\n\n" + _constants(theory, laws, practice),
            *map(_function, sorted(laws, key=lambda law: law.stage)),
            _step(theory, laws),
            _habitual_move() if practice else _moves(theory),
            _heuristic(laws),
            _observe(theory, practice),
            _pictures(theory, practice),
        ]
    )
    about = '"""A model of the game, written by the built-in author. `rules.md` has it in words."""'
    return f"{about}\n\nimport numpy as np\n\n{_imports(body)}\n\n{body}\n"


def sentence(law: Law) -> str:
    words = law.words[:1].upper() + law.words[1:]
    return f"{words} ({law.evidence})." if law.evidence else f"{words}."


def _imports(body: str) -> str:
    used = set(re.findall(r"\w+", re.sub(r'(?s)""".*?"""|#[^\n]*', "", body)))
    lines = ["from distill.runtime.compiling import compiled, inlined"]
    homes = {
        blobs: ["SIGHTINGS"],
        contract: ["GOING", "LOST", "NO_MOVE"],
        drawing: ["draw_blocks", "draw_field", "draw_objects"],
        habits: ["make_habits", "react"],
        scenes: ["Look", "Sprite", "make_scene", "unpack"],
        seeing: ["see", "see_blocks"],
        senses: ["FAVOURITE", "FIRST_TRACE", "TRACE"],
        tracking: [name for name in vars(tracking) if name not in vars(seeing)],
    }
    for module, offered in homes.items():
        names = ", ".join(sorted(used.intersection(offered)))
        start = f"from {module.__name__} import "
        if names:
            fits = len(start + names) < 100
            lines.append(start + (names if fits else f"(\n{_wrapped(names)}\n)"))
    return "\n".join(lines)


def _history(theory: Theory) -> int:
    """How many of the latest buttons the laws look back on, with room for a refitted delay."""
    delays = [m.terms["buttons"]["delay"] for m in theory.motions if "buttons" in m.terms]
    delays += [max(delays) + 2 * m.terms["slip"]["frames"] for m in theory.sticky]
    delays += [max(delays) + 1 - 1 / m.best.ticks for m in theory.motions if m.best.ticks > 1]
    return math.floor(max([0, *delays, *(s.delay for s in theory.spawnings)]) + 0.5) + 2


def _layout(theory: Theory, practice: Practice | None) -> str:
    parts = [
        (kind.name.upper(), "SLOT" if kind.slots == 1 else f"{kind.slots} * SLOT")
        for kind in theory.kinds
    ]
    parts += [
        (f"{m.name}_BEAT", f"VOTES + {m.best.beat.period}") for m in theory.motions if m.best.beat
    ]
    parts += [(f"{m.name}_OWED", f"{m.reaction}") for m in theory.sticky]
    if ticking := [motion for motion in theory.motions if motion.best.ticks > 1]:
        parts += [
            ("TICKS_LEFT", "1"),
            *((f"{m.name}_TRAIL", f"{m.best.ticks + 1}") for m in ticking),
        ]
    if blocks := theory.footage.blocks:
        parts.append(("BLOCKS", "{} * {}".format(*blocks.shape)))
    parts += [("HABIT", f"FIRST_TRACE + {len(theory.kinds)} * TRACE")] * bool(practice)
    lines = [
        "# The state: this frame's results and chance, the latest buttons, and a slot per object.",
        "REWARD, STATUS, COST, RISK, HURRY, DROUGHT, CHANCE, PRESSED = range(8)",
    ]
    start, size = "PRESSED", str(_history(theory))
    for name, next_size in [*parts, ("STATE_SIZE", "")]:
        lines.append(f"{name} = {start} + {size}")
        start, size = name, next_size
    return "\n".join(lines)


def _constants(theory: Theory, laws: list[Law], practice: Practice | None) -> str:
    values = {f"{law.name}_{key}".upper(): v for law in laws for key, v in law.constants.items()}
    for motion in theory.motions:
        values |= _filter_constants(motion)
    lines = ["PARAMS = {", *(f'    "{name}": {v:.5g},' for name, v in values.items()), "}"]
    if values:
        lines.append(f"(\n{_wrapped(', '.join(values))},\n) = range(len(PARAMS))")
    lines += ["", f"MOVE_COUNT = {theory.footage.buttons}"]
    settings = by_habit(practice.wait) if practice else planning(theory)
    lines.append(f"PLANNING = {settings}".replace("'", '"'))
    if not practice and (line := sweeping(theory)):
        lines.append('PLANNING |= {{"coordinate": {}, "stride": {:.3g}}}'.format(*line))
    return "\n".join(lines)


def _function(law: Law) -> str:
    tables = {key: f"{law.name}_{key}".upper() for key in law.tables}
    lines = [f"{key} = p[{law.name.upper()}_{key.upper()}]" for key in law.constants]
    code = law.code
    for key, name in tables.items():
        code = re.sub(rf"\b{key}\b", name, code)
    pairs = list(zip(["it", "other"], law.kinds, strict=False))
    for variable, kind in reversed(pairs):
        if kind.slots == 1:
            code = re.sub(rf"(?<=[\[ ]){variable}(?= \+|,)", kind.name.upper(), code)
    code = _for_each(pairs, code)
    words = textwrap.fill(
        f'"""{sentence(law)}"""', 100, initial_indent="    ", subsequent_indent="    "
    )
    data = "".join(f"{name} = np.array({law.tables[key]})\n\n\n" for key, name in tables.items())
    return (
        f"{data}@inlined\ndef {law.name}(p, s):\n{words}\n{indented(chr(10).join([*lines, code]))}"
    )


def _for_each(pairs: list[tuple[str, Kind]], code: str) -> str:
    for variable, kind in reversed(pairs):
        if kind.slots > 1:
            code = f"{_loop(variable, kind)}\n    if s[{variable} + ALIVE]:\n{indented(code, 2)}"
    lone = [f"s[{kind.name.upper()} + ALIVE]" for _, kind in pairs if kind.slots == 1]
    return f"if {' and '.join(lone)}:\n{indented(code)}" if lone else code


def _loop(variable: str, kind: Kind) -> str:
    name = kind.name.upper()
    return f"for {variable} in range({name}, {name} + {kind.slots} * SLOT, SLOT):"


def _step(theory: Theory, laws: list[Law]) -> str:
    history = _history(theory)
    lines = ["state[REWARD], state[STATUS], state[CHANCE] = 0.0, GOING, chance"]
    lines += [f"press(state, PRESSED, {history}, move)"]
    lines += [
        f"tick(state, {m.name}_BEAT, {m.best.beat.period})" for m in theory.motions if m.best.beat
    ]
    watched = [bounce.other.kind for bounce in theory.bounces]
    watched += [motion.tracks.kind for motion in theory.motions if motion.best.beat]
    watched += [outcome.it.kind for outcome in theory.outcomes if outcome.is_hazard]
    lines += [f"remember(state, {k.name.upper()}, {k.slots})" for k in dict.fromkeys(watched)]
    ordered = sorted((law for law in laws if law.stage != Stage.GUIDE), key=lambda law: law.stage)
    for ticks, group in itertools.groupby(ordered, lambda law: law.ticks):
        calls = [f"{law.name}(params, state)" for law in group]
        lines += _in_ticks(ticks, calls) if ticks else calls
    if any(bounce.is_own for bounce in theory.bounces):
        lines.append("state[DROUGHT] = 0 if state[REWARD] else state[DROUGHT] + 1")
    steady = f" {theory.ledger.steady:+}" if theory.ledger.steady > 0 else ""
    lines.append(f"return state[REWARD]{steady}, int(state[STATUS])")
    return _define(f"step({SIGNATURE}, move, chance)", "One frame.", lines)


def _in_ticks(ticks: Ticks, calls: list[str]) -> list[str]:
    kind, _, axis = ticks.motion.rpartition("_")
    trail, place = f"{ticks.motion}_TRAIL", f"state[{kind} + {axis}]"
    return [
        f"for left in range({ticks.number - 1}, -1, -1):  # the ticks between two frames",
        *map(indented, [f"state[TICKS_LEFT], state[{trail} + left + 1] = left, {place}", *calls]),
        f"state[{trail}] = {place}",
    ]


def _moves(theory: Theory) -> str:
    groups = button_groups(theory)
    about = "One button of each group that moves things alike; the idle one comes first."
    buttons = [group[0] for group in groups]
    lines = [
        f"for i, button in enumerate(({', '.join(map(str, buttons))},)):",
        "    out[i] = button",
    ]
    return _define(f"moves({SIGNATURE}, out)", about, [*lines, f"return {len(buttons)}"])


def _habitual_move() -> str:
    lines = ["out[0] = int(state[HABIT + FAVOURITE])", "return 1"]
    return _define(f"moves({SIGNATURE}, out)", "Only the button that habit favours.", lines)


def _heuristic(laws: list[Law]) -> str:
    calls = [f"{law.name}(params, state)" for law in laws if law.stage == Stage.GUIDE]
    lines = ["state[COST] = state[RISK]", *calls, "return state[COST]"]
    return _define(f"heuristic({SIGNATURE})", "What it costs to be where the player is.", lines)


def _filter_constants(motion: Motion) -> dict[str, float]:
    terms, name = motion.terms, motion.name
    if "coast" in terms:
        speed = motion.tracks.first_speed[motion.axis]
        return {f"{name}_FIRST_SPEED": speed, f"{name}_DRIFT": max(terms["flight"]["drift"], 0.002)}
    if "aim_trust" not in terms["place"]:
        return {}
    return {f"{name}_{key.upper()}": value for key, value in terms["place"].items()}


def _observe(theory: Theory, practice: Practice | None) -> str:
    lines = ["if move != NO_MOVE:", f"    step({SIGNATURE}, move, 0.5)"]
    scene = "level[0]" if practice else "level"
    if theory.footage.blocks:
        lines.append(f"see_blocks({scene}, frame, state, BLOCKS, BLOCK_SPOTS)")
    lines.append(f"seen = {scene}[SIGHTINGS][: see({scene}, frame)]")
    if practice:
        lines.append("react(state[HABIT:], level[1], seen, frame, move)")
    lines.append("state[RISK], surprised = 0.0, False")
    for number, tracks in enumerate(theory.tracks):
        kind, follow = tracks.kind, []
        it = kind.name.upper() if kind.slots == 1 else "it"
        for motion in theory.motions_of(tracks):
            constants = [f"params[{name}]" for name in _filter_constants(motion)]
            function = "follow_flight" if "coast" in motion.terms else "follow_place"
            if function == "follow_place":
                constants += ["1.0", "0.0", "0.0"][len(constants) :]
            if beat := motion.best.beat:
                listen = f"{motion.name}_BEAT, {beat.period}, {it}, {motion.axis}, {beat.rests}"
                follow.append(f"hear_beat(state, {listen})")
            arguments = f"state, {it}, {motion.axis}, {', '.join(constants)}"
            follow.append(_call(f"surprised |= {function}", arguments, 2 + (kind.slots > 1)))
        where = f"{kind.name.upper()}, {kind.slots}, seen, {number}"
        lines += ["", f"surprised |= match(state, {where}, {kind.leap:.1f}, {kind.patience})"]
        lines.append(_for_each([("it", kind)], "\n".join(follow)).replace("s[", "state[", 1))
    about = "Predict the frame, then correct the state by what it shows. True on a surprise."
    return _define(
        f"observe({SIGNATURE}, frame, move)", about, [*lines, "return surprised"], "@compiled\n"
    )


def _pictures(theory: Theory, practice: Practice | None) -> str:
    footage, wall = theory.footage, theory.footage.blocks
    data = [
        "\n".join(["SPRITES = [", *map(_sprite, theory.kinds + theory.debris), "]"]),
        f"FIELD = {theory.field}  # what is outside shows only scores and the like",
        f"BACKGROUND = {_picture(footage.background)}",
    ]
    drawn = ["picture = draw_field(BACKGROUND, FIELD)"]
    if wall:
        spots = _wrapped(str(wall.spots.ravel().tolist())[1:-1])
        data.append("# For each block: the pixels in two opposite corners, and its colour.")
        data.append(f"BLOCK_SPOTS = np.array([\n{spots}\n]).reshape(-1, 3)")
        drawn.append("draw_blocks(picture, state, BLOCKS, BLOCK_SPOTS)")
    for number, kind in enumerate(theory.kinds):
        drawn.append(
            f"draw_objects(picture, state, {kind.name.upper()}, {kind.slots}, SPRITES[{number}])"
        )
    idle = button_groups(theory)[0][0]
    begin = [
        "state = np.zeros(STATE_SIZE)",
        f"state[PRESSED : PRESSED + {_history(theory)}] = {idle}",
    ]
    level = "make_scene(BACKGROUND, FIELD, SPRITES)"
    if practice:
        body = f"SPRITES[:{len(theory.kinds)}], {practice.player}, {practice.floor:#08x}"
        begin.append(f"habits = make_habits(WEIGHTS, BUTTON_EFFECTS, {body})")
        data.append(_habits(practice))
    begin.append(f"return ({level}, habits), state" if practice else f"return {level}, state")
    return "\n\n\n".join(
        [
            _define("begin(params)", "The scenery, and a state with nothing in it.", begin, ""),
            _define(
                f"render({SIGNATURE})",
                "The frame that a state shows.",
                [*drawn, "return picture"],
                "",
            ),
            "\n".join(data),
        ]
    )


def _habits(practice: Practice) -> str:
    *hidden, last = practice.network.layers
    layers = [*hidden, last - last.mean(1, keepdims=True)]  # what all buttons share favours none
    rounded = [np.round(w * 127 / max(abs(w).max(), 1e-9)).astype(np.int8) for w in layers]
    weights = "".join(f"{_picture(w.view(np.uint8))}.view(np.int8),\n" for w in rounded)
    effects = "".join(f"{row},\n" for row in practice.effects)
    return f"""\
# For each button: its way along x, its way along y, and whether it does more.
BUTTON_EFFECTS = [\n{indented(effects)}]
WEIGHTS = [\n{indented(weights)}]"""


def _sprite(kind: Kind) -> str:
    looks = [
        f"Look({size}, ({', '.join(f'{c:#08x}' for c in colours)}{',' * (len(colours) == 1)})),"
        for size, colours in kind.looks
    ]
    lines = [f"[{looks[0][:-1]}],"] if len(looks) == 1 else ["[", *map(indented, looks), "],"]
    lines.append(f"zone={kind.zone}, cut={kind.cut}, haunt={kind.haunt},")
    about = phrase(kind) if kind.name else "debris, known only so that it is taken for nothing else"
    if kind.art and kind.name:
        lines += ['art="""', *map(indented, kind.art.split()), '""",']
    return indented(f"Sprite(  # {about}\n{indented(chr(10).join(lines))}\n),")


def _picture(pixels: Pixels) -> str:
    text = base64.b64encode(zlib.compress(np.ascontiguousarray(pixels).tobytes(), 9)).decode()
    lines = "\n".join(f'    "{text[i : i + 92]}"' for i in range(0, len(text), 92))
    return f"unpack(\n{lines},\n    {pixels.shape},\n)"


def _define(signature: str, about: str, lines: list[str], decorator: str = "@inlined\n") -> str:
    body = "\n".join([f'"""{about}"""', *lines])
    return f"{decorator}def {signature}:\n{indented(body)}"


def _call(function: str, arguments: str, depth: int) -> str:
    fits = 4 * depth + len(function) + len(arguments) < 99
    return f"{function}({arguments})" if fits else f"{function}(\n    {arguments}\n)"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 98, initial_indent="    ", subsequent_indent="    ")
