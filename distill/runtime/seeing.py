"""Seeing: from pixels to the places where objects are."""

import base64
import zlib

import numpy as np
from numpy.typing import NDArray

from distill.runtime.compiling import compiled

type Pixels = NDArray[np.uint8]
type Table = NDArray[np.int64]
type Sightings = NDArray[np.float64]
type Scene = tuple[Pixels, Pixels, Table, Table, Table, Sightings]

SIGHTINGS = 5  # their place in a scene
MOST_BLOBS = 256
BRIDGE = 2  # pixels of one colour this close are parts of one object
STRETCH = 64  # bytes that are compared with the background at once

# A blob is a patch of one colour. Of each pair of columns, x comes first; FAR is exclusive.
COLOUR, NEAR, FAR, AREA = 0, 1, 3, 5
# A look is one way that a kind of object appears. It has a COLOUR too, and is found in the zone
# from NEAR to FAR. Whatever reaches past CUT_NEAR or CUT_FAR is hidden.
KIND, SIZE, CUT_NEAR, CUT_FAR = 5, 6, 8, 10
# A sighting bounds an object's top left corner, which is uncertain if it is partly hidden.
OF_KIND, LEAST, MOST, MISFIT, TAKEN = 0, 1, 3, 5, 6


def unpack(text: str, shape: tuple[int, ...]) -> Pixels:
    """A picture from the text that stands for it in a model."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), np.uint8).reshape(shape).copy()


def make_scene(background: Pixels, field: list[int], looks: Table) -> Scene:
    """`field` is the left, top, right and bottom of the part of a frame that is looked at."""
    cover = background.flatten()  # the background with the blocks that stand
    blobs, sightings = np.zeros((MOST_BLOBS, 6), np.int64), np.zeros((MOST_BLOBS, 7))
    return background.ravel(), cover, np.array(field, np.int64), looks, blobs, sightings


@compiled
def colour_at(pixels: Pixels, at: int, channels: int) -> int:
    if channels == 1:
        return np.int64(pixels[at]) * 0x010101  # type: ignore[return-value]
    return np.int64(pixels[at]) << 16 | np.int64(pixels[at + 1]) << 8 | pixels[at + 2]


@compiled
def add_run(blobs: Table, count: int, colour: int, left: int, right: int, y: int) -> int:
    """Join a row of pixels to the blobs that it touches; return the new number of blobs."""
    top, bottom, area = y, y + 1, right - left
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
            count -= 1
            for column in range(6):
                blobs[i, column] = blobs[count, column]
    if count == len(blobs):
        return count
    blobs[count, COLOUR], blobs[count, AREA] = colour, area
    blobs[count, NEAR], blobs[count, NEAR + 1] = left, top
    blobs[count, FAR], blobs[count, FAR + 1] = right, bottom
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
    background, cover, field, _, blobs, _ = scene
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


@compiled
def bounds(blob: Table, look: Table, axis: int) -> tuple[int, int]:
    """Where the object's near edge can be along one axis, if the blob shows it in this look."""
    by_near, by_far = blob[NEAR + axis], blob[FAR + axis] - look[SIZE + axis]
    if by_far < by_near and by_near <= look[CUT_NEAR + axis]:
        return by_far, by_far
    if by_far < by_near and blob[FAR + axis] >= look[CUT_FAR + axis]:
        return by_near, by_near
    return min(by_near, by_far), max(by_near, by_far)


@compiled
def misfit(blob: Table, look: Table) -> float:
    """0 if the blob is just this look, 1 if it is twice or half as long, infinite if it is not."""
    if blob[COLOUR] != look[COLOUR]:
        return np.inf
    total = 0.0
    for axis in range(2):
        if blob[FAR + axis] <= look[NEAR + axis] or blob[NEAR + axis] >= look[FAR + axis]:
            return np.inf
        least, most = bounds(blob, look, axis)
        length = blob[FAR + axis] - blob[NEAR + axis]
        total += (most - least) / (min(length, look[SIZE + axis]) + 1)
        total += 0.01 * (length != look[SIZE + axis])
    return total


@compiled
def name_blobs(blobs: Table, count: int, looks: Table, sightings: Sightings) -> int:
    """Turn each blob into a sighting of the kind that it looks most like; return how many."""
    seen = 0
    for i in range(count):
        best, least_misfit = -1, 4.0
        for look in range(len(looks)):
            off = misfit(blobs[i], looks[look])
            if off < least_misfit:
                best, least_misfit = look, off
        if best >= 0:
            sightings[seen, OF_KIND], sightings[seen, TAKEN] = looks[best, KIND], False
            sightings[seen, MISFIT] = least_misfit
            for axis in range(2):
                least, most = bounds(blobs[i], looks[best], axis)
                sightings[seen, LEAST + axis], sightings[seen, MOST + axis] = least, most
            seen += 1
    return seen


@compiled
def see(scene: Scene, frame: Pixels) -> int:
    """Fill the scene's sightings with the objects that the frame shows; return how many."""
    _, _, _, looks, blobs, sightings = scene
    return name_blobs(blobs, find_blobs(scene, frame), looks, sightings)


@compiled
def see_blocks(
    scene: Scene, frame: Pixels, state: NDArray[np.float64], first: int, spots: Table
) -> None:
    """Note which blocks stand, and keep the scene's cover in step so that they make no blobs.

    A row of `spots` has a block's two opposite corners and its colour. It takes both corners to
    change a verdict, as things fly past.
    """
    background, cover = scene[0], scene[1]
    pixels, (_, width, channels) = frame.reshape(frame.size), frame.shape
    for block in range(len(spots)):
        near, far, colour = spots[block, 0], spots[block, 1], spots[block, 2]
        stood = colour_at(cover, near * channels, channels) == colour
        stands = colour_at(pixels, near * channels, channels) == colour
        if stands != (colour_at(pixels, far * channels, channels) == colour):
            stands = stood
        state[first + block] = stands
        for y in range(near // width, far // width + 1 if stands != stood else 0):
            for x in range(near % width, far % width + 1):
                for channel in range(channels):
                    at = (y * width + x) * channels + channel
                    cover[at] = pixels[near * channels + channel] if stands else background[at]
