"""Breadth-first search of over a million states: compiled, and as plain Python.

    python benchmarks/search.py

The model is the one that the built-in author writes for Dock, the largest bundled game. The plain
search is the same source with nothing compiled, stopped after 100,000 states. That favours it,
since early states take fewer steps of the model each.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import distill
from distill.model.grid_attempts import attempts
from distill.model.grid_planning import with_search
from distill.recording.store import Recording
from distill.runtime.grid.model import uncompile
from distill.runtime.grid.search import NODE_BYTES

STATES, PLAIN_STATES = 1_050_000, 100_000


def main() -> None:
    with TemporaryDirectory() as folder:
        distill.fit("ARC/dock", workspace=folder)
        bound = with_search(Path(folder, "model.py").read_text(encoding="utf-8"))
        with Recording(Path(folder, "recording.db")) as recording:
            last_level = attempts(recording)[-1]
    model = bound.GridModel(vars(bound))
    level, state = model.read(last_level)

    def rate(name: str, states: int, cell_bytes: int) -> float:
        megabytes = states * (cell_bytes * len(state) + NODE_BYTES) / 1e6
        began = time.process_time()
        plan = bound.find_plan(model, level, state, last_level.offered, "breadth", 1e5, megabytes)
        seconds = time.process_time() - began
        print(
            f"{name:9} {plan.states:,} states in "
            f"{seconds:.2f} CPU seconds: {plan.states / seconds:,.0f} states a second"
        )
        return float(plan.states / seconds)

    bound.find_plan(model, level, state, last_level.offered, "breadth", seconds=0)  # compiles
    fast = rate("Compiled", STATES, state.itemsize)
    uncompile(vars(bound))
    print(f"The compiled search is {fast / rate('Plain', PLAIN_STATES, 8):.0f} times as fast.")


if __name__ == "__main__":
    main()
