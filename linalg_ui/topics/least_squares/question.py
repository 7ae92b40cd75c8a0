"""What is asked when predicting comes first."""

import numpy as np

from linalg_core.curve_fit import fitted_line
from linalg_core.least_squares import LeastSquares
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.question import Question, Sketch
from linalg_ui.classroom.questions import a_share, options
from linalg_ui.text import t


def best_line(points: Floats) -> Question | None:
    if not len(points) or not np.ptp(points[:, 0]):
        return None
    (left, low), (right, high) = points.min(axis=0), points.max(axis=0)
    start = np.array([[x, (low + high) / 2] for x in np.linspace(left, right, 7)[[1, -2]]])
    sketch = Sketch(start, [fitted_line(points).tolist()], scenery={"points": points.tolist()})
    return Question(t("least_squares.ask.best_line"), sketch=sketch)


def solvable(result: LeastSquares) -> Question:
    truth = "outside" if result.residuals.any() else "inside"
    return Question(
        t("least_squares.ask.solvable"), truth, options("least_squares", ("inside", "outside"))
    )


def explained(result: LeastSquares) -> Question:
    return a_share("least_squares.ask.r_squared", result.r_squared or 0)
