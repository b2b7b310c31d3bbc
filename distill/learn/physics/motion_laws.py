"""State a fitted motion as laws: each form's own words and code, for that kind and axis."""

import ast
import inspect
import re
import textwrap
from functools import cache

import numpy as np

from distill.learn.physics.forms import FORMS, ON_A_BEAT
from distill.learn.physics.law import AXES, SIDES, Law, Stage, Ticks, indented, listed, phrase
from distill.learn.physics.motion import Motion

SLIPPING = """\
late = slip * ((s[CHANCE] < odds) + (s[CHANCE] < 0.6 * odds))  # or twice in a row
button = pressed(s, PRESSED, effects, {since} + late, {ticks})
s[{name}_OWED] += push * (pressed(s, PRESSED, effects, {since}, {ticks}) - button)
"""


def motion_laws(motion: Motion) -> list[Law]:
    laws = [_law(motion, form) for form in FORMS if form in motion.terms]
    return [_making_up(motion), *laws] if len(motion.slips) else laws


def _making_up(motion: Motion) -> Law:
    """Without this, every plan would have to be safe against slips that a later one can mend."""
    kind, frames, owed = motion.tracks.kind, motion.reaction, f"{motion.name}_OWED"
    place = "AIM_" * ("aim" in motion.terms) + AXES[motion.axis].upper()
    return Law(
        f"{motion.name.lower()}_makes_up",
        Stage.MOTION,
        f"a button that came late is made up for in the first idle frame after {frames}",
        "",
        f"""\
overdue = s[{owed} + {frames - 1}]
press(s, {owed}, {frames}, 0)
s[{owed} + {frames - 1} if effects[int(s[PRESSED])] else it + {place}] += overdue""",
        (kind,),
        tables={"effects": motion.best.effects.round(3).tolist()},
    )


def _law(motion: Motion, form: str) -> Law:
    best, kind, axis = motion.best, motion.tracks.kind, AXES[motion.axis]
    low, high = SIDES[motion.axis]
    words, code = _source(form)
    code = re.sub(r"\b(V|AIM_|DOUBT_)?X\b", rf"\g<1>{axis.upper()}", code)
    constants, tables = dict(best.terms[form]), {}
    details = {
        "it": phrase(kind),
        "axis": axis,
        "low": low,
        "high": high,
        "when": "",
        "delayed": "",
    }
    kinds = (kind, best.other.kind) if best.other and "other" in code else (kind,)
    details["other"] = phrase(kinds[-1])
    if "button" in code:
        constants["delay"] = delay = best.terms["buttons"]["delay"]
        tables["effects"] = best.effects.round(3).tolist()
        since = "delay" + f" + s[TICKS_LEFT] / {best.ticks}" * (best.ticks > 1)
        if len(motion.slips):
            code = SLIPPING.format(since=since, ticks=best.ticks, name=motion.name) + code
        else:
            code = f"button = pressed(s, PRESSED, effects, {since}, {best.ticks})\n{code}"
        ways = [(-1, ("left", "up")[motion.axis]), (1, ("right", "down")[motion.axis])]
        groups = [(np.flatnonzero(np.equal(best.signs, sign)).tolist(), way) for sign, way in ways]
        details["buttons"] = " and ".join(f"{listed(b)} ({way})" for b, way in groups if b)
        details["delayed"] = f", {delay:.2g} frames late" if delay >= 0.1 else ""
        if changes := len(motion.slips):
            odds, frames = np.mean(motion.slips > 0), best.terms["slip"]["frames"]
            constants |= {"odds": odds, "slip": frames}
            details["delayed"] += f"; {odds:.0%} of {changes} changes of button came"
            details["delayed"] += f" {frames:.2g} frames later still"
    if best.beat and form in ON_A_BEAT:
        rests, period = best.beat.rests, best.beat.period
        code = f"if {'not ' * rests}on_beat(s, {motion.name}_BEAT):\n{indented(code)}"
        details["when"] = f", {'resting' if rests else 'only'} one frame in {period}"
    if best.every > 1 and form in ON_A_BEAT:
        code = f"if s[TICKS_LEFT] % {best.every} == 0:\n{indented(code)}"
    if best.ticks > 1:
        details["when"] = f", {best.ticks // best.every} times a frame"
        details["delayed"] = f", {best.ticks} times a frame{details['delayed']}"
    steps = motion.steps.get(form, [])
    evidence = f"seen at {len(steps)} crossings"
    if form in motion.error_without:
        evidence = f"predictions are off by {best.error:.2f} pixels with it"
        evidence += f" and {motion.error_without[form]:.2f} without"
    wall = form.replace("low", low).replace("high", high)
    return Law(
        f"{kind.name}_{wall}" if wall != form else f"{kind.name}_{form}_{axis}",
        Stage.FOLLOWING if best.other else Stage.MOTION,
        re.sub(r"( 1 (?:pixel|frame))s", r"\1", words.format(**details, **constants)),
        evidence,
        code,
        kinds,
        constants,
        tables,
        steps,
        Ticks(best.ticks, motion.name) if best.ticks > 1 else None,
    )


@cache
def _source(form: str) -> tuple[str, str]:
    """A form's docstring, and the rest of its body."""
    source = inspect.getsource(inspect.unwrap(FORMS[form]))
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    body = source.splitlines()[function.body[0].end_lineno :]
    return ast.get_docstring(function) or "", textwrap.dedent("\n".join(body))
