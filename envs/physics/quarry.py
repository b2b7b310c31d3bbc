"""Breakable blocks, and a boulder under gravity."""

from .arcade import HEIGHT, TOP, WIDTH, Arcade, Box

GRAVITY = 0.04
SPRING = 2.7  # the boulder's upward speed off the cart
SLANT = 0.08  # its sideways speed for each pixel off the cart's middle
CART_SPEED = 2.5
BLOCK = (8, 5)
ROWS = [(200, 110, 60), (210, 160, 70), (150, 170, 90)]


class Quarry(Arcade):
    """Throw a boulder from a sprung cart up into a roof of blocks.

    Actions: 0 nothing, 1 left, 2 right.
    Laws: the boulder falls in an arc and bounces off the walls. The cart throws it up, and aside
    by where it lands. A block that it hits breaks and turns it back. A cleared roof is rebuilt.
    Rewards: +1 for a block. A dropped boulder costs a life.
    """

    buttons = 3
    sky = (30, 26, 24)

    def begin(self) -> None:
        self.cart = Box(40, HEIGHT - 8, 16, 3, (90, 200, 220))
        self.blocks: list[Box] = []
        self._build_roof()
        self._drop()

    def advance(self, action: int) -> float:
        cart, boulder = self.cart, self.boulder
        cart.x += CART_SPEED * (0, -1, 1)[action]
        cart.keep_inside()
        boulder.vy += GRAVITY
        boulder.move()
        if not 0 <= boulder.x <= WIDTH - boulder.width:
            wall = 0 if boulder.x < 0 else WIDTH - boulder.width
            boulder.x, boulder.vx = 2 * wall - boulder.x, -boulder.vx
        if boulder.vy > 0 and boulder.touches(cart):
            boulder.vx = SLANT * (boulder.x + boulder.width / 2 - cart.x - cart.width / 2)
            boulder.vy = -SPRING
            self._build_roof()
        if boulder.y > HEIGHT:
            self.lives -= 1
            self._drop()
        middle = Box(boulder.x + boulder.width / 2, boulder.y + boulder.height / 2, 0, 0, self.sky)
        hit = next((block for block in self.blocks if middle.touches(block)), None)
        if hit:
            self.blocks.remove(hit)
            boulder.vy = -boulder.vy
        return float(hit is not None)

    def boxes(self) -> list[Box]:
        return [*self.blocks, self.boulder, self.cart]

    def _build_roof(self) -> None:
        self.blocks = self.blocks or [
            Box(x, TOP + 10 + row * BLOCK[1], *BLOCK, colour)
            for row, colour in enumerate(ROWS)
            for x in range(0, WIDTH, BLOCK[0])
        ]

    def _drop(self) -> None:
        x, vx = self.np_random.uniform((25, -0.5), (68, 0.5))
        self.boulder = Box(x, 45, 3, 3, (240, 240, 240), vx=vx)
