"""Volley: one card each, a point for a right answer."""

from dataclasses import dataclass, replace

from game.rules import fields
from game.rules.state import State, Undo, View


@dataclass(frozen=True, kw_only=True)
class Game(State):
    SEATS = range(2, 5)

    player: int = 0
    question: str = ""
    verdicts: tuple[tuple[str, bool], ...] = ()
    card_id: str = ""

    @classmethod
    def start(cls, players, options):
        return cls(players=players, scores=(0,) * len(players))

    @property
    def allowed(self):
        return ("judge",) if self.question else ("draw",)

    @property
    def between_rounds(self):
        return False

    def view(self, viewer=None):
        return View(**self._common_view())

    def undo_policy(self, move):
        return Undo.NEVER if move["do"] == "draw" else Undo.FREE

    def _without(self, seat):
        return self._next_turn() if seat == self.player else self

    def _do_draw(self, move):
        card = fields.nested(move, "card")
        return replace(self, card_id=card["id"], question=card["question"])

    def _do_judge(self, move):
        correct = fields.flag(move, "correct")
        verdicts = (*self.verdicts, (self.card_id, correct))
        return replace(self._paid(self.player, correct), verdicts=verdicts)._next_turn()

    def _next_turn(self):
        after = replace(self, player=self.left_of(self.player), question="")
        return after._won_on_points("rounds") if after.player < self.player else after
