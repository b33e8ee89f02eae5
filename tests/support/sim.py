"""The whole app in CPython, driven through its HTML as a person would drive the page."""

import json
import random
import re
from functools import cache

from bs4 import BeautifulSoup

from game.shell.app import App
from game.shell.device import NotLoaded
from game.shell.picture_files import shrunk
from game.storage.stores import LOCAL_ROOM, MemoryDatabase, MemoryStore, StorageFull
from game.tools.blank_device import at_once
from game.tools.bundled_decks import deck_files, read_decks
from tests.support.pictures import picture, shrink


@cache
def bundled_decks():
    return deck_files(read_decks(None))


class SmallStore(MemoryStore):
    """localStorage, as small as Safari's."""

    lasts = True
    room = LOCAL_ROOM

    def set(self, key, text):
        sizes = self.sizes()
        size = len(key) + len(text)
        if size > sizes.get(key, 0) and sum((sizes | {key: size}).values()) > self.room:
            raise StorageFull
        super().set(key, text)


class SmallDatabase(MemoryDatabase):
    lasts = True
    room = None  # characters

    @property
    def used(self):
        return sum(map(len, self.stored.values()))

    @property
    def share_used(self):
        return self.used / self.room if self.room else 0

    async def commit(self, changes, expected):
        growth = sum(
            len(text or "") - len(self.stored.get(key, "")) for key, text in changes.items()
        )
        if self.room is not None and growth > 0 and self.used + growth > self.room:
            raise StorageFull
        return await super().commit(changes, expected)


class FakeDevice:
    in_frame = is_package = False

    def __init__(self, seed=0, site="/huddle/"):
        self.site, self.address = site, f"https://school.example{site}"
        self.store, self.database = SmallStore(), SmallDatabase()
        self.shared_database = SmallDatabase()
        self.languages = {"en": "English", "es": "Español", "ar": "العربية"}
        self.time = 1_800_000_000.0
        self.date_set_by = 0  # seconds by which someone has put the date forward
        self.unreachable = set()  # modules that fail to load
        self.cancels_downloads = False
        self.voiceless, self.hushed = set(), 0
        self.downloads, self.copied, self.spoken, self.loaded = {}, [], [], []
        self.printed = 0
        self.fetched_ahead, self.shrunk, self.painted = [], [], []
        self.site_pictures, self.previewed = {}, {}
        self.site_files, self.course_site = {}, None
        self._random = random.Random(seed)

    def other_site(self, site):
        """The same browser, at another site of the same origin."""
        other = FakeDevice(self.random(), site)
        other.store, other.shared_database = self.store, self.shared_database
        return other

    def everything_stored(self):
        return self.store.texts | self.database.stored | self.shared_database.stored

    def now(self):
        return self.time + self.date_set_by

    def elapsed(self):
        return self.time

    def random(self):
        return self._random.getrandbits(48)

    async def load(self, module):
        self.loaded.append(module)
        if module in self.unreachable:
            raise NotLoaded

    async def bundled_deck(self, name):
        return bundled_decks()[name].decode()

    async def bundled_picture(self, id):
        return self.site_pictures.get(id, b"").decode()

    async def site_file(self, path, integrity):
        if path not in self.site_files:
            raise NotLoaded
        return self.site_files[path]

    async def call_course_site(self, method, *args):
        return self.course_site and getattr(self.course_site, method)(*args)

    def preview_pictures(self, pictures):
        self.previewed = dict(pictures)

    async def download(self, name, text):
        if not self.cancels_downloads:
            self.downloads[name] = text
        return not self.cancels_downloads

    async def copy(self, text):
        self.copied.append(text)
        return True

    def fetch_ahead(self, pictures, formulas):
        self.fetched_ahead += [*pictures, *formulas]

    async def shrink_picture(self, data):
        self.shrunk.append(data)
        return await shrunk(data, shrink)

    async def paint_marks(self, data_url, marks):
        self.painted.append((data_url, json.loads(json.dumps(marks))))
        return picture(repr(self.painted[-1]))

    def print(self):
        self.printed += 1

    def speak(self, text, language):
        if language not in self.voiceless:
            self.spoken.append((language, text))
        return language not in self.voiceless

    def stop_speaking(self):
        self.hushed += 1


class Sim:
    """Has the same verbs as the browser tests' Tab, so that both can share players."""

    def __init__(self, route="/", seed=0, device=None):
        self.device = device or FakeDevice(seed)
        self.expect_faults = False
        self.reload(route)

    def reload(self, route=None):
        if route is None:
            self.send(type="left")
        self.app = App(self.device)
        self.go(route or self.route)

    def send(self, **event):
        if frame := at_once(self.app.handle(event)):
            self.show(frame)
            assert self.expect_faults or frame["key"] != "fault", frame["html"]
            for action in re.findall(r'data-(?:do|enter)="(?!app\.)([^"]+)"', frame["html"]):
                assert self.app.front.handler(action), f"nothing handles {action}"
            assert at_once(self.app.handle({"type": "painted"})) is None
            if frame["wake"] == 0:
                self.send(type="tick")

    def show(self, frame):
        # As JSON would deliver them.
        self.frame = {k: "".join(v) if isinstance(v, str) else v for k, v in frame.items()}
        self._soup = None

    @property
    def route(self):
        return self.frame["route"]

    @property
    def soup(self):
        self._soup = self._soup or BeautifulSoup(self.html(), "html.parser")
        return self._soup

    def html(self):
        return self.frame["notices"] + self.frame["html"]

    def text(self, selector=None):
        """As it reads: with plain spaces, and without the marks that keep a name's direction."""
        nodes = self.soup.select(selector) if selector else [self.soup]
        return " ".join(as_read(" ".join(node.get_text() for node in nodes)).split())

    def texts(self, selector):
        return [as_read(node.get_text()) for node in self.soup.select(selector)]

    def value(self, name):
        field = self.soup.select_one(f'[name="{name}"]')
        return field.get_text()[1:] if field.name == "textarea" else field["value"]

    def args(self, action):
        return [node.get("data-arg", "") for node in self.soup.select(f'[data-do="{action}"]')]

    def has(self, action):
        return f'data-do="{action}"' in self.html()

    def go(self, route):
        self.send(type="route", route=route)

    def follow(self, label):
        links = [a for a in self.soup.select("a[href^='#']") if label in as_read(a.get_text())]
        assert links, f"no link {label} in: {self.text()}"
        self.go(links[0]["href"][1:])

    def tap(self, action, arg=None):
        """The first such button. An `arg` of "" picks the one that has none."""
        args = self.args(action)
        assert args and (arg is None or str(arg) in args), f"no {action} {arg} in: {self.text()}"
        arg = args[0] if arg is None else str(arg)
        self.send(type="tap", action=action, key=self.frame["key"], **({"arg": arg} if arg else {}))

    def fill(self, name, value):
        assert f'name="{name}"' in self.html(), f"no field {name} in: {self.text()}"
        self.send(type="input", name=name, value=str(value), live=True, key=self.frame["key"])

    pick = fill

    def drop(self, name, data, first=True):
        data = data.encode() if isinstance(data, str) else data
        self.send(type="file", name=name, data=data[: self.frame["largest_file"] + 1], first=first)

    def unfold(self):
        """Here, what is folded away can be reached anyway."""

    def wait(self, seconds):
        """Lets time pass. The app is woken only if it asked to be."""
        self.device.time += seconds
        if self.frame["wake"] is not None and self.frame["wake"] <= seconds:
            self.send(type="tick")
        elif self.frame["wake"] is not None:
            self.frame["wake"] -= seconds

    @property
    def game(self):
        return self.app.page.game

    def drawn_card(self):
        return self.game.state.hand.card

    def deck(self, id):
        return at_once(self.app.shell.library.get(id))

    def add_deck(self, deck, id="1"):
        return at_once(self.app.shell.library.add(id, deck))


def as_read(text):
    return text.translate({0x2068: None, 0x2069: None, 0xA0: " ", 0x202F: " "})
