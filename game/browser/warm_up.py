"""Work that the first taps of a game would otherwise wait for, done in idle moments."""

import gc
from asyncio import sleep
from contextlib import suppress

from game.errors import UserError
from game.games import REGISTER
from game.shell.shell import Shell

PAUSE = 0.005  # seconds between steps, for a tap to get in

_STEPS = [
    *(parts.rules for parts in REGISTER.values()),
    "game.match.running:RunningGame",
    "game.features.play.presenter:GamePresenter",
    "game.features.play.set_up:SetUp",
    *(parts.definition for parts in REGISTER.values()),
]


async def warm_up(shell: Shell) -> None:
    with suppress(UserError):  # whatever needs the missing part will say so
        for entry_point in _STEPS:
            await sleep(PAUSE)
            await shell.load(entry_point)
        draw = await shell.load("game.decks.diagrams:draw")
        for example in (await shell.load("game.decks.diagrams:EXAMPLES")).values():
            await sleep(PAUSE)
            draw(example, "")
        for comparison in ("alike", "same_but_for_style"):  # each compiles its patterns
            await sleep(PAUSE)
            compare = await shell.load(f"game.rules.endings:{comparison}")
            compare("It Is 5cm of NaHCO in PQRS", "it is 6", "It is")
        (await shell.load("game.decks.languages:direction"))("5 µm", "en")
        await shell.library.headings()
    gc.freeze()  # none of this is ever garbage, so the collector need not look at it again
