"""Problems on eigenvalues, eigenvectors, definiteness and the power method.

Shared seeds depend on every draw here: change a problem only under a new topic name.
"""

from math import isqrt

import numpy as np

from linalg_core.eigen import eigen
from linalg_core.exact.carry import matrix_text
from linalg_core.exact.surd import Surd
from linalg_core.matrix import as_matrix
from linalg_core.numerics.arrays import Array
from linalg_core.practice.dice import Dice, is_full, until
from linalg_core.practice.marking import Answer, Choice, Numbers, Span
from linalg_core.practice.problem import Problem
from linalg_core.steps.characteristic import eigenvalue_steps, eigenvalues_with_repeats
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.power_method import power_steps
from linalg_core.steps.terms import Named, Solution, step
from linalg_core.symmetric import Definiteness, quadratic_form

_SHAPES = tuple(kind.value for kind in Definiteness if kind is not Definiteness.ZERO)


def gap_squared(a: Array) -> int:
    """(λ₁ − λ₂)² of a 2×2 matrix."""
    return int((a[0, 0] - a[1, 1]) ** 2 + 4 * a[0, 1] * a[1, 0])


def has_whole_eigenvalues(a: Array) -> bool:
    return gap_squared(a) > 0 and isqrt(gap_squared(a)) ** 2 == gap_squared(a) and is_full(a)


def all_eigenvalues(a: Array) -> tuple[Surd | complex, ...]:
    return tuple(eigenvalues_with_repeats(eigen(a)))


def draw_eigenvalues(dice: Dice, level: int) -> Problem:
    if level == 1:
        return eigenvalues(until(lambda: dice.matrix(2, 2, 1, 6), has_whole_eigenvalues))
    if level == 2:
        return eigenvalues(
            until(
                lambda: dice.matrix(2, 2, -4, 5),
                lambda a: is_full(a) and gap_squared(a) in (-36, -16, -4, 0, 8, 12, 20, 25, 49),
            )
        )
    return eigenvalues(dice.with_eigenvalues(dice.distinct(3, -2, 4), 5))


def eigenvalues(a: Array) -> Problem:
    result, values = eigen(a), all_eigenvalues(a)
    mistakes: dict[str, Answer] = {
        "diagonal": Numbers(tuple(a.diagonal().tolist())),
        "signs": Numbers(tuple(-value for value in values)),
    }
    if len(a) == 2:
        mistakes["ad_plus_bc"] = Numbers(all_eigenvalues(a * [[1, -1], [1, 1]]))
    return Problem(
        "eigenvalues",
        {"A": a},
        Numbers(values),
        ("eigen", {"A": matrix_text(a)}),
        lambda: Solution(tuple(eigenvalue_steps(result, Named("A", result.matrix.numbers))), False),
        mistakes,
    )


def draw_eigenvectors(dice: Dice, level: int) -> Problem:
    if level == 3:
        values = dice.distinct(2, -1, 3)
        values.append(dice.pick(values))
        return eigenvectors(dice.with_eigenvalues(values, 5), dice.pick(values))
    a = until(
        lambda: dice.symmetric(2, 1, 6) if level == 1 else dice.matrix(2, 2, -4, 5),
        has_whole_eigenvalues,
    )
    return eigenvectors(a, round(dice.pick(eigen(a).spaces).value.real))


def eigenvectors(a: Array, value: int) -> Problem:
    def span(matrix: Array, *, of_value: bool) -> Span:
        return Span(
            next(s for s in eigen(matrix).spaces if (s.value == value) == of_value).exact_vectors
        )

    row = next(row for row in a - value * np.eye(len(a), dtype=int) if row.any())
    return Problem(
        "eigenvector" if len(a) == 2 else "eigenspace",
        {"A": a, "value": value},
        span(a, of_value=True),
        ("eigen", {"A": matrix_text(a)}),
        lambda: eigen_steps(a),
        {
            "other_value": span(a, of_value=False),
            "row": Span((row,)),
            "transposed": span(a.T, of_value=True),
        },
    )


def draw_definiteness(dice: Dice, level: int) -> Problem:
    if level == 3:
        signs = dice.pick([(1, 1, 1), (1, 1, 0), (1, 1, -1), (-1, -1, -1)])
        turn = np.array([[1, 1, 0], [1, -1, 0], [0, 0, 1]])[
            :, dice.pick([(0, 1, 2), (2, 0, 1), (1, 2, 0)])
        ]
        return definiteness(turn.T @ np.diag(np.array(dice.distinct(3, 1, 4)) * signs) @ turn)
    return definiteness(
        until(lambda: dice.symmetric(2, 1 if level == 1 else -5, 6), has_whole_eigenvalues)
    )


def definiteness(a: Array) -> Problem:
    form = quadratic_form(as_matrix(a), np.zeros(len(a)))
    kind, spectrum = form.definiteness.value, form.spectrum
    mistakes = {}
    if a.diagonal().min() > 0 or float(spectrum.determinant) > 0:
        cause = "positive_entries" if a.diagonal().min() > 0 else "positive_determinant"
        mistakes[cause] = Choice(Definiteness.POSITIVE_DEFINITE)
    if a.diagonal().min() > 0 > a.min():
        mistakes["mixed_entries"] = Choice(Definiteness.INDEFINITE)
    working = (
        *eigenvalue_steps(spectrum, Named("A", spectrum.matrix.numbers)),
        step("signs_decide"),
    )
    picture = ("symmetric", {"A": matrix_text(a)})
    return Problem(
        "definiteness",
        {"A": a},
        Choice(kind, _SHAPES),
        picture,
        lambda: Solution(working, False),
        mistakes,
    )


def draw_power_step(dice: Dice, level: int) -> Problem:
    size = 3 if level == 3 else 2
    a, x = until(
        lambda: (dice.matrix(size, size, -1, 3), dice.matrix(1, size, 0, 2)[0]),
        lambda made: (
            is_full(made[0]) and np.sum((made[0] @ made[1]) ** 2) in (2, 4, 5, 6, 8, 9, 10, 20, 25)
        ),
    )
    return power_step(a, x, estimate=level > 1)


def power_step(a: Array, x: Array, *, estimate: bool) -> Problem:
    def quotient(v: Array) -> Numbers:
        return Numbers((Surd(int(v @ a @ v)) / int(v @ v),))

    y, answer, mistakes = a @ x, Span((a @ x,)), {"transposed": Span((a.T @ x,))}
    unscaled = Numbers((int(y @ a @ y),))
    return Problem(
        "power_estimate" if estimate else "power_vector",
        {"A": a, "vector": x},
        quotient(y) if estimate else answer,
        ("power_method", {"A": matrix_text(a), "x0": matrix_text(x[None]), "step": "1"}),
        lambda: Solution(power_steps(a, x).steps[:2], False),
        {"not_normalised": unscaled, "one_step_short": quotient(x)} if estimate else mistakes,
    )
