"""Query's reveal: each ending that was picked, then the card's own, then the board."""

import htpy as h
from htpy import Node

from game.decks.languages import Languages
from game.features.play.screens import moments
from game.features.play.screens.query.awards import for_bluffs
from game.features.play.screens.query.board import board
from game.features.play.screens.query.reveal import (
    Credit,
    RevealedEnding,
    comeback,
    credit_rows,
    moves_of,
    revealed_endings,
    spoken_credits,
    spoken_moves,
)
from game.features.play.screens.scene import Scene
from game.features.play.screens.seats import Seats, tag
from game.features.whole_class.screens.finale import finale
from game.features.whole_class.screens.frame import back, fitted, forward
from game.rules.query.view import QueryView
from game.shell.speech import with_ending
from game.shell.widgets.content import card_line, explanation
from game.shell.widgets.search_box import search_box
from game.translation import _


def round_label(view: QueryView, revealing: bool) -> str:
    return _("Round {number}", number=len(view.revealed) + (not revealing))


def step(view: QueryView, number: int, seats: Seats, languages: Languages) -> Scene:
    round = view.revealed[-1]
    endings = [it for it in revealed_endings(round, seats) if it.pickers or it.on_card]
    if number < len(endings):
        actions = [number > 0 and back(), forward(_("Next"), "show", number + 1)]
        return _ending(round.card.beginning, endings[number], languages, actions)
    return _points(view, seats)


def new_card(view: QueryView, seats: Seats) -> Scene:
    if view.redraw == "cancelled":
        why = _("Two or more teams wrote the card’s own ending, so nobody scores.")
    elif view.redraw == "void":
        why = _("There was nothing made up to choose from, so nobody scores.")
    else:
        why = _("That card is put aside, and nobody scores.")
    stage = fitted(board(seats, view.scores, view.finish))
    actions = forward(_("Draw a card"), "draw")
    return Scene("class-board", None, _("A new card"), why, stage, actions, why, sound="wrong")


def over(view: QueryView, seats: Seats, actions: Node) -> Scene:
    assert view.outcome
    return finale(seats, view.scores, view.outcome, for_bluffs(view.revealed), actions)


def _ending(beginning: str, ending: RevealedEnding, languages: Languages, actions: Node) -> Scene:
    text, on_card, why, _places, authors, pickers = ending
    if on_card:
        prompt, moment = _("The card says…"), ending.found
        credits = [Credit(_("Found by"), pickers, "happy")]
        credits += [Credit(_("Also written by"), authors, "wow")] if authors else []
    else:
        prompt = _("Made up!")
        credits = [Credit(_("Written by"), authors, "sly"), Credit(_("Picked by"), pickers, "sad")]
        moment = moments.bluff(authors, ending.fooled) if ending.fooled > 1 else None
    spotlight = h.div(class_=["class-spotlight", {"is-key": on_card}])[
        card_line(h.p, text, languages.answer, "said"),
        explanation(why, languages),
        h.dl[credit_rows(credits)],
    ]
    return Scene(
        "class-ending",
        None,
        prompt,
        None,
        fitted(search_box(beginning, languages.question), spotlight, most=2.4),
        actions,
        announce=f"{text} {spoken_credits(credits)}",
        spoken=with_ending(languages, beginning, text, why),
        sound="wrong" if on_card else "bluff",
        show_scores=False,
        moment=moment,
    )


def _points(view: QueryView, seats: Seats) -> Scene:
    moves = moves_of(view.revealed[-1])
    gains = [
        h.li[
            tag(seats[seat], "happy" if gain else "sad"),
            h.small[gain > 0 and f"+{gain}"],
            h.b[view.scores[seat]],
        ]
        for seat, gain in moves
    ]
    onward = forward(_("Who won?"), "show") if view.outcome else forward(_("Next card"), "draw")
    return Scene(
        "class-board",
        None,
        _("One space for each point"),
        _("2 for finding the card’s own, and 1 for each team that you fooled."),
        fitted(
            board(seats, view.scores, view.finish, moves), h.ol(".class-gains")[gains], most=1.8
        ),
        [back(), onward],
        announce=spoken_moves(view, seats),
        sound="hops",
        show_scores=False,
        moment=comeback(view, seats),
    )
