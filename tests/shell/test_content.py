"""Pictures and formulas, wherever a card is shown."""

import re
from collections import Counter

import pytest

from e2e.tours.content_cards import pictures_and_maths
from game.classroom.report import Report
from game.classroom.results import Result
from game.classroom.tally import Tally
from game.decks.deck import QueryCard, QueryDeck
from game.rules.cards import Side
from tests.support import players
from tests.support.content_decks import FRACTIONS, PICTURED, deck_of, in_hand, play, turn_over
from tests.support.sim import Sim


def pictures(ui):
    return [box["data-alt"] for box in ui.soup.select(".picture")]


def unmarked_latex(ui):
    texts = ui.soup.find_all(string=re.compile(r"\\\("))
    return [it for it in texts if it.parent.get("class") != ["maths"]]


def said(ui):
    ui.tap("app.speak")
    return ui.device.spoken[-1][1]


def test_no_screen_of_a_game_holds_a_pictures_data_or_unmarked_latex():
    ui = Sim()
    for stop in pictures_and_maths(ui):
        assert "data:" not in ui.html() and not unmarked_latex(ui), stop
        assert "\\" not in ui.frame["announce"] + "".join(ui.args("app.speak")), stop
        if stop.startswith("picture"):
            turned = stop.endswith(("answer", "reveal"))
            assert (PICTURED.answer_alt in ui.html()) == turned, stop
            assert PICTURED.alt in pictures(ui) or stop.endswith("answer"), stop


@pytest.mark.parametrize("game", ["interactions", "query"])
def test_only_the_questions_picture_is_fetched_ahead(game):
    ui = play(Sim(), game, deck_of(PICTURED), 3)
    [card, *_] = ui.app.page.deck.deck.cards
    assert set(ui.device.fetched_ahead) == {card.picture}
    formulas = set(play(Sim(), game, deck_of(FRACTIONS), 3).device.fetched_ahead)
    assert formulas == set(re.findall(r"\\\(.+?\\\)", " ".join(FRACTIONS.texts)))
    assert players.start(Sim(), game, 3).device.fetched_ahead == []


def test_formulas_are_read_aloud_in_words_and_money_stays_money():
    ui = in_hand(Sim(), deck_of(FRACTIONS))
    assert ui.texts(".question .maths") == [r"\(\frac{1}{2} + \frac{1}{4}\)"]
    assert said(ui).startswith("What is 1 half plus 1 quarter, if a pen is $5 or $6?")
    turn_over(ui)
    assert said(ui) == "3 quarters. A half is 2 quarters."


def test_in_query_no_ending_is_typeset_until_the_reveal_and_typing_matches_the_card():
    ui = play(Sim(), "query", deck_of(FRACTIONS), 4, "&writing=tablet")
    players.draw_and_select(ui)
    players.write_on_tablet(ui, ["3 / 4", r"\(x^{2}\)", "2/6"])
    assert ui.texts(".ending") == ["3/4", "3/4"]
    ui.tap("same")
    ui.tap("read")
    assert sorted(ui.texts(".ending")) == ["2/6", "3/4", "x^2"]
    assert not ui.texts(".suggestions .maths")


def test_the_app_as_query_master_sees_that_typing_matches_the_card():
    ui = play(Sim(), "query", deck_of(FRACTIONS), 2)
    ui.tap("draw")
    for text in ("¾", "2/6"):
        ui.tap("uncover")
        ui.fill("ending", text)
        ui.tap("write")
    assert sorted(ui.texts(".ending")) == ["2/6", "3/4"]


SIDE = Side(r"\(x\) is", (r"\(y\)",), (r"As \(x=y\).",), PICTURED.picture, PICTURED.alt)


@pytest.mark.parametrize("page", ["", "/print"])
@pytest.mark.parametrize(
    "deck", [deck_of(PICTURED, FRACTIONS), QueryDeck("Sides", (QueryCard("q", SIDE),))]
)
def test_the_teachers_pages_show_both(deck, page):
    ui = Sim()
    ui.go(f"/teacher/decks/{ui.add_deck(deck)}{page}")
    assert PICTURED.alt in pictures(ui)
    assert ui.texts(".maths") and not unmarked_latex(ui)


def test_a_reports_csv_keeps_formulas_readable_and_knows_a_typed_right_answer():
    tally = Tally(1, 4, picks=Counter({0: 2}), fooled=Counter({"3 / 4": 1, "1/8": 1}))
    result = Result("l", "Sums", "own-1", 1, "g", 0, 9, True, 3, 5, {FRACTIONS.id: tally})
    report = Report([result], [FRACTIONS])
    [row] = [row for row in report.rows("Sums", "7B", "") if row[0] == "card"]
    assert (row[1], row[5]) == ("What is 1/2 + 1/4, if a pen is $5 or $6?", "2/6")
    assert [answer.text for answer in report.made_up] == ["1/8"]
