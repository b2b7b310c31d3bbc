"""What any LLM author can do. The commands and Claude's tools are two views of these."""

from collections.abc import Callable

from distill.instruments import files, modelling, observing, playing, reporting
from distill.instruments.registry import Instrument, Reply


def _by_name(*functions: Callable[..., Reply]) -> dict[str, Instrument]:
    return {function.__name__: Instrument(function) for function in functions}


INSTRUMENTS = _by_name(
    *(reporting.status, observing.look, observing.events, observing.ignore, observing.analyse),
    *(playing.act, playing.plan, playing.play, playing.disagree),
    *(modelling.replay, modelling.draft, modelling.tune),
    *(modelling.history, modelling.compare, modelling.restore, reporting.export),
)
TOOLS = INSTRUMENTS | _by_name(files.read, files.write, files.edit)  # an agent has its own editor
