"""The move from version 1, which kept everything in localStorage, for all sites of an origin."""

import json
from itertools import count

import pytest

from game.shell.shell import Shell
from game.storage import next_class, usage
from game.storage.decks import DECK, HIDDEN, OWN
from game.storage.games import GAME, saved_games
from game.storage.lessons import LESSON, RESULTS, Lessons
from game.storage.old_games import PLAYED
from game.storage.preferences import prefer, preferences
from game.storage.stores import LOCAL_ROOM
from game.tools.blank_device import at_once
from tests.support import year
from tests.support.sim import FakeDevice, Sim
from tests.support.stored import (
    backup_of,
    ids,
    own_titles,
    read,
    start_up,
    storage_of,
    tables_in,
)

DECK_ID, ANIMALS = "own-629fd82c07cd", "6b49d278f7c1"


def old_device(*, full=False):
    device = FakeDevice()
    device.store.texts = year.stored_by_version_1()
    if full:
        fill_up(device)
    return device


def fill_up(device):
    device.store.texts["other"] = "x" * (LOCAL_ROOM - sum(device.store.sizes().values()) - 5)


def moved_out():
    start_up(device := old_device())
    at_once(storage_of(device).version_1.move_out())
    return device


def documents(device):
    return json.loads(backup_of(device))["documents"]


def old_tab_writes(device, key, change):
    """As version 1 does, it starts from what it finds, or else from what it holds in memory."""
    key = f"huddle:{key}"
    found = device.store.get(key) or year.stored_by_version_1()[key]
    device.store.texts[key] = year.text_of(change(json.loads(found)))


def renamed(title):
    return lambda deck: deck | {"title": title}


def with_table(number):
    def change(results):
        [[first, *_]] = results["classes"]
        results["classes"][0].append(first | {"table": number, "game": f"{number:012x}"})
        return results

    return change


def test_the_originals_stay_while_there_is_room_and_are_copied_once():
    device = old_device()
    start_up(device)
    assert year.stored_by_version_1().items() <= device.store.texts.items()
    assert preferences(storage_of(device).local).pin == "2468"
    assert not storage_of(device).has_version_1_to_copy


def test_a_full_store_is_copied_whole_and_has_room_again():
    device, kept = FakeDevice(), {}
    everything = year.games(20, in_lessons=False) | year.years()
    room_left = LOCAL_ROOM
    for key, text in year.as_stored(everything).items():
        if (room_left := room_left - len(key) - len(text)) < 0:
            break
        kept[key] = text
    device.store.texts = dict(kept)
    fill_up(device)
    ui = Sim(device=device)
    for kind in (LESSON, RESULTS):
        assert len(ids(device, kind)) == sum(f":{kind.name}:" in key for key in kept) > 80
    assert len(ids(device, DECK, OWN)) == 40 and len(saved_games(storage_of(device).local)) == 20
    assert not ui.texts(".notice") and storage_of(device).local.share_used < 0.05


class CutOff(BaseException):
    pass


def cut_off_after(writes, device, monkeypatch):
    left = iter(range(writes))

    def failing(write):
        def counted(*args):
            if next(left, None) is None:
                raise CutOff
            return write(*args)

        return counted

    targets = [(device.store, "set"), (device.store, "remove")]
    for store, name in [*targets, (device.database, "commit"), (device.shared_database, "commit")]:
        monkeypatch.setattr(store, name, failing(getattr(store, name)))


@pytest.mark.parametrize("full", [False, True])
def test_a_move_that_is_cut_off_at_any_write_loses_nothing_for_either_site(full, monkeypatch):
    start_up(whole := old_device())
    for writes in count():
        device = old_device(full=full)
        with monkeypatch.context() as patch:
            cut_off_after(writes, device, patch)
            try:
                start_up(device)
                break
            except CutOff:
                pass
        for site in (device, device.other_site("/other/")):
            assert start_up(site) == []
            assert documents(site) == documents(whole), f"cut off after {writes} writes"
            site.store.remove("other")  # or the second site's games would not fit
    assert writes > (15 if full else 4)


def test_a_lone_document_survives_being_cut_off_as_it_moves(monkeypatch):
    for writes in range(4):
        device = FakeDevice()
        device.store.texts = year.as_stored({"deck:own-1": year.text_of(year.deck(1))})
        fill_up(device)
        with monkeypatch.context() as patch, pytest.raises(CutOff):
            cut_off_after(writes, device, patch)
            at_once(storage_of(device).version_1.move_out())
        start_up(device)
        assert own_titles(device) == ["Unit 1"]


def test_an_old_tabs_work_arrives_while_this_one_is_open():
    ui = Sim(device=old_device())
    old_tab_writes(ui.device, f"deck:{DECK_ID}", renamed("Pets"))
    old_tab_writes(ui.device, f"results:{ANIMALS}", with_table(1))
    ui.send(type="stored", by_version_1=True)
    assert own_titles(ui.device) == ["Pets"] and tables_in(ui.device, ANIMALS) == [[1, 2]]
    assert not ui.texts(".notice")


def test_an_old_tab_never_reverts_what_was_changed_here():
    ui = Sim(device=old_device())
    deck = read(ui.device, DECK, DECK_ID)
    at_once(ui.app.shell.library.change(DECK_ID, lambda _: type(deck)("Here", deck.cards)))
    prefer(ui.app.shell.local, pin="")
    for title in ("There", "There again"):
        old_tab_writes(ui.device, f"deck:{DECK_ID}", renamed(title))
        old_tab_writes(ui.device, "preferences", lambda old: old | {"sound": True})
        ui.send(type="stored", by_version_1=True)
        assert "Both copies are kept" in ui.text()
    assert own_titles(ui.device) == ["Here", "There (other copy)", "There again (other copy)"]
    assert not ui.app.shell.pin.is_set


@pytest.mark.parametrize("deleted", [False, True])
def test_an_old_tab_that_starts_afresh_after_the_move_replaces_nothing(deleted):
    device = moved_out()
    if deleted:
        at_once(usage.delete_version_1(storage_of(device)))
    old_tab_writes(device, f"results:{ANIMALS}", with_table(1))
    old_tab_writes(device, f"results:{ANIMALS}", lambda it: {"classes": [it["classes"][0][1:]]})
    old_tab_writes(device, "preferences", lambda _: {"backup_due": True})
    old_tab_writes(device, "hidden", lambda _: {"decks": {"physical-science": ["b1"]}})
    start_up(device)
    at_once(storage_of(device).version_1.move_out())
    for site in [device] if deleted else [device, device.other_site("/other/")]:
        start_up(site)
        assert tables_in(site, ANIMALS) == [[1, 2]]
        assert preferences(storage_of(site).local).pin == "2468"
        assert read(site, HIDDEN).keys() == {DECK_ID, "physical-science"}


def test_what_was_deleted_for_good_here_does_not_come_back():
    start_up(device := old_device())
    at_once(Lessons(storage_of(device)).purge(ANIMALS))
    storage_of(device).local.remove_all(GAME.key(""))
    old_tab_writes(device, f"deck:{DECK_ID}", renamed("Pets"))
    start_up(device)
    at_once(storage_of(device).version_1.move_out())
    start_up(device)
    assert ids(device, RESULTS) == [] and saved_games(storage_of(device).local) == {}


@pytest.mark.parametrize("make", [old_device, moved_out])
def test_two_sites_both_reach_version_1s_data_and_then_keep_their_own(make):
    first = make()
    second = first.other_site("/huddle/year-8/")
    for site in (first, second):
        start_up(site)
    assert documents(first) == documents(second) and own_titles(second) == ["My questions"]
    before = documents(second)
    at_once(Shell(first).library.delete(DECK_ID))
    prefer(storage_of(first).local, pin="")
    at_once(next_class.clear(storage_of(first), names_in_reports=True))
    start_up(second)
    assert documents(second) == before != documents(first)


def test_a_pupils_tablet_keeps_the_result_of_every_game():
    device = FakeDevice()
    device.store.texts = year.as_stored(year.games(27, in_lessons=True))
    start_up(device)
    assert (len(saved_games(storage_of(device).local)), len(ids(device, PLAYED))) == (8, 19)


def test_without_indexeddb_the_originals_stay_and_open_at_every_start():
    device = old_device(full=True)
    for _ in range(2):
        for database in (device.database, device.shared_database):
            database.lasts, database.stored = False, {}
        assert "cannot save" in Sim(device=device).text()
        assert own_titles(device) == ["My questions"]
    assert year.stored_by_version_1().items() <= device.store.texts.items()


def test_with_indexeddb_full_the_originals_wait_until_there_is_room():
    device = old_device()
    device.database.room = device.shared_database.room = 100
    assert "is safe, but could not be opened yet" in Sim(device=device).text()
    device.database.room = None
    start_up(whole := old_device())
    assert not Sim(device=device).texts(".notice") and documents(device) == documents(whole)
