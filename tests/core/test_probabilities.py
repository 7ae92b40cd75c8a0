import numpy as np
import pytest

from linalg_core import markov, parse_matrix
from linalg_core.pagerank import google_matrix
from linalg_core.probabilities import printed_probabilities, rescaled


@pytest.mark.parametrize(
    ("printed", "exact"),
    [
        ("0.33,0.5;0.66,0.5", "1/3,0.5;2/3,0.5"),
        ("0.33,0.66;0.5,0.5", "1/3,2/3;0.5,0.5"),
        ("0.33,0.5;0.68,0.5", "33/101,0.5;68/101,0.5"),
        ("0.333,1,0;0.333,0,0;0.333,0,1", "1/3,1,0;1/3,0,0;1/3,0,1"),
        ("90,50;10,50", "0.9,0.5;0.1,0.5"),
        ("97.5,2.5;0,100", "0.975,0.025;0,1"),
        ("33,50;66,50", "1/3,0.5;2/3,0.5"),
        ("100/3,50;200/3,50", "1/3,0.5;2/3,0.5"),
        (";".join([",".join(["0.08"] * 12)] * 12), ";".join([",".join(["1/12"] * 12)] * 12)),
    ],
)
def test_printed_probabilities_are_made_exact(printed, exact):
    assert rescaled(printed_probabilities(parse_matrix(printed))).text == exact


@pytest.mark.parametrize(
    "printed", ["pi/10,0.5;0.68,0.5", "sqrt(2)/2,0.5;0.29,0.5", "0.5,0.5,1;0.49,0.5,0;1e-90,0,0"]
)
def test_other_entries_are_rescaled_to_a_chain_too(printed):
    assert markov.markov_chain(rescaled(printed_probabilities(parse_matrix(printed))).text)


@pytest.mark.parametrize(
    "text",
    [
        *("2,1;1,2", "0,0;0,0", "0.99", "100", "100,0;0,100", "1,0;0,0.99", "1,0.01;0,1"),
        *("0.9,0.5;0.1,0.5", "0.5,0.5;0.49,0.51", "0.5,0.4;0.4,0.5", "1.01,0.5;-0.02,0.5"),
        *("0.33,50;0.66,50", "33,50,0;66,50,0;1e-150,0,100"),
    ],
)
def test_other_matrices_are_left_alone(text):
    assert printed_probabilities(parse_matrix(text)) is None


def ranks(links, damping):
    google = google_matrix(parse_matrix(links), parse_matrix(damping).entries[0][0])
    return markov.markov_chain(google).ends[:, 0]


@pytest.mark.parametrize(
    ("links", "damping", "steady"),
    [
        # Leskovec, Rajaraman and Ullman's spider trap.
        ("0,1,0,0;1,0,0,1;1,0,1,1;1,1,0,0", "0.8", "15/148,19/148,95/148,19/148"),
        ("0,0;1,0", "1/2", "2/5,3/5"),
        ("0,0;0,0", "0.85", "1/2,1/2"),
        ("3,1;1,0", "1", "4/5,1/5"),
        ("3,1;1,0", "0", "1/2,1/2"),
    ],
)
def test_pagerank_is_exact(links, damping, steady):
    assert tuple(ranks(links, damping)) == parse_matrix(steady).entries[0]


@pytest.mark.parametrize(("size", "damping"), [(8, "0.85"), (30, "0.85"), (4, "pi/4")])
def test_pagerank_solves_its_linear_system(size, damping):
    A = np.random.default_rng(0).integers(0, 3, (size, size)) * (np.arange(size) != 1)
    S, d = np.where(A.any(axis=0), A, 1), parse_matrix(damping).floats.item()
    expected = np.linalg.solve(np.eye(size) - d * S / S.sum(axis=0), np.full(size, (1 - d) / size))
    np.testing.assert_allclose(ranks(str(A.tolist()), damping).astype(float), expected)
