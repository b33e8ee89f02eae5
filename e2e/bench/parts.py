"""The benchmark's parts, each with its targets."""

from statistics import median, quantiles

from e2e.bench import answers, importing, pictures, playing, scanning, starting, workbook, year
from e2e.bench.serving import LikePages, gzipped, make_baseline
from e2e.host import Host
from e2e.updates import build_changed
from game.storage.backup import LARGEST_BACKUP
from game.tools.build import build

PARTS = (
    "start",
    "sizes",
    "taps",
    "memory",
    "lists",
    "scanner",
    "answer_cards",
    "pictures",
    "imports",
    "answers",
)
RATES = (1, 4)
READY = {1: 0.55, 4: 0.36}  # of the baseline's time, by slowdown
TAP_MS = 100
MB = 1_000_000


def percentile_95(times):
    return quantiles(times, n=20)[-1]


def slow_tap(runs):
    return median(map(percentile_95, runs))


def tap_details(runs):
    """Each run is shown, as a tap time follows the speed of the machine."""
    each = ", ".join(f"{percentile_95(times):.0f}" for times in runs)
    return f"the runs gave {each}; the median tap took {median(map(median, runs)):.0f} ms"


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
            # A run gives only one time, and those scatter by a fifth.
            for _ in range(2 * len(self.runs) + 1):
                bare.append(list(starting.two_visits(self.browser, self.bare.url, rate, False)))
                ours.append(list(starting.two_visits(self.browser, self.ours.url, rate, True)))
            for name, visit, mark, target in (
                ("Time to `data-ready`, first visit", 0, "ready", READY[rate]),
                ("Time to `data-ready`, later visit", 1, "ready", READY[rate]),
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
        yield "MB to `data-ready`, gzipped", size, 5.3, f"the baseline needs {base:.2f}"

    def sizes(self):
        files = [path for path in (self.work / "site").rglob("*") if path.is_file()]
        whole = sum(len(gzipped(path)) for path in files)
        yield "MB in the whole offline copy, gzipped", whole / MB, 9.5, f"{len(files)} files"
        build_changed(self.work / "new")
        size = starting.update_bytes(self.browser, self.ours, self.work / "new")
        yield "MB for an app update", size / MB, 0.6, f"{size:,} bytes"

    def taps(self):
        games = [playing.games_under_way(scale) for scale in (1, 10)]

        def times(rate, game):
            return playing.tap_times(self.browser, self.ours.url, rate, *game)

        runs = [(times(1, games[0]), times(4, games[0]), times(4, games[1])) for _ in self.runs]
        fast, slowed, larger = zip(*runs, strict=True)
        name = "Tap to paint, 95th percentile, ms"
        yield f"{name}, 1×", slow_tap(fast), None, tap_details(fast)
        yield f"{name}, 4×", slow_tap(slowed), TAP_MS, tap_details(slowed)
        growth = slow_tap(larger) / slow_tap(slowed)
        yield "The same with ten times the game and deck", growth, 1.5, tap_details(larger)

    def memory(self):
        heaps = zip(*playing.heaps(self.browser, self.ours.url), strict=True)
        # The count is small, as it leaves out all that start-up made, and bounded caches add to it.
        targets = {"JavaScript heap": 1.1, "Wasm heap": 1.1, "Python objects since start-up": None}
        for (name, target), sizes in zip(targets.items(), heaps, strict=True):
            each = "every 500: " + ", ".join(f"{size:,}" for size in sizes)
            yield f"{name}, 2,000 taps against 1,000", sizes[3] / sizes[1], target, each

    def lists(self):
        one, ten = year.list_seconds(self.browser, self.ours.url)
        for name, seconds in ten.seconds.items():
            times = f"{seconds * 1000:.0f} ms against {one.seconds[name] * 1000:.0f} ms"
            yield f"{name}: ten years against one", seconds / one.seconds[name], 2, times
        in_database = f"and {ten.indexeddb_bytes / MB:.1f} MB in IndexedDB"
        yield "MB of localStorage after ten years", ten.localstorage_bytes / MB, 5.24, in_database

    def answers(self):
        day, whole = answers.measured(self.browser, self.ours.url)
        size = f"{whole.answers:,} answers in five classes of 32"
        yield "Seconds to open a class's grid, 4×", whole.grid_seconds, 1, size
        times = f"{whole.filing_seconds * 1000:.0f} ms against {day.filing_seconds * 1000:.0f} ms"
        ratio = whole.filing_seconds / day.filing_seconds
        yield "Filing a result: a year's answers against a day's, 4×", ratio, 1.25, times
        restore = f"restored in {whole.restore_seconds:.0f} s"
        yield "MB in a backup of that year", whole.backup_bytes / MB, LARGEST_BACKUP // MB, restore
        yield "Answers that the restored reports lack", whole.answers - whole.counted, 0, size

    def scanner(self):
        frames, ours, theirs = scanning.frames_read(self.browser, self.ours.url)
        counts = f"{theirs} against our {ours}, of {frames}"
        yield "Poor frames that zxing-cpp reads, against ours", theirs / ours, 1, counts
        series = scanning.series_seconds(self.browser, self.ours.url)
        yield "Seconds to take 22 codes, 30% missed, 4×", series.seconds, 25, "the median"
        shortest = f"the shortest showed for {series.shortest:.3f} s"
        yield "Codes shown in a second", series.codes_a_second, 3, shortest

    def answer_cards(self):
        from e2e.bench.answer_cards import read_rooms  # only this part needs OpenCV

        rooms = 4 * len(self.runs)
        figures = read_rooms(self.browser.browser_type, self.ours.url, self.work, rooms)
        ours, theirs = figures.ours, figures.opencv
        counts = (
            f"of {ours.cards} in {rooms} rooms, we read {ours.right} and {ours.late} more too late;"
            f" OpenCV reads {theirs.right}"
        )
        yield "Answer cards not read within 3 s, %", 100 - 100 * ours.right / ours.cards, 2, counts
        yield "Wrong answers", ours.wrong, 0, f"OpenCV gives {theirs.wrong}"
        yield "False cards", ours.false, 0, f"OpenCV gives {theirs.false}"
        pace = f"the median; OpenCV takes {median(figures.opencv_frame_ms):.0f} ms a frame"
        yield "Seconds to a room's last answer", median(figures.seconds), None, pace
        taps = f"median {median(figures.tap_ms):.0f} ms"
        slow = percentile_95(figures.tap_ms)
        yield "Tap to paint while reading, 95th percentile, ms", slow, TAP_MS, taps

    def pictures(self):
        runs = [pictures.tap_times(self.browser, self.ours.url, 4) for _ in self.runs]
        yield "Tap to paint with 200 pictures, ms, 4×", slow_tap(runs), TAP_MS, tap_details(runs)
        heaps = zip(*pictures.heaps(self.browser, self.ours.url), strict=True)
        for name, sizes in zip(("JavaScript heap", "Wasm heap"), heaps, strict=False):
            each = ", ".join(f"{size:,}" for size in sizes)
            yield f"{name} with pictures, twice as far into a game", sizes[3] / sizes[1], 1.1, each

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
        importing.peak_bytes(sizes[0])  # this one loads the reader's libraries
        small, large = (importing.peak_bytes(cards) / MB for cards in sizes)
        yield (
            "Import memory, 5,000 cards against 500",
            large / small,
            12,
            f"{large:.1f} MB and {small:.1f} MB",
        )
        seconds, peak = workbook.padded_workbook_cost()
        yield "Seconds to read a workbook of a million empty rows", seconds, 3, "in CPython"
        yield "MB at the peak of that", peak, 100, "the whole process"
