"""A low-rank fit to the known cells of a table, with a ridge penalty chosen from the data.

Each viewer and each film has k coordinates, and a rating is their dot product. The fit minimises

    Σ (known rating − viewer·film)²  +  penalty × Σ ‖coordinates − the average's coordinates‖²

in units of the ratings' standard deviation. This source is shown to students: it needs only NumPy.
"""

import numpy as np

# The average film's first coordinate. Under 1, so that two low ratings are read as a taste
# before they are read as a harsh viewer.
FILM_LEVEL = 0.5
WEAKEST_PENALTY = 2**-8
MOST_ROUNDS = 3000
# A fit is done when no cell moves by this much. A trial, which only compares penalties, is rougher.
TOLERANCE = 1e-6
TRIAL_TOLERANCE = 3e-3
TRIAL_ROUNDS = 20
# A layer that the penalty removes only tends to zero. With entries this small, it is gone.
FAINTEST_LAYER = 1e-4
# Keeps a perfect prediction from dividing by zero.
LEAST_ERROR = 1e-12


def ridge_fit(ratings: np.ndarray, k: int) -> tuple[np.ndarray, float, bool]:
    """The table of rank at most k, its penalty, and whether it converged. A blank is NaN."""
    known = ~np.isnan(ratings)
    if np.ptp(ratings[known]) == 0:
        return np.full(ratings.shape, ratings[known][0]), 0.0, True
    peak = np.abs(ratings[known]).max()  # so that no square overflows
    spread = peak * (ratings[known] / peak).std()
    table = np.where(known, ratings / spread, 0)
    penalty, films = choose_penalty(table, known, min(k, *table.shape))
    fit, _, converged = alternate(table, known, films, penalty, TOLERANCE, MOST_ROUNDS)
    u, s, vt = np.linalg.svd(fit, full_matrices=False)
    alive = s > FAINTEST_LAYER * np.sqrt(fit.size)
    return spread * u[:, alive] * s[alive] @ vt[alive], penalty, converged


def choose_penalty(table: np.ndarray, known: np.ndarray, k: int) -> tuple[float, np.ndarray]:
    """Hide some ratings and see which penalty predicts them. Also gives films to start from."""
    hidden = folds(known, k)
    films = np.zeros((len(hidden), table.shape[1], k))
    films[..., 0] = FILM_LEVEL
    # No taste survives a penalty above the largest singular value of the centred table.
    penalty = float(np.linalg.norm(known * (table - table[known].mean()), 2))
    penalties, errors, starts = [], [], []
    while penalty >= WEAKEST_PENALTY:
        fits, films, _ = alternate(
            table, known & ~hidden, films, penalty, TRIAL_TOLERANCE, TRIAL_ROUNDS
        )
        penalties.append(penalty)
        errors.append(np.mean((fits - table)[hidden] ** 2) + LEAST_ERROR)
        starts.append(films[0])
        if hidden.sum() > 100 and errors[-1] > 1.1 * min(errors):
            break  # clearly overfitting already
        penalty /= 2
    # A few ratings cannot single out one penalty, so each counts by how likely it makes them.
    likelihoods = (min(errors) / np.array(errors)) ** (hidden.sum() / 2)
    chosen = np.exp(np.average(np.log(penalties), weights=likelihoods))
    return float(chosen), starts[np.abs(np.log(penalties / chosen)).argmin()]


def folds(known: np.ndarray, k: int) -> np.ndarray:
    """Masks of ratings to hide: each one in turn if they are few, or else tenths at random."""
    count = int(known.sum())
    parts = count if count <= 30 else 10
    part = np.full(known.shape, -1)
    part[known] = np.random.default_rng(0).permutation(count) % parts
    affordable = max(10_000 // (sum(known.shape) * k), 1)
    return np.array([part == index for index in range(min(parts, affordable))])


def alternate(
    table: np.ndarray,
    known: np.ndarray,
    films: np.ndarray,
    penalty: float,
    tolerance: float,
    rounds: int,
) -> tuple[np.ndarray, np.ndarray, bool]:
    """Fit viewers to films and films to viewers in turn. A stack of masks gives a stack of fits."""
    first = np.eye(films.shape[-1])[0]
    average_film = FILM_LEVEL * first
    average_viewer = (known * table).sum() / known.sum() / FILM_LEVEL * first
    weights = known.astype(float)
    # A taste that is exactly zero would stay so, even under a weaker penalty.
    nudge = 0.02 * np.random.default_rng(0).standard_normal(films.shape[-2:]) * (1 - first)
    ahead = films = films + nudge
    fit, streak = np.zeros(known.shape), 0
    for _ in range(rounds):
        viewers = regress(table, weights, ahead, average_viewer, penalty)
        better = regress(table.T, weights.swapaxes(-1, -2), viewers, average_film, penalty)
        # Nesterov's momentum, dropped when it overshoots, saves most of the rounds.
        streak = streak + 1 if np.vdot(better - ahead, better - films) > 0 else 0
        ahead, films = better + streak / (streak + 3) * (better - films), better
        previous, fit = fit, viewers @ films.swapaxes(-1, -2)
        if np.abs(fit - previous).max() < tolerance:
            return fit, films, True
    return fit, films, False


def regress(
    table: np.ndarray, weights: np.ndarray, others: np.ndarray, average: np.ndarray, penalty: float
) -> np.ndarray:
    """For each row, ridge regression of its known cells on `others`, pulled towards `average`."""
    k = others.shape[-1]
    products = (others[..., :, None] * others[..., None, :]).reshape(*others.shape[:-1], k * k)
    grams = (weights @ products).reshape(*weights.shape[:-1], k, k) + penalty * np.eye(k)
    targets = (weights * table) @ others + penalty * average
    return np.asarray(np.linalg.solve(grams, targets[..., None])[..., 0])
