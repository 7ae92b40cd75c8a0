"""The factors as this page shows them: rotations, wherever they can be watched turning."""

from dataclasses import replace

import numpy as np

from linalg_core.svd import SVD
from linalg_core.turns import Factors, can_be_watched, turning_svd


def turns(result: SVD) -> bool:
    return can_be_watched(result.shape)


def full_factors(result: SVD) -> Factors:
    return turning_svd(result) if turns(result) else result.full()


def thin_factors(result: SVD) -> SVD:
    if not turns(result):
        return result
    u, _, vt = turning_svd(result)
    return replace(result, u=u[:, : len(result.s)], vt=vt[: len(result.s)])


def reflects(result: SVD) -> bool:
    return turns(result) and bool(np.linalg.det(turning_svd(result)[0]) < 0)
