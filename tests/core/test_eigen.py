from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError, eigen, parse_matrix
from linalg_core.eigen.character import character
from tests.strategies import jordan_forms, similar_to, square_matrices


def summary(result):
    return [(space.value, space.multiplicity, space.dimension) for space in result.spaces]


def assert_eigenpairs(result):
    a = result.matrix.floats
    for space in result.spaces:
        assert np.linalg.matrix_rank(space.basis) == space.dimension
        np.testing.assert_allclose(np.linalg.norm(space.basis, axis=0), 1)
        assert np.abs(a @ space.basis - space.value * space.basis).max() <= 1e-9 * np.abs(a).max()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2,1;1,2", [(3, 1, 1), (1, 1, 1)]),
        ("4,1;2,3", [(5, 1, 1), (2, 1, 1)]),
        ("1,1;0,1", [(1, 2, 1)]),
        ("0,-1;1,0", [(1j, 1, 1), (-1j, 1, 1)]),
        ("0,0;0,0", [(0, 2, 2)]),
        ("7", [(7, 1, 1)]),
        ("0.3,0.1;-0.1,0.5", [(0.4, 2, 1)]),
        ("2,1;0.000000000001,2", [(2.000001, 1, 1), (1.999999, 1, 1)]),
        ("2e-120,1e-120;1e-120,2e-120", [(3e-120, 1, 1), (1e-120, 1, 1)]),
        ("4e120,1e120;2e120,3e120", [(5e120, 1, 1), (2e120, 1, 1)]),
        ("4,1,-1;2,5,-2;1,1,2", [(5, 1, 1), (3, 2, 2)]),
        ("1,1,0;0,2,1;1,-1,3", [(2, 3, 1)]),
        ("sqrt(2)+1,1;-1,sqrt(2)-1", [(2**0.5, 2, 1)]),
        ("0,-1,1,0;1,0,0,1;0,0,0,-1;0,0,1,0", [(1j, 2, 1), (-1j, 2, 1)]),
    ],
)
def test_known_answers(text, expected):
    result = eigen(parse_matrix(text))
    assert result.exact
    assert summary(result) == expected
    assert_eigenpairs(result)


def test_vectors_are_small_whole_numbers_that_start_positive():
    vectors = [list(space.exact_vectors[0]) for space in eigen([[4, 1], [2, 3]]).spaces]
    assert vectors == [[1, 1], [1, -2]]


@given(jordan_forms(), st.sampled_from([1, Fraction(1, 10**40), 10**40]), st.data())
def test_a_chosen_jordan_form_is_recovered(form, scale, data):
    blocks, jordan = form
    result = eigen(data.draw(similar_to(jordan)).astype(object) * scale)
    sizes, counts = Counter(), Counter()
    for value, size in blocks:
        sizes[value] += size
        counts[value] += 1
    expected = [(float(v * scale), sizes[v], counts[v]) for v in sorted(sizes, reverse=True)]
    assert summary(result) == expected
    assert result.diagonalizable == all(size == 1 for _, size in blocks)
    assert_eigenpairs(result)


@given(square_matrices(1, 6))
def test_eigenvalues_match_trace_and_determinant(a):
    result = eigen(a)
    assert_eigenpairs(result)
    assert result.values.sum() == pytest.approx(np.trace(a), abs=1e-9)
    assert result.values.prod() == pytest.approx(float(result.determinant), abs=1e-6)


@given(square_matrices(2, 4), st.sampled_from([1, 2, 3]))
def test_symmetric_vectors_are_orthonormal_even_when_values_repeat(a, copies):
    result = eigen(np.kron(np.eye(copies), a + a.T))
    assert all(space.multiplicity % copies == 0 for space in result.spaces)
    np.testing.assert_allclose(
        result.vectors.T @ result.vectors, np.eye(len(a) * copies), atol=1e-12
    )


def test_a_repeated_cubic_factor_shares_its_vectors_equally():
    cubic = np.array([[2, 1, 0], [1, 3, 1], [0, 1, 5]])
    chained = np.block([[cubic, np.eye(3)], [np.zeros((3, 3)), cubic]])
    assert [(s.multiplicity, s.dimension) for s in eigen(chained).spaces] == [(2, 1)] * 3


def test_roots_closer_than_rounding_keep_their_own_vectors():
    result = eigen(parse_matrix("1+2e-30,1e-30,0;1e-30,1+3e-30,1e-30;0,1e-30,1+5e-30"))
    assert len(result.spaces) == 3
    np.testing.assert_allclose(result.vectors.T @ result.vectors, np.eye(3), atol=1e-12)


def test_past_the_limit_a_jordan_chain_is_still_one_eigenvalue():
    jordan = np.diag([2.0] * 3 + [*range(3, 10)]) + np.diag([1.0, 1.0] + [0.0] * 7, 1)
    q = np.linalg.qr(np.random.default_rng(0).normal(size=(10, 10)))[0]
    result = eigen(q @ jordan @ q.T)
    assert not result.exact
    assert summary(result)[-1] == (pytest.approx(2), 3, 1)
    assert_eigenpairs(result)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("1,1;0,1", "shear"),
        ("0.6,-0.8;0.8,0.6", "rotation"),
        ("cos(1),sin(1);sin(1),-cos(1)", "reflection"),
        ("1,1;0,0", "projection"),
        ("0.9,0.2;0.1,0.8", "markov"),
        ("0.9,0.1;0.2,0.8", "general"),
        ("-1,0;0,-1", "scaling"),
        ("0,0,1;1,0,0;0,1,0", "rotation_3d"),
        ("1e-9,0;0,2e-9", "symmetric"),
    ],
)
def test_character(text, kind):
    assert character(eigen(parse_matrix(text))) == kind


@pytest.mark.parametrize(
    "a", [[[1, 2, 3], [4, 5, 6]], [[1, 2], [3]], [[np.nan]], [[1j]], [], [1, 2]]
)
def test_what_is_not_a_real_square_matrix_is_refused(a):
    with pytest.raises(InputError):
        eigen(a)


def test_a_complex_eigenvector_starts_with_a_real_entry():
    for matrix in np.random.default_rng(0).integers(-9, 10, (30, 3, 3)):
        assert not eigen(matrix).vectors[0].imag.any()


def test_an_eigenvector_keeps_an_entry_far_smaller_than_the_rest():
    small = eigen(parse_matrix("1e20,1;1e-20,1")).spaces[1].basis[:, 0]
    assert small[0] / small[1] == pytest.approx(-1e-20, rel=1e-9, abs=0)
