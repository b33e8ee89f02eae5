"""The taps of a game of InterActions."""

from contextlib import suppress
from dataclasses import dataclass, field

from htpy import Node

from game.errors import UserError
from game.features.interactions.screens import answering, everyone, options, rolling, sheet
from game.features.interactions.screens.how_to_play import how_to_play
from game.features.interactions.settings import InterActionsSettings
from game.features.play.presenter import GamePresenter
from game.features.play.screens.scene import Scene
from game.match.interactions import RunningInterActions
from game.rules.interactions.view import InterActionsView
from game.shell.fetching_ahead import fetch_ahead
from game.shell.widgets import cards
from game.shell.widgets.screen import Screen
from game.translation import _


@dataclass
class ScreenState:
    clock_started_for: str = ""  # the task whose question has been read aloud
    too_late: bool = False  # the answer is on show because time ran out
    rolled_off: bool = False  # the app's die has made the roll-off once, without a tap
    marked: bool = False  # the answer is on show because the app has marked a choice
    also_right: list[int] = field(default_factory=list)  # the seats that the checker has ticked


class InterActionsPresenter(GamePresenter[RunningInterActions[InterActionsSettings], ScreenState]):
    @property
    def _real_die(self) -> bool:
        return self.game.settings.die == "real"

    @property
    def _task(self) -> str:
        """Names this card in these hands, so that an undo does not restart its clock."""
        return f"card {self.game.match.count('draw')} seat {self.game.state.hand.answerer}"

    @property
    def _shown_by_the_clock(self) -> bool:
        """Everyone had to show because time ran out."""
        state, timer = self.game.state, self.game.timer
        showing = state.hand.shown and state.step == "answer" and not state.outcome
        return showing and timer is not None and not timer.left(self.shell.device.elapsed())

    @property
    def still_showing(self) -> bool:
        return self.shown.too_late or self.shown.marked

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and not self._shown_by_the_clock

    async def opened(self) -> None:
        await super().opened()
        if not (self.game.match.moves or self._real_die or self.shown.rolled_off):
            self.shown.rolled_off = True
            await self.act(self.game.roll)

    def timed_task(self) -> str:
        state = self.game.state
        answering = state.step == "answer" and not (state.hand.shown or state.outcome)
        # When everyone answers, all read the card where it lies, so the clock needs no tap.
        started = state.options.everyone or self.shown.clock_started_for == self._task
        return self._task if answering and started else ""

    def timed_seats(self) -> list[int] | None:
        state = self.game.state
        return None if state.options.everyone or not self.timed_task() else [state.hand.answerer]

    def time_ran_out(self) -> None:
        if self.game.state.options.everyone:
            self.on_show()
            return
        # Two steps, so that Undo leads to the verdict: the answer may have been said in time.
        self.game.play({"do": "turn_over"})
        self.game.play({"do": "judge", "correct": False})
        self.shown.too_late = True

    def pause_settings(self) -> Node:
        # Never from the screen's die to a real one, or an undone roll need not come back.
        return options.in_a_pause(self.game.settings.to_form(), offer_die=self._real_die)

    def round_label(self) -> str:
        return sheet.round_label(self.game.view())

    def score_sheet(self) -> Node:
        return sheet.sheet(self.game.view(), self.seats)

    def how_to_play(self) -> Screen:
        return how_to_play()

    def scene(self) -> Scene:
        view, seats = self.game.view(), self.seats
        if self.shown.too_late:
            return answering.too_late(view, seats, self.languages)
        if self.shown.marked:
            return answering.marked(view, seats, self.languages)
        if view.outcome:
            return sheet.over(view, seats, self.languages, self.closing_actions())
        match view.step:
            case "roll_off":
                return rolling.roll_off(view, seats, self._real_die)
            case "roll":
                return rolling.roll(view, seats, self._real_die)
            case "choose":
                return rolling.choose(view, seats)
            case "pass_roll":
                return rolling.pass_roll(view, seats, self._real_die)
            case "bonus":
                return rolling.bonus(view, seats)
        return self._with_everyone(view) if view.options.everyone else self._with_one(view)

    def _with_everyone(self, view: InterActionsView) -> Scene:
        scenes = everyone.EveryoneScenes(
            view, self.seats, self.languages, self.game.card_came_round, self.tablet_reads
        )
        if view.hand.turned:
            return scenes.who_was_right(self.shown.also_right)
        return scenes.show(self._shown_by_the_clock) if view.hand.shown else scenes.think()

    def _with_one(self, view: InterActionsView) -> Scene:
        scenes = answering.CardScenes(
            view, self.seats, self.languages, self.game.card_came_round, self.tablet_reads
        )
        if view.step == "pass_or_play":
            return scenes.pass_or_play()
        if view.step == "check":
            return scenes.judge() if view.hand.turned else scenes.hand_over()
        already_read = bool(self.timed_task())
        if self.game.settings.seconds and not already_read:
            return scenes.read_aloud()
        return scenes.answer(already_read, must_tap=self.game.opened_as.table is not None)

    def prepare(self) -> None:
        hand = self.game.state.hand
        if hand.card and not hand.turned:
            cards.back(hand.card, self.languages, worth=cards.worth(hand.card), tapped=hand.tapped)
        elif self.game.state.step == "roll":
            with suppress(UserError):  # the roll will say so if the cards are gone
                tops = [*map(self.game.top, self.game.state.options.colors)]
                fetch_ahead(self.shell.device, tops)
                for card in tops:
                    if card.diagram:
                        cards.diagram(card.diagram, card.alt)

    def field_typed(self, name: str, value: str) -> None:
        if name.startswith("right"):
            seat = int(name.removeprefix("right"))
            rest = [other for other in self.shown.also_right if other != seat]
            self.shown.also_right = [*rest, seat] if value else rest

    def on_undo(self) -> None:
        super().on_undo()
        self.on_carry_on()

    def on_roll(self, face: str = "") -> None:
        self.game.roll(int(face) if face else None)

    def on_choose(self, color: str) -> None:
        self.game.choose(color)

    def on_skip(self) -> None:
        card = self.game.view().hand.card
        assert card
        self.ask_to_skip(_("The checker decides."), card.id, self.game.skip)

    def on_start_clock(self) -> None:
        self.shown.clock_started_for = self._task

    def on_play(self) -> None:
        self.game.play({"do": "play"})
        self.on_start_clock()

    def on_pass(self) -> None:
        self.game.pass_on()

    def on_show(self) -> None:
        self.game.play({"do": "show"})
        self.shown.also_right = []

    def on_choice(self, place: str) -> None:
        self.game.tap_choice(int(place))
        self.shown.marked = not self.game.state.options.everyone

    def on_answer_aloud(self) -> None:
        self.game.play({"do": "answer_aloud"})

    def on_turn_over(self) -> None:
        self.game.play({"do": "turn_over"})

    def on_judge(self, verdict: str) -> None:
        self.game.judge(verdict == "correct", self.shown.also_right)

    def on_correct_with_bonus(self, take: str) -> None:
        self.game.judge(True, self.shown.also_right, take)

    def on_bonus(self, take: str) -> None:
        self.game.play({"do": "bonus", "take": take})
        self.on_carry_on()

    def on_carry_on(self) -> None:
        self.shown.too_late = self.shown.marked = False
