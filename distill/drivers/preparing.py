"""From what the user asked for to a workspace and its setup, checked before any long work."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from distill.errors import DistillError
from distill.games.game import GameSpec
from distill.workspace import rulebook
from distill.workspace.folder import read_text
from distill.workspace.setup import FILE, Setup

FRAMES = {"physics": 9_500, "grid": 1_000}
LLM_FRAMES = FRAMES | {"grid": 3_000}
MOST_RIVALS = 8
LONGEST_PRIOR = 100_000


@dataclass(frozen=True)
class Wishes:
    """What is left out stays as the workspace has it, or takes its default."""

    author: str
    spec: GameSpec | None = None
    frames: int | None = None
    seed: int | None = None
    rivals: int | None = None
    draft: bool = True
    prior: Path | None = None
    hide_name: bool = False


def kind_of(spec: GameSpec) -> str:
    return "grid" if spec.is_arc else "physics"


def prepare(folder: Path | None, wishes: Wishes) -> Setup:
    if wishes.seed is not None and wishes.seed < 0:
        raise DistillError(f"The seed must be 0 or more, not {wishes.seed}.")
    if wishes.rivals is not None and not 1 <= wishes.rivals <= MOST_RIVALS:
        raise DistillError(f"--rivals takes 1 to {MOST_RIVALS} models, not {wishes.rivals}.")
    if wishes.author == "builtin" and (wishes.rivals or wishes.prior or not wishes.draft):
        raise DistillError("--rivals, --prior and --no-draft need an LLM: add --author claude.")
    setup = _so_far(folder, wishes)
    given: dict[str, Any] = {key: getattr(wishes, key) for key in ("frames", "seed", "rivals")}
    setup = replace(setup, **{key: value for key, value in given.items() if value is not None})
    prior = _read_prior(wishes.prior) if wishes.prior else setup.prior
    if setup.prior not in ("", prior):
        raise DistillError(f"{folder} has another prior, and a prior is never overwritten.")
    setup = replace(setup, author=wishes.author, draft=setup.draft and wishes.draft, prior=prior)
    return setup.withheld() if wishes.hide_name else setup


def _so_far(folder: Path | None, wishes: Wishes) -> Setup:
    spec = wishes.spec
    if not (folder and (folder / FILE).exists()):
        if spec is None:
            raise DistillError("Give --env, or a --workspace that has been served before.")
        return Setup(spec, (FRAMES if wishes.author == "builtin" else LLM_FRAMES)[kind_of(spec)])
    if wishes.author == "builtin":
        raise DistillError(f"An LLM is the author in {folder}; go on with --author claude.")
    setup = Setup.load(folder, spec)
    if spec and (spec.env, spec.args) != (setup.spec.env, setup.spec.args):
        raise DistillError(f"{folder} holds another game, or other settings of it.")
    if wishes.hide_name and not setup.alias:
        raise DistillError(f"{folder} shows its game's name already; use a new workspace.")
    return replace(setup, spec=spec) if spec and (spec.games_dir or spec.arc_server) else setup


def _read_prior(path: Path) -> str:
    """A manual, or the manual of a finished workspace."""
    text = read_text(path / "manual.md" if path.is_dir() else path)
    if len(text) > LONGEST_PRIOR:
        raise DistillError(f"{path} is too long for a manual: over {LONGEST_PRIOR:,} characters.")
    if not (rulebook.prior_rules(text) or rulebook.rules(text)):
        raise DistillError(f"{path} holds no rules.")
    return text
