"""Are these the leading principal directions of the data, with their variances?"""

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
from linalg_core.pca import PCA, pca


def check_pca(
    X: ArrayLike, P: ArrayLike, D: ArrayLike, standardize: bool = False, ddof: int = 1
) -> Verdict:
    """Check your own first k principal directions and their variances.

    Parameters
    ----------
    X : array-like of shape (n, d)
        The data, with a row for each observation.
    P : array-like of shape (d, k), or str
        Your directions, in columns of any length. Decimals count as rounded.
    D : array-like of shape (k,) or (k, k), or str
        Your variances in the same order, as a list or a diagonal matrix.
    standardize : bool, default=False
        Whether each column is first divided by its standard deviation.
    ddof : {0, 1}, default=1
        Variances are divided by n − ddof.

    Returns
    -------
    Verdict
        Whether the answer `is_right`, and otherwise the first fault as its `finding`.

    Examples
    --------
    >>> from linalg_core import check_pca
    >>> X = [[0, 0], [1, 1], [2, 2]]
    >>> check_pca(X, P=[[1], [1]], D=[2]).is_right
    True
    >>> print(check_pca(X, P=[[1], [1]], D="4/3").finding)
    other_divisor
    """
    return check_components(pca(X, standardize, ddof), P, D)


def check_components(result: PCA, P: ArrayLike, D: ArrayLike) -> Verdict:
    """The same for an analysis that has been made already."""
    known = result.components[: result.rank].T
    unspread = np.linalg.qr(known, mode="complete")[0][:, result.rank :]
    spaces = columns.spaces_of(result.variances[: result.rank], np.hstack([known, unspread]))
    return allowing_for_rounding(partial(_judge, result, spaces), as_written(P), as_written(D))


def _judge(result: PCA, spaces: list[Space], p: Written, d: Written) -> Verdict:
    verdict = _as_given(result, spaces, p, d)
    is_plain = verdict.finding in (Finding.RIGHT, Finding.DIFFERENT_ORDERS)
    if not is_plain and _as_given(result, spaces, p.transposed(), d).is_right:
        return fault(Finding.TRANSPOSED, "P", *range(p.shape[1]))
    return verdict


def _as_given(result: PCA, spaces: list[Space], p: Written, d: Written) -> Verdict:
    size, k = len(result.mean), p.shape[1]
    if len(p) != size or k > size:
        return wrong_shape("P", p.shape, (size, min(k, size)))
    if d.shape == (k, k):
        if slip := columns.off_diagonal("D", d):
            return slip
        variances = columns.diagonal_of(d)
    elif sorted(d.shape) == [1, k]:
        variances = d.flattened().sensible()
    else:
        return wrong_shape("D", d.shape, (1, k))
    slip = (
        columns.complex_column(P=p, D=d)
        or _wrong_variance(result, spaces, variances)
        or columns.zero_column("P", p)
        or _wrong_direction(spaces, p, variances)
        or columns.not_orthogonal("P", p)
        or _not_largest(spaces, p)
    )
    if slip:
        return slip
    verdict = RIGHT if columns.is_falling(variances) else RIGHT.noting(Remark.UNSORTED)
    return verdict.noting(Remark.UNSCALED) if columns.not_unit("P", p) else verdict


def _wrong_variance(result: PCA, spaces: list[Space], variances: Written) -> Verdict | None:
    indices = range(len(variances))
    wrong = [j for j in indices if not columns.spaces_at(variances[j], spaces)]
    if not wrong:
        return None
    n, true = len(result.scores), np.array([space.value for space in spaces])
    divisor, other = max(n - result.ddof, 1), max(n - 1 + result.ddof, 1)
    slips = {
        Finding.OTHER_DIVISOR: true * divisor / other,
        Finding.UNDIVIDED: true * divisor,
        Finding.DEVIATION: np.sqrt(true),
    }
    for finding, values in slips.items():
        if all(any(columns.is_near(variances[j], value) for value in values) for j in indices):
            return fault(finding, "D", *wrong, divisor=divisor, other_divisor=other)
    return fault(Finding.NOT_VARIANCE, "D", wrong[0], value=variances[wrong[0]].numbers.item())


def _wrong_direction(spaces: list[Space], p: Written, variances: Written) -> Verdict | None:
    candidates = [columns.spaces_at(variances[j], spaces) for j in range(len(variances))]
    for j, own in enumerate(candidates):
        if any(columns.lies_in(p.column(j), space.basis) for space in own):
            continue
        if pair := columns.misplaced(p, j, candidates):
            return fault(Finding.DIFFERENT_ORDERS, "P", *pair, values="D")
        return fault(Finding.NOT_DIRECTION, "P", j, value=variances[j].numbers.item())
    return None


def _not_largest(spaces: list[Space], p: Written) -> Verdict | None:
    """Each space must be filled before a column may lie in a later one."""
    left = list(range(p.shape[1]))
    for space in spaces:
        inside = [j for j in left if columns.lies_in(p.column(j), space.basis)]
        left = [j for j in left if j not in inside]
        if left and len(inside) < space.dimension:
            return fault(Finding.NOT_LARGEST, "P", left[-1])
    return None
