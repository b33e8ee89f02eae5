"""Shows a running game to a table of pupils who share one tablet: covers, undo and pausing."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from htpy import Node

from game.decks.languages import Languages
from game.decks.library_deck import LibraryDeck
from game.errors import UserError
from game.features.play.pause import MORE_MINUTES, Pause
from game.features.play.refusals import in_words
from game.features.play.screens import scene as frame
from game.features.play.screens.scene import Countdown, Scene
from game.features.play.screens.scores import closing_actions
from game.features.play.screens.seats import Seat, seats_of
from game.features.play.screens.tile import tile_of
from game.from_json import from_json
from game.match.reading_support import Support
from game.match.running import RunningGame
from game.match.save import GameSave
from game.match.timer import Timer
from game.rules.fields import Refusal
from game.shell.page import Page
from game.shell.presenter import Action, done
from game.shell.shell import Shell
from game.shell.widgets.reading_support import field_of, ticked
from game.shell.widgets.screen import Screen
from game.storage.drafts import DRAFT, PUPILS
from game.storage.games import GAME, GameSlot
from game.translation import _

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Game = TypeVar("_Game", bound=RunningGame[Any, Any])
_ScreenState = TypeVar("_ScreenState", bound="DataclassInstance")

_scene_numbers = count()


@dataclass(frozen=True)
class OpenedSave:
    slot: GameSlot
    save: GameSave
    deck: LibraryDeck | None  # None if it has been deleted since
    may_change_settings: bool  # a lesson can forbid it


@dataclass
class _NoScreenState:
    pass


def set_up_draft(game: str) -> str:
    return PUPILS + game


class GamePresenter(Page, Generic[_Game, _ScreenState]):
    """`shown` is the screen's own state: what is half typed or half done, and is no move yet."""

    keeps_awake = True

    def __init__(
        self,
        shell: Shell,
        opened: OpenedSave,
        game: _Game,
        screen_state: type[Any] = _NoScreenState,
    ) -> None:
        super().__init__(shell)
        self.game, self.deck, self._slot = game, opened.deck, opened.slot
        self.shown: _ScreenState = from_json(screen_state, opened.save.screen)
        self.holder: int | None = None  # who lifted the cover; never saved, so a reload covers
        self.pause = Pause(shell, self, opened.may_change_settings)
        self._scene_number = next(_scene_numbers)
        self._seen_before = True  # the scene is back from a reload or a pause
        game.stacks.hidden = self.deck.hidden if self.deck else ()

    # What each game provides

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def how_to_play(self) -> Screen: ...

    # What a game may provide

    def round_label(self) -> str:
        return _("Round {number}", number=self.game.round)

    def score_sheet(self) -> Node:
        return None

    def pause_settings(self) -> Node:
        """The controls for the settings that may change during a game."""
        return None

    def timed_task(self) -> str:
        """A name for what is being done against the timer now, or nothing."""
        return ""

    def timed_seats(self) -> Sequence[int] | None:
        """Who does the `timed_task`, unless the whole table does."""
        return None

    def time_ran_out(self) -> None:
        """For the `timed_task`."""

    @property
    def still_showing(self) -> bool:
        """The last move's result is on screen, though the game may be over."""
        return False

    @property
    def more_to_do(self) -> bool:
        """Though the game may be over, it must still be offered, and keep its moves."""
        return self.still_showing

    def private_to(self) -> int | None:
        """The only seat that may see the present scene."""
        return None

    def carry_on(self) -> None:
        """Make the moves that need no tap."""

    def field_typed(self, name: str, value: str) -> None:
        """A field of the present scene has changed."""

    def sit_out(self, seat: int) -> None:
        self.game.sit_out(seat)

    # Drawing

    @property
    def languages(self) -> Languages:
        return self.deck.deck.languages if self.deck else Languages("en", "en")

    @property
    def has_questions(self) -> bool:
        return self.deck is not None and self.deck.has_questions

    @property
    def seats(self) -> tuple[Seat, ...]:
        state = self.game.state
        return seats_of(state.players, self.game.opened_as.pieces, state.away, state.waiting)

    @property
    def tablet_reads(self) -> bool:
        """Every card, on anyone's turn, so that it does not tell who needs it."""
        return Support.ALOUD in self.game.support_for()

    @property
    def covered(self) -> bool:
        return self.private_to() not in (None, self.holder)

    def staged_scene(self) -> Scene:
        """Without a moment or a sound that it has had, as points would seem to come twice."""
        scene = self.scene()
        return replace(scene, moment=None, sound="") if self._seen_before else scene

    def screen(self) -> Screen:
        if self.game.paused:
            return self.pause.screen()
        game, scene, name = self.game, self.staged_scene(), self.game.match.game
        support = game.support_for()
        status = frame.status(self.round_label(), self.minutes_left, game.state.time_is_up)
        body = frame.framed(
            scene,
            self.seats,
            game.state.scores,
            status=None if game.state.outcome else status,
            timer=self._countdown(game.timer) if self.timed_task() and not self.covered else None,
            can_undo=self.can_undo,
            error=self.error,
            support=support,
        )
        key = f"play {self._scene_number}"
        return frame.as_screen(scene, body, support, key, tile_of(name).title, name)

    @property
    def minutes_left(self) -> float | None:
        clock = self.game.clock
        return clock.left(self.shell.device.elapsed()) / 60 if clock else None

    def closing_actions(self) -> Node:
        state = self.game.state
        return closing_actions(
            self._slot.id,
            in_lesson=self.game.opened_as.table is not None,
            missed=self.has_questions and any(not answer.right for answer in state.answers),
            out_of_time=state.outcome is not None and state.outcome.reason == "time",
        )

    def _countdown(self, timer: Timer | None) -> Countdown | None:
        now = self.shell.device.elapsed()
        return Countdown(timer.length, timer.left(now), timer.running) if timer else None

    # Taps

    def handler(self, action: str) -> Callable[..., Any] | None:
        return self.pause.handler(action) if self.game.paused else super().handler(action)

    async def tapped(self, action: str, *args: str) -> None:
        await self.act(partial(super().tapped, action, *args))

    async def act(self, change: Action) -> None:
        """Every change goes through here, and ends on a new screen and in storage."""
        was_paused = self.game.paused
        try:
            await done(change())
        except Refusal as refusal:
            raise UserError(in_words(refusal)) from None
        self._seen_before = was_paused and not self.game.state.outcome
        if not self.game.paused:
            self.carry_on()
        self._scene_number = next(_scene_numbers)
        self._save()

    def ask(self, question: str, detail: str, answers: dict[str, Action]) -> None:
        acts: dict[str, Action] = {label: partial(self.act, it) for label, it in answers.items()}
        self.shell.dialogs.ask(question, detail, acts)

    async def typed(self, name: str, value: str) -> None:
        if self.game.paused:
            await self.pause.typed(name, value)
        else:
            self.field_typed(name, value)
        self._save()

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo

    def on_undo(self) -> None:
        self.game.undo()

    def on_uncover(self) -> None:
        self.holder = self.private_to()

    def on_pause(self) -> None:
        self.game.paused = True

    async def on_play_on(self) -> None:
        await self.pause.with_permission(partial(self.game.add_time, MORE_MINUTES))

    def on_again(self) -> None:
        save, players = self.game.opened_as, self.game.state.players
        form = self.game.settings.to_form() | {f"name{n}": name for n, name in enumerate(players)}
        form |= {"deck": save.cards.deck, "topics": "\n".join(save.cards.topics)}
        form |= {"levels": "\n".join(save.cards.levels)}
        form |= {"count": str(len(players)), "pieces": " ".join(save.pieces)}
        form |= {field_of(seat): ticked(it) for seat, it in self.game.seat_support.items()}
        self.shell.local.keep(DRAFT, set_up_draft(save.game), form)
        self.shell.navigation.go(f"/{save.game}", replace=True)

    def ask_to_skip(self, who_decides: str, card: str, skip: Callable[[], None]) -> None:
        async def hide() -> None:
            cards = self.game.opened_as.cards
            for deck in {cards.deck, cards.source}:
                await self.shell.library.hide(deck, card)
            self.game.stacks.hidden = {*self.game.stacks.hidden, card}
            await self.act(skip)

        advice = _("Skip a faulty card or one you have just seen, not a hard one.")
        self.ask(
            _("Skip this card?"),
            f"{who_decides} {advice}",
            {
                _("Skip it"): skip,
                _("Skip it, and hide it on this tablet"): partial(self.shell.pin.guard, hide),
            },
        )

    # Time, and other tabs

    async def opened(self) -> None:
        self._run_timers()

    def wake_in(self) -> float | None:
        now, clock, timer = self.shell.device.elapsed(), self.game.clock, self.game.timer
        waits = [timer.left(now)] if timer and timer.running else []
        if clock and clock.running:  # the minutes left are on screen
            waits.append(clock.left(now) and (clock.left(now) % 60 or 60))
        return min(waits, default=None)

    async def catch_up(self) -> bool:
        if self._slot.changed_elsewhere and self._moved_on_elsewhere():
            self.shell.navigation.reopen()
            self.shell.notices.say(_("This game moved on in another tab. This is where it is now."))
            return True
        ran_out = self.game.task_ran_out
        if ran_out:
            await self.act(self.time_ran_out)
        if self.game.call_time_if_due():
            self._save()
            if self.game.state.outcome:
                self._scene_number, self._seen_before = next(_scene_numbers), False
                return True
        return ran_out

    def rest(self) -> None:
        if self.holder is not None:  # anyone may pick the tablet up next
            self.holder, self._scene_number = None, next(_scene_numbers)
        self._run_timers()
        if not self._slot.changed_elsewhere:
            self._save()

    def wake(self) -> None:
        self._run_timers()

    def _moved_on_elsewhere(self) -> bool:
        """False if the other tab only looked at the game."""
        game, theirs = self.game, self.shell.local.read(GAME, self._slot.id)
        ours = (game.match.moves, asdict(self.shown), game.paused, game.settings.to_form(), False)
        if theirs and ours == (
            theirs.moves,
            theirs.screen or ours[1],
            theirs.paused,
            theirs.settings,
            theirs.deleted,
        ):
            game.opened_as = self._slot.read() or theirs
            return False
        return True

    def _save(self) -> None:
        self._run_timers()
        self.game.save(asdict(self.shown), more_to_do=self.more_to_do)

    def _run_timers(self) -> None:
        game = self.game
        if game.paused or game.state.outcome or self.private_to() != self.holder:
            self.holder = None
        game.run_timers(
            self.timed_task(),
            attended=self.shell.in_sight,
            task_begun=not self.covered,
            seats=self.timed_seats(),
        )
