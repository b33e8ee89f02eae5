"""Get ready for the cards that may come next, so that they appear whole."""

from collections.abc import Sequence

from game.decks.deck import Card, QueryCard
from game.rules.cards import formula_parts
from game.shell.device import Device


def fetch_ahead(device: Device, cards: Sequence[Card]) -> None:
    """An answer's picture is left alone until its card is turned."""
    fronts = (card if isinstance(card, QueryCard) else card.question_side() for card in cards)
    pictures = [id for front in fronts for id in front.pictures]
    formulas = [it for card in cards for text in card.texts for it in formula_parts(text)[1::2]]
    if pictures or formulas:
        device.fetch_ahead(pictures, formulas)
