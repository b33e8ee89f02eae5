"""The scenes with a die or a choice and no card in hand."""

import htpy as h
from htpy import Node

from game.markup import render
from game.rules.cards import POINTS
from game.rules.interactions.game import InterActionsView
from game.rules.interactions.turn import Entry
from game.screens.interactions.objects import die, die_buttons, stacks
from game.screens.interactions.sheet import sheet
from game.screens.play import Scene
from game.screens.seats import Seat, Seats, name, ring, tag
from game.screens.widgets import button, counted, tap

ROUNDS_IN_SIGHT = 4


def roll_off(view: InterActionsView, seats: tuple[Seat, ...], real_die: bool) -> Scene:
    if not real_die:
        return Scene(
            "roll-off",
            None,
            "Who goes first?",
            "Everyone gets a roll of the die, and the highest starts.",
            h.div(".heats")[[h.div[h.div(".die.unrolled")["?"], tag(seat)] for seat in seats]],
            button("Roll for everyone", "roll", look="main", sign="dices"),
            show_scores=False,
        )
    roller = seats[view.roll_off.roller]
    hint = "A tie! Those players roll again." if view.roll_off.heats else "The highest roll starts."
    prompt = [name(roller), ", roll your die and tap what it shows"]
    return Scene("roll-off", roller, prompt, hint, ring(seats, roller), die_buttons())


def roll(view: InterActionsView, seats: Seats, real_die: bool) -> Scene:
    player = seats[view.player]
    if view.sheet:
        news = _verdict(view.sheet[-1], seats)
        stage: Node = [
            h.p(".news")[news],
            h.div(".tabletop")[
                h.div[stacks(view.options.colors), _KEY], sheet(view, seats, ROUNDS_IN_SIGHT)
            ],
        ]
    else:
        first = seats[view.roll_off.roller].name
        news = f"Everyone has rolled. \u2068{first}\u2069 rolled highest and goes first."
        stage = [h.p(".news")[news], _heats(view, seats)]
    if view.run and view.options.mode == "B":
        hint = f"{view.run} in a row. Keep going!"
    else:
        hint = "This is your second card." if view.run else "The die picks the colour of your card."
    return Scene(
        "roll",
        player,
        [name(player), ", roll your die and tap what it shows" if real_die else ", roll the die"],
        hint,
        stage,
        _roller(real_die),
        announce=f"{news} {_scores(view, seats)}",
        sound="right" if view.sheet and view.sheet[-1].correct else "",
    )


def choose(view: InterActionsView, seats: Seats) -> Scene:
    chooser, player, face = seats[view.chooser], seats[view.player], view.hand.die or 0
    hints = {5: "A 5 lets you choose.", 6: "On a 6, the player on the right chooses."}
    return Scene(
        "choose",
        chooser,
        [name(chooser), ", choose a colour", chooser != player and [" for ", name(player)]],
        hints.get(face, "That colour has no cards, so you choose."),
        [die(face, tumbling=True), stacks(view.options.colors, choosing=True)],
        announce=f"{player.name} rolled {face}.",
        sound="roll",
    )


def pass_roll(view: InterActionsView, seats: Seats, real_die: bool) -> Scene:
    player = seats[view.player]
    clockwise = (*seats[view.player + 1 :], *seats[: view.player])
    others = [seat for seat in clockwise if not seat.away]
    share = 6 // len(others)
    odds = [
        h.div[h.div[[die(n * share + face + 1) for face in range(share)]], tag(seat)]
        for n, seat in enumerate(others)
    ]
    prompt = [name(player), ", roll to see who gets the card"]
    return Scene("roll", player, prompt, None, h.div(".heats.odds")[odds], _roller(real_die))


def bonus(view: InterActionsView, seats: Seats) -> Scene:
    player, card = seats[view.player], view.sheet[-1].card
    offers = [
        (
            "points",
            f"+{card.bonus}",
            f"Take {counted(card.bonus, 'bonus point')}",
            "Safe and sure.",
        ),
        ("card", "?", "Try a second card", "Give up the bonus and roll again."),
    ]
    return Scene(
        "bonus",
        player,
        [name(player), ", you have won a bonus!"],
        f"You keep this card’s {POINTS[card.color]} points either way.",
        h.div(".offers")[
            [
                h.button(tap("bonus", take))[h.b[mark], h.span[label], h.small[note]]
                for take, mark, label, note in offers
            ]
        ],
        announce=_scores(view, seats),
        sound="right",
    )


_KEY = render(
    h.p(".die-key")[
        h.span[die(5), "You choose"], h.span[die(6), "The player on your right chooses"]
    ]
)


def _roller(real_die: bool) -> Node:
    return die_buttons() if real_die else button("Roll", "roll", look="main", sign="dices")


def _heats(view: InterActionsView, seats: Seats) -> Node:
    def column(seat: Seat) -> Node:
        rolls = [heat[seat.number] for heat in view.roll_off.heats if seat.number in heat]
        dice = [die(face, tumbling=True) for face in rolls[-3:]]
        return h.div(class_={"winner": seat.number == view.roll_off.roller})[h.div[dice], tag(seat)]

    return h.div(".heats")[[column(seat) for seat in seats]]


def _verdict(entry: Entry, seats: Seats) -> str:
    earner = f"\u2068{seats[entry.earner].name}\u2069 gets {counted(entry.points, 'point')}"
    if entry.correct is None:
        return "That card was skipped."
    if entry.correct:
        return f"Correct! {earner}."
    return f"Missed! {earner} for passing it." if entry.points else "Not this time. No points."


def _scores(view: InterActionsView, seats: Seats) -> str:
    return "Scores: " + ", ".join(f"{seat.name} {view.scores[seat.number]}" for seat in seats)
