# A policy for ALE/Boxing-v5, written by distill from 25,000 frames.
#
#     distill fit --env ALE/Boxing-v5 --env-arg repeat_action_probability=0 --frames 25000 --seed 0
#
# It needs only numpy and numba: make a `Policy()`, call `reset()` before each episode and
# `act(frame)` for each action. `FIT` below holds the game's settings and the versions used.

# # Rules
#
# Positions are of top left corners, in pixels: x to the right, y down.
#
# ## Verified
#
# - The black bar is 14 by 47 pixels of #000000. [steps 0-9005] [code observe]
# - The player is 14 by 47 pixels of #d6d6d6. [steps 0-9005] [code observe]
# - Buttons 7, 9 and 15 (left) and buttons 6, 10, 11 and 16 (right) move the player by 4 pixels, 0.2
#   frames late (predictions are off by 3.99 pixels with it and 3.88 without). [steps 0-9005] [code
#   player_steer_x]
# - The player stops at the left, at x = 34.0 (predictions are off by 3.99 pixels with it and 4.26
#   without). [steps 0-9005] [code player_stop_left]
# - The player stops at the right, at x = 112.0 (predictions are off by 3.99 pixels with it and 4.05
#   without). [steps 0-9005] [code player_stop_right]
# - Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3 frames
#   late (predictions are off by 3.46 pixels with it and 4.33 without). [steps 0-9005] [code
#   player_steer_y]
# - The player stops at the top, at y = 39.5 (predictions are off by 3.46 pixels with it and 3.61
#   without). [steps 0-9005] [code player_stop_top]
# - The player stops at the bottom, at y = 125.5 (predictions are off by 3.46 pixels with it and
#   3.65 without). [steps 0-9005] [code player_stop_bottom]
#
# ## Assumed
#
# - The laws say too little of what pays, so the policy plays by habit: it presses the button that
#   has been worth most with things where they are. [code moves]
# - Along x, 95% of its moves are towards the black bar. [code moves]
# - Along y, 70% of its moves are towards the black bar. [code moves]
# - It presses buttons 1, 10, 11, 12, 13, 14, 15, 16 and 17 with the black bar 12 to 25 pixels away
#   in x and 0 to 12 in y in 46% of such frames, and in 14% of others. [code moves]
# - It keeps the black bar 12 to 25 pixels away in x and 12 to 25 in y in 38% of frames, up from
#   13%. [code moves]
#
# ## To test
#
# - A reward came 261 times with no law for it. [steps 161, 181, 382, 708]
# - A penalty came 221 times with no law for it. [steps 62, 105, 176, 198]
# - A lost life came 3 times with no law for it. [steps 1786, 3573, 5360]
#
# ## Replay
#
# On the whole recording: mean error 4.31 px at 1, 12.77 px at 10, 16.94 px at 60 frames ahead; 0 of
# 2807 events foreseen, 0 imagined; 99% of changing pixels covered.
# The first mismatch is at step 167: the #000000 object at 109, 58 is 4 px from its prediction.

FIT = {'command': 'distill fit --env ALE/Boxing-v5 --env-arg repeat_action_probability=0 --frames '
                  '25000 --seed 0',
       'author': 'builtin',
       'frames_used': 25000,
       'game': {'kind': 'physics',
                'env': 'ALE/Boxing-v5',
                'args': {'repeat_action_probability': 0},
                'shape': [210, 160, 3],
                'actions': 18,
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


# ── Senses: a frame as a row of numbers about the player and what is around it, for habits to use ─

type Senses = NDArray[np.float32]
# For each button its way along x and y, and its deed; the kinds' sizes; the player; the floor.
type Body = tuple[Table, Floats, int, int]

SIDE = 185  # lengths are for a frame with sides of this many pixels, and scale with it
# A distance is shared between the two marks that it lies between.
FINE = np.array([-70.0, -48, -34, -25, -18, -12, -7, -3, 0, 3, 7, 12, 18, 25, 34, 48, 70])
COARSE = np.array([-56.0, -20, 0, 20, 56])
EVEN = np.linspace(-0.5, 0.5, 11)
FAINT = 0.25  # the mirror is named so softly that it takes much evidence to matter
BUTTONS = 18  # that are told apart
VIEW, WIDE = 9, 7  # cells along a side of the near and the far view of the scenery

# The senses of the player, and then of each kind. Of two for the axes, x comes first.
MIRROR, ALWAYS, WAY, DEEDS, HELD, SPOT, MARKS, NEAR_VIEW, FAR_VIEW, FIRST_KIND = np.cumsum(
    [0, 2, 1, 2, 3, BUTTONS, 2, 2 * len(EVEN), VIEW**2, WIDE**2]
).tolist()
THERE, STEP, TILT, LIMBS, LIMBS_BEFORE, OFFSET, GAPS, OTHERS, EACH_KIND = np.cumsum(
    [0, 1, 2, 2, 4, 4, 2, 2 * len(FINE), len(COARSE) ** 2]
).tolist()
# The habits' part of the state has the button to press, the latest deeds, and each kind's trace:
# where its nearest object was, how far that reached out, and which sighting it is.
FAVOURITE, LATEST_DEEDS, FIRST_TRACE = 0, 1, 4
WAS_AT, REACHED, WHICH, TRACE = 0, 2, 6, 7


@inlined
def middle_of(sighting: Floats, sizes: Floats, axis: int) -> float:
    size = sizes[int(sighting[OF_KIND]), axis]
    return (sighting[LEAST + axis] + sighting[MOST + axis] + size) / 2


@compiled
def closest_to(seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> tuple[int, float]:
    best, least = -1, np.inf
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind:
            away = abs(middle_of(seen[i], sizes, 0) - x) + abs(middle_of(seen[i], sizes, 1) - y)
            if away + 20 * seen[i, MISFIT] < least:
                best, least = i, away + 20 * seen[i, MISFIT]
    return best, least


@compiled
def facing(body: Body, seen: Sightings, nearest: int, axis: int, at: float) -> int:
    """-1 to mirror an axis. Only one along which the player goes both ways can be."""
    back = forth = False
    for way in body[0][axis]:
        back, forth = back or way < 0, forth or way > 0
    is_behind = nearest >= 0 and middle_of(seen[nearest], body[1], axis) < at
    return -1 if is_behind and back and forth else 1


@compiled
def between(marks: Floats, value: float) -> tuple[int, float]:
    """The mark below a value, and how far that is on the way to the next."""
    low = 0
    while low < len(marks) - 2 and value > marks[low + 1]:
        low += 1
    return low, min(max((value - marks[low]) / (marks[low + 1] - marks[low]), 0.0), 1.0)


@compiled
def mark(out: Senses, first: int, marks: Floats, value: float, weight: float) -> None:
    low, share = between(marks, value)
    out[first + low] += weight * (1 - share)
    out[first + low + 1] += weight * share


@compiled
def sense_object(
    out: Senses, trace: Floats, sighting: Floats, sizes: Floats, ways: tuple[int, int], unit: float
) -> None:
    """How it moves, and how far it reaches out of its usual outline, as when it strikes."""
    out[THERE] = 1
    for axis in range(2):
        at, half = middle_of(sighting, sizes, axis), sizes[int(sighting[OF_KIND]), axis] / 2
        step = (at - trace[WAS_AT + axis]) / unit
        out[STEP + axis] = ways[axis] * np.tanh(step / 5) * 2 * (abs(step) < 24)
        out[TILT + axis] = ways[axis] * np.tanh((sighting[CENTRE + axis] - at) / unit / 2) * 2
        trace[WAS_AT + axis] = at
        for end in range(2):
            limb = (sighting[OUTLINE + 2 * end + axis] - at) * (2 * end - 1) - half
            side, kept = 2 * (end ^ (ways[axis] < 0)) + axis, REACHED + 2 * end + axis
            out[LIMBS_BEFORE + side] = trace[kept]
            out[LIMBS + side] = trace[kept] = 2 * np.tanh(limb / unit / 12)


@compiled
def sense_scenery(
    out: Senses, cells: int, frame: Pixels, floor: int, x: float, y: float, dx: float, dy: float
) -> None:
    """How much of each cell around a place is not bare floor."""
    pixels, (height, width, channels) = frame.reshape(frame.size), frame.shape
    for row in range(4 * cells):
        down = int(y + (row + 0.5 - 2 * cells) * dy / 4)
        for column in range(4 * cells):
            across = int(x + (column + 0.5 - 2 * cells) * dx / 4)
            if 0 <= across < width and 0 <= down < height:
                colour = colour_at(pixels, (down * width + across) * channels, channels)
                out[row // 4 * cells + column // 4] += (colour != floor) / 32


@compiled
def sense(
    out: Senses, memory: Floats, body: Body, seen: Sightings, frame: Pixels, move: int
) -> None:
    """With no player, which is kind -1, the senses are those of the frame's middle."""
    effects, sizes, player, floor = body
    (height, width, _), traces = frame.shape, memory[FIRST_TRACE:]
    unit, x, y = (height + width) / 2 / SIDE, width / 2, height / 2
    if player >= 0:
        x, y = traces[player * TRACE + WAS_AT], traces[player * TRACE + WAS_AT + 1]
        i = traces[player * TRACE + WHICH] = closest_to(seen, sizes, player, x, y)[0]
        if i >= 0:
            x, y = middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
    nearest, least = -1, np.inf
    for kind in range(len(sizes)):
        if kind != player:
            i, away = closest_to(seen, sizes, kind, x, y)
            traces[kind * TRACE + WHICH] = i
            nearest, least = (i, away) if away < least else (nearest, least)
    out[:], out[ALWAYS], button = 0, 1, max(move, 0)
    ways = facing(body, seen, nearest, 0, x), facing(body, seen, nearest, 1, y)
    for axis, (way, at, length) in enumerate(((ways[0], x, width), (ways[1], y, height))):
        out[MIRROR + axis], out[WAY + axis] = FAINT * way, way * effects[axis, button]
        out[SPOT + axis] = 4 * way * (at / length - 0.5)
        mark(out, MARKS + axis * len(EVEN), EVEN, out[SPOT + axis] / 4, 1.0)
    # A button with no known way may still have begun something, such as a grip.
    out[HELD + button % BUTTONS] = not (effects[0, button] or effects[1, button])
    for back in range(2, -1, -1):
        deed = memory[LATEST_DEEDS + back - 1] if back else effects[2, button]
        out[DEEDS + back] = memory[LATEST_DEEDS + back] = deed
    dx, dy = ways[0] * unit, ways[1] * unit
    sense_scenery(out[NEAR_VIEW:], VIEW, frame, floor, x, y, 4 * dx, 4 * dy)
    sense_scenery(out[FAR_VIEW:], WIDE, frame, floor, x, y, 14 * dx, 14 * dy)
    for i in range(len(seen)):
        kind = int(seen[i, OF_KIND])
        if kind >= len(sizes):
            continue
        own, trace = out[FIRST_KIND + kind * EACH_KIND :], traces[kind * TRACE :]
        across = (middle_of(seen[i], sizes, 0) - x) / dx
        down = (middle_of(seen[i], sizes, 1) - y) / dy
        if i == trace[WHICH]:
            sense_object(own, trace, seen[i], sizes, ways, unit)
            for axis, gap in enumerate((across, down)):
                own[OFFSET + axis] = 2.5 * np.tanh(gap / 50)
                mark(own, GAPS + axis * len(FINE), FINE, gap, 1.0 * (kind != player))
        elif seen[i, MISFIT] <= 2 * WHOLE:
            row, share = between(COARSE, down)
            mark(own, OTHERS + row * len(COARSE), COARSE, across, (1 - share) / 2)
            mark(own, OTHERS + (row + 1) * len(COARSE), COARSE, across, share / 2)


# ── Habits: a small network that says what each button has been worth, where no law says why ──────

type Layers = tuple[Senses, Senses, Senses]
# The body; the weights of each layer; and room for the senses and for what each layer gives.
type Habits = tuple[Body, Layers, Senses, Layers]


def make_habits(
    weights: list[NDArray[Any]],
    effects: list[list[int]],
    sprites: list[Sprite],
    player: int,
    floor: int,
) -> Habits:
    """The last layer gives a worth for each mirror and button. The scale of a layer is free."""
    sizes = np.array([sprite.looks[0].size for sprite in sprites], np.float64).reshape(-1, 2)
    first, second, last = (layer.astype(np.float32) for layer in weights)
    room = first[0].copy(), second[0].copy(), last[0].copy()
    body = np.array(effects), sizes, player, floor
    return body, (first, second, last), first[:, 0].copy(), room


@compiled
def pass_on(signals: Senses, weights: Senses, out: Senses, least: float) -> None:
    out[:] = 0
    for i in range(len(signals)):
        signal = signals[i]
        if signal != 0:
            for j in range(len(out)):
                out[j] += signal * weights[i, j]
    for j in range(len(out)):
        out[j] = max(out[j], least)


@compiled
def react(s: Floats, habits: Habits, seen: Sightings, frame: Pixels, move: int) -> None:
    """Sense the frame that a move led to, and note the button that seems worth most."""
    body, weights, senses, (first, second, worths) = habits
    sense(senses, s, body, seen, frame, move)
    pass_on(senses, weights[0], first, 0.0)
    pass_on(first, weights[1], second, 0.0)
    pass_on(second, weights[2], worths, -np.inf)
    buttons, best = len(worths) // 4, 0
    own = worths[buttons * ((senses[MIRROR] < 0) + 2 * (senses[MIRROR + 1] < 0)) :]
    for button in range(buttons):
        best = button if own[button] > own[best] else best
    s[FAVOURITE] = best


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

# The state: this frame's results and chance, the latest buttons, and a slot per object.
REWARD, STATUS, COST, RISK, HURRY, DROUGHT, CHANCE, PRESSED = range(8)
BLACK_BAR = PRESSED + 2
PLAYER = BLACK_BAR + SLOT
HABIT = PLAYER + SLOT
STATE_SIZE = HABIT + FIRST_TRACE + 2 * TRACE

PARAMS = {
    "PLAYER_STEER_X_PUSH": 4,
    "PLAYER_STEER_X_DELAY": 0.2,
    "PLAYER_STOP_LEFT_EDGE": 34,
    "PLAYER_STOP_RIGHT_EDGE": 112,
    "PLAYER_STEER_Y_PUSH": 4,
    "PLAYER_STEER_Y_DELAY": 0.3,
    "PLAYER_STOP_TOP_EDGE": 39.5,
    "PLAYER_STOP_BOTTOM_EDGE": 125.5,
}
(
    PLAYER_STEER_X_PUSH, PLAYER_STEER_X_DELAY, PLAYER_STOP_LEFT_EDGE, PLAYER_STOP_RIGHT_EDGE,
    PLAYER_STEER_Y_PUSH, PLAYER_STEER_Y_DELAY, PLAYER_STOP_TOP_EDGE, PLAYER_STOP_BOTTOM_EDGE,
) = range(len(PARAMS))

MOVE_COUNT = 18
PLANNING = {"pace": 1, "whim": 0.003}


PLAYER_STEER_X_EFFECTS = np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, -1.0, 0.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, -1.0, 1.0, 0.0])


@inlined
def player_steer_x(p, s):
    """Buttons 7, 9 and 15 (left) and buttons 6, 10, 11 and 16 (right) move the player by 4 pixels,
    0.2 frames late (predictions are off by 3.99 pixels with it and 3.88 without)."""
    push = p[PLAYER_STEER_X_PUSH]
    delay = p[PLAYER_STEER_X_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_X_EFFECTS, delay, 1)
        s[PLAYER + X] += push * button


@inlined
def player_stop_left(p, s):
    """The player stops at the left, at x = 34.0 (predictions are off by 3.99 pixels with it and
    4.26 without)."""
    edge = p[PLAYER_STOP_LEFT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] < edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


@inlined
def player_stop_right(p, s):
    """The player stops at the right, at x = 112.0 (predictions are off by 3.99 pixels with it and
    4.05 without)."""
    edge = p[PLAYER_STOP_RIGHT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] > edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


PLAYER_STEER_Y_EFFECTS = np.array([0.0, 0.0, -1.0, 0.0, 0.0, 1.0, -1.0, -1.0, 1.0, 0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])


@inlined
def player_steer_y(p, s):
    """Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3
    frames late (predictions are off by 3.46 pixels with it and 4.33 without)."""
    push = p[PLAYER_STEER_Y_PUSH]
    delay = p[PLAYER_STEER_Y_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_Y_EFFECTS, delay, 1)
        s[PLAYER + Y] += push * button


@inlined
def player_stop_top(p, s):
    """The player stops at the top, at y = 39.5 (predictions are off by 3.46 pixels with it and 3.61
    without)."""
    edge = p[PLAYER_STOP_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] < edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def player_stop_bottom(p, s):
    """The player stops at the bottom, at y = 125.5 (predictions are off by 3.46 pixels with it and
    3.65 without)."""
    edge = p[PLAYER_STOP_BOTTOM_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] > edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def step(params, level, state, move, chance):
    """One frame."""
    state[REWARD], state[STATUS], state[CHANCE] = 0.0, GOING, chance
    press(state, PRESSED, 2, move)
    player_steer_x(params, state)
    player_stop_left(params, state)
    player_stop_right(params, state)
    player_steer_y(params, state)
    player_stop_top(params, state)
    player_stop_bottom(params, state)
    return state[REWARD], int(state[STATUS])


@inlined
def moves(params, level, state, out):
    """Only the button that habit favours."""
    out[0] = int(state[HABIT + FAVOURITE])
    return 1


@inlined
def heuristic(params, level, state):
    """What it costs to be where the player is."""
    state[COST] = state[RISK]
    return state[COST]


@compiled
def observe(params, level, state, frame, move):
    """Predict the frame, then correct the state by what it shows. True on a surprise."""
    if move != NO_MOVE:
        step(params, level, state, move, 0.5)
    seen = level[0][SIGHTINGS][: see(level[0], frame)]
    react(state[HABIT:], level[1], seen, frame, move)
    state[RISK], surprised = 0.0, False

    surprised |= match(state, BLACK_BAR, 1, seen, 0, 31.0, 2)
    if state[BLACK_BAR + ALIVE]:
        surprised |= follow_place(state, BLACK_BAR, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, BLACK_BAR, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, PLAYER, 1, seen, 1, 31.0, 1)
    if state[PLAYER + ALIVE]:
        surprised |= follow_place(state, PLAYER, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, PLAYER, 1, 1.0, 0.0, 0.0)
    return surprised


def begin(params):
    """The scenery, and a state with nothing in it."""
    state = np.zeros(STATE_SIZE)
    state[PRESSED : PRESSED + 2] = 0
    habits = make_habits(WEIGHTS, BUTTON_EFFECTS, SPRITES[:2], 1, 0x6e9c42)
    return (make_scene(BACKGROUND, FIELD, SPRITES), habits), state


def render(params, level, state):
    """The frame that a state shows."""
    picture = draw_field(BACKGROUND, FIELD)
    draw_objects(picture, state, BLACK_BAR, 1, SPRITES[0])
    draw_objects(picture, state, PLAYER, 1, SPRITES[1])
    return picture


SPRITES = [
    Sprite(  # the black bar
        [Look((14, 47), (0x000000,))],
        zone=(0, 0, 160, 210), cut=(0, 40, 160, 210), haunt=(34, 40, 127, 172),
        art="""
            ...000........
            ..00000.......
            .000000..0000.
            .000000000000.
            00000000000000
            00000000000000
            00000000000000
            00000000..0000
            00000000..0000
            .000000..0000.
            .000000..0000.
            ..0000..0000..
            ..0000..0000..
            .......0000...
            .......0000...
            .......0000...
            .......000....
            ......0000....
            .....000000...
            ....00000000..
            ....00000000..
            ....00000000..
            ..0000000000..
            ..0000000000..
            ..0000000000..
            ....00000000..
            ....00000000..
            ....00000000..
            .....000000...
            ......0000....
            .......000....
            .......0000...
            .......0000...
            .......0000...
            ..0000..0000..
            ..0000..0000..
            .000000..0000.
            .000000..0000.
            00000000..0000
            00000000..0000
            00000000000000
            00000000000000
            00000000000000
            .000000000000.
            .000000..0000.
            ..00000.......
            ...000........
        """,
    ),
    Sprite(  # the player
        [Look((14, 47), (0xd6d6d6,))],
        zone=(0, 0, 160, 210), cut=(0, 24, 160, 210), haunt=(34, 40, 127, 172),
        art="""
            ........000...
            .......00000..
            .0000..000000.
            .000000000000.
            00000000000000
            00000000000000
            00000000000000
            0000..00000000
            0000..00000000
            .0000..000000.
            .0000..000000.
            ..0000..0000..
            ..0000..0000..
            ...0000.......
            ...0000.......
            ...0000.......
            ....000.......
            ....0000......
            ...000000.....
            ..00000000....
            ..00000000....
            ..00000000....
            ..0000000000..
            ..0000000000..
            ..0000000000..
            ..00000000....
            ..00000000....
            ..00000000....
            ...000000.....
            ....0000......
            ....000.......
            ...0000.......
            ...0000.......
            ...0000.......
            ..0000..0000..
            ..0000..0000..
            .0000..000000.
            .0000..000000.
            0000..00000000
            0000..00000000
            00000000000000
            00000000000000
            00000000000000
            .000000000000.
            .0000..000000.
            .......00000..
            ........000...
        """,
    ),
]
FIELD = (0, 24, 160, 210)  # what is outside shows only scores and the like
BACKGROUND = unpack(
    "eNrt2NsNgjAYgNEOwTj64kDO4gBu4w7MY6IvpJQiKLaUY74QwyUxPf4BDSH9ut4vaqDAl6/4iq/4vur7voFV5Su+4lvn"
    "wvIVXzX5/LzrR+h6BsT8ml/xFV/xFd9h3Sm8W3rVov18C+KuO2p+9x5f91++5pcvX75bPz8vopw63/Ozjun7uJ2TWeGy"
    "68aXL1++fPmqPV+tiy9fvnz58uXLl0jbvlPWfgGVXSu+fPny5ctXfPny5cuXL1++fPny5Su+fPny5cuXL1++fPnyJciX"
    "L1++fPny5cuXL1++fPmKL1++fPny5cuXL1++fMWXL1++fPny5cuXL1++4suXL1++fPny5cuXL1/x5cuXL1++fPny5cuX"
    "r/jy5cuXL1++fPny5cuXIF++fPny5cuXL1++fPny5Su+fPny5cuXL1++fPnyFV++fPny5cuXL1++fPmKL1++fPny5cuX"
    "L1++fMWXL1++fPny5cuXL1++4suXL1++fPny5cuXL1+CfPny5cuXL1++fPny5cuXr/jy5cuXL1++fPny5ctXfPny5cuX"
    "L1++fPny5Su+fPny5cuXL1++fPnyFV++fPny5cuXL1++fPlq777Dz6nv48uXL1++fPnyJXJMX7+Ayq4bX758+fLlq/+3"
    "xf/P4vvbulNINnsO38pZM3ui90fQbMl3OIPDN9E2wo2uSu5JfnP4FhnepMuYb3zmJyfzrWd+k2TR5E7N7/go313Mb+Z2"
    "nN/yrc03c/+dnV/3X/EVX/EVX/EVX77iK77iK77iK74H6Qnlh/ZE",
    (210, 160, 3),
)
# For each button: its way along x, its way along y, and whether it does more.
BUTTON_EFFECTS = [
    [0, 0, 0, 1, -1, 0, 1, -1, 1, -1, 0, 1, -1, 0, 1, -1, 1, -1],
    [0, 0, -1, 0, 0, 1, -1, -1, 1, 1, -1, 0, 0, 1, -1, -1, 1, 1],
    [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
]
WEIGHTS = [
    unpack(
        "eNrsvFmvLUl23xdzRM57Ovucc6eqrq7m2GRTkBo2YBsGTEOCHvzkF38BfxS/+NGGnvxuGbABD/Ig2bJAcexms1nV1V3T"
        "rTudedhjzpEZk1dekiYsErYJixIM9q5b956zh8yMiLX+6/ePiNx1dfvxk+NFfuY7Q5fh5jQpzeys+Fun4+J75nTFEO/p"
        "J0UxfP6xfWuWz6175hpx0nx4gdwtUuXN38/Oop92+Awt31U6fqp3YcRR2d/zZyeFTrLncYOeZOvl+hEl39/Q9dqzeTWm"
        "6N330/O3P41+/XFdpHuD45fb5FX6TuATdlF9a0U/cOnuoTwhv/AkifeBiIdxHNMP2932hzOy/qrxD/tLNCuQWzbzJdu8"
        "nV9R9DT+korDm+t5dqD9ov90UdvqV3/hO+4cIVx8kN73quzX8f3eBS9w9ce/2FTtrv7NFUKOEEQJRhQThEKMMA0JJgFh"
        "HBwOJGBEQkCEwXHI9CT8IR5R+A9hT3BAyGOcIEbhTQgOgwL2mGACn6Twbo/gLxQogSfI9DN8AM5GKIU3o+Brgx1pRp45"
        "r+FwyradlMpY6eygPeVOShLxmDo+nsjRBOdOBeMHibZX6ED5Pe5oG0uJ8ICM4p7c7FHiHL5EjqfxKRpSxA8oiMIV1MZw"
        "CXrRyx3ZvfB4tMzkwue99tAQ3xoaMeHZrJbOHM2Y0zDuOskSp2gypr5zjpediTWR0RgxVGLEAnM4M3xkDgnkh1kR1+Wa"
        "8+BC0whJI98Eg0zNaNe7OUtY8Hwgvun8KcWzmttxSHHycCdMF+Ld4cCWpazIbiUXj1loH7i+NU3q/WmW6/DwVXmjD0eL"
        "KVoeC5VM479g2TPu6oREEp1wzrYnXRiGdsyLp/uuWd1RZzxHwmZ25AtHwsykWPuD2wcZ1K6Ic67G6/rTgd72crNd8ApZ"
        "MRuHvdSzOO41GeK4zbPo8FnxtSjFZdd1HEUx3dHFhUBiOnKnUlR3MpVIK3EcKqKLgiWdJsqj374OHW87xOvscNTpUuDw"
        "NLXcNrqzqzHLnxZDl7iYiP4863Vrlm5foyiJwx/EzaDSXRJl5Mzz42JG60dsYzsyeyaKZnlfpjcDOng0IqviU8/dMUKE"
        "dBtJjSi6Z63FzVkXUWvQ4E/QLUqrwbvrxzhHqoNuIHyM/Kv8V4Y0nQtcZ+irQ8qTmTzZbg+kMeKeqIvPzMeoj9KbCF8q"
        "uzp7cT9XWX+qz+fL/icBQaQit0Hms32EK/1hD5H/tqrb5MxW1/T+KIb60iwG6xN2jVCn8xghe7jfpOwhegxpQfLFVuWC"
        "v1nN7g7QrgqGcJVqcTrmaKfqAp3t47XDs8fxRsaLDo9DwsadbfZrZzj9wuj6QaEXFJkkA83q+/0CI5yHReG4//zEQsub"
        "J7yIsoSdDxzRRz9YR7Ypn9lWLB4yKX7S6Mf1rRNf1ujnj58/fv74+ePnj58/fv74G/dgKRYZjQdgeBYTbjNDaxGTjktq"
        "aT1Dfs8ShCLEBmyOVpW8wcoQ3a9RhtAYqA2G66pP0JgbFnVtGxiXmAmXwZGyVA0j8iE1raJsGHC3Fm2PR7kvI5p4tTSo"
        "PPJylVWBnTwM/sFiAxSOjcsaNjiZICyo50wgQEFMeERo7ecHf3hLHRo5svREhMofbW2QELZlB/1YDHtwMdtUgcsYWmcZ"
        "kuIE8eKOEXu+SKqOyPHa0pWhIrLl/m/6+D/cEmn4dZcqkmairB512WBpNmHTEZQ0G795HS4dsRyZCCUPhzJr6IzEqkXz"
        "FBXm/KgojW4riYbq8aQr3wY1DGAo70PMcbwdb8AqMru4zY5lc3JXpE2NmsaaTiQGH9khyAPe33f93bvky2h9WBL3sP8Z"
        "8Xp4nfwPKmxPfq8O/Vh3ocN/UPjnT+MfvK4K/Nqvg9+gao0oX23q2D6ibY/4NgIH/wVCd68OJ+LH8h3z+BM/r1MkwhU7"
        "dW+/8zzezB/bp/h6vUqHpt7b8t6O4x9pJz79RJ2VYIKvQ4YW48pg84dJE61ORfV187SvB5ndBk5ms+pA0bxenSy6pw8o"
        "SLQyGp817tdOJIZcWO4rS1aXz76qUx1ml8Lbr491p1CXjh+fN3pn8/PvfXI3P/n0nHz3V+O7T4buIhzpjriXLpz9lJKr"
        "G1fVkhQvRqU/vntEzbtU82KpfpaExz49N3qVsV8dYuWQk2OHthopvE9L1Xr+HPxf66PqPOPfvpUPR7TgF3fx/fZqkzik"
        "qncjKh2O4og/7og9tofV230R6LHSiaGNCESVp4Qqi4PM7aEechlR6mLhG0LuB+eHKhsPgnhmgvehD7XKHZIUHU0hIxJG"
        "FXIY5c2eaowHqwsLLjSlLs1mLPYIJYh6kaDQNQOXMZ1xrwWXczUbT48qV3hNhC8d4QuiKj5kXcb9J1LIkpYfWqPjhecn"
        "jYpHv+2zd3GLl7bYPnyACoRiao/DoOy7I0eH9WweN68PLo6c5IzFSzNImtxb5LrFqGUvjI/tKdmUZV+UVTIOpXn2Jvp5"
        "Bfj541/n49m2e3h7vE5+5K7+8KqpP/j0Yf/q6efaXfTun+Xbl2/Lp28XWysNwr/yra9G/cp+laryjXxbIXaLSD3ffJf+"
        "9Nn88AX6IVv+4u7d8QV1X9/MmmNz141186ORGXRa2Hrx068ZypV9+1BHF8nv78L1LRdZ/CmOHMNfQoYeLrr2Oh0TsUg7"
        "pF6h5hHZDxNGUbEIXo8PeY9pXODlnlBIrV8Lt4jvUGyGVyo9LPOVQoUfFners4zeixtk+/iKsZ9e6hWy6IDfsuFtPnsR"
        "fVGyJUbymWO3v3ufvXqzCoTTkOrB8/7+xLAYcdmRwYvI565QfVM3bxu9JQHt3ub+nl9IxHGrxj4vliheoOTlIaGxGXUC"
        "9ScIGVZu0afzNJQzJPWwSsZHOyDSzZKhwaMOj03PUtLvVqMfnldV6lmCkw7RMcHrlOTC831GDtmYp0A5jb1r5vHC2Nhi"
        "XESjzZtFu08D1Ij54zGgdouOSo2mz7mqcuQd7+NdvaG0MiiaH3GE6uIMg/4RtjvQ2TwcfRysHZpgaRLNt+G0RDPS1sEX"
        "i8EOoizdDyyiRo4Jf4wqK9P1ohqh7tDIgULHgFI4md+64gJdaEdQnKDIcT6G+u2h5Sifb6ivJcKVji373XQap9uDHSRC"
        "w3Ku5IU8HTIVb1Am6e1AGDur5/d3n/dfFNed+e/Sr4ev3h0ubk49ybLeyfP+HXlXNM7+cbH8lMzbPQhz9bdRywc5TZnp"
        "D75EWiFhF/xUfz07ee6QuCva6iN298sBbY+6juVb0/kvxdc3KFueDoerq8hG9Tx6am69+qr9qosuysfv6xkCYMBQdwaK"
        "gw/IdkdvQtvVloZxxNxBzxOceh/NGNc+jKbxFgGjvk8e26NWU0NQaJEKFI1QnVjwzmUKI4elNGmAF4lyGDASSfgoJfAz"
        "ZrQlgdIRub/p+iPq9q0h3QUE75ooekTVYFKiam8JLiPbF9WrjitnHBfEjcY2cZI6n8tvUJchPW545LeofElQc6i4OyKa"
        "96Y+EJJrrmTlMFgHk6GWjWQf4Ch1ncrQtzXKHArGpMN3T9sTa3/cxGuJ1Asnrs3GC8HKiGsYvsY2w1X4Iyvno0/iDm+9"
        "SYJTcSAWpAIleHlfqFzsXgrkhvSLgcDIznZh1j/uOVBAoq+xRGeGWWa9WGyyZVuFvU5xF2z/tpSb2qKEMGqxZloopbhJ"
        "ZcrLjOfBAK90UqC+UdgoJ5yrSsTyyKyGniBEEBUIYkharggDM+S57YnO1FBkYFOCLFZDiEJHAX8if3TBS3ZwFm3dHpsC"
        "Qh0yeOo0iEaLnZTYC4QCwpGByE0gGQgBxSIGuYCZtxYxyBIPQY0x8JrHDk6OOLwYIN4ZOKWYBjct4/CAmHceMxUIhScc"
        "wsFZTRHjniD4IBwFAp8pSYLqPNAbHIBSZJUHbjcK2uYjLwOalnaCx3BRcMgprxyeVnAckXi6CMQtIj5gjOB4DAwiRZwg"
        "zOEyg4H3ITqlnsPwKiAgXASDwYEroNOKEyWgayRC1sPh4SoF/D+dMIwxZChKp7NiBq2FXkISeY/hE9T6IDBcR8COToeE"
        "y4MnQoC+TBEjYAfhUhnmcJmBMBHAOaJg0dRgTzGijk1LVGFawWKcSvg0xSAZInNaRXBCHhyKhEvrmPYMIHfp0gEVveGO"
        "s+Q4iEeKC+z7pAP1xKiDLhhcGMiS9VGM9GGUOOEuDZFT7BD5eE95XzmHDImtgz6nmtfNQA+ED2gWVSPh8YnpiKa0RW2r"
        "rXd5z4i/ThAIrmCjnY2p1fbYL1sBvhiLN55+eyQuvy0ZEWgwSPc1QXWSxjOCFB9O8NiphVat5R2qSDDDhLmQapE/xWhV"
        "Bnnbm2RnuzavSQf9j+et7lLBjKc+vN2IZNxydrfmQt5L9DapElXvxas2OXY9J4alMou1cMVBuoVCSYuWlc2G35H+8olA"
        "MitiflIfX1wNNG7GUWNhKGiyRhB8i4KwdT6k5A4ld6Q/ro5CYyZeBDfpz/gX9Cf6/6I/9v+iP/H/vf7ML+jS2k0lnkgf"
        "ZSxcH41pBHTqshwit7s+6rfuKyufCh/iLUmOcb5VKp2WLuM5Sv0HF2nLxP2FgCgbW+vqIbFv6kL32qZKx+4KcmpREyvM"
        "ZVht57O7I2t1hMH4+ocD5o387uXlpbj5+Li1F6BwO42r/PZI2kin9M3ai2/i2euT9OtVnG3Ma/vGLOXqnb7KuTxFkiO8"
        "VgXUNiS+Be3c7x9uxQN1R3dzg7/1Yf/rnz1oZo6PaE+3s6y8ux8+eH4LLfjmdqHaLBfPO/xkkCZgQjwPxFDGoKJGQGSQ"
        "hCB3IB0We+ydJOD/afCm9yiikHHTsjCZigfoAIgK/I2mZWMEeSkppoJMmiBS0Aw0QkcR6o2Hj7AeJMviAU1ZDHgyfWIk"
        "uLXeczn4rPeMOmW1CxH8BFlvNOS682Chndcxw1EENtGigkKgFAgsqOi9nYJXzSIUZUEhXlPtW3CoDE213niBQeq08SN2"
        "EY6JZXA1AUSvGfKIxOkD6ntgSiulhMZy7LqIMj/EA1wxaKILNcZsbjS1qPW+d2PBJKiZcMmIWoKY8ImBGB+AXBHhHQUd"
        "IHQB8lMxUTjDGGAGguTCLcFetZQQCUcBLVtBscEaYlrcEJxgHmM7QOEkMfM+rgGKJYikYdlI40AF7gO57pKSQ3vQY4RF"
        "BGllJEoJ0nyIErXmiD7wpF20pPx9Rkz/NqDCpEBcQ4/Kjd9wy0iaKtuALpom+J0cWmay1KdazRALW+e6evBNJnjLepk5"
        "0VHvFY5G2XZz2vmoho6l7FTON87CtV+hekQgzzxuxRgK4M77IcBg8utPEnarx8Q4yqG7mgFd62hcxHSP3Kq+J6DJG2Zv"
        "FW4x71Z9O5D3PS9wGUhnIDCgQnNWgyyKdqZ8T0uiwBDwLoRTdYxUhvpB6cUlOjg0r3FabDAaYo6KN52pT1mcvG45NjCe"
        "YqB9PJXTFMcUanFJZUReExGBDqMxdo51LD/+5fwT/cvjn39Bf6p/QX8SG5beRlUUKxT19rB1IJNJlN1lXoIXuWfdO6qt"
        "9dxv4h0cnJ/vjGKUC5RGKLGpz2ms7u8ThIxu+mFoTdMOuY5CtGAfqPgKCIKPyd3M7c0Huzyp3Oh14xRUxHKDqiaZP4wh"
        "q+bXNNzKXJSfRY9nl08iutil8tii4yUOLzvM25v1wTaYC6p/8eAqXi0FKlKIv/jbBSmkpREabh/qG46OtGnRz4w86RNC"
        "Bklbh/ZouWT7zbvTmLZmdkW6tzaKsgXePkuOdHQOICtYbDkVFJuYStUmIZ7IwhoMUNMBu7EguR1GSRRzMYgGCWBrIMcd"
        "1EvADmoSZAAliJUQSVwYhrAQhjBr/LR1BbcUe8p6Z32JOgIoFsJEJN5CflpMoL5PoAKU6JQxBIANpBB4xYN6IBGoGyCJ"
        "qQRigjMOcpI30D/gHwRAY6EJUYQkY4EAU+BgiQV5dxB5HtQCVMQPEYhEANGE/IeLAsUlTAIAgQQOZgeWG51Oe1SS53Tn"
        "jrko/AOEYDjp5igcP9d8p+s2lFyqQlbZbXveswTY6S5BAoBidwSFhF7APq70UyEeWJbr+AZaQKK9XO3m6E32KkuUb8h4"
        "SUlN96b+KIPu0PRQfOK7G05tZInA1hsDkMiJ68WQi06iTYGFHoMCRbZxN1Z54SElgg0xuHSELZJhRqJ2ANITaC/HCEip"
        "+8JcufumE1ncE1f4ukO6DF4ZRlwSaNqXHbUJewkiUzUhZqT2lKtoAEwAvsWDZLRyarUOVvR3BtJoD6CtrZM9bvvmcqbg"
        "skJQmUYDRtpFSwl2miqFENjFAQ9sw9rBjsLH8AYN3rFC1gCpAVUqInaj1Abr1P/M8swx58zsmIMd11ZxXIqmC2BwBy8K"
        "jltEO/CUEGBajVtPB966bLfjSNtxBk9O8adC3JErFKAoojsTQX0Z0K7cM1fuUcwq5iPTG1SNaq+lYzxZ0AY3pYPAraMa"
        "6kDSs78G/jF/Ff7pAltBD1ZxFNGoCd3d0ZoZZOSNs0L47RvaX0SjRVXvGlUy3rRPt14BMFA4MErQoprxJD48gv73g2sb"
        "7diusYk2tRBq2eNbMBHCLw8zuh8+OAiQ44boo10jJ8o93zUuu0uIf8XQzIy//9/k/kFWr49R9HB2Fbc0/5W7R5k2l6oa"
        "vk4LMn6L2fi3P34Zn6zodwlKFGrk7MtfelCC78F//HOJ2FO6/4g3WdPNmv+6wfP6m+iHCn1Dnpzivr/4W8lg7qyW73xI"
        "x5C+WH5zVn3kIbMZKM1Upg3YI6VJDKgARQly3RAMtgRGwnjOqU/heTAvkPiIY2TAM0GeexcMNRECHsAYLEwEvQkO1vsB"
        "/JJFYOsMndIT1AWqm+7gLJKBmQHosUgYTDyhGMwdiAKd9t+Ba0PJZOQIgRL13vSBxQErF6Z3go5MomNBd8DwTKIW3qtR"
        "ghigHHWAG2j6B4NFAeNIoSFgFAHQAD2Ae4B8wP6M0Ap4BbgEOXaKOjbyiLBuIcEEQqjxZ1Bg2B2D2v4igbztI+c8sI5y"
        "TXpHq9G60D5IJOwUW5WXw6E2CqVrbk2cdjkgCaC0oZKMYnWiY7iecskcmzki1DMVCQ0F7kKNXIU0LOsBYbmQjmc6jjqb"
        "Q10D8Qk5XLHcpaIoTRqPwFyzdizBZHSS6Ufss2Yy32hUusOLvhkPApUmavZAMkKOqm5Rxg2NhsiHBB28zEGzOxxtZwM4"
        "PERS9lN0x8Cl1lSkVpCWQEWCAkScUAwfJNCkbBJ9lAKYy5KRKC7LFFhhm2QZ36GQ5A8Iigwo+UyoDpQtQje1lQ3Q8Ahw"
        "sRmCyFpnPFEt0DmRKdGDGpjroRrSURe3Px6Y2kUkx9C3YHwjCIr5TDb0Vtr5jVAwrEzZPoGSoyvSqYr1tg1HijwXA6eO"
        "Wo1whBq1f8RzPCqv0INpicHe61yYKByUSxgZDetr1Ju0ykVV9TToxrsYcNS+hcLrQ9GTvwb++Sv5r7t7Pnf2uooXClrM"
        "u6vDERER6lYfoTDtNiXoz1tLh94FZUF/ymIXFOHCITmR3WI/80AqdwLhbi9aPyC6a3iqrw8pK6LO3RGF4jq+Tt1xPD/G"
        "xQEGXwNRQ7Utt6JtxnCRbvTLTxeLb8h/8p8Xem4u/5fjbfgh/1n6Tw/zs88/xet/6/eX8+o/Y6sn4u+ebOV/m/zv57+y"
        "fP5vVGh4RNh88E8W/yV9yFqAj3+wdOQ/6Hd/321ncy4v/9P/iZ6//oebf/AC/VZ/zl4Nwyd/d/344e8mi+Tl3xm7DPP5"
        "v/vDv4f+HQfZPLEBBleApqlKT8UIzA9hEQCMIfffz6NAoiML0Mcg5SGlIbMh6+FpNs2NeBpAjM20+5YQPjkxeBlPU0QW"
        "NAgOit5PyDBwRG6koEKMUhAcGqYaPp0Yv//1T/RnMkjJdElgC6c5Krg0MqELDWDh8KSHcMUejkfhbB4OgsH3gf5QbkGh"
        "pomr6Wk4JOgPiNb7+Sdwin+iP9PuX3iKTAaSTNuIpw/AaQUoqhfgzIDuMGQdotOGY7CMWLxvq5usaSynKaBocJRabKZN"
        "xAGDrWHBe5YgJVs4rfCRhfCGp8BTBhILNE4dFRPo3clcYEiVoANqgRkm/gv3qVEl9IsAeJOIKhExSkTbWujgNLgZSunJ"
        "SOLY6ujoL+tIT3uj/YlMEMSaC3iGPxB7DfrT8eCDkTxP5V0z1CtmWUcYR+DMkMhGsC82p4yTxHo3dlHfQUeNIs2exJRX"
        "pBcOqs/ACiWAfVXR+hZZd4/awJno4cJ1KcA4ARFShV1ATx9Q2yPrZys280nLFUo647s4Epkz1uodpg0LthudQHnMFDuC"
        "9Y2HBmsGvkjeJHXiy4EbF7MxA4kJdBQtS8kQSVaiSBfEJFKAjit4QVNnj5izRxg5Ygo0DtxPOopGBpa2iMC8Ao6ubwQ4"
        "TxNU3Nr+hioyTe6ZUaHZII3Rnrc6dcL2PQ4jnBqZfpXM/vr55/9h/vnulhfO7puokEyNTff2eCQjs2Xddzx27d6D/lxZ"
        "PPSep4Q9NmW+AZAECoWBBf0p9rOgxHEDhqM3sh1eUbLTbaGv90ki3aO7A5VWxt/GzXFcHlfrVic1UCkksyiBNxtX3S7f"
        "6rs/Xp4+Rv/wf8bD6VD+95sr/0P8WPz+/Qm6PAz5r/3kdGX/i5PFR9X3yRv7o/jl/PnsW9/rpymomV3+0/U/4qaIHDK/"
        "NePsP3p9+M3HMl+L4/A/fnqpXv2jzWaFPi1PwhcP+/I//KB8/jnO6I//TVN6MTv99778j8fvj9PcKgAEeDWQDChYiLIW"
        "QN54IBYIVew45DgxhIeeSTCOwPoBcSEgPCftAP6B4IFe9iOf5mzfTwPDA34E9Rr0NMlDQ29BFaRzPIxswJLCqHHohEnl"
        "3gsfA8GATAbNiidhSKa7Df5Uf+D6QCcAaDx2+D2PgRp5sFX8vf5M/IP+nH8mfUQgkHRKPVCOaaGA/In+wKXC+yf9MdNk"
        "M/xOprlwyfvBFDJ00YBgROS89q1irWHgdnemm5EsEq2M+rxZdMcH0689yZQDPmEDGibzGWg8RlBlwA6HqFXpsWyRKY8q"
        "lhgsDeuRgq7cp/yEpzN6esLzum9xN8yfDhHfxnXulR7srep2trFqBnB4MqLs9sHdBbWrNt1g4jIR8+M3coNG4zc5zX2q"
        "n7eo2aFWnp3Aqc0UiwnEer5DsyQJ94/s93Z0vtyg80jxaaIWzzY9ENyxMmuadIeNy8elaLelrWcncPk96WNTh2MAyMN+"
        "TlUWsbLlRajNQphw5CmrgdisbgqqJWZRMr9DxiGuIyoI6M8SsrzMUSgAKw89Kd0GlJ5KL2HwoUU6zGvJgf88u4NEoWpA"
        "rbX9lSe5CuMcBmQYR48FxIwABicSg7KPOIEqUVI5wjGcjkEHkbFQ6pYapFyjwKdFGI+XMqorkG7RQk1uCKMgxKCAWJkR"
        "Ep4BSGoKJyC+a6BUBlxz8MvQWeDOCxb/ta9/xX8F/Rn+T/05Vm3Ho0l/9EV0DfrTeZFi+l5/gH/UVDADSnC+n/9F/WkK"
        "ffWX6M/iL+hP29i2md0O4Wb7q+R1PLY3Zb+vvrDDZRP8c10tusjiFzqp2BZvTt6eNo9vHs4vt8329KNhmmBNUtadnfbL"
        "fDkgXWv508OrtYFRPWsfVzx/V++Op7/i0BdWKnz8bGg+rBPzwb68jOpFPMx+lUR3XWTASzLiNPiqaQ6dSsPTQYFtGYL1"
        "AwH7/f4mIycZ0oB8jI0SjWCHGFgY5IMK04oYB/9hDZo8GaE2MAaHohj0wLppCUhggHLQBO2pq1mHpRIW++nzUKIdaBCw"
        "AugaqEGwUF0tifE0bQSv+57j904DrmyCqhEMmHm/YAhFHY7op1fAHPEY+AfgiLvAHajmtGw1uS5QJqAPaIZhVDBOg4gx"
        "g7IIysT5BFb8ovY/tH2zbR8vFz/tT3S1/BYJNfbDnWuy+mLz5B9/6yW/O9mtyZf78f7V2j2Lf/Sxuf6wQREo6+PY6Pqz"
        "X+tPanSY7Pgv3ur+cFETui+LzfaPux9+e/kUsfGjFojjo6fHG71ezIdx/0bh28Nz/bTc9YlayC11Wpge/2DoY9TGBoTr"
        "tJKEPD++OgzjY3S5KelwHXfJuLyuwyi1mLcEVRqlIh1Su38zFAjlNhpT4eNvyFPzzj3oAE7FngYH/u/rN3fzh7j1Xhax"
        "TIdz29pfGBOfv+vGowLPuB/Hjg2P/uVgRjq2M0qTtQVMFIABUpeuhBpweAe9KaI4uKHG8VmGUL9DmMup0pBwAhXoMoax"
        "Et29HwfTUFNrcOxcaiAm0rlVJ/vDAKHyboQyHjfL+tHgyuxFDFflNTF+CiRPWwHxUAhLSat6QoStomBciJwxFBJ6uuvN"
        "QdWCtqHSo0XQQNYYEkcgoEEY/IFsjnPUOVqnjjsnIRYgEnTbDCTvhANJrIO14wJQCSrYzEX/quef/1L9MZP+KKrGetIf"
        "bCb96ToubbcNoD83hoD/Ehmm93/GPwIDsP+J/ngpD3vwG51R3fiGEKhjub49QP37M/0ZJ/05jIvD6gT0p/xz/eka2zVF"
        "ZdCr46+rC0q/1V8lH+IvSdYPL1QRHk7Gwguj8THz+DGFjHu8MqIrm5Q/P6D5KUqSwq5XdsUl9MU0d4SO5/OF4/sOn5H4"
        "bpB1vn5EG5MaWt5DBWiHIb++3G7GLjX8F2v8tsuI6JUUbkpsMm0NSYIoQsoFhBwn06zgOEEKwrEwVlOmiGN0JJZEk0GZ"
        "ahYRFIA+Rd44wnpIamiaB0gXECjU+cnjTNO9lBpkpoUnYpmPxUhG7r3lltUMRlWygQJmgSMT2mwiiRvBfAtP9jS1OpZ9"
        "sHgl+Ug7P9gQU9u2CBA0DOlxmqbSuZymqQOSA5xnMk7t6EgyQhyHHpEWFBNPizUp6wnnI2pHKgYHxNYPcqaXItm2ibCm"
        "LTVRRrzgcSKti+e0h6rbFXZorUr5tXOqSxzt1CPeJSk6QsxFVaYAfegmQu1VG1Evwop8RRu9TN3DtTLBw/jfEXmS8uR+"
        "iF3uu9rkOOJ9V/KUd0lMhiDqnsgwv0uvk6oCk68TNX5bF7NZHlVc72y0Obb48aYWsTnZVhA38vhULNBuj2jURmyHB4kV"
        "urJxO/P0m/Bc7tWQY1dypbzYCETpJpWd7xtm4p0ZyTLXep0cjmH5cHlwN2lRuQFzfMN0Zami/TJRyRykZcijA0XVrrG1"
        "J3UX0mSkEyu3SXxGDMgqsmUkRqobHyvUjEtwutzGxFZxt5pcqaST4UMxo/OzqZr0SVIe+QyGL1h6j1RXN1FQdJIpZGmE"
        "nU+2ynL/BDpBENXRSPJ9GHSbco8HGN1pg1MWItxyoD5AdQzE0M6hRlYRiow1EFO9b/k0R6hZn4Wp/jjkhGMPOLEt2oyC"
        "PCgPHg473WK10lRU7Zs/1Z8T0J8yVN3EP9WkP4fIdrP3+uONfa8/2tZ/rj8p6sdH0J8NKr+Z9KcE/QmgP64+YJz3XP6Z"
        "/0pRy0c86Y/9k/Wv7k/1xybD3Y0o3LhvVDGBStm8OdTEULsrj50gtrtDw0W0GdgwOllgMunPI4qwnPRn2ruT7RZWyEMD"
        "Te4G1ftbTHe4yvVdyWPhAKK9Qqp37/VnuZ30Jz4AtII1nuLI1AbgdZGmdYmDzKAGJJFJn0JAw4AIIq0qcEcbwwc6T40Z"
        "chkTzUUPlgfSW6IdFBO7lNi3MRq+9tTXyqMuxCyWnI4GehAcD6oSonNK36HKJ8c3FEg4T7R9BMStyI5S+KyYtIMDaTsG"
        "QMTzGIE34nxGMFUu6gkwK3m/ZE7lgGrQGAPwG2HUgp8JBcHjGCN0wJNhgk424KsSGGCCXOsgSjsfIsHkXS9F3FuOQbEk"
        "8g1YJT15q9FM6+newykhC6atDSGb5oOgnLlp9zaoFoMLY3KisMA8B6UMTqAY+HukDLvQOtDfOPMQaMjZwKkR3HHJg4SO"
        "HiFRyARbAorjAA6Nes28k0KZaeUNCzgU4D44QALkFKIAFQt6xAehfIC81JISPe3s0QgAmUG1JgMIMwQ/XBuxElPHIevA"
        "IfrpD4pIA/wl3q/tOezZtOcJQbZwTyjhFFtoyrSJiHMqRsa7Cfbu64R6cGUgV5LjfFQgjyPGvWrDNIqQPf6IjjzwESoF"
        "BBYV0Yh6jmTfx7Zh8RoupyczRcaoni1lw3toGr+kgtqaITGjVg8dOGY+dCDRih6cUXG7mIPWmSs6HweShdZCdek6qdrn"
        "kYwNRJcoYiAWYwTaNEcQOoF3CgPjrxkDhkQYxrkhqhlNHSUSlXwJGC1sDu4nO5A4BK0kTxWAcoZnZ7QBHokXj10acMEB"
        "WAFqTOvwwGILJrhFtumhvtRSo2MhNcQN5Be49mYB/RcnJPKRSgwbhkwy2hEKie0At3PqllLaGgIqqjAA+ShKDKy9tVKn"
        "LoYgktNd8uTeRbSFbuFZDbS/N1w1AxeFGqsv+Rl7IJbvBJsjx9U5EmkeuRAn4xleQynO3sm0+GOVQ/kVPGQnqYmLfNrg"
        "e0CzUP5kJ5f5KcTfbOVPeXfKKwgytVKJ7kWHmhUQbfQ61bMyWRTKFHfoTWHPT+yuvpGv/6s0yekVTbsRNPA1X0dsUCrj"
        "dakijVNGnuxzkzhVstXs1UWMTZKTMSRsTxZJBYIDjno0F5eZKp4nCkmZn9lQ5AcYa6KgVKaDH/spk8m7xTYb58+fKjzX"
        "7BCj08Kfv/0svr+JF5LfDcuyr+71FYFSOYxyxi7KiMd9ws35EVJhvziMyfxLtkSDyOTglGi67KyHmO4RfxM+KXlUfDuK"
        "kJjnzzudJMOm7nDScSh42o8JhUShq43az56t03aBogcnnonuJ6+/Wl/9QD6j9xugC+J3h9vwrCAG80w/eBY9ksSNsjk3"
        "UZx2fJncbJbdw5i6ijHkab7YAXa3SL1tf1K6bP3hjKF89tF573BW1waqV3D9oh9COOURGl/ONkUvX8xV8xTj28Ce5f0/"
        "f/fm/OYP1Akb3qFC47Ys7xEMEDrGJ+i2jZKRpxifuILJXm3c6eqNXV90bMkb5kWjTvIjxF+Dki/tb21FvjiXEZJpfjri"
        "JTNglUG+gmUcLGQCZID+yephpWcfvFDHZUs/S9Qy3v/o5vPs6g/Fk1gbJEinbgf5uALussTrPafkLYjGuBRFkzWz+ODO"
        "QHHdxi+IZvd+H2LRgP/VaJTlNQJFo2AMnFTTnoF+y5dBjrPe7cEoQHUUyHS5XzIZCUULxvrCL8TNLfi741vraTlk9waD"
        "qzwUpZV1R5PmrWdXc5/Y4UmVj6NLL4oRN/dcJRLk8JBcgblRokeaggeKHyUQQUgpymu8bsVYdF1F8n7osGs7EpU0ATdy"
        "Y+dS1T4VIz4/jJIgFbVcfZSR71CZ9Ctr6yyyd9NKe04WY/xBzETzv2ZHoG8YxvCmPJRvTmkaPd47S/Nn3OLztEVLBP5n"
        "pyNvVAqKnRZS2SrkDb/dxcsyucGrd5eXxIxotvia3XwFVki26bE59UnMi2HQw5vfs3e0eLJpXj/7WunP6+i3UzHjIb7N"
        "+YNxP5Fc9dd2u/b40t8PreIzU7XNH2zVDfVp/CV6OkNznK7F/F3xlHLEmpTukHmh3c0fPEYD+vSMRz94qdkOudXnh5u7"
        "GM/5sNTVh7KQtf/gjzamiQd6XJy07sdnb5Ztdd/+NOXSB/+jFS+V+2e8l+M+3D7B44W+1xRq/9Wx231yzC+t+dj/HloL"
        "dHorYUi7IvegqE1ir0m3Et3tj7YzsDRFWv3sa8h3JJZf3Nx+GvkTfDmr2rlfxIfLV18M6Z1hdQmaopuoTxtzMD2TBIbo"
        "IlFBmlGOw7Fz5hSTrumgqgIL1raq++JobUHu0TlBuVZpEtosZ8B/OME2gDzDewyYEVPIvrk27IiyVHcXmqkMD0CvkZW0"
        "39/vcAHev+yKX3ig3/3218td97ZRcZQlyn1dFJ0SZZqOFx7dPKXV58blasUVePC74+vFO99+uOjQ0xytX6oPIhun+axA"
        "wkaqirrYPe5+f/tUoe48GS+/6dGnSBVXr1/fJ37l3s7VcWGfz9qLh9f5dx6757oH00mxoVonbwsRK46OukmIv3POtzPB"
        "m2hM8kvoVTSyAxiIEt+IGlSqbab1vyCGRlmHAZ9Qj9Pe42OD85m3IRptScFlRM6D/mVgrRgkNMvQwBM081elPbbNjbs2"
        "wOR3Zj6sAWz3+ISbKOlfRfGrcxx1/aKUrGH2Maq1qVK2DEOkt6HRBMrdgGYxgtxpYpr41oFQl9HMkFGy+DDtlx7BKtqJ"
        "oRjC0V2PeXx0vYSL0mFVji6yy/DxTD3R948+zn6wlJloj8UtWNyTw+mTSB3NN6JuXiw9icmPWBO+WrMi0pvgVidP5uBP"
        "8BycIsqji0dpEmbBC8y+ZWJeSnvMW17kQ+EOJzcGGhWj2XCf4z0YzyyI260kt8l6SZf28fp31GYdxM/e9dGDjr6Jsqt1"
        "LBFdxQ06fCbsWKzoV43r6uiQ4/6W2MXHrrdvbXn7LP9MAsgUKMpWs3dnlzT3AbnBEpYUqwOuqx6X9It0yL44mMGgvdgy"
        "n7hoJTPVXzx58Ubj/Dfaqx9E2bii3+GvUNeld6lQuF0nuDpsgYkhJpTWXJoqenXLd0sOQgQ2t55RtGZ7GwmAnzJDiYn2"
        "Pl30ty8psqy9OqCyHMKh5fFl7Pn8MBiHFyhNARz6Q1jNMDJ9JaUWu4YPw60DOzNtZqVIimnCDiBbJ4SAnGI2eTnAaQsc"
        "LKY982TaVjGtI0yzegx4dJofnLZYTBvPPEsRyL/lQJuMMjCHlnBgZwGeziJkp68JIgBtMFDTnKCjgUjBiWMEO+Cyia8x"
        "3dY4GClA3DopPB9hTDNkDk0TCtMhMVqmaJg5fCADVzF0a0C58bG857xfSIQ7T/wMifi2D8FlxBAXBhDdR3RsqKXgMgmR"
        "wwGhOnRDtgUXyDM210cfegnSgdabpUiZoA89Ahf/uYu1Dwbv8HU2t3YWYcV22aw7uDsCtrtnkODQY0mj5Z6SRgk0z/Oj"
        "Q1WbpjIysbJ6Oy0OFcahUUfE5cIzx4CBKelndAieRr7uS1LT5NEmRvia7fEcO5507xi/fAK2p1vsGNLGdUUb9L2RKThq"
        "+0iqoA+BceRjZPFJG+PMVUeO7C5ZjKPN3OmeSttp6QEYRxRSMMoPWCTp8drnGiRkKMBtfmjz/pdW4UX9F/Jv/a8w/+S/"
        "/vzryiOpdXy7IJKWdj22brsXYH07A2qa7hL85jodc37nTU/B1bhyrTY6VrhHlUAJSg8A5+7xM9Bnvr049tN26wMEyF3e"
        "ugUeId4zpOR8TMo6esLdsLnVWXTlrCbO3KIHU04rONOXhUEW0unm4shBLY8hVqZ1vWktb7rxZVrt5whBfoJTNNO9Ie+3"
        "mKMAj+mbmBDwx2SJQOWDMNN8/ftvHAuYThs0RzxtDSWOeMzR+28wAw9KMCceMlqIwCHqGhpGLyz1EWZ1iCi37WQsMQ3M"
        "Bg1ACf647v3AhAdrCE60RgKYz4C/TzzkZow6BhLkB+LE9E1ghgjpCBZk+mI1BG7Y2GmPKQSBdUTjEtxl6FAsgxG14z5O"
        "URZiLghXt2ON4vEyQLRDe3d5M0srmkckR2YsRBcO2Ma0Oko0A+YgbQndPVUXpAQ10fhwCEUmynhBbOMz3mcOnB0knEih"
        "wZWKoRnSxOIQIuTNwyOMaUjhlyEPU/2bY8+TdkfF5TMndT8rp92trCk6120mNgTRO6qaDLXLKOqme6eXIB752GiB0FbM"
        "jXV5NN9hgftpW3dPxmlkiHyAzE8PR5MZHSOTV0N0OqyHX17g5+3/v/JP/0vPv+M3j6LB+iGPI1zxxB7NVgc6BtU3CKf7"
        "RLwd0/2CdcENSbBbW83RwcnE79EuQYmXW8ILc/8JRDk5POzsMKDDsZPRS9W0i+PGoAnTU6gHVY+W1AN5klnGyBHqn70K"
        "O1sRsMtTjFLIFUgpHxPwQwkSHjOJIeq5EZB+ngRuEQXzBf9iRwzYuvc3U1l4dUq8BBLUTuv+juIxOC8hYwydvuovTDeB"
        "SXgZEz4lHZTQ6UYz0AgMZUmgUKBgc29BX0IYBzFwkQMEeyKc5NQPopd67KCKUqqc8Eh1UJclc1P+Oz6AZQes5QIJ7Omo"
        "IFc1HLBtwB/zwBcYAr1TIx+hGGpjpgpiHaXT3SeImjiYjvR2moANuYv4tF/gMDQlt9cwBpZYUiZlrDTOJJTko8/IQG5x"
        "52h/tEgE1NPuVpYw9hJy0SsTIODlTE0M4XQ9SFdHboQUmhOZBINcBvaCxL5glaZNr+/rBhQh2bsYfHoDQwlZy7Puhoqr"
        "p1bpYV4xNBpc5y3VByJnUJj9TlZ4mnCmqI+AUU4ARXNXtdCPj3TKv1Qu9kyGvucQMXA50H4i7x2Pk8POJOMAdi0/DmI1"
        "rsZfWKJn1f2lK8Q/XkSpHQ7yFsV2vjtfy2LTfhHt3LNZg1PyR6J1X5ywZeJejWh58mSZxnGeTV+rmES3myIoZ1OJlh91"
        "TLTC2Ozo0kyz9rC+MF0G+ZfTzQJdtKPLMLw1IS8X64Jl/vDyB7Obte++fNjsrwb1wyL56iQphjFP9qP7cWiwehG+uTa2"
        "ierCl1dErH7p9sp/Y/b3z4ovTo5o2qKfrUn/wdc6j0ZEbN/iIl4afPf26I+HL1IbXbRCj+huWWa2tuYkLuIX6sMXn8kg"
        "v7e9/aIrpCTbHz6kl59Wfnb/gblmJ6I6PPIay0N/g/aZare0g5py0m0jX6yKr35A9kvThiLOt9P3bxif7Z6k5HKrMJqf"
        "vvy0Wpr+2e7NV85vqvvuyeOI4mGO9C/Eqf+hu3masuIXz1eLh2+RDWAq/yLlmzJaBbtYSaIXQHc7dyZnZ7GOgjaaIUhV"
        "NGxn4y71cJTD9oQ2GzSMTUVCI9EmRXoAfIzR7gjpGOrMhfXoQ6mpzV0uDR6HZX2s0M4gllt+kdVa+1vu4gy3h+QKtzfZ"
        "ITXRlBuqhMLEIO0olE8wf2EEUzowl3DrvTf4/WJDv3C25YQ/Ws8qP60seCz9+w15Gwk5EBwURFa6aWGKO+YhQdNpZx+h"
        "xE8CIuiII9ajsQa8hXpOqPNmDDW2vVoPap0Gagd8qIwl7XbgSCexezgdl9GxnwMZh/vppiJ73cGJ4WMoHZHh+wvWDkQW"
        "IF7TzKffVvkMTDSeHctWC1sWzqGOpJFUZjQmjmRIo3BCHkY3dL4qa9aSdOu4W/K6uCUzbHnebqh8+wTyb5w32AwDvS86"
        "OrSZOqVWhGNaBlNPs0omQnJYHKTPTT1KxPZo4YJTudxLTsDYBgvCMt0oi6MHQ7nctzq2Y2Jt3hilhqfm4xyftVd3J+Bz"
        "jTpEb/TydSP4E/XsSRKl7X1q0HxNOprvvT8g5aCnT0lEkmjFQ554pCPEizJZDUdxMgcvWsX7BPyEOeN+mZiZrMNI63g7"
        "olFIYOR+c+Ay9uWwB+dK5p7r6/8Nw6cOqxs++ya8YdtIkjrmi8Ui5SgaDpEEHcMHm8JxDrzpnD97QtQ90uBcQvoOlQmi"
        "8zDLxdfR0zlH7rPoDsZB+rWqBO5y6jQJVVQd0K2Kxoz224BUyrXrcd7Vf7vx1e4tSY71/Xor4wv6jt3i+FhRvMiiOaXZ"
        "fgvN47E9hBTiq6J29HZ+SqPddKMySpKfwGERz8Zo7u74yRy82BfqCs3B46fK5PKY0QOAYBe3DRTKZJz7fjNilihbH3FR"
        "3dNa0PtPMX94fXi6ldmN+ELeoZx1lqyjdIlFWvqEJFa6A3QeIFAM0DcunrXRlqLCcxFt0S6CkMNR4XR8Modq8mqxR5ln"
        "6rTQAHyAzA7RLlGPqGGpT2mzBa6LIzHsArSzK6Xff+KiYduyqsVt2/c0nW6SkYWczSWJyvEwnNbDHupxs7UstlvfzTCH"
        "AE8WdqQl8Fc8zc9Ptwv403cSZRYdIu2GaIhHQzuXggyoSs81kgYZNCiKZRktXTVI9RJFGpXyj/tjPWIFrMF1k75LJQ8E"
        "qnmuMFTjjuwXSVxzkM3dcMqYNW08UzHZ28N013WJNEZdfvTp2EgbEbQ/us4WapNlCx/3GcF3VtpRVAQNeBYXTJsaUEUw"
        "X4wnph/0sTm8CXV/ZOydiPozSqINyonPT/w2FBcfjADVYs/I3uM7EDbcz9ls1glSCmdI62cdGmfotJYsbpOxJgVa3tlU"
        "55RngKghfsxmfcCK6GmHX9hVNialBV2951WUl72M2Ro9z6IP27+m7z+m/2+//7h/MdvUL1Ycqny207IJi/iRhvt783Ct"
        "8L44PZV+JZPIpqO4fRV1vfv1/Wb7+IhyZAN6+lEELkbOLzfAIIm9vV6HGF8/zy6bNwlUKBerBqL0sfrweJqyu76l4jco"
        "FZlZRS/672VimdO+VjgZV3tkkgISBkLAo1HxiKQp8NHp5ilOR1sVY1Kb0JBnV32P50tGGyhrK4kOIAE2lp3ec5SqVll7"
        "6Ox52cYpazc3Kpj9rYDjyMSZFEIluwYtBD5jFnf3riV4ux67koWUgWFvYgmmovEdKk3YD93Ycjr40atyXoXl4+wc9aMz"
        "IgzQxeBHJBpKxPO04DrGKfB35+p5eVDpMZyfjrTdgBImJNSmg7fH8UBbH7HkqEcHvs43v5L7k+EEKVwIdaf4sHc3rR69"
        "UUQU4oQWA94nnVwueFbVGyc93kJaiK/NzIpit++uX1EkQVnc4vTtTGHAXWSjaDFyQLBmnWEyl3DKCB8O5IgSpT8WNCE1"
        "TmtAINxSwiQLLHkdrvqLWHSYylZTVgyAprJo4kra6VaU8SBmwIVxEY7bYtzs136ubn20bS6dk9HkP2/YMF4Fwn7gplt3"
        "YOxmJOS7VaCtCVJYZ2NIBbSX1nWqFu4GhZVIUqZTqrMAGJvb4y1Uz7THIlYrlRV0PZSdOwy6RtO9mj40rfS/IfnQ9/k4"
        "7LpRiLj9aLEe3BaJB/T9ZK+zx8PqHCjrrHUuNQcT0izhVCNWej7StTXoiTct1AwP/B0QrXfnODR1EaP5vH3Wv1x+9NX8"
        "/Hv1m+H876Cq2kFrHzfJT24fwordlt/O03j9y4fbxhbxy9lxYe7a80t0+OJ++2+j+R4NvxnQG7Hqy4cE2WfFBzdV+WGI"
        "/+5p1ttKnn7ByNmbu3P0maSPv7Pe0OK4vnqx/AA/e4k3//53+jz6/tn64dbyNA9EZGenfAba68owHj1ADNX+nBOno+Z7"
        "Lu6Ey3pzrEkqiurFGQjYI2IN+rXsQSd30P7ao6dl5xNQOVNkC+i8gu1UZGgC/i+GmJA5kKhtu54e2xeI6nrJ0ZMU2v96"
        "f8Fr4wxS6jUU05h5fbjh+Hzmb/sOAKc84GpZlnbMwJEPhbbcnzmziDkcFjknrsxr/X+0d2W9kR3X+dR2l7prd7NJNpfR"
        "UKOxJFu2EziRYmQzDAjOX8mPCPIv8hwgbzaQBwMxEsCWlwiSJctaRpoZjYZDDod7s5fbd19qSd2xA+QhSJAEsI24P4IA"
        "ib7d91afU3XOV3WWBTf2N1kRlTYTNDQE2znXAwvpoK0uSwn+rGalXCRm6alnZpYCseL0Cp02ik3PaN5mCc5Dar/2Dbda"
        "+KIYBLlI0KxTOkEbFTDfc25bZsZvBvAV7tj2OVe71/MlbEvI8XT54LwMDww5jJZcT6rDahuMQym4ZQi6S+LbGzF8WEwW"
        "7diLV0djQYfa2J+0hlp3eJkq/aNI3xuzTXX/4JvPolsvWvgf5U/NvH2r+WP38tFn+tML/+xRtL8XbduB/1Icv7Pc3Gx3"
        "itdOh4B5v/Hx9mry0tQdEdhqvlrtyMOv//LluyP/BTvJigGqjn9+9gUItR3+7A1rxGh6xXcsvnNSN5Zyk/b1vSIjRtnn"
        "kETM/+qXrKqP4xjxTKe+UWSd2GGNiXbIHe4UTTzAXx8yzOeM7F0uF7DVp/zNF/fPqvDAmItoitVETovbVOtOuL5fDz3b"
        "3xyH8PniIBHbXpg9idsq6kvgJYaZVbW1TLSxL40iiDkIubqPv3clQi03DBoBanoPF/XBTdKQOGMsKKJIaap0ox0wDNbY"
        "FaGMoAjjvf3pd6ixQw0P7wM8mAQqlHGWhbFTsi/KYEycuZXqg+PN7SzDv5kh+AqJ/op6SJEgyGHEwa7qIxVK3ghlY9JU"
        "2nBxopVjqL/h3H3qwbxPfjUmiK8a0tbOjQuSNho3lnBkvw1HK9IYe1e2pE+U6LfyNLJlyTwkGesj1uumwnWd6HUFuDXW"
        "+P1F0hBrmU9RKsv0TPVby1duv5+cVvVCoAyi2Nq9tWidJGXuy9VVs7SNcSOpOoVZAdMxvQzzjOR+Bg7bDDLuewM5vGo6"
        "budVdsxC2zgq0tPsdJEl4MOGpUYrYbfoqRg98YpyFcqy5YuW+K6o8wtDkvJ6pXUhzm5XkI2Nu27tmiU/G3XN1PPG+vok"
        "VVWu7MUqhot9mF61D79ByvTTvQIcvtrK79R0nMmloT5xkqTLeOzaC7Aqb7lc3b/Z8LwqJOhUD928ZMXDIg3xrvzJwcHb"
        "j4wXOnk7LjorF9276b7UsE/s9+jGp4HdJi9dvLczR7nKax1X89lMebcIFEApHG1sVf4UVsSV8MtmOpmN0fZXRvPlIfa2"
        "Pjw+bes9LxcA9c6tnfyTWOV86ZWBEt3jn99EeT3Um92OoMgs7cJYif58BEtjFhzMPa8vV8EIM053jdq+7FepsawU7qPt"
        "EOOGdRrPxpgFB9mUIeKaFZ7hvsJXbj6n1jnyu542KYWBG1NPJH4eltpVEvV1ZCmuVCdRhXjRiQYFU4sV4CtSc8GFbb4v"
        "VPtItw2PbHljeLzNOa+DSVdZMZkviys+BX8A15WgohVn9YUHjKfXjLU46KhNEBeZq2w7tp05LA1jrxEz1rHo6zkUUtQM"
        "sE+MecZlE58/CVwYW2iHtqqy2U0nPraLpgtzVSRwDG0Y7VhPS8Qr0lGLXZ1Kww9Oj7ZhqzTqtCqgSEK8ZYNPy63eIqNB"
        "yn1syWZ7LuBa24Wh6Fq5YQlUBmjgKd05xmXloWvpswkfzzPqr74xWYX208PJvU1hL4vHdFDn/D76BzdIbr32V+EOHPDG"
        "eRhfPdk8GLZ/t+cRe38bpjOAzdlHZ0vPubPd56IbF392aO/o709RGE4A5Xq0+qfzCXx3+MvVR7vbP65i20uSP/VGXw/P"
        "1fn+Fh3OkbV9cqpvzVbRVEU/PWLqF0nteYul81b34P7k3cVO8yoEzpfi3WQvPL1T6I+XO5xOHj8tqhB+FAB3Vkfi/SGK"
        "gyUsT7JLFNxh7NhHW5Z9/On1uT+/GKQhXKVF9tnAkwpCN2YT/NBQlfrxnZMnVbg8iiU9rBQNj9VOJo6rnJXxpENlkgKX"
        "OYbWba3hQVbDsG13dmvMXfvEW5yIaw6rJSjrWQ73jso8MqTQqXFnv9hOs3Z8M8SshtMDw+VbD54tVabQJaurvLI8taEu"
        "OydeXIop7tOI11hjjd9b3Ie5RsIKRsMTAqWF7GlHUtevNuMnHutI1s6zeLd+ZjUWCbokmKSW2OtqYgxkGgFtck+LKrmc"
        "uOBWlvCGwf72oOzwZ4db4WZbWLLKWjisb+RjfLMLyM0u2o1LoOnQsp2Ry+7Ws6AQIla1TIpZotmhbUEXdTabZfbKf5Bw"
        "/YwYJ0UsFOqkJUfSKtMF66TepJCm4OqTOH2yE+UjG2LXcaFdpXwVCUaq1Urp0JhYwwKTvA+ij1UFDp4KemWhdJf3CZPI"
        "8Tq4plS4XkeclfZ9jS1micaWvq1cyWLZMlSMDOlD0KHKQwls8JpIVyQSLgl4KrR287Y17haEQpVJRMjbpxVfWqExr1Ul"
        "b/vnBcye1o7gwduWE8jOIs+KfDhfUh6ETjE0CzJV0pG2xfe7tFOlm6lD5urQeG3oSpBIzu3Uwi0mAW5Tv5lTqs+gr5wF"
        "m9CX+FVTVYpIcJgpimVZySTKMbYGShk/j+RgGdfFdjFDmS37g+o6Y7Lh9UPJ7b5Ok4sjHaljV1gL7oSUU9fGSLpdDlLl"
        "Pk5wHIf4MfVQyh1dzYK2EgFhuDzJ+vjLlFhX1xMLNT815siv3KFmTn9GU8s8ZcbKOQkQAkPX01ZT2OYBFJd9mcXyX11N"
        "5nlWV7Sriu0bxxXlyXyI6/jaEPtoiFyZrLLT4aw7catq9bRyKrtbKXkdaNyGxnVq5jtG+BAV3WnWpEn6Q9QHx5TsqkkE"
        "4IRI/2IwdM4sno47iK4LRsqhA9Ux+kO34b54euDAldiaNV8UOaBn59Y5FA/2qnvJ5yEN8H5F88HDWZINb9jssD6B0Q18"
        "tJ39M/ojXm5eZzcane2fAnyQwlW+z+OfINj1CATPLhaftLduhh9TPYkKsXyAk/q9+mdn8Gl2it4HfYbF1fYHDnZGX16U"
        "zc39y7tfzM4Ked/6+63Pl+HTj+Jlurx+nVx9LVjIJH344RN5e9N9n+SfzL1SfDBZ6hf/vFYEsu/eOLPRkYTTBaigWoj9"
        "9y9f/gsJzd2Gzv9k9MWdzx+ZaVNviadPnUeX72IGn43e/bD85PLohb2L11szw3/x1wicj8XR6dNXi1kjg4tKOJP3Oiiy"
        "ZedAU9s5SlcyYYtqWSGy0u5rU6aZnTGvWpSld5RkDc8KKBtw7SLxn03Pwz0E1tgaVJhLq6uhYnmb07OaxayW8NCFvElZ"
        "6zsqUvf8nBiNr1dItYrusPUKvMYaa6yxxhpr/KYREnAxXBgPF2oPBAgLBOoozcncwyGtkVACgx/RVCJmh4WouHlXmjHQ"
        "2+Zyd1W4VOK06wtdKn6jHel02ipqjmaQ4acXjgJVOBz3JeI8SSVp+zDT3BFFI3C+tEeOteXBY4tgqCaWBuR3OYIIr+yT"
        "kIzdgllt48LWPhMdw/beGWQ7gFAytwAfQAHuk8IJhL5GoDzUhU+EtYwKvbkgI3wNnf3OkRmcOHO5QjSmNvOlLPqGAgWt"
        "FjclzE/9tQb8duECsgDm1DFszgcJLdIaGkUrSFzEUYukNuST8j5X3bHDshW2eVfbGCoX9oVPK2E5glUN9HVQWar7uhqa"
        "VR1VC+jUfNUnitTmgxAmygFeq7Zvs9FQWbeqLUrsYxrbcEIYArlBzUNYou/HgQt66aKItVQbxYNgQ0pBXL5z3cox9HXN"
        "JKAJtEAWynJqsurLOCJpXSlaeo0eGK6gr6BVn19YNsgLHGhEbOSwsI9vAQYNKqtV285nvwP+/283/qm1B+K0q2OKYrLU"
        "vo/9lDLcWV0zwKhjcc7yc1fuE88paR0DzTlvUb2CcxgZzkspXW7yyMgL+twCw6crwkqjEG2ZbglB7HnQmufxWVe3/Oay"
        "mluRFuimcxciqk8r2fW5IA3SgXljGbe2oNKiWsswb8F2yktZUd5YLK9rV2EcCZg3pCUVHboUmqaPv+Vcty3p+78jtyXc"
        "K91dJ6yptyxp6foDxTCUotaZkq3jext9lf06EBXo9DbC7qq2hbOAahg6zaJP6V2SYdGmRAhdSitlOVRuOW6yyG1xAQ7N"
        "heuyLzTVvgtGk4YOCp3TlaI2gXKYu2Yq5CGDtHJq80UXgu+5nVnuROx3hrP6drUYb2QWlpdSD/eaJuwOwtCCJm/cgV5E"
        "3SIlbifEdtcNBnk8GBW0diHZxhdpyYvRNeZeIpmP4wub2HswKiEMjlAQzUZ7WQc2mY2RWujXNh9m+cVwr17e7KRM4RCw"
        "541vjPj3x1O0Q6/zjTpQpNCJ9CrinTv+7sv89DEV7SRkOCZw9zv3KN8o6mJ1kVgH3bQRC32r+4rOniUH23e2p99pz+oB"
        "cPhoH1b+i3nSvMzDBwSWv4iWUG3usb07B/Fte+OF4RkED6bqDuA3nE+G0GB+eOJn79BH4+CFbWt1dRktAH2GHccvuWxc"
        "QniWEKFuompLYtSOwihN7GaQRgvUrmy3jmzHD0QWtZMouNpHxpqBLCqPTYCe2RJ2Wj8U5IWi4ioYy7bR8k2t63Y7MssN"
        "5092vCIsvM1GJvteyWZYFayP0PfMJ8xpSaWarXJGiNZG849AVbot8mVb46W3ZJ0z7AuY32OsK9zCP1aYIdsMCDwap3Bm"
        "a9vMpJltDKS79HybKBmmZpJ9hmwsSwoWjhJUrLgtT6tAiQ8YXUhNnaRVzG/+B+O3/pvxB/+b8RP3e29a4fezjaFcbCV3"
        "3whfKS9volf/crz8+Vuz8x9+OTic37v1pTeUQ+1yvO9k8b/c5fQVJwE4c+CF/KUffPvjV/7Mfi+EH7inj3Az+YOrR3n2"
        "rdtw8s23XsLbJ8XWPfj2j0ef5lny1a+94rx+845+s9t6/+Di1tvz5lX7LHblTVzM2yYol4p2fKa4zne6l6MrcbtbHdM6"
        "rBeTtiAb4aLLq332LbXxN2L2zatbY7ApYKsY9L0pW9VBQocb4LaT9LWr6vi604GPIaQkceBvQxJ4Lhtquev5iI7zixne"
        "kNkycI8nZunkyONO1vb9mfRxxvB8cmlfMEdXHZ/IIMmWTeiSpo+nGafwjM6+122+63UrYEdQrIz/ZulRsDQuTdyd8fya"
        "3HxASsq3UKcV0wEeLeDHs5LF4uFpEJx7KroOamxtNpPb3jLmVvdfj5/8x/EX/7fxD/7T8a89oDXWWGONNdZYY4011lhj"
        "jTXWWGONNf5f43kGXKsQBQUO7wiDrm+B7nrw672xPoTMwhKe91IGAo4ApqR+XhHLwLzApHh+6tK3xOkLvgD8qj1ph0Xf"
        "SN3pr9KaKQGgJOo7ZbSgteoPbtbf/+8E5PNu90b+heUawdkUu57oX6DmtxZgWb8WNVjP5W9ECMT+d/mD6Guu9LU9jTyl"
        "25+r4f6U3VwszI/zay0xf2rVmH86qH+len2zSGU0RCc18rQEL26ZDRkwG0dxnxvRt8n1sw5C0mjI+w51jgpL8NtGgeU8"
        "117zmFyUDBQ1dzJ37voNf3NnnUHBCqOXEJnrGqX8punHgqFqoDKP3BfYJmvRr7HGGmusscYav3H8G7d2CCs=",
        (328, 128),
    ).view(np.int8),
    unpack(
        "eNrFuleTJll633cy8/hz0me+trxpM96swS5EIAhSUgSCpILUJ9JX4IXAK4IMhS4ACdzFLnZ2sTs7g3E97W11V1WXt6+p"
        "17v0mcrRjSIUoQtdoS+q36jIrMg853n+z+9Xp368hPOi8fPpTzJpYv09SmPyL/HBJq7MPWweBufZ6uPs5b+9Yhh/9OFU"
        "Nl5+JMGft3aVVaePLv6DFv+ZaextPXCjfzPVJIbk332okNt4ieEMG3/RszB4nK198nOECzhuvjYNlv+bP8NkR12DPePx"
        "pU3spWSO0HI1e0tJfSbcfGHWVjzq+bpbaNSbpqsrd5dW38X0FvJc0oNv2sZg5ozaYgV+vOT785VQM00FZwO20N6Bvufe"
        "gHox9PqOu+Ha1x9nHgBepgfcO17W5SLSuL+YAafYXK+edMyqozNl5frpw6fD7My+wssV0hqcwwW9Tz6dkAx/RW74Hm+F"
        "H+jb9xcnhJy9zWtHH/69ktxr5Pjpj2r01oMjeHEjts6XuPhaxrsEkf0BgvtkNik/ZmL8EIOtF/3Ly8mNPZfOViMtTk9+"
        "q5PK6LDXnH1af42unu1zCDuxtRIoKhwLaOSAylQwVaRmJm6pMbAHCJspN4UALF1z7MJnkICrDE2FrimzKssYMqQqoCBC"
        "SAeo6oqoQwkEtGapAGbqGVi374wLQnSSMcqolDNHqzYNBUidoUz3HWIFNdULPbvmrHeW7dDuXdqL0LZtpQnuXmRrWXRn"
        "aNtxshoUo+uhzEKx6R0Dez51K4qbBLI/9efGesep2Fl7I8J2ZJT3WlnDssHCTv1ZJe+jRi+MZWV5MbattrddG00HDdOU"
        "6io2bWftXX6Kko6FTMcDBeJolCA/dJHJPGWZRRayvBShWqVCz0duPPcjrusuRLprkHqBAKT9nOkkwRpe8YDt4DpAEfKK"
        "wCZA01mFLsB7NWUKenPscI0iZ4yk6E4iR0PIfnYpmIVemcz+vZB0TgARp9LNpUKoHALH4GQJoX0lkDI4R90J2qN6W6QM"
        "dUxJL2zSIVi2lOvsfqFbUhdPjnTlWgAoqVTvWUgCKvTJCShSTxh8EXB2/LdYAJExNmWaFLDcgqNQ9nqoSmAQWxFSRWZ6"
        "1iW3svcTa9HHo9PdoHWgTJllIZROyHP3U5WcDtpJ7JhthxHiKC/o46xjQSBMy0oWmgjMNLciy1A2qAX2M81wPfFmLMWp"
        "3qaRW/PtgQrRrv5GrTmzHKdmndX13ADUTqoWIWKj5tcunSpkUa0WA52Fp8uW5ji1GhOxog4t1dfM5bTQcFUa67lewaQK"
        "papzB9ScmtuEr7dqd0XVr2Io4hqAlqdRt4kEtTGF+SpSnaqpxZYu+ie6D2nN1CFYV9yndBHHACd0IhWhzB1gtJCCi8GU"
        "bgdGgiYVRdF1mBpjPvR1yb6l8yEwLB0V5bY7RDBXsYZKqtD323lDYTNwruR4glQAx2OCFpy8M8E44wvN1seKVNSw0KaQ"
        "FYEVHk/Hw2P1ikipZ6xwE+gwxEKTZVnOAIjk8I/QuZk3Q8aULEfzxXAxiIa4F6yrPI5SYmjFrBJqbAb1HhM0uWdSlWUh"
        "sxiNVuYU9Pt4JS6s2kDxo8qxCMIFosD5hJBhSBCe6/mJQR1r0uEx15nAB5T64gVficR4YIkrXd+sk4/t2mn9mIude0wd"
        "f/jHFr0nm2uirgnzlxL/g2XIvn3Nf6cVXFKxH1iLF2JAuMF73W2Vg0Yl+28H6CYSeVDpCU387mvJlu1Tpr35uNLH1qxi"
        "rG+urbkmwyRcse+Y6y3XmTuTV2V1bTtJXI2w2Tf0lMwcR/O3P1ohIjP0eaW61detNqnc5WtIVeJh6jdNyzGcbV9G0hG+"
        "gxzkN267gK2WHe2kyXJlXw83lnxuubZtdpcu+wp3XX9YW67yavt6a7EA4QjVVgwQoXV01kbbVR/VTyv30/BtcrRSgwj/"
        "6P01hF79iTW+1T4bNK9G6PjWYnkDN6/4oNH9iduvowyv52FWRau1snaid8UaBOeN7e21IuoNZtPjfK7j95cZfkvCpYK8"
        "OjGxV7Ypsyu1MnZFVTVtX7iWY7u26tiecGw4Z3jNw+tjq+aUT039kRtJrWqMgnV7Rp1cCB9LY+oGdi6kTW3HynDtktiK"
        "YVftRbrlmGAqkG8m/k2D8RnTeF3qhTXZ2rLGcaoy3RfW8eePu1d7+9NuEnw+fP3k1fnJ6OHotja8Gl+Onqx+f6tyuHa6"
        "8vgkHQ7vfXv+SPnw3iPyd4hOHwfR+KNXrcu/n569o9Umjb8ZXRyMB8P/ih57b0Z/dzGYD3v3ybcjcKd4fPUoHn1xM0l+"
        "dAxPXv9meDHY9Advdq8+2rzsdvsvqIYgppJhk2AXIUSJA11AXCiwSxUECAcMYKy7LoSaIAC6BioUicrkARBDSjEgP1yB"
        "qOE4LuN6yh3CXN1llEAHACQxZhJhSpSy4CHGlqsQhhUOCuxQgrKGLa31bb2iR8y2ylh3SyzoZbY982ypscli59zeLYef"
        "bTu2uGv2UORv7+SedeJZz92KvmbSffXaS/8st05sy/5wnWmr9nsLe2GvbB/6DngpI+zYU7vqiGu+bPh/uu7aV2GII3Z9"
        "w2ymO+yWXZP5xlQQ1XSqVIglz3DKd6AXdVeeGrP0k97dS1kUjqOviOYmWJ7oK8d8a+XPE2exttH4KfczvWMf37Vt1WPu"
        "v9802Lr7jm5TR1/bXnNBu2mjClW0Gi0WG+81zbUlZHeLyfIBUk2mU+mwcHo5l2XPlKnD5yFra3zKwyk/7Pd50wh5fjTL"
        "5kXKOG8H53fIuIulImddEkAOlPww0S5m5eSn2gPZ4pxDoiCP87445twczjiI4qu5ZonVBcNphnCuqVTMT9CV4YxjKGYc"
        "GVYZkin6JsoXSQGTfKDkRVGNCoRREa+kTrK2NqZ8lxRFWmDGahovSM1UzK1fF0IDeE4iN7fpMs+SRh7nhTlzFnmCClyM"
        "ZKJnQCA8EYkClZOb6liEoW4uCkCvFjau+XmmhwOKMcJEcmxQ7JUfKfWQl5dfGPF4Uf4gVrACE9PzIIKcFsg1cNmtuKyx"
        "HBFIGSloeQXB1HQdjzGRSJcwT/cYpcgti6ysPa5DzMrJTijC2PYAKW+SRUbKGkVUlVpzlUEheq40LfvYlrFUZ5LEWC7r"
        "adVTFZuj3JcyZ7bNYQiqMEHjyhGVeq7aXRlC36imMSS55DJfQnBTME0f6+WlVAIuBjogpnOLLJRU2laSIb0suoVerouq"
        "C0QF7s53p4AVtn0l5sr1yqRMaSYF9ksGLKfhNC7ico3K58MwVURBPK2IYXNgtiRUJ4DPdDAhTEU/XGGJIvZKjBxysSKg"
        "7KZlX8b1khdp8DQQWrU4G6qCiXIdYUS0ZMyINXATm8vlGnL0hNncICgqEzDGdu1dxXaBe2X7k95U3CzbtmHR+ixufFyG"
        "5ui8AJoZ6ho2Y5fqqo4si3xkurZvKkharumYtsZHqQVmYt3y1ErD1kt86UMsK7YT8ALetaOkpIRya1FNub0tZGNJW2vW"
        "39sk1ebt5vF6cxvXmreOl9Qf5w/fAcuby83m2tbtlWL/tq5WNTC7jdab+L3NjQ3rFthO+bV5t8mbjeYtq5J83Lxba642"
        "3/kQriyBeSo+qNu3tQ/87byvlAMI+U3t1ifrKn1zf6OxWq3nlfRJOtYnA+CdwCI9Tg0UQMeBnW4LJvavZNes80bRxhDe"
        "RMd6049GIF8m5Hz9GDq50s7YoF7jjk/gOEMpTNk01OFCagaksrhRQfNI7cRUo8NzsJqX1EtkrlVgAJleteegoLtZpZaY"
        "W75eNSzsVJZ0q+ZuuWHVWeWK+8G3SqcRn/mXDdRw3a06C2BLhrXl3kFZF8zpLrtB1aj9Yfmg+cKqux3XcYUn8bKz4rvM"
        "9VkalPmjTFap4bWgcB7YcVapYtM5wz6GvHdq2FpdZGtH2sNTJ9GMSgfvtU83v0UCay6e6REeWynU1qot6ikaxvn4EuSQ"
        "+vG8Alf3f3xC8vzisvLI049Rsknit2Z5ozKrOMf4qihbuW3zKw1waqRwWGQ731VrUj26QFDBHFpzX0L3CJXDs8KmVw+O"
        "lzpw3z7P+jcJ6mYyS+Osv5hmMz0Hb2/Bo6alZlkG0IEFmM+HckkkV5++TKU5P/R7o3Li5LhxMPeyOK84BzDPMMjCLLcv"
        "kxxUgsaJpQbyq9HYQsms7dVIpv9hF5c7xrMcKnN9KF1nlFipTwyTKm6vbgwMo2OGafnkyM4cvWHNci81jFngaIM0BuYs"
        "na7acQnYA0fvV7KAhRNnWhqVaRmdhed3jAvTsMuUesc0wNjlN4k5n9XMzvgmM+xBwo3eErTiInfKIFg4gkorNxTVQqqh"
        "q8iyNZ3qAupOOUHGVlW/MXwkxGqu65KwbSxtvYQSfKv4MZN1XeQ+1llJ7mrpNaYu9AqhPNdNLstJKgxhAGaul3QOqomj"
        "Ui8jTEJfigUrn9rgUjJqPnr7zfmTX3+hKTG4QV/tnCoUz5FYRY9eXqMzGdhRWKMirOcIvf3m8esz+3krOC+179t3Aa69"
        "xt/krK9o5m5176JKsAZf7Kl6F//uDFqI/f2HryDQX7cXz4g/PM832OLFtH12GmrO4t35KDHqcfHaSO5f959eHj/ijwYi"
        "zfLBWbef/TKTKJum97O3d78vpak6WP36bZFlV6dZqDYe4pvfekvJ4ULk8r/18t+SvkmWn1q/CksvXWT/sejPTrLd36ZZ"
        "5vyV9TwFjV/8cvKfiiy/hFMxGiYX//CLMFX3Zl8k7crGWfJPh/fNw9Z5+mwKW9i9IvsPX9wIckxBleyGp/RAS0Qws9Lo"
        "+YVO6YNHBzcW3QuqD+f45QPNJ2jPvHoN9koCGos3RSOlmHybp7Nd+n+ck4Tqb7UdBuLk1y/aNoqkJT3Yvjp8cJITYefK"
        "uU64Rfaizrirq6tLD9EBO7JFOUMKW1yL1VdiflGUPk+8uxdbq+55rUSg1pVxcb19uOPd5MKgx47YPNDJN1Hkg/WT8Svm"
        "/1cpxPOeJ7mwMhEJujcnAizTv9EOeL5YNw+9B1CxX10hsUQVOLi5TRQanllRFkWz6zFmyhjA9gK9QrAP7RSWrwWLKVC/"
        "DmZpcyBVCM8Peq9i8rRsTctMld/y0jRTMGV/25S+EnS6OC4H9NBQCgq1MRxA/F88isr+4ynks9KYQbWv0OTpKYf+kOVq"
        "wReKCsrO4va22fDfbLPA1JdXGiTU1/VORd/8aF23bm6/WkuS8EmNVXR9bXUzA69W7uBbj1/BLfNYv1zGq3dJ5ev0MZeu"
        "0bgrTd0v1U7VPUuvl/EltyW4t3zn3UZSrfHM/ax0NG+jCY0nq7cc4B3Ey3Kj6XeVwrSZmA1jtVCEjshUtZXFteIWVKGz"
        "+X7NGMpvDC1QFN+vqFfjWqIb3UdVkaZKl9/4alt086vgzIbnX5X+6aCYlyMwUW6Uz10uAHhD9i10fzD0ZufDC5BxXSbq"
        "txQuzvcm0QTk80IvdWPjmowMlfc5v6nTLWkL6vL5canImYaUf4HeS6VXEYKq+awutUOXFgDpP51JZm0AsTRFGwkFfnHn"
        "2tAEf2eh+hJJVsIA+NQ2Sv6CkWZ6R7fLt9KrpGraJZWsu9XDrJQXWPhutcjUMPqx4RVzQbSPzT2I18kNI2pllVSey0d7"
        "w0d95C1dELL1XvVP55eyPv4X/DypdAnOVoDzURV1mRF90QCT9ZLBtkM4AngzIz0im+4aBRm4vfkz1PpkyPXWC6Wavbe0"
        "QoJWhTrq+eeoJDRmaRwt5qa/gIVSLjAOTL/wf0N8WtH8pGCXZ3HS/Rxf+X75nQpZ/sfpOrN7x1e6WfUmsjTONfjE2Fc1"
        "32cV3/SNMBoM/NT3uW/bddsH/6jwrAz7UWoqFwZRFY+7/ok+M2e1fxguVXppeK/18FmE3thvcBKl55P7g7P0dylZTr+Y"
        "PUkd7Tq/86piNS9CnKa/e/H6Xr/4POf/MbeULx6qefqf093vdvVqmLf9v+kVUZIn/8vQ3szTfzhItfTgb88/C4H/1W/B"
        "X11r2DvRGDy/fPlXX40zdvOvf5POUvF9vDt6dj0gjeFkTxHzIMI/+UnlssAbuBXi7fx9XNrr/tP5TvfrrDnH+E//x3c/"
        "je9b89nPJ8+Dzb+L0Tc/S3+0bqcP3b3ByXtwNMcqZmDsOFhmOMb5nU9+hMFn+tbPXunD+KQw7p2r4oP/ocbRZ+iuGOff"
        "fr+qleNXh9989qwfoDg329rrw3/SOlqqHXLt5PpEG4pX+cmi0wrlI03T2r2XI3qMlUzLJzdn+VS7TG4OBsO2CseOadwk"
        "gaZoIznKA+10oqll5faOVRB9P7zCDHWfBnkq6OlnViVXx93RVeYe5Inayf/3cgSfFgGegzae55M8iZUSzVW7iI7nxVR2"
        "0WdGFOoAgKJAYrKhcG3atSz3xewjkUMbzG1ywVyqqZVo2AcLsFw5InZRifLLwnKCVAHG9/oU5fHqIjNEAuC4tNhcvi0K"
        "PaYI5efaTLm7cntZm7y7tVWnjQ/+cttwy/9rF40feR80jHx9XFy8IcHoT4pG46ef/Mm/rRueKd/lYPnOhV+nTf6Tql9F"
        "1EKB8TPG6yuN/OB2+F3d2GrUG/TP3n2vAcz1tb8wl8fEtxJlw1l+d8PcaKD36MdzqGf28q3Kj4EWzNBuaT5UXvDFi145"
        "ozGvmfww/Y4rvVOFrDdpyJ40OB9OvvyDbmf5ktrrse404moOvifqtEBjvae1qznX+XyFAMF7Cqcc9acnHMTj/U5iOPfc"
        "QMxtHoyQnfBQFcGF5TkBK8AJj0xcEmLBYFs3jNiGlpkYQWTA1yWcJVqu1yeNSGOZYWSaQBpMBy4ZRU2TCr2l2kyTSYCD"
        "IoSJmRrcqNQxlUbJdamBjUQaIEFBUoJBv1SpROElfkCkJyQWPa1ARKqZPlTSsrbGMi8jQb7pDCxTD3Rkyrz1QE9RHrwi"
        "wgc5R1JG+3+gEZu07H2th74xbYk7/I94MYczYSbzN1asCwlKsyvpYSALyfPxH3WAtMszJcxYaSrISS7lLGYyaOFZyVTa"
        "DT+K1Hb5RJXGQNF8ULGtZd2PnB88z66XsOZNFvyDCX+fZR9Q27adVcskKHXwZPae1xOOVIbLs8CPPTrrTT2lZVtWp7/U"
        "q9g5spE9SrhugiLsbk3PLaMClQXG3C0m0EaVd0F+zsFU15BEX01Hr2lVIdlY0eaG6M1UQ1OQFm1jraG7MHwWtYXmIU0r"
        "wEIumLIyzYT1qphzNSoGiYtjc4xUlB1FTRVq5k2UWqo/0wIN0ExVAb7xnNJa1/dyXbYH7hRoGtQu/XRNYg0jfUYaxTKi"
        "jtGRk15Tr6/XvIWxpb9RjU24bgR488u82+o8qitAN1Ybt6F3r+4sapPgbANM5W6TrTSF8lS/CmHFYkhnhpMq57GxDY1E"
        "L9x4SwcPDGN7S9BPSKQ+H6Q6r9Us/UmeY7d6v7UshUYWmjvx7JrS/0GeXKuIFIbZU5PhbMrq5UMNk9eZri0sxlgd3tUP"
        "HVo2uHipcJP0rDLwtPDMLlxQ4TcpU/hytTtfZ7cEi5hZe6JxgMeGBhX2MSfspFA0YiiSqYuMrhl7u4YoInSdJCg9oEAU"
        "4xzd7NxsDnGAUB2N9yl60QtyagY8mlGAUL918aIwkggkMaoP3QwTpXNKWybdi6fzcd4xMUDZSFUv8M4P+9qfjuYQ5IHV"
        "C4tgLww8zvlgXkoAVHGoHQKT/1413GKM0ptpyfQnpaRTJb1WVBpSHtOAv6BG3LFE9xKjVs+hdJ5eHVjhAnlZAoLu4/KS"
        "0bx1Pcx7QSLVGbcnlNOrH36XQlWtNM4w3N+hQCv62g4WYQeGswbbAeG1SkWUjacy3xtTFYXBdY5T3MGW6ECe6sZ0whi3"
        "IRemw/XcqK5OdNhALuQcFHD+BwncnBDzzIoZ1zHQ8hQb0gjU3kKUclFSi1EjLCt4xtXEsxjwE+jQwonTsuE6/6dOowUU"
        "rliFSmFImwvHBv/M/8KYqkybl3selytDFKxSSDVCJdRoZAJNFa6mZQxTijG2U6yLUPX4uKhQynEhqcYplbOqIufN8sZs"
        "UFYHTRVKaYptrVz/zKHqmFkSCItEJRAHmELdZN4MO+UIAmopeQ0xlQEOw6owrWV/LLZEJxFbDhXdrqdcvX9x09MXWMjb"
        "W0u1dnfVWhhHfsDrNr9eg82NmFySq3bq07QpoPygMd1JpKsIKpyyHXVwRZdsfwJCwUajeVciKzNFbxDKk3YnWhaTNvvn"
        "Xn8tRUjGEZ2lmEtNAjuRthxJqQ+QDH4/CyP3GTyzslDKmq3vRo83AKUHEQEpFwdWLK6ndCe8Fx0AfR5IIuOu5g1KBpGh"
        "jJvQkeAovfZYlL9gqDS6gkAQcHlczMMv1KenihhnSr973I2Ls7TTU2m2p0RDnJ9m7+TZydPLfAxnK63zmr22qI2z/Or5"
        "ZGXvg+Pjm0vHvTm0rfz2G/BE8OkqXd4fHe3Qp0WQEytEZp4+zx5n9O3ycQHeubjKXhkzBrSBfvkimB/ugbT5zLzpnL1f"
        "nUYHxwhrQ1CO1GmgghTHLFJbWGIQYbtS4GqYmcYgWZQjS8XYpCrsRLhCYCnrWdjHWJtAvWcpfYQzlkw1RDApVKBjc0og"
        "HikzBQIIpUV74PZgGKbz9mDODEzZQh+t5dkkwUUauwIkbAXUFksr1bL28tzyI18N/BC3/BUc5pab11Ny7fl+mvcRx6Vu"
        "9GDgDFTqwwheDhOVM2U5m8X1md/ww821YtkHsiIrDrs48YFGOijhDvPsNmtoV9mEeBWQTBYJx7Twozy+WSRavB2yb7MC"
        "qWHrJi7UXykVRb2pHSsyGxD7KQTiTB0p6rPHsyNl7cRJ72XZfO8mVvyvxudvz1vJIzeH99UQA6Def6QaV8q8TEB1OPnl"
        "YwC4HkzeRJAN1STSsvvZ818jlc7npMmWQQviCOTy0Ni5zp4LMu3nZ/NLf5Lr+epKHjGRn0vDcFZWEmppRZ7n4UWEHU2d"
        "ACiXpv/yawVjeOmNdH6lxp6cTpt5nqkzzX5ZHKvZcn7C1+IEIGKq5BKMz3/hsMQY9aToZLji0zj1m/1Q4GQaQWP3StE4"
        "R2OzsCT64ZenmWbSSkmab2twNcD1SHvHME27FPIw5Kamjp9sYRtYBMJy7loD/xoPUVqTpmnQTIerJrLNFSOHP9cNMIFL"
        "TcirrQtoXILUNqFOjGzpI/8iT3Uiqpn7x/Hji4svrM6za9KNLpUv7asIRNKJfhS/iGatf7IGy9NrM32iRtG2OTweg3qc"
        "zKWbPDxfRDh6vQjnyzcsiK+p2J9Go2hu7pftdrITvo3OJsGjEJhfP/fBabBTruVgwYpHRTIKl+aLr88iZfZgcb3/9fjZ"
        "Tufo4IWTFcDUT6fjxpUx1wthhL2x8RJrlUlAY++5Eeh61lYPLuErnj1ldT/HlmHvXeA3k6KO3JnxWyN8rgv99/va4Stj"
        "f6pLPcnWBhI0Dnol/sHHI24Z867o3p9JveQE7Qwhb873LkbxLMtGQ9dAMNB41J8vKLvgRcovmManncVkqEzATW9AOX/+"
        "engkx10XzW9CWTzU6KC1iIf61aDo0P5Nni/9cEajQjdgE8YRZ6d2wcANYGeBmYwnRLkETI5GI4NfkSAP7Uk+5k46/eH8"
        "o5w2P5x/kNIC0P+f8w9M0P9z/kF+OP+gTCTi/3X+gf8/zj/y//v84589/9u6Vu+6ZWzNdDtOy7exqT2s27oT2qhI9QqD"
        "NE6Cum2bivzmZlpAuxjktAgsewowBmI6px1k96ALS0SfMjiHdvmJ2da1G9gg6k5E+UOO6sKa7sxlFpX8vUAVgMwp5kYC"
        "4qOAluxzrjJ5wikuk3RBEU1UyqhK0wqalEJDWaBk5VfJe+OsFDXqIAVd6hRqBZsHxJjz88oIkZxQ+viIdwFdLGhEwx0V"
        "U8CVuZxfF1q5M0ZwUxLDVUGhaoX2IJGAAgVPLlrKRciyTmv65Exzz08+O748/cvOqbECT6W1+LHd/ld/rLWub05Pgc70"
        "3X+dbnexvf6Fef/i9Pb0++zpa/Xu3kZ/JR082j46OX374vlfBMcX52dvzr48u/aPwGavwmcHhxsvR+e3rt62h0Xr+GJ1"
        "enkNT/7VX3Sv1Rv8/GT+TSvxbzqjdj9F9Cxup2HCwhRF3bRaP2XKQ3ux2cVBmhaarGErV8ZxzZ5c8iTZHn9h2n1YA7dj"
        "krK9WZKk2mxQeIkWpaNUIV/1E7D9LeLzVvBTtaN7MwWdRDFMG6Ez/CA10YMUHRxXXIQC0zBKWuEmr3CumsJ84pp8xTSJ"
        "ImNV/DqNfYWV+ddUdO+0uQwalgkr49S4qRIsXDkuMdSoWnnNkGZtgrOSLHVTmpFXLfMvJ1uWFAKOKJ9TYWsVYZgF0znS"
        "3owtyzR5mpdVVhoGVtIUp5dTrcAABwEGJMaT9mI/9OfZKbvUMJ7PL1pFqxyvuHcVhaxApyieLLLs5fAeHfI0XccQQysk"
        "AZYKLls2jjIM3ubpJcZRFEL4BVFBpOcIPwetuVqSS445GDdLZVJDEzial9HcUUcprbJLRpUngCqLbLKzdhBde7GkzNnI"
        "39Xfuh1h8xBlXU5dBxVNdbFiQOdkYz6cMIV+dKegNer0aJuheg4ZGKHj6jbsrfpTrEhLJc5dlV4N5Th0jlo5aRn0K/Xk"
        "bO+vjfbkKOgkeyffab10kgCSDB+cJW+jN1oyQZP14QlJktnJ+UVMxlf5eInnr1yYNI6O20qv06jebmfjTn9Y3pjkF+w0"
        "PTmKZwlsjQ5TsLF7cRNGkYVb0YpKoz+O8CxeXYCDJcaie+HJs783cnUmqoXIVYWhnM3OOnCAigSxkqRKnFkct4YHp+Fj"
        "EyFu5Z/OcraqQnX6Eu152hypST83o1aSjdFiaEEN5WIBIggP0QXi6U5GwE26M02idF3QRZpep3MSmvji5O2+mRczW1za"
        "Pbws567ORmZYAYWrR52k8IuNamEKWtC8NU/u+KUGnzpF4TS1lUptA2UbRr5vV8ZFdTvTTcp0w1473hQH1SIoVj4YTJyi"
        "ahVFcVHXRA7IIFfdg0zTW4qoaireXI0KTQzi8V6tigpeH32/gprF/gMN0hFG4IarDhqjpRkqug30zdT5jn/CrCDw+ggt"
        "ztBbVr0+g139xV3uxZi0TNl2mQfS0fSkUCFW0ekqD4boPoQm6n7xiYUA49rlQbF7os8KJ/ItenkUadAOrJOHdX8I2MAE"
        "lu6WReybZmHY3rJMTcuzfo+t2rtlm83t8cjcyRaVGrGsql8xtIeV5aTCJ1zCwiJSr1DPiLgqgUHDW5ZhSWn8RrP8Jcst"
        "BXHVM0FQuWXXcE6GIIgCxKUUNSuyRN2M7+1qVtXUb5J7L/7uu2/Z/iU/yh599W10lD/J6nn23eHTrOtfkrO0drHWO8qy"
        "7PPf3mvvLbWy6Hei+eLriZaufdX6+vgpr+6L12sHOxOYhdn58Hn7Knv7PONZ/2zxIAPm29377YKM7ymRczj49s0/7c6y"
        "tWfBy5TVlOPixfU9niJHV2SokkiYalwOTcuxjiwTaYmlhmJ02xwu73FqmibO8DfRGxbactrajDvQbtsyq+L8XO9pxGTr"
        "F5ZhMh//rmpRYOamHKznJjgXStl1/rCuqe2ZFnJq5+Z1XOMB3QNSFBqvQn2ypFUblj+K65QvkuX6vL65VpsJUJdwYhuy"
        "UmNwdrteb40mp+9sBpVVwNIwG3s1M19KCzlausWqWUo2Ua1Sy9/n7HZdyLpSrwfFrAb0QWLi5a2b95y6p67yyQKSutuo"
        "yJuVLa9WK+l8o6JCPV1TPZWX7XbJ5wquEa8g4NojVxcsMnAWB8uDCSEGYjvz5INQLr+K7aqe427N0ORMzTqH0+va1PBL"
        "rPBLB32Oh2kJG3bcXqVgQpXdTREcWupofq6hoFlR8SJ+nByUElMnTS9AhWGubM3d6bLUq6ZvCL86q847VaYo1SZk2ma/"
        "vVWolbhaJUoZ8tM0WQ2Rt4oTVs0HphORkgGUQg/1+rjarMbBVq5UC6NqVikBsAJyv29mIjea7gjZBa7MVa+KKrkm4+lY"
        "VJDiHam+q8cdyzA0RTdCXjj6qW7GOhamfp0pTXqu0LX/Ese6XoRsJtQdRcwNv+L8o5AmkNaXdsQCGqAjjmXJn18e06Ir"
        "e5bu69Fx1ZDAs2q93xh5LlhoFDbSW/tM+nbXKY2OIyEKvbqy8pMN33jyzoZl1tf8Wyu8tlVPP6p9/OHHNTm8Ff5pE1aC"
        "DbJdq93d+OCyOrp9e+1Oa9L4sfVF43K7dtexN66jS4M3m5sf1OpVFfsHYS3frH9SP6q88zMfTN7b+KSe3OlUb+rHosJW"
        "bq9l9fHPf76U6VO16b+/uqH6PEwSD9toWhCDACZIlXRKlS4cIh5bX8LVgfLdGqKEMEGrRkcmwUbxutD/ckBuXAQ2bDHz"
        "novLZrkIFJF1BcYaYSYxCV9ZkRQ8U13QlOpwoMqpoRnwrk3w945hjHBr5uASUJUIS8SnPjdT09GQViAbOlHuaBvEgcwi"
        "SgNrqgGY4yCWG7nCGgKbGUKm7ug6V3OKS69iJa2him05ZcCcAds3HduZaWvIBtReBTwnElNIUEYYQ6aDDSTsuHTsH/4a"
        "OCkkccs6VtiiDM1XmluxWuZNasZmYt6wTC+2pj6eFpppttuLwpm2VD8R0C+2NJPENrhhPTQ3JcwDg1rC5BaZz826a1pl"
        "1amZCYhZu9cnJLN5zlQbcDBnpmCPXYuMZiV1xFR9Pi3kWouoMhJw2Gd9Bp9BkcCDB1M4/iRdXv3CXHKfe19CuFda8BdL"
        "R89r++p2hbwhWvxVFj7pTyr3neOP7u1530Edfv3rJvkCPuiiAuL99kID1fEv5/vpjb7E9drJXlTsfaHCehGfN0dNI1Un"
        "EwSPn548SmA0Au2jYEd7Ox8GlwHPgmPrKtC8aRM/8TvofDYIgov5oa9WL/VRy6o9P9R2Q6t9dm5fLPixP1lTbsb5Ilpk"
        "v5vProPBLFCDK719OgPylS2mvfi9w39Epjo5fhtonVAO7evVxDKugtlNtz1+o1y93otv8uA8/uzRQQkdp8m7Mj7UFvHv"
        "tXRja/WjwafTQx7H+79+c0DffTzH35N68BahpPlocv9NK1q+slvs8XM3icPooZyq38a/GMYkPn60cRiDjSC+/A7g/dNe"
        "a+kVbveeH11GG9pidjz5YDUMF8Prf27/GbCGWtuIRVYDlr+87euBT/155K84pn8nDq33r+Z3jeK24fu15TsVLzbkEodA"
        "1g64D8nN5nThZS7JkrgKWl7FSzqr0w2Pi0rkd0THdQAvuu9Fp9UtT8LYEMZKieV+tXknqg2TQepp2F/8qv1VRAeVX7Zu"
        "5sEEP9n9evHZgp8HV/NfBtZSW579pvZi9VetWRDsTTo/PV85tkefL7l/t9tfmW7/8dnoy/udzYvGwfK94ctiHoSfH7YM"
        "PG+/CA8CcPjX34eg8vBN9GDe++97cHZ3eO/FxVeP7WjpSfebtbTZOC7++Ktzo3QfWTMSNRKlNNdQNocGsnrILXvcCOFO"
        "JPFihNWg9HVP/5Myp1luwqdDtUE0ZMyEM+OKVnKTQXoqVPByFLo2XMlRG0XNDsIgU4RunkyXCQmVZASxJ2w8HpSAGzuY"
        "sgyodCn5elCn0YWiXxVJ5awzLwaFelqo/KxY2foy8Rb6TGHPQVHM1Xi1wvLcRCvsZhHvFVZ0ml71lSWp+3cQ7E9ypZiS"
        "Qvi5loF+sV87bqcAjs7UNF2sD9pPV3JnZ84sAGBwvbupU/NGydKXtAL7C7i0u/uGHmcqWNyUzJtbF3k36OZ+JUYjgxUO"
        "PZZ5HqqzmuXhHHJFXqGfPc6ABsayuNStCtPdUR7li7y69kbeyZen+XUeicdqDlyRH6CieG823Pdj6yyWDOTO7vOB6xos"
        "TsNJhKDBK5QHOp1Qw+B+sWRyk+oGDko4W0gsDbxO+IZtmhBJhVIQEQEQqXjIlLxmWvVIqygoxtpSYknTaTJr2fRNgxu2"
        "csezAIKmTkwPOFSHie56RGO6sL1qpyCaz3XTBwt3aeXGjVUz4g6bScd1uANNh8HCUZHJ2C3pYa6sOA5TlXZQJn0th6gG"
        "a9xRVFsVBtGgqqslxVUcy+arZYA6WsNuOKbqKjZATKZI1o63FQPNkUkzgmytily1BL3y0aZygQyFNGcYcCipd8snC1qh"
        "LUA9zaGmksHm8WUZ03cXlK5vbW6m5/WcWW83hXVEySm53OqG9pV+HIio0X5BOBnct34iCC9YQXdUbmHQn9zcnu/21zFZ"
        "tBZ9KHAuqCZWU/Tk/CIjWqlEFaQulLERZJo0kIZQprv6E9tIctcoMDxVz6+Cr0SSl3vDzaH8Rrq5d7oz8Ba2/gsRGbM8"
        "uQe/uSHYHmOdGuBVosx0SMtRqyrXNQN8nqi5SfForvPHbUMmJLeM34MpC4yv4vL9mPpwZ1HsDGdo1Hs7TMansNCS00Si"
        "5Hs1SqZupLO3dkC+r4yS5Puv33zVrz90OjuLyuhFq9Tlb4O9QhuuhXpwezCPzDhNno5HOErROMmTfHd0GAEjLsIDbT74"
        "utC93oJpr3fihLQN0rFqG+PIvWay9NLpdUquM0hx8pbcM/Ee1gP8WQl21wygi/fdIFdLV8b3roNMFzOWKhLqRraA+lCg"
        "w+ZLKzUUMegVt7CKp7UCJWhCUenzw00HA80yfzFxgnCAd+zEgclszhHMv1QDRVY0JKMC8F47OJzSfl5T8Pmzo4mKd3BA"
        "8V8/O8A8nyzSJFKmw1GM8R8+P9LS/GKivQyT7OgM4+QJvP8kS0CU5v3z85iU0j+QYZTgwyscYz5d7GIQDn//ixGfX7WU"
        "qZaZrdHrIULqVfvlKc2zAWxFo+cpqfnWZwWQlxqEGqeBpkI+hLZPYAZlsUxMrgFrViqdJtr3kQZxkUECNROFZYzNZjru"
        "JfvOpaq1NahdHVMvLuMHJnD4nUshyOxcHO0GcxdNwPXbwm2fZmiuYzj/X5Guwiy3n3ejkZn9Zy3SxsNwdtC7VMODcFkJ"
        "e8pluLc9F0Ht3UXj6eUoDF896fWUW0+04CVnL64lCZf7MnoaHWymy3n15WxxEwTBV+G4NgwG47AIF/8pPAzB1mSx98dB"
        "ODMUbTk7nU9+85tZ5OJFdvvk1mYaPwsv1JyfKr9UK5dhdW5M3k52baNlaMR4WnxhTEFXOzklk8bukWsYT5/s9hL/JbW+"
        "raKj88yVzjM46nn7ldU1JT9sI60MnY7eH+RGu1eOOvvcf2yC+v6rx1dV56C08poLleCNYuj2NJtMHGesG69enTfufOxX"
        "K96oad059D++W/s49N71dqn34w9ue8ZI7u59+vrq+oOB5Xnvf/jTjVsvfrrKf3qVju7+z33/d58Yn65XVp4aV5X+h/9d"
        "dMdzvKUVhLh3x/GXvfGfV37kgqM772+uaNzXrvGrzbXO7Y/fq/jHlaCJ5ZM3rre0VGFVRLOBmwtFlqNKteqJsKTFJCuW"
        "ZD4malTVWaf6IZHSdckaIStw0nx5YVb/XSGCpg7v0uWJnojjJal5kst1DA2se1XBSm28VdfBArwDfULDTKv2zLzqbvim"
        "GFqr/ltNIptXG+6YPH322ddHXjIRnH97/G31OeuxOeVfdk/YLLOm4Wj0mI8WmPGHXz4IzvPd7cmDBeg8bFuMvIi+7gbL"
        "TANXk+fF/ior+PNxe7bPzi95xPOWfMGAttt94iAVfANJMR5qb160Lc67w45a2lsip+g8Srm2tiUA8BTVaNb5qG4uDL0w"
        "eB8b72bz2TtH2nZ34JeziTirqFNK/rJ6dYrsDBsnhVnDqjJyp0KJ7HoZkUZ+bTVNA0qTGZIsuA5GyrQWKp5xi4DO4jLX"
        "i0A1++tNYXANE720BoWmnW4bMCXhA/6ipy+qQuU85892utwzU3ZwLk2Zr0rBB4dv5kC/7hjnidU76XFOInKg8O/VqlO+"
        "+WfuH4QQvJGTZV695G84g2lHAP3oYkwtErZlRBZGzscK5/IbbRLWdbWgbyb21vJ+/3LJhB+l20A9XBnha/UnqkvV6o/K"
        "OIuYK+aN3tZS21PVrfcP5nz99laxtEVfKe2uulKdXejxUuXa/PniT99EhgrU+nYRjtR3J6qiDj+pEQU05HrlPe590L3I"
        "nPdTpfiTnytqfTB+vdbcwESt3CnLQNOnSsFPYAIEipjgZR12D0WyRsVC44lmDGlpxnMhtIKkvK/oENqwpq+PhJqraMrS"
        "MjoSkaml+QtBEx5MBLOFLnreiuRAsVdnKikxhnxDoVmqGJMCsie2qd7oGeMTPVJw6DqPnImeUxMWZW6aXTOcmkp0aqI8"
        "G6dRLIubmJhmNClKxDpbuA/ift7mTWM+EFk3CnIY5uCSON+ZtlmUky8xeWAGpnk2O7GApu4HUxVivzJXGuNQ/fLSMnkY"
        "z0pWUoT5zSjucpTwtb6dWIVj8CU19Yy2MSNGnFDj/SmM3cGgYgZ2bBjpXA6K4HmAT4lC4h3D0M5tmJlmQZByfeErmqEb"
        "57nXrxuMGNgw99W5AaASNt/iGEmpZXGh4d1T34CqQGwR9hJdYUR/ONBBGLAZUXR2NsKswwRDgE3KpQWKq2BfUYHOKWNg"
        "Nt7/DdJ1OORFNMl0pkSynZ/q2oUyJvOnJi9vTKuCYBbNmcac4XzOAEgCjUNzTDQFXH51k3ZUwpQ+DWKoQcH6E/7mNzyX"
        "H+8YY/qYY/cdiMZQRfgUOSsD9B50XPerJLo1UAclfxv00wmnjWLsrrRLoIDOLMtX3mrWmfVUf+yXhaCj+v9mKDbcTDBE"
        "cfBgCEET26vqmPxPqsg4PHlLz491srbYUD6+kBeSjUu26kFrXuYd4YmkIMNAIWnJSpS6Fk0v9WvnvK2GU+2GkGKiZfOD"
        "ZEnLYe7w36WkP52pkWq23naT+WAMbmFOx291bULGiOpkNpcSg5nh4EXRQSEOj0va0oJQ0Kk+zGl21lnQeory1PVJi+r3"
        "FzEuYdbRC0ux7Eur8A6tEa7A1iYOs0mpJBZltolcvVJGUCyjuz8cLqiGnU4Rg4tIrjJo6fbWRmjk1nbDMi3VCiK73MGP"
        "xoVuLLh9kk+c3MTYt/Kwu5Zil0gn+9w08qzMvprqxaOqMD5YFqncFm1N2Nrd0iv4sHKp6Vf4k7L/Krc368ppuVrvP0b+"
        "J9IR36xera7Hxvfqq/wdWx+UcCmbuzkyZEOKoswN/pEA+6F/Z+kqWlsIfSfV1wtPteWe/GlDVY8XIauytf8L57pg4g==",
        (128, 128),
    ).view(np.int8),
    unpack(
        "eNqt2dlzXNl9H/C777f3fQO6gcZOECBADkia22ySLI1HSiLFKkcvKlcpqco/kVc/5TXlyI6jqEqWHJcsaTQLZzwLR+SA"
        "C4YEsQONrbvR++17b999zWlwNBrZlTwFVSywPzjdjb73d37new5EBbH855nShl50cHluZU8VFcRxn5cyQqWIevJLF7Rd"
        "UVm1fG6jn5ntOfjEvjlzGYjjcsJmaayHehPGwZXpdx5URGGnQF2LV+2q8EbiWwUgVXsHLueWqqe2UHht/PV3HhyLwsZ0"
        "5CIr29Wjr6e+nQNStTfYhciUfGofjd4ufROW3ACmxmMMaWqHRgqB+0BIVk1FMN6s9w0mpFqw1AlgZBAPJ2ztUCcHERcI"
        "yZI0F43Z9b5u+xgr6Ky8v+KJowxzcLCi1ooQkNPOiuzwOWbneKWqByKCflPexwsMJK4cHNBpyj0ActrBudzAWdk5psls"
        "W6Cehkdj3q3x+fhhZ+1u3nAqQKJF78JL8QuHT1t3oUS7Tz01RmOJef7W3N3OWsWt5SQg0WIiPnHh5t2nrUpH84NTlje1"
        "UgnOat4enXlLSz2tA3lpunKRReS9HPlW0O88nLL2plZgzQvO/oLOVFcFNwTkpWkYkS+yv8iR1fp6Qg+nKALeQa2tg8Vk"
        "6mSqdLwFxGV2RL6yuZhInZTLld1w6hkBBx7uhZzDZGr5eH+qAMRlAs82nOBhIrVcqZRHYc5CENfCLc+0cbJPOkEgpOsS"
        "hmubpEX6GoPAnI8ghu2YBG3juhfpYUBI1/DA02jS0lncGxQ5B+OXG718VKRc/vGmaANhieVOO5YTXYp/vGGAMRcxHs7G"
        "Wl2OciXBX3sGhCXgSL7X5FxK0rS1ZxQCsTSHYBwtmY7TlE0CCEdxpM9TkmM6QteHKCTM0jbHIKgHwMIaChCOsnma9DzH"
        "FCCvJ+hWA+V6DkJQTTgEwVAwBYRFezbKw02GBBJJ6NYA5U6gAOLYcKgXCCI0EBY9IQnYtRmyF+YRqqPJPNWOUqyhYZQe"
        "5Nk+EDLQDnIOORQ24lsdrclTKqPEOCAGZidhIGRAtdFQaCgGESFgH8IgGPExyIU8CHJgHwiMwD4Co64LQ67vweABBvko"
        "hHo+5LmwB7nDHyM+hEKw78KuN3xu14XDvfgoxttSdxCOWD0gQbRXSHK4rbQG8YAmet0zOIwibKqoSF3LGoRYIEEUZdBi"
        "SlFalqbHyWT2eOrG+jZ6JDaWbjxTgk0XyPWZda2m7DXuzD9jDaeZzD6eunH2VD6DPlu6IdU9PQDk+sxZvYKffHZnXrJa"
        "AV2xxJjP4J20qwWEQKyXaAJxkoxpOBlNZgJKwCAUC4755qjmDQIBQU8OolUgTtJEo5IfkBndDA1QJTqwPi9Xnk/qBKUs"
        "a8czMSAHvfJqg0gRMrt8aMRmlOiS9Xk9izfvL1AKM8LCLSAHvbo1sbG3ILMMVWzDUdUfGTARaRxp0dt4+Ch5BETPMhpP"
        "jrQOUfyMafFRlRgZoBNYsM/R26cjbfo5ED2L0kWF5Q7RUyl16IOrjvkw4uHQ8EaA++UBgVDwDcZcF4EcyAN3BsF8cEfB"
        "/YLB/XJhBwiEnj/Td5Hh/YL5JCftzEtPA7Vxvj0BnTEqkMPO/HOhQ4x3uYk6bBJ8clbaCQU7/Ydlvl1GFbIB5LAT6vHP"
        "muUuV5axLigU8MLgHfHf148HBPpK/UDn9TN88xf148Huef1ACAQIAfXjDX+fBHZ5++Ff7rWg8fKD9a/97hRKA9l8/Jet"
        "/XGoXH37a5XVMJXA/uP2w0V/fL/9+oP1CTzz4QmQzceLY357//Xq2xMJeuczTAxq3QW+P5OArGZQ2EYMICfwwoBOTUJV"
        "L/hcVghMXNC6gakouMdWE/dUeQ/ICRxIlhWOqXq4hGxp8IvrPJwX8JefC0a/+FzIl/PCP58XEPzl54LR83kBucjwc0Gs"
        "TfTDUTVCcqboG2fogAMSlKIhLe6baNeAG7TG2rF+GHNYKKqKviPTDRxIUMJoN2eoaNehBmg7W4wc4Pwz/p5RbCcLJ+Gz"
        "KBD0iIcPzE+KiU4hdMr1ssX4Ac58jGwguXay1AwdxoCgR4z+GFvPJTqlYIuvN6KthpHfbcAYC1M321YsBERr5Zs7lMeS"
        "6E1FHEqmYfRctNK6DVN0NN2RgWitHuZ0d2+TKB1NaY0vro/3R9fnRR2+uD7Q76/PF3X45X1HzyvGf3F94HHCG79WIem2"
        "c5Isvm9xlT6QpbkKiyO1k3L0fcYR98eJg/Fr/pnD0r9OFtsV2aKALM35Xi2I/7ocbYtHjHHW944XKq2FD1KGeLnvfGNv"
        "Ashku/LSKfvIuKj2X0XSjbP+7vEC8ji6d7kjXnZOJ9Q/BTLZRjL3p5qdi6oz2riBtJIQ1EpqPbcXpZ1xVAqoQHpOUhF6"
        "btRmxkUcgVvJONRCoOZAKtJOgnSZNhDQ00VTGhRtJmHTmnudKIvwmycOPNdd7158b6fpA4GkN/1KmeoKTy+uf2T0rxP/"
        "ToRH+fkNa2q9K/fQtzaAQNLoJWawPyU8ld3Bk/evq8GlxZdwa6V0/0zu/vaz7S6QS0svIe783H2h3X3/k+bBdfXW0iK5"
        "XKSt6pm89kz44AGQS0vkzBzhVoX22mnl3sef3J/66d8tTeCL/MpH/zBzPb6cA/I3P1siyvHplb+/N5NbHl345P6Vn/5d"
        "eZafwy999A+Li4mbWSB/87NyYIYfv/T39xbzMyPXUDu/ufXD3e30CNqo3r5/lJwCsvfsh5WNmQDaq9zeeVIoovYPN7dy"
        "ybH95682qlBi/H4VyN6z3FTk8OmrvQqUz+88KzjOBTJB1RaQLbatWOvBJhB+ItGFmMmtNqts6hJRcFIXSGseZuoy294N"
        "dO0nQPgJi54QYLnN7vaZrcGom3SdMQmG58TDfrDaHWBATGiMak9jorYdFE58fdSdcJ0YMdXFqcO+7pK7LSAmFLsIoQKl"
        "beu0XavsmsxGhaV1YjDpyJHRBEMC2d5j5aDnTMpOJFRmiV0zsFEhXTMqhR15EqGm4kC290gQSKmw7ABJj2Pjm4twcO8f"
        "y9WDm3RZe3DFBELOBN9bk5IH/NXyAw2fwcbDi/B6ubb3vws36dNFyP4ICDmzLqXfe1zgr55Ci4/7XC+ieuEQyfGY1JBx"
        "1zReCB7mOazdlyHEsLheQPXibDCEi1KDsHXEeyE8j4fEdp+wTA/9f/cx+CvzFP3jefqij/2+P0P/4nXc3893/4/mO/yv"
        "XgeGfv86L+Y7F7RVJ3oygEDWwiO6AxFAvEG02zTUoVgWCXHBqOrYiiz0QhQecHDbBeIN7I5lng4F9T2bpiwnfKpGz06Y"
        "UKyVGJcUIAH/lHUbx0yGaY1mrA5NHTph/6AGheqhWKBrZEeABHwgCaueYQJqvxy3BDOTw0NEkWlYsqrqcA9INouHyEiq"
        "oWpANMMS0EzOzuMxdmDJbUe2JCDZrB2MRdmBqrUlz5Yesvet0l+pybca8Gtvbt74Hh4Dkof+KmqcvA9/99bmv72dRB+y"
        "/8Uqff5WTc1svvYmjKVu/Rsgeejz43eizuZ3b8Fx8rt/ogx8aRMPKaM+1todmcYzPpANGZeiTBzb6o6Qk2hCGYSkTSUK"
        "5Qfp1i6b9OYIIBuy4ia8SHqry0IxZkoVc6dPZs0+mY8d7M4M7GwWyPburCFlqVj70YylpvOqOHf6JMckNG3sYDdTKIgm"
        "kO3d3Aii6GPtR5nciC6LwcRnR2xPl49vDKxSsmCTQPaesNKg07hhy6VshrbEIP/ZUaxes+TiwLqh4IVRIHtPYocdr1+0"
        "5RuIXspBHHFMQDVuE0nribBS6ASAIDWIbLn7abBtyOpMH+L8Y4LYhOt8UE9kOgFlBAhSI5w9qh1M6BlGyBoRiY3TdIQO"
        "Emq7L1qaoQAJhAAxrNoVRN0cmOdjmAAdJaR2XzEGln4+hqEDTFDqCsrA0C0sEDggdI3ebE2RnJMunmpA7Ibuw82tqTDq"
        "FHLmIRbQDojgWsclTZKbOzTyBSB2I3iyQ3hmGJ1Tj0vpw5T7ofykOvI/jbI8lS++4VwAItx7Mnoq/KI818u/UZzxD1NP"
        "PpS9n4rHE2l5ahpZyP4pEOGeJ/+vfCs915teQL5WCDBxwSGqgaNc6BhEUKIFftm4JRKwFGuG9LMko+K9AIMKTno/3+CD"
        "x066i2kcEEtMh1og4+hnaapJWqohje6W0c0biOZ0puXP5n0gIKvteYFFrQ5PPxSJSdV4aXT36BpOrl90OuKEYz8C0uWO"
        "mOVD62IdFr2xdaVriiqL6BjGOzqedEOoC4Q0EVbkCIdQkwxKml0TUlkZx3UureMWRMMoENKUOZcx0oRqYQSvv0u3P/05"
        "WduwpZkR4vKlzJ0ZIL95l9w57rsz+Ojl/MLMnXdp6tOft2hj68nKCDF1a2K5AOQ377Yc7NHuCj46NXVjZLniOi60nw7B"
        "ikejJ+MFxnshsZgCexh9kitjWMXdBW0IEVOxCo0iNFZOvhDVi6YqGI2gTH7kPD+jw/wMWiHk27B/np9RkJoxB/Qx2/cQ"
        "0OWGuQU0tvP87EHOsO+hw+72RX52ILejJbp+6CxjNcdUIauOqUA6Sb9PEsEmnBTkgpNzO0ai66btSF0YUxvjcKYNpJN0"
        "saBICHCy4U1KUQ3nH1YZO9QXL6gKOzqiIUCOnzCcD0ST2UKR7ms48bAa7slugFWVeRkfzwI5fgIk4LKaPI8NSnnMCHBt"
        "LocnEdvZ1TNd/hRIm+WYJJSy92xdTPR9zKC4diQHJwjX2VWCQuoYSJuNECks5e7ZisQKrGrqJoW4eJDyBnLKgXkLCGEj"
        "uMuxntFLYeAOqyZiUhqFY1RiIENB33aAELaGUxyUMHoQwiEKtOTD23r78aP7d5azwQnObwI50fW15ofrd3LLQXZS1KAl"
        "Cd4mtlcPHwaXs3ccYRoHcqITjzbv1YO55Ts9NzCqmt6gjeIGaTNELTvqpQUgpxZqoQ7BdPwsmdTCqmkN2iRl48YYUUPG"
        "tIQK5NQiXcLCxjogcmbcgEy5TSQs+CHOG6CpMx+OA3G7YWsQJzxMThm9ICFT+SYiIrztxwYoaoW6GBC3K1IkJccwGaVh"
        "T6rdL3YVcvkCMeaubQmZrE0AEWTy6lSRcg/vC7k06tfu411ljEkvrLTWthCMDSeACPJY2bt8qXV4H+HQaGxwJMSwQVGY"
        "pw9Sndp4u+gCcXMDucDMHQjxmpYC7f2oG8PURbogVFOdStkcEYC4OZW/0M9XhXgFz8i52qbAL3xYmDjjt2Lj98aWNQpI"
        "KfvhUphubc0E7l0qM0pt8z1+YSDg8fkPYuMVO1yYBVLKDiKnM+kPZgKVoDuXY1tGINGN01yo7eIbNO1ZQCLRLh+OE23C"
        "2WBBzbAtIZDQmWCSWXNx0bcpCkgkqkeJYGSNcETPYYh8hn88Pvlr/jfTzPa18X/KPLoEZOTZZPBXiQfMbGM8dHekks9M"
        "PB4PrE7/LT+1fY18PPPLEpCRZ4GZB9avpmYb5OhW8JNqciA2P+at1X9eKRe737mBiECa4sf99L1PV4oT3avf9dRq8m2x"
        "6X18Py7Xy8VbuvYfrgBpit7dx3q4Xpy4NbBffRM2II9RPCodNnsdD/NQEggB6pPMBUyhDYTAYMPyGJOKhgir1wH9gqSA"
        "EIjJhMK4JbRdzCKpIpyc0SbSWko1/W3d3NT2gLhjE05UTZm7rr6jVQZFuDSjZUtmUHb97YF1qD4D4o5l/ZwcBI1ocKJv"
        "yC2Y+LXFb9O78ZlWbNYat/JAmp/y8FHwaCbamS2baa8FB35tEc/DFX6+FZv0sloZSPNTgt4nq/PRzmTeLVrDPuYhqEeA"
        "TAXSmY0MzwGGjW14DuCcnwMgw3MAD+zMUTAAZLQX5wA+yGM4mBMOAuKfA+MoxCAoUJDOfN+0HB8IRg53sMPg55um6+Eo"
        "xgx3euCNIN91PcMGgpEeiIhgQw+5rmtaX+ZDsC8G22H3q+cA3v8lHw7HwBDylXzowTtT/ebaz9Dmr/7p+3emzf/0TboL"
        "5Hn1Zw3s5+9+f+6m+Wc/sq2dqR8316zf/tJrm3emv09o//kOkOdV6x/fOSXMuZvfN7Bv/6D6SaZXwb6ZXORj23ePbgcT"
        "bSBPLSzz9fhM7O72UeKqTlc/8XuVkYuhN2LH23ej0d4rHJCn1kh0Lvfa8d3tqMKlr3C0NsKBegjDHQyGjxoeAiSSplyH"
        "4DogR5+cuRhHh0e4XhiGdRSDmw582gISSfcIzrVRGG1aSLVhjcl4WNmDHkixiQnLIQQOSNJXtNrpZmwhZ9EmZFljIh5W"
        "15R1152YCJuUxABJ+mprVzhxF3JhVvPclI5OlGoliAeZwLmbg+R9IJn5Gpn1iDM4fBdP1psp/WCixPL6GPTLpCPJxzkb"
        "SGae9Qgq90s4LNUFPHK+DiL/6hzpq/Xzh3Mk98X5Bux+eY40rJ/zPJ9M+gx5D2aebqZLke2lsnwEBOPvYeTu43Qqvz19"
        "sdNIJn/LkNyzY8hfL0UKg8ZSHgjGc3vbqLOeyhc6/elJyvNFIdy22AAtD/K2wRNApF54IEVIWu3nbZOhKS8uChad7EpF"
        "eYAHKEsDIvWsUEhtFNU+zrKWhpyfZ8Ln+xTf911ouL4P9zswWM5BvQ3PbRBQh8PzTMQfrueQB5b84Y9fnGd6L84zGRrq"
        "V0sNNRQjFKdUbTI8kE6jJHUSAcLUS40ayzL0dL9qRLL13oTiIDjZ7AHpNIxkol+dMHWEJLotcHH/cL7qn++IvK/sv/zz"
        "eeF9cb7qn5+PDaeB9y/3Xwrp85KcNniJSUAnGY88A9ILy3BY5hkvfYLEe2BMk5eoaD9qtxMQzHQTBpBemNJZO9r20rBE"
        "eMGHhY+POj/ZqH7Ujt35FvnyG1OzQPr7Pzk4OHoYe/MG+Y3XF8YfFn561Pnon+tbTe/Ot3Lli69/A0h//6PK/cqx9+aN"
        "3NzUGy9LMWzv/rXmo4QRI06/469d5oB8fHRtte2FY1XsO88tflmK3dy7D8e89v0/J075a7z1BMjHR7CTeFT/8yrGRy6v"
        "mTVOOVHiDdFAUga84tEBFIhYi6unnpOCzBUM5fAaFzlRdMupadcNOM4GEB+IWNNhTW5eh8w4HaJMaNgPQWFi5zcQGTbF"
        "YT8EJQ3azbBWQfn+YYwPxoBu+MWY80sPxgwLHPr/9KUfwaRjZYlw+thR5BBMo0A03kqy6fCxrcpIEGH1I510sFw0zLUd"
        "pRmhKRuIxmNjLBdu22qTDVm0OPDhOo0zJIo3jRiGxWEggwHNoRiOy70YTAYocRCB6xqFYXS6aUAczblABgONIFgkLfcg"
        "Isj4+qS1uk990P5EfCmQfZnJcBEgB6vUyYPW6ks57uUMkyL0SWp133pkvXX0WiB7mU/RUSAHq5a0sfP+aznucppLozdK"
        "g8uXs1tVUt8p5Tvvb9UtICuXskd7iLMzOtJZ/Uxr3iilL18GO/iTo2opf3xg/m4LyMolsLlub1VHR457zeerlYymwA9t"
        "+xen1yZnnZk/6ZhAiP5DSHv+3rW5snN1zmlWMvcU2H1rR8KdydmrZ+bF60CIvlv5pQY5c+WreuvmXJCH+R5JtliJIKsJ"
        "rk31gXRCZA8DG5Wul5AImQjyEN+jOYHopckqGhzgDSCdEC3RXTLd9VCTbiNxP+ghaQgkZM/qO6qsmUAcLG15RMCTDEfS"
        "DC3uxz0kGmRN07L6kGYpEhAHi/LcwLckAzJ1SY2PNEOv/qSe++tD79pffJD82roM5Hr6J4Xq7v/wfnD1g9t5bS0+8t9D"
        "r/b/9uB45O1rf4E/tdK3gFxP9w9/nD57+wdXcWXrlTjyIJ2PM6+Xr6QqzSfvxPruIZBQiblwM3WlstZ4Rwu0JeQBk4+n"
        "V6KvzLzXfLLvVmMtIKFSOrs488p7a439tq5SEO1GcJEFvcKhfZ1DPAEIFRR5ogdKntQJcmBAdCeCI1iPpCzaN5EB6QCh"
        "gojsU6SFkKYBogSdgfDOqLlXgN2cz5xt4waQLjZ6qKJ51y0wT7sDhs6M4h14xDf20ZyPIVprB0gX7KOyFR11C5hIPRdW"
        "3+Oa8snCCpL39tut+ZfwJBChd/JKOU14wk5r5UKYXX2v0pRDZGTuldP9NhbMjC8DEXqhvH1r4VTYwbKB+RlQXbMqx9vX"
        "Ak+DVq9VSdFAqBTnU5n5pw7f2+1RacdOzqpb1xOc3Atan8eo3iEQKrWVveJDPYf/HEtWhNNTfbCOcCC70Z2d0WX6Egrk"
        "uYx0I0yK3hBGw3OBydNTbLCuhqHcoNjZoeaRFQbIc1m1kk60uCFQzET8wjpVP1b8fhtF2RQxF4NLGJBeA4jFs0xsjqP4"
        "1Do1OFYk0uwosymCn2E4G0ivIbkIECbGxwsYEsSsMZoiBxHjjG655BnXAxLMUxbkBM4EzO0iAyKI4WO0FzPwgUO3GkER"
        "qwIJ5j0vYECOgDU0uuVZeevM2R9YH68vlqa0ucW+DsRo73fhZx8vThe1mSWvaeW3zxzv/T1DlktTlxvO8iwQo+09WZVM"
        "ebp4We1duqCQIqvsxPWzajgfFifTsAZEp3bE3FktHMuKkXnXVsgtVpHr3YTQyIczunkpCUSn5HpPjDZi2Yzs5udMQsX9"
        "roeZJkJzEEGjEBAE6aKerYNIBbEYjJhEF/dV0waLH82BJRqngSCIapuYA3M0jCAMNlzfYbC+o2BN/HJ9R87Xd2S4voPF"
        "HBqu7+d/YQL/P4fh+j78ExRynmO8IdldO3HWLUgprJUWpUkr1QdSzXRRHsm0lLhkTyhRu9tInEFjTtRqpkW5YBZFINUM"
        "xIeNeFOJy1ZezXEiLcMrunKh3DqrFrZ2eRIIpKyo2sxUq1YvbO/gQU58WYah2UlTLp1V6zy5tQsEUqCpGV0p1ep1PLi9"
        "U05KS9mZ3u/K3u40ZT76ADaAZJZmntTxwi41Y779TMHLycmlrDoJdT4Vpqm6ozz9CEhmSSVHH9UEaqbeR97fwGK6tp09"
        "OeXcINlapNqjNpCjXvaw7rPBDr4oYGgKi2W0bTNMHWxfBo2zBBM1IEc9E4vv7l3u4Cxe6HrzOa357be3rvxXDc786KH0"
        "9d/iQG7Yby/v9v4b/KPMw9uG//587t3mt9W/th9d+jTzI+pdWngFyA1bNX88vfHpjzIU8tENhfc8Mqz5luLjFCOSjCID"
        "4VnNhBwdZ0mRxxSJ90QyjPUNDO5QDKMMCBoIz2K66JEdlmRUmUOhwWht9bZUDRXD+8+v1Nu5LJCN3dvdZikYrq9eaTaS"
        "o9Dgdm11JJrttxb3nydG8ycNIBu7I2WmLSzWVxPZUq3mO/Pbj753uhVgCrW1q91mNgXk2fr3do9YvrB5cLXRC5d8599v"
        "P7rAEvX9l2trsVy00wXybP0CTe/XXt48iEXyZ7KGhC0FzYRUKQm3a0XC6APp+2g83vSSHbjGZTUwRreUPCIGwiLc5qxB"
        "AQXS9/OKSyfEDswZKp0CRQxSOAxyhz+sVQRkcbBFGuY/kEVBHETAQ7DpQobBBGz3wCPwD6CLwtB5XveH0wCGCB6uOcmD"
        "nkpF9dBsC7YJIFon2Tnk5GhIn/W6pEnwmZrjycxRZ04PRWym5QLROh6tCAdzIT1Cel4zG8ZUPItYJC3gBtrttD0gvp21"
        "YYoUTBw9k3Q5G86pOEqQIMDihtJxOz0gvo2SuIO5Jq4YYl0mYs0JjOztx/r1ApT0D3IiEGaErNbVQB3PJA9dP0DEqAms"
        "ERe6B5EC1M5YyHMgzEhD40/PInim7SRPBv8HWTsuJQ==",
        (128, 72),
    ).view(np.int8),
]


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
