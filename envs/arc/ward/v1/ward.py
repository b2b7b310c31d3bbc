"""Ward: slip past the guards to the exit.

Actions: 1 to 4 walk up, down, left and right; 5 waits.
Rules: after each action, every guard takes a step, turning back first if a wall is ahead. Red
guards set out to the right and orange ones downwards, and no frame shows which way they face.
Meeting a guard loses the game.
Goal: stand on the green exit within 128 actions.
"""

from collections.abc import Iterator

from arcengine import Level
from distill.envs.arc.board import WAYS, BoardGame, beside, cell_of, put

MAPS = [
    """
    #######
    ###P###
    ###.###
    #h....#
    ###.###
    ###E###
    #######
    """,
    """
    ###########
    ####v######
    ####.##.###
    #P.......E#
    ####.##v###
    #######.###
    ###########
    """,
    """
    ###########
    #P.#..v..E#
    #..#......#
    #.h.....#.#
    #..#......#
    #..#.h....#
    ###########
    """,
    """
    #############
    #P..v..#..v.#
    ###....#....#
    #h.......#..#
    #.####...#..#
    #..h.....#vE#
    #############
    """,
    """
    ##############
    #P.v..v..v...#
    #............#
    #.h.#....#.h.#
    #...#.h..#...#
    #...#....#...#
    #h.....v....E#
    ##############
    """,
]
LOOKS = {
    "#": "4444 4444 4444 4444",
    "E": "eeee eeee eeee eeee",
    "P": "9999 9009 9009 9999",
    "h": "8888 8558 8558 8888",
    "v": "cccc c55c c55c cccc",
}
FIRST_HEADING = {"h": (1, 0), "v": (0, 1)}


class Ward(BoardGame):
    MAPS, LOOKS, ACTIONS, FLOOR = MAPS, LOOKS, [1, 2, 3, 4, 5], 1

    def on_set_level(self, level: Level) -> None:
        super().on_set_level(level)
        self._headings = [FIRST_HEADING[guard.name] for guard in self.find("hv")]

    def turn(self, action: int) -> Iterator[None]:
        (player,) = self.find("P")
        if action in WAYS and not self.find("#", ahead := beside(player, WAYS[action])):
            put(player, ahead)
        if self.is_lost():
            return
        yield
        for number, guard in enumerate(self.find("hv")):
            across, down = self._headings[number]
            if self.find("#", beside(guard, (across, down))):
                self._headings[number] = -across, -down
            put(guard, beside(guard, self._headings[number]))

    def is_lost(self) -> bool:
        return bool(self.find("hv", cell_of(*self.find("P"))))

    def is_won(self) -> bool:
        return bool(self.find("E", cell_of(*self.find("P"))))
