"""Time from tap to painted screen, and memory over many taps."""

from dataclasses import replace

from e2e.bench.starting import slowed
from e2e.tab import Tab
from game.decks.deck import with_cards
from tests.support import players
from tests.support.sim import Sim

PRESS_MS = 50  # how long a finger stays down

# The next button of a game. In Query the writers have typed already.
NEXT = """window.turns = 0;
window.nextButton = () => {
    const find = selector => document.querySelector(selector);
    document.querySelectorAll(".shield").forEach(it => it.remove());
    if (find("[name=selected]")) find("[name=selected]").click();
    if (turns % 2) find(".also-right input:not(:checked)")?.click();
    const field = find("#ending");
    if (field) {
        field.value = `made up number ${++turns}`;
        field.dispatchEvent(new Event("input", {bubbles: true}));
    }
    const verdict = find("[data-do=judge]") && (++turns % 3 ? "correct" : "incorrect");
    return find(`[data-arg=${verdict}], [data-do=choice], [data-arg=tablet]`)
        ?? find("#screen button.main") ?? find(".stage [data-do]") ?? find(".actions button");
};"""

TIME_TAPS = """() => {
    const screen = document.getElementById("screen");
    const painted = start => requestAnimationFrame(() => {
        if (screen.hasAttribute("aria-busy")) return painted(start);  // Python is still waiting
        const {port1, port2} = new MessageChannel();  // a message arrives after the paint
        port1.onmessage = () => console.debug(performance.now() - start);
        port2.postMessage(0);
    });
    addEventListener("click", ({isTrusted, timeStamp}) => isTrusted && painted(timeStamp), true);
}"""

AIM = """async () => {
    while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
    const button = nextButton();
    // A person reads the screen first, by which time it has stopped moving.
    document.getAnimations().forEach(animation => animation.finish());
    await new Promise(done => setTimeout(done, 80));
    const {x, y, width, height} = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

FILL = """async ([local, database]) => {
    Object.assign(localStorage, local);
    const request = new TextEncoder().encode(JSON.stringify([database, {}]));
    await huddle.askDatabase(`huddle ${huddle.site}`, "commit", request);
}"""
PYTHON_HEAP = """async () => {
    const {pyscript} = JSON.parse(document.getElementById("build").textContent);
    const {whenDefined} = await import(new URL(pyscript, location.href));
    const {interpreter} = await whenDefined("py");
    const objects = interpreter.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return [interpreter._module.HEAPU8.length, objects];
}"""


def timed_tap(page, spot):
    """Milliseconds to the paint. Nothing is asked of the page until then, as it would count too."""
    with page.expect_console_message(lambda message: message.type == "debug") as painted:
        page.mouse.click(*spot, delay=PRESS_MS)
    return float(painted.value.text)


def games_under_way(scale):
    """Storage with a game of each kind `scale` times the usual length, on decks as much larger."""
    ui, routes = Sim(), []
    for id in ("physical-science", "everyday-searches"):
        deck = ui.deck(id).deck
        cards = [replace(card, id=f"{card.id}-{n}") for n in range(scale) for card in deck.cards]
        ui.add_deck(with_cards(deck, cards), id)
    players.start(ui, "interactions", 4, deck="own-physical-science", rounds=100, everyone="on")
    for number in range(20 * scale):
        players.to_question(ui)
        players.answer_card(ui, correct=number % 3 > 0, also_right=ui.game.state.others[:2])
    routes.append(ui.route)
    players.start(ui, "query", 4, deck="own-everyday-searches", finish=60, minutes=0)
    for _ in range(6 * scale):
        players.draw_and_select(ui)
        players.write_on_tablet(ui, players.INVENTIONS[:3])
        ui.tap("read")
        for own in players.INVENTIONS[:3]:  # few points, so that the game can last
            ui.tap("guess", players.place_of(ui, own))
        players.watch_reveal(ui)
    return (ui.device.store.texts, ui.device.database.stored), [*routes, ui.route]


def tap_times(browser, url, rate, storage, routes, taps=80):
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        context.add_init_script(NEXT)
        tab = Tab(slowed(context, rate), url).open().offline_ready()
        tab.page.evaluate(FILL, storage)
        tab.page.evaluate(TIME_TAPS)
        times = []
        for route in routes:
            tab.go(route)
            times += [timed_tap(tab.page, tab.page.evaluate(AIM)) for _ in range(taps)]
        assert not tab.problems, tab.problems
        return times


def heaps(browser, url, stops=4, taps=500):
    """JavaScript bytes, wasm bytes and Python objects, after each stretch of whole games."""
    with browser.new_context() as context:
        context.add_init_script(NEXT)
        tab = Tab(context.new_page(), url).open()
        cdp = context.new_cdp_session(tab.page)
        for _ in range(stops):
            for game in ("/query", "/interactions"):
                tab.go(game)
                tab.page.evaluate(
                    """async taps => { while (taps--) {
                        nextButton().click();
                        do await new Promise(requestAnimationFrame);
                        while (document.querySelector("[aria-busy]"));
                    } }""",
                    taps // 2,
                )
            tab.go("/teacher/none")
            cdp.send("HeapProfiler.collectGarbage")
            yield cdp.send("Runtime.getHeapUsage")["usedSize"], *tab.page.evaluate(PYTHON_HEAP)
        assert not tab.problems, tab.problems
