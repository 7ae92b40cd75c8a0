import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError, eigen, parse_matrix, pca, svd
from linalg_core.cloud import parse_cloud
from linalg_core.eigen.powers import matrix_power
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.frames import frames_of
from linalg_core.steps.least_squares import curve_steps, least_squares_steps
from linalg_core.steps.pca import pca_steps
from linalg_core.steps.power_method import power_steps
from linalg_core.steps.powers import closed_form, matrix_power_steps
from linalg_core.steps.svd import short_singular_values, svd_steps
from linalg_core.steps.terms import Equation, equal, in_floats, normalised, times
from linalg_ui.widgets.steps import reason
from linalg_ui.writing.typeset import Typesetter
from tests.strategies import jordan_forms, similar_to, square_matrices, whole_matrices
from tests.ui.writing.latex import assert_true_as_printed, evaluate, with_plain_symbols

CELLS = ["0", "0", "1", "-1", "2", "1/2", "-2/3", "0.1", "2.5", "√2", "1-√2", "√3/2"]


def typed_matrices(size):
    rows = st.lists(st.sampled_from(CELLS), min_size=size, max_size=size).map(",".join)
    return st.lists(rows, min_size=size, max_size=size).map(";".join).map(parse_matrix)


def assert_all_true(solution):
    typesetter = Typesetter(solution.in_decimals)
    for step in solution.steps:
        assert reason(step, typesetter)
        for formula in step.formulas:
            assert_true_as_printed(formula, typesetter)


def printed(solution):
    typesetter = Typesetter(solution.in_decimals)
    return "\n".join(typesetter.formula(f) for step in solution.steps for f in step.formulas)


def test_the_checker_notices_a_false_equation():
    with pytest.raises(AssertionError):
        assert_true_as_printed(equal(times(2, 3), 7), Typesetter())


hard = jordan_forms(2).flatmap(lambda form: similar_to(form[1]))


@given(square_matrices(1, 4) | hard)
def test_every_eigen_equation_is_true(a):
    assert_all_true(eigen_steps(a))


@given(typed_matrices(2) | typed_matrices(3))
def test_so_they_are_with_fractions_and_roots(a):
    assert_all_true(eigen_steps(a))
    assert_all_true(svd_steps(a))


@given(whole_matrices((1, 2), (2, 4), 2), st.integers(-2, 2))
def test_so_they_are_for_symmetric_matrices_with_repeated_values(b, shift):
    assert_all_true(eigen_steps(b.T @ b + shift * np.eye(b.shape[1]), orthogonally=True))


@given(whole_matrices((1, 4), (1, 4), 3), st.integers(1, 2))
def test_every_svd_equation_is_true_and_the_factors_are_the_pages(a, k):
    solution = svd_steps(a, k)
    assert_all_true(solution)
    (step,) = [step for step in solution.steps if step.reason == "svd_product"]
    for written, shown in zip(step.formulas[0].sides[-1].operands, svd(a).full(), strict=True):
        np.testing.assert_allclose(in_floats(written), shown, atol=1e-9)


@given(whole_matrices((2, 10), (2, 3)), st.booleans(), st.sampled_from([0, 1]))
def test_every_pca_equation_is_true_and_the_scores_are_the_pages(x, standardize, ddof):
    solution = pca_steps(x / 10, standardize, ddof)
    assert_all_true(solution)
    for formula in solution.steps[-1].formulas:
        np.testing.assert_allclose(
            formula.sides[-1], pca(x / 10, standardize, ddof).scores[:, 0], atol=1e-9
        )


@given(square_matrices(2, 3))
def test_every_power_equation_is_true(a):
    assert_all_true(power_steps(a, [1, 2, -1][: len(a)]))


@pytest.mark.parametrize(
    "text",
    ["pi,1;0,pi", "cos(1),-sin(1);sin(1),cos(1)", "2e-12,1e-12;1e-12,2e-12", "4e99,1e99;2e99,3e99"],
)
def test_inexact_tiny_and_huge_entries(text):
    assert_all_true(eigen_steps(parse_matrix(text)))
    assert_all_true(power_steps(parse_matrix(text), [1, 0]))
    assert svd_steps(parse_matrix(text)).steps


def test_the_course_examples_read_as_in_class():
    assert (
        r"\lambda^{2} - 7 \lambda + 10 = \left(\lambda - 5\right) \left(\lambda - 2\right)"
        in printed(eigen_steps([[4, 1], [2, 3]]))
    )
    assert r"\sigma_1 = \sqrt{45} = 3\sqrt{5} \approx 6.708" in printed(svd_steps([[3, 0], [4, 5]]))
    assert r"2.5 & 3 \\ 3 & 3.8" in printed(pca_steps([[2, 1], [3, 2], [4, 4], [5, 4], [6, 6]]))


def test_a_cubic_gets_decimals_and_never_a_page_of_radicals():
    text = printed(eigen_steps([[2, 1, 0], [1, 3, 1], [0, 1, 5]]))
    assert r"-\lambda^{3} + 10 \lambda^{2} - 29 \lambda + 23" in text
    assert r"\approx 5.461" in text
    assert r"\sqrt" not in text


def test_past_the_limit_the_refusal_names_it():
    with pytest.raises(InputError, match="4×4"):
        eigen_steps(np.eye(5))


@given(whole_matrices((1, 5), (2, 4), 2))
def test_every_least_squares_equation_is_true(system):
    assert_all_true(least_squares_steps(system[:, :-1], system[:, -1]))


@given(whole_matrices((1, 12), (2, 2)), st.integers(0, 2))
def test_so_it_is_for_a_cloud(points, degree):
    assert_all_true(curve_steps(parse_cloud("").moved_to(points / 2), degree))


def test_a_vector_whose_square_overflows_a_float_is_still_normalised():
    _, unit = normalised(parse_matrix("1e150,-1e-150").numbers[0])
    assert unit[0] == 1
    assert unit[1] == pytest.approx(-1e-300, rel=1e-12, abs=0)
    assert "U" in printed(svd_steps(parse_matrix("0,1;0,1e150;0,1")))


@given(square_matrices(1, 3) | hard | typed_matrices(2), st.integers(4, 6))
def test_every_equation_about_a_matrix_power_is_true(a, k):
    assert_all_true(matrix_power_steps(eigen(a), k))


@pytest.mark.parametrize("k", [2, 7, 1000])
@pytest.mark.parametrize(
    "text",
    [
        "0,1,0;0,0,1;0.99987,0.00001,0",
        "-1,1,0;0,1,1;-1/100000,-4,-3",
        "0.5,0.3,0.1;0.2,0.6,0.3;0.3,0.1,0.5999",
    ],
)
def test_a_rounded_closed_form_gives_the_power_as_it_is_printed(text, k):
    result = eigen(parse_matrix(text))
    equation, typesetter, symbols = closed_form(result, k).equations[0], Typesetter(), {}
    plain = with_plain_symbols(equation.sides[1], symbols, typesetter)
    latex = typesetter.equation(Equation((plain,), equation.places))
    power = matrix_power(result.matrix, k).astype(float)
    assert np.abs(evaluate(latex, symbols)[0] - power).max() < 0.003 * max(abs(power).max(), 1)
    assert not re.search(r"1\.0+(\\right\))?\^", latex)


def test_a_closed_form_that_floats_cannot_give_is_left_out():
    result = eigen(parse_matrix("-1,1,0;0,1,1;-1/100000000000,-4,-3"))
    assert closed_form(result, 7) is None
    assert "1.000^" not in printed(matrix_power_steps(result, 7))


def reasons(solution):
    return [step.reason for step in solution.steps]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,3,3;-3,-5,-3;3,3,1", "try_divisors divide_out factorise_rest roots"),
        ("1,2,3;4,5,6;7,8,9", "factor_lambda quadratic_roots"),
        ("2,0,0;1,3,1;1,1,3", "factor_seen factorise_rest roots"),
        ("1/2,1,1;1,1/2,1;1,1,1/2", "try_values divide_out factorise_rest roots"),
        ("2,1,0;1,3,1;0,1,5", "decimal_roots"),
        ("1,0,0,0;0,1,1,0;0,1,2,1;0,0,1,1", "factor_seen factor_lambda factorise_rest"),
        ("2,1,0;1,2,0;0,0,√2", "factor_seen factorise_rest roots"),
        ("1,2,3;0,4,5;0,0,6", "factorise roots"),
        ("2,1,1,1;1,2,1,1;1,1,2,1;1,1,1,2", "try_divisors divide_out " * 2 + "factorise_rest"),
    ],
)
def test_a_root_is_found_and_divided_out_as_by_hand(text, expected):
    solution = eigen_steps(parse_matrix(text))
    assert reasons(solution)[2:][: len(expected.split())] == expected.split()
    assert_all_true(solution)


def test_a_plain_diagonalisation_neither_normalises_nor_orthogonalises():
    a = [[2, 1, 1], [1, 2, 1], [1, 1, 2]]
    assert r"\sqrt" not in printed(eigen_steps(a)) and "gram_schmidt" not in reasons(eigen_steps(a))
    assert {"gram_schmidt", "normalise_and_check"} <= set(
        reasons(eigen_steps(a, orthogonally=True))
    )


@given(square_matrices(2, 3))
def test_each_frame_has_at_most_one_row_operation_and_is_true(a):
    solution = eigen_steps(a)
    frames = frames_of(solution)
    assert sorted({frame.number for frame in frames}) == list(range(1, len(solution.steps) + 1))
    for frame in frames:
        for formula in (*frame.step.formulas, *filter(None, [frame.last_result])):
            assert_true_as_printed(formula, Typesetter())
            assert sum(len(operations) for operations, _ in getattr(formula, "stages", ())) <= 1


def test_short_singular_values_are_exact():
    for text, exact in (
        ("3,0;4,5", 2),
        ("1,1,0;0,1,1", 2),
        ("1,2;3,7", 2),
        ("2,1,0;1,3,1;0,1,5", 0),
        ("pi,0;0,1", 0),
    ):
        matrix = parse_matrix(text)
        sigmas = short_singular_values(matrix, svd(matrix))
        np.testing.assert_allclose(list(map(float, sigmas)), np.linalg.svd(matrix.floats)[1])
        assert sum(not isinstance(sigma, float) for sigma in sigmas) == exact
