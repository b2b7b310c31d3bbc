"""Instruments that sum up: where things stand, and the finished policy."""

from typing import TYPE_CHECKING, Annotated

from distill.instruments.registry import Reply
from distill.workspace import rulebook

if TYPE_CHECKING:
    from distill.instruments.study import Study


def status(study: Study) -> Reply:
    """Everything needed to carry on: the game, the rulebook, the models and the latest frame."""
    setup, rules = study.setup, study.models.rules
    lines = [study.player.introduction, study.player.standing]
    if last := study.recording.imported.get("steps"):
        use = "play begins anew after them" if study.game.budget else "there is no game to play"
        lines.append(f"Steps 0-{last - 1} are imported from the user's recording; {use}.")
    if setup.ignored:
        lines.append(f"Ignored: {' '.join(','.join(map(str, box)) for box in setup.ignored)}")
    lines += [f"Predictions that held: {study.predictions}.", *study.models.standing()]
    if not setup.draft:
        lines.append("Drafts are withheld.")
    if study.planner.waiting:
        lines.append(f"A plan is waiting: {study.planner.waiting}")
    if setup.prior:
        title = "\nThe prior manual. To refute a rule, name it (P1) under Refuted in rules.md."
        lines += [title, rulebook.marked_prior(setup.prior, rules)]
    lines += ["\nrules.md:", rules.strip()] if rules != rulebook.BLANK else ["rules.md is blank."]
    if study.kind == "grid" and len(study.recording) > 1:
        lines += ["\nThe last steps:", study.eyes.events("", recent=6).text]
    view = study.eyes.look("", "auto")
    return Reply("\n".join([*lines, "", view.text]), view.pictures)


def export(
    study: Study,
    *,
    revision: Annotated[int, "Export this revision's model.py instead of the best one."] = 0,
) -> Reply:
    """Write policy.py from the model that replays best, and manual.md from the rulebook."""
    from distill.instruments.exporting import export_policy

    return Reply(export_policy(study, revision).text)
