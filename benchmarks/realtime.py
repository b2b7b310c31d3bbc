"""Time a whole fit and its policy, beside the emulator and OCAtari's vision, in one run.

uv run benchmarks/realtime.py Pong
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
import numpy as np

from distill.export.loading import import_source, read_policy
from distill.games.game import GameSpec
from distill.games.gym import open_gym

FRAMES, SEEN = 10_000, 2_000
STEPS, HORIZON = 5_000_000, 100


def time_fit(game: str, folder: Path) -> Path:
    """From a cold start: nothing that numba compiled before is used."""
    command = [sys.executable, "-m", "distill", "fit", "--env", game, "--json"]
    cold = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=cold, capture_output=True, check=True)
    seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"Whole fit        {seconds:8.0f} s    {usage.ru_maxrss / 1e3:.0f} MB")
    return folder / json.loads(done.stdout)["policy"]


def play(policy: Any, game: str) -> tuple[np.ndarray, float, np.ndarray, np.ndarray]:
    """Microseconds for each decision and for an emulator frame; some frames and states."""
    env = open_gym(GameSpec(game)).env
    frame, _ = env.reset(seed=0)
    policy.act(frame)
    thinking, stepping, frames, states = [], [], [], []
    for t in range(FRAMES):
        start = time.perf_counter()
        action = policy.act(frame)
        decided = time.perf_counter()
        frame, _, ended, cut, _ = env.step(action)
        stepping.append(time.perf_counter() - decided)
        thinking.append(decided - start)
        if t < SEEN:
            frames.append(frame)
            states.append(policy.state.copy())
        if ended or cut:
            frame, _ = env.reset()
            policy.reset()
    emulator = float(np.mean(stepping)) * 1e6
    return np.array(thinking) * 1e6, emulator, np.array(frames), np.array(states)


def fastest(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(4):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def time_seeing(module: Any, frames: np.ndarray) -> float:
    """Seeing, tracking and filtering, called from Python on a fresh copy as the peer is."""
    params = module.Policy().params
    level, state = module.begin(params)

    def watch() -> None:
        for frame in frames:
            module.observe(params, level, state, frame.copy(), 0)

    def fetch() -> None:
        for frame in frames:
            frame.copy()

    return (fastest(watch) - fastest(fetch)) / len(frames) * 1e6


def time_step(module: Any, states: np.ndarray) -> float:
    step, count = module.step, module.MOVE_COUNT

    @numba.njit
    def roll(params: np.ndarray, level: Any, states: np.ndarray) -> float:
        total = 0.0
        for i in range(STEPS // HORIZON):
            state = states[i % len(states)].copy()
            for t in range(HORIZON):
                total += step(params, level, state, (i + t // 8) % count, 0.5)[0]
        return total

    policy = module.Policy()
    return fastest(lambda: roll(policy.params, policy.level, states)) / STEPS * 1e6


def time_peer(game: str, frames: np.ndarray, folder: Path) -> float:
    np.save(folder / "frames.npy", frames)
    script = Path(__file__).with_name("peer_vision.py")
    command = ["uv", "run", "--quiet", "--script", str(script), game, str(folder / "frames.npy")]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()[-1])


def main(game: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        module = import_source(read_policy(time_fit(game, Path(name))))
        thinking, emulator, frames, states = play(module.Policy(), game)
        seeing, peer = time_seeing(module, frames), time_peer(game, frames, Path(name))
    step, mean, slow = time_step(module, states), thinking.mean(), np.quantile(thinking, 0.99)
    print(f"Emulator frame   {emulator:8.1f} µs")
    print(f"OCAtari's vision {peer:8.1f} µs")
    print(f"Seeing           {seeing:8.1f} µs   {peer / seeing:.1f} times as fast as OCAtari")
    print(
        f"Model step       {step * 1e3:8.1f} ns   {emulator / step:,.0f} times the emulator's speed"
    )
    print(f"Decision, mean   {mean:8.1f} µs   {mean / emulator:.2f} emulator frames")
    print(f"Decision, 99%    {slow:8.1f} µs   {slow / emulator:.2f} emulator frames")


if __name__ == "__main__":
    main(sys.argv[1])
