"""How far a prediction was from the truth, and whether that is right, close or wrong."""

from itertools import permutations
from typing import Literal

import numpy as np

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats
from linalg_core.practice.answers import read_numbers
from linalg_core.practice.answers.matching import Typed

Grade = Literal["right", "close", "wrong"]

# About where a photo stops looking smeared.
CLEAR_DECIBELS = 25
# About what a finger manages on a phone: in degrees, and as a share of the least sum of squares.
_DEGREES_ALLOWED, _EXCESS_ALLOWED = 10, 0.1
_CLOSE_SHARE = 0.1


def read_guess(text: str, *, is_share: bool) -> Typed:
    """One real number, read as in practice. A share above 1 can only be a percentage."""
    typed = read_numbers(text)
    if len(typed.numbers) != 1:
        raise InputError("one_number", found=len(typed.numbers))
    if np.iscomplexobj(typed.values):
        raise InputError("cell_not_real", text=text)
    if is_share and typed.values[0] > 1 and not typed.numbers[0].is_percentage:
        return Typed((typed.numbers[0].as_percentage(),))
    return typed


def grade_number(guess: Typed, truth: float) -> Grade:
    """Right if practice would mark it so, and close if it is within a tenth."""
    if guess.is_near(0, truth):
        return "right"
    return "close" if abs(guess.values[0] - truth) <= _CLOSE_SHARE * abs(truth) else "wrong"


def grade_angles(degrees_off: list[float]) -> Grade:
    return _grade_drawing(max(degrees_off, default=0), _DEGREES_ALLOWED)


def grade_line(squares: float, least: float, heights: Floats) -> Grade:
    """By its sum of squares. Points that lie on a line leave a little room too."""
    spread = len(heights) * float(heights.var())
    return _grade_drawing(squares - least, _EXCESS_ALLOWED * max(least, spread / 20))


def _grade_drawing(miss: float, allowed: float) -> Grade:
    return "right" if miss <= allowed else "close" if miss <= 2 * allowed else "wrong"


def angles_off(guessed: Floats, true: Floats) -> list[float]:
    """Degrees between lines through the origin, paired so that the total is least."""

    def between(a: Floats, b: Floats) -> float:
        return float(np.degrees(np.arctan2(abs(a[0] * b[1] - a[1] * b[0]), abs(a @ b))))

    fewer, more = sorted((list(guessed), list(true)), key=len)
    return min((list(map(between, fewer, order)) for order in permutations(more)), key=sum)


def rank_when_clear(singular_values: Floats, numbers: int) -> int:
    """The least rank whose PSNR, before rounding to grey levels, reaches CLEAR_DECIBELS."""
    squares = (singular_values**2).sum(axis=1)
    allowed = numbers * 255**2 / 10 ** (CLEAR_DECIBELS / 10)
    return int(np.argmax(squares.sum() - np.cumsum(squares) <= allowed)) + 1
