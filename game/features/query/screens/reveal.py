"""The reveal: one ending at a time, the card's last, then each point with its reason.

Huddle does not know which endings are true. It says what it knows: who or what wrote each.
"""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.features.play.screens import moments
from game.features.play.screens.query.awards import for_bluffs
from game.features.play.screens.query.board import board
from game.features.play.screens.query.reveal import (
    Credit,
    RevealedEnding,
    comeback,
    credit_rows,
    labelled,
    moves_of,
    points_of,
    revealed_endings,
    spoken_credits,
    spoken_moves,
)
from game.features.play.screens.scene import Scene
from game.features.play.screens.scores import game_over, score_sheet
from game.features.play.screens.seats import Seats, badge, name, tag
from game.features.query.screens.wording import Wording
from game.rules.query.round import Round
from game.rules.query.scoring import POINTS, Award, Why, awards
from game.rules.query.view import QueryView
from game.shell.speech import with_ending
from game.shell.widgets.buttons import button
from game.shell.widgets.content import card_text, explanation
from game.shell.widgets.layout import hint
from game.shell.widgets.text import sentence
from game.translation import N_, _, listed, ngettext

MOST_SHOWN_LARGE = 4  # pieces
LONGEST_SHOWN_LARGE = 40  # letters

_WHY: dict[Why, str] = {
    "picked": N_("+{points} picked by {others}"),
    "guessed": N_("+{points} found the card’s own"),
    "matched": N_("+{points} wrote the card’s own"),
    "unguessed": N_("+{points} nobody found the card’s own"),
    "called": N_("+{points} caught the bluff of {others}"),
}


def step(
    view: QueryView, number: int, seats: Seats, words: Wording, answer_picture: Node = None
) -> Scene:
    round = view.revealed[-1]
    endings = revealed_endings(round, seats)
    if number >= len(endings):
        return _points(view, seats)
    actions = [
        number + 1 < len(endings)
        and button(_("Skip to the points"), "show", len(endings), look="quiet"),
        button(
            _("Next") if number + 1 < len(endings) else _("Points"),
            "show",
            number + 1,
            look="main",
            sign="arrow-right",
        ),
    ]
    return _ending(round, endings[number], words, actions, answer_picture)


def over(view: QueryView, seats: Seats, actions: Node) -> Scene:
    assert view.outcome
    if view.outcome.reason == "time":
        why = _("Time is up. Nobody reached FINISH, so the highest score wins.")
    elif view.outcome.reason != "finish":
        why = _("The game was ended early. Nobody reached FINISH, so the highest score wins.")
    elif sum(score >= view.finish for score in view.scores) > 1:
        why = _("Pieces move in the order of guessing, and this one reached FINISH first.")
    else:
        why = ngettext(
            "First to FINISH, with {count} point.",
            "First to FINISH, with {count} points.",
            view.scores[view.outcome.winners[0]],
        )
    why_and_skips = [why, view.skipped > 0 and [" ", h.small[_skips(view)]]]
    won = for_bluffs(view.revealed)
    return game_over(seats, view.scores, view.outcome, why_and_skips, None, actions, won)


def sheet(view: QueryView, seats: Seats) -> Node:
    earned = [awards(round) for round in view.revealed]
    rounds = range(1, len(earned) + 1)
    table = score_sheet(seats, view.scores, rounds, lambda n, seat: points_of(earned[n - 1], seat))
    return [table, hint(view.skipped > 0 and _skips(view))]


def _ending(
    round: Round, ending: RevealedEnding, words: Wording, actions: Node, answer_picture: Node
) -> Scene:
    text, on_card, why, places, authors, pickers = ending
    beginning = round.card.beginning
    if on_card:
        stamp, moment = _("On the card"), ending.found
        prompt = words.either(_("The card’s ending is…"), _("The card’s answer is…"))
        wrote = Credit(_("Also written by"), authors, "wow")
        fell = Credit(_("Found by"), pickers, "happy")
    else:
        stamp = _("Written by a player")
        prompt = _("Who wrote number {numbers}?", numbers=listed(map(str, places)))
        wrote = Credit(_("Written by"), authors, "sly" if ending.fooled else "sad")
        fell = Credit(_("Picked by"), pickers, "wow")
        bluffers = [seat for seat in authors if _earned_by_bluffing(round, seat.number)]
        moment = moments.bluff(bluffers, ending.fooled) if bluffers and ending.fooled else None
    credits = [wrote, fell] if authors else [fell]
    own_words = sentence(
        _("The card’s own words: {text}"), text=h.bdi[card_text(round.card.endings[0])]
    )
    spotlight = h.div(class_=["spotlight", {"true": on_card}])[
        h.p(".stamp")[stamp],
        h.p(class_=["said", {"wordy": len(text) > LONGEST_SHOWN_LARGE}])[
            [h.b(".place")[place] for place in places],
            words.as_written(text, beginning) if text else _("Show the board!"),
        ],
        on_card and round.reworded and h.p(".own-words")[own_words],
        explanation(why, words.languages),
        on_card and answer_picture,
        h.dl(class_=["credits", {"many": len(authors) + len(pickers) > MOST_SHOWN_LARGE}])[
            credit_rows(credits)
        ],
    ]
    return Scene(
        "reveal celebrated" if moment else "reveal",
        None,
        prompt,
        None,
        h.div(".search")[words.box(beginning), spotlight],
        actions,
        announce=f"{labelled(stamp, text)} {spoken_credits(credits)}",
        spoken=with_ending(words.languages, beginning, text, why),
        sound="drumroll",
        show_scores=False,
        moment=moment,
    )


def _points(view: QueryView, seats: Seats) -> Scene:
    round = view.revealed[-1]
    earned, moves = awards(round), moves_of(round)
    lines = [
        h.li(class_={"nothing": not gain})[
            tag(seats[seat], "happy" if gain else "sad"),
            h.b[f"+{gain}"],
            h.p[_reasons(round, earned, seat, seats)],
        ]
        for seat, gain in moves
    ]
    label = _("Who won?") if view.outcome else _("Next round")
    return Scene(
        "points",
        None,
        _("One space for each point"),
        None,
        [
            board(seats, view.scores, view.finish, moves),
            h.ol(class_=["gains", {"many": len(lines) > MOST_SHOWN_LARGE}])[lines],
        ],
        button(label, "show", look="main", sign="arrow-right"),
        announce=spoken_moves(view, seats),
        sound="hops",
        show_scores=False,
        moment=comeback(view, seats),
    )


def _skips(view: QueryView) -> str:
    return ngettext("{count} card skipped", "{count} cards skipped", view.skipped)


def _earned_by_bluffing(round: Round, seat: int) -> bool:
    """Not so for a writer who was knocked out."""
    return any((award.seat, award.why) == (seat, "picked") for award in awards(round))


def _reasons(round: Round, earned: Sequence[Award], seat: int, seats: Seats) -> list[Node]:
    reasons: list[Node] = [
        h.span[_("Caught bluffing") if call.right else _("Knocked out by a wrong call")]
        for call in round.calls
        if call.loser == seat
    ]
    for why, message in _WHY.items():
        if mine := [award for award in earned if (award.seat, award.why) == (seat, why)]:
            others = [seats[award.other] for award in mine if award.other is not None]
            who = name(others[0]) if len(others) == 1 else [badge(other) for other in others]
            reasons.append(h.span[sentence(_(message), points=POINTS[why] * len(mine), others=who)])
    return reasons
