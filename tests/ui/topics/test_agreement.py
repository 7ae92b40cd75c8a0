"""What one part of a page shows, the others show too."""

import numpy as np
import pytest

from linalg_core import eigen, parse_matrix, pca
from linalg_core.cloud import parse_cloud
from linalg_core.exact.carry import covariance_text, matrix_text
from linalg_core.symmetric import quadratic_form
from linalg_ui.topics.symmetric.figures import contours
from tests.ui.headless import run_page, words_of


def latex_of(app):
    return next(code.value for code in app.code if code.language == "latex")


def test_the_latex_of_growth_has_the_numbers_of_its_sentence():
    app = run_page("power_method", A="0.9,10;0,0.9", x0="0,1", raw="1", code="1")
    assert "38.7 times as long, at step 9" in words_of(app)
    assert r"\rho(A) = 0.9" in latex_of(app)
    assert r"\frac{\|A^{9} x\|}{\|x\|} \approx 38.7" in latex_of(app)
    assert r"\top" not in latex_of(app)


def test_the_latex_of_the_power_method_has_the_step_that_is_shown():
    app = run_page("power_method", step="2", code="1")
    assert "**2.9756**" in words_of(app)
    assert r"x_{2}^{\top} A x_{2} \approx 2.9756" in latex_of(app)


@pytest.mark.parametrize(
    ("entry", "determinant"),
    [("1e40", "10^{360}"), ("-1e150", "-10^{1350}"), ("1e-150", "10^{-1350}")],
)
def test_a_determinant_beyond_the_range_of_floats(entry, determinant):
    app = run_page("eigen", A=matrix_text(np.eye(9) * float(entry)), trace="1", steps="1", code="1")
    assert rf"\det A = {determinant}" in words_of(app)


@pytest.mark.parametrize("seed", range(5))
def test_a_carried_correlation_matrix_has_a_whole_trace(seed):
    rows = np.random.default_rng(seed).normal(size=(150, 4)).round(1) + 5
    assert eigen(covariance_text(pca(rows, standardize=True))).trace == 4


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("parts", [2, 7, 12])
def test_a_carried_covariance_with_a_column_of_totals_stays_singular(parts, standardize):
    rows = np.random.default_rng(parts).integers(0, 100, (30, parts))
    result = pca(np.column_stack([rows, rows.sum(axis=1)]), standardize)
    values = eigen(covariance_text(result)).values
    assert values[-1] == 0
    assert values == pytest.approx(result.variances)


def test_a_covariance_keeps_small_units_beside_large_ones():
    rows = np.random.default_rng(0).normal(size=(30, 3)) * [1e12, 8, 1]
    assert pca(rows).covariance == pytest.approx(np.cov(rows.T))
    assert parse_matrix(covariance_text(pca(rows))).floats == pytest.approx(np.cov(rows.T))


def test_the_contours_close_round_the_minimum():
    form = quadratic_form(parse_matrix("2,-1,0;-1,2,-1;0,-1,2"), np.array([4.0, 0, 0]))
    levels, *_, marker = contours(form, named=True).data
    assert form.level_point == pytest.approx([-1.5, -1, -0.5])
    assert np.min(levels.z) == pytest.approx(-3)
    row, column = np.unravel_index(np.argmin(levels.z), np.shape(levels.z))
    assert (marker.x[0], marker.y[0]) == pytest.approx((levels.x[column], levels.y[row]))


def test_a_cloud_on_two_scales_has_a_compact_link():
    cloud = parse_cloud("").moved_to((i / 100 - 0.1, 1200 * i) for i in range(30))
    assert cloud.text.startswith("~2.-2_")
    assert parse_cloud(cloud.text).cells == cloud.cells
