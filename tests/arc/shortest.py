"""Shortest solutions of the bundled games, from their maps and their written rules alone."""

import runpy
from collections import deque

from distill.games.arc_toolkit import bundled_folder

WAYS = [-1j, 1j, -1, 1]


def shortest_lengths(name):
    maps = runpy.run_path(str(bundled_folder() / name / "v1" / f"{name}.py"))["MAPS"]
    return [breadth_first(*RULES[name](places_in(text))) for text in maps]


def places_in(text):
    cells = {complex(x, y): c for y, row in enumerate(text.split()) for x, c in enumerate(row)}
    return lambda letters: [cell for cell, letter in cells.items() if letter in letters]


def breadth_first(start, successors, is_won):
    depths, queue = {start: 0}, deque([start])
    while not is_won(state := queue.popleft()):
        for child in successors(state):
            if child not in depths:
                depths[child] = depths[state] + 1
                queue.append(child)
    return depths[state]


def keys(at):
    def successors(state):
        place, held = state
        shut = at("#" + "".join(door for door in "AB" if door.lower() not in held))
        for ahead in (place + way for way in WAYS):
            if ahead not in shut:
                yield ahead, held | {key for key in "ab" if ahead in at(key)}

    return (*at("P"), frozenset()), successors, lambda state: state[0] in at("E")


def lamp(at):
    lamps = at("oO")
    goal = {place for place, dot in zip(lamps, at("xX"), strict=True) if dot in at("X")}
    crosses = [{place + way for way in [0, *WAYS]} & set(lamps) for place in lamps]
    return frozenset(at("O")), lambda lit: (lit ^ cross for cross in crosses), goal.__eq__


def dock(at):
    rocks, berths = set(at("#")), set(at("x"))

    def successors(state):
        chosen, others = state
        for ahead in (chosen + way for way in WAYS):
            if ahead not in rocks and ahead not in others:
                yield ahead, others
        for other in others:
            yield other, others - {other} | {chosen}

    return (*at("S"), frozenset(at("s"))), successors, lambda s: berths <= {s[0], *s[1]}


def ward(at):
    walls = set(at("#"))

    def successors(state):
        place, guards = state
        turned = [(cell, -way if cell + way in walls else way) for cell, way in guards]
        moved = tuple((cell + way, way) for cell, way in turned)
        for ahead in (place + way for way in [0, *WAYS]):
            if ahead not in walls and all(ahead != cell for cell, _ in guards + moved):
                yield ahead, moved

    guards = (*((cell, 1) for cell in at("h")), *((cell, 1j) for cell in at("v")))
    return (*at("P"), guards), successors, lambda state: state[0] in at("E")


RULES = {"keys": keys, "lamp": lamp, "dock": dock, "ward": ward}
