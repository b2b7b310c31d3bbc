# A policy for ALE/Asterix-v5, written by distill from 25,000 frames.
#
#     distill fit --env ALE/Asterix-v5 --env-arg repeat_action_probability=0 --frames 25000 --seed 0
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# # Rules
#
# Positions are of top left corners, in pixels: x to the right, y down.
#
# ## Verified
#
# - An orange box is 7 by 11 pixels of #e46f6f and #b83232; up to 10 are tracked at once. [steps
#   0-25019] [code observe]
# - A red box is 7 by 10 pixels of #b83232 and #a71a1a, in the first of 5 looks; up to 10 are
#   tracked at once. [steps 0-25019] [code observe]
# - A pink box is 8 by 5 pixels of #c659b3; up to 8 are tracked at once. [steps 0-25019] [code
#   observe]
# - The player is 8 by 11 pixels of #bbbb35. [steps 0-25019] [code observe]
# - The blue bar is 128 by 2 pixels of #331aa3. [steps 0-25019] [code observe]
# - An orange box moves by its own velocity along x (predictions are off by 0.03 pixels with it and
#   7.29 without). [steps 0-25019] [code orange_box_coast_x]
# - A red box is never faster than 8.1 along x (predictions are off by 0.16 pixels with it and 0.18
#   without). [steps 0-25019] [code red_box_speed_limit_x]
# - A red box moves by its own velocity along x (predictions are off by 0.16 pixels with it and 6.97
#   without). [steps 0-25019] [code red_box_coast_x]
# - A red box bounces off the left, at x = 5.0 (predictions are off by 0.16 pixels with it and 0.18
#   without). [steps 4821, 4891, 6857, 16432] [code red_box_bounce_left]
# - A red box bounces off the right, at x = 144.2 (predictions are off by 0.16 pixels with it and
#   0.30 without). [steps 35, 35, 35, 35] [code red_box_bounce_right]
# - A pink box moves by its own velocity along x (predictions are off by 0.01 pixels with it and
#   7.52 without). [steps 0-25019] [code pink_box_coast_x]
# - A pink box bounces off the right, at x = 141.0 (predictions are off by 0.01 pixels with it and
#   0.01 without). [steps 0-25019] [code pink_box_bounce_right]
# - Buttons 3, 6 and 8 (left) and buttons 2, 5 and 7 (right) move the player by 8 pixels
#   (predictions are off by 1.78 pixels with it and 3.94 without). [steps 0-25019] [code
#   player_steer_x]
# - The player stops at the left, at x = 23.0 (predictions are off by 1.78 pixels with it and 2.43
#   without). [steps 0-25019] [code player_stop_left]
# - The player stops at the right, at x = 129.0 (predictions are off by 1.78 pixels with it and 2.17
#   without). [steps 0-25019] [code player_stop_right]
# - Buttons 1, 5 and 6 (up) and buttons 4, 7 and 8 (down) move the player by 16 pixels (predictions
#   are off by 0.05 pixels with it and 3.65 without). [steps 0-25019] [code player_steer_y]
# - The player stops at the top, at y = 26.0 (predictions are off by 0.05 pixels with it and 0.87
#   without). [steps 0-25019] [code player_stop_top]
# - The player stops at the bottom, at y = 138.0 (predictions are off by 0.05 pixels with it and
#   0.85 without). [steps 0-25019] [code player_stop_bottom]
# - When the player touches an orange box, a life is lost and the orange box vanishes (seen 63
#   times, contradicted 7 times). [steps 46, 146, 205, 283] [code player_touches_orange_box]
# - When the player touches a red box, the reward is +200 and the red box vanishes (seen 1,339
#   times, contradicted 27 times). [steps 29, 111, 254, 255] [code player_touches_red_box]
# - When the player touches a pink box, the reward is +500 and the pink box vanishes (seen 150
#   times, contradicted 3 times). [steps 7137, 7188, 7251, 7302] [code player_touches_pink_box]
# - When an orange box passes x = 3.8 (left), the orange box vanishes (seen 1,295 times, never
#   contradicted). [steps 368, 1071, 1071, 1105] [code orange_box_reaches_left]
# - When an orange box passes x = 145.2 (right), the orange box vanishes (seen 933 times, never
#   contradicted). [steps 437, 443, 443, 472] [code orange_box_reaches_right]
# - When a red box passes x = 2.0 (left), the red box vanishes (seen 217 times, contradicted 2
#   times). [steps 36, 36, 36, 36] [code red_box_reaches_left]
# - When a red box passes x = 144.5 (right), the red box vanishes (seen 194 times, never
#   contradicted). [steps 117, 136, 136, 273] [code red_box_reaches_right]
# - When a pink box passes x = -2.7 (left), the pink box vanishes (seen 192 times, never
#   contradicted). [steps 7107, 7124, 7143, 7149] [code pink_box_reaches_left]
# - When a pink box passes x = 149.5 (right), the pink box vanishes (seen 181 times, never
#   contradicted). [steps 7122, 7134, 7140, 7151] [code pink_box_reaches_right]
# - While there is no pink box, buttons 0, 2, 4, 6 and 8 can bring it (seen 536 times). [steps 7089,
#   7105, 7107, 7117] [code button_0_brings_pink_box]
#
# ## Assumed
#
# - It pays to be near a red box. [code head_for_red_box]
# - It pays to be near a pink box. [code head_for_pink_box]
#
# ## To test
#
# - A reward came 48 times with no law for it. [steps 124, 202, 1250, 1686]
# - A lost life came 8 times with no law for it. [steps 893, 9560, 12623, 19446]
# - No law says when or where an orange box appears.
# - No law says when or where a red box appears.
# - No law says when or where a pink box appears.
# - No law says when or where the blue bar appears.
#
# ## Replay
#
# On the whole recording: mean error 10.89 px at 1, 14.02 px at 10, 18.44 px at 60 frames ahead;
# 1530 of 1608 events foreseen, 435 imagined; 96% of changing pixels covered.
# The first mismatch is at step 167: the #c659b3 object at 96, 122 was not predicted.
#
# | Steps | The model from before these steps, replayed on them |
# |---|---|
# | 2,259 to 4,008 | mean error 13.66 px at 1, 15.48 px at 10, 19.21 px at 60 frames ahead; 96 of 96 events foreseen, 0 imagined; 98% of changing pixels covered |
# | 4,009 to 6,258 | mean error 10.27 px at 1, 13.05 px at 10, 18.94 px at 60 frames ahead; 0 of 84 events foreseen, 1 imagined; 100% of changing pixels covered |
# | 6,259 to 9,008 | mean error 12.40 px at 1, 16.38 px at 10, 19.28 px at 60 frames ahead; 67 of 103 events foreseen, 1 imagined; 100% of changing pixels covered |
# | 9,009 to 12,509 | mean error 11.56 px at 1, 15.56 px at 10, 18.29 px at 60 frames ahead; 312 of 319 events foreseen, 453 imagined; 93% of changing pixels covered |
# | 16,519 to 20,768 | mean error 12.96 px at 1, 15.78 px at 10, 18.58 px at 60 frames ahead; 401 of 406 events foreseen, 80 imagined; 94% of changing pixels covered |
# | 20,769 to 25,019 | mean error 12.49 px at 1, 15.96 px at 10, 18.67 px at 60 frames ahead; 358 of 363 events foreseen, 49 imagined; 95% of changing pixels covered |

FIT = {'command': 'distill fit --env ALE/Asterix-v5 --env-arg repeat_action_probability=0 --frames '
                  '25000 --seed 0',
       'author': 'builtin',
       'frames_used': 25000,
       'game': {'kind': 'physics',
                'env': 'ALE/Asterix-v5',
                'args': {'repeat_action_probability': 0},
                'shape': [210, 160, 3],
                'actions': 9,
                'first_action': 0},
       'versions': {'distill': '0.1.0',
                    'numpy': '2.5.5',
                    'numba': '0.68.1',
                    'gymnasium': '1.4.0',
                    'ale-py': '0.12.1',
                    'arc-agi': '0.9.9'}}

import base64
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from typing import NamedTuple
from typing import cast
import numba
import numpy as np
from numpy.typing import NDArray


# ── How a policy's functions are compiled ─────────────────────────────────────────────────────────

JIT_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True, "error_model": "numpy"}


def compiled[F: Callable[..., Any]](function: F, **options: Any) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    options |= JIT_OPTIONS | {"_nrt": False}
    dispatcher: Any = numba.njit(function, **options)
    if template := getattr(dispatcher, "get_call_template", None):
        # Left alone, numba compiles a function anew for each constant that it is called with.
        dispatcher.get_call_template = lambda args, kws: template(
            tuple(map(numba.types.unliteral, args)), kws
        )
    return cast(F, dispatcher)


def inlined[F: Callable[..., Any]](function: F) -> F:
    """Like `compiled`, for a function so short that calling it would cost more than running it."""
    return compiled(function, forceinline=True)


def cached[F: Callable[..., Any]](function: F) -> F:
    """Compile a function that Python calls, and keep its machine code for the next start."""
    # numba's cache holds the module's name, so each name needs its own entry.
    function.__qualname__ = f"{function.__module__}.{function.__name__}"
    dispatcher = numba.njit(function, **JIT_OPTIONS)
    if function.__module__ in sys.modules and dispatcher is not function:
        with suppress(RuntimeError):  # no folder can be written
            dispatcher.enable_caching()
    return cast(F, dispatcher)


# ── Blobs: the patches of one colour in which a frame differs from its background ─────────────────

type Pixels = NDArray[np.uint8]
type Table = NDArray[np.int64]
# The background, that with its blocks, the field, blobs, the palette, looks and sightings.
type Scene = tuple[Pixels, Pixels, Table, Table, Table, Table, NDArray[np.float64]]

SIGHTINGS = 6  # their place in a scene
MOST_BLOBS = 256
BRIDGE = 2  # pixels of one colour this close are parts of one object
STRETCH = 64  # bytes that are compared with the background at once

# Of each pair of columns, x comes first. FAR is exclusive; MASS sums twice each pixel's middle.
COLOUR, NEAR, FAR, AREA, MASS = 0, 1, 3, 5, 6
MIX, FIGURE, BLOB = 8, 9, 10  # for joining: a bit for each colour, and what it is part of


@compiled
def colour_at(pixels: Pixels, at: int, channels: int) -> int:
    if channels == 1:
        return np.int64(pixels[at]) * 0x010101  # type: ignore[return-value]
    return np.int64(pixels[at]) << 16 | np.int64(pixels[at + 1]) << 8 | pixels[at + 2]


@compiled
def add_run(blobs: Table, count: int, colour: int, left: int, right: int, y: int) -> int:
    """Join a row of pixels to the blobs that it touches; return the new number of blobs."""
    top, bottom, area = y, y + 1, right - left
    mass_x, mass_y = area * (left + right), area * (top + bottom)
    reach_left, reach_right = left - BRIDGE, right + BRIDGE
    for i in range(count - 1, -1, -1):
        if (
            blobs[i, COLOUR] == colour
            and y - blobs[i, FAR + 1] < BRIDGE
            and blobs[i, NEAR] < reach_right
            and blobs[i, FAR] > reach_left
        ):
            left, right = min(left, blobs[i, NEAR]), max(right, blobs[i, FAR])
            top, area = min(top, blobs[i, NEAR + 1]), area + blobs[i, AREA]
            mass_x, mass_y = mass_x + blobs[i, MASS], mass_y + blobs[i, MASS + 1]
            count -= 1
            for column in range(MIX):
                blobs[i, column] = blobs[count, column]
    if count == MOST_BLOBS:
        return count
    blobs[count, COLOUR], blobs[count, AREA] = colour, area
    blobs[count, NEAR], blobs[count, NEAR + 1] = left, top
    blobs[count, FAR], blobs[count, FAR + 1] = right, bottom
    blobs[count, MASS], blobs[count, MASS + 1] = mass_x, mass_y
    return count + 1


@compiled
def next_difference(pixels: Pixels, cover: Pixels, at: int, end: int) -> int:
    """The start of the next stretch that is not all background."""
    while at + STRETCH <= end:
        differs = np.uint8(0)
        for i in range(STRETCH):  # unsigned indices let this become a few vector instructions
            differs |= pixels[np.uint64(at + i)] ^ cover[np.uint64(at + i)]
        if differs:
            break
        at += STRETCH
    return at


@compiled
def find_blobs(scene: Scene, frame: Pixels) -> int:
    """Fill the scene's blobs with what differs from the background; return how many."""
    background, cover, field, blobs, _, _, _ = scene
    _, width, channels = frame.shape
    pixels = frame.reshape(frame.size)
    pixel, end = field[1] * width, field[3] * width
    count = run_colour = run_left = run_right = run_y = 0
    while pixel < end:
        at = next_difference(pixels, cover, pixel * channels, end * channels)
        pixel = at // channels
        y, x = divmod(pixel, width)
        for _ in range(min(STRETCH // channels + 2, end - pixel)):
            colour = colour_at(pixels, pixel * channels, channels)
            if (
                colour != colour_at(cover, pixel * channels, channels)
                and colour != colour_at(background, pixel * channels, channels)
                and field[0] <= x < field[2]
            ):
                if not (colour == run_colour and x == run_right and y == run_y and x > run_left):
                    if run_right > run_left:
                        count = add_run(blobs, count, run_colour, run_left, run_right, run_y)
                    run_colour, run_left, run_y = colour, x, y
                run_right = x + 1
            pixel, x = pixel + 1, x + 1
            if x == width:
                x, y = 0, y + 1
    if run_right > run_left:
        count = add_run(blobs, count, run_colour, run_left, run_right, run_y)
    return count


# ── The model contract, as the planners see it ────────────────────────────────────────────────────

type Params = NDArray[np.float64]
type Level = Any  # an array, or a tuple of arrays
type State = NDArray[Any]

GOING, WON, LOST = 0, 1, 2
NO_MOVE = -1  # what `observe` gets with the first frame of an episode
UNKNOWN = -1  # a cell that `render` makes no claim about


# ── Figures: blobs that touch, in colours that belong together ────────────────────────────────────

# A row of a palette has a COLOUR and a bit for each of its FRIENDS. The last row is for all others.
FRIENDS = 1
MOST_COLOURS = 62
ANY_COLOUR = -1
SEAM = 1  # pixels between two parts of a figure


@compiled
def gap_between(blobs: Table, i: int, j: int) -> int:
    across = max(blobs[i, NEAR] - blobs[j, FAR], blobs[j, NEAR] - blobs[i, FAR])
    return max(
        across, blobs[i, NEAR + 1] - blobs[j, FAR + 1], blobs[j, NEAR + 1] - blobs[i, FAR + 1]
    )


@compiled
def join_blobs(blobs: Table, count: int, palette: Table) -> None:
    """Give each blob its colour's bit, and the number of the first blob of its figure."""
    for i in range(count):
        row = 0
        while row < len(palette) - 1 and palette[row, COLOUR] != blobs[i, COLOUR]:
            row += 1
        blobs[i, MIX], blobs[i, FIGURE], friends = 1 << row, i, palette[row, FRIENDS]
        for j in range(i if friends else 0):
            mine, theirs = blobs[i, FIGURE], blobs[j, FIGURE]
            if friends & blobs[j, MIX] and mine != theirs and gap_between(blobs, i, j) <= SEAM:
                for k in range(i + 1):
                    if blobs[k, FIGURE] == max(mine, theirs):
                        blobs[k, FIGURE] = min(mine, theirs)


@compiled
def gather(blobs: Table, count: int, figure: int, colours: int, out: Table) -> int:
    """Write the part of a figure that has these colours to `out`; return its number of blobs."""
    parts = largest = 0
    for i in range(figure, count):
        if blobs[i, FIGURE] != figure or not blobs[i, MIX] & colours:
            continue
        if not parts:
            for column in range(FIGURE):
                out[column] = blobs[i, column]
        else:
            out[AREA] += blobs[i, AREA]
            out[MIX] |= blobs[i, MIX]
            for axis in range(2):
                out[NEAR + axis] = min(out[NEAR + axis], blobs[i, NEAR + axis])
                out[FAR + axis] = max(out[FAR + axis], blobs[i, FAR + axis])
                out[MASS + axis] += blobs[i, MASS + axis]
        if blobs[i, AREA] > largest:
            out[COLOUR], largest = blobs[i, COLOUR], blobs[i, AREA]
        parts += 1
    return parts


@compiled
def colour_count(mix: int) -> int:
    count = 0
    while mix:
        mix, count = mix & (mix - 1), count + 1
    return count


# ── Scenes: what a model knows of a game's pictures, laid out for compiled code ───────────────────

type Box = tuple[int, int, int, int]  # left, top, right, bottom

EVERYWHERE, NOWHERE = (0, 0, 1 << 15, 1 << 15), (0, 0, 0, 0)
# The columns of the table of looks. BODY is the size of the sprite, SIZE that of the look.
KIND, ORDER, COLOURS, SIZE, BODY, ZONE, CUT, HAUNT, LOOK = 0, 1, 2, 3, 5, 7, 11, 15, 19
# A sighting bounds an object's top left corner, which is uncertain if it is partly hidden.
OF_KIND, IN_LOOK, LEAST, MOST, MISFIT, TAKEN = 0, 1, 2, 4, 6, 7
OUTLINE, CENTRE, SIGHTING = 8, 12, 14  # of its figure: the box, and the centre of weight


class Look(NamedTuple):
    """One way that a kind of object appears."""

    size: tuple[int, int]
    colours: tuple[int, ...]


class Sprite(NamedTuple):
    """How to know a kind of object, and how to draw it."""

    looks: list[Look]  # the first one gives its size
    zone: Box = EVERYWHERE  # it is looked for only here
    cut: Box = EVERYWHERE  # whatever reaches out of this is hidden
    haunt: Box = NOWHERE  # while it is missing, a stranger of its size in here is taken for it
    art: str = ""  # rows of pixels: a digit for one of a look's colours, or a dot for none


def unpack(text: str, shape: tuple[int, ...]) -> Pixels:
    """A picture from the text that stands for it in a model."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), np.uint8).reshape(shape).copy()


def make_palette(families: list[tuple[int, ...]]) -> Table:
    """The colours of a family join when they touch. Unknown ones join all that ever join."""
    colours = list(dict.fromkeys(c for family in families for c in family))[:MOST_COLOURS]
    palette = np.array([[colour, 0] for colour in [*colours, -1]], np.int64)
    strange = palette[-1, FRIENDS] = 1 << len(colours)
    for family in families:
        if len(family) > 1:
            members = np.isin(palette[:, 0], [*family, -1])
            palette[members, FRIENDS] |= mix_of(family, palette) | strange
    return palette


def mix_of(colours: tuple[int, ...], palette: Table) -> int:
    return sum(1 << row for row, colour in enumerate(palette[:, 0]) if colour in colours)


def make_scene(background: Pixels, field: Box, sprites: list[Sprite]) -> Scene:
    """Only the `field` of a frame is looked at. A kind's number is its place among `sprites`."""
    palette = make_palette([look.colours for sprite in sprites for look in sprite.looks])
    table = [
        [kind, order, mix_of(colours, palette), *size, *looks[0].size, *zone, *cut, *haunt]
        for kind, (looks, zone, cut, haunt, _) in enumerate(sprites)
        for order, (size, colours) in enumerate(looks)
    ]
    return (
        background.ravel(),
        background.flatten(),  # the same, but with the blocks that stand
        np.clip(field, 0, background.shape[1::-1] * 2).astype(np.int64),
        np.zeros((MOST_BLOBS + 1, BLOB), np.int64),  # the last row is for the figure in hand
        palette,
        np.array(table, np.int64).reshape(-1, LOOK),
        np.zeros((MOST_BLOBS, SIGHTING)),
    )


# ── Seeing: which kind of object each figure is, and where that puts the object ───────────────────

type Sightings = NDArray[np.float64]

WHOLE = 0.7  # a figure that misfits more than this starts no track
UNLIKE = 4.0  # and one that misfits this much is something else
STRANGE = 0.3  # the misfit of a stranger of just the right size
LEAN = 0.07  # how far off its middle a figure's weight must be to tell its body from a limb
NAMED = -1  # the figure of a blob that has been accounted for


@compiled
def bounds(figure: Table, look: Table, axis: int, length: int) -> tuple[int, int]:
    """Where the near edge of something this long can be along one axis."""
    by_near, by_far = figure[NEAR + axis], figure[FAR + axis] - length
    if by_far < by_near and by_near <= look[CUT + axis]:
        return by_far, by_far
    if by_far < by_near and figure[FAR + axis] >= look[CUT + 2 + axis]:
        return by_near, by_near
    return min(by_near, by_far), max(by_near, by_far)


@compiled
def size_misfit(figure: Table, look: Table, within: int) -> float:
    """0 for just the look's size, 1 for twice or half as long; infinite outside a box of it."""
    total = 0.0
    for axis in range(2):
        near, far = figure[NEAR + axis], figure[FAR + axis]
        if not 2 * look[within + axis] <= near + far < 2 * look[within + 2 + axis]:
            return np.inf
        least, most = bounds(figure, look, axis, look[SIZE + axis])
        total += (most - least) / (min(far - near, look[SIZE + axis]) + 1)
        total += 0.01 * (far - near != look[SIZE + axis])
    return total


@compiled
def colour_misfit(shown: int, known: int) -> float:
    """A colour too many counts for more than one that is missing, which may just be hidden."""
    if not shown & known:
        return np.inf
    extra = colour_count(shown & ~known) / colour_count(shown)
    return 0.8 * extra + 0.3 * colour_count(known & ~shown) / colour_count(known)


@compiled
def misfit(figure: Table, look: Table) -> float:
    """The more of the look's colours are missing, the more it takes the right size."""
    colours = colour_misfit(figure[MIX], look[COLOURS])
    return colours + size_misfit(figure, look, ZONE) * (1 + 12 * min(colours, 1.0))


@compiled
def sight(sightings: Sightings, seen: int, figure: Table, look: Table, off: float) -> int:
    """Add a sighting; return their new number."""
    if seen == len(sightings):
        return seen
    sightings[seen, OF_KIND], sightings[seen, MISFIT] = look[KIND], off
    sightings[seen, IN_LOOK], sightings[seen, TAKEN] = look[ORDER], False
    for axis in range(2):
        least, most = bounds(figure, look, axis, look[BODY + axis])
        near, far = figure[NEAR + axis], figure[FAR + axis]
        centre = sightings[seen, CENTRE + axis] = figure[MASS + axis] / figure[AREA] / 2
        if far - near > look[BODY + axis] + 1:  # it has put out a limb, or touches a smaller thing
            lean = (centre - (near + far) / 2) / (far - near)
            least, most = most if lean > LEAN else least, least if lean < -LEAN else most
        sightings[seen, LEAST + axis], sightings[seen, MOST + axis] = least, most
        sightings[seen, OUTLINE + axis], sightings[seen, OUTLINE + 2 + axis] = near, far
    return seen + 1


@compiled
def likest(blobs: Table, count: int, number: int, looks: Table, whole: bool) -> tuple[int, float]:
    """The look that best fits a figure, or else its part in that look's colours."""
    best, least = -1, UNLIKE
    for i in range(len(looks)):
        if whole or gather(blobs, count, number, looks[i, COLOURS], blobs[MOST_BLOBS]):
            off = misfit(blobs[MOST_BLOBS], looks[i])
            if off < least:
                best, least = i, off
    return best, least


@compiled
def claim(blobs: Table, count: int, number: int, colours: int) -> None:
    for i in range(number, count):
        if blobs[i, FIGURE] == number and blobs[i, MIX] & colours:
            blobs[i, FIGURE] = NAMED


@compiled
def name_blobs(blobs: Table, count: int, palette: Table, looks: Table, out: Sightings) -> int:
    """Turn the blobs into sightings; return how many."""
    join_blobs(blobs, count, palette)
    figure, seen, present = blobs[MOST_BLOBS], 0, 0
    for number in range(count):
        if blobs[number, FIGURE] == number and gather(blobs, count, number, ANY_COLOUR, figure):
            best, off = likest(blobs, count, number, looks, True)
            if off <= WHOLE:
                seen = sight(out, seen, figure, looks[best], off)
                present |= 1 << looks[best, KIND]
                claim(blobs, count, number, ANY_COLOUR)
    for number in range(count):
        if blobs[number, FIGURE] == number:
            seen = name_odd_figure(blobs, count, number, looks, present, out, seen)
    return seen


@compiled
def name_odd_figure(
    blobs: Table, count: int, number: int, looks: Table, present: int, out: Sightings, seen: int
) -> int:
    """It is several things that touch, or a missing kind in new colours, or one half hidden."""
    figure = blobs[MOST_BLOBS]
    best, least = likest(blobs, count, number, looks, False)
    if least > WHOLE:
        gather(blobs, count, number, ANY_COLOUR, figure)
        stranger, nearest = -1, WHOLE
        for i in range(len(looks)):
            off = STRANGE + size_misfit(figure, looks[i], HAUNT)
            if off < nearest and not present >> looks[i, KIND] & 1:
                stranger, nearest = i, off
        if stranger >= 0:
            return sight(out, seen, figure, looks[stranger], nearest)
    while best >= 0:
        gather(blobs, count, number, looks[best, COLOURS], figure)
        seen = sight(out, seen, figure, looks[best], least)
        claim(blobs, count, number, looks[best, COLOURS])
        best, least = likest(blobs, count, number, looks, False)
    return seen


@compiled
def see(scene: Scene, frame: Pixels) -> int:
    """Fill the scene's sightings with the objects that the frame shows; return how many."""
    _, _, _, blobs, palette, looks, sightings = scene
    return name_blobs(blobs, find_blobs(scene, frame), palette, looks, sightings)


# ── Tracking: following objects from frame to frame, and working out what no frame shows ──────────

type Floats = NDArray[np.float64]

# Each object has one slot of the state. X and Y are its top left corner, in pixels.
ALIVE, X, Y, VX, VY = 0, 1, 2, 3, 4
AIM_X, AIM_Y = 5, 6  # the hidden point that it eases towards
LAST_X, LAST_Y = 7, 8  # where it was a frame ago
DOUBT_VX, DOUBT_VY = 9, 10  # the variance of its velocity
DOUBT_X, DOUBT_Y, DOUBT_BOTH = 11, 12, 13  # the rest of the covariance; the last is for both axes
SEEN_LEAST, SEEN_MOST = 15, 17  # the bounds of its latest sighting, for both axes
AGE, UNSEEN = 19, 20  # frames since it was first seen and last seen
SEEN_MISFIT, SEEN_LOOK = 21, 22
SLOT = 23

ROUNDING = 0.15  # the variance of a drawn position about the true one
SURPRISE = 1.6  # pixels


@compiled
def distance_to(s: Floats, it: int, sighting: Floats) -> float:
    total = 2.0 * sighting[MISFIT]
    for axis in range(2):
        at = s[it + X + axis]
        total += max(sighting[LEAST + axis] - at, at - sighting[MOST + axis], 0.0)
    return total


@compiled
def take(s: Floats, it: int, sighting: Floats, is_new: bool) -> None:
    sighting[TAKEN] = True
    s[it + ALIVE], s[it + UNSEEN] = True, 0
    s[it + SEEN_MISFIT], s[it + SEEN_LOOK] = sighting[MISFIT], sighting[IN_LOOK]
    s[it + AGE] = 0 if is_new else s[it + AGE] + 1
    for axis in range(2):
        s[it + SEEN_LEAST + axis] = sighting[LEAST + axis]
        s[it + SEEN_MOST + axis] = sighting[MOST + axis]


@compiled
def match(
    s: Floats, first: int, slots: int, seen: Sightings, kind: int, leap: float, patience: int
) -> bool:
    """Give one kind's sightings to its slots, nearest pairs first. True if any came or went.

    An object moves at most `leap` from where it was expected, and lives on through `patience`
    frames in which it is not seen.
    """
    end = first + slots * SLOT
    for it in range(first, end, SLOT):
        s[it + UNSEEN] += 1
    for reach in (2.0, leap / 2, leap):
        for it in range(first, end, SLOT):
            # One that a law has only just removed may still be there.
            if s[it + UNSEEN] and (s[it + ALIVE] or (s[it + AGE] and s[it + UNSEEN] == 1)):
                best, nearest = -1, reach
                for i in range(len(seen)):
                    if seen[i, OF_KIND] == kind and not seen[i, TAKEN]:
                        distance = distance_to(s, it, seen[i])
                        if distance <= nearest:
                            best, nearest = i, distance
                if best >= 0:
                    take(s, it, seen[best], False)
    changed = False
    for it in range(first, end, SLOT):
        if s[it + ALIVE] and s[it + UNSEEN] > patience:
            s[it + ALIVE] = False
            changed |= s[it + SEEN_MISFIT] < np.inf  # an imagined shot must not hide a stall
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind and not seen[i, TAKEN] and seen[i, MISFIT] <= WHOLE:
            best, stalest = -1, 0.0  # an empty slot, or else the one unseen for longest
            for it in range(first, end, SLOT):
                stale = s[it + UNSEEN] if s[it + ALIVE] else np.inf
                if stale > stalest:
                    best, stalest = it, stale
            if best >= 0:
                take(s, best, seen[i], True)
                changed = True
    return changed


@compiled
def missed_by(s: Floats, at: int) -> float:
    """How far the latest sighting is from the position in `s[at]`."""
    least, most = s[at - X + SEEN_LEAST], s[at - X + SEEN_MOST]
    return min(max(s[at], least), most) - s[at]


@compiled
def place(s: Floats, at: int, speed: float) -> None:
    """Start one axis of a new object at its sighting."""
    it = at - X
    s[at] = s[it + AIM_X] = (s[it + SEEN_LEAST] + s[it + SEEN_MOST]) / 2
    s[it + LAST_X], s[it + VX] = s[at], speed
    s[it + DOUBT_X], s[it + DOUBT_BOTH], s[it + DOUBT_VX] = ROUNDING, 0.0, 4.0


@compiled
def follow_flight(s: Floats, it: int, axis: int, speed: float, drift: float) -> bool:
    """A Kalman filter for something that keeps its velocity, give or take `drift` a frame.

    Averaging a whole flight gives speeds far below a pixel a frame. True on a surprise.
    """
    at, own = it + X + axis, it + axis
    if not (s[it + AGE] or s[it + UNSEEN]):
        place(s, at, speed)
        return True
    vv = s[own + DOUBT_VX]
    xv = s[own + DOUBT_BOTH] + vv
    xx = s[own + DOUBT_X] + s[own + DOUBT_BOTH] + xv
    vv += drift * drift
    miss = 0.0 if s[it + UNSEEN] else missed_by(s, at)
    surprised = miss * miss > SURPRISE**2 + 2 * xx
    if surprised:  # it was pushed, at some time during the last frame or two
        xx, xv, vv = xx + miss * miss, xv + 0.7 * miss * miss, vv + miss * miss
    if not s[it + UNSEEN] and (miss or s[own + SEEN_LEAST] == s[own + SEEN_MOST]):
        gain, speed_gain = xx / (xx + ROUNDING), xv / (xx + ROUNDING)
        s[at] += gain * miss
        s[own + VX] += speed_gain * miss
        xx, xv, vv = xx * (1 - gain), xv * (1 - gain), vv - speed_gain * xv
    s[own + DOUBT_X], s[own + DOUBT_BOTH], s[own + DOUBT_VX] = xx, xv, vv
    return surprised


@compiled
def follow_place(
    s: Floats, it: int, axis: int, trust: float, aim_trust: float, jolt: float
) -> bool:
    """Move a position, and the point that it eases towards, part of the way to the sighting.

    A surprise moves that point by `jolt` more: the game may have taken another button.
    """
    at = it + X + axis
    if s[it + UNSEEN]:
        return False
    if not s[it + AGE]:
        place(s, at, 0.0)
        return True
    miss = missed_by(s, at)
    surprised = abs(miss) > SURPRISE
    s[at] += miss if surprised else trust * miss
    s[it + AIM_X + axis] += (aim_trust + jolt * surprised) * miss
    return surprised


@inlined
def remember(s: Floats, first: int, slots: int) -> None:
    for it in range(first, first + slots * SLOT, SLOT):
        s[it + LAST_X], s[it + LAST_Y] = s[it + X], s[it + Y]


@inlined
def any_alive(s: Floats, first: int, slots: int) -> bool:
    count = 0.0
    for it in range(first, first + slots * SLOT, SLOT):
        count += s[it + ALIVE]
    return count > 0


@inlined
def nearest(s: Floats, first: int, slots: int, x: float, y: float, far: float) -> float:
    """The distance to the nearest object of a kind, or `far` if that is less."""
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            far = min(far, abs(s[it + X] - x) + abs(s[it + Y] - y))
    return far


@inlined
def clearance(
    s: Floats, it: int, other: int, left: float, top: float, right: float, bottom: float
) -> float:
    """How far `it` minus `other` stayed out of a box, at the end of this frame and halfway."""
    across, down = s[it + X] - s[other + X], s[it + Y] - s[other + Y]
    at_the_end = max(left - across, across - right, top - down, down - bottom)
    across -= (s[it + X] - s[it + LAST_X] - s[other + VX]) / 2
    down -= (s[it + Y] - s[it + LAST_Y] - s[other + VY]) / 2
    return min(at_the_end, max(left - across, across - right, top - down, down - bottom))


@inlined
def press(s: Floats, history: int, length: int, button: int) -> None:
    """Put a button at the head of the latest ones."""
    for back in range(length - 1, 0, -1):
        s[history + back] = s[history + back - 1]
    s[history] = button


@inlined
def pressed(s: Floats, history: int, effects: Floats, delay: float, ticks: int) -> float:
    """The effect of the button of `delay` frames ago, during one of a frame's ticks.

    A tick in which the button changed mixes the two.
    """
    back = history + int(delay)
    late = max(1 - (1 + int(delay) - delay) * ticks, 0.0)
    return (1 - late) * effects[int(s[back])] + late * effects[int(s[back + 1])]


# ── Drawing a state ───────────────────────────────────────────────────────────────────────────────

def packed(frame: Pixels) -> Table:
    """Colours as 0xRRGGBB."""
    wide = np.atleast_3d(frame).astype(np.int64)
    return wide[..., 0] << 16 | wide[..., wide.shape[2] // 2] << 8 | wide[..., -1]


def draw_field(background: Pixels, field: Box) -> Table:
    left, top, right, bottom = field
    picture = np.full(background.shape[:2], UNKNOWN)
    picture[top:bottom, left:right] = packed(background[top:bottom, left:right])
    return picture


def draw_objects(picture: Table, s: Floats, first: int, slots: int, sprite: Sprite) -> None:
    width, height = sprite.looks[0].size
    art = np.array([list(row) for row in sprite.art.split() or ["0" * width] * height])
    rows, columns = np.nonzero(art != ".")
    digits = art[rows, columns].astype(int)
    left, top, right, bottom = np.minimum(sprite.cut, picture.shape[::-1] * 2)
    for it in range(first, first + slots * SLOT, SLOT):
        if s[it + ALIVE]:
            x, y = np.floor(s[it + X : it + X + 2] + 0.5).astype(int)[:, None] + (columns, rows)
            shows = (left <= x) & (x < right) & (top <= y) & (y < bottom)
            colours = sprite.looks[int(s[it + SEEN_LOOK])].colours
            picture[y[shows], x[shows]] = np.take(colours, digits[shows], mode="clip")


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

# The state: this frame's results and chance, the latest buttons, and a slot per object.
REWARD, STATUS, COST, RISK, HURRY, DROUGHT, CHANCE, PRESSED = range(8)
ORANGE_BOX = PRESSED + 2
RED_BOX = ORANGE_BOX + 10 * SLOT
PINK_BOX = RED_BOX + 10 * SLOT
PLAYER = PINK_BOX + 8 * SLOT
BLUE_BAR = PLAYER + SLOT
STATE_SIZE = BLUE_BAR + SLOT

PARAMS = {
    "RED_BOX_SPEED_LIMIT_X_SPEED": 8.1,
    "RED_BOX_BOUNCE_LEFT_EDGE": 5,
    "RED_BOX_BOUNCE_LEFT_GIVE": 1,
    "RED_BOX_BOUNCE_LEFT_NUDGE": 0.2,
    "RED_BOX_BOUNCE_LEFT_SPRING": 1,
    "RED_BOX_BOUNCE_LEFT_LATE": 0,
    "RED_BOX_BOUNCE_RIGHT_EDGE": 144.2,
    "RED_BOX_BOUNCE_RIGHT_GIVE": 0,
    "RED_BOX_BOUNCE_RIGHT_NUDGE": 2,
    "RED_BOX_BOUNCE_RIGHT_SPRING": 1,
    "RED_BOX_BOUNCE_RIGHT_LATE": -0.1,
    "PINK_BOX_BOUNCE_RIGHT_EDGE": 141,
    "PINK_BOX_BOUNCE_RIGHT_GIVE": 0.9,
    "PINK_BOX_BOUNCE_RIGHT_NUDGE": -0.9,
    "PINK_BOX_BOUNCE_RIGHT_SPRING": 1,
    "PINK_BOX_BOUNCE_RIGHT_LATE": 0.05,
    "PLAYER_STEER_X_PUSH": 8,
    "PLAYER_STEER_X_DELAY": 0,
    "PLAYER_STOP_LEFT_EDGE": 23,
    "PLAYER_STOP_RIGHT_EDGE": 129,
    "PLAYER_STEER_Y_PUSH": 16,
    "PLAYER_STEER_Y_DELAY": 0,
    "PLAYER_STOP_TOP_EDGE": 26,
    "PLAYER_STOP_BOTTOM_EDGE": 138,
    "BUTTON_0_BRINGS_PINK_BOX_IMPATIENCE": 0.05,
    "PLAYER_TOUCHES_ORANGE_BOX_LEFT": -9,
    "PLAYER_TOUCHES_ORANGE_BOX_TOP": -10.5,
    "PLAYER_TOUCHES_ORANGE_BOX_RIGHT": 7.5,
    "PLAYER_TOUCHES_ORANGE_BOX_BOTTOM": 10.5,
    "PLAYER_TOUCHES_ORANGE_BOX_BERTH": 3,
    "PLAYER_TOUCHES_ORANGE_BOX_NERVES": 0.24,
    "PLAYER_TOUCHES_RED_BOX_LEFT": -10.5,
    "PLAYER_TOUCHES_RED_BOX_TOP": -13.5,
    "PLAYER_TOUCHES_RED_BOX_RIGHT": 10.5,
    "PLAYER_TOUCHES_RED_BOX_BOTTOM": 11,
    "PLAYER_TOUCHES_RED_BOX_GRAZE_LEFT": 4,
    "PLAYER_TOUCHES_RED_BOX_GRAZE_TOP": 4,
    "PLAYER_TOUCHES_RED_BOX_GRAZE_RIGHT": 5,
    "PLAYER_TOUCHES_RED_BOX_GRAZE_BOTTOM": 2.5,
    "PLAYER_TOUCHES_RED_BOX_REWARD": 200,
    "PLAYER_TOUCHES_RED_BOX_NEAR": -9.5,
    "PLAYER_TOUCHES_RED_BOX_FAR": 8.5,
    "PLAYER_TOUCHES_RED_BOX_BERTH": 4.5,
    "PLAYER_TOUCHES_RED_BOX_NERVES": 0.25,
    "PLAYER_TOUCHES_PINK_BOX_LEFT": -8.5,
    "PLAYER_TOUCHES_PINK_BOX_TOP": -11,
    "PLAYER_TOUCHES_PINK_BOX_RIGHT": 14,
    "PLAYER_TOUCHES_PINK_BOX_BOTTOM": 5,
    "PLAYER_TOUCHES_PINK_BOX_GRAZE_LEFT": 2,
    "PLAYER_TOUCHES_PINK_BOX_GRAZE_TOP": 1,
    "PLAYER_TOUCHES_PINK_BOX_GRAZE_RIGHT": 7.5,
    "PLAYER_TOUCHES_PINK_BOX_GRAZE_BOTTOM": 1,
    "PLAYER_TOUCHES_PINK_BOX_REWARD": 500,
    "PLAYER_TOUCHES_PINK_BOX_NEAR": -10,
    "PLAYER_TOUCHES_PINK_BOX_FAR": 4,
    "PLAYER_TOUCHES_PINK_BOX_BERTH": 3.5,
    "PLAYER_TOUCHES_PINK_BOX_NERVES": 0.25,
    "ORANGE_BOX_REACHES_LEFT_EDGE": 3.8386,
    "ORANGE_BOX_REACHES_RIGHT_EDGE": 145.16,
    "RED_BOX_REACHES_LEFT_EDGE": 2,
    "RED_BOX_REACHES_RIGHT_EDGE": 144.51,
    "PINK_BOX_REACHES_LEFT_EDGE": -2.75,
    "PINK_BOX_REACHES_RIGHT_EDGE": 149.49,
    "HEAD_FOR_RED_BOX_PULL": 0.0021622,
    "HEAD_FOR_RED_BOX_FAR": 185,
    "HEAD_FOR_PINK_BOX_PULL": 0.0021622,
    "HEAD_FOR_PINK_BOX_FAR": 185,
    "ORANGE_BOX_X_FIRST_SPEED": -4,
    "ORANGE_BOX_X_DRIFT": 0.002,
    "RED_BOX_X_FIRST_SPEED": 3.75,
    "RED_BOX_X_DRIFT": 0.01,
    "PINK_BOX_X_FIRST_SPEED": -5.5,
    "PINK_BOX_X_DRIFT": 0.002,
    "PLAYER_Y_TRUST": 1,
    "PLAYER_Y_AIM_TRUST": 0,
}
(
    RED_BOX_SPEED_LIMIT_X_SPEED, RED_BOX_BOUNCE_LEFT_EDGE, RED_BOX_BOUNCE_LEFT_GIVE,
    RED_BOX_BOUNCE_LEFT_NUDGE, RED_BOX_BOUNCE_LEFT_SPRING, RED_BOX_BOUNCE_LEFT_LATE,
    RED_BOX_BOUNCE_RIGHT_EDGE, RED_BOX_BOUNCE_RIGHT_GIVE, RED_BOX_BOUNCE_RIGHT_NUDGE,
    RED_BOX_BOUNCE_RIGHT_SPRING, RED_BOX_BOUNCE_RIGHT_LATE, PINK_BOX_BOUNCE_RIGHT_EDGE,
    PINK_BOX_BOUNCE_RIGHT_GIVE, PINK_BOX_BOUNCE_RIGHT_NUDGE, PINK_BOX_BOUNCE_RIGHT_SPRING,
    PINK_BOX_BOUNCE_RIGHT_LATE, PLAYER_STEER_X_PUSH, PLAYER_STEER_X_DELAY, PLAYER_STOP_LEFT_EDGE,
    PLAYER_STOP_RIGHT_EDGE, PLAYER_STEER_Y_PUSH, PLAYER_STEER_Y_DELAY, PLAYER_STOP_TOP_EDGE,
    PLAYER_STOP_BOTTOM_EDGE, BUTTON_0_BRINGS_PINK_BOX_IMPATIENCE, PLAYER_TOUCHES_ORANGE_BOX_LEFT,
    PLAYER_TOUCHES_ORANGE_BOX_TOP, PLAYER_TOUCHES_ORANGE_BOX_RIGHT,
    PLAYER_TOUCHES_ORANGE_BOX_BOTTOM, PLAYER_TOUCHES_ORANGE_BOX_BERTH,
    PLAYER_TOUCHES_ORANGE_BOX_NERVES, PLAYER_TOUCHES_RED_BOX_LEFT, PLAYER_TOUCHES_RED_BOX_TOP,
    PLAYER_TOUCHES_RED_BOX_RIGHT, PLAYER_TOUCHES_RED_BOX_BOTTOM,
    PLAYER_TOUCHES_RED_BOX_GRAZE_LEFT, PLAYER_TOUCHES_RED_BOX_GRAZE_TOP,
    PLAYER_TOUCHES_RED_BOX_GRAZE_RIGHT, PLAYER_TOUCHES_RED_BOX_GRAZE_BOTTOM,
    PLAYER_TOUCHES_RED_BOX_REWARD, PLAYER_TOUCHES_RED_BOX_NEAR, PLAYER_TOUCHES_RED_BOX_FAR,
    PLAYER_TOUCHES_RED_BOX_BERTH, PLAYER_TOUCHES_RED_BOX_NERVES, PLAYER_TOUCHES_PINK_BOX_LEFT,
    PLAYER_TOUCHES_PINK_BOX_TOP, PLAYER_TOUCHES_PINK_BOX_RIGHT, PLAYER_TOUCHES_PINK_BOX_BOTTOM,
    PLAYER_TOUCHES_PINK_BOX_GRAZE_LEFT, PLAYER_TOUCHES_PINK_BOX_GRAZE_TOP,
    PLAYER_TOUCHES_PINK_BOX_GRAZE_RIGHT, PLAYER_TOUCHES_PINK_BOX_GRAZE_BOTTOM,
    PLAYER_TOUCHES_PINK_BOX_REWARD, PLAYER_TOUCHES_PINK_BOX_NEAR, PLAYER_TOUCHES_PINK_BOX_FAR,
    PLAYER_TOUCHES_PINK_BOX_BERTH, PLAYER_TOUCHES_PINK_BOX_NERVES, ORANGE_BOX_REACHES_LEFT_EDGE,
    ORANGE_BOX_REACHES_RIGHT_EDGE, RED_BOX_REACHES_LEFT_EDGE, RED_BOX_REACHES_RIGHT_EDGE,
    PINK_BOX_REACHES_LEFT_EDGE, PINK_BOX_REACHES_RIGHT_EDGE, HEAD_FOR_RED_BOX_PULL,
    HEAD_FOR_RED_BOX_FAR, HEAD_FOR_PINK_BOX_PULL, HEAD_FOR_PINK_BOX_FAR, ORANGE_BOX_X_FIRST_SPEED,
    ORANGE_BOX_X_DRIFT, RED_BOX_X_FIRST_SPEED, RED_BOX_X_DRIFT, PINK_BOX_X_FIRST_SPEED,
    PINK_BOX_X_DRIFT, PLAYER_Y_TRUST, PLAYER_Y_AIM_TRUST,
) = range(len(PARAMS))

MOVE_COUNT = 9
PLANNING = {"horizon": 18, "window": 12, "effort": 2400, "idle": 0.25, "pace": 1, "life": 6, "prize": 300.0, "scenarios": 2}


@inlined
def orange_box_coast_x(p, s):
    """An orange box moves by its own velocity along x (predictions are off by 0.03 pixels with it
    and 7.29 without)."""
    for it in range(ORANGE_BOX, ORANGE_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            s[it + X] += s[it + VX]


@inlined
def red_box_speed_limit_x(p, s):
    """A red box is never faster than 8.1 along x (predictions are off by 0.16 pixels with it and
    0.18 without)."""
    speed = p[RED_BOX_SPEED_LIMIT_X_SPEED]
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            s[it + VX] = min(max(s[it + VX], -speed), speed)


@inlined
def red_box_coast_x(p, s):
    """A red box moves by its own velocity along x (predictions are off by 0.16 pixels with it and
    6.97 without)."""
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            s[it + X] += s[it + VX]


@inlined
def red_box_bounce_left(p, s):
    """A red box bounces off the left, at x = 5.0 (predictions are off by 0.16 pixels with it and
    0.18 without)."""
    edge = p[RED_BOX_BOUNCE_LEFT_EDGE]
    give = p[RED_BOX_BOUNCE_LEFT_GIVE]
    nudge = p[RED_BOX_BOUNCE_LEFT_NUDGE]
    spring = p[RED_BOX_BOUNCE_LEFT_SPRING]
    late = p[RED_BOX_BOUNCE_LEFT_LATE]
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            edge += late * s[it + VX]
            if s[it + X] < edge and s[it + VX] < 0:
                s[it + X] = edge + give * (edge - s[it + X]) + nudge
                s[it + VX] *= -spring
                s[it + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@inlined
def red_box_bounce_right(p, s):
    """A red box bounces off the right, at x = 144.2 (predictions are off by 0.16 pixels with it and
    0.30 without)."""
    edge = p[RED_BOX_BOUNCE_RIGHT_EDGE]
    give = p[RED_BOX_BOUNCE_RIGHT_GIVE]
    nudge = p[RED_BOX_BOUNCE_RIGHT_NUDGE]
    spring = p[RED_BOX_BOUNCE_RIGHT_SPRING]
    late = p[RED_BOX_BOUNCE_RIGHT_LATE]
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            edge += late * s[it + VX]
            if s[it + X] > edge and s[it + VX] > 0:
                s[it + X] = edge + give * (edge - s[it + X]) + nudge
                s[it + VX] *= -spring
                s[it + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@inlined
def pink_box_coast_x(p, s):
    """A pink box moves by its own velocity along x (predictions are off by 0.01 pixels with it and
    7.52 without)."""
    for it in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            s[it + X] += s[it + VX]


@inlined
def pink_box_bounce_right(p, s):
    """A pink box bounces off the right, at x = 141.0 (predictions are off by 0.01 pixels with it
    and 0.01 without)."""
    edge = p[PINK_BOX_BOUNCE_RIGHT_EDGE]
    give = p[PINK_BOX_BOUNCE_RIGHT_GIVE]
    nudge = p[PINK_BOX_BOUNCE_RIGHT_NUDGE]
    spring = p[PINK_BOX_BOUNCE_RIGHT_SPRING]
    late = p[PINK_BOX_BOUNCE_RIGHT_LATE]
    for it in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            edge += late * s[it + VX]
            if s[it + X] > edge and s[it + VX] > 0:
                s[it + X] = edge + give * (edge - s[it + X]) + nudge
                s[it + VX] *= -spring
                s[it + DOUBT_X] += 1.0  # the next frames will tell just where it turned


PLAYER_STEER_X_EFFECTS = np.array([0.0, 0.0, 1.0, -1.0, 0.0, 1.0, -1.0, 1.0, -1.0])


@inlined
def player_steer_x(p, s):
    """Buttons 3, 6 and 8 (left) and buttons 2, 5 and 7 (right) move the player by 8 pixels
    (predictions are off by 1.78 pixels with it and 3.94 without)."""
    push = p[PLAYER_STEER_X_PUSH]
    delay = p[PLAYER_STEER_X_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_X_EFFECTS, delay, 1)
        s[PLAYER + X] += push * button


@inlined
def player_stop_left(p, s):
    """The player stops at the left, at x = 23.0 (predictions are off by 1.78 pixels with it and
    2.43 without)."""
    edge = p[PLAYER_STOP_LEFT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] < edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


@inlined
def player_stop_right(p, s):
    """The player stops at the right, at x = 129.0 (predictions are off by 1.78 pixels with it and
    2.17 without)."""
    edge = p[PLAYER_STOP_RIGHT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] > edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


PLAYER_STEER_Y_EFFECTS = np.array([0.0, -1.0, 0.0, 0.0, 1.0, -1.0, -1.0, 1.0, 1.0])


@inlined
def player_steer_y(p, s):
    """Buttons 1, 5 and 6 (up) and buttons 4, 7 and 8 (down) move the player by 16 pixels
    (predictions are off by 0.05 pixels with it and 3.65 without)."""
    push = p[PLAYER_STEER_Y_PUSH]
    delay = p[PLAYER_STEER_Y_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_Y_EFFECTS, delay, 1)
        s[PLAYER + Y] += push * button


@inlined
def player_stop_top(p, s):
    """The player stops at the top, at y = 26.0 (predictions are off by 0.05 pixels with it and 0.87
    without)."""
    edge = p[PLAYER_STOP_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] < edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def player_stop_bottom(p, s):
    """The player stops at the bottom, at y = 138.0 (predictions are off by 0.05 pixels with it and
    0.85 without)."""
    edge = p[PLAYER_STOP_BOTTOM_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] > edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def player_touches_orange_box(p, s):
    """When the player touches an orange box, a life is lost and the orange box vanishes (seen 63
    times, contradicted 7 times)."""
    left = p[PLAYER_TOUCHES_ORANGE_BOX_LEFT]
    top = p[PLAYER_TOUCHES_ORANGE_BOX_TOP]
    right = p[PLAYER_TOUCHES_ORANGE_BOX_RIGHT]
    bottom = p[PLAYER_TOUCHES_ORANGE_BOX_BOTTOM]
    berth = p[PLAYER_TOUCHES_ORANGE_BOX_BERTH]
    nerves = p[PLAYER_TOUCHES_ORANGE_BOX_NERVES]
    if s[PLAYER + ALIVE]:
        for other in range(ORANGE_BOX, ORANGE_BOX + 10 * SLOT, SLOT):
            if s[other + ALIVE]:
                clear = clearance(s, PLAYER, other, left, top, right, bottom)
                if clear <= 0:
                    s[STATUS] = LOST
                    s[other + ALIVE] = False
                else:
                    s[RISK] += nerves * max(1 - clear / berth, 0.0)


@inlined
def player_touches_red_box(p, s):
    """When the player touches a red box, the reward is +200 and the red box vanishes (seen 1,339
    times, contradicted 27 times)."""
    left = p[PLAYER_TOUCHES_RED_BOX_LEFT]
    top = p[PLAYER_TOUCHES_RED_BOX_TOP]
    right = p[PLAYER_TOUCHES_RED_BOX_RIGHT]
    bottom = p[PLAYER_TOUCHES_RED_BOX_BOTTOM]
    graze_left = p[PLAYER_TOUCHES_RED_BOX_GRAZE_LEFT]
    graze_top = p[PLAYER_TOUCHES_RED_BOX_GRAZE_TOP]
    graze_right = p[PLAYER_TOUCHES_RED_BOX_GRAZE_RIGHT]
    graze_bottom = p[PLAYER_TOUCHES_RED_BOX_GRAZE_BOTTOM]
    reward = p[PLAYER_TOUCHES_RED_BOX_REWARD]
    near = p[PLAYER_TOUCHES_RED_BOX_NEAR]
    far = p[PLAYER_TOUCHES_RED_BOX_FAR]
    berth = p[PLAYER_TOUCHES_RED_BOX_BERTH]
    nerves = p[PLAYER_TOUCHES_RED_BOX_NERVES]
    if s[PLAYER + ALIVE]:
        for other in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
            if s[other + ALIVE]:
                doubt = min(4 * abs(s[CHANCE] - 0.5), 1.0)  # a graze is nothing to plan on
                across, down = s[PLAYER + X] - s[other + X], s[PLAYER + Y] - s[other + Y]
                lined_up = left + doubt * graze_left <= across <= right - doubt * graze_right
                if lined_up and top + doubt * graze_top <= down <= bottom - doubt * graze_bottom:
                    s[REWARD] += reward
                    s[other + ALIVE] = False
                    s[RISK] += nerves * max(1 - min(down - near, far - down) / berth, 0.0)


@inlined
def player_touches_pink_box(p, s):
    """When the player touches a pink box, the reward is +500 and the pink box vanishes (seen 150
    times, contradicted 3 times)."""
    left = p[PLAYER_TOUCHES_PINK_BOX_LEFT]
    top = p[PLAYER_TOUCHES_PINK_BOX_TOP]
    right = p[PLAYER_TOUCHES_PINK_BOX_RIGHT]
    bottom = p[PLAYER_TOUCHES_PINK_BOX_BOTTOM]
    graze_left = p[PLAYER_TOUCHES_PINK_BOX_GRAZE_LEFT]
    graze_top = p[PLAYER_TOUCHES_PINK_BOX_GRAZE_TOP]
    graze_right = p[PLAYER_TOUCHES_PINK_BOX_GRAZE_RIGHT]
    graze_bottom = p[PLAYER_TOUCHES_PINK_BOX_GRAZE_BOTTOM]
    reward = p[PLAYER_TOUCHES_PINK_BOX_REWARD]
    near = p[PLAYER_TOUCHES_PINK_BOX_NEAR]
    far = p[PLAYER_TOUCHES_PINK_BOX_FAR]
    berth = p[PLAYER_TOUCHES_PINK_BOX_BERTH]
    nerves = p[PLAYER_TOUCHES_PINK_BOX_NERVES]
    if s[PLAYER + ALIVE]:
        for other in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
            if s[other + ALIVE]:
                doubt = min(4 * abs(s[CHANCE] - 0.5), 1.0)  # a graze is nothing to plan on
                across, down = s[PLAYER + X] - s[other + X], s[PLAYER + Y] - s[other + Y]
                lined_up = left + doubt * graze_left <= across <= right - doubt * graze_right
                if lined_up and top + doubt * graze_top <= down <= bottom - doubt * graze_bottom:
                    s[REWARD] += reward
                    s[other + ALIVE] = False
                    s[RISK] += nerves * max(1 - min(down - near, far - down) / berth, 0.0)


@inlined
def orange_box_reaches_left(p, s):
    """When an orange box passes x = 3.8 (left), the orange box vanishes (seen 1,295 times, never
    contradicted)."""
    edge = p[ORANGE_BOX_REACHES_LEFT_EDGE]
    for it in range(ORANGE_BOX, ORANGE_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] <= edge:
                s[it + ALIVE] = False


@inlined
def orange_box_reaches_right(p, s):
    """When an orange box passes x = 145.2 (right), the orange box vanishes (seen 933 times, never
    contradicted)."""
    edge = p[ORANGE_BOX_REACHES_RIGHT_EDGE]
    for it in range(ORANGE_BOX, ORANGE_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] >= edge:
                s[it + ALIVE] = False


@inlined
def red_box_reaches_left(p, s):
    """When a red box passes x = 2.0 (left), the red box vanishes (seen 217 times, contradicted 2
    times)."""
    edge = p[RED_BOX_REACHES_LEFT_EDGE]
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] <= edge:
                s[it + ALIVE] = False


@inlined
def red_box_reaches_right(p, s):
    """When a red box passes x = 144.5 (right), the red box vanishes (seen 194 times, never
    contradicted)."""
    edge = p[RED_BOX_REACHES_RIGHT_EDGE]
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] >= edge:
                s[it + ALIVE] = False


@inlined
def pink_box_reaches_left(p, s):
    """When a pink box passes x = -2.7 (left), the pink box vanishes (seen 192 times, never
    contradicted)."""
    edge = p[PINK_BOX_REACHES_LEFT_EDGE]
    for it in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] <= edge:
                s[it + ALIVE] = False


@inlined
def pink_box_reaches_right(p, s):
    """When a pink box passes x = 149.5 (right), the pink box vanishes (seen 181 times, never
    contradicted)."""
    edge = p[PINK_BOX_REACHES_RIGHT_EDGE]
    for it in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + X] >= edge:
                s[it + ALIVE] = False


BUTTON_0_BRINGS_PINK_BOX_WAKES = np.array([1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0])


@inlined
def button_0_brings_pink_box(p, s):
    """While there is no pink box, buttons 0, 2, 4, 6 and 8 can bring it (seen 536 times)."""
    impatience = p[BUTTON_0_BRINGS_PINK_BOX_IMPATIENCE]
    if s[PLAYER + ALIVE]:
        if not any_alive(s, PINK_BOX, 8) and not BUTTON_0_BRINGS_PINK_BOX_WAKES[int(s[PRESSED])]:
            s[COST] += impatience


@inlined
def head_for_red_box(p, s):
    """It pays to be near a red box."""
    pull = p[HEAD_FOR_RED_BOX_PULL]
    far = p[HEAD_FOR_RED_BOX_FAR]
    if s[PLAYER + ALIVE]:
        x, y = s[PLAYER + X] - -0.5, s[PLAYER + Y] - -0.5
        s[COST] += pull * nearest(s, RED_BOX, 10, x, y, far)


@inlined
def head_for_pink_box(p, s):
    """It pays to be near a pink box."""
    pull = p[HEAD_FOR_PINK_BOX_PULL]
    far = p[HEAD_FOR_PINK_BOX_FAR]
    if s[PLAYER + ALIVE]:
        x, y = s[PLAYER + X] - 0.0, s[PLAYER + Y] - -3.0
        s[COST] += pull * nearest(s, PINK_BOX, 8, x, y, far)


@inlined
def step(params, level, state, move, chance):
    """One frame."""
    state[REWARD], state[STATUS], state[CHANCE] = 0.0, GOING, chance
    press(state, PRESSED, 2, move)
    remember(state, PLAYER, 1)
    orange_box_coast_x(params, state)
    red_box_speed_limit_x(params, state)
    red_box_coast_x(params, state)
    red_box_bounce_left(params, state)
    red_box_bounce_right(params, state)
    pink_box_coast_x(params, state)
    pink_box_bounce_right(params, state)
    player_steer_x(params, state)
    player_stop_left(params, state)
    player_stop_right(params, state)
    player_steer_y(params, state)
    player_stop_top(params, state)
    player_stop_bottom(params, state)
    player_touches_orange_box(params, state)
    player_touches_red_box(params, state)
    player_touches_pink_box(params, state)
    orange_box_reaches_left(params, state)
    orange_box_reaches_right(params, state)
    red_box_reaches_left(params, state)
    red_box_reaches_right(params, state)
    pink_box_reaches_left(params, state)
    pink_box_reaches_right(params, state)
    return state[REWARD], int(state[STATUS])


@inlined
def moves(params, level, state, out):
    """One button of each group that moves things alike; the idle one comes first."""
    for i, button in enumerate((0, 1, 3, 2, 4, 5, 7, 6, 8,)):
        out[i] = button
    return 9


@inlined
def heuristic(params, level, state):
    """What it costs to be where the player is."""
    state[COST] = state[RISK]
    button_0_brings_pink_box(params, state)
    head_for_red_box(params, state)
    head_for_pink_box(params, state)
    return state[COST]


@compiled
def observe(params, level, state, frame, move):
    """Predict the frame, then correct the state by what it shows. True on a surprise."""
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    seen = level[SIGHTINGS][: see(level, frame)]
    state[RISK], surprised = 0.0, False

    surprised |= match(state, ORANGE_BOX, 10, seen, 0, 21.0, 2)
    for it in range(ORANGE_BOX, ORANGE_BOX + 10 * SLOT, SLOT):
        if state[it + ALIVE]:
            surprised |= follow_flight(
                state, it, 0, params[ORANGE_BOX_X_FIRST_SPEED], params[ORANGE_BOX_X_DRIFT]
            )
            surprised |= follow_place(state, it, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, RED_BOX, 10, seen, 1, 25.0, 7)
    for it in range(RED_BOX, RED_BOX + 10 * SLOT, SLOT):
        if state[it + ALIVE]:
            surprised |= follow_flight(
                state, it, 0, params[RED_BOX_X_FIRST_SPEED], params[RED_BOX_X_DRIFT]
            )
            surprised |= follow_place(state, it, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, PINK_BOX, 8, seen, 2, 21.0, 5)
    for it in range(PINK_BOX, PINK_BOX + 8 * SLOT, SLOT):
        if state[it + ALIVE]:
            surprised |= follow_flight(
                state, it, 0, params[PINK_BOX_X_FIRST_SPEED], params[PINK_BOX_X_DRIFT]
            )
            surprised |= follow_place(state, it, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, PLAYER, 1, seen, 3, 53.0, 2)
    if state[PLAYER + ALIVE]:
        surprised |= follow_place(state, PLAYER, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(
            state, PLAYER, 1, params[PLAYER_Y_TRUST], params[PLAYER_Y_AIM_TRUST], 0.0
        )

    surprised |= match(state, BLUE_BAR, 1, seen, 4, 3.0, 1)
    if state[BLUE_BAR + ALIVE]:
        surprised |= follow_place(state, BLUE_BAR, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, BLUE_BAR, 1, 1.0, 0.0, 0.0)
    return surprised


def begin(params):
    """The scenery, and a state with nothing in it."""
    state = np.zeros(STATE_SIZE)
    state[PRESSED : PRESSED + 2] = 0
    return make_scene(BACKGROUND, FIELD, SPRITES), state


def render(params, level, state):
    """The frame that a state shows."""
    picture = draw_field(BACKGROUND, FIELD)
    draw_objects(picture, state, ORANGE_BOX, 10, SPRITES[0])
    draw_objects(picture, state, RED_BOX, 10, SPRITES[1])
    draw_objects(picture, state, PINK_BOX, 8, SPRITES[2])
    draw_objects(picture, state, PLAYER, 1, SPRITES[3])
    draw_objects(picture, state, BLUE_BAR, 1, SPRITES[4])
    return picture


SPRITES = [
    Sprite(  # an orange box
        [Look((7, 11), (0xe46f6f, 0xb83232))],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(5, 26, 151, 149),
        art="""
            ......0
            ..00.00
            .00.00.
            00...0.
            111111.
            00...0.
            111111.
            00...0.
            .00.00.
            ..00.00
            ......0
        """,
    ),
    Sprite(  # a red box
        [
            Look((7, 10), (0xb83232, 0xa71a1a)),
            Look((8, 11), (0xbbbb35, 0xb83232, 0xd6d6d6)),
            Look((7, 11), (0xf08080, 0xaaaaaa, 0xd6d6d6, 0xc0c0c0, 0xececec)),
            Look((5, 11), (0xd6d6d6,)),
            Look((10, 11), (0xbbbb35, 0xb83232, 0x6e9c42)),
        ],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(5, 26, 151, 149),
        art="""
            000000.
            .......
            .1111..
            111111.
            00.000.
            000.00.
            0000..0
            000000.
            111111.
            .1111..
        """,
    ),
    Sprite(  # a pink box
        [Look((8, 5), (0xc659b3,))],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(5, 30, 151, 147),
        art="""
            0...000.
            00.000.0
            .0000000
            00.00000
            0...000.
        """,
    ),
    Sprite(  # the player
        [Look((8, 11), (0xbbbb35,))],
        zone=(0, 0, 160, 169), cut=(0, 23, 160, 152), haunt=(24, 26, 139, 149),
        art="""
            .....000
            ....00..
            ...0..00
            ....000.
            ..0000..
            ..000...
            00.0....
            00000...
            .000....
            .000....
            .00.....
        """,
    ),
    Sprite(  # the blue bar
        [Look((128, 2), (0x331aa3,))],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(0, 0, 0, 0),
    ),
    Sprite(  # debris, known only so that it is taken for nothing else
        [Look((8, 11), (0xaaaaaa, 0xa33915, 0xa459d0))],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(0, 0, 0, 0),
    ),
    Sprite(  # debris, known only so that it is taken for nothing else
        [Look((8, 5), (0xaaaaaa,))],
        zone=(0, 0, 160, 210), cut=(18, 23, 139, 152), haunt=(0, 0, 0, 0),
    ),
    Sprite(  # debris, known only so that it is taken for nothing else
        [Look((112, 2), (0x000000,))],
        zone=(0, 0, 160, 210), cut=(0, 23, 160, 152), haunt=(0, 0, 0, 0),
    ),
]
FIELD = (0, 23, 160, 152)  # what is outside shows only scores and the like
BACKGROUND = unpack(
    "eNrt20ENACAMBMGK5Ilu9BBMNHDM5BTQ54YqAAAAAAAAAAAAAOAYc1nD3NStAQAAAAAAoJNyl90BXUTnBQAAAAAA4B+K"
    "nv5r+i8AAAAAAAAZFD391/RfAAAAAAAAMih6+q/pvwAAAAAAAGRQ9PRf038BAAAAAADIoOjpv6b/AgAAAAAAkEHR039N"
    "/wUAAAAAAAAAAAAAAIAb+O/j1l4GAAAAAAAAAAAAAAAAAAAAAAAAAIDXbfaY87c=",
    (210, 160, 3),
)


# ── Plans: a move for each coming frame, and random changes to them ───────────────────────────────

type Moves = NDArray[np.int64]

PLACES = 128  # that a sweep tells apart; a longer line wraps round


@compiled
def roll(dice: NDArray[np.uint64], sides: int) -> int:
    """A whole number below `sides`, from a generator that belongs to this policy alone."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]


@compiled
def vary(plan: Moves, out: Moves, options: Moves, count: int, dice: NDArray[np.uint64]) -> None:
    """Write a relative of `plan`: holds and taps on top of it, a shift in time, or a new start."""
    window, rest, way = len(plan), options[0], roll(dice, 10)
    for t in range(window):
        out[t] = rest if way < 2 else plan[t]
    if way == 2:  # the same from some frame on, but a frame or two later or sooner
        start, shift = roll(dice, window), (1 + roll(dice, 2)) * (2 * roll(dice, 2) - 1)
        for t in range(start, window):
            out[t] = plan[max(t - shift, 0)] if t - shift < window else rest
        return
    if way == 3:  # a stretch of it shifts, and what follows stays in time
        start, fill = roll(dice, window), options[roll(dice, count)]
        shift = (1 + roll(dice, 1 + roll(dice, 12))) * (2 * roll(dice, 2) - 1)
        end = min(start + 1 + roll(dice, 2 * window), window)
        for t in range(start, end):
            out[t] = plan[t - shift] if start <= t - shift < end else fill
        return
    start = 0 if way == 0 else roll(dice, 1 + roll(dice, window))
    for _ in range(1 + roll(dice, 3)):
        length = 1 + roll(dice, window if way < 5 else min(window, 3))
        length = 1 + roll(dice, length) if roll(dice, 2) else length
        move = options[roll(dice, count)]
        for t in range(start, min(start + length, window)):
            out[t] = move
        start = start + length if roll(dice, 2) else roll(dice, window)


# ── Planning: roll the model forward under small changes to the plan, and keep the better plan ────

type Numbers = NDArray[np.float64]

# The planner's settings, in the order of `PLANNING`.
HORIZON, WINDOW, EFFORT, IDLE, PACE, CAUTION, PRIZE, LIFE, SCENARIOS, WHIM, COORDINATE, STRIDE = (
    range(12)
)
DEFAULT_PLANNING = {
    "horizon": 100,  # frames that each rollout looks ahead
    "window": 40,  # frames that a plan covers; after them it rests
    "effort": 8_000,  # model steps for each revision of the plan
    "idle": 0.25,  # the share of that effort for a plan that no change seems to affect
    "pace": 4,  # frames between revisions, unless a frame is a surprise
    "caution": 2,  # how much more a loss weighs than a gain
    "prize": 1,  # a typical reward
    "life": 2,  # what it costs to lose, and earns to win, in prizes
    "scenarios": 3,  # draws of chance that a plan has to be good under
    "whim": 0,  # the share of frames in which a random button is pressed
    "coordinate": 0,  # where the state has the player's place, if it moves along one line
    "stride": 0,  # the distance between two places of a sweep; at 0 there is none
}
ALARM = 6  # this many times the effort goes into a plan that would soon lose
NOTABLE = 0.02  # a difference in worth, in prizes
STAKE = 0.15  # what a plan may give up in some scenarios, if it gains more in the others
FIDGET = 2e-5  # the cost of a button press, so that of two equal plans the calmer one wins
AVOIDABLE = 0.25  # the weight of a loss after the end of a plan, which a later plan may avert
GLANCE = 4  # frames between looks at the heuristic


@inlined
def fading(settings: Numbers) -> float:
    """The weight of what comes a frame later."""
    return 1 - 2 / max(settings[HORIZON], 8)


@compiled
def rollout(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plan: Moves,
    rest: int,
    chances: Numbers,
    settings: Numbers,
    horizon: int,
    to_beat: float,
) -> tuple[float, int, int]:
    """A plan's discounted worth, the steps that took, and the time of its first loss."""
    for i in range(len(state)):
        scratch[i] = state[i]
    fade, per_prize = fading(settings), 1 / settings[PRIZE]
    worth, weight, first_loss = 0.0, 1.0, horizon
    for t in range(horizon):
        move = plan[t] if t < len(plan) else rest
        reward, status = step(params, level, scratch, move, chances[t])
        worth -= FIDGET * (move != rest) * (2 - weight)
        if reward or status:
            gain = reward * per_prize + settings[LIFE] * ((status == WON) - (status == LOST))
            caution = settings[CAUTION] * (1 if t < len(plan) else AVOIDABLE)
            worth += weight * gain * (caution if gain < 0 else 1)
            if gain < 0:
                first_loss = min(first_loss, t)
            if status:  # an early end must not look good for saving the heuristic's cost
                left = weight - fade**horizon
                return worth - left * heuristic(params, level, scratch), t + 1, first_loss
            if gain < 0 and worth + weight < to_beat:
                return worth, t + 1, first_loss
        if t % GLANCE == GLANCE - 1:
            worth -= weight * (1 - fade) * GLANCE * heuristic(params, level, scratch)
        weight *= fade
    return worth, horizon, first_loss


@compiled
def revise(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plans: Moves,
    options: Moves,
    chances: Numbers,
    now: int,
    worths: Numbers,
    settings: Numbers,
    dice: NDArray[np.uint64],
    has_rival: bool,
) -> bool:
    """Improve `plans[0]`, trying changes in `plans[1]`. False if no move seems to matter.

    A rival that is there already is tried first. `worths[0]` is left with the plan's worth in each
    scenario.
    """
    count, horizon = len(options), int(settings[HORIZON])
    if count == 1:
        for t in range(plans.shape[1]):
            plans[0, t] = options[0]
        return True
    scenarios, spent, best = len(chances), 0, -np.inf
    is_first, matters, in_danger = True, False, False
    while (
        is_first
        or has_rival
        or spent < settings[EFFORT] * (ALARM if in_danger else 1 if matters else settings[IDLE])
    ):
        plan = plans[0] if is_first else plans[1]
        if not (is_first or has_rival):
            vary(plans[0], plan, options, count, dice)
        has_rival &= is_first
        # A change must first be better in one of the plan's worst scenarios; few are.
        worst = roll(dice, scenarios)
        for turn in range(0 if is_first else scenarios):
            k = (worst + turn) % scenarios
            worst = k if worths[0, k] < worths[0, worst] - NOTABLE else worst
        total, soonest = 0.0, horizon
        for turn in range(scenarios):
            k = (worst + turn) % scenarios
            to_beat, luck = -np.inf if is_first else worths[0, worst], chances[k, now:]
            worths[1, k], steps, loss = rollout(
                params, level, state, scratch, plan, options[0], luck, settings, horizon, to_beat
            )
            total, spent, soonest = total + worths[1, k], spent + steps, min(soonest, loss)
            matters |= not is_first and abs(worths[1, k] - worths[0, k]) > NOTABLE
            if worths[1, k] <= to_beat - (STAKE if turn else 0):
                total = -np.inf
                break
        if total > best:
            best, in_danger = total, soonest < min(len(plan) * 2, horizon)
            for t in range(len(plan)):
                plans[0, t] = plan[t]
            for k in range(scenarios):
                worths[0, k] = worths[1, k]
        is_first = False
    return matters or in_danger


# ── Sweeping: find a plan frame by frame, keeping only the best way to each place ─────────────────

# For this frame and the next, each place's state and worth; for each frame and place, how it was
# reached, as the place before and the move.
type Places = tuple[Numbers, Numbers, NDArray[np.int64]]


def make_places(state: State, window: int) -> Places:
    states = np.zeros((2, PLACES, len(state)), state.dtype)
    return states, np.zeros((2, PLACES)), np.zeros((window, PLACES, 2), np.int64)


@compiled
def sweep(
    params: Params,
    level: Level,
    state: State,
    scratch: State,
    plan: Moves,
    options: Moves,
    chances: Numbers,
    settings: Numbers,
    places: Places,
) -> bool:
    """Write the best plan that was found. False if every way loses."""
    states, worths, ways = places
    window, rest, fade = len(plan), options[0], fading(settings)
    worths[0], worths[0, 0] = -np.inf, 0.0
    for i in range(len(state)):
        states[0, 0, i] = state[i]
    for t in range(window):
        now, then, weight = t % 2, 1 - t % 2, fade**t
        worths[then] = -np.inf
        for place in range(PLACES):
            for option in range(len(options) * (worths[now, place] > -np.inf)):
                start, move = states[now, place], options[option : option + 1]
                gain, _, loss = rollout(
                    params, level, start, scratch, move, rest, chances[t:], settings, 1, -np.inf
                )
                gain -= (1 - fade) * heuristic(params, level, scratch)
                worth = worths[now, place] + weight * gain
                to = int(np.floor(scratch[int(settings[COORDINATE])] / settings[STRIDE])) % PLACES
                if loss and worth > worths[then, to]:
                    worths[then, to], ways[t, to, 0], ways[t, to, 1] = worth, place, move[0]
                    for i in range(len(state)):
                        states[then, to, i] = scratch[i]
    best, most, left = 0, -np.inf, int(settings[HORIZON]) - window
    for place in range(PLACES):
        if worths[window % 2, place] > -np.inf:
            start, luck = states[window % 2, place], chances[window:]
            gain, _, _ = rollout(
                params, level, start, scratch, plan[:0], rest, luck, settings, left, -np.inf
            )
            worth = worths[window % 2, place] + fade**window * gain
            if worth > most:
                best, most = place, worth
    for t in range(window - 1, -1, -1):
        best, plan[t] = ways[t, best, 0], ways[t, best, 1]
    return most > -np.inf


# ── The policy ────────────────────────────────────────────────────────────────────────────────────

LAST_MOVE, SINCE_REVISION, SINCE_SURPRISE, MATTERS, NOW = range(5)
STALLED = 600  # frames without a surprise, after which the game may be waiting for a button


@cached
def decide(
    params: Params,
    level: Level,
    state: State,
    frame: NDArray[np.uint8],
    settings: Numbers,
    memory: tuple[Moves, Moves, Moves, State, Numbers, Numbers, NDArray[np.uint64], Places],
) -> int:
    """See the frame, revise the plan if that is due, and take the plan's next move."""
    counters, plans, options, scratch, chances, worths, dice, places = memory
    surprised = observe(params, level, state, frame, counters[LAST_MOVE])
    counters[SINCE_SURPRISE] = 0 if surprised else counters[SINCE_SURPRISE] + 1
    counters[SINCE_REVISION] += 1
    if surprised or counters[SINCE_REVISION] >= settings[PACE] or counters[LAST_MOVE] == NO_MOVE:
        now = counters[NOW] % (chances.shape[1] // 2)
        offered = options[: moves(params, level, state, options)]
        has_rival = settings[STRIDE] > 0 and sweep(
            params, level, state, scratch, plans[1], offered, chances[0, now:], settings, places
        )
        counters[MATTERS] = revise(
            params,
            level,
            state,
            scratch,
            plans,
            offered,
            chances,
            now,
            worths,
            settings,
            dice,
            has_rival,
        )
        counters[SINCE_REVISION] = 0
    calm = counters[SINCE_SURPRISE]
    stalled = calm > STALLED * (1 + counters[MATTERS]) and calm % 60 < 6
    is_whim = settings[WHIM] > 0 and roll(dice, 1_000) < 1_000 * settings[WHIM]
    move = roll(dice, MOVE_COUNT) if stalled or is_whim else plans[0, 0]
    for t in range(1, plans.shape[1]):
        plans[0, t - 1] = plans[0, t]
    plans[0, -1] = options[0]
    counters[LAST_MOVE] = move
    counters[NOW] += 1
    return move


class Policy:
    """Plays from pixels: `reset()` before each episode, then `act(frame)` for each action."""

    def __init__(self, seed: int = 0) -> None:
        self.params = np.array(list(PARAMS.values()), np.float64)
        self.settings = np.array(list((DEFAULT_PLANNING | PLANNING).values()), np.float64)
        self._seed = seed
        self._shape = tuple(FIT["game"]["shape"])
        self._first_action = FIT["game"]["first_action"]
        self.reset()

    def reset(self) -> None:
        self.level, self.state = begin(self.params)
        horizon, window, scenarios = self.settings[[HORIZON, WINDOW, SCENARIOS]].astype(int)
        # At each step the scenarios share out low, middling and high chance between them.
        shares = np.tile((np.arange(scenarios)[:, None] + 0.5) / scenarios, 4 * horizon)
        chances = np.random.default_rng(self._seed).permuted(shares, axis=0)
        self._memory = (
            np.array([NO_MOVE, 0, 0, 0, 0], np.int64),
            np.zeros((2, window), np.int64),
            np.zeros(MOVE_COUNT, np.int64),
            self.state.copy(),
            np.tile(chances, 2),
            np.zeros((2, scenarios)),
            np.array([self._seed], np.uint64),
            make_places(self.state, window),
        )

    def act(self, frame: Any) -> int:
        pixels = np.ascontiguousarray(frame)
        if pixels.shape != self._shape or pixels.dtype != np.uint8:
            raise ValueError(
                f"This policy plays uint8 frames of shape {self._shape}, as {FIT['game']['env']} "
                f"shows them, but got {pixels.dtype} of shape {pixels.shape}."
            )
        pixels = pixels if pixels.ndim == 3 else pixels[:, :, None]
        move = decide(self.params, self.level, self.state, pixels, self.settings, self._memory)
        return int(move) + self._first_action

    def overrule(self, action: int) -> None:
        """Tell the policy that the game got this action, not the one that `act` returned."""
        self._memory[0][LAST_MOVE] = action - self._first_action
