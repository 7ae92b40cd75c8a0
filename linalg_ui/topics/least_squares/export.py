"""The code and the LaTeX that reproduce the page's result."""

import numpy as np

from linalg_core.cloud import Cloud
from linalg_core.curve_fit import CurveFit
from linalg_core.gram_schmidt import QR
from linalg_core.least_squares import LeastSquares
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array
from linalg_core.steps.terms import Named
from linalg_core.tables.selection import Selection
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import array_code, table_attachment, vector_code
from linalg_ui.writing.latex import latex_of
from linalg_ui.writing.notation import significant, tex


def curve_code(cloud: Cloud, degree: int) -> str:
    return script(
        [NUMPY],
        array_code("points", cloud),
        "x, y = points.T",
        f"curve = np.polynomial.Polynomial.fit(x, y, {degree})",
        "fitted = curve(x)",
        "print(curve.convert())",
        "print(((y - fitted) ** 2).sum())",
    )


def system_code(source: str, unique: bool) -> str:
    """`source` is the code that makes A and b."""
    by_qr = ["Q, R = np.linalg.qr(A)", "x = np.linalg.solve(R, Q.T @ b)"]
    solving = by_qr if unique else ["x = np.linalg.pinv(A, 1e-12) @ b"]
    return script([NUMPY], source, *solving, "fitted = A @ x", "print(x, b - fitted)")


def qr_code(a: Matrix, b: Matrix, unique: bool) -> str:
    solving = "np.linalg.solve(R, Q.T @ b)" if unique else "np.linalg.pinv(R, 1e-12) @ Q.T @ b"
    return script(
        [NUMPY],
        array_code("A", a),
        vector_code("b", b),
        "Q = np.empty((len(A), 0))",
        "for a in A.T:",
        "    v = a - Q @ (Q.T @ a)",
        "    v -= Q @ (Q.T @ v)  # once more, to remove the rounding",
        "    if np.linalg.norm(v) > 1e-12 * np.linalg.norm(a):",
        "        Q = np.column_stack([Q, v / np.linalg.norm(v)])",
        "R = np.triu(Q.T @ A)",
        f"x = {solving}",
        "print(Q, R, x, sep='\\n')",
    )


def regression_code(data: Selection, unique: bool) -> str:
    """The last column is predicted from the others."""
    system = "A, b = np.column_stack([np.ones(len(rows)), rows[:, :-1]]), rows[:, -1]"
    return "\n".join(
        [
            system_code(f"{array_code('rows', data)}\n{system}", unique),
            "if np.ptp(b) > 0:",
            "    r_squared = 1 - ((b - fitted) ** 2).sum() / ((b - b.mean()) ** 2).sum()",
            "    print('R² =', r_squared)",
        ]
    )


def curve_latex(curve: CurveFit) -> str:
    distance = tex(significant(abs(curve.origin), 15), decimals=True)
    shift = f"{'-' if curve.origin > 0 else '+'} {distance}"
    x, terms = f"(x {shift})" if curve.origin else "x", []
    for power, coefficient in zip(range(curve.degree, -1, -1), curve.coefficients, strict=True):
        size = tex(significant(abs(coefficient), curve.digits), decimals=True)
        variable = x if power else ""
        if power > 1:
            variable += f"^{power}"
        if coefficient:
            sign = "-" if coefficient < 0 else "+"
            terms.append(f"{sign} {'' if size == '1' and power else size}{variable}")
    written = [float(significant(c, curve.digits)) for c in curve.coefficients]
    relation = "=" if np.allclose(written, curve.coefficients, rtol=1e-12, atol=0) else r"\approx"
    return f"y {relation} {' '.join(terms).removeprefix('+ ') or 0}"


def of_curve(cloud: Cloud, curve: CurveFit) -> Export:
    return Export(lambda: curve_code(cloud, curve.degree), lambda: curve_latex(curve))


def of_system(a: Matrix, b: Matrix, result: LeastSquares) -> Export:
    def code() -> str:
        return system_code(f"{array_code('A', a)}\n{vector_code('b', b)}", result.is_unique)

    vectors = {r"\hat x": result.solution, "p": result.fitted, "r": result.residuals}
    return Export(code, lambda: latex_of([Named(*item) for item in vectors.items()]))


def of_qr(a: Matrix, b: Matrix, factors: QR, result: LeastSquares) -> Export:
    return Export(
        lambda: qr_code(a, b, len(factors.pivots) == a.shape[1]),
        lambda: latex_of(qr_results(a, b, factors, result.solution)),
    )


def qr_results(a: Matrix, b: Matrix, factors: QR, solution: Array) -> list[Named]:
    name = r"\hat x" if len(factors.pivots) == a.shape[1] else r"\hat x = A^{+} b"
    parts = {"Q": factors.Q, "R": factors.R, r"Q^{\top} b": factors.coordinates(b), name: solution}
    return [Named(symbol, part) for symbol, part in parts.items() if part.size]


def of_table(data: Selection, result: LeastSquares) -> Export:
    return Export(
        lambda: regression_code(data, result.is_unique),
        lambda: latex_of([Named(r"\hat x", result.solution)]),
        table_attachment(data),
        data.values.size,
    )
