"""Query's board as the browser draws it."""

import pytest

PIXELS_PER_MM = 96 / 25.4

# For each space, the digits at the middle of its disc, read from left to right.
NUMBERS_ON_SPACES = """() => {
    const [rims, text] = [".rim", "text"].map(it => document.querySelector(`.board ${it}`));
    const { width, height } = text.ownerSVGElement.getBoundingClientRect();
    const radius = parseFloat(getComputedStyle(rims).strokeWidth) / 2;
    const digits = [...text.textContent].map((digit, at) => [digit, text.getExtentOfChar(at)]);
    digits.sort(([, one], [, other]) => one.x - other.x);
    return [...rims.getAttribute("d").matchAll(/M([\\d.]+),([\\d.]+)/g)].map(([, x, y]) => {
        const away = it => Math.hypot(
            it.x + it.width / 2 - x * width / 100, it.y + it.height / 2 - y * height / 100);
        return digits.filter(([, box]) => away(box) < radius * 0.28).map(([it]) => it).join("");
    });
}"""


def test_each_space_has_its_number_when_the_tablet_is_turned_and_in_arabic(tab):
    tab.go("/query?finish=25")
    tab.tap("start")
    numbers = [str(space) for space in range(1, 25)]
    assert tab.page.evaluate(NUMBERS_ON_SPACES) == numbers
    tab.page.set_viewport_size({"width": 600, "height": 960})
    assert tab.page.evaluate(NUMBERS_ON_SPACES) == numbers
    with tab.showing("ar"):
        assert tab.page.evaluate(NUMBERS_ON_SPACES) == numbers


@pytest.mark.full
def test_a_printed_board_has_room_for_counters(tab):
    tab.go("/teacher/print")
    tab.page.emulate_media(media="print")
    width = tab.page.locator(".rim").first.evaluate("it => getComputedStyle(it).strokeWidth")
    assert float(width.removesuffix("px")) / PIXELS_PER_MM > 18
