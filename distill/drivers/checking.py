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
    wrong: int  # frames of a grid; in real time, 1 if the model fails
    coverage: float


def check_policy(policy: Path, path: Path, since: int = 0) -> Verdict:
    source = read_policy(policy)
    game = read_fit(source, str(policy))["game"]
    with Recording(path) as recording:
        if (env := recording.settings["env"]) != game["env"]:
            raise DistillError(f"{path} is a recording of {env}, not of {game['env']}.")
        if since >= len(recording):
            raise DistillError(f"There is no step {since}; {path} has 0-{len(recording) - 1}.")
        kind = recording.settings["kind"]
    with closing(Sandbox(source, {RECORDING: path.resolve()})) as sandbox:
        job = f"distill.instruments.sandboxed.{kind}:check"
        return Verdict(**sandbox.call(job, REPLAY_SECONDS, source=source, since=since))
