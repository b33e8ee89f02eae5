"""The readers of sheets and quiz packages each run from their own archives, with no network."""

import datetime
import io

import pytest
from openpyxl.drawing.image import Image

from tests.decks.importing import kit

HEADER = ["Question", "Answer"]


def workbook():
    def edit(book):
        book.active["B2"].number_format, book.active["B3"].number_format = "# ?/?", "d mmmm"
        book.active.add_image(Image(io.BytesIO(kit.png())), "C2")

    return kit.workbook(
        [HEADER, ["Mixed?", 2.75], ["When?", datetime.date(1969, 7, 20)]], edit=edit
    )


@pytest.mark.full
def test_each_reader_works_offline(tablet, host):
    star = kit.interaction("choice", "Star?" + kit.named("simpleChoice", "Io", "Vega"))
    rows = (kit.open_sheet_row(*row) for row in (HEADER, ["Share?", "67%"]))
    files = {
        "2 3/4": workbook(),
        "67%": kit.open_sheet(*rows),
        "búho": kit.anki_package([('owl<img src="a b.png">', "búho")]),
        "zorro": kit.anki_package([("fox", "zorro")], new=False),
        "luna": kit.h5p("Flashcards", {"cards": [{"text": "moon", "answer": "luna"}]}),
        "Vega": kit.zipped({"1.xml": kit.qti2(star, "_Vega")}),
    }
    tab = tablet().open("/teacher/import").offline_ready()
    host.stop()
    for answer, data in files.items():
        tab.drop("quiz.zip", data)
        assert answer in tab.text()
        tab.follow("Back")
