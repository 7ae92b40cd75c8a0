import numpy as np
import pytest

from linalg_core import limits
from linalg_core.applications.long_ratings import is_long, pivot, usual_roles
from linalg_core.applications.ratings import told_apart
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.reader import examine_table

nan = np.nan


def table(text):
    return examine_table(text.replace("/", "\n").encode(), ReadOptions())


def pivoted(text):
    return pivot(table(text), usual_roles(table(text)))


@pytest.mark.parametrize(
    "text",
    [
        "user,item,rating/a,x,5/a,y,4/b,x,1/b,z,3/c,y,2/c,z,4",
        "userId,movieId,rating,timestamp/1,1,5,9/1,2,4,9/2,1,1,9/2,3,3,9/3,2,2,9/3,3,4,9",
        "평점,영화,사용자/5,괴물,민수/4,마더,민수/1,괴물,지우/3,옥자,지우/2,마더,하늘/4,옥자,하늘",
        "who,what,liking/a,x,5/a,y,4/b,x,1/b,z,3/c,y,2/c,z,4",
        "196\t242\t4\t881/9\t30\t4\t882/22\t7\t1\t883/22\t242\t3\t884/196\t30\t2\t885/9\t7\t5\t886",
        "1,1,5/1,2,4/2,1,1/2,3,3/3,2,2/3,3,4",
    ],
)
def test_every_way_of_listing_gives_the_same_table(text):
    assert is_long(table(text))
    expected = [[5, 4, nan], [1, nan, 3], [nan, 2, 4]]
    np.testing.assert_array_equal(pivoted(text).ratings.values, expected)


@pytest.mark.parametrize(
    "text",
    [
        "5,5,1/4,5,1/1,1,5/1,2,4",
        "user,Film 1,Film 2/a,5,4/b,5,1/c,2,4",
        "name,group,Alien,Up/a,x,5,4/b,x,5,1/c,y,2,4",
        "Alien,Up,Heat/90,80,10/90,70,20/10,80,95",
        "group,Alien,Up/x,5,4/x,4,1/y,5,4/y,1,2",
        "user,rating/a,5/b,4",
    ],
)
def test_a_row_for_each_viewer_is_left_alone(text):
    assert not is_long(table(text))


def test_repeats_are_averaged_and_incomplete_rows_reported():
    found = pivoted("user,item,rating/a,x,5/a,x,4/b,,3/b,y,/b,x,1")
    np.testing.assert_array_equal(found.ratings.values, [[4.5], [1]])
    assert found.repeated == 1
    assert [(row.row, row.column) for row in found.rows.dropped] == [(4, "item"), (5, "rating")]


def test_too_many_films_keep_the_most_rated(monkeypatch):
    monkeypatch.setattr(limits, "RATINGS_FILMS", 1)
    found = pivoted("user,item,rating/a,x,5/b,y,4/c,y,3")
    assert (found.ratings.labels, found.ratings.columns) == (("b", "c"), ("y",))
    assert found.full_shape == (3, 2)


def test_namesakes_are_told_apart():
    assert told_apart(["Kim", "Kim", "Kim (2)"]) == ("Kim", "Kim (3)", "Kim (2)")
