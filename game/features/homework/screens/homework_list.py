"""The teacher's homework."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.classroom.lesson import when_made
from game.dates import day
from game.shell.widgets.buttons import icon_button, link
from game.shell.widgets.layout import alert, hint, page, row
from game.shell.widgets.lists import Paged, deleted_list, list_panel, pager
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import own_text
from game.translation import _, ngettext


class ListedHomework(NamedTuple):
    id: str
    title: str
    cards: int
    class_name: str
    can_send: bool  # not if only its hand-ins are on this device


def homework_list(
    kept: Paged[str], deleted: Paged[str], listed: Mapping[str, ListedHomework], error: str
) -> Screen:
    rows = [_row(listed[id]) for id in kept.items]
    return page(
        "homework list",
        _("Homework"),
        alert(error),
        row(
            link(_("Set homework"), "/teacher/homework/new", look="main", sign="plus"),
            link(_("Collect hand-ins"), "/teacher/collect", sign="scan-line"),
        ),
        list_panel(rows, kept, _("There is no homework yet.")),
        deleted_list(
            _("Deleted homework"),
            {id: _description(listed[id]) for id in deleted.items},
            pager(deleted, "deleted_page"),
        ),
        back="/teacher",
    )


def _row(homework: ListedHomework) -> Node:
    here = f"/teacher/homework/{homework.id}"
    return h.li[
        h.div[_description(homework)],
        row(
            homework.can_send and link(_("Send it"), here, sign="link"),
            link(_("Hand-ins"), f"{here}/hand-ins", sign="chart-bar"),
            icon_button(_("Delete this homework"), "delete", homework.id, sign="trash-2"),
        ),
    ]


def _description(homework: ListedHomework) -> Node:
    return [
        h.b[own_text(homework.title)],
        hint(
            homework.class_name and [own_text(homework.class_name), " · "],
            ngettext("{count} card", "{count} cards", homework.cards),
            [" · ", day(when_made(homework.id))],
        ),
    ]
