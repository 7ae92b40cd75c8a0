"""The code that a page shows must run, and give what the page gives."""

import json
import sys
from io import BytesIO

import numpy as np
import pytest
import streamlit as st
from PIL import Image

from linalg_core import eigen, parse_matrix, pca, power_method, svd
from linalg_core.applications.completion import predict_ratings
from linalg_core.applications.image import errors_against, in_grey, layers_of, with_noise
from linalg_core.applications.samples import PICTURES, data_set
from linalg_core.cloud import parse_cloud
from linalg_core.exact.carry import covariance_text, gram_text
from linalg_core.reading.pictures import read_photo
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.packed import Packed
from linalg_core.tables.reader import examine_table
from linalg_ui.shell import sitemap
from linalg_ui.topics.image.chooser import PHOTO
from linalg_ui.widgets.tables.upload import SHELF, TableFile
from tests.references import psnr
from tests.ui.headless import run_page, words_of


@pytest.fixture
def as_student(tmp_path, monkeypatch):
    """Runs cells in an empty folder, where this project cannot be imported."""

    def run(*cells):
        names = {}
        with monkeypatch.context() as patch:
            patch.chdir(tmp_path)
            for module in [name for name in sys.modules if name.startswith("linalg_")]:
                patch.setitem(sys.modules, module, None)
            for cell in cells:
                exec(cell, names)
        return names

    return run


@pytest.fixture
def downloads(monkeypatch):
    """What makes each offered file, by its name."""
    offered = {}
    monkeypatch.setattr(
        st, "download_button", lambda _, make, name, *a, **k: offered.update({name: make})
    )
    return offered


@pytest.fixture
def run_code(as_student):
    return lambda stem, **parameters: as_student(code_of(run_page(stem, code="1", **parameters)))


@pytest.fixture
def both_ways(as_student, downloads, tmp_path):
    """The names made by a page's notebook alone, and by its code beside the offered files."""

    def run(stem, app):
        cells = json.loads(downloads[f"{stem}.ipynb"]())["cells"]
        sources = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
        from_notebook = as_student(*sources, sources[-1])  # a cell may be run again
        for name, make in downloads.items():
            if name.endswith((".npz", ".png")):
                (tmp_path / name).write_bytes(make())
        return from_notebook, as_student(code_of(app))

    return run


def code_of(app):
    (code,) = [block.value for block in app.code if block.language == "python"]
    return code


def with_table(stem, text):
    app = run_page(stem, data="upload", code="1")
    table = examine_table(text.encode(), ReadOptions())
    app.session_state["visit"].site.scratch[SHELF].good = TableFile(
        "t.csv", Packed.of(text.encode()), table=table
    )
    app.run()
    assert not app.exception
    return app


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
def test_the_notebook_of_the_digit_view_builds_its_digit(both_ways, standardize, ddof):
    options = {"standardize": str(standardize), "ddof": str(ddof)}
    app = run_page("pca", data="digits", view="build", digit="7", k="5", code="1", **options)
    pixels = data_set("digits").values
    expected = pca(pixels, standardize, ddof)
    for names in both_ways("pca", app):
        np.testing.assert_allclose(names["digit"], pixels[7])
        np.testing.assert_allclose(names["built"], expected.reconstruction(5)[7], atol=1e-8)
        assert names["share"] == pytest.approx(expected.shares_recovered(7)[4])
        assert names["picture"].size == (384, 192)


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


@pytest.mark.parametrize(
    ("name", "grey", "noise"),
    [
        ("temple", 1, 0),
        ("tartan", 0, 20),
        ("flag", 1, 10),
        ("turned_flag", 0, 0),
        ("ring", 1, 0),
        ("noise", 1, 0),
    ],
)
def test_image(run_code, capsys, name, grey, noise):
    clean = in_grey(PICTURES[name]()) if grey else PICTURES[name]()
    pixels = with_noise(clean, noise)
    layers = layers_of(pixels)
    names = run_code("image", picture=name, grey=str(grey), noise=str(noise), k="2")
    assert np.abs(names["pixels"].astype(int) - layers.approximation(2)).max() <= 1
    printed = capsys.readouterr().out
    assert f"Energy kept {layers.energy[1]:.1%}" in printed
    assert f"PSNR {psnr(pixels, layers.approximation(2)):.1f} dB" in printed
    assert f"stored {layers.channels * 2 * (sum(layers.shape) + 1):,} against" in printed
    if noise:
        np.testing.assert_allclose(names["gaps"], errors_against(layers, clean), atol=0.02)


def test_an_own_picture_travels_as_it_was_shown(both_ways):
    file = BytesIO()
    Image.fromarray(
        np.random.default_rng(0).integers(256, size=(30, 2000, 4), dtype=np.uint8)
    ).save(file, "PNG")
    photo = read_photo(file.getvalue())
    app = run_page("image", picture="upload", code="1", k="3")
    app.session_state["visit"].pages["image"].scratch[PHOTO] = photo
    for names in both_ways("image", app.run()):
        np.testing.assert_array_equal(names["picture"], photo.pixels)


@pytest.mark.parametrize("rows", [6, 400], ids=["written out", "attached"])
@pytest.mark.parametrize(("stem", "name"), [("pca", "X"), ("svd", "A"), ("least_squares", "rows")])
def test_an_own_table_travels_as_it_was_chosen(both_ways, stem, name, rows):
    values = np.random.default_rng(0).normal(size=(rows, 3)).round(3)
    lines = [f"s{n};" + ";".join(map(str, row)).replace(".", ",") for n, row in enumerate(values)]
    text = "\n".join(["name;import os;it's;키", *lines, "gap;1,5;;2,5"])
    for names in both_ways(stem, with_table(stem, text)):
        np.testing.assert_array_equal(names[name], values)
        assert names["columns"] == ["import os", "it's", "키"]


def test_the_fine_tuning_prints_the_numbers_of_the_page(as_student, capsys):
    app = run_page("applications", tab="lora", r="16", code="1")
    accuracy = as_student(code_of(app))["accuracies"][16]
    assert f"Rank 16 recognises **{accuracy:.1%}**" in words_of(app)
    assert f"Rank 16: {accuracy:.1%} with 2,048 numbers" in capsys.readouterr().out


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


def test_predicted_ratings(run_code):
    text = sitemap.module_of("ratings").EXAMPLES["recommend"]["R"]
    expected = predict_ratings(parse_matrix(text, blanks=True).floats, 2)
    names = run_code("ratings", R=text)
    np.testing.assert_allclose(names["filled"], expected.shown)
    np.testing.assert_allclose(names["fit"], expected.fit)


def test_long_ratings_travel_as_a_table(both_ways):
    text = "user,item,rating\na,x,5\na,y,4\nb,x,1\nb,z,5\nc,y,2\nc,z,4"
    for names in both_ways("ratings", with_table("ratings", text)):
        np.testing.assert_array_equal(names["R"], [[5, 4, np.nan], [1, np.nan, 5], [np.nan, 2, 4]])
