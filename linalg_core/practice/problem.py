"""A practice problem, with the mistakes that it invites."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Array
from linalg_core.practice.answers.boxes import Boxes
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.marking import Answer, Choice, Numbers, Span, is_same
from linalg_core.practice.shapes import boxes_for
from linalg_core.steps.terms import Solution

RIGHT = "right"
UNKNOWN = "unknown"


@dataclass(frozen=True, eq=False)
class Problem:
    kind: str
    """The code of its wording and its hint."""
    given: Mapping[str, Array | int]
    """What the wording quotes: numbers, lists and matrices. `points` has one in each row."""
    answer: Answer
    picture: tuple[str, Mapping[str, str]]
    """The page that shows it, and that page's parameters."""
    solve: Callable[[], Solution] | None = None
    mistakes: Mapping[str, Answer] = field(default_factory=dict)
    """The answer that each likely cause leads to."""

    @property
    def boxes(self) -> Boxes:
        """For any answer but a choice."""
        return boxes_for(self.kind, self.given)

    def mark(self, text: str) -> str:
        """RIGHT, or the cause. What cannot be marked raises Unclear or InputError."""
        if isinstance(self.answer, Choice):
            if text not in self.answer.options:
                raise Unclear("no_choice")
            return RIGHT if text == self.answer.key else self._cause_of_choice(text)
        typed = self.boxes.read(text)
        if isinstance(self.answer, Span) and not all(vector.values.any() for vector in typed):
            raise InputError("zero_vector")
        causes = self._causes(typed)
        if self.answer.accepts(typed):
            exactly = [part.taken_exactly() for part in typed]
            if causes and _has_one_decimal(typed) and not self.answer.accepts(exactly):
                raise Unclear("more_decimals")
            return RIGHT
        if isinstance(self.answer, Span) and self.answer.holds(typed):
            return "too_few_vectors" if len(typed) < len(self.answer.vectors) else "dependent"
        if causes:
            return causes[0]
        if isinstance(self.answer, Numbers) and self.answer.how_many_right(typed[0]):
            return "partly_right"
        return UNKNOWN

    def _causes(self, typed: list[Typed]) -> list[str]:
        """The mistakes that lead to this answer, and not to the right one as well."""
        return [
            cause
            for cause, wrong in self.mistakes.items()
            if not isinstance(wrong, Choice)
            and wrong.accepts(typed)
            and not is_same(wrong, self.answer)
        ]

    def _cause_of_choice(self, chosen: str) -> str:
        for cause, wrong in self.mistakes.items():
            if isinstance(wrong, Choice) and wrong.key == chosen:
                return cause
        return "wrong_choice"


def _has_one_decimal(typed: list[Typed]) -> bool:
    return any(n.last_place and not n.may_be_cut for part in typed for n in part.numbers)
