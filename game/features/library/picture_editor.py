"""Crop, label and patch one of a card's pictures, and make a card for each label."""

from dataclasses import replace

from game.decks.deck import Deck, with_cards
from game.errors import UserError
from game.features.library.card_form import DESCRIPTIONS, checked
from game.features.library.card_page import CardPage
from game.features.library.marks import Drag, Marks
from game.features.library.screens.picture_editor import LETTER, TOOL, picture_editor
from game.rules.cards import QuestionCard
from game.shell.widgets.screen import Screen
from game.storage.drafts import DRAFT
from game.storage.pictures import PICTURE, store_picture
from game.translation import _, ngettext


class PictureEditor(CardPage):
    """The marks are a draft of their own, beside the id of the picture as it was without them.

    So they can be undone until the card is saved. The card gets a copy with them painted in.
    """

    _field = ""  # of the card's form
    _draft_id = ""
    _url = ""

    async def opened(self) -> None:
        await super().opened()
        field = self.shell.navigation.params.get("of", "")
        if field not in DESCRIPTIONS or not (picture := self.shown.get(field)):
            return self._back_to_the_card()
        self._field, self._draft_id = field, self.marks_draft(picture)
        self._work = self.shell.local.read(DRAFT, self._draft_id) or {}
        self._work.setdefault("source", picture)
        self._url = await self.shell.database.read(PICTURE, self._work["source"]) or ""
        if not self._url:
            self._back_to_the_card()
            self.shell.notices.say(_("This card’s picture is not on this device."))
        return None

    async def load(self) -> None:
        await super().load()
        if self._draft_id:
            self._catch_up_with_other_tabs()

    def screen(self) -> Screen:
        return picture_editor(
            self._draft_id,
            self._url,
            self._marks,
            {"wording": self._wording, "alt": self.shown[DESCRIPTIONS[self._field]], **self._work},
            makes_cards=self._field == "picture",
            back=self.search.editor_route(self.id, self.card_id),
            error=self.error,
        )

    async def typed(self, name: str, value: str) -> None:
        if name == "alt":
            self.fill_in({DESCRIPTIONS[self._field]: value})
        else:
            self._keep({name: value})

    def on_mark(self, drag: str) -> None:
        self._keep({"marks": str(self._marks.after(TOOL.read(self._work), Drag.read(drag)))})

    def on_undo(self) -> None:
        self._keep({"marks": str(self._marks.undone())})

    async def on_done(self) -> None:
        self._put_on_the_card(await self._painted())

    async def on_make_cards(self) -> None:
        self._cards("")  # so that a missing answer comes up first
        if self.shown["alt"].strip():
            await self._make_cards()
        else:
            self.ask_for_a_description(self._make_cards)

    @property
    def _marks(self) -> Marks:
        return Marks.read(self._work.get("marks", ""))

    @property
    def _wording(self) -> str:
        return self._work.get("wording", _("What is labelled {letter}?", letter=LETTER))

    def _catch_up_with_other_tabs(self) -> None:
        self._work = self.shell.local.read(DRAFT, self._draft_id) or self._work

    def _keep(self, changes: dict[str, str]) -> None:
        self._catch_up_with_other_tabs()
        self._work |= changes
        self.shell.local.keep(DRAFT, self._draft_id, self._work)

    async def _painted(self) -> str:
        """The id of the stored picture with the marks on it."""
        if not self._marks.steps:
            return self._work["source"]
        url = await self.shell.device.paint_marks(self._url, self._marks.to_json())
        return await store_picture(self.shell.database, url)

    def _put_on_the_card(self, picture: str) -> None:
        work = self._work | {"painted": str(self._marks)}
        self.shell.local.keep(DRAFT, self.marks_draft(picture), work)
        self.fill_in({self._field: picture})
        self._back_to_the_card()

    def _cards(self, picture: str) -> list[QuestionCard]:
        """Raises UserError if one is not sound."""
        if LETTER not in self._wording:
            raise UserError(_("Put {sign} in the question, where the letter goes.", sign=LETTER))
        cards = []
        shared = {name: self.shown[name] for name in ("color", "topic", "standards", "alt")}
        for letter in self._marks.labels:
            if not (answer := self._work.get(f"answer_{letter}", "").strip()):
                raise UserError(_("Type the answer for label {letter}.", letter=letter))
            texts = {"question": self._wording.replace(LETTER, letter), "answer": answer}
            card = checked(QuestionCard(self.shell.new_id(), "blue", "", ""), shared | texts)
            assert isinstance(card, QuestionCard)
            cards.append(replace(card, picture=picture))
        return cards

    async def _make_cards(self) -> None:
        cards = self._cards(picture := await self._painted())

        def with_them(deck: Deck) -> Deck:
            return with_cards(deck, [*deck.cards, *cards])

        await self.shell.library.change(self.id, with_them)
        self._keep({f"answer_{letter}": "" for letter in self._marks.labels})
        if self.card_id or self.changes.keys() - {"picture", "alt", "color", "topic", "standards"}:
            self._put_on_the_card(picture)  # she was writing a card of her own too
        else:
            self.finish()
            self.leave()
        self.shell.notices.say(
            ngettext("{count} card was added.", "{count} cards were added.", len(cards))
        )

    def _back_to_the_card(self) -> None:
        self.shell.navigation.go(self.search.editor_route(self.id, self.card_id), replace=True)
