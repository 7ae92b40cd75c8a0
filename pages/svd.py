"""The singular value decomposition of any matrix."""

from linalg_core import svd
from linalg_core.carry import gram_text
from linalg_core.steps.svd import svd_steps
from linalg_ui import input_code, presets, questions, results, shell, snippets
from linalg_ui.components.pad import factors_pad
from linalg_ui.figures.svd import factors_figure
from linalg_ui.heavy_work import computed
from linalg_ui.links import choice_field, matrix_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction, svd_views
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.editors import matrix_editor
from linalg_ui.widgets.examples import example_or_own_table
from linalg_ui.widgets.layout import Slot, chart, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.table_columns import choose_columns, save_rows, what_was_read
from linalg_ui.widgets.table_upload import UPLOADED, TableFile
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

DATA = choice_field("data", ("matrix", UPLOADED))
A = matrix_field("A", presets.SVD["by_hand"]["A"])
K = whole_field("k", 1, 1, 1000)
FIELDS = (DATA, A, K, *svd_views.FIELDS, STEPS, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        source, file = example_or_own_table(state, presets.SVD, DATA)
    if file:
        _table(state, file, source, picture, answer)
    else:
        _matrix(state, source, picture, answer)
    theory(state)


def _matrix(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        matrix = matrix_editor(state, A)
        result = svd(matrix)
        k = rank_slider(state, K, t("svd.rank_slider"), len(result.s))
    if prediction.hides_answer(
        state, lambda: questions.a_number("stretch", result.s[0]), picture, answer
    ):
        return
    with picture:
        if matrix.shape == (2, 2):
            factors_pad(state, A, result.full())
        elif set(matrix.shape) <= {2, 3}:
            chart(factors_figure(result), t("svd.space_alt"))
        else:
            svd_views.approximation_picture(result, k)
    if state.withholds_answer:
        return
    with answer:
        svd_views.answer(state, result, k)
        svd_views.beside_eigenvalues(matrix, result)
        itself = {"eigen": ("eigen", {"A": matrix.text})} if len(set(matrix.shape)) == 1 else {}
        carry(gram=("eigen", {"A": gram_text(matrix)}), **itself)
    svd_views.details(state, matrix.floats, result, k)
    worked_steps(state, lambda: svd_steps(matrix, k))
    take_away(
        state,
        lambda: snippets.svd_code(input_code.array_code("A", matrix), k),
        lambda: results.svd_latex(result, k),
    )


def _table(state: PageState, file: TableFile, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        data = choose_columns(state, file)
        k = rank_slider(state, K, t("svd.rank_slider"), min(data.values.shape))
    with picture:
        result = computed(state, "svd", data, data.values.size, lambda: svd(data.values))
    if prediction.hides_answer(
        state, lambda: questions.a_number("stretch", result.s[0]), picture, answer
    ):
        return
    with picture:
        svd_views.approximation_picture(result, k, data.labels, data.columns)
    if state.withholds_answer:
        return
    with answer:
        svd_views.answer(state, result, k)
        save_rows("reconstruction", data, data.columns, lambda: result.approximation(k))
    what_was_read(file, data)
    svd_views.details(state, data.values, result, k)
    worked_steps(state, lambda: svd_steps(data.values, k))
    take_away(
        state,
        lambda: snippets.svd_code(input_code.table_code("A", data), k),
        lambda: results.svd_latex(result, k),
        input_code.table_attachment(data),
    )


if __name__ == "__main__":
    shell.run()
