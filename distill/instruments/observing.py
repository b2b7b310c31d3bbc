"""Instruments that study the recording. None of them costs an action."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

from distill.instruments.registry import Reply

if TYPE_CHECKING:
    from distill.instruments.study import Study

View = Literal["auto", "text", "picture", "cells", "objects", "diff", "animation", "tracks", "bar"]
Steps = Annotated[str, "A step such as 12, or a range such as 10-20. Empty means the latest."]


def look(
    study: Study,
    steps: Steps = "",
    *,
    view: Annotated[View, "How to show it."] = "auto",
    region: Annotated[str, "Only this part: X,Y,W,H."] = "",
    mixed: Annotated[bool, "For objects: join touching colours into one object."] = False,
    lattice: Annotated[str, "SIZE,X,Y or auto: for cells, or to tell a diff cell by cell."] = "",
) -> Reply:
    """Look at recorded frames.

    text: a symbol a pixel, with rulers. picture: a PNG; of a range, a contact sheet. cells: a
    symbol for each cell of a grid's lattice. objects: connected areas with their masks. diff: a
    step against the one before it, or the ends of a range. animation: every frame of one step.
    tracks: where moving objects went in a real-time game. bar: the rate at which the region fills
    during one attempt at a level.
    """
    return study.eyes.look(steps, view, region, mixed, lattice)


def events(
    study: Study,
    steps: Steps = "",
    *,
    lattice: Annotated[str, "Tell what changed cell by cell: SIZE,X,Y, or auto."] = "",
) -> Reply:
    """List what happened: each action's effect in a grid; contacts and rewards in real time."""
    return study.eyes.events(steps, lattice=lattice)


def ignore(
    study: Study,
    regions: Annotated[list[str], "Each X,Y,W,H; they replace the old ones. 'none' clears them."],
) -> Reply:
    """Declare status displays, such as a step bar, which claims and differences then overlook."""
    boxes = [list(study.eyes.box(region)) for region in regions if region != "none"]
    study.eyes.check_status(boxes)
    study.setup = replace(study.setup, ignored=boxes)
    study.setup.save(study.place.folder)
    return Reply(f"Ignoring {' '.join(regions)}. In a grid model, list them in STATUS too.")


def analyse(
    study: Study,
    code: Annotated[
        str, "Python. What it prints, and its last expression, come back: 12,000 characters."
    ],
    *,
    seconds: Annotated[float, "The time limit."] = 30,
) -> Reply:
    """Run Python on the recording, in the sandbox. Names stay defined from call to call.

    Given: np; steps[i] with .frame and .frames (uint8), .action (an int), .reward and .info (a
    click's "x" and "y"); frame, the latest; show(array) for text and picture(array) for a PNG;
    model, params, level and state, as they are now; fast, the model with its functions compiled,
    for numba code. In a grid, the grid library, and attempts[i] with .level (from 0), .frames,
    .animations, .actions (each an Action) and .steps. In real time, tracks(): for each kind of
    object, rows of .time, .track, .place and .seen. scipy and numba can be imported.
    """
    model = study.models.sources().get("model.py", "")
    arrays = study.ask("analysis:analyse", seconds, code=code, source=model, kind=study.kind)
    pictures = [study.eyes.picture({"": array}) for array in arrays]
    return Reply(study.printed.rstrip() or "It printed nothing.", pictures)
