"""The teacher's lessons, and those that she has deleted."""

from collections.abc import Sequence
from functools import partial

from game.features.lessons.screens.lesson_list import ListedLesson, lesson_list
from game.shell.list_page import ListPage
from game.shell.shell import Shell
from game.shell.widgets.screen import Screen
from game.storage.lessons import LESSON, RESULTS, Lessons
from game.storage.unused_cards import drop_unused_cards
from game.translation import _

LESSONS_A_PAGE = 10


class LessonList(ListPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._lessons = Lessons(shell.storage)

    async def load(self) -> None:
        self._kept = self.paged(await self._lessons.ids(), LESSONS_A_PAGE)
        self._deleted = self.paged_deleted(await self._lessons.deleted(), LESSONS_A_PAGE)
        self._listed = await self._summed_up([*self._kept.items, *self._deleted.items])

    def screen(self) -> Screen:
        return lesson_list(self._kept, self._deleted, self._listed)

    async def on_delete(self, id: str) -> None:
        await self._lessons.delete(id)
        undo = partial(self.on_bring_back, id)
        self.shell.notices.say(_("The lesson and its results were deleted."), undo)

    async def on_bring_back(self, id: str) -> None:
        await self._lessons.bring_back(id)

    def on_purge(self, id: str) -> None:
        async def purge() -> None:
            if await self._lessons.is_deleted(id):  # a new result brings a lesson back
                await self._lessons.purge(id)
                await drop_unused_cards(self.shell.storage)

        self.shell.dialogs.ask(
            _("Delete this lesson for good?"),
            _("Its results go with it. This cannot be undone."),
            {_("Delete for good"): purge},
        )

    async def _summed_up(self, ids: Sequence[str]) -> dict[str, ListedLesson]:
        lessons = await self.shell.database.summaries_of(LESSON, list(ids))
        results = await self.shell.database.summaries_of(RESULTS, list(ids))
        known = {id: results.get(id, {}) | lessons.get(id, {}) for id in ids}
        return {
            id: ListedLesson(
                id, it.get("title", ""), it.get("game"), it.get("count", 0), it.get("classes", ())
            )
            for id, it in known.items()
        }
