"""The revisions of a workspace's rulebook and models, kept as a git repository."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dulwich.repo import Repo

from distill.errors import DistillError

AUTHOR = b"distill <distill@localhost>"
BRANCH = "main"
MARK = "distill-workspace"  # a file in .git, so that nobody's own repository gets our commits
BEST, FIGURES, THIS = "Best: ", "Figures: ", "this"
MODEL, RULES = "model.py", "rules.md"


@dataclass(frozen=True)
class Figures:
    """How good a revision was when it was made, for the report to plot."""

    frames: int  # spent by then
    errors: dict[Any, float]  # its replay's `errors`; the keys are read back as text


@dataclass(frozen=True)
class Revision:
    number: int  # from 1
    note: str  # what prompted it
    replay: str
    files: dict[str, str]
    best: tuple[int, str] | None  # the revision and file of the best model at that time
    figures: Figures | None = None


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._git = folder / ".git"
        if self._git.exists() and not (self._git / MARK).exists():
            raise DistillError(f"{folder} is a git repository of its own; name a new folder.")

    @property
    def exists(self) -> bool:
        return self._git.exists()

    def revisions(self) -> list[Revision]:
        """Oldest first."""
        if not self.exists:
            return []
        with self._reading() as repo:
            if b"HEAD" not in repo.refs.as_dict():
                return []
            commits = [entry.commit for entry in repo.get_walker(order="topo", reverse=True)]
            return [_revision(repo, n, commit) for n, commit in enumerate(commits, 1)]

    def verify(self) -> None:
        """Read all that the next commit builds on."""
        if self.exists:
            if not self.revisions() and (self._git / "refs/heads" / BRANCH).exists():
                raise DistillError(f"{self._git} is damaged: its branch names no revision.")
            with self._reading() as repo:
                repo.open_index()

    def unlock(self) -> None:
        """Remove the locks of a writer that was killed. Only the next writer may do so."""
        for lock in self._git.rglob("*.lock"):
            lock.unlink()

    def revision(self, number: int) -> Revision:
        revisions = self.revisions()
        if not 1 <= number <= len(revisions):
            raise DistillError(f"There is no revision {number}; there are {len(revisions)}.")
        return revisions[number - 1]

    def chosen(self, number: int = 0) -> tuple[str, str, str]:
        """The best model or that of revision `number`, its latest rulebook, and where it is from.

        With no model that runs, the first and the last are empty.
        """
        revisions = self.revisions()
        latest = revisions[-1].files if revisions else {}
        best = (number, MODEL) if number else revisions[-1].best if revisions else None
        if best is None:
            return "", latest.get(RULES, ""), ""
        number, name = best
        files = self.revision(number).files
        if name not in files:
            raise DistillError(f"Revision {number} has no {name}.")
        rules = (latest if latest.get(name) == files[name] else files).get(RULES, "")
        return files[name], rules, f"{name} of revision {number}"

    def commit(
        self,
        names: list[str],
        note: str,
        replay: str,
        best: tuple[int | str, str] | None,
        figures: Figures | None = None,
    ) -> None:
        """Record the named files as they now are on disk. `best` may be of revision `THIS`."""
        subject = " ".join(note.split()) or "Revise the model"
        parts = [subject, replay, FIGURES + json.dumps(asdict(figures)) if figures else ""]
        parts.append(f"{BEST}{best[0]} {best[1]}" if best else "")
        message = "\n\n".join(filter(None, parts)).replace("\0", "") + "\n"
        with self._open() as repo:
            tree = repo.get_worktree()
            tree.stage(names)
            tree.commit(message.encode(), AUTHOR, AUTHOR, no_verify=True, sign=False)

    @contextmanager
    def _reading(self) -> Iterator[Repo]:
        try:
            with Repo(self._folder) as repo:
                yield repo
        except Exception as error:  # dulwich's errors have no common base
            raise DistillError(f"{self._git} is damaged: {error!r}.") from error

    def _open(self) -> Repo:
        if not self.exists:
            # Made aside, as half a repository would pass for somebody's own.
            draft = self._folder / ".git.new"
            shutil.rmtree(draft, ignore_errors=True)
            Repo.init(draft, mkdir=True, default_branch=BRANCH.encode()).close()
            (draft / ".git" / MARK).touch()
            (draft / ".git/info/exclude").write_text("*\n")  # the recording and all else
            (draft / ".git").rename(self._git)
            draft.rmdir()
        return Repo(self._folder)


def _revision(repo: Any, number: int, commit: Any) -> Revision:
    note, *parts = commit.message.decode(errors="replace").strip().split("\n\n")
    best = figures = None
    if parts and parts[-1].startswith(BEST):
        revision, name = parts.pop().removeprefix(BEST).split()
        best = number if revision == THIS else int(revision), name
    if parts and parts[-1].startswith(FIGURES):
        figures = Figures(**json.loads(parts.pop().removeprefix(FIGURES)))
    files = {
        entry.path.decode(): repo[entry.sha].data.decode("utf-8-sig").replace("\r\n", "\n")
        for entry in repo[commit.tree].items()
    }
    return Revision(number, note, "\n\n".join(parts), files, best, figures)
