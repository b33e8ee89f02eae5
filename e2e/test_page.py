"""What only a real browser can show about play: reloads, double taps, timers and tabs."""

import json
import re
from collections import Counter

from tests.support import players
from tests.support.players import INVENTIONS, start


def moves(tab):
    [save] = tab.page.evaluate("Object.entries(localStorage).filter(([k]) => / game:/.test(k))")
    return [move["do"] for move in json.loads(save[1])["record"]["moves"]]


def test_a_reload_or_the_back_button_resumes_behind_the_cover(tab):
    start(tab, "query", 3)
    players.draw_and_select(tab)
    tab.tap("uncover")
    tab.page.keyboard.type(typed := "half a tho")
    for leave_and_return in (tab.reload, lambda: (tab.page.go_back(), tab.page.go_forward())):
        leave_and_return()
        tab.button("uncover").wait_for()
        assert "half a" not in tab.html()
        tab.tap("uncover")
        tab.page.keyboard.type("u")
        assert tab.value("ending") == (typed := typed + "u")
    field = tab.page.locator("#ending")
    assert field.evaluate("f => [f.autocomplete, f.spellcheck, f === document.activeElement]") == [
        "off",
        False,
        True,
    ]


def test_a_double_tap_counts_once(tab):
    start(tab, "query", 3)
    players.draw_and_select(tab)
    players.write_on_tablet(tab, INVENTIONS[:2])
    tab.tap("read")
    # Timers stand still, so the two taps are "quick" however slow this machine is.
    tab.page.locator(".shield").first.wait_for(state="detached")
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(3600)
    box = tab.button("guess", 1).bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + 90, box["y"] + 20)
    assert moves(tab).count("guess") == 1
    tab.button("guess", 1).evaluate("button => { button.click(); button.click(); }")
    assert moves(tab).count("guess") == 2


def test_a_timer_survives_lost_ticks_and_hands_in_what_was_typed(tablet):
    tab = tablet()
    tab.page.clock.install()
    start(tab.open(), "query", 3, seconds=600)
    players.draw_and_select(tab)
    tab.tap("uncover")
    tab.fill("ending", "so far")
    tab.page.clock.fast_forward("05:00")
    tab.page.locator(".dial", has_text=re.compile("^(300|2..)$")).wait_for()
    tab.page.clock.fast_forward("06:00")
    tab.button("seen_time_up").wait_for()
    assert moves(tab)[-1] == "write" and tab.text("h1") == "Time is up, Bo"
    assert "so far" in tab.page.evaluate("JSON.stringify(localStorage)")


def test_names_stay_text(tab):
    names = ['<script type="py">1/0</script>', "<img src=x onerror=alert(1)>", "مرحبا 🦄"]
    start(tab, "query", names)
    assert not tab.texts("#screen :is(script, img)")
    tab.tap("pause")
    assert tab.texts(".list .name") == names and not tab.texts("#screen :is(script, img)")


def test_any_text_comes_back_from_storage_unchanged(tab):
    names = ["Zoë", "小明 🦄", "مرحبا"]
    start(tab, "query", names)
    # Only an escape can put half an emoji into a save.
    tab.page.evaluate(
        r"""() => {
            const key = Object.keys(localStorage).find(key => key.includes(" game:"));
            localStorage[key] = localStorage[key].replace('"pieces":[', '$&"\\ud83e",');
        }"""
    )
    players.draw_and_select(tab)
    tab.reload()
    assert tab.texts(".strip .name") == names and moves(tab) == ["draw", "select"]
    assert "\\ud83e" in tab.page.evaluate("Object.values(localStorage).join()")


def test_icons_are_drawn_on_a_new_screen_and_on_a_changed_one(tab):
    sizes = "all => all.map(icon => icon.getBBox().width)"
    for change in (lambda: tab.go("/query"), lambda: tab.pick("count", 8)):
        change()
        widths = tab.page.locator("#screen .icon:visible").evaluate_all(sizes)
        assert len(widths) > 4 and all(0 < width <= 24 for width in widths)


def test_the_drawings_are_opened_ahead_and_leave_nothing_on_the_page(tablet):
    tab = tablet()
    tab.page.add_init_script(
        """window.used = [];
        new MutationObserver(changes => used.push(...changes.flatMap(it => [...it.removedNodes])))
            .observe(document, {subtree: true, childList: true});"""
    )
    tab.open()
    for drawing in (".token.gem", ".token.shut", ".moment", ".board"):
        tab.page.wait_for_function("name => used.some(it => it.matches?.(name))", arg=drawing)
    assert not tab.texts("body > span")


def test_nothing_typed_or_tapped_before_python_starts_is_lost(tablet):
    tab, held = tablet(), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(tab.url)
    tab.page.wait_for_selector("html[data-listening]", state="attached")
    assert not tab.page.get_by_text("Ready to use offline").is_visible()
    tab.follow("Query")
    tab.pick("count", 4)
    for seat, name in enumerate(players.NAMES[:4]):
        tab.fill(f"name{seat}", name)
    tab.pick("first", 3)
    tab.follow("Back")
    tab.follow("Query")
    assert tab.value("name3") == "Dee"
    tab.tap("start")
    tab.page.wait_for_function("() => document.querySelector('#loading progress').value > 0")
    assert tab.page.is_visible("#loading")
    assert tab.page.locator("#loading progress").evaluate("bar => bar.value") < 0.5
    held[0].continue_()
    tab.ready().tap("writing")
    assert tab.texts(".strip .name") == players.NAMES[:4] and "Dee is the Query" in tab.text("h1")


def test_typing_goes_on_undisturbed_as_python_takes_over(tablet):
    tab, held = tablet(), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(f"{tab.url}#/interactions")
    tab.page.click("#name0")
    tab.page.keyboard.type("Aa")
    tab.page.keyboard.press("ArrowLeft")
    held[0].continue_()
    tab.ready()
    tab.page.keyboard.type("d")
    assert tab.value("name0") == "Ada"


def test_a_focused_button_shows_its_new_label(tab):
    tab.go("/teacher/decks/strange-but-true")
    tab.tap("hide", "s01")
    assert tab.page.locator(":focus").text_content() == "Hidden: bring back"


def test_two_tabs_never_overwrite_each_other(tablet):
    first = start(tablet().open(), "interactions", 2)
    second = tablet(beside=first).open(players.route_of(first.page.url))
    players.to_question(first)
    second.page.locator(".card").wait_for()
    players.answer_card(second, correct=False)
    first.button("roll").wait_for()
    first.tap("pause")
    assert moves(first).count("judge") == 1


def test_the_screen_stays_awake_during_play_only(tablet):
    tab = tablet()
    tab.page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, {release: () => locks--});"""
    )
    tab.open()
    assert tab.page.evaluate("locks") == 0
    start(tab, "query", 3)
    assert tab.page.evaluate("locks") == 1
    tab.go("/")
    assert tab.page.evaluate("locks") == 0


def test_the_security_policy_allows_only_our_own_origin(tab, host):
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "elsewhere"
    tab.page.evaluate("url => fetch(url, {mode: 'no-cors'}).catch(() => {})", elsewhere)
    assert not any("elsewhere" in path for path in host.served)
    assert any("Content Security Policy" in problem for problem in tab.problems)
    tab.problems.clear()


def test_python_that_reaches_a_screen_does_not_run(tab):
    tab.page.evaluate(
        """code => document.getElementById("screen").insertAdjacentHTML("beforeend",
            `<script type="py">${code}</script><py-script>${code}</py-script>`)""",
        "import js; js.ran = True",
    )
    start(tab, "query", 3)
    assert tab.page.evaluate("window.ran") is None and not tab.problems


def test_the_numbers_of_players_fill_their_rows_evenly(tab):
    tab.go("/query")
    for width, height, rows in ((1024, 768, [7]), (600, 400, [4, 3]), (320, 400, [4, 3])):
        tab.page.set_viewport_size({"width": width, "height": height})
        tops = [box.bounding_box()["y"] for box in tab.page.locator("[name=count]").all()]
        assert list(Counter(tops).values()) == rows


def test_a_start_tapped_while_loading_gives_the_game_that_the_screen_showed(tablet):
    tab, held = tablet(), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(f"{tab.url}#/query")
    tab.page.wait_for_selector("html[data-listening]", state="attached")
    tab.pick("count", 5)
    tab.pick("writing", "tablet")
    assert tab.value("seconds") == "90"
    tab.tap("start")
    held[0].continue_()
    players.draw_and_select(tab.ready())
    tab.tap("uncover")
    assert tab.page.locator(".dial").get_attribute("data-length") == "90" and tab.has("write")


def test_an_address_with_settings_never_shows_other_ones_while_loading(tablet):
    tab = tablet()
    tab.page.route("**/*.wasm", lambda route: None)
    tab.page.goto(f"{tab.url}#/interactions?mode=C")
    tab.page.locator("#loading").wait_for()
    assert not tab.has("start")


def set_hidden(tab, hidden):
    tab.page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_sleep_or_a_change_of_date_takes_no_time_from_a_game(tablet):
    tab = tablet()
    tab.page.clock.install(time=1_800_000_000)
    start(tab.open(), "query", 3, minutes=20)
    tab.tap("draw")
    set_hidden(tab, True)
    tab.page.clock.fast_forward("30:00")
    set_hidden(tab, False)
    tab.page.clock.set_system_time(1_800_000_000 - 86_400)
    tab.tap("uncover")
    assert re.fullmatch("Round 1 · (20|19) min left", tab.text(".status"))


def test_a_slow_double_tap_does_not_end_the_writing_time(tab):
    start(tab, "query", 5)
    tab.tap("draw")
    box = tab.button("select").bounding_box()
    for _ in range(2):
        tab.page.locator(".shield").first.wait_for(state="detached")
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert tab.has("boards_in")


def test_a_phone_says_when_there_is_more_under_the_buttons(tablet):
    tab = tablet(viewport={"width": 360, "height": 520}).open()
    start(tab, "query", 8, writing="tablet")
    players.draw_and_select(tab)
    players.write_on_tablet(tab, INVENTIONS[:7])
    tab.page.get_by_text("More below").wait_for()
    tab.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    tab.page.get_by_text("More below").wait_for(state="hidden")


def test_a_phone_cuts_no_name_and_keeps_the_diagram_on_the_back(tablet):
    tab = tablet(viewport={"width": 360, "height": 640}).open()
    names = ["Mohammed A", "Mohammed B", "Mohammed Abdul Khan", "Mohammed Abdul Malik"]
    start(tab, "interactions", names, die="real")
    for face in (6, 1, 1, 1, 1):
        tab.tap("roll", face)
    cut = "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).length"
    assert len(set(tab.texts(".strip .name"))) == 4
    assert tab.page.locator(".name, .tag").evaluate_all(cut) == 0
    tab.tap("answer_aloud")
    tab.tap("turn_over")
    assert tab.page.is_visible(".back .diagram")
