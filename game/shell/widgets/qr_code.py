"""A QR code, alone or as one of a looping series."""

import re
from functools import lru_cache
from typing import NamedTuple

import htpy as h
import segno
from htpy import Node

from game.classroom.codes import MOST_CODES
from game.shell.widgets.buttons import button
from game.shell.widgets.layout import alert, heading, hint
from game.shell.widgets.screen import Screen
from game.translation import _

QUIET_ZONE = 4


class ShownCode(NamedTuple):
    text: str
    number: int | None  # None for a lesson's short code
    parts: int


def code_display(code: ShownCode | None, held: bool) -> Node:
    if code is None:
        return alert(_("This is too much for codes. Use the file or the link."))
    enlarge = button(_("Full screen"), "full_screen", sign="maximize")
    caption = h.figcaption[_controls(code, held), enlarge, code.parts > 1 and _about_series(held)]
    return h.figure(".code")[_picture(code.text), caption]


def full_screen(code: ShownCode, held: bool) -> Screen:
    title, close = _("Scan this code"), button(_("Close"), "full_screen", sign="x")
    caption = h.figcaption[heading(title), _controls(code, held), close]
    return Screen("code", title, h.figure(".code.whole-screen")[_picture(code.text), caption])


@lru_cache(maxsize=MOST_CODES + 1)
def modules(text: str) -> tuple[int, str]:
    """How many there are along a side, and an SVG path of the dark ones."""
    # Trying all eight masks is slow on a tablet, and packed data looks random under any of them.
    matrix = segno.make_qr(text, error="m", mask=2, boost_error=False).matrix
    return len(matrix), "".join(
        f"M{run.start()} {y}h{run.end() - run.start()}v1H{run.start()}"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", row)
    )


def _picture(text: str) -> Node:
    side, path = modules(text)
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {side + 2 * QUIET_ZONE} {side + 2 * QUIET_ZONE}"
    picture = h.svg(viewBox=box, role="img", aria_label=_("QR code"), shape_rendering="crispEdges")
    return picture[h.path(d=path)]


def _about_series(held: bool) -> Node:
    if held:
        return hint(_("The codes have stopped. Loop shows them in turn again."))
    return hint(_("The codes show in turn by themselves. Hold stops them."))


def _controls(code: ShownCode, held: bool) -> Node:
    if not code.parts:
        return h.p[_("This code is for tablets that have the cards. Others need the file.")]
    if code.parts == 1:
        return None
    which = _("Code {number} of {count}", number=code.number, count=code.parts)
    return [
        h.span(".which")[which if code.number else _("Short code")],
        button(_("Loop") if held else _("Hold"), "hold", sign="play" if held else "pause"),
        held and button(_("Next"), "next_code", sign="arrow-right"),
    ]
