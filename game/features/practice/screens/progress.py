"""How well a pupil or a pair knows some cards."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.shell.widgets.icons import icon
from game.shell.widgets.layout import bar_chart, hint, panel
from game.translation import _, ngettext


class Progress(NamedTuple):
    topics: Mapping[str, tuple[int, int]]  # the cards known, and all of them
    missed: int  # that the next round will start with
    of_a_pair: bool


def chart(progress: Progress) -> Node:
    later = _("A missed card counts as known once it is right on a later day too.")
    both = _("In a pair, a card counts as known once you both know it.")
    return panel(
        _("Cards you know"),
        bar_chart(progress.topics),
        progress.of_a_pair and hint(both),
        progress.missed > 0 and hint(later),
    )


def missed_note(progress: Progress) -> Node:
    note = ngettext(
        "{count} missed card comes first.", "{count} missed cards come first.", progress.missed
    )
    return progress.missed > 0 and h.p(".missed")[icon("rotate-ccw"), note]
