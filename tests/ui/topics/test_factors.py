"""The factors that /svd and /symmetric show and export, and the view of rank 1."""

import numpy as np
import pytest

from linalg_core import eigen, parse_matrix, svd
from linalg_core.steps.svd import svd_steps
from linalg_core.steps.symmetric import symmetric_steps
from linalg_core.svd import feet_on_line
from linalg_core.turns import turning_spectral, turning_svd
from linalg_ui.topics.svd import export as svd_export
from linalg_ui.topics.symmetric.export import symmetric_code
from tests.ui.headless import run_link, words_of
from tests.ui.test_pad_arithmetic import in_javascript
from tests.ui.writing.test_steps import assert_all_true


def names_made_by(code):
    names = {}
    exec(code, names)
    return names


@pytest.mark.parametrize(
    "text",
    [
        "3,0;4,5",
        "1,2;2,1",
        "2,1;4,2",
        "2,2;-1/2,1/2;-2,-2",
        "1,1,0;0,1,1",
        "0,1,1;1,1,0",
        "1,2,3;4,5,6;7,8,9",
        "1,2,3;4,5,6;7,8,10",
    ],
)
def test_the_svd_code_gives_the_factors_that_are_played(text):
    matrix = parse_matrix(text)
    made = names_made_by(svd_export.of(matrix, svd(matrix), 1).code())
    u, _, vt = turning_svd(svd(matrix))
    np.testing.assert_allclose(made["U"], u, atol=1e-9)
    np.testing.assert_allclose(made["Vt"], vt, atol=1e-9)
    assert_all_true(svd_steps(matrix, turning=True))


@pytest.mark.parametrize("text", ["2,1;1,2", "-2,1;1,-2", "pi,1;1,0", "2,-1,0;-1,2,-1;0,-1,2"])
def test_so_does_the_symmetric_code(text):
    spectrum = eigen(parse_matrix(text))
    made = names_made_by(symmetric_code(spectrum.matrix))
    q, values, _ = turning_spectral(spectrum.vectors, spectrum.values)
    np.testing.assert_allclose([made["Q"], made["L"]], [q, values], atol=1e-9)
    assert_all_true(symmetric_steps(spectrum))


def test_the_answer_and_the_latex_show_the_rotation():
    assert words_of(run_link("svd?code=1")).count(r"0.707 & 0.707 \\ -0.707 & 0.707") == 2


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("A=3,0;4,5", "the projections are the rows of B"),
        ("A=3,0;4,5&angle=225", r"1.5 & 1.5 \\ 4.5 & 4.5"),
        ("A=2,2;-1/2,1/2;-2,-2&angle=v1", r"2 & 2 \\ 0 & 0 \\ -2 & -2"),
        ("A=1,2&angle=v1", "100"),
        ("A=1,2;1,2;1,2;1,2;1,2;1,2;1,2", "the projections are the rows of B"),
        ("A=1e150,0;0,1e-150&angle=0", "This is the line"),
        ("A=0.6,-0.8;0.8,0.6", "every line is equally close"),
        ("A=0,0;0,0&angle=v1", "rank 0"),
        ("A=1,2,3;4,5,6", "3-dimensional input"),
    ],
)
def test_the_view_of_rank_one(link, words):
    assert words in words_of(run_link(f"svd?view=rows&{link}"))


def test_the_browser_measures_the_perpendiculars_as_the_core_does():
    random = np.random.default_rng(0)
    calls, expected = [], []
    for rows in range(2, 30):
        a, angle = random.normal(size=(rows, 2)), random.uniform(0, 360)
        result = svd(a)
        calls.append([result.s, angle - np.degrees(np.arctan2(*result.vt[0, ::-1]))])
        expected.append(np.linalg.norm(a - feet_on_line(a, angle)))
    found = in_javascript("distanceToFeet", calls, file="../topics/svd/line.js")
    assert found == pytest.approx(expected)
