"""The view of A = PDP⁻¹, negative powers, and the eigenspaces in space."""

from types import SimpleNamespace

import numpy as np
import pytest

from linalg_core import eigen, parse_matrix
from linalg_core.numerics.arrays import unit
from linalg_core.steps.diagonalise import diagonalise_steps
from linalg_core.steps.powers import matrix_power_steps
from linalg_core.steps.real_form import real_form
from linalg_ui.classroom.live.room import Slide
from linalg_ui.figures.sphere_maps import eigen_animation
from linalg_ui.shell.sight import Sight
from linalg_ui.topics.eigen.export import diagonal_code
from tests.core.steps.test_real_form import SEEDED
from tests.ui.headless import run_link, run_page, words_of
from tests.ui.topics.test_withheld import sent_to_the_pad
from tests.ui.writing.test_steps import assert_all_true


def spelt(rows):
    return ";".join(",".join(map(str, row)) for row in rows)


SMALL = [
    "5",
    "0,0;0,0",
    "1,0;0,1",
    "1,2;2,4",
    "0,1;0,0",
    "3,1;-1,1",
    "1,1;1,0",
    "1,2;-2,1",
    "1,1;0,1.000000001",
    "1,1;1,1.000000001",
    "0,1;-1+1e-40,2",
    "4e-9,1e-9;2e-9,3e-9",
    "1e9,-2e9;1e9,3e9",
    "1e-9,1e9;0,1",
    "1e20,0;0,pi",
    "1/3,1/2;2/3,1/2",
    "sqrt(2),1;1,0",
    "pi,1;0,pi",
    "cos(1),-sin(1);sin(1),cos(1)",
    "0,1,0;0,0,1;1,1,0",
    "2,1,1;1,2,1;1,1,2",
    "2,1,0;0,2,1;0,0,2",
    "0,-1,0,0;1,0,0,0;0,0,0,-1;0,0,1,0",
    "0,-1,1,0;1,0,0,1;0,0,0,-1;0,0,1,0",
]
LARGE = [spelt(np.random.default_rng(size).integers(-3, 4, (size, size))) for size in (6, 8, 50)]


@pytest.mark.parametrize("text", [*SMALL, "1e150,1;1e-150,1", *LARGE], ids=lambda text: text[:30])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_awkward_matrices_get_an_answer(text):
    words = words_of(run_page("eigen", A=text, view="diagonalise", steps="1", code="1"))
    assert ("cannot be diagonalised" in words) != eigen(parse_matrix(text)).diagonalizable
    app = run_page("eigen", A=text, power="-3", steps="1", code="1")
    is_invertible = bool(eigen(parse_matrix(text)).determinant)
    assert ("A^{-3}" in words_of(app)) == is_invertible
    assert any("no inverse" in each.value for each in app.warning) != is_invertible


@pytest.mark.parametrize("a", SMALL + [spelt(a) for a in SEEDED[::6]])
def test_every_step_is_true(a):
    result = eigen(parse_matrix(a))
    x = parse_matrix("2,-1/2,1,3").exact[0, : len(result.values)]
    assert_all_true(diagonalise_steps(result, real_form(result), x))
    # The checker inverts A and P in floats.
    if max(map(np.linalg.cond, (result.matrix.floats, result.vectors))) < 1e6:
        assert_all_true(matrix_power_steps(result, -3))


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("A=4,1;2,3", r"P = \begin{bmatrix} 1 & -1 \\ 1 & 2"),
        ("A=4,1;2,3&x=1,4&steps=1", r"{D c} = {\begin{bmatrix} 10 \\ 2"),
        ("A=4,1;2,3&steps=1", r"\frac{1}{3} \begin{bmatrix} 2 & 1 \\ -1 & 1"),
        ("A=1,-2;1,3", r"C = \begin{bmatrix} 2 & -1 \\ 1 & 2"),
        ("A=1,1;-1,1", r"\theta = -45^\circ"),
        ("A=1,1;-1,1&steps=1", r"-\frac{\pi}{4}"),
        ("A=1,1;0,1&lang=ko", "대각화할 수 없습니다"),
    ],
)
def test_what_the_view_says(query, said):
    assert said in words_of(run_link(f"eigen?view=diagonalise&{query}"))


def test_x_starts_off_the_eigenspaces_unless_the_link_places_it():
    def x_in(query):
        return sent_to_the_pad(run_link(f"eigen?A=1,1;0,1&{query}"))["values"]["x"]

    assert x_in("view=diagonalise") == [0, 1]
    assert x_in("view=diagonalise&x=1,0") == x_in("view=lines") == [1, 0]


@pytest.mark.parametrize("view", ["lines", "diagonalise", "powers"])
@pytest.mark.parametrize(
    ("projected", "poll", "is_shown"),
    [
        ({}, None, True),
        ({}, "open", False),
        ({"view": "hunt"}, None, False),
        ({"steps": "1"}, None, False),
    ],
)
def test_a_student_who_explores_sees_eigenvectors_when_the_projector_does(
    monkeypatch, view, projected, poll, is_shown
):
    seat = SimpleNamespace(slide=Slide(poll=poll, parameters={"view": view} | projected))
    monkeypatch.setattr("linalg_ui.app.run.sight_of", lambda _: Sight(withholds_answer=True))
    monkeypatch.setattr("linalg_ui.topics.eigen.views.role", lambda: SimpleNamespace(seat=seat))
    given = sent_to_the_pad(run_link(f"eigen?A=4,1;2,3&view={view}"))["given"]
    assert ("5" in str(given)) == is_shown
    assert is_shown or given["columns"] == [[4, 2], [1, 3]]
    assert is_shown or not run_link(f"eigen?A=2,1,0;1,2,1;0,1,2&view={view}").get("plotly_chart")


@pytest.mark.parametrize("text", ["4,1;2,3", "1,-2;1,3", "2,1,1;1,2,1;1,1,2", LARGE[0]])
def test_the_code_rebuilds_the_matrix(text):
    result, names = eigen(parse_matrix(text)), {}
    form, x = real_form(result), parse_matrix(spelt([range(len(result.values))]))
    exec(diagonal_code(result, form, x), names)
    p, middle = names["P"], names[form.letter]
    assert np.isrealobj(p) and np.isrealobj(middle)
    np.testing.assert_allclose(p @ middle @ names["c"], names["A"] @ x.floats[0], atol=1e-9)


@pytest.mark.parametrize("text", ["3,1;-1,1", "pi,1;0,pi", SMALL[-1]])
def test_the_code_counts_the_eigenvectors_of_a_defective_matrix(text, capsys):
    exec(diagonal_code(eigen(parse_matrix(text)), None, None), {})
    assert capsys.readouterr().out.split()[-1] == "1"


def test_each_eigenspace_in_space_has_an_arrow_and_its_image():
    a = parse_matrix("1,3,3;-3,-5,-3;3,3,1")
    cones = [trace for trace in eigen_animation(eigen(a)).figure.data if trace.type == "cone"]
    tips = np.array([[cone.x[0], cone.y[0], cone.z[0]] for cone in cones])
    np.testing.assert_allclose(tips[::2], tips[1::2] * [[1], [-2]], atol=1e-12)
    np.testing.assert_allclose(tips[::2], tips[1::2] @ a.floats.T, atol=1e-12)


def test_a_rotated_arrow_is_not_seen_in_line_with_the_axis():
    figure = eigen_animation(eigen("0.8,-0.6,0;0.6,0.8,0;0,0,1.5")).figure
    eye = figure.layout.scene.camera.eye
    assert abs(np.cross([0.8, 0.6, 0], [0, 0, 1]) @ unit(np.array([eye.x, eye.y, eye.z]))) > 0.3
