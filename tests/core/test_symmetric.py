import numpy as np
import pytest
from hypothesis import given

from linalg_core import eigen, parse_matrix, power_method, svd
from linalg_core.eigen.discs import gershgorin_discs
from linalg_core.growth import STEPS, log_growth
from linalg_core.numerics.motion import factors_in_space
from linalg_core.symmetric import quadratic_form
from tests.strategies import square_matrices, whole_matrices


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("2,1;1,2", "positive_definite"),
        ("0.1,0.3;0.3,0.9", "positive_semidefinite"),
        ("1,1;1,1-1e-30", "indefinite"),
        ("1,4;0,1", "indefinite"),
        ("-1,0;0,0", "negative_semidefinite"),
        ("-2,1;1,-2", "negative_definite"),
        ("0,1;-1,0", "zero"),
    ],
)
def test_definiteness(text, kind):
    assert quadratic_form(parse_matrix(text), np.zeros(2)).definiteness == kind


def test_the_minimum_is_where_the_gradient_is_zero():
    assert quadratic_form(parse_matrix("2,1;1,2"), np.array([3.0, 0])).level_point == pytest.approx(
        [-1, 0.5]
    )
    assert quadratic_form(parse_matrix("1,1;1,1"), np.array([3.0, 0])).level_point is None


@given(square_matrices(1, 5))
def test_every_eigenvalue_lies_in_a_disc(a):
    centres, radii = gershgorin_discs(a)
    assert all((abs(value - centres) <= radii + 1e-9).any() for value in eigen(a).values)


def test_growth_before_decay_and_growth_past_overflow():
    start = parse_matrix("0,1")
    logs = log_growth(power_method("0.9,10;0,0.9", start), start)
    assert 10 ** logs.max() == pytest.approx(38.7, abs=0.05)
    assert log_growth(power_method("1,0;0,1e100", start), start)[-1] == pytest.approx(100 * STEPS)


@given(whole_matrices((2, 3), (2, 3)))
def test_the_factors_in_space_end_at_the_matrix(a):
    u, sigma, vt = svd(a).full()
    end = factors_in_space({"Vᵀ": vt, "Σ": sigma, "U": u}, 2)[-1].path[-1]
    np.testing.assert_allclose(end, np.pad(a, [(0, 3 - side) for side in a.shape]), atol=1e-7)


def test_a_negative_eigenvalue_is_a_reflection_of_its_own_in_space():
    moves = factors_in_space({"Qᵀ": np.eye(3), "Λ": np.diag([2.0, 1, -3]), "Q": np.eye(3)}, 2)
    assert [move.kind for move in moves] == ["turn", "stretch", "flip", "turn"]
    np.testing.assert_allclose(moves[2].path[0], np.diag([2, 1, 3]))
    np.testing.assert_allclose(moves[-1].path[-1], np.diag([2, 1, -3]))
