"""Least squares: the best curve through a cloud, or the best x for any A and b."""

from dataclasses import replace
from functools import partial

from linalg_core import least_squares
from linalg_core.cloud import Cloud
from linalg_core.curve_fit import HIGHEST_DEGREE, fit_curve, power_system, regression_system
from linalg_core.limits import CLOUD_POINTS
from linalg_core.steps.least_squares import curve_steps, least_squares_steps
from linalg_core.steps.terms import Solution
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import (
    choice_field,
    cloud_field,
    flag_field,
    line_field,
    matrix_field,
    vector_field,
    whole_field,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.least_squares import export, question, right_angle, views
from linalg_ui.topics.least_squares.examples import EXAMPLES
from linalg_ui.widgets.controls import bound, toggles
from linalg_ui.widgets.editors import cloud_editor, system_editor
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile

DATA = replace(choice_field("data", ("points", "system", UPLOADED), always=True), subject=True)
POINTS = cloud_field("points", EXAMPLES["four"]["points"])
DEGREE = whole_field("degree", 1, 0, HIGHEST_DEGREE)
SQUARES = flag_field("squares")
COMPARE = flag_field("compare")
OWN = flag_field("own")
LINE = line_field("line")
A = matrix_field("A", EXAMPLES["projection"]["A"], always=False)
B = vector_field("b", EXAMPLES["projection"]["b"])
VIEWS = ("fit", "space")
VIEW = choice_field("view", VIEWS)
FIELDS = (
    DATA,
    POINTS,
    VIEW,
    DEGREE,
    SQUARES,
    COMPARE,
    OWN,
    LINE,
    A,
    B,
    *views.FIELDS,
    *LESSON_FIELDS,
)


def render(state: PageState) -> Taught:
    state.imply(DATA, "system", by=A)
    state.imply(DATA, "system", by=B)
    stage = Stage(state)
    file = stage.offer_with_own_table(EXAMPLES, DATA)
    if file:
        return stage.teach(_of_table(state, stage, file))
    if state[DATA] == "system":
        return stage.teach(_of_system(state, stage))
    with stage.input:
        cloud = cloud_editor(state, POINTS, stage.tools)
    if not len(cloud) and state[VIEW] == "space":  # points are drawn in the first view
        state[VIEW] = "fit"
    if stage.views(VIEW, VIEWS if len(cloud) else VIEWS[:1]) == "space":
        return stage.teach(_of_column_space(state, cloud))
    return stage.teach(_of_curve(state, stage, cloud))


def _steps(state: PageState, cloud: Cloud, degree: int, origin: float) -> Solution:
    return Results(state, cloud.text).get(
        "steps", lambda: curve_steps(cloud, degree, origin, pseudo_inverse=True), degree
    )


def _of_column_space(state: PageState, cloud: Cloud) -> Lesson:
    curve = fit_curve(cloud.points, 1)
    return Lesson(
        question=lambda: question.best_line(cloud.points),
        picture=lambda: right_angle.picture(state, POINTS, LINE),
        answer=lambda: right_angle.answer(cloud, curve, state[LINE]),
        links=lambda: {"pca": ("pca", {"points": cloud.text})},
        steps=lambda: _steps(state, cloud, 1, curve.origin),
        export=export.of_curve(cloud, curve),
    )


def _of_curve(state: PageState, stage: Stage, cloud: Cloud) -> Lesson:
    degree = stage.controls.slider(
        t("least_squares.degree"), 0, HIGHEST_DEGREE, **bound(state, DEGREE)
    )
    with stage.controls:
        squares, own = toggles(state, SQUARES, OWN)
    with stage.more(COMPARE):
        (compare,) = toggles(state, COMPARE)
    curve = fit_curve(cloud.points, degree) if len(cloud) else None
    lesson = Lesson(
        question=lambda: question.best_line(cloud.points),
        picture=lambda: views.curve_picture(
            state, POINTS, LINE, degree=degree, squares=squares, own=own, compare=compare
        ),
        answer=lambda: views.curve_answer(curve, cloud.points, degree, compare=compare),
    )
    if curve is None:
        return lesson
    return replace(
        lesson,
        chart=(lambda: views.left_out_chart(curve, cloud.points)) if degree > 1 else None,
        chart_is_the_point=True,
        details=None if degree > 1 else lambda: views.left_out_fold(state, curve, cloud.points),
        links=lambda: {"pca": ("pca", {"points": cloud.text})},
        steps=lambda: _steps(state, cloud, curve.degree, curve.origin),
        own_fold=lambda: views.accuracy(
            state,
            Results(state, cloud.text),
            len(cloud),
            lambda: power_system(cloud.points, curve.degree),
            curve.degree,
        ),
        export=export.of_curve(cloud, curve),
    )


def _of_system(state: PageState, stage: Stage) -> Lesson:
    with stage.input:
        system_editor(state, A, B, stage.tools)
    a, b = state[A], state[B]
    result = least_squares(a, b)
    return Lesson(
        question=lambda: question.solvable(result),
        picture=lambda: views.system_picture(state, a, result),
        answer=lambda: views.system_answer(result),
        steps=lambda: least_squares_steps(a, b, pseudo_inverse=True),
        own_fold=lambda: views.accuracy(
            state, Results(state, a.text, b.text), a.floats.size, lambda: (a, b)
        ),
        export=export.of_system(a, b, result),
    )


def _of_table(state: PageState, stage: Stage, file: TableFile) -> Lesson:
    data = stage.columns_of(file, target=True)
    kept, cells = Results(state, data), data.values.size
    system = partial(regression_system, data.values)
    result = kept.get("fit", lambda: least_squares(*system()), turn=stage.turn_for(cells))
    return Lesson(
        question=lambda: question.explained(result),
        picture=lambda: views.table_picture(result, data),
        answer=lambda: views.table_answer(result, data),
        # One row too many is enough to be told so.
        steps=lambda: least_squares_steps(*regression_system(data.values[: CLOUD_POINTS + 1])),
        own_fold=lambda: views.accuracy(state, kept, cells, system),
        export=export.of_table(data, result),
    )


if __name__ == "__main__":
    run()
