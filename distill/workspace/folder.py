"""A workspace on disk. One process at a time may write to it."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from distill.errors import DistillError
from distill.recording.store import Recording
from distill.workspace.history import THIS, Figures, History

RUNS = Path("runs")


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @classmethod
    def new(cls, env: str) -> "Workspace":
        """The first free folder of `runs/<game>-1`, `runs/<game>-2` and so on."""
        stem = re.sub(r"[^a-z0-9]+", "-", env.lower()).strip("-")
        for number in itertools.count(1):
            try:
                (folder := RUNS / f"{stem}-{number}").mkdir(parents=True)
            except FileExistsError:
                continue
            except OSError as error:
                raise DistillError(f"Cannot make {folder}: {error.strerror}.") from error
            break
        return cls(folder)

    @property
    def recording_path(self) -> Path:
        return self.folder / "recording.db"

    @property
    def model_path(self) -> Path:
        return self.folder / "model.py"

    @property
    def rules_path(self) -> Path:
        return self.folder / "rules.md"

    @property
    def policy_path(self) -> Path:
        return self.folder / "policy.py"

    @property
    def report_path(self) -> Path:
        return self.folder / "report.html"

    @property
    def history(self) -> History:
        return History(self.folder)

    @contextmanager
    def writing(self, settings: dict[str, Any]) -> Iterator[Recording]:
        """Lock the workspace and open its recording, which must be of the same game."""
        History(self.folder)  # refuses a folder that is somebody's own repository
        lock = filelock.FileLock(self.folder / ".lock", blocking=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout as error:
            raise DistillError(f"Another process is using {self.folder}.") from error
        except OSError as error:
            raise DistillError(f"Cannot write to {self.folder}: {error.strerror}.") from error
        try:
            with self._recording(settings) as recording:
                yield recording
        finally:
            lock.release()

    def save_model(
        self, model: str, rules: str, note: str, replay: str = "", figures: Figures | None = None
    ) -> None:
        """Commit these as the current model and rulebook; `note` says what prompted them."""
        history = self.history
        write_whole(self.model_path, model)
        write_whole(self.rules_path, rules)
        name = self.model_path.name
        history.commit([name, self.rules_path.name], note, replay, (THIS, name), figures)

    def _recording(self, settings: dict[str, Any]) -> Recording:
        if not self.recording_path.exists():
            return Recording.create(self.recording_path, settings)
        recording = Recording(self.recording_path, write=True)
        if (old := recording.settings) != settings:
            recording.close()
            key = next(key for key in old | settings if old.get(key) != settings.get(key))
            raise DistillError(
                f"{self.folder} holds another game: its {key} is {old.get(key)}, "
                f"not {settings.get(key)}."
            )
        return recording


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash leaves the old one whole."""
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def read_text(path: Path) -> str:
    """A file as an editor saved it, with or without a byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise DistillError(f"Cannot read {path}: it is not UTF-8 text.") from None
    except OSError as error:
        raise DistillError(f"Cannot read {path}: {error.strerror}.") from error


def check_writable(path: Path) -> None:
    """Refuse an output path now rather than after the work."""
    if path.is_dir():
        raise DistillError(f"Cannot write {path}: it is a folder.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_name(f".{path.name}.new")).touch()
        draft.unlink()
    except OSError as error:
        raise DistillError(f"Cannot write {path}: {error.strerror}.") from error
