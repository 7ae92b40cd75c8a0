"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.eigen import Eigen
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    array_code,
)
from linalg_ui.writing.latex import eigen_latex


def eigen_code(result: Eigen) -> str:
    routine = "eigh" if result.symmetric else "eig"
    return script(
        [NUMPY],
        array_code("A", result.matrix),
        f"values, vectors = np.linalg.{routine}(A)",
        "print(values)",
        "print(vectors)",
    )


def of(result: Eigen) -> Export:
    return Export(lambda: eigen_code(result), lambda: eigen_latex(result))
