import pytest

from tests.support.long_cards import LONG_DECKS
from tests.support.sim import Sim


def test_each_printed_back_is_behind_its_front(ui):
    ui.tap("remove")
    ui.follow("Share")
    ui.follow("Print the cards")
    sheets = [sheet.find_all("div", recursive=False) for sheet in ui.soup.select(".paper")]
    assert len(sheets) == 4
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        for place, front in enumerate(fronts):
            behind = backs[place ^ 1]
            assert [p.text for p in front.select(".question")] == [
                p.text for p in behind.select(".asked")
            ]


def test_hidden_cards_are_not_printed(ui):
    ui.tap("hide")
    ui.go(f"{ui.route}/print")
    assert "dog" not in ui.text(".papers") and "1 hidden card is left out" in ui.text()


def test_there_is_no_print_button_when_every_card_is_hidden(ui):
    deck_page, ids = ui.route, ui.args("hide")
    for id in ids:
        ui.go(f"{deck_page}/print")
        assert ui.has("print")
        ui.go(deck_page)
        ui.tap("hide", id)
    ui.go(f"{deck_page}/print")
    assert not ui.has("print") and f"{len(ids)} hidden cards are left out" in ui.text()


@pytest.mark.parametrize("id", ["physical-science", "everyday-searches", "strange-but-true"])
def test_every_bundled_card_fits(id):
    ui = Sim(f"/teacher/decks/{id}/print")
    assert ui.texts(".of-cards") and not ui.texts(".too-long li")


@pytest.mark.parametrize("deck", LONG_DECKS, ids=lambda deck: deck.kind)
def test_cards_that_cannot_fit_are_named_and_no_text_is_lost(deck):
    ui = Sim()
    ui.go(f"/teacher/decks/{ui.add_deck(deck)}/print")
    named = [item["value"] for item in ui.soup.select(".too-long li")]
    assert "1" not in named and str(len(deck.cards)) in named
    assert f"{len(named)} cards have too much text" in ui.text(".alert")
    assert set(ui.texts(".of-long-text h2")) == {f"Card {number}" for number in named}
    printed = ui.text(".papers")
    for card in deck.cards:
        diagram = getattr(card, "diagram", "")
        assert all(" ".join(text.split()) in printed for text in card.texts if text != diagram)
