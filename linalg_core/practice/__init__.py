"""Endless practice problems. A seed, topic, level and number always give the same one."""

from collections.abc import Callable

import numpy as np

from linalg_core.numerics.arrays import Array
from linalg_core.practice import concepts, data, eigen, exam, exam_matrices, svd
from linalg_core.practice.dice import Dice, until
from linalg_core.practice.problem import Problem
from linalg_core.practice.progress import set_of
from linalg_core.practice.stages import StagedProblem

COURSE_SEED = "course"
MIXED = "mixed"
LEVELS = (1, 2, 3)
CONCEPT_QUESTIONS = "concept_questions"
# A mixed set goes round these ten. One more would change what old seeds give.
SHORT_TOPICS: dict[str, Callable[[Dice, int], Problem]] = {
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
_ROUND = tuple(SHORT_TOPICS)
# How each draws its matrix, and what it asks about it.
STAGED_TOPICS = {
    "diagonalise": (exam_matrices.to_diagonalise, exam.diagonalise),
    "orthogonally_diagonalise": (exam_matrices.symmetric, exam.orthogonally_diagonalise),
    "svd_by_hand": (exam_matrices.for_svd, exam.svd_by_hand),
}
TOPICS = (*STAGED_TOPICS, CONCEPT_QUESTIONS, *SHORT_TOPICS)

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


def practice_problem(seed: str, topic: str, level: int, number: int) -> Problem | StagedProblem:
    """Numbered from 1. The first mixed set of the seed "course" is the course's own exercises."""
    if (seed, topic, level) == (COURSE_SEED, MIXED, 1) and number <= len(_COURSE):
        return _COURSE[number - 1]()
    if topic == "concepts":  # in turn, so that none comes twice before all have come once
        names = concepts.FIRST_TEN
        return concepts.concept(names[(Dice(seed).whole(0, len(names) - 1) + number) % len(names)])
    if topic == CONCEPT_QUESTIONS:
        order = Dice(f"{seed}/{topic}/{level}").shuffled(concepts.STATEMENTS)
        return concepts.concept(order[(number - 1) % len(order)])
    if topic in STAGED_TOPICS:
        draw, ask = STAGED_TOPICS[topic]
        return ask(_new_in_its_set(draw, f"{seed}/{topic}/{level}", level, number))
    drawn = _ROUND[(number - 1) % len(_ROUND)] if topic == MIXED else topic
    return SHORT_TOPICS[drawn](Dice(f"{seed}/{topic}/{level}/{number}"), level)


def _new_in_its_set(
    draw: Callable[[Dice, int], Array], series: str, level: int, number: int
) -> Array:
    first = set_of(number).start
    dice, drawn = Dice(f"{series}/{first}"), list[object]()
    for _ in range(first, number + 1):
        matrix = until(lambda: draw(dice, level), lambda a: a.tolist() not in drawn)
        drawn.append(matrix.tolist())
    return matrix
