"""Taps and memory on a deck of 200 pictures, which are in IndexedDB."""

from dataclasses import replace

from e2e.bench.playing import AIM, FILL, NEXT, PYTHON_HEAP, TIME_TAPS, timed_tap
from e2e.bench.starting import slowed
from e2e.tab import Tab
from game.decks.deck import QuestionDeck
from game.rules.cards import COLORS
from tests.support.content_decks import PICTURED, play, stored_documents
from tests.support.pictures import picture

PICTURES = 200
BYTES = 60_000  # of each, as a shrunk photograph has
DECK = "own-1"
LONG_GAMES = {"interactions": "&rounds=100&minutes=0", "query": "&finish=60&minutes=0"}

PLAY = """async taps => { while (taps--) {
    nextButton().click();
    await new Promise(requestAnimationFrame);
} }"""


def picture_deck():
    cards = [
        replace(PICTURED, id=f"c{n}", color=COLORS[n % 4], picture=f"p{n}", answer_picture="")
        for n in range(PICTURES)
    ]
    pictures = {f"p{n}": picture(n, width=800, height=600, noise=BYTES) for n in range(PICTURES)}
    return QuestionDeck("Pictures", tuple(cards), pictures=pictures)


def tap_times(browser, url, rate, taps=80):
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        context.add_init_script(NEXT)
        tab = Tab(slowed(context, rate), url).open().offline_ready()
        tab.page.evaluate(FILL, [{}, stored_documents(picture_deck())])
        tab.page.evaluate(TIME_TAPS)
        times, seen = [], 0
        for game, options in LONG_GAMES.items():
            play(tab, game, DECK, 4, options)
            tab.page.wait_for_timeout(500)
            for _ in range(taps):
                spot = tab.page.evaluate(AIM)
                seen += tab.page.locator(".picture img").count()
                times.append(timed_tap(tab.page, spot))
        assert seen and not tab.problems, tab.problems
        return times


def heaps(browser, url, stops=4, taps=400):
    """JavaScript bytes, wasm bytes and Python objects, after each stretch of one long game."""
    with browser.new_context() as context:
        context.add_init_script(NEXT)
        tab = Tab(context.new_page(), url).open()
        tab.page.evaluate(FILL, [{}, stored_documents(picture_deck())])
        play(tab, "interactions", DECK, 4, LONG_GAMES["interactions"])
        cdp = context.new_cdp_session(tab.page)
        for _ in range(stops):
            tab.page.evaluate(PLAY, taps)
            cdp.send("HeapProfiler.collectGarbage")
            yield cdp.send("Runtime.getHeapUsage")["usedSize"], *tab.page.evaluate(PYTHON_HEAP)
        assert not tab.problems, tab.problems
