"""The four stacks."""

import htpy as h
from htpy import Node

from game.features.play.screens.die import die
from game.markup import remembered
from game.rules.cards import COLORS, POINTS, Color
from game.shell.widgets.buttons import tap
from game.shell.widgets.cards import points
from game.shell.widgets.colors import color_label
from game.translation import _


@remembered(8)
def stacks(colors: tuple[Color, ...], choosing: bool = False, *, alone: bool = False) -> Node:
    """A player who is `alone` chooses on a 6 too."""

    def stack(face: int, color: Color) -> Node:
        worth = points(POINTS[color]) if color in colors else _("No cards left")
        inside: Node = [color_label(color), h.small[worth]]
        look = ["stack-of", color, color not in colors and "empty"]
        if choosing and color in colors:
            return h.button(tap("choose", color), class_=look)[inside]
        return h.div(class_=look)[inside, not choosing and die(face)]

    key = h.p(".die-key")[
        h.span[die(5), alone and die(6), _("You choose")],
        not alone and h.span[die(6), _("The player on your right chooses")],
    ]
    row = h.div(".stacks")[[stack(face, color) for face, color in enumerate(COLORS, 1)]]
    return row if choosing else h.div[row, key]
