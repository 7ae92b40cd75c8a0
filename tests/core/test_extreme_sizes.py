"""Entries of very different sizes, past the limits of exact work."""

import mpmath
import numpy as np
import pytest

from linalg_core import eigen, power_method, svd
from tests.core.test_eigen import assert_eigenpairs, summary

ORDINARY = np.random.default_rng(0).integers(-9, 10, (9, 9)).astype(float)
SYMMETRIC = ORDINARY + ORDINARY.T
UNITS = np.geomspace(1, 1e40, 9)


def changed(a, *entries):
    a = a.copy()
    for row, column, value in entries:
        a[row, column] = value
    return a


UNEVEN = {
    "one huge entry": changed(ORDINARY, (4, 4, 1e40)),
    "three scales": changed(SYMMETRIC, (4, 4, 1e150), (7, 7, -1e20)),
    "a huge corner": changed(ORDINARY, (0, 8, 1e40)),
    "a huge turn": changed(ORDINARY, (0, 1, 1e40), (1, 0, -1e40)),
    "a tiny row": ORDINARY / np.array([1e100, *[1] * 8])[:, None],
    "mixed units": SYMMETRIC * np.outer(UNITS, UNITS),
}


@pytest.mark.parametrize("name", UNEVEN)
def test_small_eigenvalues_survive_beside_huge_ones(name):
    a, context = UNEVEN[name], mpmath.MPContext()
    context.dps = 200
    result, precise = eigen(a), context.matrix(a.tolist())
    for value in context.eig(precise, right=False):
        assert np.abs(result.values / complex(value) - 1).min() < 1e-10
    assert abs(context.mpf(str(result.determinant)) / context.det(precise) - 1) < 1e-12
    assert result.symmetric == (a == a.T).all()
    assert_eigenpairs(result)


@pytest.mark.parametrize("size", [1e14, 1e40])
@pytest.mark.parametrize("shape", [(3, 3), (9, 9), (9, 4)])
def test_small_singular_values_and_their_vectors_survive_beside_a_huge_one(shape, size):
    a, context = changed(ORDINARY[: shape[0], : shape[1]], (1, 2, size)), mpmath.MPContext()
    context.dps = 100
    _, s, vt = (np.array(m.tolist(), float) for m in context.svd_r(context.matrix(a.tolist())))
    result = svd(a)
    assert result.s == pytest.approx(s.ravel(), rel=1e-10)
    assert np.abs(result.vt @ vt.T) == pytest.approx(np.eye(shape[1]), abs=1e-10)


def test_a_huge_entry_hides_neither_a_jordan_chain_nor_the_trace():
    result = eigen(changed(np.diag([1e40, 2, 2, 2, 3, 3, 4, 4, -1e40]), (1, 2, 1)))
    assert summary(result) == [(1e40, 1, 1), (4, 2, 2), (3, 2, 2), (2, 3, 2), (-1e40, 1, 1)]
    assert result.trace == 20


def test_rounding_in_a_singular_matrix_is_not_taken_for_a_small_eigenvalue():
    v = np.array([1e30, *np.sqrt(np.arange(2, 10))])
    assert summary(eigen(np.outer(v, v))) == [(pytest.approx(1e60), 1, 1), (0, 8, 8)]


def test_a_start_is_not_said_to_vanish_beside_a_huge_entry():
    v = np.array([2.0**70, *range(2, 10)])
    assert power_method(np.outer(v, v), range(9)).outcome == "converged"
