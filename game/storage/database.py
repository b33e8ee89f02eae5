"""The documents in IndexedDB: all that outgrows localStorage."""

import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from game.rules.cards import Json
from game.storage.kind import DAMAGED, Damaged, Kind, Newer, encoded
from game.storage.stores import Database

SUMMARY = "summary:"  # in front of the key of the document that it sums up

_T = TypeVar("_T")
_Result = TypeVar("_Result")


class Transaction:
    """Reads and changes that are stored together, and only if nothing that was read has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._seen: dict[str, str | None] = {}
        self._changes: dict[str, str | None] = {}

    async def read(self, kind: Kind[_T], id: str | None = None) -> _T | None:
        """None if it is absent or damaged. Raises Newer, so that it is never written over."""
        key = kind.key(id)
        if (text := await self.text(key)) is None:
            return None
        try:
            return kind.decode(text)
        except Damaged:
            await self.put_aside(key, text)
            self.remove(kind, id)
            return None

    def write(self, kind: Kind[_T], id: str | None, value: _T) -> None:
        self.write_text(kind.key(id), kind.encode(value))
        if kind.summary:
            self.write_text(SUMMARY + kind.key(id), encoded(kind.summary(value)))

    def remove(self, kind: Kind[Any], id: str | None) -> None:
        self.write_text(kind.key(id), None)
        if kind.summary:
            self.write_text(SUMMARY + kind.key(id), None)

    async def keys(self, prefix: str) -> list[str]:
        """With this transaction's changes. A key that another tab adds meanwhile is missed."""
        changed = {key: text for key, text in self._changes.items() if key.startswith(prefix)}
        stored = dict.fromkeys(await self._database.keys(prefix), "")
        return sorted(key for key, text in (stored | changed).items() if text is not None)

    async def fetch(self, keys: Iterable[str]) -> None:
        """Ask for many documents at once, which is quicker than reading them one by one."""
        if wanted := [key for key in keys if key not in self._seen]:
            self._seen.update(zip(wanted, await self._database.get(wanted), strict=True))

    async def text(self, key: str) -> str | None:
        if key in self._changes:
            return self._changes[key]
        await self.fetch([key])
        return self._seen[key]

    def write_text(self, key: str, text: str | None) -> None:
        self._changes[key] = text

    async def put_aside(self, key: str, text: str) -> None:
        aside = DAMAGED + key.removeprefix(DAMAGED)
        while await self.text(aside) not in (None, text):
            aside += "+"
        self.write_text(aside, text)

    async def commit(self) -> bool:
        return not self._changes or await self._database.commit(self._changes, self._seen)


class DatabaseDocuments:
    """Every change is made to what is stored at that moment, so no tab overwrites another's."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.newer: set[str] = set()  # keys seen to belong to a later version of Huddle

    async def change(self, work: Callable[[Transaction], Awaitable[_Result]]) -> _Result:
        """Returns once the changes are stored. `work` runs again if another tab got in first."""
        while True:
            transaction = Transaction(self.database)
            result = await work(transaction)
            if await transaction.commit():
                return result

    async def update(self, kind: Kind[_T], id: str | None, new: Callable[[_T | None], _T]) -> _T:
        """Store what `new` makes of one document."""

        async def work(transaction: Transaction) -> _T:
            value = new(await transaction.read(kind, id))
            transaction.write(kind, id, value)
            return value

        return await self.change(work)

    async def remove(self, *prefixes: str) -> None:
        """Every document whose key starts with one of these."""
        starts = [start + prefix for prefix in prefixes for start in ("", SUMMARY)]
        keys = [key for start in starts for key in await self.database.keys(start)]
        await self.database.commit(dict.fromkeys(keys), {})

    async def read(self, kind: Kind[_T], id: str | None = None) -> _T | None:
        """None if the document is absent, newer or damaged."""
        try:
            return await self.change(lambda transaction: transaction.read(kind, id))
        except Newer:
            self.newer.add(kind.key(id))
            return None

    async def ids(self, kind: Kind[Any], start: str = "") -> list[str]:
        return [key.partition(":")[2] for key in await self.database.keys(kind.key(start))]

    async def count(self, kind: Kind[Any]) -> int:
        return await self.database.count(kind.key(""))

    async def summaries(self, kind: Kind[Any], start: str = "") -> dict[str, Json]:
        """By id, of every document whose id starts so."""
        texts = await self.database.texts(SUMMARY + kind.key(start))
        ids = [key.split(":", 2)[2] for key in texts]
        summaries = json.loads(f"[{','.join(texts.values())}]")  # one call is far quicker
        return dict(zip(ids, summaries, strict=True))

    async def summaries_of(self, kind: Kind[Any], ids: list[str]) -> dict[str, Json]:
        texts = await self.database.get([SUMMARY + kind.key(id) for id in ids])
        return {id: json.loads(text) for id, text in zip(ids, texts, strict=True) if text}
