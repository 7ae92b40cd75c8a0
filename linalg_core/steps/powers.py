"""Aᵏ from the eigenvalues, as worked by hand."""

from cmath import phase
from dataclasses import dataclass, replace
from fractions import Fraction
from math import cos, factorial, log10, pi, prod, sin

import numpy as np

from linalg_core.eigen import Eigen, Eigenspace
from linalg_core.eigen.long_run import Part, fate, limit, parts
from linalg_core.eigen.powers import matrix_power
from linalg_core.exact.surd import Surd
from linalg_core.steps.characteristic import eigenvalue, eigenvalues_with_repeats
from linalg_core.steps.eigen import diagonal_factors, eigen_steps
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    Term,
    apply,
    defined,
    diagonal,
    equal,
    grid,
    in_floats,
    root,
    step,
    times,
)

_MOST_PLACES = 13


@dataclass(frozen=True)
class ClosedForm:
    equations: tuple[Equation, ...]
    """Aᵏ, and then each angle in it."""
    least: int
    """It holds from this k on, when the parts of λ = 0 are gone."""
    digits: int
    """About how many it takes to write the longest exact entry."""


def matrix_power_steps(result: Eigen, k: int) -> Solution:
    solution = eigen_steps(result.matrix, orthogonally=result.symmetric)
    steps = list(solution.steps)
    form = closed_form(result, k)
    if result.diagonalizable:
        steps.append(_diagonal_power(result, k, form))
    if form:
        reason = "multiply_out" if result.diagonalizable else "binomial"
        if result.diagonalizable and len(form.equations) > 1:
            reason = "in_real_terms"
        steps.append(step(f"eigen.step.{reason}", *form.equations, least=form.least))
    if k < 0:
        inverse = equal(_power_of_a(result, -1), matrix_power(result.matrix, -1))
        steps.append(step("eigen.step.negative", inverse))
    value = equal(_power_of_a(result, k), matrix_power(result.matrix, k))
    reason = "substitute" if form and max(k, 0) >= form.least else "square"
    steps.append(step(f"eigen.step.{reason}", value, k=k))
    steps.append(step(f"eigen.fate.{fate(result)}", *filter(None, [limit_equation(result)])))
    return Solution(tuple(steps), solution.in_decimals)


def closed_form(result: Eigen, k: int, *, rounded: bool = False) -> ClosedForm | None:
    """In the letter k, and in real numbers: a complex pair appears as its modulus and angle."""
    if (found := parts(result)) is None:
        return None
    if rounded:
        found = [
            Part(replace(part.space, exact_value=None), part.order, in_floats(part.matrix))
            for part in found
        ]
    letter, terms = Named("k", k), list[Term]()
    pairs = list({part.space: None for part in found if part.space.value.imag > 0})
    angles = {
        space: Named(r"\theta" if len(pairs) == 1 else rf"\theta_{n}", phase(space.value))
        for n, space in enumerate(pairs, 1)
    }
    for part in found:
        if part.space in angles:
            terms.append(_turning_term(part, letter, k, angles[part.space]))
        elif part.space.is_real and eigenvalue(part.space):
            terms.append(
                times(*_growth(eigenvalue(part.space), part.order, letter, k), part.matrix)
            )
    total = apply("+", *terms) if terms else np.zeros(result.matrix.shape)
    equations = (
        equal(_power_of_a(result, letter), total),
        *map(angle_equation, angles.values(), angles),
    )
    return ClosedForm(
        tuple(replace(equation, places=_places(result, k)) for equation in equations),
        least=sum(not eigenvalue(part.space) for part in found),
        digits=max(e.digits if isinstance(e, Surd) else 0 for p in found for e in p.matrix.flat),
    )


def limit_equation(result: Eigen) -> Equation | None:
    if (matrix := limit(result)) is None:
        return None
    return equal(Named(r"\lim_{k \to \infty} A^k", matrix), matrix)


def _places(result: Eigen, k: int) -> int:
    """Enough decimals for three good digits of Aᵏ, and to show which side of 1 each |λ| is on.

    The power multiplies λ's rounding error by k, and nearly parallel eigenvectors enlarge it again.
    """
    skew = np.linalg.cond(result.vectors) if result.diagonalizable else 1
    gaps = [abs(abs(space.value) - 1) for space in result.spaces]
    nearest = min((gap for gap in gaps if gap > 10.0**-_MOST_PLACES), default=1)
    if k < 0:  # the smallest |λ| then has the largest power
        skew /= min(np.abs(result.values).min(), 1)
    return round(min(max(3 + log10(max(abs(k), 1) * skew), 2 - log10(nearest)), _MOST_PLACES))


def _power_of_a(result: Eigen, exponent: Term) -> Term:
    return apply("^", Named("A", result.matrix.numbers), exponent)


def _growth(base: Surd | complex, order: int, letter: Named, k: int) -> list[Term]:
    """The factors of C(k, order) · base^(k − order) that are not 1."""
    factors: list[Term] = []
    if order:
        choices = prod(range(k, k - order, -1)) // factorial(order)  # k may be negative
        factors.append(letter if order == 1 else Named(rf"\binom{{k}}{{{order}}}", choices))
    if base != 1:
        factors.append(apply("^", base, apply("-", letter, order) if order else letter))
    return factors


def _turning_term(part: Part, letter: Named, k: int, angle: Named) -> Term:
    """λᵏE and its conjugate add up to |λ|ᵏ (cos kθ · 2 Re E − sin kθ · 2 Im E)."""
    size, order = modulus(part.space), part.order
    count, turned = f"(k - {order})" if order else "k", (k - order) * phase(part.space.value)
    cosine = Named(rf"\cos {count}{angle.symbol}", cos(turned))
    sine = Named(rf"\sin {count}{angle.symbol}", sin(turned))
    real = grid([2 * entry.real for entry in row] for row in part.matrix)
    imag = grid([-2 * entry.imag for entry in row] for row in part.matrix)
    growth = _growth(size, order, letter, k)
    return apply("+", times(*growth, cosine, real), times(*growth, sine, imag))


def modulus(space: Eigenspace) -> Surd | float:
    """|λ|, exact where it has a closed form."""
    value = eigenvalue(space)
    return root(value * value.conjugate()) if isinstance(value, Surd) else abs(value)


def angle_equation(angle: Named, space: Eigenspace) -> Equation:
    """As a fraction of π where a real power of the eigenvalue proves it one."""
    share = Fraction(phase(space.value) / pi).limit_denominator(12)
    if (
        space.exact_value is None
        or share.denominator == 1
        or not (space.exact_value**share.denominator).is_real
    ):
        return defined(angle)
    half_turn = Named(r"\pi", pi)
    top = times(abs(share.numerator), half_turn) if abs(share.numerator) > 1 else half_turn
    size = apply("/", top, share.denominator)
    return equal(angle, size if share > 0 else apply("-", 0, size))


def _diagonal_power(result: Eigen, k: int, form: ClosedForm | None) -> Step:
    """In numbers too, unless rounding would spoil them as it has the closed form."""
    letter = Named("k", k)
    left, middle, right, inverse = diagonal_factors(result, orthogonally=result.symmetric)
    powers = [apply("^", value, letter) for value in eigenvalues_with_repeats(result)]
    equation = equal(_power_of_a(result, letter), times(left, apply("^", middle, letter), right))
    if form:
        numbers = times(left.meaning, diagonal(powers, result.matrix.shape), inverse)
        equation = Equation((*equation.sides, numbers), form.equations[0].places)
    return step("eigen.step.spectral" if result.symmetric else "eigen.step.diagonal", equation)
