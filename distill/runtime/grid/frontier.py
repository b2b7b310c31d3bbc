"""The compiled heart of the search. All its memory is handed in, so that Python can cap it."""

from typing import TYPE_CHECKING

import numpy as np

from distill.runtime.compiling import cached, compiled, inlined
from distill.runtime.contract import LOST, WON, Level, Params, heuristic, moves
from distill.runtime.grid.actions import Frame

if TYPE_CHECKING:  # bundling puts the model's own in its place
    from distill.runtime.contract import step

PAUSED, REACHED, EXHAUSTED, CROWDED = range(4)
STORED, EXPANDED, QUEUED, GOAL_NODE, TOUCHED = range(5)  # the counters
FROM_NODE, BY_MOVE, DEPTH = range(3)  # a node's link
LOW_BITS = 0xFFFFFFFF
MIXER = -7046029254386353131  # 2 ** 64 over the golden ratio, as a signed number


@cached
def expand_nodes(
    params: Params,
    level: Level,
    playable: Frame,
    hashed: int,
    weight: float,
    bound: int,
    work: int,
    states: Frame,
    links: Frame,
    table: Frame,
    heap: Frame,
    listed: Frame,
    counters: Frame,
) -> int:
    """Expand up to `work` nodes, looking for a win in fewer than `bound` moves.

    With no `weight` the nodes are taken in the order stored, which is breadth first.
    """
    stored, expanded, queued = counters[STORED], counters[EXPANDED], counters[QUEUED]
    outcome = PAUSED
    while outcome == PAUSED and work > 0:
        if queued == 0 if weight else expanded == stored:
            outcome = EXHAUSTED
            break
        node = heap[0] & LOW_BITS if weight else expanded
        depth = links[node, DEPTH] + 1
        count = moves(params, level, states[node], listed) if depth < bound else 0
        if max(stored, queued) + count >= len(states) or 2 * (stored + count) > len(table):
            outcome = CROWDED
            break
        if weight:
            queued -= 1
            sift_down(heap, queued)
        expanded += 1
        work -= 1 + count
        first, made = stored, 0
        for index in range(count):
            move = listed[index]
            if not playable[move]:
                continue
            copy_state(states, node, first + made, 0)
            status = step(params, level, states[first + made], move, 0.0)[1]
            if status == WON:
                link(links, first, node, move, depth)
                counters[GOAL_NODE], outcome, stored, made = first, REACHED, first + 1, 0
                break
            if status != LOST and not same_state(states, node, first + made, hashed):
                listed[made] = tag_of(states, first + made, hashed) << 32 | move
                made += 1
        # The table is far larger than the cache. Read together, its slots are waited for once.
        for index in range(made):
            counters[TOUCHED] ^= table[(listed[index] >> 32) & (len(table) - 1)]
        for index in range(made):
            child = look_up(table, states, first + index, stored, listed[index] >> 32, hashed)
            if child == stored:
                if child != first + index:
                    copy_state(states, first + index, child, 0)
                stored += 1
            elif weight and depth < links[child, DEPTH]:  # a shorter way to a known state
                copy_state(states, first + index, child, hashed)
            else:
                continue
            link(links, child, node, listed[index] & LOW_BITS, depth)
            if weight:
                # A state that is not won is at least one move from it.
                left = max(float(heuristic(params, level, states[child])), 1.0)
                if weight > 1 or depth + left < bound:
                    # Sixteenths of a move; among equals, the nearer to the goal goes first.
                    rank = 64 * int(min(16 * (depth + weight * left), 3e7)) + int(min(left, 63.0))
                    sift_up(heap, queued, rank << 32 | int(child))
                    queued += 1
    counters[STORED], counters[EXPANDED], counters[QUEUED] = stored, expanded, queued
    return outcome


@inlined
def copy_state(states: Frame, source: int, target: int, start: int) -> None:
    for cell in range(start, states.shape[1]):
        states[target, cell] = states[source, cell]


@inlined
def same_state(states: Frame, one: int, other: int, hashed: int) -> bool:
    cell = 0
    while cell < hashed and states[one, cell] == states[other, cell]:
        cell += 1
    return cell == hashed


@inlined
def link(links: Frame, child: int, node: int, move: int, depth: int) -> None:
    links[child, FROM_NODE], links[child, BY_MOVE], links[child, DEPTH] = node, move, depth


@inlined
def tag_of(states: Frame, node: int, hashed: int) -> int:
    """A hash of 31 bits."""
    code = np.int64(0)
    for cell in range(hashed):
        code = (code + np.int64(states[node, cell]) + 1) * MIXER
        code ^= code >> 29
    return int((code * MIXER) >> 33 & 0x7FFFFFFF)


@inlined
def look_up(table: Frame, states: Frame, made: int, new: int, tag: int, hashed: int) -> int:
    """The node that holds the same state as `made`; if there is none, enter it as `new`.

    The root is never entered, so it can be stored once more. That costs one node.
    """
    # An entry is a tag and a node. The tag spares a look at nearly every other state.
    slot = tag & (len(table) - 1)
    while table[slot]:
        entry = table[slot]
        other = (entry & LOW_BITS) - 1
        if entry >> 32 == tag and same_state(states, other, made, hashed):
            return other
        slot = (slot + 1) & (len(table) - 1)
    table[slot] = tag << 32 | (new + 1)
    return new


@cached
def rehash(old: Frame, table: Frame) -> None:
    for entry in old:
        if entry:
            slot = (entry >> 32) & (len(table) - 1)
            while table[slot]:
                slot = (slot + 1) & (len(table) - 1)
            table[slot] = entry


@compiled
def sift_up(heap: Frame, place: int, entry: int) -> None:
    while place and heap[(place - 1) >> 1] > entry:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@compiled
def sift_down(heap: Frame, size: int) -> None:
    """Drop the least entry; `size` is how many remain."""
    entry, place = heap[size], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= entry:
            break
        heap[place], place = heap[child], child
    heap[place] = entry
