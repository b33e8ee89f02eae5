"""Framed by another site: `localhost` frames `127.0.0.1`."""

import pytest

from e2e.host import Host, OpenToAllOrigins
from tests.support import players

GOOGLE_SITES = (
    'sandbox="allow-scripts allow-popups allow-forms allow-same-origin'
    ' allow-popups-to-escape-sandbox allow-downloads allow-modals"'
)
COURSE = """<!doctype html><link rel="icon" href="data:,"><input id="notes" autofocus>{}
<script>heights = []; onmessage = ({{data}}) => {{
  if (data.subject !== "lti.frameResize") return;
  heights.push(data.height);
  if (location.search) document.querySelector("iframe").height = data.height;
}}</script>"""


@pytest.fixture
def embed(tablet, tmp_path, browser_type, browser_type_launch_args):
    """Opens a course page that holds the snippet, with third-party storage allowed or denied."""
    course, contexts = Host(tmp_path), []

    def open_course(snippet, storage, query=""):
        (tmp_path / "index.html").write_text(COURSE.format(snippet))
        preferences = tmp_path / "profile/Default/Preferences"
        preferences.parent.mkdir(parents=True)
        preferences.write_text(f'{{"profile": {{"cookie_controls_mode": {int(not storage)}}}}}')
        context = browser_type.launch_persistent_context(
            tmp_path / "profile", reduced_motion="reduce", **browser_type_launch_args
        )
        contexts.append(context)
        url = course.url.replace("127.0.0.1", "localhost")
        tab = tablet(context=context, origins=[url])
        tab.page.set_viewport_size({"width": 640, "height": 800})
        tab.page.goto(url + query)
        tab.frame = tab.page.wait_for_selector("iframe").content_frame()
        return tab.ready()

    yield open_course
    for context in contexts:
        context.close()
    course.stop()


@pytest.mark.parametrize("storage", [True, False], ids=["storage", "no storage"])
@pytest.mark.parametrize(
    "sandbox", [pytest.param("", marks=pytest.mark.full), GOOGLE_SITES], ids=["plain", "sandboxed"]
)
def test_a_game_plays_in_a_small_frame(embed, host, sandbox, storage):
    address = f"{host.url}#/interactions?mode=C&rounds=1"
    tab = embed(f'<iframe src="{address}" width="600" height="400" {sandbox}></iframe>', storage)
    assert tab.page.evaluate("document.activeElement.id") == "notes"
    assert ("cannot save or work offline" in tab.text()) != storage
    assert tab.button("start").evaluate("it => it.getBoundingClientRect().bottom <= innerHeight")
    tab.tap("start")
    for _ in range(2):
        players.to_question(tab)
        assert tab.frame.evaluate("document.documentElement.scrollWidth") <= 600
        tab.tap("play")
        players.answer_card(tab, correct=True)
    assert players.is_over(tab)
    with tab.page.context.expect_page() as opened:
        tab.follow("Open in a new tab")
    opened.value.wait_for_url(address)


@pytest.mark.full
@pytest.mark.parametrize("host", [OpenToAllOrigins], indirect=True)
def test_a_game_starts_in_a_frame_that_may_only_run_scripts(embed, host):
    tab = embed(f'<iframe src="{host.url}#/query" sandbox="allow-scripts"></iframe>', storage=True)
    assert "cannot save or work offline" in tab.text()
    tab.tap("start")
    assert tab.route.startswith("/play/")


def test_the_copied_snippet_carries_the_teachers_deck_and_sends_its_height(tab, embed):
    players.import_deck(tab)
    tab.follow("Share or print")
    tab.follow("Embed")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.tap("copy_snippet")
    tab.page.locator(".toast", has_text="Copied").wait_for()
    framed = embed(tab.page.evaluate("navigator.clipboard.readText()"), False, "?canvas")
    tall = "() => heights.at(-1) > 600"
    framed.page.wait_for_function(tall)
    framed.frame.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
    framed.tap("start")
    framed.page.wait_for_function("() => heights.at(-1) === 600")
    players.to_question(framed)
    assert f"{framed.text('.question')}\t" in players.WORDS
