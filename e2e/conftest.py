import fcntl
import os
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from e2e.browsers import chromium_path
from e2e.fake_camera import camera_flags, write_video
from e2e.host import Host
from e2e.tab import Tab
from game.tools.build import build

TABLET = {"width": 1024, "height": 768}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": chromium_path()}


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Make a folder once for the whole run, however many workers there are."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def make(name, fill):
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (shared / name).exists():
                fill(shared / name)
        return shared / name

    return make


@pytest.fixture(scope="session")
def site(once):
    """HUDDLE_SITE names a build to reuse, while working on the tests themselves."""
    return Path(os.environ["HUDDLE_SITE"]) if "HUDDLE_SITE" in os.environ else once("site", build)


@pytest.fixture
def host(site, request):
    """An indirect parameter names another kind of server."""
    host = Host(site, getattr(request, "param", SimpleHTTPRequestHandler))
    yield host
    host.stop()


@pytest.fixture
def tablet(browser, host):
    """Makes a tablet with a fresh profile, or with `beside` another tab on the same tablet."""
    tabs, contexts = [], []

    def make(beside=None, context=None, origins=(), seed=0, **options):
        options = {"viewport": TABLET, "has_touch": True, "reduced_motion": "reduce"} | options
        if not (context := beside.page.context if beside else context):
            contexts.append(context := browser.new_context(**options))
        tabs.append(Tab(context.new_page(), host.url, origins))
        tabs[-1].seed(seed + len(tabs))
        return tabs[-1]

    yield make
    problems = [problem for tab in tabs for problem in tab.problems]
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def tab(tablet):
    return tablet().open()


@pytest.fixture
def filming(tablet, tmp_path, browser_type, browser_type_launch_args):
    """Opens Huddle on a tablet whose camera sees these pictures in a loop."""
    video = tmp_path / "camera.y4m"
    with browser_type.launch(**browser_type_launch_args, args=camera_flags(video)) as browser:

        def film(*pictures, per_second=1):
            write_video(video, pictures, per_second)
            return tablet(context=browser.new_context(viewport=TABLET)).open()

        yield film
