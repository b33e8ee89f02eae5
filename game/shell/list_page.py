"""A page with a long list, and perhaps another of what has been deleted."""

from collections.abc import Sequence
from typing import TypeVar

from game.shell.page import Page
from game.shell.widgets.lists import Paged

_T = TypeVar("_T")


class ListPage(Page):
    """Its screen has a `pager` for the action `page`, or for `deleted_page`."""

    page_number = _deleted_page_number = 0

    def paged(self, items: Sequence[_T], size: int) -> Paged[_T]:
        return Paged(items, self.page_number, size)

    def paged_deleted(self, items: Sequence[_T], size: int) -> Paged[_T]:
        return Paged(items, self._deleted_page_number, size)

    def on_page(self, number: str) -> None:
        self.page_number = int(number)

    def on_deleted_page(self, number: str) -> None:
        self._deleted_page_number = int(number)
