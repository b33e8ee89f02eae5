"""The layout of a game's one-screen rules."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.features.play.screens.tile import tile_of
from game.shell.widgets.buttons import button
from game.shell.widgets.icons import Icon, icon
from game.shell.widgets.layout import page
from game.shell.widgets.screen import Screen
from game.translation import _, pgettext


def how_to_play(game: str, steps: Sequence[tuple[Icon, str, str]], *panels: Node) -> Screen:
    items = [h.li[icon(sign), h.h2[title], h.p[text]] for sign, title, text in steps]
    return page(
        f"rules {game}",
        _("How to play {game}", game=tile_of(game).title),
        h.ol(".steps")[items],
        h.div(".columns")[panels],
        back=None,
        tools=button(pgettext("closes the rules", "Got it"), "close", look="main", sign="check"),
        theme=game,
    )


def points_list(rows: Sequence[tuple[str, Node]]) -> Node:
    return h.ul(".earn")[[h.li[h.b[points], h.span[text]] for points, text in rows]]
