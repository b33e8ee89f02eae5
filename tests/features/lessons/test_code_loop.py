from dataclasses import replace
from itertools import pairwise

import pytest

from tests.support.players import make_lesson
from tests.support.sim import Sim


@pytest.fixture
def teacher():
    teacher = Sim()
    deck = teacher.deck("physical-science").deck
    id = teacher.add_deck(replace(deck, cards=deck.cards[::8][:30]))
    teacher.go(f"/teacher/lessons/new?deck={id}")
    make_lesson(teacher, rounds=6)
    return teacher


def picture(ui):
    return ui.soup.select_one(".code > svg path")["d"]


def test_just_under_three_codes_a_second_however_often_the_page_wakes(teacher):
    changes, shown = [], teacher.app.page.loop.shown
    while len(changes) < 30:
        teacher.wait(min(0.1, teacher.frame["wake"]))
        teacher.send(type="tick")
        if shown != (shown := teacher.app.page.loop.shown):
            changes.append(teacher.device.time)
    assert all(1 / 3 <= later - earlier < 0.345 for earlier, later in pairwise(changes))


def test_a_held_code_stays_until_next_is_tapped(teacher):
    teacher.tap("hold")
    held = picture(teacher)
    teacher.wait(5)
    teacher.send(type="tick")
    assert picture(teacher) == held
    teacher.tap("next_code")
    assert picture(teacher) != held and "Code 1 of 23" in teacher.text()


def test_a_series_says_whether_it_is_moving_and_which_button_changes_that(teacher):
    assert teacher.text(".code .hint") == "The codes show in turn by themselves. Hold stops them."
    teacher.tap("hold")
    assert teacher.text(".code .hint") == "The codes have stopped. Loop shows them in turn again."


def test_the_series_goes_on_in_the_full_screen_view(teacher):
    first = picture(teacher)
    teacher.tap("full_screen")
    assert teacher.soup.select(".whole-screen") and picture(teacher) == first
    teacher.wait(0.35)
    assert picture(teacher) != first
    teacher.tap("full_screen")
    assert "At each table" in teacher.text()
