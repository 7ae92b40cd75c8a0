"""Symmetric matrices: turn, stretch, turn back."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core.matrix import as_vector
from linalg_core.steps.quadratic import form_steps
from linalg_core.steps.symmetric import symmetric_steps
from linalg_core.symmetric import is_symmetric, parse_form, quadratic_form
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.pad.pad import STAGE
from linalg_ui.shell.links import (
    matrix_field,
    vector_field,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.symmetric import circle, export, question, views
from linalg_ui.topics.symmetric.examples import EXAMPLES
from linalg_ui.widgets import check_tasks
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import eigenvalue_places

A = replace(matrix_field("A", EXAMPLES["bowl"]["A"]), read=parse_form)
GRADIENT = vector_field("g", EXAMPLES["bowl"]["g"])
OF_VIEWS = (views.VIEW, STAGE, circle.ANGLE)
FIELDS = (A, GRADIENT, *OF_VIEWS, *check_tasks.DIAGONALIZATION_FIELDS, *LESSON_FIELDS)


def render(state: PageState) -> Taught:
    state.imply(views.VIEW, "circle", by=circle.ANGLE)
    stage = Stage(state)
    stage.offer(EXAMPLES)
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools, square=True, form=True)
    size = matrix.shape[0]
    if state[views.VIEW] == "circle" and size > 1:  # it shows xᵀAx alone
        gradient = as_vector([0] * size)
    else:
        with stage.more(GRADIENT):
            st.markdown(t("symmetric.gradient"))
            gradient = vector_editor(state, GRADIENT, size, r"g^\top")
    kept = Results(state, matrix.text, gradient.text)
    form = kept.get("form", lambda: quadratic_form(matrix, gradient.floats[0]))
    steps = partial(kept.get, "steps", lambda: symmetric_steps(form.spectrum))
    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        question=lambda: question.shape(state, matrix, form),
        answer=lambda: views.answer(state, kept, A, form),
        chart=lambda: views.second_view(state, kept, form),
        links=lambda: {"eigen": ("eigen", {"A": matrix.text})},
        steps=steps if is_symmetric(matrix) else None,
        own_fold=lambda: check_tasks.diagonalization(state, stage.tools, matrix, orthogonal=True),
        export=lambda: kept.export(export.of(matrix, form)),
    )
    table = {
        "factors": view(
            picture=lambda: views.picture(state, kept, A, form),
            picture_teaches=size <= 3,
        ),
        "circle": view(
            fits=size > 1,
            picture=lambda: circle.picture(state, form),
            answer=lambda: circle.answer(kept, matrix, form),
            chart=None,
            steps=lambda: kept.get("form steps", lambda: form_steps(matrix, form.spectrum)),
            step_places=eigenvalue_places(form.spectrum),
            export=lambda: kept.export(export.of_circle(matrix, form), "circle"),
        ),
        "surface": view(fits=size > 1, picture=lambda: views.surface_picture(kept, form)),
    }
    return stage.teach(stage.views(views.VIEW, table))


if __name__ == "__main__":
    run()
