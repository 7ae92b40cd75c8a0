import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linalg_core import InputError, pca
from linalg_core.applications.samples import DATA_SETS, data_set
from linalg_core.cloud import parse_cloud
from linalg_core.pca import scikit_learn_pca
from tests.strategies import whole_matrices

FIVE = np.array([[2, 1], [3, 2], [4, 4], [5, 4], [6, 6]])


def test_the_course_example():
    result = pca(FIVE)
    np.testing.assert_allclose(result.covariance, [[2.5, 3], [3, 3.8]])
    assert result.components[0] == pytest.approx([0.628, 0.778], abs=5e-4)
    assert result.scores[:, 0] == pytest.approx([-3.12, -1.72, 0.47, 1.09, 3.28], abs=5e-3)


@given(whole_matrices((2, 7), (1, 5)), st.booleans(), st.sampled_from([0, 1]))
def test_components_rebuild_the_data_and_scores_have_their_variances(x, standardize, ddof):
    result = pca(x, standardize, ddof)
    np.testing.assert_allclose(result.reconstruction(x.shape[1]), x, atol=1e-9)
    np.testing.assert_allclose(result.scores.var(axis=0, ddof=ddof), result.variances, atol=1e-9)
    np.testing.assert_allclose(result.ratios, pca(x, standardize, 1 - ddof).ratios, atol=1e-12)
    assert result.rank == np.linalg.matrix_rank(x - x[0])


@pytest.mark.parametrize("name", DATA_SETS)
@pytest.mark.parametrize("standardize", [False, True])
def test_scikit_learn_agrees(name, standardize):
    ours = pca(data_set(name).values, standardize)
    _, ratios, components = scikit_learn_pca(data_set(name).values, standardize)
    np.testing.assert_allclose(ours.ratios, ratios, atol=1e-12)
    np.testing.assert_allclose(np.abs(ours.components[:3]), np.abs(components[:3]), atol=1e-9)


@pytest.mark.parametrize(
    ("points", "rank"),
    [([[1, 2]], 0), ([[0.1, 0.7]] * 3, 0), ([[100.1, 0.3], [100.2, 0.6], [100.3, 0.9]], 1)],
)
def test_degenerate_clouds(points, rank):
    result = pca(points, standardize=True)
    assert result.rank == rank
    assert result.ratios.sum() == rank


def test_huge_offsets_and_mixed_scales():
    assert pca(FIVE + np.array([1.7e15, -1e12])).variances == pytest.approx(pca(FIVE).variances)
    data = np.column_stack([[0.001, -0.001, -0.001, 0.001], 1.7e18 + 1e15 * np.arange(4)])
    assert pca(data).variances[1] == pytest.approx(4e-6 / 3)


hundredths = st.integers(-2000, 2000).map(lambda whole: whole / 100)


@given(
    st.lists(st.tuples(hundredths, hundredths) | st.tuples(st.just(1e9), hundredths), max_size=40)
)
def test_a_link_restores_a_cloud_exactly(points):
    cloud = parse_cloud("").moved_to(points)
    assert parse_cloud(cloud.text) == cloud
    assert list(cloud.coordinates) == points


def test_a_full_cloud_fits_a_link_and_a_larger_or_cut_one_is_refused():
    points = np.random.default_rng(0).uniform(-15, 15, (1001, 2)).round(2)
    text = parse_cloud("").moved_to(points[:1000]).text
    assert len(text) < 4050
    with pytest.raises(InputError, match="cut short"):
        parse_cloud(text[:-1])
    with pytest.raises(InputError, match="limit is 1000"):
        parse_cloud("").moved_to(points)


def test_the_share_of_a_point_that_is_recovered_is_what_its_reconstruction_does_not_miss():
    digits = data_set("digits").values
    result = pca(digits)
    missed = [np.sum((result.reconstruction(k)[3] - digits[3]) ** 2) for k in range(65)]
    np.testing.assert_allclose(result.shares_recovered(3), 1 - np.array(missed[1:]) / missed[0])


def test_a_column_that_makes_up_nearly_all_of_pc1_is_named():
    marks = np.array([[7, 8, 5], [9, 6, 8], [5, 9, 4], [6, 6, 7]])
    assert pca(marks * [1, 100, 1]).dominant_column == 1
    assert pca(marks * [1, 100, 1], standardize=True).dominant_column is None
    for even in (marks, marks[:, :1], marks * 0, [[1, 0], [-1, 0], [0, 1], [0, -1]]):
        assert pca(even).dominant_column is None
