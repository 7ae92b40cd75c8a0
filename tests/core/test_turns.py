import numpy as np
import pytest
from hypothesis import given

from linalg_core import eigen, parse_matrix, svd
from linalg_core.numerics.motion import factor_moves, factors_in_space
from linalg_core.steps.svd import svd_steps
from linalg_core.steps.symmetric import symmetric_steps
from linalg_core.steps.terms import in_floats
from linalg_core.turns import turning_spectral, turning_svd
from tests.references import part_way
from tests.strategies import square_matrices, whole_matrices


def assert_played_and_written(a, factors, solution):
    """The moves reach A, reflect only if they must, and are those of the worked steps."""
    left, middle, right = factors
    by_name = {"right": right, "middle": middle, "left": left}
    is_mirrored = a.shape[0] == a.shape[1] and round(np.linalg.det(a)) < 0
    if a.shape == (2, 2):
        moves = factor_moves(by_name)
        end = np.linalg.multi_dot([part_way(move, 1) for move in reversed(moves)])
    else:
        moves = factors_in_space(by_name, 2)
        end = moves[-1].path[-1][: len(a), : a.shape[1]]
    np.testing.assert_allclose(end, a, atol=1e-7)
    assert sum(move.kind == "flip" for move in moves) == is_mirrored
    (product,) = [
        s for s in solution.steps if s.reason in ("svd_turns", "svd_reflects", "spectral")
    ]
    written = product.formulas[-1].sides[-1].operands
    for by_hand, played in zip(written, factors, strict=True):
        np.testing.assert_allclose(in_floats(by_hand), played, atol=1e-8)


@given(whole_matrices((2, 3), (2, 3), 2))
def test_an_svd_reflects_only_with_a_negative_determinant(a):
    assert_played_and_written(a, turning_svd(svd(a)), svd_steps(a, turning=True))


@given(square_matrices(2, 3))
def test_so_does_a_symmetric_matrix(b):
    spectrum = eigen(b + b.T)
    factors = turning_spectral(spectrum.vectors, spectrum.values)
    assert_played_and_written(b + b.T, factors, symmetric_steps(spectrum))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("2,1;1,2", "turn stretch turn"),
        ("1,2;2,1", "turn stretch flip turn"),
        ("-2,1;1,-2", "turn stretch turn turn"),
        ("-1,-1;-1,-1", "turn stretch turn turn"),
        ("-1,0,0;0,-2,0;0,0,-3", "turn stretch flip turn turn"),
        ("1,0,0;0,0,0;0,0,-3", "turn stretch turn turn"),
    ],
)
def test_two_negative_eigenvalues_are_a_half_turn(text, kinds):
    spectrum = eigen(parse_matrix(text))
    q, values, qt = turning_spectral(spectrum.vectors, spectrum.values)
    by_name = {"Qᵀ": qt, "Λ": values, "Q": q}
    moves = factor_moves(by_name) if len(q) == 2 else factors_in_space(by_name, 2)
    assert [move.kind for move in moves] == kinds.split()


def test_the_course_example_changes_one_pair_and_the_library_keeps_its_signs():
    result = svd([[3, 0], [4, 5]])
    np.testing.assert_allclose(result.vt * 2**0.5, [[1, 1], [1, -1]])
    np.testing.assert_allclose(turning_svd(result)[2] * 2**0.5, [[1, 1], [-1, 1]])
