"""Debian 12's Python, 3.11.2, matches `(?:...)*+` wrongly. `(?>(?:...)*)` means the same."""

import re

from game.tools.sources import PACKAGE

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_no_pattern_has_a_possessive_group():
    files = PACKAGE.rglob("*.py")
    assert [it.name for it in files if POSSESSIVE_GROUP.search(it.read_text("utf-8"))] == []
