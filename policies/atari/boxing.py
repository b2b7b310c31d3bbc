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
# - The black bar is 14 by 47 pixels of #000000. [steps 0-25013] [code observe]
# - The player is 14 by 47 pixels of #d6d6d6. [steps 0-25013] [code observe]
# - Buttons 7, 9 and 15 (left) and buttons 6, 10, 11 and 16 (right) move the player by 4 pixels, 0.1
#   frames late (predictions are off by 3.74 pixels with it and 3.55 without). [steps 0-25013] [code
#   player_steer_x]
# - The player stops at the left, at x = 34.0 (predictions are off by 3.74 pixels with it and 3.96
#   without). [steps 0-25013] [code player_stop_left]
# - The player stops at the right, at x = 113.0 (predictions are off by 3.74 pixels with it and 3.94
#   without). [steps 0-25013] [code player_stop_right]
# - Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3 frames
#   late (predictions are off by 3.56 pixels with it and 4.29 without). [steps 0-25013] [code
#   player_steer_y]
# - The player stops at the top, at y = 39.0 (predictions are off by 3.56 pixels with it and 3.81
#   without). [steps 0-25013] [code player_stop_top]
# - The player stops at the bottom, at y = 125.5 (predictions are off by 3.56 pixels with it and
#   3.72 without). [steps 0-25013] [code player_stop_bottom]
#
# ## Assumed
#
# - The laws say too little of what pays, so the policy plays by habit: it presses the button that
#   has been worth most with things where they are. [code moves]
# - It has done harm to have the black bar at 12 to 18 pixels from the player in x and 18 to 25 in
#   y. [code moves]
# - It has paid to have the black bar at 12 to 18 pixels from the player in x and 3 to 7 in y. [code
#   moves]
# - It has paid to press buttons 0, 1, 5, 10, 11, 12, 13, 14, 15, 16 and 17 with the black bar at 12
#   to 18 pixels from the player in x and 12 to 18 in y. [code moves]
#
# ## To test
#
# - A reward came 574 times with no law for it. [steps 161, 181, 382, 708]
# - A penalty came 460 times with no law for it. [steps 62, 105, 176, 198]
# - A lost life came 13 times with no law for it. [steps 1786, 3573, 5360, 7147]
#
# ## Replay
#
# On the whole recording: mean error 4.33 px at 1, 13.66 px at 10, 17.70 px at 60 frames ahead; 0 of
# 1047 events foreseen, 0 imagined; 100% of changing pixels covered.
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
OF_KIND, IN_LOOK, LEAST, MOST, MISFIT, TAKEN, SIGHTING = 0, 1, 2, 4, 6, 7, 8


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
        if far - near > look[BODY + axis] + 1:  # it has put out a limb, or touches a smaller thing
            lean = (figure[MASS + axis] / figure[AREA] - near - far) / (2 * (far - near))
            least, most = most if lean > LEAN else least, least if lean < -LEAN else most
        sightings[seen, LEAST + axis], sightings[seen, MOST + axis] = least, most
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
            s[it + ALIVE], changed = False, True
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


# ── Habits: what each button has been worth beside each kind of object, where no law says why ─────

# The worths, each button's columns in them, and the sizes of the kinds and of the frame.
type Habits = tuple[NDArray[Any], Table, Floats]

# The borders of the cells to each side of the player, in pixels: 17 fine ones, or 7 coarse ones.
FINE, COARSE = np.array([2.5, 6.5, 11.5, 17.5, 24.5, 32.5, 44, 60]), np.array([5.0, 20, 48])
STILL = np.array([0.5])  # and those of 3 cells for a step: back, none or forward
MISSING = 7  # the last pose
# The first rows of the cues about the player, and of those about each kind.
ALWAYS, LAST_DEEDS, HEADING, POSE, REGION, SPOT, ANYTHING, FIRST_KIND = np.cumsum(
    [0, 1, 8, 9, 8, 8 * 8, 20 * 20 + 40, 17 * 17]
).tolist()
AROUND, CLOSEST, COMING, IN_LINE, ITS_POSE, EITHER_SIDE, AFTER_DEED, POSING, EACH_KIND = np.cumsum(
    [0, 7 * 7, 17 * 17, 7 * 7 * 5, 2 * 17, 8, 9 * 9, 9 * 9 * 4, 9 * 9 * 2]
).tolist()
# Buttons that do alike share columns. A deed is whatever a button does besides moving the player.
ANY_BUTTON, GOES_X, GOES_Y, DOES_DEED, FIRST_BUTTON = 0, 2, 5, 7, 9
# The part of the state that habits use: what they remember of earlier frames, and the cues.
CUE_COUNT, DEEDS, WAS_AT, FIRST_CUE, HABIT_SIZE = 0, 1, 2, 28, 220


def make_habits(
    worths: NDArray[Any], effects: list[list[int]], sprites: list[Sprite], size: tuple[int, int]
) -> Habits:
    """`effects` has, for each button, its way along x, its way along y, and its deed."""
    x, y, deed = np.array(effects)
    own = FIRST_BUTTON + np.arange(len(x))
    columns = [
        [0 * x, GOES_X + across * x, GOES_Y + down * y, DOES_DEED + deed, own]
        for down in (1, -1)
        for across in (1, -1)  # some cues are the same in a mirror, with the ways swapped
    ]
    sizes = [*(sprite.looks[0].size for sprite in sprites), size]
    return worths, np.transpose(columns, (0, 2, 1)).copy(), np.array(sizes, np.float64)


@compiled
def cell_of(offset: float, borders: Floats) -> int:
    away = 0
    while away < len(borders) and abs(offset) > borders[away]:
        away += 1
    return len(borders) + (away if offset > 0 else -away)


@compiled
def cue(s: Floats, row: int, mirror: int) -> None:
    if FIRST_CUE + s[CUE_COUNT] < HABIT_SIZE:
        s[FIRST_CUE + int(s[CUE_COUNT])] = 4 * row + mirror
        s[CUE_COUNT] += 1


@inlined
def middle_of(sighting: Floats, sizes: Floats, axis: int) -> float:
    return (
        sighting[LEAST + axis] + sighting[MOST + axis] + sizes[int(sighting[OF_KIND]), axis]
    ) / 2


@compiled
def closest_to(seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> int:
    best, least = -1, np.inf
    for i in range(len(seen)):
        if seen[i, OF_KIND] == kind:
            away = abs(middle_of(seen[i], sizes, 0) - x) + abs(middle_of(seen[i], sizes, 1) - y)
            away += 20 * seen[i, MISFIT]
            if away < least:
                best, least = i, away
    return best


@compiled
def pose_of(seen: Sightings, i: int) -> int:
    """How far it is from its usual looks, as when it strikes."""
    return min(int(5 * seen[i, MISFIT]), MISSING - 1) if i >= 0 else MISSING


@compiled
def notice_player(s: Floats, seen: Sightings, sizes: Floats, player: int) -> tuple[float, float]:
    x, y = s[WAS_AT + 2 * player], s[WAS_AT + 2 * player + 1]
    i = closest_to(seen, sizes, player, x, y)
    cue(s, POSE + pose_of(seen, i), 0)
    if i >= 0:
        was_x, was_y, x, y = x, y, middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
        cue(s, HEADING + cell_of(x - was_x, STILL) * 3 + cell_of(y - was_y, STILL), 0)
        s[WAS_AT + 2 * player], s[WAS_AT + 2 * player + 1] = x, y
    across, down = min(max(x / sizes[-1, 0], 0), 0.99), min(max(y / sizes[-1, 1], 0), 0.99)
    cue(s, REGION + int(8 * across) * 8 + int(8 * down), 0)
    cue(s, SPOT + int(20 * across) * 20 + int(20 * down), 0)
    cue(s, SPOT + 400 + int(20 * across), 0)
    cue(s, SPOT + 420 + int(20 * down), 0)
    return x, y


@compiled
def notice_kind(s: Floats, seen: Sightings, sizes: Floats, kind: int, x: float, y: float) -> None:
    """The cues about the object of a kind that is closest to the player."""
    first, was = FIRST_KIND + kind * EACH_KIND, WAS_AT + 2 * kind
    i = closest_to(seen, sizes, kind, x, y)
    cue(s, first + ITS_POSE + pose_of(seen, i), 0)
    if i < 0:
        return
    its_x, its_y = middle_of(seen[i], sizes, 0), middle_of(seen[i], sizes, 1)
    vx, vy, s[was], s[was + 1] = its_x - s[was], its_y - s[was + 1], its_x, its_y
    way = 0 if vx == vy == 0 else 1 + (vx > 0) if abs(vx) > abs(vy) else 3 + (vy > 0)
    region = cell_of(its_x - x, COARSE) * 7 + cell_of(its_y - y, COARSE)
    across, down = cell_of(its_x - x, FINE), cell_of(its_y - y, FINE)
    cue(s, first + CLOSEST + across * 17 + down, 0)
    cue(s, first + COMING + region * 5 + way, 0)
    cue(s, first + IN_LINE + across, 0)
    cue(s, first + IN_LINE + 17 + down, 0)
    folded, mirror = abs(across - 8) * 9 + abs(down - 8), (its_x < x) + 2 * (its_y < y)
    cue(s, first + EITHER_SIDE + folded, mirror)
    cue(s, first + AFTER_DEED + folded * 4 + int(s[DEEDS]) % 4, mirror)
    cue(s, first + POSING + folded * 2 + (pose_of(seen, i) > 0), mirror)


@compiled
def notice(s: Floats, habits: Habits, seen: Sightings, player: int, move: int) -> None:
    """Write a frame's cues to `s`. With no player, which is kind -1, they are about its middle."""
    _, columns, sizes = habits
    kinds, button = len(sizes) - 1, max(move, 0)
    s[CUE_COUNT], s[DEEDS] = 0, (2 * s[DEEDS] + columns[0, button, 3] - DOES_DEED) % 8
    cue(s, ALWAYS, 0)
    cue(s, LAST_DEEDS + int(s[DEEDS]), 0)
    cue(s, FIRST_KIND + kinds * EACH_KIND + button, 0)
    x, y = sizes[-1, 0] / 2, sizes[-1, 1] / 2
    if player >= 0:
        x, y = notice_player(s, seen, sizes, player)
    for kind in range(kinds):
        if kind != player:
            notice_kind(s, seen, sizes, kind, x, y)
    for i in range(len(seen)):
        kind = int(seen[i, OF_KIND])
        if kind != player and kind < kinds and seen[i, MISFIT] <= 2 * WHOLE:
            across, down = middle_of(seen[i], sizes, 0) - x, middle_of(seen[i], sizes, 1) - y
            region = cell_of(across, COARSE) * 7 + cell_of(down, COARSE)
            cue(s, FIRST_KIND + kind * EACH_KIND + AROUND + region, 0)
            if max(abs(across), abs(down)) < FINE[-2]:
                cue(s, ANYTHING + cell_of(across, FINE) * 17 + cell_of(down, FINE), 0)


@inlined
def worth_of(worths: NDArray[Any], columns: Table, cues: NDArray[Any], button: int) -> float:
    total = 0.0
    for i in range(len(cues)):
        row, mirror = int(cues[i]) >> 2, int(cues[i]) & 3
        for part in range(5):
            total += worths[row, columns[mirror, button, part]]
    return total


@compiled
def favourite(s: Floats, habits: Habits) -> int:
    worths, columns, _ = habits
    best, most = 0, -np.inf
    for button in range(columns.shape[1]):
        worth = worth_of(worths, columns, s[FIRST_CUE : FIRST_CUE + int(s[CUE_COUNT])], button)
        if worth > most:
            best, most = button, worth
    return best


# ── The model ─────────────────────────────────────────────────────────────────────────────────────

# The state: this frame's results and chance, the latest buttons, and a slot per object.
REWARD, STATUS, COST, RISK, HURRY, DROUGHT, CHANCE, PRESSED = range(8)
BLACK_BAR = PRESSED + 2
PLAYER = BLACK_BAR + SLOT
HABIT = PLAYER + SLOT
STATE_SIZE = HABIT + HABIT_SIZE

PARAMS = {
    "PLAYER_STEER_X_PUSH": 4,
    "PLAYER_STEER_X_DELAY": 0.1,
    "PLAYER_STOP_LEFT_EDGE": 34,
    "PLAYER_STOP_RIGHT_EDGE": 113,
    "PLAYER_STEER_Y_PUSH": 4,
    "PLAYER_STEER_Y_DELAY": 0.3,
    "PLAYER_STOP_TOP_EDGE": 39,
    "PLAYER_STOP_BOTTOM_EDGE": 125.5,
}
(
    PLAYER_STEER_X_PUSH, PLAYER_STEER_X_DELAY, PLAYER_STOP_LEFT_EDGE, PLAYER_STOP_RIGHT_EDGE,
    PLAYER_STEER_Y_PUSH, PLAYER_STEER_Y_DELAY, PLAYER_STOP_TOP_EDGE, PLAYER_STOP_BOTTOM_EDGE,
) = range(len(PARAMS))

MOVE_COUNT = 18
PLANNING = {"pace": 1, "whim": 0.01}


PLAYER_STEER_X_EFFECTS = np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, -1.0, 0.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, -1.0, 1.0, 0.0])


@inlined
def player_steer_x(p, s):
    """Buttons 7, 9 and 15 (left) and buttons 6, 10, 11 and 16 (right) move the player by 4 pixels,
    0.1 frames late (predictions are off by 3.74 pixels with it and 3.55 without)."""
    push = p[PLAYER_STEER_X_PUSH]
    delay = p[PLAYER_STEER_X_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_X_EFFECTS, delay, 1)
        s[PLAYER + X] += push * button


@inlined
def player_stop_left(p, s):
    """The player stops at the left, at x = 34.0 (predictions are off by 3.74 pixels with it and
    3.96 without)."""
    edge = p[PLAYER_STOP_LEFT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] < edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


@inlined
def player_stop_right(p, s):
    """The player stops at the right, at x = 113.0 (predictions are off by 3.74 pixels with it and
    3.94 without)."""
    edge = p[PLAYER_STOP_RIGHT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] > edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


PLAYER_STEER_Y_EFFECTS = np.array([0.0, 0.0, -1.0, 0.0, 0.0, 1.0, -1.0, -1.0, 1.0, 0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])


@inlined
def player_steer_y(p, s):
    """Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3
    frames late (predictions are off by 3.56 pixels with it and 4.29 without)."""
    push = p[PLAYER_STEER_Y_PUSH]
    delay = p[PLAYER_STEER_Y_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_Y_EFFECTS, delay, 1)
        s[PLAYER + Y] += push * button


@inlined
def player_stop_top(p, s):
    """The player stops at the top, at y = 39.0 (predictions are off by 3.56 pixels with it and 3.81
    without)."""
    edge = p[PLAYER_STOP_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] < edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def player_stop_bottom(p, s):
    """The player stops at the bottom, at y = 125.5 (predictions are off by 3.56 pixels with it and
    3.72 without)."""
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
    out[0] = favourite(state[HABIT:], level[1])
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
    notice(state[HABIT:], level[1], seen, 1, move)
    state[RISK], surprised = 0.0, False

    surprised |= match(state, BLACK_BAR, 1, seen, 0, 31.0, 1)
    if state[BLACK_BAR + ALIVE]:
        surprised |= follow_place(state, BLACK_BAR, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, BLACK_BAR, 1, 1.0, 0.0, 0.0)

    surprised |= match(state, PLAYER, 1, seen, 1, 33.0, 1)
    if state[PLAYER + ALIVE]:
        surprised |= follow_place(state, PLAYER, 0, 1.0, 0.0, 0.0)
        surprised |= follow_place(state, PLAYER, 1, 1.0, 0.0, 0.0)
    return surprised


def begin(params):
    """The scenery, and a state with nothing in it."""
    state = np.zeros(STATE_SIZE)
    state[PRESSED : PRESSED + 2] = 0
    return (make_scene(BACKGROUND, FIELD, SPRITES), HABITS), state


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
        zone=(0, 0, 160, 210), cut=(0, 40, 160, 210), haunt=(34, 40, 127, 172),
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
HABITS = make_habits(
    unpack(
        "eNrtvUeTJFmSJqaPG3UWERnJilc3etA9M9iF7CzmsIfFATeQAwQCERzwH/AH8CvwA3CH4AhAZHFckMHMzgK7O9M93dPF"
        "K2kwJ+Zm9ihUzT1YZmQW2a7aIaaVkRXp7mb+7D19Sj/VB1lZFHle5kIwbWZqUoAumJIqMahzVfJaT9sE3Mg2n6zLzOt1"
        "BRHqMJttDtmM5xFSaOaBdaFZF+xxhDCLrakntoTAmAx5lHYLQlvZQi3KUpfvQr9JuS3Vy/ywqjJXx99m0MbDmepzyc2s"
        "601mbPiiZK4KnIN72LCDpmCTrd1EkalclKbK7fa8hV5OJvVG5Eu2LQs16fj5YVMVHfQcylyKvFJ5lmutnUudBn7B23qR"
        "w9H02QJfmC5C81Pol7bl9fZf/7K4N/kZVBcHPB7KinPWhyAW0PVgjtiqM5DV6dinUjBfLTbFWki/FhaKyYsCTh4oU6kj"
        "yONZyOSjrZ/dF/35c3nvHCRXpl77zHjmoDMrkWVsrhSzFiaddt1caLYQF85IuBe+AO7hPvTQTCs7nzzqN+x4leQ2V5l9"
        "VBym87MNrMRDPTFZfZ40q0xQjTe50mJVtzAVk7ycVJMQlrEu84lclueLBVuBBVtPJlKGOhYMujjz0C5yLc6rIwv32ZMs"
        "9e9+mclNHwzX2dw67h6vvgRYiJk5mOrDU5Y9itPtElwSCsrJdg4PzYXLpllWdbjiDqoUlNeLxlkO02382H/1+JmUsme9"
        "qLhvuWMukw5UqZWoHwSIaTObqyqzXocQverA6+2fzN9996+U4yaDTUgl8MaJTnIY6e85CVMWrDhgEiLPnOqT1Cea6VB1"
        "wE959nneh86Ii57nRRCNyNvo7zVQpKfbbJOdsj4xU0fGfF90ialzAV8Y/iWTbuUtq7wIkC8z4Ou2N/WP+lxHiff1vChQ"
        "jlgjelV3UHnO47JCyTbfPJSqKJzPax8y/lx1rbP+oIYHodTduwnf9SVst7afya80n6jjFhZNqFom2F/OSmnnrUjgjkGX"
        "7pPpj/pc7t5kee8Rm0MS+UXlRMpAV1nveYMicPHRpkt10YLa2IeND2UCFB2bGfQ/u394PDk8rqs8shcPugtVhG6yaqsp"
        "hA8W7zO9mF/M2Vo0m7CYHGlhq6AuftTnMma7nIh5a7cxyPvbKWhX1F2+8hcwjzFPqYDD2PV5F3PNvPn6YHt4HmGaeLHo"
        "FqzkPrmJBlY+SyLr3+s/g3rVp/lpg3ydknEhgRecNUXPyh/1ufKYb8PjCWOQOAMmcTQehEOug/N8e1z+2doxAAYcfyww"
        "FrlyPdw7lbA6sjXqK3ojCI+3sniDGlhuk0lZwBc4CAA0Juh68GkUZiONNNJII4000kgjjTTSt6L2gGfNlBURkmdJ9NwU"
        "UXCI4EE1Zf/RyylFo0qBLor36M1EK9AFTstcQBcCT8xDSGpwbpjpWYJj/6IpIg+gZHLJCjCt4ElR/NCK7GDJo5Ho1QSp"
        "Wc8jC4yRI1PzZdsuggT0ZrhBnyk4cMBEn8HWPu7iPZHjNfj1AUzikZwg42Gi2kmjQ52ABXKLEjlE6BVFCQ9mf22nUQoX"
        "Gce/cciGSbwlDmikb0mp7HMLZ4cK2FqR1+kDB6eCRLe16E/9Q5CJ3FT0vwMPW10wnwJkFwfLanp/HXCmuRMsc+gBu42s"
        "AI77p4+fL0WDDi9ex+gyyx1TuF6ON6b8VJ0kZD3OEs87TivF14COvFvmYaVpRBICOHJ9OQQVQfbz7eYn60fIFgk0OszJ"
        "84TckQlYusfy6bvtnLEUuyRAIEsmvLFKYCbnxYPPJ1tgKQOJj8QZsRTfsHHNvy1VfNvlYjkXnkuAhqIcxjrFogHrD5iQ"
        "XHvgXsGwN5EBEtQWVPF8Kr9OnUhORuSbXmYR1zdaDuvl/OnTn1oXOdvS8oK2yCTJTzpYX7CT8pR9hS8z1jsSGDwlTgEU"
        "fr7Y6Az5B7c2vcp4GoLbKIhaLpeFmJ9QqIRzBiqmxEQMOJKfBGEe8uIBcHHoY0ix8TYctbOXU2hm2c8/5e0Rs7xnUhAH"
        "AwjF/Ljkt0lojn9SBbeTCbSFXj6ouiNglYwyCpmCdCkaz72xsLEPsicPuMItDqhHcPtHWBVJ4q58+HVbiudd7AC8TI2p"
        "GnzZJork5n3nDl/mS1zJDFlJJhsCszKQWvnL39/YSbnEr5W+Y9tM25RiBU7Dxfv9wUmhkTei49ZrBQedrNMm9vD1u+HB"
        "XxeHpxGK6IMQrVIeTGx0hOmmeVHyrxbe9hK0TymZjKEOTBo+3LzYzHzWWZO8Yozjg0nUk3utM9K14gAfPQtx+PXmy6jo"
        "L95X+ug4EymswCs9d1ByHX2Dk724yNCiMGWMUqJhgSrdbVpDwc+v3mOnn/6j3CkfclcYaCW/ABebmYCL5v13579EsR6T"
        "4m0GYZtzOGhFA7BI/eO+aRdonwQ0NUDa6JETlTPw2TtnT0CvcV1FAWbT25w3otFpvoQPztbuF59EtBlSRle2mZ+mczSB"
        "EqilvICqPj2vFKpAp1nsOfLOVhv4Oui07MzngHIvoHBC84hBEpG7kR1u84Y0vPL4F+wk9T6OTSbnwxP16Gth2CYzai1C"
        "vi43XruKoxHyk3JTZHX/qGC9Uc3KH7YFe2Hl5PwxXNzLD1qdGxZxMVPOO6hEd/+v71XP4C/emT6pDps6cNXzaYjadjzL"
        "kVOWID988qfTP6xoe6fDaPqXKbPWXZx/UIF05uljnuPGjmjxoI7KZcl8vkbtcHzRmNSq1qFaQHaLkkVgnuVbBvf/pHoA"
        "v6qeerSn+Zo7g+ZE4TIjevgNP9Zxefg5WrCJjJBpkoxbNEzWIzu8IjeCDB5nbEdk0OOf4a/jL8+PvjyzG7dCpcxWyhqJ"
        "Gl3k5QX8/F9ky99/WvpJ1GrDC781v8m4bx+haD4wgc+kmM2WWoPOWm+3nm8kY3NY/4Sdv1Pdk9F0K7Y9Ypo91HW3/U2a"
        "w/Zg+eCrcFK1GYtN6MHoHKQC1fUgt7WuusNtr2XBWWn7vmO2QXP2ACSbeDVr7k+9dWguaM9jCPd4aAOcPEgxlLm3hYoK"
        "WuYzYK2rG9R6kT0qdC6OkdmQf0OGz8QlWraqHdnhFnnItrzuy72N4Qa7gw3/TVd9/sIcPVuzyGE6lWFr0dzn25M59B++"
        "ePyEL+fo2643bDM15WQivd64Dr5gPztdzNojgE2JugrNyWkPXF3kDKrtol+Uus5aG0p0fFUQncnRHG2BT7JpEedauT4l"
        "ybMkjEJzJKoeDlbiEZyGsmAMvc5cRneGIqc9VhtYlJ/O01nkfYXMu7bouBQop4JERng5Z2r2VHccDQwUCSicAuPGar6E"
        "D9fxK/FzviD+FwGiQGETAth4NLLDbaOz17XrAnFEJB8R99Ilbzxasye/7w9xS3acTZhGlxHtB8/bBl7ULPt0rtpokwMl"
        "0U7M0KplK8vgH5wunx4sjqwy6MeEJsXiBDYHanoG8P/cn7/7G3+O3g2U0Ls1g4N0qpojZICi9B8WT2qtQ+ikVCijUtQx"
        "mvop/HK6OK/Slmv0aIZ8LxiG7sUSWfm3s+Lhi/WLKofAXwgN+H8JJ1Cg37H6uInIR2htoPVCjjFkxB4W3dmDGDwswgI/"
        "5dnwtCgmkX9Aj+xwi3rJtqtjHizwTtAio9mhJHqsDJYPXTheKl6VLEvbgC6pd+ctTreBZaxaE1fGNwYyh2qgr1Jh5DNZ"
        "wm9K9c6Xz5sOZXhzznSZJZfzWG5OFUy2TdIbvcp8YkG1XOsmsbWYFue4cRcvHhWrx77kTCrZgF9CLMMUZcHPt/7drx89"
        "1HHDuZAxAWq4VDaLuIVutshqdaTRPiIX1IHUnkndO2T1i3cnPGWmA1+RRERRgw6L8UyAmzyzqXtuUAi2+EFOvqsUKHBG"
        "qMBtwo0YudWbvePK9xOEohZe+uKZn7Dlzi5hLFJgSjiXBViG2YF8UmwoVDlYrruLJUOeOjr1B5uLQ8H2b1iKRrJoM/ig"
        "a4/XGmbpehEIy4EiB7KT/uvThxcedoZPGHwGEhMzKPjknkpmAbvv2nuaXOFg0JBlKkfT5CYgJA3/z2ArWS/dLa8chiDp"
        "FtDjttC94rSnYTAjjTTSSCONNNJII/149NismJlnVaD8ZxZY1AxNSg5bA3M02NYHfdXLaGWlZbbsnfZWKwHy6eHWZMFA"
        "x3IRe2AdU24SZEveScVskYcll7HuT4qiq4KAclmjBauVZ1A1fc7rlInkYmf7r6p2XgE6P3ySLVhbKCj7dFEblXXp7IFp"
        "4JDn9QM3L2a+SBf9XJ1P11XV8F5VMJ8Xi3yaHzB+arnUhxwOlZjafhvgs5/mB8BFcQRr22aC60VWnJf9ovkcVrNZpQAK"
        "lWq0l1mbgu2y6cI3CSYhlMyj09OD4ZqmIXl0gNDh+fvIGxfZ3Ls5M4GzTsp8CG9IAy16AYdboSGbwJbJNhy6uVJnk/x8"
        "mlgLlclKU7DJ4Tkgb2zLPvLihciSP0D30qSsyPR7TVN1YrLoG7+x1SnXCs7q2uTWiJB8W3rVHrVH/Sw/y8wTSEKCZkGD"
        "Su0kViv0K6Pvg5ziaCY1KxeTQlkojYZNn8s+5MyQy3pc30/VZCqMn7xIPMCRyVocnRWwOJnXM1fknx1OD9D1juBt0jAX"
        "dgqHjz8tilijFyNe5MZVM6vKMsnl+ZhrG2mkkX63gaCUe9BRUtgGKI8YUgI5xFLWuQYQghFagUp58MWYIks8oTwMxYZR"
        "Faw5U0kCS1YzJjyPKCFTENJmw8chBslBsAEoB0FxwrEIlOECFRzeLAbmGZMJUH+j4ic1NwR06JuGr8Jv1T7iHQMnnB2P"
        "jl6lTxD4RkXHUHVSzCkEwtMloO+PeFkW0FBI9EJKlByJqEkj3h1/nVjQWa8pOpUEp+Hg3XBkKLEjU0mnJFFYc7wwghT4"
        "IfoVkka9YDj+RgCuQKGjgHYKwa+kcJ7Rc+6iaDS8QDidH3kpFaRc9AT4SWwX1BvCYgoH0ymVbEYLh2/gWotAT0dxc3jO"
        "J5ZHmyiHgGYXyJZi6pRSpjCdOikJqoYL7VjAezueEQIE+pSZiPPLWUo+DtgjGTkPaFzhhOHUeHyJE9gNF84JH5LBj5hg"
        "qTwXpx5vj58GKhCDNExqSMglVnBP/6S5E3GIL1KEDnkmOFwUNkxqjLQciQkOVXChiAotJRZIH2tCVUYgFsk6YZXyJhI+"
        "SiS8BU/Sc1AOMnmWynPWI7sFLgaQllIb4XcryzvFCVMZKUTKgGaDxx95LV/yWrQshhjx+fE5E8UoI/eScIF5VTyrVmHY"
        "ByHDiRa4hSiE+t6T9tm7rRUz0XR+WxZBWFzp0HIDp1LkF04ut4oJKduabZj3VUCrGbT1W1CWa6EuguWs9luDc5HQ2gG9"
        "TZ3qBEFIREdpgrzHDWPRFnU8ypf581KXPj3jKpNyiVsx5sgABvdNUlFpQIueMYcShn4peIvPkMcyxtzi+jDuIk49zi3B"
        "JVGS2Iv+2GncplmQuHF9Cq7hnh3AqvZ5E9S2ASNdEUyfksE18Xh52dpFv8rXiVgpaEfsgcwhLdrwW8fQRG85QeJsr9Qu"
        "GEz88WNS2YEKhCClf7DdEIi3cGEzt/71k3/UEeLYDW/wYcuuYAqy2+S/LS5S14IBWOLmmtKwBW3rzQb/bDcbKAWYNWc9"
        "WsCyYC3ulHLp3/uV3nDmK5Yct0JbTqzbQdws2kNbWXw1KSA8M9jJAcrDE5S1JRyvZzZRvpfkJECWct6jM1JVnarjhEuB"
        "m56Qa3i31iWD7pQ5PDtCJqqcZJbAbCrWuGEssiKk06PZS7GqoYu6ZbKXKBllzzVu1IefXnwei+dolouWO+Nb/hIspaUK"
        "+DeP3NMv38PxIG1z0AVF6lND8+a5OUpLQQIFaEcoH2hLZOlveeiewVsgdD3qZkuLF7+TDhj+8NflVTP8GX5ukh90RJ1q"
        "/MFf5Stvo3SUEESCq2GmyzEPvMr5racZaaSRRhpppB+TsuE/0levvzP8Ya8rJ/RYQBOg4Fp1XX6oALRH5ORaCd64rNr9"
        "kd9V07PvriH58MP/XSvXDoqM9WGAbJJ/HckxQxMfdb8qV/fYy7ppILUleHfQz3Iwy9lmBT5ONh9fvP+0hj7rw/02CkJ3"
        "rNSqBFs+ujcNi8lcL3sb9bQkz/+Uw8EGHvNcrP6gutcWCt16FteznrmcidzBJjs+PFvAPZ3ElrEaPRebko6pDGAWZu4W"
        "+YJCF1EGtDOlQz9FU4eQQ7xt2R2vtEe3E6/gR1QmRbU72bb+q4cHOX9wgi4URSpgE5QW5PZ/kQ62wBreylxx6MQKXRl2"
        "jzvRwOMP/mVkdQUWUtFPe0WYJdHxsDYw++vUHnwRztFxy3ns+Ab9HEcVWQ59t+5Emy2V6RArBvJu0Al34scFrVkVnDNk"
        "9JEtjz9siFLQTyHdJquEwhHSzJMDTN2yyDE5OP5kfp4J1bmUSuitz4+4t4AmPz5c2t73IosxCMlU7EGXaLYGh59T0+PU"
        "qtwn4wTXKdrhhuS1WmUMPr1BHxZdNocmq6LYiXAMtJuZnE9kCokXAX39qByuDjMeFBr/UgqB/m7L0InBtcatnXwk5zGt"
        "8qq2msfKO0/T3Fm2LpE3nJ/nAn1Q0RirowVp0VtCRi4seJvVW6csUEUd2szKha1gGUHHbPtIbw78AnxIhKj1tGwT3AE9"
        "RCOVBF9TaIAxiqmw9O9gf3JcKSEUv5IU+xHggqpgyuk5y1DAUTXpUG/IKQiSaNiLteQZxWkINhUUlZzyiE5z2ZUC3bIK"
        "XWf05gM+qfOeFbjM+IkJg3rhCaHHlGSij56LTokIWjEDMiO5i+4/rqIQgsD+uD5S6szAlMBiw0sCeT9QDZtCH73qS51T"
        "D65Ii4GcFCl8hl/geWbQdy0DQw5QQwwGB57ROmQHz2Ppgk5MWsoQeojIIh1FZ3pZ6swqzqCMqYeeAnhccArW5bKvOuZz"
        "Tn2R2ODeDiECWrQkFfIgMlZCJhIUtxjiPT9ypWxE7mc4sVdLCVe+Fo47VFFQTFSkXaxsB4aLgGIRV4OLRMOlyCa5xnzA"
        "uknDiyRxVejBcFEGeGza3zzTMpJCjEOUDdeEQHR0uRakEQtk90jhNS6oqjQOqkswUcRk8AYUydG723mSIfhp4XPkNbxC"
        "MuZpfDu3FveNAB05BRU5xQSphpoCcYxiRMIhO+jBnx/gfYmwmhSQxRc05zwLDPbFzfiIibJn9LgU9YpUghR22274Hor9"
        "CMdJZtDArrZiSjDWPI800t8hIkUBr5ZX7gRnCCivboYEU7oMr6Ey4SQzrtQkXU2Sg65g4Jjbv3T5ARKNMtHVXt34sis3"
        "AuUwiqMAt+Ji32h9xeSYDZbHQfKmvSCnfzz4cnWBttjWsZ4i1RrNFA1oLqKGna2XF1EWa27ROhO9CP05s2jZshoH4Fsl"
        "SZlLE1lqwHSWB6k8RXC3qTOoVIUVrYt5Zvla2Rg1autNpbO28AT2ZilwibaN7DInqU0ffqHkO8E65JFS2qPDVYvDt4mC"
        "spHRoHfBWHqIr60I24tPmbKhBxGmaY0mRRKbLMKfFAf6xD/nTTTGp+fq8EW5LWZZ3wQQ6iI7CV+Umdo+65LOcsVYUXmx"
        "PYO1K+BMtvGC45s6ttGkafBMdQIW6mtfN1/fq5TgXachbJtkYVuGA8hwNKjt5RWnUNgSdSJZHH2yTEg7LBMjrRBJvcSh"
        "egBNE0+18bfW8QdJ+LChnOmGgrpmH9KMlKjcZxBp4tneNFdZq+3wWJQ3uGTQwZKu+rz8+uG750uwFyVftIWY3V/rLyZt"
        "gK9+/+D9af+hnE1i1qznwdXilGBSsw66o2P5wXy+4CLKjBex2RXnNDMO88X0J/29k1+o5+K+50+0XB0s83mYGAdzmU/Y"
        "5D2f0I7P0YQLiiAvuaWIsldBXW+HYfC77UUhZa7CPkycbhUbTPOZfqzfMz0OQ2SgqG0Csi75X4tS6Xm+yHFjqnyS92hW"
        "IHNx3hjQ9UzN62JupOyYxS8pPPoRiqwcM6/rA8mPk8iCDh3yP9Whasr4mKnJH20XhiLjwmjey37IVaPjyZgSEoTcr8/u"
        "Gb7RnKesNkqI19w3ytdJLZTixZU0YWSeDb8ZNHa0vOH0sSuRgkyqBuN5d/t0I3CQMk4hDAP7CAe7HXPf1VuknVgkY5BK"
        "NsZg/N8XhchvCK7bq8582jk0r6kp6hMUZZI3XY2hio4+JhIXKsINdbhnxpAhJ6IHDezSyN77nRQMEgTP4K8MYKdhpWf8"
        "cmOlSzm4037ORhVuSsKdzGOU7IZhd8IljuJKL/MenRBUo8MY4q3IXYr4lo/uhvxO+1/5oO68uPnW/vnQtcKvkeGVge9E"
        "MWET0s3w4b/d3hqkenw9p4evOiqqTyzc0D27aUuA7q4Xl67SDZQOOkltzqnsU16idOIOpUMzjmtSb0RXvoLSCajjOaF0"
        "wA6dhW6hdCKgmPVCeAr38VdQOtS0KoVODn41u0LpoIMHwhI2M6RXUDqMUDp9QPuLlpLFHUonXaJ0qEmVT7IbDLVrlA5F"
        "GHUHSfeqfwWlQxGpFnlG4k3RKRTDw+KD0iVk7+EFXhDj30DpwA6lA84Tx/MdR/HhyfcoHbRXRHhFVV9qg+9DISLrUvgk"
        "DQ7q4JYOjJPoPRB98mQ83UDpiBGl8x1QOuChl8PMDCgd2EVt6IUcBy8jShxIl0o03vQe2Cub7hsJn4lCUR4uBRHbLSNO"
        "30te8ZZFfxulw0aUzndA6cy3eLPeuD1KR+9ROgIXdksyjdrsDZsxXZvNkdYiDT93CFjCNIgrkE+6oVdQFIiEfL7zuvaL"
        "GQfzqeyjDLhGI0rn+6N0ep4t0krCKygdgz+WK81c3sNlFPLSIXgrgGewhYW4be3u30J14nnkt7w29sNYvSNK5/aioL4P"
        "r/Q+C4MfE2D/5zu50IOaSUNI5KaxmUYP5kdIIqG2TgJe545d7OdN2+FGIOz27Voy03Zux37jXJr6I/2ghNY5JXvkZfgo"
        "XYePhhdi5K9YPexSwop9koS9whl4D7H3iQYVmX6wsNhItwwY6vLL0h2bjvxGahrqX7viyre8a6fRgTAgXhf8P/q2dJts"
        "aFZKDHf7GX7nKJ2EppoFK+OVZv42+vl3jdIJEY1tQEf15tZj6VuM4w22jM6ZWriS6nI0adq0D+5Q2pRP877OsiGqTblk"
        "6kRNzMTBT/sP2pdlTyidDKfmoJ//YCidkC+O2tLMCaUjB5SOQzmyR+lUi3BY3KO0LPpoUaNfTigdnB5HKB29ukbpwA+H"
        "0rn3/AH7vfO6RHslx7nhm9Jme5QO/uOlFpt4C6XjBpRO2lrboKEfd2klcqAZfHOMgNLdcb/ir3xSostADZf2C86v196r"
        "EJzhlygduIHSEdly46utIZTO3r6jbtE/CEpHsJmehSojlA4yMpqsUl2idOxhmfOF2KF02E2UTlJFnfg0DSgdKClpoala"
        "llA6Oe/yqk7XKB3RWbb5/igdaKpm8+B8j9Lx3EtC6cCA0sHfpKeG3XEXf0/sOolHuLDA4VvLhW+K9tSJxQLyvbSFfbRn"
        "EA4jSud3gNIxuK5MDSGd2ygdTtHSIQD0w1smglA6BU715VLe0BohD3UUNMLXUTpaSM7NbZQOXYK7hRk0seQrKB3KrEbA"
        "7RXZgNIZoDPXKB1qfQAqvxOlo6EQ3jDOUQ7ifA23czuUDnsjSgdlrI7DfV5D6eQCd5TQ7AqlAzuhRCN8M0pHUJSYhbtQ"
        "OtFRlAz/u+rZNWyFoV+YMEGKqPfxtXQZgv2RjRSqJcVFVHfoZC8VBUuvE3DXiQlGOKgU1ZURcG1jh0EEDEmTS6/o0u/X"
        "FD/lXNzW+5dpRC68drfsknRt6t1tRXBc+iS5eDXEyYdNhOuY7UcwcOmN9DPto5tJ6qtIG6Ue2K6TM7uOggxpHfHq6lzm"
        "pfGZPPDIXsmY7NrZ4iyRrcLgu8Zh/zZ72UPEC353MZgfc+hDmF7ctR0YCS4eb7HZD7WWb4b9vN38us7/wav4jvTGu119"
        "2XfgTxHTDvZw+6JdsCR9Dyn2NvB/GIJs4Y4BxgFd8ep4d8KC9HYMNz7NvtWTxRuTkV4TOOEybXpzu0MYwOU8vvJWupre"
        "+B1ZRRLcCm6JZca+zfqnN33N2xjgG/Yyv3MPv22N6cuG2WB/QyXe91Szkfb/Xc9C/UXRKnE7zruKSwzqa4j3ElQ3XUbt"
        "2X6ZutPZ87m7UIH3OMt8SPKgmeGRn95rli1Mdxhp0i3De2h9xgl0ZWK9OTzb6VRfkRcYOtGia1WkZ2t8tjUqvDWaYEEq"
        "tCidcujCmJU87s46iTcRlIwNAhWTag/FEu6xU+/R7wGXISv3yg9gH8pvwBPI+jXTz4TlG8EkwY4M6s510UFmNu8sm7YK"
        "Ev0Qyhahxd6nUOMM1Z/5P12UcYXmw6zF8aj1siMPdnsflE6m7GsKEYjMUJbWB89kHvBzwjZC0pEKqII986hUHSpOh64s"
        "+qXt4Vl1JnjwGj0ZTasQGJn+3khPODo+NIFAA3s/V/iPDm9wMgMXosyXyUNfo9XHhwzz8caWqkV/EEcn8+Sl2wSIcu48"
        "VMV5Wh3OrBC+j0U+0W0b8JmargDbx6p/uQkCNX48p5N+DcXxrSjwkWfLCk5mMbXo0YceHY6ID1OzFt3ARrtYdGgUuRhb"
        "I9AOEkw7fKsvmIM8Ko++jFc+RMdc7JwuJGSJH4fm/nIwzyBOk00ObVyKFRSNclXYoA/jLisymNzJ3GfzZNKqoeQ+WrI4"
        "E1ZT2IRiJIuIK18ctUPcTCXONLLBuaADwbYXkzOmG/wq1bNtXMssCY4r5b+Fnoe7cy3hRmYk3d5CkqUd8AZ2OJOrt5VF"
        "S3qIwQ4mMimYeA2fe/NeHtJu/g6t9+ZwLyFK0HYX7lpcXV/nkKtCv0PbpGuzcRcTjkFeRYZzZDF6q2UU6MvuqadFvzci"
        "riJY+JHtZ+bLi/KvGWxpHDjrLfWf4XRQNfrw/8HJb08rL4eYBv1NwdBaraG/3//l/Ud1yEkjUYi7IEnAV3jrFTt+YNvz"
        "h0FDS6oiKtvV2YGDU/jUPv74r/qErqV0u5GnfC2Fjh7O1Yt/eeDkr71VGfPUJbuUsm1WuoR4aMID7t554GTlgueHn69x"
        "g2wPlwcgujZ+Me+7Lw0KEdFwKI9ixcwSv/lk1v7i/M8J/GrlaeIiw32ghZ0sl1CcdVZsnqH9vaR8i+KxICeaQDGLd/41"
        "fiUhM6QXOQrUhMKz25U7nX7w2+0fnT4WzJzj7sALO6E/bId2yZHN7Ga6wimy6O073D8prCcDyub9E/j8F6KItkTx5k/C"
        "YQZMRy0aSB/9v++5X8ESnWiL6yp4XgHfghDnsD15vD7eBDqgiMeOxHdvepIgGvR5tX3yEaCQTX4rC5FEFzOclgL3yycf"
        "+8XTJi5Twmnwkj/ri15r+PoYwq8/WPQn0A5cv9WDTqA0eZTwn7989gL+WL672zV9Dqnd2WoHsD5sy4PPUHYrtuMvNzC0"
        "IMtmDmef/9P/8DPSFhuUGnWOu8FuiVn/zeOv8w/+p//lvQnaHbJXq4uejuuDAt8yJN+UircMq7T3ZyhdHvStPbLrnZPg"
        "jZYDwcLR17/LYdpdEvgr+5x9I1jIcYerflMb78wTOURAxM2h38i5BmqadGuUu60pSStrdQ1X2TP+N8axCD/3u3PKAqHD"
        "YvpRkNUj/dAJRhC3wVPsit/ocMqUfhxfnlCmA67/9S3hURWFeMvz2/+KoiMG4a6361U8PlI7eRX1/lbfcuzUKWzvg912"
        "NdmudFDuARqvBDl6R9HutPOobj9VxSYgZgxevZDB9E+P2b/40G3Prh224d1MwotJ/P8mx/kpagUDJeN9xqXNUR82ME0v"
        "z6vY7uJqJHk1DImGjsFD89vzX/5Hwing1lpYi0NGOloGCV/+49/77+p/fv/n+BxNxubl7LPFxMIyR8mUHTzNH/9GBmqQ"
        "aVECxrKzyR+ml/jWg08+fn6xzYTIN7H3DI1mEVjhHYfKNCyaj7+MCVXCUOfLCNVLzdW++PIf97BYHxnVVOGlkeeieCbT"
        "kv+TE7j4cK7uZx9TMNGLetHV21ShbhPnGWzn9fp+NZPWcDBZkTrvIkfbpAJYnNV9bRS6C9BxnwEdb8BMIMTkyUPZs7kR"
        "dMoQWQ0EffYknch0eD/Oy2O0OauISlensOQBp6YOoO7LX8in6TGElcLXLJiHnm1zj/ZK+OydR//7x2YjPmPOaKuLthLc"
        "CLJFf3F2sS2KhxcyhgWaw6HhYeP7i+kUDZ+qXX74nOwyChTipHKdB4G356B+85NikzWzjcYFASXzbZ+LOso+wpP/4uKD"
        "w/4v/mnJs8ONf4K6sHpaQq0mDfSV/OPVJ4YSB7iEZRrialLDCuCr9N6fFb84OklDgijg+vskmFjS7kGPBQ2C7MY+vlQw"
        "vxCbShw9zDkEwWMDWS6DdyrHL53Htpmni3shpEwpFs8JU1S4b1BuaMV4ziN/LSr6dmf/8s/r6pMO3eWR+xt7+dtEMRh8"
        "L3QYvwWdunl5RH/A3oQWXkkPlrGpZakcqjBogEINoHXk5nYy43PBD0DzoUJDpHBZdZJ1BMod0MJ7Xzlclq+qPtjZyjQ9"
        "Wq5oJyc6/JPKZFCIlFwnMX/UkzySKugMzR7KrdMt3NF0tirQGWxnaOGEoFjL+Swt8SodS5lyhW6P07jQwmntZEMn2mp9"
        "0a3nvWgFWoFZSni/MCDJKVXpe40bDA3PTWaynklXuzaRORdE7qZQUeWY8j4Ojjt65oQLH5ov4h5El7UxwCQOA99VnUEL"
        "U07ryj/qd1VkdJIpfid6u/h83Dh0EG02ZJXQ2EWHn7CQw/nLcm7VkTtWZNI5Qod2yRmeqBcwxw1Fh13SoboheWZYASEJ"
        "wpbawvkpJbjQfeboyA/IZkkYAV2EeblcP5Ai4L00eiGUuWJ9UlDOvkoB974EHKSm0Lqgb5TBgTWPTFHOC5wbnQXoglDW"
        "igw9d7TJKjHp7XQrFmjTteD45ijGQMk3W1bqoJ/hsg7d6NDackNQiHKV9UlEK54eMzATFfE4R50bexBb0/FsWxJPXJdV"
        "DTkhWZiiDrUmMCQkFYLRhMAiR5UOtO4JsE9nDVOCAuVv2IEk2LcrcfoOxgETXNLh2TdLqG5uojuOSv0bQ0M+hyV5p9D4"
        "Ib5NvB5OZ9+QJmBvWjBx6dTfcT86w1dRcvZaAH4L6Akb2JHfCUyCN4Gu34IJJDywpL1241nYte02JEPvvE7Q4cXwqj30"
        "zcO/+0ODeH6VD9OPzotDwaBMr7d6gJ2qkZy/kgn8t8mZQLwD4DD4lQw1SSCe35UNDpqGDQUpkQx9cV0Mxb6VWY/ua8N9"
        "5wlbwQcNNuR+yT1FjYCKZE2IgjXaV4EH1B2gmWpBtihK05YLOoeORZdbtC42kktkGXThN65z6tDHz2z4IO+eCN9KVIUg"
        "lqfNF9mq26yM8fokTTbSl1UQL+UQci1Ygfp3QBAkSsTTKXF8SG4HqnNJ1+dFsX3gWzrOWRxAIkNhJyWy0+59nBKX9L42"
        "iF+70vj3xHh3yHIjCaNDRUdDRdvw9uHje/P3Hr5/r5BdzScT3hwp5hbbqXoJ1f17D4oHR/fbMwaPlWhdej93+TbVDsr3"
        "5x8c6PtHfVFwbYq+FynvuJZtDvr43r2D/N6sMFaEaDiauZbZnFSErOtyxhcFbVs+ZOlRdw+AADQHlcBXxY0M3T4bv8N6"
        "ZPKaJ/hV9taA9lmmDOXlORkFIYqIyyMEXBQHenWYadTSIpWKyR6VVRrAAVBGvcWXmhQahrpgmqYTKbeptVCWGzSnDVO2"
        "bbJ+7r0+zl3YNqGCYCYPRJ+bNmeZyjYHYW19zyscAT7XJKvLsvbTrAVhmNMXSkrGiy2o8nA6K2bTzJugt8qi72LzmZeC"
        "DiKcTatiVmvjwTGTakFLKcstQD7TdZ7PCqbXaBHrKItF6kOgyFIhy+6wqLKDJk3ltqeWMMh5aNqjJ9AVqGabDJoa56IX"
        "fWcVsicawXCYvtx6Ba6VptpMfGqz86D7qb+ocDf1nSt4FxyaH1UUuFSaItPocKmwFWLpg0FFL7yXWeuQ+4XEm+Im8nxr"
        "bWQxUskWcjMfzEEHLY+WOxfYZWwo7fgbF6zKJ0U2r2pB9dIFWpt6yeSMT2cS/tl/+7+Gx/9b+lczWEd8o5hujvn2PJyf"
        "SrjXKdMfTqRzra9rmWct1cyYbVdD9+Sn1uD+7EwQae27TGcq5D7HPTo5/PXPV58sC8oroAGnV7hSuL2Iw2zOwmKJvlpv"
        "klPo/U0gnzYqSvRczw9NsaK4LARNss/ijcWN0tW/gyl/JwZMxR0ihYolhzwt/M21ib6XEejFZYqP8hi7Tjw7iEigKsGQ"
        "XnP/aG60hBJ4wdPr+N6sRxE1CXtz4RLfS76fSds4OxWdjART83BDzQUmFfg7a2F2MCrOvtucvyURnxzX1lser6FMOwXB"
        "91n3xG5BYHY0naKUmhxOiCWolFaj78YKlZaod48WR0U9OXQ8sIqp1PJpx+eeZRfAZ7N0NJ1OJ/hsuXVuO4NO1FHkDTx5"
        "+c727Og8d1yYtd5MuN3Ygs14eQau8X+V5uppZt28MXnfawud3RQvHgPU59mLrDrbeu/Qk5fzVM+dOWMbKnXUhWPRBMIq"
        "CRXUFvVbB1waKNO2zZjpCHlGFb87m4GxHThDDE2hbj/ygAgK5VHjQ6lyx1BmKM63Hv2UAhVrmx+VuqhzwVHJ9LrJMkOb"
        "RPSEYp619aEuucpT7HGiul5FlEfFcGDtRkyZtJ3MS9MW8YXRTbK9meKl3aJbyy7EFh1lUXS6SNKKNbpx+lnm1ugJWsLQ"
        "s6Rbg2bmRLi+p9routtQ03V6gKCkpywhj8hhCa0M5vapOSqEZLvWKEPrlhsR+FdwJqzQQmhFhgXeFNcG19qjJKA67CLo"
        "XCtFzWe8oAwuOnoRlRLq7qzgqN69QKWrtUxUSS2G2c0lNxm19uJFlD6wRnacDiRAha1y1Bc5pVQ1RRAszgFT6ERTnCRP"
        "vLRMU3l0EDKiFBZqxYYNSW0/FCeEckR7AAU6AQnRAMVFyfAOqPcpOSzlgPIJ18Wzb6qipdYXlLOLAw6SOnXh6OxQysyj"
        "DgZngMrBPZWbo0fMBzQyxTLpuclxRjNU7QpXkqTSQI172aQMh0iARlTlaLcKaqGCtmUmRcyRDaReKqoExOlKkFmqia28"
        "NyqhYcbosAp8bOTegJqIvGKh8KuN3K0fEwMGNrEhZcOCGsInl+AQRnX/g65l6S5Deig1JYtriC2nne+0q/AnQaDBCu6i"
        "uIIgsctUDK5EhjPAdjUZ8cq/I50etfDSyOGtIfoxnD4x1MwnhjOYdp4U36FLh1HwIVZGXRvYawFphlvqhhfAbuH0UE7u"
        "cXrpBr7vm3F6I55tpJH+jhOVeuy6IsHemLkRCCIxHMQNBDGH614LkXq+wI2A0149eknq7FY86ToU+T0CHgneCOFjb6l5"
        "HGmkv2dExbxR8dshz32aCfV/jENF1GuaHh064S9bYty29KhCBNxV8Vq6Ni0GL/AyicVe2YCBpEO4YyO/VQKw71GVSfWk"
        "OLyM32UDDCWl8sYA2e2Yafzdaf19LvOO0ReyR9t60sPr7u3bQ62Qbe6uon0zGRS8uc3IXxbfoR72e9HbHPDvb7W9oYXF"
        "96rY/ZENzt95D3+V9rvy1fA8wa2A3bW/hgYi/k5QqPSSB9lWl/CsS1Q256/mU24v4vfalZDuKE/YsWjFc22OcIiF5qUA"
        "v1078UD4c0JZGn9wMVlRPplRISpvqUEcsbB9ry+6eTqIqU+8E0GIdxKsqJMkVE1JFckVgX4TMiSXvojMGnTW+nvZsenr"
        "Av3dHfpPTnRsvPYcPnwqPzp1Z4/Wmg3dtxh5wNOk0QNcf9S2c3V/YxIFkqhlmIpgYoRz2MDRyhzFQsWoJcqdjU8NaNFO"
        "cMS67vVh+xi9PWFYdFsR2nBgcUvCn/5ny/aPP/36Z3/wgjtiEXKVXQgCn4796uOXZz8x7WaoFmw4eu5AfVpx+/7h0/Du"
        "Nv385cspOoVtFkWmgnE6liv4o+5X4WjVUdFtW/MvdaEsZ/Kw3TD4+n71l2f/8VEDYqq4b2fNxl7AyeQv/+uX8OftH8Y+"
        "PserVuqpfLAt8AHmIrnNFvyTBx+vzjqNZpv2irGOdXlbn//xn1XwSab+4Se/PkP1oUOLw140Lckm6lP60+6X/+f//N//"
        "l/9jD71l+cNJU4pNCM3D9Uswi/Pf/qef/Pr3UQZX0pv1ai2FPMKVXMPq6z9g/96XJ8eV7SZ9PHXpwOftaTxb/xOwB2eK"
        "b9bU7Z85cLhkZtJCssjp/9VfffYX058/aNledE7iqogSyjXAvyrrR0+e+wE5pSnc0bPl8DvAp/cODzbc8MYHKzICbSwy"
        "Lc599KCfvytYabJdlZzEm3aosiJNCis2Dl/gu6QRFZ6Scz7Ymds0S1Wf+UvXfEgnRTpiEkT9ZPoirHlgO+R5ZjMrA3MK"
        "IN+CaDX9hlw29NAZYgQkOwXruGx7cQkG2YNC6W1ftBdQm+1l2jeyq30lguF1Vzkq1oXraOyu9lmIW4nib7l137LN8Wl9"
        "fLU0iP7fT/LJ2UIiR2nZJTnYGFA5ioDPxctlf3Q6pxG1IlJoi4JAPf40f/6HH25/Uz3jrOuk4kbz8wg9Jx9EPrqI92ws"
        "eR5U6qlXXhac5ZULwKTZ5vUQ7BEW6IRoJrlIVDNi+0XOnSsIYJIoVcW1EEO8Bzm1nPZRiF1lvaBDQyD4IJgBO8etrUvA"
        "3d2bZJ2qmE1Spx5vuXz8pHjICub4xOKC8W3gwVP8CiWC6IwJWcuTo0MkFcsKmeQKBfXm0C4aV3SCwsKa0j7WRu+5raBC"
        "Hikjy7TRW76mDmQ98lxXGQ8nOv+EP7ooqI9XSAJSxwuBG1ly+IrPZyf+RUUgspD6Imsz1UZJhTKTrvtteY9FlVptQt6D"
        "VSswgRq2vVecf1y++EnX21rn1VpvWauc7pybAjtNeXwaL4BKsrnOWgp4eZowApWg8fD0IaHVNT6bBdVSKWyqQMk+ezG7"
        "/6JhurDcGoiSegNQtWiomZ9DJjLc9pE6/xmhjTcXvKXjMx6LFxnFzahhDa7ZAHnS+CzN+r3+y39/dRRo+wDro4oBvycw"
        "Bepl8PLklJjO4shyR6FdPqDopvzlC1McPvMRTToUeGKoxRV9tHC6/bB28WA1JD5tpzTbFcgRgkqthuZme+TCpb1KANJs"
        "FdNWVCcozahh4u7wzx2bm/mzpPwX71AVelL7BqUoolE66xh30InLFqY3bF+BuzG8crLDLvUcOHWru/KxE792bIOMktnB"
        "OL4sNOa71qhv1a/0LG+AukWIV/1gv7WBu90eL8WM2M4NcoQAYHFoOAIK+czzqhtEk8fXpRy6fpKkm9kJcqZPTKfBFcet"
        "HnxMuJSGlIRdlRAD54kCwSJSG0rqdZeFVclNS2KVLlIwtHak7nh5k6WUoxqkJqPU/JQzQee0WgqnZ4oNqe40QNVIzAS5"
        "K1LmUkfoMqrVYFHirkMGclBQKdCksVIK5EDohKxj8r2VqWMKpWiXH8SVH6T5UIcQvKb8qaMerbnZmAELjdq4H5gD9zuV"
        "XBtQvlQZoUwL6wipluOIRHAcdWfITosnD3BcPYphTtVvuLQgcjjiz/3har7MUMConlFrDZ/yDiUMOFHkRaMkGvxGwsq0"
        "1FOzBAINtmIeYVJw5rS2yXTIFib2ObI/NJvpp/NCrwdesKjzFJe8MYL3YLbmaGtXi6Gn4hCioRSOobN0zIPPX8Dxckot"
        "cslvQr8P1QVOCuqvTH1gV0fRs0wRtsMn58TEdYRgo/6rcii4isi7FEaX+z7U4fCiPPzCq0jFCEM7Rin4kkLqYJjd6Nwb"
        "PjQ09+SeBrKnqFlBN1dNRTYVihsuk3HxMokoxNpXK0ZlSMMm2+1YvuslyVBRUrJj6F9woxgWZUeZdQPol75jEDnkCw8H"
        "qiTN23IHM0272DttUoV2X0fJiGh3BSh8KN1M17Gvq4YGr2Kx6JjXJIcOMfy20gxopuHuEYMKH0AYLO5rdffFsPGOfMr3"
        "hK2++SrbFurMZOst9fbaoSmpgGvX6l+0yE9813BjCPGRXKapFrqTpvN6GD21Fk57a4NTHROBITTfmxqcEoJRDB0OIo9e"
        "kTzCV4ZGLALZKdGW1nwrsvWQOmRxN5kk2mhbx1R0rM53QEc6ZkDHdJlLxW8TdAR3pK2H1A51YPQIQrUWmYb0K3WgYMOx"
        "BJxaBNGGxclXVA3EhrVjQ6cKwP2lzqdiaLS7h90mqtkERUP1NfKaRkMCJbyQEg08ZPtIOTG0ePIBAUKASjm0v410noPC"
        "cWqrK97Sh8JwthajnqJ86JlRxCCpRz4bGryQfCLXYujKFYo+oI4l+RcJVSEGHua9DFCyzioz39BF+4wU2bFUfmktiiwc"
        "69AsbABdDmezU530ppShn1wcoFq60Dusk9q3gpTSTfgapRWKrBCH7kR4U22Hgm3WJyoI3fWZINjukCNDeRjqlnpCxzTU"
        "5NJKK7brQ41ulYy5H55j156C705hp37LnlbcKTm0CSZ/zfoh3zhYzCSXwk4HpqusE+0UgZtZRXbVYJySiYzaUgFhcbOW"
        "zuPY9yaMw+YkVlc4CtzrWu6ycHHom7Kr9HRMUNVsurElrlDWtE0Zu41oZJeqdsBW3rGLqGKYcql7PZ+GaNiuq3QCgDf5"
        "t6+lTb8Vro69sese7jz8Yr3X5uzmxyxhtdyrdkIcno3sXAJO3zEMFSgvO7TZoe/dtRwZNp4Y7BnG7ojaDa1rqD/47XHu"
        "jpYatIG4/iy7DkiSjXDZjD3dDP6lyEWIu/69+56gVwesoXwSA6z81mrtG50OyNW76tiDDAMu7kYFwp4bEkO7Pqo9ZIXf"
        "zCZQUzIGIb1mscHQ6UWQScdeE7uJEOaa7zvGssvEyDClEu3wS4ZiwNjN76LqgNtxm3QdP9z11X8Nh8mstln08kob7UB8"
        "NEaqGpf7AM4rMVhBEinxdHMJ96OXwySyu4DQjlAF/Fb981XxPtra/Bac6ZpPOM2S4HdGdt/YBaJDkxhdRQu3487Dx0jG"
        "UV+BWxftk+vxqt/Eq1w6OBqc3eH2kvC+Gda6FeFKb2wQgc8sBzDRHc9F/Zru2l20MHxvGXzn+OFttBj7FlE2/mo8fcx9"
        "jfS3hPaqmd35xtuuemOoahdXu2vrRXZnEnl/KsR+H90hvPANz/wN+fOdnOqRfohUiyOg2N4Ou425fUsY8+8qHPfvrHBA"
        "D4HvW+jtYcZXfQLJ7r/b/n4LAvlt9OZ0MM8k1MArfkcSGd/KpMzY6xZHAQ3eqrhs7y+uA+lgwMQpDOdHvNZ8MJ0DO93s"
        "uxl/a7Tz2ybx+wChf8wEKCXmrO34Ppp0jaweuqEOuYzXDl1ml4ECdme+8o2kZ+VE1/MKXX2hjKdWp15Ny3YJUCXma64V"
        "E9EnJzjnIvfWZjion6O7+SB7T26LmHKUNibFrnhgJ+uX8Kc/ee/xqXn2M9UlLpLyF2IBfcfX9xQs3knF9KC6t1iB0j33"
        "y2JKCZLlRxs4OX//YuZ04wthBdWf6gtAJlp8zeFX/c//5P/6b07uJX+4sfwsj/zUZdA//L3PYbZa/tHP/gd+7tX5QS+1"
        "lJ1BV+b+s89r0G34s0//k8lJn/GDpSua1SRtnTv/6MUxcmGafPDPWzdd9VFVSZrOlugyPEXWW9dfP/706TO/3SKjaSu5"
        "vzdxxnVnGmpWvqg++tkSNDoE6MlMRYscvMkV9fHp41a5MCSqBBK91EKvKfI2nSony50C5hZXzuHFeQxQ8A0V6ffXYHJ2"
        "BSanMMft3ia3Aup348zfuszZIXQyV6qO50EFLs+k4opC7LJRaq07DfKMerXmELOujzgyAUU/zWfBlJRSCq5qg+yQC7Lk"
        "OTw/qMR6nlMA2MtgY6mmMcYeXS9g+vDdbHlghClzR9EOd9I7v82KA+RP938Uv3dR4OM2omdchroigQZLMM0/1P9gu3jA"
        "u5Rl+bbgja28iwHFgr33f5/82XvnzzpAVgws+aa2vfQuBzguxNb/YfYQpN06UJUnYLkX3gG8tM0H4Z+lX+PgCqVi8EHa"
        "FKDl6Iraopmrrz8aAlXJb32WpJjRYeqQzkB/bu79MtDJPVzMhnPWkgjBwbx3XDI6K2zoFatC8kNpOzpe5zrVzRoa5hje"
        "06OvS6FFmqe34effJgHeDK1/K95GZlZTipdSK9Er9KyZTZrStaGIRcgCOpAy0SFjNPmMQOd0yvYEBc6ucN3zmDmhejou"
        "hyLh/EUxowDTzsmMPAbph7xhx+cl7nsVZceFlop6EzgK9xuYsg11u0VewCenQu8UpdSKqrm1MKDLTDOKnBKuXngZp2qF"
        "E6KELeUqSCaMlzayjvkYuzBhBrJsmwm/LSkyojPgoafNZBw9pMhsnGbglGK2S53IxBCfkxY6g09mpXM86jiE55UKa0GJ"
        "lVxEgxqxxjH0dEgXI4QQdbD10PvMkfXEdjWRu+AiDEUIQgcVcXcPCyOH/nK7g0gj2IzRuV7XJQPpqmTglXNhXm2A9t3P"
        "5OpYEXDIw3GpAqhrAK6c5ZS7KVJvfBK7CHsawpdDY06yGazinXF07A53OEjuo8f1lxRPUrw/sIUfup6n4Ugotj+Ij3vp"
        "cyqEAapspUgftfczdMBbUKra4GNT4JlO0KNSA0/Nj5H1XZaiVjiHwVP7KiGGiLHALZUZa4pOqiFmhYNIQ+x5CEmlUCaW"
        "oRDmbKW8iqQ96Cw0qi+oWx3oUKghQr/DA4RhleigKnwo+jBtRJ8o0yZwwRWOsBw6ROshLsTFvlvGEKBAPrUqwj5En1AJ"
        "pSH8TEzCRBUgDIigxAdIfNo3Fe4iQzkQ7XWkk8G+SoKgdijtixurKa5E9xsLKN5CdGok351icGXq7Wsr4DItc63705W9"
        "YWHoB3+FZNqF+tIulsZ3TTXYK2kW3BISwi7fkS4bdaZ9Sa+gwONdoUW0RDwXsD/Hj10WawzxRSZxqeTe7mGX7YjYkJMy"
        "qFn4ZRdRxq5juHxXosvvclIoq8FFuvG016V2lD5hd/nLrR4eJ9wykK5RoG+o43hLYcjbJPb37O38t7ic5G+3v/zmWpi3"
        "7sqxTGakkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYa"
        "aaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFGGmmkkUYaaaSRRhpppJFG"
        "GmmkkUYaaaSRRhpppJFGGmmkkUb6+0gTD4XTXNV9vNDufiv7FKQ8z5QA9vjErN49im1R2p5HYEViCnRjJUy1nYhe6y0r"
        "Jsl52HgdoNzifaAICj+pRCbdtCm4ydanXxfJ5EnAyeMsnz07egnBAMvTujDeyMiq9SnoULGaK52S77JGh/l6UUS+9t0M"
        "jmb+3jakw3PWbIyZRdXdL7PNxqUCztNHE94UITLLmVSzzgpBH44rOAkLyEQ/BZWfzqFRsxfLasNyIQRMN9Xz6b0iy/BJ"
        "k018M42Wh+q8VDCBw0PGiuowWOaeZV2Y5yseNZskyKXSMiv1qTQ4FYGtZsUcarZpEsznL6r5eai6PNUuY8VZijKsVMvn"
        "IKXZHOPD5UFMU3FilTjz/Ua8Nz+F4nA5OfxtnhibBKVCsmHFZHfQ9hmEehLmRa4Lv6mTvDBsUjR8VcL9l2BiscnmKgvT"
        "ENcpxFnWaVYr8xxAppr/+kGm1LNtLBaqkKuqXFdnwsr/H2lHVbM=",
        (3221, 27),
    ).view(np.int8),
    [[0, 0, 0, 1, -1, 0, 1, -1, 1, -1, 0, 1, -1, 1, 1, -1, 1, -1], [0, 0, -1, 0, 0, 1, -1, -1, 1, 1, -1, 0, 0, 1, -1, -1, 1, 1], [1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]],
    SPRITES[:2],
    (160, 210),
)


# ── Plans: a move for each coming frame, and random changes to them ───────────────────────────────

type Moves = NDArray[np.int64]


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
HORIZON, WINDOW, EFFORT, IDLE, PACE, CAUTION, PRIZE, LIFE, SCENARIOS, WHIM = range(10)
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
}
ALARM = 6  # this many times the effort goes into a plan that would soon lose
NOTABLE = 0.02  # a difference in worth, in prizes
FIDGET = 2e-5  # the cost of a button press, so that of two equal plans the calmer one wins
AVOIDABLE = 0.25  # the weight of a loss after the end of a plan, which a later plan may avert
GLANCE = 4  # frames between looks at the heuristic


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
    to_beat: float,
) -> tuple[float, int, int]:
    """A plan's discounted worth, the steps that took, and the time of its first loss."""
    for i in range(len(state)):
        scratch[i] = state[i]
    horizon, per_prize = int(settings[HORIZON]), 1 / settings[PRIZE]
    fade = 1 - 2 / max(horizon, 8)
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
) -> bool:
    """Improve `plans[0]`, trying changes in `plans[1]`. False if no move seems to matter.

    `worths[0]` is left with the plan's worth in each scenario.
    """
    count = moves(params, level, state, options)
    if count == 1:
        for t in range(plans.shape[1]):
            plans[0, t] = options[0]
        return True
    scenarios, spent, best = len(chances), 0, -np.inf
    is_first, matters, in_danger = True, False, False
    while is_first or spent < settings[EFFORT] * (
        ALARM if in_danger else 1 if matters else settings[IDLE]
    ):
        plan = plans[0] if is_first else plans[1]
        if not is_first:
            vary(plans[0], plan, options, count, dice)
        # A change must first be better in one of the plan's worst scenarios; few are.
        worst = roll(dice, scenarios)
        for turn in range(0 if is_first else scenarios):
            k = (worst + turn) % scenarios
            worst = k if worths[0, k] < worths[0, worst] - NOTABLE else worst
        total, soonest = 0.0, int(settings[HORIZON])
        for turn in range(scenarios):
            k = (worst + turn) % scenarios
            to_beat, luck = -np.inf if is_first else worths[0, worst], chances[k, now:]
            worths[1, k], steps, loss = rollout(
                params, level, state, scratch, plan, options[0], luck, settings, to_beat
            )
            total, spent, soonest = total + worths[1, k], spent + steps, min(soonest, loss)
            matters |= not is_first and abs(worths[1, k] - worths[0, k]) > NOTABLE
            if worths[1, k] <= to_beat - (NOTABLE if turn else 0):
                total = -np.inf
                break
        if total > best:
            best, in_danger = total, soonest < min(len(plan) * 2, settings[HORIZON])
            for t in range(len(plan)):
                plans[0, t] = plan[t]
            for k in range(scenarios):
                worths[0, k] = worths[1, k]
        is_first = False
    return matters or in_danger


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
    memory: tuple[Moves, Moves, Moves, State, Numbers, Numbers, NDArray[np.uint64]],
) -> int:
    """See the frame, revise the plan if that is due, and take the plan's next move."""
    counters, plans, options, scratch, chances, worths, dice = memory
    surprised = observe(params, level, state, frame, counters[LAST_MOVE])
    counters[SINCE_SURPRISE] = 0 if surprised else counters[SINCE_SURPRISE] + 1
    counters[SINCE_REVISION] += 1
    if surprised or counters[SINCE_REVISION] >= settings[PACE] or counters[LAST_MOVE] == NO_MOVE:
        now = counters[NOW] % (chances.shape[1] // 2)
        counters[MATTERS] = revise(
            params, level, state, scratch, plans, options, chances, now, worths, settings, dice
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
