"""How a quick check is going. It ranks nobody: the class plays against the cards."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.classroom.tally import Tally
from game.decks.languages import Languages
from game.features.play.screens.moments import Moment
from game.features.play.screens.scene import Scene
from game.features.play.screens.seats import Seats
from game.features.whole_class.screens.frame import fitted, forward
from game.features.whole_class.screens.reveal import how_many
from game.rules.cards import QuestionCard
from game.shell.widgets.content import card_line
from game.shell.widgets.icons import icon
from game.shell.widgets.pieces import token
from game.translation import _, ngettext

Results = Sequence[tuple[QuestionCard, Tally | None]]  # None where too few answered to count

WORTH_A_CHEER = 0.5  # the share of the class that is right


def so_far(results: Results, total: int, seats: Seats) -> Scene:
    left = total - len(results)
    prompt = ngettext("{count} card to go", "{count} cards to go", left)
    stage = fitted(_columns(results, total, len(results)), most=2.2)
    actions = forward(_("Next card"), "deal")
    return Scene(
        "class-progress",
        None,
        prompt,
        _overall(results),
        stage,
        actions,
        prompt,
        show_scores=False,
        sound="hops",
        moment=_cheer(results, seats),
    )


def over(results: Results, seats: Seats, languages: Languages, actions: Node) -> Scene:
    counted = [(card, tally) for card, tally in results if tally and tally.missed]
    hardest = max(counted, key=lambda it: it[1].missed / it[1].asked, default=None)
    again = (
        hardest
        and h.p(".hardest")[
            h.b[_("The hardest card")],
            card_line(h.span, hardest[0].question, languages.question),
        ]
    )
    prompt = _("Quick check done!")
    marked = results.index(hardest) + 1 if hardest else 0
    stage = fitted(_columns(results, len(results), marked), again, most=2.2)
    return Scene(
        "class-progress over",
        None,
        prompt,
        _overall(results),
        stage,
        actions,
        prompt,
        show_scores=False,
        moment=Moment("win", seats, "happy", prompt),
    )


def _cheer(results: Results, seats: Seats) -> Moment | None:
    tally = results[-1][1] if results else None
    if not tally or tally.right / tally.asked < WORTH_A_CHEER:
        return None
    return Moment("right", seats, "happy", _("Correct!"), how_many(tally.right, tally.asked))


def _overall(results: Results) -> str:
    tallies = [tally for _card, tally in results if tally]
    if not tallies:
        return ""
    share = 100 * sum(it.right for it in tallies) / sum(it.asked for it in tallies)
    return _("{share}% of the class’s answers are right.", share=round(share))


def _columns(results: Results, total: int, marked: int) -> Node:
    def done(number: int, card: QuestionCard, tally: Tally | None) -> Node:
        share = tally.right / tally.asked if tally else 0
        label = _("{share}%", share=round(100 * share)) if tally else icon("check")
        look = [card.color, {"marked": number == marked}]
        bar = h.i[token("Bolt", "happy" if share >= WORTH_A_CHEER else "wow") if tally else None]
        return h.li(class_=look, style=f"--share:{share:.2f}")[h.b[label], bar, h.span[number]]

    played = [done(number, *result) for number, result in enumerate(results, 1)]
    to_come = [h.li[h.b["?"], h.i, h.span[n + 1]] for n in range(len(results), total)]
    return h.ol(".class-columns", aria_label=_("Right answers, card by card"))[played, to_come]
