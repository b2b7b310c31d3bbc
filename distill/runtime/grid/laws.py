"""The verbs that the built-in author's laws are made of.

A world has **pieces**, which move, and **patches**, areas of one colour that stay in place and can
change colour. A set of colours and kinds of piece is a number with one bit for each.
"""

from distill.runtime.compiling import compiled, inlined
from distill.runtime.contract import Level, State
from distill.runtime.grid.actions import FIRST_CLICK, SIDE, Frame

# `level` has 64 columns. Its rows: the ground's colours, the patch at each pixel, the counts, the
# pieces as first read, one row for each patch, then for each kind of piece its size and pixels.
PATCH_MAP, COUNTS, HOMES, PATCH_ROWS = 64, 128, 129, 130
PIECE_COUNT, PATCH_COUNT, SHAPE_ROWS = 0, 1, 2
PATCH_X, PATCH_Y, PATCH_WIDTH, PATCH_HEIGHT, PATCH_SHAPE, INSIDE_X, INSIDE_Y = range(7)
# `state` holds these for each piece, then each patch's colour, then the count of actions.
KIND, PIECE_X, PIECE_Y, TURN, PIECE_FIELDS = range(5)
FIRST_KIND = 16  # kinds of piece are numbered after the colours
EDGE = 62  # the frame's edge, which stops everything
EVERY = -1
GONE = -SIDE  # the x and y of a piece that has been captured


@inlined
def patch_slot(level: Level, patch: int) -> int:
    return PIECE_FIELDS * level[COUNTS, PIECE_COUNT] + patch


@inlined
def shape_row(level: Level, state: State, piece: int) -> int:
    return level[COUNTS, SHAPE_ROWS + state[PIECE_FIELDS * piece + KIND] - FIRST_KIND]


@inlined
def overlap(level: Level, state: State, piece: int, x: int, y: int, other: int) -> bool:
    """Whether `piece`, put at x, y, would share a pixel with `other`."""
    own, theirs = shape_row(level, state, piece), shape_row(level, state, other)
    i, j = state[PIECE_FIELDS * other + PIECE_X], state[PIECE_FIELDS * other + PIECE_Y]
    for row in range(max(y, j), min(y + level[own, 1], j + level[theirs, 1])):
        for column in range(max(x, i), min(x + level[own, 0], i + level[theirs, 0])):
            if level[own + 1 + row - y, column - x] and level[theirs + 1 + row - j, column - i]:
                return True
    return False


@compiled
def under(level: Level, state: State, piece: int, dx: int, dy: int) -> int:
    """The set of what a piece would lie on if it were shifted."""
    shape = shape_row(level, state, piece)
    x, y = state[PIECE_FIELDS * piece + PIECE_X] + dx, state[PIECE_FIELDS * piece + PIECE_Y] + dy
    if x < 0 or y < 0 or x + level[shape, 0] > SIDE or y + level[shape, 1] > SIDE:
        return 1 << EDGE
    found, patches = 0, patch_slot(level, 0)
    for row in range(level[shape, 1]):
        for column in range(level[shape, 0]):
            if level[shape + 1 + row, column]:
                patch = level[PATCH_MAP + y + row, x + column]
                colour = level[y + row, x + column] if patch < 0 else state[patches + patch]
                found |= 1 << colour if colour >= 0 else 0
    for other in range(level[COUNTS, PIECE_COUNT]):
        if other != piece and overlap(level, state, piece, x, y, other):
            found |= 1 << state[PIECE_FIELDS * other + KIND]
    return found


@compiled
def ahead(level: Level, state: State, piece: int, dx: int, dy: int) -> int:
    """The set of what a piece would pass over or land on."""
    shape = shape_row(level, state, piece)
    found = under(level, state, piece, dx, dy)
    if abs(dx) > level[shape, 0] or abs(dy) > level[shape, 1]:
        hops = max(-(-abs(dx) // level[shape, 0]), -(-abs(dy) // level[shape, 1]))
        for hop in range(1, hops):
            found |= under(level, state, piece, dx * hop // hops, dy * hop // hops)
    return found


@inlined
def shift(state: State, piece: int, dx: int, dy: int) -> None:
    state[PIECE_FIELDS * piece + PIECE_X] += dx
    state[PIECE_FIELDS * piece + PIECE_Y] += dy


@compiled
def walk(
    level: Level, state: State, kind: int, which: int, dx: int, dy: int, walls: int, loose: int
) -> bool:
    """Move the pieces of a kind, or only number `which`. They push the kinds in `loose`."""
    moved, number = False, -1
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] != kind:
            continue
        number += 1
        if which != EVERY and which != number:
            continue
        met = ahead(level, state, piece, dx, dy)
        if met & (walls | 1 << EDGE):
            continue
        if not met & loose or push(level, state, piece, dx, dy, walls | loose, loose):
            shift(state, piece, dx, dy)
            moved = True
    return moved


@compiled
def push(level: Level, state: State, piece: int, dx: int, dy: int, walls: int, loose: int) -> bool:
    x, y = state[PIECE_FIELDS * piece + PIECE_X] + dx, state[PIECE_FIELDS * piece + PIECE_Y] + dy
    for other in range(level[COUNTS, PIECE_COUNT]):
        is_loose = other != piece and loose >> state[PIECE_FIELDS * other + KIND] & 1
        if is_loose and overlap(level, state, piece, x, y, other):
            if ahead(level, state, other, dx, dy) & (walls | 1 << EDGE):
                return False
            shift(state, other, dx, dy)
    return True


@compiled
def face(level: Level, state: State, kind: int, turn: int) -> None:
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] == kind:
            state[PIECE_FIELDS * piece + TURN] = turn


@compiled
def turned(dx: int, dy: int, turn: int) -> tuple[int, int]:
    """A step after quarter turns against the clock."""
    for _ in range(turn % 4):
        dx, dy = dy, -dx
    return dx, dy


@compiled
def march(level: Level, state: State, kind: int, dx: int, dy: int) -> None:
    """Step the way that each piece is turned, which need not show."""
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] == kind:
            across, down = turned(dx, dy, state[PIECE_FIELDS * piece + TURN])
            if state[PIECE_FIELDS * piece + PIECE_X] != GONE:
                shift(state, piece, across, down)


@compiled
def turn_at_walls(level: Level, state: State, kind: int, dx: int, dy: int, walls: int) -> None:
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] == kind:
            across, down = turned(dx, dy, state[PIECE_FIELDS * piece + TURN])
            if ahead(level, state, piece, across, down) & (walls | 1 << EDGE):
                state[PIECE_FIELDS * piece + TURN] ^= 2


@compiled
def strike(level: Level, state: State, kind: int, dx: int, dy: int, prey: int) -> None:
    """Step the way that each piece is turned, if anything in `prey` is there."""
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] == kind:
            across, down = turned(dx, dy, state[PIECE_FIELDS * piece + TURN])
            if under(level, state, piece, across, down) & prey:
                shift(state, piece, across, down)


@compiled
def capture(level: Level, state: State, kinds: int, kind: int) -> None:
    """Remove the pieces of a kind that any in `kinds` lies on."""
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if state[PIECE_FIELDS * piece + KIND] == kind and under(level, state, piece, 0, 0) & kinds:
            state[PIECE_FIELDS * piece + PIECE_X] = state[PIECE_FIELDS * piece + PIECE_Y] = GONE


@compiled
def send_home(level: Level, state: State) -> None:
    for slot in range(min(patch_slot(level, 0), SIDE)):
        state[slot] = level[HOMES, slot]


@compiled
def whereabouts(level: Level, state: State) -> int:
    """A number that changes when a piece takes a step."""
    total = 0
    for piece in range(level[COUNTS, PIECE_COUNT]):
        x, y = state[PIECE_FIELDS * piece + PIECE_X], state[PIECE_FIELDS * piece + PIECE_Y]
        total += (piece + 1) * (int(x) + SIDE * int(y))
    return total


@compiled
def touching(level: Level, state: State, kinds: int, things: int) -> bool:
    """Whether a piece in the set `kinds` lies on anything in the set `things`."""
    for piece in range(level[COUNTS, PIECE_COUNT]):
        chosen = kinds >> state[PIECE_FIELDS * piece + KIND] & 1
        if chosen and under(level, state, piece, 0, 0) & things:
            return True
    return False


@inlined
def is_covered(level: Level, state: State, kinds: int, patch: int) -> bool:
    """Whether a piece in `kinds` is on the middle of a patch."""
    x, y = level[PATCH_ROWS + patch, INSIDE_X], level[PATCH_ROWS + patch, INSIDE_Y]
    return piece_at(level, state, kinds, x, y) >= 0


@inlined
def piece_at(level: Level, state: State, kinds: int, x: int, y: int) -> int:
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if kinds >> state[PIECE_FIELDS * piece + KIND] & 1:
            shape = shape_row(level, state, piece)
            column = x - state[PIECE_FIELDS * piece + PIECE_X]
            row = y - state[PIECE_FIELDS * piece + PIECE_Y]
            inside = 0 <= column < level[shape, 0] and 0 <= row < level[shape, 1]
            if inside and level[shape + 1 + row, column]:
                return piece
    return -1


@compiled
def take(level: Level, state: State, kinds: int, old: int, new: int) -> None:
    """Recolour the patches of a colour that are covered."""
    for patch in range(level[COUNTS, PATCH_COUNT]):
        if state[patch_slot(level, patch)] == old and is_covered(level, state, kinds, patch):
            state[patch_slot(level, patch)] = new


@compiled
def recolour_all(level: Level, state: State, old: int, new: int) -> None:
    for slot in range(patch_slot(level, 0), len(state) - 1):
        if state[slot] == old:
            state[slot] = new


@compiled
def choose_piece(level: Level, state: State, move: int, idle: int, chosen: int) -> None:
    """A click on an idle piece makes it the chosen one."""
    y, x = divmod(move - FIRST_CLICK, SIDE)
    clicked = piece_at(level, state, 1 << idle, x, y) if move >= FIRST_CLICK else -1
    if clicked >= 0:
        for piece in range(level[COUNTS, PIECE_COUNT]):
            if state[PIECE_FIELDS * piece + KIND] == chosen:
                state[PIECE_FIELDS * piece + KIND] = idle
        state[PIECE_FIELDS * clicked + KIND] = chosen


@compiled
def slot_near_click(level: Level, move: int, shape: int, dx: int, dy: int) -> int:
    """For a click on a patch of this shape, where `state` holds its like at an offset, or -1."""
    y, x = divmod(move - FIRST_CLICK, SIDE)
    if move < FIRST_CLICK or not (0 <= x + dx < SIDE and 0 <= y + dy < SIDE):
        return -1
    clicked, near = level[PATCH_MAP + y, x], level[PATCH_MAP + y + dy, x + dx]
    if clicked < 0 or near < 0 or level[PATCH_ROWS + clicked, PATCH_SHAPE] != shape:
        return -1
    return patch_slot(level, near) if level[PATCH_ROWS + near, PATCH_SHAPE] == shape else -1


@compiled
def list_clicks(level: Level, state: State, kinds: int, shape: int, out: Frame, count: int) -> int:
    """Add a click on each piece in `kinds` and each patch of `shape`; gives the new count."""
    for piece in range(level[COUNTS, PIECE_COUNT]):
        if kinds >> state[PIECE_FIELDS * piece + KIND] & 1:
            row = shape_row(level, state, piece)
            x = state[PIECE_FIELDS * piece + PIECE_X] + level[row, 2]
            y = state[PIECE_FIELDS * piece + PIECE_Y] + level[row, 3]
            out[count] = FIRST_CLICK + SIDE * y + x
            count += 1
    for row in range(PATCH_ROWS, PATCH_ROWS + level[COUNTS, PATCH_COUNT]):
        if level[row, PATCH_SHAPE] == shape:
            out[count] = FIRST_CLICK + SIDE * level[row, INSIDE_Y] + level[row, INSIDE_X]
            count += 1
    return count


@compiled
def all_covered(level: Level, state: State, kinds: int, colour: int) -> bool:
    found = False
    for patch in range(level[COUNTS, PATCH_COUNT]):
        if state[patch_slot(level, patch)] == colour:
            if not is_covered(level, state, kinds, patch):
                return False
            found = True
    return found


@compiled
def none_left(level: Level, state: State, colour: int) -> bool:
    left = 0
    for slot in range(patch_slot(level, 0), len(state) - 1):
        left += state[slot] == colour
    return left == 0


@compiled
def differences(level: Level, state: State, shape: int, pattern: int) -> int:
    """How many patches of one shape differ in colour from those of another, in reading order."""
    count, twin, pairs, wrong = level[COUNTS, PATCH_COUNT], 0, 0, 0
    for patch in range(count):
        if level[PATCH_ROWS + patch, PATCH_SHAPE] == shape:
            while twin < count and level[PATCH_ROWS + twin, PATCH_SHAPE] != pattern:
                twin += 1
            if twin == count:
                return count
            wrong += state[patch_slot(level, patch)] != state[patch_slot(level, twin)]
            twin, pairs = twin + 1, pairs + 1
    return wrong if pairs else 1


@compiled
def gaps(level: Level, state: State, kinds: int, colour: int) -> int:
    """From each patch of a colour to the nearest piece in `kinds`, summed, in pixels."""
    total = 0
    for patch in range(level[COUNTS, PATCH_COUNT]):
        if state[patch_slot(level, patch)] == colour:
            nearest = 2 * SIDE
            for piece in range(level[COUNTS, PIECE_COUNT]):
                if kinds >> state[PIECE_FIELDS * piece + KIND] & 1:
                    row = shape_row(level, state, piece)
                    x = state[PIECE_FIELDS * piece + PIECE_X] + level[row, 2]
                    y = state[PIECE_FIELDS * piece + PIECE_Y] + level[row, 3]
                    across = abs(x - level[PATCH_ROWS + patch, INSIDE_X])
                    nearest = min(nearest, across + abs(y - level[PATCH_ROWS + patch, INSIDE_Y]))
            total += nearest
    return total
