"""The homework that the teacher has set, and what she has deleted."""

from dataclasses import replace
from functools import partial

from game.features.homework.screens.homework_list import ListedHomework, homework_list
from game.shell.list_page import ListPage
from game.shell.shell import Shell
from game.shell.widgets.screen import Screen
from game.storage.answers import Answers
from game.storage.classes import Classes
from game.storage.homework import HOMEWORK, HomeworkStore
from game.storage.unused_cards import drop_unused_cards
from game.translation import _

HOMEWORK_A_PAGE = 10


class HomeworkList(ListPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store, self._answers = HomeworkStore(shell.storage), Answers(shell.storage)

    async def load(self) -> None:
        summaries = await self.shell.database.summaries(HOMEWORK)
        hers = [id for id in reversed(summaries) if summaries[id]["is_teachers"]]
        kept, deleted = ([id for id in hers if summaries[id]["deleted"] == it] for it in (0, 1))
        self._kept = self.paged(kept, HOMEWORK_A_PAGE)
        self._deleted = self.paged_deleted(deleted, HOMEWORK_A_PAGE)
        classes = {it.id: it.name for it in await Classes(self.shell.storage).headings()}
        self._listed = {
            id: ListedHomework(
                id, it["title"], it["count"], classes.get(it["class_id"], ""), bool(it["cards"])
            )
            for id in (*self._kept.items, *self._deleted.items)
            for it in [summaries[id]]
        }

    def screen(self) -> Screen:
        return homework_list(self._kept, self._deleted, self._listed, self.error)

    async def on_delete(self, id: str) -> None:
        await self._store.change(id, partial(replace, deleted=True))
        self.shell.notices.say(
            _("The homework was deleted. Its hand-ins count until it is deleted for good."),
            partial(self.on_bring_back, id),
        )

    async def on_bring_back(self, id: str) -> None:
        await self._store.change(id, partial(replace, deleted=False))

    def on_purge(self, id: str) -> None:
        async def purge() -> None:
            stored = await self._store.get(id)
            if stored and stored.deleted:  # a new hand-in brings it back
                await self._answers.purge(id, None)
                await self._store.change(id, lambda stored: None)
                await drop_unused_cards(self.shell.storage)

        self.shell.dialogs.ask(
            _("Delete this homework for good?"),
            _("Its hand-ins go with it, and leave the reports. This cannot be undone."),
            {_("Delete for good"): purge},
        )
