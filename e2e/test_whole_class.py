"""The projector in a real browser: its keys, its camera, and text that fills it."""

import pytest

from e2e.browsers import chromium_path
from e2e.fake_camera import camera_flags, write_video
from e2e.tours import whole_class as tours
from game.classroom.packing import pack
from game.decks.deck import MAX_TEXT, deck_to_json
from game.rules.cards import QuestionCard
from tests.support import whole_class as teacher
from tests.support.answer_cards import camera_waits, hold_up, room_of
from tests.support.content_decks import FRACTIONS, LONG_FORMULAS, PICTURED, deck_of
from tests.support.long_cards import SCRIPTS, questions

PROJECTORS = [(1280, 720), (1920, 1080)]

FAULTS = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const faults = [], page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
    const parts = ":is(h1, p, li, button, a, .card, .diagram, .picture, .maths, .board)";
    for (const part of document.querySelectorAll(`.projector ${parts}`)) {
        const box = part.getBoundingClientRect();
        const room = (part.closest(".fit") ?? page).getBoundingClientRect();
        const [before, after] = [room.left - box.left, box.right - room.right];
        const over = Math.max(before, after, room.top - box.top, box.bottom - room.bottom);
        const spills = part.matches(".maths, p") && part.scrollWidth > part.clientWidth + 4;
        if (box.width && (over > 2 || spills)) faults.push(part.outerHTML.slice(0, 70));
    }
    const stage = document.querySelector(".fit"), board = stage?.querySelector(".board");
    if (board?.offsetHeight < 0.9 * stage?.offsetHeight) faults.push("the board is squashed");
    return faults;
}"""
TEXT_SHARE = "it => parseFloat(getComputedStyle(it).fontSize) / innerHeight"


def faults_at(tab, stop):
    found = []
    for width, height in PROJECTORS:
        tab.page.set_viewport_size({"width": width, "height": height})
        found += [f"{stop} at {width}: {fault}" for fault in tab.page.evaluate(FAULTS)]
    return found


def press(tab, *keys):
    for key in keys:
        tab.page.wait_for_timeout(0 if key.isdigit() else 450)  # or it is taken for a bounce
        tab.page.keyboard.press(key)
        tab.settle()


def with_deck(tab, deck):
    """Its id."""
    tab.go(f"/deck/{pack(deck_to_json(deck))}")
    tab.tap("keep")
    return tab.route.rpartition("/")[2]


def test_a_clicker_drives_a_quick_check(tab):
    teacher.start(tab, "quick_check", cards=5)
    tab.page.wait_for_selector(".fit[style]")
    press(tab, "PageDown")
    assert tab.page.locator(".question").evaluate(TEXT_SHARE) > 1 / 25
    assert faults_at(tab, "question") == []
    press(tab, "ArrowDown")
    assert faults_at(tab, "show") == []
    press(tab, "ArrowRight", "2")
    tab.tap("team", 0)
    press(tab, "Space")
    assert "50%" in tab.text(".class-columns")
    press(tab, "PageUp")
    assert len(tab.texts("[aria-pressed=true]")) == 2


@pytest.mark.full
def test_typing_an_ending_paints_nothing_of_it_and_moves_nothing_on(tab):
    teacher.start(tab, "query", "everyday-searches", teams=2).tap("draw")
    pictures = []
    for ending in ("a 1", "juggle with 2 flaming pianos"):
        tab.tap("clear", 0)
        tab.page.locator("#ending0").focus()
        tab.page.keyboard.type(ending)
        tab.page.keyboard.press("Control+a")
        pictures.append(tab.page.screenshot(caret="initial"))
    assert pictures[0] == pictures[1]
    tab.page.keyboard.type("\nsing")
    press(tab, "PageDown")
    assert {"sing", "juggle with 2 flaming pianos"} < set(tab.texts(".ending"))
    press(tab, "1", "3", "Enter")
    assert tab.texts(".class-spotlight")


@pytest.mark.full
def test_the_camera_reads_a_vote_and_stops_at_the_reveal(playwright, tablet, tmp_path):
    write_video(video := tmp_path / "room.y4m", [room_of({1: 90, 2: 90, 3: 90, 4: 0})])
    browser = playwright.chromium.launch(executable_path=chromium_path(), args=camera_flags(video))
    tab = tablet(context=browser.new_context(reduced_motion="reduce")).open()
    teacher.start(tab, "quick_check", with_deck(tab, deck_of(FRACTIONS)), 5, answering="cards")
    tab.tap("deal")
    tab.page.wait_for_selector(".who-is-in .in:nth-child(4)")
    tab.page.evaluate("() => { window.filming = document.querySelector('video').srcObject }")
    tab.tap("finish_vote")
    assert tab.text("h1") == "3 of 4 got it right"
    tab.page.wait_for_function("() => !filming.active")
    browser.close()


@pytest.mark.full
@pytest.mark.parametrize("tour", tours.TOURS, ids=lambda tour: tour.__name__)
def test_every_scene_fits_a_projector(tab, tour):
    stops = (stop for stop in tour(tab) if tab.texts(".projector"))
    assert [fault for stop in stops for fault in faults_at(tab, stop)] == []


@pytest.mark.full
@pytest.mark.parametrize(
    "cards",
    [
        [PICTURED, FRACTIONS, LONG_FORMULAS],
        *(
            [QuestionCard(str(n), "red", **it) for n, it in enumerate(questions(script, length))]
            for script, length in [(SCRIPTS[0], MAX_TEXT), (SCRIPTS[3], 450), (SCRIPTS[6], 200)]
        ),
    ],
    ids=["pictures and maths", "longest", "one word", "right to left"],
)
def test_any_card_fits_a_projector(tab, cards):
    camera_waits(tab)
    deck, faults = deck_of(*cards), []
    deck = type(deck)(deck.title, deck.cards[::4], pictures=deck.pictures)
    teacher.start(tab, "quick_check", with_deck(tab, deck), 5, answering="cards", teams=8)
    for _card in cards:
        tab.tap("deal")
        if tab.has("finish_vote"):
            hold_up(tab, dict.fromkeys(range(1, 65), "A"))
        faults += faults_at(tab, "question")
        teacher.reveal(tab)
        faults += faults_at(tab, "answer")
        tab.tap("judge")
    assert faults + faults_at(tab, "end") == []
