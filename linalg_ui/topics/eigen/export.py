"""The code and the LaTeX that reproduce the page's result."""

from linalg_core import limits
from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array
from linalg_core.steps.powers import closed_form
from linalg_core.steps.real_form import RealForm
from linalg_core.steps.terms import Named
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import array_code, vector_code
from linalg_ui.writing.latex import NEXT, eigen_latex, latex_of
from linalg_ui.writing.notation import eigenvalue_places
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


def diagonal_code(result: Eigen, form: RealForm | None, x: Matrix | None) -> str:
    lines = [eigen_code(result)]
    if form is None:
        space = next(each for each in result.spaces if each.dimension < each.multiplicity)
        lines.append(f"shifted = A - {space.value!r} * np.eye(len(A))")
        lines.append(
            "print(len(A) - np.linalg.matrix_rank(shifted, 1e-12 * abs(A).max()))"
            f"  # fewer eigenvectors than the multiplicity, {space.multiplicity}"
        )
        return "\n".join(lines)
    middle = form.letter
    if middle == "D":
        lines.append("P, D = vectors, np.diag(values)")
    else:
        lines += [
            "columns = []",
            "for value, v in zip(values, vectors.T):",
            "    if value.imag <= 0:  # one eigenvalue of each pair is enough",
            "        columns += [v.real, v.imag] if value.imag else [v.real]",
            "P = np.column_stack(columns)",
            "C = np.linalg.solve(P, A @ P)",
        ]
    lines.append(f"print(P @ {middle} @ np.linalg.inv(P))  # A again")
    if x:
        lines.append(vector_code("x", x))
        lines.append("c = np.linalg.solve(P, x)  # the coordinates of x in the columns of P")
        lines.append(f"print(P @ {middle} @ c, A @ x)  # the same")
    return "\n".join(lines)


def diagonal_latex(result: Eigen, form: RealForm | None) -> str:
    if form is None:
        return eigen_latex(result)
    factors = [Named(symbol, matrix) for symbol, matrix in form.factors.items()]
    typesetter = Typesetter(result.matrix.in_decimals, eigenvalue_places(result))
    return latex_of([Named("A", result.matrix.numbers), *factors], typesetter)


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
