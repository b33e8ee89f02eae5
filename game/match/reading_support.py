"""What the tablet does for a pupil who finds reading hard."""

from collections.abc import Iterable
from enum import IntFlag
from functools import reduce
from operator import or_

from game.rules import fields
from game.rules.fields import Fields, require


class Support(IntFlag):
    """Saves and codes hold it as a number, so these values never change."""

    ALOUD = 1
    LARGER_TEXT = 2
    MORE_TIME = 4
    NO_TIMER = 8

    def seconds(self, usual: int) -> int:
        """For a timed task, where 0 is no limit."""
        if Support.NO_TIMER in self:
            return 0
        return 2 * usual if Support.MORE_TIME in self else usual


NO_SUPPORT = Support(0)
EXTRA_TIME = Support.MORE_TIME | Support.NO_TIMER


def together(each: Iterable[Support]) -> Support:
    return reduce(or_, filter(None, each), NO_SUPPORT)


def read_support(number: object) -> Support:
    require(type(number) is int and 0 <= number <= together(Support), "bad reading support")
    return Support(number)  # type: ignore[arg-type]


def support_by_pupil(document: Fields) -> dict[str, Support]:
    return {id: read_support(it) for id, it in fields.nested(document, "support", {}).items()}
