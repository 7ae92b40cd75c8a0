"""PageRank: the Markov chain of a surfer who follows links, and now and then jumps anywhere."""

import numpy as np

from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.reading.cells import Number


def google_matrix(links: Matrix, damping: Number) -> Matrix:
    """P = dS + (1 − d)/n, where S holds the links of each page as shares of its column.

    Entry (i, j) of `links` is the weight, 0 or more, of the link from page j to page i. A page
    without links leads to every page alike. The damping factor d is the chance of following a link.
    """
    weights, size = links.numbers.copy(), links.shape[0]
    if not (weights.dtype == object and isinstance(damping, Surd) and damping.is_rational):
        weights, damping = links.floats.copy(), float(damping)
    weights[:, pages_without_links(links)] += 1
    return as_matrix(weights / weights.sum(axis=0) * damping + (1 - damping) / size)


def pages_without_links(links: Matrix) -> list[int]:
    return [int(page) for page in np.flatnonzero(~links.floats.any(axis=0))]
