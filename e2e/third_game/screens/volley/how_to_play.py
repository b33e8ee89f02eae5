from game.screens.how_to_play import how_to_play

SCREEN = how_to_play("volley", [("layers", "Draw", "A right answer wins a point.")])
