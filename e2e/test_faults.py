"""Each fault gets a plain sentence and a way forward."""

import pytest

from e2e.tab import START_MS
from game.tools.sources import ROOT
from tests.support import players

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def fault(tab):
    tab.page.goto(tab.url)
    tab.page.get_by_role("button", name="Try again").wait_for(timeout=START_MS)
    return tab.text("h1")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete HTMLElement.prototype.inert", "This browser is too old for Huddle"),
        ("delete window.WebAssembly", "WebAssembly is switched off"),
    ],
)
def test_a_browser_that_cannot_run_it(tablet, host, script, message):
    tab = tablet()
    tab.page.add_init_script(script)
    assert fault(tab) == message
    assert not any(".wasm" in path for path in host.served)


@pytest.mark.parametrize(
    ("file", "instead"),
    [
        ("pyodide.asm.wasm", 404),
        ("runtime.bin", b"<h1>Blocked by your school</h1>"),
        ("pyodide.asm.js", 500),
        ("core.js", 404),
        ("game.bin", 404),
        ("draw.js", 404),
    ],
)
def test_a_file_that_fails_to_load(tablet, host, file, instead):
    tab = tablet()
    host.meddle = lambda path: instead if path.endswith(file) else None
    assert fault(tab) == "Part of Huddle did not load"
    if file == "game.bin":
        host.meddle = lambda path: None
        tab.page.get_by_role("button", name="Try again").click()
        assert "Practice" in tab.ready().text()
    tab.page.close()
    tab.problems.clear()  # the browser logs each failed request


def test_served_unbuilt_it_says_what_to_do(tablet, host):
    host.folder = ROOT
    tab = tablet()
    tab.page.goto(tab.url)
    assert tab.page.get_by_text("make run").is_visible()


def test_full_storage(tab):
    players.start(tab, "interactions", 2)
    tab.page.evaluate(FILL_STORAGE)
    players.to_question(tab)
    assert "Storage is full" in tab.text()
    tab.page.evaluate("localStorage.removeItem('filler0')")
    players.answer_card(tab, correct=False)
    assert "Storage is full" not in tab.text()


def test_a_damaged_save_and_a_newer_one(tab):
    damaged, newer = "huddle /huddle/ game:1", "huddle /huddle/ game:2"
    saves = {damaged: '{"format": 2, "rec', newer: '{"format": 99}'}
    tab.page.evaluate("saves => { Object.assign(localStorage, saves) }", saves)
    tab.reload()
    assert "damaged" in tab.text() and "newer Huddle" in tab.text()
    with tab.page.expect_download() as download:
        tab.tap("download_damaged")
    assert download.value.path().read_text() == saves[damaged]
    assert tab.page.evaluate("key => localStorage[key]", newer) == saves[newer]


def test_the_game_survives_a_python_exception(tab):
    players.start(tab, "interactions", 2)
    players.to_question(tab)
    question = tab.text(".question")
    tab.page.evaluate("() => { huddle.speak = () => { throw new Error('no voice') } }")
    tab.tap("app.speak")
    assert tab.text("h1") == "Something went wrong" and "JsException" in tab.text("pre")
    assert any("Traceback" in problem for problem in tab.problems)
    tab.problems.clear()
    tab.tap("carry_on")
    assert tab.text(".question") == question


def test_python_never_runs_on_a_stack_that_can_crash_chromium(tab):
    assert not tab.page.evaluate(
        """async () => {
            const {pyscript} = JSON.parse(document.getElementById("build").textContent);
            const {whenDefined} = await import(new URL(pyscript, location.href));
            const {interpreter} = await whenDefined("py");
            return interpreter.runPythonAsync("import pyodide.ffi; pyodide.ffi.can_run_sync()");
        }"""
    )
