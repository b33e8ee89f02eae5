"""Offline use and updates, with real builds and a server that really stops."""

import io
import json

import openpyxl
import pytest

from e2e.tab import START_MS
from e2e.updates import NEW, OLD, build_changed, look_for_update
from tests.support import players


@pytest.fixture(scope="session")
def new_site(once):
    return once("new-site", build_changed)


def builds_seen(tab):
    """Whether the styles, the game's code and the teacher's code are the new build's."""
    styles = tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--round')")
    game = NEW in players.start(tab, "interactions", 2).text()
    tab.go("/teacher")
    return {styles == "1.2rem", game, "new" in tab.text("h1")}


def test_after_one_visit_everything_works_with_the_server_stopped(tablet, host):
    first = tablet().open().offline_ready()
    assert first.page.get_by_text("Ready to use offline").is_visible()
    host.stop()
    first.page.context.new_cdp_session(first.page).send("Network.clearBrowserCache")
    first.reload()
    players.start(first, "query", 3)
    assert len(players.draw_and_select(first)) == 1
    tab = tablet(beside=first)
    tab.page.goto(f"{host.url}?from=course&id=7#/interactions")
    players.start(tab.ready().offline_ready(), "interactions", 2, die="real")
    for face in (6, 1, 1):
        tab.tap("roll", face)
    assert tab.texts("svg.diagram")
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Capital of Peru?", "Lima"])
    book.save(file)
    tab.go("/teacher/import")
    tab.drop("never-opened.xlsx", file.getvalue())
    tab.tap("save", "lesson")
    tab.tap("make")
    assert tab.texts(".code svg")


def test_a_first_visit_that_is_cut_off_is_finished_when_the_wifi_is_back(tablet, host):
    host.meddle = lambda path: 503 if "library.zst" in path else None
    tab = tablet().open()
    while not any("library.zst" in path for path in host.served):
        tab.page.wait_for_timeout(50)
    assert not tab.page.get_by_text("Ready to use offline").is_visible()
    host.meddle = lambda path: None
    tab.page.evaluate("() => { setInterval(() => dispatchEvent(new Event('online')), 200) }")
    tab.offline_ready()


def test_it_can_be_installed(tab):
    cdp = tab.offline_ready().page.context.new_cdp_session(tab.page)
    manifest = cdp.send("Page.getAppManifest")
    icons = json.loads(manifest["data"])["icons"]
    assert manifest["errors"] == [] and {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(tab.page.request.get(tab.url + icon["src"]).ok for icon in icons)


@pytest.mark.full
def test_an_update_waits_for_the_game_and_never_mixes_builds(tablet, host, new_site):
    tab = tablet().open().offline_ready()
    tab.page.evaluate("caches.open('another site').then(() => {})")
    players.start(tab, "interactions", 2)
    game = players.route_of(tab.page.url)
    host.folder, host.served = new_site, []
    assert look_for_update(tab) == "installed"
    packed = {path.rpartition("/")[2] for path in host.served if path.endswith((".zst", ".bin"))}
    assert packed == {"interactions.zst", "device.zst", "messages.mo.zst"}  # a sentence changed
    assert not [path for path in host.served if "/runtime-" in path]
    host.stop()
    assert OLD in tab.text()
    other = tablet(beside=tab).open()
    assert builds_seen(other) == {False}
    other.page.close()
    tab.go("/")
    with tab.page.expect_navigation(timeout=START_MS):
        tab.page.get_by_role("button", name="Start the new version").click()
    assert builds_seen(tab.ready()) == {True}
    tab.go(game)
    assert NEW in tab.text()
    caches = tab.page.evaluate("caches.keys()")
    assert "another site" in caches and sum(" static-" in name for name in caches) == 1
    tab.problems[:] = [text for text in tab.problems if "fetching the script" not in text]


@pytest.mark.full
def test_a_late_change_of_worker_reloads_only_on_the_home_screen(tablet, host, new_site):
    first = tablet().open().offline_ready()
    host.folder = new_site
    assert look_for_update(first) == "installed"
    tab = tablet(beside=first).open()  # it asks for the update, which the other tab holds back
    players.start(tab, "interactions", 2)
    loads = []
    tab.page.on("request", lambda request: loads.append(request.is_navigation_request()))
    tab.page.evaluate("navigator.serviceWorker.dispatchEvent(new Event('controllerchange'))")
    players.to_question(tab)
    assert not any(loads)
    with tab.page.expect_event("load"):
        tab.page.evaluate("location.hash = '/'")
    assert "Continue InterActions" in tab.ready().text()


@pytest.mark.full
def test_an_update_that_is_cut_off_leaves_the_old_build_working(tablet, host, new_site):
    tab = tablet().open().offline_ready()
    host.folder = new_site
    host.served.clear()
    host.meddle = lambda path: 503 if "/static-" in path else None
    assert look_for_update(tab) == "redundant"
    assert any("interactions.zst" in path for path in host.served)
    host.stop()
    tab.reload()
    assert builds_seen(tab) == {False}
    host.meddle = lambda path: None
    host.start()
    assert look_for_update(tab) == "installed"
    tab.page.reload(wait_until="commit")
    tab.page.locator("h1", has_text="For new teachers").wait_for(timeout=START_MS)
    assert builds_seen(tab) == {True}
