"""Gershgorin's discs, which together hold every eigenvalue."""

import numpy as np

from linalg_core.numerics.arrays import Floats


def gershgorin_discs(a: Floats) -> tuple[Floats, Floats]:
    """A centre and a radius for each row."""
    return a.diagonal(), np.abs(a - np.diag(a.diagonal())).sum(axis=1)
