"""Choosing a class, saying its size, and tapping one's name in it."""

from collections.abc import Collection, Mapping, Sequence

import htpy as h
from htpy import Node

from game.classroom.class_list import ClassHeading
from game.shell.fields import Form
from game.shell.widgets.buttons import tap
from game.translation import _, ngettext


def only_class(classes: Sequence[ClassHeading]) -> dict[str, str]:
    """What a form starts with. Of several classes, a guess could send work to the wrong one."""
    return {"class": classes[0].id} if len(classes) == 1 else {}


def class_menu(classes: Sequence[ClassHeading], form: Form) -> Node:
    """The field `class` holds an id, or nothing for no class. Without classes there is no menu."""
    options = [
        h.option(value=it.id, selected=it.id == form.get("class"), translate="no")[it.name]
        for it in classes
    ]
    return (
        options
        and h.label(".field")[
            h.span[_("Class")],
            h.select(id="class", name="class")[h.option(value="")[_("No class")], options],
        ]
    )


def pupil_count(count: int) -> str:
    return ngettext("{count} pupil", "{count} pupils", count)


def name_buttons(names: Mapping[str, str], action: str, taken: Collection[str] = ()) -> Node:
    """Each calls `on_<action>` with a pupil's id. Those in `taken` are shown as pressed."""
    return h.div(".pupil-names", role="group", aria_label=_("Names"))[
        [
            h.button(tap(action, id), id=f"{action}-{id}", aria_pressed=str(id in taken).lower())[
                h.bdi[name]
            ]
            for id, name in names.items()
        ]
    ]
