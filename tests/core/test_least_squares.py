from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError, least_squares, parse_matrix
from linalg_core.curve_fit import errors_by_degree, fit_curve
from linalg_core.exact.elimination import surds
from linalg_core.least_squares import conditioning, exact_solution
from linalg_core.matrix import as_matrix
from linalg_core.slopes import three_slopes
from tests.strategies import whole_matrices

FOUR = np.array([[-3, -1], [-1, -1], [1, 3], [3, 3]], dtype=float)


def test_the_course_example():
    curve = fit_curve(FOUR, 1)
    assert curve.coefficients == pytest.approx([0.8, 1])
    assert curve.fit.fitted == pytest.approx([-1.4, 0.2, 1.8, 3.4])
    assert three_slopes(FOUR) == pytest.approx({"y_on_x": 0.8, "x_on_y": 1, "pc1": 0.883}, abs=5e-4)


@given(whole_matrices((1, 6), (1, 4), 2), st.data())
def test_floats_and_fractions_both_give_the_shortest_solution(a, data):
    b = data.draw(whole_matrices((len(a), len(a)), (1, 1)))[:, 0]
    for result in (least_squares(a / 10, b), least_squares(as_matrix(a / 10), b)):
        np.testing.assert_allclose(
            result.solution, np.linalg.pinv(a / 10, rtol=1e-10) @ b, atol=1e-8
        )
        assert result.rank == np.linalg.matrix_rank(a)
        assert result.residuals.any() == (
            np.linalg.matrix_rank(np.column_stack([a, b])) > result.rank
        )


@pytest.mark.parametrize(
    ("x", "degree", "digits"),
    [
        (1_700_000_000_000 + 60 * np.arange(8), 1, 9),
        (np.arange(2000, 2025), 3, 6),
        (np.arange(1, 30) * 10**6, 2, 11),
        (np.arange(-36, -12) / 4, 10, 5),
    ],
    ids=["timestamps", "years", "mixed scales", "degree ten"],
)
def test_badly_scaled_columns_agree_with_exact_arithmetic(x, degree, digits):
    a, b = np.vander(x.astype(float), degree + 1), np.cos(np.arange(len(x)))
    exact = exact_solution(surds([map(Fraction, row) for row in a]), surds([map(Fraction, b)])[0])
    result = least_squares(a, b)
    assert result.is_unique
    np.testing.assert_allclose(result.solution, exact.astype(float), rtol=10.0**-digits)


def test_columns_that_are_dependent_as_typed_are_found_out():
    celsius = np.array([1000.1, 1000.3, 1000.4, 1000.9])
    a = np.column_stack([np.ones(4), celsius, (1.8 * celsius + 32).round(2)])
    assert least_squares(a, [1, 2, 3, 5]).rank == 2


def test_a_curve_over_timestamps_is_written_around_them():
    x = 1_700_000_000 + 60.0 * np.arange(7)
    curve = fit_curve(np.column_stack([x, (x - x[3]) ** 2]), 2)
    assert np.polyval(curve.coefficients, x - curve.origin) == pytest.approx(
        (x - x[3]) ** 2, abs=1e-6
    )


def test_too_few_distinct_x_lower_the_degree():
    assert fit_curve(np.array([[1.0, 0], [1, 4]]), 3).coefficients == pytest.approx([2])


def test_the_left_out_error_is_that_of_really_leaving_out():
    points = np.random.default_rng(0).normal(size=(9, 2))
    gaps = [
        np.polyval(np.polyfit(*np.delete(points, i, 0).T, 2), x) - y
        for i, (x, y) in enumerate(points)
    ]
    assert errors_by_degree(points)[2, 2] == pytest.approx(np.sqrt(np.mean(np.square(gaps))))


def test_the_normal_equations_lose_what_qr_keeps():
    a, b = parse_matrix("1,1;1,1.000001;1,1.000002"), [3, 3.000002, 3.000004]
    assert least_squares(a.floats, b).solution == pytest.approx([1, 2])
    assert conditioning(a, b).condition == pytest.approx(6**0.5 * 1e6, rel=1e-4)
    assert conditioning(a, b).normal_digits < 7
    assert conditioning(parse_matrix("1,1;1e-9,0;0,1e-9"), b).normal_digits is None


def test_b_must_match():
    with pytest.raises(InputError, match="needs 2 entries"):
        least_squares([[1], [2]], [1, 2, 3])


@pytest.mark.parametrize("b", [[[1, 2], [3, 4]], [[1, 2], [3]], np.ones((1, 4, 1)), [1, 2], None])
def test_a_right_side_of_the_wrong_shape_is_refused(b):
    with pytest.raises(InputError):
        least_squares(FOUR, b)
