"""A deck's pictures: data URLs, which its cards name by id."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256

from game.decks.deck import Card, Deck, QueryCard, with_cards
from game.rules.cards import Side

_ID_DIGITS = 20
_SVG_PREAMBLE = (
    rb"(?:\xef\xbb\xbf)?(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>|(?!))*+"
)
# How each type of file begins. Without its namespace, a browser does not draw an SVG.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/svg+xml": _SVG_PREAMBLE + rb"<(?:\w+:)?svg\s[^>]*?\bxmlns[:=\s]",
}


def media_type_of(data: bytes) -> str | None:
    """None if the bytes are no picture that every browser shows."""
    types = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(types, None)


def as_data_url(data: bytes) -> str | None:
    """None if the bytes are no picture that every browser shows."""
    media_type = media_type_of(data)
    return media_type and f"data:{media_type};base64,{b64encode(data).decode()}"


def as_file(data_url: str) -> tuple[str, bytes]:
    """The media type and the bytes of one of a deck's pictures."""
    media_type, _, encoded = data_url.removeprefix("data:").partition(";base64,")
    return media_type, b64decode(encoded)


def picture_id(data_url: str) -> str:
    """The same for the same picture, in any deck on any device."""
    return sha256(data_url.encode()).hexdigest()[:_ID_DIGITS]


def pictures_used(cards: Iterable[Card]) -> set[str]:
    return {id for card in cards for id in card.pictures}


def by_content(deck: Deck) -> Deck:
    """The deck with each picture that it uses under its `picture_id`. Absent ones keep their id."""
    ids = {id: picture_id(url) for id, url in deck.pictures.items()}
    rekeyed = replace(deck, pictures={ids[id]: url for id, url in deck.pictures.items()})
    return with_cards(rekeyed, (with_picture_ids(card, ids) for card in deck.cards))


def with_picture_ids(card: Card, ids: Mapping[str, str]) -> Card:
    def side(old: Side) -> Side:
        return replace(old, picture=ids.get(old.picture, old.picture))

    if not card.pictures:
        return card
    if isinstance(card, QueryCard):
        return replace(card, white=side(card.white), blue=card.blue and side(card.blue))
    front, back = (ids.get(id, id) for id in (card.picture, card.answer_picture))
    return replace(card, picture=front, answer_picture=back)
