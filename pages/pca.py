"""Principal components of a drawn cloud or a data set."""

from dataclasses import replace
from functools import partial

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
from linalg_ui.widgets import check_tasks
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
    *check_tasks.PCA_FIELDS,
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
    _read_other_spellings(state)
    with stage.input:
        cloud = cloud_editor(state, POINTS, stage.tools)
    result = pca(cloud.points, standardize, ddof) if len(cloud) else None
    draw = Lesson(
        question=lambda: question.first_axis(result, cloud.points),
        picture=lambda: views.cloud_picture(
            state, POINTS, standardize=standardize, ddof=ddof, uncentred=uncentred
        ),
        answer=lambda: views.cloud_answer(result, cloud.points, uncentred=uncentred),
    )
    if result is None or not result.rank:
        return draw
    kept = Results(state, cloud.text, repr((standardize, ddof)))
    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        question=draw.question,
        links=lambda: views.links(result, cloud),
        details=lambda: details.cloud_details(state, result, cloud.points),
        steps=lambda: kept.get("steps", lambda: pca_steps(cloud.matrix, standardize, ddof)),
        own_fold=lambda: check_tasks.components(state, stage.tools, result, cloud.text),
        export=lambda: export.of(result, cloud),
    )
    table = {
        "draw": view(
            picture=draw.picture, answer=draw.answer, chart=lambda: views.cloud_chart(result)
        ),
        "turn": view(
            picture=lambda: pads.shadows(state, result, cloud.points, uncentred=uncentred),
            answer=lambda: views.turn_answer(state, result),
        ),
        "moves": view(
            picture=lambda: pads.motion(state, result, cloud.points, views.tidy_mean(result)),
            answer=lambda: views.moves_answer(result),
        ),
    }
    return stage.views(views.VIEW, table)


def _read_other_spellings(state: PageState) -> None:
    """`project=1` and `tab=centring` are other names for two of the views."""
    if state[details.TAB] == "centring":
        state.imply(views.VIEW, "moves", by=details.TAB)
    if state[PROJECT]:
        state.imply(views.VIEW, "turn", by=PROJECT)
        state.imply(pads.ANGLE, pads.AT_PC1, by=PROJECT)
        if not state[views.VIEW]:  # set by a scene's Reveal, not by the link
            state[views.VIEW], state[pads.ANGLE] = "turn", pads.AT_PC1


def _of_table(state: PageState, stage: Stage, file: TableFile | None) -> Lesson:
    name, options = state[DATA], (state[STANDARDIZE], int(state[DDOF]))
    data = stage.columns_of(file) if file else data_set(name)
    if not file:
        stage.credits.caption(t(f"pca.about.{name}"))
    turn = stage.turn_for(data.values.size)
    result = Results(state, data).get("pca", lambda: pca(data.values, *options), options, turn=turn)
    digits, columns, most = name == "digits", len(result.mean), len(result.variances)
    k, digit_k = fitting_rank(state, K, most), fitting_rank(state, K, result.rank)
    details_with = partial(details.data_details, state, result, data, digits=digits)
    slider = partial(rank_slider, state, K, t("pca.components_kept"), most)
    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        controls=slider if state.sight.shows_chart else None,
        question=lambda: question.explained(result),
        answer=lambda: views.data_answer(result, data, k),
        chart=lambda: details.scree(result, k),
        links=lambda: views.links(result),
        details=lambda: details_with(k),
        steps=lambda: pca_steps(data.values, *options),
        own_fold=lambda: check_tasks.components(state, stage.tools, result, data),
        export=lambda: export.of(result, data if file else name),
    )
    on_a_line = partial(
        view,
        fits=columns == 2 and result.rank > 0,
        controls=None,
        chart=None,
        details=lambda: details_with(1),
    )
    table = {
        "plane": view(
            fits=columns == 3 and result.rank >= 2,
            controls=None,
            picture=lambda: views.plane_picture(result, data),
            answer=lambda: views.data_answer(result, data, 2, as_plane=True),
            chart=lambda: details.scree(result, 2),
            details=lambda: details_with(2),
        ),
        "2d": view(picture=lambda: views.scores_picture(result, data, 2)),
        "turn": on_a_line(
            picture=lambda: views.turn_picture(state, result, data),
            answer=lambda: views.turn_answer(state, result, data.columns),
        ),
        "moves": on_a_line(
            picture=lambda: views.moves_picture(state, result, data),
            answer=lambda: views.moves_answer(result, data.columns),
        ),
        "build": view(
            fits=digits,
            controls=lambda: views.digit_chooser(state),
            picture=lambda: pads.digit(state, result, data.values, K),
            answer=lambda: views.digit_answer(result),
            chart=lambda: details.scree(result, digit_k),
            details=lambda: details_with(digit_k),
            export=lambda: export.of_digit(result, state[pads.DIGIT], digit_k),
        ),
        "biplot": view(picture=lambda: views.biplot_picture(result, data, digits=digits)),
        "3d": view(
            fits=columns != 2 or not result.rank,
            picture=lambda: views.scores_picture(result, data, 3),
        ),
    }
    lesson = stage.views(views.VIEW, table)
    with stage.more(DDOF):
        views.divisor_switch(state, DDOF)
    return lesson


if __name__ == "__main__":
    run()
