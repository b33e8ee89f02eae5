"""A list of answers that stands apart from its questions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from game.decks.importing.styled import Styled, text_of
from game.decks.importing.text import comparable
from game.decks.importing.worksheets import wording
from game.decks.importing.worksheets.choices import Choice, lettered_at
from game.decks.importing.worksheets.keys import named_by
from game.decks.importing.worksheets.lines import BARE, Kind, Label, Line, label_of
from game.decks.importing.worksheets.question import Question
from game.translation import _

_KEY = r"\(?(?:[A-Ha-h](?:[,&] ?[A-H](?![\w.])|(?!))*+|T|F|(?i:true|false))\)?(?![^\W\d])"
_SHORT_ENTRY = re.compile(rf"(?:Q|Câu )?(\d{{1,4}}+)\s?(?:[-=]>|[.):=\-–→])?\s*+({_KEY})[\s,;.|]*+")
_SHORT_ENTRIES = re.compile(rf"(?:{_SHORT_ENTRY.pattern}|(?!))++")
_NEXT_ENTRY = re.compile(r"[,;]?\s++(?=(\d{1,4})[.)]\s)")
_ROW_NUMBER = re.compile(r"Q?(\d{1,4})[.)]?")
_ARROW_ENTRY = re.compile(r"Q?(\d{1,4}+)\s?(?:→|[-=]>)\s*+")
_FEWEST_UNHEADED = 3
_MOST_NUMBERED_CHOICES = 5
_LONE_KEY = re.compile(rf"{_KEY}\.?")
_HEADING_TAIL = re.compile(
    r"\W*+(?:(?:and|with|to|for|y|et|und)\b[^:.]{0,40}|\([^()]*\)|[-–—:] [^\d]{4,40})?\W*+"
)


@dataclass
class Entry:
    number: int
    answer: list[Line]
    why: list[Line] = field(default_factory=list)
    section: str = ""  # the heading that it stands under


def key_list_at(
    lines: Sequence[Line], at: int, earlier: Sequence[Question]
) -> tuple[list[Entry], int]:
    """The entries of a list that starts here, if one does, and where it ends."""
    line = lines[at]
    if not earlier or line.literal or line.spoken:
        return [], at
    heading = wording.KEY_HEADING.match(line.text[:80]) if line.kind is not Kind.NUMBER else None
    if heading and not line.asks:
        rest = replace(line, styled=line.styled[heading.end() :].strip())
        rest.styled = rest.styled[len(rest.text) - len(rest.text.lstrip(":：-– ")) :]
        rest.label = label_of(rest.text)
        own = _entries_in(rest) or _letters_in(rest, earlier[-1])
        goes_on = any(_SHORT_ENTRIES.fullmatch(it.text) for it in lines[at + 1 : at + 2])
        if len(own) > 1 or (own and goes_on):
            return _entries(lines, at + 1, own)
        is_alone = not _is_mid_sentence(line) and _HEADING_TAIL.fullmatch(line.text, heading.end())
        if is_alone and not _is_about_one(lines, at, earlier):
            return _entries(lines, at + 1, [])
    if _starts_again(lines, at, earlier):
        return _entries(lines, at, [])
    return [], at


def unheaded_list_at(
    lines: Sequence[Line], at: int, questions: Sequence[Question]
) -> tuple[list[Entry], int]:
    """The numbers of some open questions once more, each with a few words that ask nothing."""
    again = lines[at : at + len(questions)]
    after = lines[at + len(again) : at + len(again) + 1]
    goes_on = any(it.kind is Kind.NUMBER and it.label.ordinal != 1 for it in after)
    is_apart = lines[at].after_gap or len(again) > _MOST_NUMBERED_CHOICES
    if len(again) < max(_FEWEST_UNHEADED, len(questions)) or not is_apart or goes_on:
        return [], at
    if sum(it.stem[-1].asks for it in questions if it.stem) < 0.75 * len(questions):
        return [], at
    for number, (question, line) in enumerate(zip(questions, again, strict=True), 1):
        is_open = not question.choices and not question.is_answered
        is_again = line.kind is Kind.NUMBER and line.label.ordinal == number
        is_task = line.asks or wording.TASK.match(line.body.text) or line.text.endswith((".", ":"))
        if (
            not (is_open and is_again and question.posed)
            or is_task
            or question.number not in (0, number)
        ):
            return [], at
    if _has_choices(lines, at + len(again) - 1):
        return [], at
    for question in questions:
        question.guesses.append(_("The list under the questions was taken as their answers."))
    return _entries(lines, at, [])


def apply_key_list(entries: Sequence[Entry], questions: Sequence[Question]) -> list[Entry]:
    """Give each question its entry. Returns those that fit no question."""
    posed = [question for question in questions if question.posed]
    numbered = [question for question in posed if question.number]
    by_number: dict[int, list[Question]] = defaultdict(list)
    wanted: dict[int, list[Entry]] = defaultdict(list)
    for place, question in enumerate(numbered or posed, 1):
        by_number[question.number or place].append(question)
    for entry in entries:
        wanted[entry.number].append(entry)
    counted = not numbered or not all(
        line.label.ordinal for it in entries for line in it.answer[:1]
    )
    out_of_step = (counted and len(entries) != len(numbered or posed)) or any(
        not by_number[number] for number in wanted
    )
    sections = _sections(questions)
    fitting = _list_as_long(numbered, len(entries))
    spare: list[Entry] = []
    for number, alike in wanted.items():
        candidates = by_number[number]
        if len(alike) > 1 or len(candidates) > 1:
            candidates = _by_section(alike, candidates, sections) or candidates
        if len(candidates) > len(alike):
            likely = [it for it in candidates if not it.is_answered]
            lettered = all(_LONE_KEY.fullmatch(it.answer[0].body.text) for it in alike)
            candidates = [it for it in likely if it.choices or not lettered] or likely or candidates
            candidates.sort(key=lambda it: id(it) not in fitting)
        for entry, question in zip(alike, candidates, strict=False):
            if out_of_step or len(candidates) != len(alike):
                question.doubts.append(
                    _("The list of answers does not match the questions one for one.")
                )
            _answer(question, entry)
        spare += alike[len(candidates) :]
    return spare


def _list_as_long(questions: Sequence[Question], length: int) -> set[int]:
    """Steps and examples are numbered too. These are the `id`s of a list as long as the key."""
    starts = [at for at, question in enumerate(questions) if question.number == 1]
    lists = (questions[start:end] for start, end in pairwise([*starts, len(questions)]))
    return {id(question) for it in lists if len(it) == length for question in it}


def _sections(questions: Sequence[Question]) -> dict[int, str]:
    """The heading that each question stands under, by the question's `id`."""
    section, sections = "", {}
    for question in questions:
        if not question.posed and question.stem and question.stem[0].is_heading:
            section = question.stem[0].text
        sections[id(question)] = section
    return sections


def _by_section(
    entries: Sequence[Entry], questions: Sequence[Question], sections: dict[int, str]
) -> list[Question]:
    """Where each section counts from 1, the key may leave one out or give them in another order."""
    named = {_section_name(sections[id(it)]): it for it in questions}
    names = [_section_name(it.section) for it in entries]
    is_clear = len(named) == len(questions) and len(set(names)) == len(names) and all(names)
    return [named[name] for name in names] if is_clear and named.keys() >= {*names} else []


def _section_name(heading: str) -> str:
    """“Part B” is the same as “Part B: Short answers”."""
    found = wording.SECTION.match(heading)
    return comparable(found[0] if found else heading)


def _answer(question: Question, entry: Entry) -> None:
    if not question.is_answered:
        question.answer, question.why = entry.answer, question.why or entry.why
    elif not _agree(question.given_answer().text, entry.answer[0].body.text, question.choices):
        question.doubts.append(_("The list of answers says something else for this question."))


def _agree(one: str, other: str, choices: Sequence[Choice]) -> bool:
    places = named_by(one, choices).places if choices else frozenset()
    return one == other or (bool(places) and places == named_by(other, choices).places)


def _is_mid_sentence(line: Line) -> bool:
    """Any printed line of a paragraph may have the word “answers” in it."""
    is_prose = line.text.endswith(".") or len(line.text.split()) > 4
    return is_prose and line.text[:1].islower() and not line.after_gap


def _is_about_one(lines: Sequence[Line], at: int, earlier: Sequence[Question]) -> bool:
    """Under one question, “Answers:” may head its choices, or come before the next question."""
    following = lines[at + 1] if at + 1 < len(lines) else None
    if (
        following is None
        or lettered_at(lines, at + 1, wrapped=False)
        or following.kind is Kind.BULLET
    ):
        return True
    return following.kind is Kind.NUMBER and 0 < earlier[-1].number < following.label.ordinal


def _starts_again(lines: Sequence[Line], at: int, earlier: Sequence[Question]) -> bool:
    """Without a heading, a key is the first question's number again, with only a letter."""
    if not lines[at].text[:1].isdigit() or not (earlier[-1].choices or earlier[-1].number > 1):
        return False
    if earlier[-1].stem and lines[at].level > earlier[-1].stem[0].level:
        return False  # numbered choices, which name the letters in a picture
    short = [
        it
        for line in lines[at : at + 2]
        if _SHORT_ENTRIES.fullmatch(line.text)
        for it in _entries_in(line)
    ]
    return (
        len(short) > 1
        and short[0].number == 1
        and short[1].number > 1
        and bool(_SHORT_ENTRIES.fullmatch(lines[at].text))
    )


def _entries(lines: Sequence[Line], at: int, entries: list[Entry]) -> tuple[list[Entry], int]:
    """They end where a question with choices starts, or the next quiz does."""
    end, section = at, ""
    for at in range(end, len(lines)):
        line, last = lines[at], entries[-1] if entries else None
        section = line.text if line.is_heading and line.kind is not Kind.NUMBER else section
        repeats = at + 1 < len(lines) and lines[at + 1].kind is Kind.ANSWER
        if (
            line.spoken
            or line.is_farewell
            or _has_choices(lines, at)
            or (line.kind is Kind.NUMBER and line.asks and not repeats)
        ):
            break
        if found := _entries_in(line) or _rows_in(line):
            entries += (replace(entry, section=section) for entry in found)
        elif last and line.kind is Kind.LETTER and _is_in_parts(last, line):
            last.answer.append(line)
        elif _LONE_KEY.fullmatch(line.text) and not (last and last.answer[0].label.ordinal):
            entries.append(Entry(len(entries) + 1, [replace(line, label=Label())]))
        elif not last:
            if at > end + 3 or line.asks:
                break
            continue
        elif line.kind is Kind.ANSWER or not last.answer[0].body.text:
            skip = line.label.end if line.kind is Kind.ANSWER else 0
            last.answer = [replace(line, label=Label(Kind.ANSWER, skip, last.number))]
        elif line.kind in (Kind.WHY, Kind.SOLUTION):
            last.why.append(line)
        elif line.is_heading or line.after_gap or line.kind is Kind.IGNORED or end < at:
            if at > end + 3:
                break
            continue
        else:
            (last.why or last.answer).append(line)
        end = at + 1
    return entries, end


def _is_in_parts(entry: Entry, line: Line) -> bool:
    return not entry.answer[0].body.text and not entry.why and line.label.style != BARE


def _letters_in(line: Line, last: Question) -> list[Entry]:
    """As in “B, A, A”. Were they in order and all different, they might be one question's keys."""
    letters = re.split(r"[,;]? |[,;]", line.text.removesuffix("."))
    is_list = len(letters) == last.number and letters != sorted(set(letters))
    if not is_list or not all(map(_LONE_KEY.fullmatch, letters)):
        return []
    return [
        Entry(number, [replace(line, styled=Styled(letter), label=Label())])
        for number, letter in enumerate(letters, 1)
    ]


def _rows_in(line: Line) -> list[Entry]:
    """A table of numbers, answers and perhaps explanations."""
    entries = []
    for index, row in enumerate(line.table.rows if line.table else ()):
        texts = [*map(text_of, row)]
        if len(texts) in (2, 3) and (number := _ROW_NUMBER.fullmatch(texts[0])):
            label = Label(Kind.ANSWER, ordinal=int(number[1]))
            cells = [Line(line.place, Styled(text), label) for text in texts[1:]]
            entries.append(Entry(label.ordinal, cells[:1], cells[1:]))
        elif index:
            return []
    return entries


def _has_choices(lines: Sequence[Line], at: int) -> bool:
    if lines[at].kind is Kind.LETTER or (lines[at].kind is Kind.NUMBER and not lines[at].body.text):
        return False  # the answers to a question's parts
    ahead = range(at + 1, min(at + 3, len(lines)))
    for index in ahead:
        if lettered_at(lines, index, wrapped=False):
            return not _LONE_KEY.fullmatch(lines[index].text)
        if lines[index].kind is not Kind.TEXT:
            break
    return False


def _entries_in(line: Line) -> list[Entry]:
    def entry(number: int, start: int, end: int | None) -> Entry:
        label = Label(Kind.ANSWER, ordinal=number)
        return Entry(number, [replace(line, styled=line.styled[start:end].strip(), label=label)])

    if _SHORT_ENTRIES.fullmatch(line.text):
        return [entry(int(it[1]), *it.span(2)) for it in _SHORT_ENTRY.finditer(line.text)]
    if arrow := _ARROW_ENTRY.match(line.text):
        return [entry(int(arrow[1]), arrow.end(), None)]
    if line.kind is not Kind.NUMBER or not line.label.ordinal:
        return []
    entries, number, start = [], line.label.ordinal, line.label.end
    for found in _NEXT_ENTRY.finditer(line.text, start):
        if int(found[1]) == number + 1:
            entries.append(entry(number, start, found.start()))
            number, start = number + 1, found.end() + len(found[1]) + 1
    if (label := label_of(line.text[start:])).kind is Kind.ANSWER:
        start += label.end
    return [*entries, entry(number, start, None)]
