"""A card in hand, and the end of a round."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Node

from game.decks.languages import Languages
from game.decks.marking import Way
from game.features.play.screens.seats import Seat, name, seats_of, strip, to
from game.features.practice.screens.progress import Progress, chart, missed_note
from game.match.reading_support import Support
from game.rules.cards import QuestionCard
from game.shell.speech import Speech
from game.shell.widgets import cards
from game.shell.widgets.buttons import Look, button, link, read_aloud
from game.shell.widgets.layout import alert, heading, page
from game.shell.widgets.pieces import token
from game.shell.widgets.reading_support import read_unasked, text_size
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import own_text, sentence
from game.shell.widgets.typed_answer import answer_box, give_up, prompt_for
from game.translation import _, ngettext

PAIR = ("Star", "Heart")  # their pieces
THEME = "interactions"  # whose cards these are


@dataclass(frozen=True, kw_only=True)
class RoundView:
    key: str
    title: str
    name: str  # of a pupil alone, if she gave it
    back: str  # the route to the choice of cards
    pair: tuple[str, ...]  # empty for one pupil alone
    scores: Sequence[int]
    turn: int
    to_go: int
    can_undo: bool
    languages: Languages
    support: Support
    error: str

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.pair, PAIR, frozenset(), frozenset())

    @property
    def answerer(self) -> Seat | None:
        return self.seats[self.turn] if self.pair else None

    @property
    def reader(self) -> Seat | None:
        return self.seats[1 - self.turn] if self.pair else None


def question(view: RoundView, card: QuestionCard, way: Way, typed: str) -> Screen:
    if way == "said" or view.pair:  # a partner can check what was said aloud
        look: Look = "main" if way == "said" else "quiet"
        action = button(_("Turn it over"), "turn_over", look=look, sign="eye")
    else:
        action = give_up()
    if Support.ALOUD in view.support:
        to_pair = _("{answerer}, here is your question")
    else:
        to_pair = _("{reader}, read this to {answerer}")
    return _in_hand(
        view,
        "question",
        view.reader,
        _to_pair(view, to_pair) or prompt_for(way),
        cards.front(card, view.languages, tappable=way == "tapped", typed=way == "typed"),
        cards.spoken_front(card, view.languages),
        answer_box(typed, view.languages.answer, action) if way == "typed" else action,
    )


def answer(view: RoundView, card: QuestionCard) -> Screen:
    return _in_hand(
        view,
        "answer",
        view.reader,
        _to_pair(view, _("{reader}, was {answerer} right?")) or _("Were you right?"),
        cards.back(card, view.languages),
        cards.spoken_back(card, view.languages),
        [
            button(_("Not yet"), "judge", "incorrect", look="bad", sign="x"),
            button(_("Got it"), "judge", "correct", look="good", sign="check"),
        ],
    )


def result(
    view: RoundView, card: QuestionCard, right: bool, tapped: str | None, typed: str | None
) -> Screen:
    praise = to(view.answerer, _("Right, {name}!")) if view.answerer else _("Right!")
    return _in_hand(
        view,
        "result",
        view.answerer,
        praise if right else _("Not yet. This one will come back."),
        cards.back(card, view.languages, tapped=tapped),
        cards.spoken_back(card, view.languages),
        [
            bool(typed) and not right and button(_("That means the same"), "overrule"),
            button(_("Next card"), "next", look="main", sign="arrow-right"),
        ],
        typed and sentence(_("You typed: {answer}"), answer=own_text(typed)),
    )


def finished(view: RoundView, first_tries: Sequence[bool], progress: Progress) -> Screen:
    news = ngettext(
        "{right} of {count} right first time",
        "{right} of {count} right first time",
        len(first_tries),
        right=sum(first_tries),
    )
    return page(
        f"{view.key} finished",
        _("Round done!"),
        h.div(".round-done")[h.p(".news")[news], _scores(view, None), chart(progress)],
        h.footer(".go.what-next")[
            alert(view.error),
            missed_note(progress),
            link(_("Other cards"), view.back, sign="layers"),
            button(_("Another round"), "again", look="main", sign="play"),
        ],
        back=view.back,
        tools=_undo(view),
        theme=THEME,
        announce=news,
    )


def cards_to_go(count: int) -> str:
    return ngettext("{count} to go", "{count} to go", count)


def _to_pair(view: RoundView, message: str) -> Node:
    if view.reader is None or view.answerer is None:
        return None
    return sentence(message, reader=name(view.reader), answerer=name(view.answerer))


def _scores(view: RoundView, active: Seat | None) -> Node:
    return bool(view.pair) and strip(view.seats, view.scores, active)


def _undo(view: RoundView) -> Node:
    return view.can_undo and button(_("Undo"), "undo", look="quiet", sign="undo-2")


def _in_hand(
    view: RoundView,
    moment: str,
    who: Seat | None,
    prompt: Node,
    card: Node,
    spoken: Speech,
    actions: Node,
    detail: Node = None,
) -> Screen:
    body = h.div(class_=["play card-in-hand practice", text_size(view.support)])[
        h.header(".bar")[
            link(_("Back"), view.back, look="quiet", sign="arrow-left"),
            h.p(".status")[
                view.name and own_text(view.name),
                own_text(view.title),
                h.span[cards_to_go(view.to_go)],
            ],
            read_aloud(spoken),
            _undo(view),
        ],
        h.div(".prompt")[
            token(who.piece) if who else None, h.div[heading(prompt), detail and h.p[detail]]
        ],
        h.div(".stage")[card],
        alert(view.error),
        h.div(".actions")[actions],
        _scores(view, view.answerer),
    ]
    speech = read_unasked(spoken, view.support)
    return Screen(f"{view.key} {moment}", _("Practice"), body, THEME, speech=speech)
