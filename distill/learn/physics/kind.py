"""A kind of object, as the author knows it."""

from dataclasses import dataclass

from distill.runtime.scenes import NOWHERE, Box, Look, Sprite


@dataclass(eq=False)
class Kind:
    looks: list[Look]
    zone: Box  # as in a `Sprite`
    cut: Box
    leap: float  # the furthest that it strays from its course in one frame
    haunt: Box = NOWHERE
    art: str = ""
    name: str = ""
    slots: int = 1
    patience: int = 0  # frames that it may go unseen
    is_player: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.looks[0].size

    @property
    def sprite(self) -> Sprite:
        return Sprite(self.looks, self.zone, self.cut, self.haunt, self.art)
