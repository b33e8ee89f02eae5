"""Storage lasts: for a teacher ten school years, and for a pupils' tablet one without any care."""

import json
from dataclasses import replace

import pytest

from game.classroom.lesson import Lesson
from game.match.save import CardsInPlay, GameSave, LessonTable
from game.shell.shell import Shell
from game.storage import old_games
from game.storage.decks import CARRIED, DECK, OWN
from game.storage.games import GAME, saved_games
from game.storage.lessons import LESSON, RESULTS, Lessons
from game.storage.stores import LOCAL_ROOM
from game.storage.unused_cards import drop_unused_cards
from game.tools.blank_device import at_once
from tests.support import year
from tests.support.random_play import play_out
from tests.support.sim import FakeDevice, Sim
from tests.support.stored import backup_of, ids, read, restore, restored, storage_of


def test_a_version_1_backup_of_a_year_restores_whole_under_safaris_limit():
    documents = year.years()
    assert sum(map(len, documents.values())) > LOCAL_ROOM
    device = restored(backup_of(restored(year.as_backup(documents))))
    lessons = Lessons(storage_of(device))
    for key, text in documents.items():
        (name, id), original = key.split(":"), json.loads(text)
        if name == "deck":
            found = json.loads(DECK.encode(read(device, DECK, id)))
        elif name == "lesson":
            found = {"format": 1} | at_once(lessons.with_cards(read(device, LESSON, id))).to_json()
        else:
            [group] = json.loads(RESULTS.encode(read(device, RESULTS, id)))["classes"]
            [original], found = original["classes"], group["results"]
        assert found == original


def test_ten_years_fit_and_leave_localstorage_empty():
    device = FakeDevice()
    device.database.room = 50_000_000  # 100 MB, at two bytes a character
    restore(device, year.as_backup(year.years(10)))
    counts = [len(ids(device, *it)) for it in ((DECK, OWN), (LESSON,), (RESULTS,))]
    assert counts == [400, 1800, 1800] and device.store.texts == {}


def test_lessons_share_their_cards_and_outlast_their_deck():
    cards = year.deck(0)
    documents = {f"lesson:{year.lesson_id(n)}": year.lesson(n, "own-0", cards) for n in range(2)}
    documents["deck:own-0"] = cards
    device = restored(year.as_backup({key: year.text_of(it) for key, it in documents.items()}))
    shell, lessons = Shell(device), Lessons(storage_of(device))
    assert len(ids(device, DECK, CARRIED)) == 1
    at_once(shell.library.change("own-0", lambda deck: replace(deck, cards=deck.cards[:1])))
    at_once(shell.library.delete("own-0"))
    at_once(shell.library.purge("own-0"))
    for id in (year.lesson_id(0), year.lesson_id(1)):
        assert len(at_once(lessons.with_cards(read(device, LESSON, id))).carried.cards) == 50
        at_once(lessons.purge(id))
        at_once(drop_unused_cards(shell.storage))
    assert ids(device, DECK) == []


def long_game():
    matches = ([*play_out("interactions", seed)][-1] for seed in range(20))
    return max(matches, key=lambda match: len(match.moves))


def lesson_game(match, day):
    return GameSave(
        record=match.record,
        seed=day,
        settings={},
        cards=CardsInPlay("own-0", "own-0"),
        table=LessonTable(year.lesson_id(day), 3),
        saved=year.START + day * year.DAY,
        finished=True,
    )


@pytest.mark.full
def test_a_pupils_tablet_lasts_180_days_and_keeps_every_result():
    device, match = FakeDevice(), long_game()
    storage, results = storage_of(device), {}
    one_game = len(GAME.encode(lesson_game(match, 0)))
    assert 180 * one_game > LOCAL_ROOM
    for day in range(180):
        id, lesson = f"{day:012x}", Lesson.from_json(year.lesson(day, "own-0", year.deck(day % 40)))
        at_once(Lessons(storage).save(lesson))
        at_once(old_games.prune(storage))
        storage.local.keep(GAME, id, lesson_game(match, day))
        results[id] = at_once(old_games.find_played(storage, id))
        assert storage.local.used < 10 * one_game
    assert len(saved_games(storage.local)) == 9
    assert {id: at_once(old_games.find_played(storage, id)) for id in results} == results


def tablet_with_games(count):
    storage, match = storage_of(device := FakeDevice()), long_game()
    for day in range(count):
        storage.local.keep(GAME, f"{day:012x}", lesson_game(match, day))
    return device, storage


def test_moves_are_kept_while_the_result_could_not_be():
    for trouble in ({"room": 0}, {"lasts": False}):
        device, storage = tablet_with_games(10)
        vars(device.database).update(trouble)
        at_once(old_games.prune(storage))
        assert len(saved_games(storage.local)) == 10


def test_a_game_that_another_tab_plays_on_meanwhile_keeps_its_moves(monkeypatch):
    device, storage = tablet_with_games(9)
    oldest, commit = f"{0:012x}", device.database.commit

    def commit_late(*args):
        save = storage.local.read(GAME, oldest)
        storage.local.keep(GAME, oldest, replace(save, saved=int(device.now())))
        return commit(*args)

    monkeypatch.setattr(device.database, "commit", commit_late)
    at_once(old_games.prune(storage))
    assert oldest in saved_games(storage.local)


def test_the_results_to_hand_in_list_every_game_once_and_the_latest_first():
    documents = year.games(20, in_lessons=True)
    ids_by_age = [key.removeprefix("game:") for key in reversed(documents)]
    ui = Sim("/", device=restored(year.as_backup(documents)))
    storage, newest = storage_of(ui.device), ids_by_age[0]
    # As when a tab was closed between storing a game's result and dropping its moves.
    save = storage.local.read(GAME, newest)
    at_once(storage.database.change(lambda it: old_games.remember(it, newest, save)))
    ui.go("/hand-in")
    listed = []
    for number, span in enumerate(("1 to 8", "9 to 16", "17 to 20")):
        if number:
            ui.tap("page", number)
        assert ui.text(".pager > span") == f"{span} of 20"
        listed += [link["href"] for link in ui.soup.select(".list a")]
    assert listed == [f"#/hand-in/{id}?list" for id in ids_by_age]
