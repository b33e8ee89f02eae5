"""Cards on paper, with each back behind its front."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.decks.deck import Card
from game.decks.languages import Languages
from game.decks.library_deck import LibraryDeck
from game.features.library.screens.parts import excerpt, hidden_left_out
from game.features.library.type_size import back_size, front_size, side_size
from game.rules.cards import QuestionCard, Side
from game.shell.widgets import cards
from game.shell.widgets.colors import color_label
from game.shell.widgets.content import card_line, card_text, picture, written_in
from game.shell.widgets.layout import alert
from game.shell.widgets.lists import Paged, pager
from game.shell.widgets.printing import print_page
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import isolated, own_text
from game.translation import _, ngettext

COLUMNS, ROWS = 2, 3
CARDS_A_JOB = 300


class Face(NamedTuple):
    whole: Node
    size: float | None  # of its type in points, or None if it cannot fit
    stand_in: Node  # the card that points to its page, if it cannot


def printed_cards(deck: LibraryDeck, job: int) -> Screen:
    batch = Paged[Card](deck.without_hidden.cards, job, CARDS_A_JOB)
    numbered = dict(enumerate(batch.items, batch.number * batch.size + 1))
    faces = {n: _faces(card, n, deck.deck.languages) for n, card in numbered.items()}
    too_long = [n for n in faces if any(face.size is None for face in faces[n])]
    controls = [
        h.p[_("Print on both sides, flipping on the long edge, at 100% on A4 or Letter.")],
        hidden_left_out(deck.hidden_count),
        _warning({number: numbered[number] for number in too_long}),
        pager(batch, "page"),
    ]
    long_pages = [
        h.div(".paper.of-long-text")[h.h2[_("Card {number}", number=number)], face.whole]
        for number in too_long
        for face in faces[number]
        if face.size is None
    ]
    title = _("Print {title}", title=isolated(deck.deck.title))
    papers = [_sheets(list(faces.values())), long_pages] if faces else None
    return print_page(title, controls, papers, f"/teacher/decks/{deck.id}/share")


def _warning(too_long: dict[int, Card]) -> Node:
    if not too_long:
        return None
    text = ngettext(
        "{count} card has too much text to fit. The card points to an extra page at the end,"
        " which holds all of it.",
        "{count} cards have too much text to fit. Each points to an extra page at the end,"
        " which holds all of it.",
        len(too_long),
    )
    items = [h.li(value=number)[own_text(excerpt(card))] for number, card in too_long.items()]
    return [alert(text), h.ol(".too-long")[items]]


def _sheets(faces: Sequence[Sequence[Face]]) -> Node:
    pairs = [[*map(_fitted, pair), None][:2] for pair in faces]
    pairs += [[None, None]] * (-len(pairs) % COLUMNS)
    rows = [pairs[at : at + COLUMNS] for at in range(0, len(pairs), COLUMNS)]
    sheets = []
    for start in range(0, len(rows), ROWS):
        # A sheet turns over its long edge, so each row of backs runs the other way.
        sheets.append([front for row in rows[start : start + ROWS] for front, _back in row])
        sheets.append([back for row in rows[start : start + ROWS] for _front, back in row[::-1]])
    return [h.div(".paper.of-cards")[[h.div[face] for face in sheet]] for sheet in sheets]


def _fitted(face: Face) -> Node:
    if face.size is None:
        return h.div[face.stand_in]
    return h.div(style=f"font-size:{face.size}pt")[face.whole]


def _faces(card: Card, number: int, languages: Languages) -> list[Face]:
    pointer = h.p[_("See the extra page for card {number}.", number=number)]
    if not isinstance(card, QuestionCard):
        sides = {"white": card.white, "blue": card.blue}
        return [
            Face(_side(side, name, languages), side_size(side), _side_frame(name)[pointer])
            for name, side in sides.items()
            if side
        ]

    def stand_in(worth: str) -> Node:
        header = h.header[color_label(card.color), own_text(card.topic), h.b[worth]]
        return h.article(class_=f"card {card.color}")[header, h.div(".face")[pointer]]

    worth, answer = cards.worth(card), _("Answer")
    return [
        Face(cards.front(card, languages, worth=worth), front_size(card), stand_in(worth)),
        Face(cards.back(card, languages, worth=answer), back_size(card), stand_in(answer)),
    ]


def _side(side: Side, name: str, languages: Languages) -> Node:
    endings = [
        h.li[
            card_line(h.div, ending, languages.answer),
            bool(side.whys)
            and card_line(h.small, side.whys[place], languages.of_remark(side.whys[place])),
        ]
        for place, ending in enumerate(side.endings)
    ]
    return _side_frame(name)[
        h.b(written_in(languages.question, side.beginning))[card_text(side.beginning), " …"],
        picture(side.picture, side.alt),
        h.ol(written_in(languages.answer, "".join(side.endings)))[endings],
    ]


def _side_frame(name: str) -> h.Element:
    return h.div(class_=f"query-side {name}")
