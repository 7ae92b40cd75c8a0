"""No input within the limits may end in the shell's last line of defence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linalg_core.tables.options import ReadOptions
from linalg_core.tables.packed import Packed
from linalg_core.tables.reader import examine_table
from linalg_ui.widgets.tables.upload import SHELF, TableFile
from tests.ui.headless import run_page

CELLS = ["0", "0", "1", "1", "-1", "2", "0.1", "1/3", "√2", "pi", "1e12", "-1e-12", "1e150"]
EVERYTHING = {"steps": "1", "code": "1"}


def matrices(rows, columns, cells=CELLS):
    def of_width(width):
        row = st.lists(st.sampled_from(cells), min_size=width, max_size=width).map(",".join)
        height = (width, width) if rows is None else rows
        return st.lists(row, min_size=height[0], max_size=height[1]).map(";".join)

    return st.integers(*columns).flatmap(of_width)


def page(stem, **parameters):
    switches = st.sampled_from(["0", "1"])
    drawn = {name: switches if value is bool else value for name, value in parameters.items()}
    return st.tuples(st.just(stem), st.fixed_dictionaries({"predict": switches, **drawn}))


SQUARE, ANY, CLOUD = matrices(None, (1, 4)), matrices((1, 4), (1, 4)), matrices((1, 6), (2, 2))
LINKS = st.one_of(
    page("eigen", A=SQUARE, discs=bool),
    page("symmetric", A=SQUARE),
    page("power_method", A=SQUARE, raw=bool),
    page("svd", A=ANY, full=bool, tab=st.sampled_from(["energy", "approximation", "layers"])),
    page("ratings", R=matrices((1, 4), (1, 4), ["?", "0", "1", "3", "5", "1e12"])),
    page(
        "pca", points=CLOUD, standardize=bool, uncentred=bool, tab=st.sampled_from(["", "scores"])
    ),
    page(
        "least_squares", points=CLOUD, degree=st.sampled_from("0139"), compare=bool, accuracy=bool
    ),
    page("least_squares", A=ANY, accuracy=bool),
)


@settings(max_examples=150)
@given(LINKS)
def test_odd_links(link):
    stem, parameters = link
    assert run_page(stem, **parameters, **EVERYTHING, revealed="1").markdown


@pytest.mark.parametrize("stem", ["pca", "least_squares", "svd", "ratings"])
@pytest.mark.parametrize(
    "text",
    [
        "a\n1\n",
        "a,b\n1,1\n1,1\n",
        "a\n1\n5\n2\n",
        "n,a,b,c,d\np,1,2,3,9\nq,2,2,5,1\n",
        "t,a,b\n1700000000000,0.001,7\n1700000060000,0.003,7\n1700000130000,0.002,7\n",
        "a,b,c\n" + "1,2,4\n3,5,4\n2,,1\n" * 60,
    ],
    ids=["one cell", "constant", "one column", "wide", "timestamps", "long"],
)
def test_odd_tables(stem, text):
    app = run_page(stem, data="upload", **EVERYTHING)
    table = examine_table(text.encode(), ReadOptions())
    app.session_state["visit"].site.scratch[SHELF].good = TableFile(
        "t.csv", Packed.of(b""), table=table
    )
    app.run()
    assert [error.value for error in app.error] == []
    assert "rows are used" in " ".join(caption.value for caption in app.caption)
