"""`distill fit`."""

import json
import shlex
import sys
import textwrap
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from distill.cli import options
from distill.cli.progress import progress_bar
from distill.drivers.claude.options import Claude, Effort
from distill.errors import DistillError

if TYPE_CHECKING:
    from distill.drivers.api import Fit

FRAMES_HELP = "The most steps to take.  [default: 9500; ARC: 1000, or 3000 for Claude]"
STRONGER = "An LLM may do better: add --author claude (paid), or see distill skill --help."


def fit(
    env: options.OptionalEnv = None,
    env_args: options.EnvArgs = None,
    recordings: options.Recordings = None,
    frames: Annotated[int | None, typer.Option(help=FRAMES_HELP)] = None,
    seed: options.FitSeed = None,
    out: Annotated[Path | None, typer.Option(help="Also write the policy here.")] = None,
    workspace: options.NewWorkspace = None,
    games_dir: options.GamesDir = None,
    arc_server: options.ArcServer = None,
    author: Annotated[
        Literal["builtin", "claude"], typer.Option(help="Who writes the model. Claude is paid for.")
    ] = "builtin",
    model: Annotated[str, typer.Option(help="Which Claude.")] = Claude.model,
    effort: Annotated[Effort, typer.Option(help="How hard Claude thinks.")] = Claude.effort,
    base_url: Annotated[str | None, typer.Option(help="A compatible server.")] = None,
    max_cost: Annotated[float, typer.Option(help="The most dollars to spend.")] = Claude.max_cost,
    max_tokens: Annotated[
        int, typer.Option(help="The cap for a model with no known price.")
    ] = Claude.max_tokens,
    no_pictures: Annotated[
        bool, typer.Option("--no-pictures", help="For a model that reads only text.")
    ] = False,
    rivals: options.Rivals = None,
    prior: options.Prior = None,
    no_draft: options.NoDraft = False,
    as_json: options.Json = False,
) -> None:
    """Learn a game and export a policy that plays it."""
    from distill.drivers import api
    from distill.drivers.preparing import Wishes, prepare
    from distill.games.game import GameSpec

    claude = Claude(model, effort, base_url, max_cost, max_tokens, not no_pictures)
    if author == "builtin" and claude != Claude():
        raise DistillError("Those options are Claude's; add --author claude, which costs money.")
    args = options.parse_env_args(env_args)
    spec, paths = GameSpec(env or "", args, games_dir, arc_server), recordings or []
    total = prepare(workspace, Wishes(author, spec, frames, recordings=paths)).frames
    try:
        # A game that prints must not spoil the result.
        with redirect_stdout(sys.stderr), progress_bar(total) as progress:
            result = api.fit(
                env,
                recordings=paths,
                env_args=args,
                frames=frames,
                seed=seed,
                out=out,
                workspace=workspace,
                games_dir=games_dir,
                arc_server=arc_server,
                author=claude if author == "claude" else author,
                rivals=rivals,
                prior=prior,
                draft=not no_draft,
                progress=progress,
            )
    except KeyboardInterrupt as interrupt:
        print("distill: Stopped.", *getattr(interrupt, "__notes__", []), file=sys.stderr)
        raise typer.Exit(130) from None
    print(_as_json(result) if as_json else _summary(result, author))


def _as_json(result: Fit) -> str:
    outcome = result.outcome
    facts = {
        "policy": str(result.policy),
        "workspace": str(result.workspace),
        "report": result.report and str(result.report),
        "frames_used": result.frames_used,
        "frames_imported": result.frames_imported,
        "import_notes": result.notes,
        "seconds": round(result.seconds, 1),
        "laws": outcome.laws,
        "replay": outcome.replay,
        "warning": outcome.warning,
    }
    return json.dumps(facts | outcome.facts)


def _summary(result: Fit, author: str) -> str:
    from distill.export.loading import read_policy
    from distill.export.policy import describe_levels, read_fit
    from distill.recording.source import UNNAMED

    outcome = result.outcome
    unnamed = read_fit(read_policy(result.policy), "The policy")["game"]["env"] == UNNAMED
    lines = [f"Laws found: {len(outcome.laws)}"]
    lines += [
        textwrap.fill(law, 100, initial_indent="  - ", subsequent_indent="    ")
        for law in outcome.laws
    ]
    lines += describe_levels(outcome.facts.get("levels", []))
    if (first := outcome.facts.get("first_contact")) and first["actions"]:
        rhae = "" if first["rhae"] is None else f", RHAE {first['rhae']:.2f}"
        title = "Played after the import" if result.frames_imported else "First contact"
        lines.append(f"{title}: {first['levels']} levels in {first['actions']:,} actions{rhae}")
    lines += [f"{'Imported:' * (not n):12}{note}" for n, note in enumerate(result.notes)]
    imported = f" played and {result.frames_imported:,} imported," * bool(result.frames_imported)
    lines += [
        f"Replay:     {outcome.replay}",
        f"Frames:     {result.frames_used:,}{imported} in {result.seconds:.0f} s",
        f"Workspace:  {result.workspace} (rules.md, model.py)",
        f"Policy:     {result.policy}",
        f"Report:     {result.report or 'not written'}",
        f"Run it:     distill run {shlex.quote(str(result.policy))}{' --env GAME' * unnamed}",
    ]
    if author == "claude":
        dollars = outcome.facts["dollars"]
        cost = "" if dollars is None else f", ${dollars:.2f}"
        lines.append(f"Spent:      {outcome.facts['tokens']:,} tokens{cost}")
    if outcome.warning:
        lines.append(f"Warning:    {outcome.warning}")
        lines += [f"            {STRONGER}"] * (author == "builtin")
    return "\n".join(lines)
