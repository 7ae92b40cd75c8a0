"""The code and the LaTeX that reproduce the page's result."""

import math

import numpy as np

from linalg_core.matrix import Matrix
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.topics.svd.signs import thin_factors, turns
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script, svd_code
from linalg_ui.writing.input_code import array_code, table_attachment, vector_code
from linalg_ui.writing.latex import svd_latex


def of(given: Matrix | Selection, result: SVD, k: int) -> Export:
    return Export(
        lambda: _code(array_code("A", given), result, k),
        lambda: svd_latex(thin_factors(result), k),
        table_attachment(given) if isinstance(given, Selection) else None,
        math.prod(result.shape),
    )


def subspaces_code(matrix: Matrix, x: Matrix | None, rank: int) -> str:
    """Where rounding hides a singular value from NumPy, the code is given the exact rank."""
    is_found = np.linalg.matrix_rank(matrix.floats) == rank
    lines = [
        "U, s, Vt = np.linalg.svd(A)",
        "r = np.linalg.matrix_rank(A)"
        if is_found
        else f"r = {rank}  # rounding misleads matrix_rank",
        "row_space, null_space = Vt[:r].T, Vt[r:].T  # each basis is in columns",
        "column_space, left_null_space = U[:, :r], U[:, r:]",
        "condition = np.linalg.cond(A) if r == len(s) else np.inf  # s[0] / s[-1]",
        "print(row_space, null_space, column_space, left_null_space, condition, sep='\\n')",
    ]
    if x is not None:
        lines += [
            vector_code("x", x),
            "x_r, x_n = row_space @ row_space.T @ x, null_space @ null_space.T @ x",
            "print(x_r, x_n, A @ x_r, A @ x_n)",
        ]
    return script([NUMPY], array_code("A", matrix), *lines)


def _code(source: str, result: SVD, k: int) -> str:
    if not turns(result):
        return svd_code(source, k)
    return script(
        [NUMPY],
        source,
        "U, s, Vt = np.linalg.svd(A)",
        *_sign_changes(*result.shape, result.rank),
        "print(U, s, Vt, sep='\\n')",
        f"k = {k}",
        "A_k = U[:, :k] * s[:k] @ Vt[:k]",
        "print(np.linalg.norm(A - A_k))",
        "print(A_k)",
    )


def _sign_changes(rows: int, columns: int, rank: int) -> list[str]:
    """What linalg_core.turns does, for a matrix of this shape and rank."""
    lines = [
        "signs = np.sign([v[abs(v) > 1e-9][0] for v in Vt])  # each v starts positive",
        "signs[-1] *= np.sign(np.linalg.det(Vt) * signs.prod())  # but V is a rotation",
        "Vt *= signs[:, None]",
        "U[:, :len(s)] *= signs[:len(s)]",
    ]
    if rank == rows == columns:
        return lines
    lines += ["if np.linalg.det(U) < 0:  # a spare vector lets U be one too", "    U[:, -1] *= -1"]
    if rank == rows:
        lines.append("    Vt[1:] *= -1")
    return lines
