"""A kind of document: how it is written, and how each older version of it is brought up to date."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.errors import UserError
from game.rules.cards import Json
from game.translation import _

DAMAGED = "damaged:"  # in front of the key of a document that was put aside

_T = TypeVar("_T")


class Damaged(Exception):
    pass


class Newer(UserError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Something here was saved by a newer Huddle, and is left untouched."
                " Reload the page with the Wi-Fi on to update."
            )
        )


@dataclass(frozen=True)
class Kind(Generic[_T]):
    """To change a stored format, add a function to its `upgrades`. That raises its version."""

    name: str
    from_json: Callable[[Json], _T]  # raises ValueError if the document is damaged
    to_json: Callable[[_T], Json]
    upgrades: tuple[Callable[[Json], Json], ...] = ()  # the first turns version 1 into 2
    summary: Callable[[_T], Json] | None = None  # stored beside it, so that a list reads little

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def key(self, id: str | None) -> str:
        """Such as `game:4f2a`. A kind that has one document has no id."""
        return self.name if id is None else f"{self.name}:{id}"

    def encode(self, value: _T) -> str:
        return encoded(self.to_json(value) | {"format": self.version})

    def decode(self, text: str) -> _T:
        """Raises Damaged or Newer."""
        try:
            document = json.loads(text)
            version = document.get("format") if isinstance(document, dict) else None
            if type(version) is not int or version < 1:
                raise Damaged
            if version <= self.version:
                for upgrade in self.upgrades[version - 1 :]:
                    document = upgrade(document)
                return self.from_json(document)
        except (ValueError, RecursionError) as error:
            raise Damaged from error
        raise Newer


def encoded(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False)
