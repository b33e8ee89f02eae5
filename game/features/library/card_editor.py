"""Add or change one card."""

from functools import partial

from game.decks.deck import Card, Deck, with_cards
from game.decks.diagrams import EXAMPLES
from game.errors import UserError
from game.features.library.card_form import (
    DESCRIPTIONS,
    MAY_HAVE_MATHS,
    as_typed,
    blank_card,
    checked,
    form_of,
)
from game.features.library.card_page import CardPage, find
from game.features.library.edits import Clashes
from game.features.library.screens.card_editor import card_editor
from game.features.library.screens.parts import excerpt
from game.features.library.typesetting import formulas_for, typeset
from game.rules.cards import QuestionCard
from game.shell.picture_files import MOST_BYTES
from game.shell.widgets.screen import Screen
from game.shell.widgets.text import isolated
from game.storage.drafts import DRAFT
from game.storage.pictures import store_picture
from game.translation import _


class CardRemoved(Exception):
    pass


class CardEditor(CardPage):
    largest_file = MOST_BYTES
    _cards_added = 0
    _picture_for = ""  # the field that the next file was meant for

    def screen(self) -> Screen:
        return card_editor(
            f"card {self.id}:{self.card_id} {self._cards_added}",
            self.shown,
            as_typed(self.card, self.changes),
            self.deck.deck.languages,
            is_new=not self.card_id,
            unsaved=bool(self.changes),
            unpainted=list(filter(self._has_unpainted_marks, self._picture_fields)),
            offered=self._offered(),
            error=self.error,
        )

    async def typed(self, name: str, value: str) -> None:
        if name == "picture_for":
            self._picture_for = value
        elif name != "example":
            self.fill_in({name: value})
        elif self.shown["diagram"].strip() in ("", *map(str.strip, EXAMPLES.values())):
            self.fill_in({"diagram": EXAMPLES.get(value, "")})
        else:
            self.shell.notices.say(
                _("Clear your diagram first, so that the example does not replace it.")
            )

    async def received(self, name: str, data: bytes) -> None:
        field, self._picture_for = self._picture_for or self._picture_fields[0], ""
        url = await self.shell.device.shrink_picture(data)
        new = {field: await store_picture(self.shell.database, url)}
        if self.shown[field]:
            self._change_with_undo(new, _("The picture was replaced. Check its description."))
        else:
            self.fill_in(new)
            self.shell.notices.say(_("The picture was added."))

    def on_web_address(self) -> None:
        self.shell.notices.say(
            _(
                "Huddle fetches nothing from a web address. To use a picture from the web, copy"
                " the picture itself, or save it and choose the file."
            )
        )

    def on_mark_picture(self, field: str) -> None:
        self.shell.navigation.go(self.search.picture_route(self.id, self.card_id, field))

    def on_remove_picture(self, field: str) -> None:
        describes_diagram = field == "picture" and self.shown["diagram"].strip()
        cleared = [field] if describes_diagram else [field, DESCRIPTIONS[field]]
        self._change_with_undo(dict.fromkeys(cleared, ""), _("The picture was removed."))

    def on_typeset(self) -> None:
        self._change_with_undo(self._typeset(), _("The maths was typeset."))

    async def on_save(self, then: str = "") -> None:
        new = [field for field in self._picture_fields if self.changes.get(field)]
        if all(self.shown[DESCRIPTIONS[field]].strip() for field in new):
            await self._save(then)
        else:
            checked(self.card, self.changes)  # what must be mended comes up first
            self.ask_for_a_description(partial(self._save, then))

    def on_cancel(self) -> None:
        def throw_away() -> None:
            self.finish()
            self.leave()

        if self.changes:
            self.shell.dialogs.ask(
                _("Throw away what you typed?"),
                _("It has not been saved."),
                {_("Throw it away"): throw_away},
            )
        else:
            throw_away()

    @property
    def _picture_fields(self) -> list[str]:
        return [field for field in DESCRIPTIONS if field in self.shown]

    def _has_unpainted_marks(self, field: str) -> bool:
        work = self.shell.local.read(DRAFT, self.marks_draft(self.shown[field])) or {}
        return work.get("marks", "") != work.get("painted", "")

    def _offered(self) -> dict[str, str]:
        texts = (self.shown[name] for name in self._typeset())
        return {typed: it for text in texts for typed, it in formulas_for(text).items()}

    def _typeset(self) -> dict[str, str]:
        """The fields that would change: none, if that would part the answer from its choice."""
        texts = {name: text for name, text in self.shown.items() if name in MAY_HAVE_MATHS}
        changes = {name: new for name, text in texts.items() if (new := typeset(text)) != text}
        before, after = (as_typed(self.card, self.changes | it) for it in ({}, changes))
        if isinstance(before, QuestionCard) and isinstance(after, QuestionCard):
            return {} if before.one_choice_is_right and not after.one_choice_is_right else changes
        return changes

    def _change_with_undo(self, changes: dict[str, str], news: str) -> None:
        before = {name: self.shown[name] for name in changes}

        def undo() -> None:
            if any(self.shown[name] != text for name, text in changes.items()):
                raise UserError(_("You have typed there since, so that was not undone."))
            self.fill_in(before)

        self.fill_in(changes)
        self.shell.notices.say(news, undo)

    async def _save(self, then: str = "", *, even_if_removed: bool = False) -> None:
        new = partial(self._saved_in, may_add=even_if_removed or not self.card_id)
        try:
            await self.shell.library.change(self.id, new)
        except Clashes as clashes:
            return self.ask_which_to_keep(clashes, self._save)
        except CardRemoved:
            return self._ask_to_bring_back()
        card = as_typed(self.card, self.changes)
        self.finish()
        if then == "another":
            await self._start_another(card)
        else:
            self.leave()
        self.shell.notices.say(_("“{card}” was saved.", card=isolated(excerpt(card))))
        return None

    def _saved_in(self, deck: Deck, *, may_add: bool) -> Deck:
        """Only the fields that were changed here are written."""
        if stored := find(deck, self.card.id):
            card = checked(stored, self.edits.checked_against(form_of(stored)))
            return with_cards(deck, (card if it is stored else it for it in deck.cards))
        card = checked(self.card, self.changes)
        if not may_add:
            raise CardRemoved
        return with_cards(deck, [*deck.cards, card])

    def _ask_to_bring_back(self) -> None:
        async def bring_back() -> None:
            await self.shell.library.bring_back_card(self.id, self.card_id)
            await self._save(even_if_removed=True)

        self.shell.dialogs.ask(
            _("This card has been removed from the deck"),
            _("Do you want it back, with your changes?"),
            {_("Bring it back and save"): bring_back},
        )

    async def _start_another(self, saved: Card) -> None:
        await self.load()
        topic = {"topic": form_of(saved).get("topic", "")}
        self.card = as_typed(blank_card(self.deck.deck, self.shell.new_id()), topic)
        self._cards_added += 1
