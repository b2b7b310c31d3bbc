"""Play an exported policy in a fresh game. Nothing flows back into the policy."""

from collections.abc import Callable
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
from distill.recording.source import UNNAMED, buttons, may_be_one_game
from distill.workspace.folder import check_writable
from distill.workspace.setup import WITHHELD

MUST_MATCH = {"physics": ("kind", "shape", "actions", "first_action"), "grid": ("kind",)}
NAMELESS = {
    WITHHELD: "was exported with its game's name withheld",
    UNNAMED: "was learned from frames that do not name their game",
}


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
    warn: Callable[[str], None] = lambda text: None,
) -> Result:
    """With no `env`, the game and its settings are those of the fit."""
    fitted = read_fit(read_policy(path), str(path))["game"]
    if env is None and fitted["env"] in NAMELESS:
        raise DistillError(f"{path} {NAMELESS[fitted['env']]}; give --env.")
    args = (fitted["args"] if env is None else {}) | (env_args or {})
    spec = GameSpec(env or fitted["env"], args, games_dir, arc_server)
    if spec.is_arc and (episodes > 1 or opening):
        raise DistillError("An ARC game is the same every time, so it is played once, as it is.")
    if gif:
        check_writable(gif)
    film = (Film(stride=1, milliseconds=150) if spec.is_arc else Film()) if gif else None
    score: Result
    with closing(open_game(spec)) as game:
        _check_playable(path, fitted, game.settings)
        if fitted["env"] not in NAMELESS and (changes := _differences(fitted, spec)):
            warn(f"{path} may play badly, as it was fitted with {changes}.")
        if spec.is_arc:
            from distill.evaluate.arc import play_arc

            score = play_arc(load(path), game, seed, film)
        else:
            score = play_episodes(load(path), game, episodes, seed, film, opening)
    if gif and film:
        film.save(gif)
    return score


def _check_playable(path: Path, fitted: dict[str, Any], game: dict[str, Any]) -> None:
    keys = MUST_MATCH[fitted["kind"]]
    if fitted["env"] == UNNAMED and fitted["kind"] == game["kind"] == "physics":
        # Such a policy knows only the buttons that were pressed in its frames.
        pressed, offered = buttons(fitted), buttons(game)
        keys = ("shape",) if set(pressed) <= set(offered) else keys
    for key in keys:
        if game.get(key) != fitted.get(key):
            raise DistillError(
                f"{path} was fitted on a game with {key} {fitted.get(key)}, "
                f"but {game['env']} has {game.get(key)}."
            )


def _differences(fitted: dict[str, Any], spec: GameSpec) -> str:
    """These refuse nothing: scoring a policy under another protocol is a fair test of it."""
    if not may_be_one_game(fitted["env"], spec.env):
        return f"the game {fitted['env']}, not {spec.env}"
    if spec.is_arc:
        return ""
    from distill.games.gym import full_settings

    old, new = full_settings(GameSpec(fitted["env"], fitted["args"])), full_settings(spec)
    changed = [key for key in old | new if old.get(key) != new.get(key)]
    return "; ".join(
        f"{key} {old.get(key, 'unset')}, not {new.get(key, 'unset')}" for key in changed
    )
