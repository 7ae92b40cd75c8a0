"""Is A = UΣVᵀ a singular value decomposition: full, thin, or cut at the rank?"""

from dataclasses import dataclass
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
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.svd import svd


@dataclass(frozen=True)
class _Truth:
    matrix: Matrix
    rank: int
    left: list[Space]
    right: list[Space]


def check_svd(
    A: ArrayLike, U: ArrayLike | Written, S: ArrayLike | Written, V: ArrayLike | Written
) -> Verdict:
    """Check your own SVD A = UΣVᵀ, which may be full, thin, or cut at the rank.

    Parameters
    ----------
    A : array-like of shape (m, n), or str
        The matrix.
    U : array-like with m rows, or str
        Your left singular vectors, in columns. Decimals count as rounded.
    S : array-like, or str
        Your matrix Σ, or just its diagonal.
    V : array-like with n rows, or str
        Your right singular vectors, in columns. This is V, not Vᵀ.

    Returns
    -------
    Verdict
        Whether the answer `is_right`, and otherwise the first fault as its `finding`.

    Examples
    --------
    >>> from linalg_core import check_svd
    >>> check_svd("0,2;3,0", U="0,1;1,0", S=[3, 2], V="1,0;0,1").is_right
    True
    >>> print(check_svd("0,2;3,0", U="0,-1;1,0", S=[3, 2], V="1,0;0,1").finding)
    mismatched_signs
    """
    matrix = as_matrix(A)
    result = svd(matrix)
    u, _, vt = result.full()
    left, right = columns.spaces_of(result.s, u), columns.spaces_of(result.s, vt.T)
    judge = partial(_judge, _Truth(matrix, result.rank, left, right))
    return allowing_for_rounding(judge, as_written(U), as_written(S), as_written(V))


def _judge(truth: _Truth, u: Written, s: Written, v: Written) -> Verdict:
    verdict = _as_given(truth, u, s, v)
    if verdict.is_right:
        return verdict
    if _as_given(truth, u, s, v.transposed()).is_right:
        return fault(Finding.TRANSPOSED, "V", *range(v.shape[1]))
    if verdict.finding in (Finding.MISMATCHED_SIGNS, Finding.DIFFERENT_ORDERS):
        return verdict  # in a 2×2 matrix, either slip may happen to transpose U
    if _as_given(truth, u.transposed(), s, v).is_right:
        return fault(Finding.TRANSPOSED, "U", *range(u.shape[1]))
    if _as_given(truth, v, s, u).is_right:
        return fault(Finding.SWAPPED, "U", *range(u.shape[1]))
    return verdict


def _as_given(truth: _Truth, u: Written, s: Written, v: Written) -> Verdict:
    for name, factor, side in zip("UV", (u, v), truth.matrix.shape, strict=True):
        if len(factor) != side or factor.shape[1] > side:
            return wrong_shape(name, factor.shape, (side, min(factor.shape[1], side)))
    between = (u.shape[1], v.shape[1])
    if s.shape == between:
        if slip := columns.off_diagonal("S", s):
            return slip
        sigma = columns.diagonal_of(s)
    elif sorted(s.shape) == [1, min(between)]:
        sigma = s.flattened().sensible()
    else:
        return wrong_shape("S", s.shape, between)
    slip = (
        columns.complex_column(U=u, S=s, V=v)
        or _wrong_value(truth, sigma)
        or _wrong_vectors("V", v, sigma, truth.right)
        or _wrong_vectors("U", u, sigma, truth.left)
        or _unpaired(truth, u, sigma, v)
        or _too_few(truth, sigma, v)
    )
    return slip or (RIGHT if columns.is_falling(sigma) else RIGHT.noting(Remark.UNSORTED))


def _wrong_value(truth: _Truth, sigma: Written) -> Verdict | None:
    spaces = min(truth.left, truth.right, key=len)  # the longer side may have a spare 0
    for j in range(len(sigma)):
        if columns.spaces_at(sigma[j], spaces):
            continue
        if sigma.values[j] < 0:
            finding = Finding.NEGATIVE
        elif any(columns.is_near(sigma[j], space.value**2) for space in spaces):
            finding = Finding.SQUARED
        else:
            finding = Finding.NOT_SINGULAR_VALUE
        return fault(finding, "S", j, value=sigma[j].numbers.item())
    return None


def _wrong_vectors(
    name: str, factor: Written, sigma: Written, spaces: list[Space]
) -> Verdict | None:
    if slip := columns.zero_column(name, factor):
        return slip
    null = [space for space in spaces if not space.value]
    candidates = [
        columns.spaces_at(sigma[j], spaces) if j < len(sigma) else null
        for j in range(factor.shape[1])
    ]
    for j, own in enumerate(candidates):
        if any(columns.lies_in(factor.column(j), space.basis) for space in own):
            continue
        if pair := columns.misplaced(factor, j, candidates):
            return fault(Finding.DIFFERENT_ORDERS, name, *pair, values="S")
        if j >= len(sigma) or not sigma.values[j]:
            return fault(Finding.NOT_IN_NULL_SPACE, name, j)
        return fault(Finding.NOT_SINGULAR_VECTOR, name, j, value=sigma[j].numbers.item())
    return columns.not_orthogonal(name, factor) or columns.not_unit(name, factor)


def _unpaired(truth: _Truth, u: Written, sigma: Written, v: Written) -> Verdict | None:
    """Av = σu is tested as (u, v) lying in the span of the true pairs.

    Multiplying by A would let the largest σ magnify the rounding, and hide a small σ's sign.
    """
    for j in range(len(sigma)):
        own = columns.spaces_at(sigma[j], truth.right)
        own = [space for space in own if columns.lies_in(v.column(j), space.basis)]
        if not all(space.value for space in own):
            continue  # σ = 0 ties no u to v
        spans = [_pairs(truth, space) for space in own]
        if any(columns.lies_in(u.column(j).followed_by(v.column(j)), span) for span in spans):
            continue
        flipped = (-u.column(j)).followed_by(v.column(j))
        is_flipped = any(columns.lies_in(flipped, span) for span in spans)
        image = columns.product(truth.matrix.numbers, v.column(j).numbers)
        finding = Finding.MISMATCHED_SIGNS if is_flipped else Finding.UNPAIRED
        return fault(finding, "U", j, image=image)
    return None


def _pairs(truth: _Truth, right: Space) -> Floats:
    return np.vstack([truth.left[truth.right.index(right)].basis, right.basis])


def _too_few(truth: _Truth, sigma: Written, v: Written) -> Verdict | None:
    found = sum(
        any(
            space.value and columns.lies_in(v.column(j), space.basis)
            for space in columns.spaces_at(sigma[j], truth.right)
        )
        for j in range(len(sigma))
    )
    return fault(Finding.TOO_FEW, "S", found=found, rank=truth.rank) if found < truth.rank else None
