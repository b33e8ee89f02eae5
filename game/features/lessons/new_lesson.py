"""The teacher sets a lesson."""

from contextlib import suppress
from math import ceil
from typing import Any

from game.classroom.lesson import LONGEST_TITLE, MOST_TABLES, Lesson, draw_pool, new_lesson_id
from game.classroom.short_code import as_shared, positions_in
from game.decks.library_deck import LibraryDeck
from game.errors import UserError
from game.features.lessons.screens import new_lesson as screens
from game.features.lessons.screens.new_lesson import GAME, NAMES, TABLES
from game.features.lessons.screens.too_large import Excess
from game.features.lessons.too_large import excess_of, save_deck_file
from game.features.play.card_choice import CardChoice, carried_over, form_changes
from game.features.play.deck_browser import ChoosesCards
from game.features.play.definition import GameDefinition, load_game
from game.match.dealer import Dealer
from game.shell.widgets.pupil_names import only_class
from game.shell.widgets.screen import Screen
from game.storage.classes import Classes
from game.storage.lessons import Lessons
from game.translation import listed, ngettext

_A_TABLE = 4  # pupils
SPARE_CARDS = 1.25  # for skips, and for a table that is quicker than most
_OF_ANY_GAME = ("title", "tables", "names", "class", "opened_for")


class NewLesson(ChoosesCards):
    game: GameDefinition[Any]
    _excess: Excess | None

    async def opened(self) -> None:
        self.keep_form_as("new-lesson")
        deck = await self.shell.library.get(self.shell.navigation.params.get("deck", ""))
        # After a reload, what was changed since stays.
        if deck and deck.id != self.form.get("opened_for"):
            game = None if deck.has_questions else "query"
            fresh = {"opened_for": deck.id, "deck": deck.id, "game": game}
            self.change_form(dict.fromkeys(self.form) | fresh)
        if group := self.shell.navigation.params.get("class"):
            self.change_form({"class": group})
            self.shell.navigation.show("/teacher/lessons/new")  # so that a reload keeps a change

    async def load(self) -> None:
        game = self.game = await load_game(self.shell, GAME.peek(self.form) or str(GAME.default))
        self.form = {**game.new_defaults, **game.lesson_defaults, **self.form}
        self.choice = await CardChoice.load(self.shell.library, game, self.form, game.seats[-1])
        classes = Classes(self.shell.storage)
        self._classes = await classes.headings()
        self.form = only_class(self._classes) | self.form
        self._group = await classes.get(self.form.get("class", ""))
        if self._group:
            tables = ceil(len(self._group.pupils) / _A_TABLE)
            self.form.setdefault("tables", str(min(max(tables, 1), MOST_TABLES)))
        self._excess = None
        with suppress(UserError):  # the form says what is wrong with it
            deck, cards = self.choice.checked(), self.choice.cards
            self._excess = await excess_of(self.shell, deck, cards, self._pool_size(deck))

    def screen(self) -> Screen:
        title, plan = "", []
        with suppress(UserError):
            deck = self.choice.checked()
            title, plan = self._title(deck), self._plan(deck)
        freedom = screens.freedom_choice(bool(self.game.players_fields))
        return screens.new_lesson(
            self.form,
            self._classes,
            self.choice.controls(),
            freedom,
            title,
            plan,
            self._excess,
            self.error,
        )

    async def typed(self, name: str, value: str) -> None:
        if name == "game" and value != self.game.name:
            game = await load_game(self.shell, GAME.read({name: value}))
            cards = await carried_over(self.shell.library, game, self.form)
            others = [field for field in self.form if field not in _OF_ANY_GAME]
            self.change_form({**dict.fromkeys(others), **cards, name: value})
        elif name == "class":
            self.change_form({name: value, "tables": None})
        elif value != self.form.get(name):
            self.change_form(form_changes(name, value))

    async def on_save_deck(self) -> None:
        await save_deck_file(self.shell, self.choice.checked().without_hidden)

    async def on_make(self) -> None:
        await self.load()
        form, device, cards = self.form, self.shell.device, self.choice.cards
        deck, tables = self.choice.checked(), TABLES.read(form)
        if not deck.has_questions and len(cards) < tables:
            raise UserError(
                ngettext(
                    "{count} card is too few to give each table its own.",
                    "{count} cards are too few to give each table its own.",
                    len(cards),
                )
            )
        lesson = Lesson(
            id=new_lesson_id(device.now(), device.random()),
            title=form.get("title", "").strip()[:LONGEST_TITLE] or self._title(deck),
            game=self.game.name,
            options=self.game.settings.chosen(form),
            tables=tables,
            freedom=screens.freedom_choice(bool(self.game.players_fields)).read(form),
            names=NAMES.read(form),
            deck=deck.id,
            class_list=self._group.class_list if self._group else None,
        )
        ids = {card.id for card in draw_pool(cards, self._pool_size(deck), Dealer(device.random()))}
        positions = positions_in([deck.deck] if deck.bundled else as_shared(deck), ids)
        lessons = Lessons(self.shell.storage)
        await lessons.save(lesson.with_pool(deck, ids), made_here=True, positions=positions)
        self.drop_draft()
        self.shell.navigation.go(f"/teacher/lessons/{lesson.id}")

    @property
    def _likely_cards(self) -> float:
        """How many a full table will draw."""
        return self.game.likely_cards(self.choice.settings, self.choice.players)

    def _pool_size(self, deck: LibraryDeck) -> int:
        a_table = ceil(max(self._likely_cards, self.game.fewest_lesson_cards) * SPARE_CARDS)
        if deck.has_questions:
            return min(a_table, len(self.choice.cards))
        whole_deck = len(self.choice.cards)  # which costs a bundled deck's code nothing
        return whole_deck if deck.bundled else min(a_table * TABLES.read(self.form), whole_deck)

    def _title(self, deck: LibraryDeck) -> str:
        topics = self.choice.topics
        return (listed(topics) if 0 < len(topics) <= 2 else deck.deck.title)[:LONGEST_TITLE]

    def _plan(self, deck: LibraryDeck) -> list[str]:
        if deck.has_questions:
            return [screens.same_cards(self._pool_size(deck))]
        a_table = self._pool_size(deck) // TABLES.read(self.form)
        return screens.own_cards(a_table, too_few=a_table < self._likely_cards)
