"""The paragraphs and tables of a Word file."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.decks.importing import places
from game.decks.importing.document import (
    Block,
    Emphasis,
    Maths,
    Picture,
    Run,
    Table,
)
from game.decks.importing.items import Steps
from game.decks.importing.readers.office.colors import ink
from game.decks.importing.readers.office.doubts import OBJECT_LEFT, STRUCK_OUT
from game.decks.importing.readers.office.equations import latex_of
from game.decks.importing.readers.office.limits import MAX_SPAN
from game.decks.importing.readers.office.package import (
    Link,
    Package,
    attribute,
    children,
    value,
    whole,
)
from game.decks.importing.readers.office.paragraphs import Content, ParagraphCount
from game.decks.importing.readers.office.symbols import in_font
from game.decks.importing.readers.word.numbering import Numbering
from game.decks.importing.readers.word.styles import (
    Settings,
    Styles,
    emphasis_of,
    heading_of,
    is_on,
    settings_in,
)

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "nobreakhyphen": "-"}
_NOT_SHOWN = ("del", "movefrom", "ppr", "rpr", "sdtpr", "rt")
_DRAWN = ("chart", "relids", "wgp", "wpc", "group")  # charts, SmartArt and groups of shapes
_CODE_MARKERS = dict.fromkeys((0xEC02, 0xEC03))  # Google Docs puts them round a block of code


class Body:
    def __init__(
        self,
        package: Package,
        links: dict[str, Link],
        styles: Styles,
        numbering: Numbering,
        root: Element,
    ) -> None:
        self._package, self._links = package, links
        self._styles, self._numbering = styles, numbering
        self._count = ParagraphCount(len(root.findall(".//p")))

    def blocks(self, parent: Element, shaded: bool = False) -> Steps[list[Block]]:
        blocks: list[Block] = []
        content = Content()
        for element in _within(parent, "p", "tbl"):
            if element.tag == "tbl":
                blocks.append((yield from self._table(element)))
                continue
            yield from self._count.advance()
            settings = self._styles.of_paragraph(element) | ({"shaded": "1"} if shaded else {})
            self._gather(element, settings, content)
            # Without its end mark, a paragraph runs on into the next.
            if not any(mark.tag in ("del", "movefrom") for mark in element.findall("ppr/rpr/*")):
                blocks += yield from self._paragraph(content, settings)
                content = Content()
        if content.parts:
            blocks += yield from self._paragraph(content, {})
        return blocks

    def _paragraph(self, content: Content, settings: Settings) -> Steps[list[Block]]:
        """With the text boxes that are anchored to it."""
        label, level = self._numbering.next_label(settings)
        blocks = content.as_blocks(self._count.number, label, level, heading_of(settings))
        for box in content.text_boxes:
            blocks += yield from self.blocks(box)
        return blocks

    def _table(self, table: Element) -> Steps[Table]:
        place, rows = places.paragraph(self._count.number + 1), []
        for row in _within(table, "tr"):
            if row.find("trpr/del") is not None:
                continue
            cells: list[list[Block]] = [[]] * min(whole(value(row, "trpr/gridbefore")), MAX_SPAN)
            for cell in _within(row, "tc"):
                shaded = "shaded" in settings_in(cell.find("tcpr"))
                cells.append((yield from self.blocks(cell, shaded)))
                cells += [[]] * (min(whole(value(cell, "tcpr/gridspan")), MAX_SPAN) - 1)
            rows.append(cells)
        return Table(place, rows)

    def _gather(self, parent: Element, settings: Settings, content: Content) -> None:
        for element in children(parent):
            match element.tag:
                case "r":
                    own = self._styles.of_run(element, settings)
                    if parent.tag == "hyperlink":
                        own |= {"u": "none", "color": "auto"}
                    if not is_on(own, "vanish"):
                        self._gather(element, own, content)
                case "omath":
                    first = next(element.iter("r"), element).findall("rpr")
                    looks = settings | settings_in(first[-1] if first else None) | {"i": "0"}
                    content.parts.append(Maths(latex_of(element), emphasis_of(looks)))
                case "drawing" | "pict" | "object":
                    self._drawing(element, content)
                case "instrtext" if (element.text or "").lower().split()[:1] == ["eq"]:
                    content.doubts.append(OBJECT_LEFT)
                case tag if tag in _NOT_SHOWN:
                    pass
                case _ if text := _text(element, settings):
                    self._add(text, settings, content)
                case _:
                    self._gather(element, settings, content)

    def _add(self, text: str, settings: Settings, content: Content) -> None:
        emphasis = emphasis_of(settings) if text != "\n" else Emphasis.NONE
        content.parts.append(Run(text, emphasis, ink(settings.get("color", ""))))
        if text.strip() and (is_on(settings, "strike") or is_on(settings, "dstrike")):
            content.doubts.append(STRUCK_OUT)

    def _drawing(self, drawing: Element, content: Content) -> None:
        alt = attribute(drawing.find("*/docpr"), "descr") or attribute(drawing.find("shape"), "alt")
        found = list(_within(drawing, "blip", "imagedata", "txbxcontent"))
        if drawing.tag == "object":
            content.doubts.append(OBJECT_LEFT)
        elif all(it.tag == "txbxcontent" for it in found) and list(_within(drawing, *_DRAWN)):
            content.parts.append(Picture(b"", alt))
        for element in found:
            if element.tag == "txbxcontent":
                content.text_boxes.append(element)
            elif id := attribute(element, "embed") or attribute(element, "id"):
                link = self._links.get(id)
                content.parts.append(self._package.picture(link.part if link else "", alt))
            elif attribute(element, "link"):
                content.parts.append(Picture(b"", alt))


def _text(element: Element, settings: Settings) -> str:
    match element.tag:
        case "t":
            return in_font((element.text or "").translate(_CODE_MARKERS), settings.get("font", ""))
        case "sym" if re.fullmatch(r"[0-9A-Fa-f]{2,4}", code := attribute(element, "char")):
            return in_font(chr(int(code, 16)), attribute(element, "font"))
        case "checkbox":
            state = {setting.tag: attribute(setting, "val", "1") for setting in element}
            return "☒" if is_on(state, "checked" if "checked" in state else "default") else "☐"
    return _CHARACTERS.get(element.tag, "")


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, through content controls and other wrappers."""
    for element in children(parent):
        if element.tag in tags:
            yield element
        elif element.tag not in _NOT_SHOWN:
            yield from _within(element, *tags)
