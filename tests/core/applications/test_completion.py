import numpy as np
import pytest

from linalg_core import InputError, complete_ratings, parse_matrix
from linalg_core.applications.completion import predict_ratings
from linalg_core.numerics import ridge


def ratings(text):
    return parse_matrix(text, blanks=True).floats


def test_a_blank_is_not_a_zero_and_known_cells_are_kept():
    filled = complete_ratings(ratings("5,5,?;4,4,4;2,2,2"), 1)
    np.testing.assert_allclose(filled, [[5, 5, 5], [4, 4, 4], [2, 2, 2]], atol=0.05)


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


def noisy_ratings(seed, viewers, films, share_known):
    random = np.random.default_rng(seed)
    liking = 3 + random.normal(size=(viewers, 3)) @ random.normal(size=(3, films)) / 2
    truth = (liking + 0.7 * random.normal(size=liking.shape)).round().clip(1, 5)
    return truth, np.where(random.random(truth.shape) < share_known, truth, np.nan)


@pytest.mark.parametrize("k", [2, 3])
@pytest.mark.parametrize("cell", list(np.ndindex(4, 3)))
def test_any_blank_in_the_course_table_is_predicted_near_the_scale(cell, k):
    table = ratings("5,5,1;4,5,1;1,1,5;1,2,4").copy()
    table[cell] = np.nan
    guesses = predict_ratings(table, k)
    assert guesses.predicted[cell] and guesses.converged
    assert -0.5 < guesses.fit[cell] < 6.5


def test_a_new_viewer_is_predicted_to_share_the_dislike_of_those_like_them():
    assert 1 <= complete_ratings(ratings("5,5,1;4,5,1;1,1,5;1,2,4;5,4,?"), 2)[4, 2] < 2


@pytest.mark.parametrize("k", [3, 7, 15])
def test_spare_layers_do_not_fit_the_noise(k):
    truth, seen = noisy_ratings(k, 150, 50, 0.3)
    guesses = predict_ratings(seen, k)

    def error(guess):
        return np.sqrt(np.mean((guess - truth)[np.isnan(seen)] ** 2))

    assert error(guesses.fit) < 0.92 * error(np.nanmean(seen, axis=0))
    assert np.linalg.matrix_rank(guesses.fit) <= k


def test_further_rounds_do_not_move_a_converged_fit():
    _, seen = noisy_ratings(0, 60, 30, 0.4)
    fit, _, converged = ridge.ridge_fit(seen, 5)
    known, spread = ~np.isnan(seen), np.nanstd(seen)
    table = np.nan_to_num(seen / spread)
    penalty, films = ridge.choose_penalty(table, known, 5)
    much_later, _, _ = ridge.alternate(table, known, films, penalty, 0, 1000)
    assert converged
    np.testing.assert_allclose(fit, much_later * spread, atol=1e-4)


def test_a_fit_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(ridge, "MOST_ROUNDS", 2)
    assert not predict_ratings(ratings("5,?,1;4,5,1;1,1,5;1,2,4"), 2).converged


@pytest.mark.parametrize("unit", [1e-140, 20, 1e140])
def test_the_unit_of_the_ratings_does_not_matter(unit):
    table = ratings("5,5,1;4,5,?;1,1,5;1,2,4")
    np.testing.assert_allclose(complete_ratings(table * unit, 2) / unit, complete_ratings(table, 2))


def test_a_level_that_dwarfs_the_differences():
    filled = complete_ratings(ratings("5,5,1;4,5,?;1,1,5;1,2,4") + 1e9, 2)
    assert 1 < filled[1, 2] - 1e9 < 4
