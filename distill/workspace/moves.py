"""Moves as an author writes them: `ACTIONS: CLAIM; CLAIM`."""

import itertools
import re
from dataclasses import dataclass, field

from distill.errors import DistillError
from distill.runtime.grid.actions import Action
from distill.workspace.claims import Claim, parse_claims

ACTION = re.compile(r"(\d+)(?:@(\d+),(\d+))?(?:[*x]([1-9]\d{0,3}))?")


@dataclass(frozen=True)
class Move:
    """With no claims, the model predicts."""

    actions: list[Action]
    claims: list[Claim] = field(default_factory=list)


def parse_move(text: str, shape: tuple[int, ...], click: int | None) -> Move:
    """`click` is the action that takes a place, if the game has one."""
    written, _, claims = text.partition(":")
    actions = []
    for word in re.sub(r"\s*([,@*])\s*", r"\1", written).split() or [""]:
        if not (match := ACTION.fullmatch(word)):
            raise DistillError(
                f"Cannot read the move \"{text}\". Write it like '3: change', '3*4: level' "
                "or '6@12,30: same'."
            )
        if (int(match[1]) == click) != bool(match[2]):
            needs = "is a click: add @X,Y" if not match[2] else "takes no place"
            raise DistillError(f"Action {match[1]} {needs}.")
        actions += [Action(*(int(part or 0) for part in match.groups()[:3]))] * int(match[4] or 1)
    move = Move(actions, parse_claims(claims, shape))
    if any(claim.word == "clicked" for claim in move.claims) and {a.id for a in actions} != {click}:
        raise DistillError(f'The claim "clicked" is for clicks alone, not "{written.strip()}".')
    return move


def written(actions: list[Action], click: int | None) -> str:
    """The other way round."""
    runs = [(action, len(list(run))) for action, run in itertools.groupby(actions)]
    return " ".join(
        f"{action if action.id == click else action.id}{f'*{count}' * (count > 1)}"
        for action, count in runs
    )
