"""Lamp: make the lamps on the left show the pattern on the right.

Actions: 6 clicks.
Rules: a click on a lamp switches it and its four neighbours between blue and yellow.
Goal: every lamp has the colour of its dot in the pattern, within 128 actions.
"""

from distill.envs.arc.board import WAYS, BoardGame, beside

MAPS = [
    """
    ooo.#.xxX
    ooo.#.XXx
    """,
    """
    ooo.#.Xxx
    oOo.#.xXX
    ooo.#.XxX
    """,
    """
    oOOo.#.XXxX
    oooo.#.xxxX
    OooO.#.xxxx
    """,
    """
    OooO.#.xXxx
    oooo.#.XxXx
    oooo.#.XXxX
    OooO.#.XXXx
    """,
    """
    ooOoO.#.XXxXx
    OoooO.#.xxXXX
    ooOoo.#.XXXxX
    oOoOo.#.xxXxx
    """,
]
LOOKS = {
    "#": ".33. .33. .33. .33.",
    "o": "999. 999. 999. ....",
    "O": "bbb. bbb. bbb. ....",
    "x": "99.. 99.. .... ....",
    "X": "bb.. bb.. .... ....",
}


class Lamp(BoardGame):
    MAPS, LOOKS, ACTIONS, FLOOR = MAPS, LOOKS, [6], 4

    def turn(self, action: int) -> None:
        if hit := self.clicked("oO"):
            for way in (0, 0), *WAYS.values():
                for lamp in self.find("oO", beside(hit, way)):
                    self.change(lamp, lamp.name.swapcase())

    def is_won(self) -> bool:
        pairs = zip(self.find("oO"), self.find("xX"), strict=True)
        return all(lamp.name.isupper() == dot.name.isupper() for lamp, dot in pairs)
