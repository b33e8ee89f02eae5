"""The language of the screens: how it is chosen and kept, and that English never flashes up."""

import re

import pytest

from e2e.tab import START_MS
from game.tools.catalogues import read_catalogues
from tests.support import players

# Notes every text that is visible in any frame that the browser paints.
WATCH = """window.seen = new Set();
(function watch() {
    if (document.body) document.body.innerText.split("\\n").forEach(line => seen.add(line.trim()));
    requestAnimationFrame(watch);
})()"""


def said(tag, message):
    return read_catalogues()[tag][message].string


def language_of(tab):
    return tab.page.evaluate("[document.documentElement.lang, document.dir || 'ltr']")


def wait_for(tab, text):
    tab.page.get_by_text(text, exact=True).first.wait_for(timeout=START_MS)


def test_it_follows_the_browser_switches_and_keeps_the_choice_offline(tablet, host):
    tab = tablet(locale="de-AT")
    tab.page.add_init_script(WATCH)
    tab.open()
    seen = tab.page.evaluate("[...seen]")
    assert said("de", "Teachers") in seen and "Teachers" not in seen
    at_start = tab.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert set(re.findall(r"/language-([a-z]+)", " ".join(at_start))) == {"de"}

    tab.offline_ready()
    host.stop()
    tab.page.select_option("#screen-language", "ar")
    wait_for(tab, said("ar", "Teachers"))
    tab.reload()
    assert language_of(tab) == ["ar", "rtl"]
    tab.go("/interactions")
    tab.tap("start")
    assert tab.route.startswith("/play/") and re.search("[ا-ي]", tab.text("h1"))
    host.start()


@pytest.mark.full
@pytest.mark.parametrize(
    ("address", "tag"),
    [("?lang=ar#/query", "ar"), ("#/query?lang=de-CH", "de"), ("#/query?lang=xx", "en")],
)
def test_an_address_chooses_the_language_of_that_page_alone(tablet, address, tag):
    tab = tablet()
    tab.page.goto(tab.url + address)
    tab.ready().tap("start")
    tab.reload()
    assert language_of(tab)[0] == tag and tab.route.startswith("/play/")
    assert language_of(tablet(beside=tab).open())[0] == "en"


@pytest.mark.full
def test_the_switch_outweighs_the_address_and_a_new_address_outweighs_the_switch(tablet):
    tab = tablet()
    tab.page.goto(f"{tab.url}?course=7&lang=ar")
    tab.ready().page.select_option("#screen-language", "en")
    wait_for(tab, "Teachers")
    assert tab.page.url == f"{tab.url}?course=7" and language_of(tab) == ["en", "ltr"]
    tab.go("/?lang=de")
    wait_for(tab, said("de", "Teachers"))


@pytest.mark.full
def test_the_switch_works_before_python_has_started(tablet):
    tab, held = tablet(service_workers="block"), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(tab.url)
    tab.page.wait_for_selector("html[data-listening]", state="attached")
    tab.page.select_option("#screen-language", "de")
    wait_for(tab, said("de", "Teachers"))
    tab.page.click(".tile.query")
    wait_for(tab, said("de", "Browse"))
    held[0].continue_()
    assert said("de", "Browse") in tab.ready().text()


@pytest.mark.full
def test_a_browser_that_is_too_old_is_told_so_in_its_language(tablet):
    tab = tablet(locale="de")
    tab.page.add_init_script("delete HTMLElement.prototype.inert")
    tab.page.goto(tab.url)
    wait_for(tab, said("de", "This browser is too old for Huddle"))
    assert tab.text("button") == said("de", "Try again")


@pytest.mark.full
def test_a_language_that_does_not_load_leaves_the_last_one(tablet, host):
    host.meddle = lambda path: b"<h1>Blocked</h1>" if "/language-de" in path else None
    tab = tablet(locale="de", service_workers="block").open()
    assert language_of(tab)[0] == "en" and "Teachers" in tab.text()
    tab.page.select_option("#screen-language", "de")
    tab.page.get_by_text("Part of Huddle did not load.").first.wait_for()
    assert tab.page.input_value("#screen-language") == "en"
    tab.problems[:] = [it for it in tab.problems if "/language-de" not in it]


def test_in_arabic_signs_and_links_still_run_from_left_to_right(tab):
    def direction(selector):
        with tab.showing("ar"):
            return tab.page.locator(selector).first.evaluate("it => getComputedStyle(it).direction")

    players.import_deck(tab)
    tab.follow("Add a card")
    assert (direction("h1"), direction('[data-types="≤"]')) == ("rtl", "ltr")
    tab.go("/teacher/lessons/new")
    tab.tap("make")
    assert direction(".copyable") == "ltr"
