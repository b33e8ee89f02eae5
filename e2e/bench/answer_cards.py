"""How many answer cards the real page reads in a room, beside OpenCV on the same frames."""

from collections import Counter
from time import perf_counter
from typing import NamedTuple

import cv2
from PIL import Image

from e2e.bench.playing import TIME_TAPS, timed_tap
from e2e.bench.rooms import MARKERS, SIZE, Room
from e2e.browsers import chromium_path
from e2e.fake_camera import camera_flags, write_video
from e2e.tab import Tab

SECONDS = 3
PER_SECOND = 10  # frames
AGREEING = 3  # frames, as in agreement.js
FIRST_SEED = 1000  # the detector was tuned on rooms below this
TAPS = 40

# Every answer that is ever shown, with the milliseconds from the camera's first frame.
WATCH = """() => {
    addEventListener("loadeddata", ({timeStamp}) => (window.firstFrame ??= timeStamp), true);
    new MutationObserver(() => {
        for (const {dataset} of document.querySelectorAll("[data-card]"))
            shown[`${dataset.card} ${dataset.answer}`] ??= performance.now() - firstFrame;
    }).observe(document.body, {subtree: true, attributes: true, childList: true});
}"""
# A tap that takes the usual way through Python and back, and leaves the camera reading.
ADD_BUTTON = """() => document.body.insertAdjacentHTML("beforeend",
    `<button data-do="app.dismiss" style="position: fixed; inset: 0 auto auto 0"></button>`)"""


class Reading(NamedTuple):
    cards: int
    right: int
    late: int  # right, but not in time, as on a busy machine
    wrong: int  # a card that is in the room, with another letter
    false: int  # a card that is not in the room

    @classmethod
    def of(cls, room, in_time, ever):
        """Both are sets of (card, letter). A mistake counts however late it comes."""
        truth = set(room.answers.items())
        wrong = sum(card in room.answers for card, _ in ever - truth)
        late = len((ever - in_time) & truth)
        return cls(len(truth), len(in_time & truth), late, wrong, len(ever - truth) - wrong)

    @classmethod
    def total(cls, readings):
        return cls(*map(sum, zip(*readings, strict=True)))


class Figures(NamedTuple):
    ours: Reading
    opencv: Reading
    seconds: list  # in each room, until the last answer that we read
    opencv_frame_ms: list
    tap_ms: list


def read_rooms(browser_type, url, folder, rooms):
    video, ours, theirs, seconds, frame_ms = folder / "room.y4m", [], [], [], []
    flags = camera_flags(video)
    write_video(video, [Image.new("L", SIZE)])  # the browser looks at it as it starts
    with browser_type.launch(executable_path=chromium_path(), args=flags) as browser:
        tab = Tab(browser.new_page(), url).open("/teacher").offline_ready()
        tab.page.evaluate(WATCH)
        for seed in range(FIRST_SEED, FIRST_SEED + rooms):
            room = Room(seed)
            frames = [room.frame() for _ in range(SECONDS * PER_SECOND)]
            start, agreed = perf_counter(), _read_by_opencv(frames)
            frame_ms.append(1000 * (perf_counter() - start) / len(frames))
            theirs.append(Reading.of(room, agreed, agreed))
            write_video(video, [*map(Image.fromarray, frames)], PER_SECOND)
            shown = _read_by_page(tab)
            in_time = {answer for answer, ms in shown.items() if ms <= 1000 * SECONDS}
            ours.append(Reading.of(room, in_time, set(shown)))
            seconds.append(max(shown.values(), default=1000 * SECONDS) / 1000)
        tap_ms = _tap_times(tab)
        assert not tab.problems, tab.problems
    return Figures(Reading.total(ours), Reading.total(theirs), seconds, frame_ms, tap_ms)


def _read_by_page(tab):
    tab.page.evaluate("window.shown = {}, window.firstFrame = null")
    tab.go("/teacher/room")
    tab.page.wait_for_function("() => window.firstFrame")
    tab.page.wait_for_timeout(1000 * (SECONDS + 2))
    shown = tab.page.evaluate("shown")
    tab.go("/teacher")
    return {(int(answer[:-2]), answer[-1]): ms for answer, ms in shown.items()}


def _read_by_opencv(frames):
    """With its default settings and all the time that it needs, and told that there are 64."""
    cards = cv2.aruco.Dictionary(MARKERS.bytesList[:64], 6, MARKERS.maxCorrectionBits)
    detector, seen = cv2.aruco.ArucoDetector(cards), Counter()
    for frame in frames:
        outlines, markers, _ = detector.detectMarkers(frame)
        for place, outline in enumerate(outlines):
            a, b, c, d = outline.reshape(4, 2)
            degrees = cv2.fastAtan2(*(b - a + c - d)[::-1])
            seen[int(markers.flat[place]) + 1, "ABCD"[round(degrees / 90) % 4]] += 1
    return {answer for answer, count in seen.items() if count >= AGREEING}


def _tap_times(tab):
    """From the camera's first frame on, so also while the answers come in."""
    page = tab.page
    tab.go("/teacher/room")
    page.evaluate(ADD_BUTTON)
    page.evaluate(TIME_TAPS)
    page.wait_for_function("() => document.querySelector('video').videoWidth")
    times = []
    for _ in range(TAPS):
        page.evaluate("document.querySelectorAll('.shield').forEach(it => it.remove())")
        times.append(timed_tap(page, (20, 20)))
    assert page.locator("[data-card]").count(), "the camera read nothing during the taps"
    return times
