"""A page of sheets to print."""

import htpy as h
from htpy import Node

from game.shell.widgets.buttons import button
from game.shell.widgets.layout import page, panel
from game.shell.widgets.screen import Screen
from game.translation import _


def print_page(title: str, controls: Node, papers: Node, back: str) -> Screen:
    """Its button calls `on_print`. Where `papers` is None, it has no button."""
    return page(
        "print",
        title,
        h.div(".on-screen")[panel(None, controls)],
        h.div(".papers", tabindex="0", role="region", aria_label=_("The pages"))[papers],
        back=back,
        theme="for-paper",
        tools=papers is not None and button(_("Print"), "print", look="main", sign="printer"),
    )
