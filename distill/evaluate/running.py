"""Play an exported policy in a fresh game. Nothing flows back into the policy."""

from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from distill.errors import DistillError
from distill.evaluate.episodes import play_episodes
from distill.evaluate.film import Film
from distill.export.loading import load, read_policy
from distill.export.policy import read_fit
from distill.games.game import GameSpec
from distill.games.opening import open_game
from distill.workspace.folder import check_writable
from distill.workspace.setup import WITHHELD

MUST_MATCH = {"physics": ("kind", "shape", "actions"), "grid": ("kind",)}


class Result(Protocol):
    def facts(self) -> dict[str, Any]: ...


def run_policy(
    path: Path,
    env: str | None = None,
    env_args: dict[str, Any] | None = None,
    episodes: int = 1,
    seed: int = 1_000,
    games_dir: Path | None = None,
    arc_server: str | None = None,
    gif: Path | None = None,
    opening: int = 0,
) -> Result:
    """With no `env`, the game and its settings are those of the fit."""
    fitted = read_fit(read_policy(path), str(path))["game"]
    if env is None and fitted["env"] == WITHHELD:
        raise DistillError(f"{path} was exported with its game's name withheld; give --env.")
    args = (fitted["args"] if env is None else {}) | (env_args or {})
    spec = GameSpec(env or fitted["env"], args, games_dir, arc_server)
    if spec.is_arc and (episodes > 1 or opening):
        raise DistillError("An ARC game is the same every time, so it is played once, as it is.")
    if gif:
        check_writable(gif)
    film = (Film(stride=1, milliseconds=150) if spec.is_arc else Film()) if gif else None
    score: Result
    with closing(open_game(spec)) as game:
        for key in MUST_MATCH[fitted["kind"]]:
            if game.settings.get(key) != fitted.get(key):
                raise DistillError(
                    f"{path} was fitted on a game with {key} {fitted.get(key)}, "
                    f"but {spec.env} has {game.settings.get(key)}."
                )
        if spec.is_arc:
            from distill.evaluate.arc import play_arc

            score = play_arc(load(path), game, seed, film)
        else:
            score = play_episodes(load(path), game, episodes, seed, film, opening)
    if gif and film:
        film.save(gif)
    return score
