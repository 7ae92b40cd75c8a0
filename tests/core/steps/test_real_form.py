"""The real form and negative powers, against SymPy."""

import numpy as np
import pytest
import sympy

from linalg_core import InputError, eigen, parse_matrix
from linalg_core.eigen.powers import LARGEST_POWER, in_powers_of_ten, matrix_power
from linalg_core.numerics.motion import basis_moves, middle_move, path_in_space
from linalg_core.steps.real_form import real_form
from tests.references import part_way

RANDOM = np.random.default_rng(23)
SEEDED = [
    RANDOM.integers(-reach, reach + 1, (size, size))
    for size, reach, count in [(1, 2, 5), (2, 2, 100), (2, 6, 80), (3, 1, 90), (4, 1, 25)]
    for _ in range(count)
]


def is_diagonalizable(a):
    """Whether the characteristic polynomial, with each root taken once, vanishes at the matrix."""
    total = sympy.zeros(*a.shape)
    for coefficient in a.charpoly().sqf_part().all_coeffs():
        total = total * a + coefficient * sympy.eye(a.rows)
    return total.is_zero_matrix


def test_the_factors_agree_with_sympy():
    kinds = set()
    for a in SEEDED:
        form, theirs = real_form(a), sympy.Matrix(a)
        kinds.add(form and form.letter)
        assert (form is not None) == is_diagonalizable(theirs), a
        if form is None:
            continue
        p, middle, undo = (factor.astype(float) for factor in form.factors.values())
        np.testing.assert_allclose(p @ middle @ undo, a, atol=1e-9)
        np.testing.assert_allclose(p @ undo, np.eye(len(a)), atol=1e-9)
        polynomial = theirs.charpoly()
        np.testing.assert_allclose(np.poly(middle), np.float64(polynomial.all_coeffs()), atol=1e-9)
        real = sum(factor.count_roots() * power for factor, power in polynomial.sqf_list()[1])
        turning = middle - np.diag(middle.diagonal())
        assert np.count_nonzero(turning) == len(a) - real
        assert (turning == -turning.T).all() and not np.triu(turning, 2).any()
    assert kinds == {None, "C", "D"}


def test_negative_powers_agree_with_sympy():
    for index, a in enumerate(SEEDED):
        matrix, theirs, k = eigen(a).matrix, sympy.Matrix(a), -1 - index % 4
        if theirs.det():
            ours = [[sympy.Rational(repr(e)) for e in row] for row in matrix_power(matrix, k)]
            assert sympy.Matrix(ours) == theirs**k
        else:
            with pytest.raises(InputError, match="no inverse"):
                matrix_power(matrix, k)


def test_a_negative_power_may_be_inexact_or_beyond_floats():
    a = parse_matrix("0,pi;1,2")
    np.testing.assert_allclose(
        matrix_power(a, -3).astype(float), np.linalg.matrix_power(a.floats, -3)
    )
    assert in_powers_of_ten(matrix_power(parse_matrix("10"), -LARGEST_POWER))[1] == -LARGEST_POWER
    with pytest.raises(InputError, match="no inverse"):
        matrix_power(parse_matrix("pi,2*pi;1,2"), -1)


def test_the_moves_make_the_factors_and_never_flatten_the_grid():
    for form in filter(None, (real_form(a) for a in SEEDED if len(a) == 2)):
        p, middle = form.basis.astype(float), form.middle.astype(float)
        stretch, turn = basis_moves(p)
        np.testing.assert_allclose(part_way(turn, 1) @ part_way(stretch, 1), p, atol=1e-9)
        np.testing.assert_allclose(part_way(middle_move(middle), 1), middle, atol=1e-9)
        assert (np.linalg.eigvalsh(stretch.matrix) > 0).all()


def test_the_way_to_a_3x3_matrix_keeps_its_eigenspaces():
    result = eigen(parse_matrix("1,-2,0;1,3,0;1,1,-2"))
    for matrix in path_in_space(result, 5):
        inside = np.linalg.solve(result.vectors, matrix @ result.vectors)
        np.testing.assert_allclose(inside, np.diag(inside.diagonal()), atol=1e-12)


@pytest.mark.parametrize("text", ["0,-1;1,0", "0,1;-1,0", "3,4;-4,3"])
def test_a_rotation_is_its_own_real_form(text):
    form = real_form(parse_matrix(text))
    assert form.basis.tolist() == [[1, 0], [0, 1]]
    assert form.middle.tolist() == parse_matrix(text).exact.tolist()


def test_eigenvectors_that_floats_cannot_tell_apart_give_no_inverse():
    assert real_form(parse_matrix("0,1;-1+1e-40,2")).inverse is None
    assert real_form(parse_matrix("1,1;1e-40,1")).inverse is not None
