"""English in full-width letters. Any plain ones on a screen were never offered for translation."""

import ast
import gettext
import re
from contextlib import contextmanager
from functools import cache, lru_cache
from string import ascii_letters

from babel.messages.extract import extract_from_dir

from game import translation
from tests.support.source import SOURCE

KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
PLAIN = {wide: plain for plain, wide in WIDE.items()}


@cache
def extracted():
    """Every text that Babel would offer to a translator."""
    messages = (message for _, _, message, _, _ in extract_from_dir(SOURCE, keywords=KEYWORDS))
    return {text for each in messages for text in ([each] if isinstance(each, str) else each)}


class Pseudo(gettext.NullTranslations):
    def gettext(self, message):
        assert message in extracted(), f"Babel does not find {message!r}"
        return re.sub(r"(\{\w+\})|\w+", lambda it: it[1] or it[0].translate(WIDE), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@contextmanager
def pseudo_language():
    translation.use(Pseudo())
    try:
        yield
    finally:
        translation.use(gettext.NullTranslations())


def english(texts, besides=""):
    """The plain words in the texts that are not quoted from `besides`."""
    whole_words = re.sub(r"\w+…", "", " ".join(texts).lower())
    words = re.findall("[a-z]{2,}", whole_words)
    return set(words) - _words(besides)


@lru_cache(maxsize=2)  # it may be a whole backup, and is asked for with every text of a screen
def _words(text):
    return frozenset(re.findall("[a-z]+", text.lower()))


def unextracted_sentences(tree):
    """Texts in quotes that end like a sentence, and are neither messages nor docstrings."""
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
        and not isinstance(node.parent, ast.Expr)
        and re.search(r"[a-z]+ [a-z]+[.?!]$", str(node.value))
        and node.value not in extracted()
    ]
