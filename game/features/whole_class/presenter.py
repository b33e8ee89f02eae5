"""Shows a running game to a whole class, on a screen that everyone sees."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from game.classroom.tally import Tally
from game.decks.maths import spoken
from game.errors import UserError
from game.features.play.pause import Pause
from game.features.play.presenter import GamePresenter, OpenedSave
from game.features.play.screens.scene import Scene
from game.features.whole_class.filing import Filing
from game.features.whole_class.plan import CARD_NUMBERS, Plan
from game.features.whole_class.screens import frame, lobby, pause
from game.features.whole_class.screens.how_to_play import how_to_play
from game.match.match import drawn
from game.match.running import RunningGame
from game.shell.presenter import Action
from game.shell.shell import Shell
from game.shell.widgets.screen import Screen
from game.storage.preferences import prefer, preferences
from game.translation import _


class Room(NamedTuple):
    plan: Plan
    names: Mapping[int, str]  # by card number


@dataclass
class ClassScreenState:
    answer_cards: bool = False  # or else whiteboards
    revision: int = 0  # of what has been filed
    reported: bool = False  # the report is that of the game as it ended


_Game = TypeVar("_Game", bound=RunningGame[Any, Any])
_ScreenState = TypeVar("_ScreenState", bound=ClassScreenState)


class ClassPresenter(GamePresenter[_Game, _ScreenState]):
    is_projected = True

    def __init__(
        self, shell: Shell, opened: OpenedSave, game: _Game, screen_state: type[Any], room: Room
    ) -> None:
        super().__init__(shell, opened, game, screen_state)
        self.plan, self.names = room
        self.id = opened.slot.id
        self.pause = ClassPause(shell, self)

    @abstractmethod
    def tallies(self) -> dict[str, Tally]: ...

    @property
    def step(self) -> str:
        """Tells apart the scenes of one kind that come between two moves."""
        return ""

    @property
    def more_to_do(self) -> bool:
        return super().more_to_do or not self.shown.reported

    @property
    def head_count(self) -> int:
        return self.plan.teams

    @property
    def final_scores(self) -> dict[str, int]:
        return dict(zip(self.game.state.players, self.game.state.scores, strict=True))

    @property
    def title(self) -> str:
        game = frame.activity_name(self.plan.activity)
        return _("{game}: {deck}", game=game, deck=self.deck.deck.title) if self.deck else game

    def screen(self) -> Screen:
        if self.game.paused:
            return self.pause.screen()
        game, scene = self.game, self.scene()
        body = frame.framed(
            scene,
            self.seats,
            game.state.scores,
            status="" if game.state.outcome or not game.match.moves else self.round_label(),
            can_undo=self.can_undo,
            sound_is_on=preferences(self.shell.local).class_sound,
            error=self.error,
        )
        # The key stays while a card is being answered, so that the camera runs on.
        key = f"class {self.id} {len(game.match.moves)} {scene.kind} {self.step}"
        return Screen(
            key,
            frame.activity_name(self.plan.activity),
            body,
            game.match.game,
            spoken(scene.announce),
            scene.moment.sound if scene.moment else scene.sound,
            frame.music_of(scene),
            whole_class=True,
        )

    def how_to_play(self) -> Screen:
        return how_to_play(self.plan.activity, self.game.match.game)

    def lobby(self, action: str) -> Scene:
        plan, singly = self.plan, self.shown.answer_cards
        members: list[list[int]] = [[] for _seat in self.seats]
        if singly or plan.members:
            for number in plan.numbers or CARD_NUMBERS:
                members[plan.team_of(number)].append(number)
        return lobby.lobby(plan.activity, self.seats, members, self.names, singly, action)

    async def opened(self) -> None:
        await super().opened()
        try:
            await self.file()  # in case the tab was closed, or there was no room, last time
        except UserError as error:
            self.error = str(error)  # the class can play on, and each tap tries again

    async def act(self, change: Action) -> None:
        await super().act(change)
        await self.file()

    async def file(self) -> None:
        is_over = self.game.state.outcome is not None
        if is_over != self.shown.reported:
            if is_over:
                played = set(drawn(self.game.match.moves))
                await self.filing().report(
                    played, self.tallies(), self.final_scores, self.head_count
                )
            self.shown.reported = is_over
            self._save()

    def filing(self) -> Filing:
        self.shown.revision += 1
        save, revision = self.game.opened_as, self.shown.revision
        return Filing(self.shell, self.id, save, self.plan, self.deck, self.title, revision)

    def on_sound(self) -> None:
        prefer(self.shell.local, class_sound=not preferences(self.shell.local).class_sound)


class ClassPause(Pause):
    def __init__(self, shell: Shell, presenter: ClassPresenter[Any, Any]) -> None:
        super().__init__(shell, presenter, may_change_settings=True)
        self._presenter = presenter

    def screen(self) -> Screen:
        if self._reading_rules:
            return super().screen()
        presenter = self._presenter
        answer_cards = None if presenter.plan.activity == "query" else presenter.shown.answer_cards
        return pause.pause(self._game.match.game, presenter.seats, answer_cards, presenter.error)

    def on_answer_cards(self) -> None:
        self._presenter.shown.answer_cards = not self._presenter.shown.answer_cards
