"""Problems on explained variance, PCA and least squares.

Shared seeds depend on every draw here: change a problem only under a new topic name.
"""

import numpy as np

from linalg_core.cloud import parse_cloud
from linalg_core.eigen import eigen
from linalg_core.exact.carry import matrix_text
from linalg_core.exact.elimination import surds
from linalg_core.exact.surd import Surd
from linalg_core.least_squares import exact_solution
from linalg_core.numerics.arrays import Array
from linalg_core.pca import uncentred_direction
from linalg_core.practice.dice import Dice, until
from linalg_core.practice.eigen import all_eigenvalues, has_whole_eigenvalues
from linalg_core.practice.marking import Answer, Numbers, Share, Span
from linalg_core.practice.problem import Problem
from linalg_core.steps.characteristic import eigenvalue_steps
from linalg_core.steps.least_squares import curve_steps, least_squares_steps
from linalg_core.steps.pca import pca_steps
from linalg_core.steps.terms import Named, Solution, Step, apply, equal, step


def draw_explained(dice: Dice, level: int) -> Problem:
    if level == 1:
        return explained_from_variances(dice.distinct(dice.whole(2, 3), 1, 9))
    if level == 2:
        c = until(
            lambda: dice.symmetric(2, 1, 9),
            lambda c: has_whole_eigenvalues(c) and c[0, 0] * c[1, 1] > c[0, 1] ** 2,
        )
        result = eigen(c)
        share, last = _first_share([round(space.value.real) for space in result.spaces])
        working = Solution(
            (*eigenvalue_steps(result, Named("C", result.matrix.numbers), brief=True), last), False
        )
        mistakes = {"diagonal": Share(c.diagonal().max() / c.trace()), "the_rest": Share(1 - share)}
        return Problem(
            "explained_covariance",
            {"A": c},
            Share(share),
            ("eigen", {"A": matrix_text(c)}),
            lambda: working,
            mistakes,
        )
    sigma = dice.distinct(3, 1, 7)
    share, last = _first_share([value**2 for value in sigma])
    picture = ("svd", {"A": matrix_text(np.diag(sigma))})
    solution = Solution((step("variances_from_sigma"), last), False)
    unsquared = {"no_squares": Share(sigma[0] / sum(sigma))}
    return Problem(
        "explained_sigma",
        {"values": np.array(sigma)},
        Share(share),
        picture,
        lambda: solution,
        unsquared,
    )


def explained_from_variances(variances: list[int]) -> Problem:
    share, working = _first_share(variances)
    mistakes = {
        "squared_again": Share(variances[0] ** 2 / sum(value**2 for value in variances)),
        "not_the_total": Share(variances[0] / sum(variances[1:])),
        "the_rest": Share(1 - share),
    }
    picture = ("eigen", {"A": matrix_text(np.diag(variances))})
    return Problem(
        "explained",
        {"values": np.array(variances)},
        Share(share),
        picture,
        lambda: Solution((working,), False),
        mistakes,
    )


def _first_share(variances: list[int]) -> tuple[Surd, Step]:
    share = Surd(variances[0]) / sum(variances)
    return share, step(
        "ratios", equal(apply("/", variances[0], apply("+", *variances)), share, float(share))
    )


def draw_pca(dice: Dice, level: int) -> Problem:
    """A cross of points round its mean, so that the axes are whole vectors."""
    diagonal, oblique = [(1, 1)], [(2, 1), (1, 2), (3, 1), (1, 3)]
    if level == 1:
        tilts = diagonal + oblique
    elif level == 2:
        tilts = diagonal
    else:
        tilts = oblique
    (x, y), sign = dice.pick(tilts), dice.pick((1, -1))
    long, short = dice.distinct(2, 1, 3 if x + y > 2 else 6)
    y, mean = sign * y, np.array([dice.whole(1, 7), dice.whole(-3, 5)])
    along, across = long * np.array([x, y]), short * np.array([-y, x])
    arms = [along, -along, across, -across]
    if level > 1:
        arms.append(np.zeros_like(along))
    points = np.array(sorted((mean + np.array(arms)).tolist()))
    count, centred = len(points), points - mean
    picture = ("pca", {"points": matrix_text(points)})

    def variances(rows: Array, divisor: int) -> Numbers:
        return Numbers(all_eigenvalues(surds((rows.T @ rows).tolist()) / divisor))

    mistakes: dict[str, Answer]
    if level == 1:
        mistakes = {
            "second_axis": Span((np.array([-y, x]),)),
            "no_centring": Span((uncentred_direction(points),)),
        }
        return Problem(
            "pca_direction",
            {"points": points},
            Span((np.array([x, y]),)),
            picture,
            lambda: pca_steps(points),
            mistakes,
        )
    mistakes = {
        "divided_by_n": variances(centred, count),
        "no_centring": variances(points, count - 1),
        "not_divided": variances(centred, 1),
        "diagonal": Numbers(tuple(centred.var(axis=0, ddof=1).tolist())),
    }
    return Problem(
        "pca_variances",
        {"points": points},
        variances(centred, count - 1),
        picture,
        lambda: pca_steps(points),
        mistakes,
    )


def draw_least_squares(dice: Dice, level: int) -> Problem:
    if level == 3:
        a, b = until(
            lambda: (dice.matrix(3, 2, -1, 2), dice.matrix(1, 3, -3, 6)[0]),
            lambda made: (
                1 < np.sum(np.cross(*made[0].T) ** 2) <= 12 and np.cross(*made[0].T) @ made[1]
            ),
        )
        solution, picture = (
            _solved(a, b),
            ("least_squares", {"A": matrix_text(a), "b": matrix_text(b[None])}),
        )
        mistakes = {"only_right_side": Numbers(tuple((a.T @ b).tolist()), ordered=True)}
        return Problem(
            "system",
            {"A": a, "vector": b},
            solution,
            picture,
            lambda: least_squares_steps(a, b),
            mistakes,
        )
    x = np.array(
        dice.pick(
            [(-1, 0, 1), (-3, -1, 1, 3), (-2, -1, 1, 2)]
            if level == 1
            else [(0, 1, 2), (0, 1, 2, 3), (1, 2, 3, 4)]
        )
    )
    y = until(
        lambda: dice.matrix(1, len(x), -1, 5)[0],
        lambda y: y.sum() % len(x) == 0 and len(x) * x @ y != x.sum() * y.sum(),
    )
    return best_line(np.column_stack([x, y]))


def best_line(points: Array) -> Problem:
    (x, y), ones = points.T, np.ones(len(points), dtype=int)
    answer = _solved(np.column_stack([x, ones]), y)
    run, shift = map(complex, _solved(np.column_stack([y, ones]), x).values)
    mistakes = {
        "swapped": Numbers(answer.values[::-1], ordered=True),
        "x_on_y": Numbers((1 / run, -shift / run), ordered=True),
        "end_points": _solved(np.column_stack([x, ones])[[0, -1]], y[[0, -1]]),
    }
    text = matrix_text(points)
    return Problem(
        "line",
        {"points": points},
        answer,
        ("least_squares", {"points": text}),
        lambda: curve_steps(parse_cloud(text), 1),
        mistakes,
    )


def _solved(a: Array, b: Array) -> Numbers:
    return Numbers(tuple(exact_solution(surds(a.tolist()), surds([b.tolist()])[0])), ordered=True)
