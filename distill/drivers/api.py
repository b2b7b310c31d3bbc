"""`distill.fit`: from a game's name to an exported policy."""

import os
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distill.drivers.claude.options import Claude
from distill.drivers.outcome import Outcome, Progress
from distill.drivers.preparing import Wishes, kind_of, prepare
from distill.drivers.reporting import try_report
from distill.errors import DistillError
from distill.export.policy import policy_source, read_fit
from distill.games.game import Game, GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.workspace.folder import Workspace, check_writable, read_text, write_whole
from distill.workspace.setup import Setup

if TYPE_CHECKING:
    import gymnasium

type PathLike = str | os.PathLike[str]

FEWEST_FRAMES = {"physics": 300, "grid": 10}


@dataclass(frozen=True)
class Fit:
    """A finished fit."""

    policy: Path
    workspace: Path
    frames_used: int
    seconds: float
    outcome: Outcome
    report: Path | None  # None if it could not be written


def fit(
    env: "str | gymnasium.Env",
    *,
    env_args: dict[str, Any] | None = None,
    frames: int | None = None,
    seed: int | None = None,
    out: PathLike | None = None,
    workspace: PathLike | None = None,
    games_dir: PathLike | None = None,
    arc_server: str | None = None,
    author: str | Claude = "builtin",
    rivals: int | None = None,
    prior: PathLike | None = None,
    draft: bool = True,
    progress: Progress = lambda spent, doing: None,
) -> Fit:
    """Learn a game within `frames` steps and export a policy for it.

    `author` is "builtin", "claude" or a `Claude(...)` with options. Only Claude spends money.
    """
    began = time.perf_counter()
    claude = Claude() if author == "claude" else author if isinstance(author, Claude) else None
    if not claude and author != "builtin":
        raise DistillError(f"The author is builtin or claude, not {author}.")
    name = env if isinstance(env, str) else env.spec.id if env.spec else type(env).__name__
    spec = GameSpec(name, env_args or {}, _path(games_dir), arc_server)
    wishes = Wishes(
        "claude" if claude else "builtin", spec, frames, seed, rivals, draft, _path(prior)
    )
    setup = prepare(_path(workspace), wishes)
    if setup.frames < (fewest := FEWEST_FRAMES[kind_of(spec)]):
        raise DistillError(
            f"{setup.frames} frames are too few to learn from; give at least {fewest}."
        )
    if out:
        check_writable(Path(out))
    with ExitStack() as stack:
        write = _fit_builtin
        if claude:
            from distill.drivers.claude.fitting import claude_author

            write = stack.enter_context(claude_author(claude))
        game = (
            stack.enter_context(closing(open_game(setup.spec)))
            if env is name
            else _adopt(env, spec)
        )
        place = Workspace(Path(workspace)) if workspace else Workspace.new(name)
        recording = stack.enter_context(place.writing(setup.shown(game.settings)))
        try:
            with MeteredGame(game, recording, setup.frames) as metered:
                outcome = write(metered, place, setup, progress)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(
                f"{recording.spent:,} frames are kept; go on with --workspace {place.folder}"
            )
            raise
        source = read_text(place.policy_path)
    if levels := read_fit(source, "The policy").get("levels"):
        outcome = replace(outcome, facts=outcome.facts | {"levels": levels})
    if out:
        write_whole(Path(out), source)
    policy = Path(out) if out else place.policy_path
    progress(metered.spent, "writing the report")
    report = try_report(place.folder)
    return Fit(policy, place.folder, metered.spent, time.perf_counter() - began, outcome, report)


def _fit_builtin(game: MeteredGame, place: Workspace, setup: Setup, progress: Progress) -> Outcome:
    outcome: Outcome = _builtin(kind_of(setup.spec))(game, place, setup.seed, progress)
    facts = setup.header(game.spent, game.recording.settings)
    model, rules = read_text(place.model_path), read_text(place.rules_path)
    write_whole(place.policy_path, policy_source(model, rules, facts, game.recording))
    return outcome


def _builtin(kind: str) -> Any:
    if kind == "grid":
        from distill.drivers.grid import fit_grid

        return fit_grid
    from distill.drivers.physics import fit_physics

    return fit_physics


def _adopt(env: Any, spec: GameSpec) -> Game:
    """The caller's own environment object, which the caller also closes."""
    from distill.games.gym import GymGame

    return GymGame(env, spec)


def _path(given: PathLike | None) -> Path | None:
    return Path(given) if given else None
