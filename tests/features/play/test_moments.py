"""Moments, faces, the podium and sound, as a table meets them."""

import re
from typing import get_args

import pytest

from game.shell.widgets.pieces import PIECES, Mood
from game.tools.sources import ROOT
from tests.support import players
from tests.support.sim import Sim


@pytest.fixture
def ui():
    return Sim()


def faces(ui, where):
    return [token["class"][-1] for token in ui.soup.select(f"{where} .token")]


def moment(ui):
    return ui.texts(".moment > :is(strong, p)")


def play_card(ui, correct, **others):
    players.to_question(ui)
    players.answer_card(ui, correct, **others)


def with_words(ui, count, **options):
    """A word list has no choices and no bonuses, and the first seat starts."""
    players.import_deck(ui)
    ui.follow("InterActions")
    players.start(ui, "interactions", count, die="real", **options)
    for seat in range(count):
        ui.tap("roll", 1 if seat else 6)


def play_word(ui, correct, **others):
    ui.tap("roll", 1)
    play_card(ui, correct, **others)


@pytest.mark.parametrize("sheet, kind", [("pieces", "svg"), ("small-pieces", "png")])
def test_every_piece_and_mood_is_drawn(sheet, kind):
    styles = (ROOT / f"static/css/{sheet}.css").read_text(encoding="utf-8")
    drawn = set(re.findall(rf"url\(\.\./art/(.+?)\.{kind}\)", styles))
    pieces = {f"pieces/{piece.lower()}" for piece in PIECES}
    assert drawn == pieces | {f"faces/{mood}" for mood in get_args(Mood)}


def test_a_right_answer_has_its_moment_once(ui):
    with_words(ui, 3, everyone="on")
    play_word(ui, True, also_right=[2])
    assert moment(ui) == ["Correct!", "+2 for Ada"]
    assert faces(ui, ".moment") == ["happy"] * 2
    assert faces(ui, ".strip") == ["happy", "sad", "happy"]
    ui.tap("pause")
    ui.tap("resume")
    assert not moment(ui)
    play_word(ui, False)
    assert not moment(ui) and faces(ui, ".strip") == ["sad"] * 3


def test_a_comeback_and_then_the_win(ui):
    with_words(ui, 2, rounds=6)
    seen = []
    for ada, bo in ["yn", "yn", "ny", "ny", "ny"]:
        for mark in (ada, bo):
            play_word(ui, mark == "y")
            seen += moment(ui)[:1]
    assert seen == ["Correct!"] * 4 + ["Comeback!"]
    assert moment(ui)[1] == "Bo goes from last to first"
    for _ in range(2):
        play_word(ui, False)
    assert moment(ui) == ["Winner!", "Bo"]
    assert ui.texts(".awards small") == ["2 cards right", "Went from last to first"]


def test_a_bluff_has_its_moment_only_if_it_fooled_someone_else(ui):
    players.start(ui, "query", 4, writing="tablet")
    true = players.draw_and_select(ui)[0]
    bos, cys, dees = players.INVENTIONS[:3]
    players.write_on_tablet(ui, [bos, cys, dees])
    ui.tap("read")
    for pick in (bos, true, cys):
        ui.tap("guess", players.place_of(ui, pick))
    ui.tap("reveal")
    seen = {}
    while ui.texts(".spotlight"):
        seen[ui.text(".said .ending")] = moment(ui)
        ui.tap("show", ui.args("show")[-1])
    assert seen == {
        dees: [],
        bos: [],
        cys: ["Fooled you!", "1 fell for it"],
        true: ["Correct!", ""],
    }
    ui.tap("show")
    players.end_early(ui)
    assert ui.texts(".awards small") == [
        "Made up 1 answer",
        "Fooled someone once",
        "Made up 1 answer",
    ]
    ranks = [step["style"].split(";")[0] for step in ui.soup.select(".standings li")]
    assert ranks == ["--rank:1", "--rank:2", "--rank:2", "--rank:2"]


def test_a_table_hears_nothing_until_it_switches_sound_on(ui):
    with_words(ui, 2)
    play_word(ui, True)
    assert ui.frame["sound"] is None
    ui.tap("pause")
    ui.pick("sound", "on")
    ui.tap("resume")
    play_word(ui, True)
    assert ui.frame["sound"] == {"effect": "right", "music": ""}
