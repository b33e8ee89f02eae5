"""A table's results, for the teacher to collect."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.classroom.results import Result
from game.dates import day_and_time
from game.shell.widgets.buttons import button, link
from game.shell.widgets.layout import hint, page, panel
from game.shell.widgets.lists import Paged, pager
from game.shell.widgets.screen import Screen
from game.shell.widgets.sharing import link_box
from game.shell.widgets.text import own_text
from game.translation import _


class ListedResult(NamedTuple):
    game: str
    lesson: str
    table: int
    when: int
    shown: bool


def hand_in(result: Result, code: Node, address: str, back: str) -> Screen:
    holds = (
        _("The code holds your names, your points and what each of you answered.")
        if result.scores
        else _("The code holds your table’s points and how each card went, but not your names.")
    )
    details = panel(
        own_text(result.title),
        hint(day_and_time(result.when)),
        h.p[holds],
        link_box(address),
        button(_("Save as a file"), "save", sign="download"),
    )
    title = _("Table {number}: show this to your teacher", number=result.table)
    return page("hand in", title, h.div(".with-code")[code, details], back=back)


def result_list(places: Paged[int], games: list[ListedResult], titles: Mapping[str, str]) -> Screen:
    rows = [_row(game, titles.get(game.lesson, "")) for game in games]
    body = panel(
        None,
        h.ul(".list.wraps")[rows] if rows else h.p[_("No lesson has been played on this tablet.")],
        pager(places, "page"),
        rows and hint(_("These stay here until a teacher taps Next class.")),
    )
    return page("results to hand in", _("Results to hand in"), body)


def _row(game: ListedResult, title: str) -> Node:
    when = _("Table {number}, {date}", number=game.table, date=day_and_time(game.when))
    return h.li[
        h.div[
            h.b[own_text(title) if title else _("A lesson that is no longer on this tablet")],
            hint(when, " · ", _("Shown") if game.shown else h.strong[_("Not shown yet")]),
        ],
        link(
            _("Show the code"),
            f"/hand-in/{game.game}?list",
            look="plain" if game.shown else "main",
            sign="qr-code",
        ),
    ]
