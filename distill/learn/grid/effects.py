"""Laws of change: what clicks do, and what stepping on something does."""

from collections import Counter, defaultdict

import numpy as np

from distill.learn.grid.evidence import Event, Scene
from distill.learn.grid.theory import (
    ACTION,
    EFFECT,
    Law,
    Theory,
    as_bits,
    listed,
    members,
    size_code,
    size_words,
)
from distill.runtime.contract import LOST
from distill.runtime.grid import laws
from distill.runtime.grid.actions import CLICK, Frame

MOST_NEIGHBOURS = 9


def find_choosing(theory: Theory, events: list[Event]) -> None:
    """A click turns a piece into one that the buttons drive."""
    outcomes: dict[int, Counter[int]] = defaultdict(Counter)
    for event in events:
        if event.action.id == CLICK:
            old, new = (_kind_at(s, *event.action[1:]) for s in (event.before, event.after))
            if old is not None and new is not None and old not in theory.driven:
                outcomes[old][new] += 1
    for idle, counts in sorted(outcomes.items()):
        chosen, seen = counts.most_common(1)[0]
        if chosen in theory.driven:
            was, now = theory.names[idle], theory.names[chosen]
            sentence = f"A click on {was} turns it into {now}, and the last {now} into {was}"
            body = [f"choose_piece(level, state, move, {was}, {now})"]
            name = f"choose_{was.lower()}"
            theory.laws.append(Law(ACTION, name, sentence, body, seen, counts.total() - seen))
            theory.idle.add(idle)
            theory.movable.add(idle)


def find_switches(theory: Theory, events: list[Event]) -> None:
    """A click on a patch moves it, and its like at fixed offsets, on to the next colour."""
    clicks: dict[int, list[tuple[Event, Frame]]] = defaultdict(list)
    for event in events:
        if event.action.id == CLICK and event.recoloured:
            level = event.before.arrays[0]
            if (patch := level[laws.PATCH_MAP + event.action.y, event.action.x]) >= 0:
                row = level[laws.PATCH_ROWS + patch]
                clicks[int(row[laws.PATCH_SHAPE])].append((event, row))
    for shape, seen in sorted(clicks.items()):
        changes: dict[tuple[int, int], int] = Counter()
        chances: dict[tuple[int, int], int] = Counter()
        cycle: dict[int, Counter[int]] = defaultdict(Counter)
        for event, row in seen:
            table = patch_table(event.before)
            for x, y in table[table[:, laws.PATCH_SHAPE] == shape, laws.INSIDE_X :][:, :2].tolist():
                old, new = int(event.before.ground[y, x]), int(event.after.ground[y, x])
                offset = x - int(row[laws.INSIDE_X]), y - int(row[laws.INSIDE_Y])
                chances[offset] += 1
                if old != new and new >= 0:
                    changes[offset] += 1
                    cycle[old][new] += 1
        offsets = sorted(key for key, count in changes.items() if count >= 0.8 * chances[key])
        if (0, 0) in offsets and len(offsets) <= MOST_NEIGHBOURS:
            nexts = {old: counts.most_common(1)[0][0] for old, counts in sorted(cycle.items())}
            against = sum(abs(changes[key] - chances[key] * (key in offsets)) for key in chances)
            _add_switch(theory, shape, offsets, nexts, len(seen), against)


def _add_switch(
    theory: Theory,
    shape: int,
    offsets: list[tuple[int, int]],
    nexts: dict[int, int],
    seen: int,
    against: int,
) -> None:
    body = [
        f"for dx, dy in {tuple(offsets)}:",
        f"    slot = slot_near_click(level, move, {size_code(shape)}, dx, dy)",
    ]
    for number, (old, new) in enumerate(nexts.items()):
        test = f"{'elif' if number else 'if'} slot >= 0 and state[slot] == {theory.names[old]}:"
        body += [f"    {test}", f"        state[slot] = {theory.names[new]}"]
    others = [f"({dx}, {dy})" for dx, dy in offsets if dx or dy]
    reach = f" and its like at offsets {listed(others)}" if others else ""
    turns = listed([f"{theory.names[old]} to {theory.names[new]}" for old, new in nexts.items()])
    sentence = f"A click on a {size_words(shape)} patch turns it{reach} from {turns}"
    name = f"switch_{size_words(shape).replace(' ', '_')}"
    theory.laws.append(Law(ACTION, name, sentence, body, seen, against))
    theory.switches.append(shape)
    theory.patches |= {*nexts, *nexts.values()}


def find_contacts(theory: Theory, events: list[Event]) -> None:
    """Stepping on a colour can take that patch away, and can recolour all of another colour."""
    kinds = as_bits(theory.driven)
    floors: Counter[int] = Counter()
    left_behind: dict[int, Counter[int]] = defaultdict(Counter)
    entries: dict[int, list[Event]] = defaultdict(list)
    for event in events:
        for old, new in event.uncovered:
            left_behind[old][new] += 1
            floors[new] += event.uncovered[old, new]
        for colour in members(entered(event, kinds) & 0xFFFF):
            entries[colour].append(event)
    theory.floors = [colour for colour, _ in floors.most_common(3)]
    who, who_code = theory.words(theory.driven, "or"), theory.code(theory.driven)
    for colour, visits in sorted(entries.items()):
        for (old, new), count in Counter(p for e in visits for p in _wiped(e)).items():
            chances = sum((event.before.ground == old).any() for event in visits)
            if count >= 0.9 * chances and old != colour:
                cause, was, now = (theory.names[thing] for thing in (colour, old, new))
                body = [
                    f"if touching(level, state, {who_code}, 1 << {cause}):",
                    f"    recolour_all(level, state, {was}, {now})",
                ]
                sentence = f"When {who} steps on {cause}, all {was} turns {now}"
                name = f"{cause}_turns_{was}_{now}".lower()
                theory.laws.append(Law(EFFECT, name, sentence, body, count, chances - count))
                theory.patches.add(old)
    _add_captures(theory, events)
    for old, counts in sorted(left_behind.items()):
        new, count = counts.most_common(1)[0]
        if 0 <= old != new and count >= 0.8 * counts.total() and kinds:
            was, now = theory.names[old], theory.names[new]
            body = [f"take(level, state, {who_code}, {was}, {now})"]
            sentence = f"{who} takes the {was} that it steps on, which leaves {now}"
            name = f"take_{was.lower()}"
            theory.laws.append(Law(EFFECT, name, sentence, body, count, counts.total() - count))
            theory.patches.add(old)


def _add_captures(theory: Theory, events: list[Event]) -> None:
    """A piece that is stepped on is gone, and is still gone once the player has moved on."""
    outcomes: dict[int, Counter[bool]] = defaultdict(Counter)
    for event in events:
        if (earlier := event.earlier) and event.uncovered and event.status != LOST:
            for kind in set(members(entered(earlier, as_bits(theory.driven)))) & set(theory.kinds):
                was, now = (
                    sum(p.kind == kind for p in s.pieces) for s in (earlier.before, event.after)
                )
                outcomes[kind][now < was] += 1
    for kind, gone in sorted(outcomes.items()):
        if gone[True] > 2 * gone[False] and kind not in theory.movable:
            name = theory.names[kind]
            sentence = f"{theory.words(theory.driven, 'or')} captures the {name} that it steps on"
            body = [f"capture(level, state, {theory.code(theory.driven)}, {name})"]
            law = Law(EFFECT, f"capture_{name.lower()}", sentence, body, gone[True], gone[False])
            theory.laws.append(law)


def entered(event: Event, kinds: int) -> int:
    """The set of what the pieces in `kinds` stepped on."""
    found = 0
    for number, piece in enumerate(event.before.pieces):
        if kinds >> piece.kind & 1 and (step := event.step_of(number)) and any(step):
            found |= event.before.ahead(number, *step)
    return found


def patch_table(scene: Scene) -> Frame:
    level = scene.arrays[0]
    return level[laws.PATCH_ROWS :][: level[laws.COUNTS, laws.PATCH_COUNT]]


def _wiped(event: Event) -> list[tuple[int, int]]:
    """The changes of colour that left none of the old colour in view."""
    return [pair for pair in event.recoloured if not np.any(event.after.frame == pair[0])]


def _kind_at(scene: Scene, x: int, y: int) -> int | None:
    piece = laws.piece_at(*scene.arrays, -1, x, y) if scene.pieces else -1
    return scene.pieces[piece].kind if piece >= 0 else None
