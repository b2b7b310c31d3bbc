"""A workspace's models: how each replays, their revisions, and which is the best so far."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distill.errors import DistillError
from distill.instruments.registry import Reply
from distill.sandbox.box import CodeFaultError
from distill.workspace import rulebook
from distill.workspace.folder import read_text, write_whole
from distill.workspace.history import MODEL, RULES, Figures, Revision

if TYPE_CHECKING:
    from distill.instruments.study import Study

MOST_NOTES = 8
CLEARLY_WORSE = 1.1


@dataclass(frozen=True)
class Check:
    """One model against the whole recording."""

    summary: str
    cost: float = math.inf  # 0 if the replay is exact
    mismatch: dict[str, Any] | None = None  # `predicted`, `real` and the wrong `cells`
    untried: list[list[Any]] = field(default_factory=list)  # line, text and function
    later: list[str] = field(default_factory=list)  # the mismatches after the first
    errors: dict[str, float] = field(default_factory=dict)


class Models:
    def __init__(self, study: Study) -> None:
        self._study, self._history = study, study.place.history
        self.names = [MODEL, *(f"rival-{n}.py" for n in range(2, study.setup.rivals + 1))]
        self._checked = lru_cache(32)(self._check)

    def path(self, name: str) -> Path:
        if name not in self.names:
            raise DistillError(f"The models here are {', '.join(self.names)}, not {name}.")
        return self._study.place.folder / name

    def files(self) -> dict[str, str]:
        """The rulebook and the models, as they are on disk."""
        paths = [self._study.place.rules_path, *map(self.path, self.names)]
        return {path.name: read_text(path) for path in paths if path.exists()}

    def sources(self) -> dict[str, str]:
        return {name: text for name, text in self.files().items() if name != RULES and text.strip()}

    def source(self, name: str) -> str:
        if not (source := self.sources().get(self.path(name).name)):
            raise DistillError(f"There is no {name} yet.")
        return source

    @property
    def rules(self) -> str:
        return self.files().get(RULES, "")

    def write(self, name: str, text: str) -> None:
        write_whole(self._study.place.folder / name, text)

    def check(self, source: str, name: str = MODEL, since: int = 0) -> Check:
        return self._checked(source, name, since, len(self._study.recording))

    def refuted(self) -> dict[str, Check]:
        """A grid model falls by one mismatch; a real-time one by doing worse than a rival."""
        checks = {name: self.check(source, name) for name, source in self.sources().items()}
        bar = CLEARLY_WORSE * min(check.cost for check in checks.values())
        exact = self._study.kind == "grid"
        return {
            name: check
            for name, check in checks.items()
            if check.cost == math.inf or (check.mismatch if exact else check.cost > bar)
        }

    def revise(self, note: str = "", remind: bool = False) -> list[str]:
        """Commit what has changed. A worse model gets a warning once, and again on `remind`."""
        files, sources, revisions = self.files(), self.sources(), self._history.revisions()
        best = _best(revisions)
        changed = not revisions or revisions[-1].files != files
        if not changed and (not best or {_source(revisions, best)} == set(sources.values())):
            return []
        checks = {name: self.check(source, name) for name, source in sources.items()}
        leader = min(checks, key=lambda name: checks[name].cost, default=None)
        kept = self.check(_source(revisions, best), best[1]) if best else Check("")
        warnings = []
        if leader and checks[leader].cost <= kept.cost and checks[leader].cost < math.inf:
            # With no edit, only new evidence that favours another model makes a revision.
            changed = changed or checks[leader].cost < kept.cost
            best = len(revisions) + 1, leader
        elif best and kept.cost < math.inf:
            warnings.append(
                f"This replays WORSE than {best[1]} of revision {best[0]}, which stays the best "
                f"and is what export takes: {kept.summary.partition(' First mismatch')[0]} "
                "Changes left UNKNOWN count as wrong; export --revision overrules the ranking."
            )
        if changed:
            replay = "\n".join(
                f"{name}: {' '.join(c.summary.split())}" for name, c in checks.items()
            )
            names = {*files, *(revisions[-1].files if revisions else ())}
            figures = Figures(self._study.game.spent, checks[leader].errors if leader else {})
            self._history.commit(sorted(names), note, replay, best, figures)
        return warnings if changed or remind else []

    def best(self) -> tuple[Revision, str] | None:
        revisions = self._history.revisions()
        return (revisions[best[0] - 1], best[1]) if (best := _best(revisions)) else None

    def replace(self, files: dict[str, str], note: str) -> Reply:
        """Overwrite files, after committing what they held."""
        if self.sources() or self.rules != rulebook.BLANK:
            self.revise()
        for name, text in files.items():
            self.write(name, text)
        return self.report(note)

    def report(self, note: str, since: int = 0) -> Reply:
        warnings, sources = self.revise(note, remind=True), self.sources()
        lines, pictures = [f"Revision {len(self._history.revisions())}."], []
        for name, source in sources.items():
            check = self.check(source, name, since)
            lines.append(f"{name}{f' since step {since}' * bool(since)}: {check.summary}")
            if check.mismatch:
                view = self._study.eyes.mismatch(**check.mismatch)
                lines.append(view.text)
                pictures += view.pictures
            lines += _listed("Later mismatches:", check.later)
            lines += self.untried(self.check(source, name).untried, "No recorded step has run:")
        if not sources:
            lines.append("There is no model.py yet, so only the rulebook is committed.")
        lines += warnings + self.review(self.rules, sources.get(MODEL, ""))
        return Reply("\n".join(filter(None, lines)), pictures)

    def untried(self, branches: list[list[Any]], title: str) -> list[str]:
        """The branches, and the assumed rules that rest on their functions."""
        functions = {function for _, _, function in branches}
        assumed = rulebook.rules(self.rules, rulebook.ASSUMED)
        resting = [rule for rule in assumed if rule.functions & functions]
        places = [f"{function} line {line}: {text}".strip() for line, text, function in branches]
        return _listed(title, places) + _listed(
            "Assumed rules that rest on that code:", [rule.shortened(100) for rule in resting]
        )

    def review(self, rules: str, source: str) -> list[str]:
        return _listed("rules.md:", rulebook.faults(rules, source, len(self._study.recording)))

    def standing(self) -> list[str]:
        sources = self.sources()
        lines = [
            f"{name}: {self.check(sources[name], name).summary if name in sources else 'unwritten'}"
            for name in self.names
        ]
        if best := self.best():
            count = len(self._history.revisions())
            lines.append(f"Revisions: {count}; the best is {best[1]} of revision {best[0].number}.")
        return lines

    def _check(self, source: str, name: str, since: int, _steps: int) -> Check:
        study = self._study
        try:
            return Check(
                **study.ask(
                    f"{study.kind}:replay", study.patience, name, source=source, since=since
                )
            )
        except CodeFaultError as error:
            return Check(f"FAULT {error}")


def _best(revisions: list[Revision]) -> tuple[int, str] | None:
    return revisions[-1].best if revisions else None


def _source(revisions: list[Revision], best: tuple[int, str]) -> str:
    return revisions[best[0] - 1].files[best[1]]


def _listed(title: str, items: list[str]) -> list[str]:
    more = [f"and {len(items) - MOST_NOTES} more"] * (len(items) > MOST_NOTES)
    return [title, *(f"  {item}" for item in items[:MOST_NOTES] + more)] if items else []
