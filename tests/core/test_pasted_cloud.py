import pytest

from linalg_core import InputError
from linalg_core.cloud import parse_pasted_cloud


@pytest.mark.parametrize(
    "text",
    [
        "x\ty\n1\t2\n3\t4",
        "키\t몸무게\n1\t2\n3\t4\n",
        "x1,x2\n1,2\n3,4",
        "Height (cm)\tWeight (kg)\r\n1\t2\r\n3\t4\r\n",
        "1 2\n3 4",
    ],
)
def test_pasted_points_may_have_names_above_them(text):
    assert parse_pasted_cloud(text).points.tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize("text", ["l 2\n3 4", "1o 2o\n3 4", "x y", "x y\n1 2\n3 z"])
def test_a_mistyped_point_is_not_taken_for_names(text):
    with pytest.raises(InputError):
        parse_pasted_cloud(text)
