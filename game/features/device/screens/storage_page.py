"""What takes up room in each of the browser's two stores, the largest first."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.shell.widgets import notices
from game.shell.widgets.buttons import button, link
from game.shell.widgets.layout import alert, hint, page, panel
from game.shell.widgets.screen import Screen
from game.translation import _

_BYTES_A_CHARACTER = 2  # as Safari counts


class Store(NamedTuple):
    share_used: float  # 0 if the browser does not say
    uses: Mapping[str, int]  # in characters


class _Advice(NamedTuple):
    title: str
    step: str
    control: Node = None


def storage_page(local: Store, database: Store, damaged: Sequence[str], error: str) -> Screen:
    advice = _advice()
    return page(
        "storage",
        _("Storage"),
        alert(error),
        h.div(".columns")[
            _store(_("Room for games"), local, advice),
            _store(_("Room for decks and lessons"), database, advice),
        ],
        notices.damaged(damaged),
        back="/teacher/tablet",
    )


def _store(title: str, store: Store, advice: Mapping[str, _Advice]) -> Node:
    percent = min(100, ceil(store.share_used * 100))
    uses = sorted(((size, use) for use, size in store.uses.items() if size), reverse=True)
    return panel(
        title,
        percent > 0
        and h.label(".room-used")[
            h.span[_("{percent}% used", percent=percent)], h.progress(max=100, value=percent)
        ],
        h.ul(".list.wraps.uses")[[_use(size, advice[use]) for size, use in uses]]
        if uses
        else hint(_("Nothing is stored here yet.")),
    )


def _use(characters: int, advice: _Advice) -> Node:
    size = _("{size} kB", size=ceil(characters * _BYTES_A_CHARACTER / 1000))
    return h.li[h.div[h.b[advice.title], " ", h.span[size], hint(advice.step)], advice.control]


def _advice() -> dict[str, _Advice]:
    """For each use that game/storage/usage.py measures: the step that frees its room."""

    def deletable(title: str, step: str, action: str) -> _Advice:
        spoken = _("Delete for good: {things}", things=title)
        return _Advice(title, step, button(_("Delete for good"), action, name=spoken))

    waiting = _("They take up room until they are deleted for good.")
    return {
        "games": _Advice(
            _("Games under way"),
            _("Finish or delete them, and then delete them for good here."),
            link(_("Home"), "/"),
        ),
        "old games": deletable(
            _("Old games"), _("Finished, or not played for a week."), "delete_old_games"
        ),
        "deleted games": deletable(_("Deleted games"), waiting, "delete_deleted_games"),
        "drafts": deletable(
            _("Half-typed forms"), _("Unsaved cards, and names at set-up."), "delete_drafts"
        ),
        "homework saves": _Advice(
            _("Pupils’ homework"),
            _("Next class clears it."),
            link(_("This tablet"), "/teacher/tablet"),
        ),
        "homework": _Advice(
            _("Homework"),
            _("Delete old homework, and then delete it for good."),
            link(_("Homework"), "/teacher/homework"),
        ),
        "damaged": _Advice(_("Damaged saves"), _("Download or delete each one below.")),
        "version 1": _Advice(
            _("An earlier Huddle’s copy"),
            _("Move it to the room for decks and lessons. Nothing is lost."),
            button(_("Move it"), "move_version_1"),
        ),
        "other sites": _Advice(
            _("Other sites at this web address"),
            _("They share this room. Open each of them, and delete its data there."),
        ),
        "decks": _Advice(
            _("Your decks"),
            _("Delete those that you no longer need, and then delete them for good here."),
            link(_("My cards"), "/teacher/decks"),
        ),
        "pictures": _Advice(
            _("Pictures"),
            _("A picture goes when every card and lesson that has it is deleted for good."),
            link(_("My cards"), "/teacher/decks"),
        ),
        "deleted decks": deletable(_("Deleted decks"), waiting, "delete_deleted_decks"),
        "removed cards": deletable(_("Removed cards"), waiting, "delete_removed_cards"),
        "lessons": _Advice(
            _("Lessons, their cards and results"),
            _("Save a backup, delete old lessons, and then delete them for good here."),
            link(_("Lessons"), "/teacher/lessons"),
        ),
        "deleted lessons": deletable(_("Deleted lessons"), waiting, "delete_deleted_lessons"),
        "classes": _Advice(
            _("Your classes"),
            _("Erase a class when you no longer teach it."),
            link(_("My classes"), "/teacher/classes"),
        ),
        "answers": _Advice(
            _("Pupils’ answers"),
            _("They go when you erase a class, or delete a lesson or homework for good."),
            link(_("My classes"), "/teacher/classes"),
        ),
        "import": deletable(
            _("Waiting to be imported"), _("A list or a file that was not saved."), "delete_import"
        ),
        "pupils": _Advice(
            _("Practice and results to hand in"),
            _("Next class clears them."),
            link(_("This tablet"), "/teacher/tablet"),
        ),
        "moved version 1": deletable(
            _("An earlier Huddle’s copy"),
            _("It is kept for any other Huddle at this web address."),
            "delete_version_1",
        ),
    }
