"""What the bundled games share: a board drawn from text, a step bar and the turn loop."""

from collections.abc import Iterator
from typing import ClassVar

import numpy as np
from arcengine import ARCBaseGame, Camera, GameAction, Level, RenderableUserDisplay, Sprite
from numpy.typing import NDArray

type Cell = tuple[int, int]  # column, row

CELL = 4
STEPS = 128  # for each attempt
WAYS = {1: (0, -1), 2: (0, 1), 3: (-1, 0), 4: (1, 0)}


class StepBar(RenderableUserDisplay):
    """The bottom row, which empties from the right."""

    left = STEPS

    def render_interface(self, frame: NDArray[np.int8]) -> NDArray[np.int8]:
        frame[-1] = 3
        frame[-1, : -(-self.left * 64 // STEPS)] = 7
        return frame


class BoardGame(ARCBaseGame):
    """A game of sprites on cells. Each letter of a map is a sprite; `.` is floor."""

    MAPS: ClassVar[list[str]]
    LOOKS: ClassVar[dict[str, str]]  # rows of hex digits, in drawing order; `.` is clear
    ACTIONS: ClassVar[list[int]]
    FLOOR: ClassVar[int]

    def __init__(self) -> None:
        self._bar = StepBar()
        self._turn: Iterator[None] | None = None
        camera = Camera(background=self.FLOOR, letter_box=self.FLOOR, interfaces=[self._bar])
        levels = [Level(list(self._sprites(text)), grid_size=(64, 64)) for text in self.MAPS]
        super().__init__(
            type(self).__name__.lower(), levels, camera, available_actions=self.ACTIONS
        )

    def turn(self, action: int) -> Iterator[None] | None:
        """Play an action. As a generator, it shows a frame of animation at each `yield`."""
        raise NotImplementedError

    def is_won(self) -> bool:
        raise NotImplementedError

    def is_lost(self) -> bool:
        return False

    def on_set_level(self, level: Level) -> None:
        self._bar.left = STEPS

    def step(self) -> None:
        if self.action.id != GameAction.RESET:
            if self._turn is None:
                self._bar.left -= 1
                self._turn = self.turn(self.action.id.value) or iter(())
            for _ in self._turn:
                return
            self._turn = None
            if self.is_won() and not self.is_lost():
                self.next_level()
            elif self.is_lost() or not self._bar.left:
                self.lose()
        self.complete_action()

    def find(self, letters: str, cell: Cell | None = None) -> list[Sprite]:
        """The sprites of these letters, everywhere or on one cell."""
        found = (s for s in self.current_level.get_sprites() if s.name in letters)
        return [sprite for sprite in found if cell in (None, cell_of(sprite))]

    def clicked(self, letters: str) -> Sprite | None:
        """The sprite with a pixel under the click."""
        x, y = self.action.data["x"], self.action.data["y"]
        sprites = self.find(letters, (x // CELL, y // CELL))
        return next((s for s in sprites if s.pixels[y % CELL, x % CELL] >= 0), None)

    def change(self, sprite: Sprite, letter: str) -> None:
        sprite.set_name(letter).pixels = self._pixels(letter)

    def _pixels(self, letter: str) -> NDArray[np.int8]:
        rows = self.LOOKS[letter].split()
        return np.array([[-1 if d == "." else int(d, 16) for d in row] for row in rows], np.int8)

    def _sprites(self, text: str) -> Iterator[Sprite]:
        rows = text.split()
        left, top = (16 - len(rows[0])) // 2, (15 - len(rows)) // 2
        for row, letters in enumerate(rows, top):
            for column, letter in enumerate(letters, left):
                if letter != ".":
                    layer = list(self.LOOKS).index(letter)
                    yield Sprite(self._pixels(letter), letter, CELL * column, CELL * row, layer)


def cell_of(sprite: Sprite) -> Cell:
    return sprite.x // CELL, sprite.y // CELL


def beside(sprite: Sprite, way: Cell) -> Cell:
    column, row = cell_of(sprite)
    return column + way[0], row + way[1]


def put(sprite: Sprite, cell: Cell) -> None:
    sprite.set_position(CELL * cell[0], CELL * cell[1])
