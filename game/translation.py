"""All that a user reads passes through here, as whole sentences with named values.

>>> _("Table {number} is in.", number=3)
'Table 3 is in.'
>>> ngettext("{count} card was skipped.", "{count} cards were skipped.", 1200)
'1,200 cards were skipped.'

Translate when the text is shown, never while a module is imported: a constant holds `N_("…")`,
and `_(constant)` translates it. Babel cannot find a call inside an f-string.
"""

import gettext
import io
import re
from collections.abc import Iterable

_SOUND_OF_I = r"(?i)\W*(?:[ií]|h[ií](?![aeáé]))"  # but not hielo

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_compiled(catalogue: bytes) -> None:
    """Of a .mo file."""
    use(gettext.GNUTranslations(io.BytesIO(catalogue)))


def _(message: str, /, **values: object) -> str:
    return _filled(_catalogue.gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The messages may name `{count}`."""
    return _filled(_catalogue.ngettext(singular, plural, count), {"count": count} | values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a word that another language may translate in more than one way."""
    return _filled(_catalogue.pgettext(context, message), values)


def language_code() -> str:
    """The screen's language, as a tag such as "pt-BR"."""
    return _catalogue.info().get("language", "en").replace("_", "-")


def language() -> object:
    """Differs from one language to another, for a cache of translated text to be keyed by."""
    return _catalogue


def N_(message: str) -> str:
    """Marks a message that `_` translates later."""
    return message


def listed(items: Iterable[str]) -> str:
    """
    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    *first, last = [*items] or [""]
    if not first:
        return last
    others = pgettext("between items", ", ").join(first)
    if re.match(_SOUND_OF_I, last):  # Spanish has "Ana y Bo", but "Ana e Inés"
        return pgettext("before the sound i", "{first} and {last}", first=others, last=last)
    return _("{first} and {last}", first=others, last=last)


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map(
        {name: _number(value) if type(value) is int else value for name, value in values.items()}
    )


def _number(value: int) -> str:
    digits = f"{value:,}"
    return digits.replace(",", pgettext("between thousands", ",")) if "," in digits else digits
