"""Keys: walk to the exit through locked doors.

Actions: 1 to 4 walk up, down, left and right.
Rules: walls and doors block the way. Stepping on a key takes it and opens every door of its kind:
the yellow key opens orange doors, and the pink key purple ones.
Goal: stand on the green exit within 128 actions.
"""

from distill.envs.arc.board import WAYS, BoardGame, beside, cell_of, put

MAPS = [
    """
    #########
    #...#...#
    #P..A..E#
    #..a#...#
    #########
    """,
    """
    ###########
    #P..#..b..#
    #...A.....#
    #a..#.....#
    #######B###
    #E........#
    ###########
    """,
    """
    #############
    #..b#...#..E#
    #...A.P.B...#
    #...#...#...#
    #####.#######
    #a..........#
    #############
    """,
    """
    ##############
    #E.B...#....b#
    ####...#.#####
    #....###.#...#
    #.##.A...A.#.#
    #.#P.#####.#.#
    #.#....a.#...#
    ##############
    """,
    """
    ###############
    #a....#...#..E#
    #####.#.#.#B###
    #.....#.#.....#
    #.#####A#######
    #......P......#
    #######.#####A#
    #b....#.....#.#
    #.###.#######.#
    #...#.........#
    ###############
    """,
]
LOOKS = {
    "#": "2222 2222 2222 2222",
    "E": "eeee eeee eeee eeee",
    "A": "cccc cccc cccc cccc",
    "B": "ffff ffff ffff ffff",
    "a": ".... bbbb b.b. ....",
    "b": ".... 6666 6.6. ....",
    "P": "9999 9aa9 9aa9 9999",
}


class Keys(BoardGame):
    MAPS, LOOKS, ACTIONS, FLOOR = MAPS, LOOKS, [1, 2, 3, 4], 5

    def turn(self, action: int) -> None:
        (player,) = self.find("P")
        ahead = beside(player, WAYS[action])
        if not self.find("#AB", ahead):
            put(player, ahead)
        for key in self.find("ab", cell_of(player)):
            for sprite in key, *self.find(key.name.upper()):
                self.current_level.remove_sprite(sprite)

    def is_won(self) -> bool:
        return bool(self.find("E", cell_of(*self.find("P"))))
