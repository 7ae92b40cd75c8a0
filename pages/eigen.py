"""Eigenvectors: the directions that a matrix does not turn."""

from dataclasses import replace

from linalg_core import eigen
from linalg_core.steps.eigen import eigen_steps
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import choice_field, flag_field, matrix_field, vector_field
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen import answer_check, export, question, views
from linalg_ui.topics.eigen.examples import EXAMPLES
from linalg_ui.widgets.controls import toggle
from linalg_ui.widgets.editors import matrix_editor

A = matrix_field("A", EXAMPLES["symmetric"]["A"], square=True)
X = replace(vector_field("x", "1,0", size=2), subject=False)
DRAG = choice_field("drag", ("x", "columns"))
DISCS = flag_field("discs")
TRACE = flag_field("trace")
FIELDS = (A, X, DRAG, DISCS, TRACE, *answer_check.FIELDS, *LESSON_FIELDS)


def render(state: PageState) -> None:
    stage = Stage(state)
    stage.offer(EXAMPLES)
    with stage.input:
        result = eigen(matrix_editor(state, A, stage.tools, square=True))
    with stage.more(DISCS):
        discs = toggle(state, DISCS, t("eigen.discs"))
    stage.teach(
        Lesson(
            question=lambda: question.eigenlines(result),
            picture=lambda: views.picture(state, result, A, X, DRAG, discs),
            answer=lambda: views.answer(result),
            chart=lambda: views.spectrum(result, discs),
            chart_is_the_point=discs,
            details=lambda: views.trace_check(state, TRACE, result),
            links=lambda: {page: (page, {"A": state[A].text}) for page in ("power_method", "svd")},
            steps=lambda: eigen_steps(state[A]),
            step_places=views.places(result),
            own_fold=lambda: answer_check.answer_check(state, result),
            export=export.of(result),
        )
    )


if __name__ == "__main__":
    run()
