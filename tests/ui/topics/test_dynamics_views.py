"""The phase portrait and the shifted inverse power method, as the page words them."""

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import eigen, parse_matrix
from linalg_core.exact.carry import matrix_text
from linalg_core.steps.growth import growth_steps
from linalg_core.steps.power_method import inverse_power_steps
from linalg_ui.topics.power_method.examples import EXAMPLES
from tests.strategies import square_matrices
from tests.ui.headless import run_link, run_page, words_of
from tests.ui.topics.test_withheld import sent_to_the_pad
from tests.ui.writing.test_steps import assert_all_true, hard, typed_matrices

LARGE = np.random.default_rng(0).integers(-3, 4, (50, 50)).astype(float)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("view=growth&A=2,0;0,1/2", "saddle point"),
        ("view=growth&A=2,0;0,1/2&x0=0,1", "tends to zero"),
        ("view=growth&A=1,1;0,1&x0=0,1", "grows linearly"),
        ("view=growth&A=1,1;0,1&x0=1,0", "stays bounded"),
        ("view=growth&A=1,1,0;0,1,1;0,0,1&x0=0,0,1", "as $k^{2}$"),
        ("view=growth&A=0,1;0,0&x0=0,1", "At step 2, Aᵏx is exactly zero"),
        ("view=growth&A=-1/2,0;0,1/3", "changes its sign"),
        ("view=growth&A=0.9,0.5;0.1,0.5", "line of fixed points"),
        ("shift=0.5", "by 0.2, the ratio of the distances 0.5 and 2.5"),
        ("shift=0", "finds λ = 1."),
        ("shift=3", "has no inverse"),
        ("shift=2", "3, 1 are equally near"),
        ("shift=0.2&A=0.1,0;0,0.3&x0=1,1", "are equally near"),
        ("shift=1.1&x0=1,1", "λ = 1 is nearer to s, but"),
        ("shift=1/2&A=0,-1;1,0", "Only a complex shift"),
        ("shift=0.9&A=1,1;0,1&x0=0,1", "only as 1/k"),
        ("shift=0.1&A=1,2;2,4", "finds λ = 0."),
        ("shift=pi&A=pi,1;0,2", "has no inverse"),
    ],
)
def test_what_is_said(query, words):
    assert words in words_of(run_link(f"power_method?{query}"))


def test_recurrent_networks_are_named_only_with_their_example():
    assert "vanishing gradient" in words_of(run_page("power_method", **EXAMPLES["network"]))
    assert "network" not in words_of(run_page("power_method", **EXAMPLES["dying"], theory="1"))


@pytest.mark.parametrize(
    "text",
    [
        *("0", "5", "0,0;0,0", "1,0;0,1", "1,2;2,4.000000001", "1e-9,1;0,1e9", "sqrt(2),1/3;1,pi"),
        *("1e150,1e150;1e-150,0", "1e-150,1e150;0,2e-150", "1e9,1e150;1e-150,1e-9"),
        "2,1,0;0,2,1;0,0,2",
        *(pytest.param(matrix_text(LARGE[:n, :n]), id=f"{n}×{n}") for n in (8, 50)),
    ],
)
@pytest.mark.parametrize("view", [{"view": "growth"}, {"shift": "1/3"}])
def test_awkward_input_has_an_answer(text, view):
    start = ",".join(["1"] * (text.count(";") + 1))
    words = words_of(run_page("power_method", A=text, x0=start, steps="1", code="1", **view))
    assert "**" in words
    assert "nan" not in words.split()


@pytest.mark.parametrize(("shift", "value"), [("0.5", 1), ("5/2", 3), ("3", 3)])
def test_the_code_finds_the_same_eigenvalue(shift, value):
    app, names = run_page("power_method", shift=shift, code="1"), {}
    exec(next(code.value for code in app.code if code.language == "python"), names)
    assert names["estimate"] == pytest.approx(value)


@pytest.mark.parametrize("text", ["0,-4;-4,-3", "0,0,0;1,3,0;-1,-1,3"])
def test_every_digit_of_the_inverse_is_right_beside_an_eigenvalue(text):
    spectrum = eigen(text)
    shift, size = f"{spectrum.values[0].real + 1e-9:.15f}", spectrum.matrix.shape[0]
    start = parse_matrix(",".join("1" * size))
    (inverse,) = inverse_power_steps(spectrum, start, parse_matrix(shift)).steps[1].formulas
    a = sympy.Matrix(spectrum.matrix.floats.astype(int))
    exact = np.float64((a - sympy.Rational(shift) * sympy.eye(size)).inv().tolist())
    np.testing.assert_allclose(inverse.sides[-1], exact, rtol=1e-12)


def test_a_trajectory_that_reaches_zero_has_no_logarithmic_chart_beside_it():
    assert not run_link("power_method?view=growth&A=0,1;0,0&x0=0,1").get("plotly_chart")
    assert run_link("power_method?view=growth&A=0,1;0,1/2&x0=0,1").get("plotly_chart")


def test_a_bad_shift_is_named():
    app = run_page("power_method", shift="abc")
    assert "is not a number" in " ".join(each.value for each in app.warning)


def test_the_origin_is_not_named_before_reveal():
    link = "power_method?A=0.9,10;0,0.9&x0=0,1&view=growth&lecture=eigenvalues&scene=8&projector=1"
    given = sent_to_the_pad(run_link(link))["given"]
    assert (given["origin"], given["isSecret"]) == ("", True)


@given(square_matrices(1, 3) | hard | typed_matrices(2), st.sampled_from(["0", "1", "0.3", "√2"]))
def test_every_equation_is_true(a, shift):
    spectrum = eigen(a)
    start = parse_matrix(",".join(["1", "2", "-1", "3"][: spectrum.matrix.shape[0]]))
    assert_all_true(growth_steps(spectrum, start))
    assert_all_true(inverse_power_steps(spectrum, start, parse_matrix(shift)))
