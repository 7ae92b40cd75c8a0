import numpy as np
import pytest
from hypothesis import given

from linalg_core.line_space import line_space
from tests.strategies import whole_matrices


@given(whole_matrices((1, 6), (2, 2), 3))
def test_distances_in_the_picture_are_those_among_the_vectors(points):
    space, (x, y) = line_space(points.astype(float)), points.T
    ax = space.place(2 * space.mean[0] - 1, 2)
    foot = space.place(space.mean[1], space.slope)
    assert ax @ ax == pytest.approx(np.sum((2 * x - 1) ** 2))
    assert np.sum((ax - foot) ** 2) + space.gap**2 == pytest.approx(np.sum((y - 2 * x + 1) ** 2))


@pytest.mark.parametrize(
    ("points", "line", "is_best"),
    [
        ([[0, 6], [1, 0], [2, 0]], [[0, 5], [1, 2]], True),
        ([[0, 6], [1, 0], [2, 0]], [[0, 5], [1, 2.001]], False),
        ([[0, 6e-20], [1, 0], [2, 0]], [[0, 0], [1, 0]], False),
        ([[0.1, 1], [0.1, 2], [0.1, 6]], [[0.1, 3], [1, 70]], True),
        ([[0.1, 1], [0.1, 2], [0.1, 6]], [[0.1, 4], [1, 4]], False),
        ([[0, 0]], [[-1, -1], [1, 1]], True),
    ],
)
def test_the_best_line_is_recognised(points, line, is_best):
    assert line_space(np.array(points, dtype=float)).is_best(np.array(line)) == is_best
