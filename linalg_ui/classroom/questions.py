"""The parts that topics make their questions from."""

from collections.abc import Callable, Iterable

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_core.practice.guesses import angles_off
from linalg_ui.classroom.prediction import Question
from linalg_ui.text import t
from linalg_ui.writing.notation import number

# Where the handles start: at no likely answer.
ASKEW = np.array([[1, 0.3], [-0.3, 1]])


def a_number(key: str, truth: float, **values: object) -> Question:
    return Question(t(key, **values), float(truth))


def a_share(key: str, share: float, **values: object) -> Question:
    return Question(t(key, **values), round(100 * float(share), 1), unit="%")


def options(page: str, names: Iterable[str]) -> dict[str, str]:
    return {name: t(f"{page}.option.{name}") for name in names}


def by_angle(pivot: Floats, true: Floats) -> Callable[[Floats], str]:
    def verdict(ends: Floats) -> str:
        angles = [f"{number(round(angle, 1), 1)}°" for angle in angles_off(ends - pivot, true)]
        return t("predict.angles", angles=", ".join(angles)) if angles else ""

    return verdict
