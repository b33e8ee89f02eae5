"""Another tab stores between this one's reading and its writing."""

from dataclasses import replace

from game.classroom.lesson_results import LessonResults
from game.shell.shell import Shell
from game.storage.decks import DECK, HIDDEN
from game.storage.games import GAME, change_game, saved_games
from game.storage.lessons import RESULTS, Lessons
from game.tools.blank_device import at_once
from tests.support import year
from tests.support.stored import backup_of, read, restore, restored, storage_of, tables_in

LESSON = year.lesson(0, "own-0", year.deck(0, cards=12))
ID = LESSON["id"]


def device_with(tables):
    documents = {"deck:own-0": year.text_of(LESSON["carried"])}
    return restored(year.as_backup(documents | {f"results:{ID}": year.results(LESSON, tables)}))


def gets_in_first(device, other_tab):
    def commit(*args):
        del device.database.commit
        at_once(other_tab)
        return device.database.commit(*args)

    device.database.commit = commit


def collecting(device, table):
    [result] = RESULTS.decode(year.results(LESSON, [table])).results
    return Lessons(storage_of(device)).change_results(ID, lambda it: LessonResults.file(it, result))


def test_both_changes_to_a_deck_are_kept():
    device = device_with([])
    gets_in_first(device, Shell(device).library.change("own-0", lambda it: replace(it, title="B")))
    at_once(Shell(device).library.change("own-0", lambda it: replace(it, cards=it.cards[1:])))
    deck = read(device, DECK, "own-0")
    assert (deck.title, len(deck.cards)) == ("B", 11)


def test_both_hidden_cards_are_kept():
    device = device_with([])
    gets_in_first(device, Shell(device).library.hide("own-0", "a"))
    at_once(Shell(device).library.hide("own-0", "b"))
    assert read(device, HIDDEN) == {"own-0": ("a", "b")}


def test_both_results_are_kept():
    device = device_with([1])
    gets_in_first(device, collecting(device, 2))
    at_once(collecting(device, 3))
    assert tables_in(device, ID) == [[1, 2, 3]]


def test_a_result_that_comes_in_during_a_restore_is_kept():
    device, file = device_with([1]), backup_of(device_with([3]))
    gets_in_first(device, collecting(device, 2))
    restore(device, file)
    assert tables_in(device, ID) == [[1, 2, 3]]


def test_a_list_of_games_decodes_only_what_another_tab_has_changed():
    device = restored(year.as_backup(year.games(3, in_lessons=False)))
    ours, theirs = storage_of(device).local, storage_of(device).local
    before = saved_games(ours)
    untouched, changed, removed = before
    change_game(theirs, changed, deleted=True)
    theirs.remove(GAME.key(removed))
    after = saved_games(ours)
    assert {id: save.deleted for id, save in after.items()} == {untouched: False, changed: True}
    assert after[untouched] is before[untouched]
