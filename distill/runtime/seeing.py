"""Seeing: which kind of object each figure is, and where that puts the object."""

import numpy as np
from numpy.typing import NDArray

from distill.runtime.blobs import (
    AREA,
    FAR,
    FIGURE,
    MASS,
    MIX,
    MOST_BLOBS,
    NEAR,
    Pixels,
    Scene,
    Table,
    colour_at,
    find_blobs,
)
from distill.runtime.compiling import compiled
from distill.runtime.figures import ANY_COLOUR, colour_count, gather, join_blobs
from distill.runtime.scenes import (
    BODY,
    CENTRE,
    COLOURS,
    CUT,
    HAUNT,
    IN_LOOK,
    KIND,
    LEAST,
    MISFIT,
    MOST,
    OF_KIND,
    ORDER,
    OUTLINE,
    SIZE,
    TAKEN,
    ZONE,
)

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
