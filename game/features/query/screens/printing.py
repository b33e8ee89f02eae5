"""Paper: the board and a blank score sheet."""

import htpy as h

from game.features.play.screens.query.board import board
from game.features.query.screens.tile import TILE
from game.features.query.settings import BOARD
from game.shell.fields import Form
from game.shell.widgets.forms import number_box
from game.shell.widgets.layout import alert
from game.shell.widgets.printing import print_page
from game.shell.widgets.screen import Screen
from game.translation import _


def board_and_sheet(form: Form, finish: int, error: str) -> Screen:
    blanks = [h.td for _seat in range(TILE.seats[-1])]
    labels: list[str | int] = [_("Name"), *range(1, 16), _("Total")]
    sheet = h.table(".blank-sheet")[[h.tr[h.th(scope="row")[label], blanks] for label in labels]]
    papers = [
        h.div(".paper")[h.h2(translate="no")[TILE.title], board((), (), finish)],
        h.div(".paper")[h.h2[_("Score sheet")], sheet],
    ]
    controls = [number_box(BOARD, form), alert(error)]
    return print_page(_("Board and score sheet"), controls, papers, "/teacher/decks")
