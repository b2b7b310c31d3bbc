"""`distill check`: replay the model inside a policy against a recording, with no game."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from distill.errors import DistillError
from distill.export.loading import read_policy
from distill.export.policy import read_fit
from distill.instruments.sandboxed import RECORDING
from distill.recording.store import Recording
from distill.sandbox.box import Sandbox

REPLAY_SECONDS = 600


@dataclass(frozen=True)
class Verdict:
    summary: str
    wrong: int  # frames
    coverage: float


def check_policy(policy: Path, path: Path) -> Verdict:
    source = read_policy(policy)
    game = read_fit(source, str(policy))["game"]
    if game["kind"] != "grid":
        raise DistillError(f"{policy} plays a real-time game; check takes a grid policy.")
    with Recording(path) as recording:
        if (env := recording.settings["env"]) != game["env"]:
            raise DistillError(f"{path} is a recording of {env}, not of {game['env']}.")
    with closing(Sandbox(source, {RECORDING: path.resolve()})) as sandbox:
        job = "distill.instruments.sandboxed.grid:check"
        return Verdict(**sandbox.call(job, REPLAY_SECONDS, source=source))
