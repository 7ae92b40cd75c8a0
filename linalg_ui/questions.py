"""What each page asks for when predicting comes first."""

from collections.abc import Callable, Iterable

import numpy as np

from linalg_core.arrays import Floats, largest_entry
from linalg_core.curve_fit import fit_curve, sum_of_squares_from
from linalg_core.eigen import Eigen
from linalg_core.guesses import angles_off
from linalg_core.least_squares import LeastSquares
from linalg_core.pca import PCA
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.symmetric import Definiteness, QuadraticForm
from linalg_ui.notation import number
from linalg_ui.text import t
from linalg_ui.widgets.prediction import Question, Sketch

_LINE_COUNTS = {"two": 2, "one": 1, "none": 0, "all": 0}
# Where the handles start: at no likely answer.
_ASKEW = np.array([[1, 0.3], [-0.3, 1]])


def a_number(name: str, truth: float, **values: object) -> Question:
    return Question(t(f"predict.ask.{name}", **values), float(truth))


def a_share(name: str, share: float, **values: object) -> Question:
    return Question(t(f"predict.ask.{name}", **values), round(100 * float(share), 1), unit="%")


def eigenlines(result: Eigen) -> Question:
    if result.matrix.shape != (2, 2):
        return a_number("radius", result.spectral_radius)
    lines = np.array([s.basis[:, 0] for s in result.spaces if s.is_real and s.dimension == 1])
    count = "all" if result.spaces[0].dimension == 2 else ("none", "one", "two")[len(lines)]
    reach = float(f"{largest_entry(result.matrix.floats):.1g}")
    scenery = {"columns": result.matrix.floats.T.tolist()}
    sketch = Sketch(
        0.7 * reach * _ASKEW, _by_angle(np.zeros(2), lines), np.zeros(2), scenery, _LINE_COUNTS
    )
    return Question(t("predict.ask.eigenlines"), count, _options(_LINE_COUNTS), sketch=sketch)


def shape(form: QuadraticForm) -> Question:
    options = {kind.value: t(f"practice.option.{kind}") for kind in Definiteness}
    return Question(t("predict.ask.shape"), form.definiteness.value, options)


def ending(run: PowerRun) -> Question:
    sketch = None
    if run.iterates.shape[1] == 2:
        settles = len(run.leaders) == 1 and run.outcome is not Outcome.VANISHED
        limit = run.iterates[-1:] if run.leaders[0].dimension == 2 else run.leaders[0].basis.T
        lineless = dict.fromkeys((Outcome.NO_DOMINANT.value, Outcome.VANISHED.value), 0)
        verdict = _by_angle(np.zeros(2), limit if settles else np.empty((0, 2)))
        sketch = Sketch(
            _ASKEW[1:], verdict, np.zeros(2), {"start": run.iterates[0].tolist()}, lineless
        )
    return Question(
        t("predict.ask.ending"),
        run.outcome.value,
        _options(o.value for o in Outcome),
        sketch=sketch,
    )


def fate(truth: str) -> Question:
    return Question(t("predict.ask.fate"), truth, _options(("explodes", "dies", "balanced")))


def first_axis(result: PCA | None, points: Floats) -> Question | None:
    if result is None or not result.rank:
        return None
    start = result.mean + 0.35 * np.ptp(points, axis=0).max() * _ASKEW[1:]
    truth = np.empty((0, 2)) if result.is_round else result.components[:1] * result.scale
    sketch = Sketch(start, _by_angle(result.mean, truth), result.mean, {"points": points.tolist()})
    return Question(t("predict.ask.first_axis"), sketch=sketch)


def best_line(points: Floats) -> Question | None:
    if not len(points) or not np.ptp(points[:, 0]):
        return None

    def verdict(ends: Floats) -> str:
        least = fit_curve(points, 1).fit.sum_of_squares
        return t(
            "predict.squares", yours=number(sum_of_squares_from(ends, points)), least=number(least)
        )

    (left, low), (right, high) = points.min(axis=0), points.max(axis=0)
    start = np.array([[x, (low + high) / 2] for x in np.linspace(left, right, 7)[[1, -2]]])
    return Question(
        t("predict.ask.best_line"), sketch=Sketch(start, verdict, None, {"points": points.tolist()})
    )


def solvable(result: LeastSquares) -> Question:
    truth = "outside" if result.residuals.any() else "inside"
    return Question(t("predict.ask.solvable"), truth, _options(("inside", "outside")))


def _options(names: Iterable[str]) -> dict[str, str]:
    return {name: t(f"predict.option.{name}") for name in names}


def _by_angle(pivot: Floats, true: Floats) -> Callable[[Floats], str]:
    def verdict(ends: Floats) -> str:
        angles = [f"{number(round(angle, 1), 1)}°" for angle in angles_off(ends - pivot, true)]
        return t("predict.angles", angles=", ".join(angles)) if angles else ""

    return verdict
