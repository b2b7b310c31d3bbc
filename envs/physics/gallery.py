"""Shots, moving targets, and a pursuer."""

from .arcade import HEIGHT, TOP, WIDTH, Arcade, Box

GUN_SPEED = 1.5
SHOT_SPEED = 3.0
SHIELD_SPEED = 0.5
DUCK_SPEEDS = (0.4, 0.9)


class Gallery(Arcade):
    """Shoot ducks past a shield that follows the gun.

    Actions: 0 nothing, 1 left, 2 right, 3 fire. One shot flies at a time.
    Laws: ducks swim across at their own speeds. The shield pursues the gun, but more slowly,
    and swallows shots.
    Rewards: +1 for a duck.
    """

    buttons = 4
    sky = (24, 70, 60)

    def begin(self) -> None:
        self.gun = Box(44, HEIGHT - 8, 7, 6, (240, 130, 200))
        self.shield = Box(10, 80, 13, 3, (150, 150, 160))
        self.shots: list[Box] = []
        self.ducks: list[Box] = []

    def advance(self, action: int) -> float:
        self.gun.x += GUN_SPEED * (0, -1, 1, 0)[action]
        self.gun.keep_inside()
        self.shield.x += min(max(self.gun.x - 3 - self.shield.x, -SHIELD_SPEED), SHIELD_SPEED)
        for thing in *self.shots, *self.ducks:
            thing.move()
        if action == 3 and not self.shots:
            self.shots = [Box(self.gun.x + 3, self.gun.y - 5, 1, 4, (255,) * 3, vy=-SHOT_SPEED)]
        hit = [duck for duck in self.ducks for shot in self.shots if shot.touches(duck)]
        self.shots = [s for s in self.shots if s.y > TOP and not (hit or s.touches(self.shield))]
        self.ducks = [duck for duck in self.ducks if duck not in hit and -8 <= duck.x <= WIDTH]
        lane = 18 + 12 * int(self.np_random.integers(4))
        if self.np_random.random() < 0.05 and all(duck.y != lane for duck in self.ducks):
            x, way = (-8, 1) if lane % 24 == 18 else (WIDTH, -1)
            speed = way * self.np_random.uniform(*DUCK_SPEEDS)
            self.ducks.append(Box(x, lane, 8, 6, (250, 220, 70), vx=speed))
        return float(len(hit))

    def boxes(self) -> list[Box]:
        return [*self.ducks, *self.shots, self.shield, self.gun]
