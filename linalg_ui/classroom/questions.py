"""The parts that topics make their questions from."""

from collections.abc import Callable, Iterable

import numpy as np

from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.practice.guesses import Grade, angles_off, grade_angles
from linalg_ui.classroom.prediction import Question
from linalg_ui.components.pad.pad import Lines, scenery_pad
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.writing.notation import number

# Where the handles start: at no likely answer.
ASKEW = np.array([[1, 0.3], [-0.3, 1]])


def a_number(key: str, truth: float, **values: object) -> Question:
    return Question(t(key, **values), float(truth))


def a_share(key: str, share: float, **values: object) -> Question:
    return Question(t(key, **values), 100 * float(share), unit="%")


def options(page: str, names: Iterable[str]) -> dict[str, str]:
    return {name: t(f"{page}.option.{name}") for name in names}


def by_angle(pivot: Floats, true: Floats) -> Callable[[Floats], tuple[str, Grade]]:
    def verdict(ends: Floats) -> tuple[str, Grade]:
        angles = angles_off(ends - pivot, true)
        listed = ", ".join(f"{number(round(angle, 1), 1)}°" for angle in angles)
        return t("predict.angles", angles=listed) if listed else "", grade_angles(angles)

    return verdict


def lines_along(pivot: Floats, directions: Floats) -> Lines:
    return [[pivot.tolist(), direction.tolist()] for direction in directions]


def plain_map(state: PageState, matrix: Matrix) -> Callable[[], None] | None:
    """A picture to think with: where a 2×2 matrix sends the grid, and nothing of the answer."""
    if matrix.shape != (2, 2):
        return None
    columns = matrix.floats.T.tolist()
    return lambda: scenery_pad(state, np.zeros(2), columns=columns)
