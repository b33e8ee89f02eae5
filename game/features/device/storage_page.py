"""What takes up room on this device, and the steps that free it."""

from functools import partial

from game.features.device.screens import storage_page as screens
from game.features.device.screens.storage_page import Store
from game.shell.damaged import OffersDamaged
from game.shell.presenter import Action, done
from game.shell.widgets.screen import Screen
from game.storage import usage
from game.storage.decks import REMOVED_CARDS
from game.storage.drafts import DRAFT, IMPORT_DRAFT
from game.storage.kind import DAMAGED
from game.storage.lessons import Lessons
from game.storage.old_games import drop_moves
from game.storage.unused_cards import drop_unused_cards
from game.translation import _


class StoragePage(OffersDamaged):
    _local: Store
    _database: Store
    _damaged: list[str]

    async def load(self) -> None:
        shell, database = self.shell, self.shell.database.database
        shell.local.retry_unsaved()  # another tab or site may have made room
        local_uses = usage.local_uses(shell.storage, shell.device.now())
        self._local = Store(shell.local.share_used, local_uses)
        database_uses = await usage.database_uses(shell.storage)
        self._database = Store(database.share_used, database_uses)
        self._damaged = [*shell.local.starting(DAMAGED), *await database.keys(DAMAGED)]
        shell.notices.check_room()

    def screen(self) -> Screen:
        return screens.storage_page(self._local, self._database, self._damaged, self.error)

    def on_delete_old_games(self) -> None:
        self._ask(
            _("Delete old games for good?"),
            _(
                "These are the games that are finished, or have not been played for a week."
                " A lesson’s results can still be handed in."
            ),
            partial(drop_moves, self.shell.storage, self._games("old games")),
        )

    def on_delete_deleted_games(self) -> None:
        self._ask(
            _("Delete all deleted games for good?"),
            _("They can no longer be brought back."),
            partial(drop_moves, self.shell.storage, self._games("deleted games")),
        )

    def on_delete_drafts(self) -> None:
        self._ask(
            _("Delete all that is half typed?"),
            _("This clears cards that were not saved, and the names and options at set-up."),
            partial(self.shell.local.remove_all, DRAFT.key("")),
        )

    def on_delete_import(self) -> None:
        self._ask(
            _("Delete what is waiting to be imported?"),
            _("You would have to paste the list or open the file again."),
            partial(self.shell.database.remove, IMPORT_DRAFT.key("")),
        )

    def on_delete_deleted_decks(self) -> None:
        async def delete() -> None:
            for deck in await self.shell.library.deleted():
                await self.shell.library.purge(deck.id)

        self._ask(
            _("Delete all deleted decks for good?"),
            _("They can no longer be brought back. Lessons keep their own cards."),
            delete,
        )

    def on_delete_removed_cards(self) -> None:
        self._ask(
            _("Delete all removed cards for good?"),
            _("They can no longer be brought back."),
            partial(self.shell.database.remove, REMOVED_CARDS.key("")),
        )

    def on_delete_deleted_lessons(self) -> None:
        async def delete() -> None:
            lessons = Lessons(self.shell.storage)
            for id in await lessons.deleted():
                await lessons.purge(id)

        self._ask(
            _("Delete all deleted lessons for good?"),
            _("They and their results can no longer be brought back."),
            delete,
        )

    async def on_move_version_1(self) -> None:
        await self.shell.storage.version_1.move_out()

    def on_delete_version_1(self) -> None:
        self._ask(
            _("Delete the earlier Huddle’s copy for good?"),
            _(
                "This Huddle keeps its own copy of everything. If you use another Huddle at this"
                " web address, open that one first, so that it takes its copy too."
            ),
            partial(usage.delete_version_1, self.shell.storage),
        )

    def _games(self, use: usage.GamesUse) -> list[str]:
        return usage.games_by_use(self.shell.local, self.shell.device.now())[use]

    def _ask(self, question: str, detail: str, delete: Action) -> None:
        async def delete_and_say() -> None:
            await done(delete())
            await drop_unused_cards(self.shell.storage)
            self.shell.notices.say(_("Deleted for good."))

        self.shell.dialogs.ask(question, detail, {_("Delete for good"): delete_and_say})
