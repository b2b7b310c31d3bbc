"""Gymnasium games that show pictures and take discrete actions."""

import difflib
import re
from typing import Any

import ale_py
import gymnasium as gym
import numpy as np

from distill.errors import DistillError
from distill.games.game import GameSpec
from distill.recording.source import SMALLEST_SIDE
from distill.recording.store import START, Step

EVERY_FRAME = {"frameskip": 1, "repeat_action_probability": 0.0}

ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)


class GymGame:
    """Lets out frames, rewards, lives and episode ends, and nothing else."""

    costly = False

    def __init__(self, env: gym.Env, spec: GameSpec) -> None:
        actions, seen = env.action_space, env.observation_space
        if not isinstance(actions, gym.spaces.Discrete):
            raise DistillError(
                f"{spec.env} takes {type(actions).__name__} actions; distill needs discrete ones."
            )
        if not _is_picture(seen):
            raise DistillError(
                f"{spec.env} shows no pictures: its observations are {seen.dtype} of shape "
                f"{seen.shape}, and distill needs uint8 of shape (height, width[, 1 or 3])."
            )
        self.env = env
        self._first_action = int(actions.start)
        self.settings: dict[str, Any] = {
            "kind": "physics",
            "env": spec.env,
            "args": spec.args,
            "shape": list(seen.shape or ()),
            "actions": int(actions.n),
            "first_action": self._first_action,
        }

    def start(self, seed: int) -> Step:
        frame, info = self.env.reset(seed=seed)
        return _step(START, frame, 0.0, False, info)

    def step(self, action: int, data: dict[str, int]) -> Step:
        frame, reward, ended, cut, info = self.env.step(self._first_action + action)
        return _step(action, frame, float(reward), bool(ended or cut), info, cut=bool(cut))

    def close(self) -> None:
        self.env.close()


def open_gym(spec: GameSpec) -> GymGame:
    env_id, args = _resolve(spec)
    try:
        return GymGame(gym.make(env_id, **args), spec)
    except gym.error.UnregisteredEnv as error:
        raise DistillError(f"There is no game {spec.env}.{_suggest(spec.env)}") from error
    except (gym.error.Error, ImportError, TypeError, ValueError, RuntimeError) as error:
        cause = re.split(r"\n| was raised from the environment creator", str(error))[0]
        if isinstance(missing := error.__cause__, ModuleNotFoundError):
            cause = f"{missing}. Install it beside distill, or put its folder on PYTHONPATH."
        raise DistillError(f"Cannot open {spec.env}: {cause}") from error


def full_settings(spec: GameSpec) -> dict[str, Any]:
    """The game's id and settings with its defaults filled in, however the user spelled them."""
    env_id, args = _resolve(spec)
    env_id = env_id.rpartition(":")[2]
    known = gym.registry.get(env_id)
    return {"env": env_id} | (known.kwargs if known else {}) | args


def _resolve(spec: GameSpec) -> tuple[str, dict[str, Any]]:
    """A bare Atari name shows every frame with no sticky actions; other ids are taken as is."""
    gym.register_envs(ale_py)
    __import__("distill.envs.physics")  # registers the bundled games
    if atari := _atari_ids().get(_plain(spec.env)):
        return atari, EVERY_FRAME | spec.args
    return spec.env, spec.args


def _step(
    action: int, frame: Any, reward: float, ended: bool, info: dict[str, Any], cut: bool = False
) -> Step:
    kept: dict[str, Any] = {"lives": int(info["lives"])} if "lives" in info else {}
    if cut:
        kept["cut"] = True  # a time limit, which no law of the game explains
    # A copy, because a game may draw every frame into the same array.
    return Step(action, np.array(frame, np.uint8, order="C")[None], reward, ended, kept)


def _is_picture(space: gym.Space) -> bool:
    shape = space.shape or ()
    return (
        space.dtype == np.uint8
        and len(shape) >= 2
        and shape[2:] in [(), (1,), (3,)]
        and min(shape[:2]) >= SMALLEST_SIDE
    )


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _atari_ids() -> dict[str, str]:
    found = (re.fullmatch(r"ALE/(\w+)-v5", env_id) for env_id in gym.registry)
    return {_plain(match[1]): match[0] for match in found if match}


def _suggest(name: str) -> str:
    known = [env_id for env_id in gym.registry if "/" in name or "-v" in name]
    known += [env_id[len("ALE/") : -len("-v5")] for env_id in _atari_ids().values()]
    by_plain = {_plain(env_id): env_id for env_id in known}
    by_plain |= {_plain(i[len("Distill/") : -3]): i for i in gym.registry if "Distill/" in i}
    nearest = difflib.get_close_matches(_plain(name), by_plain, n=3, cutoff=0.3)
    return f" The nearest names: {', '.join(by_plain[n] for n in nearest)}." if nearest else ""
