"""Reports, filing and a restore, with a day's answers stored and with a year's."""

import re
import time
from statistics import median
from typing import NamedTuple

from e2e.bench.year import OPEN, RESTORE_MS, seconds_to_open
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


def measured(browser, url, days):
    now = int(time.time())
    school = SchoolYear(days, now)
    backup, grids = school.backup().encode(), [_grid(group) for group in school.groups]
    with browser.new_context() as context:
        tab = Tab(context.new_page(), url).open("/teacher/tablet").offline_ready()
        start = time.monotonic()
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
        tab.page.set_input_files("[type=file]", file)
        tab.page.get_by_text("The backup was restored").first.wait_for(timeout=RESTORE_MS)
        restore_seconds = time.monotonic() - start
        tab.reload()  # so that what the restore left in memory slows nothing
        counted = sum(_answers_in(tab, route) for route in grids)
        context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        [grid_seconds] = seconds_to_open([tab], grids[0])
        lesson = new_lesson_id(now, 1)
        results = [school.result_route(lesson, table + 1, now) for table in range(TABLES)]
        filing_seconds = median([_seconds_to_file(tab, route) for route in results][1:])
        assert tab.problems == []
    return Measured(
        school.answers, counted, len(backup), restore_seconds, grid_seconds, filing_seconds
    )


def _grid(group):
    return f"/teacher/classes/{group.id}/report"


def _answers_in(tab, grid):
    tab.go(grid)
    return int(re.sub(r".* of |\D", "", tab.texts(".pupil-grid td small")[0]))


def _seconds_to_file(tab, route):
    tab.go("/teacher/privacy")
    seconds = tab.page.evaluate(OPEN, route)
    assert "is in" in tab.text()
    return seconds
