"""The rules of each whole-class game, and its keys."""

import htpy as h

from game.features.whole_class.plan import Activity
from game.features.whole_class.screens.frame import activity_name, fitted, forward
from game.shell.widgets.layout import heading
from game.shell.widgets.screen import Screen
from game.translation import N_, _, pgettext

_RULES: dict[Activity, tuple[str, ...]] = {
    "interactions": (
        N_("Teams take turns to roll the die for a card. Everyone answers every card."),
        N_("The team that drew it earns 2 points, or 3 for green. Other right teams earn 1."),
        N_("With answer cards, a team is right if at least half of its pupils here today are."),
        N_("If the class is split, talk and vote again. The second vote counts."),
    ),
    "quick_check": (
        N_("Everyone answers every card. There is no die, and nobody keeps score."),
        N_("If the class is split, talk and vote again. The second vote counts."),
    ),
    "query": (
        N_("Each team invents an ending, and shows it only to the teacher, who types it in."),
        N_("The card’s own ending is mixed in. Each team picks one by its number."),
        N_("Finding the card’s own earns 2 points. Each team that picks yours earns you 1."),
        N_("The first team to reach FINISH wins."),
    ),
}
_KEYS = (
    N_("Space, →, ↓ or Page Down presses the yellow button."),
    N_("←, ↑ or Page Up goes back, or undoes the last step."),
    N_("A number ticks a team, picks an ending or chooses a colour."),
)


def how_to_play(activity: Activity, theme: str) -> Screen:
    title = _("How to play {game}", game=activity_name(activity))
    body = h.div(".projector.class-rules")[
        h.header[heading(title)],
        fitted(h.ol[[h.li[_(rule)] for rule in _RULES[activity]]], most=2),
        h.div(".actions")[
            h.ul(".aside-note")[[h.li[_(key)] for key in _KEYS]],
            forward(pgettext("closes the rules", "Got it"), "close", sign="check"),
        ],
    ]
    return Screen(f"class rules {activity}", title, body, theme)
