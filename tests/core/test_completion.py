import numpy as np
import pytest

from linalg_core import InputError, complete_ratings, parse_matrix
from linalg_core.completion import predict_ratings


def ratings(text):
    return parse_matrix(text, blanks=True).floats


def test_a_blank_is_not_a_zero_and_known_cells_are_kept():
    filled = complete_ratings(ratings("5,5,?;4,4,4;2,2,2"), 1)
    np.testing.assert_allclose(filled, [[5, 5, 5], [4, 4, 4], [2, 2, 2]], atol=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_a_low_rank_table_is_recovered(seed):
    random = np.random.default_rng(seed)
    truth = random.uniform(0, 2, (20, 2)) @ random.uniform(0, 2, (2, 15))
    seen = np.where(random.random(truth.shape) < 0.3, np.nan, truth)
    np.testing.assert_allclose(complete_ratings(seen, 2), truth, atol=0.05)


def test_predictions_stay_on_the_scale_and_pick_a_film():
    guesses = predict_ratings(
        ratings("5,?,1,?,4;4,5,1,2,5;?,4,2,1,4;1,1,5,?,?;1,2,4,5,1;2,1,?,5,2"), 2
    )
    assert (guesses.shown.min(), guesses.shown.max()) == (1, 5)
    assert guesses.recommendations() == {0: 1, 2: 0, 3: 3, 5: 2}


@pytest.mark.parametrize(
    "text",
    ["5,5,1;4,5,1;1,1,5;5,?,?", "5,1,?;4,2,?;1,5,?", "5,4,?,?;4,5,?,?;?,?,1,2;?,?,2,1"],
    ids=["one rating", "an unrated film", "two groups with no film in common"],
)
def test_too_little_to_go_by_gives_no_number(text):
    assert not predict_ratings(ratings(text), 1).predicted.any()


def test_no_ratings_at_all():
    with pytest.raises(InputError):
        complete_ratings([[np.nan]], 1)
