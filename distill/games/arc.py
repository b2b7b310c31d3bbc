"""ARC-AGI-3 games, played through the official toolkit as one run in which no level is lost."""

from dataclasses import replace
from typing import Any

import numpy as np
from arcengine import GameAction

from distill.errors import DistillError
from distill.games.arc_toolkit import environment, find_game
from distill.games.game import GameSpec
from distill.games.metered import MeteredGame
from distill.recording.arc_steps import ARC_PREFIX, FIELDS, RESET, arc_step, place_of
from distill.recording.store import START, Recording, Step

OPTIONS: dict[str, Any] = {"levels": int, "competition": bool}


class ArcGame:
    """Lets out the frames and their public fields, and nothing else."""

    costly = True
    _shown: Step
    _started: bool
    _untouched: bool  # whether the level is as it began, when RESET would restart the game

    def __init__(self, spec: GameSpec) -> None:
        for key, value in spec.args.items():
            if type(value) is not OPTIONS.get(key) or (key == "levels" and value < 1):
                raise DistillError(
                    f"An ARC game takes levels=N and competition=true, not {key}={value}."
                )
        self._name = spec.env.removeprefix(ARC_PREFIX)
        self._last_level = spec.args.get("levels")
        competition = spec.args.get("competition", False)
        self._toolkit = find_game(self._name, spec.games_dir, spec.arc_server, competition)
        self._open()
        self.settings: dict[str, Any] = {
            "kind": "grid",
            "env": spec.env,
            "args": spec.args,
            "actions": self._shown.info["available_actions"],
            "levels": self._shown.info["win_levels"],
            "baselines": self._toolkit.baselines(self._run),
        }

    def start(self, seed: int) -> Step:
        """The first level, or where `restore` led. Every seed gives the same game."""
        if self._started:
            self._open()
        self._started = True
        return self._shown

    def step(self, action: int, data: dict[str, int]) -> Step:
        if action != RESET and action not in (offered := self._shown.info["available_actions"]):
            raise DistillError(f"The game takes actions {offered} and 0 (RESET), not {action}.")
        place = place_of(action, data)
        before, state = self._shown, self._shown.info["state"]
        # The game would answer these with an empty frame, or by restarting from its first level.
        if state == "WIN" or (self._untouched if action == RESET else state == "GAME_OVER"):
            fields = {key: before.info[key] for key in FIELDS}
            return Step(action, before.frames[-1:], 0.0, before.ended, fields | place)
        with environment({} if self._toolkit.remote else {"ONLY_RESET_LEVELS": "true"}):
            reply = self._toolkit.call(lambda: self._run.step(GameAction.from_id(action), place))
        self._shown = self._as_step(action, reply, before.info["levels_completed"], place)
        self._untouched = action == RESET or self._shown.reward > 0
        return self._shown

    def restore(self, recording: Recording) -> bool:
        """Repeat the recording's last run, which shows nothing new, so that play goes on from it.

        A server would count those actions, so there, and in a game that answers differently,
        play starts again from the first level. Returns whether it goes on.
        """
        if self._started:  # this process played the run itself
            self._resume()
            return True
        run: list[Step] = []
        for step in recording.played():
            if step.action != START:
                run.append(step)
            elif not step.info.get("restored"):
                run = []
        if self._toolkit.remote or not run:
            return not run
        self._open()
        same = all(np.array_equal(self.step(s.action, s.info).frame, s.frame) for s in run)
        self._resume() if same else self._open()
        return same

    def close(self) -> None:
        self._toolkit.close()

    def _resume(self) -> None:
        fields = {key: self._shown.info[key] for key in FIELDS} | {"restored": True}
        self._shown = replace(self._shown, action=START, reward=0.0, info=fields)
        self._started = False

    def _open(self) -> None:
        self._run = self._toolkit.make(self._name)
        self._shown = self._as_step(START, self._run.observation_space, 0, {})
        self._started, self._untouched = False, True

    def _as_step(self, action: int, reply: Any, levels: int, place: dict[str, int]) -> Step:
        frames = np.array(reply.frame, np.uint8) if len(reply.frame) else self._shown.frames[-1:]
        state = reply.state.name
        if reply.levels_completed == self._last_level and state != "WIN":
            state, frames = "WIN", frames[: max(len(frames) - 1, 1)]  # hide the next level
        values = state, reply.levels_completed, reply.win_levels, list(reply.available_actions)
        return arc_step(action, frames, dict(zip(FIELDS, values, strict=True)) | place, levels)


def open_arc(spec: GameSpec) -> ArcGame:
    return ArcGame(spec)


def begin(game: MeteredGame, seed: int) -> Step:
    """The step to act from: where the recording stops if that can be had, else the first."""
    goes_on = isinstance(game.live, ArcGame) and game.live.restore(game.recording)
    return game.start(seed, collect=goes_on)
