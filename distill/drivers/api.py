"""`distill.fit`: from a game's name to an exported policy."""

import os
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distill.drivers.claude.options import Claude
from distill.drivers.opening import open_work
from distill.drivers.outcome import Outcome, Progress
from distill.drivers.preparing import Wishes, prepare
from distill.drivers.reporting import try_report
from distill.errors import DistillError
from distill.export.policy import policy_source, read_fit
from distill.games.game import Game, GameSpec
from distill.games.metered import MeteredGame
from distill.recording.store import START
from distill.workspace.folder import Workspace, check_writable, read_text, write_whole
from distill.workspace.setup import Setup

if TYPE_CHECKING:
    import gymnasium

type PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Fit:
    """A finished fit."""

    policy: Path
    workspace: Path
    frames_used: int
    seconds: float
    outcome: Outcome
    report: Path | None  # None if it could not be written
    frames_imported: int
    notes: list[str]  # what the import read, mended and left out


def fit(
    env: str | gymnasium.Env | None = None,
    *,
    recordings: PathLike | Sequence[PathLike] = (),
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

    It starts from the frames of `recordings`, which cost nothing; with those, `env` is optional.
    `author` is "builtin", "claude" or a `Claude(...)` with options. Only Claude spends money.
    """
    began = time.perf_counter()
    claude = Claude() if author == "claude" else author if isinstance(author, Claude) else None
    if not claude and author != "builtin":
        raise DistillError(f"The author is builtin or claude, not {author}.")
    own = None if isinstance(env, str | None) else env
    spec = GameSpec(_name(env), env_args or {}, _path(games_dir), arc_server)
    listed = [recordings] if isinstance(recordings, str | os.PathLike) else recordings
    paths = [Path(path) for path in listed]
    kind = "claude" if claude else "builtin"
    wishes = Wishes(kind, spec, frames, seed, rivals, draft, _path(prior), recordings=paths)
    setup = prepare(_path(workspace), wishes)
    if out:
        check_writable(Path(out))
    with ExitStack() as stack:
        write = _fit_builtin
        if claude:
            from distill.drivers.claude.fitting import claude_author

            write = stack.enter_context(claude_author(claude))
        if paths:
            progress(0, "importing")
        live = None if own is None else _adopt(own, spec)
        work = stack.enter_context(open_work(_path(workspace), setup, paths, live))
        place, metered = work.place, work.game
        try:
            outcome = write(metered, place, setup, progress)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(
                f"{metered.spent:,} frames are kept; go on with --workspace {place.folder}"
            )
            raise
        except OSError as error:
            raise DistillError(
                f"The fit stopped: {error}. Go on with --workspace {place.folder}"
            ) from error
        imported = metered.recording.imported.get("frames", 0)
        source = read_text(place.policy_path)
    if levels := read_fit(source, "The policy").get("levels"):
        outcome = replace(outcome, facts=outcome.facts | {"levels": levels})
    if out:
        write_whole(Path(out), source)
    policy = Path(out) if out else place.policy_path
    progress(metered.spent, "writing the report")
    report = try_report(place.folder)
    seconds = time.perf_counter() - began
    return Fit(policy, place.folder, metered.spent, seconds, outcome, report, imported, work.notes)


def _fit_builtin(game: MeteredGame, place: Workspace, setup: Setup, progress: Progress) -> Outcome:
    if not game.left and all(action == START for action, _ in game.recording.rewards()):
        raise DistillError(
            f"{place.folder} holds no play to learn from, and {game.spent:,} frames are spent; "
            "give --env and more --frames."
        )
    outcome: Outcome = _builtin(game.recording.settings["kind"])(game, place, setup.seed, progress)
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


def _name(env: str | gymnasium.Env | None) -> str:
    if isinstance(env, str | None):
        return env or ""
    return env.spec.id if env.spec else type(env).__name__


def _adopt(env: Any, spec: GameSpec) -> Game:
    """The caller's own environment object, which the caller also closes."""
    from distill.games.gym import GymGame

    return GymGame(env, spec)


def _path(given: PathLike | None) -> Path | None:
    return Path(given) if given else None
