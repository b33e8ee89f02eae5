"""What takes up the room in each store, in characters."""

from collections import defaultdict
from typing import Literal

from game.errors import UserError
from game.storage.answers import ANSWERS
from game.storage.classes import CLASS
from game.storage.decks import CARRIED, DECK, DELETED_DECK, OWN, REMOVED_CARDS
from game.storage.drafts import DRAFT, IMPORT_DRAFT
from game.storage.games import GAME, saved_games
from game.storage.homework import HOMEWORK, HOMEWORK_SAVE
from game.storage.kind import DAMAGED
from game.storage.lessons import DELETED_LESSON, LESSON, RESULTS
from game.storage.local import LocalDocuments
from game.storage.next_class import PUPILS_IN_DATABASE
from game.storage.pictures import PICTURE
from game.storage.running_totals import ENTRIES, TOTALS
from game.storage.storage import Storage
from game.storage.version_1 import copy_version_1
from game.translation import _

OLD_AFTER = 7 * 24 * 60 * 60  # seconds without a move

GamesUse = Literal["games", "old games", "deleted games"]


def games_by_use(local: LocalDocuments, now: float) -> dict[GamesUse, list[str]]:
    ids = defaultdict[GamesUse, list[str]](list)
    for id, save in saved_games(local).items():
        is_old = save.finished or now - save.saved > OLD_AFTER
        ids["deleted games" if save.deleted else "old games" if is_old else "games"].append(id)
    return ids


def local_uses(storage: Storage, now: float) -> dict[str, int]:
    local, version_1 = storage.local, storage.version_1.size
    games, sizes = games_by_use(local, now), local.sizes()

    def starting(prefix: str) -> int:
        return sum(size for key, size in sizes.items() if key.startswith(prefix))

    return {
        **{use: sum(sizes.get(GAME.key(id), 0) for id in ids) for use, ids in games.items()},
        "homework saves": starting(HOMEWORK_SAVE.key("")),
        "drafts": starting(DRAFT.key("")),
        "damaged": starting(DAMAGED),
        "version 1": version_1,
        "other sites": local.used - sum(sizes.values()) - version_1 - storage.version_1.mark_size,
    }


async def database_uses(storage: Storage) -> dict[str, int]:
    database = storage.database.database

    async def starting(*prefixes: str) -> int:
        return sum([await database.size(prefix) for prefix in prefixes])

    ids = await storage.database.ids(DELETED_LESSON)
    texts = await database.get([kind.key(id) for id in ids for kind in (LESSON, RESULTS)])
    deleted = sum(len(text or "") for text in texts)
    return {
        "decks": await starting(DECK.key(OWN)),
        "pictures": await starting(PICTURE.key("")),
        "deleted decks": await starting(DELETED_DECK.key("")),
        "removed cards": await starting(REMOVED_CARDS.key("")),
        "lessons": await starting(LESSON.key(""), RESULTS.key(""), DECK.key(CARRIED)) - deleted,
        "deleted lessons": deleted,
        "homework": await starting(HOMEWORK.key("")),
        "classes": await starting(CLASS.key("")),
        "answers": await starting(ANSWERS.key(""), TOTALS, ENTRIES),
        "import": await starting(IMPORT_DRAFT.key("")),
        "pupils": await starting(*PUPILS_IN_DATABASE),
        "damaged": await starting(DAMAGED),
        "moved version 1": await storage.version_1.moved_size(),
    }


async def delete_version_1(storage: Storage) -> None:
    await copy_version_1(storage)
    if storage.has_version_1_to_copy:
        raise UserError(_("Not all of it could be copied here yet. Make room for games first."))
    await storage.version_1.move_out()
    await storage.version_1.rewrite(lambda key, text: None)
