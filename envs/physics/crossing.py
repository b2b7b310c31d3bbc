"""Wrapping traffic, two-axis control, and no reward until the far side."""

from .arcade import HEIGHT, TOP, WIDTH, Arcade, Box

WALK = 1.0
LANES = {26: 0.8, 40: -1.3, 54: 0.45, 68: -0.7, 82: 1.1}  # top row: speed
CAR_LENGTH = 10
LOOP = WIDTH + CAR_LENGTH


class Crossing(Arcade):
    """Walk across five lanes of traffic.

    Actions: 0 nothing, 1 up, 2 down, 3 left, 4 right.
    Laws: each lane has its own speed, and a car that leaves comes back in on the other side.
    A car sends the walker back to the start.
    Rewards: +1 at the top, after which the walker starts again.
    """

    buttons = 5
    sky = (70, 70, 76)

    def begin(self) -> None:
        self._start_walk()
        self.cars = [
            Box((x + gap) % LOOP - CAR_LENGTH, y, CAR_LENGTH, 6, (60, 150, 250), vx=speed)
            for (y, speed), x in zip(LANES.items(), self.np_random.random(5) * LOOP, strict=True)
            for gap in (0, 47)
        ]

    def advance(self, action: int) -> float:
        self.walker.x += WALK * (0, 0, 0, -1, 1)[action]
        self.walker.y += WALK * (0, -1, 1, 0, 0)[action]
        self.walker.keep_inside()
        for car in self.cars:
            car.x = (car.x + car.vx + CAR_LENGTH) % LOOP - CAR_LENGTH
        across = self.walker.y <= TOP + 2
        if across or any(car.touches(self.walker) for car in self.cars):
            self._start_walk()
        return float(across)

    def boxes(self) -> list[Box]:
        return [*self.cars, self.walker]

    def _start_walk(self) -> None:
        self.walker = Box(46, HEIGHT - 12, 4, 5, (120, 240, 110))
