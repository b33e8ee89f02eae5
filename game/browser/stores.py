"""localStorage and IndexedDB, over the page's script.

Texts cross to the page as UTF-8, as Pyodide copies a string one character at a time.
"""

import json
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from game.errors import UserError
from game.storage.kind import encoded
from game.storage.stores import MemoryDatabase, StorageFull, Texts
from game.translation import _


class BrowserStore:
    lasts = True

    def __init__(self, page: Any) -> None:
        self._page = page
        self._last_stored = ""

    def get(self, key: str) -> str | None:
        stored = self._page.readStored(key)
        if stored is True:
            return self._last_stored
        return None if stored is None else str(stored.to_bytes(), "utf-8")

    def set(self, key: str, text: str) -> None:
        try:
            self._page.store(key, utf8(text))
        except JsException:
            raise StorageFull from None
        self._last_stored = text

    def remove(self, key: str) -> None:
        self._page.removeStored(key)

    def sizes(self) -> dict[str, int]:
        sizes: dict[str, int] = json.loads(self._page.storedSizes().to_bytes())
        return sizes


class BrowserDatabase:
    """Where the browser denies IndexedDB, it carries on in memory."""

    def __init__(self, page: Any, name: str) -> None:
        self._page, self._name = page, name
        self._stand_in: MemoryDatabase | None = None

    @property
    def lasts(self) -> bool:
        return self._stand_in is None

    @property
    def share_used(self) -> float:
        return float(self._page.shareOfStorageUsed())

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        return list(await self._ask("get", keys))

    async def keys(self, prefix: str) -> list[str]:
        return list(await self._ask("keys", prefix))

    async def count(self, prefix: str) -> int:
        return int(await self._ask("count", prefix))

    async def texts(self, prefix: str) -> dict[str, str]:
        return dict(await self._ask("texts", prefix))

    async def size(self, prefix: str) -> int:
        return int(await self._ask("size", prefix))

    async def commit(self, changes: Texts, expected: Texts) -> bool:
        return bool(await self._ask("commit", changes, expected))

    async def _ask(self, method: str, *args: object) -> Any:
        if self._stand_in is None:
            reply = await self._page.askDatabase(self._name, method, utf8(encoded(args)))
            match json.loads(reply.to_bytes()):
                case {"answer": answer}:
                    return answer
                case {"failure": "full"}:
                    raise StorageFull
                case {"failure": "denied"}:
                    self._stand_in = MemoryDatabase()
                    self._page.useStandIn(self._name, create_proxy(self._stand_in.stored))
                case _:
                    raise UserError(_("This device’s storage did not answer. Try that again."))
        return await getattr(self._stand_in, method)(*args)


def utf8(text: str) -> Any:
    # Half an emoji becomes the JSON escape for it.
    return to_js(text.encode(errors="backslashreplace"))
