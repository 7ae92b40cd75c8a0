"""Principal component analysis, by the SVD of the centred data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import (
    EPSILON,
    Array,
    Floats,
    as_floats,
    largest_entry,
    without_noise,
)
from linalg_core.numerics.conventions import oriented, runs_of_equals, standard_basis


@dataclass(frozen=True, eq=False)
class PCA:
    mean: Floats
    scale: Floats
    """What each centred column was divided by: its standard deviation, or 1."""
    variances: Floats
    ratios: Floats
    components: Floats
    """Unit directions in rows."""
    scores: Floats
    singular_values: Floats
    rank: int
    """How many directions the points spread in."""
    standardized: bool
    ddof: int

    @property
    def covariance(self) -> Floats:
        """Each entry is cleaned of noise by its own two columns, whose units may be small."""
        entries = (self.components.T * self.variances) @ self.components
        deviations = np.sqrt(entries.diagonal())
        noise = 64 * EPSILON * np.outer(deviations, deviations)
        return np.where(np.abs(entries) <= noise, 0.0, entries)

    @property
    def centred(self) -> Floats:
        """The data that was analysed: centred, and scaled if standardised."""
        return self.scores @ self.components

    @property
    def is_round(self) -> bool:
        """Whether the two largest variances tie, so that PC1 is not unique."""
        return self.rank > 1 and bool(self.ratios[0] - self.ratios[1] <= 1e-12)

    @property
    def reconstruction_errors(self) -> Floats:
        """The RMS distance from a point to its reconstruction with k = 1, 2, ... components.

        In standard units if standardised.
        """
        dropped = np.append(np.cumsum(self.singular_values[::-1] ** 2)[::-1][1:], 0.0)
        return np.asarray(np.sqrt(dropped / len(self.scores)))

    def reconstruction(self, k: int, rows: slice = slice(None)) -> Floats:
        """The data rebuilt from k components, in its own units."""
        return self.mean + (self.scores[rows, :k] @ self.components[:k]) * self.scale


def pca(X: ArrayLike, standardize: bool = False, ddof: int = 1) -> PCA:
    """Rows are observations. Variances divide by n − ddof."""
    if ddof not in (0, 1):
        raise InputError("divisor", ddof=ddof)
    data = as_floats(X)
    divisor = max(len(data) - ddof, 1)
    centred, mean = centre(data)
    lengths = column_lengths(centred)
    scale = np.ones_like(mean)
    if standardize:
        scale = np.where(lengths > 0, lengths / np.sqrt(divisor), 1.0)
        centred /= scale
    # Long columns first: the small variances then survive beside a column of timestamps.
    order = np.argsort(-lengths / scale, kind="stable")
    triangle = _triangle(centred, order)
    _, s, vt = np.linalg.svd(triangle, full_matrices=False)
    rank = min(_rank(triangle, (rounding_error(data) / scale)[order]), len(data) - 1)
    s[rank:] = 0.0
    directions = vt[:, np.argsort(order)].T
    for run in runs_of_equals(np.log(np.maximum(s, np.finfo(float).tiny)), 1e-13):
        directions[:, run] = standard_basis(directions[:, run])
    components = oriented(without_noise(directions, 1e-2)).T
    scores = centred @ components.T
    scores[:, rank:] = 0.0
    shares = (s / largest_entry(s)) ** 2
    ratios = shares / (shares.sum() or 1.0)
    return PCA(mean, scale, s**2 / divisor, ratios, components, scores, s, rank, standardize, ddof)


def uncentred_direction(points: Floats) -> Floats:
    """What PC1 would be if nobody subtracted the mean."""
    return np.asarray(oriented(np.linalg.svd(points, full_matrices=False)[2][:1].T)[:, 0])


def centre(data: Floats) -> tuple[Floats, Floats]:
    """The centred data and the mean. Taking off a row first keeps huge offsets harmless."""
    centred = data - data[0]
    shift = centred.mean(axis=0)
    centred -= shift
    return centred, data[0] + shift


def column_lengths(columns: Floats) -> Floats:
    peaks = np.maximum(columns.max(axis=0), -columns.min(axis=0))
    peaks[peaks == 0] = 1.0
    return np.array(
        [peak * np.linalg.norm(c / peak) for c, peak in zip(columns.T, peaks, strict=True)]
    )


def _triangle(data: Floats, order: Array) -> Floats:
    """The R of a QR factorisation, a block of rows at a time so that the data is never copied."""
    triangle, block = np.empty((0, len(order))), max(5_000, 2 * len(order))
    for start in range(0, len(data), block):
        rows = np.vstack([triangle, data[start : start + block, order]])
        triangle = np.asarray(np.linalg.qr(rows, mode="r"))
    return triangle


def rounding_error(data: Floats) -> Floats:
    """How far each column may be from the decimals it was typed as. Whole numbers are exact."""
    peaks = np.maximum(data.max(axis=0), -data.min(axis=0))
    is_exact = (peaks < 2**53) & np.array([(column == column.round()).all() for column in data.T])
    return np.where(is_exact, 0.0, EPSILON / 2 * np.sqrt(len(data)) * peaks)


def _rank(triangle: Floats, rounding: Floats) -> int:
    """Directions of spread, judging each column against its own rounding error."""
    lengths = column_lengths(triangle)
    varying = lengths > 0
    noise = (64 * EPSILON * lengths + rounding)[varying]
    if not varying.any():
        return 0
    sizes = np.linalg.svd(triangle[:, varying] / noise, compute_uv=False)
    return max(int(np.sum(sizes > np.sqrt(varying.sum()))), 1)


def scikit_learn_pca(X: ArrayLike, standardize: bool) -> tuple[Floats, Floats, Floats]:
    """Variances, ratios and components as scikit-learn reports them, for comparison."""
    from sklearn import decomposition, preprocessing  # 0.9 s and 73 MB

    data = as_floats(X)
    if standardize:
        data = preprocessing.StandardScaler().fit_transform(data)
    # The default solver forms the covariance matrix, which a huge offset ruins.
    fitted = decomposition.PCA(svd_solver="full").fit(data)
    return fitted.explained_variance_, fitted.explained_variance_ratio_, fitted.components_
