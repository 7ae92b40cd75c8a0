"""A practice problem, with the mistakes that it invites."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from linalg_core.arrays import Array
from linalg_core.practice.marking import Answer, Span
from linalg_core.steps.terms import Solution

RIGHT = "right"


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

    def mark(self, text: str) -> str:
        """RIGHT, or the likely cause. Raises InputError for what is no answer at all."""
        if self.answer.accepts(text):
            return RIGHT
        if isinstance(self.answer, Span) and self.answer.holds(text):
            return "not_a_basis"
        return next(
            (cause for cause, wrong in self.mistakes.items() if wrong.accepts(text)), "unknown"
        )
