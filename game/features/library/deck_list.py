"""Every deck on this device, those that were deleted, and the start of a new one."""

from game.decks.deck import Deck, QueryDeck, QuestionDeck
from game.decks.languages import base
from game.decks.library_deck import DeckHeading
from game.features.library.deck_details import details_of, with_details
from game.features.library.screens.deck_list import deck_list, new_deck
from game.shell.damaged import OffersDamaged
from game.shell.list_page import ListPage
from game.shell.widgets.screen import Screen
from game.storage.kind import DAMAGED
from game.storage.preferences import preferences
from game.storage.unused_pictures import drop_unused_pictures
from game.translation import _, language_code

DECKS_A_PAGE = 24
DELETED_A_PAGE = 10

_KINDS: dict[str, type[Deck]] = {QuestionDeck.kind: QuestionDeck, QueryDeck.kind: QueryDeck}


class DeckList(OffersDamaged, ListPage):
    _new: Deck | None
    _decks: list[DeckHeading]
    _deleted: list[DeckHeading]
    _damaged: list[str]

    async def opened(self) -> None:
        kind = _KINDS.get(self.shell.navigation.params.get("new", ""))
        self._new = kind("", (), base(language_code())) if kind else None
        if self._new:
            self.keep_form_as("new deck")

    async def load(self) -> None:
        library = self.shell.library
        self._decks = sorted(await library.headings(), key=lambda deck: deck.bundled)
        self._deleted = await library.deleted()
        self._damaged = await self.shell.database.database.keys(DAMAGED)

    def screen(self) -> Screen:
        if self._new:
            return new_deck(self._new, details_of(self._new) | self.form, self.error)
        return deck_list(
            self.paged(self._decks, DECKS_A_PAGE),
            self.paged_deleted(self._deleted, DELETED_A_PAGE),
            damaged=self._damaged,
            has_newer=bool(self.shell.database.newer),
            backup_due=preferences(self.shell.local).backup_due,
            error=self.error,
        )

    def on_new(self, kind: str) -> None:
        self.shell.navigation.go(f"/teacher/decks?new={kind}")

    async def on_create(self) -> None:
        assert self._new
        id = await self.shell.library.add(self.shell.new_id(), with_details(self._new, self.form))
        self.drop_draft()
        self.shell.navigation.go(f"/teacher/decks/{id}", replace=True)

    async def on_bring_back(self, id: str) -> None:
        await self.shell.library.bring_back(id)

    def on_purge(self, id: str) -> None:
        async def purge() -> None:
            await self.shell.library.purge(id)
            await drop_unused_pictures(self.shell.storage)

        self.shell.dialogs.ask(
            _("Delete this deck for good?"),
            _("This cannot be undone."),
            {_("Delete for good"): purge},
        )
