"""A workspace on disk. One process at a time may write to it."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from distill.errors import DistillError
from distill.recording.source import may_be_one_game
from distill.recording.store import FILE, IMPORTED, Recording
from distill.workspace.history import MODEL, RULES, THIS, Figures, History

RUNS = Path("runs")


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @classmethod
    def new(cls, env: str) -> Workspace:
        """The first free folder of `runs/<game>-1`, `runs/<game>-2` and so on."""
        stem = re.sub(r"[^a-z0-9]+", "-", env.lower()).strip("-")
        for number in itertools.count(1):
            try:
                (folder := RUNS / f"{stem or 'game'}-{number}").mkdir(parents=True)
            except FileExistsError:
                continue
            except OSError as error:
                raise DistillError(f"Cannot make {folder}: {error.strerror}.") from error
            break
        return cls(folder)

    @property
    def recording_path(self) -> Path:
        return self.folder / FILE

    @property
    def model_path(self) -> Path:
        return self.folder / MODEL

    @property
    def rules_path(self) -> Path:
        return self.folder / RULES

    @property
    def policy_path(self) -> Path:
        return self.folder / "policy.py"

    @property
    def report_path(self) -> Path:
        return self.folder / "report.html"

    @property
    def history(self) -> History:
        return History(self.folder)

    def check_whole(self) -> None:
        """A new recording would start the count of frames again, under the old one's model."""
        if self.history.exists and not self.recording_path.exists():
            raise DistillError(f"{self.folder} is damaged: it has revisions, but no {FILE}.")

    def check_vacant(self) -> None:
        """Refuse a folder in which a new fit would overwrite somebody's files."""
        self.check_whole()
        for path in self.model_path, self.rules_path:
            if path.exists():
                raise DistillError(f"{path} would be overwritten; name a new folder.")

    @contextmanager
    def writing(
        self, settings: dict[str, Any] | None, imported: Recording | None = None
    ) -> Iterator[Recording]:
        """Lock the workspace and open its recording, which must be of the game with `settings`.

        A new recording begins with what was `imported`. Nothing changes until all has been checked.
        """
        with self._locked():
            self.check_whole()
            if not self.recording_path.exists():
                if imported is None:
                    Recording.create(self.recording_path, settings or {}).close()
                else:
                    imported.copy_to(self.recording_path)
            with Recording(self.recording_path, write=True) as recording:
                recording.verify()
                self.history.verify()
                checksum = recording.imported.get("checksum")
                if imported is not None and imported.imported["checksum"] != checksum:
                    raise DistillError(
                        f"{self.folder} began with other frames. For both, use a new workspace "
                        f"and add --from {self.folder}"
                    )
                if settings and settings != recording.game:
                    self._name_game(recording, settings)
                self.history.unlock()
                yield recording

    def save_model(
        self, model: str, rules: str, note: str, replay: str = "", figures: Figures | None = None
    ) -> None:
        """Commit these as the current model and rulebook; `note` says what prompted them."""
        history = self.history
        write_whole(self.model_path, model)
        write_whole(self.rules_path, rules)
        history.commit([MODEL, RULES], note, replay, (THIS, MODEL), figures)

    @contextmanager
    def _locked(self) -> Iterator[None]:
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
            yield
        finally:
            lock.release()

    def _name_game(self, recording: Recording, settings: dict[str, Any]) -> None:
        """Only frames that were all imported can be given a game that they did not name."""
        old = recording.game
        free: set[str] = set()
        if recording.imported and not recording.spent:
            free = {"baselines", "levels"}
            if may_be_one_game(old["env"], settings["env"]):
                free |= {"env", "args"}
            if "grid" in (old["kind"], settings["kind"]) or old["actions"] <= settings["actions"]:
                free.add("actions")  # the data need not have used the last buttons
        for key in old | settings:
            if key not in free and old.get(key) != settings.get(key):
                raise DistillError(
                    f"{self.folder} holds another game: its {key} is {old.get(key)}, "
                    f"not {settings.get(key)}."
                )
        recording.relabel(settings | {IMPORTED: recording.imported})


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    with _draft_of(path) as draft:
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
    with _draft_of(path) as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.new")
    try:
        yield draft
    except OSError as error:
        raise DistillError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
