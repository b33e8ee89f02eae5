"""The little that Huddle asks of the browser's two stores, and stand-ins where they are denied."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.errors import UserError
from game.translation import _

LOCAL_ROOM = 5 * 2**20 // 2  # characters: Safari gives an origin 5 MiB, at two bytes each
NEARLY_FULL = 0.8

Texts = Mapping[str, str | None]  # None is no document


class StorageFull(UserError):
    """The write did not fit, and what was stored before is unchanged."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "That does not fit in this device’s storage, so it was not saved."
                " Open Teachers, This tablet, Storage to see what to delete."
            )
        )


class LocalStore(Protocol):
    """localStorage: small, and answers at once. Every site of an origin shares it."""

    lasts: bool  # False where the browser denies it, and it is only in memory

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None:
        """Raises StorageFull."""

    def remove(self, key: str) -> None: ...

    def sizes(self) -> dict[str, int]:
        """Every key, with the characters that it and its text take."""


class Database(Protocol):
    """One IndexedDB database of texts by key: large, but it has to be waited for."""

    @property
    def lasts(self) -> bool:
        """False once the browser has denied it, and it is only in memory."""

    @property
    def share_used(self) -> float:
        """Of the room that the browser gives this origin, or 0 if it does not say."""

    async def get(self, keys: Sequence[str]) -> list[str | None]: ...

    async def keys(self, prefix: str) -> list[str]:
        """In rising order."""

    async def count(self, prefix: str) -> int: ...

    async def texts(self, prefix: str) -> dict[str, str]: ...

    async def size(self, prefix: str) -> int:
        """In characters."""

    async def commit(self, changes: Texts, expected: Texts) -> bool:
        """Store all of the changes, or none and False if a key no longer holds what is expected.

        Raises StorageFull, and then stores none.
        """


class MemoryStore:
    lasts = False

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def sizes(self) -> dict[str, int]:
        return {key: len(key) + len(text) for key, text in self.texts.items()}


class MemoryDatabase:
    lasts = False
    share_used = 0.0

    def __init__(self) -> None:
        self.stored: dict[str, str] = {}

    async def get(self, keys: Sequence[str]) -> list[str | None]:
        return [self.stored.get(key) for key in keys]

    async def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self.stored if key.startswith(prefix))

    async def count(self, prefix: str) -> int:
        return len(await self.keys(prefix))

    async def texts(self, prefix: str) -> dict[str, str]:
        return {key: self.stored[key] for key in await self.keys(prefix)}

    async def size(self, prefix: str) -> int:
        return sum(map(len, (await self.texts(prefix)).values()))

    async def commit(self, changes: Texts, expected: Texts) -> bool:
        if any(self.stored.get(key) != text for key, text in expected.items()):
            return False
        for key, text in changes.items():
            if text is None:
                self.stored.pop(key, None)
            else:
                self.stored[key] = text
        return True
