"""Instruments that choose moves and make them."""

from typing import TYPE_CHECKING, Annotated, Literal

from distill.instruments.registry import Reply

if TYPE_CHECKING:
    from distill.instruments.study import Study

Seconds = Annotated[float, "The time limit of the search."]


def act(
    study: Study,
    moves: Annotated[list[str], "Each is 'ACTIONS: CLAIM; CLAIM', or 'plan' for the last plan."],
    *,
    quiet: Annotated[bool, "Leave out what changed in moves whose claims held."] = False,
    lattice: Annotated[str, "Tell what changed cell by cell: SIZE,X,Y, or auto."] = "",
    tolerate: Annotated[int, "Go on past a frame with at most this many pixels mispredicted."] = 0,
) -> Reply:
    """Make moves, each with a prediction. The batch stops at its first miss.

    ACTIONS are like 3, 3*4 (four times), 6@12,30 (a click at x,y) or 1 1 4. With no claims the
    model predicts. Claims: same; change [X,Y,W,H]; cell X,Y COLOUR; clicked COLOUR; move X,Y DX,DY
    (the object at X,Y; a shift may be + or - or ?); gone X,Y; only X,Y,W,H; most CELLS; tile
    X,Y,W,H X,Y (that region comes to look as the one at X,Y does now); level; win; lose; reward
    [AMOUNT].
    """
    manner = study.player.manner(quiet, lattice, tolerate)
    return study.planner.follow(manner) if moves == ["plan"] else study.player.act(moves, manner)


def plan(
    study: Study,
    *,
    until: Annotated[str, "A Python condition on params, level and state to reach instead."] = "",
    method: Annotated[Literal["auto", "breadth", "astar", "weighted"], "For a grid."] = "auto",
    assume: Annotated[list[str] | None, "What if PARAMS were other: NAME=VALUE, each."] = None,
    level: Annotated[int, "Only try the search, from the first frame of this level of a grid."] = 0,
    seconds: Seconds = 20,
) -> Reply:
    """Search the model for moves that reach the goal, or an experiment. It makes no move."""
    return Reply(study.planner.plan(until, method, seconds, ",".join(assume or []), level))


def play(
    study: Study,
    *,
    frames: Annotated[int, "The most steps to take."] = 300,
    lives: Annotated[int, "In real time, stop when this many lives are lost."] = 0,
    idle: Annotated[int, "In real time, stop after this many steps with no reward."] = 0,
    seconds: Seconds = 20,
) -> Reply:
    """Let the model play. In a grid it plans and acts until a miss or the end of the level."""
    return study.planner.play(frames, seconds, lives, idle)


def disagree(study: Study, *, seconds: Seconds = 20) -> Reply:
    """Find the shortest experiment on which rival models differ, and make it the plan."""
    return Reply(study.planner.disagree(seconds))
