"""Principal components of a drawn cloud or a data set."""

from dataclasses import replace

from linalg_core import pca
from linalg_core.applications.samples import DATA_SETS, data_set
from linalg_core.steps.pca import pca_steps
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import (
    choice_field,
    cloud_field,
    flag_field,
    whole_field,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.pca import details, export, pads, question, views
from linalg_ui.topics.pca.examples import EXAMPLES
from linalg_ui.widgets.controls import fitting_rank, rank_slider, toggle
from linalg_ui.widgets.editors import cloud_editor
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile

POINTS = cloud_field("points", EXAMPLES["five"]["points"])
DATA = replace(choice_field("data", ("points", *DATA_SETS, UPLOADED)), subject=True)
STANDARDIZE = replace(flag_field("standardize"), subject=True)
DDOF = choice_field("ddof", ("1", "0"))
PROJECT = flag_field("project")
K = whole_field("k", 2, 1, 1000)
UNCENTRED = flag_field("uncentred")
FIELDS = (
    POINTS,
    DATA,
    STANDARDIZE,
    DDOF,
    PROJECT,
    UNCENTRED,
    K,
    details.TAB,
    *views.FIELDS,
    *LESSON_FIELDS,
)


def render(state: PageState) -> Taught:
    stage = Stage(state)
    file = stage.offer_with_own_table(EXAMPLES, DATA)
    with stage.controls:
        toggle(state, STANDARDIZE, t("pca.standardize"))
    if file or state[DATA] in DATA_SETS:
        return stage.teach(_of_table(state, stage, file))
    return stage.teach(_of_cloud(state, stage))


def _of_cloud(state: PageState, stage: Stage) -> Lesson:
    standardize, ddof = state[STANDARDIZE], int(state[DDOF])
    with stage.more(DDOF, UNCENTRED):
        uncentred = toggle(state, UNCENTRED, t("pca.uncentred"))
        views.divisor_switch(state, DDOF)
    view = _cloud_view(state, stage)
    with stage.input:
        cloud = cloud_editor(state, POINTS, stage.tools)
    result = pca(cloud.points, standardize, ddof) if len(cloud) else None
    lesson = Lesson(
        question=lambda: question.first_axis(result, cloud.points),
        picture=lambda: views.cloud_picture(
            state, POINTS, standardize=standardize, ddof=ddof, uncentred=uncentred
        ),
        answer=lambda: views.cloud_answer(result, cloud.points, uncentred=uncentred),
    )
    if result is None or not result.rank:
        return lesson
    if view == "turn":
        lesson = replace(
            lesson,
            picture=lambda: pads.shadows(state, result, cloud.points, uncentred=uncentred),
            answer=lambda: views.turn_answer(state, result),
        )
    elif view == "moves":
        lesson = replace(
            lesson,
            picture=lambda: pads.motion(state, result, cloud.points, views.tidy_mean(result)),
            answer=lambda: views.moves_answer(result),
        )
    else:
        lesson = replace(lesson, chart=lambda: views.cloud_chart(result))
    kept = Results(state, cloud.text, repr((standardize, ddof)))
    return replace(
        lesson,
        links=lambda: views.links(result, cloud),
        details=lambda: details.cloud_details(state, result, cloud.points),
        steps=lambda: kept.get("steps", lambda: pca_steps(cloud.matrix, standardize, ddof)),
        export=export.of_cloud(result, cloud),
    )


def _cloud_view(state: PageState, stage: Stage) -> str:
    """`project=1` and `tab=centring` are other names for two of the views."""
    if state[details.TAB] == "centring":
        state.imply(views.VIEW, "moves", by=details.TAB)
    if state[PROJECT]:
        state.imply(views.VIEW, "turn", by=PROJECT)
        state.imply(pads.ANGLE, pads.AT_PC1, by=PROJECT)
        if not state[views.VIEW]:  # set by a scene's Reveal, not by the link
            state[views.VIEW], state[pads.ANGLE] = "turn", pads.AT_PC1
    return stage.views(views.VIEW, ("draw", "turn", "moves"))


def _of_table(state: PageState, stage: Stage, file: TableFile | None) -> Lesson:
    name, options = state[DATA], (state[STANDARDIZE], int(state[DDOF]))
    data = stage.columns_of(file) if file else data_set(name)
    if not file:
        stage.input.caption(t(f"pca.about.{name}"))
    turn = stage.turn_for(data.values.size)
    result = Results(state, data).get("pca", lambda: pca(data.values, *options), options, turn=turn)
    digits = name == "digits"
    view = stage.views(views.VIEW, views.data_views(result, digits=digits))
    with stage.controls:
        if view == "build":
            views.digit_chooser(state)
            k = fitting_rank(state, K, result.rank)
        elif view == "plane":
            k = 2
        elif view in ("turn", "moves"):
            k = 1
        else:
            k = rank_slider(state, K, t("pca.components_kept"), len(result.variances))
    with stage.more(DDOF):
        views.divisor_switch(state, DDOF)
    lesson = Lesson(
        question=lambda: question.explained(result),
        picture=lambda: views.data_picture(state, view, result, data, digits=digits),
        answer=lambda: views.data_answer(view, result, data, k),
        chart=lambda: details.scree(result, k),
        links=lambda: views.links(result),
        details=lambda: details.data_details(state, result, data, k, digits=digits),
        steps=lambda: pca_steps(data.values, *options),
        export=export.of_table(result, data) if file else export.of_data_set(result, name),
    )
    if view == "turn":
        return replace(
            lesson, answer=lambda: views.turn_answer(state, result, data.columns), chart=None
        )
    if view == "moves":
        return replace(lesson, answer=lambda: views.moves_answer(result, data.columns), chart=None)
    if view == "build":
        return replace(
            lesson,
            picture=lambda: pads.digit(state, result, data.values, K),
            answer=lambda: views.digit_answer(result),
            export=export.of_digit(result, state[pads.DIGIT], k),
        )
    return lesson


if __name__ == "__main__":
    run()
