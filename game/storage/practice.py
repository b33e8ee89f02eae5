"""Practice: each pupil's name and marks in IndexedDB, and the latest rounds in localStorage."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from game.classroom.practice import STANDINGS, Mark, Marks
from game.classroom.practice_round import NO_NAME, PracticePupil, PracticeRound
from game.from_json import from_json
from game.rules import fields
from game.rules.cards import Json
from game.rules.fields import Fields
from game.storage.database import DatabaseDocuments, Transaction
from game.storage.kind import Kind
from game.storage.local import LocalDocuments
from game.storage.practice_upgrades import marks_from_version_1, round_from_version_1

ROUNDS_KEPT = 10

_T = TypeVar("_T")


def _mark_from_json(row: Fields) -> Mark:
    """A deck has hundreds, which `from_json` would take too long over."""
    memory = [row.get("stability"), row.get("difficulty")]
    stability, difficulty = fields.items(memory, float, "bad memory")
    reviewed, due = fields.whole(row, "reviewed", 0), fields.whole(row, "due", 0)
    return Mark(fields.one_of(row, "standing", STANDINGS), stability, difficulty, reviewed, due)


def _marks_from_json(document: Json) -> dict[str, Mark]:
    cards = fields.nested(document, "cards")
    return {id: _mark_from_json(fields.nested(cards, id)) for id in cards}


def _marks_to_json(marks: dict[str, Mark]) -> Json:
    return {"cards": {id: vars(mark) for id, mark in marks.items()}}


# Under DECK@PUPIL, or under the deck's id alone where no name was asked.
PRACTICE = Kind("practice", _marks_from_json, _marks_to_json, (marks_from_version_1,))
PRACTICE_PUPIL = Kind[PracticePupil]("practice-pupil", partial(from_json, PracticePupil), asdict)
# Each has a key of its own, so two tabs can play two rounds. It holds a pair's names.
PRACTICE_ROUND = Kind[PracticeRound](
    "practice-round", partial(from_json, PracticeRound), asdict, (round_from_version_1,)
)


def marks_id(deck: str, pupil: str) -> str:
    return deck if pupil == NO_NAME else f"{deck}@{pupil}"


async def practised_decks(database: DatabaseDocuments, pupil: str | None = None) -> list[str]:
    """Hers, or else everyone's."""
    ids = (id.partition("@") for id in await database.ids(PRACTICE))
    return [*{deck: None for deck, _at, whose in ids if pupil in (None, whose or NO_NAME)}]


async def marks_of(database: DatabaseDocuments, deck: str, pupil: str) -> Marks:
    return await database.read(PRACTICE, marks_id(deck, pupil)) or {}


async def change_marks(
    database: DatabaseDocuments, deck: str, pupil: str, change: Callable[[dict[str, Mark]], _T]
) -> _T:
    """`change` gets them as they are stored at that moment, and changes them in place."""

    async def work(transaction: Transaction) -> _T:
        marks = await transaction.read(PRACTICE, marks_id(deck, pupil)) or {}
        outcome = change(marks)
        transaction.write(PRACTICE, marks_id(deck, pupil), marks)
        return outcome

    return await database.change(work)


async def give_nameless_marks(database: DatabaseDocuments, pupil: str) -> None:
    """Her own stay, where she has any."""

    async def work(transaction: Transaction) -> None:
        for deck in await practised_decks(database, NO_NAME):
            nameless = await transaction.read(PRACTICE, deck) or {}
            hers = await transaction.read(PRACTICE, marks_id(deck, pupil)) or {}
            transaction.write(PRACTICE, marks_id(deck, pupil), nameless | hers)

    await database.change(work)


async def practice_pupils(database: DatabaseDocuments) -> list[PracticePupil]:
    async def work(transaction: Transaction) -> list[PracticePupil]:
        keys = await transaction.keys(PRACTICE_PUPIL.key(""))
        await transaction.fetch(keys)
        found = [await transaction.read(PRACTICE_PUPIL, key.partition(":")[2]) for key in keys]
        return [pupil for pupil in found if pupil]

    return await database.change(work)


async def remember_pupils(database: DatabaseDocuments, pupils: Iterable[PracticePupil]) -> None:
    named = [pupil for pupil in pupils if pupil.id != NO_NAME]

    async def work(transaction: Transaction) -> None:
        for pupil in named:
            transaction.write(PRACTICE_PUPIL, pupil.id, pupil)

    await database.change(work)


def saved_rounds(local: LocalDocuments) -> dict[str, PracticeRound]:
    """By id, the latest first."""
    rounds = local.read_all(PRACTICE_ROUND).items()
    return dict(sorted(rounds, key=lambda item: item[1].number, reverse=True))


def add_round(local: LocalDocuments, id: str, round: PracticeRound) -> None:
    """Makes room for it, at the cost of a round that is half done only if there is no other."""
    earlier = saved_rounds(local)
    for old in sorted(earlier, key=lambda it: not earlier[it].under_way)[ROUNDS_KEPT - 1 :]:
        local.remove(PRACTICE_ROUND.key(old))
    local.keep(PRACTICE_ROUND, id, round)
