"""Laws of motion: what the buttons drive, what patrols, and what stops or yields to each."""

from collections import Counter, defaultdict

from distill.learn.grid.evidence import Event
from distill.learn.grid.motion import FARTHEST_STEP
from distill.learn.grid.theory import (
    ACTION,
    AFTER_A_MOVE,
    OTHERS,
    Law,
    Theory,
    as_bits,
    listed,
    members,
)
from distill.runtime.contract import LOST
from distill.runtime.grid.actions import CLICK
from distill.runtime.grid.laws import EDGE, EVERY, FIRST_KIND, overlap, turned

type Step = tuple[int, int]
type Sighting = tuple[Event, int, int]  # a piece of the event's first scene, and its rank by kind

STILL = (0, 0)
AGREEMENT = 0.7
SHAKY = 0.1  # the share of contradictions above which a law is no basis for a plan


def find_motion(theory: Theory, events: list[Event]) -> None:
    sightings: dict[int, list[Sighting]] = defaultdict(list)
    for event in events:
        if event.action.id != CLICK and event.status != LOST and not event.set_back:
            ranks: Counter[int] = Counter()
            for number, piece in enumerate(event.before.pieces):
                if event.fates[number]:
                    sightings[piece.kind].append((event, number, ranks[piece.kind]))
                ranks[piece.kind] += 1
    drives = {kind: _drive(seen) for kind, seen in sightings.items()}
    driven = {kind: steps for kind, steps in sorted(drives.items()) if steps}
    for kind, steps in list(driven.items()):
        if _only_pushed(kind, sightings, driven):
            del driven[kind]
        else:
            theory.steps |= {(kind, *key): step for key, step in steps.items()}
    for kind, steps in driven.items():
        _add_walk(theory, kind, steps, sightings[kind])
    for kind in sorted(sightings.keys() - theory.movable):
        _add_patrol(theory, kind, sightings[kind])
    for kind in sorted(set(theory.kinds) - theory.movable - theory.prowlers):
        _add_ambush(theory, kind, [event for event in events if event.status == LOST])


def _drive(seen: list[Sighting]) -> dict[tuple[int, int], Step]:
    """The step for each button, if buttons decide this kind's steps; like pieces may differ."""
    for by_rank in False, True:
        votes: dict[tuple[int, int], Counter[Step]] = defaultdict(Counter)
        for event, piece, rank in seen:
            if (step := event.step_of(piece)) and step != STILL:
                votes[rank if by_rank else EVERY, event.action.id][step] += 1
        steps = {key: count.most_common(1)[0][0] for key, count in votes.items()}
        agreeing = sum(votes[key][step] for key, step in steps.items())
        moves = sum(count.total() for count in votes.values())
        # What keeps its course under different buttons is not obeying them.
        distinct = len({(rank, step) for (rank, _), step in steps.items()}) == len(steps)
        if (
            moves > len(seen) // 20
            and distinct
            and agreeing >= (AGREEMENT if by_rank else 0.85) * moves
        ):
            return steps
    return {}


def _only_pushed(
    kind: int, sightings: dict[int, list[Sighting]], driven: dict[int, dict[tuple[int, int], Step]]
) -> bool:
    """Whether it moves only when another piece runs into it, and stands still at other times."""
    moves = [(e, step) for e, piece, _ in sightings[kind] if (step := e.step_of(piece)) != STILL]
    return len(moves) < len(sightings[kind]) and all(
        step
        and any(
            piece.kind in driven.keys() - {kind}
            and event.step_of(number) == step
            and event.before.ahead(number, *step) >> kind & 1
            for number, piece in enumerate(event.before.pieces)
        )
        for event, step in moves
    )


def _add_walk(
    theory: Theory, kind: int, steps: dict[tuple[int, int], Step], seen: list[Sighting]
) -> None:
    tries = [
        (event, piece, step)
        for event, piece, rank in seen
        if (step := steps.get((EVERY, event.action.id)) or steps.get((rank, event.action.id)))
    ]
    loose = {
        event.before.pieces[other].kind
        for event, piece, step in tries
        for other in _in_the_way(event, piece, step)
        if event.step_of(other) == event.step_of(piece) == step
    } - theory.driven
    outcomes: dict[Step | None, list[tuple[int, int]]] = defaultdict(list)
    for event, piece, step in tries:
        met = event.before.ahead(piece, *step)
        for other in _in_the_way(event, piece, step) if met & as_bits(loose) else []:
            met |= event.before.ahead(other, *step)  # what stops a pushed piece stops the pusher
        made = event.step_of(piece)
        outcomes[None if made == step else made].append((event.level, met & ~as_bits(loose)))
    walls, wrong = find_walls(outcomes[None], outcomes[STILL])
    right = len(outcomes[None]) + len(outcomes[STILL]) - wrong
    ways = [
        f"{button} moves {'it' if rank == EVERY else f'number {rank + 1}'} {_way(step)}"
        for (rank, button), step in sorted(steps.items())
    ]
    name = theory.names[kind]
    sentence = f"The buttons drive {name}: {listed(ways)}"
    sentence += f". It is stopped by {theory.words(walls)}" if walls else ""
    sentence += f". It pushes {theory.words(loose)}" if loose else ""
    body = [f"walls, loose = {theory.code(walls)}, {theory.code(loose)}"]
    body += _walk_code(name, steps, tries)
    law = Law(ACTION, f"drive_{name.lower()}", sentence, body, right, len(tries) - right)
    theory.laws.append(law)
    theory.buttons |= {button for _, button in steps}
    theory.walls |= walls
    if law.against > SHAKY * law.seen:
        theory.shaky.add(kind)
    theory.movable |= {kind} | loose


def _in_the_way(event: Event, piece: int, step: Step) -> list[int]:
    pieces = event.before.pieces
    x, y = pieces[piece].x + step[0], pieces[piece].y + step[1]
    others = (other for other in range(len(pieces)) if other != piece)
    return [other for other in others if overlap(*event.before.arrays, piece, x, y, other)]


def _walk_code(
    name: str, steps: dict[tuple[int, int], Step], tries: list[tuple[Event, int, Step]]
) -> list[str]:
    """One row for each button. A piece may also turn, on each press or only when it moves."""
    turns: dict[int, Counter[int]] = defaultdict(Counter)
    always = False
    for event, piece, step in tries:
        fate = event.fates[piece]
        assert fate
        spun = event.step_of(piece) == STILL and fate.turn != event.before.pieces[piece].turn
        if spun or event.step_of(piece) == step:
            turns[event.action.id][fate.turn] += 1
        always |= spun
    facing = {button: count.most_common(1)[0][0] for button, count in turns.items()}
    turning = len(set(facing.values())) > 1
    ranked = any(rank != EVERY for rank, _ in steps)
    rows = [
        (button, *[rank] * ranked, *step, *[facing.get(button, 0)] * turning)
        for (rank, button), step in sorted(steps.items())
    ]
    fields = ", ".join(["button", *["which"] * ranked, "dx", "dy", *["turn"] * turning])
    walk = f"walk(level, state, {name}, {'which' if ranked else 'EVERY'}, dx, dy, walls, loose)"
    face = f"face(level, state, {name}, turn)"
    lines = [f"for {fields} in {tuple(rows)}:"]
    if turning and not always:
        return [*lines, f"    if move == button and {walk}:", f"        {face}"]
    return [*lines, "    if move == button:", f"        {walk}", *[f"        {face}"] * turning]


def _add_patrol(theory: Theory, kind: int, seen: list[Sighting]) -> None:
    moves = [(e, piece, step) for e, piece, _ in seen if (step := e.step_of(piece)) and any(step)]
    # In some games, time passes only when the player really moves.
    idle = [sighting for sighting in seen if not _has_moved(theory, sighting[0])]
    waits = bool(idle) and all(event.step_of(piece) == STILL for event, piece, _ in idle)
    seen = [sighting for sighting in seen if _has_moved(theory, sighting[0])] if waits else seen
    if not moves or len(moves) < AGREEMENT * len(seen):
        return
    passed = [(event.level, event.before.ahead(piece, *step)) for event, piece, step in moves]
    stopped = [
        (event.level, event.before.ahead(piece, -step[0], -step[1]))
        for event, piece, step in moves
        if _came_by(event, piece) == (-step[0], -step[1])
    ]
    walls, wrong = find_walls(passed, stopped)
    # A first step away from a wall may have been a turn, so it is only a weak vote.
    floor = {thing for _, met in passed for thing in members(met)}
    votes: Counter[Step] = Counter()
    for event, piece, (dx, dy) in moves:
        if event.index == 0:
            free = floor.issuperset(members(event.before.ahead(piece, -dx, -dy)))
            votes[turned(dx, dy, -event.before.pieces[piece].turn)] += 100 if free else 1
    if not votes:
        return
    name, (dx, dy) = theory.names[kind], votes.most_common(1)[0][0]
    when = "move that is made" if waits else "action"
    sentence = f"After each {when} {name} takes a step, at first {_way((dx, dy))}"
    sentence += f". It turns back at {theory.words(walls)}" if walls else ""
    turn = f"turn_at_walls(level, state, {name}, {dx}, {dy}, {theory.code(walls)})"
    body = [turn, f"march(level, state, {name}, {dx}, {dy})"]
    # Where the way that it faces shows, it may be seen to turn as soon as it reaches the wall.
    early = sum(
        (step == turned(dx, dy, event.before.pieces[piece].turn)) * 2 - 1
        for event, piece, step in moves
        if (fate := event.fates[piece]) and fate.turn != event.before.pieces[piece].turn
    )
    body += [turn] if early > 0 else []
    against = wrong + len(seen) - len(moves)
    phase = AFTER_A_MOVE if waits else OTHERS
    theory.laws.append(Law(phase, f"{name.lower()}_patrols", sentence, body, len(moves), against))
    theory.prowlers.add(kind)
    theory.buttons |= {event.action.id for event, _, _ in moves}  # any button lets time pass


def _has_moved(theory: Theory, event: Event) -> bool:
    pieces = enumerate(event.before.pieces)
    return any(piece.kind in theory.driven and event.step_of(n) != STILL for n, piece in pieces)


def _add_ambush(theory: Theory, kind: int, losses: list[Event]) -> None:
    """A piece that stands still, until it strikes in the direction that it faces."""
    strikes: Counter[Step] = Counter()
    for event in losses:
        pieces = event.before.pieces
        for number, piece in enumerate(pieces):
            if piece.kind == kind and event.step_of(number) != STILL:
                # It lands on its prey, which may leave neither to be recognised.
                for prey, victim in enumerate(pieces):
                    if step := theory.step_of(pieces, prey, event.action.id):
                        dx, dy = victim.x + step[0] - piece.x, victim.y + step[1] - piece.y
                        if 0 < abs(dx) + abs(dy) <= FARTHEST_STEP:
                            strikes[turned(dx, dy, -piece.turn)] += 1
    if strikes and theory.driven:
        name, ((dx, dy), seen) = theory.names[kind], strikes.most_common(1)[0]
        sentence = (
            f"{name} strikes when {theory.words(theory.driven, 'or')} stands before it, "
            f"which as drawn is {_way((dx, dy))}"
        )
        body = [f"strike(level, state, {name}, {dx}, {dy}, {theory.code(theory.driven)})"]
        against = strikes.total() - seen
        theory.prowlers.add(kind)
        theory.laws.append(Law(OTHERS, f"{name.lower()}_strikes", sentence, body, seen, against))


def _came_by(event: Event, piece: int) -> Step | None:
    earlier = event.earlier
    if earlier and event.before.pieces[piece] in earlier.fates:
        return earlier.step_of(earlier.fates.index(event.before.pieces[piece]))
    return None


def find_walls(
    passed: list[tuple[int, int]], stopped: list[tuple[int, int]]
) -> tuple[set[int], int]:
    """The fewest things that explain the stops, and how many sightings they get wrong.

    A sighting is a level and the set of what lay ahead. Later levels weigh more.
    """
    free = Counter(sighting for sighting in passed)
    open_stops = Counter(sighting for sighting in stopped if not sighting[1] >> EDGE & 1)
    walls, wrong = set(), 0
    while open_stops:
        gains: dict[int, float] = defaultdict(float)
        for sightings, sign in (open_stops, 1.0), (free, -2.0):
            for (level, met), count in sightings.items():
                for thing in members(met):
                    gains[thing] += sign * count * 2**level
        # A piece is a likelier obstacle than the ground that it stands on.
        wall = max(gains, key=lambda thing: (gains[thing], thing >= FIRST_KIND), default=None)
        if wall is None or gains[wall] <= 0:
            break
        walls.add(wall)
        wrong += sum(count for (_, met), count in free.items() if met >> wall & 1)
        for sightings in open_stops, free:
            for sighting in [sighting for sighting in sightings if sighting[1] >> wall & 1]:
                del sightings[sighting]
    return walls, wrong + open_stops.total()


def _way(step: Step) -> str:
    dx, dy = step
    parts = [(dx, "left", "right"), (dy, "up", "down")]
    return " and ".join(f"{abs(n)} {less if n < 0 else more}" for n, less, more in parts if n)
