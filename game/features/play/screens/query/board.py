"""The winding board from START to FINISH. It fills a box of any shape."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, sin, sqrt
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.features.play.screens.seats import Seats
from game.markup import render
from game.shell.widgets.pieces import Mood, token
from game.translation import _

HOP_SECONDS = 0.28
ALL_HOPS_SECONDS = 3
TINTS = ("sky", "rose", "lilac", "white")  # of the spaces, in turn
DIGIT_EM = 0.56
FEW = 4  # pieces on one space; more than that are drawn smaller

_STRETCHED = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none"}


class _Spot(NamedTuple):
    x: float  # per cent of the board's width
    y: float

    @property
    def style(self) -> str:
        return f"left:{self.x:.1f}%;top:{self.y:.1f}%"


def board(
    seats: Seats, scores: Sequence[int], finish: int, moves: Sequence[tuple[int, int]] = ()
) -> Node:
    """`moves` are seats with the spaces they have just gained; they hop in that order."""
    spots = _spots(finish)
    places = [min(score, finish) for score in scores]
    routes = {seat: range(min(scores[seat] - gain, finish), places[seat]) for seat, gain in moves}
    hops = [(seat, space) for seat, route in routes.items() for space in route]
    pace = min(HOP_SECONDS, ALL_HOPS_SECONDS / (len(hops) or 1))
    crowds: dict[int, list[str]] = {place: [] for place in places}
    for seat in seats:
        route = routes.get(seat.number, range(0))
        mood: Mood = "shut" if seat.away else "happy" if route else "calm"
        piece = str(token(seat.piece, mood))
        # Each hop is a wrapper that starts one space back, so the piece rests right without them.
        for space in route:
            (x0, y0), (x1, y1) = spots[space], spots[space + 1]
            delay = 0.4 + pace * hops.index((seat.number, space))
            style = f"--x:{x0 - x1:.1f}cqw;--y:{y0 - y1:.1f}cqh;animation-delay:{delay:.2f}s"
            piece = f'<div class="hop" style="{style}">{piece}</div>'
        crowds[places[seat.number]].append(piece)
    pieces = (_crowd(crowd, spots[place]) for place, crowd in crowds.items())
    standings = (_("{name} is on {space}.", name=it.name, space=places[it.number]) for it in seats)
    label = " ".join([_("The board. FINISH is space {finish}.", finish=finish), *standings])
    style = "--columns:{};--rows:{};--pace:{:.2f}s".format(*_grid(finish), pace)
    return h.div(".board", style=style, role="img", aria_label=label)[
        h.div[_track(finish, _("START"), _("FINISH")), Markup("".join(pieces))]
    ]


def _grid(finish: int) -> tuple[int, int]:
    columns = ceil((finish + 1) / round(sqrt((finish + 1) / 1.9)))
    return columns, ceil((finish + 1) / columns)


@lru_cache(maxsize=4)
def _spots(finish: int) -> list[_Spot]:
    columns, rows = _grid(finish)
    spots = []
    for space in range(finish + 1):
        row, along = divmod(space, columns)
        column = columns - 1 - along if row % 2 else along
        sway = 0.1 * sin(column * 1.9)
        x, y = (column + 0.75) / (columns + 0.5), (row + 0.7 + sway) / (rows + 0.3)
        spots.append(_Spot(100 * x, 100 * y))
    return spots


@lru_cache(maxsize=4)
def _track(finish: int, start_word: str, finish_word: str) -> Markup:
    spots = _spots(finish)
    swing = 55 / _grid(finish)[0]
    road = "M{:.1f},{:.1f}".format(*spots[0])
    for (x0, y0), (x, y) in pairwise(spots):
        # The road swings outwards where it turns down to the next row.
        bend = (x0 + x) / 2 if x != x0 else x + swing if x > 50 else x - swing
        road += f"C{bend:.1f},{y0:.1f} {bend:.1f},{y:.1f} {x:.1f},{y:.1f}"
    # A few paths and one text, as an element for each space would take a third of the tap.
    spaces = dict(enumerate(spots[1:-1], 1))
    tinted = {tint: [*spaces.values()][turn :: len(TINTS)] for turn, tint in enumerate(TINTS)}
    rims = _discs("rim", spaces.values())
    return render(
        [
            h.svg(_STRETCHED)[[h.path(class_=layer, d=road) for layer in ("verge", "road")]],
            h.svg(".underside", _STRETCHED)[rims],
            h.svg(_STRETCHED)[rims, [_discs(tint, some) for tint, some in tinted.items()]],
            h.svg(".space-numbers")[_numbers(spaces)],
            h.i(".start", style=spots[0].style)[h.b[start_word]],
            h.i(".finish", style=spots[-1].style)[h.b[finish_word]],
        ]
    )


def _discs(look: str, spots: Iterable[_Spot]) -> Node:
    """Each is the round end of a very short line, so it stays round on a stretched board."""
    return h.path(class_=["disc", look], d="".join(f"M{x:.1f},{y:.1f}h.01" for x, y in spots))


def _numbers(spaces: Mapping[int, _Spot]) -> Node:
    digits = [
        (digit, spot, (place - (len(str(space)) - 1) / 2) * DIGIT_EM)
        for space, spot in spaces.items()
        for place, digit in enumerate(str(space))
    ]
    return h.text(
        x=" ".join(f"{spot.x:.1f}%" for _digit, spot, _shift in digits),
        y=" ".join(f"{spot.y:.1f}%" for _digit, spot, _shift in digits),
        dx=" ".join(f"{shift:g}em" for _digit, _spot, shift in digits),
    )["".join(digit for digit, _spot, _shift in digits)]


def _crowd(pieces: Sequence[str], spot: _Spot) -> str:
    size = "alone" if len(pieces) == 1 else "few" if len(pieces) <= FEW else "many"
    return f'<div class="crowd {size}" style="{spot.style}">{"".join(pieces)}</div>'
