"""A game as its set-up plus a list of moves. docs/engine.md shows one played from Python."""

from collections.abc import Iterable, Mapping
from operator import countOf, itemgetter
from typing import Self

from game.rules import GAMES, fields, rules_of
from game.rules.cards import Json
from game.rules.fields import Fields, Refusal, require
from game.rules.state import Move, State, Undo

FORMAT = 1


class BadRecord(ValueError):
    """The message starts with `set-up:` or `move N:`."""


class Match:
    def __init__(self, game: str, players: Iterable[str], options: Fields) -> None:
        self.game, self.options = game, options
        rules, names = rules_of(game), tuple(players)
        seats = rules.seats_for(options)
        require(len(names) in seats, f"{game} is for {seats[0]} to {seats[-1]} players")
        self._first_players = names  # latecomers are in the moves
        self.state = rules.start(names, options)
        self.moves: list[Move] = []
        self._undo: list[tuple[int, State]] = []

    @classmethod
    def replay(cls, record: object, undo_points: Iterable[int] = ()) -> Self:
        try:
            if not isinstance(record, Mapping):
                raise Refusal("a record must be a JSON object")
            version = fields.whole(record, "format", 1)
            require(version == FORMAT, f"format {version} needs a newer Huddle")
            match = cls(
                fields.one_of(record, "game", GAMES),
                fields.items(record.get("players"), str, '"players" must be a list of names'),
                fields.nested(record, "options", {}),
            )
            moves = record.get("moves", [])
            require(isinstance(moves, list), '"moves" must be a list')
        except Refusal as refusal:
            raise BadRecord(f"set-up: {refusal}") from None
        points = set(undo_points)
        for count, move in enumerate(moves):
            if count in points:
                match._undo.append((count, match.state))
            try:
                match._append(move)
            except Refusal as refusal:
                raise BadRecord(f"move {count + 1}: {refusal}") from None
        return match

    @property
    def record(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "players": list(self._first_players),
            "options": self.options,
            "moves": self.moves,
        }

    @property
    def undo_points(self) -> list[int]:
        return [count for count, _ in self._undo]

    def play(self, *moves: Move) -> None:
        """Play the moves of one tap, all or none. One undo takes them all back."""
        state, policies = self.state, set()
        for move in moves:
            state, before = state.play(move), state
            policies.add(before.undo_policy(move))
        if policies - {Undo.FREE}:
            self._undo.clear()
        if moves and Undo.NEVER not in policies:
            self._undo.append((len(self.moves), self.state))
        self.state = state
        self.moves += moves

    def call_time(self) -> None:
        """Nobody tapped this, so it is no step for undo."""
        self._append({"do": "time_up"})
        # Between rounds the game would end on the spot, which is no way to mend a mis-tap.
        self._undo = [(count, state) for count, state in self._undo if not state.between_rounds]

    def join(self, name: str) -> None:
        """Seat a latecomer. Like `call_time`, it is no step for undo."""
        self._append({"do": "join", "name": name})

    def _append(self, move: Move) -> None:
        self.state = self.state.play(move)
        self.moves.append(move)

    def undo(self) -> None:
        require(self._undo, "there is nothing to undo")
        count, self.state = self._undo.pop()
        del self.moves[count:]

    def count(self, kind: str) -> int:
        return countOf(map(itemgetter("do"), self.moves), kind)


def drawn(moves: Iterable[Move]) -> list[str]:
    """The ids of the cards drawn, oldest first."""
    cards = (fields.nested(move, "card") for move in moves if move.get("do") == "draw")
    return [fields.extra_text(card, "id") for card in cards]
