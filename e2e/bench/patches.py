"""What each patch for speed is worth: `python -m e2e.bench.patches`, on a quiet machine."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.bench import playing
from e2e.bench.serving import LikePages, gzipped
from e2e.bench.starting import SETTLE_MS
from e2e.browsers import chromium_path
from e2e.host import Host
from e2e.updates import build_changed

SLOWDOWN = 4  # for taps
RUNTIME = "static/js/runtime.js"

# The work that follows the start begins with a request, so that request never returns.
STOP_WHEN_READY = """window.isReady = new Promise(done => new MutationObserver(() => {
    window.fetch = () => new Promise(() => {});
    done();
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]}));"""

# Each patch, with the edits that take it out: (file, old text, new text).
FOR_THE_START = {
    "dataclass_methods.py": [("game/browser/main.py", "dataclass_methods.use_recorded()", "")],
    "unused_modules.py": [
        ("game/tools/site_start.py", '__import__("unused_modules").put_off()', ""),
        ("game/patches/unused_modules.py", "\n\nclass PutOff", "LEFT_OUT.clear()\nclass PutOff"),
    ],
    "handOverDownloads": [(RUNTIME, "patches.handOverDownloads(downloadAll())", "void 0")],
}
FOR_TAPS = {"htpy_shortcuts.py": [("game/browser/main.py", "htpy_shortcuts.use()", "")]}
PATCHES = FOR_THE_START | FOR_TAPS


def start_ms(browser, url):
    """CPU time on the page's thread in a first visit. The time that passes scatters too much."""
    with browser.new_context() as context:
        context.add_init_script(STOP_WHEN_READY)
        page = context.new_page()
        cdp = context.new_cdp_session(page)
        cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.wait_for_timeout(SETTLE_MS)
        page.goto(url, wait_until="commit")
        page.evaluate("window.isReady")
        metrics = {it["name"]: it["value"] for it in cdp.send("Performance.getMetrics")["metrics"]}
        return metrics["TaskDuration"] * 1000


def tap_ms(browser, url):
    """The median tap."""
    return median(playing.tap_times(browser, url, SLOWDOWN, *playing.games_under_way(1), taps=40))


def hosted(folder, edits):
    build_changed(folder, edits)
    for path in folder.rglob("*.*"):  # no visit should wait for the server to compress
        gzipped(path)
    return Host(folder, LikePages)


def compare(browser, measure, patched, without, runs):
    """Takes the sites in turn, so that a busy moment does not fall on one of them."""
    times = {host: [] for host in (patched, *without.values())}
    for _ in range(runs):
        for host, readings in times.items():
            readings.append(measure(browser, host.url))
    for name, host in without.items():
        saved = median(1 - a / b for a, b in zip(times[patched], times[host], strict=True))
        spread = [
            f"{median(t):,.0f} ({min(t):,.0f} to {max(t):,.0f})"
            for t in map(times.get, (patched, host))
        ]
        print(f"| {name} | {saved:.1%} | {' | '.join(spread)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patches", nargs="*", default=[*PATCHES])
    parser.add_argument("--runs", type=int, default=30)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        patched = hosted(Path(work, "patched"), [])
        print("| Patch | Saves | With it, ms | Without |\n|---|---|---|---|")
        for measure, patches in ((start_ms, FOR_THE_START), (tap_ms, FOR_TAPS)):
            if names := [name for name in args.patches if name in patches]:
                without = {name: hosted(Path(work, name), patches[name]) for name in names}
                compare(browser, measure, patched, without, args.runs)


if __name__ == "__main__":
    main()
