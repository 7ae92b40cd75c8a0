"""What is asked when predicting comes first."""

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_core.pca import PCA
from linalg_ui.classroom.question import Question, Sketch
from linalg_ui.classroom.questions import ASKEW, a_share, lines_along
from linalg_ui.text import t


def first_axis(result: PCA | None, points: Floats) -> Question | None:
    if result is None or not result.rank:
        return None
    start = result.mean + 0.35 * np.ptp(points, axis=0).max() * ASKEW[1:]
    truth = np.empty((0, 2)) if result.is_round else result.components[:1] * result.scale
    sketch = Sketch(
        start, lines_along(result.mean, truth), result.mean, {"points": points.tolist()}
    )
    return Question(t("pca.ask.first_axis"), sketch=sketch)


def explained(result: PCA) -> Question:
    return a_share("pca.ask.explained", result.ratios[0])
