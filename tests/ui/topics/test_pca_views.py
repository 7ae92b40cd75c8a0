import json

import numpy as np
import pytest

from linalg_core import pca
from linalg_core.applications.samples import data_set
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.packed import Packed
from linalg_core.tables.reader import examine_table
from linalg_ui.topics.pca.export import data_set_code
from linalg_ui.topics.pca.plane import best_plane
from linalg_ui.widgets.tables.upload import SHELF, TableFile
from tests.ui.headless import run_link, words_of
from tests.ui.test_pad_arithmetic import in_javascript

POINTS = np.random.default_rng(0).normal(size=(9, 2)) @ [[1, -30], [0.4, 8]] + (5, 100)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("ddof", [0, 1])
def test_each_move_ends_where_the_core_says(standardize, ddof):
    result = pca(POINTS, standardize, ddof)
    fit = {"mean": result.mean, "scale": result.scale, "angle": result.angle}
    drawn, centred, turned, flat, back = in_javascript(
        "journey",
        [[fit, time, POINTS] for time in range(5)],
        "((fit, time, points) => points.map(journey(fit, time)))",
        "../topics/pca/journey.js",
    )
    np.testing.assert_allclose(drawn, POINTS)
    np.testing.assert_allclose(centred, result.centred)
    np.testing.assert_allclose(np.abs(turned), np.abs(result.scores))
    np.testing.assert_allclose(flat, result.scores * (1, 0), atol=1e-12)
    np.testing.assert_allclose(back, result.reconstruction(1))


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("view=turn", "= 6.3"),
        ("view=turn&ddof=0", "{n}$] $= 5.04"),
        ("view=turn&standardize=1&ddof=0", "= 2$"),
        ("view=turn&points=1,0;0,1;-1,0;0,-1", "same in every direction"),
        ("view=turn&points=1,2", "One point"),
        ("view=moves&points=1,2;1,5&standardize=1", "100%"),
        ("view=turn&standardize=1&angle=45", "This is PC1"),
        ("view=turn&points=2,1;2,-1;-2,1;-2,-1&angle=180", "This is PC1"),
        ("project=1", "This is PC1"),
        ("tab=centring", "only the projection"),
        ("data=iris3", "keeps 98.5%"),
        ("data=digits&view=build&k=64&standardize=1", "mean digit"),
    ],
)
def test_what_each_view_says(link, words):
    assert words in words_of(run_link(f"pca?{link}"))


def test_pc1_is_not_named_before_it_is_found():
    assert "0.628" not in words_of(run_link("pca?view=turn&angle=30"))
    assert "0.628" in words_of(run_link("pca?view=turn&angle=pc1"))


def test_no_figure_of_the_digits_names_a_pixel():
    charts = run_link("pca?data=digits&view=biplot&tab=loadings").get("plotly_chart")
    assert len(charts) == 3
    assert not any("pixel_" in json.dumps(chart.proto.spec) for chart in charts)


@pytest.mark.parametrize("standardize", [False, True])
def test_the_gaps_to_the_best_plane_run_along_pc3(standardize):
    data = data_set("iris3")
    result = pca(data.values, standardize)
    gaps = best_plane(result, ()).data[3]
    ends = np.column_stack([gaps.x, gaps.y, gaps.z])
    expected = np.outer(result.scores[:, 2], result.components[2]) / np.abs(result.scores).max()
    np.testing.assert_allclose(ends[::3] - ends[1::3], expected, atol=2e-4)


def test_the_exported_code_loads_the_same_three_columns():
    names = {}
    exec(data_set_code("iris3"), names)
    np.testing.assert_array_equal(names["X"], data_set("iris3").values)


@pytest.mark.parametrize("view", ["2d", "biplot", "moves", "turn&angle=pc1"])
def test_every_view_of_a_table_names_the_column_that_makes_up_pc1(view):
    app = run_link(f"pca?data=upload&view={view}")
    data = b"mark,grams\n7,3750\n9,5200\n5,4100\n"
    file = TableFile("t.csv", Packed.of(data), table=examine_table(data, ReadOptions()))
    app.session_state["visit"].site.scratch[SHELF].good = file
    assert "“grams” makes up nearly all of PC1" in words_of(app.run())
