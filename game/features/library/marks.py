"""What a teacher has done to a picture: labels, patches and a crop, one step at a time."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal, NamedTuple, Self, get_args

from game.errors import UserError
from game.rules.cards import Json
from game.translation import _

Tool = Literal["label", "patch", "crop"]
TOOLS: tuple[Tool, ...] = get_args(Tool)

WHOLE = 1000  # places are in thousandths of the picture's width and height
LABEL_SIZE = 0.07  # of the longer side of what is kept
_TAP = 20  # a finger that moves less than this has tapped
_SMALLEST_CROP = 50
_PATCH_REACH = (0.08, 0.035)  # of what is kept, each way from a tap


class Drag(NamedTuple):
    """A tap is a drag that goes nowhere. As an area, it runs from one corner to the opposite."""

    x: int
    y: int
    to_x: int
    to_y: int

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*(min(max(int(number), 0), WHOLE) for number in text.split()))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def width(self) -> int:
        return abs(self.to_x - self.x)

    @property
    def height(self) -> int:
        return abs(self.to_y - self.y)

    @property
    def is_tap(self) -> bool:
        return max(self.width, self.height) < _TAP

    @property
    def area(self) -> "Drag":
        """From the top left."""
        (left, right), (top, bottom) = sorted(self[::2]), sorted(self[1::2])
        return Drag(left, top, right, bottom)

    def holds(self, other: "Drag") -> bool:
        across = all(self.x <= x <= self.to_x for x in other[::2])
        return across and all(self.y <= y <= self.to_y for y in other[1::2])


@dataclass(frozen=True)
class Marks:
    steps: tuple[tuple[Tool, Drag], ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.findall(rf"({'|'.join(TOOLS)})((?: \d{{1,4}}){{4}})", text)
        return cls(tuple((tool, Drag.read(drag)) for tool, drag in found))

    def __str__(self) -> str:
        return "\n".join(f"{tool} {drag}" for tool, drag in self.steps)

    @property
    def crop(self) -> Drag:
        return [Drag(0, 0, WHOLE, WHOLE), *self._made_with("crop")][-1]

    @property
    def patches(self) -> list[Drag]:
        return self._made_with("patch")

    @property
    def labels(self) -> dict[str, Drag]:
        """By letter. Each is a line from what it names to where the letter is."""
        return dict(zip(ascii_uppercase, self._made_with("label"), strict=False))

    def after(self, tool: Tool, drag: Drag) -> Self:
        """Raises UserError."""
        make = {"label": self._label, "patch": self._patch, "crop": self._cropped}[tool]
        step = (tool, make(drag))
        return self if self._repeats(*step) else replace(self, steps=(*self.steps, step))

    def undone(self) -> Self:
        return replace(self, steps=self.steps[:-1])

    def to_json(self) -> Json:
        """As static/js/painting.js takes them."""
        places = {"crop": self.crop, "patches": self.patches, "labels": self.labels}
        return places | {"whole": WHOLE, "labelSize": LABEL_SIZE}

    def _made_with(self, tool: Tool) -> list[Drag]:
        return [drag for used, drag in self.steps if used == tool]

    def _repeats(self, tool: Tool, drag: Drag) -> bool:
        """As the second half of a double tap does."""
        return any(
            used == tool
            and all(abs(old - new) < _TAP / 2 for old, new in zip(last, drag, strict=True))
            for used, last in self.steps[-1:]
        )

    def _label(self, drag: Drag) -> Drag:
        if len(self.labels) == len(ascii_uppercase):
            raise UserError(_("Every letter has been used."))
        if not self.crop.holds(drag):
            raise UserError(_("That is outside the part of the picture that you are keeping."))
        return Drag(drag.x, drag.y, drag.x, drag.y) if drag.is_tap else drag

    def _patch(self, drag: Drag) -> Drag:
        """A stroke along a word makes a patch as thick as a tap does."""
        left, top, right, bottom = drag.area
        across = round(self.crop.width * _PATCH_REACH[0]) * drag.is_tap
        down = round(self.crop.height * _PATCH_REACH[1]) * (drag.height < _TAP)
        across = across or _TAP // 2 * (drag.width < _TAP)
        return Drag.read(f"{left - across} {top - down} {right + across} {bottom + down}")

    def _cropped(self, drag: Drag) -> Drag:
        if drag.is_tap:  # the nearest corner comes to it
            far_x = max(self.crop[::2], key=lambda x: abs(x - drag.x))
            far_y = max(self.crop[1::2], key=lambda y: abs(y - drag.y))
            drag = Drag(drag.x, drag.y, far_x, far_y)
        if min(drag.width, drag.height) < _SMALLEST_CROP:
            raise UserError(_("That would keep too little of the picture."))
        for letter, label in self.labels.items():
            if not drag.area.holds(label):
                raise UserError(_("That would cut off label {letter}.", letter=letter))
        return drag.area
