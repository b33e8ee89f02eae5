"""The frame around every moment of a game, and the moments that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.decks.maths import spoken
from game.features.play.screens.moments import Moment
from game.features.play.screens.seats import Moods, Seat, Seats, pass_to, ring, strip, to
from game.match.reading_support import Support
from game.shell.speech import Speech
from game.shell.widgets.buttons import button, read_aloud
from game.shell.widgets.icons import icon
from game.shell.widgets.layout import alert, heading
from game.shell.widgets.pieces import token
from game.shell.widgets.reading_support import read_unasked, text_size
from game.shell.widgets.screen import Screen, Sound
from game.translation import _, ngettext

# Attributes are most of the cost of an element, and every tap needs these.
_BAR, _STATUS, _PROMPT = h.header(".bar"), h.p(".status"), h.div(".prompt")
_STAGE, _ACTIONS = h.div(".stage"), h.div(".actions")


@dataclass(frozen=True)
class Scene:
    """One moment of a game: who acts, what they do, what lies on the table, and the buttons."""

    kind: str  # its CSS classes
    who: Seat | None
    prompt: Node
    hint: Node = None
    stage: Node = None
    actions: Node = None
    announce: str = ""
    spoken: Speech = ()  # public text that the tablet may read aloud
    sound: Sound = ""  # a moment brings its own
    show_scores: bool = True
    sudden: bool = False  # a timer brought it up, so the taps of the next moment are not for it
    moment: Moment | None = None
    moods: Moods = field(default_factory=dict)


class Countdown(NamedTuple):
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
    error: str,
    support: Support,
) -> Node:
    over = "over" in scene.kind.split()
    return h.div(class_=["play", scene.kind, scene.sudden and "sudden", text_size(support)])[
        _BAR[
            not over and button(_("Pause"), "pause", look="quiet", sign="pause"),
            _STATUS[status],
            read_aloud(scene.spoken),
            can_undo and button(_("Undo"), "undo", look="quiet", sign="undo-2"),
        ],
        _PROMPT[
            token(scene.who.piece, scene.moods.get(scene.who.number, "calm"))
            if scene.who
            else None,
            h.div[heading(scene.prompt), scene.hint and h.p[scene.hint]],
            _dial(timer) if timer else None,
        ],
        _STAGE[scene.stage],
        alert(error),
        scene.moment,
        _ACTIONS[scene.actions],
        scene.show_scores and strip(seats, scores, scene.who, scene.moods),
    ]


def as_screen(
    scene: Scene, body: Node, support: Support, key: str, title: str, theme: str
) -> Screen:
    """`body` is the scene in its frame."""
    sound = scene.moment.sound if scene.moment else scene.sound
    speech = read_unasked(scene.spoken, support)
    return Screen(key, title, body, theme, spoken(scene.announce), sound, speech=speech)


def status(round: str, minutes_left: float | None, time_is_up: bool) -> Node:
    if time_is_up:
        return [round, " · ", _("Last round")]
    return round if minutes_left is None else [round, " · ", time_left(minutes_left)]


def time_left(minutes: float) -> str:
    return ngettext("{count} min left", "{count} min left", ceil(minutes))


def cover(
    seats: tuple[Seat, ...], giver: Seat | None, taker: Seat, label: str, note: Node = None
) -> Scene:
    """Stands in front of every private scene until its owner has the tablet.

    `label` is the button's message, which has a `{name}`.
    """
    return Scene(
        "cover",
        taker,
        pass_to(seats, giver, taker),
        [icon("eye-off"), " ", to(taker, _("Only {name} looks at the next screen."))],
        [note, ring(seats, taker, "shut")],
        button(to(taker, label), "uncover", look="main"),
    )


def skip_button() -> Node:
    return button(_("Skip card"), "skip", look="quiet", sign="skip-forward")


def count_in() -> Node:
    return h.p(".count-in", aria_hidden="true")[[h.b[beat] for beat in (3, 2, 1, _("Show!"))]]


def came_round() -> Node:
    return h.span(".again")[_("Every card has been played, so this one comes round again.")]


def _dial(timer: Countdown) -> Node:
    """The page's script moves it on between draws."""
    return h.div(
        ".dial",
        role="timer",
        aria_label=_("Seconds left"),
        data_left=f"{timer.left:.2f}",
        data_length=f"{timer.length:.0f}",
        data_running=timer.running,
    )[ceil(timer.left)]
