"""`python -m e2e.bench [PART...] [--runs N]` prints the table in docs/figures.md."""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from e2e.bench import importing, playing, starting
from e2e.bench.serving import LikePages, gzipped, make_baseline
from e2e.browsers import chromium_path
from e2e.host import Host
from e2e.updates import build_changed
from game.tools.build import build

RATES = (1, 4)
MB = 1_000_000


class Bench:
    """Each part yields rows: the figure, its value, its target if any, and what it came from."""

    def __init__(self, browser, work, runs):
        self.browser, self.work, self.runs = browser, work, range(runs)
        build(work / "site")
        make_baseline(work / "baseline")
        self.ours, self.bare = (Host(work / name, LikePages) for name in ("site", "baseline"))
        for path in work.rglob("*"):  # no visit should wait for the server to compress
            if path.is_file():
                gzipped(path)

    def start(self):
        for rate in RATES:
            ours, bare = [], []
            for _ in self.runs:
                bare.append(list(starting.two_visits(self.browser, self.bare.url, rate, False)))
                ours.append(list(starting.two_visits(self.browser, self.ours.url, rate, True)))
            for name, visit, mark, target in (
                ("Time to `data-ready`, first visit", 0, "ready", 0.55),
                ("Time to `data-ready`, later visit", 1, "ready", 0.55),
                ("Home screen drawn and taking taps", 0, "home", 0.15),
            ):
                time = median(run[visit][mark] for run in ours)
                base = median(run[visit]["ready"] for run in bare)
                yield (
                    f"{name}, {rate}×",
                    time / base,
                    target,
                    f"{time:,.0f} ms against {base:,.0f} ms",
                )
        size, base = (visits[0][0]["bytes"] / MB for visits in (ours, bare))
        yield "MB to `data-ready`, gzipped", size, 5.8, f"the baseline needs {base:.2f}"

    def update(self):
        build_changed(self.work / "new")
        size = starting.update_bytes(self.browser, self.ours, self.work / "new")
        yield "MB for an app update", size / MB, 0.6, f"{size:,} bytes"

    def taps(self):
        games = [playing.games_under_way(scale) for scale in (1, 10)]

        def times(rate, game):
            return playing.tap_times(self.browser, self.ours.url, rate, *game)

        runs = [(times(1, games[0]), times(4, games[0]), times(4, games[1])) for _ in self.runs]
        tail, middle = (
            [median(map(measure, column)) for column in zip(*runs, strict=True)]
            for measure in (lambda taps: quantiles(taps, n=20)[-1], median)
        )
        name = "Tap to paint, 95th percentile, ms"
        yield f"{name}, 1×", tail[0], None, f"median {middle[0]:.0f} ms"
        yield f"{name}, 4×", tail[1], 100, f"median {middle[1]:.0f} ms"
        yield (
            "The same with ten times the game and deck",
            tail[2] / tail[1],
            1.5,
            f"{tail[2]:.0f} ms",
        )

    def memory(self):
        heaps = zip(*playing.heaps(self.browser, self.ours.url), strict=True)
        # The count is small, as it leaves out all that start-up made, and bounded caches add to it.
        targets = {"JavaScript heap": 1.1, "Wasm heap": 1.1, "Python objects since start-up": None}
        for (name, target), sizes in zip(targets.items(), heaps, strict=True):
            each = "every 500: " + ", ".join(f"{size:,}" for size in sizes)
            yield f"{name}, 2,000 taps against 1,000", sizes[3] / sizes[1], target, each

    def imports(self):
        sizes = (500, 5000)
        runs = [
            list(importing.import_seconds(self.browser, self.ours.url, sizes)) for _ in self.runs
        ]
        small, large = map(median, zip(*runs, strict=True))
        yield (
            "Import time, 5,000 cards against 500",
            large / small,
            12,
            f"{large:.2f} s and {small:.2f} s",
        )
        small, large = (importing.peak_bytes(cards) / MB for cards in sizes)
        yield (
            "Import memory, 5,000 cards against 500",
            large / small,
            12,
            f"{large:.1f} MB and {small:.1f} MB",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=["start", "update", "taps", "memory", "imports"]
    )
    parser.add_argument("--runs", type=int, default=5)
    args, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        bench = Bench(browser, Path(work), args.runs)
        print(f"Chromium {browser.version}, medians of {args.runs}\n")
        print("| Figure | Measured | Target | From |\n|---|---|---|---|")
        for part in args.parts:
            for name, value, target, detail in getattr(bench, part)():
                miss = target is not None and value > target
                missed |= miss
                verdict = f"{target or ''}{' MISSED' * miss}"
                print(
                    f"| {name} | {value:.{0 if value > 20 else 2}f} | {verdict} | {detail} |",
                    flush=True,
                )
    sys.exit(missed)


main()
