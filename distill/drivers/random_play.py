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
from distill.recording.store import Recording
from distill.workspace.folder import check_writable

HOLDS = [1, 1, 2, 3, 4, 6, 9, 14]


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
        buttons = random_buttons(live.settings["actions"], rng)
        step = game.start(seed)
        while game.left:
            if step.ended:
                game.start(int(rng.integers(2**31)))
            step = game.step(next(buttons))
            progress(game.spent, "recording")
