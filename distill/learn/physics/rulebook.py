"""Write a theory as `rules.md`."""

from collections.abc import Iterator

from distill.learn.physics.law import Law, Stage, phrase, times
from distill.learn.physics.theory import Theory
from distill.learn.physics.writing import sentence

EXAMPLES = 4


def rulebook(theory: Theory, laws: list[Law], habits: list[str]) -> str:
    ordered = sorted(laws, key=lambda law: law.stage)
    first = theory.footage.first
    throughout = f"[steps {first}-{first + len(theory.footage) - 1}]"
    sections = {
        "Verified": [
            *(f"{words} {throughout} [code observe]" for words in _objects(theory)),
            *(_rule(law, throughout, first) for law in ordered if law.evidence),
        ],
        "Assumed": [
            *(f"{sentence(law)} [code {law.name}]" for law in ordered if not law.evidence),
            *(f"{words}. [code moves]" for words in habits),
        ],
        "To test": list(open_questions(theory)),
    }
    text = "# Rules\n\nPositions are of top left corners, in pixels: x to the right, y down.\n"
    for title, rules in sections.items():
        if rules:
            text += f"\n## {title}\n\n" + "".join(f"- {rule}\n" for rule in rules)
    return text


def open_questions(theory: Theory) -> Iterator[str]:
    if not theory.player:
        yield "No object was seen to obey the buttons."
    for what, words in ("gains", "A reward"), ("losses", "A penalty"), ("deaths", "A lost life"):
        if len(steps := theory.ledger.open[what]):
            cited = _cite(steps.tolist(), theory.footage.first)
            yield f"{words} came {times(len(steps))} with no law for it. {cited}"
    for tracks in theory.tracks:
        arrivals = tracks.time[tracks.born & ~theory.footage.starts[tracks.time]]
        if len(arrivals) > 2 and tracks not in theory.shots and not tracks.kind.is_player:
            yield f"No law says when or where {phrase(tracks.kind)} appears."


def _objects(theory: Theory) -> Iterator[str]:
    for kind in theory.kinds:
        colours = " and ".join(f"#{colour:06x}" for colour in kind.looks[0].colours)
        colours += f", in the first of {len(kind.looks)} looks" if len(kind.looks) > 1 else ""
        words = "{} is {} by {} pixels of ".format(phrase(kind).capitalize(), *kind.size) + colours
        yield words + ("." if kind.slots == 1 else f"; up to {kind.slots} are tracked at once.")
    if blocks := theory.footage.blocks:
        yield "Blocks of {} by {} pixels stand in {} rows and {} columns.".format(
            *blocks.size, *blocks.shape
        )


def _rule(law: Law, throughout: str, first: int) -> str:
    everywhere = law.stage <= Stage.FOLLOWING and not law.steps
    steps = throughout if everywhere else _cite(law.steps, first)
    return f"{sentence(law)} {steps} [code {law.name}]"


def _cite(steps: list[int], first: int) -> str:
    return f"[steps {', '.join(str(first + step) for step in steps[:EXAMPLES])}]"
