"""The card editor's controls for a picture."""

import htpy as h
from htpy import Node

from game.shell.widgets.buttons import button
from game.shell.widgets.content import picture
from game.shell.widgets.icons import Icon, icon
from game.shell.widgets.layout import row
from game.translation import _


def with_picture(field: str, text: Node, id: str, description: Node, *, unpainted: bool) -> Node:
    """A picture that is pasted, dropped or chosen anywhere in this goes to `field`.

    `unpainted` says that it has marks which the card does not show yet.
    """
    if id:
        controls = [
            h.div(".chosen-picture")[
                picture(id, ""),
                row(
                    button(_("Crop or label"), "mark_picture", field, sign="pencil"),
                    _file_button(_("Replace"), "file-up"),
                    button(_("Remove"), "remove_picture", field, look="quiet", sign="trash-2"),
                ),
            ],
            unpainted
            and h.p(".mistake")[
                _("Your last marks are not on the card yet. Tap “Crop or label” to finish them.")
            ],
            description,
        ]
    else:
        camera = _file_button(_("Take a photo"), "camera", capture="environment")
        controls = [row(_file_button(_("Add a picture"), "image"), h.span(".if-touch")[camera])]
    return h.div(f"#for-{field}.with-picture", data_picture_for=field)[text, controls]


def _file_button(label: str, sign: Icon, **extra: str) -> Node:
    field = h.input(type="file", accept="image/*", **extra)
    return h.label(".button.quiet.file")[icon(sign), h.span[label], field]
