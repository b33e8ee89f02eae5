"""Debian 12's Python, 3.11.2, matches `(?:...)*+` wrongly, and `(?:...|(?!))*+` rightly.

The added branch never matches. An atomic group would work too, but it takes memory for each repeat.
"""

import re

from game.tools.sources import PACKAGE

POSSESSIVE_GROUP = re.compile(r"(?<!\\)(?<!\|\(\?!\))\)(?:[*+?]|\{[\d,]+\})\+")


def test_every_possessive_group_ends_with_that_branch():
    files = PACKAGE.rglob("*.py")
    assert [it.name for it in files if POSSESSIVE_GROUP.search(it.read_text("utf-8"))] == []
