"""Show endings in one style, and tell which are the same or alike."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

from game.rules.capitals import without_stylistic_capitals
from game.rules.decoration import PLAIN_MARKS, trimmed, undecorated
from game.rules.scripts import (
    ANY_LANGUAGE,
    UNSPACED,
    as_usually_typed,
    looks_turkish,
    lower_case,
    with_western_figures,
)

_ARTICLES = frozenset({"a", "an", "the"})
_OTHER_ARTICLES = r"^(?:(?:el|las?|los|un[aeo]?|les?|il|der|die|das|eine?|os?|uma?) |l'|ال)"
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: value * 10 for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}
_PLURALS = {
    "children": "child",
    "feet": "foot",
    "geese": "goose",
    "knives": "knife",
    "lives": "life",
    "men": "man",
    "mice": "mouse",
    "people": "person",
    "teeth": "tooth",
    "women": "woman",
}
_NOT = frozenset({"not", "no", "never", "without", "non"})
_OPPOSITE_PREFIXES = ("un", "in", "im", "ir", "il", "dis", "non", "a", "ab", "de")
_WORD = re.compile(r"(?<!\w)-?\d+(?:[.:/]\d+)*(?!\w)|[\w\u0900-\u0e7f]+|[+=<>%×÷^]")
_UNIT_ON_A_FIGURE = (
    r"(?<![\w.])(\d+(?:[.,]\d+)?)(°[CF]|[kcm]?m|[km]?g|m[lL]|[kmM]?(?:[AJNVW]|Hz))\b"
)
_AFTER_A_BEGINNING = rf"[\s;:?!…，？]|[.,](?!\d)|{UNSPACED}"
_ACCENTS = "[\u0300-\u036f\u0653-\u0655]"  # with the hamza
_OFTEN_MIXED_UP = str.maketrans("ıةى", "iهي")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def as_written(ending: str, beginning: str = "") -> str:
    """The writer's own words and capitals, with no repeated beginning or decoration."""
    text = undecorated(ending)
    if start := trimmed(undecorated(beginning)):
        bare = trimmed(text)
        head, rest = bare[: len(start)], bare[len(start) :]
        if _caseless(head) == _caseless(start) and re.match(_AFTER_A_BEGINNING, rest):
            text = trimmed(rest) or text
    return trimmed(text) or text or ending.strip()


def _caseless(text: str) -> str:
    return lower_case(text).replace("ı", "i").casefold()


@lru_cache(maxsize=64)
def in_one_style(ending: str, beginning: str = "", language: str = "en") -> str:
    """For guessing: nothing in the style tells who wrote it, and the meaning is the same.

    Names lose their capitals too. A card always has them and a player in a hurry seldom does.
    """
    text = as_written(as_usually_typed(ending), as_usually_typed(beginning))
    spaced = re.sub(_UNIT_ON_A_FIGURE, r"\1 \2", text)
    return without_stylistic_capitals(spaced, language.lower().partition("-")[0])


def same_but_for_style(first: str, second: str, beginning: str = "") -> bool:
    """Strict enough for the app to decide by: signs, decimal marks and symbols' case all count."""
    return bool(style_groups({0: first, 1: second}, beginning))


def style_groups(endings: Mapping[int, str], beginning: str) -> list[list[int]]:
    """The groups of two or more seats whose endings are the same but for style."""
    groups: dict[str, list[int]] = {}
    language = "tr" if any(map(looks_turkish, endings.values())) else ANY_LANGUAGE
    for seat, ending in endings.items():
        groups.setdefault(_substance(ending, beginning, language), []).append(seat)
    return [seats for substance, seats in groups.items() if substance and len(seats) > 1]


def _substance(ending: str, beginning: str, language: str) -> str:
    text = with_western_figures(in_one_style(ending, beginning, language))
    # A tablet's keyboard has no small figures for CO₂ and cm³.
    text = re.sub(
        r"(?<=[A-Za-z)])[₀-₉]+(?![\d₀-₉])", lambda low: low[0].translate(_SUBSCRIPTS), text
    )
    text = text.replace("m²", "m2").replace("m³", "m3")
    text = re.sub(r"(?<=[^\W\d])[,.،] ", " ", text)
    text = re.sub(f" ?[，、] ?|(?<={UNSPACED})[, ]+| (?={UNSPACED})", "", text)
    return re.sub(r" ?([-+=<>×÷/°%]) ?", r"\1", re.sub(r"(?<=\d) (?=[^\W\d])", "", text))


@lru_cache(maxsize=64)
def uniform(ending: str, beginning: str = "") -> str:
    """For comparing: lower case, with no repeated beginning or decoration."""
    plain = _plain(ending)
    start = _plain(beginning).rstrip(" .?!:…")
    following = plain[len(start) : len(start) + 1]
    if (
        start
        and plain.startswith(start)
        and (not following.isalnum() or re.match(UNSPACED, following))
    ):
        plain = _trimmed(plain[len(start) :]) or plain
    return _trimmed(plain) or plain or ending.strip()


def alike(first: str, second: str, beginning: str = "") -> bool:
    """Loose, so only a proposal: the Query Master decides."""
    one, other = uniform(first, beginning), uniform(second, beginning)
    if one in (other, _less_article(other)) or other == _less_article(one):
        return True
    words, others = _words(one), _words(other)
    if not words:
        return False
    if "".join(words) == "".join(others) and not any(map(_has_digit, words + others)):
        return True  # ice cream, icecream
    if len(words) != len(others) or _figures(words) != _figures(others):
        return False
    spare = list(others)
    for word in sorted(words, key=others.__contains__, reverse=True):
        twin = word if word in spare else next((w for w in spare if _close(word, w)), None)
        if twin is None:
            return False
        spare.remove(twin)
    return True


def _less_article(text: str) -> str:
    """Only one side may lose it, as “der See” is not “die See”."""
    return re.sub(_OTHER_ARTICLES, "", text) or text


def proposals(endings: Mapping[int, str], beginning: str) -> list[tuple[int, int]]:
    """The pairs of seats whose endings look alike."""
    return [
        (first, second)
        for (first, one), (second, other) in combinations(endings.items(), 2)
        if one and other and alike(one, other, beginning)
    ]


def _plain(text: str) -> str:
    kept = (char for char in text.translate(PLAIN_MARKS) if not _decoration(char))
    return " ".join(
        lower_case(as_usually_typed(unicodedata.normalize("NFC", "".join(kept)))).split()
    )


def _decoration(char: str) -> bool:
    emoji = "\U0001f000" <= char <= "\U0001faff" or "\u2600" <= char <= "\u27bf"
    return emoji or char in '"\ufe0f\u200d\u200b\u2b50' or "\u202a" <= char <= "\u202e"


def _trimmed(text: str) -> str:
    text = re.sub(r"^(?:[\s,;:?!…'¿¡]|\.(?!\d)|-\s)+", "", text)
    return text.rstrip(" .,;:?!…'。！？؟")


@lru_cache(maxsize=64)
def _words(text: str) -> list[str]:
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", with_western_figures(text)))
    bare = bare.casefold().translate(_OFTEN_MIXED_UP).replace("&", " and ")
    bare = re.sub(rf"(?<=\d)(?={UNSPACED})|(?<={UNSPACED})(?=\d)", " ", bare)
    bare = re.sub(r"\bcan'?t\b|\bcannot\b", "can not", bare)
    bare = re.sub(r"\bwon't\b", "will not", bare)
    bare = re.sub(r"\b(is|are|was|were|do|does|did|has|have|\w+ould)n'?t\b", r"\1 not", bare)
    bare = re.sub(r"(?<=\d),(?=\d{3}\b)|'", "", bare)
    words = _in_figures(_WORD.findall(bare))
    # A closing article is a name, as in "vitamin a".
    return [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]


def _in_figures(words: list[str]) -> list[str]:
    result: list[str] = []
    spelled: list[str] = []
    for word, following in zip([*words, ""], [*words[1:], "", ""], strict=False):
        joins = word == "and" and spelled and spelled[-1] in _SCALES and following in _NUMBERS
        if word in _NUMBERS and spelled and not _continues(spelled[-1], word):
            result.append(_figure(spelled))
            spelled = []
        if word in _NUMBERS or word in _SCALES:
            spelled.append(word)
        elif not joins:
            result += [_figure(spelled), word] if spelled else [word]
            spelled = []
    return result[:-1]


def _continues(previous: str, word: str) -> bool:
    return previous in _SCALES or (_NUMBERS[previous] >= 20 and _NUMBERS[word] < 10)


def _figure(spelled: list[str]) -> str:
    total = part = 0
    for word in spelled:
        if word in _NUMBERS:
            part += _NUMBERS[word]
        elif word == "hundred":
            part = (part or 1) * _SCALES[word]
        else:
            total, part = total + (part or 1) * _SCALES[word], 0
    return str(total + part)


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _figures(words: list[str]) -> list[str]:
    """Numbers must agree exactly and in order: 2 to 1 is not 1 to 2."""
    return list(filter(_has_digit, words))


def _close(one: str, other: str) -> bool:
    if one in _NOT or other in _NOT or re.search(UNSPACED, one):  # one character may be “not”
        return False
    short, long = sorted((one, other), key=len)
    if any(long == prefix + short for prefix in _OPPOSITE_PREFIXES):
        return False
    if _singulars(one) & _singulars(other):
        return True
    return len(short) >= 3 and _one_slip_apart(short, long)


def _singulars(word: str) -> set[str]:
    endings = {"s": "", "es": "", "ies": "y", "ves": "f"}
    forms = {word.removesuffix(end) + new for end, new in endings.items() if word.endswith(end)}
    return {word, _PLURALS.get(word, word)} | {form for form in forms if len(form) > 2}


def _one_slip_apart(short: str, long: str) -> bool:
    """One letter swapped, doubled, missed or wrong. Short words get less slack: cat is not car."""
    at = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    if len(long) == len(short) + 1:
        doubled = at > 0 and long[at] == long[at - 1]
        return short[at:] == long[at + 1 :] and (doubled or (at > 0 and len(long) >= 5))
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    wrong = short[at + 1 :] == long[at + 1 :] and at > 0 and len(short) >= 5
    return swapped or wrong
