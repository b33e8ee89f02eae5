"""All that the app asks of the device that it runs on."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.errors import UserError
from game.rules.cards import Json
from game.storage.stores import Database, LocalStore
from game.translation import _


class NotLoaded(UserError):
    def __init__(self) -> None:
        super().__init__(
            _("Part of Huddle did not load. Check the Wi-Fi and try again, or reload the page.")
        )


class Device(Protocol):
    @property
    def store(self) -> LocalStore: ...

    @property
    def database(self) -> Database:
        """This site's own."""

    @property
    def shared_database(self) -> Database:
        """One for every site of this origin."""

    @property
    def address(self) -> str:
        """Of the site, with no query or fragment."""

    @property
    def site(self) -> str:
        """The folder of the site on its origin, such as `/huddle/`."""

    @property
    def in_frame(self) -> bool: ...

    @property
    def is_package(self) -> bool:
        """Whether this is a SCORM package, and not a site."""

    @property
    def languages(self) -> Mapping[str, str]:
        """The name of each language that the screens can be in, by its tag."""

    def now(self) -> float:
        """Seconds since 1970."""

    def elapsed(self) -> float:
        """Seconds since some moment. Unlike `now`, it does not change when the date is set."""

    def random(self) -> int:
        """48 fresh random bits."""

    async def load(self, module: str) -> None:
        """Fetch the code of one of our modules and of all that it imports. Raises NotLoaded."""

    async def bundled_deck(self, name: str) -> str:
        """Raises NotLoaded."""

    async def bundled_picture(self, id: str) -> str:
        """Its document, as storage would hold it. Empty if the site has none. Raises NotLoaded."""

    async def site_file(self, path: str, integrity: str) -> bytes:
        """An empty `integrity` checks nothing. Raises NotLoaded."""

    async def call_course_site(self, method: str, *args: str) -> str | None:
        """A function of its SCORM API. None if there is no API, or if it throws."""

    def preview_pictures(self, pictures: Mapping[str, str]) -> None:
        """Let the page show these, in place of the last such, though they are not stored."""

    async def download(self, name: str, content: str | bytes) -> bool:
        """False if the file was not saved, as when a share sheet is closed."""

    async def copy(self, text: str) -> bool: ...

    def fetch_ahead(self, pictures: Sequence[str], formulas: Sequence[str]) -> None:
        """Have these pictures and formulas ready for a later screen."""

    async def shrink_picture(self, data: bytes) -> str:
        """A picture file as a small data URL, upright and without metadata. Raises UserError."""

    async def paint_marks(self, data_url: str, marks: Json) -> str:
        """The picture cropped, with labels and patches in its pixels. Raises UserError."""

    def print(self) -> None: ...

    def speak(self, text: str, language: str) -> bool:
        """After what is being said. False if the device has no voice for the language."""

    def stop_speaking(self) -> None: ...
