"""One pupil's page, for a parents' evening."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.classroom.missed_cards import latest_try, still_missed
from game.classroom.school_class import Pupil
from game.classroom.score import Score
from game.classroom.sheet import MarkedAnswer
from game.classroom.sitting import Sitting
from game.errors import UserError
from game.features.reports.next_step import NextStep, find_card
from game.features.reports.progress_page import ProgressPage
from game.features.reports.screens.pupil_progress import ToPractise, Work, pupil_progress
from game.shell.list_page import ListPage
from game.shell.played_cards import played_cards
from game.shell.shell import Shell
from game.shell.widgets.private import names_hidden
from game.shell.widgets.screen import Screen
from game.storage.progress import entries_of
from game.translation import _

CARDS_SHOWN = 4
WORK_A_PAGE = 5


class PupilProgress(ProgressPage, ListPage):
    def __init__(self, shell: Shell, class_id: str, id: str) -> None:
        super().__init__(shell, class_id)
        self._id = id

    def pupils(self) -> Sequence[Pupil]:
        if (pupil := self.group.pupil(self._id)) is None:
            raise UserError(_("That pupil is not in this class."))
        return [pupil]

    async def load(self) -> None:
        await super().load()
        [pupil], shell, by_app = self.pupils(), self.shell, self.scope.by_app
        sittings = await self.latest_sittings([pupil])
        self._missed = still_missed(sittings, [pupil])
        self._cards = [
            ToPractise(card, await self._chosen(*latest_try(sittings, pupil, missed)))
            for missed in self._missed[:CARDS_SHOWN]
            if (card := await find_card(shell, missed))
        ]
        self._work = [
            Work(key, entry.when, entry.title, score)
            for key, entry in await entries_of(shell.storage, pupil, self.progress.months[pupil.id])
            for whole in [Score.total(entry.topics.values())]
            if (score := whole.by_app if by_app else whole).asked
        ]

    def screen(self) -> Screen:
        if self.hides_names:
            return names_hidden()
        work = self.paged(self._work, WORK_A_PAGE)
        return pupil_progress(self.scope, self.progress, self.ever, self._cards, work, self.error)

    async def on_review(self) -> None:
        await (await self._next_step()).make_lesson()

    async def on_homework(self) -> None:
        await (await self._next_step()).make_homework()

    def on_unmatch(self, key: str) -> None:
        self.shell.dialogs.ask(
            _("Are these another pupil’s answers?"),
            _("They leave this page, and you can then choose whose they are."),
            {_("Choose whose they are"): partial(self._unmatch, key)},
        )

    async def _chosen(self, sitting: Sitting, answer: MarkedAnswer) -> str:
        played = await played_cards(self.shell, [sitting])
        return answer.chosen_on(played[sitting.key].get(answer.card))

    async def _unmatch(self, key: str) -> None:
        [pupil] = self.pupils()

        def without_her(sitting: Sitting) -> Sitting:
            return sitting.with_each_sheet(
                lambda it: (
                    replace(it, pupil="", name=it.name or pupil.given)
                    if it.pupil in pupil.ids
                    else it
                )
            )

        await self.answers.change([key], without_her)
        self.shell.navigation.go(f"/teacher/matching?result={key}")

    async def _next_step(self) -> NextStep:
        return await NextStep.on(self.shell, self._missed, self.group, self.pupils())
