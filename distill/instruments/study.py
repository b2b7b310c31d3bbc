"""A workspace in the hands of an LLM: its live game, its sandbox and its instruments."""

from contextlib import closing
from typing import Any

import pydantic

from distill.errors import DistillError
from distill.games.metered import MeteredGame
from distill.instruments import TOOLS
from distill.instruments.eyes import Eyes
from distill.instruments.models import Models
from distill.instruments.planner import Planner
from distill.instruments.player import Player
from distill.instruments.registry import Reply
from distill.instruments.sandboxed import RECORDING
from distill.sandbox.box import CodeFaultError, CrashError, Sandbox
from distill.workspace import rulebook
from distill.workspace.folder import Workspace, write_whole
from distill.workspace.predictions import Predictions
from distill.workspace.setup import Setup

LONGEST_JOB = 3_600
DIAGNOSIS_SECONDS = 10
PATIENCE = {"grid": 60, "physics": 240}


class Study:
    def __init__(self, place: Workspace, setup: Setup, game: MeteredGame) -> None:
        self.place, self.setup, self.game = place, setup, game
        setup.save(place.folder)
        if not place.rules_path.exists():
            write_whole(place.rules_path, rulebook.BLANK)
        self.recording = game.recording
        self.kind: str = game.recording.settings["kind"]
        self.patience: float = PATIENCE[self.kind]  # seconds for compiling and replaying
        self.predictions = Predictions(place.folder)
        self.printed = ""  # by the last sandboxed job
        self.last_export: Any = None
        self._sandbox = self._new_sandbox()
        self.player = Player(self)
        self.eyes = Eyes(self)
        self.models = Models(self)
        self.planner = Planner(self)

    def use(self, name: str, args: dict[str, Any]) -> Reply:
        """Call an instrument with arguments that nobody has checked yet."""
        if name not in TOOLS:
            raise DistillError(f"There is no instrument {name}; there are {', '.join(TOOLS)}.")
        try:
            checked = TOOLS[name].schema().model_validate(args)
        except pydantic.ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise DistillError(f"Bad arguments for {name}. {'; '.join(faults)}.") from None
        if not 0 < getattr(checked, "seconds", 1) <= LONGEST_JOB:
            raise DistillError(f"seconds must be above 0 and at most {LONGEST_JOB}.")
        try:
            return TOOLS[name].function(self, **dict(checked))
        finally:
            self.game.save()

    def ask(self, job: str, seconds: float, file: str = "model.py", /, **args: Any) -> Any:
        """Run a job of `distill.instruments.sandboxed`. `file` is what a fault is blamed on."""
        self.game.save()
        return self.ask_at_once(job, seconds, file, **args)

    def ask_at_once(self, job: str, seconds: float, file: str = "model.py", /, **args: Any) -> Any:
        """The same for a job that does not read the recording's latest steps."""
        job = f"distill.instruments.sandboxed.{job}"
        try:
            return self._sandbox.call(job, seconds, **args)
        except CrashError as crash:
            fault = f"{crash} {self._diagnosis(job, seconds, args)}".strip()
        except CodeFaultError as error:
            fault = f"{self._sandbox.printed[-2_000:]}{error}"
        finally:
            self.printed = self._sandbox.printed
        raise CodeFaultError(fault.replace("model.py line", f"{file} line"))

    @property
    def state(self) -> tuple[int, dict[str, str]]:
        """What an export depends on."""
        return len(self.recording), self.models.files()

    @property
    def exported(self) -> bool:
        return self.last_export is not None and self.last_export.state == self.state

    def close(self) -> None:
        """End the sandbox. The next job would start another."""
        self._sandbox.close()

    def _diagnosis(self, job: str, seconds: float, args: dict[str, Any]) -> str:
        """Compiled code names no line when it hangs or crashes, so run it again as plain Python."""
        with closing(self._new_sandbox(compiled=False)) as plain:
            try:
                plain.call(job, min(seconds, DIAGNOSIS_SECONDS), **args)
            except CodeFaultError as error:
                if ".py line " in str(error):
                    return f"Uncompiled: {error}"
        return "Look for an endless loop, or an index out of bounds in compiled code."

    def _new_sandbox(self, compiled: bool = True) -> Sandbox:
        owner = f"{self.place.folder.resolve()} {self.setup.alias}"  # a blind run starts clean
        return Sandbox(owner, {RECORDING: self.place.recording_path}, compiled=compiled)
