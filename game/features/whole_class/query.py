"""Query for the whole class. The app is Query Master, and the teacher types what teams wrote."""

from dataclasses import dataclass, field
from typing import Any

from game.classroom.tally import Tally, tallies
from game.decks.maths import in_one_form
from game.errors import UserError
from game.features.play.presenter import OpenedSave
from game.features.play.screens.scene import Scene
from game.features.whole_class.presenter import ClassPresenter, ClassScreenState, Room
from game.features.whole_class.screens import endings, endings_reveal
from game.features.whole_class.screens.endings import Beginning
from game.features.whole_class.screens.frame import closing_actions
from game.match.query import RunningQuery
from game.shell.shell import Shell
from game.translation import _, ngettext


@dataclass
class ScreenState(ClassScreenState):
    drafts: dict[str, str] = field(default_factory=dict)  # by the name of their field
    warned: bool = False  # that some teams have no ending
    striking: bool = False
    reveal_step: int | None = None


class ClassQuery(ClassPresenter[RunningQuery[Any], ScreenState]):
    def __init__(
        self, shell: Shell, opened: OpenedSave, game: RunningQuery[Any], room: Room
    ) -> None:
        super().__init__(shell, opened, game, ScreenState, room)

    @property
    def still_showing(self) -> bool:
        return self.shown.reveal_step is not None

    @property
    def step(self) -> str:
        return str(self.shown.reveal_step)

    def round_label(self) -> str:
        return endings_reveal.round_label(self.game.view(), self.still_showing)

    def tallies(self) -> dict[str, Tally]:
        return tallies(self.game.state.answers) if self.has_questions else {}

    def scene(self) -> Scene:
        view, seats, shown = self.game.view(), self.seats, self.shown
        if shown.reveal_step is not None:
            return endings_reveal.step(view, shown.reveal_step, seats, self.languages)
        if view.outcome:
            return endings_reveal.over(view, seats, closing_actions(self.id))
        if not (view.round and (round := self.game.state.round)):
            return (
                endings_reveal.new_card(view, seats)
                if self.game.match.moves
                else self.lobby("draw")
            )
        card = round.card
        beginning = Beginning(card.beginning, card.picture, card.alt, self.languages)
        if view.round.step == "write":
            return endings.writing(beginning, seats, shown.drafts, self.has_questions)
        texts = in_one_form(view.round.reading)
        if shown.striking:
            return endings.striking(beginning, texts)
        return endings.guessing(beginning, texts, view.round, seats)

    def carry_on(self) -> None:
        self.game.read_for_the_app(of_questions=self.has_questions)
        if (outcome := self.game.state.outcome) and outcome.reason == "stopped":
            self.shown.reveal_step = None

    def field_typed(self, name: str, value: str) -> None:
        self.shown.drafts[name] = value

    def on_draw(self) -> None:
        self.game.draw()
        self.shown.drafts, self.shown.warned, self.shown.reveal_step = {}, False, None

    def on_skip(self) -> None:
        def skip() -> None:
            self.game.play({"do": "skip"})
            self.on_draw()

        assert self.game.state.round
        self.ask_to_skip(_("What you have typed is dropped."), self.game.state.round.card_id, skip)

    def on_clear(self, seat: str) -> None:
        self.shown.drafts.pop(endings.field_of(int(seat)), None)

    def on_read(self) -> None:
        drafts = self.shown.drafts
        texts = [drafts.get(endings.field_of(seat.number), "").strip() for seat in self.seats]
        if (blanks := texts.count("")) and not self.shown.warned:
            self.shown.warned = True
            raise UserError(
                ngettext(
                    "{count} team has no ending yet. Type it, or go on without it.",
                    "{count} teams have no ending yet. Type them, or go on without them.",
                    blanks,
                )
            )
        self.game.play(*({"do": "write", "player": n, "text": it} for n, it in enumerate(texts)))
        self.shown.drafts = {}

    def on_guess(self, place: str) -> None:
        self.game.guess(int(place))

    def on_object(self) -> None:
        self.shown.striking = True

    def on_back(self) -> None:
        self.shown.striking = False
        if self.shown.reveal_step:
            self.shown.reveal_step -= 1

    def on_strike(self, place: str) -> None:
        self.game.strike_read_out(int(place))
        self.shown.striking = False

    def on_void(self) -> None:
        self.game.play({"do": "void"})
        self.shown.striking = False

    def on_reveal(self) -> None:
        self.game.play({"do": "reveal"})
        self.shown.reveal_step = 0

    def on_show(self, step: str = "") -> None:
        self.shown.reveal_step = int(step) if step else None
