"""Endless practice problems. A seed, topic, level and number always give the same one."""

from collections.abc import Callable

import numpy as np

from linalg_core.practice import concepts, data, eigen, svd
from linalg_core.practice.dice import Dice
from linalg_core.practice.problem import Problem

COURSE_SEED = "course"
MIXED = "mixed"
LEVELS = (1, 2, 3)
TOPICS: dict[str, Callable[[Dice, int], Problem]] = {
    "eigenvalues": eigen.draw_eigenvalues,
    "eigenvectors": eigen.draw_eigenvectors,
    "definiteness": eigen.draw_definiteness,
    "power_step": eigen.draw_power_step,
    "singular_values": svd.draw_singular_values,
    "low_rank": svd.draw_low_rank,
    "explained": data.draw_explained,
    "pca": data.draw_pca,
    "least_squares": data.draw_least_squares,
    "concepts": concepts.draw_concept,
}
# A mixed set goes round these ten. Topics added later stay out of it, or old seeds would change.
_ROUND = tuple(TOPICS)[:10]

_COURSE: tuple[Callable[[], Problem], ...] = (
    lambda: eigen.eigenvalues(np.array([[4, 1], [2, 3]])),
    lambda: eigen.eigenvectors(np.array([[4, 1], [2, 3]]), 2),
    lambda: data.explained_from_variances([4, 1]),
    lambda: concepts.concept("flipped"),
    lambda: eigen.power_step(np.array([[2, 1], [1, 2]]), np.array([1, 0]), estimate=True),
    lambda: svd.singular_values(np.array([[3, 0], [4, 5]])),
    lambda: svd.rank_error([10, 3, 1], 1),
    lambda: concepts.concept("always_saves"),
    lambda: data.best_line(np.array([[-3, -1], [-1, -1], [1, 3], [3, 3]])),
    lambda: concepts.concept("right_angle"),
)


def practice_problem(seed: str, topic: str, level: int, number: int) -> Problem:
    """Numbered from 1. The first mixed set of the seed "course" is the course's own exercises."""
    if (seed, topic, level) == (COURSE_SEED, MIXED, 1) and number <= len(_COURSE):
        return _COURSE[number - 1]()
    if topic == "concepts":  # in turn, so that none comes twice before all have come once
        names = list(concepts.STATEMENTS)
        return concepts.concept(names[(Dice(seed).whole(0, len(names) - 1) + number) % len(names)])
    drawn = _ROUND[(number - 1) % len(_ROUND)] if topic == MIXED else topic
    return TOPICS[drawn](Dice(f"{seed}/{topic}/{level}/{number}"), level)
