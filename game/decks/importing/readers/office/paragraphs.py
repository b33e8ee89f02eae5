"""What reading paragraphs needs in both a Word file and an OpenDocument text."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from game.decks.importing import places
from game.decks.importing.document import Block, Inline, Paragraph
from game.decks.importing.items import Steps
from game.decks.importing.readers.office.doubts import doubts_of
from game.decks.importing.readers.office.limits import MAX_PARAGRAPHS, too_much

_STEP = 100


@dataclass
class Content:
    """Of the paragraph being read."""

    parts: list[Inline] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    text_boxes: list[Element] = field(default_factory=list)

    def as_blocks(self, number: int, label: str, level: int, heading: int) -> list[Block]:
        """A paragraph that only anchors text boxes is no blank line."""
        doubts = doubts_of(self.parts, self.doubts)
        if self.text_boxes and not (self.parts or label or doubts):
            return []
        return [Paragraph(places.paragraph(number), self.parts, label, level, heading, doubts)]


class ParagraphCount:
    def __init__(self, total: int) -> None:
        if total > MAX_PARAGRAPHS:
            raise too_much()
        self.number, self._total = 0, total

    def advance(self) -> Steps[None]:
        self.number += 1
        if self.number % _STEP == 0:
            yield self.number / max(self._total, self.number)
