"""How far a student has got with the problems of one seed, topic and level, in sets of ten."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import Problem
from linalg_core.practice.stages import StagedProblem

SET_LENGTH = 10
_LONGEST_KEPT_ANSWER = 300


class Outcome(IntEnum):
    """Within one attempt it only rises. Browsers store these numbers."""

    UNTRIED = 0
    MISSED = 1
    GIVEN_AWAY = 2
    SOLVED_WITH_HELP = 3
    SOLVED = 4

    @property
    def is_answered(self) -> bool:
        return self >= Outcome.SOLVED_WITH_HELP

    @property
    def needs_revisit(self) -> bool:
        return self not in (Outcome.UNTRIED, Outcome.SOLVED)


class Record(NamedTuple):
    attempt: int = 0
    outcome: Outcome = Outcome.UNTRIED
    answer: str = ""
    """The right answer, as it was typed."""


def set_of(number: int) -> range:
    first = number - (number - 1) % SET_LENGTH
    return range(first, first + SET_LENGTH)


@dataclass
class Progress:
    records: dict[int, Record] = field(default_factory=dict)

    def __getitem__(self, number: int) -> Record:
        return self.records.get(number, Record())

    def merge(self, number: int, record: Record) -> None:
        """The further record wins, so copies agree in whatever order they hear of each other."""
        if record[:2] > self[number][:2]:
            self.records[number] = record

    def answer_rightly(self, number: int, answer: str) -> None:
        was_helped = self[number].outcome in (Outcome.GIVEN_AWAY, Outcome.SOLVED_WITH_HELP)
        outcome = Outcome.SOLVED_WITH_HELP if was_helped else Outcome.SOLVED
        self._reach(number, outcome, answer if len(answer) <= _LONGEST_KEPT_ANSWER else "")

    def answer_wrongly(self, number: int, problem: Problem | StagedProblem) -> None:
        answer = problem.answer if isinstance(problem, Problem) else None
        leaves_one = isinstance(answer, Choice) and len(answer.options) == 2
        self._reach(number, Outcome.GIVEN_AWAY if leaves_one else Outcome.MISSED)

    def see_solution(self, number: int) -> None:
        self._reach(number, Outcome.GIVEN_AWAY)

    def retry(self, numbers: range) -> None:
        """What was missed can earn its tick again, and stays to be revisited until it does."""
        for number in self.to_revisit(numbers):
            self.merge(number, Record(self[number].attempt + 1, Outcome.MISSED))

    def clear(self, numbers: range) -> None:
        for number in numbers:
            self.merge(number, Record(self[number].attempt + 1))

    def to_revisit(self, numbers: range) -> list[int]:
        return [number for number in numbers if self[number].outcome.needs_revisit]

    def having(self, outcome: Outcome, numbers: range) -> list[int]:
        return [number for number in numbers if self[number].outcome == outcome]

    def first_unanswered(self, numbers: range) -> int | None:
        return next((n for n in numbers if not self[n].outcome.is_answered), None)

    def set_in_hand(self) -> range:
        """The first set, or a later one if the student went on to it from the one before."""
        numbers = set_of(1)
        while any(self[number].outcome for number in set_of(numbers.stop)):
            numbers = set_of(numbers.stop)
        return numbers

    def _reach(self, number: int, outcome: Outcome, answer: str = "") -> None:
        self.merge(number, Record(self[number].attempt, outcome, answer))
