"""Query on the projector."""

from game.decks.deck import QueryCard, QueryDeck, QuestionDeck
from game.rules.cards import QuestionCard, Side
from tests.support.sim import Sim
from tests.support.whole_class import end_game, start, write

SEARCHES = QueryDeck("Cats", (QueryCard("q", Side("why do cats", ("purr",), ("SECRET-WHY",))),))


def playing(deck=SEARCHES, teams=3):
    ui = Sim()
    ui.add_deck(deck)
    start(ui, "query", "own-1", teams=teams, length="short").tap("draw")
    return ui


def guess(ui, *endings):
    for ending in endings:
        ui.tap("guess", ui.texts(".ending").index(ending))


def to_the_board(ui):
    ui.tap("reveal")
    while not ui.texts(".board"):
        ui.tap("show")


def test_two_teams_play_to_the_finish():
    ui = playing(teams=2)
    while True:
        write(ui, ["sing", "dance"])
        order = ui.game.state.round.seats
        guess(ui, *(("purr", "sing")[seat] for seat in order))
        to_the_board(ui)
        if not ui.has("draw"):
            break
        ui.tap("draw")
    ui.tap("show")
    assert (ui.game.state.scores, ui.text("h1")) == ((9, 0), "Star wins!")


def test_typed_endings_are_only_ever_in_masked_fields_and_outlast_a_reload():
    ui = playing()
    ui.fill("ending1", "juggle")
    ui.reload()
    assert ui.soup.select_one(".masked input[name=ending1]")["value"] == "juggle"
    assert (str(ui.frame).count("juggle"), "purr" in str(ui.frame)) == (1, False)
    ui.tap("clear", 1)
    assert ui.value("ending1") == ""


def test_nothing_tells_the_endings_apart_until_the_reveal():
    ui = playing()
    write(ui, ["Sing!", "why do cats DANCE", "juggle"])
    guess(ui, "sing")
    ui.tap("undo")
    rows = ui.soup.select(".class-endings li")
    assert sorted(ui.texts(".ending")) == ["dance", "juggle", "purr", "sing"]
    shapes = {"".join(filter(str.isalpha, str(it).replace(it.span.text, ""))) for it in rows}
    assert (len(shapes), "SECRET-WHY" in str(ui.frame)) == (1, False)
    guess(ui, "purr", "sing", "sing")
    ui.tap("reveal")
    assert "Written byStar" in ui.text(".class-spotlight")
    ui.tap("show")
    assert "SECRET-WHY" in ui.text(".is-key")
    ui.tap("back")
    assert (ui.text("h1"), ui.game.state.scores) == ("Made up!", (4, 0, 0))


def test_a_slip_of_the_clicker_does_not_hand_in_blanks():
    ui = playing()
    write(ui, ["sing"])
    assert "2 teams have no ending" in ui.text(".alert")
    ui.tap("read")
    assert sorted(ui.texts(".ending")) == ["purr", "sing"]


def test_an_unkind_ending_is_struck_and_two_matches_bring_a_new_card():
    ui = playing()
    write(ui, ["sing", "stink", "dance"])
    ui.tap("object")
    ui.tap("strike", ui.texts(".ending").index("stink"))
    assert "stink" not in ui.html()
    for action in ("object", "void", "draw"):
        ui.tap(action)
    write(ui, ["purr", "Purr.", "dance"])
    assert "Two or more teams" in ui.text()


def test_a_question_deck_ends_in_the_report():
    ui = playing(QuestionDeck("Heat", (QuestionCard("c", "red", "What flows?", "heat"),)))
    write(ui, ["heat", "cold", "ice"])
    guess(ui, "cold", "heat", "cold")
    to_the_board(ui)
    end_game(ui)
    ui.follow("See the report")
    assert "2 of 3 fooled" in ui.text(".made-up")
