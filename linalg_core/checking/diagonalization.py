"""Is A = PDP⁻¹, or with an orthogonal P, is A = PDPᵀ?"""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.checking import columns
from linalg_core.checking.columns import Space
from linalg_core.checking.verdict import (
    RIGHT,
    Finding,
    Remark,
    Verdict,
    allowing_for_rounding,
    fault,
    wrong_shape,
)
from linalg_core.checking.written import Written, as_written
from linalg_core.eigen import Eigen, eigen
from linalg_core.numerics.arrays import largest_entry
from linalg_core.numerics.tolerances import NOISE
from linalg_core.symmetric import is_symmetric


def check_diagonalization(
    A: ArrayLike, P: ArrayLike | Written, D: ArrayLike | Written, orthogonal: bool = False
) -> Verdict:
    """Check your own diagonalisation A = PDP⁻¹, in whatever order and scale you chose.

    Parameters
    ----------
    A : array-like of shape (n, n), or str
        The matrix.
    P : array-like of shape (n, n), or str
        Your eigenvectors, in columns. They may be complex, and decimals count as rounded.
    D : array-like of shape (n, n) or (n,), or str
        Your eigenvalues in the same order, as a diagonal matrix or just its diagonal.
    orthogonal : bool, default=False
        Whether P must be orthogonal, so that A = PDPᵀ.

    Returns
    -------
    Verdict
        Whether the answer `is_right`, and otherwise the first fault as its `finding`.

    Examples
    --------
    >>> from linalg_core import check_diagonalization
    >>> check_diagonalization("4,1;2,3", P="-1,3;2,3", D=[2, 5]).is_right
    True
    >>> print(check_diagonalization("4,1;2,3", P="-1,3;2,3", D=[5, 2]).finding)
    different_orders
    """
    result, p, d = eigen(A), as_written(P), as_written(D)
    if orthogonal and not is_symmetric(result.matrix):
        return Verdict(Finding.NOT_SYMMETRIC)
    p, d = (factor.as_fine_as(result.matrix) for factor in (p, d))
    verdict = allowing_for_rounding(partial(_judge, result, orthogonal), p, d)
    is_real = not (p.values.imag.any() or d.values.imag.any())
    return _with_obstacle(verdict, result, over_reals=is_real and not verdict.is_right)


def check_not_diagonalizable(A: ArrayLike, orthogonal: bool = False) -> Verdict:
    """Check the answer that A cannot be diagonalised with real P and D.

    Parameters
    ----------
    A : array-like of shape (n, n), or str
        The matrix.
    orthogonal : bool, default=False
        Whether the answer is only that no orthogonal P exists.

    Returns
    -------
    Verdict
        If the answer `is_right`, its `remarks` give the reason: `defective`, `complex` or
        `asymmetric`.

    Examples
    --------
    >>> from linalg_core import check_not_diagonalizable
    >>> verdict = check_not_diagonalizable([[1, 1], [0, 1]])
    >>> print(verdict.is_right, *verdict.remarks)
    True defective
    """
    result = eigen(A)
    if orthogonal:
        is_possible = is_symmetric(result.matrix)
        return Verdict(Finding.SYMMETRIC) if is_possible else RIGHT.noting(Remark.ASYMMETRIC)
    verdict = _with_obstacle(RIGHT, result, over_reals=True)
    return verdict if verdict.remarks else Verdict(Finding.DIAGONALIZABLE)


def check_pair(result: Eigen, value: Written, vector: Written) -> Verdict:
    """One eigenvalue and its vector, as a 1×1 D and a P of one column."""

    def judge(p: Written, d: Written) -> Verdict:
        return _wrong_pair(result, _spaces(result), p, d[0]) or RIGHT

    # NumPy's own answer may be this far off: rounding splits a Jordan chain of m by ε^(1/m).
    noise = NOISE ** (1 / max(s.multiplicity - s.dimension + 1 for s in result.spaces))
    vector = vector.blurred(noise * largest_entry(vector.values))
    value = value.blurred(noise * largest_entry(result.matrix.floats))
    return allowing_for_rounding(judge, vector, value)


def _with_obstacle(verdict: Verdict, result: Eigen, *, over_reals: bool) -> Verdict:
    for space in result.spaces:
        if space.dimension < space.multiplicity:
            return verdict.noting(
                Remark.DEFECTIVE,
                eigenvalue=space.value if space.exact_value is None else space.exact_value,
                multiplicity=space.multiplicity,
                dimension=space.dimension,
            )
    if over_reals and not all(space.is_real for space in result.spaces):
        return verdict.noting(Remark.COMPLEX)
    return verdict


def _judge(result: Eigen, orthogonal: bool, p: Written, d: Written) -> Verdict:
    shape = result.matrix.shape
    if p.shape != shape:
        return wrong_shape("P", p.shape, shape)
    if d.shape == shape:
        if slip := columns.off_diagonal("D", d):
            return slip
        values = columns.diagonal_of(d)
    elif sorted(d.shape) == [1, shape[0]]:
        values = d.flattened().sensible()
    else:
        return wrong_shape("D", d.shape, shape)
    if orthogonal and (slip := columns.complex_column(P=p)):
        return slip
    spaces = _spaces(result)

    def first_slip(p: Written) -> Verdict | None:
        slip = _wrong_pair(result, spaces, p, values) or _dependent(spaces, p, values)
        if slip or not orthogonal:
            return slip
        return columns.not_orthogonal("P", p) or columns.not_unit("P", p)

    if (slip := first_slip(p)) is None:
        return RIGHT
    # A 2×2 P with its columns exchanged is often its own transpose too, but for signs.
    is_exchanged = slip.finding is Finding.DIFFERENT_ORDERS
    if is_exchanged and all(_is_eigenvector(result, p.column(j), spaces) for j in range(len(p))):
        return slip
    if not first_slip(p.transposed()):
        return fault(Finding.TRANSPOSED, "P", *range(len(p)))
    return slip


def _spaces(result: Eigen) -> list[Space]:
    return [Space(space.value, space.basis, space.exact_value) for space in result.spaces]


def _wrong_pair(result: Eigen, spaces: list[Space], p: Written, values: Written) -> Verdict | None:
    candidates = [columns.spaces_at(values[j], spaces) for j in range(len(values))]
    for j, own in enumerate(candidates):
        if not own:
            return fault(Finding.NOT_EIGENVALUE, "D", j, value=values[j].numbers.item())
    if slip := columns.zero_column("P", p):
        return slip
    for j, own in enumerate(candidates):
        v, value = p.column(j), values[j].numbers.item()
        if _is_eigenvector(result, v, own):
            continue
        shown = {"value": value, "image": columns.product(result.matrix.numbers, v.numbers)}
        if not _is_eigenvector(result, v, spaces):
            is_left = _is_left_eigenvector(result, v, own[0])
            finding = Finding.LEFT_EIGENVECTOR if is_left else Finding.NOT_EIGENVECTOR
            return fault(finding, "P", j, **shown)
        if pair := columns.misplaced(p, j, candidates):
            return fault(Finding.DIFFERENT_ORDERS, "P", *pair, values="D")
        return fault(Finding.OTHER_EIGENVALUE, "P", j, values="D", **shown)
    return None


def _is_eigenvector(result: Eigen, v: Written, spaces: list[Space]) -> bool:
    if v.is_exact and result.matrix.exact is not None:
        image, k = result.matrix.exact @ v.entries, abs(v.values).argmax()
        if (image * v.entries[k] != v.entries * image[k]).any():
            return False
    return any(columns.lies_in(v, space.basis) for space in spaces)


def _is_left_eigenvector(result: Eigen, v: Written, space: Space) -> bool:
    if result.symmetric:
        return False
    shifted = result.matrix.floats - space.value * np.eye(len(v))
    return columns.lies_in(v, np.linalg.svd(shifted)[0][:, -space.dimension :].conj())


def _dependent(spaces: list[Space], p: Written, values: Written) -> Verdict | None:
    """Eigenvectors of different eigenvalues are independent, so each space is tested alone."""
    taken: dict[Space, list[int]] = {space: [] for space in spaces}
    for j in range(len(values)):
        v = p.column(j)
        homes = [s for s in columns.spaces_at(values[j], spaces) if columns.lies_in(v, s.basis)]
        home = next((s for s in homes if len(taken[s]) < s.dimension), homes[0])
        earlier = taken[home]
        is_full = len(earlier) == home.dimension
        if is_full or (earlier and columns.depends_on(v, [p.column(i) for i in earlier])):
            return fault(Finding.DEPENDENT, "P", *earlier, j)
        earlier.append(j)
    return None
