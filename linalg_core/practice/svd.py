"""Problems on singular values and low-rank approximation.

Shared seeds depend on every draw here: change a problem only under a new topic name.
"""

import numpy as np

from linalg_core.exact.carry import matrix_text
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.practice.dice import Dice, until
from linalg_core.practice.eigen import all_eigenvalues, gap_squared, has_whole_eigenvalues
from linalg_core.practice.marking import Answer, Numbers, Share
from linalg_core.practice.problem import Problem
from linalg_core.steps.svd import svd_steps
from linalg_core.steps.terms import Solution, Term, apply, equal, root, step


def draw_singular_values(dice: Dice, level: int) -> Problem:
    if level == 1:  # perpendicular columns, so that AᵀA is diagonal
        x, y, factor = dice.whole(1, 4), dice.whole(1, 3), dice.pick((2, -2, 3))
        return singular_values(np.array([[x, -y * factor], [y, x * factor]]))
    a = until(
        lambda: dice.matrix(level, 2, -2, 4),
        lambda a: has_whole_eigenvalues(a.T @ a) and gap_squared(a.T @ a) < np.sum(a**2) ** 2,
    )
    return singular_values(a.T if level == 3 and dice.whole(0, 1) else a)


def singular_values(a: Array) -> Problem:
    squares = [Surd(round(complex(v).real)) for v in all_eigenvalues(a.T @ a)[:2]]
    mistakes: dict[str, Answer] = {"squares": Numbers(tuple(squares))}
    if a.shape == (2, 2):
        mistakes["eigenvalues"] = Numbers(all_eigenvalues(a))

    def solve() -> Solution:
        steps = svd_steps(a).steps
        return Solution(tuple(s for s in steps if s.reason in _LEADING_TO_SIGMA), False)

    answer = Numbers(tuple(map(root, squares)))
    return Problem(
        "singular_values", {"A": a}, answer, ("svd", {"A": matrix_text(a)}), solve, mistakes
    )


_LEADING_TO_SIGMA = ("gram", "characteristic", "roots", "singular_values")


def draw_low_rank(dice: Dice, level: int) -> Problem:
    sigma, k = dice.distinct(level + 2, 1, 6 + 2 * level), dice.whole(1, level)
    return dice.pick((rank_error, rank_energy))(sigma, k)


def rank_error(sigma: list[int], k: int) -> Problem:
    lost = _sum_of_squares(sigma[k:])
    working = equal(apply("sqrt", _squared(sigma[k:])), apply("sqrt", lost), root(lost))
    mistakes = {
        "no_root": Numbers((lost,)),
        "no_squares": Numbers((sum(sigma[k:]),)),
        "kept": Numbers((root(_sum_of_squares(sigma[:k])),)),
        "next_only": Numbers((sigma[k],)),
    }
    solution = Solution((step("dropped_squares", working),), False)
    given: dict[str, Array | int] = {"values": np.array(sigma), "k": k}
    return Problem(
        "rank_error", given, Numbers((root(lost),)), _picture(sigma, k), lambda: solution, mistakes
    )


def rank_energy(sigma: list[int], k: int) -> Problem:
    share = _sum_of_squares(sigma[:k]) / _sum_of_squares(sigma)
    working = equal(apply("/", _squared(sigma[:k]), _squared(sigma)), share, float(share))
    mistakes = {"no_squares": Share(sum(sigma[:k]) / sum(sigma)), "the_rest": Share(1 - share)}
    solution = Solution((step("kept_squares", working),), False)
    given: dict[str, Array | int] = {"values": np.array(sigma), "k": k}
    return Problem(
        "rank_energy", given, Share(share), _picture(sigma, k), lambda: solution, mistakes
    )


def _sum_of_squares(values: list[int]) -> Surd:
    return Surd(sum(value**2 for value in values))


def _squared(values: list[int]) -> Term:
    return apply("+", *(apply("^", value, 2) for value in values))


def _picture(sigma: list[int], k: int) -> tuple[str, dict[str, str]]:
    return "svd", {"A": matrix_text(np.diag(sigma)), "k": str(k)}
