"""Long lists, a page at a time, and the list of what has been deleted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import htpy as h
from htpy import Node

from game.shell.widgets.buttons import button
from game.shell.widgets.layout import panel, row
from game.translation import _, ngettext

_T = TypeVar("_T")


@dataclass(frozen=True)
class Paged(Generic[_T]):
    """One page of a list. A page number past the end gives the last page."""

    everything: Sequence[_T]
    wanted: int
    size: int

    @property
    def last(self) -> int:
        return max(0, len(self.everything) - 1) // self.size

    @property
    def number(self) -> int:
        return max(0, min(self.wanted, self.last))

    @property
    def items(self) -> Sequence[_T]:
        return self.everything[self.number * self.size : (self.number + 1) * self.size]


def pager(paged: Paged[_T], action: str) -> Node:
    """Buttons that call `action` with another page's number."""
    number, before = paged.number, paged.number * paged.size
    span = {"first": before + 1, "last": before + len(paged.items), "total": len(paged.everything)}
    return (
        paged.last > 0
        and h.div(".row.pager")[
            number > 0 and button(_("Previous"), action, number - 1, sign="arrow-left"),
            h.span[_("{first} to {last} of {total}", **span)],
            number < paged.last and button(_("Next"), action, number + 1, sign="arrow-right"),
        ]
    )


def folded(box: h.Element, items: Sequence[Node], in_sight: int) -> Node:
    """The first few items in one such box, and the rest folded away in another."""
    rest = items[in_sight:]
    summary = h.summary[ngettext("{count} more", "{count} more", len(rest))]
    return [box[items[:in_sight]], bool(rest) and h.details[summary, box[rest]]]


def list_panel(rows: Sequence[Node], paged: Paged[_T], if_empty: str) -> Node:
    return panel(None, h.ul(".list.wraps")[rows] if rows else h.p[if_empty], pager(paged, "page"))


def deleted_list(title: str, items: Mapping[str, Node], more: Node = None) -> Node:
    """Deleted things wait here. The buttons call `on_bring_back` and `on_purge` with an id."""
    rows = [
        h.li[
            h.div[description],
            row(
                button(_("Bring back"), "bring_back", id), button(_("Delete for good"), "purge", id)
            ),
        ]
        for id, description in items.items()
    ]
    return rows and h.details(".panel.deleted")[h.summary[title], h.ul(".list.wraps")[rows], more]
