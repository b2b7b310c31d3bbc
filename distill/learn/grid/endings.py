"""Laws of winning and losing."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations

from distill.learn.grid.effects import patch_table
from distill.learn.grid.evidence import Event, Scene
from distill.learn.grid.theory import (
    DANGER,
    EFFECT,
    GOAL,
    LIMIT,
    Law,
    Theory,
    as_bits,
    members,
    size_code,
    size_words,
)
from distill.runtime.contract import GOING, LOST, WON, Level, State
from distill.runtime.grid import laws

MOST_TARGETS = 8


@dataclass(frozen=True)
class Goal:
    """Something that can be true of a state, as a test, in words and as code."""

    holds: Callable[[Level, State], bool]
    words: str
    code: str
    patches: frozenset[int] = frozenset()
    heuristic: str = ""
    worth_a_guess: bool = False  # before any win shows it

    def __and__(self, other: Goal) -> Goal:
        return Goal(
            lambda level, state: self.holds(level, state) and other.holds(level, state),
            f"{self.words} and {other.words}",
            f"{self.code} and {other.code}",
            self.patches | other.patches,
        )


def possible_goals(theory: Theory, scene: Scene) -> Iterator[Goal]:
    """What a level that opens with `scene` could be asking for, the more demanding first."""
    level, state = scene.arrays
    table = patch_table(scene)
    colours = state[laws.patch_slot(level, 0) : -1]
    counts = Counter(colours.tolist())
    shapes = Counter(table[:, laws.PATCH_SHAPE].tolist())
    for shape, pattern in permutations(shapes, 2):
        if shape in theory.switches and shapes[shape] == shapes[pattern] > 1:
            yield _match(shape, pattern, colours[table[:, laws.PATCH_SHAPE] == pattern].tolist())
    movers = sum(piece.kind in theory.movable for piece in scene.pieces)
    pushed = sum(
        piece.kind in theory.movable - theory.driven - theory.idle for piece in scene.pieces
    )
    rarest_first = sorted(counts, key=lambda colour: (counts[colour], colour))
    for colour in rarest_first if movers else []:
        if 1 < counts[colour] <= MOST_TARGETS or (counts[colour] == 1 and movers > 1):
            yield _cover(theory, theory.movable, colour, counts[colour] == movers)
        if counts[colour] == pushed:
            yield _cover(theory, theory.movable - theory.driven, colour, True)
    for colour in rarest_first if theory.driven else []:
        yield _reach(theory, {colour}, False)
    driven = [piece.kind for piece in scene.pieces if piece.kind in theory.driven]
    if len(driven) == 2:
        yield _reach(theory, theory.driven, driven[0] == driven[1])
    for colour in rarest_first:
        yield _clear(theory, colour)


def find_goal(theory: Theory, events: list[Event]) -> None:
    """The simplest goal that was true at each win and never before; the last wins count most."""
    wins = [event for event in events if event.status == WON]
    if not wins:
        return
    first = wins[-1]
    while first.earlier:
        first = first.earlier
    at_last_win = _final_arrays(theory, wins[-1])
    goals = [goal for goal in possible_goals(theory, first.before) if goal.holds(*at_last_win)]
    scenes = {id(e.after): e.after for e in events if e.status == GOING and not e.timed_out}
    finals = [_final_arrays(theory, win) for win in wins]
    truths = [[goal.holds(*scene.arrays) for scene in scenes.values()] for goal in goals]
    options = [(goal, sum(true)) for goal, true in zip(goals, truths, strict=True)]
    if all(early for _, early in options):
        options += [
            (goals[i] & goals[j], sum(map(min, truths[i], truths[j], strict=True)))
            for i, j in combinations(range(len(goals)), 2)
        ]
    scored = [(goal, sum(goal.holds(*final) for final in finals), early) for goal, early in options]
    if scored:
        goal, seen, early = min(scored, key=lambda option: option[2] - 2 * option[1])
        if early <= seen:
            sentence = f"A level is won when {goal.words}"
            against = early + len(wins) - seen
            theory.laws.append(
                Law(GOAL, "is_won", sentence, [f"return {goal.code}"], seen, against)
            )
            theory.patches |= goal.patches
            theory.heuristic = goal.heuristic


def _final_arrays(theory: Theory, win: Event) -> tuple[Level, State]:
    """The winning state. A driven piece that went out of sight is taken to have made its step."""
    pieces = list(win.after.pieces)
    for number, piece in enumerate(win.before.pieces):
        if not win.fates[number] and (
            step := theory.step_of(win.before.pieces, number, win.action.id)
        ):
            pieces.append(piece._replace(x=piece.x + step[0], y=piece.y + step[1]))
    ground = win.after.ground if len(pieces) == len(win.after.pieces) else win.before.ground
    return win.after.world.lay_out(ground, pieces)


def find_dangers(theory: Theory, events: list[Event]) -> None:
    """What loses the game, and what only sends the pieces back to their start."""
    safe, kinds = 1 << laws.EDGE, as_bits(theory.driven)
    for event in events:
        if event.status != LOST:
            for number, piece in enumerate(event.after.pieces):
                safe |= event.after.ahead(number, 0, 0) if kinds >> piece.kind & 1 else 0
    who, who_code = theory.words(theory.driven, "or"), theory.code(theory.driven)
    in_time = [event for event in events if not event.timed_out]
    losses = [event for event in in_time if event.status == LOST]
    blamed = _blame(theory, losses, safe)
    # What moves by itself is kept clear of until it has been met safely.
    blamed.update({kind: 0 for kind in theory.prowlers if not safe >> kind & 1})
    if blamed and kinds:
        sentence = f"The game is lost when {who} meets {theory.words(blamed, 'or')}"
        body = [
            f"deadly = {theory.code(blamed)}",
            f"return touching(level, state, {who_code}, deadly)",
        ]
        theory.laws.append(Law(DANGER, "is_caught", sentence, body, blamed.total()))
    if blamed := _blame(theory, [event for event in in_time if event.set_back], safe):
        sentence = (
            f"All pieces go back to their start when {who} meets {theory.words(blamed, 'or')}"
        )
        body = [f"if touching(level, state, {who_code}, {theory.code(blamed)}):"]
        body.append("    send_home(level, state)")
        theory.laws.append(Law(EFFECT, "start_again", sentence, body, blamed.total()))


def _blame(theory: Theory, mishaps: list[Event], safe: int) -> Counter[int]:
    blamed: Counter[int] = Counter()
    for event in mishaps:
        struck = [
            p.kind for p, fate in zip(event.before.pieces, event.fates, strict=True) if not fate
        ]
        met = _met_when_lost(theory, event) | as_bits(theory.prowlers.intersection(struck))
        suspects = members(met & ~safe & ~as_bits(theory.walls))
        blamed.update([thing for thing in suspects if thing >= laws.FIRST_KIND] or suspects)
    return blamed


def _met_when_lost(theory: Theory, event: Event) -> int:
    """What a driven piece stepped on, or what has come to lie where it was or went."""
    met = 0
    for number, piece in enumerate(event.before.pieces):
        if piece.kind in theory.driven:
            dx, dy = theory.step_of(event.before.pieces, number, event.action.id) or (0, 0)
            for across, down in (dx, dy), (0, 0):
                ghost = piece._replace(x=piece.x + across, y=piece.y + down)
                others = [other for other in event.after.pieces if other.kind != piece.kind]
                arrays = event.after.world.lay_out(event.before.ground, [ghost, *others])
                met |= laws.under(*arrays, 0, 0, 0)
    return met


def find_limit(theory: Theory, events: list[Event]) -> None:
    lengths = [event.index + 1 for event in events if event.status == LOST and event.timed_out]
    if lengths and min(lengths) == max(event.index + 1 for event in events):
        sentence = f"The game is lost after {lengths[0]} actions in a level"
        body = [f"return state[-1] >= {lengths[0]}"]
        theory.laws.append(Law(LIMIT, "is_out_of_time", sentence, body, len(lengths)))


def _match(shape: int, pattern: int, colours: list[int]) -> Goal:
    code = f"differences(level, state, {size_code(shape)}, {size_code(pattern)})"
    return Goal(
        lambda level, state: not laws.differences(level, state, shape, pattern),
        f"the {size_words(shape)} patches have the colours of the {size_words(pattern)} ones",
        f"{code} == 0",
        frozenset(colours),
        worth_a_guess=True,
    )


def _cover(theory: Theory, kinds: set[int], colour: int, likely: bool) -> Goal:
    bits, arguments = as_bits(kinds), f"level, state, {theory.code(kinds)}, {theory.names[colour]}"
    stride = max((max(map(abs, step)) for step in theory.steps.values()), default=1)
    return Goal(
        lambda level, state: laws.all_covered(level, state, bits, colour),
        f"every {theory.names[colour]} patch is under {theory.words(kinds, 'or')}",
        f"all_covered({arguments})",
        frozenset([colour]),
        f"gaps({arguments}) / {stride}",
        likely,
    )


def _reach(theory: Theory, things: set[int], likely: bool) -> Goal:
    kinds, bits = as_bits(theory.driven), as_bits(things)
    return Goal(
        lambda level, state: laws.touching(level, state, kinds, bits),
        f"{theory.words(theory.driven, 'or')} is on {theory.words(things, 'or')}",
        f"touching(level, state, {theory.code(theory.driven)}, {theory.code(things)})",
        worth_a_guess=likely,
    )


def _clear(theory: Theory, colour: int) -> Goal:
    return Goal(
        lambda level, state: laws.none_left(level, state, colour),
        f"no {theory.names[colour]} is left",
        f"none_left(level, state, {theory.names[colour]})",
        frozenset([colour]),
        worth_a_guess=colour in theory.patches,
    )
