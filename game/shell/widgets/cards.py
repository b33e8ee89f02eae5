"""The two sides of a question card."""

import htpy as h
from htpy import Node

from game.decks.languages import Languages, language_name
from game.markup import remembered
from game.rules.cards import POINTS, QuestionCard, bold_parts
from game.shell.speech import Speech, remark, speech
from game.shell.widgets.buttons import tap
from game.shell.widgets.colors import color_label
from game.shell.widgets.content import card_line, card_text, explanation, picture, written_in
from game.shell.widgets.icons import icon
from game.shell.widgets.text import own_text, sentence
from game.translation import _, ngettext

LETTERS = "ABCDEFGHIJKLMNOPQRST"
LETTERS_PER_BREAK = 20  # the room that a new line or a formula wastes
_BREVITY = {"brief": 110, "short": 230, "middling": 340}


@remembered(4)  # the card in hand is on several screens in a row
def front(
    card: QuestionCard,
    languages: Languages,
    *,
    worth: str = "",
    tappable: bool = False,
    typed: bool = False,
    tapped: str | None = None,
) -> Node:
    """Tapping a choice calls `on_choice` with its place."""
    choices = [
        h.li[
            (h.button(".choice", tap("choice", place)) if tappable else _inert(choice == tapped))[
                h.b[letter], card_line(h.span, choice, languages.answer)
            ]
        ]
        for place, (letter, choice) in enumerate(_lettered(card))
    ]
    face = h.div(".face")[
        _task(card, languages, typed),
        card_line(h.p, card.question, languages.question, "question"),
        illustration(card),
        choices and h.ol(".choices", written_in(languages.answer, "".join(card.choices)))[choices],
    ]
    return _card(card, "front", worth, face, len(card.question) + sum(map(len, card.choices)))


@remembered(4)  # so that it can be drawn before the card is turned
def back(
    card: QuestionCard, languages: Languages, *, worth: str = "", tapped: str | None = None
) -> Node:
    marked = "answer marked" if card.has_bold_words else "answer"
    letter = next((letter for letter, text in _lettered(card) if card.is_answer(text)), "")
    texts = h.div[
        card_line(h.p, card.question, languages.question, "asked"),
        h.div(".key", written_in(languages.answer, card.answer))[
            letter and h.b(".letter")[letter], h.p(class_=marked)[answer(card)]
        ],
        _other_choices(card, languages),
        bool(card.accept) and _also_right(card, languages),
        explanation(card.why, languages),
        tapped is not None and _comparison(card, tapped, languages.answer),
    ]
    face = h.div(".face")[texts, answer_picture(card) or illustration(card)]
    length = len(card.question) + len(card.answer) + len(card.why + "".join(card.choices)) // 2
    return _card(card, "back", worth, face, length)


def answer(card: QuestionCard) -> Node:
    if card.answer in card.choices:
        return card_text(card.answer)  # a choice is shown letter for letter, stars and all
    parts = enumerate(map(card_text, bold_parts(card.answer)))
    return [h.strong[part] if place % 2 else part for place, part in parts]


def illustration(card: QuestionCard) -> Node:
    """Whatever the question shows."""
    return [card.diagram and diagram(card.diagram, card.alt), picture(card.picture, card.alt)]


def answer_picture(card: QuestionCard) -> Node:
    return picture(card.answer_picture, card.answer_alt)


def recap(card: QuestionCard, languages: Languages, *extra: Node) -> Node:
    """Both sides in a few lines, for a list."""
    return h.li(class_=f"recap {card.color}")[
        h.div[
            color_label(card.color),
            card_line(h.p, card.question, languages.question),
            illustration(card),
            h.p(".answer", written_in(languages.answer, card.answer))[answer(card)],
            answer_picture(card),
            explanation(card.why, languages),
        ],
        extra,
    ]


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def worth(card: QuestionCard) -> str:
    if not card.bonus:
        return points(POINTS[card.color])
    return ngettext(
        "{count} point + {bonus} bonus",
        "{count} points + {bonus} bonus",
        POINTS[card.color],
        bonus=card.bonus,
    )


def spoken_front(card: QuestionCard, languages: Languages) -> Speech:
    choices = ((languages.answer, f"{letter}: {text}.") for letter, text in _lettered(card))
    return speech((languages.question, card.question), remark(languages, card.alt), *choices)


def spoken_back(card: QuestionCard, languages: Languages) -> Speech:
    remarks = (remark(languages, text) for text in (card.answer_alt, card.why))
    return speech((languages.answer, f"{card.plain_answer}."), *remarks)


def diagram(source: str, alt: str) -> Node:
    from game.decks.diagrams import DiagramError  # most cards have none

    try:
        return _drawn(source, alt)
    except DiagramError as error:
        problem = _("This diagram cannot be drawn.")
        return h.p(".alert")[h.span[problem, " ", str(error), " ", own_text(alt)]]


@remembered(32)  # the card in play is drawn again at every tap
def _drawn(source: str, alt: str) -> Node:
    from game.decks.diagrams import draw

    return draw(source, alt)


def _task(card: QuestionCard, languages: Languages, typed: bool) -> Node:
    """A bare word does not say what to do with it."""
    if not languages.differ:
        return None
    if not languages.to_translate:
        message = _("Answer in {language}")
    elif card.choices:
        message = _("What is it in {language}?")
    else:
        message = _("Write it in {language}") if typed else _("Say it in {language}")
    return h.p(".task")[message.format(language=language_name(languages.answer))]


def _lettered(card: QuestionCard) -> list[tuple[str, str]]:
    return list(zip(LETTERS, card.choices, strict=False))


def _other_choices(card: QuestionCard, languages: Languages) -> Node:
    """So that a letter that was said aloud can be checked."""
    others = [
        h.li[h.b[letter], card_line(h.span, text, languages.answer)]
        for letter, text in _lettered(card)
        if not card.is_answer(text)
    ]
    if not others:
        return None
    title = _("Not right:") if card.one_choice_is_right else _("The choices:")
    return h.div(".aside")[h.span[title], h.ul(".others")[others]]


def _also_right(card: QuestionCard, languages: Languages) -> Node:
    """Each in a box of its own, since a mark between numbers would read as arithmetic."""
    answers = [card_line(h.li, text, languages.answer) for text in card.accept]
    return h.div(".aside")[h.span[_("Also right:")], h.ul(".also")[answers]]


def _comparison(card: QuestionCard, tapped: str, language: str) -> Node:
    matches = card.is_answer(tapped)
    message = _("Tapped the same: {choice}") if matches else _("Tapped instead: {choice}")
    return h.p(class_=["compared", "match" if matches else "mismatch"])[
        icon("check" if matches else "x"),
        h.span[sentence(message, choice=card_line(h.bdi, tapped, language))],
    ]


def _inert(tapped: bool) -> h.Element:
    return h.div(class_=["choice", {"tapped": tapped}], aria_current=tapped and "true")


def _brevity(card: QuestionCard, side: str) -> str:
    """The less that a card says, the larger it can say it."""
    texts = [card.question, *card.choices]
    if side == "back":
        texts += [card.answer, card.why, *card.accept]
    lines = len(texts) + sum(text.count("\n") + text.count("\\(") for text in texts)
    weight = sum(map(len, texts)) + LETTERS_PER_BREAK * lines
    return next((name for name, most in _BREVITY.items() if weight <= most), "")


def _card(card: QuestionCard, side: str, worth: str, face: Node, length: int) -> Node:
    pictured = side == "back" and bool(card.answer_picture)
    illustrated = pictured or bool(card.diagram or card.picture)
    looks = {"illustrated": illustrated, "pictured-answer": pictured, "wordy": length > 330}
    looks["with-choices"] = bool(card.choices)
    return h.article(class_=["card", card.color, side, _brevity(card, side), looks])[
        h.header[color_label(card.color), own_text(card.topic), worth and h.b[worth]], face
    ]
