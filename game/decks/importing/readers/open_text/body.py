"""The paragraphs, lists and tables of an OpenDocument text."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from game.decks.importing import places
from game.decks.importing.document import Block, Maths, Paragraph, Run, Table
from game.decks.importing.items import Steps, finished
from game.decks.importing.parsing.mathml import to_latex
from game.decks.importing.readers.office.colors import ink
from game.decks.importing.readers.office.doubts import OBJECT_LEFT, STRUCK_OUT
from game.decks.importing.readers.office.labels import list_level
from game.decks.importing.readers.office.limits import MAX_SPAN
from game.decks.importing.readers.office.package import Package, attribute, whole
from game.decks.importing.readers.office.paragraphs import Content, ParagraphCount
from game.decks.importing.readers.office.symbols import in_font
from game.decks.importing.readers.open_text.lists import Counts, Lists
from game.decks.importing.readers.open_text.styles import Settings, Styles, emphasis_of

_NOT_SHOWN = ("tracked-changes", "annotation", "note", "ruby-text", "number", "table-of-content")
_SHAPES = ("frame", "custom-shape", "g", "rect", "ellipse")
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_SPACES = re.compile(r"[ \t\r\n]+")
_MOST_SPACES = 40


@dataclass(frozen=True)
class _InList:
    counts: Counts
    style: str
    depth: int


class Body:
    def __init__(self, package: Package, styles: Styles, root: Element) -> None:
        self._package, self._styles = package, styles
        self._lists, self._outline = Lists(), Counts()
        self._count = ParagraphCount(len(root.findall(".//p")) + len(root.findall(".//h")))

    def blocks(
        self, parent: Element, around: Settings, in_list: _InList | None = None
    ) -> Steps[list[Block]]:
        blocks: list[Block] = []
        for element in parent:
            if element.tag in ("p", "h", *_SHAPES):
                is_first = parent.tag == "list-item" and not blocks
                item = parent if is_first else None
                blocks += yield from self._paragraph(element, around, in_list, item)
            elif element.tag == "list":
                blocks += yield from self.blocks(element, around, self._entered(element, in_list))
            elif element.tag == "table":
                blocks.append((yield from self._table(element)))
            elif element.tag not in _NOT_SHOWN:
                blocks += yield from self.blocks(element, around, in_list)
        return blocks

    def _entered(self, element: Element, outer: _InList | None) -> _InList:
        style = attribute(element, "style-name")
        if outer:
            return replace(outer, style=style or outer.style, depth=list_level(outer.depth + 1))
        return _InList(self._lists.counts_for(element), style, 0)

    def _paragraph(
        self, element: Element, around: Settings, in_list: _InList | None, item: Element | None
    ) -> Steps[list[Block]]:
        """With the text boxes that are anchored to it."""
        yield from self._count.advance()
        settings, content = around | self._styles.of(element, "paragraph"), Content()
        if element.tag in _SHAPES:
            self._shape(element, settings, content)
        else:
            self._gather(element, settings, content)
        label, heading = "", int("title" in settings)
        if element.tag == "h":
            heading = max(1, min(whole(attribute(element, "outline-level")), 6))
        if in_list and item is not None:
            levels = self._styles.lists.get(in_list.style or settings.get("list", ""), {})
            label = in_list.counts.next_label(levels, in_list.depth, attribute(item, "start-value"))
        elif element.tag == "h" and (outline := self._styles.lists.get("Outline")):
            label = self._outline.next_label(outline, heading - 1, "")
        level = in_list.depth if in_list else 0
        blocks = content.as_blocks(self._count.number, label, level, heading)
        for box in content.text_boxes:
            blocks += yield from self.blocks(box, {})
        return blocks

    def _table(self, table: Element) -> Steps[Table]:
        place, rows = places.paragraph(self._count.number + 1), []
        for row in _rows(table):
            cells: list[list[Block]] = []
            for cell in row:
                blocks = yield from self.blocks(cell, self._styles.of(cell, "table-cell"))
                repeats = min(whole(attribute(cell, "number-columns-repeated")), MAX_SPAN)
                # Repeating a table inside a repeated cell would multiply at every depth.
                again: list[Block] = [block for block in blocks if isinstance(block, Paragraph)]
                cells += [blocks, *[again] * (repeats - 1)]
            rows.append(cells)
        return Table(place, rows)

    def _gather(self, parent: Element, settings: Settings, content: Content) -> None:
        _add(_SPACES.sub(" ", parent.text or ""), settings, content)
        for element in parent:
            if element.tag == "s":
                _add(" " * min(whole(attribute(element, "c"), 1), _MOST_SPACES), settings, content)
            elif element.tag in _CHARACTERS:
                _add(_CHARACTERS[element.tag], settings, content)
            elif element.tag in _SHAPES:
                self._shape(element, settings, content)
            elif element.tag not in _NOT_SHOWN:
                own = self._styles.of(element, "text") if element.tag == "span" else {}
                self._gather(element, settings | own, content)
            _add(_SPACES.sub(" ", element.tail or ""), settings, content)

    def _shape(self, shape: Element, settings: Settings, content: Content) -> None:
        if (embedded := shape.find("object")) is not None:
            formula = embedded.find("math")
            if formula is None:
                formula = finished(self._package.parse(f"{_part_name(embedded)}/content.xml"))
            if formula.tag == "math":
                content.parts.append(Maths(to_latex(formula), emphasis_of(settings)))
            else:
                content.doubts.append(OBJECT_LEFT)
        elif shape.find("object-ole") is not None:
            content.doubts.append(OBJECT_LEFT)
        elif (image := shape.find("image")) is not None:
            alt = shape.findtext("desc") or shape.findtext("title", "")
            content.parts.append(self._package.picture(_part_name(image), alt))
        elif "".join(shape.itertext()).strip() or shape.find(".//image") is not None:
            content.text_boxes.append(shape)


def _add(text: str, settings: Settings, content: Content) -> None:
    if text and settings.get("display") != "none":
        text = in_font(text, settings.get("font-name", ""))
        content.parts.append(Run(text, emphasis_of(settings), ink(settings.get("color", ""))))
        if settings.get("text-line-through-style", "none") != "none":
            content.doubts.append(STRUCK_OUT)


def _rows(parent: Element) -> Iterator[Element]:
    for element in parent:
        yield from [element] if element.tag == "table-row" else _rows(element)


def _part_name(element: Element) -> str:
    return posixpath.normpath(attribute(element, "href"))
