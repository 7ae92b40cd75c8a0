"""The view of Gram–Schmidt, and the chart of the sum of squares."""

import json
import re
from base64 import b64decode

import numpy as np
import pytest

from linalg_core import InputError, least_squares, parse_matrix
from linalg_core.cloud import parse_cloud
from linalg_core.gram_schmidt import qr
from linalg_core.steps.gram_schmidt import qr_steps
from linalg_ui.text import t
from linalg_ui.writing.notation import number
from tests.core.test_gram_schmidt import seeded_matrices
from tests.ui.headless import run_link, run_page, words_of
from tests.ui.test_pad_arithmetic import in_javascript
from tests.ui.topics.test_export import code_of
from tests.ui.topics.test_pages import HARD_MATRICES
from tests.ui.topics.test_withheld import sent_to_the_pad
from tests.ui.writing.test_steps import assert_all_true, printed

TYPED = [
    "0,0;0,0",
    "0,1;0,2",
    "-3",
    "1,2,3",
    "1/2,1/3;1/4,1",
    "0.1,0.7;2.5,-1;1,0",
    "√2,1;1,1-√2",
    "1e9,1;1e-9,1",
    "1,1;1,1.000001;1,1.000002",
    "1,2,0;2,4,1;2,4,5",
]


def test_every_step_is_true_and_ends_in_the_pages_solution():
    for a in [*map(parse_matrix, TYPED), *seeded_matrices(80)]:
        b = [3, -1, 2, 5][: a.shape[0]]
        solution = qr_steps(a, b)
        assert_all_true(solution)
        *_, x = (
            formula.sides[-1]
            for formula in solution.steps[-1].formulas
            if getattr(formula.sides[0], "symbol", "") == r"\hat x"
        )
        np.testing.assert_allclose(x.astype(float), least_squares(a, b).solution, atol=1e-9)


def test_the_steps_read_as_in_class():
    text = printed(qr_steps([[1, 0], [1, 1], [1, 2]], [6, 0, 0]))
    assert r"p_2 = \frac{v_1^{\top} a_2}{v_1^{\top} v_1} v_1 = \frac{3}{3} v_1" in text
    assert r"\begin{bmatrix} \sqrt{3} & \sqrt{3} \\ 0 & \sqrt{2} \end{bmatrix}" in text
    assert r"x_1 = \frac{2\sqrt{3} - \sqrt{3} x_2}{\sqrt{3}} = 5" in text
    with pytest.raises(InputError, match="up to"):
        qr_steps(np.eye(8), np.ones(8))


def test_the_browsers_lengths_are_those_of_r():
    matrices = list(seeded_matrices(100))
    calls = [[a.T.tolist()] for a in matrices]
    found = in_javascript("orthogonalise", calls, file="../topics/least_squares/vectors.js")
    for a, splits in zip(matrices, found, strict=True):
        result, lengths = qr(a), np.zeros(a.shape[1])
        lengths[list(result.pivots)] = result.R[:, list(result.pivots)].diagonal()
        np.testing.assert_allclose([split["length"] for split in splits], lengths)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("view=qr", r"R = \begin{bmatrix} \sqrt{3} & \sqrt{3}"),
        ("view=qr&A=3,1;4,3&b=1,1", r"R = \begin{bmatrix} 5 & 3 \\ 0 & 1"),
        ("view=qr&A=1,2,0;1,2,1&b=1,1", "leaves nothing of a₂,"),
        ("view=qr&A=0;0&b=1,1", "Q has no columns"),
        ("view=qr&points=0,0;1,1;2,4", r"y = 2 x - \frac{1}{3}"),
        ("A=1,0;1,1;1,2&b=1,2,2", r"squares $= \frac{1}{6} \approx 0.167$"),
        ("points=0,0;1,0;2,2", r"y = x - \frac{1}{3}"),
        ("points=0,0;1,1;2,0", r"$y = \frac{1}{3}$"),
    ],
)
def test_what_the_page_says(query, said):
    assert said in words_of(run_link(f"least_squares?{query}"))


@pytest.mark.parametrize("matrix", HARD_MATRICES, ids=lambda text: text[:24])
def test_hard_matrices_get_an_answer(matrix):
    words = words_of(run_page("least_squares", view="qr", A=matrix, steps="1"))
    assert r"\hat x" in words
    assert not re.search(r"\bnan\b|-0\.000\b|\de-\d", words)


@pytest.mark.parametrize("matrix", ["0,0;0,0", "1,0;1,1;1,2", "1,2,0;2,4,1;2,4,5", "√2,1,3"])
def test_the_code_gives_the_pages_factors(matrix):
    a, names = parse_matrix(matrix), {}
    b = ",".join("315"[: a.shape[0]])
    exec(code_of(run_page("least_squares", view="qr", A=matrix, b=b, code="1")), names)
    np.testing.assert_allclose(names["Q"], qr(a).Q.astype(float), atol=1e-12)
    np.testing.assert_allclose(names["R"], qr(a).R.astype(float), atol=1e-12)
    np.testing.assert_allclose(names["x"], least_squares(a, parse_matrix(b)).solution, atol=1e-12)


def lines_of(trace):
    return np.column_stack(
        [
            np.frombuffer(b64decode(trace[axis]["bdata"]), trace[axis]["dtype"]).astype(float)
            for axis in "xy"
        ]
    )


def charts_of(app):
    return [json.loads(chart.proto.spec) for chart in app.get("plotly_chart")]


@pytest.mark.parametrize(
    ("points", "origin"), [("1,1;2,3;4,2;7,6", 0), ("0,1;1,3", 0), ("2019,1;2020,4;2021,2", 2020)]
)
def test_each_ring_and_mark_has_the_sum_of_squares_that_it_names(points, origin):
    x, y = parse_cloud(points).points.T
    app = run_page("least_squares", points=points, own="1", line=f"{origin},1;{origin + 2},2")
    (chart,) = charts_of(app)
    *rings, best, own = chart["data"]

    def sums(trace):
        return [((y - m * (x - origin) - c) ** 2).sum().round(9) for m, c in lines_of(trace)]

    for ring, label in zip(rings, chart["layout"]["annotations"], strict=True):
        assert sums(ring) == pytest.approx([float(label["text"])] * len(sums(ring)), rel=1e-4)
    assert lines_of(own).tolist() == [[0.5, 1]]
    assert own["name"] == t("least_squares.bowl.own", sum=number(sums(own)[0]))
    assert best["name"] == t("least_squares.bowl.best", sum=number(sums(best)[0]))
    assert len(json.dumps(chart)) < 6000


@pytest.mark.parametrize(
    "query", ["predict=1", "own=1&lecture=data&scene=5&tour=1", "points=1,1;1,2", "degree=0"]
)
def test_there_is_no_chart_while_a_question_is_open_or_where_no_slope_is_best(query):
    assert not charts_of(run_link(f"least_squares?{query}"))


@pytest.mark.parametrize("line", ["", "0,0;1e-150,1e150"])
@pytest.mark.parametrize("points", ["0,0;1,0", "0,1e150;1e-150,0;1e-149,1", "1e150,1e-150;0,0;1,0"])
def test_the_chart_survives_extreme_lines(points, line):
    (chart,) = charts_of(run_page("least_squares", points=points, own="1", line=line))
    assert all(np.isfinite(lines_of(trace)).all() for trace in chart["data"])


def test_the_lengths_wait_for_a_scenes_answer():
    link = "least_squares?view=qr&A=3,1;4,3&b=1,1"
    assert sent_to_the_pad(run_link(link))["given"]["lengths"] == [5, 1]
    asked = run_link(f"{link}&lecture=data&scene=6&projector=1")
    assert sent_to_the_pad(asked)["given"]["lengths"] is None
    assert "R =" not in words_of(asked)
