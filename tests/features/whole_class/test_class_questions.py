"""InterActions and Quick check on the projector."""

import re
from dataclasses import replace

import pytest

from game.classroom.sheet import FirstVote
from game.decks.deck import QuestionDeck
from game.match.match import Match
from game.rules.cards import COLORS, QuestionCard
from game.storage.answers import Answers
from game.storage.classes import Classes
from game.tools.blank_device import at_once
from tests.support.answer_cards import hold_up, report
from tests.support.classes import NAMES, add_class
from tests.support.sim import Sim
from tests.support.whole_class import end_game, mark, reveal, start, to_question, vote

HEAT = QuestionCard("", "blue", "What flows?", "heat", wrong=("cold", "ice"), why="SECRET-WHY")


def playing(card=HEAT, game="interactions", cards=None, ui=None, **options):
    ui = ui or Sim()
    copies = [replace(card, id=f"{it}{n}", color=it) for it in COLORS for n in range(2)]
    deck = QuestionDeck("Heat", tuple(copies if not card.bonus else [replace(card, id="g")]))
    ui.add_deck(deck)
    start(ui, game, "own-1", cards, **{"teams": 2, "answering": "cards"} | options)
    to_question(ui)
    return ui


def filed(ui, id=None):
    sittings = at_once(Answers(ui.app.shell.storage).of_activity(id or ui.app.page.id))
    return {sheet.number: sheet for sitting in sittings for sheet in sitting.sheets}


def ticked(ui):
    return [int(it["data-arg"]) for it in ui.soup.select("[aria-pressed=true]")]


def test_teams_on_whiteboards_play_to_the_podium_and_the_report():
    ui = playing(teams=8, answering="boards", length="short")
    assert not ui.texts(".choice")  # wrong answers are only for where the app marks
    first = ui.game.state.player
    other = (first + 1) % 8
    mark(ui, first, other)
    scores = ui.game.state.scores
    assert (scores[first] in (2, 3), scores[other], sum(scores) - scores[first]) == (True, 1, 1)
    for _card in range(7):
        to_question(ui)
        mark(ui)
    assert len(ui.texts(".standings li")) == 8
    assert Match.replay(ui.game.match.record).state.outcome.winners == (first,)
    ui.follow("See the report")
    assert "2 of 64" in ui.text(".chart")
    ui.tap("review")
    assert ui.route.startswith("/teacher/lessons/")


def test_a_team_is_right_if_half_of_those_present_are():
    ui = playing()
    vote(ui, {1: "heat", 3: "ice", 2: "heat", 4: "ice", 6: "cold"})
    reveal(ui)
    assert (ticked(ui), ui.text("h1")) == ([0], "2 of 5 got it right")
    assert sorted(ui.texts(".tally strong")) == ["1", "2", "2"]
    assert "SECRET-WHY" in ui.text(".why")
    ui.tap("judge")
    to_question(ui)
    vote(ui, {1: "heat", 2: "heat"})  # 3, 4 and 6 are here, and give no answer
    reveal(ui)
    assert ticked(ui) == [0]
    ui.tap("judge")
    to_question(ui)
    vote(ui, {2: "heat"})
    ui.tap("by_hand")
    ui.tap("pupil", 6)
    ui.tap("gone")
    ui.tap("entered")
    reveal(ui)
    assert ticked(ui) == [1]


def test_an_answer_changes_until_the_reveal_and_her_entry_beats_the_camera():
    ui = playing()
    key, right = ui.frame["key"], "ABC"[[it[1:] for it in ui.texts(".choice")].index("heat")]
    vote(ui, {1: "ice", 2: "ice", 3: "heat", 4: "heat"})
    vote(ui, {1: "heat"})
    hold_up(ui, {3: "D"})  # this card has no D
    assert (ui.frame["key"], ui.text(".count")) == (key, "3 in")
    ui.tap("by_hand")
    for typed in ("2D", "99A", "B"):
        ui.fill("by_hand", typed)
        ui.send(type="tap", action="enter", key=ui.frame["key"])
        assert "such as 7B" in ui.text(".alert")
    ui.tap("pupil", 4)
    assert ui.texts("[aria-current] b") == ["4"]
    ui.tap("no_answer")
    ui.fill("by_hand", f"2 {right.lower()}")
    ui.tap("entered")
    vote(ui, {2: "ice"})
    mark(ui)
    assert {n: sheet.score for n, sheet in filed(ui).items()} == {1: (1, 1), 2: (1, 1)}


def test_a_split_class_votes_again_and_both_votes_are_kept():
    ui = playing()
    vote(ui, {1: "heat", 2: "ice", 3: "cold", 4: "ice"})
    ui.tap("finish_vote")
    assert ui.text("h1") == "Talk to your neighbour and vote again"
    assert "<video" not in ui.html()
    ui.tap("vote_again")
    assert ui.text(".count") == "0 in"
    vote(ui, {1: "heat", 2: "heat", 3: "heat"})
    ui.reload()
    ui.tap("finish_vote")
    assert "before talking: 25%. After: 75%" in ui.text()
    assert (ticked(ui), "<video" in ui.html()) == ([0, 1], False)
    ui.tap("judge")
    answers = {n: sheet.answers[0] for n, sheet in filed(ui).items()}
    assert (answers[2].right, answers[2].choice, answers[2].first) == (True, 0, FirstVote(False, 2))
    assert (answers[4].right, answers[4].choice) == (False, 2)


def test_a_class_that_agrees_goes_straight_to_the_reveal():
    ui = playing()
    vote(ui, {1: "ice", 2: "ice", 3: "ice", 4: "heat"})
    ui.tap("finish_vote")
    assert ui.has("judge")


def frames_of(answers, card=HEAT):
    """All that is shown or said, before the reveal and from it on."""
    ui, frames = playing(card), []

    def look():
        frames.append(re.sub(r"\s+", " ", str(ui.frame)))

    vote(ui, answers)
    for tap in (["by_hand"], ["pupil", 1], ["entered"], ["finish_vote"], ["pause"], ["resume"]):
        look()
        ui.tap(*tap)
    before, frames = frames, []
    for action in ("reveal", "judge"):
        ui.tap(action)
        look()
    end_game(ui)
    look()
    ui.follow("See the report")
    look()
    return before, frames


def test_the_screen_gives_away_neither_the_key_nor_who_chose_what():
    answers = {1: "heat", 3: "ice", 2: "cold", 4: "heat"}
    before, after = frames_of(answers)
    assert frames_of(answers | {1: "ice", 3: "heat"}) == (before, after)
    other_key = replace(HEAT, answer="ice", wrong=("heat", "cold"), why="Other")
    other_before, other_after = frames_of(answers, other_key)
    assert (other_before == before, other_after == after) == (True, False)


def test_two_answers_are_not_counted_in_public():
    ui = playing(game="quick_check", cards=5)
    vote(ui, {1: "heat", 2: "heat"})
    reveal(ui)
    assert not ui.texts(".tally, .verdicts")
    ui.tap("judge")
    assert "%" not in ui.text()


@pytest.mark.parametrize(
    "card",
    [
        replace(HEAT, wrong=()),
        replace(HEAT, choices=("a", "b", "c", "d", "heat")),
        replace(HEAT, answer="a; b", choices=("a", "b", "c")),
    ],
)
def test_any_other_card_goes_to_whiteboards(card):
    ui = playing(card)
    assert ("Whiteboards" in ui.text("h1"), "<video" in ui.html()) == (True, False)


def test_it_plays_on_when_the_camera_fails():
    ui = playing()
    report(ui, failure="denied")
    mark(ui, 0, 1)
    assert min(ui.game.state.scores) == 1
    to_question(ui)
    for action in ("pause", "answer_cards", "resume"):
        ui.tap(action)
    assert ui.text("h1") == "Write your team’s answer"


def test_whiteboards_go_up_together_before_the_answer_and_teams_may_then_talk_once():
    ui = playing(answering="boards")
    assert not ui.has("reveal")
    ui.tap("show")
    assert (ui.texts(".count-in b"), "heat" in ui.text()) == (["3", "2", "1", "Show!"], False)
    for action in ("talk", "vote_again", "show"):
        ui.tap(action)
    ui.reload()
    assert (ui.has("talk"), ui.has("reveal")) == (False, True)


def test_a_quick_check_cheers_a_card_that_half_of_the_class_got_right():
    ui = playing(game="quick_check", cards=5)
    vote(ui, {1: "heat", 2: "heat", 3: "ice", 4: "ice"})
    mark(ui)
    assert ui.texts(".moment p") == ["2 of 4 got it right"]
    to_question(ui)
    vote(ui, {1: "heat", 2: "ice", 3: "ice", 4: "ice"})
    mark(ui)
    assert not ui.texts(".moment")


def test_undo_mends_the_verdict_and_the_record_but_never_reopens_the_vote():
    ui = playing()
    vote(ui, dict.fromkeys((1, 2, 3), "heat"))
    ui.tap("undo")
    to_question(ui)
    assert ui.text(".count") == "3 in"
    mark(ui)
    ui.tap("undo")
    assert (ticked(ui), ui.has("undo"), filed(ui)) == ([0, 1], False, {})
    mark(ui, 1)
    assert (ui.game.state.scores[1], len(filed(ui))) == (0, 3)


def test_a_game_resumes_from_home_and_follows_another_tab():
    ui = playing(game="quick_check", cards=5)
    vote(ui, {1: "heat"})
    other = Sim("/", device=ui.device)
    other.follow("Continue Quick check")
    assert (other.route, other.text(".count")) == (ui.route, "1 in")
    mark(other)
    ui.tap("finish_vote")
    assert ui.text("h1") == "4 cards to go"


def test_with_a_class_the_answers_are_the_pupils_and_her_teams_are_used():
    ui = Sim()
    group = add_class(ui.device, names=NAMES[:4])
    ids, classes = [it.id for it in group.pupils], Classes(ui.app.shell.storage)
    at_once(classes.change(group.id, lambda it: replace(it, teams=(ids[:2], ids[2:]))))
    playing(ui=ui, **{"class": group.id})
    assert ui.texts(".who-is-in li") == ["1", "2", "3", "4"]
    vote(ui, {1: "ice", 2: "ice", 3: "heat", 4: "heat", 40: "ice"})
    reveal(ui)
    assert ticked(ui) == [1]
    ui.tap("judge")
    assert {n: it.pupil for n, it in filed(ui).items()} == dict(enumerate(ids, 1)) | {40: ""}
    assert "Aaliyah" not in str(ui.game.opened_as)
    at_once(classes.change(group.id, lambda it: it.without(group.pupils[0])))
    to_question(ui)
    vote(ui, {2: "heat"})
    mark(ui)
    assert 1 not in filed(ui)
    end_game(ui)
    ui.follow("See the report")
    assert "7B" in ui.text()
    start(ui, "interactions", "own-1", teams=3)
    assert "no pupil is a team alone" in ui.text(".alert")


@pytest.mark.parametrize(("asked", "played"), [(5, 5), (10, 8)])
def test_a_quick_check_has_no_die_and_repeats_no_card(asked, played):
    ui = playing(game="quick_check", cards=asked, answering="boards")
    while not ui.texts(".over"):
        to_question(ui)
        assert not ui.texts(".die, .strip")
        mark(ui, 0)
    assert len(set(ui.game.drawn)) == len(ui.game.drawn) == played
    assert "50% of the class" in ui.text()
    ui.tap("undo")
    mark(ui, 1)
    ui.follow("See the report")
    assert f"{played + 1} of {2 * played}" in ui.text(".chart")


def test_a_finished_quick_check_marks_the_column_of_its_hardest_card():
    ui = playing(game="quick_check", cards=5, answering="boards")
    for right in ([0, 1], [], [0], [0, 1], [1]):
        to_question(ui)
        mark(ui, *right)
    assert ui.texts(".class-columns .marked > span") == ["2"]


def test_a_bonus_is_offered_in_interactions_but_not_in_a_quick_check():
    green = replace(HEAT, color="green", bonus=2)
    ui = playing(green, answering="boards")
    mark(ui, 0, 1)
    ui.tap("bonus", "points")
    assert sorted(ui.game.state.scores) == [1, 5]
    ui = playing(green, "quick_check", 5, answering="boards")
    mark(ui, 0, 1)
    assert ui.text("h1") == "Quick check done!"
