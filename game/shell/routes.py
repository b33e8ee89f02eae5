"""Which page each address shows, and who may open it. Addresses are public, so none may go."""

import re
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import unquote

from game.games import REGISTER


class Who(Enum):
    PUPILS = auto()  # opening it locks the teacher's pages again
    TEACHERS = auto()  # the PIN guards it
    ANYONE = auto()  # neither: for reading that a teacher may pass through


class Answers(Enum):
    NONE = auto()
    SHOWN = auto()  # refused while this tablet plays a lesson's game


class Route(NamedTuple):
    path: str  # `{id}`, `{game}` and `{rest}` are passed to the page, and `[…]` may be absent
    who: Who
    answers: Answers
    page: str  # an entry point under game.features, so that it loads only when it is needed

    @property
    def entry_point(self) -> str:
        return f"game.features.{self.page}"


PUPILS, TEACHERS, ANYONE = Who
NONE, SHOWN = Answers

ROUTES = [
    Route("/", PUPILS, NONE, "home.home:Home"),
    Route("/{game}", PUPILS, NONE, "play.set_up:SetUp"),
    Route("/{game}/rules", PUPILS, NONE, "play.set_up:HowToPlay"),
    Route("/play/{id}", PUPILS, NONE, "play.resume:Resume"),
    Route("/practice", PUPILS, SHOWN, "practice.choosing:ChooseCards"),
    Route("/practice/{id}", PUPILS, SHOWN, "practice.after_game:AfterGame"),
    Route("/practice/round/{id}", PUPILS, SHOWN, "practice.practising:Practise"),
    # Lessons, at a table
    Route("/scan", PUPILS, NONE, "lessons.scan:Scan"),
    Route("/part/{rest}", PUPILS, NONE, "lessons.scan:Scan"),
    Route("/lesson", PUPILS, NONE, "lessons.join:Join"),
    Route("/lesson/{rest}", PUPILS, NONE, "lessons.join:ReceiveLesson"),
    Route("/hand-in", PUPILS, NONE, "lessons.hand_in:HandInList"),
    Route("/hand-in/{id}", PUPILS, NONE, "lessons.hand_in:HandIn"),
    # Lessons, for the teacher
    Route("/teacher/lessons", TEACHERS, NONE, "lessons.lesson_list:LessonList"),
    Route("/teacher/lessons/new", TEACHERS, NONE, "lessons.new_lesson:NewLesson"),
    Route("/teacher/lessons/{id}", TEACHERS, NONE, "lessons.lesson_code:LessonCode"),
    Route("/teacher/collect[/{id}]", TEACHERS, NONE, "lessons.collect:Collect"),
    Route("/results/{rest}", TEACHERS, NONE, "lessons.collect:ReceiveResult"),
    Route("/teacher/lessons/{id}/report", TEACHERS, SHOWN, "reports.report:ClassReport"),
    # Answer cards
    Route("/teacher/room", TEACHERS, NONE, "whole_class.answer_cards.try_room:TryRoom"),
    Route(
        "/teacher/answer-cards",
        TEACHERS,
        NONE,
        "whole_class.answer_cards.printing:PrintAnswerCards",
    ),
    # The whole class, on the projector
    Route("/teacher/play", TEACHERS, NONE, "whole_class.set_up:SetUp"),
    Route("/teacher/play/{id}", TEACHERS, SHOWN, "whole_class.resume:ResumeWithClass"),
    # A class's answers
    Route("/teacher/classes/{id}/report", TEACHERS, NONE, "reports.class_progress:ClassProgress"),
    Route(
        "/teacher/classes/{id}/report/{id}", TEACHERS, SHOWN, "reports.pupil_progress:PupilProgress"
    ),
    Route("/teacher/classes/{id}/grades", TEACHERS, NONE, "reports.grades:Grades"),
    Route("/teacher/matching", TEACHERS, NONE, "reports.matching:Matching"),
    # Homework
    Route("/homework", PUPILS, NONE, "homework.receiving:MyHomeworkList"),
    Route("/homework/{rest}", PUPILS, NONE, "homework.receiving:ReceiveHomework"),
    Route("/my-homework/{id}[/{id}]", PUPILS, SHOWN, "homework.receiving:DoHomework"),
    Route("/course", PUPILS, NONE, "homework.scorm.in_course:InCourse"),
    Route("/teacher/homework", TEACHERS, NONE, "homework.homework_list:HomeworkList"),
    Route("/teacher/homework/new", TEACHERS, NONE, "homework.setting:NewHomework"),
    Route("/teacher/homework/{id}", TEACHERS, NONE, "homework.sending:SendHomework"),
    Route("/teacher/homework/{id}/hand-ins", TEACHERS, NONE, "homework.collecting:HandIns"),
    Route("/handed-in/{rest}", TEACHERS, NONE, "homework.collecting:ReceiveHandIn"),
    # Classes
    Route("/teacher/classes", TEACHERS, NONE, "classes.my_classes:MyClasses"),
    Route("/teacher/classes/new", TEACHERS, NONE, "classes.roster_page:RosterPage"),
    Route("/teacher/classes/{id}", TEACHERS, NONE, "classes.class_details:ClassDetails"),
    Route("/teacher/classes/{id}/roster", TEACHERS, NONE, "classes.roster_page:RosterPage"),
    Route("/teacher/classes/{id}/teams", TEACHERS, NONE, "classes.teams:Teams"),
    Route(
        "/teacher/classes/{id}/pupils/{id}", TEACHERS, NONE, "classes.pupil_details:PupilDetails"
    ),
    # Cards
    Route("/teacher/import", TEACHERS, NONE, "importing.importing:Import"),
    Route("/teacher/decks", TEACHERS, NONE, "library.deck_list:DeckList"),
    Route("/teacher/decks/{id}", TEACHERS, SHOWN, "library.deck_page:DeckPage"),
    Route("/teacher/decks/{id}/card", TEACHERS, SHOWN, "library.card_editor:CardEditor"),
    Route(
        "/teacher/decks/{id}/card/picture", TEACHERS, SHOWN, "library.picture_editor:PictureEditor"
    ),
    Route("/teacher/decks/{id}/share", TEACHERS, SHOWN, "library.sharing:Share"),
    Route("/teacher/decks/{id}/print", TEACHERS, SHOWN, "library.printing:PrintCards"),
    Route("/deck/{rest}", TEACHERS, SHOWN, "library.sharing:ReceiveDeck"),
    Route("/teacher/embed", TEACHERS, NONE, "library.embed:Embed"),
    Route("/teacher/print", TEACHERS, NONE, "query.printing:PrintBoard"),
    # The teacher's door, and this device
    Route("/teacher", TEACHERS, NONE, "device.door:Door"),
    Route("/teacher/guide", ANYONE, NONE, "device.reading:Guide"),
    Route("/teacher/privacy", ANYONE, NONE, "device.reading:Privacy"),
    Route("/teacher/tablet", TEACHERS, NONE, "device.this_tablet:ThisTablet"),
    Route("/teacher/storage", TEACHERS, NONE, "device.storage_page:StoragePage"),
]

_PATTERNS = {"game": f"({'|'.join(REGISTER)})", "id": r"([\w-]+)", "rest": "(.*)"}


def find(address: str) -> tuple[Route, tuple[str, ...]] | None:
    """The route for what follows the `#`, with the parts of it that vary."""
    path = "/" + unquote(address.partition("?")[0]).strip("/")
    for route in ROUTES:
        pattern = route.path.replace("[", "(?:").replace("]", ")?").format_map(_PATTERNS)
        if found := re.fullmatch(pattern, path):
            return route, found.groups("")
    return None
