"""Paper: answer cards, and the choices for printing them."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.classroom.class_list import ClassHeading
from game.classroom.school_class import ANSWER_CARDS
from game.features.whole_class.markers import PATTERNS
from game.markup import render
from game.shell.fields import Choice, Form, Number, Switch
from game.shell.widgets.buttons import link
from game.shell.widgets.forms import number_box, radio_buttons, switch, text_area
from game.shell.widgets.layout import alert, hint, row
from game.shell.widgets.printing import print_page
from game.shell.widgets.pupil_names import class_menu
from game.shell.widgets.screen import Screen
from game.translation import N_, _

FIRST = Number("first", N_("First answer card"), 1, ANSWER_CARDS, 1)
_TO_A_PAGE = Choice("to_a_page", N_("Size"), (1, 2), 1)
_BACKS = Switch("backs", N_("Letters on the back too"))

# Degrees clockwise to each letter's edge. A quarter turn clockwise brings the left edge to the top.
_EDGES = {"A": 0, "B": 270, "C": 180, "D": 90}


def last_card(named: Collection[int]) -> Number:
    """Unless it is changed, the set ends with the last name."""
    usual = min(max(named, default=ANSWER_CARDS), ANSWER_CARDS)
    return Number("last", N_("Last answer card"), 1, ANSWER_CARDS, usual)


def print_cards(
    cards: Mapping[int, str],
    form: Form,
    last: Number,
    classes: Sequence[ClassHeading],
    names_from_class: bool,
    error: str,
) -> Screen:
    """`cards` has the name for each number."""
    size = radio_buttons(
        _TO_A_PAGE,
        form,
        {1: _("One to a page"), 2: _("Two to a page")},
        {1: _("For a whole classroom"), 2: _("For the nearer rows")},
    )
    names = text_area(
        "names", _("Names, one to a line (optional)"), form.get("names", ""), live=True, rows=5
    )
    printing = [
        size,
        h.div(".fields")[number_box(FIRST, form), number_box(last, form)],
        switch(_BACKS, form, _("Print on both sides, flipped on the long edge.")),
    ]
    controls = [
        h.p[_("A pupil turns the card until her answer is at the top, and shows you the pattern.")],
        h.div(".columns")[
            h.div(".stack")[printing],
            h.div(".stack")[class_menu(classes, form), not names_from_class and names],
        ],
        alert(error),
        hint(_("Use matt A4 or Letter, as gloss dazzles the camera. Cut on the dashed lines.")),
        row(link(_("Try your room"), "/teacher/room", sign="camera")),
    ]
    sheets = _sheets([*cards.items()], _TO_A_PAGE.peek(form) or 1, _BACKS.read(form))
    return print_page(_("Answer cards"), controls, sheets, "/teacher")


def _sheets(cards: Sequence[tuple[int, str]], to_a_page: int, backs: bool) -> Node:
    return [
        h.div(class_=["paper", "of-answer-cards", {"halves": to_a_page == 2}])[
            [_side(number, name, back) for number, name in cards[start : start + to_a_page]]
        ]
        for start in range(0, len(cards), to_a_page)
        for back in ((False, True) if backs else (False,))
    ]


@lru_cache(maxsize=2 * ANSWER_CARDS)  # the page is drawn again at each letter of a name
def _side(number: int, name: str, back: bool) -> Markup:
    """Every edge looks alike from a desk away. From behind, left and right change places."""
    edges = [
        h.p(style=f"rotate:{-degrees if back else degrees}deg")[
            h.span[number], h.b[letter], h.bdi[name]
        ]
        for letter, degrees in _EDGES.items()
    ]
    return render(
        h.div(".answer-card", translate="no", dir="ltr")[not back and _marker(number), edges]
    )


def _marker(number: int) -> Node:
    white = (divmod(place, 6) for place, cell in enumerate(PATTERNS[number]) if cell == "1")
    holes = "".join(f"M{x + 1} {y + 1}v1h1v-1z" for y, x in white)
    return h.svg(viewBox="0 0 8 8", aria_hidden="true")[h.path(d=f"M0 0h8v8h-8z{holes}")]
