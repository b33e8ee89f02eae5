"""A game under way: its moves, timers, cards and save. It needs no screen.

A presenter shows it to people. It calls the methods here, and draws what `view` gives.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Generic, Protocol, TypeVar, cast

from game.decks.deck import Card
from game.match.dealer import Dealer
from game.match.match import BadRecord, Match
from game.match.reading_support import NO_SUPPORT, Support, together
from game.match.save import GameSave, faces_drawn
from game.match.stacks import Stacks
from game.match.timer import Timer
from game.rules.cards import Json
from game.rules.state import Move, State
from game.rules.view import View

# These change who plays and until when, but are nobody's turn.
_BESIDE_THE_PLAY = ("sit_out", "come_back", "join", "time_up")


class Settings(Protocol):
    @property
    def seconds(self) -> int:
        """For a timed task, or 0."""

    def to_form(self) -> dict[str, str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def elapsed(self) -> float:
        """Seconds since some moment. Unlike `now`, it does not change when the date is set."""


class SaveSlot(Protocol):
    def write(self, save: GameSave) -> None: ...


_State = TypeVar("_State", bound=State)
_Settings = TypeVar("_Settings", bound=Settings)


class RunningGame(ABC, Generic[_State, _Settings]):
    """Each game adds the moves that need chance or cards. Raises BadRecord for a damaged save."""

    def __init__(
        self,
        save: GameSave,
        settings: _Settings,
        cards: Sequence[Card],
        slot: SaveSlot,
        clock: Clock,
    ) -> None:
        self.opened_as, self.settings = save, settings
        self.match = Match.replay(save.record, save.undo)
        self.dealer = Dealer(save.seed)
        self.stacks = Stacks(cards, save.cards, self.dealer, self.stacking)
        self.clock, self.timer = save.clock, save.timer
        self.paused = save.paused
        self.seat_support = dict(enumerate(save.support))
        self._timed, self._latecomers = save.timed, save.latecomers
        self._undo_before_sitting_out = save.undo_before_sitting_out
        self._slot, self._time = slot, clock
        self._saved_moves, self._moved_at = list(self.match.moves), save.saved
        self._drawn_so_far: tuple[list[Move], tuple[str, ...]] = [], ()

    @staticmethod
    @abstractmethod
    def stacking(card: Card) -> Iterable[tuple[str, str]]:
        """The name of each stack that this card lies in, with the card's face there."""

    @property
    @abstractmethod
    def round(self) -> int: ...

    @property
    def state(self) -> _State:
        return cast(_State, self.match.state)

    def view(self, seat: int | None = None) -> View:
        """All that one seat may know; for None, all that the whole table may."""
        return self.state.view(seat)

    @property
    def drawn(self) -> list[str]:
        """Most taps ask, so only the new moves are read, unless some were taken back."""
        moves, (read, faces) = self.match.moves, self._drawn_so_far
        if moves[: len(read)] != read:
            read, faces = [], ()
        faces += tuple(faces_drawn(moves[len(read) :]))
        self._drawn_so_far = list(moves), faces
        return list(faces)

    @property
    def card_came_round(self) -> bool:
        """The latest card has been drawn before in this game."""
        *earlier, latest = self.drawn or [""]
        return latest in earlier

    # Moves

    def play(self, *moves: Json) -> None:
        """The moves of one tap, all or none."""
        self.match.play(*moves)
        self._seat_latecomers()

    @property
    def can_undo(self) -> bool:
        return bool(self.match.undo_points)

    def undo(self) -> None:
        self.match.undo()
        self._seat_latecomers()

    def stop(self) -> None:
        if not self.state.outcome:
            self.play({"do": "stop"})

    # People come and go

    @property
    def waiting_to_join(self) -> tuple[str, ...]:
        return tuple(name for name in self._latecomers if name not in self.state.players)

    @property
    def has_room(self) -> bool:
        return len(self.state.players) + len(self.waiting_to_join) < self.state.most

    def add_latecomer(self, name: str) -> None:
        """They take a seat as soon as a round starts."""
        self._latecomers += (name,)
        self._seat_latecomers()

    def drop_latecomer(self, name: str) -> None:
        """One who has no seat yet, or who has taken it with no move since."""
        joined = {"do": "join", "name": name}
        if joined in self._since_last_turn():
            self._take_back([move for move in self.match.moves if move != joined])
        if name not in self.state.players:
            self.seat_support.pop(len(self.state.players), None)
            self._latecomers = tuple(other for other in self._latecomers if other != name)

    @property
    def just_joined(self) -> list[str]:
        return [move["name"] for move in self._since_last_turn() if move["do"] == "join"]

    def sit_out(self, seat: int) -> None:
        undo_points = tuple(self.match.undo_points)
        nobody_left_yet = all(move["do"] != "sit_out" for move in self._since_last_turn())
        self.play({"do": "sit_out", "player": seat})
        if nobody_left_yet:
            self._undo_before_sitting_out = undo_points

    def come_back(self, seat: int) -> None:
        """With no move since they sat out, it is as if they never had."""
        recent, leaving = self._since_last_turn(), {"do": "sit_out", "player": seat}
        if leaving not in recent:
            return self.play({"do": "come_back", "player": seat})
        earlier = self.match.moves[: -len(recent)]
        del recent[len(recent) - 1 - recent[::-1].index(leaving)]
        is_plain = all(move["do"] == "join" for move in recent)
        try:
            self._take_back(earlier + recent, self._undo_before_sitting_out if is_plain else ())
        except BadRecord:  # a latecomer's seat depended on it
            self.play({"do": "come_back", "player": seat})
        return None

    def _seat_latecomers(self) -> None:
        for name in self.waiting_to_join:
            if self.state.may_join and not self.state.outcome:
                self.match.join(name)

    def _since_last_turn(self) -> list[Json]:
        latest_first = reversed(self.match.record["moves"])
        return [*takewhile(lambda move: move["do"] in _BESIDE_THE_PLAY, latest_first)][::-1]

    def _take_back(self, moves: Sequence[object], undo_points: Iterable[int] = ()) -> None:
        self.match = Match.replay(self.match.record | {"moves": list(moves)}, undo_points)

    # Reading support

    def support_for(self, seats: Iterable[int] | None = None) -> Support:
        """All that any of these seats has: by default, any seat that is playing."""
        state, table = self.state, self.opened_as.table
        seats = {*range(len(state.players))} - {*state.away} if seats is None else {*seats}
        given = [self.seat_support.get(seat, NO_SUPPORT) for seat in seats]
        if table and table.support:
            ids = (table.pupils.get(state.players[seat], "") for seat in seats)
            given += [table.support.get(id, NO_SUPPORT) for id in ids]
        return together(given)

    # Time

    def run_timers(
        self, task: str, *, attended: bool, task_begun: bool, seats: Iterable[int] | None = None
    ) -> None:
        """`task` names what is being done against the timer, if anything, and `seats` by whom.

        Nothing runs in a pause, or while the game is not `attended`.
        """
        now, seconds = self._time.elapsed(), self.support_for(seats).seconds(self.settings.seconds)
        playing = attended and not self.paused and not self.state.outcome
        is_other_length = seconds != (self.timer.length if self.timer else 0)
        if playing and task and (task != self._timed or is_other_length):
            self._timed, self.timer = task, Timer(seconds, seconds) if seconds else None
        if self.timer:
            self.timer.run(playing and bool(task) and task_begun, now)
        if self.clock:
            self.clock.run(playing and not self.state.time_is_up, now)

    def change_settings(self, settings: _Settings) -> None:
        if settings.seconds != self.settings.seconds:
            self.restart_task()
        self.settings = settings

    def restart_task(self) -> None:
        self._timed = ""

    @property
    def task_ran_out(self) -> bool:
        return self.timer is not None and self.timer.ran_out(self._time.elapsed())

    def call_time_if_due(self) -> bool:
        due = self.clock is not None and self.clock.ran_out(self._time.elapsed())
        if due and not self.state.outcome:
            self.match.call_time()
        return due

    def add_time(self, minutes: int | None) -> None:
        """None lifts the limit. A game whose time was up goes on as if it never had been."""
        moves = self.match.moves
        if calls := [place for place, move in enumerate(moves) if move["do"] == "time_up"]:
            points = (at - sum(call < at for call in calls) for at in self.match.undo_points)
            self._take_back([move for move in moves if move["do"] != "time_up"], points)
            self._seat_latecomers()
        if minutes is None or self.clock is None:
            self.clock = None
        else:
            left = self.clock.left(self._time.elapsed()) + minutes * 60
            self.clock = Timer(max(self.clock.length, left), left)

    # Saving

    def save(self, screen: Json, *, more_to_do: bool = False) -> None:
        """A game that is over does not count as finished while its presenter has more to do."""
        now = self._time.elapsed()
        if self.match.moves != self._saved_moves:  # looking at an old game does not make it new
            self._saved_moves, self._moved_at = list(self.match.moves), int(self._time.now())
        seats = range(len(self.state.players))
        save = replace(
            self.opened_as,
            record=self.match.record,
            settings=self.settings.to_form(),
            support=tuple(self.seat_support.get(seat, NO_SUPPORT) for seat in seats),
            latecomers=self._latecomers,
            undo=tuple(self.match.undo_points),
            undo_before_sitting_out=self._undo_before_sitting_out,
            clock=self.clock and self.clock.stopped(now),
            timer=self.timer and self.timer.stopped(now),
            timed=self._timed,
            paused=self.paused,
            screen=screen,
            saved=self._moved_at,
            round=self.round,
            scores=self.state.scores,
            finished=self.state.outcome is not None and not more_to_do,
        )
        self._slot.write(save)
