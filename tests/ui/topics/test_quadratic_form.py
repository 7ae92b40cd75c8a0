"""The polynomial, the diagonal form and the unit circle on /symmetric."""

import random

import numpy as np
import pytest
import sympy

from linalg_core import parse_matrix
from linalg_core.steps.quadratic import form_steps, written_form
from linalg_core.symmetric import quadratic_form
from linalg_ui.topics.symmetric.export import of_circle
from linalg_ui.writing.typeset import Typesetter
from tests.ui.headless import run_link, run_page, words_of
from tests.ui.topics.test_withheld import sent_to_the_pad
from tests.ui.writing.latex import evaluate
from tests.ui.writing.test_steps import assert_all_true

AWKWARD = [
    "0,0;0,0",
    "1,0;0,1",
    "1,1;1,1",
    "1,1;0,1",
    "0,1;-1,0",
    "1,1;1,1+1e-9",
    "1e-9,2e-9;2e-9,1e-9",
    "1e9,1;1,1e-9",
    "1/2,1/3;1/3,-0.25",
    "1,sqrt(2);sqrt(2),-1",
    "pi,1;1,0",
    "5",
    "2,1,1;1,2,1;1,1,2",
    "1,2,0;2,-2,1;0,1,1/2",
    "1,2,0,0;2,4,0,0;0,0,1,1;0,0,1,1",
]


def form_of(text):
    matrix = parse_matrix(text)
    return matrix, quadratic_form(matrix, np.zeros(matrix.shape[0]))


def text_of(rows):
    return ";".join(",".join(map(str, row)) for row in rows)


def printed_value(term, letter, point):
    latex = Typesetter(places=12).term(term)
    for index in range(len(point)):
        latex = latex.replace(f"{letter}_{{{index + 1}}}", "abcd"[index])
    return evaluate(latex, dict(zip("abcd", point, strict=False)))[0]


def test_the_printed_forms_and_their_extremes_agree_with_sympy():
    dice = random.Random(23)
    for _ in range(200):
        size = dice.choice([2, 2, 2, 3, 4])
        a = sympy.Matrix(size, size, lambda *_: sympy.Rational(dice.randint(-6, 6), 2))
        point = [dice.randint(1, 9) for _ in range(size)]
        x = sympy.Matrix(point)
        values = [float(root) for root in ((a + a.T) / 2).charpoly().real_roots()][::-1]
        spectrum = form_of(text_of(a.tolist()))[1].spectrum
        _, polynomial, diagonal = written_form(spectrum)
        assert printed_value(polynomial, "x", point) == pytest.approx(float(x.dot(a * x)))
        assert printed_value(diagonal, "y", point) == pytest.approx(np.square(point) @ values)
        assert spectrum.values[[0, -1]] == pytest.approx([values[0], values[-1]])


@pytest.mark.parametrize("text", AWKWARD)
def test_the_steps_are_true_and_the_code_finds_the_extremes(text):
    matrix, form = form_of(text)
    assert_all_true(form_steps(matrix, form.spectrum))
    if matrix.shape[0] > 1:
        made = {}
        exec(of_circle(matrix, form).code(), made)
        close = {"abs": 1e-12 * np.abs(matrix.floats).max()}
        extremes = [made["form"].max(), made["form"].min()]
        assert extremes == pytest.approx(form.spectrum.values[[0, -1]], **close)
        assert made["diagonal_form"] == pytest.approx(made["form"], **close)


def test_the_steps_of_seeded_matrices_are_true():
    for rows in np.random.default_rng(3).integers(-4, 5, (30, 3, 3)):
        for corner in (rows, rows[:2, :2] + rows[:2, :2].T):
            matrix, form = form_of(text_of(corner))
            assert_all_true(form_steps(matrix, form.spectrum))


@pytest.mark.parametrize(
    "text",
    [*AWKWARD, *(text_of(np.tri(n, dtype=int)) for n in (8, 50))],
    ids=lambda text: text[:20],
)
def test_the_view_stands_awkward_input(text):
    words = words_of(run_page("symmetric", A=text, view="circle", code="1"))
    assert "diagonal form" in words
    assert ("σ₁" in words and "PC1" in words) == (text != "5")


def test_a_link_may_hold_the_polynomial():
    words = words_of(run_page("symmetric", A="3x^2+4xy+3y^2", angle="max"))
    assert "= 3 x_{1}^{2} + 4 x_{1} x_{2} + 3 x_{2}^{2}$" in words
    assert "= 5 y_{1}^{2} + y_{2}^{2}$" in words
    assert "smallest eigenvalue, **1**, and the largest, **5**" in words


def test_the_eigenvalues_of_a_lopsided_matrix_are_said_to_be_its_symmetric_parts():
    words = words_of(run_link("symmetric?A=2,3;-1,2&view=circle"))
    assert "those of its symmetric part" in words
    assert "**1**, and the largest, **3**" in words


def test_rounded_eigenvalues_are_marked_as_such():
    words = words_of(run_link("symmetric?A=1,2,0;2,-2,1;0,1,1/2&view=circle"))
    assert r"\approx 2.135 y_{1}^{2}" in words


def test_a_scene_keeps_the_extremes_back_until_it_is_revealed():
    app = run_link("symmetric?A=3,2;2,3&view=circle&lecture=eigenvalues&scene=6&projector=1")
    given = sent_to_the_pad(app)["given"]
    assert (given["secret"], given["extremes"]) == (True, [])
    assert "diagonal form" not in words_of(app)


def test_decimals_stay_decimals_in_the_symmetric_part():
    assert "= 0.7 y_{1}^{2} + 0.3 y_{2}^{2}$" in words_of(run_link("symmetric?A=0.5,0.3;0.1,0.5"))
