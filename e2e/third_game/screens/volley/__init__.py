"""The screens of Volley."""

import htpy as h

from game.screens.forms import Pick
from game.screens.home import Lid
from game.screens.play import Scene
from game.screens.seats import name
from game.screens.widgets import button

LID = Lid("Volley", "One card each.", "2 to 4", None)
LIMIT = Pick("seconds", "Time to answer", {"0": "No limit", "20": "20 seconds"}, "0")


def draw(seat):
    return Scene("draw", seat, [name(seat), ", draw"], actions=button("Draw", "draw", look="main"))


def judge(seat, question):
    verdicts = [button(verdict.title(), "judge", verdict) for verdict in ("incorrect", "correct")]
    return Scene("judge", seat, [name(seat), ", answer"], stage=h.p[question], actions=verdicts)
