import pytest

from game.storage.decks import CARRIED, DECK
from game.storage.games import saved_games
from game.storage.lessons import LESSON, Lessons
from game.storage.old_games import PLAYED
from game.storage.stores import LOCAL_ROOM
from game.tools.blank_device import at_once
from tests.support import year
from tests.support.players import import_deck, start, to_question
from tests.support.sim import FakeDevice, Sim
from tests.support.stored import ids, own_titles, restored, storage_of


def uses(ui):
    return set(ui.texts(".uses b"))


def used(device):
    return sum(map(len, device.everything_stored().values()))


def cluttered():
    documents = dict([*year.years().items()][year.DECKS - 1 : year.DECKS + 4])
    documents |= year.games(2, in_lessons=True) | {"bin:own-1": year.text_of(year.deck(1))}
    ui = Sim(device=restored(year.as_backup(documents)))
    at_once(Lessons(storage_of(ui.device)).delete(year.lesson_id(0)))
    import_deck(ui)
    ui.tap("remove")
    ui.go("/teacher/import")
    ui.fill("text", "half a list")
    for _ in range(2):
        start(ui, "query", 3)
    ui.go("/")
    ui.tap("discard")
    ui.go("/teacher/storage")
    return ui


@pytest.mark.parametrize(
    ("use", "action"),
    [
        ("Old games", "delete_old_games"),
        ("Deleted games", "delete_deleted_games"),
        ("Half-typed forms", "delete_drafts"),
        ("Deleted decks", "delete_deleted_decks"),
        ("Waiting to be imported", "delete_import"),
        ("Removed cards", "delete_removed_cards"),
        ("Deleted lessons", "delete_deleted_lessons"),
    ],
)
def test_each_step_asks_and_then_frees_its_own_room_and_no_other(use, action):
    ui = cluttered()
    before, size = uses(ui), used(ui.device)
    ui.tap(action)
    ui.tap("cancel")
    assert used(ui.device) == size
    ui.tap(action)
    ui.tap("answer")
    assert before - uses(ui) == {use} and used(ui.device) < size


def test_old_games_leave_their_results_and_deleted_lessons_take_their_cards():
    ui = cluttered()
    for action in ("delete_old_games", "delete_deleted_lessons"):
        ui.tap(action)
        ui.tap("answer")
    assert len(ids(ui.device, PLAYED)) == 2
    assert ids(ui.device, LESSON) == [year.lesson_id(1)] and len(ids(ui.device, DECK, CARRIED)) == 1


def test_the_warning_comes_early_and_leads_to_the_step_that_ends_it():
    device = FakeDevice()
    device.store.texts = year.stored_by_version_1()
    ui = Sim(device=device)
    device.store.texts["another site"] = "x" * (int(LOCAL_ROOM * 0.8) - 6000)
    ui.go("/")
    assert "nearly full" in ui.text()
    ui.follow("See what to delete")
    ui.fill("pin", "2468")
    ui.tap("unlock")
    assert ui.texts(".uses b")[:2] == [
        "Other sites at this web address",
        "An earlier Huddle’s copy",
    ]
    ui.tap("move_version_1")
    assert "nearly full" not in ui.text()
    ui.tap("delete_version_1")
    ui.tap("answer")
    assert "An earlier Huddle’s copy" not in uses(ui)
    ui.reload()
    assert own_titles(device) == ["My questions"] and not any(
        device.shared_database.stored.values()
    )


def test_a_nearly_full_indexeddb_is_warned_of_too():
    ui = Sim()
    import_deck(ui)
    ui.device.database.room = ui.device.database.used + 10
    ui.go("/")
    ui.follow("See what to delete")
    assert "99% used" in ui.text() and "Your decks" in uses(ui)


def test_making_room_saves_the_game_that_did_not_fit():
    ui = Sim(device=restored(year.as_backup(year.games(3, in_lessons=False))))
    ui.device.store.room = sum(ui.device.store.sizes().values())
    to_question(start(ui, "interactions", ["Eli", "Fay"]))
    ui.follow("See what to delete")
    ui.tap("delete_old_games")
    ui.tap("answer")
    assert "Storage is full" not in ui.text()
    assert [it.players for it in saved_games(storage_of(ui.device).local).values()] == [
        ("Eli", "Fay")
    ]


def test_old_games_can_be_deleted_while_indexeddb_is_full_too():
    ui = Sim("/teacher/storage", device=restored(year.as_backup(year.games(3, in_lessons=False))))
    ui.device.database.room = 0
    ui.tap("delete_old_games")
    ui.tap("answer")
    assert uses(ui) == set()


def test_old_games_whose_results_cannot_be_stored_stay_and_it_says_so():
    ui = Sim("/teacher/storage", device=restored(year.as_backup(year.games(3, in_lessons=True))))
    ui.device.database.lasts = False
    ui.tap("delete_old_games")
    ui.tap("answer")
    assert uses(ui) >= {"Old games"} and "Deleted for good" not in ui.text()


def test_damaged_saves_of_both_stores_can_be_downloaded_and_deleted():
    damaged = {"damaged:game:1": "half a game", "damaged:deck:1": "half a deck"}
    ui = Sim("/teacher/storage", device=restored(year.as_backup(damaged)))
    for key in damaged:
        ui.tap("download_damaged", key)
        ui.tap("delete_damaged", key)
        ui.tap("answer")
    assert [*ui.device.downloads.values()] == [*damaged.values()]
    assert ui.device.everything_stored() == {}


def test_deleting_a_deck_on_a_full_tablet_does_not_lose_it():
    ui = Sim()
    import_deck(ui)
    deck, device = ui.route, ui.device
    device.store.room, device.database.room = (
        sum(device.store.sizes().values()),
        device.database.used,
    )
    ui.follow("Add a card")
    ui.fill("question", "This draft does not fit")
    ui.go(deck)
    ui.tap("delete")
    ui.tap("app.undo")
    ui.reload(deck)
    assert len(ui.args("remove")) == 8
