import numpy as np

from linalg_ui.figures import palette
from linalg_ui.figures.shared_map import Group, shared_map


def test_equal_rows_share_a_label_only_while_no_name_is_cut():
    points = np.array([[1, 1], [1, 1], [1, 1], [2, -1], [2, -1]], dtype=float)
    names = ["Viewer 10", "Viewer 20", "Viewer 30", "Ann", "Bo"]
    group = Group("Viewers", points, names, palette.INPUT, "circle")
    labels = shared_map([group], ("x", "y"), (400, 400)).to_dict()["layout"]["annotations"]
    assert [label["text"] for label in labels] == [*names[:3], "Ann, Bo"]
