import json
from dataclasses import replace

import pytest

from game.classroom.lesson import Lesson
from game.classroom.practice import DAY
from game.decks.deck import deck_to_json
from game.match.save import LessonTable
from game.storage import old_games
from game.storage.decks import carried_id
from game.storage.games import GAME
from game.storage.lessons import Lessons
from game.storage.practice import ROUNDS_KEPT
from game.storage.preferences import prefer
from game.tools.blank_device import at_once
from tests.support.players import answer_card, start, to_question
from tests.support.practice import ANIMALS, answer, choice, finish, marks, practising
from tests.support.sim import FakeDevice, Sim

SCIENCE, YEAR = "physical-science", 365 * DAY


def with_lesson(**cards):
    ui, id = Sim(), "6b49d2000001"
    lesson = Lesson(id, "Monday", "interactions", {}, 8, "none", False, **cards)
    at_once(Lessons(ui.app.shell.storage).save(lesson))
    prefer(ui.app.shell.local, lesson=id)
    return ui


def after_a_game_with_one_miss():
    ui, asked = start(Sim(), "interactions", 2, rounds=1, mode="C"), []
    for right in (False, True):
        to_question(ui)
        asked.append(ui.text(".question"))
        ui.tap("play")
        answer_card(ui, right)
    return ui, asked[0]


def test_two_taps_from_home_start_a_pupil_practising_with_the_answer_hidden():
    ui = Sim()
    ui.follow("Practice")
    assert "Two of us" in ui.text() and "Heat" in ui.texts("[name=topic] option")
    assert ui.texts(".main") == ["Start"] and "lesson" not in ui.text()
    ui.tap("start")
    assert ui.texts(".card.front") and ui.app.page.card.why not in str(ui.frame)


def test_a_missed_card_comes_back_today_and_on_a_later_day_until_it_is_known():
    ui = practising()
    missed = answer(ui, right=False)
    assert finish(ui).index(missed) == 3
    assert ui.text(".chart") == "All cards7 of 8"
    ui.tap("again")
    assert finish(ui)[0] == missed and ui.text(".chart") == "All cards7 of 8"
    ui.wait(DAY)
    ui.tap("again")
    assert finish(ui)[0] == missed and ui.text(".chart") == "All cards8 of 8"
    assert not ui.texts(".missed")


@pytest.mark.parametrize("from_the_choice", [False, True])
def test_the_missed_cards_that_it_promises_are_dealt_first(from_the_choice):
    ui = practising(Sim())
    missed = {answer(ui, right=False) for _ in range(3)}
    finish(ui)
    if from_the_choice:
        ui.follow("Other cards")
    assert ui.text(".missed") == "3 missed cards come first."
    ui.tap("start" if from_the_choice else "again")
    dealt = finish(ui)
    assert set(dealt[:3]) == missed and len(dealt) == 10


def test_it_promises_only_missed_cards_that_the_choice_holds():
    ui = practising(color="red")
    missed = answer(ui, right=False)
    ui.follow("Back")
    assert ui.text(".missed") == "1 missed card comes first."
    ui.pick("color", "blue")
    assert not ui.texts(".missed")
    at_once(ui.app.shell.library.hide("own-1", missed))
    ui.pick("color", "")
    assert not ui.texts(".missed")


@pytest.mark.parametrize("put_right", [False, True])
@pytest.mark.parametrize(("then", "now"), [(YEAR, 0), (0, YEAR), (0, -YEAR), (0, -60)])
def test_a_missed_card_comes_back_whatever_the_date_did(then, now, put_right):
    ui = Sim()
    ui.device.date_set_by = then
    missed = answer(practising(ui), right=False)
    if put_right:
        finish(ui)
    ui.device.date_set_by = now
    assert practising(ui).text(".question") == missed


@pytest.mark.parametrize(
    ("cards", "count"),
    [
        ({"deck": SCIENCE, "pool": ("r01", "r02", "r03")}, 3),
        ({"deck": "own-9", "carried": ANIMALS}, 8),
    ],
)
def test_todays_lesson_is_the_first_choice(cards, count):
    ui = with_lesson(**cards)
    ui.go("/practice")
    assert "Today’s lesson: Monday" in ui.text() and "Two of us" in ui.text()
    ui.tap("start")
    assert ui.text(".status bdi") == "Monday" and len(set(finish(ui))) == count
    practising(ui, source="topic", deck=SCIENCE, topic="Heat")
    assert ui.text(".status bdi") == ui.text(".card header bdi") == "Heat"


def test_a_lesson_with_no_questions_is_not_offered():
    ui = Sim()
    headings = at_once(ui.app.shell.library.headings())
    ui = with_lesson(deck=next(it.id for it in headings if not it.has_questions))
    ui.go("/practice")
    assert "Monday" not in ui.text() and ui.has("start")


def test_a_pair_takes_turns_on_one_colour():
    ui = practising(company="pair", color="red")
    assert ui.text("h1") == "Heart, read this to Star" and ui.texts(".card.red")
    answer(ui, right=True)
    assert ui.text("h1") == "Star, read this to Heart" and ui.texts(".card.red")


def test_a_pair_has_names_and_a_score_each():
    ui = practising(company="pair", name0=" Ada ", name1="ada", color="red")
    assert ui.text("h1") == "ada 2, read this to Ada"
    for right in (True, False, True):
        answer(ui, right)
    assert ui.texts(".strip li") == ["Ada2", "ada 20"] and ui.has("again")
    ui.tap("again")
    assert ui.texts(".strip li") == ["Ada0", "ada 20"]


def test_a_pair_is_told_why_a_perfect_round_adds_no_known_card():
    pair = practising(company="pair", name0="Ada", name1="Bo", color="red")
    alone = practising(color="red")
    for ui in (pair, alone):
        while not ui.has("again"):
            answer(ui, right=True)
    assert all(count.startswith("0 of") for count in pair.texts(".chart dd"))
    assert "once you both know it" in pair.text() and "both" not in alone.text()


def test_a_tapped_choice_is_marked_at_once_and_can_be_undone():
    ui = practising(deck=SCIENCE, topic="Heat", color="red", company="pair")
    card = ui.app.page.card
    ui.tap("choice", choice(ui, right=False))
    assert card.topic == "Heat" and marks(ui, SCIENCE)[card.id].standing == "missed"
    ui.reload()
    assert ui.text("h1") == "Not yet. This one will come back." and not ui.has("judge")
    ui.tap("undo")
    assert not marks(ui, SCIENCE)
    ui.tap("choice", card.choices.index(card.answer))
    assert ui.text("h1") == "Right, Star!" and ui.texts(".strip b") == ["1", "0"]
    ui.tap("next")
    assert ui.app.page.card != card and ui.text("h1") == "Star, read this to Heart"


def test_a_verdict_can_be_undone_and_the_round_ends_with_its_result():
    ui = practising(color="red")
    first = answer(ui, right=True)
    ui.tap("undo")
    assert answer(ui, right=False) == first
    ui.follow("Back")
    ui.follow("Carry on with Animals")
    assert [answer(ui, right=True) for _ in range(2)][1] == first
    assert ui.text(".news") == "1 of 2 right first time" and ui.text(".chart dd") == "1 of 8"


def test_undo_works_on_the_last_card_even_after_a_reload():
    ui = practising(color="red")
    first, last = finish(ui)
    ui.reload()
    ui.tap("undo")
    assert [*marks(ui)] == [first] and answer(ui, right=False) == last
    assert ui.text(".question") == last


def test_a_reload_keeps_the_round_with_its_topic_and_its_pair():
    ui = practising(deck=SCIENCE, topic="Heat", company="pair", name0="Ada", name1="Bo")
    answer(ui, right=True)
    ui.tap("turn_over")
    before = ui.html()
    ui.reload()
    assert ui.html() == before and ui.texts(".strip li") == ["Ada1", "Bo0"]
    ui.reload("/practice")
    assert ui.value("name1") == "Bo" and ui.text("[name=topic] [selected]") == "Heat"


def test_starting_another_round_keeps_the_one_under_way():
    ui = practising(company="pair", name0="Ada", name1="Bo")
    answer(ui, right=True)
    before = ui.html()
    for _ in range(ROUNDS_KEPT + 2):
        practising(ui, "Ada", company="alone")
    ui.go("/practice")
    assert ui.texts(".rounds small") == ["Ada and Bo · 7 to go"]
    ui.follow("Carry on")
    assert ui.html() == before
    assert len(ui.app.shell.local.starting("practice-round:")) == ROUNDS_KEPT


def test_next_class_clears_a_pairs_names_and_their_round():
    ui = practising(company="pair", name0="Philippa", name1="Bo")
    answer(ui, right=False)
    assert "Philippa" in str(ui.device.everything_stored())
    ui.go("/teacher/tablet")
    ui.tap("next_class")
    ui.tap("answer", 0)
    ui.go("/practice")
    assert "Philippa" not in str(ui.device.everything_stored()) and "Carry on" not in ui.text()


def test_undo_in_one_tab_leaves_the_marks_of_another():
    one = practising(color="red")
    other = practising(Sim(device=one.device), color="blue")
    answer(one, right=False)
    theirs = finish(other)
    one.tap("undo")
    assert {*marks(one)} == {*theirs}


def test_undo_leaves_a_card_that_another_tab_has_marked_since():
    one = practising(color="red")
    card = answer(one, right=False)
    assert answer(practising(Sim(device=one.device)), right=True) == card
    one.tap("undo")
    assert marks(one)[card].standing == "put right"


def test_a_tap_in_a_tab_that_is_behind_on_the_same_round_marks_nothing():
    one = practising(company="pair")
    one.tap("turn_over")
    other = Sim(one.route, device=one.device)
    one.tap("judge", "incorrect")
    other.tap("judge", "correct")
    assert other.html() == one.html() and [mark.known for mark in marks(one).values()] == [False]


def test_a_round_goes_on_without_cards_that_were_removed_or_with_none_left():
    ui = practising(color="red")
    library, first = ui.app.shell.library, ui.text(".question")
    others = tuple(card for card in ANIMALS.cards if card.id != first)
    at_once(library.change("own-1", lambda deck: replace(deck, cards=others)))
    ui.reload()
    assert "1 to go" in ui.text() and ui.text(".question") != first
    at_once(library.delete("own-1"))
    ui.reload()
    assert "no longer on this tablet" in ui.text()
    assert practising(ui).text(".status bdi") == ui.deck(SCIENCE).deck.title


def test_a_choice_with_no_cards_says_so():
    ui = Sim()
    practising(ui, deck=ui.add_deck(replace(ANIMALS, cards=ANIMALS.cards[:1])), color="red")
    assert ui.text(".alert") == "No card has that topic and colour. Choose others."


def test_the_end_of_a_game_leads_to_what_was_missed():
    ui, missed = after_a_game_with_one_miss()
    game = ui.route
    ui.follow("Practise what we missed")
    assert ui.text(".question") == missed and "1 to go" in ui.text()
    finish(ui)
    before = marks(ui, SCIENCE)
    ui.go(game)
    ui.follow("Practise what we missed")
    assert ui.text(".question") == missed and marks(ui, SCIENCE) == before


def test_a_lessons_game_that_has_dropped_its_moves_still_leads_to_what_was_missed():
    ui, missed = after_a_game_with_one_miss()
    id, shell = ui.route.rpartition("/")[2], ui.app.shell
    ui.go("/")
    table = LessonTable("6b49d2000001", 1)
    shell.local.keep(GAME, id, replace(shell.local.read(GAME, id), table=table))
    at_once(old_games.drop_moves(shell.storage, [id]))
    ui.go(f"/practice/{id}")
    assert not shell.local.ids(GAME) and ui.text(".question") == missed


def test_a_game_or_a_round_that_has_gone_has_a_way_on():
    assert "That game or its deck is no longer on this tablet." in Sim("/practice/1a").text()
    assert Sim("/practice/round/1a").route == "/practice"


def test_version_1s_progress_on_a_lessons_cards_stays():
    id, device = carried_id(ANIMALS), FakeDevice()
    old = {"dog": {"level": 2, "due": 1_800_216_000}, "cat": {"level": 0, "due": 1_800_000_000}}
    device.store.texts = {
        f"huddle:deck:{id}": json.dumps(deck_to_json(ANIMALS)),
        f"huddle:practice:{id}": json.dumps({"format": 1, "cards": old}),
    }
    ui = Sim("/practice", device=device)
    assert ui.text("[name=deck] [selected]") == "Animals (from a lesson or a link)"
    assert ui.text(".chart dd") == "1 of 8"
    ui.pick("deck", SCIENCE)
    assert practising(ui, deck=id).text(".question") == "cat"
