"""From the draw until every ending is in."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from game.features.play.screens.query.board import board
from game.features.play.screens.scene import Scene, came_round, skip_button
from game.features.play.screens.seats import Seat, Seats, tag, to
from game.features.query.screens import options
from game.features.query.screens.wording import Wording
from game.rules.query.view import QueryView, Redraw, RoundView
from game.shell.fields import Form
from game.shell.widgets.buttons import button, tap
from game.shell.widgets.forms import UNLEARNED, radio
from game.shell.widgets.icons import icon
from game.shell.widgets.pieces import token
from game.shell.widgets.search_box import suggestions
from game.translation import N_, _

LONGEST_ENDING = 80

_REDRAW: dict[Redraw, str] = {
    "cancelled": N_("Two or more of you wrote the card’s ending! That round is cancelled."),
    "void": N_("There was nothing to guess between, so that round does not count."),
    "skipped": N_("That card was skipped."),
    "master_left": N_("The Query Master is sitting out, so the round starts again."),
    "voided": N_("That round does not count, so it starts again with a new card."),
    "app_took_over": N_("The tablet has taken over as Query Master, so the round starts again."),
}


def ask_for_paper() -> Scene:
    offers = [
        (
            "boards",
            [token("Star", "happy"), icon("pencil"), token("Heart", "happy")],
            _("Yes, we have paper"),
            _("Everyone writes at once. Quickest!"),
        ),
        (
            "tablet",
            [token("Star", "sly"), icon("tablet"), token("Heart", "shut")],
            _("No, we will type"),
            _("The tablet goes round, one at a time."),
        ),
    ]
    buttons = [
        h.button(tap("writing", way), class_={"main": way == "boards"})[
            h.b[mark], h.span[label], h.small[note]
        ]
        for way, mark, label, note in offers
    ]
    return Scene(
        "ask-for-paper",
        None,
        _("Does everyone have paper and a pen?"),
        _("A small whiteboard will do too."),
        h.div(".offers")[buttons],
        show_scores=False,
    )


def draw(view: QueryView, seats: Seats, settings: Form, two_sided: bool) -> Scene:
    news = _(_REDRAW[view.redraw]) if view.redraw else ""
    master = None if view.app_master else seats[view.master]
    if master:
        prompt: Node = to(master, _("{name} is the Query Master"))
        hint = to(master, _("Pass the tablet to {name}. Nobody else may see the card."))
        label: Node = to(master, _("I’m {name}: draw a card"))
    else:
        prompt, label = _("The tablet is the Query Master"), _("Draw a card")
        hint = to(seats[view.first_guesser], _("Everyone writes and guesses. {name} goes first."))
    return Scene(
        "draw",
        master,
        prompt,
        hint,
        [news and h.p(".news")[news], board(seats, view.scores, view.finish)],
        [two_sided and options.side(settings), button(label, "draw", look="main", sign="layers")],
        announce=news,
    )


def select(
    master: Seat,
    round: RoundView,
    words: Wording,
    selected: int | None,
    on_boards: bool,
    again: bool,
) -> Scene:
    assert round.secrets
    card = round.secrets.card
    endings = [words.as_written(ending, card.beginning) for ending in card.endings]
    if len(endings) == 1:
        prompt = _("{name}, read this aloud")
        hint = words.either(
            _("Keep the ending below it secret."), _("Keep the answer below it secret.")
        )
        items: list[Node] = [h.li(".true")[endings]]
    else:
        prompt = _("{name}, read the beginning aloud")
        hint = _("Then secretly tap one ending. That is the one to find in this round.")
        items = [
            h.li[h.label(".option")[radio("selected", str(place), place == selected), ending]]
            for place, ending in enumerate(endings)
        ]
    if words.tablet_reads:
        prompt = _("{name}, here is your card")
    label = _("Copied: hide it and start") if on_boards else _("Hide it and pass on")
    return Scene(
        "select",
        master,
        to(master, prompt),
        [
            hint,
            on_boards and [" ", h.b[_("Copy it onto your own board or paper.")]],
            again and [" ", came_round()],
        ],
        h.div(".search")[words.box(card.beginning), suggestions(items)],
        [skip_button(), button(label, "select", look="main", sign="eye-off")],
        spoken=words.spoken(card.beginning) if words.tablet_reads else (),
    )


def write(writer: Seat, round: RoundView, words: Wording, draft: str) -> Scene:
    label = words.either(_("Your ending"), _("Your answer"))
    # The button sits beside the field, above where the keyboard comes up.
    entry = h.div(".write-in")[
        ending_field("ending", label, draft, data_enter="write", data_focus=True),
        button(_("Done"), "write", look="main", sign="check"),
    ]
    return Scene(
        "write",
        writer,
        to(writer, words.either(_("{name}, write an ending"), _("{name}, invent a wrong answer"))),
        words.aim,
        [h.div(".search")[words.box(round.beginning), entry], token(writer.piece, "sly")],
        spoken=words.spoken(round.beginning) if words.tablet_reads else (),
        show_scores=False,
    )


def out_of_time(writer: Seat) -> Scene:
    """Nothing lies where the keyboard was, as its writer may still be typing."""
    return Scene(
        "out-of-time",
        writer,
        to(writer, _("Time is up, {name}")),
        _("Whatever you had typed is handed in. You still get to guess."),
        button(_("Carry on"), "seen_time_up", look="main", sign="arrow-right"),
        announce=_("Time is up."),
        sound="time",
        moods={writer.number: "wow"},
        show_scores=False,
        sudden=True,
    )


def write_on_boards(round: RoundView, words: Wording) -> Scene:
    """Its button is not where the last screen's was, so a slow double tap does nothing."""
    finished = button(_("Everyone has finished"), "boards_in", look="main", sign="check")
    return Scene(
        "boards",
        None,
        words.either(_("Everyone, write an ending"), _("Everyone, invent a wrong answer")),
        [_("Put your initials on your board or paper and keep it hidden."), " ", words.aim],
        [finished, h.div(".search")[words.box(round.beginning)]],
        spoken=words.spoken(round.beginning),
    )


def collect(master: Seat, drafts: Mapping[Seat, str], round: RoundView, words: Wording) -> Scene:
    def board_row(seat: Seat) -> Node:
        label = _("What {name} wrote", name=seat.name)
        return h.li[tag(seat), ending_field(f"board{seat.number}", label, drafts[seat])]

    return Scene(
        "collect",
        master,
        to(master, _("{name}, type in the boards")),
        _("Typed in, they show on screen for guessing. Reading them aloud is quicker."),
        h.div(".search")[words.box(round.beginning), h.ul(".boards-in")[[*map(board_row, drafts)]]],
        [
            button(_("Just read them aloud"), "untyped", sign="list-ordered"),
            button(_("All typed in"), "typed", look="main", sign="check"),
        ],
        show_scores=False,
    )


def ending_field(field: str, label: str, value: str, **extra: str | bool) -> Node:
    return h.input(
        UNLEARNED,
        id=field,
        name=field,
        value=value,
        aria_label=label,
        placeholder=_("Type here…"),
        maxlength=LONGEST_ENDING,
        enterkeyhint="done" if "data_enter" in extra else "next",
        dir="auto",
        **extra,
    )
