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
#   frames late (predictions are off by 3.90 pixels with it and 3.89 without). [steps 0-9005] [code
#   player_steer_x]
# - The player stops at the left, at x = 34.0 (predictions are off by 3.90 pixels with it and 4.10
#   without). [steps 0-9005] [code player_stop_left]
# - The player stops at the right, at x = 113.0 (predictions are off by 3.90 pixels with it and 4.08
#   without). [steps 0-9005] [code player_stop_right]
# - Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3 frames
#   late (predictions are off by 3.65 pixels with it and 4.42 without). [steps 0-9005] [code
#   player_steer_y]
# - The player stops at the top, at y = 39.5 (predictions are off by 3.65 pixels with it and 3.80
#   without). [steps 0-9005] [code player_stop_top]
# - The player stops at the bottom, at y = 125.5 (predictions are off by 3.65 pixels with it and
#   3.83 without). [steps 0-9005] [code player_stop_bottom]
#
# ## Assumed
#
# - The laws say too little of what pays, so the policy plays by habit: it presses the button that
#   has been worth most with things where they are. [code moves]
# - Along x, 98% of its moves are towards the black bar. [code moves]
# - Along y, 73% of its moves are towards the black bar. [code moves]
# - It keeps the black bar 12 to 25 pixels away in x and 12 to 25 in y in 38% of frames, up from
#   14%. [code moves]
#
# ## To test
#
# - A reward came 274 times with no law for it. [steps 161, 181, 382, 708]
# - A penalty came 229 times with no law for it. [steps 62, 105, 176, 198]
# - A lost life came 3 times with no law for it. [steps 1786, 3573, 6958]
#
# ## Replay
#
# On the whole recording: mean error 4.48 px at 1, 14.06 px at 10, 17.25 px at 60 frames ahead; 0 of
# 2473 events foreseen, 0 imagined; 100% of changing pixels covered.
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
    "PLAYER_STOP_RIGHT_EDGE": 113,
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
PLANNING = {"pace": 1, "whim": 0.016}


PLAYER_STEER_X_EFFECTS = np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, -1.0, 0.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, -1.0, 1.0, 0.0])


@inlined
def player_steer_x(p, s):
    """Buttons 7, 9 and 15 (left) and buttons 6, 10, 11 and 16 (right) move the player by 4 pixels,
    0.2 frames late (predictions are off by 3.90 pixels with it and 3.89 without)."""
    push = p[PLAYER_STEER_X_PUSH]
    delay = p[PLAYER_STEER_X_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_X_EFFECTS, delay, 1)
        s[PLAYER + X] += push * button


@inlined
def player_stop_left(p, s):
    """The player stops at the left, at x = 34.0 (predictions are off by 3.90 pixels with it and
    4.10 without)."""
    edge = p[PLAYER_STOP_LEFT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] < edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


@inlined
def player_stop_right(p, s):
    """The player stops at the right, at x = 113.0 (predictions are off by 3.90 pixels with it and
    4.08 without)."""
    edge = p[PLAYER_STOP_RIGHT_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + X] > edge:
            s[PLAYER + X] = edge
            s[PLAYER + VX] = 0.0


PLAYER_STEER_Y_EFFECTS = np.array([0.0, 0.0, -1.0, 0.0, 0.0, 1.0, -1.0, -1.0, 1.0, 0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])


@inlined
def player_steer_y(p, s):
    """Buttons 2, 6, 7 and 10 (up) and buttons 5 and 8 (down) move the player by 4 pixels, 0.3
    frames late (predictions are off by 3.65 pixels with it and 4.42 without)."""
    push = p[PLAYER_STEER_Y_PUSH]
    delay = p[PLAYER_STEER_Y_DELAY]
    if s[PLAYER + ALIVE]:
        button = pressed(s, PRESSED, PLAYER_STEER_Y_EFFECTS, delay, 1)
        s[PLAYER + Y] += push * button


@inlined
def player_stop_top(p, s):
    """The player stops at the top, at y = 39.5 (predictions are off by 3.65 pixels with it and 3.80
    without)."""
    edge = p[PLAYER_STOP_TOP_EDGE]
    if s[PLAYER + ALIVE]:
        if s[PLAYER + Y] < edge:
            s[PLAYER + Y] = edge
            s[PLAYER + VY] = 0.0


@inlined
def player_stop_bottom(p, s):
    """The player stops at the bottom, at y = 125.5 (predictions are off by 3.65 pixels with it and
    3.83 without)."""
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

    surprised |= match(state, BLACK_BAR, 1, seen, 0, 31.0, 1)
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
        "eNrsvNmvJFl+33f2E3tGZt68W+3V3TPT06SGpCRopSxAMPhgAX73g1/kf8Rvhh9sGLAfDAMyaNOERcuktVCcIUUOOVtz"
        "emq6u6rr1l637p57ZuzLWX2yR2MQNGCQIg3D4AS6q+pGZkScE+f3+/y+3xMn7o9v+ff/xsOJLj9aXAz5e7fli9txFC35"
        "9uhjGJff1A8kHtX3H4LiwVHuvxpdp7/2Yx1Njvzzw3/84QkP0l8I+qMHX8sSGYajj4bDv8X862p9DNOO4SAlv77ef/BJ"
        "N9TPSqoGxdNyqd/dVo/oBx/05+cfvxzfj/hL+fUDlN8+ph8+G4JXq/1/cJLKw36u0Y/yWx8MJj+HhvGn9RhHLzD3fpF8"
        "/R997e984yO/rcnkb6bf/C5Nwbz5tNmfvCe+zs315/bn1aU++cZff/ZLe6sh+soTfHf8y+3qNWS/UP6D5AFboZdb0n0j"
        "Pyj+Lrw5Hvpt1ATWIsSgIcAagwi0FkNggUXQWGSRsgMDoKEDgAbaSGOMBBAAiC2AAbJWQWQNggQBgCEkxv0IlXLfMO5L"
        "bnMnwRq7Q9wnbr+1ELg/DLBuH4HScxdeEl5UqYKVoUkIwlZ0AZ5D1qMOtDo0FEFIDSGUtrc2K5LpZK+NK6b9Zmq6PoSY"
        "D0CLC8GwV8Qr4xEQFAYY2vFgMKJXsoFHHmuhh7MuIFqSugSirliIghI2SKvj2uQjImKtyqaGfltZvwRltcI1WAuUFYbE"
        "vC9N7puK6lKuPKrNIbSihQ1kJCAdrDrGKqO9LioahAfHGXlH+z6yjNMYkzt926DRggm1lhILi7ze5EYMTKGJQnCdB6Mv"
        "1rFdvjEJ4fZwWjQyUaAcndG4zk40j4aANziSozjo7b1g8lR2xAO/ObT6VXYrtqPk3us9Wnb2gH6Xk2PZXaVZHe1V4z6R"
        "PcW3tX9dvz5iqAgvmSfEvZuobzf3RqM5fGlFiN9+k+4360Lw+TYesiD3kxz8gB+p9/EzdbBnNCg8b7T6qu99du1dBgNS"
        "8c/7n/vsui/h+ZsLf9ac1fZ/CsMFKhfjsDpTyzNyaz8Ypl/9nIp/dvgJ5pzFLxciYOGiOk4SemLDx6rwcel/ivrtysAA"
        "2ox6pKpzPCiDmYLeqNH+ajTqjIlTosxdjyHZYe/Z2t9fb//oYpEfRevNHVIX7OXl1WTqNVyD4+RUVrfu9hpMMfrR6Cj8"
        "aDBu+ncb3Pf/w51J1bQ4i4eDxBsVbg8d1/oOaVh4YhNEgkN7cjOegvK4zcr8CFxeH39VLeYwqtuX+CrWY6J5N0/I5oRk"
        "suu3GynVvmrKvoDw4BuXBenesWcq+t24HG1a72QVBUwn3iR4PTtN4cuFOa7nElW/dTx8yT+O+WCBPjkB+F22vmHTAcDE"
        "85IYvGIPaXO5fHZ8tUgeNmK4f21Hx5f4ff4H972CoKURHUmfkZ7N0+bKvvIzvk3OH35FLu7cSQYDivDYuxFidjk5TPgc"
        "L9k2nHaTeAht/+biZmrSz58cdtnkbGuGdXH45EaB+/bTe5d4iqBafh38bPvZ9rPtZ9vPtp9tP9v+ym2mwINNXHCotlWK"
        "rJ+JRIVX/glmcL/21eZ4G8UoPobBcddQ5lWsLAD3UiqDjWcDFHicH0QRRMSEYW39UUXMFHQtpT6KFJLYy7o9mqIu9MIR"
        "yGNWjkeFuuQ2KiI6vZMEpqtYXC6PU0Ilqid8D4Bu75DU6jIBcXMr7xoi1HtOYne07Y+tF7O2yjKn1CFFUpc1RSHM8WSz"
        "DsnS9t6eTyKNB0JDWu3pQoewT3jYibhS8H4uca2Ft963ygz5FOeoVn/Vx7+DlNu1DecQg7fnMatXq++VN1ucvKoif62C"
        "kgYle12iqkz8Ibldguq6GZ0aPcihNY3f8vkxzt4aoF8OREkLL4+Rp/EmXq15sEjSwKOx1p8XvD2dvL4Biw2fr/d0E1c3"
        "Z6erIq/0Oume+fyeufJxvnCO5RfyTfbcb2RVHFgXlmxJ3GmeL5KLZbPSfAOqG7KZ9M+fpYyE29Ymg5tomb/7xdpAfW7j"
        "Wm3HAzkQH7L688vTw/mREv77L15+8vkVP+i+s/D/MC2yNxMWmTXe+9aPgido+ri5aEF5UJ6EfvoqvMsvxb/oHt99fDSf"
        "i3mStcemlX/gzeyVcMb47anAr+wHi9/vvQJ9llze/l531i3IFTH6bYGvf3A3muJ0udw/6+FdfyDIrCNAT8z3DHh9y1TX"
        "v7mGNNz+zn9vHiX1nbN0+9Lm2fdTE19NLoWzzJQUQTUdH+Tei6H6mimKbx+W2XEQ/2i78oMVDHz8gim2ft9HcDWb1e1X"
        "LtaNKKfdN//o0/gaedESHGSrMzcupB02z/r58DkZri6riczRSVQWUH47HLTl/S8eHYZH02A+Okp9dPWGT5geBdoba+tx"
        "ZstkDx9A010mnMubMFgnPk81TWidgGRbNkl7AVMVUhbpKoRCSSYFHjVB1OEMbZwHR7YCBzC5cQ6Zh7mOyRwxzYK4qpe3"
        "ArHp6ZIsgOoB8Y3yqGjzL/TkedCS1/rdTdLjyfR1/DZ8lTzeAPMQ47w/eDbANDiwg4P6epAMTuN+m4U4RU28IjYmgyAY"
        "3GFDUgVq3zeW3l975PF1tj1gAxJWATYe7Ed0WG6ORvtkuTmMFg/2VP000vENxN+/dTD8WQX42fb/5YbO6kVsyv/w7mk2"
        "q++EL/ZGg2N2G+4PNuZ0DsacM31bPfK2tz0w3uZqY7MkG15VFFt2KxzAgyBYyLSlj46WJ9djciU+mBSb1ptFyrD55vYa"
        "H3kv8mQzVMeFfDh+2Z3puK2r21vyMf3KrH9rV57/kAF+1M6zWV7ZFSZWejfxyddONq3crPg9BqBu/pgtXAG+m8s0MdUd"
        "DiaAqoXXSXN4jPuK5nSzOnxpPcpLlKR2NHsCRFDA9dA3qzzIAOmolnhrsxsoMRTRYoy/OmN33owyq/Kosz3Wz6SxOIqa"
        "9kLWfVYH1YMHmb8++FwNMBhwPRiDgbF8abOM4BsWh8HGn/cCq/kCNc1E9RMVk/1Ym9fTktupUpQRqDDWJG42WcZoqDD6"
        "wb1RCXkC+Wsp2qoHhyDwUbre1GNeSxX3w57zsh8nA7rUmwtD2lTwZuwX1yIaX8/H+NTWZ0GpnryfLM00RF9Pxzob7gMz"
        "YLH1Ay2rkvrHVD67+eiBX1+bQbtg3BYDm6AgO7tlNXzRhhOZKVXZwcJj6O0yhVK16bDot/fG1bDk+fjwDhhkVKMKfEIT"
        "QVQerqOYH4fhcSi7fhJsh8nk9NR4dFQjMsdaWnvbfqcYLKcIlbqVI0m8vih0vOeVaVgrO4H+rbAdFevAHzGCmlaoLK22"
        "OC3XQ5nqQTlYiQdv1tmGTP/IyaOLH2z+N8y/IT9imOZ+/uCeuFTvXrUSFdK/8zQO7peF2EhvEb6M+7m/Bc96+EQc3vFX"
        "fuSD2zK4Gd7a3/82evoHMruhtK6Sy4v+ucpufmk+n3rPZvnyMN17Tb5K76/uozKbVSfSh6kxwBcUgFR/mRI0QTZ0iiJg"
        "zLA9YCygYwQmHgAKAdD7wPfHCY5h0GMEOQCx4QL6PIYQkJBA4Y6w1n01oUAYQHdT0banHLhQ9rwFmEDa4gqsgITM+yvP"
        "nyD1TpxkO7xIyRGezoJANdKXqDtujpOo9EeCM3Bn0Scr6a3SA/KmUd3sLhPcQn+IYeTdthHqV0HYZPFaLMnrq/e8o4Nt"
        "f78wMUDkyPd83DSiLcJ3iTtxfsGRuuP3LhPxskLvBFgO4pDNcFitxWKdWaOz/lGZFwneyjLcMGXbfvZoZauVxaM+83Wb"
        "bVXymjZShog1bmwbTNQbjP1pQDEEwU3T4AYyOdtqpjmHfUQZmxZpeYPahe3XdrVlalCvF9O3662qjRWruIGZDOHN2vYj"
        "rfpYeRCikJsB9tomEcO4nMRBkKTq+rq6bsF1i2ioLZUMNDX3WppWqCFtuwfrgkeBT2mvUGsklz7PunQ0iyVXdmE3pq8D"
        "3CQhXFK4Aduq3fgR0RBDihuuXfIihiVBiCEXr8YiBpAyAxe9IBwoPGC0bazuDNxVDYVgjKzpENbOe7njoDsKGifikeIU"
        "AePyYPeExWWTZhhaCpFwmQ93T3iQcHuBxUb5ACtsIYcNhi7hLMW6dwcD7XZKhNynJnUZBJHTYKmFvTtFZ4w1gGjQRQSB"
        "xl2fQUmhBogarg2GBGmjjLYGKuISFvodBVpY6HYB6droviOUQe5TaD3XXgUhI4BpbaCzgJawzmhXJgAyrlPWDpQGyonp"
        "3fMniJFV7hAM3d/Yt1oji23rWowA5Io4hLjTC8UMco3fPZKyGmhgLSHQ+EruQGCI24fcF6AHOw9UfkNj0AdRj6WO3ej7"
        "dtoAARgkWcB9ZJJNA2qSLIvkHOCSKzZQYkuTUYExy8XXsl7vWaIE7bstSGqN8u1Rn2CKcRNQ156y6AjqlLCvZJDLPRjm"
        "eOVkKuHVZB12AQdmTLhF2xoirxNPwgsXQXbAeyakYdR3XW/W/aL3r37D/wSvpsszkdv8SgcBKUNDEBUrkJa1rFzYnHXm"
        "RqGbxQTZR9J2C4ZJzboX28bMp5i/lEjooyYA1eu94ibqGvYHOPF8DxoU5K7eaKV6kmUzPZ3PPBeNqVdx5wyhd7nsM+xd"
        "XPkL3kxfXa/KLmlhJFd6qGsVWnjF8nDo7j03a/6mQ5tnOqCnypl2V8WY/OJjRLKbzuancN0wdYNxKEWOqAbBZx0nxAap"
        "/1P+HP7Z+NP+hfjj/Sn+bNJRwuYmrpRZbjKh9Kb6tM2LAS5kPpAuBFuxfrRB1QqhqCuZruFSji78XtAI+6IHtgFp/xYT"
        "Pg18F2XBRd+CWs/EPGNJ5fFAxR7BVRGWc7jJEM/Rjj9+mS1uZv3alS41PRPLaRUS8JANH+3R2RMe0C46BuYoouDa2jj9"
        "3U9W1o7s3cz6w+5ym0VhG+v3Bq9KdhyN5qcVEscvl1vOUzhN0TJOrlbXg9u/v73/Ua3IzxGxhY2M5R/mp/i3Pw108u26"
        "6XJ1G5cbdr9xLLEtQ1a6/xoBEXN0AHb3FJgh4GunLxJBmUxcRCfElFXfCNtqAKlSlmDYu9SS1vl9ZRXwABSGOmHq+GCU"
        "1VgGqFWM90QTA1pSS+uQKTkCNdYddsdWnKgOB9ijW8gRbFsKi0x71uEpbytjMJNo4HwiUAMEB8ozQuDSZbFG2AY68pB3"
        "TT00cENArU99CxwKhctLWTi5iYRnJPTbaM1RlUOvxaTfKEZaSExDUmXcWT0yoLJDxKWrbjtMPdF7ZGEq6JRgCsIOwSYp"
        "HCj3kg4mSAQOMxo3wukole2eb2+CxvlfB6KedAz6vul2j7hb7feYSGISCHqlCbCe4ouo64DxUOcrR4vGeD23Sw/OtWxR"
        "6eIKuoZUi6IHF6rPMiA0tOPI4jVDqyXrGXrCSpxEh6OaLy4zYiFWnyvNBh1oB7hfvsW25m6vBv4fuoY+JSWTVts3gX68"
        "T2C7aKKeR95SIK/26k0kPe0pW4SEARoibqI3lEYx3F6dz3ptACQbo3I99jlL4ucLfUVj8Tbe+qHv9e4GLiWmtAibYqi7"
        "M9lQK/qXvgoUUbub+c3bRH53041aErCLg9UzZrsNNonxAlKnNMitBMEq6oq866PEVVpQ0kZsfQEV5Nsay3PaIKVm1jHO"
        "J9aGTzZw7If5ebjBcqXcdYvVWlCtBd52rrgYB7+OvoAsdJXJFU1/oQCctdLsVi2EdPQ4HHWhE4gOpA4aPY29bm07WAkX"
        "iS47/z344/QP/XPzJ/+/8Yf8hD/lcC/2rnG0KfWqz0qtt+UndV6M0EpmUaUldNn6yXNYLqFK+8rdfbDp02va9zrCo7Y0"
        "ugGkfRsw7zpAHBp+09e27hb9fAv9IuSsjzyA82ZQXsEsQzpjq5YCr8/Pb87VyhXqpKLnkxk6YvM7i4NHwrF7lYjcO7if"
        "u0z3lqa7bj7dXnenZa+FTEvvjNJFUfjP/Ojpp/c+HMvLZ6Fgd9kfW6nx/oWfy5vVMn9z+mAm9N93Ua1MhebPbshqun3j"
        "rz/W8MFyTNm79Z7JswBnJXDx7yFXpD3blNAMtVS+pRbhgeuL8YROVMTaIOE88cAiK5edLATE3FiGucs7SgUMJe5xr3wk"
        "GsydCECdi31lOKCod/xxGYe1rXShtGVIMKYLBhvQlbrnnkWWWAYRBQZTQmsNgxLWRkHRKqSdKEpN2yOnQlAqQBBiihzg"
        "iDZO3lEtlOs0lpg4pUFC4+SbwV3T945QDOyWvEjokOg650KSBNipH6fLsDFs11juYeiBLrn+JNheHmUP2KwG5VK91k/b"
        "77/jt+lWD5MEPB+CqprQ4c9jV26PDy86FE3r2/X24vG977NqO233xfYD8cObQ5jej1WFj+mr9nxxZ2avt8MqvKnX80lj"
        "ihWV6/uGbqu7s26YZIPZPBzGnT0I3i+97Crk/Vj2DNhlAz2X+AYucTHwxKHrtwhPxdTawGxDw24nrtz1mZAAOrq9KWLs"
        "3FhrBtk0cwNw7CMq+WQhyPqq22lo7iw6yI48r84Wqgmiu+sq9i2Ln0LLhqjBG+JHIAgKjobcAG/sT0thZy5JA9Y4Hdy6"
        "kRjQ+HMvn/G4NrHdaS9ad6aJlWWcvWypXNWxjofy2ulbkA4sd8o/j6LrGT9JpI/YmZLS97om1uGFF+3ZaICkDp3I9Pum"
        "hjkLceaKAytJRhm2zthuwr5VfMgCzzVpAAiJ/N5VL+qjzLdIOWv6DrbGRUDTmKXL/m2XLH1aN1cuWQY2lkaj1UA6+lxE"
        "sjAw52tzK0S170VrpLygtAGq7dqiHoSKIUwo/BP+6/Av6L9Wfxb+/Gn/lad7A+8KxdO1XYK80iavHtV5u4fXsggqp86L"
        "vvrhM1iuoYr6gjLQFdXQVaSuDHHYdNY0wLSnkcemgeUQ8I2obC3XYr7FaDvk1PGHcFGl1TVYZUht0aqjzp5tT+ev9MZU"
        "JmcP/ilLf2G4+Jd3n9zaLF/4zbe+sb5X/T015t9fbb5oK/SKqKLefFYV4/k78uD5v/pPrkcHT09OAeDocXp/VbmQ/Fr/"
        "nXr4u0Fi4OXfuHyTfvaw9Wxx8tHXqPzuk49/pQX5+br59pvN6y+G0+e/+XvPw7+3vXX6tR8vPlq9+O+o9p3dCjwNG8Od"
        "dsHIC53ziJjzEa7y49ipEUliImKp696E1vgQOAyogOveEGK0K6ophs7dACSoVY6/Jia9c21O9ejeavd9AgRSTYupNQoB"
        "qQKMxVDixvkmV7So+4tg5OoudhaOYOGIAVygOg9ibOoUmaapcYpFK+jw6M66s29O5kDnk5wScnssdtYIQWwxdfs0Ew4+"
        "brNQWcoaZ+aQJFRbBDUCFLsOuVO4+Ot9AvYF7+0W9j4kmG/NMEZv1UbCsdxGhRTB0lG1mNz4BgTeJrwfVkkMh7LOujWP"
        "K88MjCZzCRrnm5lzOr4G/ZIsuQtu0OmmtwUflP2aLOoiBg9XOEXlkZ8vwzq7E38tcM7PL1drubqBIBOCeE7l7vsbUKCb"
        "YBEfuEL/Fpz5yQgl0MO+nxbq3mRrZ2UXNS2kBSjkcBAUyTv8thhbNJ2EWci6kbw2Bdi2cFAUbnwGB77T8Dhbtt74APQp"
        "dKC+gaTWg21glDO+qgpb5caF+dzVISRjLYpBrF44BXnGhDD+KlxY5c2o7yXtMC4ANBmus7Hyt1kF4hq6gn5zcds6PPl5"
        "zEucCXcDzHo3NeflRIdlJ6QPvTkMho0bnm6hQ7qv6ypim5q3s1a4IoUBrzARfTXwmoKioURzbk1OSDD2VswK6wnsgbDQ"
        "EXra96EnKB8bzxqKdAuO5QW5J2XpU6qV1iChxVg7tmaM1iG+J2hnRjguTQqKrh2qqcKzoC37C6f8ecP+JH/Q/3vzP/8P"
        "/EkTfgXj2Rqsqtz5iLz68TqXI7xx/Kld5axF/ugMVDlAab/iFvR5n854L8oI86Zz+sc6/hCP3QSAQuGtpeOPyZTTP6iI"
        "meOPuy+yHlTX8HLHH7zaUMXbxfX1K7vWjTn0/uF/sxr9yu3/4r88kO/D0z8cmG/+yvO//vwf/1dfOfj1Tz89G23tCfyl"
        "VSb/ODtLpp95f/f1f/ufenfvfXb29omTAt+MJk8pfE5+qf1f/tj717eORpsf/Pz5Dfjin5hzdPNPDx8mo9//3h/9k/Jw"
        "+Dv72X/9+lfLK/z2x7/960+u/rMXf+vxf/Qp/uD6f/7PHWJ2mUutdYWG7ABEOUCGOS8JrPNViVMYmiUEJNZUnQJO2Drx"
        "T4HGzrrv5lu0Q1ZgodwxwOkNCJSWARDAGTm0W3OLCAFOsCjVdRAioJA1vefUCVeo48jxRxO2myp3KHJQ2fFHAWt3S3+p"
        "O86mzuc4n2Edgowrb71EX/Jnx0n3L+H4Y4gGCCJ3LDKIGgcuJHbrf5FrjAaEtTv+GESUI6RrFHYNcA4Sqt1oEdAihThq"
        "kdNfzkO6P5itnVAztsHYkU8OfPe5U4F8AIXvydpo1y7XXaqHUJEeQ9a4zjlZgRzUnC9xx/bhCiNAnHkH7pI4B9bRN/SY"
        "swct2iEXVj2hIsCKIzTvh7EKZrLubRB0x056ePngHCy6Y/747aW+iY99H6cRYrEnS7ue4xl0OscR+tWeE923Q58XMEAT"
        "lXR75hxicB4SHHQRWsfaM8NNlK4JpWAsSlDTYs93VlXKi62Xp+GCTDkLcp7owtUeFkHGK85GS1jW+mwjUbhQWV3GQqke"
        "RMbEHLSsyFInNwCphpBUelYdGxJfM5YPWSpb+NrnuOk6VsBIr43T/RJyr3O22OzZTdBxHEWlaQGMI3vuilWvgn7V5tZf"
        "2Fa11MO6sKLuxcJ509IyooZIwQSrWoVJ0SddP6DM5HVrrGVadjxnzqoqckevNbKATVxdBLzHt0mPhAwC6hORuOH3tIAy"
        "PAtTVtZo2Gy1U7TahZsSMjL+X5b+af8955/zdLDjTzTbgFX+E/48+il/wtpVykZkn7zb8QcO+7Xjj8j04Ib18if80V/y"
        "5y322NWOP723kaVx/JGOP/in/GHtT/kjd/whjj+r+c1bs+MPln/nf1zd+cWDX/21o+6h3fweF//mlzb3sr/9Wx8cfvNq"
        "fklBvxkPtqCYgWU5W+j3Xv+rf2g++uD1dHoOB/p0tXe6V7/O3yu+/8nmOz93dGfy2X0wrS9/uXpSz/7ZR+S2/9n8h7+M"
        "D+79scp+df3N9ZzOHv/b/+NZ/h+f/bW3f7PBt/PHv0adUgA76SA7gRlTCqHAjSN1UABuGETcO83HYwpjYjNXUdtOaoiJ"
        "6TWnWEoHJycoIglqSzHpNWAYqzJVwmrk0kvttDYDpMZV1zZQu5wH2pahtpB2QFDo0lUSDgUiQOvdlJImjh7WGkchtjNa"
        "6Q4ejj/M8UdZ3Qkk7Zf8AZ6DZbeTSFQb1wFCoDNszDHDgc3aL/nn+EN5RXavMADqRJXd9dS5TWUAcoZHOv2zYtfQa2cI"
        "FsO2C0KkSX0uaqSbNgxEU/DhIYBpN9TpkCvnds4Q6iZbZaf8+usJq02977CW2G7hvE/vfMQAHePV8RejUMmoJgH0+7Ab"
        "BNIMEq/XS+dwDzh08Yrj4+AOcDrQUG8I33jTbemfucTdK/eyMbze+6KLZHj+RfFYeLdB2ihODr1Kr5++rk5FbmJfNEGp"
        "6DUZ0DKdg2beYb06id+tJ3o2pkFwo/ibfbn3Nmlt8DvJYQjuuTv83LuayPra+XiVp/MAl2nsxkpw3ki6yMkQMdjt98cz"
        "jFqzXNQoyGxR38SB0MLpjmFM2Btoy0WQZY55wdAsE4xrL/A/I3oVEl0vwimzEpAtxQ1YrQVRA79BfutGqh+DT0DGGoIr"
        "X62ds042mIM18811bi3cdhQv6kAFBfarpm0qr9EVtClpbJJ2shJBCmlaiWFfAujqgYic6lZRUa9XuUe8ZMMtDfwhWIp6"
        "zKLUXzVdKmkc8HCQhsZgv0uYnQhY0/0oQ87ISIOr1Bn+Hav/8uZ/Vn+u+ed/N/9TfMkfHN1szGqb6x1/frTOu+GX/svx"
        "x7Zi88mprXKLRv3ac/rH8eeCdTv+eF/yB+74w+mX/Okcfypb2S/5g8rI+4n+2Tr/dbXjT/cT/nhf8kfunn+FT8pLguuY"
        "BR9s6pODESxabEqerFZ0EtR6sToYvJ6T9WWzskuIvjGwUcBhDqr73exV9gvuVi2jdR3XV68qAgZ7cgyqlwsyokxK9WAF"
        "hzwUrOxl/+addFL6zQFLde8f5IYlZSXhfAugAh7S2OmdXDBMAHC8wNh4npUYMQ0T5dPOT7gdAJVVDivEGkh8KH1ud8Rw"
        "boqh0JJeOfvQcuSMjWMLbNxHLtelO6emxokD5dzb7qmX4FR1HrGSa+TKLXDeSVJcUykocS1x2OiVE0BKKgcSI1HieEVs"
        "InmygwpHnXZOTVtLugQb48bHQEdQpAAXzlr1DnGyA0bh3TtQjkDECTonZBR2tBJAGEhNt3OBPkchBK6M6s84mVVvn+yd"
        "f1VOR0N6dJE/0Si6HONNKJ6c/By/Go7Vir3a4/OuP3nI68M8X4q9EnESPcq9pT3jrJrD8fdezNrca0L/bpH1Lz8G1zTd"
        "3+yZ8N60/iC+9+rV5K2uP0siYz0SrMlo8o1wUvEgAUNEs0z1134oS9izl3xpBxcx0A2JQ2z0V0FU16W2xwY098l17W1H"
        "zQjT9g9X0b+Ax4OF0wGfQNBdDh9vvofHs+qGT9qqdhDXc2A6X6D4/DjGJA7U03JV6HObnq+DfjBUre39RFZBoulKU1X6"
        "oe+3OrQPZqWX5bYJgV8oLJdss11yV4MwC+gbxMRssF0FqoLUnnSeXriCcGWyyy54PnvHMwpWyOSQFH1laicx6xxFy5Cp"
        "luDNFUxk0MBwuu1dSbGcx+UYl1PZd86ae13WBjIoesQ4KHLIjmsKboE6JHEnVz2KNI876yvlRCTsG/fvBnOL9ZrDiPEs"
        "4ipGETGkibw2qXaa1jDupCzTQsSAlowEXOu+8+NWKxd9lPcIghGl+M/tv2Q7/VP8gX92/ZP9af1jnf+KvUscTTd2lTn+"
        "6Hzz2broR2itvpz/cf6rfvSl/vmSPwD0hRosnP6pHH+cFtTQ6Z8L7LMrz7oC4mU/8V/iZr3jz27+xyc0r9Od/ilQv6VL"
        "57/8Zn21eCvXqpb9k+LUPHy1fzf8+vDgxYfHAJWQbu8O1p5MXHV7EsNxYWD8iiT+dUg/zMCInE7GoL/VZOfn/4H5MPNR"
        "8ewrdfh83e/f2ju4nY2+eL1HsiDrh39/OmrpbdH09Hb28lImvLo5HkXrDX7/XThAN/n7c54VFnHfB5g59etECCaaMZe/"
        "gHBhEXIDMTSOHzwlfCirXpo1YrtXF53h4gHpnZtCTmMraxhwfsZ0jKtetbqDuwWdWIi2j5xo6CEuCewh9A2BhGJtd8/W"
        "nXwKPdwovPFw75jtOEE18yUWDWhYBdqNnEM/aJ3VyoOtF1ajcujtzzuHMzP1PMobwmriFLUcSOfFBltChl7vw87s7Wan"
        "I4c76GK0BlUIkU+iaEv0pjbSVXOFtZaeo/9mifhB3GLmh57vxNgWyM64QaODw8xX8KDCaVXmzBskZSqfRBoX4+g4Eny/"
        "cr1mGTBGPIewgzWhmfv0LbXbU5uvu6gGNU5eC1GGFdh7J723cd8FcKiGUblbYiaPwN2JFwV70d2siva2ExuxjjVxgxry"
        "PLYrdFDVIYN7+spz2gYcegnxjz7a+tL5Ipzv5dFyw9bDSfeFpJVXrIgdORMoJs3GAXCGb8Lk5fCaFffCH9d66CjjfVG8"
        "LJFkkcEf9ez0+WF/wJKBDRGOAtgqTIVMALvVH+gi9N5ptXau3DO+QbyN2vn6IQhlHY3pzYPjseaBHSxo3fbrGSzKt0j1"
        "CE1NtBKQKlOWijNE1165vxgoG+I0Z1gqz1X7xR1/lKDgfkViJVoaJx96fbDt+NRV7OYY3pTc/ViTuoY3RYDHJWtHcnWA"
        "grVa5dDPeNCFY711eEuATIvEEAM1JwNwIOnFXSMObeJXA+mjWpKF5GOVaMkynu/WUODWtx8OayfGQ+IkBO8hIhuNtj5g"
        "TlqxH8bQP7hIyJGeztJAiZ4r0x43R3G08cedx9W9N00y74J1ekDfOHl2ccdUrvj6KYIhu4UTUb8LvCZj626Jn5++5x1O"
        "Nv3DXiUA4WOfe3jdZD/lz/LSE9t7XntnlMFlgd7m23yQ+N6lF83mYnWeO8Wfbz6dlssUzlXmb60xjVq/eWLqtWET578Q"
        "qMo2eYt6WTj+VLUQkbtlL51zuUYWw5avZQUrk+ntGqE29GkfOl30eT2qrtFlibKMvTv1ZVhsTudvt1sxW+qeDM0uDkIF"
        "Bz5NrDeucY/jlLSYxwaPCHQnGAI+qhfXAArKoaJJ6vkTCZacBACgAUvkcJulHIhBqK7gKulxjSnws6ybu8CM24jeGKm3"
        "g6PK7/2AAuP3MsDxRRI688SRz5TjgW9x0AQWk7oFzky5OqOZogO71LxLWjZY59p34gUNIeUYcWevy92L0bvHCMQ4VUw4"
        "d2yxl3hON4Z4tKPNDSpRi7hQ2kkd2rB44wShpMydGfsxst5uPtqDqXXuaDeZRN2QRUho1NtaKOskGEvRbiHHwPipCJyy"
        "+vL9b2R3kmdsHfcgoE6ngQDwQFhIENG4BLx1Usl5t8C6VhGhMHDSylNOKel+94b4l1PTTiN0vu4pJBxRwCh02ou1ShHN"
        "HX9xoN25ol4NdatsMKTtUG+hlE5AediQSCgQMbETgKXG1nc3DHjQrw3tWt3upsygIFRCozQzXut8I4bdbu7bww690sgA"
        "ej4wTsrysPM8gZxHeRV1Qs8TcDLyW0+x3gu8ZPk2aNriOAnku+B2bDWXSbqFZTZcLU73WnBav63++UHvbhBwYzVnv9XD"
        "guxN0Chckk8Z970CrZ0HyvGKPBLYdMYfDNeVuIlqvH9gmPZASrwlHjpRK1pzuzyCGMdb285aYOqdsQinEd+Iu14EdTSM"
        "u0MPwYR1dI6zUA4vo7y/6VqjDo3njG5SNs2GaRqmGsYtXDDhc6es9rCvwgq9be86F+f5d3Iy6kS1PDTvDVQ4Y6gm9kKx"
        "3QvtPbjuAL5s1p0TDyzKTd3SLsyZaLxgzSOAYyiVWKu2juSoBxvT6455icXrBDYj4eE6IEYAj/fchSfHRJDKmd68xEC0"
        "0W41Bkn61ZAiXKA4N12pIC036o7HI1d4iQsZkg66yVI1ug2wg4BzyPE+DL1cTBZH+8TfjiKE50q5y2ZpNSlvvKgfq43o"
        "XDVGDQqHw0FzHoCDm/k8ihWSN1VO2HFGuR3PHtvmne/stoo5V9Mu1eW5l45imoM7DAyiDYt6J2ICTJM86Pweq7bqPsDD"
        "gxHb8+ZqNB2N4nilQ+hPfVXidBsVh+0GxzRed0jUIQw3HO+BoMwDPV6c9DrsNQWZY9ID1zMzuNnS6xzvHvv5DluVGTDx"
        "2B4MIwZsVG3huGV2Sl3rIqIbVMxK4s9bsi+TfezvedUU2TH2DuM7Y+NNqYBIT48aXSxRiGujtqVEmm6g7ePodTZMjqqX"
        "Wer1QtV9upMULRBJUcBY+OVNDTmM5aqNmrVVoXAZLgKy8sMLQi+4BcGgdbJZ2K6Kl2Y0QPHIH0xYX3h436f+8L2x8p5D"
        "20l/sS/C5dr3s5luF6W7iKkCWg0Hl1svPpw+qtIJrM1yOuCYQQmRi8xiOGXVAts4GM/Wdj+pb9DE2Vbg7MSCRe8CvMLE"
        "Ua5fyaYr+qu40JMBHRzw4V132ygeuGwaPnBucKVEY9l8IurVlHpVLvu2roHXuEJwFaVvF1FyVD7fpEMjTbVNPd4RV6B5"
        "MdfpDa0WTqjHB/Pcpl51BlPq0d0q4VVIihV9DXQpAJE09DJxWpTjoSuxOOQjEWyDJAhlGId+ry/DKjTYjkAlMa09Afed"
        "bowA3D1MA4zlI29SrKoB5y6Ki1t7pt3znXqptA6S9lJBBf34PEfBLXst7rnIu3vvB2eJs8sHTzc0V/rz7Sa5q4R3MXK1"
        "9ZGrsOTWYNKOiSs16f0PufU0G3lgw7b+imaXHhSz7SeXHXqCb4X7i5kavuob/tEdAZeVmPOYDx48xCAsOMz8fRoMtu7G"
        "l+jQ+hctqavhB9BH23jfMkyDVeGBmfVA5l3honz3dfHp/Dvw3Yvc++Rxn37Xe3roNfFrrqtPSOWxd71fXfmosXA/gp+o"
        "AE6n4em32VE6pfGwPb7A5VFX6ovl/uvnGX2N+BNY/Ki0LYHjTffsd+fdZacfVSMpVV7QOnFWZtxnen9vO25LZIpkDS7e"
        "+3i1epGWXc8f3zD2TX6e8nU4vcLznNiq6VmweWxCU5cP+/Jc2UvyZvTNT5v78ofgbtKvn10E7zRWku8l38ujxgQv2wXP"
        "SwRbZ/Of/cH5Fnlerg++b5bb3jMDqXE4WL0s4UZnruiJtCyf315fN5fhegHFFzUn/7sosNgcKjo8y7uscQkdZo917MzP"
        "V0GfqaLQb5N/81iMu8+aO3uqybdssyn7i+D2weOsd07xW30i8iDsa32G3348Dwzxb/pbH3fP184hOrYDTPKLZdOqHkiF"
        "Bkq3d7q6XbZdJ8nJ1rcXZMVIG63bdCp6rTpH+03dS9DTQ9SvUd/3V+lyoQbtur7FXUvXoJCiLvxJcC66EqO5glr1gZm1"
        "G9jk6944KOjDpdwUMJVHhOhRXP1boYSoohL2e4XN7mWrxafv1k6zf3868L+L3nD0Ir2Wh28arHcWIZ1dWOT4/QB2Tz3V"
        "rC/vnT+V+9Vv1O8zdXH9ls4WW3F9cBz/IGu+6NEP9NIAfQuC4FTNn39xy3V6W90m3fm2wIEP1or0L9R5I+aS+4T7Ya39"
        "p+2A8Q6V7LkukksW+7xBRLnmFd7Kl5K5TpkQVb5w4YxBmqHC2kCoiCXh1bSpOGKqlyT0usWYuorUurEfX50TIS0xVxay"
        "FLMciD75yt7JDa0Nix7lsJai6a4n+wZEURiB6yehqypAHdUEvhqi1l+ZmMAJRrYypS2bcgHZ6lqezFr5UntdOs9l8Jyt"
        "9v19Zh41VBH/Njz8Bah17a8KpC0fycV64HGKDm5kq5K9eMnFj0buZkjNChB1592QFfwHXWbqW/Rbze+S62e1Nz9dpkvv"
        "JfKQOokK/jkhnvfdQvQyajLI3o3480s/2qCqvvKGdzVbN/rOKt489GqTf1f9cz8bLEumm+w7jf5t6u3j+fXnvbo4MZ+y"
        "mmGm3hbnbxQhk9P2wcNJdoDL+Opp/gJF0Ylfr47SttmtkNI1b5EnHp18XFGVhLM3PBamZp181k+FNAtxcQTy1/7no3iV"
        "ltej6aWIbh4cwr32Mm70w+DKj394itrZZ4R2X7v+vd8uc0CCZNwsEwwvFO5LFRS8H3Lb9Ku5n9Vl8SYy0XboH8Rr3aJh"
        "Ya+bg1duBINb2iz07Ml792BDQ5jUKb7lhyO7UhOyyiOM4oQ9mbghGhi4bGBi+UFkPazC7Xkpi9F8TS8LjRv/cL4Xuaze"
        "rm/C3epy6O1+xZDaLXxUEqFaK717Sup8P9B2oDXQ/sCAgUHEiced2t09nxDAB1o6468rhg3SQWCR44KT7Y2LMCd4LXCK"
        "1Alm1GmnbFzdk1D1RFkCFdIaIuEu6YEqgB3fnRU7T9AvzlebvC2c7SDYBSHmTvY9n4trHtVP4lcIUqlza3sBAlNrKxMG"
        "WtAw5xS+zzzPEI6dbnzOhHkpCq8DaFgx+3lMy3WP7TyUlCAnxYGoqXRdUTV0RQrhg5FI4qFTUZcZLzbCT2AUQdmfah8Z"
        "ImfBFW+4Ccbukq4D7lLncBppCCoSsjt8lRpF6ZBGrWUNmLTM1afVFIglNqzpwsJGlzcB4hwvjMrJ7F0gpQDbi1oGQ3XR"
        "cQL5e0fPLkdWkfh56U5v36hNcgxgbKIErJ4OSMN9tr9JuItzG2Ya+/AeoqS1rTN59RrzctF8kVvxWgfOgtcqegVmUXrA"
        "zRc1lnRw2B3/orMCBe8KyEyQ9tl2jDyG9ldd37GDQxHL///kX/9/5d/rP5V/8i+Qf067VSBQvhiGFojtKiy3ffFuZAeL"
        "/WD/vVwLmmpz1e9PpenDw04t29Xjj77mTKGPhl1aPgjGg+51f+Cvushj0R49ua3h3kiaZWNGdnjknCnUA3wmujpdr9ks"
        "22IFbs33I0GgXk/vqd1KJWotscoY7PLLSavdCgOKDLQKGpvQ3bLuGOIEOIdqnOVDXy5ssDba/SIy94Oyzj1aF5IQ755l"
        "Ar17S8wAZJzRVLs90P20c2j97mGDs4RCAKfNPYQFc5rZXVrStdVkt6DT85yf3KWuZAx1xNR9ImXXwaRnA4kE93Smd8sf"
        "3RUl0RLClpEALvox4jZgwAlAqANYuGsRzxV1Z4kjIrUjB1sS6twY4bpwqes6LWwgtXP7MhlgRHtHodeEBbZAIxgNN2x5"
        "JTDxPVGk5yFhbZqWw1XVAb80FOe7V3oiBA0L2sh0Y+eRx9rADu7VrkqOypMB2/aGgR4TMxAoock43viioXDZ9hVNirYC"
        "YKBar/VF9PDWyfTAEBI9LUSnzZtuPnb5F5kwgevHMWoZR/vrEbsaMBWspfXNMUasAy0sozqzfLNsnuVMvVED54BKHbyD"
        "02AwwfZdi3symJjDDxFy7rd3fJBh1K6zobOGZn9ey5Lv74u4/8vOv82fO/9eS0L2T9v7DyfbA1zFVyfZ83+Xf4cu/3aL"
        "cRzid7MoP8m/2OUfc/lX/TT/7Fyc7/LP+zL/Cpd/FyKaPvxp/j0IXPv+RP5961+WmXX5N9rlHzjrcLexfsfbhINclrlX"
        "ZvnyNFS7+jcZl7DBkxyc1wevGmyiQ61Ft3r+3m3VUYWSKtb7frpX3bSTYNlwAWOOT24BMB5JvK4IBNFhapyKitZnUrfj"
        "dcZe5RDW0cFsjzvbX62voi1EHHvU1QbrksFrtWLCWgvx7pfTaS7sSLQuO4cAjDp3iDGGBAhiz1XLgddaAXDvih9zpQkh"
        "5Dlx1RtZaelKqSa797dcqhqurOo4diek0F3HQqtVSHiIYECME6LYQQYI2WpZd7t3amQrgOuM9ohiva9FpTzfQN/Zc+Qy"
        "RSqX68axYTdL07mSYd3hRFNFJdTC6p5bPwrkbqEUszuThpTUkvYG961rF4GQu69AS6hwrAHFMAQup6DCLwXFhrBRGo8a"
        "eLYREaBe38Qlw34XuVAtpe7pVjXM4hbaFGvkhSpE5ViPzKDa/W6/YeHTnqzPIiCwwE0dSssxCGLqjTJimkSfNUKrqCp7"
        "DSaixzUT6YM7T2e3XGPiFz/Jvz4bHDs/YoIEbp7HuPMYnaxH3tnAU/5SI588QIS4/JPlXplrf7Vqn2Rh/0oPQbCqdHCF"
        "r8PBIQUvWtiTdCIPP8KaLnHfSVf/wn6dpSikcH/RioJO9lXUf/s+nCXOyK1x0F5pzrb0+1r52Xv9dzbfk+cvKm/+bDnM"
        "vXPgce8kqdtHNWT89NIvssTByr+6R39P3rm/lMDeoMO7Klw3/XtnwfrhtujPnva/AebJ4kcEb+R3VvkrCu+1Fy/XvVo/"
        "7Z4ddM43X/zwzZ2nr3xxeLa8e3dcPMgLfvaF7o7U3e/A5Yy1nbvbtTaKOaEV1Sc/Ftsu8y7fHi/C6iaM7YpVo/YJfn84"
        "LLwSffd+tJn0V6T/YR1N63FbkNfB2+Iu/l/J+GOBbz7boMwPL74l82IkVPoV9VmkX/3w7YflE9hbce4Z3YYvt3izRTps"
        "4zyT1m5bXGO8gaK+/aIZ3Qr34Nvmk82zux++CM0SHbmS9+AWng32/nZc+xE6H4TIL47bkU4h+YPZ6tUATMwGwN/C8Plt"
        "eIXseoPOq2vP20tBR4/o56vrJ8+9Wybdrze4M8tsO+m8Yvdg5t62A2v/fcgPpL+94DhxdtFvREXQS3lZr2WQblJvUt9W"
        "rUu06ZFJL5xO+mulqPG+c1hB9iS3JbD6uB2+ubjboGWzAV7c0o4fguThrep8XAWHnrd7QzsYCNOsXCFTGtlWMZ8CbAWz"
        "Ke+9riyN4YIAkjEWcs5dJXbWlEFoNpCpuUaytAhD3fmJUg12/7R9hBVbpwZ4FDSZ09K+4hrSjsQSKyL7FmOGZCiIq7cN"
        "6XWfHRjRw8y81c9DmgYe2R8dBcKevrY+CyV2/0ddsArGbbh1gjtZ45shMb0Ck05pymM/Lw/kxE9cAGoZbOCejujp1pe8"
        "Il3tySAM4AH2gwBMGi+QZ6WFPQqzTpcT2dGWbtIHdz+7Tg0E8UnR90i+afP0UPKQsQSunoSkxZQcrEN8FWMTz1zRRvu7"
        "cu3sW+4VOfC36/bTLdevTWqCtat/N/gqSo8xPClxZ5M9dfBVBOgaOUtBJYub+WoP+9gezlvR+qO9LhT5pEyOLudKqX5p"
        "lJF/BL4Fd6u7Az966wewjd+hd0Meqyoehp/GZsQZ54ti0G1u8ZbIw08W7GYpe6UWqNLDkDu5E8Ynh68gKZZOgb+mDsRx"
        "n+XodF3TUqKwoSPo5zWqWjJeRP65jq79Wy/bTBGVwbCtfjT9DmTYa8F+NIti3gXb0U0YBqgJRvQl0knIkXoBRjo70Dbs"
        "j0/O0XJhM1JvoOoGiLjoGekf7y2fkP7agxvlhp77rYs0udjQm7xKezrGMTBOPKHB3KNnYG9BRq+ntXAi3tqy+Pjyh67/"
        "zqEMh9th6EuSHV6EjNAtGcXtECSxU4ErEKniWEDf3p6f02y9rbA6J43wMNutjLanh8+ek/qGwc7Jv0ufV8tVWK8APO0K"
        "BtjEG1hAhaThO4MWUVjGwSNTNUo908Ws//zV5xxYHtM0qUdx4MqFf+LKG5vCdJBhfT+xaPjCDJur46vaU3c/faOra7EF"
        "5g2wfSDgltX7/Y8PXXOqC0/UWdV/xtLr021Urzp9Cdw9QftsN5cgtU4biXLbFmH/rLDLbpVz49kapExyeg+TPRISQGMT"
        "WMZi/yDBqt1ujiyL48r3+iB4ETvCiTXKGjMg/Tshq72NEGYIFuwhl66y0tejUxv+a/4+zpp+L7+yWM1x4o3+z/bO7DeS"
        "6zrj91bd2tfeF7LJGZIz4ow02mzLWmzZSpxEsBUFCBwgQJ6DvOcfCfISwA95ioPAgGFbjhE5WixrG41GM6MRl+FONntf"
        "qpfa69ZyK9UykLfkJXb84P4BBIgCu9mHPHXP91Wde0rNKqQEeV20AgbSGsWmXuQOgOMlcwh5CvOyTR1asohYhCLVrE5U"
        "rEiZTo1zIBdKqpgpEURxyjxziC6YQx1CQ/YskrJhzEm0KMEBsflMXmTWWOb5fbGIEiEigV48MSBPR4uxFLQgcSAhQsJu"
        "rTwyN6IA6eeL3mLYDDBcmS/ueKnh5acVZEsUKZk1uc3LHBhaActfdxiQcDM/yAQURfsT99fZgdsJpamm6eoD4RTJqwJ+"
        "x6Zcvsq7ciOO8/OIdWPR4YVk7ucphWKKQzfATDVPqfb/Ov+Y/t3PPz5PGf/C1uXYdAK5NaZRZoiV7VgM+JdWTkHmnI9u"
        "TC1Az5q0N2Eccc5FpmedK57LBemwRBQtSfiZrB0V8tARyg5rzNBtVQHJZXmOQynvEKJlysDP22IoByQ1Tq+UE2Ezl+rS"
        "wPVBSQCm08GCPoV8JKS4WHDBrQuFy2daxIpZmub5uIzwKStRPJeWVyitnmlLwkDuyflE9a/y6j6n2FK5RTrGGC5ahthI"
        "YTGjVgqFDjM69AqxyRSFuCNy47rte7lV0u1QOlLVE8GUL4S0BLx6xE7D4uWkYjKs5W1abEOcKqmrmlrOOnGSzPH11ghv"
        "EGEWdkLTjC5TKtQ8FVi+K7TFgKjKmJNHZn0b8fYwDWKH73gCJjmxn5mYzLFk5VvwVFvzSMkoqQmLBnQ6j8Ixgmomo/eV"
        "VWnTdcQsuQcTDorFmGwk4aUA309mHutPKU7gSI/6VKeKLpvbyJfXCDOT0gKtBvIU97OcTZkx5jpG3fQA74g+Fi/AKJXu"
        "2myAJCXm5LmO5/2KTOpNikj9UiFZ3DY74ttZHuCai2sBgAHd1amgNfKiUsoGBPi4GGA/82hlwBYSOm8xbYWN8rykhJKm"
        "qJkIGvoiQ3X9UqS5oSScOJmFBfaQ0KwzQhd8LMljA3XZEDygspPVPTMxg3LI4YQjTctqOYFltQTeNGnNb7lzelDBbqpF"
        "KzY0nSSrIaSa+RDpiaeSTMzHDotCNrFwPFaUaqLBmdDBcXSpenzMsLNEEJlhqSwUG0yFLTsp8d2Lah5bQTFvOZ53VR4I"
        "QiKLq/VHwVo+ReOa5OuJNaMsy8SJyflPX+pq5dvvdddGx+qHk1vvv/D8963r9e6VG0Ypqn09yqK0h2v8E6y3y+w5V0f0"
        "r+Bq+3v3Zvqdrrfqu4SaVd7Ob6uC9Dm9+treE28cpNP9QYfjnmOPjGRHq628O3vVajRbM5p/AVZeat00t29+7YF4uff1"
        "5y9D9pDfLPUyMzwsYTdRo5oFpnbIczBZMU1Oup7FD0PsIZSpecfFY1WpZPGbQieK3DbjCJhhZgnDs8NSlS+uZvHnrcz8"
        "WBf1ArbCVWXuee5VaZBpI5FbrR/jdT1lJjXRU8lkkmYncURM5D5dMFYhc0md5NFFK4TtpsmWvBKEuWjvUVyickS69NQj"
        "Q5rq8iNm7p+t6REzcyfOo1QeID4uyVtpbQbvpqwg9/0BcyXZo4bp0RBGrFF+pKqryhliCc2Ui0Y84+quDSTXVzF0s/QX"
        "A5sCQV9gbSYmRcTDUJNev8aUt2rzIju2k9fXfYe1w6iOGyQqaKFPrap6j6DVzYHg6M8Oc2B9IgHLMhpb15SEHm1OtZlX"
        "k90qVpCCO40x0/Rxrmr0dTlIjHzEmKFTxdcW+0VQmUO1AYlQaq5+B/ql0/xq7c7pj+zHv/Py+LlXnyg+5Z/z+92xoJEk"
        "HW19r2mRs++m7UC6/7Mee/zpJuiA+NUwwOzL95/fVRTv2OweXx77kfXJLf72au+a1CyA/T/6Ya1C+xut/JuN64W/izX+"
        "P3aFjybz273m7qjS+pvW6NGfYFAGfUmwpYhUaQ76qvT6Nl/cqs3yaODGr9dci7OxVU82ElxWMum6qhU7gG1sDiVXe7an"
        "k60sfnNqrG5dLwB6vJLF71ZEvxrKWfyjhsFcRlhqTHqqGMaGHiIn9ku/iR+WebQyID6dmBELUpHJRHGcSUQBkFDgGYrJ"
        "6kSSgJiJaY1QbMxqMNacOIwXo1VYOoUoKyoFalGtQJiJ0sVWQB4vRqBkr3MXY5HixbVrNiYJyM5/uNiWA7zMovqLt128"
        "M0Xwl1szksQBqe8ljEs8EnMCjwQF4sx2U4HE+XaiS1kRgJ4ocRIkFM6cflziMqcQKalPBdjLDpJFr6PvBwwhIaAAR0Ck"
        "I4miUNrkYiK4VG5xja60mJpA/ABx2YrGQ47m1XSeLGayLFmy5A+VcooP4Vg/jTuxOO/4xdGF5BsgfpxPjSk1RGl3gExl"
        "1hubXTnfH4nfXqxqo+YIju7h46IYtQixPrzspEmYaWdIdVuJSAb9YsIXAd9i7Inls+wuPCr66TQUYDw2vJ0OUeR+hSNt"
        "CZ3d7ZTM620dNCY2ckL7LdsddnorLgc2Yw/gUtMgdj/pR32nL9p2zuhY3yKuHlpDyj2/JPRjWx5rWWg8NxA37Q29/HDI"
        "lObVqCsnRTKaH1GXwOww9J4Ynts7Hbo3zM36zQe7SvFps9zg7tj45CjZUB9LoTnbqWOuuR8Au3F8LOcyRR3r2w9ppt8L"
        "GYwsMVpNw62Hxw5uyWz0FaZ55YNHQMmv3ise8wcGR3epcigznmy3u45Ytfv8VmHyxvpgItsjbWb49/3WyiD0J2+PcoeY"
        "tUAPmesv1tOzmVGhwGJmD86ES+Z6SJpGIjDD2InoKKalzMrYSuh5FFJiRpGokE8xYDxnMYEMU9Mkid2QzsxdHNAowDL0"
        "0hBlzgmY/TirMiyVcABhEHFJ5AOcslwoqIhHWb1I6JSX2Zjj6bgQ6MmwWMgDHuHAVAptr0F7+cU013RKSXxBF8uMTWug"
        "pt9O1Ht2FYdKUVWpzFTWlMxg6SipuJ0n+eBawaZWIgll0jdZe1IUcyWXIlEw25YUh6szUK9MWuLZJO2yMDWKnvReAKkR"
        "LQjzigJ5IVC56YPKSi1P2TlNbPjSLI6/ADg/4WWtlDOhXPil0g69Rq3tzjn1bk/6uDgBxK1Lmv+rg3STMpzz2kFfcvSU"
        "TO7Ny2h2fGY781shKIqARHpaG1bmSar5Tcf1GGHDpzwmgcIA9di7r3wwWtOft1bH048L/L/8sydr9cmzX6zcZrjgC4JM"
        "5o2+8nGFRT9lPr4YJbvSini9e3Md7kxn18SXD2ejOJq8+4xXNHLg8Gv0GiSNn5wFu/tP1DvJnd7J+5V/+jGZ14y+tNl7"
        "ax9Z/XfpN/fSXx6Zj3LWm6hKpKMfGhpolunV0tz0/9OLGr1BDrvs9uD5O9yDIYLmgfimxfZtaS+WTg++eHjHMKEY1uNi"
        "dLGxAr/1HkvW4ekn9bVWS2h0KiKL2i/cPTg+F/bymtTMD0f+u++IVv3uBwN/Qjd1ixEDZ1f4bGy9XbN+PBdPuRFFhSOd"
        "mvhp5MUmofzhZMwNQT9hQDQBoucDIg7RMPPNYToYxrTjkjCOpxhFRkWmVavVdVJxRKZu0GYYEcpSL7mId8318f1+1QYg"
        "uDQuYFTxwyQ1VjEMWE+cABCF3c6EPUNQj+LlArxkyR8wXGbGc841URgbh4XxbbvTP7ZUpiQm408gyw5cYeTMnaJg3hNq"
        "VJNAs8cMhgGrFQ61jQJTbOvOIArqV4im5kJbmHn05F7caRzqUtRpKdf4tHNH3B8cdeH8TD5vH/kUnc5D06Ut0WJ+JlUo"
        "AVhyg8tLxOEoNUSR+34xcBzay4qpAkKgCY+08xR8KmsXn2otmn20a3c9iuohBbTHOkiTKgN3aIa2TgjhL2boXxNou4FC"
        "LvvziSNMsyozc3sMc3/IoCaTraeKyjhu2+uGos+QjwCUGbZSnMCS7pZYhAR/9n53F7JqO8UTFMZ5noap7B4nM1lm3pNP"
        "WApIZV+dnPJcOsO07dVTK1B9V7SCH8hUSarqfBqo/8CS8bQ1q7KjfPXnbPKPuWBCSJrMFJD53y8Hb7VyOFa8xV0LkcN4"
        "nLlROsG0jLioWtRxyWPKvBhIAna9TEPoO2pKXA2LuhC5BXqg+CzizUigNAQxTQiVCjSmVBO3tVhkBQklQXLE4QEgkusa"
        "Y7pYEziuGAnciFclwvACKKYhCzHyNWYsUe4XTD4xwCCew67AXlvVSzGfTjpN08LVN9mBEUp5TlNskeekdM8RC7FAc5mq"
        "saPVcQXvY5IQFdkkqOb5lEPvUxKZ87qpKrLqy6n6Y4kWqlZcSTkAab5CEWZiRgrDpZEd8/UCcyBOeHLcTfbe9cTB0eeJ"
        "KJcKiL/ew4+XqiZmv2a+1V5hWQ4mQ0bY5CZS/DNET9XFFUGfuu570klMpW6i0LSAR6TLmNKH5zWmeICrQMl96mm9X5Ta"
        "5OqB+pzmyNMV/yjg6ZFcFbkVKir5PL3C5zxarPUDKv/wG1sId3Y6xk8e9ooV3YgPKtUDl56K154JkpE/roVfPQ3Xnr85"
        "/MVWZ/jSTiqFdz4R9qUrOw83GvbHnHzz/NOT9f5J4X54Hne9rw7yQunmfAx+Edx4643R58Odu7H21DQQaJ8cDsNg3Xne"
        "2X4k4juT29FpzV81C3sr+KMR6Xx0dmqg4bkwcx7o/oevtMdWWBvJ48/C8zF6c7zS5zsnV4eXxXVm3OscxhP5T++zTHcQ"
        "08Ggcfshd276B50Zccv06Y17X2fG99gNK+w93Ns5a793HJdHW/WLR+nO1Gh+xb+VFiU07LXfCvemZ9GjTK/e9+egNTyd"
        "fjo+tLCf+Y+jwbWDJork80l7txc0L744zxnO1Ptz4ub5HefAPfNa916qjO5Z5xSIfM05FGwvN4Cfz3f6Z70n0+bJvFPb"
        "/uRo+O4OfzjHv8atwuHlvUdhc/zh3ZS/MSwG679OlNNeuFyBlyxZsmTJkiX/3xQsZ24FKURB5NsAwCgFHoEThcWLff2A"
        "atMkgPM2BK1N/8sXUCEIU2MIwIRIUQhMQAbZ0XQcAJAAbk5FlXDRe5mpetbAAGAXgdQhIHKADWMDgOYFwHDKQioFZdsC"
        "G1Y86RrKjLLdoQlEGPjgQBROJdbkYEoBvRtGCHY62dfN7uL3AM8V/fj8AIB9IgUuMwJJM/tQ5GGTAAyKXYFumKTz5Y0l"
        "4Wgx8qlPA2JSwO1m/iNpA3D7XhoIfZLC2CsNOssE+D3DOjAJI0Kxi1k6i39wCiKJCigmgQBBABN3MbUniUFS+u/8S1Js"
        "AuCmmW1cPN4BLw77yZcPyohSlokX7TcxoBmXAYBeXOKjvuz+p+hFZ/9wCBLkUyT7nqZ8UHKgMzMFhw4S2wM8zBKnq/N9"
        "ng3Qoq1HsIKEg6YFoHXN+DL/Ip9LkvE5AK1UjD1kATJaPFeiPU0BAsUJz+addJrEPki53qJVyIlB6tMAjxfxWQA82E2B"
        "MqXTLGzNHf7e//6/7+e/59y+u0YZc5YtQE/mecry92cOq+jhyDbCq4gh+fhSYSyamSt8nYrkCs3AWUzPsOAqkSw6xJzt"
        "f+ZFAjpQCUbCWaGB3b6cYJhEiOejgrSXmEyRlPz6DTRmGHMcr3HNtM3uyLTH+YblloFa5ymVzE0zHntygRtR/mzOGapo"
        "Zz8S5E2WCnCQBpqc+n6WNMgpBHQ8VQSRiWQBBr2iHiVUVeOTpgmo7XiOhTPkWlYoqDhgMdOwJ9ycdqVePnbLpJQg4Ko4"
        "1mUxy13GpFwCXDlHssWuFHrITOiHIh97AkM5bOSGrkipaMiJVF9M6Ep9IlCUERuGhGyTTjgvbtHmvXRmi+0qPUskPI2d"
        "vK24EiSDUSkRlDQP2OQciW4aM4kIRK030cUuxzCc6/K8DNBp7TrLAb4Y8Dyf5b/gDBNaI4xuF+OSJa3AIYVzHs9S7IBS"
        "jsuj5tFK9nk6wtoEjnkOQ44qNSuGn86S8m7Z8ptTHFFrs9kW6sFpVDiIKF4scRt+MG4Kn1BlPGfXqFirzl1l3V1xRjmG"
        "2r4177w8mGxHj2ntZuXscclsfy/3vKA++7dbcbm2NZjFxmu3Dh6Pb07iZwcf7na6VXjiMuW/KF5smEIa1mqeVbs52Xjw"
        "5N2PvwmmF2u5RhHF+zep8yT6FvSfmu2WrmTBvBTPDz67cOkXX5IOvlHzWt/euBxuvFNooVeu1MQ8568w1jRJQ7D1qERV"
        "lDCG09LaqofHlRUeM0fcLYANiC2fvqrlEf1inF7NAf7GPAiqoat/pcZglQ+KVv3P0Dc1wPW7FunE+Ruv9MtuMhxBTZJs"
        "4vZXgSStK0KjWpCfrllpWirfpOccuomGGA+jnEdQjwrbJc83WIGlwhJP9WK6BSI6XmUvCF2YI0bH7D7ynVOvO061xDO9"
        "YoSHpNUntgNNMnI/w+8hTy+mxWEOzs6/yAeMGgkcjS842UTNIQUIJ+3tSUwTl2S/hT8AwKPOf7fxj34Tf/I/xy/929Xy"
        "L5/oPV0tv1CT5vbtbiTaNU6uNeKrl03t8DtyYbwNv5DGLys3Hv70xl9XLfiXYuPpq/iPbz2s5/gr99XnXqs+o+pXZz95"
        "/InnXhYPAviNu5vpjz77+6fk7TvmS9/NDTfvP8n9dOfnb+f/fbDJDX6gjx7b7lxfeUzRdBg/s3p1rZbGRVUzk6m3nXuK"
        "nbXK8spJpJXsPZdI5jg5l7iCkBy9lpzUs9XqFJXgzbKQu6I9HZXX4RU99c2srDw2JcM5qGyGMfq+VpSm9VRW+PX1F4d/"
        "9SqGap3WDTOweniSFBm+n7ISrd03N9Y5iJL5Q08VF5Mzkc5ifAgLdYkA2eSthE6HnqewlXM1itj0gLsm+TRV92fNw2AI"
        "gXbGmChn2Faj4sqsXRMVylZtO1x/Z+qRyY6cC/fPJk3x8xM9ao/QGS9GsiSuxB0XCioKqU6DHHB87Eq/jfjh/yH+pQJa"
        "smTJkiVLlixZsmTJkiVLlixZsmTJkiVLlixZsmTJkiW/Df4LnyFimA==",
        (328, 128),
    ).view(np.int8),
    unpack(
        "eNpdu0eQJFl6JubP/fnTrt1Dps7SrXt6VC9AYgEQu4Yll0bS9sLl3mg0Go03Xnij0XgizWg0HmgkCDMABDALDGZmR3RP"
        "Y6a7WlRXVVeXylJZlaJSq4iMjMjQ4eGaL7E8rNEzLYSL5+Hvff8nXExAqcfPdDdPXnbPUZEz61wLizwtQK5kuQHznKQ1"
        "vFuZS5MClC69UCZFXKjxHIvPN5Yj7Unx94d5uprEm0PlaMloIdCoPQXjg4l5VoBhzy7StItSOjlS3hugSVrsZjkoNrJv"
        "RZSNspxNKgq9K15+OtC/LMBT9QGjv9nsQIcyjVBKuix7TNlvO79S7PktSOmvN78+poAJ6uL1FydY/M/804yqOqOhra5P"
        "SfSXBnJeNP7N9OS+zR++pLsWihATlwzW4o/IrftfUko/IyCjBb18OmVbKX1CQYVlfWKrZxPsRhrQNWNxAICONB3paBu1"
        "HF0fMS17Pi8UXTfED/dxmgOk5jPX8LR7JU+QvtJH8MhITkMUZu0xtTNtL9E6Q6qj4XiIsKZnJ1pCJ/iPh0lHR6NenKFz"
        "vZlF+oOpTkZ+evqZEDa8E1ZYyRwxOocc12KMUcqoxgKDUgeKaXliEkaDqTZHXZMxV4deYdgzVuayiiHXPoIuIQLZRtMt"
        "oeOWbtjbDs25AJgZ43Wm9SCFYXJMaRlT2RDzNI+NCCsMzSHnKO1Nhr0ijO/1CN7ZOocYEx3LySL+CcaHh6eHCjlBRKKD"
        "npGOTXBN8K6pD3rB6IUcJ4wNm00j3O3qsKp3emdgqpinXTwEINcJtqc4N3Zwvz/kGJ8ShvEAK1lEXimkrXaDZcj0YTOT"
        "cKt2ie12QFboljNwHdt5w9ZGjiO/wVwtbNvy64I6Qy6/1/zhFXG8TNm+MylZ1qRStQI3LSeWVzqxmmRECqPtAGHVPIeA"
        "rjO7cGJ7Out4Dndrs/bE7s6mFgycDE0H6Ch6fOB88Pi5cfzioaZN2kcrWIMbqqap51A8hnAneYWOhm8VUFtTh6vaGoca"
        "V463NLt5LG5tQjCF2qELmwP1fE3Lgkcnd89HPa19fqitq1NV10hvSdXpWJtu3PUglPhP4Z72HG/o7+Zwa4x74GyqlMLN"
        "IlLGPBVcaMwQwrCFfA0MRX7MGXmUluapXATokYDUFCUhUc25waaGMOT608xwMsNGfSMue8pag1ESV0SsKUQWi/cLQwEl"
        "kY6TY0OoJgDimkizLfE5FHBiWHiJ8srzYwv28sOAEzacUJWymgQJM5jIGavvlu6Z6IRw6k/nC0YxY7Zlzvsxp4aVMigY"
        "dXM/zJhwOYa24Suq0Ai3mIUk8Dme32MQXeDZOWRMlZXFbKYDzl5iViN9r2IUuKUnNPdoQTCqW3GuIaISCUKK1QHGLqP6"
        "tFOWSIKmaZEE66TP2HwNTa6a4hznlCDNZgiRUzNRPdQ3s+kE6ckYy9qV2NStEBNxhOdtrFKMiEQ3kk0DbGkYgXR+xh6x"
        "xUHsDt1qawbhcaYTWQFluSq+gZUC06PZy6+SIdCxvnyNN3GkYRwFFf+6XlT0RR1HPkYv9JobMPT2GDWuussv4pKmZTO4"
        "mxWck26WErdeQkmw2Bc4MG0PM/LSe4Z6Fq6fvFLrdpTENipNPY35iPosHWqSNuTx4wo+GWG5iSiBfQNd/NqshgpK8FCM"
        "KGdTs3AzhG2EvjWEWcWhHYtMzbFSPjX6TMEOVX2GCwMTf44itOTJ7vAsnaIyHnqqXrEwjJCsUQhgHyecT/SYswjkvGRw"
        "i8spEBIPfJRHXcXL5KeEkokgXM5FEtKeIGBqC46FIIWWKPIHpTRkIKzwFBGs8ZAYhs4tTwIkTjmIIoWxCRZMMF4yQ9Gg"
        "HOIqgSGOpjN9NWHBKBOcTidRyRAKF0JERjESggq9XtavEyFAGrsitAwxg2IdQkiYmglbNwyMYE54bA6YkaeqbfRTL0mF"
        "F1OdCNeVcISZCDVlRgg2kRVVyHdhnBMxNN3+BOvAtK9aWWskd6vAiYU4UKhSKMUUIDlHpRORf6oWiqKlJ0ARfU35Ju6N"
        "QFHeOTE8pZ4AcA0OSVSYI18NlRK8voXpKDYVrCvDFCBeBeepX2zZFi8UoKQxQFJzp0DJFYnc9HSM8yR4g2qfCLNIY2eC"
        "IyNNpnGcxB8lN0EcW1PDrbySx54p8fbluPhZlq6d7MLWMel9Bs24dJZmP0yf4TDMwEz6WUrh7/fO4L1UiRGeHo1j7hnp"
        "vR6ME6qkkwS2vvoyxWnl0/mkGCYDc7Zw1bYPLzUPU20924Pgn1b62VSDhg416MOxrcHTsBGuLr8jCbF39u+twYmiwgpd"
        "+E9xPHoz2dW0UQHVnmaNu0g5CQvJH7vP561JMdDgYNJnmpbMHkAMOvCDnR3Jf2tKf6BdhedaW8O5pvZsVevonVwdqw1g"
        "73QIJscjqTlEI+iCAXq7Ev+bvchPn2OKsx/tz+OO/ODRc2ZoxYRnDeJIfDONs0xueiRQXjRrTgqJlstG9BhSPKcSXRbP"
        "EY0cgt04TXCNTIHkZZ2MUaTtTiuZZX7omlveDIO6MwwSoUKuKRDcUV9RqF52jOmlmz5BujG89R3AGwg2Bsft7DzYOQhK"
        "6ruqij7Md2pG4UgkfslK+u/fbvNWbKllQ9+D0GRLct822Kh4VaDNd8+aakWvrb+hneRwVONjJ+4cDPlLZcpbYchof3Tc"
        "nzG4I8mXn4npEeXjVp+O0zWI2fbdRltMJfHrsPes7xR7ZKzxcWywLk8PE97b3Sv4Sto0+AHKezkvVK0OqFU6oCIBQlMm"
        "KmO7EsUio6bX4E3Ko8kNVTXyBX9/pwpMnjkGb89mlmub1sUfNIUpjMstpTXtr8q6qY/fvGLrktpDpNR9i/2A+IbZB5YB"
        "RWLFtsFOgLVki7k3Uoq1mhlwNI+E8d4x91PL+nDe3xCGaRWZed1I3cSUwsXBd5p6mnWfbIfrt9O1tdsAjI47zwugvlAV"
        "VWHqcB+A3cOHqVBXgaY8Pn4WgwMVgor+UdTWsm30aE9dZkAVNhv01NGzb3F5ZfJ0nowL3DwFR2kyzrXcCyUnDpUXjccj"
        "FUyi1gmoqafDIy0CKukPttEiuGQNuzMJDYnUP/+yCDLOZyTLSZaoznMpr+pQ2ykzxo3SO0RaHSgmuvaew/wlUsFiI5fY"
        "Q1hJhEsaqWlVXTJbD42zWS4kdqXuRV0c6IHxzkylIxnP0XReYuclhWeIX1ZqyBWbZ90Xd8WOb5zYmra60zwqNJhKeoOh"
        "vrWtQQVWW+H0G1lm+uRxBI+IBnV0/Fu1GB8xbw/qKtR2XJQo+nbtWc5GfakC4+6UTiFpnKkQptpdqFuptiLc+wiyXren"
        "qXBP6cEugGCrB9RFpRRMFxatFXbteqGu+2U/ywujKPJ8Np+fLwrqXrWirgB5MVeaNfNAUwpTqTeD3HPh0nyO9ayQHc5h"
        "bl1/D2n1hWtXmljX5/3ChhqQtNm7rqi6l/vVK3leoICxwityoOZzRTGnaE8QI252tDOl4ISkBo/nizo1RMEl8mzj+1Uh"
        "enm21WWXpJXJyj9YMawSFYBUo8wblLxxYexnBn9U2FuhgGpJQUqsPUvl3qQHjoVZ5sx6vUXdKTPeHcXfMmPTq5aNBu9X"
        "+8ZrKjCZ2W2cF50Jp59m4N/EX0KNCq2QPfxYkxODRaxpP/v54+D4/SMNatt/mfyFplEdlmAGV9RJwT7JoUcg5BE82dGc"
        "zzHijc7fT+seIg+G2t8W8VjRUXkOxt8A1f3o5jLUNnVpDiuQTDsXG3US/mhr5KZ6mWfQyUghhT+3tDFETQyRvoSkQiJm"
        "pqXSwTySEs4iEyIT6Yos6AxrlqUgNFvTcfagVvH0AIhgHaH8wYZDgzMV6dhIOVHWPWJNCOypRYmgii6Y7mJu2rjOUcfY"
        "VFID1eKNg7phiOt1pLv1N2ak1/EkY2INl2oIB1f9HWUfSbdUuuQ6+DKFeArRFaEKl816qKtg1IB5DeOiglPHZaXGJKQK"
        "4NgDiU51Pd9CBZHxara+jnHZohRxFGcZWlPQQo5QWLW8YH9QpgPUK0uDAbGdYepRIgMNtjDB5tRv437EGa6CKiGQIeoK"
        "wJEUVhHEJDMwTsdMFEQvh6RfcrxRv6cYZkA0xiChuiCEwTJxS2UpCQqThiUgU6QSgInNhgNX754/jMSrTnT86V6ezfRf"
        "DtpJtl9kWXYjC/bzvLvWU8HCOC3STkeE2T7Is6pB5w/OPyZ07e8ybGWZrs70w7yd15HbenSWzi8eCLGVHbWyXl70ISsA"
        "OEjH6xtOkYVxnqVZHifdXImyrL+V4Gbj3krp+uujSHl1mGQnJy8/707Tg1TqfzX9+kGaJr1OqfDejvJ45dmKG29EeVIl"
        "LX11o7ml7O4mjpT2FvCSLH0Vebn16HGrPV8ctPUvk/zwoAeyvrOcK3w1am3uLhepc3r/lWy3E2XJh6Nk//hYWJrFdA1D"
        "Yctu8n1VyovnBzAIfN/yLer7hCNVZg/X96nBacAdP+AuhdRGwtKRj2y5wHLkbIa5DKe6runUMJAul8hFvm9ovmervqlD"
        "Va5pypnEZ56MCX6gW+7u8M+HXz78p/5nv+w9/PhOp9O/tf3Jfrvzf513Op259oPbnc7B45N/dg7ORudnR3svRp2Pxp2O"
        "mX98rTG55cQrn3Wy4Vl79QwvHZxvj1ud3ubm6YPBNyunH3/Tubf/Wjs/P9L+oGP1n3U2Htx9/7zdOX9wt511PvL2Ou+k"
        "nZ/tNbM00DBP5510v5/acnBQIiGbW6kc/2EmSJaJRjForp7meaYfzNBM6xXZ6ymoj7S827dRzqMsn5fy00iLPk1zRTVu"
        "KKY2tnnG9CKKMmhVs/PCSG3DBnHag8NOTjK1fZrXk9yDvD5vEGLCC1RfVoTjNDpAq7puyZHTxB1rjuPFbnXOaVm2M9OZ"
        "Vt2ce44wzfMFl3Pq+m7VdOV3mfidAh9btM7s+RQaSA6Iw4VjOm5Zc/S650TEUlxnWcqaSxyTOM664xBun9370+izP3mP"
        "/+wVefbsR8Pe4svtlWw4/MVgOBjujVo3B8N7T7/5YevGqDvsf3Hv2zujl9Zw+Lvhx/G9s8187pcvhq3D0UBLxivPh9nd"
        "TuPaw48/y3d/suP9658Mf9VrDdvDcWWh33/4fw+PP/7bxeHgi+d768PVYTQ8GFVOhj/qDfrhWJfWajwR8JyElAwgdaRo"
        "KlS+ePRCP3ejkIVURgqSA/TkYj6FBIeFBTU2MdhFtMx7tFAoCgkZQpgcfw24uabSY4ObOiUAEHaeUX041QjpOJxRGa6M"
        "AQWMpprglmpKk4c0bmGmSfwLzlzP1y6Qa/oW8X3EdJUJ1fE8Ihjxue35Ev8asRG34D/g38OmzWyfIuYYFOoAXgQf6Z4t"
        "y/d8T0j8WxL/UJP4J6Z1gX8ZnvzCk2s43ZXm3O2w+i8PtdH+8ktF23ztHlWLAmdJkXSUuA+KI+1rcxE2gQZWnv9kKXEK"
        "mheDp3/yKVH+VFt5L/+vWQ7/qGhhPrV/8S9r8f3ml/9iYixOjg8zUJY6r/rhP4a7hRn/cv3FH2S5PT7Yz/vgj9euKNcy"
        "ZXNRkZQRFSKYI84JpTL4SHlPPBVwBQCwCY6IonDFq2FJhwrAYWoB7VgFJyOaZkNarDIP2JIdF3EDKopusrgrPeb3OE0O"
        "KpJfR+M0VZhbV1qhATSJ1kJhnVZLhiS744J2BixUEjaU/KP+A/9wGPw7/BMEViD5J/j/8Y+44B+P/QP/2DoKkB345IJ/"
        "gn+Xf6RIBv8f/5iy/x3Nt3QdBAGzbDugsv9NH/wD/4Tj//X8R391bfHP79Hnt/50PA627v2oNxr/T+PxaPx09NX/Mx5/"
        "9NW9669/cHU8mtz+6ct74y+K4WSm+6n76egnK+rf/XZ0Z288mk1OP1ZHd57MtN1PfvTJi8rNwdoXfzr+K3VVSYfh6dUJ"
        "GP3v4+6P/vL6aPI0/Oru+P64GddG/zgd/8kppVoYn7TyH3YvvMxUhWtTZWSo6gCoQN1SB9IonRz3YbbwdV6o3fa+I20w"
        "VEEMfrmbbO1OexlAsap6erdnKPnRd1RxfNS1llLQ9PZBK4shALi3pEX5Kch3hyOgqsMoUX8C1LgqHaB6BkunN2/tP/nm"
        "v/r92y/v731z+/OvrJNvnnz62eevPr9583N+8/DxF5/f/uWD//ZF551bX3y+8sB4fPPRnS9ugqdPa89e3y7uf/XoZuvg"
        "s5v9L85vr9xcf3555earz795/eqbjf1vHt/87drai7tffP78v/li8+u1m9adr/+7Lz6/e/j4/s1Hn7/cf/r5/7Dy+cud"
        "b/Sy00GwOqGNEG0wibawkwwLYGhAAX8Emv1C7RzTuenJeqFkHkYRaDfVYq3Gli457XrbPAKjGSWfkKUgg8Bu662FhBlS"
        "fZoOVtogclK1NWMAgW0ldoWvF2lV5viycsyfKXWhOHu7ugsbSJvtq92hE+Pp1FVkLJ5GRRxPo1r8LZgmnDn+5F5lNA2N"
        "Gsvj8Z0o+gwaNyrTYeVbEUc7RRxuJJjlaX/mYPiv3dg+SrTJLauI1YGM3VEHJ5G0XzHHF2c9KRhNIzU6jM6nURqh49bU"
        "w992Th4/0n/tt59Ia/3m9MHznqLuaNI7B+rDNUW9auhnJ6eLuaIophtL35mpfSY+LIebs4X+GHwxUvP/kzMlRXv+zRZV"
        "99Uv1O39U9FQS/tbjqZ05x4qvnGk2URf1dVMGadgFvyZt6U8UMHgy+L56p2d9d++P/m77dadjz96vf7u8a1X+683n268"
        "3ny9u9m8u7mx8vHducdvaZubm7c2/JWtBwfrr1vbrUurq7+ix796+PrJ09cb483dz77afPy4/2R0/7crr7PeyumdLzd/"
        "ubax/WrjsPfG+uZXD18HH/34H61tfvbi2avXdzc2d3a3rj7fvLffSi29B4GVpj12kheSe8l0EsmcJDjnS9yRcqXUpuQs"
        "NTBnp/jGI5FalNuusdxOYupHGd9FnL4CszvYaOUcmtup/olDj/1YJoh+Qk2ujDPmWJCXh4ptiBDqlKd8yxtzymWQbUt5"
        "SJ7unI4fk7TXeYrQ3nRzA2F8iqQBbuBHPYykCo6R15b+9+vO9kPU5xjN42RrdXTS5t9McZFidE6Nr3LUbUx18dVn+2tX"
        "6Bq376FwLyt0jLQ2Qske2v/6/i5G7We9HmqjKc7wKw2PlWRzb3Xyb1qX/snhSbhX2Z+G003lPg3DZ6NwMu4kp60obr+3"
        "BZPsvz8Lo3v08f3J+SQL7ZNJ8+ZG+NNkwwpLq3EUjAYbyWhr/Q8Gp7852T7gu61p82EITk7W8on+8IPoWbI9+dvnB8th"
        "lDw5OI1uTcuHLBp0pl8VEaPliYz9DxZoVlNmGM1mQkSZVFWZd6csNCmdA3NpPh5iygL7zWu8gIhHqo+cvn5jWlfZIGM0"
        "MmMh3y53MlBzZkxqDkOnymphLuWXu6skFy5/f7F6TmWb0o2XaVhQemfM/LiUAiIH/2A+ky5ZAMZTnYKMMvXi/LNOc8gp"
        "nFFfB+xtCYg4iCDlhLKCpmkU6aEeYyaPgPViQSs0A76ThFlxCkWI7YipCsUmw3syzlsRjftJWx5XrGg0YjkN6LHJoBXz"
        "CTLd+qTnWbhmekJ4ViAVSIYbORncDQSv+pWRc6wags/pcI5TiwuLxxG2jZrUd2HL71mEZkyuVqfmedVz407mMN+XSwyD"
        "C94fXtgzzgIPyCYcy+ZC5ELwjimoQbnlo6B8D5UsUvJKXMS26+pclC/2XxXDQP6iirNl9hwmxOyiowl3wsWxKBkLrOZP"
        "Z2YElO2NkFO1hF8urMZcPUCgTCOn+g8HYAgyTgQwA86q1U1DOIauc0/INCf2DFFGWhjpyhi6BosibCAAZkP9TAWSfOVf"
        "DlZTACoONIKfuVI7CuV8Xik6KthMRl4yIOo+MZWgkEQ1ndpMKUioP4l1rR4USRNnwEmiEAAVYTXCptLmhAFQGrT7wFGN"
        "sSX9BVA0BZtvZyU/Pr3GmA1uCDb2sFdwMSPjqFEXAeXi+uzSWbFlMM7na1eQ7EgqJLoWF5hxw7qui8iSG03KdcVk13p0"
        "tFy90h8L3VsqiRoistcgO+CObGZu+ao8ftUyLbEsCjsUPSYW0gRZpzQ/NFpnTWIdRoZhb2NIhJmaUkU809o1zdNSfEro"
        "ZSkrgI9HxpltGiUzszwa73rDh4YvR/nUchk2DvPCcmk0/fXGY4utnRoJR5ppsuLE1CoHYussVEwTW5ZtAPNEivwtZvbg"
        "xGolvktaqpEjDKhnWwTqgeNCx3adF85Yvr+VGmPf131Ptq19x810W+pg0wmnFyUiHSd03KXy2IU2MiNqUQ//oDNBedty"
        "SiaKLaf63cgZC+7MO6RruaYy6joll3UX3Ux1QbB4xlf6w7+ODlY2QHH8Isv2sqODszT7hYw7OUhPdrIsnLaV1ttKnmaN"
        "2ULk++k099Re2+z9xfVs83b2MkuTTzJVRMVZtDo1B3/VuG0eNEarf5NtdEe8SEeTNDWyH+eV5y/bedaPMiU9Sp/TTkrS"
        "7HanyEQ9qPh/Xq3YkTVrCqNTKeNcjpaELrd5r27wmcD4crZVsUzDNa2r3Iu4mBLX95QSy2XFzLncCDRS9XnAlSC0y8a1"
        "+RJGwheuxTXLoAo0Uakm8e81hKiR0YRdNXBavzi/t+Saw+P7dLWxvPyNgcOzX/V75je90363d9Lt9M4f97Yb/e7zu7+u"
        "meS0P+o/3fmSn/fkrOx8a2/raP/b0R21Oz/q9d8eDeJxZ/yJEfVetH6lfhNkw1632wzD24NBeP67/Rfj6flvVn5zqdfT"
        "X5/sdTf6C/dKA+2k9xS90DRe4jP7P+D1KZnPgmDdK9VnfL/mySM89rWlQDJMvFpeuuwFQU5BzZvRSj5BzrYCyq8guOFf"
        "5n7wrpdy0wl6VwJVLU+vFwse5XXPcp2B788hFnSsJU8jaub6sjsSHwcLrWX/DvRL9dK4rcMUHv4v2KSEZhi1CKEGJoXU"
        "P9wm0pjj9IgekPCuSnAyjCSAKcYFAK1TCHs8ptiVC4KJVsS6NTb01hSCSmZR5gIsdDTUsSH+Nzw6N1GWxD/GWMRKjvty"
        "A07WUzzA6huV92dmvvfL+rXvqgs3bizO/9XMpbd+uLz4/fnFhQVzqfTO/KJlXblTe7Q/M79wbaHsLL6hX158VH7/5NJ7"
        "byvhpR8svlFeWvrDq6LkzV+ff2vm6eI7y79Xev898u67C7NX5quVhTevggXV+nCBLV87mFuwr5btJX/hQzS7uDWz+O6l"
        "dzu3Xg4MTd8zATIss0h/p5RkalF086IoVvOummeX9IqRP3GKTGG5+a6iTKfKuPOLq89aWn1qovygUeTdV0d6WvSCx70W"
        "UW2t+dPz8BUovGyi5ylCY1lD58ol05ymhdPtjws/78T1HEzy1+n3QjU340IQyeohDU1zgjk3DFMykSF/j4NNo6t1fdVW"
        "mGlMBOobzDQNzbCm3NKhNaSmkHzEdV8Sut/1LZioo+G6x71CMSbchoZpTXSDZMAoxhPVNGJiGeZIciAyKZMslqLJAwwn"
        "gJ68LOJX60g/u3OWU4QchHQ9QdorXX++97OiEFtIh8FDRUGHBCFDf5pWEInxTgvFmgxWMMonCP5iXaNz3ieVtccU/M2c"
        "vs9VCJC+WOiKhvRhsZVDfcOkOnL1MG7o+xp6rOh7Rz02HK3UUJdOScF4Z6D3dMaajMoUyQah1H8/XvGDd2S9nog9Kd6S"
        "9VztWdjL8T5JcsYx5eNE02wKJTFh6a2K6evY2gFMGhVVSvm5Kh0bYLskP6UMTjJw4UJ0zk64VAbL8YLXBTA3jEKkQxMU"
        "f+CdFQZUsQpVTdEG0i7oI9y+VU2yQqGtayM4zoHWLEq/Yxfxguw/rdmFSrs+HGzDhLzoVN1ecWV53AuDSNXO2masgMs9"
        "Jc1G8F3PyFVwHIaxFoAhuA/ujVW2v+h7da53xg3DmZiZwCRQc5ohXL+4+uUhlspi6/FXepwyjGhiXcUYIqIIQYQyqgA8"
        "xmMDodiALic5NS/OtEL/xohE/gAnAjOMQbBOuJViw6BH+OL6vCm9pyxOtMaxj8NpbpI8jZwGQ5F7Ri7Od6mMkB6R04gw"
        "RMg3rQfdxH2iE9J51oowYZToUD+aovjXYh8QT/KGJVOohslPZ3nRjtdaB5JBlJzIMYwI4QOLZhnGje1jTIiqynYPCMwE"
        "OUMkMyJS7OJMGSUHRIv054S0zpFcjegX+w+IrhGyun4XFsYZJni81RkTKPfvcDCSGWGNHWLimnIfgGGV8E+oUKLiQTaG"
        "hG1mZJNQXaeoSilKIN7v7vYJnjLZtE+wnsvuIkMUPbm1OhuXun6xqGhvh9JzGQuGNF2PGRNsQ0ifxebrbP365vvCNJP2"
        "6Q02L52JN429H2vzTTO6wt+Ewnr/q6lt41L+jrd6UtHrw6pVOjB4ybU6hqjvdsSwWWWtKFohYj5KY6Ebb/TeN3q6uLdY"
        "NaocmelwHdA+z1XCQjvjY0w0eZR0GRsXXZHzXX1UUEJMf4FRmOl0bPl6WYvnIzglTQPjlm5TkwIPYuGGtMN4PrZzqujE"
        "EyQfrxPPVugCBMeUatJW4IwMHIgTgzA1mqjtiTZp/H1+wPWTlOAwHMdyAIYX/c8J6GCcnajnIHku9QDl0xppEiy78EAv"
        "aBQw9ZTIAcUNDaKUDvFHOmH5xTVgRWvnZJAXhkbg3Do2MpVkBJwRCd40JWXSIX0SS4ANDWPuff3KO7eVNwK94n9gmA/m"
        "g+sDYV6yJE/9rjX7tmn7C2/eg3/9A2oab3/4QcecHZrG/zj34dJVKf3Ru57ZqJniiL/jOo77nm//6ZWZ9+8kPzTo9RtW"
        "iWPPN6OOdIi1N83Zq+9vS0ew6DkGNnvm2HwZmO8kDcTmLdvvGA4BWCtb5rnkPsuyXOkT5YvLLcuB7oHZH0meLRmOaUHV"
        "smLH0gQVlcJl0s5bZt12TNUSnseTqhvUxw5BVc/yOJdEbdWgpYu6qTp+blnYsAzLkZ5f2H1iya2y89QEoadLooRUEZwB"
        "g/hCdCVx8bGQlpNzkHCWUCpEmkXymKAQBezhEaWY5kh6eCFmREYh45HJ7FyPqiupzUcFxxZXiHBtwvMk5Yom0zUnUC2E"
        "JvzMFA4WA8cRUUgeDDpvNmC0XzQxPTzJTkxZrVjm30PcPMS4GW/2iT2R4//y7K+PkQxnGKqTH/dAfF8/DDFTMZnX0tTW"
        "4Suba0/P9hptnSX6IT5nkv4lhewRMJ2gV9uHU4zSXhLjr7GlWGjK8AuuG/iSbV7a/M9my9PTuXnKbvnVsvQfixKD0pKU"
        "ZxnFZT0Z7LmQUK9AR1g6QnIPl+5FVu1ZUlkgcxqhc5ajcFTtfU9wUquU88sWmpshFSwFmxgH36Ga5M2GN7tNqUFcl5yQ"
        "KsmJjeiynR1FnVMX6S2+g3DXydIan4C9NDsriqxgycV5Tyi9xXnmSRIPnBosuskkj4vGm+pQWcpLzfxRnCaPXytaqgzq"
        "X47bMnbsbh0185d2nkdTUaS9kyg1wKiYFy7N8wICKO3wV3Q/VUGmneQVNddPQ/hWuxa+rrWy4jl2C5rlcm9Z+jxTe1n2"
        "96cP/HaRFtIu37odZqVCybujnZt3jeT/SNoonY6yzDNf5zjt//rfT+zfxrdnwmbtIU2yJ26L5amO38wzJLJw0HJSGcoa"
        "B9mrDIzr6XWYqaC072bE6dkHzfWZ48YJRT+cmFoTUY1hSq4SRYaMmfldY3bxX1BBR/k8JKmvk6uO+Z9XBs5s+fiAUJfQ"
        "1a1LZZ3h1tjRK7OnryKjt7hqUCcBE5vFPGO2Kd1+q1USLMkRwe+wpklYqkpqO/6MurIYs6TyGD7qmVJ4lbHOpdWACOqJ"
        "TgpND9Fn6f3OFKiwO7F6KIKafppv2AKVh5CM9KO2ro2cyf5rHd0/GAbRbFZ7ERXZo1m9UCNTUZEzVjH0dXfOmGhwhaWp"
        "LuAx/zFsA1julLu9rd7rxvWo2YgGyVEcze1O9nEcb0ZRHB0mg4NY+pszSwpcmMSHzcNSfNRPY9I7KlbXJi97J0nMjpPE"
        "HR2H2XTvDPR3d6adufBOa3SwFZnN48Y0BnNZcpptRaenDSeK9bW9Zqwk6pkRi158N1FL7QK28fg/adsHvZmeBs9UJnOZ"
        "pl2cf78FN1xNO2MtQRb/w0yD+2a+r/JDXVPH4cGLgXbv7GheDRqadtk+30rzaO2fR+kLrQf6nv4YAzUm4wMC3OMb8JOc"
        "gXz7lAE4HD27p93Rqj+XMaKrxdQcAGuKR4nCj/vm0ImTCkynq1ESZkmSVqPRKIkNx0fm62qeJF6VlpJhZ5xsqoVjnvZn"
        "2+5+vAOjaOuQBiLrVl4U227oxjIddtg00UYhAnGz2UuMiysHhh1mqVGoMDKT53gapWqsdXoVWrHF7N/AYKFbmS879l3D"
        "D5Y8Z8F2HDt0RhXbKRszP/YfJrbt1hiYdUonrrtS1GQKrClr5WVnDrjuB8bA5JZdKRt/WS6Xfp/51f2FwClXTCrs2frE"
        "SXWZft3yoemYRpG7JedyPO90uONX3pOSFkHj1viKRZh/FYAVR2ANAHZxekJVFQHA2zcW+tl2OwHAJbKSXQTAQc5eTXIa"
        "qu9ZgBUqUEKNIYW/Y6sDjS8GhpnhEgKXo4sK09oTkA1l/799fVUFfkQYCAGBBdjOAQdKvb5MbWM4qan5Mp33vFQ3OHJ9"
        "N/A8/4o3VD3/6uXF0VwRyvy/HGjv+kDz/HiOkYrwZkZ1zbPqnhuKyo1KwC+9dgeLlZqRNqzRnOUtmGbF8/UP20G1Dj1a"
        "mY1K3kLZ9rwrPiyrblrxamqagF8pyuT8xT1OIutzXV9REZX2Ltch1DUdUajfef1wAOa7QOY9Iw8h12XugGAXaPkIPaBQ"
        "BgWo9bUUQ/LIQ6O4WB1vQwJXE/gzjDRNh+ClroyG0Hj57UsdDnWEYRNy2QMm1M91LSZvHc3NTA6XdVjTL4EircZM09QF"
        "oAF1qCa+ApbmllAn7aUFqN+9psskUagDubd24cB0WahJT1XGMOm2NWpujVO7suBS3FMXl9QbjdDIFYVNCgyWtMtLizEA"
        "+iiOVKbk/BgMUnClWz0v9juvVqvfe9IuvkL3BqPJTNQ87w4PB/1BvzxojobD5w8+vd537eF48PgewP1xPBrwfDt5MW6+"
        "TG5P+p7VH7wArnrYV//uUqHc2/joaErDQXNnsHK+c54Mu+kH4wkY98r3v70yHg7S7a3+jeE4fjH4w+PB+HC6+N773uyl"
        "nwff9Ug4+92Fpc3KfL0yv3BjSebfP14MagtLV9/mz9iv9bn5hYWSBRfq5aWFW28tdL6/sNgdf3d2oXxtYZ5dfufajaUF"
        "UV/2F65cKvtXFlKJmu/OzFxZXiyVDpbeeO/dBeWD7//s0uLl69ffWphZ8N8E87tXF9506BCWI6FXrpr68NQXENTKkMpk"
        "SVSoaU+hXtK0oirpSvm9AsBBMXusGxNJxH198SSxh23qwsGuLs3q6eq5BiIyYB1KvZxMesiAPJ5CAAxQBaOY6gtMFixs"
        "h5Ox3lFBnEEZGVz1cqa0xdlkuqcYmC5BSi+lXugQ2iaEkjWqZZTUq+paZVsaDdrrvXybYCYtQRputi5ug80t6T0o82XI"
        "sFGo2RxvZFpAsZ+tnxPb0iNKnd5jOjVifDjJO4ReU/OcjqgzWKB3EG04DHW32599fPXVvV+wr377zXTSp3/210oUrYXR"
        "dHo7/rOPp9F69pn+cXZ7GIaf7+88iH+aTaN8fPxsN/1JP7n5bfSbV3H4GA7vn8fd2w9O9E9//ulXjz963P/yr6Kdfjcf"
        "hzHrTMZnn0b+7VvvRNG93x6dRR9Nf50/je92p7elRWqOPQzdamGkGsk4rRua7nOeMMb5ETMZZx5njgUCaQi11PY4UqnA"
        "aVQ6yLCnyPirhJwvqqNcpTozNJxDWImiQh+rXBo1mXVLxJYuIOEywZYw19Mk5jGvpDNcDlBSXpJZE2T4PDAzJdEoRp0R"
        "AgJj48L/eUSVqU5GbpDvj3Rp/7UxxnrBcJ8qmUed4YWYXxKEzDJuatiKDSHFNb2UEyZNmoyYKNUo8gKSEgvtOjQnSNd1"
        "DQfEysckl4FCjc6DuUxRu6iWwkSVjJXZCrEsE5q2aV21GDIt6nFn2q8RYST2lbalGqbZtS2lXoZXtapuTallTGhpAm0S"
        "pDhLlfIkYEKxdMujYs4wucKNOjKs+drsa9tEXrVu9YziUtvUbbnMnvHTKI9iZ/2yNTL2ON9lEVsU3GaCc2TonIkv27uj"
        "Mf2tTumkgc6Ea1hcRs5GPxAD9mpZOMjgGik6mGsbc7qjDTYuuZrHg5APMbcgt6qc6eiY6092poL1mGMbMbsuEj7hnCCZ"
        "zCat5laoH6TtnV4nDEXS6pNp2A6nYXgWKr1JePJoa7o19ywaT3Y2x8NpNIimWS8JD8Drk27jOIy7YWh4Byf7YbqRj8o7"
        "W/uV2yFoH+2HB0VP60/kQIXjwU7I9k/80WQVtBrT8STqNyZyL4NuPWom1mY4+Fd9cHo63+LsPDbbAWXji7vvV/km5Cyt"
        "N8flG/8l4sa31nZI9LFBq+Hk6JMm+Xm2VaXfGzLxhhru6jDd+I/M4tdxkwVurmrnlCvKlsFqZ4vimUyvT7ePPcyzs/uP"
        "WIPPP7vGZyJ2XnXS6cDOdDK37irH9hrn6cXp8H97/YcSJlHP7nR2kemUMWcHzWybBhePNHCmjRl7ZjwzWN2ivJJIF0vc"
        "u287RVvfbp0EjkUQe2aZE8FFf5bnwCRn688ZY1NhcNbjfm6yWcY0Z3+kiaFJ5hQnnOoX9//UWFKEWa4WeZZ7+ameFeqU"
        "O6Pbl6QhN5CL8slxlr9Q4bu2Mg3OnSjvKHLNIdTkZhZP9xxkwommtaZCuu4pzrMwd+UKIvcdO8jz1BqMcjM/j0dZWc29"
        "vqKkNZgU4CwpT16MCkY7WhFUBZvIwuc1cUOl/PnPX8MGeaoTkj41XvCLJz40qzoZzXYk8AHHjNMFwRvSzjwPoFu0T+vv"
        "Vn1LjdiGTKQKFwuJHEnpzqdTSa87dYvxLg3MFpf8UOiGbtT0EBzM2jzSHU7YFoKjCiUBxgRvklOHYFsK/3zUkGmzvz+a"
        "wYIwgqLw1bnOpY5XyEJBqKqe90xdRZagxyp9IwBqwTTsA1nrxFeozP4VHDIDIixGSUoUaf4X8B4hJWexZF4aIR5+WTaK"
        "SlHV4AeKenHr+QKULwYMgaZX8Fv7UftMUdW5wggg1xCcktkFG7Qvw0qhSUOpjYAii6x42yzGM5PLdUk03Xc0KECiazBz"
        "n+pTw9f0UqkrIzaBGIZwMFXV+wDOhRo3QytXiNGnCVAmpnmaIuaYZmGapjFjMsU0D0aD2Xi2LaR1JMXIRKptMMcdum4c"
        "62FmyhBvVm1bpYY1XrJUNZugjuHQsWq2XAlNy+SeCSk0wnhKTGPiCWrGpqmn5rxlaqY2CXMPJd4cBTGTEZuYuqnKrH12"
        "8fwH00VBkFvj5WqryghBFqwiVYG4gH2pQshU8AQlcjO1K9kOJaYtRppG+s0GUJMcG4zpHOtrNhZijCW3lxB2dMoQwCop"
        "ISkPoaMEJtpcuTNzmIdF8rGu5B+Mf/6IAmX34gKgoZx9nSt6l1aOnVaa54ctYqgrdq6UVFrvHf3Y9Yq/UD5pg3zXGZ/E"
        "6i+DV43F3b8h+ncf3jfFJwq+sy6SIruhSTN5T7VHalkphtvjGJzlX9GoMOKi2zbDo5nl0nt9dt2x33aveF6eXfKR7VVc"
        "27VveKXZwP0h+Vfw/VfErXhvZbBkzfi+s1BxXc+9fF7/YMb9zmXXX3j27qxlL//x1eVfzL/5z7vTN/0rb11zl6zaYSVw"
        "d9/yVe371svrb018901uc2fJnwO1IHC8K7O38XltRl8+YPkcVWzueiSbqcvWZfxwnWXvvZLnRjLi1fcXDN/1dtmePT8T"
        "OL43i8TiTH9OnfWuVV1vcW+R6vb85Hr1VNJ9g71Vu1wpuYpfT2XEOIlcfDZrN3pozXXKpZmKF7qXbdtXHI/WGmV8kH7b"
        "WH7nyaQI979V1MHR6lOaKa0iL3Km3FoFylrj4e8U/kymFg/ubLNiDWqKg3Z3NtdW7vKVQbEYFwWo6OtRtvX1pcR+8Oph"
        "Vkue9JzdInvePYZAZ2+pJ7yZNTYeLasKebS1VeyC9h5VPmwq62nM3rmRzi/u7Cyf1ufaJc/jpUnUcIMrFd8P/mOvib1g"
        "mfjN8lZDHlDJWv4w6OWuP3mz8h/IJPKOOhP6Z+977tD74N16zS/frDUuCePSje/q+EY1KOvqgiy6D46DN679I796tXJY"
        "869dm8TuHwWt+b53tuD/sNVuMO8cvjolk0Pj6XSI0am902UYhxenG3+LOylGG4eDxtpyHyLyi7XiEekjnfBxt/XtsPc5"
        "PtzFhw2CY7v30QB1d0ZR/aeDU6J2B/nZFB9Pu6osvCxHmd3Di/12oZNnx6dt3EdHeYGwDBHRDWoEBjcPvsftKq6ZlOW+"
        "zxTMbCr9p0kLh1F/tuiB9A8JZ4RbF/euUtqiDrZ1YVjEJzJkMg4NtyQ9TsnWDMHz/sUja5xWOL14MG18nfOAEoGYyVmV"
        "6JhYrERNukSobyjSCifFaGtL2c6NPUiwk58ehpgeX9z/TMjRgJKqVt4g0sBSwh35k17qugyM/SBu9xd0/RUZAIJXic0V"
        "djj3lYqNkTOw1g8Blx6tF0u+U7znRPADamvaOpXJSBKDQx7RCe2qJJwmg907IsFL926b6jT/EqpGj5tIg7mmapoN3VzT"
        "tr7uLBAyUSSX/iLtapbQtToiwYl0ieZ9AusGhOWnkqrV2gtB97C2NTlgPHgCtGdYDApdl8vTh7ravnunBNUYMiQJvJQj"
        "3QXwiDVhvD9S2t3X4amv7OSgcJzd3gSoR6oq47fabwJQUmu7J8ySMdsVlZ7WZZkq8+di0nx5g2mr6m9aqvIsI1EXpvOP"
        "+5zueveC4/u4faROm12sKjE/KUT4qTajgpaq5nuSf0Lw3DpXWzFQe1Ai/uB8MCNzvgjaMsxeAgfNi6smF8+/lkjjCBGz"
        "5km7MJsjpIQowQMJTJtKzz5p2wh1pOEm6BzZXY+Mq6kisl2aXhmfeqUzPLMVGrIlWsIGP5cuW59n2DkzPKKguKQh6ZDV"
        "WLpmG2rmpOaShrkgEXVUsNAzjaphSqE34pJh+IEZz7cSkxsojS3DhbahkLQDvdmzULxnzNmGWdEVtSzNf91PqMuvLZBy"
        "fIUbJct0mGFIXeDBnNG0nUg25pryRepTLlq+4aEgQeuDnS+1nVEHPgKnSayQwamSJsdxmqS/jHf34zj5bDNMb5zFYXpn"
        "/MLLTrvjrH/8aHNr99mj7ulp/GwzjZ7h5+0iebo1OKEP1xqnx08az+7eSTqjJkpCIKZRmP86e++s+Xqafr69dZBE8eZg"
        "PtoexPvj78uMIJB0Y4DKaK8YMjcQzOWBG/92gvIfq1xH0v4bSEY/Q3oIQxU6h1RxMFAMae8NqeuUGxok0onnQBnklOSZ"
        "UcgelH9yfYNMDQso8oPGxUWjukEM2TWp4HRiV02nfSol2b549LaQxgtdPILLBQcXZotXono/2OsblrCAU+cCySYEsTNI"
        "bWFiYZpcVBVm6cwul4wRNkqlqo9F2RDMNGSPW3omFOhz26FnXNhEA5wbZiYHVq4a9OjK2K3P7Y3eWFi4/nuXfe+7y5dY"
        "zfelEgbeS68747t/8MY7/RsPrpT88oIQ/4U/z+2SHn8+fzq+UePXv+PBwi/l592rl13r+pF7HCxdq1XvcN4u+z+sWmbZ"
        "XUhPA1Zh/sK1q0dO8Ltpgb0PAgH/ifvS8KPFf/b/AnyZQ/A=",
        (128, 128),
    ).view(np.int8),
    unpack(
        "eNptmemTW9d14O99O94D8B7WBtANNHpnd7MpLk2KmxYrkqWSt7ETVVyJk4qr8sE1lapJvsx358M4lfwHnkpNaiYeu5xU"
        "Isl2LIkiRVKkRHFvks1u9r4A3dgelge8fZvzAMpyqobFQnX/+rz7cM8592zX3NnkJ1qHJj2ylhxtsmkzb+5sFqItar1I"
        "rGVzzRyZIM2dBj+xQyUOcSc5ukJm3RyQQnRn1KRLnWxuJY8kVi4h2lY9uuezOunM5boSENJTTZ5ss8hyxsdoTy4ptE1U"
        "SB47OskQwkgBCOkRRpdmHGQxCTM57Swzk9ZIjOYTVqdZzqKOCiSUGqFjUthqdsohqWk4y8KklaaFdLjRafZcJUwCCaXS"
        "As1nGs1Oz1KdRIzCjC5GlWHXYBtY3Y0rQExatGlnxGiweL+rRWNUitGdMZPTLLbhxbraLhCTdsiMGrIarKeKZUVk9Yio"
        "t8IbykhiRCWZ/TqQFKdL9VppZCyqRhx5V2S1iGhsV+VUNzGSP6z5DJAUZ8jrkV53LJrv7HKuZ+rFTIRKMnkb4coz1DoE"
        "kh2NJGgpYXNmRSspJc/0ixk6njdSDYS1g+5eD0h2lB5JsHSDM7Vqx1+ZOYaXh27rF9/bF7tT+973r0SApJ/evmDU/kWc"
        "6u5/lw5/MnPs9vIQ/k2re6LeneKuxP3vAUk/xc3/OCvXp7pc+MZ3feFhLLn9l/HNP3zl3du/nlu58roARKb/sokX//zd"
        "n6/MffwsfV54+MPkduKHJ6iGcPvX91+ObX0ARKYTr/2XHUn4+cp98dVPH6/nDpOyXdvvVovTMW7YGtKA9KJ2+XDfKCYm"
        "OZRypPWcnJRVZafeEKZj+VQvbwPpRdW91kFbSEzmLZEY8tqV2JHEAZud3EFRdEv3OSAziQR7MB/fiSDUucd7XjseO1LJ"
        "LZQ8D0X3vOgXCpCZRGUhR296EbTHUd1bexZ70G04wy6dVEwqkaHCQDqVRoqg3aSpUJlklNizlIMusliUERQzTEvxFJBO"
        "BWE/iwRTCUtMWtqmdzvyfqUe3UwvptgFIUcCqWj7nb2Gn04vstIRLj2QYbdb1dBiKlFg5kIDmTI2d0LpxYSQiUyX3Ipl"
        "TW928xMNlZ9Ybp4IA/G06e7m6FiDsiaqa7mJkjthWfXJ6aftgsq3Z1I7ZSCeVp+ZbKwVKKstHe0+2g2bkZqjNZoHx1O+"
        "f5xlW0BanNNW9pTjZNyXpjvMbliO1LjammUQKX9BqB8VgLQ4buug5xFkfEElwnME9pEPOyV8DyHs+XD8sO8jYD7h+RgI"
        "wgSG330SIRAB7PsukOAxAoAP4qTv4uAZEKeQizyMXcoPFsYBJl0XYRcjEt4C61Cwjg//QcIN3ot9THnId4M/eejgnfWf"
        "Lr/3YefHP/ubi2+OvPJfxwtAnvz0Pfny//rJ33x/buSvz53hD955/6fL6//jF79uTl9880fDc2/8OZAnP13/57+vfDT9"
        "/bkfHU//92M6CaZk1oSDcBznhZagckCGWgy7xdXio74QbYQVneTMcLsSXeXDOB/TQk0eyFCrzTfojfCoHwsrkbruOFy7"
        "yOjTrO1WQ0plTAbSZosuYmbsqhs66NoJ3clzbX+ewQblVlGuZ+0AabN+eEonqKqLusPNRsylMgmJiVIk0kmtbJTLQNIp"
        "KU7QBEKWph0eAIlkEiwEKqmrk8RhtdQDkk6xNIpT4J9A1H2bUhmB1F02XkES2vO5EJAwRdpWgq2EKWRWIpRNeYwQhE+H"
        "RFIZhWsOkDBlxTjXJMNUmWFxGQWWgX8YuZjELiL9AQGTYTAv9j0w+sCoBNgdk17ABgQR8ElgDxHIARq4C+o/ELhCINd/"
        "zAeBvv1hRbAtCAeOBv6DAgdBwUPE4ElwLS/Wqp5LC4hhhtf9oY2Sq7eBTBwFEhPXo9yGXleVWMs8l7apNBa2/aFVRavq"
        "QCaO2hJPCNtRbrVtOiUc7CF4uRs4IIEIcDx4nx98G/gI3tl/eQDAuUGQAEcH4gU76PPATTEeaAP1vzkOlPN7BHY6UBV6"
        "vidYNkBfkuCh4Cc4D3hwvuC1/3/9eAP9wBPP9RPoycXPz1dfPwjOV3+dYOVgJ4E8MVjH/9JmfVs+lwnshZ9/n75M8BmI"
        "YOSFq4URzzyTpDfS3bsbX0s+XAOCcqZ4oa6nH8kbhReXVsNVa8TL2wevCqvdu7m99WNJICiX30XZE6uP5FzpmfAiGrwR"
        "dOPC2h6k9oEe4D2EO3gjGuiAIPp76eu4L4Mx2VeRB1t2i1YsGy/kkvE4tdLWVjpfHAIZSgLJhKnqltZcW10pWqPZuBSP"
        "Dad6K21mqfSgB2QoKQ2FgVS3mN0n5S3GtiLpfD3qjvjtGLmkaz0gOS4fq8QZX+qQ3WW7xdiZSNpns7sSAhnFftIGkuP8"
        "PMXWEMjomn4P910Bg8rhC4LnU4GvBn4fIK8f8QjcPwpkP0h6wckBewWGDH4MYmTfXgP1BCofuF1A+m4URNmBBz032sAd"
        "A6fzBzJ9u/sBwv7jk2s3Hpbv3S/tnHo5f3Iq8lIWyL3Py49ub1RPjZ87mRydOvH4ZPnGw7Xa5q2lEy/nF8/l5sJA7n2+"
        "tntw9+6J8XOLYyczhQcNfOX6uNpMifPrmy+MCa9ngVy6Od5RYsmApIfmTzxojF65TqUiant2ffPEKyPTHJBLN6lYvNMN"
        "yPTpXHLj6Ma9vSeflT65853Xjg2fPyFFgWw9erJ5/84n3zlzfvjsqYSwcfTOvb3yh/fu7hdfO/Z2PHr2JJCtR+Wb1/bv"
        "Fs+cfzslvLg4LRMzsyh7Nl681O5cqYg3SCCLI+il5AJzqaVcCcnK8rRsz8yy0vTwqcvtzsc3zYMMkMURdk54RbzcUj7u"
        "3mF1m7R6K2Jm9cVdv7gtpVcvNoHcd8UDvnzK3y1Ia0njhE1KvRXr5a3YOl/cps+rQ0tA7rtW4/h2hN8t0PrZ9Yh5oWtv"
        "y48/v/ari38wckqqHhWBPMPy548/+Pji8BunVEp/3bzQsreVG5cefvLqH4wcP2+QCMgzrFy6cePuq8NvHKcXDocVLv+L"
        "66cVuWW8ce2LbwuJC1Eg13552iw3zTeu3v52KjR2ROEWf3G9gHvbnbevffHWYjYWAnLtlwWkHtbevnr7rdzJYZ8chCeH"
        "tH0Ge4TDuECCGIVs0seM5xA+RUJm9mzKQq7DYIL2SAuIh20Hgp6DGcKj3SB3930V/Bk74FWUA8QNjqVHQc6FY+kRAxka"
        "vC+QgeWfyyAK0nMgQ3n9SAIu7AWHGQ67R/fzQT+qQkGASQi3ZP9cQDAfeD/keSc4FxAJgr8Gq8MbsaglxKUetbZy5OTU"
        "5nRmbx+IFF/iWs9Wj8zPb44VyjtYfJQQ1eUHZnjn5NTk4e54DogUV588jOo78/OTta2RUa80v7Z7nI9Etl6793C8iHEJ"
        "yPbG8VBUdl+7/WhcilVcr3RibXeObYh+8d7DN0K7QxSQ7Y25ihBFxduP3mhbXGIhFrKGzP2Z942zraLfmnq3A6SomGPV"
        "zodnxxv+jFz77ULMtIb43zpbE7hVPP2RUp4EUlR47fJICY83Tvc+yDfqU0uyur15PfoI/3AmPHbwGgZSsbfvLD+K4Pk/"
        "CzeGhbP1qUNZ/SLxYPUm/8MZ8lVyogSkYn+xyt9c4ef/jAydb2a/jOr98N9POv0M0k8Zfj/yYPQ7md/LO4Pf+smqn3fs"
        "niYwoyaVzytdm1tr8zqQEDdKmUAMjatve6TdGxYYa7SoEUzX7jH+VhVIiLOKRUJnDK1nCe0V1w+5DhXiOY5uaZ7p6jQQ"
        "xwPCs3RX8QzPhgzAuQ7N8SEOtTTKwEZAHI8OhYB0Fcp1daKfjEnSpwkTXMrzqH7FCIAkaBMcE8q/YLuQsBkCcqXvWhBM"
        "nWC3JEEwkKKhIXQpz32ePf1+EQFL/C6f9hM6HqRHPMg3Xj/r/a7eCKL4IA9CvRFn87wWHUOSJlhruHXQbQJpxaJsVkkK"
        "Wxre1J9xcVbktZF0J0f71lpYK9VbQFqxEUPEo/6WFt7w1xBlhWjkiRRWSbdjJNmuDsRjPDpquKTiGFy8a1CWR6MQ0iVC"
        "czu0ZUQZIB4TMnw6rCkObRpEPC4PMVHBnthz51Yr2J+4pQGRKCFHM8/mDp7hKbf2JC6TTLS4J9kxerUy86TbmwYiUUWm"
        "kVXog2cz2lIOnTrfrBtPK9z/vPT21JidOydvALEPn+L2/3337RMp+3yu/ezU+Vt1w/nFRxshcmrstZqcnwViHzq/+vde"
        "hzyRek2uvhSiD6dH7ZWpaPnSSaG68kdH7pSBoOxKZPrB0kmZXTnz9Scb9OHWqF2898FLsWWhuri19uoiEJQtfnB/anZZ"
        "ZhcrS+Pf8zUmJjARkadVFTUtJBtAolGGj/OM6ppN8I2mrxExgadCiXBbRd2GaftAolGeDEnRtmt2tZbnNImacBAL6aNJ"
        "OUy6+92jKpA6G9OE8BHZk9xKk802CUY4UCckxnbCpDxCdstA6qwqTiqi40myMWPsJMYIOXJ9I/P+p29NnzyceeVWE0is"
        "el0sP/o/b50tHr5VkL9IjC3Jke7/vtOQ6tMnX3/SGn4JSKzavf4vo5v1s8XXzTsXRwgi5Pi+EBEoqqNAW676QGzkRwVK"
        "oNpdz/B7UPlQjk+FKT7sdxTScLWA2IiiwxHeb3dJ3VPxRk4RqxXl8ODRuRdCzoVQqA5EFirV9lLlnDjrJI7L7EZuS6y6"
        "O7fMDnohdFoonxOByIJ7e6ttIXH2dBvHzlTt3ahQbDATpx+rcXzFGKOBxNki2Tw++5j3cO1uMl61U1GhMX++jAk1/iiZ"
        "vlMBEmcbLy44NYL3HrHj+sf4eQmC+/2g368zB3UdwgOC0Fcy/UL2P9XzgziFPNW0RrWhud43xKvRJ3Vl7ew+kObMkDkl"
        "fOfqY7F+m2guqCY/qnHfi0xo9eiTq0cV7zaQ5gwX/5YyU38sXt27+LRLqaGo4Q+joQrmdnoF26sD0WI+kW2LuEz27EIF"
        "U6ofNbhkveC2uR2abmZ0IFqMk+N0ul0m6RalDqMv+5R+cexh0huQIFwElXl/H30CMSiIsYPa+Tnphw0INtjFz9ta6HOD"
        "Cj5IsYO+CCMKslxQDRODhoca1I3el3kQnqf6/bLn075bSG7MjhzxVl+a/McC7fz65pQKJDd/ZFufePkf6YJz6QqRKSSz"
        "syP1r0+pq0qB/nnGv/YRkNx8/egrT3WFLvxcHb/1K0vD1DBpIG90y4j0NE6JAcmyZKiV4LdYr0eZgmFpHjXMMPF2RDci"
        "6z2pxwHJssywi22d9dYjOmGxxhClUMUII8c7T8xxriIDUWhKGFdwfK1uhorlNmsQlJJjekXG6DxJdJtDLBCFzimcMGys"
        "1RPtjj/aIvVwVZYa+XvRxZZytlsoASmLco9bjUeNOcU7JqdapBquNjN3UnJ7sSVNHC62gZTF5mPJDLWNOUnJmPO9uu0o"
        "lN1LWSQpizk9zwJpu1TPJiJkC4t+TMj06mFH6SZ8rxUi5VCRGdKBtN2un9C1UAuHxIwT7ze5g94VBblkMMOAT6LfjSCC"
        "9AdFO2SLQXMC6QH3RxT9/NF3BTCpabExRxrh81SPLnfbGlkB4kqSMMzmejXclY22bVp8zIkU2Bzbocuqq2h1IK4U4fJ8"
        "plPDao3uNtfnmtf2ry9r7/3bX52fjf7Jmx4Csnb7en33g1/81fFT0Xe+hd31uU+u7Xf++Tf7rfj52R/R9h9+E8ja7c4v"
        "/91Yix8/9SPO+PZ3X0DMeOwd9/DCxN2HN8YuX081gYiT73SUqXN3P1oDIqdfQN8Yj0lvznT2pYc3NiT5+qdAxEnpxMVy"
        "S/pobaOSuv4pdhhO5UQ7rTpU1ecVUQHS4zknaiScOuF3BFXADsepdFoXTZuqoqgqNIH0eNpIOWG7TqCe2OHoEGmK41XF"
        "nLQa4chDtV4AIhnj9s4waXHtSOupAAXBsCnyKLvnxhthtZW+6wKRDH4c7Bbn2qqk1rbjUTY/fAMnH9yYPza2tFC8tQwk"
        "O3ojRt37bH56dml28vEX8eid/DC+ek3KPD42Nvvw8eQYkOwovvLpGPd4enZ24/PilB+RY/UIo0cJd4i2ZSVbBtIORyxC"
        "HXHZlF2DasiPoFjdSluuDzJOVDFABrXDlptQBJBxaimtUhnu7JZaT+Uvlr47msktTLAEkNJuq7Z2/+5387nc/BRNVYb3"
        "d0vO5w+etfKjmW+HvKMzQEq7zt3bjfV8PvdtFs3OckP/9r0Trf3PJof/9k/f2r/55DgL5MVvtu5sZWb+9s0f7N+/mxzn"
        "hkrfO/HhZGL//tafvvWTSXHpDpAXv/lhZvT2wdabP/hJaP7Zp6sreowpJcmjI1szculIrE4BCUVLlRfGZraMfGlovEGu"
        "rrRiTCO/MKnIM/Iy6UtDQELRRvysUZCN/DKU80ekg7kocXH2SKFAfXrZKOsrq0DY0MWJhZEidf0To9p9vP5cZr6QUz+9"
        "zD7ZqnQGMjPHMkX1+ifsw71Gg9TtoaiE3RFqj/QNpcX2gESHJAfz6T2HNRqqSZA6NxSlMgxt6aRfIk2tDiQ6RDEZ5OsO"
        "W1KZdofxeKbFTvBZFFGfel3DC0iTZfkJMh3ZaHktp0EyHsO0hBw1TmP1qWApmg6kyQpULlTAGy2hCgVX7aohShE3FD1y"
        "iNxaLKZJQLJsxONmI4eeX0tGGL92lRQlgl2gKAW5277ApYBkWWI8TpOK52+LthCLhP0CG2IiCub4SGPfr24BkVKhKNXz"
        "uRjb6LYOdyJhp8CGLdtNtPkIvVurd4FIqbBjMnw7xtJbDWdvMP9Bg1z51dxmkGJ+P58Oen+EvqpXn89/gpEr8j5NbS7d"
        "d9eXST4XR+czkdcngNx97K48Y9gcFT0vpl948dNUb+n+AcuurpyJo8LLRwockLuPD3j68cYZKlqYu5iMhQlT5ATHFA0I"
        "7qgrhzQgoSgQO6xAkSp3LTpM8CJnRXXXcmhKp3VNBhKKWpYABIV0jWkrNMKCyQpOwnRRFzk92gRic6wfwoKrYKS4Jg1F"
        "r2D6EBKhwO9iGgI6EJvzfRHTjoKxyXQd0B7LqD26Y3FEwhGETghIBKm2S1a4GOXEaLbbl9FKoBeHSHA9mhX7MprWZHUn"
        "RnFCKxLCPuHYZDB6IR2Dpl0GemXCcoJmlILSi4aETWOfdmzoc71AhmF9yN0+DTvCcCBAhkGMR/a7K2gQglbDBfOQTlD4"
        "BEnBJ103aIC9/iTNx1R/zOMG08PBjBGKAvgF1nSDYSpn+QRt2SzfwxxTMQQSCLQ/jhmCHZBMr8EymIMH7BBvODSGAEs3"
        "NSCkbwucBcojVRyyalS4xSV2SfPQqU6MHDIpkwAiCrsG1WtVC2OHMR7ZVHiFS5gVjfC7EyObFk3HgYiCqVYNvlsY28Se"
        "xA4/5E7bfzGl/fCP/+HBv3q3Pj7WA8JP/4UgvvXf/uFny95v73mTww//6LSd/OuvpYXqg3/9pyPug18B4aeTf/wn7mT1"
        "Z8v/ZCxcufl88OmR0MVB6RPUP/29g7oD/WCP8Ml+OYWoYDiA3EApz3UYzPeDssmjfWTbLNZ7FGsoMewZI1yHBuLaPczb"
        "rRjhGWIK92wbY93qmGGkYy+h41QYiGtbXT1E6ISX4NqhrFpBuoV8k+IIo0dNUFEWiKUjz/IjhGJRwggbVSukbrk8MrFt"
        "9Pgkk6eBWLpLMwZhKxYfidD5TJc/w5w+Ssykd92DvWeP9c+ARBdOEwvc6d26sXervNTIdHNnmKlTqSK57x5s15fKt4BE"
        "F6ZSi9qx/bqx/Zn+eK1fMQ76d9xvaPtz9a/690Gd2Z/u4UGx2T/rGP1+/05gLzbc7qXkG8IH3UnpfKRbeCoCGavI9J3u"
        "h5MXxMhkk9uKDeu91MF/6J9zonR+YouvTwAZqxx0LrOfixfECWl1pLs1Vp9Ud83D6r3Zl6XOosftAzFHdyvGndps9kyH"
        "nS8zW2Mrk6pauum1tJelKX7rJAnEHFU/25ORlj0zdYjpE5vJnlDr9eT63qk8jU5woSaQJttrt7dap0JZFJvp0JvJQ6FG"
        "HD41DTJPH+drL4SBNFlibV91yFD2eBeL88xOU1fSxeyLR95/9qzbkY7FBuSYkH/t/aW9LmcWR5mdmK703h6OTLWePfvN"
        "7ITmDsjx08OZ1tLeb4ZPRA784MYKFEpAXe0gKhhD+4Qb1OigYAfUSPe17nsEgYJbJwcsQQXEhagKyHdA/0Qws+qHXv/5"
        "EN8fzHsHl1f+IAL/7v6iH6ODue9AJuh3/P7InUTe573y9o5pt464/EQrdJR4hQHySDY1FU3xZjZEzaeOf94zt3fKx3yt"
        "yUy0Ihek4yaQR3KZmWl3GTMbiZ3nxiIaHhbpMEt1XBe1eafSAJLI0AwE0YAg9lAeyHjdOC27CMlVGg1kFD8iDIjNkwor"
        "+GSU4y2hIdsRroKBkNAXhEO2UGnbXETr9mUoikgioyFH2x4t9GUokhBpo9KOem0k+V2KtTFHM7pYb/mJSJMFAg7KsJwm"
        "1tq+JLmG32VYG/QgOm69FdcIIQ4kuGjxI55ba8fpHpvCX903gUKD+6Yv71NwED4H10eD4EL0U2W/Zv89EnRTBHK88cN8"
        "7YF40LyZ+ha7f44pLAGp5R9sDf3aTyW/ts+c24p541/ka3L9w4RS/habyG9esIDU8vJ73b2JcvJric08tzCwaf/eczCa"
        "dPtz/sDqpNePZ4gYyJCDuT1Ee/xcZjDnB0T5vmocZKLDjPXysQ9oz7xxOOkCkdLDDn3y/AdWyFx/GE6phpSJdl49Raka"
        "7V3KhB+uApHSncVXTKRZoUto8uCaZnJI1+iwbsQ1185IVR6Ib2hUlK7HPdUeilEtzURI92RSxJbmJjp0LA3ENzxbixKW"
        "pybCNXHIYw/qvWh9Z5RQc3iqvn1KANJqAyELKs5ObTWScx6brPd25qntrUIO28ek9hqQVntHLG5vF3DWFl/YP/zS54OG"
        "qd8ufbl3QIPeaNAT+4MjNLhkGsjgwLhBCPQI5J6rvH628oMX+Vfya5f/jvbf3b8LxBv/QfZI+utrP75BX5c/aZ2rvHO2"
        "8o1vpWbjxuW/O1SvypeBeOPfmHyZP278+Mbh0v67JjIw40DOZQyEHTfswVk3sEdhl/UCl3KhdEHIoBjHI13OtrBDkJ4A"
        "MpRHeRaNCMsNRqU+9+Xsot8IPr+PQ4N6LNjXV/dxg/vKfvH1/D5uYPdgq5D4x+rsWDxODu3xrMKvE5GlEpB8Op6i3RYb"
        "7qzHvO2nY3VyLJ4uE2h0XeHZtX0rAiSfTqNKPLIe7rCHy5wvsBZtiEQzR/a4nlApZRwgFilqNp3p9Thhv0bEBTZOG/oo"
        "6TZprmcmvOYeEIvUhaG2Tfc4001VKnrqEPPOk149asZPSquulASS1J3aFt80F9KSvTZK6ykf86VSZL2XiJ/U6NS+DSSp"
        "l8hmZzuxkNYSLLP6/wDkbErj",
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
