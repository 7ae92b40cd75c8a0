"""PCA from the covariance matrix, as worked by hand."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import eigen
from linalg_core.errors import InputError
from linalg_core.exact.surd import Surd
from linalg_core.matrix import as_matrix
from linalg_core.numerics.arrays import Array, without_noise
from linalg_core.steps.eigen import eigenpair_steps
from linalg_core.steps.terms import (
    Named,
    Solution,
    Step,
    Term,
    apply,
    check_size,
    defined,
    equal,
    grid,
    in_floats,
    normalised,
    root,
    step,
    times,
    transposed,
)

_MOST_ROWS_WRITTEN = 8


def pca_steps(X: ArrayLike, standardize: bool = False, ddof: int = 1) -> Solution:
    """Rows are points. A long table is named rather than written out."""
    count, columns = np.shape(X)
    check_size(columns)
    if not 2 <= count <= limits.CLOUD_POINTS:
        raise InputError("points_for_steps", limit=limits.CLOUD_POINTS)
    matrix = as_matrix(X)
    data, short, divisor = matrix.numbers, count <= _MOST_ROWS_WRITTEN, count - ddof
    total = data.sum(axis=0)
    mean = Named(r"\bar x", total / count)
    centred = data - total / count
    table = Named("X_c", centred)
    steps = [
        step("mean", equal(mean, times(apply("/", 1, count), total), mean.meaning)),
        step("centre", defined(table)) if short else step("centre"),
    ]
    covariance = centred.T @ centred / divisor
    share = apply("/", 1, divisor)
    name = Named("C", covariance)
    sums = times(share, centred.T @ centred)
    working = equal(name, times(share, transposed(table), table), sums, covariance)
    steps.append(step(f"covariance_{ddof}", working))
    if standardize:
        scaling, covariance, table = _standardised(covariance, centred)
        name = Named("R", covariance)
        steps += [scaling, step("correlation", defined(name))]

    pair_steps, pairs = eigenpair_steps(eigen(covariance), name)
    steps += pair_steps
    if spread := covariance.trace():
        ratios = [
            equal(
                apply("/", value, apply("+", *(v for v, _ in pairs))),
                apply("/", _decimal(value.meaning), _decimal(spread)),
                _decimal(value.meaning) / _decimal(spread),
            )
            for value in dict.fromkeys(v for v, _ in pairs)
        ]
        steps.append(step("ratios", *ratios))
    sigmas = [
        equal(
            Named(rf"\sigma_{n}", sigma := root(divisor * _decimal(value.meaning))),
            apply("sqrt", times(divisor, value)),
            sigma,
        )
        for n, (value, _) in enumerate(pairs, 1)
    ]
    steps.append(step("as_singular_values", *sigmas))
    first = in_floats(normalised(pairs[0][1])[1])
    scores = times(table, Named("v_1", first))
    values = without_noise(in_floats(np.asarray(table.meaning)) @ first)
    steps.append(
        step("scores", equal(scores, times(table.meaning, first), values))
        if short
        else step("scores")
    )
    return Solution(tuple(steps), "/" not in matrix.text)


def _decimal(value: Term) -> float:
    return float(np.real(np.asarray(value).astype(complex)))


def _standardised(covariance: Array, centred: Array) -> tuple[Step, Array, Named]:
    """The step, the correlation matrix and the scaled data. A constant column is left alone."""
    deviations = [root(variance) for variance in covariance.diagonal()]
    lines = [
        equal(Named(f"s_{n}", deviation), apply("sqrt", variance), deviation)
        for n, (deviation, variance) in enumerate(
            zip(deviations, covariance.diagonal(), strict=True), 1
        )
    ]
    scales = np.array([float(deviation) or 1.0 for deviation in deviations])
    exact = [deviation or Surd(1) for deviation in deviations if isinstance(deviation, Surd)]
    if len(exact) == len(deviations):
        correlation = covariance / grid([s * t for t in exact] for s in exact)
    else:
        correlation = in_floats(covariance) / np.outer(scales, scales)
    return step("standardise", *lines), correlation, Named("Z", in_floats(centred) / scales)
