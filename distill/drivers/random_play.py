"""Random play, which is what there is before any model."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from distill.drivers.outcome import Progress
from distill.errors import DistillError
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.games.opening import open_game
from distill.recording.store import Recording, Step
from distill.workspace.folder import check_writable

HOLDS = [1, 1, 1, 2, 2, 3, 4, 6, 9, 14, 28]  # frames; the longest reaches the walls


def random_buttons(count: int, rng: np.random.Generator) -> Iterator[int]:
    """Each button in turn, in random order and held for a while: taps alone get nowhere."""
    while True:
        for button in rng.permutation(count):
            yield from [int(button)] * int(rng.choice(HOLDS))


def record_random_play(
    spec: GameSpec, out: Path, frames: int, seed: int, progress: Progress
) -> None:
    check_writable(out)
    if out.exists():
        raise DistillError(f"{out} exists already, and a recording is never overwritten.")
    rng = np.random.default_rng(seed)
    with (
        closing(open_game(spec)) as live,
        Recording.create(out, live.settings) as recording,
        MeteredGame(live, recording, frames) as game,
    ):
        for _ in (_play_grid if spec.is_arc else _play_physics)(game, seed, rng):
            progress(game.spent, "recording")


def _play_physics(game: MeteredGame, seed: int, rng: np.random.Generator) -> Iterator[Step]:
    buttons = random_buttons(game.recording.settings["actions"], rng)
    step = game.start(seed)
    while game.left:
        if step.ended:
            game.start(int(rng.integers(2**31)))
        yield (step := game.step(next(buttons)))


def _play_grid(game: MeteredGame, seed: int, rng: np.random.Generator) -> Iterator[Step]:
    """Clicks go to a random object, since most pixels are background."""
    from distill.runtime.grid.actions import CLICK, RESET, Action
    from distill.runtime.grid.objects import find_objects

    step = game.start(seed)
    while game.left:
        if step.info["state"] == "WIN":
            step = game.start(seed)
        action = Action(RESET if step.ended else int(rng.choice(step.info["available_actions"])))
        if action.id == CLICK:
            objects = find_objects(step.frame)
            action = Action(CLICK, *objects[rng.integers(len(objects))].inside)
        yield (step := game.step(action.id, action.data))
