"""Models and a rulebook for the bundled game Keys, right and wrong."""

from pathlib import Path

MODEL = Path(__file__).with_name("keys_model.py").read_text()
RULES = """\
# Rules

## Verified
- Actions 1 to 4 walk one cell. [steps 1-2] [code step]
- Walls and shut doors block the way. [steps 3] [code is_blocked]

## Assumed
- A key opens the doors of its kind.

## Refuted
- Doors can be walked through. [steps 3]

## To test
- Whether a key can be dropped.

## Levels
- The exit is on the right.
"""


def changed(old, new):
    assert MODEL.count(old) == 1
    return MODEL.replace(old, new)


def line_of(text, source):
    return next(n for n, line in enumerate(source.splitlines(), 1) if text in line)


OPEN_DOORS = changed("return not state[1 + kind]", "return False")
