"""Every language has every message of the source, and the app runs in each."""

import gettext
import re

import pytest
from babel.messages.extract import extract_from_dir

from game import dates, translation
from game.games import REGISTER
from game.shell.routes import ROUTES
from game.storage.preferences import preferences
from game.tools.catalogues import compiled, forms, read_catalogues
from game.translation import _, listed, ngettext
from game.zstandard import zstd
from tests.support import players
from tests.support.pseudo_language import KEYWORDS
from tests.support.random_taps import walk
from tests.support.sim import Sim
from tests.support.source import SOURCE


@pytest.fixture(scope="module")
def catalogues():
    """Reading them also checks the values in each message."""
    return read_catalogues()


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translation.use(gettext.NullTranslations())


def switch(ui, catalogue, keep=False):
    ui.send(type="language", data=zstd.compress(compiled(catalogue)), keep=keep)


def test_the_languages(catalogues):
    assert {"ar", "de", "es", "fr", "pt-BR", "uk", "zh-Hans"} <= catalogues.keys()


def test_no_message_is_missing_or_out_of_date(catalogues):
    found = extract_from_dir(SOURCE, keywords=KEYWORDS)
    in_source = {(context, *forms(message)) for _file, _line, message, _notes, context in found}
    for tag, catalogue in catalogues.items():
        messages = [message for message in catalogue if message.id]
        known = {(message.context, *forms(message.id)) for message in messages}
        assert known ^ in_source == set(), f"{tag}: run `make languages`"
        assert [it.id for it in messages if it.fuzzy or not all(forms(it.string))] == [], tag
        assert {len(it.string) for it in messages if it.pluralizable} == {catalogue.num_plurals}


@pytest.mark.parametrize(
    "tag",
    [
        "ar",
        *(
            pytest.param(it, marks=pytest.mark.full)
            for it in ("de", "es", "fr", "pt-BR", "uk", "zh-Hans")
        ),
    ],
)
def test_a_random_walk_meets_no_fault_and_no_unfilled_value(catalogues, tag):
    class Watched(Sim):
        def show(self, frame):
            super().show(frame)
            assert not re.search(r"\{[a-z_]+\}", self.text(":is(h1, h2, button, a, label, .hint)"))

    ui = Watched()
    starts = [players.route_of(players.make_lesson(ui)), *(f"/{game}" for game in REGISTER)]
    starts += [path for route in ROUTES if "{" not in (path := route.path.partition("[")[0])]
    switch(ui, catalogues[tag])
    walk(ui, len(tag), 200, starts)
    assert translation.language_code() == tag


def test_plurals_numbers_dates_and_lists_follow_the_language(catalogues):
    translation.use_compiled(compiled(catalogues["uk"]))
    cards = [ngettext("{count} card", "{count} cards", count) for count in (21, 3, 5)]
    assert cards == ["21 картка", "3 картки", "5 карток"]
    translation.use_compiled(compiled(catalogues["de"]))
    assert ngettext("{count} card", "{count} cards", 1200) == "1.200 Karten"
    assert listed(["Ada", "Bo", "Cy"]) == "Ada, Bo und Cy"
    translation.use_compiled(compiled(catalogues["zh-Hans"]))
    assert dates.day(1_800_000_000) == "2027年1月15日"
    assert listed(["Ada", "Bo", "Cy"]).startswith("Ada、Bo")


@pytest.mark.parametrize(
    ("last", "word"),
    [("Inés", "e"), ("Íñigo", "e"), ("\u2068Hilda\u2069", "e"), ("hielo", "y"), ("Yago", "y")],
)
def test_a_spanish_list_has_e_before_the_sound_i(catalogues, last, word):
    translation.use_compiled(compiled(catalogues["es"]))
    assert listed(["Ana", "Bo", last]) == f"Ana, Bo {word} {last}"


def test_french_puts_no_name_after_a_word_that_a_vowel_would_shorten(catalogues):
    names = "name|names|answerer|player|giver|taker|others|double|group"
    before_a_name = re.compile(rf"\b(de|que) \{{({names})\}}", re.IGNORECASE)
    texts = [text for message in catalogues["fr"] for text in forms(message.string)]
    assert [text for text in texts if before_a_name.search(text)] == []


def test_the_tablet_remembers_only_a_language_that_was_picked_on_it(catalogues):
    ui = Sim()
    switch(ui, catalogues["ar"])
    assert preferences(ui.app.shell.local).language == ""
    switch(ui, catalogues["es"], keep=True)
    assert preferences(ui.app.shell.local).language == "es"
    assert ui.texts("#screen-language [selected]") == ["Español"]
    assert _("A language model translated Huddle into this language.") in ui.text()


def test_the_card_in_hand_follows_a_change_of_language(catalogues):
    ui = players.start(Sim(), "interactions", 2)
    players.to_question(ui)
    assert "points" in ui.text(".card header")
    switch(ui, catalogues["es"])
    assert "puntos" in ui.text(".card header")


def test_a_lesson_leaves_a_tablet_in_its_own_language(catalogues):
    teacher = Sim("/teacher/lessons/new")
    switch(teacher, catalogues["es"], keep=True)
    link = players.make_lesson(teacher)
    table = Sim()
    switch(table, catalogues["ar"], keep=True)
    table.go(players.route_of(link))
    assert table.has("start") and translation.language_code() == "ar"
