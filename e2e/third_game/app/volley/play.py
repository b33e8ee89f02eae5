"""The taps of a game of Volley."""

from game.app.play import Play
from game.screens import volley
from game.screens.scores import game_over


class GamePlay(Play):
    def scene(self):
        state, seats = self.state, self.seats
        if state.outcome:
            return game_over(seats, state.scores, state.outcome, None, None, self.closing_actions())
        seat = seats[state.player]
        return volley.judge(seat, state.question) if state.question else volley.draw(seat)

    def round_label(self):
        return "One round"

    def sheet(self):
        return None

    def picks(self):
        return [volley.LIMIT]

    def timed_task(self):
        return self.state.question

    def time_ran_out(self):
        self.on_judge("incorrect")

    def on_draw(self, _):
        self.play({"do": "draw", "card": self.dealing.top().to_json()})

    def on_judge(self, verdict):
        self.play({"do": "judge", "correct": verdict == "correct"})
