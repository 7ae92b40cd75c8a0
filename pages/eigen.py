"""Eigenvectors: the directions that a matrix does not turn."""

from linalg_core import eigen
from linalg_ui import presets, shell
from linalg_ui.components.pad import eigen_pad
from linalg_ui.figures.eigen import complex_plane, ellipsoid
from linalg_ui.links import choice_field, matrix_field, vector_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.editors import matrix_editor, preset_picker
from linalg_ui.widgets.eigen_answer import eigen_answer, eigen_sentence, trace_and_determinant
from linalg_ui.widgets.layout import THEORY, chart, notice, stage, theory

A = matrix_field("A", presets.EIGEN["symmetric"]["A"], square=True)
X = vector_field("x", "1,0", size=2)
DRAG = choice_field("drag", ("x", "columns"))
FIELDS = (A, X, DRAG, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.EIGEN)
        result = eigen(matrix_editor(state, A, square=True))
    size = result.matrix.shape[0]
    with picture:
        if size == 2:
            eigen_pad(state, result, matrix=A, x=X, drag=DRAG)
        elif size == 3:
            chart(ellipsoid(result), t("eigen.ellipsoid_alt"))
        else:
            chart(complex_plane(result, height=500), t("eigen.plane_alt"))
    with answer:
        notice(eigen_sentence(result))
        eigen_answer(result)
        trace_and_determinant(result)
        if size in (2, 3):
            chart(complex_plane(result, height=230), t("eigen.plane_alt"))
    theory(state)


if __name__ == "__main__":
    shell.run()
