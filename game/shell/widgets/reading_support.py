"""Reading support on screen: what it changes, and the boxes to tick for it."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from game.match.reading_support import EXTRA_TIME, Support, together
from game.shell.fields import Form, lines
from game.shell.speech import Speech
from game.shell.widgets.forms import ticks
from game.shell.widgets.layout import hint
from game.translation import N_, _

FIELD = "support"  # for a seat, its number follows

_LABELS = {
    Support.ALOUD: N_("Read cards aloud"),
    Support.LARGER_TEXT: N_("Larger text"),
    Support.MORE_TIME: N_("Double time"),
    Support.NO_TIMER: N_("No timer"),
}


def text_size(support: Support) -> str:
    """A CSS class for the whole screen."""
    return "larger-text" if Support.LARGER_TEXT in support else ""


def read_unasked(speech: Speech, support: Support) -> Speech:
    """What the tablet reads aloud as the screen comes up."""
    return speech if Support.ALOUD in support else ()


def field_of(seat: int) -> str:
    return f"{FIELD}{seat}"


def support_in(form: Form, field: str) -> Support:
    return together(it for it in Support if str(it.value) in lines(form, field))


def ticked(support: Support) -> str:
    """As a form holds it."""
    return "\n".join(str(it.value) for it in support)


def support_boxes(field: str, legend: Node, form: Form, *, with_time: bool = True) -> Node:
    offered = (it for it in Support if with_time or it not in EXTRA_TIME)
    labels = {str(it.value): _(_LABELS[it]) for it in offered}
    return h.fieldset(".support")[
        h.legend[legend], ticks(field, labels, lines(form, field), labels)
    ]


def by_seat(names: Mapping[int, Node], form: Form, *, with_time: bool = True) -> Node:
    """Folded away, and its label is the same whoever has support."""
    boxes = (support_boxes(field_of(n), it, form, with_time=with_time) for n, it in names.items())
    return h.details(".seat-support")[
        h.summary[_("Reading support")],
        hint(_("Reading aloud and larger text are for the whole table, so nobody is singled out.")),
        h.div[boxes],
    ]
