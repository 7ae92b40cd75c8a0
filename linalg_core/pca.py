"""Principal component analysis, by the SVD of the centred data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats, as_floats, largest_entry, without_noise
from linalg_core.numerics.columns import centre, column_lengths, rounding_error, triangle
from linalg_core.numerics.conventions import oriented, runs_of_equals, standard_basis
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK, NOISE, TINY

# Singular values within this share of each other count as one repeated value.
_TIED_SINGULAR_VALUES = 1e-13
# A column in small units has a tiny but true weight in a component, so noise is judged beside
# this rather than beside 1.
_SMALL_WEIGHT = 1e-2
# A column's share of a component is its squared weight; the shares add up to 1.
_NEARLY_ALL = 0.9


@dataclass(frozen=True, eq=False)
class PCA:
    """The analysis that `pca` returns, of n observations and d features, with p = min(n, d).

    Attributes
    ----------
    mean : ndarray of shape (d,)
        The mean of each column.
    scale : ndarray of shape (d,)
        What each centred column was divided by: its standard deviation, or 1.
    variances : ndarray of shape (p,)
        The variance along each component, from largest to smallest.
    ratios : ndarray of shape (p,)
        Each component's share of the total variance.
    components : ndarray of shape (p, d)
        The principal directions, as unit vectors in rows.
    scores : ndarray of shape (n, p)
        The coordinates of each observation along the components.
    singular_values : ndarray of shape (p,)
        The singular values of the centred, scaled data.
    rank : int
        The number of directions in which the points spread.
    standardized : bool
        Whether the columns were divided by their standard deviations.
    ddof : int
        The variances were divided by n − ddof.

    Examples
    --------
    >>> from linalg_core import pca
    >>> result = pca([[1, 2], [2, 1], [3, 4], [4, 3]])
    >>> result.reconstruction(1).round(3).tolist()
    [[1.5, 1.5], [1.5, 1.5], [3.5, 3.5], [3.5, 3.5]]
    """

    mean: Floats
    scale: Floats
    variances: Floats
    ratios: Floats
    components: Floats
    scores: Floats
    singular_values: Floats
    rank: int
    standardized: bool
    ddof: int

    @property
    def covariance(self) -> Floats:
        """The covariance matrix of the analysed data, of shape (d, d)."""
        entries = (self.components.T * self.variances) @ self.components
        # Each entry is cleaned of noise by its own two columns, whose units may be small.
        deviations = np.sqrt(entries.diagonal())
        noise = NOISE * np.outer(deviations, deviations)
        return np.where(np.abs(entries) <= noise, 0.0, entries)

    @property
    def centred(self) -> Floats:
        """The data that was analysed: centred, and scaled if standardised."""
        return self.scores @ self.components

    @property
    def is_round(self) -> bool:
        """Whether the two largest variances tie, so that PC1 is not unique."""
        return self.rank > 1 and bool(self.ratios[0] - self.ratios[1] <= LAST_DIGITS_OF_LONG_WORK)

    @property
    def dominant_column(self) -> int | None:
        """The index of a column whose large numbers make up over 90% of PC1, or else None."""
        if self.standardized or self.is_round or not self.rank or len(self.mean) < 2:
            return None
        shares = self.components[0] ** 2
        return int(shares.argmax()) if shares.max() > _NEARLY_ALL else None

    @property
    def angle(self) -> float:
        """The angle from the first column's axis to PC1, in radians, for points in the plane."""
        return float(np.arctan2(self.components[0, 1], self.components[0, 0]))

    def shares_recovered(self, row: int) -> Floats:
        """Return the share of a row's squared distance from the mean in 1, 2, ... components."""
        return np.cumsum(_ratios(self.scores[row]))

    @property
    def reconstruction_errors(self) -> Floats:
        """The RMS distance from a point to its reconstruction with k = 1, 2, ... components.

        In standard units if standardised.
        """
        dropped = np.append(np.cumsum(self.singular_values[::-1] ** 2)[::-1][1:], 0.0)
        return np.asarray(np.sqrt(dropped / len(self.scores)))

    def reconstruction(self, k: int, rows: slice = slice(None)) -> Floats:
        """Return the data, or a slice of its rows, rebuilt from k components in its own units."""
        rebuilt = self.scores[rows, :k] @ self.components[:k]
        rebuilt *= self.scale
        rebuilt += self.mean
        return rebuilt


def pca(X: ArrayLike, standardize: bool = False, ddof: int = 1) -> PCA:
    """Find the principal components of a table, by the SVD of its centred columns.

    If the centred data is UΣVᵀ, the components are the rows of Vᵀ, and their variances are
    λ = σ²/(n − ddof).

    Parameters
    ----------
    X : array-like of shape (n, d)
        The data, with a row for each observation and a column for each feature.
    standardize : bool, default=False
        Whether to divide each column by its standard deviation. Do so when the units differ.
    ddof : {0, 1}, default=1
        Variances are divided by n − ddof, so 1 gives the sample variance.

    Returns
    -------
    PCA
        The `components`, their `variances` and `ratios`, and each observation's `scores`.

    Examples
    --------
    >>> from linalg_core import pca
    >>> result = pca([[1, 2], [2, 1], [3, 4], [4, 3]])
    >>> result.components[0].round(3)
    array([0.707, 0.707])
    >>> result.ratios.round(3)
    array([0.8, 0.2])
    """
    if ddof not in (0, 1):
        raise InputError("divisor", ddof=ddof)
    X = as_floats(X)
    divisor = max(len(X) - ddof, 1)
    Xc, mean = centre(X)
    lengths = column_lengths(Xc)
    scale = _deviations(lengths, divisor) if standardize else np.ones_like(mean)
    Xc /= scale
    sigma, V, rank = _svd_in_any_units(Xc, lengths / scale, rounding_error(X) / scale)
    V = _by_convention(V, sigma)
    variances, scores = sigma**2 / divisor, _scores(Xc, V, rank)
    return PCA(mean, scale, variances, _ratios(sigma), V.T, scores, sigma, rank, standardize, ddof)


def _deviations(lengths: Floats, divisor: int) -> Floats:
    """A constant column has none to divide by, so it gets 1 and stays at zero."""
    return np.where(lengths > 0, lengths / np.sqrt(divisor), 1.0)


def _svd_in_any_units(Xc: Floats, lengths: Floats, rounding: Floats) -> tuple[Floats, Floats, int]:
    """σ, V and the rank. They are those of R in X_c = QR, so the tall U is never formed."""
    # Long columns first: the small variances then survive beside a column of timestamps.
    order = np.argsort(-lengths, kind="stable")
    R = triangle(Xc, order=order)
    _, sigma, Vt = np.linalg.svd(R, full_matrices=False)
    # Centred rows add up to zero, so n of them span at most n − 1 directions.
    rank = min(_rank(R, rounding[order]), len(Xc) - 1)
    sigma[rank:] = 0.0
    return sigma, Vt[:, np.argsort(order)].T, rank


def _rank(R: Floats, rounding: Floats) -> int:
    """Directions of spread, judging each column against its own rounding error."""
    lengths = column_lengths(R)
    varying = lengths > 0
    noise = (NOISE * lengths + rounding)[varying]
    if not varying.any():
        return 0
    sizes = np.linalg.svd(R[:, varying] / noise, compute_uv=False)
    return max(int(np.sum(sizes > np.sqrt(varying.sum()))), 1)


def _by_convention(V: Floats, sigma: Floats) -> Floats:
    """Signs are arbitrary, and so are the axes where variances tie: choose as one does by hand."""
    for run in runs_of_equals(np.log(np.maximum(sigma, TINY)), _TIED_SINGULAR_VALUES):
        V[:, run] = standard_basis(V[:, run])
    return oriented(without_noise(V, _SMALL_WEIGHT))


def _scores(Xc: Floats, V: Floats, rank: int) -> Floats:
    """X_c V. Along a direction with no spread, that product is nothing but rounding."""
    scores = Xc @ V
    scores[:, rank:] = 0.0
    return scores


def _ratios(sigma: Floats) -> Floats:
    """σ²/Σσ², scaled first so that no square overflows. All zero if the points coincide."""
    shares = (sigma / largest_entry(sigma)) ** 2
    return np.asarray(shares / (shares.sum() or 1.0))


def uncentred_direction(points: Floats) -> Floats:
    """What PC1 would be if nobody subtracted the mean."""
    return np.asarray(oriented(np.linalg.svd(points, full_matrices=False)[2][:1].T)[:, 0])


def scikit_learn_pca(X: ArrayLike, standardize: bool) -> tuple[Floats, Floats, Floats]:
    """Variances, ratios and components as scikit-learn reports them, for comparison."""
    from sklearn import decomposition, preprocessing  # 0.9 s and 73 MB

    data = as_floats(X)
    if standardize:
        data = preprocessing.StandardScaler().fit_transform(data)
    # The default solver forms the covariance matrix, which a huge offset ruins.
    fitted = decomposition.PCA(svd_solver="full", copy=not standardize).fit(data)
    return fitted.explained_variance_, fitted.explained_variance_ratio_, fitted.components_
