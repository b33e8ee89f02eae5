"""A class's progress: who needs help, the two latest months, and the grid."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.classroom.progress import Progress
from game.features.reports.screens.grid import grid
from game.features.reports.screens.scope import Scope, scope_fields, scope_on_paper
from game.features.reports.screens.scores import how_to_read, two_months
from game.shell.widgets.buttons import button, link
from game.shell.widgets.layout import alert, page, panel, row
from game.shell.widgets.lists import Paged, folded, pager
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import isolated, own_text
from game.shell.widgets.unmatched import unmatched_note
from game.translation import _, listed

GROUPS_IN_SIGHT = 3


def class_progress(
    scope: Scope, progress: Progress, ever: Progress, topics: Paged[str], unmatched: int, error: str
) -> Screen:
    next_steps = row(
        button(_("Review lesson for the class"), "review", look="main", sign="rotate-ccw"),
        button(_("Homework for the class"), "homework", sign="house"),
    )
    findings = panel(
        _("Pupils by topics, the latest topic first"),
        h.div(".on-screen")[pager(topics, "page")],
        grid(scope, progress, topics.items),
        how_to_read(),
    )
    overview = h.div(".columns.progress")[
        _needing_help(scope, progress, topics), two_months(ever, scope.now)
    ]
    return page(
        "class progress",
        _("Progress of {group}", group=isolated(scope.group.name)),
        scope_on_paper(scope),
        unmatched_note(unmatched),
        h.div(".on-screen")[panel(None, scope_fields(scope), bool(topics.items) and next_steps)],
        alert(error),
        [overview, findings] if topics.items else _nothing_yet(scope),
        back=f"/teacher/classes/{scope.group.id}",
        tools=[
            button(_("Print"), "print", look="quiet", sign="printer"),
            link(_("Export"), scope.route("grades"), look="quiet", sign="download"),
        ],
    )


def _nothing_yet(scope: Scope) -> Node:
    return panel(
        _("No answers to show"),
        h.p[_("Lessons, whole-class games and homework for this class all add to this page.")],
        row(link(_("Set a lesson"), f"/teacher/lessons/new?class={scope.group.id}", look="main")),
    )


def _needing_help(scope: Scope, progress: Progress, topics: Paged[str]) -> Node:
    names = scope.group.short_names
    items = [
        _group(topic, [names[pupil.id] for pupil in pupils])
        for topic in topics.items
        if (pupils := progress.needing_help(topic))
    ]
    return panel(
        _("Who needs help with what"),
        folded(h.ul(".list.needing-help"), items, GROUPS_IN_SIGHT)
        if items
        else h.p[_("Nobody is flagged in the topics below.")],
    )


def _group(topic: str, names: Sequence[str]) -> Node:
    review = _("Review lesson on {topic}", topic=isolated(topic))
    homework = _("Set homework on {topic}", topic=isolated(topic))
    return h.li[
        h.h3[own_text(topic)],
        h.div(".on-screen.row")[
            button(_("Review lesson"), "review", topic, look="quiet", name=review),
            button(_("Set homework"), "homework", topic, look="quiet", name=homework),
        ],
        h.p(".names")[listed(map(isolated, names))],
    ]
