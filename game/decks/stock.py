"""A deck as it stands on a tablet, with what set-up needs to know about it."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from game.decks.bluffing import why_left_out
from game.decks.deck import Deck, QueryDeck, QuestionDeck
from game.rules.cards import QuestionCard


@dataclass(frozen=True, eq=False)
class Stock:
    id: str
    deck: Deck
    bundled: bool = False

    @property
    def has_questions(self) -> bool:
        return isinstance(self.deck, QuestionDeck)

    @cached_property
    def two_sided(self) -> bool:
        return isinstance(self.deck, QueryDeck) and any(card.blue for card in self.deck.cards)

    @cached_property
    def topics(self) -> tuple[str, ...]:
        """In the deck's order. Cards without a topic are in play only when none is picked."""
        return tuple(filter(None, dict.fromkeys(map(topic_of, self.questions()))))

    @cached_property
    def unfit_for_query(self) -> dict[str, str]:
        reasons = ((card.id, why_left_out(card)) for card in self.questions())
        return {id: reason for id, reason in reasons if reason}

    def questions(self, topics: Collection[str] = ()) -> list[QuestionCard]:
        cards = self.deck.cards if isinstance(self.deck, QuestionDeck) else ()
        return [card for card in cards if not topics or topic_of(card) in topics]

    def left_out_of_query(self, topics: Collection[str] = ()) -> Counter[str]:
        unfit = self.unfit_for_query
        return Counter(unfit[card.id] for card in self.questions(topics) if card.id in unfit)


def no_topic(cards: Iterable[QuestionCard]) -> str:
    """What a chart of these cards calls those without a topic."""
    return "No topic" if any(map(topic_of, cards)) else "All cards"


def topic_of(card: QuestionCard) -> str:
    """On one line, since forms list topics a line each."""
    return " ".join(card.topic.split())
