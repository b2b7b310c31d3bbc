"""Scenes: what a model knows of a game's pictures, laid out for compiled code."""

import base64
import zlib
from typing import NamedTuple

import numpy as np

from distill.runtime.blobs import BLOB, MOST_BLOBS, Pixels, Scene, Table
from distill.runtime.figures import FRIENDS, MOST_COLOURS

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
