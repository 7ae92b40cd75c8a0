from itertools import islice

import numpy as np
import pytest

from linalg_core import InputError, parse_matrix, power_iterates, power_method

A = [[4, 1], [2, 3]]


@pytest.mark.parametrize("matrix", [A, np.array(A), parse_matrix("4,1;2,3")])
def test_the_plain_loop_gives_the_iterates_of_the_diagnosed_run(matrix):
    run = power_method(A, [1, 0])
    plain = list(islice(power_iterates(matrix, [[1], [0]]), run.steps + 1))
    assert np.array(plain) == pytest.approx(run.iterates)


def test_it_ends_when_the_vector_vanishes():
    assert np.array(list(power_iterates([[0, 1], [0, 0]], [0, 2]))).tolist() == [[0, 1], [1, 0]]


@pytest.mark.parametrize(
    ("matrix", "start", "code"),
    [
        ([[1, 2, 3], [4, 5, 6]], [1, 0, 0], "not_square"),
        (A, [1, 0, 0], "vector_length"),
        (A, [0, 0], "zero_vector"),
        (A, [1, np.nan], "not_finite"),
    ],
)
def test_bad_input_is_named(matrix, start, code):
    with pytest.raises(InputError) as raised:
        next(power_iterates(matrix, start))
    assert raised.value.code == code
