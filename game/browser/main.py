"""Join the app to the page: JSON events in, JSON frames out."""

import asyncio
import gc
import json
from typing import TYPE_CHECKING, Any

from pyscript import ffi, window

from game.patches import dataclass_methods

if TYPE_CHECKING:  # the browser has it already, as `archives`
    from game.browser.archives import Archives


def start(archives: "Archives") -> None:
    dataclass_methods.use_recorded()
    # These define dataclasses, so they come after that.
    from game.browser.device import BrowserDevice
    from game.browser.stores import utf8
    from game.browser.warm_up import warm_up
    from game.patches import htpy_shortcuts
    from game.shell.app import App
    from game.storage.kind import encoded

    htpy_shortcuts.use()
    app, loop = App(BrowserDevice(window.huddle, archives)), asyncio.get_running_loop()

    async def answer(event: dict[str, Any]) -> object:
        return utf8(encoded(await app.handle(event)))

    def handle(text: str, file: Any = None) -> object:
        """The frame itself, or a promise of it if the app has to wait."""
        event = json.loads(text) | ({"data": file.to_bytes()} if file is not None else {})
        # Eagerly, so that a game's tap is answered at once, while the browser still allows speech.
        task = asyncio.Task(answer(event), loop=loop, eager_start=True)  # type: ignore[call-arg]
        return task.result() if task.done() else task

    gc.freeze()
    gc.enable()  # the runtime's sitecustomize.py switched it off for the start
    window.huddle.connect(ffi.create_proxy(handle), ffi.create_proxy(lambda: warm_up(app.shell)))
