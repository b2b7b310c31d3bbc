# A policy for Kaboom, written by distill from 25,000 frames.
#
#     distill fit --env Kaboom --frames 25000 --seed 0
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# # Rules
#
# Positions are of top left corners, in pixels: x to the right, y down.
#
# ## Verified
#
# - A grey bar is 5 by 15 pixels of #8e8e8e and #4a4a4a and #6f6f6f and #000000 and #aaaaaa and
#   #fc9090; up to 8 are tracked at once. [steps 0-25006] [code observe]
# - The player is 14 by 8 pixels of #a2a22a and #86861d and #545cd6 and #69690f, in the first of 2
#   looks. [steps 0-25006] [code observe]
# - The orange box 1 is 14 by 8 pixels of #a2a22a and #86861d and #545cd6 and #69690f, in the first
#   of 2 looks. [steps 0-25006] [code observe]
# - The orange box 2 is 14 by 8 pixels of #a2a22a and #86861d and #545cd6 and #69690f, in the first
#   of 2 looks. [steps 0-25006] [code observe]
# - The brown bar is 7 by 30 pixels of #4a4a4a and #86861d and #69690f and #e39759 and #d5824a and
#   #484800 and #d6d6d6. [steps 0-25006] [code observe]
# - A grey bar moves by its own velocity along y (predictions are off by 0.07 pixels with it and
#   5.88 without). [steps 0-25006] [code grey_bar_coast_y]
# - A grey bar bounces off the top, at y = 40.0 (predictions are off by 0.07 pixels with it and 0.08
#   without). [steps 0-25006] [code grey_bar_bounce_top]
# - Button 3 (left) and button 2 (right) move a hidden aim of the player by 5.3 pixels, 1 frame late
#   (predictions are off by 0.30 pixels with it and 4.15 without). [steps 0-25006] [code
#   player_aim_x]
# - The aim of the player goes no further to the left than x = -14.5 (predictions are off by 0.30
#   pixels with it and 0.54 without). [steps 0-25006] [code player_aim_left]
# - The aim of the player goes no further to the right than x = 161.5 (predictions are off by 0.30
#   pixels with it and 0.46 without). [steps 0-25006] [code player_aim_right]
# - The player goes 51% of the way to its aim, within x = 18-126 (predictions are off by 0.30 pixels
#   with it and 3.37 without). [steps 0-25006] [code player_ease_x]
# - The brown bar keeps 0.973 of its speed along x from frame to frame (predictions are off by 2.65
#   pixels with it and 3.39 without). [steps 0-25006] [code brown_bar_drag_x]
# - The brown bar moves by its own velocity along x (predictions are off by 2.65 pixels with it and
#   4.69 without). [steps 0-25006] [code brown_bar_coast_x]
# - The brown bar bounces off the left, at x = 18.7 (predictions are off by 2.65 pixels with it and
#   3.03 without). [steps 24, 66, 84, 98] [code brown_bar_bounce_left]
# - The brown bar bounces off the right, at x = 134.8 (predictions are off by 2.65 pixels with it
#   and 2.83 without). [steps 2876, 3003, 3196, 3228] [code brown_bar_bounce_right]
# - The orange box 1 follows x of the orange box 2 +0.0, by at most 6 pixels (predictions are off by
#   0.00 pixels with it and 2.90 without). [steps 0-25006] [code orange_box_1_pursue_x]
# - When the player touches a grey bar, the reward is +6 and the grey bar vanishes (seen 1,844
#   times, contradicted 21 times). [steps 99, 137, 171, 210] [code player_touches_grey_bar]
# - When a grey bar passes y = 174.0 (bottom), one of about 4 unreported lives is lost and the grey
#   bar vanishes (seen 31 times, never contradicted). [steps 316, 565, 767, 1041] [code
#   grey_bar_reaches_bottom]
# - While there is no grey bar, button 1 can bring it (seen 1,941 times). [steps 37, 73, 109, 145]
#   [code button_1_brings_grey_bar]
#
# ## Assumed
#
# - It pays to be near a grey bar. [code head_for_grey_bar]
#
# ## To test
#
# - A reward came 10 times with no law for it. [steps 2053, 19665, 19675, 19846]
# - No law says when or where a grey bar appears.
# - No law says when or where the orange box 1 appears.
# - No law says when or where the orange box 2 appears.
# - No law says when or where the brown bar appears.
#
# ## Replay
#
# On the whole recording: mean error 2.18 px at 1, 6.83 px at 10, 14.48 px at 60 frames ahead; 1847
# of 1861 events foreseen, 510 imagined; 97% of changing pixels covered.
# The first mismatch is at step 167: the #fc9090 object at 27, 131 was not predicted.
#
# | Steps | The model from before these steps, replayed on them |
# |---|---|
# | 2,253 to 4,002 | mean error 2.10 px at 1, 4.91 px at 10, 13.17 px at 60 frames ahead; 81 of 81 events foreseen, 21 imagined; 99% of changing pixels covered |
# | 4,003 to 6,252 | mean error 2.64 px at 1, 7.21 px at 10, 15.85 px at 60 frames ahead; 243 of 243 events foreseen, 0 imagined; 99% of changing pixels covered |
# | 6,253 to 9,003 | mean error 1.56 px at 1, 4.18 px at 10, 11.78 px at 60 frames ahead; 159 of 160 events foreseen, 60 imagined; 100% of changing pixels covered |
# | 9,004 to 12,504 | mean error 2.52 px at 1, 7.39 px at 10, 13.97 px at 60 frames ahead; 339 of 340 events foreseen, 59 imagined; 97% of changing pixels covered |
# | 12,505 to 16,504 | mean error 1.89 px at 1, 7.23 px at 10, 15.27 px at 60 frames ahead; 342 of 342 events foreseen, 66 imagined; 99% of changing pixels covered |
# | 16,505 to 20,755 | mean error 1.96 px at 1, 4.72 px at 10, 12.26 px at 60 frames ahead; 336 of 348 events foreseen, 79 imagined; 97% of changing pixels covered |
# | 20,756 to 25,006 | mean error 2.17 px at 1, 7.52 px at 10, 14.61 px at 60 frames ahead; 328 of 329 events foreseen, 108 imagined; 97% of changing pixels covered |

FIT = {'command': 'distill fit --env Kaboom --frames 25000 --seed 0',
       'author': 'builtin',
       'frames_used': 25000,
       'game': {'kind': 'physics',
                'env': 'Kaboom',
                'args': {},
                'shape': [210, 160, 3],
                'actions': 4,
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
GREY_BAR = PRESSED + 3
PLAYER = GREY_BAR + 8 * SLOT
ORANGE_BOX_1 = PLAYER + SLOT
ORANGE_BOX_2 = ORANGE_BOX_1 + SLOT
BROWN_BAR = ORANGE_BOX_2 + SLOT
STATE_SIZE = BROWN_BAR + SLOT

PARAMS = {
    "GREY_BAR_BOUNCE_TOP_EDGE": 40,
    "GREY_BAR_BOUNCE_TOP_GIVE": -1,
    "GREY_BAR_BOUNCE_TOP_NUDGE": 1,
    "GREY_BAR_BOUNCE_TOP_SPRING": 1,
    "GREY_BAR_BOUNCE_TOP_LATE": -1,
    "PLAYER_AIM_X_PUSH": 5.3,
    "PLAYER_AIM_X_DELAY": 1.03,
    "PLAYER_AIM_LEFT_EDGE": -14.5,
    "PLAYER_AIM_RIGHT_EDGE": 161.5,
    "PLAYER_EASE_X_RATE": 0.51,
    "PLAYER_EASE_X_LEAST": 18,
    "PLAYER_EASE_X_MOST": 126.05,
    "ORANGE_BOX_1_PURSUE_X_OFFSET": 0,
    "ORANGE_BOX_1_PURSUE_X_RATE": 1,
    "ORANGE_BOX_1_PURSUE_X_SPEED": 6,
    "BROWN_BAR_DRAG_X_KEEP": 0.973,
    "BROWN_BAR_BOUNCE_LEFT_EDGE": 18.7,
    "BROWN_BAR_BOUNCE_LEFT_GIVE": 1,
    "BROWN_BAR_BOUNCE_LEFT_NUDGE": 1,
    "BROWN_BAR_BOUNCE_LEFT_SPRING": 1,
    "BROWN_BAR_BOUNCE_LEFT_LATE": -0.01,
    "BROWN_BAR_BOUNCE_RIGHT_EDGE": 134.8,
    "BROWN_BAR_BOUNCE_RIGHT_GIVE": 1,
    "BROWN_BAR_BOUNCE_RIGHT_NUDGE": 1,
    "BROWN_BAR_BOUNCE_RIGHT_SPRING": 1,
    "BROWN_BAR_BOUNCE_RIGHT_LATE": 0,
    "BUTTON_1_BRINGS_GREY_BAR_IMPATIENCE": 0.05,
    "PLAYER_TOUCHES_GREY_BAR_LEFT": -14.5,
    "PLAYER_TOUCHES_GREY_BAR_TOP": -12.5,
    "PLAYER_TOUCHES_GREY_BAR_RIGHT": 8.5,
    "PLAYER_TOUCHES_GREY_BAR_BOTTOM": 19,
    "PLAYER_TOUCHES_GREY_BAR_GRAZE_LEFT": 2,
    "PLAYER_TOUCHES_GREY_BAR_GRAZE_TOP": 6,
    "PLAYER_TOUCHES_GREY_BAR_GRAZE_RIGHT": 5,
    "PLAYER_TOUCHES_GREY_BAR_GRAZE_BOTTOM": 5.5,
    "PLAYER_TOUCHES_GREY_BAR_REWARD": 6,
    "PLAYER_TOUCHES_GREY_BAR_NEAR": -12.5,
    "PLAYER_TOUCHES_GREY_BAR_FAR": 3.5,
    "PLAYER_TOUCHES_GREY_BAR_BERTH": 4,
    "PLAYER_TOUCHES_GREY_BAR_NERVES": 0.25,
    "GREY_BAR_REACHES_BOTTOM_EDGE": 174,
    "HEAD_FOR_GREY_BAR_PULL": 0.0021622,
    "HEAD_FOR_GREY_BAR_FAR": 185,
    "GREY_BAR_Y_FIRST_SPEED": 2.75,
    "GREY_BAR_Y_DRIFT": 0.5,
    "PLAYER_X_TRUST": 1,
    "PLAYER_X_AIM_TRUST": 0.3,
    "ORANGE_BOX_1_X_TRUST": 1,
    "ORANGE_BOX_1_X_AIM_TRUST": 0,
    "BROWN_BAR_X_FIRST_SPEED": 0,
    "BROWN_BAR_X_DRIFT": 0.01,
}
(
    GREY_BAR_BOUNCE_TOP_EDGE, GREY_BAR_BOUNCE_TOP_GIVE, GREY_BAR_BOUNCE_TOP_NUDGE,
    GREY_BAR_BOUNCE_TOP_SPRING, GREY_BAR_BOUNCE_TOP_LATE, PLAYER_AIM_X_PUSH, PLAYER_AIM_X_DELAY,
    PLAYER_AIM_LEFT_EDGE, PLAYER_AIM_RIGHT_EDGE, PLAYER_EASE_X_RATE, PLAYER_EASE_X_LEAST,
    PLAYER_EASE_X_MOST, ORANGE_BOX_1_PURSUE_X_OFFSET, ORANGE_BOX_1_PURSUE_X_RATE,
    ORANGE_BOX_1_PURSUE_X_SPEED, BROWN_BAR_DRAG_X_KEEP, BROWN_BAR_BOUNCE_LEFT_EDGE,
    BROWN_BAR_BOUNCE_LEFT_GIVE, BROWN_BAR_BOUNCE_LEFT_NUDGE, BROWN_BAR_BOUNCE_LEFT_SPRING,
    BROWN_BAR_BOUNCE_LEFT_LATE, BROWN_BAR_BOUNCE_RIGHT_EDGE, BROWN_BAR_BOUNCE_RIGHT_GIVE,
    BROWN_BAR_BOUNCE_RIGHT_NUDGE, BROWN_BAR_BOUNCE_RIGHT_SPRING, BROWN_BAR_BOUNCE_RIGHT_LATE,
    BUTTON_1_BRINGS_GREY_BAR_IMPATIENCE, PLAYER_TOUCHES_GREY_BAR_LEFT,
    PLAYER_TOUCHES_GREY_BAR_TOP, PLAYER_TOUCHES_GREY_BAR_RIGHT, PLAYER_TOUCHES_GREY_BAR_BOTTOM,
    PLAYER_TOUCHES_GREY_BAR_GRAZE_LEFT, PLAYER_TOUCHES_GREY_BAR_GRAZE_TOP,
    PLAYER_TOUCHES_GREY_BAR_GRAZE_RIGHT, PLAYER_TOUCHES_GREY_BAR_GRAZE_BOTTOM,
    PLAYER_TOUCHES_GREY_BAR_REWARD, PLAYER_TOUCHES_GREY_BAR_NEAR, PLAYER_TOUCHES_GREY_BAR_FAR,
    PLAYER_TOUCHES_GREY_BAR_BERTH, PLAYER_TOUCHES_GREY_BAR_NERVES, GREY_BAR_REACHES_BOTTOM_EDGE,
    HEAD_FOR_GREY_BAR_PULL, HEAD_FOR_GREY_BAR_FAR, GREY_BAR_Y_FIRST_SPEED, GREY_BAR_Y_DRIFT,
    PLAYER_X_TRUST, PLAYER_X_AIM_TRUST, ORANGE_BOX_1_X_TRUST, ORANGE_BOX_1_X_AIM_TRUST,
    BROWN_BAR_X_FIRST_SPEED, BROWN_BAR_X_DRIFT,
) = range(len(PARAMS))

MOVE_COUNT = 4
PLANNING = {"horizon": 37, "window": 25, "effort": 5000, "idle": 0.25, "pace": 3, "life": 6, "prize": 6.0, "scenarios": 2}


@inlined
def grey_bar_coast_y(p, s):
    """A grey bar moves by its own velocity along y (predictions are off by 0.07 pixels with it and
    5.88 without)."""
    for it in range(GREY_BAR, GREY_BAR + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            s[it + Y] += s[it + VY]


@inlined
def grey_bar_bounce_top(p, s):
    """A grey bar bounces off the top, at y = 40.0 (predictions are off by 0.07 pixels with it and
    0.08 without)."""
    edge = p[GREY_BAR_BOUNCE_TOP_EDGE]
    give = p[GREY_BAR_BOUNCE_TOP_GIVE]
    nudge = p[GREY_BAR_BOUNCE_TOP_NUDGE]
    spring = p[GREY_BAR_BOUNCE_TOP_SPRING]
    late = p[GREY_BAR_BOUNCE_TOP_LATE]
    for it in range(GREY_BAR, GREY_BAR + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            edge += late * s[it + VY]
            if s[it + Y] < edge and s[it + VY] < 0:
                s[it + Y] = edge + give * (edge - s[it + Y]) + nudge
                s[it + VY] *= -spring
                s[it + DOUBT_Y] += 1.0  # the next frames will tell just where it turned


PLAYER_AIM_X_EFFECTS = np.array([0.0, 0.0, 1.0, -1.0])


@inlined
def player_aim_x(p, s):
    """Button 3 (left) and button 2 (right) move a hidden aim of the player by 5.3 pixels, 1 frame
    late (predictions are off by 0.30 pixels with it and 4.15 without)."""
    push = p[PLAYER_AIM_X_PUSH]
    delay = p[PLAYER_AIM_X_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_AIM_X_EFFECTS, delay, 1)
        s[PLAYER + AIM_X] += push * button


@inlined
def player_aim_left(p, s):
    """The aim of the player goes no further to the left than x = -14.5 (predictions are off by 0.30
    pixels with it and 0.54 without)."""
    edge = p[PLAYER_AIM_LEFT_EDGE]
    if s[PLAYER + ALIVE]:
        s[PLAYER + AIM_X] = max(s[PLAYER + AIM_X], edge)


@inlined
def player_aim_right(p, s):
    """The aim of the player goes no further to the right than x = 161.5 (predictions are off by
    0.30 pixels with it and 0.46 without)."""
    edge = p[PLAYER_AIM_RIGHT_EDGE]
    if s[PLAYER + ALIVE]:
        s[PLAYER + AIM_X] = min(s[PLAYER + AIM_X], edge)


@inlined
def player_ease_x(p, s):
    """The player goes 51% of the way to its aim, within x = 18-126 (predictions are off by 0.30
    pixels with it and 3.37 without)."""
    rate = p[PLAYER_EASE_X_RATE]
    least = p[PLAYER_EASE_X_LEAST]
    most = p[PLAYER_EASE_X_MOST]
    if s[PLAYER + ALIVE]:
        s[PLAYER + X] += rate * (min(max(s[PLAYER + AIM_X], least), most) - s[PLAYER + X])


@inlined
def brown_bar_drag_x(p, s):
    """The brown bar keeps 0.973 of its speed along x from frame to frame (predictions are off by
    2.65 pixels with it and 3.39 without)."""
    keep = p[BROWN_BAR_DRAG_X_KEEP]
    if s[BROWN_BAR + ALIVE]:
        s[BROWN_BAR + VX] *= keep


@inlined
def brown_bar_coast_x(p, s):
    """The brown bar moves by its own velocity along x (predictions are off by 2.65 pixels with it
    and 4.69 without)."""
    if s[BROWN_BAR + ALIVE]:
        s[BROWN_BAR + X] += s[BROWN_BAR + VX]


@inlined
def brown_bar_bounce_left(p, s):
    """The brown bar bounces off the left, at x = 18.7 (predictions are off by 2.65 pixels with it
    and 3.03 without)."""
    edge = p[BROWN_BAR_BOUNCE_LEFT_EDGE]
    give = p[BROWN_BAR_BOUNCE_LEFT_GIVE]
    nudge = p[BROWN_BAR_BOUNCE_LEFT_NUDGE]
    spring = p[BROWN_BAR_BOUNCE_LEFT_SPRING]
    late = p[BROWN_BAR_BOUNCE_LEFT_LATE]
    if s[BROWN_BAR + ALIVE]:
        edge += late * s[BROWN_BAR + VX]
        if s[BROWN_BAR + X] < edge and s[BROWN_BAR + VX] < 0:
            s[BROWN_BAR + X] = edge + give * (edge - s[BROWN_BAR + X]) + nudge
            s[BROWN_BAR + VX] *= -spring
            s[BROWN_BAR + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@inlined
def brown_bar_bounce_right(p, s):
    """The brown bar bounces off the right, at x = 134.8 (predictions are off by 2.65 pixels with it
    and 2.83 without)."""
    edge = p[BROWN_BAR_BOUNCE_RIGHT_EDGE]
    give = p[BROWN_BAR_BOUNCE_RIGHT_GIVE]
    nudge = p[BROWN_BAR_BOUNCE_RIGHT_NUDGE]
    spring = p[BROWN_BAR_BOUNCE_RIGHT_SPRING]
    late = p[BROWN_BAR_BOUNCE_RIGHT_LATE]
    if s[BROWN_BAR + ALIVE]:
        edge += late * s[BROWN_BAR + VX]
        if s[BROWN_BAR + X] > edge and s[BROWN_BAR + VX] > 0:
            s[BROWN_BAR + X] = edge + give * (edge - s[BROWN_BAR + X]) + nudge
            s[BROWN_BAR + VX] *= -spring
            s[BROWN_BAR + DOUBT_X] += 1.0  # the next frames will tell just where it turned


@inlined
def orange_box_1_pursue_x(p, s):
    """The orange box 1 follows x of the orange box 2 +0.0, by at most 6 pixels (predictions are off
    by 0.00 pixels with it and 2.90 without)."""
    offset = p[ORANGE_BOX_1_PURSUE_X_OFFSET]
    rate = p[ORANGE_BOX_1_PURSUE_X_RATE]
    speed = p[ORANGE_BOX_1_PURSUE_X_SPEED]
    if s[ORANGE_BOX_1 + ALIVE] and s[ORANGE_BOX_2 + ALIVE]:
        gap = s[ORANGE_BOX_2 + X] + offset - s[ORANGE_BOX_1 + X]
        s[ORANGE_BOX_1 + X] += min(max(rate * gap, -speed), speed)


@inlined
def player_touches_grey_bar(p, s):
    """When the player touches a grey bar, the reward is +6 and the grey bar vanishes (seen 1,844
    times, contradicted 21 times)."""
    left = p[PLAYER_TOUCHES_GREY_BAR_LEFT]
    top = p[PLAYER_TOUCHES_GREY_BAR_TOP]
    right = p[PLAYER_TOUCHES_GREY_BAR_RIGHT]
    bottom = p[PLAYER_TOUCHES_GREY_BAR_BOTTOM]
    graze_left = p[PLAYER_TOUCHES_GREY_BAR_GRAZE_LEFT]
    graze_top = p[PLAYER_TOUCHES_GREY_BAR_GRAZE_TOP]
    graze_right = p[PLAYER_TOUCHES_GREY_BAR_GRAZE_RIGHT]
    graze_bottom = p[PLAYER_TOUCHES_GREY_BAR_GRAZE_BOTTOM]
    reward = p[PLAYER_TOUCHES_GREY_BAR_REWARD]
    near = p[PLAYER_TOUCHES_GREY_BAR_NEAR]
    far = p[PLAYER_TOUCHES_GREY_BAR_FAR]
    berth = p[PLAYER_TOUCHES_GREY_BAR_BERTH]
    nerves = p[PLAYER_TOUCHES_GREY_BAR_NERVES]
    if s[PLAYER + ALIVE]:
        for other in range(GREY_BAR, GREY_BAR + 8 * SLOT, SLOT):
            if s[other + ALIVE]:
                doubt = min(4 * abs(s[CHANCE] - 0.5), 1.0)  # a graze is nothing to plan on
                across, down = s[PLAYER + X] - s[other + X], s[PLAYER + Y] - s[other + Y]
                lined_up = left + doubt * graze_left <= across <= right - doubt * graze_right
                if lined_up and top + doubt * graze_top <= down <= bottom - doubt * graze_bottom:
                    s[REWARD] += reward
                    s[other + ALIVE] = False
                    s[RISK] += nerves * max(1 - min(across - near, far - across) / berth, 0.0)


@inlined
def grey_bar_reaches_bottom(p, s):
    """When a grey bar passes y = 174.0 (bottom), one of about 4 unreported lives is lost and the
    grey bar vanishes (seen 31 times, never contradicted)."""
    edge = p[GREY_BAR_REACHES_BOTTOM_EDGE]
    for it in range(GREY_BAR, GREY_BAR + 8 * SLOT, SLOT):
        if s[it + ALIVE]:
            if s[it + Y] >= edge:
                s[STATUS] = LOST
                s[it + ALIVE] = False


BUTTON_1_BRINGS_GREY_BAR_WAKES = np.array([0.0, 1.0, 0.0, 0.0])


@inlined
def button_1_brings_grey_bar(p, s):
    """While there is no grey bar, button 1 can bring it (seen 1,941 times)."""
    impatience = p[BUTTON_1_BRINGS_GREY_BAR_IMPATIENCE]
    if s[PLAYER + ALIVE]:
        if not any_alive(s, GREY_BAR, 8) and not BUTTON_1_BRINGS_GREY_BAR_WAKES[int(s[PRESSED])]:
            s[COST] += impatience


@inlined
def head_for_grey_bar(p, s):
    """It pays to be near a grey bar."""
    pull = p[HEAD_FOR_GREY_BAR_PULL]
    far = p[HEAD_FOR_GREY_BAR_FAR]
    if s[PLAYER + ALIVE]:
        x, y = s[PLAYER + X] - -4.5, s[PLAYER + Y] - 3.5
        s[COST] += pull * nearest(s, GREY_BAR, 8, x, y, far)


@inlined
def step(params, level, state, move, chance):
    """One frame."""
    state[REWARD], state[STATUS], state[CHANCE] = 0.0, GOING, chance
    press(state, PRESSED, 3, move)
    grey_bar_coast_y(params, state)
    grey_bar_bounce_top(params, state)
    player_aim_x(params, state)
    player_aim_left(params, state)
    player_aim_right(params, state)
    player_ease_x(params, state)
    brown_bar_drag_x(params, state)
    brown_bar_coast_x(params, state)
    brown_bar_bounce_left(params, state)
    brown_bar_bounce_right(params, state)
    orange_box_1_pursue_x(params, state)
    player_touches_grey_bar(params, state)
    grey_bar_reaches_bottom(params, state)
    return state[REWARD], int(state[STATUS])


@inlined
def moves(params, level, state, out):
    """One button of each group that moves things alike; the idle one comes first."""
    for i, button in enumerate((0, 1, 2, 3,)):
        out[i] = button
    return 4


@inlined
def heuristic(params, level, state):
    """What it costs to be where the player is."""
    state[COST] = state[RISK]
    button_1_brings_grey_bar(params, state)
    head_for_grey_bar(params, state)
    return state[COST]


@compiled
def observe(params, level, state, frame, move):
    """Predict the frame, then correct the state by what it shows. True on a surprise."""
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    seen = level[SIGHTINGS][: see(level, frame)]
    state[RISK], surprised = 0.0, False

    surprised |= match(state, GREY_BAR, 8, seen, 0, 17.0, 5)
    for it in range(GREY_BAR, GREY_BAR + 8 * SLOT, SLOT):
        if state[it + ALIVE]:
            surprised |= follow_place(state, it, 0, 1.0, 0.0, 0.0)
            surprised |= follow_flight(
                state, it, 1, params[GREY_BAR_Y_FIRST_SPEED], params[GREY_BAR_Y_DRIFT]
            )

    surprised |= match(state, PLAYER, 1, seen, 1, 17.0, 5)
    if state[PLAYER + ALIVE]:
        surprised |= follow_place(
            state, PLAYER, 0, params[PLAYER_X_TRUST], params[PLAYER_X_AIM_TRUST], 0.0
        )
        surprised |= follow_place(state, PLAYER, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, ORANGE_BOX_1, 1, seen, 2, 17.0, 5)
    if state[ORANGE_BOX_1 + ALIVE]:
        surprised |= follow_place(
            state, ORANGE_BOX_1, 0, params[ORANGE_BOX_1_X_TRUST], params[ORANGE_BOX_1_X_AIM_TRUST], 0.0
        )
        surprised |= follow_place(state, ORANGE_BOX_1, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, ORANGE_BOX_2, 1, seen, 3, 17.0, 1)
    if state[ORANGE_BOX_2 + ALIVE]:
        surprised |= follow_place(state, ORANGE_BOX_2, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, ORANGE_BOX_2, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, BROWN_BAR, 1, seen, 4, 19.0, 1)
    if state[BROWN_BAR + ALIVE]:
        surprised |= follow_flight(
            state, BROWN_BAR, 0, params[BROWN_BAR_X_FIRST_SPEED], params[BROWN_BAR_X_DRIFT]
        )
        surprised |= follow_place(state, BROWN_BAR, 1, 1.0, 0.0, 0.0)
    return surprised


def begin(params):
    """The scenery, and a state with nothing in it."""
    state = np.zeros(STATE_SIZE)
    state[PRESSED : PRESSED + 3] = 0
    return make_scene(BACKGROUND, FIELD, SPRITES), state


def render(params, level, state):
    """The frame that a state shows."""
    picture = draw_field(BACKGROUND, FIELD)
    draw_objects(picture, state, GREY_BAR, 8, SPRITES[0])
    draw_objects(picture, state, PLAYER, 1, SPRITES[1])
    draw_objects(picture, state, ORANGE_BOX_1, 1, SPRITES[2])
    draw_objects(picture, state, ORANGE_BOX_2, 1, SPRITES[3])
    draw_objects(picture, state, BROWN_BAR, 1, SPRITES[4])
    return picture


SPRITES = [
    Sprite(  # a grey bar
        [Look((5, 15), (0x8e8e8e, 0x4a4a4a, 0x6f6f6f, 0x000000, 0xaaaaaa, 0xfc9090))],
        zone=(0, 0, 160, 210), cut=(0, 16, 160, 187), haunt=(18, 41, 142, 187),
        art="""
            ..5..
            ..55.
            ...5.
            ...4.
            ..4..
            .4...
            .4...
            ..3..
            .111.
            .222.
            00000
            00000
            .222.
            .111.
            ..3..
        """,
    ),
    Sprite(  # the player
        [
            Look((14, 8), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
            Look((14, 15), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
        ],
        zone=(0, 0, 160, 160), cut=(0, 16, 160, 210), haunt=(18, 140, 140, 156),
        art="""
            ..0000000000..
            ..22222222....
            00..00..00..00
            00..00..00..00
            11..11..11..11
            11..11..11..11
            33..33..33..33
            33333333333333
        """,
    ),
    Sprite(  # the orange box 1
        [
            Look((14, 8), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
            Look((14, 15), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
        ],
        zone=(0, 160, 160, 176), cut=(0, 16, 160, 210), haunt=(18, 148, 140, 172),
        art="""
            ..0000000000..
            ..22222222....
            00..00..00..00
            00..00..00..00
            11..11..11..11
            11..11..11..11
            33..33..33..33
            33333333333333
        """,
    ),
    Sprite(  # the orange box 2
        [
            Look((14, 8), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
            Look((14, 15), (0xa2a22a, 0x86861d, 0x545cd6, 0x69690f)),
        ],
        zone=(0, 176, 160, 210), cut=(0, 16, 160, 210), haunt=(18, 164, 140, 188),
        art="""
            ..0000000000..
            ..22222222....
            00..00..00..00
            00..00..00..00
            11..11..11..11
            11..11..11..11
            33..33..33..33
            33333333333333
        """,
    ),
    Sprite(  # the brown bar
        [Look((7, 30), (0x4a4a4a, 0x86861d, 0x69690f, 0xe39759, 0xd5824a, 0x484800, 0xd6d6d6))],
        zone=(0, 0, 160, 210), cut=(0, 16, 160, 210), haunt=(17, 19, 142, 49),
        art="""
            ..555..
            .22222.
            .11111.
            .00000.
            00.0.00
            0000000
            444.444
            .33.33.
            .33333.
            .33.33.
            .3.3.3.
            ..333..
            ..444..
            ..000..
            .66666.
            0000000
            6666666
            0000000
            6666666
            0000000
            6.666.6
            00.0.00
            6.666.6
            00.0.00
            6.666.6
            00.0.00
            6.666.6
            3.....3
            3.....3
            .3...3.
        """,
    ),
]
FIELD = (0, 16, 160, 210)  # what is outside shows only scores and the like
BACKGROUND = unpack(
    "eNrt18GNwjAQhtE0RDNRjtRCCSkv9eSK7GFscYCx9H59QisWLn5rRbttZmZmZmZmlu20pcb3u0Pja3yNr/E1vnz58nVi"
    "/j8yvsbX+Bpfvnz58uVrfI2v8TW+xpcvX77G1/gaX+NrfPny5Wt8ja/xNb7Gly9fvsbX+Fod3/310ELx5cuXr/iKr/iK"
    "r/jy5ctXfMVXfMVXfPny5Su+4iu+4iu+fPnyFV/xFV/xFV++fPk6Mb7iK77iK758+fLly1d8xVd8xVd8+fLlK77iK77i"
    "K758+fIVX/EVX/EVX758+Yqv+Iqv+IovX758xVd8xVd8xZcvX75OjK/4iq/4ii9fvnz58hVf8RVf8RVfvnz5iq/4iq/4"
    "ii9fvnzFV3zFV3zFly9fvuIrvuIrvuLLly9f8RVf8RVf8eXLl68T4yu+4iu+4suXL1++fMVXfMVXfMWXL1++4iu+4iu+"
    "4suXL1/xFV9V8DX72Y7nFTb8jKMrzpq80/xMc9E7+87Xvza4zbfCd8K/HPvL5Q1der7+kzMftjr3NyRrbu6n+9v/lu8S"
    "9zd5HOevfKv5Js/f4f31/DUzMzMzMzMzMzMzM5vfDbq7B+o=",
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
