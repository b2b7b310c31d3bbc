"""What the ARC tests share."""

from functools import cache
from pathlib import Path

from distill.games.arc import open_arc
from distill.games.game import GameSpec
from distill.model.grid_attempts import attempts
from distill.model.grid_planning import plan_grid
from distill.runtime.grid.actions import Action

GAMES = ["keys", "lamp", "dock", "ward"]
SEEN_LEVELS = 3
DOCK_MODEL = Path(__file__).with_name("dock_model.py").read_text()
KEYS_LEVEL_1 = "2 4 4 1 4 4 4 4"


def bundled(name, **args):
    return open_arc(GameSpec(f"ARC/{name}", args))


def play(game, text):
    return [game.step(a.id, a.data) for a in map(Action.from_text, text.split())]


def played(name, text):
    game = bundled(name)
    return [game.start(0), *play(game, text)]


@cache
def dock_played(levels):
    """Dock's first levels, each with a detour that is undone and one that is not."""
    game = bundled("dock")
    steps = [game.start(0)]
    for _ in range(levels):
        steps += play(game, "4 7 4 3")
        plan = plan_grid(DOCK_MODEL, attempts(steps)[-1], method="breadth")
        steps += [game.step(action.id, action.data) for action in plan.actions]
    return steps
