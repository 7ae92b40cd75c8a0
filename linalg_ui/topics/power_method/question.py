"""What is asked when predicting comes first."""

import numpy as np

from linalg_core.power_method import Outcome, PowerRun
from linalg_ui.classroom.question import Question, Sketch
from linalg_ui.classroom.questions import ASKEW, lines_along, options
from linalg_ui.text import t
from linalg_ui.writing.notation import number


def ending(run: PowerRun) -> Question:
    sketch = None
    if run.iterates.shape[1] == 2:
        settles = len(run.leaders) == 1 and run.outcome is not Outcome.VANISHED
        limit = run.iterates[-1:] if run.leaders[0].dimension == 2 else run.leaders[0].basis.T
        lineless = dict.fromkeys((Outcome.NO_DOMINANT.value, Outcome.VANISHED.value), 0)
        origin, true = np.zeros(2), limit if settles else np.empty((0, 2))
        sketch = Sketch(
            ASKEW[1:],
            lines_along(origin, true),
            origin,
            {"start": run.iterates[0].tolist()},
            lineless,
        )
    return Question(
        t("power_method.ask.ending"),
        run.outcome.value,
        options("power_method", [outcome.value for outcome in Outcome]),
        sketch=sketch,
    )


def fate(truth: str) -> Question:
    choices = options("power_method", ("explodes", "dies", "balanced"))
    return Question(t("power_method.ask.fate"), "explodes" if truth == "drifts" else truth, choices)


def shifted(truth: str, shift: float) -> Question:
    choices = options("power_method", ("nearest", "farther", "no_dominant", "no_inverse"))
    return Question(t("power_method.ask.shift", shift=number(shift, 6)), truth, choices)


def settling(truth: str) -> Question:
    return Question(
        t("power_method.ask.chain"), truth, options("power_method", ("unique", "many", "cycles"))
    )
