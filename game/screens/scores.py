"""The score sheet and the final standings."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from game.rules.state import Outcome
from game.screens.icons import icon
from game.screens.play import Scene
from game.screens.seats import Seats, badge, name, tag
from game.screens.widgets import listed

_ROW, _COLUMN = h.th(scope="row"), h.th(scope="col")


def score_sheet(
    seats: Seats, scores: Sequence[int], rounds: range, cell: Callable[[int, int], Node]
) -> Node:
    """`cell` fills in one round for one seat."""
    rows = [
        h.tr[_ROW[round], [h.td[cell(round, seat.number)] for seat in seats]] for round in rounds
    ]
    return h.table(".sheet")[
        h.thead[h.tr[_COLUMN["Round"], [_COLUMN[badge(s)] for s in seats]]],
        h.tbody[rows],
        h.tfoot[h.tr[_ROW["Total"], [h.td[score] for score in scores]]],
    ]


def game_over(
    seats: Seats, scores: Sequence[int], outcome: Outcome, why: Node, review: Node, actions: Node
) -> Scene:
    winners = [seats[number] for number in outcome.winners]
    names = listed(seat.name for seat in winners)
    if len(winners) == 1:
        prompt: Node = [name(winners[0]), " wins!"]
    elif len(winners) == 2:
        prompt = [name(winners[0]), " and ", name(winners[1]), " share the win!"]
    else:
        prompt = f"{len(winners)} players share the win!"
    ranked = sorted(seats, key=lambda seat: (seat not in winners, -scores[seat.number]))
    standings = [
        h.li(class_={"winner": seat in winners})[
            tag(seat), seat in winners and icon("trophy"), h.b[scores[seat.number]]
        ]
        for seat in ranked
    ]
    return Scene(
        "over",
        winners[0] if len(winners) == 1 else None,
        prompt,
        why,
        [_CONFETTI, h.ol(".standings", aria_label="Final scores")[standings], review],
        actions,
        announce=f"Game over. Won by {names}.",
        sound="win",
        show_scores=False,
    )


_CONFETTI = h.div(".confetti", aria_hidden="true")[
    [h.i(style=f"--at:{flake * 37 % 100};--n:{flake}") for flake in range(18)]
]
