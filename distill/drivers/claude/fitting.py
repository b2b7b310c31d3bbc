"""A whole fit by Claude."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import anthropic

from distill.drivers.claude.loop import Conversation
from distill.drivers.claude.options import Claude
from distill.drivers.claude.service import connect
from distill.drivers.claude.spending import CapReachedError
from distill.drivers.outcome import Outcome, Progress
from distill.errors import DistillError
from distill.games.metered import MeteredGame
from distill.instruments.exporting import export_policy
from distill.instruments.study import Study
from distill.sandbox.walls import bubblewrap
from distill.workspace.folder import Workspace
from distill.workspace.setup import Setup


@contextmanager
def claude_author(options: Claude) -> Iterator[Callable[..., Any]]:
    """A missing key or sandbox is refused here, before a game or a workspace is opened."""
    with connect(options) as client:
        bubblewrap()
        yield partial(_fit, client, options)


def _fit(
    client: anthropic.Anthropic,
    options: Claude,
    game: MeteredGame,
    place: Workspace,
    setup: Setup,
    progress: Progress,
) -> Outcome:
    """At the cap on spending, whatever has been learned is exported."""
    go_on = f"Go on with --workspace {place.folder}"
    warning = ""
    with closing(Study(place, setup, game)) as study:
        conversation = Conversation(client, options, study, progress)
        try:
            conversation.run()
        except CapReachedError as stop:
            warning = f"{stop} {go_on} and a higher cap."
        except DistillError as error:
            raise DistillError(f"{error} {go_on}") from None
        if warning and not _has_learned(study):
            raise DistillError(warning)
        export = study.last_export if study.exported else export_policy(study)
    spending = conversation.spending
    spent = {"tokens": spending.tokens, "dollars": spending.dollars if spending.priced else None}
    return Outcome(export.laws, export.replay, warning, export.facts | spent)


def _has_learned(study: Study) -> bool:
    study.models.revise()
    won_a_level = study.kind == "grid" and any(step.reward > 0 for step in study.recording)
    return won_a_level or study.models.best() is not None
