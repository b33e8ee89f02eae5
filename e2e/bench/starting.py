"""Time and bytes to start, and bytes to update."""

from functools import partial

from e2e.bench.serving import LikePages
from e2e.tab import START_MS, Tab
from e2e.updates import look_for_update

# Opening an empty window keeps two cores busy for 0.75 s, which is no part of any page's start.
SETTLE_MS = 1_500

STOPWATCH = """window.marks = {};
new MutationObserver(() => {
    for (const name of ["ready", "listening"]) {
        if (name in document.documentElement.dataset) marks[name] ??= performance.now();
    }
}).observe(document, {subtree: true, attributeFilter: ["data-ready", "data-listening"]});"""

READINGS = """() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const late = performance.getEntries().filter(entry => entry.startTime >= marks.ready);
    return {
        ready: marks.ready,
        home: Math.max(marks.listening, paint?.startTime),
        late: late.map(entry => entry.name),
    };
}"""


def slowed(context, rate):
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return page


def two_visits(browser, url, rate, wait_for_worker):
    """Readings of a first visit in a fresh profile, and of a later one in a new tab."""
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        for _ in range(2):
            page = slowed(context, rate)
            responses = []
            page.on("response", partial(list.append, responses))  # a worker's too
            page.wait_for_timeout(SETTLE_MS)
            page.goto(url, wait_until="commit")
            page.wait_for_function("() => window.marks?.ready", polling=500, timeout=START_MS)
            readings = page.evaluate(READINGS)
            early = (it for it in responses if it.url not in readings["late"])
            yield readings | {
                "bytes": sum(int(it.headers.get("content-length", 0)) for it in early)
            }
            if wait_for_worker:
                page.wait_for_selector("html[data-offline=ready]", state="attached")
            page.close()


def update_bytes(browser, host, new_site):
    with browser.new_context() as context:
        tab = Tab(context.new_page(), host.url).open().offline_ready()
        old_site, host.folder = host.folder, new_site
        LikePages.sent.clear()
        assert look_for_update(tab) == "installed"
        host.folder = old_site
        return sum(LikePages.sent)
