"""The one set of instructions: as a skill for coding agents, and as Claude's system prompt."""

from importlib.resources import files
from pathlib import Path

from distill.errors import DistillError
from distill.instruments import INSTRUMENTS
from distill.instruments.registry import Instrument

HOMES = ".claude/skills/distill", ".agents/skills/distill"  # Claude Code's, and Codex's
CONTRACTS = {"physics": ["models.md"], "grid": ["models.md", "grids.md"]}
FRONT = """\
---
name: distill
description: Learn a game from its frames, win it in few actions and export a standalone policy, \
with the distill commands. Use when asked to play, solve or distil an ARC-AGI-3, Atari or \
Gymnasium game, or in a folder that holds study.json.
---
"""
COMMANDS = """\
## Commands

Every instrument is `distill NAME`, run in the workspace or with `--workspace DIR`.
If no game is served yet, `distill serve --env GAME --detach` makes a workspace. Edit `rules.md` and
`model.py` there yourself, and leave its other files and its git history to the tool. Open the
pictures that commands name. `distill analyse -` reads its code from standard input.

Before you write a model, read [models.md](models.md), and for a grid [grids.md](grids.md).
"""
TOOLS = """\
Every instrument is one of your tools; `act 'a' 'b'` above means `moves=["a", "b"]`. Use `write`,
`edit` and `read` for the rulebook and the models. End your turn only after `export`.
"""


def system_prompt(kind: str) -> str:
    return "\n".join([_page("instructions.md"), TOOLS, *map(_page, CONTRACTS[kind])])


def install_skill(root: Path) -> list[Path]:
    usage = "".join(f"\n{_usage(instrument)}" for instrument in INSTRUMENTS.values())
    pages = {name: _page(name) for name in CONTRACTS["grid"]}
    pages["SKILL.md"] = "\n".join([FRONT, _page("instructions.md"), COMMANDS + usage, ""])
    homes = [root / home for home in HOMES]
    for home in homes:
        try:
            home.mkdir(parents=True, exist_ok=True)
            for name, text in pages.items():
                (home / name).write_text(text, encoding="utf-8")
        except OSError as error:
            raise DistillError(f"Cannot write the skill to {home}: {error.strerror}.") from error
    return homes


def _page(name: str) -> str:
    """A page of the manual, without its part for those who use distill from Python."""
    text = files("distill").joinpath("skill", name).read_text(encoding="utf-8")
    return text.partition("\n## From Python")[0]


def _usage(instrument: Instrument) -> str:
    words = [
        one.name.upper() if one.positional else f"--{one.name}" for one in instrument.arguments
    ]
    return f"- `{' '.join([instrument.name, *words])}`: {' '.join(instrument.help.split())}"
