import numpy as np
import pytest
from hypothesis import given

from linalg_core import InputError, eigen, parse_matrix
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigenpair import check_eigenpair, read_eigenpair
from tests.strategies import jordan_forms, similar_to, square_matrices


def check(result, value, vector):
    return check_eigenpair(result, *read_eigenpair(result, value, vector))


@pytest.mark.parametrize(
    ("matrix", "value", "vector", "finding"),
    [
        ("4,1;2,3", "2", "(-3, 6)", "right"),
        ("4,1;2,3", "λ = 2", "v = [1/√5, -2/√5]ᵀ", "right"),
        ("4,1;2,3", "np.float64(2.0)", "array([-0.4472136 ,  0.89442719])", "right"),
        ("1,1;1,0", "1.62", "1.62, 1", "right"),
        ("1,1;1,0", "(1+√5)/2", "0.851 0.526", "right"),
        ("1,1;1,0", "-0.6", "0.5, -0.9", "right"),
        ("2,1;1,2", "λ₁ = 3", "1/√2 (1, 1)", "right"),
        ("2,1;1,2", "1", "<sqrt(2), -sqrt(2)>/2", "right"),
        ("2,1;1,2", "2.99", "1, 1", "not_eigenvalue"),
        ("0,-1;1,0", "i", "i, 1", "right"),
        ("2,1,1;1,2,1;1,1,2", "1", "3; -1; -2", "right"),
        ("4,1;2,3", "2", "0, 0", "zero_column"),
        ("4,1;2,3", "2", "1, 1", "other_eigenvalue"),
        ("2,1;0.000000000001,2", "2", "1, 0.000001", "not_eigenvalue"),
        ("4,1;2,3", "2", "0.1, -0.1", "left_eigenvector"),
        ("4,1;2,3", "5", "1, 0", "not_eigenvector"),
        ("1,1;1,0", "1.618", "3, 2", "not_eigenvector"),
        ("1,1;0,1", "1", "0, 1", "left_eigenvector"),
        ("4,1;2,3", "3", "1, 0", "not_eigenvalue"),
        ("2,0;0.001,1", "2", "1.00|0", "right"),
        ("2,0;0.001,1", "2", "1|0", "left_eigenvector"),
        ("4,1;2,3", "2", "y=1, x=-2", "not_eigenvector"),
        ("4,1;2,3", "5", "[0.7071 -0.4472]", "not_eigenvector"),
        ("2,1,1;1,2,1;1,1,2", "4", "1.0|1.1|1.0", "not_eigenvector"),
        ("1000,1;0,999", "1000", "1|2", "not_eigenvector"),
        ("1,-2;8,1", "1+4i", "-2i|1", "left_eigenvector"),
    ],
)
def test_findings(matrix, value, vector, finding):
    assert check(eigen(parse_matrix(matrix)), value, vector).finding == finding


@given(square_matrices(2, 4) | jordan_forms(2).flatmap(lambda form: similar_to(form[1])))
def test_whatever_numpy_prints_is_accepted(a):
    result = eigen(a)
    values, vectors = np.linalg.eig(a)
    for value, vector in zip(values, vectors.T, strict=True):
        assert check(result, str(value), str(vector)).is_right, (value, vector)


@pytest.mark.parametrize(
    ("value", "vector"),
    [("", "1,1"), ("3", ""), ("1,2", "1,1"), ("3", "1,1,1"), ("3", "1|1|1"), ("3", "x,y")],
)
def test_an_unreadable_answer_is_not_marked(value, vector):
    with pytest.raises((Unclear, InputError)):
        check(eigen([[2, 1], [1, 2]]), value, vector)
