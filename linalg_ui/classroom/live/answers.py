"""What a student can send: a choice by its number, a number, points or ratings. Never text."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from linalg_core import InputError
from linalg_core.cloud import spell
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.question import Question

Point = tuple[float, float]

BEST_RATING = 5
_LARGEST = 1e200


@dataclass(frozen=True, slots=True)
class Answer:
    choice: int | None = None
    number: float | None = None
    points: tuple[Point, ...] = ()
    ratings: tuple[int, ...] = ()
    """0 is a film that was not rated."""

    def as_json(self) -> list[Any]:
        return [self.choice, self.number, self.points, self.ratings]


@dataclass(frozen=True)
class Form:
    """The answers that a question takes."""

    choices: int = 0
    number: bool = False
    point_counts: tuple[int, ...] = (0,)
    reach: float = _LARGEST
    films: int = 0

    def check(self, answer: Answer) -> None:
        fits = (
            _is_whole(answer.choice, self.choices - 1) if self.choices else answer.choice is None,
            _is_real(answer.number, _LARGEST) if self.number else answer.number is None,
            len(answer.points) in self.point_counts,
            all(_is_real(value, self.reach) for point in answer.points for value in point),
            len(answer.ratings) == self.films,
            all(_is_whole(rating, BEST_RATING) for rating in answer.ratings),
        )
        if not all(fits):
            raise InputError("answer_unfit")


def answer_from_json(sent: Any) -> Answer:
    """Only its shape is checked here. The form checks the rest."""
    try:
        choice, number, points, ratings = sent
        return Answer(choice, number, tuple((x, y) for x, y in points), tuple(ratings))
    except (TypeError, ValueError):
        raise InputError("answer_unfit") from None


def as_guess(question: Question, answer: Answer) -> tuple[str, Floats]:
    """The text and the handles that would give this answer."""
    text = "" if answer.number is None else spell(answer.number) + question.unit
    if answer.choice is not None:
        text = list(question.options)[answer.choice]
    return text, np.array(answer.points).reshape(-1, 2)


def _is_whole(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most


def _is_real(value: Any, reach: float) -> bool:
    return type(value) in (int, float) and abs(value) <= reach and math.isfinite(value)
