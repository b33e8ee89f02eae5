"""Pictures in the card editor."""

import pytest

from game.decks.pictures import picture_id
from game.storage.pictures import PICTURE
from tests.support.pictures import picture, png
from tests.support.sim import Sim


@pytest.fixture
def editor(ui):
    """On a new card that has a picture."""
    ui.follow("Add a card")
    ui.drop("cell.png", png(1))
    return ui


def cards(ui):
    return ui.app.page.deck.deck.cards


def shown(ui):
    return [it["data-picture"] for it in ui.soup.select(".chosen-picture .picture")]


def mark(ui, tool, x, y):
    ui.pick("tool", tool)
    ui.send(type="tap", action="mark", arg=f"{x} {y} {x} {y}", key=ui.frame["key"])


def give(ui, field, data):
    ui.send(type="input", name="picture_for", value=field, live=False, key=ui.frame["key"])
    ui.drop("picture", data)


def write(ui, **fields):
    for name, text in fields.items():
        ui.fill(name, text)


def test_both_pictures_outlast_a_reload_as_ids_and_are_saved(editor):
    give(editor, "answer_picture", png(2))
    write(editor, question="What?", answer="That", alt="A cell", answer_alt="Its wall")
    editor.reload()
    assert "base64" not in str(editor.device.store.texts)
    editor.tap("save", "")
    card = cards(editor)[-1]
    assert card.pictures == (picture_id(picture(1)), picture_id(picture(2)))
    assert (card.alt, card.answer_alt) == ("A cell", "Its wall")
    assert all(PICTURE.key(id) in editor.device.database.stored for id in card.pictures)


def test_a_refused_file_changes_nothing(editor):
    write(editor, question="What?")
    editor.drop("notes.txt", "words")
    assert "not a picture" in editor.text(".alert")
    editor.drop("vast.png", png(2) + bytes(21_000_000))
    assert "over 20 MB" in editor.text(".alert")
    assert (editor.value("question"), shown(editor)) == ("What?", [picture_id(picture(1))])


def test_a_picture_that_finds_no_room_is_not_said_to_be_added(editor):
    editor.device.database.room = editor.device.database.used
    give(editor, "answer_picture", png(2))
    assert editor.text(".alert")
    assert "was added" not in editor.text()
    assert len(shown(editor)) == 1


def test_it_asks_for_a_description(editor):
    write(editor, question="What?", answer="That")
    editor.tap("save", "")
    assert "has no description" in editor.text()
    editor.tap("answer")
    assert cards(editor)[-1].picture


def test_replacing_and_removing_can_be_undone(editor):
    first = shown(editor)
    write(editor, alt="A cell")
    editor.drop("other.png", png(2))
    assert shown(editor) == [picture_id(picture(2))]
    editor.tap("app.undo")
    editor.tap("remove_picture")
    assert (shown(editor), editor.value("alt")) == ([], "")
    editor.tap("app.undo")
    assert (shown(editor), editor.value("alt")) == (first, "A cell")


def test_a_card_for_each_label_shares_one_picture(editor):
    editor.pick("color", "red")
    editor.tap("mark_picture")
    for x in (100, 300, 900):
        mark(editor, "label", x, 500)
    editor.tap("undo")
    write(editor, answer_A="Nucleus", alt="A cell")
    editor.tap("make_cards")
    assert "answer for label B" in editor.text(".alert")
    write(editor, answer_B="Wall")
    editor.reload()
    editor.tap("make_cards")
    assert "2 cards were added" in editor.text()
    made = cards(editor)[8:]
    assert [(it.question, it.answer, it.color, it.alt) for it in made] == [
        ("What is labelled A?", "Nucleus", "red", "A cell"),
        ("What is labelled B?", "Wall", "red", "A cell"),
    ]
    assert made[0].picture == made[1].picture != picture_id(picture(1))
    assert not [key for key in editor.device.store.texts if " draft:" in key]


def test_making_cards_keeps_the_card_that_she_was_writing(editor):
    write(editor, question="Which is largest?", alt="A cell")
    editor.tap("mark_picture")
    mark(editor, "label", 100, 100)
    write(editor, answer_A="Nucleus")
    editor.tap("make_cards")
    assert editor.value("question") == "Which is largest?"
    assert shown(editor) == [cards(editor)[-1].picture]


def test_marks_reach_the_card_only_painted_in_and_can_be_undone_until_it_is_saved(editor):
    plain = shown(editor)
    editor.tap("mark_picture")
    mark(editor, "patch", 500, 500)
    editor.follow("Back")
    assert shown(editor) == plain
    assert "not on the card yet" in editor.text()
    editor.tap("mark_picture")
    editor.tap("done")
    [(source, marks)] = editor.device.painted
    assert (source, marks["patches"]) == (picture(1), [[420, 465, 580, 535]])
    assert shown(editor) != plain
    assert "not on the card yet" not in editor.text()
    editor.tap("mark_picture")
    editor.tap("undo")
    editor.tap("done")
    assert shown(editor) == plain


def test_throwing_a_draft_away_takes_its_marks_and_its_picture_too(editor):
    editor.tap("mark_picture")
    mark(editor, "label", 100, 100)
    editor.go(editor.route.partition("/card")[0])
    assert picture_id(picture(1)) in str(editor.device.everything_stored())
    editor.tap("drop_draft")
    editor.tap("answer")
    assert picture_id(picture(1)) not in str(editor.device.everything_stored())


def test_two_tabs_add_to_the_same_marks(editor):
    editor.tap("mark_picture")
    other = Sim(editor.route, device=editor.device)
    mark(editor, "label", 100, 100)
    mark(other, "label", 500, 500)
    editor.send(type="stored")
    assert editor.texts(".letter") == ["A", "B"]


def test_another_tabs_picture_is_not_replaced_unasked(ui):
    ui.tap("edit")
    other = Sim(ui.route, device=ui.device)
    for seed, tab in enumerate((ui, other)):
        tab.drop("cell.png", png(seed))
        write(tab, alt="A cell")
    other.tap("save")
    ui.tap("save")
    assert "picture is not the same as yours" in ui.text()
    assert picture_id(picture(1)) not in ui.text()


def test_the_picture_page_of_a_card_without_one_leads_to_the_card(ui):
    ui.go(f"{ui.route}/card/picture?of=picture")
    assert ui.text("h1") == "New card"


def test_a_query_side_takes_a_picture(ui):
    ui.go("/teacher/decks")
    ui.tap("new", "queries")
    write(ui, title="Owls")
    ui.tap("create")
    ui.follow("Add a card")
    ui.drop("owl.png", png(1))
    write(ui, white_beginning="this owl is", white_endings="a barn owl", white_alt="An owl")
    ui.tap("save", "")
    [card] = cards(ui)
    assert (card.white.picture, card.white.alt) == (picture_id(picture(1)), "An owl")
