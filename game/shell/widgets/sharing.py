"""Links and embed snippets, ready to copy."""

from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from game.classroom.packing import SAFE_LINK_LENGTH
from game.shell.widgets.buttons import Look, button
from game.shell.widgets.layout import hint
from game.translation import _


def snippet(address: str, title: str) -> str:
    frame = h.iframe(
        src=address,
        title=title,
        width="100%",
        height=640,
        style="border:0",
        allow="screen-wake-lock; clipboard-write; camera",
    )
    return "".join(frame.iter_chunks())  # plain text from here on, not markup


def link_box(address: str, look: Look = "plain") -> Node:
    """Its button calls `on_copy_link`."""
    copy = button(_("Copy the link"), "copy_link", look=look, sign="link")
    return _copy_box(_("Link"), address, address, copy)


def snippet_box(address: str, title: str, look: Look = "plain") -> Node:
    """Its button calls `on_copy_snippet`."""
    copy = button(_("Copy the snippet"), "copy_snippet", look=look, sign="code")
    return _copy_box(_("Embed snippet"), snippet(address, title), address, copy)


def no_room_for_pictures() -> Node:
    return h.p(".no-pictures")[
        _(
            "The pictures are too large for a link or an embed, so they are left out."
            " A tablet that lacks them shows their descriptions. A Huddle file holds them."
        )
    ]


def _copy_box(label: str, text: str, address: str, copy: Node) -> Node:
    long = _(
        "This is {length} characters long. Mail and course sites may cut it.", length=len(text)
    )
    local = _("This address opens only on this computer. Publish the site to share it.")
    rows = 2 if text == address else 4
    area = h.textarea(".copyable", readonly=True, translate="no", dir="ltr", rows=rows)
    return [
        h.label(".field")[h.span[label], area[text]],
        hint(len(address) > SAFE_LINK_LENGTH and long),
        hint(urlsplit(address).hostname in ("127.0.0.1", "localhost") and local),
        copy,
    ]
