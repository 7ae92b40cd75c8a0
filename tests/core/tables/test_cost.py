"""What a table costs: judged before it is read, and held once."""

from io import BytesIO

import numpy as np
import pytest
from openpyxl import Workbook
from sklearn import datasets

from linalg_core import InputError, least_squares, svd
from linalg_core.applications.samples import data_set
from linalg_core.tables.cost import text_cost
from linalg_core.tables.export import to_csv
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.packed import Packed
from linalg_core.tables.reader import examine_table
from linalg_core.tables.selection import select


@pytest.mark.parametrize("mark", [b",", b";", b"\t", b" "])
@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_the_cost_follows_the_cells_however_they_are_separated(mark, ending):
    cost = text_cost((mark.join([b"1"] * 10) + ending) * 1000)
    assert cost == pytest.approx(10_000 * 47, rel=0.01)


def test_one_wide_row_makes_every_row_costly():
    assert text_cost(b"1\n" * 1000 + b"1," * 99 + b"1") > 100_000 * 8


def test_a_table_without_room_is_not_read():
    def refuse(needs):
        raise InputError("server_full")

    with pytest.raises(InputError, match="no room"):
        examine_table(b"\0 not even a table", ReadOptions(), refuse)


def test_the_chosen_columns_are_not_a_second_copy():
    table = examine_table(b"name,a,b,c\nx,1.5,2,7\ny,4,9,1\nz,3,1,5", ReadOptions())
    assert np.shares_memory(select(table, ["a", "b", "c"]).values, table.frame["b"].to_numpy())


def test_numbers_are_written_with_or_without_labels():
    values = np.array([[-0.0, np.nan, 1 / 3]])
    assert to_csv("abc", [], values).endswith(b"c\r\n0,,0.333333333333333\r\n")
    assert to_csv("nabc", [["nan\n"]], values).endswith(b'\r\n"nan\n",0,,0.333333333333333\r\n')


def test_a_long_table_of_low_rank_has_orthonormal_factors():
    a = np.random.default_rng(0).normal(size=(300, 2)) @ [[1, 2, 0, 1, 5], [0, 1, 1, 3, 2]]
    for table in (a, a.T, np.vstack([np.zeros((9, 5)), a])):
        result = svd(table)
        assert result.rank == 2
        assert result.u.T @ result.u == pytest.approx(np.eye(5))
        assert result.vt @ result.vt.T == pytest.approx(np.eye(5))


def test_least_squares_in_blocks_agrees_with_one_factorisation():
    rows = np.random.default_rng(0).normal(size=(60_000, 10))
    a, b = rows[:, 1:], rows[:, 0]
    assert least_squares(a, b).solution == pytest.approx(np.linalg.lstsq(a, b)[0], rel=1e-10)


@pytest.mark.parametrize("name", ["iris", "wine", "digits"])
def test_a_data_set_is_what_scikit_learn_loads(name):
    ours, theirs = data_set(name), getattr(datasets, f"load_{name}")()
    assert np.array_equal(ours.values, theirs.data)
    assert list(ours.columns) == list(theirs.feature_names)
    names = [str(theirs.target_names[target]).removeprefix("class_") for target in theirs.target]
    assert list(ours.labels) == names


def test_a_workbook_is_given_the_room_that_a_large_one_was_measured_to_take():
    """100,000×20 numbers took 82 bytes a cell."""
    book, file, costs = Workbook(), BytesIO(), []
    for row in np.random.default_rng(0).normal(50, 10, (500, 20)).round(2).tolist():
        book.active.append(row)
    book.save(file)
    examine_table(file.getvalue(), ReadOptions(), costs.append)
    assert 82 < costs[0] / 10_000 < 110


@pytest.mark.parametrize("data", [b"", b"a,b\n1,2\n" * 1000])
def test_a_packed_file_comes_back_whole(data):
    assert Packed.of(data).unpacked() == data
