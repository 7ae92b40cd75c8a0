import numpy as np
import pytest
import sympy as sp

from linalg_core import parse_matrix
from linalg_core.gram_schmidt import qr


def seeded_matrices(count):
    """Products of two factors, so that many have dependent or zero columns."""
    random = np.random.default_rng(23)
    for _ in range(count):
        rows, inner, columns = random.integers(1, 5, 3)
        yield random.integers(-2, 3, (rows, inner)) @ random.integers(-2, 3, (inner, columns))


def in_sympy(array):
    terms = [entry.terms if entry else {} for entry in array.flat]
    return sp.Matrix(*array.shape, [sum(c * sp.sqrt(r) for r, c in t.items()) for t in terms])


def test_the_exact_factors_are_sympys():
    for a in seeded_matrices(300):
        result, (q, r) = qr(a), sp.Matrix(a).QRdecomposition()
        assert (in_sympy(result.Q), in_sympy(result.R)) == (q, r), a
        assert result.pivots == sp.Matrix(a).rref()[1]


def test_floats_give_the_same_factors_whatever_the_units_of_the_columns():
    for a in seeded_matrices(200):
        units = np.pi * np.array([1e9, 1, 1e-9, 1])[: a.shape[1]]
        exact, rounded = qr(a), qr(a * units)
        assert rounded.pivots == exact.pivots
        np.testing.assert_allclose(rounded.Q.astype(float), exact.Q.astype(float), atol=1e-12)
        np.testing.assert_allclose(
            rounded.R.astype(float) / units, exact.R.astype(float), atol=1e-12
        )


@pytest.mark.parametrize(
    ("text", "rank"),
    [
        ("1,1;1,1.000000000000001", 2),
        ("1e9,1e-9;1e-9,1e9", 2),
        ("1e150,1;1,1e-150", 1),
        ("1e150,1e-150;1,0", 2),
        ("1/3,1/2;2/3,1", 1),
        ("√2,2;1,√2", 1),
        ("1+√2,1;1,√3", 2),
        ("pi,2pi;1,2", 1),
    ],
)
def test_awkward_entries(text, rank):
    a = parse_matrix(text)
    result = qr(a)
    q, r = result.Q.astype(float), result.R.astype(float)
    np.testing.assert_allclose(q.T @ q, np.eye(rank), atol=1e-14)
    np.testing.assert_allclose((q @ r - a.floats) / abs(a.floats).max(axis=0), 0, atol=1e-14)
    np.testing.assert_allclose(result.coordinates([1, 2]).astype(float), q.T @ [1, 2])


@pytest.mark.parametrize(("side", "rank"), [(8, 8), (8, 5), (50, 50), (50, 49), (50, 20)])
def test_large_matrices_keep_their_rank_and_orthogonality(side, rank):
    random = np.random.default_rng(side + rank)
    a = random.integers(-9, 10, (side, rank)) @ random.integers(-9, 10, (rank, side))
    result = qr(a)
    q, r = result.Q.astype(float), result.R.astype(float)
    np.testing.assert_allclose(q.T @ q, np.eye(rank), atol=1e-13)
    np.testing.assert_allclose(q @ r, a, atol=1e-7)
    assert not np.tril(r, -1).any()
