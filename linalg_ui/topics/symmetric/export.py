"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix
from linalg_core.steps.quadratic import written_form
from linalg_core.steps.symmetric import written_factors
from linalg_core.steps.terms import Named, equal
from linalg_core.symmetric import QuadraticForm
from linalg_core.turns import can_be_watched
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    array_code,
)
from linalg_ui.writing.latex import eigen_latex, latex_of
from linalg_ui.writing.notation import eigenvalue_places
from linalg_ui.writing.typeset import Typesetter

_AS_A_ROTATION = """if np.linalg.det(Q) < 0:  # a reflection, so make it a rotation
    Q[:, -1] *= -1"""
_ROUND_THE_CIRCLE = """values, Q = np.linalg.eigh((A + A.T) / 2)
values, Q = values[::-1], Q[:, ::-1]  # largest first
angles = np.radians(np.arange(360))  # from the first eigenvector towards the last
X = np.outer(np.cos(angles), Q[:, 0]) + np.outer(np.sin(angles), Q[:, -1])  # unit vectors in rows
form = np.sum(X @ A * X, axis=1)  # x^T A x for each
diagonal_form = (X @ Q) ** 2 @ values  # the same, from y = Q^T x
print(form.min(), form.max())
print(values[-1], values[0])"""


def symmetric_code(matrix: Matrix) -> str:
    turning = [_AS_A_ROTATION] if can_be_watched(matrix.shape) else []
    return script(
        [NUMPY],
        array_code("A", matrix),
        "values, Q = np.linalg.eigh((A + A.T) / 2)",
        "L, Q = np.diag(values[::-1]), Q[:, ::-1]  # largest first",
        "Q = Q * [np.sign(q[abs(q) > 1e-9][0]) for q in Q.T]  # each starts positive",
        *turning,
        "print(L.diagonal())",
        "print(Q)",
        "print(Q @ L @ Q.T)",
    )


def symmetric_latex(spectrum: Eigen) -> str:
    matrix = spectrum.matrix
    if not can_be_watched(matrix.shape):
        return eigen_latex(spectrum)
    q, values = written_factors(spectrum)
    items = [Named("A", matrix.numbers), Named("Q", q), Named(r"\Lambda", values)]
    return latex_of(items, Typesetter(matrix.in_decimals, eigenvalue_places(spectrum)))


def of(matrix: Matrix, form: QuadraticForm) -> Export:
    return Export(lambda: symmetric_code(matrix), lambda: symmetric_latex(form.spectrum))


def of_circle(matrix: Matrix, form: QuadraticForm) -> Export:
    def latex() -> str:
        typesetter = Typesetter(matrix.in_decimals, eigenvalue_places(form.spectrum))
        return typesetter.equation(equal(*written_form(form.spectrum)))

    return Export(lambda: script([NUMPY], array_code("A", matrix), _ROUND_THE_CIRCLE), latex)
