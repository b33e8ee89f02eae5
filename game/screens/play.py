"""The frame around every moment of a game, and the moments that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import htpy as h
from htpy import Node

from game.screens.icons import icon
from game.screens.seats import Seat, Seats, name, pass_to, ring, strip, token
from game.screens.widgets import alert, button, heading, icon_button

# Attributes are most of the cost of an element, and every tap needs these.
_BAR, _STATUS, _PROMPT = h.header(".bar"), h.p(".status"), h.div(".prompt")
_STAGE, _ACTIONS = h.div(".stage"), h.div(".actions")


@dataclass(frozen=True)
class Scene:
    """Who acts, what they do, what lies on the table, and the buttons to do it with."""

    kind: str
    who: Seat | None
    prompt: Node
    hint: Node = None
    stage: Node = None
    actions: Node = None
    announce: str = ""
    spoken: str = ""  # public text that the tablet may read aloud
    sound: str = ""
    show_scores: bool = True


@dataclass(frozen=True)
class Countdown:
    length: float
    left: float
    running: bool


def framed(
    scene: Scene,
    seats: Seats,
    scores: Sequence[int],
    status: Node,
    timer: Countdown | None,
    can_undo: bool,
    language: str,
    error: str,
) -> Node:
    return h.div(class_=f"play {scene.kind}")[
        _BAR[
            scene.kind != "over" and button("Pause", "pause", look="quiet", sign="pause"),
            _STATUS[status],
            read_aloud(scene.spoken, language),
            can_undo and button("Undo", "undo", look="quiet", sign="undo-2"),
        ],
        _PROMPT[
            token(scene.who.piece) if scene.who else None,
            h.div[heading(scene.prompt), scene.hint and h.p[scene.hint]],
            dial(timer) if timer else None,
        ],
        _STAGE[scene.stage],
        alert(error),
        _ACTIONS[scene.actions],
        scene.show_scores and strip(seats, scores, scene.who),
    ]


def read_aloud(text: str, language: str) -> Node:
    return text and icon_button("volume-2", "Read aloud", "app.speak", f"{language}\n{text}")


def dial(timer: Countdown) -> Node:
    """The page's script moves it on between draws."""
    return h.div(
        ".dial",
        role="timer",
        aria_label="Seconds left",
        data_left=f"{timer.left:.2f}",
        data_length=f"{timer.length:.0f}",
        data_running=timer.running,
    )[ceil(timer.left)]


def minutes_left(clock: Countdown) -> Node:
    return h.span(".clock", data_left=f"{clock.left:.0f}", data_running=clock.running)[
        f"{ceil(clock.left / 60)} min left"
    ]


def cover(seats: tuple[Seat, ...], giver: Seat | None, taker: Seat, task: str, note: Node) -> Scene:
    """Stands in front of every private scene until its owner has the tablet."""
    return Scene(
        "cover",
        taker,
        pass_to(seats, giver, taker),
        [icon("eye-off"), " Only ", name(taker), " looks at the next screen."],
        [note, ring(seats, taker)],
        button(["I’m ", name(taker), ": ", task], "uncover", look="main"),
    )
