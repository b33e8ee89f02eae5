"""Each reader's libraries run in the browser, from the archives that the build made."""

import pytest
from playwright.sync_api import expect

FILES = {
    "western.csv": ("niño,boy".encode("cp1252"), "niño"),
    "japanese.csv": ("いぬ,dog\nねこ,cat".encode("cp932"), "ねこ"),
    "unicode.txt": ("żółw\tturtle".encode("utf-16"), "żółw"),
    "chat.md": (
        "**1. Red?**\nA) Mars\nB) Io\n**Answer:** A\nWhy: [so](https://é.example)".encode(),
        "Red?",
    ),
    "rich.html": (b"<p>1. H<sub>2</sub>O &amp; x<y?</p><p>Answer: Water</p>", "H₂O & x<y?"),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.full
def test_a_file_reaches_the_preview(tablet, name):
    data, shown = FILES[name]
    tab = tablet().open("/teacher/import")
    tab.drop(name, data)
    expect(tab.page.locator("#screen")).to_contain_text(shown, timeout=30_000)
    assert tab.has("save")
