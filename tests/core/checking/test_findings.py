import pytest

from linalg_core import (
    InputError,
    check_diagonalization,
    check_least_squares,
    check_not_diagonalizable,
    check_pca,
    check_svd,
)

TWICE = "2,1,1;1,2,1;1,1,2"
FIVE = [[2, 1], [3, 2], [4, 4], [5, 4], [6, 6]]
U, S, V = "1/√10,-3/√10;3/√10,1/√10", "3√5,√5", "1/√2,-1/√2;1/√2,1/√2"


def told(verdict):
    parts = [verdict.finding, verdict.factor, *verdict.columns, *verdict.remarks]
    return " ".join(str(part) for part in parts if part)


@pytest.mark.parametrize(
    ("a", "p", "d", "expected"),
    [
        ("4,1;2,3", "-0.5,3;1,3", "2,0;0,5", "right"),
        ("4,1;2,3", "0.71,0.44;0.70,-0.89", "5,2", "right rounded"),
        ("4,1;2,3", "0.71,0.46;0.71,-0.88", "5,2", "not_eigenvector P 2 close"),
        ("4,1;2,3", "1,1;1,-2", "5,1.99", "not_eigenvalue D 2 close"),
        ("4,1;2,3", "1,1000;1,-2001", "5,2", "not_eigenvector P 2"),
        ("4,1;2,3", "1,1;1,-2", "2,5", "different_orders P 1 2"),
        ("4,1;2,3", "1,2;1,2", "5,2", "other_eigenvalue P 2"),
        ("4,1;2,3", "1,2;1,2", "5,5", "dependent P 1 2"),
        ("4,1;2,3", "1,0;1,0", "5,2", "zero_column P 2"),
        ("4,1;2,3", "1,1;1,-1", "5,2", "left_eigenvector P 2"),
        ("4,1;2,3", "1,1;-2,1", "2,1;0,5", "not_diagonal D 2"),
        ("4,1;2,3", "1,-2;1,1", "2,5", "transposed P 1 2"),
        ("4,1;2,3", "1;1", "5", "wrong_shape P"),
        ("1,1;1,0", "832040,1-√5;514229,2", "(1+√5)/2,(1-√5)/2", "not_eigenvector P 1"),
        ("1,1;1,0", "1.618,-1/1.618;1,1", "1.62,-0.62", "right rounded"),
        ("1000,1;0,999", "1.00,1.00;0.30,-1.00", "1000,999", "not_eigenvector P 1"),
        ("1e12,0;0,1", "1,0;0,1", "1e12,1.5", "not_eigenvalue D 2"),
        (TWICE, "1,0.71,-1.41;1,-0.71,1.41;1,0,0", "4,1,1", "dependent P 2 3"),
        (TWICE, "1,0.33,1;1,0.66,2;1,-1,-3", "4,1,1", "dependent P 2 3"),
        ("0,-1;1,0", "i,-i;1,1", "i,-i", "right"),
        ("0,-1;1,0", "1,0;0,1", "0,-1;1,0", "not_diagonal D 1 complex"),
        ("1,1;0,1", "1,2;0,0", "1,1", "dependent P 1 2 defective"),
        ("1,1;0,1", "1,1;0,0.001", "1.00,1.00", "not_eigenvector P 2 defective"),
        ("1,1;0,1", "1,0;0,1", "1,1;0,1", "not_diagonal D 2 defective"),
        ("0,-1;1,0", "[[0.71+0.j   0.71-0.j  ]\n [0.  -0.71j 0.  +0.71j]]", "i,-i", "right"),
        ("0.044", "1", "0.04", "right rounded"),
        ("0", "7", "0", "right"),
    ],
)
def test_a_diagonalisation(a, p, d, expected):
    assert told(check_diagonalization(a, p, d)) == expected


@pytest.mark.parametrize(
    ("a", "p", "d", "expected"),
    [
        ("2,1;1,2", "1,1;1,-1", "3,1", "not_unit P 1"),
        ("2,1;1,2", "0.7,0.7;0.7,-0.7", "3,1", "right rounded"),
        ("2,1;1,2", "0.5,0.5;0.5,-0.5", "3,1", "not_unit P 1"),
        ("2,1;1,2", "i/√2,1/√2;i/√2,-1/√2", "3,1", "not_real P 1"),
        (TWICE, "1/√3,1/√2,1/√2;1/√3,-1/√2,0;1/√3,0,-1/√2", "4,1,1", "not_orthogonal P 2 3"),
        ("4,1;2,3", "1,1;1,-2", "5,2", "not_symmetric"),
    ],
)
def test_an_orthogonal_diagonalisation(a, p, d, expected):
    assert told(check_diagonalization(a, p, d, orthogonal=True)) == expected


@pytest.mark.parametrize(
    ("a", "orthogonal", "expected"),
    [
        ("1,1;0,1", False, "right defective"),
        ("0,-1;1,0", False, "right complex"),
        (TWICE, False, "diagonalizable"),
        (TWICE, True, "symmetric"),
        ("4,1;2,3", True, "right asymmetric"),
    ],
)
def test_the_claim_that_there_is_none(a, orthogonal, expected):
    assert told(check_not_diagonalizable(a, orthogonal)) == expected


@pytest.mark.parametrize(
    ("a", "u", "s", "v", "expected"),
    [
        ("3,0;4,5", U, S, V, "right"),
        ("3,0;4,5", U, "45,5", V, "squared S 1"),
        ("3,0;4,5", U, "3√5,-√5", V, "negative S 2"),
        ("3,0;4,5", U, "7,2", V, "not_singular_value S 1"),
        ("3,0;4,5", U, "√5,3√5", V, "different_orders V 1 2"),
        ("3,0;4,5", V, S, U, "swapped U 1 2"),
        ("3,0;4,5", U, S, "1/√2,1/√2;-1/√2,1/√2", "transposed V 1 2"),
        ("3,0;4,5", U, S, "1/√2,1/√2;1/√2,-1/√2", "mismatched_signs U 2"),
        ("3,0;4,5", "1,0;0,1", S, V, "not_singular_vector U 1"),
        ("3,0;4,5", "1/√10;3/√10", "3√5", "1/√2;1/√2", "too_few S"),
        ("1,0;0,2", "1,0;0,1", "1,2", "1,0;0,1", "right unsorted"),
        ("2,0;0,2", "0.6,-0.8;0.8,0.6", "2,2", "1,0;0,1", "unpaired U 1"),
        ("1,1;1,1", "0.707;0.707", "2", "0.707;0.707", "right rounded"),
        ("1;0", "1,0.6;0,0.8", "1;0", "1", "not_in_null_space U 2"),
        ("3,4", "-1", "5,0", "-0.6,0.8;-0.8,-0.6", "right"),
        ("0,0;0,0", "0,1;1,0", "0,0", "1,0;0,1", "right"),
    ],
)
def test_a_singular_value_decomposition(a, u, s, v, expected):
    assert told(check_svd(a, u, s, v)) == expected


@pytest.mark.parametrize(
    ("p", "d", "expected"),
    [
        ("-0.63;-0.78", "6.22", "right rounded"),
        ("1.24,1;-1,1.24", "0.08,6.22", "right unsorted unscaled rounded"),
        ("0.778;-0.628", "0.080", "not_largest P 1"),
        ("0.778;0.628", "6.220", "not_direction P 1"),
        ("0.628;0.778", "24.88", "undivided D 1"),
        ("0.628;0.778", "2.494", "deviation D 1"),
        ("0.628;0.778", "7", "not_variance D 1"),
        ("0.628,0.778", "6.22", "transposed P 1 2"),
    ],
)
def test_principal_components(p, d, expected):
    assert told(check_pca(FIVE, p, d)) == expected


@pytest.mark.parametrize(
    ("a", "x", "expected"),
    [
        ("1,0;1,1;1,2", "5;-3", "right"),
        ("1,0;1,1;1,2", "-3,5", "reversed x 1 2"),
        ("1,0;1,1;1,2", "5,3", "wrong_entry x 2"),
        ("1,0;1,1;1,2", "5,-3,0", "wrong_shape x"),
        ("1,1;1,1;1,1", "7,-5", "right one_of_many"),
        ("1,1;1,1;1,1", "7,-4", "not_solution x 1 2"),
    ],
)
def test_a_least_squares_solution(a, x, expected):
    assert told(check_least_squares(a, [6, 0, 0], x)) == expected


@pytest.mark.parametrize("p", ["", "1,x;1,1", "1,?;1,1", "1,1;1", [[1, 1], [1]], [[None]], []])
def test_an_unreadable_answer_is_not_marked(p):
    with pytest.raises(InputError):
        check_diagonalization("2,1;1,2", p, "3,1")


def test_exchanged_columns_are_not_taken_for_a_transpose():
    assert check_diagonalization("2,1;1,2", "1,1;-1,1", [3, 1]).finding == "different_orders"
    verdict = check_svd("0,-2;3,0", U="0,-1;1,0", S=[3, 2], V="-1,0;0,-1")
    assert verdict.finding == "mismatched_signs"


def test_one_decimal_does_not_pass_for_the_finer_eigenvalue_of_a_markov_matrix():
    markov = "0.98,0.01;0.02,0.99"
    assert not check_diagonalization(markov, "1,1;2,-1", ["1.0", "1.0"]).is_right
    assert check_diagonalization(markov, "0.5,1;1.0,-1", ["1.0", "0.97"]).is_right
