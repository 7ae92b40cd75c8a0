"""The column-space picture and the pseudo-inverse, against the definitions."""

from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given

from linalg_core import parse_matrix
from linalg_core.least_squares import exact_system
from linalg_core.line_space import line_space
from linalg_core.steps.least_squares import least_squares_steps
from linalg_core.steps.pseudo_inverse import pseudo_inverse_steps
from linalg_core.steps.terms import in_floats
from linalg_ui.writing.typeset import Typesetter
from tests.strategies import whole_matrices
from tests.ui.test_pad_arithmetic import in_javascript
from tests.ui.writing.latex import assert_true_as_printed


def test_the_browsers_residual_is_the_cores():
    random = np.random.default_rng(0)
    clouds = [random.integers(-2, 3, (n, 2)).astype(float) for n in [1, 2, 3, 3, 3, 7] * 20]
    calls = [[asdict(line_space(cloud)), [[0, 0.3], [1, 1.4]]] for cloud in clouds]
    found = in_javascript("residualOf", calls, file="../topics/least_squares/line_space.js")
    for (space, _), cloud, residual in zip(calls, clouds, found, strict=True):
        gaps = cloud[:, 1] - 0.3 - 1.1 * cloud[:, 0]
        assert residual["squared"] == pytest.approx(gaps @ gaps)
        height = np.sin(np.radians(residual["degrees"])) * np.linalg.norm(gaps)
        assert height == pytest.approx(space["gap"])


def pseudo_inverse_formulas(a, b):
    return [each for step in pseudo_inverse_steps(*exact_system(a, b)) for each in step.formulas]


def test_only_dependent_columns_bring_in_the_pseudo_inverse():
    for text, ending in (("1,0;1,1;1,2", "outside"), ("1,2;1,2;2,4", "pseudo_solution")):
        solution = least_squares_steps(parse_matrix(text), [6, 0, 0], pseudo_inverse=True)
        assert solution.steps[-1].reason == ending


@given(whole_matrices((1, 5), (2, 4), 2))
def test_the_pseudo_inverse_is_numpys_and_true_as_printed(system):
    a, b = system[:, :-1], system[:, -1]
    formulas = pseudo_inverse_formulas(a, b)
    for formula in formulas:
        assert_true_as_printed(formula, Typesetter())
    np.testing.assert_allclose(
        in_floats(formulas[-2].sides[-1]), np.linalg.pinv(a, 1e-9), atol=1e-9
    )


def test_rational_eigenvalues_give_exact_factors():
    formulas = pseudo_inverse_formulas(parse_matrix("1,2;1,2;2,4"), [3, 0, 1])
    factors, inverse, _ = map(Typesetter().formula, formulas)
    assert r"\sqrt{30}" in factors
    assert r"\approx" not in factors + inverse


@pytest.mark.parametrize(
    "text", ["1,1;1,1.000001;1,1.000002", "1e-30,0;0,1e30;0,0", "√2,1;1,√3;0,1"]
)
def test_awkward_matrices_end_at_the_solution_of_the_normal_equations(text):
    a, b = parse_matrix(text), [3, 1, 2]
    (unique,) = [step for step in least_squares_steps(a, b).steps if step.reason == "unique"]
    *_, last = formulas = pseudo_inverse_formulas(a, b)
    assert all(map(Typesetter().formula, formulas))
    assert list(last.sides[-1]) == list(unique.formulas[0].sides[-1])


def test_the_zero_matrix_is_not_said_to_have_factors():
    steps = least_squares_steps(parse_matrix("0,0;0,0"), [1, 2], pseudo_inverse=True).steps
    assert [step.reason for step in steps[-3:]] == [
        "outside",
        "pseudo_by_columns",
        "pseudo_solution",
    ]


def test_the_pseudo_inverse_is_stated_exactly_after_rounded_factors():
    *_, value, _solution = pseudo_inverse_formulas(parse_matrix("1,2,3;4,5,6"), [1, 2])
    written = Typesetter().formula(value)
    assert "{17}{18}" in written
    assert r"\approx" not in written
