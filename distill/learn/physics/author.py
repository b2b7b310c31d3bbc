"""The built-in author's model and rulebook for a recording as it stands."""

from dataclasses import dataclass

from distill.learn.physics.footage import Footage
from distill.learn.physics.rulebook import rulebook
from distill.learn.physics.strategy import guides
from distill.learn.physics.theory import Theory, theorise
from distill.learn.physics.writing import model_source
from distill.recording.store import Recording


@dataclass(frozen=True)
class Draft:
    model: str
    rules: str


def draft(recording: Recording) -> Draft:
    """This costs no frames."""
    return write_up(theorise(Footage(recording)))


def write_up(theory: Theory) -> Draft:
    laws = theory.laws() + guides(theory)
    return Draft(model_source(theory, laws), rulebook(theory, laws))
