"""Write one card, with a live preview."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import htpy as h
from htpy import Node

from game.decks.colors import color_name
from game.decks.deck import Card
from game.decks.diagrams import EXAMPLES, example_name
from game.decks.languages import Languages
from game.features.library.card_form import (
    COLOR,
    DESCRIPTIONS,
    FIELDS,
    MAY_HAVE_MATHS,
    QUERY_FIELDS,
    is_asked,
    label,
    number,
)
from game.features.library.screens.card_maths import formula_notes, maths_keys, offer
from game.features.library.screens.card_pictures import with_picture
from game.rules.cards import COLORS, CardField, QuestionCard
from game.shell.fields import Choice, Form
from game.shell.widgets.buttons import button
from game.shell.widgets.forms import menu, number_box, radio_buttons, text_area
from game.shell.widgets.icons import icon
from game.shell.widgets.layout import alert, page, panel
from game.shell.widgets.previews import faces
from game.shell.widgets.screen import Screen
from game.translation import N_, _

EXAMPLE = Choice("example", N_("Start from an example"), list(EXAMPLES), None)

_OF_THE_DIAGRAM = ("diagram", "alt")  # folded away until there is one
_ROWS = {"choices": 3, "topic": 1, "standards": 1, "diagram": 5}


def card_editor(
    key: str,
    form: Form,
    card: Card,
    languages: Languages,
    *,
    is_new: bool,
    unsaved: bool,
    unpainted: Collection[str],
    offered: Mapping[str, str],
    error: str,
) -> Screen:
    """`unpainted` names the pictures with unfinished marks. `offered` is what could be typeset."""
    if isinstance(card, QuestionCard):
        fields = _question_fields(form, card, unpainted)
    else:
        fields = _query_fields(form, unpainted)
    return page(
        key,
        _("New card") if is_new else _("Edit the card"),
        h.div(".columns")[panel(None, maths_keys(), fields), _preview(card, languages)],
        h.footer(".go")[
            offer(offered),
            alert(error),
            h.p(".unsaved")[unsaved and [icon("pencil"), _("Not saved yet")]],
            is_new and button(_("Save and add another"), "save", "another"),
            button(_("Save the card"), "save", look="main", sign="check"),
        ],
        back=None,
        tools=button(_("Cancel"), "cancel", look="quiet", sign="x"),
    )


def _preview(card: Card, languages: Languages) -> Node:
    unmatched = False
    if isinstance(card, QuestionCard):
        unmatched = bool(card.choices) and not card.one_choice_is_right
        card = replace(card, question=card.question or "…", answer=card.answer or "…")
    elif not card.white.beginning:
        card = replace(card, white=replace(card.white, beginning="…"))
    return h.section(".stack.preview", aria_label=_("Preview"))[
        faces(card, languages),
        unmatched and h.p[_("The answer is not one of the choices, so pupils will answer aloud.")],
    ]


def _question_fields(form: Form, card: QuestionCard, unpainted: Collection[str]) -> Node:
    controls = {it.name: _control(it, form) for it in FIELDS if is_asked(it, card)}
    controls["accept"] = [controls["accept"], controls.pop("wrong")]
    for text, field in (("question", "picture"), ("answer", "answer_picture")):
        description = form[field] and controls.pop(DESCRIPTIONS[field], None)
        controls[text] = with_picture(
            field, controls[text], form[field], description, unpainted=field in unpainted
        )
    of_the_diagram = [controls.pop(name, None) for name in _OF_THE_DIAGRAM]
    examples = menu(EXAMPLE, {}, {kind: example_name(kind) for kind in EXAMPLES})
    return [
        list(controls.values()),
        h.details("#of-the-diagram", open=bool(card.diagram or (card.alt and not card.picture)))[
            h.summary[_("Diagram")], h.div(".stack")[examples, of_the_diagram]
        ],
    ]


def _control(field: CardField, form: Form) -> Node:
    match field.shape:
        case "color":
            return radio_buttons(COLOR, form, {color: color_name(color) for color in COLORS})
        case "number":
            return number_box(number(field), form)
        case _:
            return _area(form, field.name, _(label(field)), _ROWS.get(field.name, 2))


def _query_fields(form: Form, unpainted: Collection[str]) -> Node:
    def beginning(side: str, label: str) -> Node:
        field, text = f"{side}_picture", _area(form, f"{side}_beginning", label, 1)
        about = _("What the picture shows, for a pupil who cannot see it")
        description = _area(form, DESCRIPTIONS[field], about, 2)
        return with_picture(field, text, form[field], description, unpainted=field in unpainted)

    return [
        [_control(field, form) for field in QUERY_FIELDS],
        h.h2[_("White side")],
        beginning("white", _("Beginning (white)")),
        _area(form, "white_endings", _("Up to four endings, one a line (white)"), 4),
        _area(form, "white_whys", _("A line to explain each ending (white, optional)"), 2),
        h.h2[_("Blue side (optional)")],
        beginning("blue", _("Beginning (blue)")),
        _area(form, "blue_endings", _("Up to four endings, one a line (blue)"), 4),
        _area(form, "blue_whys", _("A line to explain each ending (blue, optional)"), 2),
    ]


def _area(form: Form, name: str, label: str, rows: int) -> Node:
    if name not in MAY_HAVE_MATHS:
        return text_area(name, label, form[name], live=True, rows=rows)
    area = text_area(name, label, form[name], live=True, rows=rows, data_maths=True)
    return h.div[area, h.div(".formula-notes")[formula_notes(form[name])]]
