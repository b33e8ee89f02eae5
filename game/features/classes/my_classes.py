"""The teacher's classes, and those that she has deleted."""

from dataclasses import replace

from game.features.classes.erasing import ask_to_erase_class
from game.features.classes.screens.my_classes import my_classes
from game.shell.list_page import ListPage
from game.shell.widgets.screen import Screen
from game.storage.answers import Answers
from game.storage.classes import CLASS, Classes

CLASSES_A_PAGE = 12


class MyClasses(ListPage):
    async def load(self) -> None:
        classes = Classes(self.shell.storage)
        self._kept = self.paged(await classes.headings(), CLASSES_A_PAGE)
        deleted = await classes.headings(deleted=True)
        self._deleted = self.paged_deleted(deleted, CLASSES_A_PAGE)
        self._unmatched = await Answers(self.shell.storage).unmatched_count()

    def screen(self) -> Screen:
        return my_classes(self._kept, self._deleted, self._unmatched, self.error)

    async def on_bring_back(self, id: str) -> None:
        await Classes(self.shell.storage).change(id, lambda group: replace(group, deleted=False))

    async def on_purge(self, id: str) -> None:
        if group := await self.shell.database.read(CLASS, id):
            ask_to_erase_class(self.shell, group)
