"""The code and the LaTeX that reproduce the page's result."""

from linalg_core import limits
from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Array
from linalg_core.steps.powers import closed_form
from linalg_core.steps.terms import Named
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    array_code,
)
from linalg_ui.writing.latex import NEXT, eigen_latex, latex_of
from linalg_ui.writing.typeset import Typesetter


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


def power_code(result: Eigen, k: int) -> str:
    lines = [
        f"k = {k}",
        "A_k = np.linalg.matrix_power(A, k)  # floats end near 1e308",
        "print(A_k)",
    ]
    if result.diagonalizable:
        inverse = "vectors.T" if result.symmetric else "np.linalg.inv(vectors)"
        lines.append(f"print((vectors @ np.diag(values**k) @ {inverse}).real)  # the same")
    return "\n".join([eigen_code(result), *lines])


def power_latex(result: Eigen, k: int, value: Array) -> str:
    typesetter = Typesetter(result.matrix.in_decimals)
    lines = [eigen_latex(result)]
    if result.matrix.shape[0] <= limits.STEPS_SIDE and (form := closed_form(result, k)):
        lines += map(typesetter.equation, form.equations)
        if form.least:
            lines.append(rf"k \ge {form.least}")
    lines.append(latex_of([Named(f"A^{{{k}}}", value)], typesetter))
    return NEXT.join(lines)
