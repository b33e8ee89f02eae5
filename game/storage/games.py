"""Saved games. Each has a key of its own, so two tabs can play two games."""

from dataclasses import replace
from typing import Any

from game.match.save import GameSave
from game.rules.cards import Json
from game.storage.kind import Kind
from game.storage.local import LocalDocuments
from game.storage.storage import Storage


def _from_version_1(save: Json) -> Json:
    # It replays the game, which nothing else on the home screen needs.
    from game.storage.game_upgrades import from_version_1

    return from_version_1(save)


GAME = Kind("game", GameSave.from_json, GameSave.to_json, upgrades=(_from_version_1,))
PLAYED_NAME = "played"  # of the kind that a lesson's game becomes when it drops its moves


class GameSlot:
    """One save, and the text that this tab last saw of it."""

    def __init__(self, local: LocalDocuments, id: str) -> None:
        self._local, self.id, self._key = local, id, GAME.key(id)
        self._seen: str | None = None

    @property
    def changed_elsewhere(self) -> bool:
        return self._local.text(self._key) != self._seen

    @property
    def is_newer(self) -> bool:
        return self._key in self._local.newer

    def read(self) -> GameSave | None:
        self._seen = self._local.text(self._key)
        return self._local.read(GAME, self.id)

    def write(self, save: GameSave) -> None:
        self._seen = GAME.encode(save)
        self._local.keep_text(self._key, self._seen)

    def put_aside(self) -> None:
        self._local.put_aside(self._key)


def saved_games(local: LocalDocuments) -> dict[str, GameSave]:
    """By id, the latest first. Deleted games are among them until they are deleted for good."""
    saves = local.read_all(GAME)
    return dict(sorted(saves.items(), key=lambda item: item[1].saved, reverse=True))


async def has_played_games(storage: Storage) -> bool:
    """A device that has stored nothing yet does not wait for the database."""
    database = storage.database.database
    return bool(storage.local.sizes() and await database.keys(f"{PLAYED_NAME}:"))


def change_game(local: LocalDocuments, id: str, **changes: Any) -> None:
    if save := local.read(GAME, id):
        local.keep(GAME, id, replace(save, **changes))
