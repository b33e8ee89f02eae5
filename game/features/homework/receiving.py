"""Homework on a pupil's own device: from a link, a code or a file."""

from dataclasses import replace

from game.classroom.homework import Homework
from game.classroom.homework_save import HomeworkSave
from game.classroom.packing import unpack_as
from game.errors import UserError
from game.features.homework.playing import PlaysHomework
from game.features.homework.screens.my_homework import MyHomework, my_homework
from game.shell.list_page import ListPage
from game.shell.page import Page
from game.shell.shell import Shell
from game.shell.widgets import messages
from game.shell.widgets.screen import Screen
from game.storage.homework import HOMEWORK, HomeworkStore, saves_of
from game.translation import _

HOMEWORK_A_PAGE = 8


class ReceiveHomework(Page):
    def __init__(self, shell: Shell, packed: str) -> None:
        super().__init__(shell)
        self._packed = packed

    async def opened(self) -> None:
        homework = unpack_as(Homework.from_json, self._packed)
        route = await HomeworkStore(self.shell.storage).receive(homework)
        self.shell.navigation.go(route, replace=True)

    def screen(self) -> Screen:
        return messages.opening()


class DoHomework(PlaysHomework):
    def __init__(self, shell: Shell, id: str, save: str) -> None:
        super().__init__(shell)
        self._id, self._opened_on = id, save

    async def opened(self) -> None:
        shell, store = self.shell, HomeworkStore(self.shell.storage)
        if not (stored := await store.get(self._id)):
            raise UserError(_("That homework is not on this device. Open your teacher’s link."))
        homework = replace(stored.homework, class_list=await store.class_list(stored))
        deck = await shell.library.get(stored.cards)
        self.set_out(homework, deck.deck if deck else None, shell.device.address)
        self.on_carry_on(self._opened_on)

    def hold(self, save: HomeworkSave | None) -> None:
        """The address names her save, so that a reload comes back to it."""
        super().hold(save)
        self.shell.navigation.show(f"/my-homework/{self._id}" + (f"/{save.id}" if save else ""))


class MyHomeworkList(ListPage):
    async def load(self) -> None:
        database, local = self.shell.database, self.shell.local
        self._ids = self.paged((await database.ids(HOMEWORK))[::-1], HOMEWORK_A_PAGE)
        self._listed = [
            MyHomework(id, it["title"], {save.name: save.step == "done" for save in saves})
            for id, it in (await database.summaries_of(HOMEWORK, [*self._ids.items])).items()
            if ((saves := saves_of(local, id)) or not it["is_teachers"]) and it["cards"]
        ]

    def screen(self) -> Screen:
        return my_homework(self._listed, self._ids)
