import numpy as np
import pytest

from linalg_core import eigen, parse_matrix
from linalg_core.eigen.determinant import determinant_at
from linalg_core.eigen.powers import matrix_power
from linalg_ui.topics.eigen.export import power_code, power_latex
from tests.ui.headless import run_link, words_of
from tests.ui.test_pad_arithmetic import MATRICES, in_javascript

AWKWARD = [
    "0,0;0,0",
    "1,1;0,1",
    "0,-1;1,0",
    "4e99,1e99;2e99,3e99",
    "pi,1;0,pi",
    "0,1,0;0,0,1;1,1,0",
]


def test_a_power_in_the_link_opens_its_view():
    words = words_of(run_link("eigen?A=1,1;1,0&power=10"))
    assert r"A^{10} = \begin{bmatrix} 89 & 55 \\ 55 & 34" in words
    assert r"Q \Lambda^k Q^\top" in words
    assert "no limit" in words
    assert "89" not in words_of(run_link("eigen?A=1,1;1,0&power=10&view=lines"))


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("A=1,1;1,0&power=10&discs=1&x=1,2&lambda=1&found=1&trace=1&lang=ko", "89 & 55"),
        ("A=2,1;1,2&power=30", "102945566047325 & 102945566047324"),
        ("A=1,1;1,0&power=100", "354224848179261915075"),
        ("A=1,1,0,0,0;0,1,1,0,0;0,0,1,1,0;0,0,0,1,1;0,0,0,0,1&power=10", "45 & 120 & 210"),
    ],
)
def test_the_exact_power_is_written_on_the_page(query, words):
    assert words in words_of(run_link(f"eigen?{query}"))


def test_a_long_closed_form_is_rounded_beside_the_picture_and_exact_below_it():
    words = words_of(run_link("eigen?A=0.33,0.5;0.66,0.5&power=100"))
    rounded = r"A^{k} \approx 0.99571^{k} \begin{bmatrix} 0.42681 & 0.43051"
    assert words.index(rounded) < words.index(r"\frac{83 + \sqrt{13489}}{200}")


def test_a_projected_matrix_that_is_too_large_for_the_slider_can_still_be_raised():
    ones = ";".join([",".join("1" * 7)] * 7)
    app = run_link(f"eigen?A={ones}&power=3&projector=1")
    assert "Power k" in [box.label for box in app.number_input]


@pytest.mark.parametrize("matrix", AWKWARD)
def test_awkward_matrices_have_powers_and_an_equation(matrix):
    for k in (0, 999_999_999_999):
        assert f"A^{{{k}}}" in words_of(run_link(f"eigen?A={matrix}&power={k}&steps=1&code=1"))
    assert "flatten" in words_of(run_link(f"eigen?A={matrix}&view=equation"))


def test_the_hunt_tells_only_what_was_found():
    assert r"\lambda_1 =" not in words_of(run_link("eigen?A=4,1;2,3&view=hunt"))
    words = words_of(run_link("eigen?A=4,1;2,3&found=2"))
    assert r"\lambda_2 = 2" in words
    assert r"\lambda_1 =" not in words


@pytest.mark.parametrize(
    ("query", "is_graph"),
    [("A=4,1;2,3", True), ("A=4,1;2,3&discs=1", False), ("A=0,-1;1,0", False)],
)
def test_real_eigenvalues_get_the_graph_of_the_determinant(query, is_graph):
    (chart,) = run_link(f"eigen?{query}").get("plotly_chart")
    assert ("Imaginary part" not in chart.proto.spec) == is_graph


def test_the_export_of_a_power_agrees():
    result, names = eigen(parse_matrix("1,1;1,0")), {}
    exec(power_code(result, 10), names)
    assert names["A_k"].tolist() == [[89, 55], [55, 34]]
    assert "89 & 55" in power_latex(result, 10, matrix_power(result.matrix, 10))


def test_the_browser_finds_the_same_determinant():
    results = [eigen(a) for a in MATRICES[:40]]
    calls = [[np.column_stack([r.values.real, r.values.imag]), 0.7] for r in results]
    found = in_javascript("determinantAt", calls, file="../topics/eigen/determinant.js")
    assert found == pytest.approx([float(determinant_at(result, 0.7)) for result in results])
