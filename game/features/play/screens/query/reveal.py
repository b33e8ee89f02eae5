"""What the reveal tells of the round that has just been played."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.features.play.screens import moments
from game.features.play.screens.moments import Moment
from game.features.play.screens.seats import Seats, spoken_names, tag
from game.rules.endings import as_written
from game.rules.query.round import Round
from game.rules.query.scoring import Award, awards
from game.rules.query.view import QueryView
from game.shell.widgets.pieces import Mood
from game.translation import _


class RevealedEnding(NamedTuple):
    """One ending, or several that count as one."""

    text: str
    on_card: bool
    why: str
    places: Sequence[int]  # in the order of reading, from 1
    authors: Seats  # without the Query Master
    pickers: Seats

    @property
    def fooled(self) -> int:
        return sum(seat not in self.authors for seat in self.pickers)

    @property
    def found(self) -> Moment | None:
        """For the card's own ending."""
        return moments.right(self.pickers) if self.pickers else None


class Credit(NamedTuple):
    label: str
    seats: Seats
    mood: Mood


def revealed_endings(round: Round, seats: Seats) -> list[RevealedEnding]:
    """The least picked first, and the card's own last."""

    def ending(group: tuple[int, ...]) -> RevealedEnding:
        card, on_card = round.card, round.master in group
        written = round.ending_of(round.master if on_card else group[0]).text
        return RevealedEnding(
            as_written(written, card.beginning),
            on_card,
            why=card.whys[round.selected or 0] if on_card and card.whys else "",
            places=[place for place, author in enumerate(round.order, 1) if author in group],
            authors=[seats[seat] for seat in group if seat != round.master],
            pickers=[seats[guess.player] for guess in round.guesses if guess.author in group],
        )

    groups = dict.fromkeys(map(round.alike, round.order))
    return sorted(map(ending, groups), key=lambda it: (it.on_card, len(it.pickers)))


def credit_rows(credits: Sequence[Credit]) -> Node:
    """For a `dl`."""
    return [
        h.div[h.dt[label], h.dd[[tag(seat, mood) for seat in seats] or _("Nobody")]]
        for label, seats, mood in credits
    ]


def spoken_credits(credits: Sequence[Credit]) -> str:
    return " ".join(labelled(it.label, spoken_names(it.seats) or _("Nobody")) for it in credits)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}.", label=label, value=value)


def points_of(earned: Sequence[Award], seat: int) -> int:
    return sum(award.points for award in earned if award.seat == seat)


def moves_of(round: Round) -> list[tuple[int, int]]:
    """Each seat with its points, in the order in which the pieces move."""
    earned = awards(round)
    return [(seat, points_of(earned, seat)) for seat in round.moving_order]


def spoken_moves(view: QueryView, seats: Seats) -> str:
    return " ".join(
        _("{name} moves {gain} to {space}.", name=seats[n].name, gain=gain, space=view.scores[n])
        for n, gain in moves_of(view.revealed[-1])
    )


def comeback(view: QueryView, seats: Seats) -> Moment | None:
    gains = map(moves_of, reversed(view.revealed))
    risen = moments.rose_from_last(moments.rewound(view.scores, gains))
    return None if risen is None else moments.comeback(seats[risen])
