"""The documents in localStorage: the state of play."""

from contextlib import suppress
from typing import Any, TypeVar

from game.storage.kind import DAMAGED, Damaged, Kind, Newer
from game.storage.stores import LOCAL_ROOM, NEARLY_FULL, LocalStore, StorageFull

_T = TypeVar("_T")


class LocalDocuments:
    """A damaged document is put aside, and a newer one is left untouched."""

    def __init__(self, store: LocalStore, site: str) -> None:
        """`site` is the path of this site, as others may share the origin."""
        self._store, self._prefix = store, f"huddle {site} "
        self.unsaved: dict[str, str] = {}  # what did not fit, held for as long as the tab lives
        self.newer: set[str] = set()  # keys seen to belong to a later version of Huddle
        self._last_read: dict[str, dict[str, Any]] = {}  # by kind, and then by text

    @property
    def lasts(self) -> bool:
        return self._store.lasts

    def read(self, kind: Kind[_T], id: str | None = None) -> _T | None:
        """None if the document is absent, newer or damaged."""
        key = kind.key(id)
        if (text := self.text(key)) is not None:
            try:
                return kind.decode(text)
            except Newer:
                self.newer.add(key)
            except Damaged:
                self.put_aside(key)
        return None

    def read_all(self, kind: Kind[_T]) -> dict[str, _T]:
        """By id. Lists ask at every tap, so only a text that has changed is decoded again."""
        known, found = self._last_read.get(kind.name, {}), {}
        by_text = self._last_read[kind.name] = {}
        for id in self.ids(kind):
            text = self.text(kind.key(id)) or ""
            if value := known.get(text) or self.read(kind, id):
                found[id] = by_text[text] = value
        return found

    def ids(self, kind: Kind[_T]) -> list[str]:
        return [key.partition(":")[2] for key in self.starting(kind.key(""))]

    def keep(self, kind: Kind[_T], id: str | None, value: _T) -> None:
        """Write if there is room, or else hold the document in memory."""
        if kind.key(id) not in self.newer:
            self.keep_text(kind.key(id), kind.encode(value))

    def write(self, kind: Kind[_T], id: str | None, value: _T) -> None:
        """Raises StorageFull or Newer, and then changes nothing."""
        if kind.key(id) in self.newer:
            raise Newer
        self.write_text(kind.key(id), kind.encode(value))

    def text(self, key: str) -> str | None:
        return self.unsaved.get(key) or self._store.get(self._prefix + key)

    def starting(self, prefix: str = "") -> list[str]:
        """The keys that start so."""
        return sorted(key for key in {*self.sizes(), *self.unsaved} if key.startswith(prefix))

    def sizes(self) -> dict[str, int]:
        """The characters that each of this site's documents takes, by key."""
        start, sizes = self._prefix, self._store.sizes()
        return {key.removeprefix(start): sizes[key] for key in sizes if key.startswith(start)}

    @property
    def used(self) -> int:
        """In characters, by all the sites of this origin."""
        return sum(self._store.sizes().values())

    @property
    def share_used(self) -> float:
        """Of the room that Safari gives."""
        return self.used / LOCAL_ROOM

    @property
    def nearly_full(self) -> bool:
        return self.share_used > NEARLY_FULL

    def write_text(self, key: str, text: str) -> None:
        """Raises StorageFull, and then changes nothing."""
        self._store.set(self._prefix + key, text)
        self.unsaved.pop(key, None)

    def keep_text(self, key: str, text: str) -> None:
        try:
            self.write_text(key, text)
        except StorageFull:
            self.unsaved[key] = text

    def remove(self, key: str) -> None:
        self._store.remove(self._prefix + key)
        self.unsaved.pop(key, None)
        self.retry_unsaved()

    def remove_all(self, *prefixes: str) -> None:
        """Every document whose key starts with one of these."""
        for key in self.starting():
            if key.startswith(prefixes):
                self.remove(key)

    def retry_unsaved(self) -> None:
        for key, text in list(self.unsaved.items()):
            with suppress(StorageFull):
                self.write_text(key, text)

    def put_aside(self, key: str) -> None:
        text, aside = self.text(key) or "", DAMAGED + key
        while self.text(aside) not in (None, text):
            aside += "+"
        self.keep_text(aside, text)
        if aside not in self.unsaved:  # the original stays until there is room for the copy
            self.remove(key)
