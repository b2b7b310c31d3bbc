"""Gravity, thrust and drag."""

from .arcade import HEIGHT, TOP, WIDTH, Arcade, Box

GRAVITY = 0.05
LIFT = 0.14
SIDE_THRUST = 0.09
DRAG = 0.97


class Hover(Arcade):
    """Fly a craft to one beacon after another without touching the ground.

    Actions: 0 nothing, 1 lift, 2 thrust left, 3 thrust right, 4 lift and left, 5 lift and right.
    Laws: gravity pulls the craft down and drag slows it sideways. It stops at walls and ceiling.
    Rewards: +1 for each beacon. The ground costs a life.
    """

    buttons = 6
    sky = (16, 24, 56)

    def begin(self) -> None:
        self._launch()
        self._light_beacon()

    def advance(self, action: int) -> float:
        craft = self.craft
        craft.vx = (craft.vx + SIDE_THRUST * (0, 0, -1, 1, -1, 1)[action]) * DRAG
        craft.vy += GRAVITY - LIFT * (action in (1, 4, 5))
        craft.move()
        if craft.y + craft.height >= HEIGHT:
            self.lives -= 1
            self._launch()
        craft.keep_inside()
        if self.craft.touches(self.beacon):
            self._light_beacon()
            return 1.0
        return 0.0

    def boxes(self) -> list[Box]:
        return [self.beacon, self.craft]

    def _launch(self) -> None:
        self.craft = Box(45, 30, 7, 5, (230, 230, 240))

    def _light_beacon(self) -> None:
        self.beacon = self.craft
        while abs(self.beacon.x - self.craft.x) + abs(self.beacon.y - self.craft.y) < 30:
            x, y = self.np_random.integers((4, TOP + 4), (WIDTH - 9, HEIGHT - 25))
            self.beacon = Box(x, y, 5, 5, (250, 200, 40))
