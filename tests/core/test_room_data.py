import numpy as np

from linalg_core.applications.tastes import map_of_tastes
from linalg_core.curve_fit import fitted_line
from linalg_core.practice.crowd import piles, usual_range

_ = np.nan


def test_a_jokers_guess_does_not_squeeze_the_rest():
    guesses = np.array([4, 5, 5, 6, 7, 1e9])
    assert usual_range(guesses, None) == (4, 7)
    assert usual_range(guesses, 20) == (4, 20)
    for few in ([], [0], [3, 3]):
        low, high = usual_range(np.array(few), None)
        assert low < high


def test_a_common_mistake_keeps_its_place_when_most_agree():
    assert usual_range(np.array([3, 5, *[6.7] * 8, *[6.71] * 8, 9]), 6.708) == (3, 9)


def test_guesses_of_one_size_are_piled_up():
    places, levels = piles(np.array([9, 1, 1.1, 5, 1]), 0, 10, 10)
    assert (places.tolist(), levels.tolist()) == ([1, 1, 1.1, 5, 9], [1, 2, 3, 1, 1])


def test_the_fitted_line_of_the_course():
    through, (run, rise) = fitted_line(np.array([[1, 3], [-3, -1], [3, 3], [-1, -1.0]]))
    np.testing.assert_allclose([rise / run, through[1] - 0.8 * through[0]], [0.8, 1])


def test_viewers_stand_by_their_taste_and_are_recommended_what_their_neighbours_like():
    action, romance = [5, 5, 4, 1, 2, _], [1, 2, 1, 5, 5, _]
    newcomer, silent = [5, _, 5, 1, _, _], [_, _, 3, _, _, _]
    tastes = map_of_tastes(np.array([silent, *[action] * 4, *[romance] * 4, newcomer]))
    assert np.isnan(tastes.viewers[0]).all() and not tastes.films[5].any()
    near, far = (np.linalg.norm(tastes.viewers[9] - tastes.viewers[row]) for row in (1, 5))
    assert near < far / 3
    assert tastes.viewers[9] @ tastes.films[0] > 0 > tastes.viewers[9] @ tastes.films[3]
    assert list(tastes.recommended) == [9] and tastes.recommended[9][0] == 1


def test_any_small_room_gets_a_map_or_none():
    chance = np.random.default_rng(0)
    for _ in range(60):
        ratings = chance.choice([np.nan, np.nan, 3, 5], size=(chance.integers(5), 6))
        tastes = map_of_tastes(ratings)
        placed = np.isfinite(ratings).sum(axis=1) >= 2
        assert (tastes is None) == (placed.sum() < 2)
        assert tastes is None or np.isfinite(tastes.viewers[placed]).all()


def test_one_million_flattens_nothing_however_few_have_guessed():
    for others in ([5], [5, 7], [2, 5, 7], [-4, 0, 0]):
        for joke in (1e6, -1e6):
            assert np.abs(usual_range(np.array([*others, joke]), 6.7)).max() < 10
