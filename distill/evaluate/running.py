"""Play an exported policy in a fresh game. Nothing flows back into the policy."""

from contextlib import closing
from pathlib import Path
from typing import Any

from distill.errors import DistillError
from distill.evaluate.episodes import Score, play_episodes
from distill.evaluate.film import Film
from distill.export.loading import load, read_policy
from distill.export.policy import read_fit
from distill.games.game import GameSpec
from distill.games.opening import open_game
from distill.workspace.folder import check_writable


def run_policy(
    path: Path,
    env: str | None = None,
    env_args: dict[str, Any] | None = None,
    episodes: int = 1,
    seed: int = 1_000,
    games_dir: Path | None = None,
    arc_server: str | None = None,
    gif: Path | None = None,
) -> Score:
    """With no `env`, the game and its settings are those of the fit."""
    fitted = read_fit(read_policy(path), str(path))["game"]
    args = (fitted["args"] if env is None else {}) | (env_args or {})
    spec = GameSpec(env or fitted["env"], args, games_dir, arc_server)
    if gif:
        check_writable(gif)
    film = Film() if gif else None
    with closing(open_game(spec)) as game:
        for key in "kind", "shape", "actions":
            if game.settings.get(key) != fitted.get(key):
                raise DistillError(
                    f"{path} was fitted on a game with {key} {fitted.get(key)}, "
                    f"but {spec.env} has {game.settings.get(key)}."
                )
        score = play_episodes(load(path), game, episodes, seed, film)
    if gif and film:
        film.save(gif)
    return score
