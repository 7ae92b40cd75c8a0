"""A question to guess at, and the verdict on a guess. Apart from its picture it is plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from linalg_core.curve_fit import fit_curve, sum_of_squares_from
from linalg_core.numerics.arrays import Floats
from linalg_core.practice import guesses
from linalg_core.practice.guesses import Grade
from linalg_ui.text import t
from linalg_ui.text.markup import rich
from linalg_ui.writing.notation import number, percent

# Each line is a point and a direction.
Lines = list[list[list[float]]]


@dataclass(frozen=True, eq=False)
class Sketch:
    """Lines to place on the pad: each through `pivot` and a handle, or one through two handles.

    The first kind is judged by its angles, and the second by its fit to the scenery's points.
    """

    start: Floats
    truth: Lines
    pivot: Floats | None = None
    scenery: Mapping[str, Any] = field(default_factory=dict)
    handles_by_choice: Mapping[str, int] = field(default_factory=dict)

    def handles_for(self, choice: str) -> int:
        return self.handles_by_choice.get(choice, len(self.start))

    def lines_through(self, ends: Floats) -> Lines:
        pairs = [(ends[0], ends[1])] if self.pivot is None else [(self.pivot, end) for end in ends]
        return [[start.tolist(), (end - start).tolist()] for start, end in pairs]


@dataclass(frozen=True, eq=False)
class Question:
    """Asks for a choice if it has `options`, for a sketch if it has one, and else for a number."""

    text: str
    truth: str | float | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """Each as markup, by its name."""
    is_share: bool = False
    """The number is then in percent."""
    sketch: Sketch | None = None
    picture: Callable[[], object] | None = None
    on_number: Callable[[float], None] | None = None
    is_lettered: bool = False
    """The options' names are letters, and are shown."""

    @property
    def is_number(self) -> bool:
        return not (self.options or self.sketch)

    @property
    def has_truth(self) -> bool:
        return self.truth is not None or self.sketch is not None

    def label(self, option: str) -> str:
        text = rich(self.options[option])
        if self.is_lettered:
            return f"**{option}.** {text}" if text else f"**{option}**"
        return text

    def quoted(self, option: str) -> str:
        return self.label(option) if self.is_lettered else f"“{self.label(option)}”"

    @property
    def unit(self) -> str:
        return "%" if self.is_share else ""

    def number_in(self, guess: str) -> float:
        value = guesses.read_guess(guess, is_share=self.is_share).numbers[0].value
        return float(value * 100 if self.is_share else value)

    def written(self, value: float) -> str:
        return percent(value / 100) if self.is_share else number(value)


@dataclass(frozen=True)
class Verdict:
    said: str
    grade: Grade | None
    """None if the question has no right answer."""
    why: str


def judge(question: Question, guess: str, ends: Floats) -> Verdict:
    """`guess` is an option's name or a number as it was typed; `ends` are the placed handles."""
    if isinstance(question.truth, float):
        return _judge_number(question, guess, question.truth)
    if not question.has_truth:
        said = question.quoted(guess) if question.options else number(question.number_in(guess))
        return Verdict(f"{said}.", None, "")
    drawn = Verdict("", "right", "")
    if question.sketch and len(ends):
        drawn = _judge_sketch(question.sketch, ends)
    if not question.options:
        return drawn
    said, truth = (question.quoted(str(name)) for name in (guess, question.truth))
    if guess != question.truth:
        return Verdict(f"{said}.", "wrong", f"{t('predict.truth', truth=truth)} {drawn.why}")
    misplaced = "" if drawn.grade == "right" else f"{t('predict.misplaced')} "
    return Verdict(f"{said}.", drawn.grade, misplaced + drawn.why)


def _judge_number(question: Question, guess: str, truth: float) -> Verdict:
    typed, value = guesses.read_guess(guess, is_share=question.is_share), question.number_in(guess)
    grade = guesses.grade_number(typed, truth / 100 if question.is_share else truth)
    gap = number(abs(value - truth), 1 if question.is_share else 3) + question.unit
    why = "predict.truth" if grade == "right" else "predict.gap"
    said = f"{number(value)}{question.unit}."
    return Verdict(said, grade, t(why, truth=question.written(truth), gap=gap))


def _judge_sketch(sketch: Sketch, ends: Floats) -> Verdict:
    if sketch.pivot is None:
        points = np.array(sketch.scenery["points"])
        yours, least = sum_of_squares_from(ends, points), fit_curve(points, 1).fit.sum_of_squares
        why = t("predict.squares", yours=number(yours), least=number(least))
        return Verdict("", guesses.grade_line(yours, least, points[:, 1]), why)
    angles = guesses.angles_off(ends - sketch.pivot, np.array([way for _, way in sketch.truth]))
    listed = ", ".join(f"{number(round(angle, 1), 1)}°" for angle in angles)
    why = t("predict.angles", angles=listed) if listed else ""
    return Verdict("", guesses.grade_angles(angles), why)
