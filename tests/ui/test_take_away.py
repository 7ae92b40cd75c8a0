"""The code that a page shows must run, and give what the page gives."""

import numpy as np
import pytest

from linalg_core import complete_ratings, eigen, parse_matrix, pca, power_method, svd
from linalg_core.carry import covariance_text, gram_text
from linalg_core.cloud import parse_cloud
from linalg_core.image import in_grey, layers_of
from linalg_core.samples import PICTURES, data_set
from linalg_ui import presets
from tests.ui.headless import run_page


@pytest.fixture
def run_code(tmp_path, monkeypatch):
    def run(stem, **parameters):
        (code,) = [
            c.value for c in run_page(stem, code="1", **parameters).code if c.language == "python"
        ]
        monkeypatch.chdir(tmp_path)
        names = {}
        exec(code, names)
        return names

    return run


MATRICES = [
    "2,1;1,2",
    "1/3,-2√2;0.5,cos(1)",
    "1e100,1e99;0,3e100",
    ";".join(["1,2,-3,4,5e-3,6"] * 6),
]


@pytest.mark.parametrize("text", MATRICES)
def test_matrix_pages(run_code, text):
    matrix = parse_matrix(text)
    close = {"rtol": 1e-9, "atol": 1e-9 * np.abs(matrix.floats).max()}
    values = run_code("eigen", A=text)["values"]
    np.testing.assert_allclose(np.sort(values.real), np.sort(eigen(matrix).values.real), **close)
    start = ",".join("1" + "0" * (matrix.shape[0] - 1))
    estimate = run_code("power_method", A=text, x0=start)["estimate"]
    np.testing.assert_allclose(estimate, power_method(matrix, start).estimates[-1], **close)
    for stem, name in (("svd", "A"), ("ratings", "R")):
        found = run_code(stem, **{name: text}, k="1")["A_k"]
        np.testing.assert_allclose(found, svd(matrix).approximation(1), **close)


@pytest.mark.parametrize(("standardize", "ddof"), [(0, 1), (1, 1), (1, 0)])
def test_pca(run_code, standardize, ddof):
    options = {"standardize": str(standardize), "ddof": str(ddof)}
    points = "2,1;3,2;4,1/3;5,4"
    for source, data in (
        ({"points": points}, parse_cloud(points).points),
        ({"data": "wine"}, data_set("wine").values),
    ):
        names, expected = run_code("pca", **source, **options), pca(data, standardize, ddof)
        np.testing.assert_allclose(names["variances"], expected.variances)
        np.testing.assert_allclose(abs(names["scores"]), abs(expected.scores), atol=1e-8)


@pytest.mark.parametrize(("name", "grey"), [("temple", 1), ("turned_flag", 0)])
def test_image(run_code, name, grey):
    pixels = in_grey(PICTURES[name]()) if grey else PICTURES[name]()
    found = run_code("image", picture=name, grey=str(grey), k="5")["pixels"].squeeze()
    assert np.abs(found.astype(int) - layers_of(pixels).approximation(5)).max() <= 1


def test_copied_latex_pastes_back_as_the_same_matrix():
    (latex,) = [
        c.value for c in run_page("eigen", A="1/3,√2;0,2", code="1").code if c.language == "latex"
    ]
    assert parse_matrix(latex).entries == parse_matrix("1/3,√2;0,2").entries
    assert r"\lambda_{2} = \frac{1}{3}" in latex


def test_what_is_carried_stays_exact():
    assert gram_text(parse_matrix("1/3,√2;0,1")) == "1/9,sqrt(2)/3;sqrt(2)/3,3"
    cloud = parse_cloud("2,1;3,2;4,4;5,4;6,6")
    assert covariance_text(pca(cloud.points), cloud) == "2.5,3;3,3.8"


def test_the_later_pages(run_code):
    np.testing.assert_allclose(run_code("symmetric", A="2,3;-1,2")["values"], [1, 3])
    growth = run_code("power_method", A="0.9,10;0,0.9", x0="0,1", raw="1")["growth"]
    assert growth.max() == pytest.approx(38.7, abs=0.05)
    np.testing.assert_allclose(run_code("least_squares")["fitted"], [-1.4, 0.2, 1.8, 3.4])
    np.testing.assert_allclose(run_code("least_squares", A="1,0;1,1;1,2")["x"], [5, -3])
    np.testing.assert_allclose(run_code("least_squares", A="1,1", b="2")["x"], [1, 1])
    assert run_code("applications")["cosines"][1] == pytest.approx(0.98, abs=0.005)
    assert run_code("applications", tab="lora", r="16")["accuracy"] > 0.9


def test_predicted_ratings(run_code):
    text = presets.RATINGS["recommend"]["R"]
    names = run_code("ratings", R=text)
    expected = complete_ratings(parse_matrix(text, blanks=True), 2)
    np.testing.assert_allclose(
        np.where(names["known"], names["R"], names["fit"]), expected, atol=1e-4
    )
