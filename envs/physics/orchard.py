"""Things to catch and to dodge, in changing numbers and slower than a pixel a frame."""

from .arcade import HEIGHT, TOP, WIDTH, Arcade, Box

BASKET_SPEED = 2.0
APPLE_SPEED = 0.6
STONE_SPEED = 0.85
DROP_CHANCE = 0.04
RED, GREY = (220, 40, 40), (110, 110, 120)


class Orchard(Arcade):
    """Catch apples in a basket and keep it clear of stones.

    Actions: 0 nothing, 1 left, 2 right.
    Laws: apples and stones appear at the top by chance, and each kind falls at its own speed.
    Rewards: +1 for an apple, -1 for a stone.
    """

    buttons = 3
    sky = (170, 215, 240)

    def begin(self) -> None:
        self.basket = Box(42, HEIGHT - 10, 12, 4, (140, 90, 30))
        self.falling: list[Box] = []

    def advance(self, action: int) -> float:
        self.basket.x += BASKET_SPEED * (0, -1, 1)[action]
        self.basket.keep_inside()
        for thing in self.falling:
            thing.move()
        caught = [thing for thing in self.falling if thing.touches(self.basket)]
        self.falling = [t for t in self.falling if t not in caught and t.y < HEIGHT]
        if self.np_random.random() < DROP_CHANCE:
            x = int(self.np_random.integers(WIDTH - 5))
            apple = Box(x, TOP - 4, 4, 4, RED, vy=APPLE_SPEED)
            stone = Box(x, TOP - 5, 5, 5, GREY, vy=STONE_SPEED)
            self.falling.append(apple if self.np_random.random() < 0.55 else stone)
        return sum(1.0 if thing.colour == RED else -1.0 for thing in caught)

    def boxes(self) -> list[Box]:
        return [*self.falling, self.basket]
