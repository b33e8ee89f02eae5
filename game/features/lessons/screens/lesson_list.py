"""The teacher's lessons."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.classroom.lesson import when_made
from game.dates import day
from game.features.play.screens.tile import tile_of
from game.shell.widgets.buttons import icon_button, link
from game.shell.widgets.layout import hint, page, row
from game.shell.widgets.lists import Paged, deleted_list, list_panel, pager
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import own_text
from game.translation import _, ngettext


class ListedLesson(NamedTuple):
    id: str
    title: str
    game: str | None  # None if only its results are on this device
    results: int
    classes: Sequence[str]  # those that have a name


def lesson_list(
    kept: Paged[str], deleted: Paged[str], lessons: Mapping[str, ListedLesson]
) -> Screen:
    rows = [_row(lessons[id]) for id in kept.items]
    return page(
        "lessons",
        _("Lessons and reports"),
        row(link(_("Set a lesson"), "/teacher/lessons/new", look="main", sign="plus")),
        list_panel(rows, kept, _("There are no lessons yet.")),
        deleted_list(
            _("Deleted lessons"),
            {id: _description(lessons[id]) for id in deleted.items},
            pager(deleted, "deleted_page"),
        ),
        back="/teacher",
    )


def _row(lesson: ListedLesson) -> Node:
    here = f"/teacher/lessons/{lesson.id}"
    return h.li[
        h.div[_description(lesson)],
        row(
            lesson.game and link(_("Code"), here, sign="qr-code"),
            link(_("Report"), f"{here}/report", sign="chart-bar"),
            icon_button(_("Delete this lesson"), "delete", lesson.id, sign="trash-2"),
        ),
    ]


def _description(lesson: ListedLesson) -> Node:
    return [
        h.b[own_text(lesson.title) if lesson.title else _("A lesson from another device")],
        hint(
            lesson.game and [h.span(translate="no")[tile_of(lesson.game).title], " · "],
            ngettext("{count} result", "{count} results", lesson.results),
            [" · ", day(when_made(lesson.id))],
            [[" · ", own_text(name)] for name in lesson.classes],
        ),
    ]
