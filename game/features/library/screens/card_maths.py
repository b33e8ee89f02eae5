"""The card editor's help with maths. static/js/maths_keys.js makes the keys type."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from game.rules.cards import formula_parts
from game.shell.widgets.buttons import button
from game.shell.widgets.content import card_text
from game.shell.widgets.layout import hint
from game.shell.widgets.text import own_text, sentence
from game.translation import N_, _

# What she types over is «marked». The first such part takes whatever was selected.
_SHAPES = {
    r"\frac{«1»}{«2»}": N_("Fraction"),
    r"«x»^{«2»}": N_("Power"),
    r"\sqrt{«x»}": N_("Root"),
    r"\ce{«H2O»}": N_("Chemical formula"),
}
_SYMBOLS = {
    "×": N_("Times"),
    "÷": N_("Divided by"),
    "±": N_("Plus or minus"),
    "≤": N_("Less than or equal to"),
    "≥": N_("Greater than or equal to"),
    "≠": N_("Not equal to"),
    "π": N_("Pi"),
    "°": N_("Degrees"),
    "→": N_("Arrow"),
}


def maths_keys() -> Node:
    def key(typed: str, label: str, name: str | None = None) -> Node:
        attributes = {"type": "button", "data-types": typed, "aria-label": name, "title": name}
        # From right to left, ≤ is drawn as ≥.
        return h.button(".button", attributes, translate=name and "no", dir=name and "ltr")[label]

    return h.details("#maths-keys.maths-keys")[
        h.summary[_("Maths and chemistry")],
        h.div[
            [key(latex, _(name)) for latex, name in _SHAPES.items()],
            [key(symbol, symbol, _(name)) for symbol, name in _SYMBOLS.items()],
        ],
        hint(_("Type over what is selected. The preview shows how it will look.")),
    ]


def offer(found: Mapping[str, str]) -> Node:
    """`found` has each formula by the text that it would replace."""
    if not found:
        return None
    typed, formula = next(iter(found.items()))
    question = (
        _("Show {typed} as {formula}?")
        if len(found) == 1
        else _("Show {typed} as {formula}, and the others like it?")
    )
    shown = h.span(translate="no")[card_text(formula)]
    return h.div(".offer")[
        h.p[sentence(question, typed=own_text(typed), formula=shown)],
        button(_("Typeset"), "typeset"),
    ]


def formula_notes(text: str) -> Node:
    """Only the typesetter knows what it cannot read: the styles show a note once it has tried."""
    parts = formula_parts(text)
    unpaired = any("\\(" in part or "\\)" in part for part in parts[::2])
    unread = _("This formula has a mistake, so it shows as typed. Check its brackets and spelling.")
    return [
        [h.bdi[card_text(it), h.span(".mistake")[unread]] for it in dict.fromkeys(parts[1::2])],
        unpaired
        and h.p(".mistake")[
            _("A formula must start with {start} and end with {end}.", start="\\(", end="\\)")
        ],
    ]
