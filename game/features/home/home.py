"""The home page, with what this tablet has saved."""

from game.features.home import screens
from game.features.play.saved_games import OffersSavedGames, listed_game
from game.match.save import GameSave
from game.shell.damaged import OffersDamaged
from game.shell.list_page import ListPage
from game.shell.widgets.screen import Screen
from game.storage.games import has_played_games, saved_games
from game.storage.kind import DAMAGED
from game.storage.preferences import preferences

GAMES_A_PAGE = 2
HOMEWORK_SAVES = "homework-save:"  # how their keys start; start-up has no need of their code


class Home(OffersSavedGames, OffersDamaged, ListPage):
    _saves: dict[str, GameSave]
    _lesson = ""

    async def load(self) -> None:
        self._saves = saved_games(self.shell.local)
        in_lessons = any(save.table for save in self._saves.values())
        self._has_results = in_lessons or await has_played_games(self.shell.storage)
        self._lesson = ""
        if today := preferences(self.shell.local).lesson:
            title_of = await self.shell.load("game.storage.lessons:title_of")
            self._lesson = await title_of(self.shell.storage, today)

    def screen(self) -> Screen:
        local, saves = self.shell.local, self._saves
        return screens.home(
            self.paged(self.to_continue(saves), GAMES_A_PAGE),
            [listed_game(id, save) for id, save in saves.items() if save.deleted],
            self._lesson,
            self.shell.device.languages,
            has_results=self._has_results,
            has_homework=bool(local.starting(HOMEWORK_SAVES)),
            damaged=local.starting(DAMAGED),
            has_newer=bool(local.newer),
        )
