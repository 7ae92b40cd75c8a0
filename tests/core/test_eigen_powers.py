from decimal import Decimal, localcontext
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import eigen, parse_matrix
from linalg_core.eigen.determinant import determinant_at, graph_window
from linalg_core.eigen.long_run import fate, limit, parts
from linalg_core.eigen.powers import ANY_SIZE, LARGEST_POWER, in_powers_of_ten, matrix_power
from tests.strategies import jordan_forms, similar_to, square_matrices

hard = jordan_forms(2).flatmap(lambda form: similar_to(form[1]))


@pytest.mark.parametrize(
    ("text", "k", "expected"),
    [
        ("1,1;1,0", 10, [[89, 55], [55, 34]]),
        ("1,1;0,1", LARGEST_POWER, [[1, LARGEST_POWER], [0, 1]]),
        ("0,-1;1,0", LARGEST_POWER, [[0, 1], [-1, 0]]),
        ("0,0;0,0", 0, [[1, 0], [0, 1]]),
        ("0,1;0,0", 2, [[0, 0], [0, 0]]),
        ("√2", 10, [[32]]),
    ],
)
def test_short_powers_are_exact(text, k, expected):
    assert matrix_power(parse_matrix(text), k).tolist() == expected


def test_a_power_may_be_far_beyond_floats():
    floats, exponent = in_powers_of_ten(matrix_power(parse_matrix("1,1;1,0"), 10**6))
    assert (round(floats[0, 1], 6), exponent) == (
        1.953282,
        208987,
    )  # Fibonacci number 10⁶
    with localcontext(ANY_SIZE):
        tiny = matrix_power(parse_matrix("1e-150"), LARGEST_POWER)[0, 0]
        assert tiny == Decimal(1).scaleb(-150 * LARGEST_POWER)


def test_rounding_error_is_zero_but_a_small_entry_is_not():
    half_turn = matrix_power(parse_matrix("cos(pi/7),-sin(pi/7);sin(pi/7),cos(pi/7)"), 7)
    assert half_turn[0, 1] == half_turn[1, 0] == 0
    assert matrix_power(parse_matrix("pi,0;0,1"), 100)[1, 1] == 1


@given(square_matrices(1, 4) | hard, st.integers(0, 6))
def test_the_parts_add_up_to_the_power(a, k):
    result = eigen(a)
    expected = np.linalg.matrix_power(result.matrix.floats, k)
    total = sum(
        comb(k, part.order) * part.space.value ** (k - part.order) * part.matrix.astype(complex)
        for part in parts(result)
        if part.order <= k
    )
    np.testing.assert_allclose(total, expected, atol=1e-8 * (1 + abs(expected).max()))
    np.testing.assert_allclose(matrix_power(result.matrix, k).astype(float), expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,1;1,0", "grows"),
        ("1.00000000000000000001,0;0,0", "grows"),
        ("1,1;0,1", "drifts"),
        ("3/5,-4/5;4/5,3/5", "turns"),
        ("cos(1),-sin(1);sin(1),cos(1)", "turns"),
        ("0,1;1,0", "flips"),
        ("0.9,0.2;0.1,0.8", "settles"),
        ("1,0,0;1,1/2,1;0,0,1/2", "settles"),
        ("1/pi,1/2;1-1/pi,1/2", "settles"),
        ("0.9,10;0,0.9", "vanishes"),
    ],
)
def test_the_long_run(text, expected):
    result = eigen(parse_matrix(text))
    assert fate(result) == expected
    if expected in ("settles", "vanishes"):
        far = matrix_power(result.matrix, 10**4).astype(float)
        np.testing.assert_allclose(limit(result).astype(float), far, atol=1e-9)
    else:
        assert limit(result) is None


@given(square_matrices(1, 4))
def test_the_graph_is_the_determinant_and_its_window_holds_every_root(a):
    result = eigen(a)
    window = graph_window(result)
    assert window.left < result.values.real.min() <= result.values.real.max() < window.right
    assert window.bottom < 0 < window.top
    shifted = result.matrix.floats - 0.3 * np.eye(len(result.values))
    assert determinant_at(result, 0.3) == pytest.approx(np.linalg.det(shifted))
