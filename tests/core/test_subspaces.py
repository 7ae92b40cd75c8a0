import doctest
from fractions import Fraction

import numpy as np
import pytest
import sympy

from linalg_core import parse_matrix, subspaces, svd
from linalg_core.steps import subspaces as steps
from linalg_core.subspaces import four_subspaces


def seeded_rows(seed, largest=5):
    """Fractions, in a matrix of any shape and any rank."""
    random = np.random.default_rng(seed)
    rows, columns = random.integers(1, largest + 1, 2)
    rank = random.integers(0, min(rows, columns) + 1) or seed % 2
    whole = random.integers(-3, 4, (rows, rank)) @ random.integers(-3, 4, (rank, columns))
    divisors = random.choice([1, 1, 3, 10], rows).tolist()
    return [[Fraction(n, d) for n in row] for row, d in zip(whole.tolist(), divisors, strict=True)]


def assert_spans(basis, vectors):
    assert basis.shape[1] == len(vectors)
    np.testing.assert_allclose(basis.T @ basis, np.eye(len(vectors)), atol=1e-12)
    for vector in vectors:
        v = np.array(vector, dtype=float).ravel()
        np.testing.assert_allclose(basis @ basis.T @ v, v, atol=1e-9 * abs(v).max())


def assert_agrees_with_sympy(matrix, exact):
    spaces = four_subspaces(matrix)
    assert_spans(spaces.row, exact.rowspace())
    assert_spans(spaces.null, exact.nullspace())
    assert_spans(spaces.column, exact.columnspace())
    assert_spans(spaces.left_null, exact.T.nullspace())


def test_the_subspaces_and_the_condition_number_agree_with_sympy():
    for rows in map(seeded_rows, range(300)):
        exact = sympy.Matrix(rows)
        assert_agrees_with_sympy(rows, exact)
        gram = exact.T @ exact if exact.rows >= exact.cols else exact @ exact.T
        squares = np.abs(np.linalg.eigvalsh(np.array(gram, dtype=float)))
        expected = np.sqrt(squares.max() / squares.min()) if gram.det() else np.inf
        assert svd(rows).condition == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    "text",
    [
        "1,1;1,1.00000000000000000001",
        "1e9,2e9;1e-9,2e-9",
        "1e9,0;0,1e-9",
        "1e-9,2e-9,3e-9;4e-9,5e-9,6e-9;7e-9,8e-9,9e-9",
        "1,sqrt(2);sqrt(2),2;0,0",
        "0,1,0;0,0,1;0,0,0",
        "1,0,0;0,1,0;0,0,1",
    ],
)
def test_so_they_do_on_awkward_input(text):
    rows = [[sympy.sympify(c, rational=True) for c in row.split(",")] for row in text.split(";")]
    assert_agrees_with_sympy(parse_matrix(text), sympy.Matrix(rows))


def test_the_largest_matrix_has_its_four_dimensions():
    random = np.random.default_rng(0)
    a = random.integers(-3, 4, (50, 7)) @ random.integers(-3, 4, (7, 40))
    spaces = four_subspaces(a)
    assert [basis.shape for basis in vars(spaces).values()] == [
        (40, 7),
        (40, 33),
        (50, 7),
        (50, 43),
    ]
    assert abs(a @ spaces.null).max() < 1e-10 and abs(a.T @ spaces.left_null).max() < 1e-10


@pytest.mark.parametrize("module", [subspaces, steps])
def test_the_docstrings_examples_run(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed
