"""Gather what a workspace holds, and fill the page with it."""

import base64
import hashlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from distill.errors import DistillError
from distill.export.policy import describe_levels, read_fit
from distill.recording.store import Recording
from distill.report import markup, plots
from distill.report.filming import film
from distill.sandbox.box import CodeFaultError
from distill.workspace import rulebook, setup
from distill.workspace.folder import Workspace, read_text
from distill.workspace.history import Figures, Revision

PAGE = Path(__file__).with_name("page")
SCRIPTS = "reel.js", "play.js", "replay.js", "plots.js", "main.js"
AUTHORS = {"builtin": "the built-in author", "claude": "Claude", "agent": "a coding agent"}
CHANGED_LINES = 8_000  # shared out among the revisions


def page_of(workspace: Workspace, revision: int) -> str:
    """The game's name comes only from the recording and the policy, which may both withhold it."""
    if not workspace.policy_path.is_file():
        raise DistillError(f"{workspace.folder} has no policy to report on; export it first.")
    fit = read_fit(read_text(workspace.policy_path), str(workspace.policy_path))
    trusted = fit["author"] == "builtin" and not (workspace.folder / setup.FILE).exists()
    source, rules, origin = _on_disk(workspace) if trusted else workspace.history.chosen(revision)
    revisions, billed = workspace.history.revisions(), plots.bills(workspace.folder)
    with Recording(workspace.recording_path) as recording:
        settings, tally = recording.settings, plots.Tally(recording)
        try:
            reel, fault = film(recording, source, _cited(rules), trusted), ""
        except CodeFaultError as error:
            reel, fault = {}, str(error)
    grid = settings["kind"] == "grid"
    judged = reel.get("shots", []) if grid and source else []
    drawn = plots.error_plots(workspace.folder, revisions, tally, judged)
    drawn += [plots.score_plot(tally), plots.tokens_plot(billed, fit["author"])]
    own = [one for one in revisions if source and source in one.files.values()]
    return _filled(
        name="A game whose name is withheld"
        if settings["env"] == setup.WITHHELD
        else settings["env"],
        author=AUTHORS[fit["author"]],
        fit=fit,
        grid=grid,
        headlines=_headlines(fit, rules, own[-1].figures if own else None, judged, billed),
        levels=describe_levels(fit.get("levels", [])),
        fault=fault,
        rules=markup.rulebook_html(rules, source),
        code=markup.code_html(source) if source else "",
        origin=origin,
        revisions=_told(revisions),
        data={"reel": reel and _embedded(reel, grid), "plots": list(map(asdict, drawn))},
    )


def _on_disk(workspace: Workspace) -> tuple[str, str, str]:
    paths = workspace.model_path, workspace.rules_path
    source, rules = (read_text(path) if path.exists() else "" for path in paths)
    return source, rules, workspace.model_path.name


def _cited(rules: str) -> list[int]:
    """The first single step that each rule gives as its evidence."""
    tags = (markup.STEPS.findall(tag) for tag in rulebook.EVIDENCE.findall(rules))
    singles = ([int(step) for step, end in steps if not end] for steps in tags)
    return [steps[0] for steps in singles if steps]


def _headlines(
    fit: dict[str, Any],
    rules: str,
    figures: Figures | None,
    judged: list[dict[str, Any]],
    billed: list[dict[str, Any]],
) -> list[tuple[str, str]]:
    """A few figures, each with its meaning."""
    found = [(f"{fit['frames_used']:,}", plots.FRAMES)]
    if "levels" in fit:
        found.append((f"{len(fit['levels'])} of {fit['game']['levels']}", "levels won"))
    found.append((str(len(rulebook.rules(rules, rulebook.VERIFIED))), "rules verified"))
    if judged:
        right = sum("fault" not in shot for shot in judged)
        found.append((f"{right:,} of {len(judged):,}", "frames match in replay"))
    for key, error in figures.errors.items() if figures else ():
        if key == "unclaimed":
            found.append((f"{100 - error:.0f}%", "of changing cells claimed"))
        elif key.isdigit():
            found.append((f"{error:.2f} px", f"error {plots.error_name(key)}"))
    if billed:
        tokens = sum(sum(bill["usage"].values()) for bill in billed)
        dollars = sum(bill["dollars"] for bill in billed)
        found.append((f"{tokens:,}", "tokens" + f", ${dollars:.2f}" * bool(dollars)))
    return found


def _told(revisions: list[Revision]) -> list[dict[str, Any]]:
    """Each revision with what it changed."""
    told, before = [], dict[str, str]()
    for revision in revisions:
        lines = markup.changes(before, revision.files)
        added, removed = (
            sum(line[0] == sign and line[:4] != f"{sign * 3} " for line in lines) for sign in "+-"
        )
        changes = markup.changes_html(lines, CHANGED_LINES // len(revisions))
        told.append(vars(revision) | {"added": added, "removed": removed, "changes": changes})
        before = revision.files
    return told


def _embedded(reel: dict[str, Any], grid: bool) -> dict[str, Any]:
    palette = None
    if grid:
        from distill.evaluate.arc import PALETTE  # the ARC toolkit is slow to import

        palette = (PALETTE @ [1 << 16, 1 << 8, 1]).tolist()
    return reel | {"runs": base64.b64encode(reel["runs"]).decode(), "palette": palette}


def _filled(**facts: Any) -> str:
    """The page's policy allows the one script by its hash, and no request of any kind."""
    script = "\n".join(read_text(PAGE / name) for name in SCRIPTS)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    engine = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    engine.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    style = Markup(read_text(PAGE / "style.css"))
    template = engine.from_string(read_text(PAGE / "page.html"))
    return template.render(script=Markup(script), digest=digest, style=style, **facts)
