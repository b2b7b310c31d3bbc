# A policy for ARC/wa30, written by distill from 512 frames.
#
#     distill serve --env ARC/wa30 --frames 3000 --seed 0 --rivals 2
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# Model-written: the rulebook and the model are by an LLM, as a coding agent with the distill skill.
#
# ## Verified
# - The board is 16 by 16 cells of 4 pixels; row 63 is a bar of actions left. [steps 0-26] [code
#   observe] [code first_box]
# - The green player turns and walks one cell with 1-4 (up, down, left, right); its white edge is
#   its front. [steps 1-11] [code walk]
# - 5 grabs the box ahead, or drops the one held. [steps 3, 6] [code use] [code holder]
# - A held box keeps its offset, and the player does not turn while holding it. [steps 13-15, 23-25]
#   [code shift]
# - Walls, boxes and other agents block. A dotted fence blocks agents but not boxes. [steps 74-140]
#   [code fits] [code beside] [code obstacles]
# - The level is won when every box is in a blue-rimmed zone and none is held. [steps 26, 73] [code
#   delivered]
# - A box's rim is white if the player holds it, grey if faced, black if another holds it. A faced
#   thief has a yellow rim. [steps 2-3, 31, 289] [code render]
# - After each action every orange helper does one thing: drops its box if that is in a zone,
#   carries it, grabs an adjacent loose box outside the zones, or walks to the nearest. [steps
#   27-73] [code work]
# - They take shortest ways, preferring left, right, up, down, and stand still if there is none.
#   [steps 27-183] [code approach] [code distances]
# - Helpers act in their starting reading order; one that grabs ends the turn of the later ones.
#   [step 154] [code step]
# - A purple thief works like a helper, but carries boxes to a rimless grey den, even out of a zone.
#   [steps 277-288] [code work]
# - 5 destroys the thief ahead. [step 290] [code use] [code holder]
# - Zones and dens are rectangles and may be partly hidden under boxes. [steps 276-280, 454, 459]
#   [code read_zones] [code uncovered]
# ## Assumed
# - A box can be taken from its holder by the player, or by a thief from a non-thief; never seen.
#   [code grab] [code available]
# - Thieves act after helpers, and a thief's grab ends the turn of the later thieves. [code step]
# - An empty bar loses the attempt; it never ran out, and the model leaves it out.
# ## Refuted
# - Helpers act independently of each other. [step 154]
# ## To test
# - Taking a held box; the number of actions that each level allows.
# ## Levels
# - Actions: 26, 47, 67, 43, 93, 46, 36, 93, 61; 512 in all, with no RESET.
# - New things: 2 a helper; 3 a fence; 4 three helpers; 5 a corridor; 6 a thief; 8 two of each; 9 a
#   den hidden by boxes.

FIT = {'command': 'distill serve --env ARC/wa30 --frames 3000 --seed 0 --rivals 2',
       'author': 'agent',
       'frames_used': 512,
       'game': {'kind': 'grid',
                'env': 'ARC/wa30',
                'args': {},
                'actions': [1, 2, 3, 4, 5],
                'levels': 9,
                'baselines': [71, 119, 183, 98, 368, 68, 79, 442, 415]},
       'versions': {'distill': '0.1.0',
                    'numpy': '2.5.5',
                    'numba': '0.68.1',
                    'gymnasium': '1.4.0',
                    'ale-py': '0.12.1',
                    'arc-agi': '0.9.9'},
       'predictions': {'probe': {'hits': 439, 'of': 442}, 'plan': {'hits': 70, 'of': 70}},
       'levels': [{'level': 1, 'solved_by': 'the model', 'actions': 26},
                  {'level': 2, 'solved_by': 'the model', 'actions': 47, 'planned': 55},
                  {'level': 3, 'solved_by': 'the model', 'actions': 67, 'planned': 111},
                  {'level': 4, 'solved_by': 'the model', 'actions': 43, 'planned': 80},
                  {'level': 5, 'solved_by': 'the model', 'actions': 93, 'planned': 120},
                  {'level': 6, 'solved_by': 'the model', 'actions': 46},
                  {'level': 7, 'solved_by': 'the model', 'actions': 36, 'planned': 46},
                  {'level': 8, 'solved_by': 'the model', 'actions': 93, 'planned': 187},
                  {'level': 9, 'solved_by': 'the model', 'actions': 61, 'planned': 92}]}

import copy
import re
import sys
import time
import zlib
from collections import Counter
from collections import defaultdict
from collections import deque
from collections.abc import Callable
from collections.abc import Collection
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import field
from itertools import pairwise
from typing import Any
from typing import NamedTuple
from typing import cast
import numba
import numpy as np
from numba import njit
from numba.core.dispatcher import Dispatcher
from numba.core.errors import NumbaError
from numba.core.errors import UnsupportedBytecodeError
from numpy.typing import NDArray


# ── How a policy's functions are compiled ─────────────────────────────────────────────────────────

JIT_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True, "error_model": "numpy"}


def compiled[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    options: dict[str, Any] = {**JIT_OPTIONS, "_nrt": False}
    return cast(F, numba.njit(function, **options))


def inlined[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for a function so short that calling it would cost more than running it."""
    options: dict[str, Any] = {**JIT_OPTIONS, "_nrt": False, "forceinline": True}
    return cast(F, numba.njit(function, **options))


def cached[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls, and keep its machine code for the next start."""
    # numba's cache holds the module's name, so each name needs its own entry.
    function.__qualname__ = f"{function.__module__}.{function.__name__}"
    dispatcher = numba.njit(function, **JIT_OPTIONS)
    if function.__module__ in sys.modules and dispatcher is not function:
        with suppress(RuntimeError):  # no folder can be written
            dispatcher.enable_caching()
    return cast(F, dispatcher)


# ── The model contract, as the planners see it ────────────────────────────────────────────────────

type Params = NDArray[np.float64]
type Level = Any  # an array, or a tuple of arrays
type State = NDArray[Any]

GOING, WON, LOST = 0, 1, 2
NO_MOVE = -1  # what `observe` gets with the first frame of an episode
UNKNOWN = -1  # a cell that `render` makes no claim about
PLANNING: dict[str, float] = {}  # the model leaves the planner's settings as they are


@compiled
def moves(params: Params, level: Level, state: State, out: NDArray[np.int64]) -> int:
    """Every move is worth trying."""
    for move in range(MOVE_COUNT):  # noqa: F821
        out[move] = move
    return MOVE_COUNT  # noqa: F821


# ── Actions and attempts ──────────────────────────────────────────────────────────────────────────

type Frame = NDArray[Any]

SIDE = 64
RESET, CLICK, TAKE_BACK = 0, 6, 7
FIRST_CLICK = 8  # the move that clicks at 0, 0, unless a model numbers its own moves


class Action(NamedTuple):
    """What the game is sent: an id, and for a click a place."""

    id: int
    x: int = 0
    y: int = 0

    @classmethod
    def from_text(cls, text: str) -> "Action":
        return cls(*map(int, text.replace("@", ",").split(",")))

    def __str__(self) -> str:
        return f"{self.id}@{self.x},{self.y}" if self.id == CLICK else str(self.id)

    @property
    def data(self) -> dict[str, int]:
        return {"x": int(self.x), "y": int(self.y)} if self.id == CLICK else {}


@dataclass
class Attempt:
    """One try at a level: from its first frame to a win, a loss or a RESET."""

    level: int  # counted from 0
    offered: tuple[int, ...]  # the ids of the actions that the game takes
    animations: list[Frame]  # one more than `actions`; each ends with its settled frame
    actions: list[Action] = field(default_factory=list)
    status: int = GOING
    steps: list[int] = field(default_factory=list)  # each animation's number in a recording

    @classmethod
    def opening(cls, level: int, offered: Any, animation: Any) -> "Attempt":
        return cls(level, tuple(offered), [np.array(animation[-1:], np.int16)])

    @property
    def frames(self) -> list[Frame]:
        return [animation[-1] for animation in self.animations]

    @property
    def frame(self) -> Frame:
        return self.animations[-1][-1]

    def add(self, action: Action, animation: Any, status: int = GOING) -> None:
        self.actions.append(action)
        self.animations.append(np.asarray(animation, np.int16))
        self.status = status

    def part(self, first: int, last: int) -> "Attempt":
        """From frame number `first` to `last`, as if that were all there is."""
        animations = self.animations[first : last + 1]
        return Attempt(self.level, self.offered, animations, self.actions[first:last])


# ── The lattice of cells that a game is drawn on ──────────────────────────────────────────────────

class Lattice(NamedTuple):
    """Square cells of `size` pixels; the first has its corner at `x`, `y`."""

    size: int
    x: int = 0
    y: int = 0

    def tiles(self, frame: Frame) -> Frame:
        """The pixels of each whole cell, as `[row, column, y, x]`."""
        size = self.size
        rows, columns = (SIDE - self.y) // size, (SIDE - self.x) // size
        board = frame[self.y : self.y + rows * size, self.x : self.x + columns * size]
        return board.reshape(rows, size, columns, size).swapaxes(1, 2)

    def read(self, frame: Frame) -> Frame:
        """The colour in the middle of each cell."""
        return self.tiles(frame)[:, :, self.size // 2, self.size // 2].astype(np.int16, order="C")

    def paint(self, cells: Frame, outside: int = UNKNOWN) -> Frame:
        """A frame in which each cell has one colour."""
        frame = np.full((SIDE, SIDE), outside, np.int16)
        rows, columns = cells.shape
        self.tiles(frame)[:rows, :columns] = cells[:, :, None, None]
        return frame

    def corner(self, row: int, column: int) -> tuple[int, int]:
        return self.x + int(column) * self.size, self.y + int(row) * self.size

    def centre(self, row: int, column: int) -> tuple[int, int]:
        x, y = self.corner(row, column)
        return x + self.size // 2, y + self.size // 2

    def cell_at(self, x: int, y: int) -> tuple[int, int]:
        """The row and column that hold a pixel."""
        return (y - self.y) // self.size, (x - self.x) // self.size


# ── Drawing and finding sprites ───────────────────────────────────────────────────────────────────

CLEAR = -1


def blank(colour: int = UNKNOWN) -> Frame:
    return np.full((SIDE, SIDE), colour, np.int16)


def fill(canvas: Frame, colour: int, x: int, y: int, width: int, height: int) -> None:
    x, y = int(x), int(y)
    canvas[max(y, 0) : max(y + int(height), 0), max(x, 0) : max(x + int(width), 0)] = colour


# ── Finding the objects in a frame ────────────────────────────────────────────────────────────────

LARGEST_THING = 250  # pixels; more is scenery


class Object(NamedTuple):
    """A connected area. `pixels` is its box, clear where the area is not."""

    x: int
    y: int
    width: int
    height: int
    colour: int  # of its first pixel
    area: int
    inside: tuple[int, int]  # its own pixel that is nearest to the middle of the box
    pixels: Frame


@cached
def label_areas(frame: Frame, mixed: bool, diagonal: bool) -> tuple[Frame, Frame]:
    """Number the areas in reading order; negative cells belong to none.

    Gives each cell's number, and for each area x, y, width, height, colour, size and a point.
    """
    height, width = frame.shape
    labels = np.full((height, width), -1, np.int16)
    areas = np.empty((height * width, 8), np.int16)
    queue = np.empty((height * width, 2), np.int16)
    count = 0
    for top in range(height):
        for start in range(width):
            colour = frame[top, start]
            if colour < 0 or labels[top, start] >= 0:
                continue
            labels[top, start] = count
            queue[0, 0], queue[0, 1] = start, top
            left, right, bottom, done, size = start, start, top, 0, 1
            while done < size:
                x, y = queue[done, 0], queue[done, 1]
                done += 1
                left, right, bottom = min(left, x), max(right, x), max(bottom, y)
                for j in range(max(y - 1, 0), min(y + 2, height)):
                    for i in range(max(x - 1, 0), min(x + 2, width)):
                        joins = frame[j, i] >= 0 if mixed else frame[j, i] == colour
                        if joins and labels[j, i] < 0 and (diagonal or i == x or j == y):
                            labels[j, i] = count
                            queue[size, 0], queue[size, 1] = i, j
                            size += 1
            row, nearest = areas[count], 4 * height * width
            for cell in range(size):
                x, y = queue[cell, 0], queue[cell, 1]
                away = abs(2 * x - left - right) + abs(2 * y - top - bottom)
                if away < nearest:
                    nearest, row[6], row[7] = away, x, y
            row[0], row[1], row[2], row[3] = left, top, right - left + 1, bottom - top + 1
            row[4], row[5] = colour, size
            count += 1
    return labels, areas[:count]


def find_objects(
    frame: Frame, ignore: Iterable[int] = (), mixed: bool = False, diagonal: bool = False
) -> list[Object]:
    """The connected areas of one colour, or with `mixed` of any colours not in `ignore`."""
    cells = np.array(frame, np.int16, order="C")
    for colour in ignore:
        cells[cells == colour] = CLEAR
    labels, areas = label_areas(cells, mixed, diagonal)
    found = []
    for number, (x, y, width, height, colour, area, i, j) in enumerate(areas.tolist()):
        box = np.s_[y : y + height, x : x + width]
        pixels = np.where(labels[box] == number, cells[box], CLEAR)
        found.append(Object(x, y, width, height, colour, area, (i, j), pixels))
    return found


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

PARAMS = {}
MOVE_COUNT = 6
STATUS = [(0, 63, 64, 1)]
BOARD = Lattice(size=4, x=0, y=0)
USE = 5
THIEF_COST = 80
# A cell is 16 * row + column. Rows of level: terrain, zone, den, distance to the zone, scenery, ways.
TERRAIN, ZONE, DEN, TO_ZONE, SCENERY, WAYS = 0, 1, 2, 3, 4, 20
FLOOR, WALL, FENCE = 0, 1, 2
# State: facing, two counts, (cell, held box, kind) for each agent with the player first, box cells.
FACING, AGENT_COUNT, BOX_COUNT, AGENTS = 0, 1, 2, 3
HELD, KIND = 1, 2
PLAYER, HELPER, THIEF, GONE = 0, 1, 2, 3
SHIFT = (0, -16, 16, -1, 1)
SEARCH_ORDER = (3, 4, 1, 2)


@njit
def beside(cell, way):
    """The next cell in a direction, or -1 off the board."""
    to = cell + SHIFT[way]
    if to < 0 or to > 255 or (way > 2 and to >> 4 != cell >> 4):
        return -1
    return to


@njit
def first_box(state):
    return AGENTS + 3 * state[AGENT_COUNT]


@njit
def distances(terrain, sources, over_fences):
    far = np.full(256, 99, np.int16)
    queue = [cell for cell in range(256) if sources[cell]]
    for cell in queue:
        far[cell] = 0
    head = 0
    while head < len(queue):
        cell = queue[head]
        head += 1
        for way in range(1, 5):
            to = beside(cell, way)
            if to >= 0 and far[to] == 99 and terrain[to] != WALL:
                far[to] = far[cell] + 1
                if over_fences or terrain[to] != FENCE:
                    queue.append(to)
    return far


def uncovered(frame, frames, boxes):
    """The first frame, with the grey ground that later frames show under its boxes."""
    ground = frame.copy()
    for box in boxes:
        y, x = box // 16 * 4, box % 16 * 4
        for later in frames:
            if later[y + 1, x + 1] == 2:
                ground[y : y + 4, x : x + 4] = later[y : y + 4, x : x + 4]
                break
    return ground


def read_zones(frame, level):
    """Grey rectangles, completed behind what stands on them: a zone has a blue rim, a den none."""
    tiles = frame.reshape(16, 4, 16, 4).transpose(0, 2, 1, 3)
    grey = (tiles[:, :, 1, 1] == 2) & (level[TERRAIN].reshape(16, 16) == FLOOR)
    for area in find_objects(grey.astype(int), ignore=(0,), diagonal=True):
        rows, columns = slice(area.y, area.y + area.height), slice(area.x, area.x + area.width)
        rimmed = (tiles[rows, columns][grey[rows, columns]] == 9).any()
        patch = np.full((4 * area.height, 4 * area.width), 9 if rimmed else 2)
        patch[1:-1, 1:-1] = 2
        for row, column in np.ndindex(area.height, area.width):
            cell = 16 * (area.y + row) + area.x + column
            level[ZONE if rimmed else DEN, cell] = 1
            level[SCENERY:WAYS, cell] = patch[4 * row : 4 * row + 4, 4 * column : 4 * column + 4].ravel()


def observe(params, frames, actions):
    frame = np.array(frames[0])
    frame[63] = frame[62]
    level = np.zeros((WAYS + 256, 256), np.int16)
    agents, boxes, facing = [], [], 1
    for cell in range(256):
        y, x = cell // 16 * 4, cell % 16 * 4
        tile = frame[y : y + 4, x : x + 4]
        scenery = np.ones(16)
        if (tile == 14).any():
            agents.insert(0, (cell, 0, PLAYER))
            facing = 1 + [tile[0, 1], tile[3, 1], tile[1, 0], tile[1, 3]].index(0)
        elif (tile == 12).any():
            agents.append((cell, 0, HELPER))
        elif tile[1, 1] == 15:
            agents.append((cell, 0, THIEF))
        elif tile[1, 1] == 9:
            boxes.append(cell)
        else:
            scenery = tile.ravel()
            if tile[0, 0] == 2 and tile[0, 1] == 1:
                level[TERRAIN, cell] = FENCE
            elif tile[1, 1] != 1 and tile[1, 1] != 2:
                level[TERRAIN, cell] = WALL
        level[SCENERY:WAYS, cell] = scenery
    agents.sort(key=lambda agent: agent[2])
    read_zones(uncovered(frame, frames, boxes), level)
    for box in boxes:  # a box in a line of fence hides a piece of it
        for gap in (1, 16):
            if gap <= box < 256 - gap and level[TERRAIN, box - gap] == level[TERRAIN, box + gap] == FENCE:
                level[:WAYS, box] = level[:WAYS, box - gap]
    level[TO_ZONE] = distances(level[TERRAIN], level[ZONE] == 1, True)
    for cell in range(256):
        level[WAYS + cell] = distances(level[TERRAIN], np.arange(256) == cell, False)
    return level, np.array([facing, len(agents), len(boxes), *np.ravel(agents), *boxes], np.int16)


@njit
def obstacles(level, state, agent):
    """Terrain, with every thing but the agent and its load as a wall."""
    solid = level[TERRAIN].copy()
    for other in range(AGENTS, first_box(state), 3):
        if other != agent and state[other + KIND] != GONE:
            solid[state[other]] = WALL
    for box in range(first_box(state), len(state)):
        if box != state[agent + HELD]:
            solid[state[box]] = WALL
    return solid


@njit
def fits(solid, cell, load, way):
    """Whether an agent, and its load if load >= 0, can shift one cell."""
    to = beside(cell, way)
    if to < 0 or solid[to] != FLOOR:
        return False
    if load >= 0:
        to = beside(load, way)
        return to >= 0 and solid[to] != WALL
    return True


@njit
def shift(state, agent, way):
    state[agent] += SHIFT[way]
    if state[agent + HELD]:
        state[state[agent + HELD]] += SHIFT[way]


@njit
def holder(state, box):
    for agent in range(AGENTS, first_box(state), 3):
        if state[agent + HELD] == box:
            return agent
    return 0


@njit
def grab(state, agent, box):
    if holder(state, box):
        state[holder(state, box) + HELD] = 0
    state[agent + HELD] = box


@njit
def walk(level, state, way):
    held = state[AGENTS + HELD]
    if not held:
        state[FACING] = way
    if fits(obstacles(level, state, AGENTS), state[AGENTS], state[held] if held else -1, way):
        shift(state, AGENTS, way)


@njit
def use(state):
    if state[AGENTS + HELD]:
        state[AGENTS + HELD] = 0
        return
    ahead = beside(state[AGENTS], state[FACING])
    for box in range(first_box(state), len(state)):
        if state[box] == ahead:
            grab(state, AGENTS, box)
    for agent in range(AGENTS, first_box(state), 3):
        if state[agent] == ahead and state[agent + KIND] == THIEF:
            state[agent], state[agent + HELD], state[agent + KIND] = 0, 0, GONE


@njit
def approach(level, state, agent, goals):
    """One step along a shortest way that puts the agent, or else its load, on a goal."""
    solid = obstacles(level, state, agent)
    start, held = state[agent], state[agent + HELD]
    offset = state[held] - start if held else 0
    first = np.zeros(256, np.int16)
    queue = np.empty(256, np.int16)
    queue[0], first[start], head, tail = start, -1, 0, 1
    while head < tail:
        cell = queue[head]
        head += 1
        for way in SEARCH_ORDER:
            to = cell + SHIFT[way]
            if fits(solid, cell, cell + offset if held else -1, way) and not first[to]:
                first[to] = way if cell == start else first[cell]
                if goals[to + offset]:
                    shift(state, agent, first[to])
                    return
                queue[tail] = to
                tail += 1


@njit
def available(state, agent, box):
    """A helper wants only loose boxes; a thief wants any that no thief holds."""
    other = holder(state, box)
    return not other or (state[agent + KIND] == THIEF and state[other + KIND] != THIEF)


@njit
def work(level, state, agent):
    """A helper's or thief's turn: drop, carry, grab or fetch. True if it grabbed."""
    home = level[ZONE if state[agent + KIND] == HELPER else DEN]
    held = state[agent + HELD]
    if held:
        if home[state[held]]:
            state[agent + HELD] = 0
        else:
            approach(level, state, agent, home)
        return False
    goals = np.zeros(256, np.int16)
    wanted = False
    for box in range(first_box(state), len(state)):
        if not home[state[box]] and available(state, agent, box):
            wanted = True
            for way in range(1, 5):
                cell = beside(state[box], way)
                if cell == state[agent]:
                    grab(state, agent, box)
                    return True
                if cell >= 0:
                    goals[cell] = 1
    if wanted:
        approach(level, state, agent, goals)
    return False


@njit
def delivered(level, state):
    for box in range(first_box(state), len(state)):
        if not level[ZONE, state[box]] or holder(state, box):
            return False
    return True


@njit
def step(params, level, state, move, chance):
    if move == USE:
        use(state)
    else:
        walk(level, state, move)
    for kind in (HELPER, THIEF):
        for agent in range(AGENTS, first_box(state), 3):
            if state[agent + KIND] == kind and work(level, state, agent):
                break  # a grab ends the turn of the later ones of its kind
    return (1.0, WON) if delivered(level, state) else (0.0, GOING)


@njit
def heuristic(params, level, state):
    """The work left, as round trips from the zone; it overestimates, to keep search greedy."""
    total = 0.0
    taken, chase = 0, 99
    for agent in range(AGENTS, first_box(state), 3):
        if state[agent + KIND] == THIEF:
            total += THIEF_COST
            chase = min(chase, level[WAYS + state[AGENTS], state[agent]])
    if chase < 99:
        total += 2 * chase
    for box in range(first_box(state), len(state)):
        far = level[TO_ZONE, state[box]]
        if holder(state, box) and state[holder(state, box) + KIND] != THIEF:
            total += far + 1
            taken |= 1 << (box - first_box(state))
        elif far:
            total += 2 * far + 2
    for agent in range(first_box(state) - 3, AGENTS - 1, -3):
        if state[agent + HELD] or state[agent + KIND] >= THIEF or (agent == AGENTS and chase < 99):
            continue
        best, choice, gain = 999.0, -1, 0.0
        for box in range(first_box(state), len(state)):
            far = level[TO_ZONE, state[box]]
            if far and not taken >> (box - first_box(state)) & 1:
                way = level[WAYS + state[agent], state[box]] - 1
                rank = way - 0.9 * far if agent == AGENTS else way
                if rank < best and way < 98 and (agent != AGENTS or level[TERRAIN, state[box]] != FENCE):
                    best, choice, gain = rank, box, way - far
        if choice >= 0:
            taken |= 1 << (choice - first_box(state))
            total += gain
    return total


def render(params, level, state):
    tiles = level[SCENERY:WAYS].T.reshape(256, 4, 4).copy()
    ahead = beside(state[AGENTS], state[FACING])
    for box in range(first_box(state), len(state)):
        agent = holder(state, box)
        tiles[state[box]] = 0 if agent == AGENTS else 3 if state[box] == ahead else 5 if agent else 4
        tiles[state[box], 1:3, 1:3] = 9
    for agent in range(AGENTS + 3, first_box(state), 3):
        if state[agent + KIND] == HELPER:
            tiles[state[agent]] = 12
        elif state[agent + KIND] == THIEF:
            tiles[state[agent]] = 11 if state[agent] == ahead else 15
            tiles[state[agent], 1:3, 1:3] = 15
    player = tiles[state[AGENTS]]
    player[:] = 14
    (player[0], player[3], player[:, 0], player[:, 3])[state[FACING] - 1][:] = 0
    picture = tiles.reshape(16, 16, 4, 4).transpose(0, 2, 1, 3).reshape(64, 64)
    picture[63] = UNKNOWN
    return picture


# A level's entries are tried in order. With none left, the policy searches the model.
STORED_PLANS = [
    {"level": 1, "by": "a stored plan", "openings": [3399805096],
     "actions": "1 1 5 1 1 5 3 3 3 3 1 5 4 4 4 5 4 4 4 4 1 5 2 3 3 5"},
    {"level": 2, "by": "a stored plan", "openings": [4051042779],
     "actions": "2 2 2 4 4 4 4 4 4 5 2 3 3 3 3 3 3 3 2 5 1 4 4 4 4 4 4 4 4 4 5 2 3 2 2 2 3 3 "
                "3 3 3 3 3 1 3 1 5"},
    {"level": 3, "by": "a stored plan", "openings": [2027959558],
     "actions": "1 3 3 3 1 1 1 1 4 5 4 4 4 4 4 2 4 2 2 5 3 3 3 1 1 4 5 4 2 4 2 2 2 4 5 3 3 3 "
                "2 3 3 2 4 5 4 4 4 4 4 1 5 1 1 1 1 1 1 4 1 4 3 4 3 3 3 4 1"},
    {"level": 4, "by": "a stored plan", "openings": [3797064192],
     "actions": "4 1 5 1 5 3 5 3 5 4 4 5 4 2 5 2 2 5 2 5 1 1 3 2 5 2 2 5 3 5 1 3 5 4 4 4 1 4 "
                "1 3 2 4 1"},
    {"level": 5, "by": "a stored plan", "openings": [482292891],
     "actions": "2 4 4 4 2 2 3 5 1 1 1 1 3 3 3 3 3 3 3 3 3 3 3 5 4 4 4 4 4 4 4 2 4 4 4 4 4 2 "
                "2 2 5 1 3 3 1 3 1 1 1 5 4 1 1 1 4 1 5 2 2 2 3 3 3 2 2 3 3 5 4 2 2 2 4 2 2 5 "
                "1 1 1 1 1 1 3 3 3 3 3 3 1 1 3 3 5"},
    {"level": 6, "by": "a stored plan", "openings": [1294249199],
     "actions": "1 1 1 1 1 1 1 4 4 4 4 4 4 5 4 5 3 3 3 1 1 3 3 5 2 2 4 4 4 4 4 4 2 4 5 1 3 3 "
                "3 3 1 3 3 3 1 5"},
    {"level": 7, "by": "a stored plan", "openings": [2533276212],
     "actions": "4 1 4 4 1 5 2 3 3 3 3 3 5 4 1 4 5 5 2 4 4 4 4 4 4 5 3 3 3 3 3 3 3 3 3 5"},
    {"level": 8, "by": "a stored plan", "openings": [1485922139],
     "actions": "4 4 4 1 5 1 5 4 2 4 4 4 4 2 2 2 3 2 3 5 4 4 1 1 1 3 3 3 3 3 1 1 1 5 4 4 4 4 "
                "4 4 4 1 4 5 3 3 3 3 3 3 3 3 3 3 1 5 4 4 4 4 4 4 4 4 4 5 3 1 3 3 3 3 3 3 3 3 "
                "5 4 4 4 4 4 4 4 4 2 4 4 4 4 4 1 5"},
    {"level": 9, "by": "a remembered route", "openings": [3672245931],
     "actions": "3 3 3 3 3 3 5 4 4 4 4 1 1 4 1 4 5 2 2 2 4 4 4 4 1 5 1 4 4 5 2 5 3 1 1 5 3 5 "
                "2 2 2 3 3 3 5 2 3 5 3 1 5 1 1 1 1 1 3 5 2 2 1"},
]


# ── Finding step bars, which change with the count of actions and would make every frame new ──────

type Box = tuple[int, int, int, int]

THICKEST_BAR, SHORTEST_BAR, LONGEST_TICK = 3, 12, 8
EDGE_BAND = 4
ACTIONS_TO_CONVINCE = 4  # for a bar away from the edges


class Bars:
    """A bar is a long thin area that loses a little of its end."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.mask = blank(0) == 1
        self._colours: dict[Box, int] = {}  # of the part that is left
        self._suspects: dict[Box, set[Action]] = defaultdict(set)

    def note(self, opening: Frame, before: Frame, action: Action, after: Frame) -> bool:
        """Look at one change in the attempt that began at `opening`; was there a new bar?"""
        changed = (before != after) & ~self.mask
        if not changed.any():
            return False
        known = len(self.boxes)
        _, ticks = label_areas(changed.astype(np.int16) - 1, True, True)
        for x, y, width, height in ticks[:, :4].tolist():
            if max(width, height) <= LONGEST_TICK and opening[y, x] == before[y, x]:
                if span := _bar_around(before, after, x, y, width, height):
                    self._suspect((span[0], y, span[1], height), y, height, action, before[y, x])
                elif span := _bar_around(before.T, after.T, y, x, height, width):
                    self._suspect((x, span[0], width, span[1]), x, width, action, before[y, x])
        return len(self.boxes) > known

    def ran_out(self, before: Frame, after: Frame, lost: bool) -> bool:
        """Whether a bar came to its end in this change, which then says nothing of the action."""
        for (x, y, width, height), colour in self._colours.items():
            was, now = ((f[y : y + height, x : x + width] == colour).sum() for f in (before, after))
            if was <= 3 * min(width, height) and (lost or now > was):
                return True
        return False

    def _suspect(self, box: Box, line: int, thickness: int, action: Action, colour: int) -> None:
        self._suspects[box].add(action)
        at_edge = line + thickness <= EDGE_BAND or line >= SIDE - EDGE_BAND
        if at_edge or len(self._suspects[box]) >= ACTIONS_TO_CONVINCE:
            self.boxes.append(box)
            self._colours[box] = colour
            fill(self.mask, True, *box)


def _bar_around(
    before: Frame, after: Frame, x: int, y: int, width: int, height: int
) -> tuple[int, int] | None:
    """The start and length of the level bar of which this change is a tick, if it is one."""
    rows = before[y : y + height]
    old, new = before[y, x], after[y, x]
    if height > THICKEST_BAR or (after[y : y + height, x : x + width] != new).any():
        return None
    inside = ((rows == old) | (rows == new)).all(0)
    start, end = x, x
    while start > 0 and inside[start - 1]:
        start -= 1
    while end < SIDE and inside[end]:
        end += 1
    if end - start < SHORTEST_BAR:
        return None
    line, later = rows[0, start:end], after[y, start:end]
    if ((line == new) & (later == old)).any():
        return None  # it slides rather than shrinks
    beside = before[[row for row in (y - 1, y + height) if 0 <= row < SIDE], start:end]
    shrinks = (beside == old).mean() < 0.2 and (line == old).sum() >= SHORTEST_BAR
    grows = (beside == new).mean() < 0.2 and height == 1 and y in (0, SIDE - 1)
    at_end = x + width == end or x == start or new in (rows[0, x - 1], rows[0, x + width])
    return (start, end - start) if at_end and (shrinks or grows) else None


# ── The frames seen in one level and the actions between them, tried or not ───────────────────────

UNTRIED, DEADLY = -1, -2
MOST_CLICKS = 120  # in one frame
OPEN_GROUND = [(x, y) for y in range(4, 64, 8) for x in range(4, 64, 8)]
# What an edge has in common with others, from the loosest likeness to the closest. For a click:
# the area's colour, its shape, its look (both of those), its place, and its look in that place.
LIKENESSES = "colour", "shape", "look", "control", "effect"
CELL_CODES = np.random.default_rng(0).integers(1 << 48, size=(17, SIDE * SIDE))
EDGE_FIELDS = [(name, np.int32) for name in ("source", "target", "id", "x", "y", *LIKENESSES)]


@dataclass
class Node:
    frame: Frame  # with the bars blanked
    code: int  # a sum over its cells, so that the same change always adds the same
    is_novel: bool  # whether it was the first to show some area in some place
    edges: dict[Action, int] = field(default_factory=dict)
    exits: dict[int, Action] = field(default_factory=dict)  # to other nodes, known or presumed


class Numbering(dict[tuple[object, ...], int]):
    """Gives each new key the next number."""

    def __missing__(self, key: tuple[object, ...]) -> int:
        self[key] = len(self)
        return self[key]


class StateGraph:
    """Edges live in one table, so that all of them can be rated at once."""

    def __init__(self, level: int, offered: tuple[int, ...], likes: Numbering) -> None:
        self.level = level
        self.nodes: list[Node] = []
        self._offered, self._likes = offered, likes
        self._numbers: dict[bytes, int] = {}
        self._edges = np.zeros(1024, [*EDGE_FIELDS, ("hope", float)])
        self._edge_count = 0
        self._sights: set[tuple[int, ...]] = set()

    @property
    def edges(self) -> Frame:
        return self._edges[: self._edge_count]

    def action_of(self, edge: int) -> Action:
        return Action(*self._edges[edge].tolist()[2:5])

    def add(self, frame: Frame) -> int:
        number = self._numbers.setdefault(frame.tobytes(), len(self.nodes))
        if number == len(self.nodes):
            labels, areas = label_areas(frame, False, False)
            sights = set(map(tuple, areas[areas[:, 5] <= LARGEST_THING, :6].tolist()))
            code = int(CELL_CODES[frame.ravel(), np.arange(frame.size)].sum())
            self.nodes.append(Node(frame, code, not sights <= self._sights))
            self._sights |= sights
            for button in self._offered:
                if button not in (RESET, CLICK):
                    hope = 0.05 if button == TAKE_BACK else 1.0
                    self.add_edge(number, Action(button), [(button,)] * 4, hope)
            if CLICK in self._offered:
                self._add_clicks(number, labels, areas)
        return number

    def edge_of(self, node: int, action: Action) -> int:
        """The edge of an action. A click that was not foreseen counts as one on the same area."""
        edges = self.nodes[node].edges
        if action in edges or action.id != CLICK:
            return edges.get(action, UNTRIED)
        labels, areas = label_areas(self.nodes[node].frame, False, False)
        return edges.get(Action(CLICK, *areas[labels[action.y, action.x], 6:].tolist()), UNTRIED)

    def link(self, edge: int, target: int) -> None:
        source, action = int(self._edges["source"][edge]), self.action_of(edge)
        exits = self.nodes[source].exits
        for node in [node for node, way in exits.items() if way == action]:
            del exits[node]  # hidden state can make an action lead elsewhere than last time
        self._edges["target"][edge] = target
        if target >= 0 and target != source:
            exits[target] = action

    def routes(self, start: int, home: int) -> tuple[Frame, list[Action | None]]:
        """The distance from `start` to each node, and the first action on the way there."""
        distances = [np.inf] * len(self.nodes)
        firsts: list[Action | None] = [None] * len(self.nodes)
        distances[start], queue = 0, deque([start])
        while queue:
            node = queue.popleft()
            exits = self.nodes[node].exits
            for target, action in (
                exits | {home: Action(RESET)} if node == start else exits
            ).items():
                if distances[target] == np.inf:
                    distances[target], firsts[target] = distances[node] + 1, firsts[node] or action
                    queue.append(target)
        return np.array(distances, float), firsts

    def _add_clicks(self, node: int, labels: Frame, areas: Frame) -> None:
        rows = areas.tolist()
        shapes = [(width, height, size) for _, _, width, height, _, size, _, _ in rows]
        crowds = Counter(shapes)
        hopes = [_allure(*shape, crowds[shape]) for shape in shapes]
        for index in np.argsort(hopes, kind="stable")[::-1][:MOST_CLICKS]:
            x, y, width, height, colour, size, i, j = rows[index]
            if size <= LARGEST_THING:
                shape, place = (width, height, size), (x, y, width, height)
                likes = [("colour", colour), shape, (colour, *shape), place]
                self.add_edge(node, Action(CLICK, i, j), likes, hopes[index])
        for x, y in OPEN_GROUND:
            _, _, _, _, colour, size, _, _ = rows[labels[y, x]]
            if labels[y, x] >= 0 and size > LARGEST_THING:
                likes = [("ground",), ("ground", colour), ("ground", colour), (x, y)]
                self.add_edge(node, Action(CLICK, x, y), likes, 0.3)

    def add_edge(
        self, node: int, action: Action, likes: list[tuple[object, ...]], hope: float
    ) -> None:
        edge = self.nodes[node].edges[action] = self._edge_count
        if edge == len(self._edges):
            self._edges = np.concatenate([self._edges, self._edges])
        *lasting, control = likes  # a place means nothing in another level
        numbers = [self._likes[rank, like] for rank, like in enumerate(lasting)]
        numbers.append(self._likes["level", self.level, control])
        numbers.append(self._likes["both", *numbers[-2:]])
        self._edges[edge] = node, UNTRIED, *action, *numbers, hope
        self._edge_count += 1


def _allure(width: int, height: int, size: int, crowd: int) -> float:
    """Buttons tend to be compact, neither tiny nor huge, and few of a kind."""
    compact = (min(width, height) / max(width, height) * size / (width * height)) ** 0.5
    return float(compact * min(size / 8, 1) ** 0.5 * min(100 / size, 1) * min(4 / crowd, 1) ** 0.2)


# ── Cutting a game's replies into attempts ────────────────────────────────────────────────────────

class History:
    """Every attempt so far. The last is the current one."""

    def __init__(self) -> None:
        self.attempts: list[Attempt] = []

    def note(
        self, action: Action, animation: Any, state: str, level: int, offered: Any, number: int = 0
    ) -> None:
        """Take the game's reply to `action`; `number` says where a recording holds it."""
        last = self.attempts[-1] if self.attempts else None
        if not len(animation):
            return
        if last and action.id != RESET and level >= last.level:
            if last.status != GOING:
                return  # the game ignores everything but RESET now
            goes_on = level > last.level and state != "WIN"
            # The reply to a win ends with the first frame of the next level.
            shown = animation[:-1] if goes_on and len(animation) > 1 else animation
            won = level > last.level or state == "WIN"
            last.add(action, shown, WON if won else LOST if state == "GAME_OVER" else GOING)
            last.steps.append(number)
            if not goes_on:
                return
        self.attempts.append(Attempt.opening(level, offered, animation))
        self.attempts[-1].steps.append(number)


# ── Guesses at the goal: that something which moves belongs on something which does not ───────────

MOST_TARGETS = 8  # of one colour; more is texture
TARGET_GAP = 4  # areas of one colour that are this close are one target, such as a dotted ring
RIM = 2  # what lies this near the edge is a border or a status line
OUT_OF_SIGHT = 10.0  # the measure of a colour that does not show, which is worse than any other
LIKE_WITH_LIKE = (-1, -1, -1)
ALL_TARGETS, EACH_OTHER = -1, -2


class Aim(NamedTuple):
    name: tuple[int, int, int]  # the colour that moves, the targets' colour, and which of them
    belief: float
    parts: list[int]  # the distances whose mean measures it


class Aims:
    """The aims of one level. They change whenever something new is seen to move."""

    def __init__(self, opening: Frame) -> None:
        self._opening = opening
        self._labels, areas = label_areas(opening, False, False)
        self._areas = areas.astype(np.int64)
        self._moved = np.zeros(len(areas), bool)
        self._movers: set[int] = set()
        self._rebuild()

    def shifts(self, before: Frame, after: Frame) -> tuple[Frame, bool]:
        """The way that each colour went, and whether that changed the aims."""
        labels, areas = label_areas(before, False, False)
        ways, known = np.zeros((16, 2)), (len(self._movers), self._moved.sum())
        changed = before != after
        for colour in np.intersect1d(before[changed], after[changed]).tolist():
            lost, gained = changed & (before == colour), changed & (after == colour)
            balanced = 0.4 < lost.sum() / gained.sum() < 2.5
            strayed = colour in self._movers or (self._opening[gained] != colour).any()
            if balanced and strayed and areas[labels[lost], 5].max() <= LARGEST_THING:
                way = np.argwhere(gained).mean(0)[::-1] - np.argwhere(lost).mean(0)[::-1]
                ways[colour] = way / max(np.hypot(*way), 1.0)
                self._movers.add(colour)
                if gained.sum() > 0.8 * lost.sum():  # else some of it may only have been covered
                    self._moved[self._labels[lost & (self._opening == colour)]] = True
        if news := known != (len(self._movers), self._moved.sum()):
            self._rebuild()
        return ways, news

    def measure(self, frame: Frame) -> Frame:
        """For each distance: its root, and the x and y of the way that would shorten it."""
        return measure_distances(frame, self._fixed, self._pairs, self._points)

    def place_of(self, frame: Frame, colour: int) -> Frame:
        """The x and y of the middle of what moves in a colour."""
        pixels = np.argwhere((frame == colour) & (self._fixed != colour))
        return pixels.mean(0)[::-1] if len(pixels) else np.zeros(2)

    def _rebuild(self) -> None:
        areas = self._areas
        self._fixed = np.where(self._moved[self._labels], np.int16(-1), self._opening)
        targets = self._targets()
        crowds = np.bincount(areas[:, 4], minlength=16)
        crowds[[colour for colour, _ in targets]] = 0  # a dotted ring is one thing
        scenery = np.bincount(areas[:, 4], areas[:, 5] > LARGEST_THING, 16) > 0
        starts = np.cumsum([0, *(len(points) for _, points in targets)])
        pairs: list[tuple[int, int, int]] = []
        self.list: list[Aim] = []
        for mover in sorted(self._movers):
            own = areas[self._moved & (areas[:, 4] == mover)]
            standing = (0.3 if scenery[mover] else 1) * min(4 / max(crowds[mover], len(own), 1), 1)
            for colour in sorted({colour for colour, _ in targets}):
                numbers = [n for n, target in enumerate(targets) if target[0] == colour]
                parts = list(range(len(pairs), len(pairs) + len(numbers)))
                pairs += [(mover, starts[n], starts[n + 1]) for n in numbers]
                fit = max(_fit(own, targets[n][1]) for n in numbers)
                plain = (0.3 if scenery[colour] else 1) * fit / len(numbers) ** 0.5
                belief = standing * (0.7 + fit / 2 if colour == mover else plain)
                self.list.append(Aim((mover, colour, ALL_TARGETS), belief, parts))
                for number, part in enumerate(parts if len(parts) > 1 else []):
                    self.list.append(Aim((mover, colour, number), belief / len(parts), [part]))
            if len(own) > 1:
                self.list.append(Aim((mover, mover, EACH_OTHER), standing / len(own), [len(pairs)]))
                pairs.append((mover, 0, 0))
        alike = [a for a in self.list if a.name[1:] == (a.name[0], ALL_TARGETS) and a.belief > 0.5]
        if len(alike) > 1:
            self.list.append(Aim(LIKE_WITH_LIKE, 1.2, [p for aim in alike for p in aim.parts]))
        self._pairs = np.array(pairs, np.int64).reshape(-1, 3)
        self._points = np.concatenate([np.zeros((0, 2), np.int64), *(p for _, p in targets)])
        self.movers = self._pairs[:, 0]  # the colour that each distance is about
        self.weights = np.zeros((len(pairs), len(self.list)))
        for number, aim in enumerate(self.list):
            self.weights[aim.parts, number] = 1 / len(aim.parts)

    def _targets(self) -> list[tuple[int, Frame]]:
        """Each one's colour and its pixels, as rows of y and x."""
        small = (self._areas[:, 5] <= LARGEST_THING)[self._labels]
        targets = []
        for colour in range(16):
            pixels = small & (self._fixed == colour)
            spread = np.pad(pixels, (0, TARGET_GAP))
            for _ in range(TARGET_GAP - 1):
                spread |= np.roll(spread, 1, 0)
                spread |= np.roll(spread, 1, 1)
            labels, groups = label_areas(spread.astype(np.int16) - 1, False, True)
            for group in range(len(groups) if len(groups) <= MOST_TARGETS else 0):
                points = np.argwhere(pixels & (labels[:SIDE, :SIDE] == group))
                on_the_rim = (np.minimum(points, SIDE - 1 - points).min(1) < RIM).all()
                if len(points) <= LARGEST_THING and not on_the_rim:
                    targets.append((colour, points))
        return targets


def _fit(movers: Frame, points: Frame) -> float:
    """A target of a mover's own size, or a frame around that, is likelier than another."""
    margins = np.ptp(points, axis=0)[::-1] + 1 - movers[:, 2:4]
    boxed = np.isin(margins[:, 0], (0, 2)) & (margins[:, 0] == margins[:, 1])
    size = np.ptp(points, axis=0) + 1
    roomy = (margins >= 0).all(1).any() and size.max() <= min(2 * size.min(), SIDE // 3)
    odd = movers[:, 5] < movers[:, 2] * movers[:, 3]  # any two plain boxes may agree by chance
    return (
        1.0
        if (boxed & odd & (movers[:, 5] == len(points))).any()
        else 0.6
        if boxed.any()
        else 0.45
        if roomy
        else 0.2
    )


@cached
def measure_distances(frame: Frame, fixed: Frame, pairs: Frame, points: Frame) -> Frame:
    """A pair is a moving colour and a span of `points`; with no span, its pixels' own spread."""
    found = np.zeros((len(pairs), 3))
    pixels = np.empty((frame.size, 2), np.int64)
    count = 0
    for number in range(len(pairs)):
        colour, first, last = pairs[number]
        if number == 0 or colour != pairs[number - 1, 0]:
            count = 0
            for y in range(SIDE):
                for x in range(SIDE):
                    if frame[y, x] == colour and fixed[y, x] != colour:
                        pixels[count, 0], pixels[count, 1] = y, x
                        count += 1
        if count == 0:
            found[number, 0] = OUT_OF_SIGHT
            continue
        total = 0.0
        for point in range(first, last, 1 + (last - first) // 24):
            least, across, down = 2 * SIDE * SIDE, 0, 0
            for pixel in range(0, count, 1 + count // 200):
                dy, dx = points[point, 0] - pixels[pixel, 0], points[point, 1] - pixels[pixel, 1]
                if dx * dx + dy * dy < least:
                    least, across, down = dx * dx + dy * dy, dx, dy
            found[number, 0] += least
            found[number, 1] += across
            found[number, 2] += down
            total += 1
        if first == last:
            for axis in range(2):
                low, high = SIDE, 0
                for pixel in range(count):
                    low, high = min(low, pixels[pixel, axis]), max(high, pixels[pixel, axis])
                found[number, 0] += (high - low) ** 2
        for column in range(3):
            found[number, column] /= max(total, 1.0)
        # The root of the distance makes being at one of two targets better than being between.
        found[number, 0] **= 0.25
    return found


# ── Which aim to follow, and for how long ─────────────────────────────────────────────────────────

type AimName = tuple[int, int, int]

PATIENCE = 8  # actions without a better frame, after which an aim is dropped for a while
ROAMING = 0.25  # the belief that no aim is right
WEAK = 0.4  # a share of the strongest belief
PROVEN = 3.0  # the belief in an aim that fitted the last win


class Pursuit:
    """Keeps the measures of a level's frames, and takes the aims in turn by belief."""

    _measures: Frame

    def __init__(self, opening: Frame, proven: dict[AimName, float]) -> None:
        self.aims = Aims(opening)
        self.aim: AimName | None = None
        self._proven = proven
        self._frames: list[Frame] = []
        self._turns: Counter[AimName | None] = Counter()
        self._left = self._long_shots = 0
        self._measure_all()

    @property
    def measures(self) -> Frame:
        """`[frame, distance]`: its root, and the way that would shorten it."""
        return self._measures[: len(self._frames)]

    @property
    def values(self) -> Frame:
        """`[frame, aim]`"""
        return self.measures[:, :, 0] @ self.aims.weights

    def value_of(self, frame: Frame) -> Frame:
        return self.aims.measure(frame)[:, 0] @ self.aims.weights

    def beliefs(self) -> Frame:
        """Like with like, once borne out, is believed of every colour."""
        alike = max((fit for name, fit in self._proven.items() if _is_alike(name)), default=0)
        fits = [
            max(self._proven.get(aim.name, 0), alike * _is_alike(aim.name) * min(aim.belief, 1))
            for aim in self.aims.list
        ]
        return np.array([aim.belief for aim in self.aims.list]) + PROVEN * np.array(fits)

    def add(self, frame: Frame) -> None:
        """A new frame. One that betters the current aim renews the patience with it."""
        count = len(self._frames)
        if count == len(self._measures):
            self._measures = np.concatenate([self._measures, self._measures])
        self._measures[count] = self.aims.measure(frame)
        self._frames.append(frame)
        if (number := self._number()) is not None:
            values = self.measures[:, :, 0] @ self.aims.weights[:, number]
            if values[-1] < values[:-1].min() - 1e-6:
                self._left = self._patience()

    def shifts(self, before: Frame, after: Frame) -> Frame:
        ways, news = self.aims.shifts(before, after)
        if news:
            known = self._names
            self._measure_all()
            if self._names.keys() - known.keys():
                self._left = -1  # choose again, holding nothing against the current aim
        return ways

    def next_aim(self) -> int | None:
        """The number of the aim for one more action; `None` is a turn of roaming."""
        if self._left <= 0 or (self.aim and self._number() is None):
            if self._left == 0:
                self._turns.update(self._like_the_current())
            turns = np.array([self._turns[name] for name in self._names])
            beliefs = self.beliefs()
            worth = beliefs / (1 + turns) ** 2
            # Long shots are many, so all of them together get no more turns than roaming does.
            weak = beliefs < WEAK * beliefs.max(initial=1)
            worth[weak] *= self._long_shots <= self._turns[None]
            roam = not len(worth) or worth.max() < ROAMING / (1 + self._turns[None]) ** 0.5
            self.aim = None if roam else self.aims.list[worth.argmax()].name
            self._long_shots += not roam and weak[worth.argmax()]
            self._left = self._patience()
        self._left -= 1
        return self._number()

    def fitting(self, final: Frame) -> dict[AimName, float]:
        """How well each aim fits a win: its measure should have fallen to its lowest."""
        distances = self.aims.measure(final)[:, 0]
        distances[distances == OUT_OF_SIGHT] = 0  # perhaps under the target
        values, seen = distances @ self.aims.weights, self.values
        span = np.maximum(seen[0], 1e-6)
        fall = np.clip((seen[0] - values) / span, 0, 1) * (values <= seen.min(0) + 0.02 * span)
        fits = fall * np.sqrt(self.beliefs())
        best = max(fits.max(initial=0), 0.2)
        return {name: fit / best for name, fit in zip(self._names, fits, strict=True) if fit}

    def _patience(self) -> int:
        return PATIENCE * (1 + self._turns[self.aim])

    def _number(self) -> int | None:
        return self._names.get(self.aim) if self.aim else None

    def _like_the_current(self) -> list[AimName | None]:
        """Aims that rank the frames alike, such as those of one sprite's colours, share a turn."""
        if (number := self._number()) is None:
            return [None]
        centred = self.values - self.values.mean(0)
        centred /= np.maximum(np.linalg.norm(centred, axis=0), 1e-9)
        alike = centred[:, number] @ centred > 0.97
        return [
            name
            for name, index in self._names.items()
            if index == number or (alike[index] and name[1] == self.aims.list[number].name[1])
        ]

    def _measure_all(self) -> None:
        self._names = {aim.name: number for number, aim in enumerate(self.aims.list)}
        self._measures = np.zeros((2 * len(self._frames) + 8, len(self.aims.movers), 3))
        for number, frame in enumerate(self._frames):
            self._measures[number] = self.aims.measure(frame)


def _is_alike(name: AimName) -> bool:
    return name[1:] == (name[0], ALL_TARGETS)


# ── Playing with no model: a walk over the graph of frames seen, drawn on by guesses at the goal ──

# An edge's cost is in actions: those expected until it does something, and these.
TRAVEL = 0.6  # for each action on the way to it
PULL = 1.5  # for each step that it leaves to go, by the current aim
BOREDOM = 0.5  # times the logarithm of how often its control was tried
CURIOSITY = 2.0  # taken off for a control that was never tried, if it is likely to work
STALENESS = 3.0  # when roaming, for leaving from a frame that showed nothing new
REPEATING = 5.0  # for a click whose change, made again, would give a known frame
RESTARTING = 1.0  # on top of the travel, for a way that begins with RESET
GOING_BACK = 0.03  # the hope left in an edge that should only undo the last one
LIKENESS_WEIGHTS = 2.0, 1.0, 0.7, 0.7, 2.0  # of the looser likeness, in tries of the closer


class Explorer:
    """Reads a history as it grows, whoever chose its actions, and proposes the next one."""

    graph: StateGraph
    pursuit: Pursuit
    node: int
    _home: int
    _read: tuple[int, int]

    def __init__(self, history: History, seed: int = 0) -> None:
        self.history = history
        self.bars = Bars()
        self._rng = np.random.default_rng(seed)
        self._forget()

    def choose(self, explained: frozenset[int] = frozenset()) -> Action:
        """`explained` holds the buttons whose effect a model knows, which are not worth a look."""
        self.catch_up()
        if self.history.attempts[-1].status != GOING:
            return Action(RESET)
        graph = self.graph
        if (aim := self.pursuit.next_aim()) is not None:
            self._add_leads(aim)
        distances, firsts = graph.routes(self.node, self._home)
        open_edges = np.flatnonzero(
            (graph.edges["target"] == UNTRIED) & (distances[graph.edges["source"]] < np.inf)
        )
        if not len(open_edges):
            return self._any_action()
        edges = graph.edges[open_edges]
        chances = self._chances(edges)
        costs = self._rng.uniform(1, 1.1, len(edges)) / chances
        costs -= CURIOSITY * chances * (self._tries[edges["control"]] == 0)
        costs += TRAVEL * distances[edges["source"]] + 2 * np.isin(edges["id"], list(explained))
        costs += BOREDOM * np.log1p(self._tries[edges["control"]])
        costs += REPEATING * self._would_repeat(edges)
        costs += (
            RESTARTING * np.array([first == Action(RESET) for first in firsts])[edges["source"]]
        )
        if aim is None:
            costs += STALENESS * np.array([not n.is_novel for n in graph.nodes])[edges["source"]]
        else:
            costs += PULL * self._steps_left(aim, edges)
        edge = open_edges[costs.argmin()]
        return firsts[graph.edges["source"][edge]] or graph.action_of(edge)

    def probe(self, explained: frozenset[int]) -> Action | None:
        """A likely action that has not been tried from this frame, other than those buttons."""
        edges = self.graph.edges[list(self.graph.nodes[self.node].edges.values())]
        chances = self._chances(edges) * ~np.isin(edges["id"], list(explained))
        chances *= (edges["target"] == UNTRIED) & (edges["id"] != CLICK)
        return Action(int(edges["id"][chances.argmax()])) if chances.max(initial=0) > 0.3 else None

    def catch_up(self) -> None:
        attempts = self.history.attempts
        while True:
            number, done = self._read
            attempt = attempts[number]
            if done < 0:
                self._open(attempt, not number or attempt.level != self.graph.level)
            elif done < len(attempt.actions):
                if not self._learn(attempt, done):
                    self._forget()  # a bar was found, so frames that looked different are one
                    continue
            elif number + 1 < len(attempts):
                self._read = number + 1, -1
                continue
            else:
                return
            self._read = number, done + 1

    def _masked(self, frame: Frame) -> Frame:
        return np.where(self.bars.mask, np.int16(-1), frame)

    def _forget(self) -> None:
        self._read = 0, -1
        self._likes = Numbering()
        # For each likeness: its tries, those that did something, and which way each colour went.
        self._tries, self._hits, self._ways = np.zeros(0), np.zeros(0), np.zeros((0, 16, 2))
        self._draws, self._reaches = np.zeros(16), np.zeros(16)
        self._proven: dict[AimName, float] = {}

    def _open(self, attempt: Attempt, is_new_level: bool) -> None:
        opening = self._masked(attempt.animations[0][-1])
        if is_new_level:
            self.graph = StateGraph(attempt.level, attempt.offered, self._likes)
            self.pursuit = Pursuit(opening, self._proven)
            self._changes: dict[int, int] = {}  # what each click on each look added to the code
            self._undoing: dict[int, Counter[int]] = defaultdict(Counter)
        self.node = self._home = self._reach(opening)
        self._came_by = UNTRIED

    def _reach(self, frame: Frame) -> int:
        count = len(self.graph.nodes)
        if (node := self.graph.add(frame)) == count:
            self.pursuit.add(frame)
        self._make_room()
        return node

    def _make_room(self) -> None:
        if (short := len(self._likes) - len(self._tries)) > 0:
            self._tries, self._hits, self._ways = (
                np.concatenate([table, np.zeros((short + 256, *table.shape[1:]))])
                for table in (self._tries, self._hits, self._ways)
            )

    def _learn(self, attempt: Attempt, index: int) -> bool:
        graph, action, animation = self.graph, attempt.actions[index], attempt.animations[index + 1]
        before, after = attempt.animations[index][-1], animation[-1]
        status = attempt.status if index == len(attempt.actions) - 1 else GOING
        if status == GOING and self.bars.note(attempt.animations[0][-1], before, action, after):
            return False
        source, edge = self.node, graph.edge_of(self.node, action)
        timed_out = status != WON and self.bars.ran_out(before, after, status == LOST)
        was, now = graph.nodes[source].frame, self._masked(after)
        ways = (
            self.pursuit.shifts(was, now) if status != LOST and not timed_out else np.zeros((16, 2))
        )
        if status == WON:
            self._proven = self.pursuit.fitting(now)
        elif status == GOING:
            self.node = self._reach(now)
        if edge == UNTRIED or timed_out:
            return True
        row = graph.edges[edge]
        if row["target"] == UNTRIED:
            likes = [row[likeness] for likeness in LIKENESSES]
            # A button that only plays an animation may be asking whether the level is solved.
            asks = not action.data and (self._masked(animation) != was).any()
            self._tries[likes] += 1
            self._hits[likes] += status == WON or self.node != source or asks
        graph.link(edge, self.node if status == GOING else DEADLY)
        if self.node != source:
            self._ways[row["control"]] = ways
            if action.id == CLICK:
                self._changes[int(row["effect"])] = (
                    graph.nodes[self.node].code - graph.nodes[source].code
                )
                self._note_draws(action, was, ways)
            self._note_way_back(edge)
        return True

    def _note_draws(self, click: Action, was: Frame, ways: Frame) -> None:
        """Learn which colours go towards a click, and from how far."""
        for colour in np.flatnonzero(ways.any(1)).tolist():
            towards = click[1:] - self.pursuit.aims.place_of(was, colour)
            if (length := np.hypot(*towards)) > 2:
                follows = ways[colour] @ towards / length > 0.9
                self._draws[colour] = 0.6 * self._draws[colour] + 0.4 * follows
                self._reaches[colour] = max(self._reaches[colour], length * follows)

    def _add_leads(self, aim: int) -> None:
        """Offer clicks that would draw a colour towards its target."""
        aims, frame = self.pursuit.aims, self.graph.nodes[self.node].frame
        for part in aims.list[aim].parts:
            colour, wanted = aims.movers[part], self.pursuit.measures[self.node, part, 1:]
            # What goes towards clicks may take the aim's colour along.
            drawn = colour if self._draws[colour] > 0.6 else int(self._draws.argmax())
            if self._draws[drawn] > 0.3 and (length := np.hypot(*wanted)) >= 1:
                for stretch in 1, 2:
                    way = wanted * min(stretch, self._reaches[drawn] / length)
                    place = np.clip(aims.place_of(frame, drawn) + way, 0, SIDE - 1).round()
                    click = Action(CLICK, *place.astype(int).tolist())
                    if click not in self.graph.nodes[self.node].edges:
                        lead = "lead", stretch
                        self.graph.add_edge(self.node, click, [lead, lead, lead, click], 1.0)
                        self._make_room()
                        self._ways[self.graph.edges["control"][-1], colour] = wanted / length

    def _note_way_back(self, edge: int) -> None:
        """Learn which control takes back which, and presume that it does so here too."""
        edges, node = self.graph.edges, self.graph.nodes[self.node]
        source, control = int(edges["source"][edge]), int(edges["control"][edge])
        if self._came_by != UNTRIED and edges["target"][self._came_by] == source:
            earlier = int(edges["control"][self._came_by])
            returned = bool(edges["source"][self._came_by] == self.node)
            self._undoing[earlier][control] += 1 if returned else -2
            self._undoing[control][earlier] += returned
        self._came_by = edge
        for action, back in node.edges.items():
            if (
                edges["target"][back] == UNTRIED
                and self._undoing[control][edges["control"][back]] > 0
            ):
                edges["hope"][back] = GOING_BACK
                node.exits.setdefault(source, action)

    def _chances(self, edges: Frame) -> Frame:
        """The chance that each edge leads somewhere new, judged by those like it."""
        chances = np.full(len(edges), 0.6)
        for likeness, weight in zip(LIKENESSES, LIKENESS_WEIGHTS, strict=True):
            like = edges[likeness]
            chances = (self._hits[like] + weight * chances) / (self._tries[like] + weight)
        # A button that failed may only have been blocked, so it is given up on slowly.
        pressed = edges["look"]
        patient = (self._hits[pressed] + 1.2) / (self._tries[pressed] + 2)
        chances = np.where(edges["id"] == CLICK, chances, patient)
        proven = (self._hits[edges["look"]] > 0) & (edges["hope"] > 0.1)
        return chances * np.where(proven, 1.0, edges["hope"])

    def _would_repeat(self, edges: Frame) -> Frame:
        changes = np.zeros(len(self._tries), np.int64)
        changes[list(self._changes)] = list(self._changes.values())
        codes = np.array([node.code for node in self.graph.nodes])
        repeats = changes[edges["effect"]] != 0
        known = edges[repeats]
        repeats[repeats] = np.isin(codes[known["source"]] + changes[known["effect"]], codes)
        return repeats

    def _steps_left(self, aim: int, edges: Frame) -> Frame:
        """About how many more steps than the best edge each one would leave, by this aim."""
        aims, measures = self.pursuit.aims, self.pursuit.measures
        parts, sources = aims.list[aim].parts, edges["source"]
        values = measures[:, parts, 0].mean(1)
        known = self.graph.edges[self.graph.edges["target"] >= 0]
        strides = np.abs(values[known["target"]] - values[known["source"]])
        stride = strides[strides > 1e-6].mean() if (strides > 1e-6).any() else 1.0
        gains = np.zeros(len(edges))
        for colour in np.unique(aims.movers[parts]):
            wanted = measures[:, [p for p in parts if aims.movers[p] == colour], 1:]
            wanted = (wanted / np.maximum(np.linalg.norm(wanted, axis=2, keepdims=True), 1)).sum(1)
            wanted /= np.maximum(np.linalg.norm(wanted, axis=1, keepdims=True), 0.5)
            ways = self._ways[edges["control"], colour]
            gains += (ways * wanted[sources]).sum(1)
            # Moving what is in its place already can only spoil it.
            gains -= ways.any(1) * np.clip(1 - np.linalg.norm(wanted, axis=1), 0, 1)[sources]
        return (values[sources] - values.min()) / stride - gains

    def _any_action(self) -> Action:
        """Everything in reach was tried, so there must be hidden state."""
        edges = self.graph.nodes[self.node].edges
        if not edges:
            return Action(self.history.attempts[-1].offered[0])
        chances = self._chances(self.graph.edges[list(edges.values())])
        return list(edges)[self._rng.choice(len(edges), p=chances / chances.sum())]


# ── Running a grid model, and keeping it in step with the game ────────────────────────────────────

class GridModel:
    """The names that a model defines, with defaults for those that it leaves out."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.params = np.array(list(names["PARAMS"].values()), np.float64)
        self.has_undo = bool(names.get("UNDO"))
        boxes = blank(0)
        for box in names.get("STATUS", ()):
            fill(boxes, 1, *box)
        self.in_status = boxes == 1

    def read(self, attempt: Attempt) -> tuple[Level, State]:
        """The level and the state at the attempt's first frame."""
        shown = attempt.animations if self.names.get("ANIMATED") else attempt.frames
        copies = [frame.copy() for frame in shown]
        level, state = self.names["observe"](self.params, copies, list(attempt.actions))
        state = np.array(state)
        if state.ndim != 1 or state.dtype.kind not in "iu":
            raise TypeError(f"state must be flat integers, not {state.dtype} of {state.shape}")
        return np.ascontiguousarray(level), state

    def learns_from(self, attempt: Attempt) -> bool:
        """Whether the later frames tell `observe` anything that the first does not."""
        return not all(map(np.array_equal, self.read(attempt.part(0, 0)), self.read(attempt)))

    def hashed_size(self, state: State) -> int:
        return len(state[: self.names.get("HASHED")])

    def key(self, state: State) -> tuple[int, ...]:
        """What tells a state apart in search."""
        return tuple(state[: self.hashed_size(state)].tolist())

    def play(self, level: Level, state: State, move: int) -> int:
        return int(self.names["step"](self.params, level, state, move, 0.0)[1])

    def picture(self, level: Level, state: State) -> Frame:
        frame = np.asarray(self.names["render"](self.params, level, state))
        if frame.shape != (SIDE, SIDE):
            raise ValueError(f"render must give {SIDE} by {SIDE} cells, not {frame.shape}")
        return frame

    def to_move(self, level: Level, state: State, action: Action) -> int:
        if own := self.names.get("encode"):
            return int(own(self.params, level, state, action))
        return FIRST_CLICK + SIDE * action.y + action.x if action.id == CLICK else action.id

    def to_action(self, level: Level, state: State, move: int) -> Action:
        if own := self.names.get("decode"):
            return Action(*map(int, own(self.params, level, state, move)))
        y, x = divmod(move - FIRST_CLICK, SIDE)
        return Action(CLICK, x, y) if move >= FIRST_CLICK else Action(move)

    def playable(self, offered: tuple[int, ...]) -> Frame:
        """For each move, whether a plan may use it."""
        if "decode" in self.names:
            return np.ones(self.names["MOVE_COUNT"], np.bool_)
        numbers = np.arange(self.names["MOVE_COUNT"])
        buttons = set(offered) - {CLICK} - ({TAKE_BACK} if self.has_undo else set())
        return np.where(numbers >= FIRST_CLICK, CLICK in offered, np.isin(numbers, list(buttons)))

    def misses(self, predicted: Frame, real: Frame) -> Frame:
        """The claimed cells that are wrong, outside the status boxes."""
        return (predicted != real) & (predicted != UNKNOWN) & ~self.in_status


def uncompile(names: dict[str, Any], spare: Callable[[Any], bool] = lambda _: False) -> None:
    """Make a module's compiled functions plain Python."""
    for name, value in list(names.items()):
        if isinstance(value, Dispatcher) and not spare(value):
            names[name] = value.py_func


class Rollout:
    """A model running free from the first frame of an attempt. A shallow copy runs on its own."""

    def __init__(self, model: GridModel, attempt: Attempt) -> None:
        self.model = model
        self.level, self.state = model.read(attempt)
        self.status = GOING
        self._earlier: list[State] = []

    @property
    def frame(self) -> Frame:
        return self.model.picture(self.level, self.state)

    def predict(self, action: Action) -> tuple[Frame, int]:
        """The frame and status that an action would bring."""
        state, status = self._after(action)
        return self.model.picture(self.level, state), status

    def advance(self, action: Action) -> int:
        state, status = self._after(action)
        if self._undoes(action):
            self._earlier = self._earlier[:-1]
        elif self.model.has_undo:
            size = self.model.hashed_size(state)
            if not np.array_equal(state[:size], self.state[:size]):
                self._earlier = [*self._earlier, self.state[:size]]
        self.state, self.status = state, status
        return status

    def _after(self, action: Action) -> tuple[State, int]:
        state = self.state.copy()
        if not self._undoes(action):
            move = self.model.to_move(self.level, state, action)
            return state, self.model.play(self.level, state, move)
        if self._earlier:
            state[: len(self._earlier[-1])] = self._earlier[-1]
        return state, GOING

    def _undoes(self, action: Action) -> bool:
        return self.model.has_undo and action.id == TAKE_BACK


class Follower(Rollout):
    """A model at the last frame of an attempt.

    It runs from the first frame, which keeps hidden values. If that misses the last frame, it
    reads the last frame afresh, unless that misses by as much. `drift` counts the cells that the
    free run missed.
    """

    def __init__(self, model: GridModel, attempt: Attempt) -> None:
        super().__init__(model, attempt)
        for action in attempt.actions:
            self.advance(action)
        self.drift = int(model.misses(self.frame, attempt.frame).sum())
        if self.drift and (now := len(attempt.actions)):
            fresh = try_reading(model, attempt.part(now, now))
            if fresh and model.misses(fresh.frame, attempt.frame).sum() < self.drift:
                self.level, self.state, self._earlier = fresh.level, fresh.state, []


def try_reading(model: GridModel, attempt: Attempt) -> Rollout | None:
    """Read a level from its middle, which a model need not be able to do."""
    try:
        rollout = Rollout(model, attempt)
        model.picture(rollout.level, rollout.state)
    except Exception:
        return None
    return rollout


# ── The compiled heart of the search ──────────────────────────────────────────────────────────────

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


# ── Searching a model for a plan, within caps on time and memory ──────────────────────────────────

# The weights on the heuristic that each method tries in turn; 0 is breadth first.
METHODS = {"breadth": [0.0], "astar": [1.0], "weighted": [5.0], "auto": [5.0, 2.0, 1.0, 0.0]}
NO_BOUND = 1 << 30
NODE_BYTES = 12 + 8 + 32  # its link, its place in the heap, and at most four in the table


@dataclass
class Plan:
    verdict: str = "gave up"  # or "found", or "none" when every reachable state was tried
    actions: list[Action] = field(default_factory=list)
    shortest: bool = False  # whether it is proven that no plan is shorter
    states: int = 0
    seconds: float = 0.0  # without compiling
    first_after: float = 0.0  # seconds until there was any plan
    note: str = ""
    furthest: list[Action] = field(default_factory=list)  # with no plan, to a state not `visited`

    def __str__(self) -> str:
        effort = f"{self.states:,} states in {self.seconds:.1f} s"
        kind = "A shortest plan" if self.shortest else "A plan"
        text = {
            "found": f"{kind}, {len(self.actions)} actions: {' '.join(map(str, self.actions))}",
            "none": "No plan exists in this model",
            "gave up": "Gave up; a plan may still exist",
        }[self.verdict]
        return f"{text} ({effort}). {self.note}".strip()


def find_plan(
    model: GridModel,
    level: Level,
    state: State,
    offered: tuple[int, ...],
    method: str = "auto",
    seconds: float = 20.0,
    megabytes: float = 500.0,
    shorten: float = np.inf,
    clock: Callable[[], float] = time.perf_counter,
    visited: Collection[tuple[int, ...]] = (),
) -> Plan:
    """Search from `state`. Once it has a plan, it spends at most `shorten` seconds on better."""
    plan = Plan(note=SearchTree(model, level, state, offered, 0).compile())
    if not isinstance(expand_nodes, Dispatcher):  # numba widens small integers, numpy does not
        level, state = (a.astype(np.int64) if a.dtype.kind in "iu" else a for a in (level, state))
    tree = SearchTree(model, level, state, offered, megabytes)
    began = clock()
    end = began + seconds
    weights = METHODS[method]
    guide = model.names.get("heuristic")
    if method == "auto" and not (guide and guide(model.params, level, state)):
        weights = [0.0]
    best: list[int] = []
    for weight in weights:
        now = clock()
        until = end if weight == weights[-1] else now + (end - now) * (0.4 if best else 0.7)
        outcome = tree.grow(weight, len(best) or NO_BOUND, until, clock)
        plan.states += int(tree.counters[STORED])
        if outcome == REACHED:
            if not best:
                plan.first_after = clock() - began
                end = min(end, began + plan.first_after + shorten)
            best = tree.path(tree.counters[GOAL_NODE])
        # A* trusts the heuristic, so only the others prove anything.
        proven = (outcome == EXHAUSTED and (weight != 1 or not best)) or (
            outcome == REACHED and weight == 0
        )
        if proven or best:
            plan.verdict, plan.shortest = "found" if best else "none", proven and bool(best)
        if proven:
            break
    if plan.verdict == "gave up":
        cap = f"{megabytes:g} MB" if outcome == CROWDED else f"{seconds:g} s"
        plan.note = f"The cap of {cap} was reached. {plan.note}".strip()
    plan.seconds = clock() - began
    plan.actions = as_actions(model, level, state, best)
    if plan.verdict == "none":
        plan.furthest = as_actions(model, level, state, tree.path(tree.deepest(visited)))
    return plan


def as_actions(model: GridModel, level: Level, state: State, taken: list[int]) -> list[Action]:
    state, actions = state.copy(), []
    for move in taken:
        actions.append(model.to_action(level, state, move))
        model.play(level, state, move)
    return actions


class SearchTree:
    """The arrays of a search. The system hands out their pages only as they are written."""

    def __init__(
        self,
        model: GridModel,
        level: Level,
        state: State,
        offered: tuple[int, ...],
        megabytes: float,
    ) -> None:
        self._model, self._level, self._root = model, level, state
        self._playable = model.playable(offered)
        room = max(int(megabytes * 1e6) // (state.nbytes + NODE_BYTES), 2)
        self._states = np.empty((room, len(state)), state.dtype)
        self._links = np.empty((room, 3), np.int32)
        self._heap = np.empty(room, np.int64)
        self._listed = np.empty(max(len(self._playable), 1 << 13), np.int64)
        self._table = np.zeros(0, np.int64)
        self.counters = np.zeros(5, np.int64)

    def compile(self) -> str:
        """If the model does not compile, go on in plain Python, and say why."""
        try:
            self._expand(0.0, NO_BOUND, 0)
        except (NumbaError, UnsupportedBytecodeError) as error:
            self._model.names["WHY_UNCOMPILED"] = (
                f"The model does not compile, so the search was slow: {compile_failure(error)}"
            )
            uncompile(self._model.names)
        return str(self._model.names.get("WHY_UNCOMPILED", ""))

    def grow(self, weight: float, bound: int, until: float, clock: Callable[[], float]) -> int:
        """Search afresh from the root."""
        self._states[0], self._links[0], self._heap[0] = self._root, 0, 0
        self._table = np.zeros(1 << 15, np.int64)
        self.counters[:] = 1, 0, 1, 0, 0
        work = 256
        while True:
            began = clock()
            outcome = self._expand(weight, bound, work)
            if outcome == CROWDED and len(self._table) < 2 * len(self._states):
                old, self._table = self._table, np.zeros(2 * len(self._table), np.int64)
                rehash(old, self._table)
            elif outcome != PAUSED or (now := clock()) > until:
                return outcome
            elif now - began < 0.01:
                work *= 2

    def deepest(self, visited: Collection[tuple[int, ...]]) -> int:
        """The furthest node that is new, or else the root."""
        known = {*visited, self._model.key(self._root)}
        nodes = np.argsort(-self._links[: self.counters[STORED], DEPTH], kind="stable")
        return next((int(n) for n in nodes if self._model.key(self._states[n]) not in known), 0)

    def path(self, node: int) -> list[int]:
        taken = []
        while node:
            taken.append(int(self._links[node, BY_MOVE]))
            node = self._links[node, FROM_NODE]
        return taken[::-1]

    def _expand(self, weight: float, bound: int, work: int) -> int:
        problem = self._model.params, self._level, self._playable
        memory = self._states, self._links, self._table, self._heap, self._listed, self.counters
        hashed = self._model.hashed_size(self._root)
        with np.errstate(over="ignore"):  # uncompiled, numpy warns when the hash wraps
            return expand_nodes(*problem, hashed, weight, bound, work, *memory)


def compile_failure(error: Exception) -> str:
    """numba's first complaint and the line that it is about, out of its many."""
    lines = [line.strip() for line in re.sub(r"\x1b\[\d*m", "", str(error)).splitlines()]
    said = [line for line in lines if line and not line.startswith("Failed in")]
    if "NRT required" in str(error):
        said[0] = "A compiled function may not allocate arrays or text"
    file, cause = "", said[0].rstrip(".:")
    for above, line in pairwise(said):
        file = line if line.startswith("File ") else file
        if line == "^" and "numba" not in file:
            return f"{cause}, at `{above}`."
    return f"{cause}."


# ── Playing one level by a model: plan, check each frame, and plan again after a surprise ─────────

# These are CPU seconds, so that a busy machine gets the same plans, only later.
SEARCH_SECONDS = 8.0  # for one plan
SHORTEN_SECONDS = 3.0  # for the first plan of a level; each later one gets half of the last
LEVEL_SECONDS = 20.0  # for all the plans of a level, not counting their shortening
LEAST_SECONDS = 0.1  # that a search is charged, which bounds their number
MOST_SURPRISES = 8  # that the model cannot explain, after which it is set aside
MOST_RESTARTS = 4
SPECK = 4  # cells; a miss no larger is taken for a flaw in the drawing


class Pilot:
    def __init__(self, model: GridModel) -> None:
        self._model = model
        self.searches = self.surprises = self._restarts = 0
        self._seconds = LEVEL_SECONDS
        self._visited: set[tuple[int, ...]] = set()
        self.start_attempt()

    def start_attempt(self, last: Attempt | None = None) -> None:
        """The first plan is made with all that the `last` attempt at this level showed."""
        self._hindsight = last
        self._queue: deque[Action] = deque()
        self._follower: Rollout | None = None
        self._next_search = 0

    def take_plan(self, now: Rollout, actions: Iterable[Action]) -> None:
        self._follower, self._queue = now, deque(actions)

    def follow(self, attempt: Attempt) -> Action | None:
        """The plan's next action, unless the last frame has spoilt the plan."""
        if self._follower and self._model.misses(self._follower.frame, attempt.frame).any():
            self._reconsider(attempt)
        return self._next()

    def search(self, attempt: Attempt) -> Action | None:
        """The first action of a new plan, or RESET to start again with what has been seen."""
        done, spent = len(attempt.actions), self.surprises >= MOST_SURPRISES or self._seconds <= 0
        if spent or done < self._next_search or not self._model.names.get("HAS_GOAL", True):
            return None
        seen = attempt if done else self._hindsight or attempt
        now = Follower(self._model, attempt) if seen is attempt else Rollout(self._model, seen)
        # A model that takes the level for won has nothing more to say about it.
        self.take_plan(now, self._find_actions(now, seen) if now.status != WON else [])
        if not self._queue:
            if done and self._is_worth_restarting(attempt):
                self._restarts += 1
                return Action(RESET)
            self._next_search = done + 10  # exploring may uncover something
        return self._next()

    def _find_actions(self, now: Rollout, seen: Attempt) -> list[Action]:
        """If no win can be reached, what is missing may show from the far end of what can be."""
        seconds, shorten = min(self._seconds, SEARCH_SECONDS), SHORTEN_SECONDS / 2**self.searches
        if seen.status == LOST:  # perhaps by a limit on actions that the model leaves out
            shorten = seconds = SEARCH_SECONDS
        self._visited.add(self._model.key(now.state))
        plan = find_plan(
            self._model, now.level, now.state, seen.offered, "auto", seconds,
            shorten=shorten, clock=time.thread_time, visited=self._visited,
        )  # fmt: skip
        self.searches += 1
        self._seconds -= max(plan.first_after or plan.seconds, LEAST_SECONDS)
        if plan.furthest and (self.searches == 1 or self._model.learns_from(seen)):
            return plan.furthest
        return plan.actions

    def _is_worth_restarting(self, attempt: Attempt) -> bool:
        repeated = self._hindsight and self._hindsight.actions == attempt.actions
        return self._restarts < MOST_RESTARTS and not repeated and self._model.learns_from(attempt)

    def _next(self) -> Action | None:
        if not (self._follower and self._queue):
            self._follower = None
            return None
        self._follower.advance(self._queue[0])
        self._visited.add(self._model.key(self._follower.state))
        return self._queue.popleft()

    def _reconsider(self, attempt: Attempt) -> None:
        """A surprise that `observe` learns from is no fault, and the plan may well survive it."""
        now = self._follower = Follower(self._model, attempt)
        if now.drift > SPECK or not self._still_wins(now):
            self._queue.clear()
            self.surprises += now.drift > 0

    def _still_wins(self, now: Rollout) -> bool:
        ahead = copy.copy(now)
        statuses = (ahead.advance(action) for action in self._queue)
        return next((status for status in statuses if status != GOING), GOING) == WON


# ── The policy: a stored plan if there is one, else a search of the model, else exploring ─────────

def fingerprint(frame: Frame) -> int:
    return zlib.crc32(np.asarray(frame, np.uint8).tobytes())


def check_reply(reply: Any) -> None:
    grids = getattr(reply, "frame", reply)
    if grids is reply or (len(grids) and np.shape(grids[-1]) != (SIDE, SIDE)):
        raise ValueError(
            f"This policy plays ARC replies, whose `frame` is a list of {SIDE}x{SIDE} grids, "
            f"but got {type(reply).__name__} of shape {np.shape(grids)}."
        )


class Policy:
    """Call `act` with each reply of the game. `remember=False` ignores the stored plans."""

    def __init__(self, remember: bool = True) -> None:
        names = globals()
        self._model = GridModel(names) if "render" in names else None
        self._stored: list[dict[str, Any]] = names.get("STORED_PLANS", []) if remember else []
        self.reset()

    def reset(self) -> None:
        self.playing_by = ""  # what chose the last action
        self._history = History()
        self._explorer = Explorer(self._history)
        self._last = Action(RESET)
        self._attempt: Attempt | None = None
        self._pilot: Pilot | None = None

    def act(self, frame: Any) -> tuple[int, dict[str, int]]:
        check_reply(frame)
        state = getattr(frame.state, "name", frame.state)
        if state == "NOT_PLAYED" or not len(frame.frame):
            self._last = Action(RESET)
        else:
            self._history.note(
                self._last, frame.frame, state, frame.levels_completed, frame.available_actions
            )
            self._last = Action(RESET) if state == "GAME_OVER" else self._choose()
        return int(self._last.id), self._last.data

    def _choose(self) -> Action:
        attempt = self._history.attempts[-1]
        if attempt.status != GOING:
            return Action(RESET)
        if attempt is not self._attempt:
            self._begin(attempt)
        try:
            action = self._planned(attempt)
        except Exception:  # a model that fails on this level is of no more use in it
            self._pilot = None
            action = self._planned(attempt)
        if action:
            return action
        self.playing_by = "exploring"
        return self._explorer.choose()

    def _begin(self, attempt: Attempt) -> None:
        if not self._attempt or self._attempt.level != attempt.level:
            opening = fingerprint(attempt.frame)
            self._unused = [plan for plan in self._stored if opening in plan["openings"]]
            self._pilot = Pilot(self._model) if self._model else None
        elif self._pilot:
            self._pilot.start_attempt(self._attempt)
            if self.playing_by == "the model" and self._attempt.status != GOING:
                self._pilot.surprises += 2  # it did not foresee the loss
        self._attempt = attempt
        self._route: deque[Action] = deque()

    def _planned(self, attempt: Attempt) -> Action | None:
        if self._route:
            return self._route.popleft()
        if self._pilot and (action := self._pilot.follow(attempt)):
            return action
        if self._unused:
            return Action(RESET) if attempt.actions else self._recall(attempt)
        self.playing_by = "the model"
        return self._pilot.search(attempt) if self._pilot else None

    def _recall(self, attempt: Attempt) -> Action | None:
        """A plan is checked against the model, and a route is not."""
        stored = self._unused.pop(0)
        actions = map(Action.from_text, stored["actions"].split())
        self.playing_by = stored["by"]
        if self._model and self._pilot and stored["by"] == "a stored plan":
            self._pilot.take_plan(Follower(self._model, attempt), actions)
        else:
            self._route.extend(actions)
        return self._planned(attempt)
