"""The teacher sets homework: with a form, or in one tap from a report."""

from collections.abc import Collection
from dataclasses import replace

from game.classroom.homework import Homework
from game.classroom.lesson import new_lesson_id
from game.decks.library_deck import LibraryDeck, at_levels, in_topics
from game.errors import UserError
from game.features.homework.screens import new_homework as screens
from game.features.homework.screens.new_homework import ACCENTS, ALWAYS_TYPED, KEEP_UNMARKED, SIZE
from game.features.homework.selection import Selection
from game.features.play.card_choice import form_changes
from game.features.play.deck_browser import BrowsesDecks, Picked
from game.shell.fields import lines
from game.shell.shell import Shell
from game.shell.widgets.pupil_names import only_class
from game.shell.widgets.screen import Screen
from game.storage.classes import Classes
from game.storage.homework import HomeworkStore, StoredHomework
from game.translation import _, listed


async def make_homework(
    shell: Shell,
    deck: LibraryDeck,
    ids: Collection[str],
    title: str,
    class_id: str = "",
    pupil_ids: Collection[str] = (),
) -> str:
    """Returns the route of its page. With no pupils it is for the whole class."""
    selection = Selection.of(deck, ids)
    route = await _store(shell, selection.homework(_new_id(shell), title), class_id, pupil_ids)
    shell.notices.say(" ".join(selection.notes()))
    return route


class NewHomework(BrowsesDecks):
    _selection: Selection | None = None
    _selected_from: object = None

    async def opened(self) -> None:
        self.keep_form_as("new-homework")
        navigation = self.shell.navigation
        for name in ("deck", "class"):
            if (value := navigation.params.get(name)) and value != self.form.get(name):
                self.change_form(form_changes(name, value))
        navigation.show("/teacher/homework/new")  # after a reload, what was changed since stays

    async def load(self) -> None:
        library = self.shell.library
        headings = await library.headings()
        self._decks = sorted(headings, key=lambda it: (not it.has_questions, it.bundled))
        self._classes = await Classes(self.shell.storage).headings()
        self.form = only_class(self._classes) | self.form
        deck = await library.get(self.form.get("deck", self._decks[0].id))
        if deck and all(heading.id != deck.id for heading in self._decks):
            self._decks.append(deck.heading)
        # Sorting out a large deck's cards is slow, and most taps do not change them.
        if (source := (deck, self._topics, self._levels)) != self._selected_from:
            self._selection = Selection.of(deck, self._ids_in(deck)) if deck else None
            self._selected_from = source

    def screen(self) -> Screen:
        offer = None
        if selection := self._kept():
            offer = screens.Offer(
                selection.deck,
                self._title(selection.deck),
                len(selection.cards),
                selection.notes(),
                can_keep_unmarked=bool(selection.marked and selection.unmarked),
            )
        return screens.new_homework(self.form, self._decks, offer, self._classes, self.error)

    def picked(self) -> Picked:
        if selection := self._kept():
            return Picked(self._decks, selection.deck, selection.cards, selection.notes())
        return Picked(self._decks, None, (), ())

    async def typed(self, name: str, value: str) -> None:
        if value != self.form.get(name):
            self.change_form(form_changes(name, value))

    async def on_make(self) -> None:
        await self.load()
        if not (selection := self._kept()):
            raise UserError(_("That deck is not on this tablet. Choose other cards."))
        form, shell = self.form, self.shell
        title = form.get("title", "").strip() or self._title(selection.deck)
        homework = replace(
            selection.homework(_new_id(shell), title, SIZE.read(form)),
            forgive_accents=ACCENTS.read(form),
            always_typed=ALWAYS_TYPED.read(form),
        )
        class_id = next((it.id for it in self._classes if it.id == form.get("class")), "")
        route = await _store(shell, homework, class_id, ())
        self.drop_draft()
        shell.navigation.go(route, replace=True)

    @property
    def _topics(self) -> list[str]:
        return lines(self.form, "topics")

    @property
    def _levels(self) -> list[str]:
        return lines(self.form, "levels")

    def _ids_in(self, deck: LibraryDeck) -> set[str]:
        cards = in_topics(deck.deck.cards, self._topics)
        return {card.id for card in at_levels(cards, self._levels)} - deck.hidden

    def _kept(self) -> Selection | None:
        keep = KEEP_UNMARKED.read(self.form)
        return self._selection and replace(self._selection, keep_unmarked=keep)

    def _title(self, deck: LibraryDeck) -> str:
        return listed(self._topics) if 0 < len(self._topics) <= 2 else deck.deck.title


def _new_id(shell: Shell) -> str:
    return new_lesson_id(shell.device.now(), shell.device.random())


async def _store(shell: Shell, homework: Homework, class_id: str, pupils: Collection[str]) -> str:
    stored = StoredHomework(
        homework, homework.deck, made_here=True, class_id=class_id, pupils=tuple(pupils)
    )
    await HomeworkStore(shell.storage).keep(stored)
    return f"/teacher/homework/{homework.id}"
