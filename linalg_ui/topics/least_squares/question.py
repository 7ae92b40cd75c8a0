"""What is asked when predicting comes first."""

import numpy as np

from linalg_core.curve_fit import fit_curve, fitted_line, sum_of_squares_from
from linalg_core.least_squares import LeastSquares
from linalg_core.numerics.arrays import Floats
from linalg_core.practice.guesses import Grade, grade_line
from linalg_ui.classroom.prediction import Question, Sketch
from linalg_ui.classroom.questions import a_share, options
from linalg_ui.text import t
from linalg_ui.writing.notation import number


def best_line(points: Floats) -> Question | None:
    if not len(points) or not np.ptp(points[:, 0]):
        return None

    def verdict(ends: Floats) -> tuple[str, Grade]:
        yours, least = sum_of_squares_from(ends, points), fit_curve(points, 1).fit.sum_of_squares
        words = t("predict.squares", yours=number(yours), least=number(least))
        return words, grade_line(yours, least, points[:, 1])

    (left, low), (right, high) = points.min(axis=0), points.max(axis=0)
    start = np.array([[x, (low + high) / 2] for x in np.linspace(left, right, 7)[[1, -2]]])
    return Question(
        t("least_squares.ask.best_line"),
        sketch=Sketch(
            start, verdict, None, {"points": points.tolist()}, truth=[fitted_line(points).tolist()]
        ),
    )


def solvable(result: LeastSquares) -> Question:
    truth = "outside" if result.residuals.any() else "inside"
    return Question(
        t("least_squares.ask.solvable"), truth, options("least_squares", ("inside", "outside"))
    )


def explained(result: LeastSquares) -> Question:
    return a_share("least_squares.ask.r_squared", result.r_squared or 0)
