"""A new teacher's week, by the links and buttons that she sees, counting her taps."""

import pytest

from e2e.test_pictures_travel import downloaded
from tests.decks.importing.office_kit import docx, para
from tests.support import players
from tests.support.pictures import png

PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:docPr descr="A plant cell"/><a:blip r:embed="image"/>'
    "</wp:inline></w:drawing></w:r>"
)
PARTS = {"wall": "Support", "nucleus": "Control", "vacuole": "Storage", "chloroplast": "Food"}
WORKSHEET = docx(
    *(
        line
        for number, (part, job) in enumerate(PARTS.items(), 1)
        for line in (
            para(f"{number}. What is the {part} of this cell for?"),
            para(PICTURE),
            *(para(f"{letter}) {it}") for letter, it in zip("abcd", PARTS.values(), strict=True)),
            para(f"Answer: {job}"),
        )
    ),
    picture=png(width=900, height=600, noise=300_000),
)


class Counted:
    """Stands for her tab. Choosing a file is one tap."""

    def __init__(self, tab):
        self._tab, self.taps = tab, 0

    def __getattr__(self, name):
        self.taps += name in ("follow", "tap", "drop")
        return getattr(self._tab, name)

    def from_the_door(self, *links):
        self.go("/teacher")
        self.taps = 0
        for link in links:
            self.follow(link)


@pytest.mark.full
def test_a_week(tablet, tmp_path):
    teacher, table, taps = Counted(tablet().open()), tablet().open(), {}

    def done(task):
        taps[task] = teacher.taps
        teacher.page.screenshot(path=tmp_path / f"{task}.png", full_page=True)

    teacher.from_the_door("My classes", "Add a class")
    teacher.fill("name", "7B")
    teacher.fill("text", "Ada Byron\nBo Chen\nCleo Jones")
    teacher.tap("preview")
    teacher.tap("save")
    done("adding her class")

    teacher.from_the_door("Play", "Life science")
    teacher.tap("quick_check", 5)
    assert teacher.texts(".projector")
    done("a warm-up")

    teacher.from_the_door("Bring your questions")
    teacher.drop("cells.docx", WORKSHEET)
    teacher.page.get_by_alt_text("A plant cell").first.wait_for()
    teacher.tap("save", "lesson")
    deck = downloaded(teacher, "save_deck")  # as its pictures are too large for codes
    teacher.tap("make")
    lesson = players.route_of(players.link_shown(teacher))
    done("a lesson from a worksheet")

    table.go("/scan")
    table.drop("cells.json", deck)
    table.go(lesson)
    table.pick("table", 1)
    for pupil in table.args("pupil")[:2]:
        table.tap("pupil", pupil)
    table.tap("start")
    for _ in range(6):
        players.to_question(table)
        table.page.wait_for_selector(".picture img")
        players.answer_card(table, correct=False)
    players.end_early(table)
    table.follow("Show our results")
    teacher.from_the_door("Collect results")
    teacher.fill("link", players.link_shown(table))  # in class, the camera does this
    teacher.page.keyboard.press("Enter")
    teacher.page.get_by_text("Table 1 is in").first.wait_for()
    done("collecting it")

    teacher.from_the_door("Homework", "Set homework")
    teacher.tap("make")
    homework = downloaded(teacher, "save")
    done("homework")
    table.go("/scan")
    table.drop("homework.json", homework)
    assert "cells" in table.text("h1") and "Cleo" in table.text()

    teacher.from_the_door("My classes", "7B", "Who needs help")
    teacher.tap("show_names")  # she has had the projector on
    assert "Ada" in teacher.text(".needing-help")
    done("who needs help")

    assert taps == {
        "adding her class": 4,
        "a warm-up": 3,
        "a lesson from a worksheet": 5,
        "collecting it": 1,
        "homework": 4,
        "who needs help": 4,
    }
