"""Reading and writing the rulebook and the models, for an author with no editor of its own."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from distill.errors import DistillError
from distill.instruments.registry import Reply

if TYPE_CHECKING:
    from distill.instruments.study import Study

File = Annotated[str, "rules.md, model.py or a rival's file."]


def read(study: Study, file: File) -> Reply:
    """Read the rulebook or a model."""
    return Reply(_text(study, file))


def write(study: Study, file: File, text: Annotated[str, "The whole new content."]) -> Reply:
    """Write the rulebook or a model afresh. Call replay to commit and check it."""
    study.models.write(_path(study, file).name, text)
    return Reply(f"Wrote {file}.")


def edit(
    study: Study,
    file: File,
    old: Annotated[str, "Text that stands in the file exactly once."],
    new: Annotated[str, "What takes its place."],
) -> Reply:
    """Replace one passage of the rulebook or a model."""
    text = _text(study, file)
    if (count := text.count(old)) != 1:
        raise DistillError(f"That text stands in {file} {count} times, not once.")
    return write(study, file, text.replace(old, new))


def _path(study: Study, file: str) -> Path:
    rules = study.place.rules_path
    return rules if file == rules.name else study.models.path(file)


def _text(study: Study, file: str) -> str:
    if (text := study.models.files().get(_path(study, file).name)) is None:
        raise DistillError(f"There is no {file} yet.")
    return text
