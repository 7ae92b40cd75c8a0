import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import eigen, parse_matrix, svd
from linalg_core.applications.ratings import level_and_contrast, shared_map
from linalg_core.numerics.motion import eigen_moves, factor_moves, path_in_space
from linalg_core.svd import break_even_rank, numbers_stored
from tests.references import part_way
from tests.strategies import square_matrices, whole_matrices

RATINGS = [[5, 5, 1], [4, 5, 1], [1, 1, 5], [1, 2, 4]]


def test_the_course_examples():
    assert svd([[3, 0], [4, 5]]).s == pytest.approx([45**0.5, 5**0.5])
    tall = svd([[2, 2], [-0.5, 0.5], [-2, -2]])
    np.testing.assert_allclose(tall.approximation(1), [[2, 2], [0, 0], [-2, -2]], atol=1e-12)
    result = svd(np.diag([10, 3, 1]))
    assert (result.error(1), result.energy[0]) == pytest.approx((10**0.5, 100 / 110))


def test_the_ratings():
    result = svd(RATINGS)
    assert result.approximation(2)[0] == pytest.approx([4.72, 5.26, 0.98], abs=0.005)
    viewers, films = shared_map(result)
    np.testing.assert_allclose(viewers @ films.T, result.approximation(2))
    assert level_and_contrast(result)
    assert (numbers_stored(4, 3, 2), break_even_rank(4, 3)) == (16, 1)


@given(whole_matrices((1, 6), (1, 6), 2), st.sampled_from([1, 1e-200, 1e200]))
def test_thin_and_full_factors(a, scale):
    result = svd(a * scale)
    assert result.rank == np.linalg.matrix_rank(a)
    for u, sigma, vt in [(result.u, np.diag(result.s), result.vt), result.full()]:
        np.testing.assert_allclose(u @ sigma @ vt / scale, a, atol=1e-12)
        np.testing.assert_allclose(u.T @ u, np.eye(u.shape[1]), atol=1e-12)
        np.testing.assert_allclose(vt @ vt.T, np.eye(len(vt)), atol=1e-12)
    assert result.error(1) / scale == pytest.approx(
        np.linalg.norm(a - result.approximation(1) / scale), abs=1e-12
    )


@given(whole_matrices((1, 4), (1, 4), 1))
def test_v_is_what_the_eigen_page_finds_for_ata(a):
    np.testing.assert_allclose(svd(a).full()[2].T, eigen(a.T @ a).vectors, atol=1e-9)


def test_a_typed_matrix_has_its_exact_rank():
    assert svd(parse_matrix("0.1,0.2;0.3,0.6")).rank == 1
    assert svd(parse_matrix("1,1;1,1+1e-20")).s == pytest.approx([2, 5e-21], rel=1e-9, abs=0)


def after(moves):
    return np.linalg.multi_dot([np.eye(2), *(part_way(move, 1) for move in reversed(moves))])


@given(square_matrices(2, 2))
def test_the_moves_of_an_animation_end_at_the_matrix(a):
    u, sigma, vt = svd(a).full()
    np.testing.assert_allclose(after(factor_moves({"Vᵀ": vt, "Σ": sigma, "U": u})), a, atol=1e-9)
    np.testing.assert_allclose(after(eigen_moves(eigen(a))), a, atol=1e-9)


def test_a_rotation_keeps_its_size_on_the_way():
    (move,) = eigen_moves(eigen([[0, -1], [1, 0]]))
    assert np.linalg.det(part_way(move, 0.5)) == pytest.approx(1)
    for matrix in path_in_space(eigen(np.roll(np.eye(3), 1, axis=0)), 6):
        np.testing.assert_allclose(matrix.T @ matrix, np.eye(3), atol=1e-12)


@given(square_matrices(3, 3))
def test_a_path_in_space_runs_from_i_to_a(a):
    path = path_in_space(eigen(a), 4)
    np.testing.assert_allclose([path[0], path[-1]], [np.eye(3), a], atol=1e-7)


def test_a_list_is_as_exact_as_a_typed_matrix():
    result = svd([[1, 0], [0, 1e-20]])
    assert (result.rank, result.s[1]) == (2, pytest.approx(1e-20, rel=1e-9, abs=0))
    assert svd(np.outer([1 / 3, 1 / 7], [0.1, np.pi])).rank == 1
