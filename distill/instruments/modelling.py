"""Instruments that check, draft, fit and keep the versions of a model."""

import difflib
from typing import TYPE_CHECKING, Annotated

from distill.errors import DistillError
from distill.instruments.registry import Reply
from distill.workspace import rulebook

if TYPE_CHECKING:
    from distill.instruments.study import Study

File = Annotated[str, "model.py, or a rival's file."]
DRAFT_SECONDS = 900
MOST_REVISIONS, MOST_DIFF_LINES = 30, 300


def replay(
    study: Study,
    note: Annotated[str, "What prompted this revision, in a few words."] = "",
    *,
    since: Annotated[int, "Show the replay from this step on, to see past an old mismatch."] = 0,
) -> Reply:
    """Commit the rulebook and the models, and replay each against the whole recording.

    Gives the mismatches, the code that no evidence has tried, and gaps in the rulebook. The frames
    counted include each attempt's first. plan, act and export also commit what you have edited.
    """
    if not 0 <= since < len(study.recording):
        raise DistillError(f"There is no step {since}.")
    return study.models.report(note, since)


def draft(study: Study, *, into: File = "model.py") -> Reply:
    """Have the built-in author write a model from the recording so far. It takes no step."""
    if not study.setup.draft:
        raise DistillError("Drafts are withheld in this workspace; write the model yourself.")
    path = study.models.path(into)
    drafted = study.ask(f"{study.kind}:draft", DRAFT_SECONDS)
    files = {path.name: drafted["model"]}
    if study.models.rules == rulebook.BLANK:
        files["rules.md"] = drafted["rules"]
    report = study.models.replace(files, "Draft by the built-in author")
    text = f"{drafted['rules'].strip()}\n\nThe draft is in {' and '.join(files)}."
    return Reply(f"{text}\n{report.text}", report.pictures)


def tune(
    study: Study,
    ranges: Annotated[
        list[str] | None, "NAME or NAME=LOW:HIGH; whole bounds mean integers. Default: all PARAMS."
    ] = None,
    *,
    file: File = "model.py",
    seconds: Annotated[float, "The time limit."] = 30,
) -> Reply:
    """Fit a model's PARAMS to the recording, and give the values that fit equally well."""
    source = study.models.source(file)
    job = {"source": source, "ranges": ranges or [], "seconds": seconds}
    fitted = study.ask(f"{study.kind}:tune", seconds + study.patience, file, **job)
    if fitted["source"] == source:
        return Reply(f"{fitted['text']}\nNothing fits better, so {file} is unchanged.")
    report = study.models.replace({file: fitted["source"]}, "Fit the constants")
    return Reply(f"{fitted['text']}\n{report.text}", report.pictures)


def history(study: Study) -> Reply:
    """List the revisions, each with what prompted it and how it replayed at the time."""
    revisions = study.place.history.revisions()
    best = revisions[-1].best if revisions else None
    lines = [
        f"{one.number}{' (best)' * bool(best and best[0] == one.number)}: {one.note}\n"
        + "".join(f"    {line[:150]}\n" for line in one.replay.splitlines())
        for one in revisions[-MOST_REVISIONS:]
    ]
    return Reply("".join(lines).rstrip() or "There is no revision yet; replay makes one.")


def compare(
    study: Study,
    old: Annotated[int, "A revision."],
    new: Annotated[int, "Another; 0 means the files as they are."] = 0,
) -> Reply:
    """Show how two revisions differ, and how each replays on today's recording."""
    before = study.place.history.revision(old).files
    after = study.place.history.revision(new).files if new else study.models.files()
    labels = f"revision {old}", f"revision {new}" if new else "now"
    scores = [
        f"{label}: {study.models.check(files['model.py']).summary}"
        for label, files in zip(labels, (before, after), strict=True)
        if "model.py" in files
    ]
    changes = [
        line
        for name in sorted(before | after)
        for line in difflib.unified_diff(
            before.get(name, "").splitlines(),
            after.get(name, "").splitlines(),
            f"{name} ({labels[0]})",
            f"{name} ({labels[1]})",
            n=1,
            lineterm="",
        )
    ]
    if len(changes) > MOST_DIFF_LINES:
        changes[MOST_DIFF_LINES:] = [f"[{len(changes) - MOST_DIFF_LINES} more lines]"]
    return Reply("\n".join([*scores, *(changes or ["The files are the same."])]))


def restore(
    study: Study,
    revision: Annotated[int, "The revision to go back to."],
    *,
    rules: Annotated[bool, "Restore its rulebook too."] = False,
) -> Reply:
    """Bring back a revision's models as a new revision. Nothing is lost."""
    files = study.place.history.revision(revision).files
    wanted = {name: text for name, text in files.items() if rules or name != "rules.md"}
    return study.models.replace(wanted, f"Restore revision {revision}")
