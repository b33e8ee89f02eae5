"""Reports, filing and a restore, with a day's answers stored and with a year's."""

import re
import time
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from e2e.bench.year import OPEN, restore, seconds_to_open
from e2e.tab import Tab
from game.classroom.lesson import new_lesson_id
from tests.support.year import LESSONS
from tests.support.year_of_answers import TABLES, SchoolYear

DAYS = (1, LESSONS)


class Measured(NamedTuple):
    answers: int
    counted: int  # by the restored classes' grids
    backup_bytes: int
    restore_seconds: float
    grid_seconds: float
    filing_seconds: float


def measured(browser, url):
    """With a day's answers, and with a year's. They take turns at filing."""
    now = int(time.time())
    schools = [SchoolYear(days, now) for days in DAYS]
    with browser.new_context() as first, browser.new_context() as second:
        tabs = [Tab(context.new_page(), url) for context in (first, second)]
        pairs = [*zip(tabs, schools, strict=True)]
        restored = [_restored(*pair) for pair in pairs]
        grids = [_seconds_to_open_grid(*pair) for pair in pairs]
        _, *filings = (
            [_seconds_to_file(*pair, table, now) for pair in pairs] for table in range(TABLES)
        )
        assert not any(tab.problems for tab in tabs)
    return [
        Measured(school.answers, *restore, grid, median(filing))
        for school, restore, grid, *filing in zip(schools, restored, grids, *filings, strict=True)
    ]


def _restored(tab, school):
    """The answers that the grids count, the backup's bytes, and the seconds that it took."""
    backup = school.backup().encode()
    seconds = restore(tab, backup)
    return sum(_answers_in(tab, _grid(group)) for group in school.groups), len(backup), seconds


@contextmanager
def _slowed(tab):
    """Only for a while, as a slowed tab keeps a core busy even when it is idle."""
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def _grid(group):
    return f"/teacher/classes/{group.id}/report"


def _answers_in(tab, grid):
    tab.go(grid)
    return int(re.sub(r".* of |\D", "", tab.texts(".pupil-grid td small")[0]))


def _seconds_to_open_grid(tab, school):
    with _slowed(tab):
        [seconds] = seconds_to_open([tab], _grid(school.groups[0]), visits=7)
    return seconds


def _seconds_to_file(tab, school, table, now):
    tab.go("/teacher/privacy")
    with _slowed(tab):
        seconds = tab.page.evaluate(
            OPEN, school.result_route(new_lesson_id(now, 1), table + 1, now)
        )
    assert "is in" in tab.text()
    return seconds
