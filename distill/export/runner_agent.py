"""An agent for the ARC-AGI-3 runner that plays policies from distill. It needs numpy and numba.

`distill export --arc-runner` writes this file, and writes it anew each time.
"""

import importlib.util
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from agents.agent import Agent
from arcengine import GameAction, GameState

UNKNOWN_GAME = "_explorer"
SOURCES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in Path(__file__).with_name("distill_policies").glob("*.py")
}

_folder = tempfile.TemporaryDirectory()
_loading = threading.Lock()


def new_policy(game_id: str) -> Any:
    """The policy for a game, or one that explores."""
    game = game_id.split("-")[0]
    game = game if game in SOURCES else UNKNOWN_GAME
    name = f"distill_policy_{game}"
    with _loading:
        if name not in sys.modules:
            path = Path(_folder.name, f"{name}.py")  # numba compiles from real files
            path.write_text(SOURCES[game], encoding="utf-8")
            spec: Any = importlib.util.spec_from_file_location(name, path)
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
    return sys.modules[name].Policy()


class Distill(Agent):
    """The runner plays each game in its own thread, with its own agent."""

    MAX_ACTIONS = 5_000

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._policy = new_policy(self.game_id)
        self._click: dict[str, int] = {}

    def is_done(self, frames: list[Any], latest_frame: Any) -> bool:
        return latest_frame.state is GameState.WIN

    def choose_action(self, frames: list[Any], latest_frame: Any) -> GameAction:
        del frames[:-1]  # the policy keeps its own history, far smaller than these lists
        action, self._click = self._policy.act(latest_frame)
        return GameAction.from_id(action)

    def do_action_request(self, action: GameAction) -> Any:
        # The runner would take the click from the enum member, which all threads share.
        reply = self.arc_env.step(action, data=self._click)
        frame = self._convert_raw_frame_data(reply)
        frame.action_input = reply.action_input  # so that the runner's recording holds the action
        return frame
