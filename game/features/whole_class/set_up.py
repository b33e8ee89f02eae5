"""Put a deck on the projector: one tap for the deck, and one for the game."""

from dataclasses import asdict, replace
from math import ceil
from typing import Any

from game.classroom.lesson import new_lesson_id
from game.classroom.school_class import SchoolClass
from game.decks.library_deck import LibraryDeck
from game.errors import UserError
from game.features.play.card_choice import CardChoice, form_changes
from game.features.play.definition import load_game
from game.features.play.saved_games import OffersSavedGames
from game.features.play.seating import keep_new_game
from game.features.whole_class.plan import Activity, Plan
from game.features.whole_class.screens import set_up
from game.features.whole_class.screens.set_up import ANSWERING, LENGTH, TEAMS
from game.match.match import Match
from game.match.save import GameSave
from game.rules.cards import Json
from game.shell.list_page import ListPage
from game.shell.widgets.pieces import PIECES, piece_name
from game.shell.widgets.screen import Screen
from game.storage.classes import Classes
from game.storage.games import saved_games
from game.translation import _

DECKS_A_PAGE = 36
CARDS = {"short": 8, "medium": 16, "long": 24}  # in InterActions, rounded up to whole rounds
FINISH = {"short": 8, "medium": 12, "long": 20}
SMALLEST_TEAM = 2  # or its result would be a single pupil's

_UNTIMED = {"seconds": "0", "minutes": "0"}


class SetUp(OffersSavedGames, ListPage):
    deck: LibraryDeck | None = None

    async def opened(self) -> None:
        self.keep_form_as("whole-class")
        params = self.shell.navigation.params
        if "class" in params:
            await self.typed("class", params["class"])
            # Or a reload would undo her choice of another class.
            self.shell.navigation.show(set_up.route(params.get("deck", "")))
        self._deck_id = params.get("deck", "")
        if self._deck_id and self._deck_id != self.form.get("deck"):
            self.change_form(form_changes("deck", self._deck_id))

    async def load(self) -> None:
        library = self.shell.library
        if not self._deck_id:
            self._decks = self.paged(await library.headings(), DECKS_A_PAGE)
            return
        self.deck = await library.get(self._deck_id)
        if self.deck is None:
            raise UserError(_("That deck is not on this tablet. Choose other cards."))
        self._classes = await Classes(self.shell.storage).headings()

    def screen(self) -> Screen:
        if self.deck:
            return set_up.choose_game(self.deck, self._classes, self.form, self.error)
        saves = {id: it for id, it in saved_games(self.shell.local).items() if it.whole_class}
        return set_up.choose_deck(self._decks, self.to_continue(saves)[:2])

    async def typed(self, name: str, value: str) -> None:
        await super().typed(name, value)
        if name == "class" and (group := await self._class()) and len(group.teams) in TEAMS.values:
            self.change_form({TEAMS.name: str(len(group.teams))})

    def on_other_way(self, id: str) -> None:
        self.shell.navigation.go(set_up.route(id), replace=True)

    async def on_interactions(self) -> None:
        rounds = ceil(CARDS[LENGTH.read(self.form)] / TEAMS.read(self.form))
        await self._start("interactions", {"whole_class": True, "end": {"rounds": rounds}})

    async def on_quick_check(self, cards: str) -> None:
        options = {"whole_class": True, "end": {"rounds": int(cards)}}  # it stops well before
        await self._start("quick_check", options, int(cards))

    async def on_query(self) -> None:
        await self._start("query", {"app_master": True, "finish": FINISH[LENGTH.read(self.form)]})

    async def _start(self, activity: Activity, options: Json, most_cards: int = 0) -> None:
        shell, teams = self.shell, TEAMS.read(self.form)
        game = await load_game(shell, "query" if activity == "query" else "interactions")
        form: dict[str, Any] = {**game.new_defaults, **_UNTIMED, **self.form}
        choice = await CardChoice.load(shell.library, game, form, game.usual_players)
        in_play, cards = choice.in_play(), choice.cards
        singly = activity != "query" and ANSWERING.read(self.form) == "cards"
        plan = Plan(activity, teams, min(most_cards, len(cards)))
        if group := await self._class():
            if singly and activity == "interactions" and len(group.pupils) < SMALLEST_TEAM * teams:
                raise UserError(_("Choose fewer teams, so that no pupil is a team alone."))
            plan = _with_class(plan, group)
        options = game.rules_options(choice.settings, cards, 0) | options
        save = GameSave(
            record=Match(game.name, map(piece_name, list(PIECES)[:teams]), options).record,
            seed=shell.device.random(),
            settings=choice.settings.to_form(),
            cards=in_play,
            whole_class=asdict(plan),
            screen={"answer_cards": singly},
        )
        id = new_lesson_id(shell.device.now(), shell.device.random())  # its report is a lesson's
        await keep_new_game(shell, id, save, cards)
        shell.navigation.go(f"/teacher/play/{id}")

    async def _class(self) -> SchoolClass | None:
        id = self.form.get("class")
        return await Classes(self.shell.storage).get(id) if id else None


def _with_class(plan: Plan, group: SchoolClass) -> Plan:
    numbers = {pupil.id: pupil.card for pupil in group.pupils if pupil.card}
    teams = group.teams if len(group.teams) == plan.teams else ()
    return replace(
        plan,
        class_id=group.id,
        class_name=group.name,
        pupils={str(number): id for id, number in numbers.items()},
        members=[[numbers[id] for id in team if id in numbers] for team in teams],
    )
