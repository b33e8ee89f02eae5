"""A table shows its results."""

from htpy import Node

from game.classroom.codes import codes
from game.classroom.packing import pack
from game.errors import UserError
from game.features.lessons.screens.hand_in import ListedResult, hand_in, result_list
from game.shell.codes.loop import CodeLoop
from game.shell.codes.showing import Showing
from game.shell.list_page import ListPage
from game.shell.shell import Shell
from game.shell.widgets.screen import Screen
from game.storage.games import GAME, saved_games
from game.storage.lessons import LESSON, Lessons
from game.storage.old_games import PLAYED, find_played, note_shown
from game.translation import _

RESULTS_A_PAGE = 8


class HandIn(Showing):
    def __init__(self, shell: Shell, id: str) -> None:
        super().__init__(shell)
        self._id = id

    async def opened(self) -> None:
        shell = self.shell
        game = await find_played(shell.storage, self._id)
        stored = await Lessons(shell.storage).get(game.lesson) if game else None
        if game is None or stored is None:
            raise UserError(
                _("That game or its lesson is not on this tablet. Scan the lesson again.")
            )
        deck = await shell.library.get(game.deck)
        self.result = game.result(stored.lesson, of_questions=deck is None or deck.has_questions)
        if not game.shown:
            await note_shown(shell.storage, game)
        route = f"/results/{pack(self.result.to_json())}"
        self.address = shell.navigation.address(route)
        self.codes = codes(shell.device.address, route)
        self.loop = CodeLoop(self.codes, [], shell.device.elapsed)
        from_list = "list" in shell.navigation.params or not shell.local.read(GAME, self._id)
        self._back = "/hand-in" if from_list else f"/play/{self._id}"

    def around(self, code: Node) -> Screen:
        return hand_in(self.result, code, self.address, self._back)

    async def on_save(self) -> None:
        name = _("table {number} {title}", number=self.result.table, title=self.result.title)
        await self.shell.files.save(name, "txt", self.address + "\n", self.result.when)


class HandInList(ListPage):
    """Every lesson's game on this tablet, whether or not it still has its moves."""

    async def load(self) -> None:
        database = self.shell.database
        latest = {
            id: ListedResult(id, table.lesson, table.number, save.saved, save.results_shown)
            for id, save in saved_games(self.shell.local).items()
            if (table := save.table)
        }
        listed = [*latest.values()]
        # The latest games keep their moves, so the first page seldom needs to read the others.
        if (self.page_number + 1) * RESULTS_A_PAGE > len(latest):
            older = [
                ListedResult(id, game["lesson"], game["table"], game["when"], game["shown"])
                for id, game in (await database.summaries(PLAYED)).items()
                if id not in latest
            ]
            listed += sorted(older, key=lambda game: game.when, reverse=True)
            total = len(listed)
        else:
            stored_twice = await database.summaries_of(PLAYED, [*latest])
            total = len(latest) + await database.count(PLAYED) - len(stored_twice)
        self._places = self.paged(range(total), RESULTS_A_PAGE)
        self._games = [listed[place] for place in self._places.items]
        lessons = await database.summaries_of(LESSON, [game.lesson for game in self._games])
        self._titles = {id: summary["title"] for id, summary in lessons.items()}

    def screen(self) -> Screen:
        return result_list(self._places, self._games, self._titles)
