"""A turn of homework: the roll, the card, and its explanation."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from game.classroom.homework_save import Step
from game.decks.languages import Languages
from game.decks.marking import Way
from game.features.homework.screens.start import THEME
from game.features.play.screens import moments
from game.features.play.screens.die import die
from game.features.play.screens.scene import Scene, as_screen, framed
from game.features.play.screens.seats import Seat, to
from game.features.play.screens.stacks import stacks
from game.match.reading_support import Support
from game.rules.cards import Color, QuestionCard
from game.shell.widgets import cards
from game.shell.widgets.buttons import button
from game.shell.widgets.content import card_text
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import own_text, sentence
from game.shell.widgets.typed_answer import answer_box, give_up, prompt_for
from game.translation import _, ngettext


@dataclass(frozen=True, kw_only=True)
class Hand:
    card: QuestionCard  # without its answer until she has given hers
    way: Way
    worth: int
    typed: str
    tapped: str | None
    right: bool


@dataclass(frozen=True, kw_only=True)
class Turn:
    key: str
    step: Step
    seat: Seat
    points: int
    number: int
    count: int
    to_return: int
    colors: tuple[Color, ...]
    face: int | None
    hand: Hand | None
    languages: Languages
    support: Support

    @property
    def is_second_try(self) -> bool:
        return self.number > self.count


def screen(turn: Turn, error: str) -> Screen:
    if turn.hand:
        scene = {"ask": _ask, "check": _check, "explain": _explain}[turn.step](turn, turn.hand)
    else:
        scene = _choose(turn) if turn.step == "choose" else _roll(turn)
    body = framed(
        scene, [turn.seat], [turn.points], _status(turn), None, False, error, turn.support
    )
    return as_screen(scene, body, turn.support, turn.key, _("Homework"), THEME)


def _status(turn: Turn) -> Node:
    if turn.is_second_try:
        return _("Second chance")
    label = _("Card {number} of {count}", number=turn.number, count=turn.count)
    return h.label(".way-through")[label, h.progress(max=turn.count, value=turn.number - 1)]


def _roll(turn: Turn) -> Scene:
    prompt = _("{name}, roll the die") if turn.colors else _("{name}, try your missed cards again")
    return Scene(
        "homework-turn",
        turn.seat,
        to(turn.seat, prompt),
        stage=stacks(turn.colors, alone=True),
        actions=_onward(turn),
    )


def _choose(turn: Turn) -> Scene:
    return Scene(
        "homework-turn choose",
        turn.seat,
        _("You choose the colour"),
        stage=[_die(turn), stacks(turn.colors, choosing=True)],
        sound="roll",
    )


def _ask(turn: Turn, hand: Hand) -> Scene:
    card, worth = hand.card, cards.points(hand.worth)
    front = cards.front(
        card, turn.languages, worth=worth, tappable=hand.way == "tapped", typed=hand.way == "typed"
    )
    actions: dict[Way, Node] = {
        "typed": answer_box(hand.typed, turn.languages.answer, give_up()),
        "said": button(_("Turn it over"), "turn_over", look="main", sign="eye"),
    }
    return Scene(
        "homework-turn card-in-hand" + " dealt" * bool(turn.face),
        turn.seat,
        prompt_for(hand.way),
        stage=[_die(turn), front],
        actions=actions.get(hand.way),
        spoken=cards.spoken_front(card, turn.languages),
        sound="roll" if turn.face else "card",
    )


def _check(turn: Turn, hand: Hand) -> Scene:
    return Scene(
        "homework-turn card-in-hand",
        turn.seat,
        _("Were you right?"),
        _("The app cannot mark this one, so be honest."),
        cards.back(hand.card, turn.languages),
        [
            button(_("Not yet"), "judge", "incorrect", look="bad", sign="x"),
            button(_("Got it"), "judge", "correct", look="good", sign="check"),
        ],
        spoken=cards.spoken_back(hand.card, turn.languages),
    )


def _explain(turn: Turn, hand: Hand) -> Scene:
    if hand.right:
        verdict = ngettext("Right! +{count} point", "Right! +{count} points", hand.worth)
    else:
        verdict = _("Not this time") if turn.is_second_try else _("Not yet. It will come back.")
    if hand.tapped is not None:
        given = sentence(_("You tapped: {answer}"), answer=h.bdi[card_text(hand.tapped)])
    else:
        given = sentence(_("You typed: {answer}"), answer=own_text(hand.typed))
    return Scene(
        "homework-turn card-in-hand",
        turn.seat,
        verdict,
        given if hand.tapped or hand.typed else None,
        cards.back(hand.card, turn.languages),
        _onward(turn),
        announce=verdict,
        spoken=cards.spoken_back(hand.card, turn.languages),
        sound="wrong",
        moment=moments.right([turn.seat], hand.worth) if hand.right else None,
        moods={turn.seat.number: "happy" if hand.right else "sad"},
    )


def _onward(turn: Turn) -> Node:
    if turn.colors:
        return button(_("Roll the die"), "roll", look="main", sign="dices")
    if not turn.to_return:
        return button(_("See my score"), "roll", look="main", sign="flag")
    label = ngettext("Try {count} card again", "Try {count} cards again", turn.to_return)
    return button(label, "roll", look="main", sign="rotate-ccw")


def _die(turn: Turn) -> Node:
    return die(turn.face, tumbling=True) if turn.face else None
