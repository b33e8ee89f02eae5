"""Parse HTML, as people and editors write it, into a tree of limited depth."""

import html
import re
from html.parser import HTMLParser
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from game.decks.importing.items import Steps, too_many_cards

MAX_TAGS = 400_000
HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "table", "tr", "caption", "pre", "hr"),
    *("blockquote", "section", "article", "header", "main", "form", "fieldset", "legend"),
    *("details", "summary", "figure", "figcaption", "center", "body", *HEADINGS),
}

_MAX_DEPTH = 100  # deeper tags are passed over, and their text is kept
_CHUNK = 50_000
_MOST_CHUNKS = 100  # the parser rereads an unfinished tag with every chunk
_EMPTY = {"br", "wbr", "hr", "img", "input", "col", "meta", "link", "embed", "source"}
_MAY_STAY_OPEN = BLOCKS | {"br", "wbr", "td", "th", "col", "b", "i", "u", "span", "sub", "sup"}
_MAY_STAY_OPEN |= {"html", "mspace", "none", "mprescripts"}
# Each of these tags ends an open one of the first names, unless one of the second is nearer.
_ENDS = {
    "li": ({"li"}, {"ul", "ol"}),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl"})),
    **dict.fromkeys(("td", "th"), ({"td", "th"}, {"table"})),
    "tr": ({"tr"}, {"table"}),
    "p": ({"p"}, {"td", "th", "li", "div"}),
    "body": ({"head"}, set()),
}
_ENTITY = re.compile(
    r"&(?:#[0-9]{1,7}(?![0-9]);?|#[xX][0-9a-fA-F]{1,6}(?![0-9a-fA-F]);?|\w{2,31};|nbsp)"
)
# The parser would drop what follows it, as in “x<y”, or take quadratic time to find no end.
_LONE_LESS_THAN = re.compile(r'<(?!!--|(?:[^<>"]++|"[^"]*+"|(?!))*+>)')


def unescape(text: str) -> str:
    """Unlike `html.unescape`, leaves `x&para=1` alone and survives a number of any length."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def parse_html(source: str) -> Steps[Element]:
    if source.count("<") > MAX_TAGS:
        raise too_many_cards()
    if (unclosed := source.find("<!--", max(0, source.rfind("-->")))) >= 0:
        source = source[:unclosed]
    # Entities are left to `unescape`, and Word's <![if …]> becomes a comment in every Python.
    source = _LONE_LESS_THAN.sub("&lt;", source.replace("&", "&amp;")).replace("<![", "<! [")
    parser = _Parser(
        {rest[:40].partition(">")[0].strip().lower() for rest in source.split("</")[1:]}
    )
    size = max(_CHUNK, len(source) // _MOST_CHUNKS)
    for start in range(0, len(source), size):
        yield start / len(source)
        parser.feed(source[start : start + size])
    return parser.tree()


class _Parser(HTMLParser):
    def __init__(self, closed: set[str]) -> None:
        super().__init__()
        self._closed = closed  # the names that have an end tag somewhere
        self._builder = TreeBuilder()
        self._open = [""]
        self._builder.start("", {})

    def set_cdata_mode(self, elem: str, **options: Any) -> None:
        """A `<script>` that never ends is only being talked about."""
        if elem in self._closed:
            super().set_cdata_mode(elem, **options)

    def tree(self) -> Element:
        self.close()
        self._end_from(0)
        return self._builder.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._is_tag(tag, attrs):
            self.handle_data((self.get_starttag_text() or "").replace("&amp;", "&"))
            return
        if tag in _ENDS:
            self._end_nearest(*_ENDS[tag])
        if tag in _EMPTY or len(self._open) < _MAX_DEPTH:
            self._builder.start(tag, {name: unescape(value or "") for name, value in attrs})
            self._open.append(tag)
        if tag in _EMPTY:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self._end_nearest({tag}, set() if tag == "table" else {"table"})

    def handle_data(self, data: str) -> None:
        self._builder.data(unescape(data))

    def _is_tag(self, tag: str, attrs: list[tuple[str, str | None]]) -> bool:
        """Neither `List<String>` nor `a<b & c>d` holds one."""
        if any(value is not None for _name, value in attrs):
            return True
        known = tag in self._closed or (tag in _MAY_STAY_OPEN and not attrs)
        return known and all(name[:1].isalpha() for name, _value in attrs)

    def _end_nearest(self, names: set[str], limits: set[str]) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth] in names:
                self._end_from(depth)
                return
            if self._open[depth] in limits:
                return

    def _end_from(self, depth: int) -> None:
        while len(self._open) > depth:
            self._builder.end(self._open.pop())
