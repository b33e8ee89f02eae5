import json
import pkgutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

import game.storage
from game.storage import next_class, usage
from game.storage.decks import DECK
from game.storage.kind import Damaged, Kind, Newer
from game.storage.merge_rules import RULES
from game.storage.preferences import PREFERENCES
from game.storage.version_1 import COPIED
from game.tools.blank_device import at_once
from tests.support.sim import FakeDevice
from tests.support.stored import read, restore, storage_of
from tests.support.year import stored_by_version_1

NOTE = Kind("note", lambda document: document["steps"], lambda steps: {"steps": steps})
THIRD = replace(
    NOTE,
    upgrades=(
        lambda note: {"steps": [*note["steps"], "to 2"]},
        lambda note: {"steps": [*note["steps"], "to 3"]},
    ),
)
JUNK = [None, True, -1, 1.5, "", "x", [], [1], {}, {"a": 1}]


@pytest.mark.parametrize(("version", "steps"), [(1, ["to 2", "to 3"]), (2, ["to 3"]), (3, [])])
def test_a_document_goes_through_the_upgrades_after_its_own_version(version, steps):
    assert THIRD.decode(json.dumps({"format": version, "steps": []})) == steps


def test_each_kind_has_its_own_version():
    versions = [json.loads(kind.encode([]))["format"] for kind in (NOTE, THIRD)]
    assert versions == [1, 3]
    with pytest.raises(Newer):
        NOTE.decode(THIRD.encode([]))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 0}', '{"format": true}', "[" * 10**5])
def test_a_text_without_a_version_is_damaged(text):
    with pytest.raises(Damaged):
        NOTE.decode(text)


def test_every_kind_has_a_name_of_its_own_and_a_rule_for_merging():
    modules = pkgutil.iter_modules(game.storage.__path__, "game.storage.")
    values = [value for it in modules for value in vars(import_module(it.name)).values()]
    kinds = {id(value) for value in values if isinstance(value, Kind) and value is not COPIED}
    assert kinds == {id(rule.kind) for rule in RULES.values()}


def with_every_kind():
    device = FakeDevice()
    for backup in Path(__file__).parents[1].glob("fixtures/v2*/backup.json"):
        restore(device, backup.read_text(encoding="utf-8"))
    assert kinds_on(device) == RULES.keys()
    return device


def kind_of(key):
    return key.partition(":")[0].rpartition(" ")[2]


def kinds_on(device):
    return {*map(kind_of, device.everything_stored())} & RULES.keys()


def test_the_storage_page_counts_every_kind_that_can_grow():
    def counted():
        storage = storage_of(device)
        uses = usage.local_uses(storage, 0), at_once(usage.database_uses(storage))
        return sum(size for each in uses for size in each.values())

    device, uncounted = with_every_kind(), set()
    for name in RULES:
        before = counted()
        for store in (device.store.texts, device.database.stored):
            for key in [key for key in store if kind_of(key) == name]:
                del store[key]
        uncounted |= {name} if counted() == before else set()
    assert uncounted <= {"deleted-lesson", "hidden", "practice-round", "preferences"}


def test_next_class_clears_every_kind_but_the_teachers():
    device = with_every_kind()
    at_once(next_class.clear(storage_of(device), names_in_reports=False))
    assert kinds_on(device) == {
        *("deck", "bin", "removed", "hidden", "picture", "import", "draft", "preferences"),
        *("class", "lesson", "deleted-lesson", "results", "homework", "answers"),
    }


def spoiled(value):
    """Copies of it with one part replaced by junk."""
    yield from JUNK
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: other} for other in spoiled(part))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in spoiled(value[0]))


@pytest.mark.parametrize("key", stored_by_version_1())
def test_a_spoiled_document_is_damaged_or_else_survives_being_stored_again(key):
    kind, text = RULES[key.split(":")[1]].kind, stored_by_version_1()[key]
    for sound in {text, kind.encode(kind.decode(text))}:
        for document in spoiled(json.loads(sound)):
            try:
                value = kind.decode(json.dumps(document))
            except Damaged:
                continue
            assert kind.decode(kind.encode(value)) == value


def test_a_damaged_document_is_put_aside_beside_an_earlier_one():
    device = FakeDevice()
    for text in ("first", "second"):
        device.database.stored |= {"deck:own-1": text, "summary:deck:own-1": "{}"}
        assert read(device, DECK, "own-1") is None
    assert device.database.stored == {
        "damaged:deck:own-1": "first",
        "damaged:deck:own-1+": "second",
    }


def test_a_newer_document_is_never_written_over():
    device, newer = FakeDevice(), '{"format": 99}'
    device.database.stored["deck:own-1"] = device.store.texts["huddle /huddle/ preferences"] = newer
    storage = storage_of(device)
    with pytest.raises(Newer):
        at_once(storage.database.update(DECK, "own-1", lambda deck: deck))
    assert storage.local.read(PREFERENCES) is None
    storage.local.keep(PREFERENCES, None, None)
    with pytest.raises(Newer):
        storage.local.write(PREFERENCES, None, None)
    assert [*device.everything_stored().values()] == [newer, newer]
