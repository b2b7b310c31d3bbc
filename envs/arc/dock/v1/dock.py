"""Dock: park a boat on every berth.

Actions: 1 to 4 steer the chosen boat, 6 clicks, and 7 takes back the last change.
Rules: the chosen boat has a white deck; a click on another boat chooses that one instead. Rocks and
boats block the way.
Goal: every yellow berth is covered by a boat, within 128 actions.
"""

from arcengine import Level, Sprite
from distill.envs.arc.board import WAYS, BoardGame, Cell, beside, cell_of, put

MAPS = [
    """
    #######
    #S...x#
    #.....#
    #s..x.#
    #######
    """,
    """
    ########
    #x.#..s#
    #..#...#
    #S.....#
    #...#.x#
    ########
    """,
    """
    #########
    #s..#..x#
    #.#...#.#
    #S..#..x#
    #.#...#.#
    #s..#..x#
    #########
    """,
    """
    ##########
    #x.#....s#
    #..#.##..#
    #.....#.S#
    #.###.#..#
    #x..#...s#
    #..x#....#
    ##########
    """,
    """
    ##############
    #s....#.....x#
    #.....#......#
    #..#.....##..#
    #..#..S......#
    #..####...#..#
    #.........#..#
    #....#....#.x#
    #s...#.......#
    #....#...x...#
    #............#
    ##############
    """,
]
LOOKS = {
    "#": "3333 3333 3333 3333",
    "x": ".... .bb. .bb. ....",
    "s": "8888 8dd8 8dd8 8888",
    "S": "8888 8008 8008 8888",
}
CLICK, UNDO = 6, 7


class Dock(BoardGame):
    MAPS, LOOKS, ACTIONS, FLOOR = MAPS, LOOKS, [1, 2, 3, 4, CLICK, UNDO], 10

    def on_set_level(self, level: Level) -> None:
        super().on_set_level(level)
        self._earlier: list[tuple[Sprite, Cell]] = []  # the chosen boat and where it was

    def turn(self, action: int) -> None:
        (chosen,) = self.find("S")
        before = chosen, cell_of(chosen)
        if action == UNDO and self._earlier:
            boat, cell = self._earlier.pop()
            self._choose(boat)
            put(boat, cell)
        elif action == CLICK and (other := self.clicked("s")):
            self._choose(other)
            self._earlier.append(before)
        elif action in WAYS and not self.find("#s", ahead := beside(chosen, WAYS[action])):
            put(chosen, ahead)
            self._earlier.append(before)

    def is_won(self) -> bool:
        return all(self.find("sS", cell_of(berth)) for berth in self.find("x"))

    def _choose(self, boat: Sprite) -> None:
        self.change(self.find("S")[0], "s")
        self.change(boat, "S")
