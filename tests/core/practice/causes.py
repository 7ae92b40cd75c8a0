"""What each mark of a practice answer claims, worked out afresh with NumPy from the wording."""

import numpy as np
from numpy.linalg import eigh, eigvals, eigvalsh, lstsq, matrix_rank, norm, svd


def is_true(mark, problem, answer):
    """`answer` is an option, or has one row for the values or for each vector."""
    if problem.kind.startswith("concept"):
        return (answer == problem.answer.key) == (mark == "right")
    claims = globals()[problem.kind](answer, **problem.given)
    return bool({"unknown": True, "wrong_choice": True, **claims}[mark])


def same(one, other):
    return np.allclose(np.ravel(one), np.ravel(other), atol=1e-6)


def same_set(one, other):
    return same(np.poly(np.ravel(one)), np.poly(other))


def some_of(rows, values):
    return np.isclose(rows[0][:, None], values, atol=1e-6).any()


def along(rows, vector):
    return len(rows) == 1 and np.any(vector) and matrix_rank([rows[0], vector], 1e-6) == 1


def eigenvalues(rows, A):
    return {
        "right": same_set(rows, eigvals(A)),
        "partly_right": some_of(rows, eigvals(A)),
        "diagonal": same_set(rows, A.diagonal()),
        "signs": same_set(-rows, eigvals(A)),
        "ad_plus_bc": same([rows.sum(), rows.prod()], [A.trace(), A[0] @ A[1, ::-1]]),
    }


def eigenspace(rows, A, value):
    shifted = A - value * np.eye(len(A))
    dimension, rank = len(A) - matrix_rank(shifted), matrix_rank(rows, 1e-6)
    inside, is_enough = same(shifted @ rows.T, 0), rank == len(rows) == dimension
    others = [other for other in eigvals(A) if not same(other, value)]
    return {
        "right": inside and is_enough,
        "too_few_vectors": inside and rank < dimension,
        "dependent": inside and rank < len(rows),
        "other_value": same(A @ rows.T, others[0] * rows.T),
        "row": any(along(rows, row) for row in shifted),
        "transposed": same(rows @ shifted, 0) and is_enough,
    }


eigenvector = eigenspace


def definiteness(option, A):
    low, high = np.sign(eigvalsh(A).round(9)[[0, -1]])
    kinds = {
        (1, 1): "positive_definite",
        (0, 1): "positive_semidefinite",
        (-1, 1): "indefinite",
        (-1, 0): "negative_semidefinite",
        (-1, -1): "negative_definite",
    }
    return {
        "right": option == kinds[low, high],
        "positive_entries": option == "positive_definite" and A.diagonal().min() > 0,
        "positive_determinant": option == "positive_definite" and np.linalg.det(A) > 0,
        "mixed_entries": option == "indefinite" and A.min() < 0 < A.max(),
    }


def power_vector(rows, A, vector):
    return {"right": along(rows, A @ vector), "transposed": along(rows, A.T @ vector)}


def power_estimate(rows, A, vector):
    y = A @ vector
    return {
        "right": same(rows, y @ A @ y / (y @ y)),
        "not_normalised": same(rows, y @ A @ y),
        "one_step_short": same(rows, vector @ y / (vector @ vector)),
    }


def singular_values(rows, A):
    sigma = svd(A).S
    return {
        "right": same_set(rows, sigma),
        "partly_right": some_of(rows, sigma),
        "squares": same_set(rows, sigma**2),
        "eigenvalues": A.shape == (2, 2) and same_set(rows, eigvals(A)),
    }


def rank_error(rows, values, k):
    return {
        "right": same(rows, norm(values[k:])),
        "no_root": same(rows, norm(values[k:]) ** 2),
        "no_squares": same(rows, values[k:].sum()),
        "kept": same(rows, norm(values[:k])),
        "next_only": same(rows, values[k]),
    }


def rank_energy(rows, values, k):
    share = (norm(values[:k]) / norm(values)) ** 2
    return {
        "right": same(rows, share),
        "the_rest": same(rows, 1 - share),
        "no_squares": same(rows, values[:k].sum() / values.sum()),
    }


def explained_sigma(rows, values):
    return rank_energy(rows, values, 1)


def explained(rows, values):
    return {
        "right": same(rows, values[0] / values.sum()),
        "the_rest": same(rows, values[1:].sum() / values.sum()),
        "squared_again": same(rows, (values[0] / norm(values)) ** 2),
        "not_the_total": same(rows, values[0] / values[1:].sum()),
    }


def explained_covariance(rows, A):
    diagonal = same(rows, A.diagonal().max() / A.trace())
    return {**explained(rows, eigvalsh(A)[::-1]), "diagonal": diagonal}


def pca_direction(rows, points):
    second, first = eigh(np.cov(points.T)).eigenvectors.T
    return {
        "right": along(rows, first),
        "second_axis": along(rows, second),
        "no_centring": along(rows, svd(points).Vh[0]),
    }


def pca_variances(rows, points):
    count, variances = len(points), eigvalsh(np.cov(points.T))
    return {
        "right": same_set(rows, variances),
        "partly_right": some_of(rows, variances),
        "divided_by_n": same_set(rows, variances * (count - 1) / count),
        "not_divided": same_set(rows, variances * (count - 1)),
        "no_centring": same_set(rows, eigvalsh(points.T @ points) / (count - 1)),
        "diagonal": same_set(rows, np.cov(points.T).diagonal()),
    }


def system(rows, A, vector):
    solution = lstsq(A, vector)[0]
    return {
        "right": same(rows, solution),
        "partly_right": any(map(same, rows[0], solution)),
        "only_right_side": same(rows, A.T @ vector),
    }


def line(rows, points):
    x, y = points.T
    run, shift = np.polyfit(y, x, 1)
    return {
        **system(rows, np.vander(x, 2), y),
        "swapped": same(rows[0, ::-1], np.polyfit(x, y, 1)),
        "x_on_y": same(rows, [1 / run, -shift / run]),
        "end_points": same(np.polyval(rows[0], x[[0, -1]]), y[[0, -1]]),
    }
