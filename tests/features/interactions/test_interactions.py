import pytest

from game.classroom.packing import pack
from tests.support.players import answer_card, is_over, scores, start, to_question
from tests.support.sim import Sim


def real_die(players=2, ui=None, **options):
    """Ada wins the roll-off."""
    ui = start(ui or Sim(), "interactions", players, die="real", **options)
    for face in (6, 1, 1, 1)[:players]:
        ui.tap("roll", face)
    return ui


def with_cards(*cards):
    cards = [{"id": str(n), "question": "Q?", "answer": "A"} | card for n, card in enumerate(cards)]
    deck = {"format": 1, "kind": "questions", "title": "Small", "cards": cards}
    return Sim(f"/interactions?cards={pack(deck)}")


def test_start_runs_the_roll_off_and_one_more_draws_a_card():
    for seed in range(8):
        ui = start(Sim(seed=seed), "interactions", 4)
        assert "rolled highest" in ui.text(".news")
        ui.tap("roll")
        die = next(move["die"] for move in reversed(ui.game.match.moves) if move["do"] == "roll")
        assert ui.has("choose") if die > 4 else ui.texts(".card")


def test_the_answer_is_absent_until_the_player_on_the_right_turns_the_card():
    ui = real_die(3)
    ui.tap("roll", 4)
    card = ui.game.match.state.hand.card
    assert "Ada, read the question aloud" in ui.text("h1")
    ui.tap("answer_aloud")
    assert "Ada, pass the tablet to Cy, on your right" in ui.text("h1")
    assert card.why not in str(ui.frame) and card.plain_answer not in ui.text()
    ui.tap("turn_over")
    assert ui.text(".answer") == card.plain_answer and ui.text(".why") == card.why
    assert ui.texts(".answer strong") == card.answer.split("**")[1::2]


def test_a_six_lets_the_player_on_the_right_choose():
    ui = real_die(3)
    ui.tap("roll", 6)
    assert ui.text("h1") == "Cy, choose a colour for Ada"
    ui.tap("choose", "yellow")
    assert ui.texts(".card.yellow") and not ui.has("undo")


def test_undo_brings_the_same_roll_and_card_back():
    for seed in range(6):
        ui = start(Sim(seed=seed), "interactions", 2)
        ui.tap("roll")
        seen = ui.text(".stage")
        ui.reload()
        ui.tap("undo")
        assert not ui.has("undo")
        ui.tap("roll")
        assert ui.text(".stage") == seen


def test_once_the_card_is_turned_only_the_verdict_can_change():
    ui = real_die()
    ui.tap("roll", 3)
    ui.tap("answer_aloud")
    ui.tap("undo")
    answer_card(ui, correct=True)
    assert scores(ui) == [2, 0]
    ui.tap("undo")
    assert ui.has("judge") and not ui.has("undo") and not ui.has("skip")
    ui.tap("judge", "incorrect")
    assert scores(ui) == [0, 0]


def test_the_clock_starts_after_the_reading_and_running_out_is_a_miss():
    ui = real_die(seconds=30)
    ui.tap("roll", 3)
    ui.wait(100)
    assert not ui.has("choice")
    ui.tap("start_clock")
    ui.wait(20)
    ui.tap("answer_aloud")
    ui.wait(100)
    ui.tap("undo")
    assert ui.text(".dial") == "10"
    ui.wait(11)
    assert "Time is up, Ada" in ui.text("h1") and ui.texts(".play.sudden")
    ui.tap("carry_on")
    assert scores(ui) == [0, 0] and "Bo, roll" in ui.text("h1")


def test_option_a_offers_a_second_card_for_the_bonus():
    ui = real_die(ui=with_cards({"color": "green", "bonus": 2}))
    ui.tap("roll", 4)
    answer_card(ui, correct=True)
    ui.tap("bonus", "card")
    ui.tap("roll", 1)
    assert ui.args("choose") == ["green"]
    ui.tap("choose")
    answer_card(ui, correct=True)
    assert scores(ui) == [8, 0] and ui.texts(".sheet tbody td") == ["3+5", ""]


def test_option_c_rolls_for_who_gets_the_card():
    ui = real_die(4, mode="C")
    ui.tap("roll", 2)
    ui.tap("pass")
    ui.tap("roll", 4)
    assert "Cy, the card is passed to you" in ui.text("h1") and not ui.has("undo")
    answer_card(ui, correct=False)
    assert scores(ui) == [2, 0, 0, 0] and "Bo, roll" in ui.text("h1")


def test_a_skip_shows_on_the_score_sheet_and_can_hide_the_card():
    ui = real_die()
    ui.tap("roll", 1)
    card = ui.game.match.state.hand.card
    ui.tap("skip")
    ui.tap("answer", 1)
    assert ui.texts(".card.blue") and card.question not in ui.text()
    assert ui.deck("physical-science").hidden == {card.id}
    answer_card(ui, correct=True)
    assert ui.texts(".sheet tbody td")[0] == "21 skip"


def test_only_the_picked_topics_are_dealt():
    ui = start(Sim(), "interactions", 2, mode="B", topics="Heat\nWaves")
    topics = set()
    for _ in range(15):
        to_question(ui)
        topics.add(ui.text(".card header bdi"))
        answer_card(ui, correct=True)
    assert topics == {"Heat", "Waves"}


def test_the_end_screen_goes_over_the_missed_cards():
    ui = real_die(rounds=1)
    questions = []
    for correct in (False, True):
        ui.tap("roll", 2)
        questions.append(ui.text(".question"))
        answer_card(ui, correct)
    assert is_over(ui) and ui.text("h1") == "Bo wins!"
    assert [question in ui.text(".recaps") for question in questions] == [True, False]
    assert ui.texts(".sheet tfoot td") == ["0", "2"]


def test_a_game_by_minutes_ends_after_the_round_and_can_be_given_more_time():
    ui = real_die(end="minutes", minutes=10)
    ui.tap("pause")
    ui.tap("more_time")
    ui.tap("resume")
    ui.wait(14 * 60)
    ui.send(type="tick")
    assert "1 min left" in ui.text(".status")
    ui.wait(61)
    for _ in range(2):
        assert not is_over(ui)
        ui.tap("roll", 1)
        answer_card(ui, correct=True)
    assert "Time is up" in ui.text()


def test_a_player_who_sits_out_is_skipped_as_player_and_checker():
    ui = real_die(3)
    ui.tap("pause")
    ui.tap("sit_out", 2)
    ui.tap("resume")
    ui.tap("roll", 1)
    ui.tap("answer_aloud")
    assert "I’m Bo" in ui.text(".actions")
    ui.tap("turn_over")
    ui.tap("judge")
    ui.tap("roll", 1)
    answer_card(ui, correct=True)
    assert "Ada, roll" in ui.text("h1") and "Round 2" in ui.text(".status")


def test_undo_cannot_end_a_game_whose_time_is_up():
    ui = real_die(end="minutes", minutes=1)
    for _ in range(2):
        ui.tap("roll", 1)
        answer_card(ui, correct=True)
    ui.tap("roll", 1)
    ui.wait(61)
    assert "Last round" in ui.text() and not ui.has("undo")


def test_the_clock_runs_on_behind_the_skip_question():
    ui = real_die(seconds=30)
    ui.tap("roll", 1)
    ui.tap("start_clock")
    ui.tap("skip")
    ui.wait(31)
    assert "Time is up" in ui.text("h1")


def test_the_screens_die_cannot_be_swapped_for_a_real_one_to_shop_for_cards():
    for ui, offered in ((start(Sim(), "interactions", 2), False), (real_die(), True)):
        ui.tap("pause")
        assert ('name="die"' in ui.html()) == offered


def test_after_a_time_out_only_the_verdict_can_change():
    ui = real_die(seconds=30)
    ui.tap("roll", 3)
    ui.tap("start_clock")
    ui.wait(31)
    ui.tap("undo")
    assert ui.has("judge") and not ui.has("undo")
    ui.tap("judge", "correct")
    assert scores(ui) == [2, 0]


def back_of(**card):
    ui = real_die(ui=with_cards({"color": "blue"} | card))
    ui.tap("roll", 1)
    ui.tap("answer_aloud")
    ui.tap("turn_over")
    return ui


def test_the_back_of_a_card_has_its_letter_and_the_other_choices():
    ui = back_of(answer="Iron", choices=["Wood", "Glass", "Iron"])
    assert ui.text(".key") == "CIron" and ui.texts(".others li") == ["AWood", "BGlass"]


def test_other_right_answers_stand_apart_and_keep_their_units():
    ui = back_of(answer="40 g", accept=["40", "40 grams"])
    assert ui.texts(".also li") == ["40", "40 grams"] and "·" not in ui.text(".card")
    assert "40\xa0g" in ui.html()


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        ({"answer": "perro"}, "It must be exact"),
        ({"answer": "how plants make their own food from light"}, "if they mean the same"),
        ({"answer": "how plants make **food** from **light** and air"}, "the bold ones"),
    ],
)
def test_the_checker_is_told_what_to_look_for_on_this_card(card, advice):
    assert advice in back_of(**card).text(".prompt")


def test_no_card_comes_round_while_another_has_not_been_played():
    colors = ["blue", "yellow", "yellow", "red", "green"]
    ui = real_die(ui=with_cards(*({"color": color} for color in colors)), mode="B")
    assert "5 cards are too few" in with_cards(*({"color": c} for c in colors)).text()
    for number in range(6):
        ui.tap("roll", 1)
        if ui.has("choose"):
            assert "blue" not in ui.args("choose") and "has been played" in ui.text(".prompt")
            ui.tap("choose")
        assert ("comes round again" in ui.text()) == (number == 5)
        answer_card(ui, correct=True)
    assert sorted(ui.game.drawn[:5]) == list("01234")


def test_a_card_that_is_undone_no_longer_counts_as_drawn():
    ui = real_die(ui=with_cards({"color": "blue"}, {"color": "red"}))
    ui.tap("roll", 1)
    assert ui.game.drawn == ["0"]
    ui.tap("undo")
    ui.tap("roll", 3)
    assert ui.game.drawn == ["1"]


def test_a_new_game_deals_what_this_tablet_has_seen_least():
    ui, dealt = with_cards(*[{"color": "red"}] * 20), []
    for _ in range(20):  # more games than keep their moves
        real_die(ui=ui, rounds=1)
        for _ in range(2):
            ui.tap("roll", 3)
            answer_card(ui, correct=True)
        dealt += ui.game.drawn
        ui.wait(60)
    assert len(set(dealt[:20])) == len(set(dealt[20:])) == 20
