import numpy as np
import pytest
from hypothesis import given

from linalg_core import InputError, eigen, parse_matrix
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigenpair import check_eigenpair
from tests.strategies import jordan_forms, similar_to, square_matrices


@pytest.mark.parametrize(
    ("matrix", "value", "vector", "finding"),
    [
        ("4,1;2,3", "2", "(-3, 6)", "same_line"),
        ("4,1;2,3", "λ = 2", "v = [1/√5, -2/√5]ᵀ", "same_line"),
        ("4,1;2,3", "np.float64(2.0)", "array([-0.4472136 ,  0.89442719])", "same_line"),
        ("1,1;1,0", "1.62", "1.62, 1", "same_line"),
        ("1,1;1,0", "(1+√5)/2", "0.851 0.526", "same_line"),
        ("1,1;1,0", "-0.6", "0.5, -0.9", "same_line"),
        ("2,1;1,2", "λ₁ = 3", "1/√2 (1, 1)", "same_line"),
        ("2,1;1,2", "1", "<sqrt(2), -sqrt(2)>/2", "same_line"),
        ("2,1;1,2", "2.99", "1, 1", "wrong_value"),
        ("0,-1;1,0", "i", "i, 1", "same_line"),
        ("2,1,1;1,2,1;1,1,2", "1", "3; -1; -2", "same_space"),
        ("4,1;2,3", "2", "0, 0", "zero_vector"),
        ("4,1;2,3", "2", "1, 1", "wrong_value"),
        ("2,1;0.000000000001,2", "2", "1, 0.000001", "wrong_value"),
        ("4,1;2,3", "2", "0.1, -0.1", "left_vector"),
        ("4,1;2,3", "5", "1, 0", "wrong_vector"),
        ("1,1;1,0", "1.618", "3, 2", "wrong_vector"),
        ("1,1;0,1", "1", "0, 1", "left_vector"),
        ("4,1;2,3", "3", "1, 0", "both_wrong"),
        ("2,0;0.001,1", "2", "1.00|0", "same_line"),
        ("2,0;0.001,1", "2", "1|0", "left_vector"),
        ("4,1;2,3", "2", "y=1, x=-2", "wrong_vector"),
        ("4,1;2,3", "5", "[0.7071 -0.4472]", "numpy_row"),
        ("2,1,1;1,2,1;1,1,2", "4", "1.0|1.1|1.0", "wrong_vector"),
        ("1000,1;0,999", "1000", "1|2", "wrong_vector"),
        ("1,-2;8,1", "1+4i", "-2i|1", "left_vector"),
    ],
)
def test_findings(matrix, value, vector, finding):
    assert check_eigenpair(eigen(parse_matrix(matrix)), value, vector).finding == finding


def test_a_failure_is_placed():
    check = check_eigenpair(eigen([[4, 1], [2, 3]]), "4", "1, 0")
    assert (check.image.tolist(), check.multiple.tolist(), check.worst_row) == ([4, 2], [4, 0], 2)


@given(square_matrices(2, 4) | jordan_forms(2).flatmap(lambda form: similar_to(form[1])))
def test_whatever_numpy_prints_is_accepted(a):
    result = eigen(a)
    values, vectors = np.linalg.eig(a)
    for value, vector in zip(values, vectors.T, strict=True):
        assert check_eigenpair(result, str(value), str(vector)).is_right, (value, vector)


@pytest.mark.parametrize(
    ("value", "vector"),
    [("", "1,1"), ("3", ""), ("1,2", "1,1"), ("3", "1,1,1"), ("3", "1|1|1"), ("3", "x,y")],
)
def test_an_unreadable_answer_is_not_marked(value, vector):
    with pytest.raises((Unclear, InputError)):
        check_eigenpair(eigen([[2, 1], [1, 2]]), value, vector)
