"""Export an LLM's best model as a policy, and its rulebook as a manual."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from distill.errors import DistillError
from distill.export.policy import describe_levels, read_fit, versions
from distill.instruments.stints import episode_scores
from distill.model.grid_attempts import attempts
from distill.runtime.contract import WON
from distill.workspace import rulebook
from distill.workspace.folder import write_whole

if TYPE_CHECKING:
    from distill.instruments.study import Study

EXPORT_SECONDS = 1_200
MANUAL = "manual.md"
CREDITS = {"agent": "an LLM, as a coding agent with the distill skill", "claude": "an LLM, Claude"}
UNSCORED = (
    "The policy's own score is not known yet: it will play fresh games from their first frame, "
    "perhaps after random moves. The best estimate is a whole episode of play with this model."
)


@dataclass(frozen=True)
class Export:
    state: Any  # of the study, when this was made
    text: str
    laws: list[str]
    replay: str
    facts: dict[str, Any]


def export_policy(study: Study, revision: int = 0) -> Export:
    models, place = study.models, study.place
    lines = models.revise("Export", remind=True)
    source, rules, origin = place.history.chosen(revision)
    if not source and study.kind != "grid":
        raise DistillError("There is no model that runs, so there is nothing to export.")
    fit = study.setup.header(study.game.spent, study.recording.settings) | {"versions": versions()}
    fit["predictions"] = study.predictions.rates()
    credit = f"Model-written: the rulebook and the model are by {CREDITS[study.setup.author]}."
    job = {"source": source, "rules": f"{credit}\n\n{rules}", "fit": fit}
    policy = str(study.ask("common:export", EXPORT_SECONDS, **job))
    written = read_fit(policy, "The export")
    if written.get("author") != fit["author"]:  # `distill run` picks the sandbox by it
        raise DistillError("The model altered the policy's header, so nothing was exported.")
    write_whole(place.policy_path, policy)
    write_whole(place.folder / MANUAL, rulebook.manual(models.rules, study.setup.prior))

    replay = models.check(source).summary if source else "There is no model."
    origin = origin or "the routes that won"
    lines += [f"Exported {origin} to {place.policy_path}; the general rules are in {MANUAL}."]
    counted = " (one for each action, and each attempt's first)" * (study.kind == "grid")
    lines += [
        f"Replay of this model on the recorded frames{counted}: {replay}",
        "Predictions that held during play, under whichever revision stood then; each claim is "
        f"one, and so is each frame that a model predicted: {study.predictions}.",
    ]
    facts: dict[str, Any] = {"predictions": fit["predictions"]}
    if study.kind == "grid":
        facts |= _levels(study, written.get("levels", []), lines)
    else:
        lines += [episode_scores(study.recording), UNSCORED]
    if review := models.review(rules, source):
        lines += ["The words and the code do not agree yet. Mend these and export again.", *review]
    laws = [rule.sentence for rule in rulebook.rules(rules, rulebook.VERIFIED, rulebook.ASSUMED)]
    study.last_export = Export(study.state, "\n".join(lines), laws, replay, facts)
    return study.last_export


def _levels(study: Study, labels: list[dict[str, Any]], lines: list[str]) -> dict[str, Any]:
    from distill.evaluate.arc import first_contact
    from distill.export.routes import BY_MODEL

    score = first_contact(study.recording)
    spent = " ".join(map(str, score.level_actions)) or "none"
    solved = sum(label["solved_by"] == BY_MODEL for label in labels)
    lines += [
        f"The model solves {solved} of the {len(labels)} levels won: with no stored plan, the "
        "policy's search wins them in time, planning again as more shows. The actions are those "
        "of the stored way that it tries first."
    ]
    lines += [f"  {line}" for line in describe_levels(labels)]
    wins = [one for one in attempts(study.recording) if one.status == WON]
    unplayed = [
        str(label["level"])
        for label in labels
        if all(label["actions"] < len(w.actions) for w in wins if w.level + 1 == label["level"])
    ]
    if unplayed:
        lines += [f"Shorter than your win, so never tried in the game: level {' '.join(unplayed)}."]
    summary = score.summary.removesuffix(", RHAE unknown")
    lines += [f"Played while learning: {summary}. Actions on each level won: {spent}."]
    return {"first_contact": score.facts()}
