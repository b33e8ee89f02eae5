"""How long each list takes to open with one school year stored, and with ten."""

import time
from statistics import median
from typing import NamedTuple

from e2e.tab import Tab
from tests.support import year

LISTS = {
    "Lessons": "/teacher/lessons",
    "Decks": "/teacher/decks",
    "Home, with many games": "/",
    "Results to hand in": "/hand-in",
    "Set-up, with its menu of decks": "/interactions",
}
UNFINISHED_GAMES = 5  # in one year
VISITS = 25
RESTORE_MS = 600_000

OPEN = """route => new Promise(done => {
    const screen = document.getElementById("screen"), before = screen.dataset.key;
    const start = performance.now();
    const look = () => {
        const arrived = ![before, "waiting"].includes(screen.dataset.key);
        if (!arrived || screen.hasAttribute("aria-busy")) return;
        watcher.disconnect();
        screen.getBoundingClientRect(); // layout is part of the cost
        done((performance.now() - start) / 1000);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(screen, {attributes: true});
    location.hash = route;
})"""


class Years(NamedTuple):
    seconds: dict[str, float]  # by list
    indexeddb_bytes: int  # on disk, as the browser counts them
    localstorage_bytes: int  # as Safari counts them


def list_seconds(browser, url):
    """With one year, and with ten. They take turns, as the machine's speed can change."""
    with browser.new_context() as first, browser.new_context() as second:
        tabs = [_restored(first, url, 1), _restored(second, url, 10)]
        seconds = {name: seconds_to_open(tabs, route) for name, route in LISTS.items()}
        assert not any(tab.problems for tab in tabs)
        return [
            Years({name: both[place] for name, both in seconds.items()}, *_bytes_stored(tab))
            for place, tab in enumerate(tabs)
        ]


def _restored(context, url, years):
    documents = year.years(years) | year.games(year.LESSONS * years, in_lessons=True)
    documents |= year.games(UNFINISHED_GAMES * years, in_lessons=False)
    tab = Tab(context.new_page(), url)
    restore(tab, year.as_backup(documents).encode())
    return tab.offline_ready()


def restore(tab, backup):
    """Returns the seconds that it took."""
    tab.open("/teacher/tablet").offline_ready()
    start = time.monotonic()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    tab.page.set_input_files("[type=file]", file)
    tab.page.get_by_text("The backup was restored").first.wait_for(timeout=RESTORE_MS)
    seconds = time.monotonic() - start
    tab.reload()  # so that what the restore left in memory slows nothing
    return seconds


def _bytes_stored(tab):
    usage = tab.page.evaluate("navigator.storage.estimate()")["usageDetails"]["indexedDB"]
    return usage, 2 * tab.page.evaluate("Object.entries(localStorage).flat().join('').length")


def seconds_to_open(tabs, route, visits=VISITS):
    """The median for each tab."""

    def visit(tab):
        tab.go("/teacher/privacy")
        seconds = tab.page.evaluate(OPEN, route)
        assert tab.page.get_attribute("#screen", "data-key") not in ("problem", "fault")
        return seconds

    # The first visit loads the feature's code.
    _, *times = ([visit(tab) for tab in tabs] for _ in range(1 + visits))
    return [median(column) for column in zip(*times, strict=True)]
