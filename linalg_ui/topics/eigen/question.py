"""What is asked when predicting comes first."""

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import largest_entry
from linalg_ui.classroom.question import Question, Sketch
from linalg_ui.classroom.questions import ASKEW, a_number, lines_along, options
from linalg_ui.text import t

_LINE_COUNTS = {"two": 2, "one": 1, "none": 0, "all": 0}


def eigenlines(result: Eigen) -> Question:
    if result.matrix.shape != (2, 2):
        return a_number("eigen.ask.radius", result.spectral_radius)
    lines = np.array([s.basis[:, 0] for s in result.spaces if s.is_real and s.dimension == 1])
    count = "all" if result.spaces[0].dimension == 2 else ("none", "one", "two")[len(lines)]
    reach = float(f"{largest_entry(result.matrix.floats):.1g}")
    scenery = {"columns": result.matrix.floats.T.tolist()}
    sketch = Sketch(
        0.7 * reach * ASKEW,
        lines_along(np.zeros(2), lines),
        np.zeros(2),
        scenery,
        _LINE_COUNTS,
    )
    return Question(t("eigen.ask.eigenlines"), count, options("eigen", _LINE_COUNTS), sketch=sketch)
