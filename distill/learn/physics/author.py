"""The built-in author's model and rulebook for a recording as it stands."""

from dataclasses import dataclass

from distill.learn.physics.footage import Footage
from distill.learn.physics.habit_words import habit_words
from distill.learn.physics.practice import Practice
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


def write_up(theory: Theory, practice: Practice | None = None) -> Draft:
    """With `practice`, the model plays by those habits and not by planning."""
    laws = theory.laws() + ([] if practice else guides(theory))
    habits = habit_words(practice) if practice else []
    return Draft(model_source(theory, laws, practice), rulebook(theory, laws, habits))
