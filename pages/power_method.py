"""The power method: multiply, rescale, repeat."""

from dataclasses import replace

from linalg_core import growth, limits, power_method
from linalg_core.steps.power_method import power_steps
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import (
    flag_field,
    matrix_field,
    vector_field,
    whole_field,
)
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.power_method import export, question, views
from linalg_ui.topics.power_method.examples import EXAMPLES
from linalg_ui.widgets.controls import toggle
from linalg_ui.widgets.editors import matrix_editor, vector_editor

A = matrix_field("A", EXAMPLES["converged"]["A"], square=True)
START = vector_field("x0", EXAMPLES["converged"]["x0"])
STEP = whole_field("step", 3, 0, limits.POWER_STEPS)
RAW = flag_field("raw")
TABLE = flag_field("table")
FIELDS = (A, START, STEP, RAW, TABLE, *LESSON_FIELDS)


def render(state: PageState) -> None:
    stage = Stage(state)
    stage.offer(EXAMPLES)
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools, square=True)
        start = vector_editor(state, START, matrix.shape[0], r"x_0^\top", nonzero=True)
    with stage.controls:
        raw = toggle(state, RAW, t("power_method.raw"))
    result = power_method(matrix, start)
    lesson = Lesson(
        question=lambda: question.ending(result),
        picture=lambda: views.picture(state, result, START, STEP),
        answer=lambda: views.answer(result, state[STEP]),
        chart=lambda: views.errors(result, state[STEP]),
        links=lambda: {"eigen": ("eigen", {"A": matrix.text})},
        details=lambda: views.every_step(state, result, TABLE),
        steps=lambda: power_steps(matrix, start),
        step_places=4,
        export=export.of_convergence(result, start, state[STEP]),
    )
    if raw:
        path = growth.orbit(result, start)
        lesson = replace(
            lesson,
            question=lambda: question.fate(growth.fate(result)),
            picture=lambda: views.growth_picture(result, path),
            answer=lambda: views.growth_answer(result, path),
            chart=lambda: views.growth_beside(result, path),
            details=None,
            export=export.of_growth(result, start),
        )
    stage.teach(lesson)


if __name__ == "__main__":
    run()
