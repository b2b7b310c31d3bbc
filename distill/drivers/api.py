"""`distill.fit`: from a game's name to an exported policy."""

import json
import os
import shlex
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distill.drivers.outcome import Outcome, Progress
from distill.errors import DistillError
from distill.export.policy import policy_source
from distill.games.game import Game, GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.workspace.folder import Workspace, check_writable, write_whole

if TYPE_CHECKING:
    import gymnasium

type PathLike = str | os.PathLike[str]

DEFAULT_FRAMES = {"physics": 9_500, "grid": 1_000}
FEWEST_FRAMES = {"physics": 300, "grid": 10}


@dataclass(frozen=True)
class Fit:
    """A finished fit."""

    policy: Path
    workspace: Path
    frames_used: int
    seconds: float
    outcome: Outcome


def fit(
    env: "str | gymnasium.Env",
    *,
    env_args: dict[str, Any] | None = None,
    frames: int | None = None,
    seed: int = 0,
    out: PathLike | None = None,
    workspace: PathLike | None = None,
    games_dir: PathLike | None = None,
    arc_server: str | None = None,
    progress: Progress = lambda spent, doing: None,
) -> Fit:
    """Learn a game within `frames` steps and export a policy for it."""
    began = time.perf_counter()
    if seed < 0:
        raise DistillError(f"The seed must be 0 or more, not {seed}.")
    name = env if isinstance(env, str) else env.spec.id if env.spec else type(env).__name__
    spec = GameSpec(name, env_args or {}, Path(games_dir) if games_dir else None, arc_server)
    kind = "grid" if spec.is_arc else "physics"
    budget = DEFAULT_FRAMES[kind] if frames is None else frames
    if budget < FEWEST_FRAMES[kind]:
        raise DistillError(
            f"{budget} frames are too few to learn from; give at least {FEWEST_FRAMES[kind]}."
        )
    if out:
        check_writable(Path(out))
    with ExitStack() as stack:
        game = stack.enter_context(closing(open_game(spec))) if env is name else _adopt(env, spec)
        place = Workspace(Path(workspace)) if workspace else Workspace.new(name)
        recording = stack.enter_context(place.writing(game.settings))
        try:
            with MeteredGame(game, recording, budget) as metered:
                outcome = _builtin(kind)(metered, place, seed, progress)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(
                f"{recording.spent:,} frames are kept; go on with --workspace {place.folder}"
            )
            raise
        facts = {
            "command": _command(spec, budget, seed),
            "author": "builtin",
            "frames_used": metered.spent,
            "game": game.settings,
        }
        model, rules = (p.read_text(encoding="utf-8") for p in (place.model_path, place.rules_path))
        source = policy_source(model, rules, facts)
        write_whole(place.policy_path, source)
    policy = Path(out) if out else place.policy_path
    if out:
        write_whole(policy, source)
    return Fit(policy, place.folder, metered.spent, time.perf_counter() - began, outcome)


def _adopt(env: Any, spec: GameSpec) -> Game:
    """The caller's own environment object, which the caller also closes."""
    from distill.games.gym import GymGame

    return GymGame(env, spec)


def _builtin(kind: str) -> Any:
    if kind == "grid":
        from distill.drivers.grid import fit_grid

        return fit_grid
    from distill.drivers.physics import fit_physics

    return fit_physics


def _command(spec: GameSpec, frames: int, seed: int) -> str:
    words = ["distill", "fit", "--env", spec.env]
    for key, value in spec.args.items():
        words += ["--env-arg", f"{key}={value if isinstance(value, str) else json.dumps(value)}"]
    return shlex.join([*words, "--frames", str(frames), "--seed", str(seed)])
