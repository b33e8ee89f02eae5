"""Start a round, and say beforehand what it will hold."""

from collections.abc import Sequence

from game.classroom import practice
from game.classroom.practice_round import PracticeRound, Selection
from game.decks.library_deck import LibraryDeck, no_topic, topic_of
from game.errors import UserError
from game.features.practice.screens.progress import Progress
from game.match.dealer import Dealer
from game.shell.shell import Shell
from game.storage.practice import add_round, marks_of, saved_rounds
from game.translation import _


async def marks_in_common(shell: Shell, deck: str, pupils: Sequence[str]) -> practice.Marks:
    return practice.in_common([await marks_of(shell.database, deck, pupil) for pupil in pupils])


async def progress_of(
    shell: Shell, deck: LibraryDeck, selection: Selection, pupils: Sequence[str]
) -> Progress:
    """The chart has every topic and colour, so that it shows what to choose next."""
    marks, now = await marks_in_common(shell, deck.id, pupils), int(shell.device.now())
    cards = Selection(deck.id, pool=selection.pool).cards(deck).values()
    others, topics = no_topic(cards), dict[str, tuple[int, int]]()
    for card in cards:
        known, total = topics.get(topic := topic_of(card) or others, (0, 0))
        topics[topic] = (known + (card.id in marks and marks[card.id].known), total + 1)
    missed = practice.missed_first([*selection.cards(deck)], marks, now)
    return Progress(topics, len(missed), of_a_pair=len(pupils) > 1)


async def deal(
    shell: Shell, deck: LibraryDeck, selection: Selection, pupils: Sequence[str]
) -> list[str]:
    cards = Dealer(shell.device.random()).shuffled(selection.cards(deck))
    if not cards:
        raise UserError(_("No card has that topic and colour. Choose others."))
    marks = await marks_in_common(shell, deck.id, pupils)
    return practice.next_round(cards, marks, int(shell.device.now()))


def begin(
    shell: Shell,
    title: str,
    selection: Selection,
    dealt: list[str],
    pupils: Sequence[str],
    *,
    pair: Sequence[str] = (),
    game: str = "",
) -> str:
    """Save a new round, and return its route."""
    id = shell.new_id()
    number = 1 + max((round.number for round in saved_rounds(shell.local).values()), default=0)
    round = PracticeRound(
        number=number,
        title=title,
        selection=selection,
        dealt=dealt,
        pupils=[*pupils],
        pair=[*pair],
        game=game,
    )
    add_round(shell.local, id, round)
    return route_of_round(id)


def route_of_choice(pupil: str) -> str:
    """Her name lasts as long as the address, so the next pupil to open Practice is asked anew."""
    return f"/practice?pupil={pupil}"


def route_of_round(id: str) -> str:
    return f"/practice/round/{id}"
