"""The table of readers. To add a format, write a module here and give it a row.

A reader's module has `read(upload, corrections) -> Steps[Source | Document]`. It travels, with
the libraries that it imports, in a zip of its own, which is fetched only for a file of its kind.
So a row must know its files without the module's help.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from game.decks.importing.parsing.archive import is_workbook, is_zip, media_type
from game.decks.importing.upload import Upload

_Sign = Callable[[Upload], object]


@dataclass(frozen=True)
class Reader:
    name: str
    recognizes: _Sign
    decodes: bool = False  # whether it calls `Upload.text`

    @property
    def module(self) -> str:
        return f"{__name__}.{self.name}"


def _holds(*starts: str) -> _Sign:
    """A zip with a member whose name starts in one of these ways."""
    return lambda upload: any(name.startswith(starts) for name in upload.members)


def _is_open_document(*kinds: str) -> _Sign:
    types = tuple(f"application/vnd.oasis.opendocument.{kind}" for kind in kinds)
    return lambda upload: upload.members and media_type(upload.data).startswith(types)


def _starts(pattern: str) -> _Sign:
    return lambda upload: re.match(pattern, upload.outline, re.IGNORECASE)


_PREAMBLE = r"\s*+(?:```\w*+\s*+)?(?:<!--[^>]*+>\s*+){0,20}"
# A page, or a fragment that opens with a block. A row of Anki's may too, but has a tab after it.
_HTML = _PREAMBLE + (
    r"(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|(?:html|head|body|meta|style)[\s>]"
    r"|(?:p|div|h[1-6]|[ou]l|table|span|b|section|article)[\s>](?![^\n]*?[^\s]\t)"
    r"(?=[^\0]*?</(?:p|div|li|td)>)(?![^\0]*?\n(?:#+ |\*\*)))"
)
_CELLS = r"(?:[^\t\n]++(?:\t[^\t\n]++|(?!)){3,}+\s*+){2}"  # pasted rows, even with a bold choice
_MARKDOWN = re.compile(
    r"^#{1,6} |\*\*[^*\s][^*\n]*+\*\*|^[ \t]*+[-*] \[[ xX]\]"
    r"|!\[[^\[\]\n]*+\]\(|^[ \t]*+```(?:\w|$)|^\|? ?:?---++:? ?\|",
    re.MULTILINE,
)
_H5P_SETTING = "(?:behaviour|l10n|overallFeedback|dialogs|progressText)"
_H5P = rf'(?s)\s*+\{{\s*+(?=").*?(?<!\\)"(?:library"\s*+:\s*+"H5P\.|{_H5P_SETTING}"\s*+:)'
_QUIZ_ROOT = "(?:quiz|questestinterop|assessmentItem|qti-assessment-item)"
_XML = _PREAMBLE + rf"<(?:\?\w++\s|!doctype\s|(?:\w++:)?{_QUIZ_ROOT}[\s>/])"

# From the surest sign to the weakest: the first that fits reads the file.
READERS = (
    Reader("word", _holds("word/document")),
    Reader("slides", _holds("ppt/presentation")),
    Reader("open_text", _is_open_document("text", "presentation")),
    Reader("pdf", lambda upload: re.match(rb"(?:\xef\xbb\xbf)?\s{0,20}%PDF-", upload.data)),
    Reader("workbook", lambda upload: is_workbook(upload.data)),
    Reader("open_sheet", _is_open_document("spreadsheet")),
    Reader("anki_package", _holds("collection.anki2")),
    Reader("h5p", _holds("h5p.json", "content/content.json")),
    Reader("h5p", _starts(_H5P)),
    Reader("quiz_xml", lambda upload: is_zip(upload.data), decodes=True),
    Reader("web_page", _starts(_HTML), decodes=True),
    Reader("quiz_xml", _starts(_XML), decodes=True),
    Reader("plain_text", _starts(_CELLS), decodes=True),
    Reader("markdown", lambda upload: _MARKDOWN.search(upload.outline), decodes=True),
    Reader("plain_text", lambda upload: True, decodes=True),
)


def reader_of(upload: Upload) -> Reader:
    return next(reader for reader in READERS if reader.recognizes(upload))
