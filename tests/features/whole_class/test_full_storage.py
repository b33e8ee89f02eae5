"""A game on the projector, while the database has no room for its answers or its report."""

import pytest

from game.storage.games import saved_games
from game.storage.old_games import KEPT
from tests.support.sim import Sim
from tests.support.whole_class import end_game, mark, start, to_card_with_choices, to_question, vote

FULL = "does not fit in this device’s storage"


def play_one_card(ui):
    start(ui, "interactions")
    to_question(ui)
    mark(ui, 0)


def fill_database(ui):
    ui.device.database.room = max(1, ui.device.database.used)


def free_database(ui):
    ui.device.database.room = None


@pytest.mark.parametrize("later_games", [0, KEPT["finished"] + 2])
def test_a_game_is_offered_until_its_report_is_stored(later_games):
    ui = Sim()
    play_one_card(ui)
    route = ui.route
    fill_database(ui)
    end_game(ui)
    assert FULL in ui.text(".alert")
    ui.go("/teacher")
    free_database(ui)
    for _game in range(later_games):
        play_one_card(ui)
        end_game(ui)

    ui.go("/teacher/play")
    ui.follow("Continue InterActions")
    assert (ui.route, ui.text("h1"), ui.texts(".alert")) == (route, "Star wins!", [])
    ui.follow("See the report")
    assert "InterActions: Physical science" in ui.text()
    ui.go("/teacher/play")
    assert "Continue" not in ui.text()


def test_games_whose_reports_are_stored_drop_their_moves():
    ui = Sim()
    for _game in range(KEPT["finished"] + 3):
        play_one_card(ui)
        end_game(ui)
    assert len(saved_games(ui.app.shell.local)) == KEPT["finished"] + 1


def test_a_game_goes_on_after_a_reload_and_its_answers_are_filed_once_there_is_room():
    ui = start(Sim(), "quick_check", cards=5, answering="cards")
    to_card_with_choices(ui)
    fill_database(ui)
    vote(ui, {1: ui.texts(".choice")[0][1:]})
    mark(ui)

    ui = Sim(ui.route, device=ui.device)
    assert FULL in ui.text(".alert")
    assert not any(key.startswith("answers:") for key in ui.device.database.stored)
    free_database(ui)
    to_question(ui)
    assert not ui.texts(".alert")
    assert any(key.startswith("answers:") for key in ui.device.database.stored)
