"""The decks on a device: bundled, the teacher's own, and those that a link or lesson carried in."""

import json
import re
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache

from game.decks.deck import MAX_CARDS, Card, Deck, with_cards, with_languages
from game.decks.library_deck import OTHER_WAY, DeckHeading, LibraryDeck
from game.decks.removed_cards import RemovedCards
from game.decks.validate import deck_from_json
from game.errors import UserError
from game.storage.database import Transaction
from game.storage.decks import (
    DECK,
    DELETED_DECK,
    HIDDEN,
    OWN,
    REMOVED_CARDS,
    Hidden,
    as_stored,
    carry,
)
from game.storage.drafts import DRAFT
from game.storage.kind import encoded
from game.storage.preferences import prefer
from game.storage.storage import Storage
from game.translation import _

BUNDLED_INDEX = "index"  # the file that lists the others
DECKS_KEPT_OPEN = 4

_NUMBER = re.compile("[0-9]+")


class Library:
    """Every change is stored by the time its method returns, or raises StorageFull."""

    def __init__(self, storage: Storage, read_bundled: Callable[[str], Awaitable[str]]) -> None:
        self._local, self._documents = storage.local, storage.database
        self._read_bundled = read_bundled
        self._bundled_headings: dict[str, DeckHeading] = {}
        self._bundled: dict[str, Deck] = {}
        # Checking every card takes long, so the latest decks are kept with their stored text.
        self._open: dict[str, tuple[str | None, LibraryDeck]] = {}

    async def headings(self) -> list[DeckHeading]:
        """Those to choose from: Huddle's own, then the teacher's by title."""
        own = await self._documents.summaries(DECK, OWN)
        headings = (DeckHeading(id, **summary) for id, summary in own.items())
        return [*(await self._index()).values(), *_by_title(headings)]

    async def get(self, id: str) -> LibraryDeck | None:
        if id.endswith(OTHER_WAY):
            deck_as_stored = await self.get(id.removesuffix(OTHER_WAY))
            return deck_as_stored and _other_way_round(deck_as_stored)
        bundled = id in await self._index()
        [text] = [None] if bundled else await self._documents.database.get([DECK.key(id)])
        hidden = frozenset((await self._documents.read(HIDDEN) or {}).get(id, ()))
        known_text, known = self._open.pop(id, (None, None))
        if known is None or text != known_text:
            deck = await (self._bundled_deck(id) if bundled else self._documents.read(DECK, id))
            if deck is None:
                return None
            known = LibraryDeck(id, deck, bundled, hidden)
        elif hidden != known.hidden:
            known = LibraryDeck(id, known.deck, bundled, hidden)
        self._open = dict([*self._open.items(), (id, (text, known))][-DECKS_KEPT_OPEN:])
        return known

    async def with_same_cards(self, deck: Deck) -> list[DeckHeading]:
        """The teacher's decks that hold exactly these cards, under any title."""
        size, cards = len(deck.cards), encoded([card.to_json() for card in deck.cards])
        alike = [it for it in await self.headings() if it.count == size and not it.bundled]
        texts = await self._documents.database.get([DECK.key(it.id) for it in alike])
        return [it for it, text in zip(alike, texts, strict=True) if cards in (text or "")]

    async def add(self, id: str, deck: Deck, hidden: Collection[str] = ()) -> str:
        """Store a new deck of the teacher's own. Returns its id, which is `id` after `own-`."""

        async def work(transaction: Transaction) -> None:
            transaction.write(DECK, OWN + id, await as_stored(transaction, _within_limit(deck)))
            if hidden:
                decks = await transaction.read(HIDDEN) or {}
                transaction.write(HIDDEN, None, decks | {OWN + id: tuple(sorted(hidden))})

        await self._documents.change(work)
        prefer(self._local, backup_due=True)
        return OWN + id

    async def change(self, id: str, new: Callable[[Deck], Deck]) -> None:
        """`new` gets the deck as it is stored at that moment, with any other tab's changes."""
        await self._change(id, lambda deck, removed: (new(deck), removed))

    async def swap_sides(self, id: str, new: Callable[[Card], Card]) -> None:
        """`new` swaps one card. Removed cards change too, to match the rest when they come back."""

        def changed(deck: Deck) -> Deck:
            return with_languages(with_cards(deck, map(new, deck.cards)), deck.languages.swapped())

        await self._change(
            id, lambda deck, removed: (changed(deck), replace(removed, deck=changed(removed.deck)))
        )

    async def removed_cards(self, id: str) -> list[Card]:
        """The latest first."""
        removed = await self._documents.read(REMOVED_CARDS, id)
        return list(reversed(removed.deck.cards)) if removed else []

    async def remove_card(self, id: str, card: str) -> None:
        """The card can be brought back until it is purged."""
        await self._change(id, lambda deck, removed: removed.take(deck, card))

    async def bring_back_card(self, id: str, card: str) -> None:
        await self._change(id, lambda deck, removed: removed.give_back(deck, card))

    async def purge_card(self, id: str, card: str) -> None:
        await self._change(id, lambda deck, removed: (deck, removed.without(card)))
        self._local.remove(DRAFT.key(f"{id}:{card}"))

    async def carry(self, deck: Deck) -> str:
        """Hold a deck that came with a link, and return its id."""
        return await self._documents.change(lambda transaction: carry(transaction, deck))

    async def hide(self, deck: str, card: str, hidden: bool = True) -> None:
        deck = deck.removesuffix(OTHER_WAY)

        def changed(decks: Hidden | None) -> Hidden:
            cards = {*(decks or {}).get(deck, ())} - {card} | ({card} if hidden else set())
            return (decks or {}) | {deck: tuple(sorted(cards))}

        await self._documents.update(HIDDEN, None, changed)

    async def deleted(self) -> list[DeckHeading]:
        summaries = await self._documents.summaries(DELETED_DECK)
        return _by_title(DeckHeading(id, **summary) for id, summary in summaries.items())

    async def delete(self, id: str) -> None:
        """The deck can be brought back until it is purged."""

        async def work(transaction: Transaction) -> None:
            if deck := await transaction.read(DECK, id):
                transaction.remove(DECK, id)
                if earlier := await transaction.read(DELETED_DECK, id):
                    spare = await _free_id(transaction, id, deleted=True)
                    transaction.write(DELETED_DECK, spare, earlier)
                transaction.write(DELETED_DECK, id, await as_stored(transaction, deck))

        await self._documents.change(work)

    async def bring_back(self, id: str) -> None:
        async def work(transaction: Transaction) -> None:
            if deck := await transaction.read(DELETED_DECK, id):
                transaction.remove(DELETED_DECK, id)
                free = await _free_id(transaction, id, deleted=False)
                transaction.write(DECK, free, await as_stored(transaction, deck))

        await self._documents.change(work)

    async def purge(self, id: str) -> None:
        async def work(transaction: Transaction) -> bool:
            transaction.remove(DELETED_DECK, id)
            if await transaction.text(DECK.key(id)):  # a backup has brought it back
                return False
            transaction.remove(REMOVED_CARDS, id)
            hidden = await transaction.read(HIDDEN) or {}
            transaction.write(HIDDEN, None, {deck: hidden[deck] for deck in hidden if deck != id})
            return True

        if await self._documents.change(work):
            for key in self._local.starting(DRAFT.key(f"{id}:")):
                self._local.remove(key)

    async def _change(
        self, id: str, new: Callable[[Deck, RemovedCards], tuple[Deck, RemovedCards]]
    ) -> None:
        async def work(transaction: Transaction) -> None:
            if (deck := await transaction.read(DECK, id)) is None:
                raise UserError(_("That deck is no longer on this device."))
            removed = await transaction.read(REMOVED_CARDS, id)
            deck, removed = new(deck, removed or RemovedCards(with_cards(deck, ())))
            transaction.write(DECK, id, await as_stored(transaction, _within_limit(deck)))
            if removed.deck.cards:
                transaction.write(REMOVED_CARDS, id, removed)
            else:
                transaction.remove(REMOVED_CARDS, id)

        await self._documents.change(work)
        prefer(self._local, backup_due=True)

    async def _index(self) -> dict[str, DeckHeading]:
        if not self._bundled_headings:
            rows = json.loads(await self._read_bundled(BUNDLED_INDEX))
            self._bundled_headings = {row["id"]: DeckHeading(**row) for row in rows}
        return self._bundled_headings

    async def _bundled_deck(self, id: str) -> Deck:
        if id not in self._bundled:
            self._bundled[id] = deck_from_json(json.loads(await self._read_bundled(id)))
        return self._bundled[id]


async def _free_id(transaction: Transaction, id: str, *, deleted: bool) -> str:
    """A backup may have brought another deck to this id."""
    while await transaction.text((DELETED_DECK if deleted else DECK).key(id)):
        id += "-2"
    return id


@lru_cache(maxsize=2)
def _other_way_round(deck: LibraryDeck) -> LibraryDeck:
    from game.decks.other_way_round import other_way_round  # few decks are word lists

    return replace(deck, id=deck.id + OTHER_WAY, deck=other_way_round(deck.deck))


def _by_title(headings: Iterable[DeckHeading]) -> list[DeckHeading]:
    return sorted(headings, key=lambda heading: (_for_sorting(heading.title), heading.id))


@lru_cache(maxsize=1024)
def _for_sorting(title: str) -> str:
    """Unit 2 comes before Unit 10."""
    return _NUMBER.sub(lambda number: number[0].zfill(9), title.casefold())


def _within_limit(deck: Deck) -> Deck:
    if len(deck.cards) > MAX_CARDS:
        raise UserError(_("A deck holds up to {most} cards. Start another.", most=MAX_CARDS))
    return deck
