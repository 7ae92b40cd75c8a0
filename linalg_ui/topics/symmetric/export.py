"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.matrix import Matrix
from linalg_core.symmetric import QuadraticForm
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    array_code,
)
from linalg_ui.writing.latex import eigen_latex


def symmetric_code(matrix: Matrix) -> str:
    return script(
        [NUMPY],
        array_code("A", matrix),
        "values, Q = np.linalg.eigh((A + A.T) / 2)",
        "print(values)",
        "print(Q)",
        "print(Q * values @ Q.T)",
    )


def of(matrix: Matrix, form: QuadraticForm) -> Export:
    return Export(lambda: symmetric_code(matrix), lambda: eigen_latex(form.spectrum))
