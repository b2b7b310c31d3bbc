"""What the bundled physics games share: boxes on a canvas under a score bar, and lives."""

import math
from dataclasses import dataclass
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

type Colour = tuple[int, int, int]
type Frame = NDArray[np.uint8]

WIDTH, HEIGHT = 96, 112
TOP = 10  # the rows above this show the score


@dataclass(eq=False)
class Box:
    x: float
    y: float
    width: int
    height: int
    colour: Colour
    vx: float = 0.0
    vy: float = 0.0

    def move(self) -> None:
        self.x += self.vx
        self.y += self.vy

    def touches(self, other: Box) -> bool:
        return (
            -self.width < self.x - other.x < other.width
            and -self.height < self.y - other.y < other.height
        )

    def keep_inside(self) -> None:
        """Stop dead at the edges of the field."""
        x = min(max(self.x, 0), WIDTH - self.width)
        y = min(max(self.y, TOP), HEIGHT - self.height)
        self.vx, self.vy = self.vx * (x == self.x), self.vy * (y == self.y)
        self.x, self.y = x, y


class Arcade(gym.Env[Frame, Any]):
    """A game fills in `begin`, `advance` and `boxes`. It ends when its lives are gone."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 60}  # noqa: RUF012
    buttons: int
    sky: Colour

    def __init__(self, render_mode: str | None = None) -> None:
        self.render_mode = render_mode
        self.observation_space = gym.spaces.Box(0, 255, (HEIGHT, WIDTH, 3), np.uint8)
        self.action_space = gym.spaces.Discrete(self.buttons)
        self._empty = np.full((HEIGHT, WIDTH, 3), self.sky, np.uint8)
        self._empty[:TOP] = 20
        self.lives, self.score = 0, 0.0

    def begin(self) -> None:
        raise NotImplementedError

    def advance(self, action: int) -> float:
        """Play one frame and return its reward."""
        raise NotImplementedError

    def boxes(self) -> list[Box]:
        """What to draw, the player last."""
        raise NotImplementedError

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Frame, dict]:
        super().reset(seed=seed)
        self.lives, self.score = 3, 0.0
        self.begin()
        return self._draw(), {"lives": self.lives}

    def step(self, action: int) -> tuple[Frame, float, bool, bool, dict]:
        reward = self.advance(int(action))
        self.score += reward
        return self._draw(), reward, self.lives <= 0, False, {"lives": self.lives}

    def render(self) -> Any:
        return self._draw()

    def _draw(self) -> Frame:
        frame, boxes = self._empty.copy(), self.boxes()
        for box in boxes:
            x, y = math.floor(box.x + 0.5), math.floor(box.y + 0.5)
            rows = slice(max(y, TOP), max(y + box.height, 0))
            frame[rows, max(x, 0) : max(x + box.width, 0)] = box.colour
        # The score is drawn in the player's colour, as many real games do.
        frame[3:7, 2 : 2 + int(self.score) % (WIDTH - 4)] = boxes[-1].colour
        return frame
