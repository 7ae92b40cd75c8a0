"""Least squares: the best curve through a cloud, or the best x for any A and b."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core import least_squares
from linalg_core.curve_fit import (
    HIGHEST_DEGREE,
    CurveFit,
    fit_curve,
    power_system,
    regression_system,
)
from linalg_core.gram_schmidt import qr
from linalg_core.limits import CLOUD_POINTS
from linalg_core.steps.gram_schmidt import qr_steps
from linalg_core.steps.least_squares import curve_steps, least_squares_steps
from linalg_core.steps.terms import Solution
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.pad.pad import STAGE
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
from linalg_ui.topics.least_squares import export, orthogonal, question, right_angle, views
from linalg_ui.topics.least_squares.examples import EXAMPLES
from linalg_ui.widgets import check_tasks
from linalg_ui.widgets.carry import Links
from linalg_ui.widgets.controls import bound, toggles
from linalg_ui.widgets.editors import cloud_editor, system_editor
from linalg_ui.widgets.layout import notice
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
VIEW = choice_field("view", ("fit", "space", "qr"))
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
    STAGE,
    *views.FIELDS,
    *check_tasks.LEAST_SQUARES_FIELDS,
    *LESSON_FIELDS,
)


def render(state: PageState) -> Taught:
    if state[VIEW] == "qr":
        state.imply(DATA, "system", by=VIEW)
        state.imply(DATA, "points", by=POINTS)
    state.imply(DATA, "system", by=A)
    state.imply(DATA, "system", by=B)
    stage = Stage(state)
    file = stage.offer_with_own_table(EXAMPLES, DATA)
    if file:
        return stage.teach(_of_table(state, stage, file))
    if state[DATA] == "system":
        return stage.teach(_of_system(state, stage))
    return stage.teach(_of_cloud(state, stage))


def _of_cloud(state: PageState, stage: Stage) -> Lesson:
    with stage.input:
        cloud = cloud_editor(state, POINTS, stage.tools)
    kept, points, degree = Results(state, cloud.text), cloud.points, state[DEGREE]
    shown = {field.name: state[field] for field in (SQUARES, OWN, COMPARE)}

    def controls() -> None:
        st.slider(t("least_squares.degree"), 0, HIGHEST_DEGREE, **bound(state, DEGREE))
        toggles(state, SQUARES, OWN)
        with stage.more(COMPARE):
            toggles(state, COMPARE)

    def steps(of: CurveFit) -> Solution:
        solve = partial(curve_steps, cloud, of.degree, of.origin, pseudo_inverse=True)
        return kept.get("steps", solve, of.degree)

    view = partial(Lesson, question=lambda: question.best_line(points))
    drawing = partial(
        view,
        controls=controls,
        picture=lambda: views.curve_picture(state, POINTS, LINE, degree=degree, **shown),
    )
    if not len(cloud):
        if state[VIEW] == "space":  # points are drawn in the first view
            state[VIEW] = "fit"
        return stage.views(VIEW, {"fit": drawing(answer=lambda: notice(t("pad.empty")))})
    curve, line = fit_curve(points, degree), partial(fit_curve, points, 1)
    links: Links = {"pca": ("pca", {"points": cloud.text})}

    def folds() -> None:
        check_tasks.coefficients(state, stage.tools, cloud, curve.degree)
        system = partial(power_system, points, curve.degree)
        views.accuracy(state, kept, len(cloud), system, curve.degree)

    def chart() -> None:
        if degree > 1:
            views.left_out_chart(curve, points)
        else:
            views.squares_chart(curve, points, state[LINE] if state[OWN] else None)

    table = {
        "fit": drawing(
            answer=lambda: views.curve_answer(kept, curve, points, degree, compare=state[COMPARE]),
            chart=chart if degree > 1 or curve.degree == 1 else None,
            chart_is_the_point=degree > 1 or state[OWN],
            links=lambda: links,
            details=None if degree > 1 else lambda: views.left_out_fold(state, curve, points),
            steps=lambda: steps(curve),
            own_fold=folds,
            export=lambda: export.of_curve(cloud, curve),
        ),
        "space": view(
            picture=lambda: right_angle.picture(state, POINTS, LINE),
            answer=lambda: right_angle.answer(cloud, line(), state[LINE]),
            links=lambda: links,
            steps=lambda: steps(line()),
            own_fold=lambda: check_tasks.coefficients(state, stage.tools, cloud, line().degree),
            export=lambda: export.of_curve(cloud, line()),
        ),
    }
    return stage.views(VIEW, table)


def _of_system(state: PageState, stage: Stage) -> Lesson:
    with stage.input:
        system_editor(state, A, B, stage.tools)
    a, b = state[A], state[B]
    kept = Results(state, a.text, b.text)
    result = kept.get("fit", lambda: least_squares(a, b))
    factors = partial(kept.get, "qr", lambda: qr(a))

    def folds() -> None:
        check_tasks.solution(state, stage.tools, a, b)
        views.accuracy(state, kept, a.floats.size, lambda: (a, b))

    view = partial(Lesson, question=lambda: question.solvable(result), own_fold=folds)
    table = {
        "fit": view(
            goal=lambda: t("least_squares.heading_system"),
            picture=lambda: views.system_picture(state, a, result),
            picture_teaches=a.shape[0] == 3,
            answer=lambda: views.system_answer(result, a, b),
            steps=lambda: least_squares_steps(a, b, pseudo_inverse=True),
            export=lambda: export.of_system(a, b, result),
        ),
        "qr": view(
            picture=lambda: orthogonal.picture(state, A, kept, factors()),
            answer=lambda: orthogonal.answer(a, b, factors(), result),
            steps=lambda: kept.get("qr steps", lambda: qr_steps(a, b)),
            export=lambda: export.of_qr(a, b, factors(), result),
        ),
    }
    state.goal = t("least_squares.heading_system")  # a prediction is asked under it
    return stage.views(VIEW, table)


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
        export=lambda: export.of_table(data, result),
    )


if __name__ == "__main__":
    run()
