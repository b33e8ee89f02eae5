"""Buttons, links and the frame of a plain page."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.markup import render
from game.screens.icons import Icon, icon
from game.screens.screen import Screen

Look = Literal["main", "plain", "quiet", "good", "bad"]

_HEADING = h.h1(tabindex="-1")


def tap(action: str, arg: object = None) -> dict[str, str]:
    """The attributes that make a button call the page's `on_<action>`."""
    return {"type": "button", "data-do": action} | ({} if arg is None else {"data-arg": str(arg)})


def button(
    label: Node,
    action: str,
    arg: object = None,
    *,
    look: Look = "plain",
    sign: Icon | None = None,
    name: str | None = None,
) -> Node:
    """`name` is what a screen reader says, where the label alone would not tell buttons apart."""
    return _button(render(label), action, None if arg is None else str(arg), look, sign, name)


@lru_cache(maxsize=128)  # the same few come up at every tap
def _button(
    label: Markup, action: str, arg: str | None, look: Look, sign: Icon | None, name: str | None
) -> Markup:
    element = h.button(tap(action, arg), class_=f"button {look}", aria_label=name)
    return render(element[sign and icon(sign), h.span[label]])


@lru_cache(maxsize=256)
def icon_button(sign: Icon, name: str, action: str, arg: object = None) -> Markup:
    attributes = {"class": "button quiet round", "aria-label": name, "title": name}
    return render(h.button(tap(action, arg), attributes)[icon(sign)])


def link(label: Node, route: str, *, look: Look = "plain", sign: Icon | None = None) -> Node:
    return h.a(href=f"#{route}", class_=f"button {look}")[sign and icon(sign), h.span[label]]


def row(*children: Node) -> Node:
    return h.div(".row")[children]


def panel(heading: Node, *children: Node) -> Node:
    return h.section(".panel")[heading and h.h2[heading], children]


def alert(message: str) -> Node:
    if not message:
        return None
    return h.p(".alert", role="alert")[icon("triangle-alert"), h.span[message]]


def heading(text: Node) -> Node:
    """Focus lands here on each new screen."""
    return _HEADING[text]


def page(
    key: str,
    title: str,
    *body: Node,
    back: str | None = "/",
    tools: Node = None,
    theme: str = "paper",
    announce: str = "",
) -> Screen:
    bar = h.header(".bar")[
        back and link("Back", back, look="quiet", sign="arrow-left"), heading(h.bdi[title]), tools
    ]
    return Screen(key, title, h.div(".page")[bar, body], theme, announce)


def bar_chart(rows: Mapping[str, tuple[int, int]]) -> Node:
    """Each bar has its counts beside it, so that 0 of 1 does not look like 0 of 20."""
    return h.dl(".chart")[
        [
            h.div[
                h.dt(dir="auto")[label],
                h.dd[h.i(style=f"--share:{100 * part // whole}%"), f"{part} of {whole}"],
            ]
            for label, (part, whole) in rows.items()
        ]
    ]


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    *first, last = [*items] or [""]
    return f"{', '.join(first)} and {last}" if first else last
