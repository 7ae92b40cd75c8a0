"""The singular value decomposition of any matrix."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from linalg_core import svd
from linalg_core.limits import STEPS_SIDE
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.steps.subspaces import subspace_steps
from linalg_core.steps.svd import short_singular_values, svd_steps
from linalg_core.steps.terms import Solution
from linalg_core.subspaces import four_subspaces
from linalg_core.svd import SVD
from linalg_core.turns import can_be_watched
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.questions import plain_map
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import choice_field, matrix_field, whole_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.svd import export, question, rows, signs, subspaces, views
from linalg_ui.topics.svd.examples import EXAMPLES
from linalg_ui.widgets import check_tasks
from linalg_ui.widgets.controls import fitting_rank, rank_slider
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.export import Export
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.upload import UPLOADED, TableFile

DATA = replace(choice_field("data", ("matrix", UPLOADED)), subject=True)
A = matrix_field("A", EXAMPLES["by_hand"]["A"])
K = whole_field("k", 1, 1, 1000)
OF_VIEWS = (*views.FIELDS, rows.ANGLE, subspaces.X)
FIELDS = (DATA, A, K, *OF_VIEWS, *check_tasks.SVD_FIELDS, *LESSON_FIELDS)


def render(state: PageState) -> Taught:
    stage = Stage(state)
    file = stage.offer_with_own_table(EXAMPLES, DATA)
    return stage.teach(_of_table(state, stage, file) if file else _of_matrix(state, stage))


def _of_matrix(state: PageState, stage: Stage) -> Lesson:
    with stage.input:
        matrix = matrix_editor(state, A, stage.tools)
    kept = Results(state, matrix.text)
    result = kept.get("svd", lambda: svd(matrix))
    sigmas = partial(short_singular_values, matrix, result)
    solve = partial(svd_steps, matrix, turning=signs.turns(result))
    plays = can_be_watched(matrix.shape)
    # U, Σ and Vᵀ leave no room under the spectrum, so what rank k keeps is said under its slider.
    is_crowded = plays and state.sight.shows_chart and not visit().site[PROJECTOR]

    def at_rank(k: int) -> Lesson:
        return Lesson(
            controls=partial(views.kept_at_rank, result, k) if is_crowded else None,
            question=lambda: question.stretch(result, plain_map(state, matrix)),
            picture=lambda: views.matrix_picture(state, A, result, k),
            picture_teaches=max(matrix.shape) != STEPS_SIDE,  # a larger one shows its patterns
            answer=lambda: views.answer(state, result, kept.get("sigmas", sigmas)),
            chart=lambda: views.matrix_notes(matrix, result, k, with_rank=not is_crowded),
            links=lambda: views.links(matrix),
            details=lambda: views.details(state, matrix.floats, result, k),
            steps=lambda: kept.get("steps", partial(solve, k), k),
            own_fold=lambda: check_tasks.singular_values(state, stage.tools, matrix),
            export=lambda: kept.export(export.of(matrix, result, k), k),
        )

    table = _views(state, at_rank, matrix.floats, result, plays=plays)
    table["subspaces"] = _subspaces(state, stage, kept, matrix, result)
    return stage.views(views.VIEW, table)


def _subspaces(
    state: PageState, stage: Stage, kept: Results, matrix: Matrix, result: SVD
) -> Lesson:
    spaces, x = partial(kept.get, "subspaces", lambda: four_subspaces(matrix)), subspaces.X
    is_drawn, has_x = (max(matrix.shape) <= side for side in (subspaces.LARGEST_DRAWN, STEPS_SIDE))

    def x_editor() -> None:
        with stage.input:
            vector_editor(state, x, matrix.shape[1], r"x^\top")

    def steps() -> Solution:
        return kept.get("split", lambda: subspace_steps(matrix, state[x]), state[x].text)

    return Lesson(
        goal=lambda: None if is_drawn else t("svd.subspaces.goal"),
        controls=x_editor if has_x and not state.sight.is_asking else None,
        question=lambda: question.nullity(result, plain_map(state, matrix)),
        picture=lambda: subspaces.picture(state, matrix, result, spaces()),
        picture_teaches=is_drawn,
        answer=lambda: subspaces.answer(result, spaces()),
        links=lambda: views.links(matrix),
        details=None if has_x else lambda: subspaces.long_bases(spaces()),
        steps=steps,
        own_fold=lambda: check_tasks.singular_values(state, stage.tools, matrix),
        export=lambda: Export(
            lambda: export.subspaces_code(matrix, state[x] if has_x else None, result.rank),
            lambda: subspaces.latex(spaces()),
        ),
    )


def _of_table(state: PageState, stage: Stage, file: TableFile) -> Lesson:
    data = stage.columns_of(file)
    turn = stage.turn_for(data.values.size)
    result = Results(state, data).get("svd", lambda: svd(data.values), turn=turn)

    def at_rank(k: int) -> Lesson:
        return Lesson(
            question=lambda: question.stretch(result),
            picture=lambda: views.approximation_picture(result, k, data.labels, data.columns),
            answer=lambda: views.answer(state, result),
            chart=lambda: views.table_notes(result, k),
            details=lambda: views.table_details(state, data, result, k),
            steps=lambda: svd_steps(data.values, k, turning=signs.turns(result)),
            export=lambda: export.of(data, result, k),
        )

    return stage.views(views.VIEW, _views(state, at_rank, data.values, result, plays=False))


def _views(
    state: PageState, at_rank: Callable[[int], Lesson], a: Floats, result: SVD, *, plays: bool
) -> dict[str, Lesson]:
    """Of a typed matrix and of a table alike. One that `plays` shows its factors acting."""
    usual, sight = at_rank(fitting_rank(state, K, min(a.shape))), state.sight

    def slider() -> None:
        rank_slider(state, K, t("svd.rank_slider"), min(a.shape))
        if usual.controls:
            usual.controls()

    # The factors act alike at every rank, so there k changes only the chart and what is below it.
    return {
        "factors": replace(usual, fits=plays, controls=slider if sight.shows_chart else None),
        "entries": replace(usual, fits=not plays, controls=slider),
        "rows": replace(
            at_rank(1),
            fits=a.shape[1] == 2,
            controls=None,
            picture=lambda: rows.picture(state, a, result),
            picture_teaches=True,
            answer=lambda: rows.answer(state, a, result),
            chart=None,
        ),
    }


if __name__ == "__main__":
    run()
