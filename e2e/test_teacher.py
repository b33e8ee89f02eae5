"""Importing and printing, on the trimmed standard library that the page really has."""

import csv
import re

import pytest

from game.decks.formats import export, read
from game.tools.sources import ROOT
from tests.support import players
from tests.support.long_cards import LONG_DECKS

SAMPLES = ROOT.parent / "shared/import"
TABLE = "question;answer\n¿Qué es?;agua\n3 - 3?;0\n"


def imported(tab, name, data):
    tab.drop(name, data)
    count = int(re.match("[0-9,]+", tab.texts("h2")[0])[0].replace(",", ""))
    tab.follow("Back")
    return count


@pytest.mark.full
def test_files_in_every_encoding_and_a_long_one_with_progress(tab):
    tab.go("/teacher/import")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
        assert imported(tab, "quiz.csv", TABLE.encode(encoding)) == 2
    tab.page.evaluate(
        """() => { window.shares = new Set(); new MutationObserver(
            () => shares.add(document.querySelector("#screen progress")?.value)
        ).observe(document.body, {subtree: true, childList: true, attributes: true}); }"""
    )
    long = "".join(f"What is {n} doubled?\t{2 * n}\n" for n in range(5000))
    assert imported(tab, "long.tsv", long) == 5000
    assert 0 in tab.page.evaluate("[...shares]")
    tab.drop("huge.csv", b"a,b\n" * 4_000_000)
    assert "10 MB" in tab.text(".alert")


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample files are not beside the checkout")
@pytest.mark.full
def test_every_sample_gives_the_page_as_many_cards_as_the_command(tab):
    tab.go("/teacher/import")
    with (SAMPLES / "samples.tsv").open(encoding="utf-8") as index:
        for row in csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE):
            data = (SAMPLES / "samples" / row["path"]).read_bytes()
            assert imported(tab, "sample", data) == len(read(data).deck.cards), row["path"]


def test_a_dropped_file_is_read(tab):
    tab.go("/teacher/import")
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "Pets.txt"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    tab.page.evaluate(drop, players.WORDS)
    assert tab.value("title") == "Pets"


def test_a_pasted_list_is_a_lesson_code_in_five_taps(tab):
    tab.follow("Teachers")
    tab.follow("Bring your questions")
    tab.page.keyboard.insert_text(players.WORDS)
    tab.tap("preview")
    tab.tap("save", "lesson")
    tab.tap("make")
    assert tab.texts(".code svg")


def spilling(tab):
    """Cards whose text does not stay inside them on paper."""
    tab.page.emulate_media(media="print")
    return tab.page.locator(".paper :is(.face, .query-side)").evaluate_all(
        """all => all
            .filter(it => it.scrollHeight > it.clientHeight + 1
                || it.scrollWidth > it.clientWidth + 1)
            .map(it => it.textContent.slice(0, 200))"""
    )


def pages(tab, paper):
    return len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper)))


@pytest.mark.parametrize("deck", ["physical-science", "strange-but-true"])
@pytest.mark.full
def test_printed_cards_hold_their_text_and_take_one_page_a_sheet(tab, deck):
    tab.go(f"/teacher/decks/{deck}/print")
    assert spilling(tab) == []
    assert pages(tab, "A4") == pages(tab, "Letter") == len(tab.texts(".paper"))


@pytest.mark.full
def test_a_phone_shows_the_whole_width_of_a_sheet(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.go("/teacher/decks/physical-science/print")
    sheet = tab.page.locator(".paper").first.bounding_box()
    assert 0 <= sheet["x"] < sheet["x"] + sheet["width"] <= 390


@pytest.mark.parametrize("deck", LONG_DECKS, ids=lambda deck: deck.kind)
@pytest.mark.full
def test_no_text_runs_off_a_printed_card(tab, deck):
    tab.go("/teacher/import")
    tab.drop("long.json", export(deck, "json").text)
    tab.tap("save", "deck")
    tab.go(f"{tab.route}/print")
    assert tab.texts(".too-long li") and spilling(tab) == []


def test_the_browsers_back_button_finds_the_paste_and_the_search(tab):
    def back():
        tab.page.go_back()
        tab.page.wait_for_selector("[name=text], [name=search]")
        tab.settle()

    tab.go("/teacher/import")
    tab.page.locator("[name=text]").press_sequentially("dog,perro\ncat,gato\ncow,vaca")
    tab.tap("preview")
    tab.pick("swap", "on")
    tab.reload()
    assert tab.texts(".question")[0] == "perro"
    back()
    assert tab.value("text") == "dog,perro\ncat,gato\ncow,vaca"
    tab.tap("preview")
    tab.tap("save", "deck")
    tab.page.locator("[name=search]").press_sequentially("gato cat")
    tab.settle().tap("edit")
    tab.page.locator("[name=why]").press_sequentially("Typed as fast as can be.")
    assert tab.settle().value("why") == "Typed as fast as can be."
    back()
    assert tab.value("search") == "gato cat" and len(tab.args("edit")) == 1
    assert "not saved" in tab.text(".draft")
