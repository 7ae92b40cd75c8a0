import numpy as np
import pytest

from linalg_ui.figures.base import log_series


@pytest.mark.parametrize("count", [0, 1, 70, 71, 1024])
def test_a_thinned_curve_keeps_true_points_and_both_ends(count):
    values = 1 / np.arange(1, count + 1)
    places, kept = log_series(values).T
    assert np.array_equal(kept, 1 / places) and len(kept) <= 70
    assert np.array_equal(kept[:5], values[:5]) and np.array_equal(kept[-1:], values[-1:])
