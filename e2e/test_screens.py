"""Every screen of the tour: axe-core in light and dark, and the layout at every size."""

import pytest

from e2e.tours import TOURS
from game.tools.sources import node_modules

TABLETS = [(1024, 768), (768, 1024)]
PHONE, PROJECTOR = (390, 844), (1280, 720)
SMALL = [PHONE, (600, 400), (512, 384), (320, 568)]  # the third is a tablet at 200% zoom

AXE = """async options => (await axe.run(options)).violations.flatMap(
    ({id, nodes}) => nodes.map(node => `${id}: ${node.html.slice(0, 120)}`))"""

LAYOUT = """tablet => {
    const faults = [], page = document.documentElement;
    if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
    const playing = document.querySelector(".play");
    if (tablet && playing && page.scrollHeight > innerHeight) faults.push("scrolls");
    const report = document.querySelector(".report")?.getBoundingClientRect();
    if (tablet && report?.bottom + scrollY > innerHeight) faults.push("is more than one screen");
    const main = playing?.querySelector(".actions .main")?.getBoundingClientRect();
    if (main?.bottom > innerHeight) faults.push("hides its main button");
    const controls = document.querySelectorAll("#screen :is(button, a, input, select, summary)");
    // Inside a closed <details>, the first measurement is of the last layout.
    controls.forEach(control => control.getBoundingClientRect());
    for (const control of controls) {
        const target = control.closest(".switch") ?? control;
        const {width, height, left, right} = target.getBoundingClientRect();
        if (!width) continue;
        const label = control.outerHTML.slice(0, 80);
        if (Math.min(width, height) < 47.5) faults.push(`small: ${label}`);
        const spills = control.matches(".button") && control.scrollWidth > control.clientWidth + 1;
        if (spills) faults.push(`spills over: ${label}`);
        if (left < 0 || right > innerWidth + 1) faults.push(`cut off: ${label}`);
    }
    return faults;
}"""

# Any word may break rather than run off the screen, but one of ordinary length should find room.
BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = new Set();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        for (const {0: word, index} of text.data.matchAll(/(?<!\S)\p{sc=Latin}{2,13}(?!\S)/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(box => Math.round(box.top)));
            if (lines.size > 1) broken.add(`breaks “${word}”`);
        }
    }
    return [...broken];
}"""


def case(tour):
    marks = [] if tour.__name__ in ("query_on_boards", "interactions") else pytest.mark.full
    return pytest.param(tour, id=tour.__name__, marks=marks)


@pytest.mark.parametrize("tour", [case(tour) for tour in TOURS])
def test_every_screen_is_accessible_and_fits(tab, tour):
    page, faults = tab.page, []
    page.evaluate((node_modules() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    for stop in tour(tab):
        for width, height in SMALL + TABLETS[::-1]:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(LAYOUT, (width, height) in TABLETS)
            faults += [f"{stop} at {width}: {fault}" for fault in found]
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate(AXE, {"rules": {"target-size": {"enabled": True}}})
            faults += [f"{stop}, {scheme}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.full
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_fits_in_german_and_arabic(tab, tour):
    page, faults = tab.page, []
    for stop in tour(tab):
        for tag in ("de", "ar"):
            with tab.showing(tag):
                for width, height in (PHONE, PROJECTOR, TABLETS[0]):
                    page.set_viewport_size({"width": width, "height": height})
                    found = page.evaluate(LAYOUT, (width, height) in TABLETS)
                    found += page.evaluate(BROKEN_WORDS)
                    faults += [f"{stop} in {tag} at {width}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
