import numpy as np
import pytest

from linalg_core import markov, parse_matrix

RUIN = "1,1/2,0,0;0,0,1/2,0;0,1/2,0,0;0,0,1/2,1"


def walk(text, start):
    return markov.walk(markov.markov_chain(text), parse_matrix(start))


@pytest.mark.parametrize(
    ("text", "start", "steady", "ending"),
    [
        ("0.9,0.5;0.1,0.5", "0,7", "5/6,1/6", "unique"),
        ("0.9,0.5;0.1,0.5", "1,-1", "5/6,1/6", "unique"),
        ("0.9,0.5;0.1,0.5", "pi,1", "5/6,1/6", "unique"),
        ("0.9,0.1;0.5,0.5", "1,0", "5/6,1/6", "unique"),
        ("1,1/2;0,1/2", "0,1", "1,0", "unique"),
        ("0,1;1,0", "1,0", "1/2,1/2", "cycles"),
        ("0,1/2,0;1,0,1;0,1/2,0", "1,0,0", "1/4,1/2,1/4", "cycles"),
        ("0,1/2,0;1,0,1;0,1/2,0", "1,1,0", "1/4,1/2,1/4", "unique"),
        ("0,1,0;1,0,0;0,0,1", "0,0,1", "0,0,1", "many"),
        ("1,0;0,1", "1,3", "1/4,3/4", "many"),
        (RUIN, "0,1,0,0", "2/3,0,0,1/3", "many"),
    ],
)
def test_exact_steady_states(text, start, steady, ending):
    result = walk(text, start)
    assert tuple(result.steady) == parse_matrix(steady).entries[0]
    assert result.ending == ending


@pytest.mark.parametrize("text", ["2,1;1,2", "1.5,0;-0.5,1", "0,0;0,0", "1", "0.33,0.5;0.66,0.5"])
def test_other_matrices_are_no_chains(text):
    assert markov.markov_chain(text) is None


def test_sparse_chains_agree_with_the_average_of_their_powers():
    random = np.random.default_rng(0)
    for size in [2, 3, 4, 5, 6, 12] * 8:
        P = np.zeros((size, size))
        for column in range(size):
            np.add.at(P[:, column], random.integers(size, size=random.integers(1, 3)), 1)
        P /= P.sum(axis=0)
        chain = markov.markov_chain(P)
        lazy = np.linalg.matrix_power((P + np.eye(size)) / 2, 2**16)
        np.testing.assert_allclose(chain.ends.astype(float), lazy, atol=1e-9)
        far = np.linalg.matrix_power(P, 2**16)
        returns = (k for k in range(1, 61) if np.allclose(far @ np.linalg.matrix_power(P, k), far))
        assert chain.period == next(returns)
