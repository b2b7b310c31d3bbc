"""From what the user asked for to a workspace and its setup, checked before any long work."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distill.errors import DistillError
from distill.games.game import GameSpec
from distill.workspace import rulebook
from distill.workspace.folder import Workspace, read_text
from distill.workspace.setup import FILE, Setup

if TYPE_CHECKING:
    from distill.recording.arc_log import Script

FRAMES = {"physics": 9_500, "grid": 1_000}
LLM_FRAMES = FRAMES | {"grid": 3_000}
MOST_RIVALS = 8
LONGEST_PRIOR = 100_000
NO_GAME = GameSpec("")


@dataclass(frozen=True)
class Wishes:
    """What is left out stays as the workspace has it, or takes its default."""

    author: str
    spec: GameSpec = NO_GAME
    frames: int | None = None
    seed: int | None = None
    rivals: int | None = None
    draft: bool = True
    prior: Path | None = None
    hide_name: bool = False
    recordings: Sequence[Path] = ()


def prepare(folder: Path | None, wishes: Wishes) -> Setup:
    for name, value in ("The seed", wishes.seed), ("--frames", wishes.frames):
        if value is not None and value < 0:
            raise DistillError(f"{name} must be 0 or more, not {value}.")
    if wishes.rivals is not None and not 1 <= wishes.rivals <= MOST_RIVALS:
        raise DistillError(f"--rivals takes 1 to {MOST_RIVALS} models, not {wishes.rivals}.")
    if wishes.author == "builtin" and (wishes.rivals or wishes.prior or not wishes.draft):
        raise DistillError("--rivals, --prior and --no-draft need an LLM: add --author claude.")
    if script := script_among(wishes.recordings):
        wishes = _for_replay(script, wishes)
    setup = _so_far(folder, wishes)
    given: dict[str, Any] = {key: getattr(wishes, key) for key in ("frames", "seed", "rivals")}
    setup = replace(setup, **{key: value for key, value in given.items() if value is not None})
    if not setup.spec.env and (setup.frames or wishes.hide_name):
        raise DistillError("Give --env: with no game there is only --from with --frames 0.")
    prior = _read_prior(wishes.prior) if wishes.prior else setup.prior
    if setup.prior not in ("", prior):
        raise DistillError(f"{folder} has another prior, and a prior is never overwritten.")
    setup = replace(setup, author=wishes.author, draft=setup.draft and wishes.draft, prior=prior)
    return setup.withheld() if wishes.hide_name else setup


def script_among(recordings: Sequence[Path]) -> Script | None:
    """The actions to replay, if that is all that `--from` holds."""
    if not recordings:
        return None
    from distill.recording.containers import script_in

    scripts = [script_in(path) for path in recordings]
    if any(scripts) and len(scripts) > 1:
        raise DistillError("A recording of actions with no frames must be the only --from.")
    return scripts[0]


def _for_replay(script: Script, wishes: Wishes) -> Wishes:
    """With no `--env`, the game that the recording names is played, and no further than it goes."""
    from distill.games.arc_toolkit import find_game
    from distill.recording.arc_steps import ARC_PREFIX
    from distill.recording.source import UNNAMED

    spec, count = wishes.spec, len(script.actions)
    only = f"{wishes.recordings[0]} holds {count:,} actions of {script.env} but no frames"
    if not spec.env and script.env != UNNAMED:
        try:
            find_game(script.env.removeprefix(ARC_PREFIX), spec.games_dir, spec.arc_server, False)
        except DistillError as error:
            raise DistillError(f"{only}, and that game is not at hand. {error}") from error
        spec = replace(spec, env=script.env)
        wishes = replace(wishes, frames=count if wishes.frames is None else wishes.frames)
    if not spec.is_arc or script.env not in (UNNAMED, spec.env.split("-")[0]):
        raise DistillError(f"{only}; to replay them, give that game as --env.")
    if wishes.frames is not None and wishes.frames < count:
        raise DistillError(f"{only}. Replaying them steps the game, so give --frames {count}.")
    return replace(wishes, spec=spec)


def _so_far(folder: Path | None, wishes: Wishes) -> Setup:
    spec = wishes.spec if wishes.spec.env else None
    if not spec and (wishes.spec.args or (wishes.spec != NO_GAME and not wishes.recordings)):
        raise DistillError("--env-arg, --games-dir and --arc-server go with --env.")
    budgets = FRAMES if wishes.author == "builtin" else LLM_FRAMES
    budget = budgets["grid" if spec.is_arc else "physics"] if spec else 0
    if not (folder and (folder / FILE).exists()):
        recorded = folder and Workspace(folder).recording_path.exists()
        if not (spec or wishes.recordings or recorded):
            raise DistillError("Give --env or --from, or a --workspace that was served before.")
        if not (spec or wishes.recordings or wishes.frames == 0):
            raise DistillError(
                f"To go on in {folder}, give its --env and --frames again; "
                "--frames 0 learns from what it holds."
            )
        if folder and not recorded and wishes.author == "builtin":
            Workspace(folder).check_vacant()
        return Setup(spec or NO_GAME, budget)
    if wishes.author == "builtin":
        raise DistillError(f"An LLM is the author in {folder}; go on with --author claude.")
    setup = Setup.load(folder, spec)
    if spec and not setup.spec.env:  # so far it had only a recording
        return replace(setup, spec=spec, frames=budget)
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
