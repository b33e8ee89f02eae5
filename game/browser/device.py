"""The real device: `game.shell.device.Device` over the page's script."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import to_js

from game.browser.stores import BrowserDatabase, BrowserStore
from game.bundling import bundle_of
from game.rules.cards import Json
from game.shell.device import NotLoaded
from game.storage.stores import LocalStore, MemoryStore
from game.zstandard import zstd

if TYPE_CHECKING:  # the browser has it already, as `archives`
    from game.browser.archives import Archives


class BrowserDevice:
    def __init__(self, page: Any, archives: "Archives") -> None:
        self._page, self._archives = page, archives
        self.address: str = js.location.origin + js.location.pathname
        self.site: str = page.site
        self.in_frame: bool = page.inFrame
        self.is_package: bool = page.packaged
        self.languages: dict[str, str] = dict(json.loads(page.languageNames))
        self.store: LocalStore = BrowserStore(page) if page.canStore() else MemoryStore()
        self.database = BrowserDatabase(page, f"huddle {self.site}")
        self.shared_database = BrowserDatabase(page, "huddle version 1")

    def now(self) -> float:
        return time.time()

    def elapsed(self) -> float:
        return time.monotonic()

    def random(self) -> int:
        return int.from_bytes(os.urandom(6))

    async def load(self, module: str) -> None:
        needed = self._page.archivesOf(bundle_of(module)).split()
        # All are asked for before any is waited for, so that they download together.
        missing = (name for name in needed if name not in self._archives.names)
        downloads = {name: self._page.fetchArchive(name) for name in missing}
        for name, download in downloads.items():
            archive = await _arrived(download)
            if name not in self._archives.names:  # the warm-up may have added it meanwhile
                self._archives.add(name, zstd.decompress(archive))

    async def bundled_deck(self, name: str) -> str:
        return str(await _arrived(self._page.fetchDeck(name)), "utf-8")

    async def bundled_picture(self, id: str) -> str:
        return str(await _arrived(self._page.fetchPicture(id)), "utf-8")

    async def site_file(self, path: str, integrity: str) -> bytes:
        return await _arrived(self._page.fetchFile(path, integrity))

    async def call_course_site(self, method: str, *args: str) -> str | None:
        answer = await self._page.callCourseSite(method, *args)
        return None if answer is None else str(answer)

    def preview_pictures(self, pictures: Mapping[str, str]) -> None:
        self._page.previewPictures(to_js(json.dumps(dict(pictures)).encode()))

    async def download(self, name: str, content: str | bytes) -> bool:
        return bool(await self._page.download(name, to_js(content)))

    async def copy(self, text: str) -> bool:
        return bool(await self._page.copy(text))

    def fetch_ahead(self, pictures: Sequence[str], formulas: Sequence[str]) -> None:
        self._page.fetchAhead(to_js(list(pictures)), to_js(list(formulas)))

    async def shrink_picture(self, data: bytes) -> str:
        from game.shell.picture_files import shrunk  # start-up has no need of it

        return await shrunk(data, self._shrink)

    async def _shrink(self, data: bytes, media_type: str, most_pixels: int) -> str:
        return await _outcome(self._page.shrink(to_js(data), media_type, most_pixels))

    async def paint_marks(self, data_url: str, marks: Json) -> str:
        from game.shell.picture_files import undecodable

        painted = await _outcome(self._page.paintMarks(data_url, json.dumps(marks)))
        if painted == "undecodable":
            raise undecodable()
        return painted

    def print(self) -> None:
        self._page.print()

    def speak(self, text: str, language: str) -> bool:
        return bool(self._page.speak(text, language))

    def stop_speaking(self) -> None:
        self._page.stopSpeaking()


async def _outcome(of_module: Any) -> str:
    if (outcome := await of_module) is None:
        raise NotLoaded
    return str(outcome)


async def _arrived(download: Any) -> bytes:
    if (data := await download) is None:
        raise NotLoaded
    return bytes(data.to_bytes())
