"""The awards at the end of a game of Query."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.features.play.screens.awards import Award, comeback, shared_out
from game.features.play.screens.moments import History
from game.rules.query import scoring
from game.rules.query.round import APP, Round
from game.translation import _, ngettext


def for_bluffs(rounds: Sequence[Round]) -> list[Award]:
    seats = sorted({seat for round in rounds for seat in (*round.seats, round.master)} - {APP})
    history = _score_history(rounds)
    return shared_out([[comeback(seat, history), *_bluffing(seat, rounds)] for seat in seats])


def _score_history(rounds: Sequence[Round]) -> History:
    scores: list[int] = []
    history = []
    for round in rounds:
        scores += [0] * (max(round.moving_order) + 1 - len(scores))  # latecomers
        for earned in scoring.awards(round):
            scores[earned.seat] += earned.points
        history.append(tuple(scores))
    return history


def _bluffing(seat: int, rounds: Sequence[Round]) -> Iterator[Award]:
    times = Counter(it.why for round in rounds for it in scoring.awards(round) if it.seat == seat)

    count = times["matched"]
    fact = ngettext("Wrote the card’s own once", "Wrote the card’s own {count} times", count)
    yield Award(seat, "brain", _("Mind reader"), fact, count)

    count = times["called"]
    fact = ngettext("Caught {count} bluff", "Caught {count} bluffs", count)
    yield Award(seat, "eye", _("Lie detector"), fact, count)

    count = times["picked"]
    fact = ngettext("Fooled someone once", "Fooled someone {count} times", count)
    yield Award(seat, "drama", _("Trickster"), fact, count)

    count = times["guessed"]
    fact = ngettext("Found the card’s own once", "Found the card’s own {count} times", count)
    yield Award(seat, "search", _("Detective"), fact, count)

    count = times["unguessed"]
    fact = ngettext("Stumped everyone once", "Stumped everyone {count} times", count)
    yield Award(seat, "lock", _("Poker face"), fact, count)

    count = sum(bool(round.written.get(seat)) for round in rounds)
    fact = ngettext("Made up {count} answer", "Made up {count} answers", count)
    yield Award(seat, "lightbulb", _("Inventor"), fact, count)
