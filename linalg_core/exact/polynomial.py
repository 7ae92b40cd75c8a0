"""Characteristic polynomials and their factors. Coefficients run from the highest power down."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from linalg_core.exact.elimination import identity, shifted
from linalg_core.exact.surd import Surd, field_basis
from linalg_core.numerics.arrays import Array

Polynomial = tuple[Surd, ...]

# SymPy takes seconds to factor over a field with three independent roots.
_LARGEST_FIELD_TO_FACTOR = 4


def characteristic_polynomial(matrix: Array) -> Polynomial:
    """det(λI − A), by the Faddeev–LeVerrier recurrence."""
    size, coefficients, product = len(matrix), [Surd(1)], matrix
    for step in range(1, size + 1):
        coefficients.append(-product.trace() / step)
        if step < size:
            product = matrix @ shifted(product, -coefficients[-1])
    return tuple(coefficients)


def at_matrix(polynomial: Polynomial, matrix: Array) -> Array:
    one = identity(len(matrix))
    value: Array = one * polynomial[0]
    for coefficient in polynomial[1:]:
        value = value @ matrix + one * coefficient
    return value


def factorise(polynomial: Polynomial, guesses: set[Surd]) -> Counter[Polynomial] | None:
    """The irreducible monic factors with their powers, or None if that would take too long."""
    factors: Counter[Polynomial] = Counter()
    for guess in guesses:
        while len(polynomial) > 1:
            *quotient, remainder = synthetic_division(polynomial, guess)
            if remainder:
                break
            factors[Surd(1), -guess] += 1
            polynomial = tuple(quotient)
    if len(polynomial) <= 3:
        rest = [(polynomial, 1)] if len(polynomial) > 1 else []
    elif len(field_basis(polynomial)) <= _LARGEST_FIELD_TO_FACTOR:
        rest = _sympy_factors(polynomial)
    else:
        return None
    for factor, power in rest:
        roots = closed_roots(factor)
        splits = roots and field_basis(roots) <= field_basis(polynomial) | field_basis(guesses)
        for part in [(Surd(1), -root) for root in roots] if splits else [factor]:
            factors[part] += power
    return factors


def discriminant(quadratic: Polynomial) -> Surd:
    a, b, c = quadratic
    return b * b - 4 * a * c


def closed_roots(factor: Polynomial) -> list[Surd]:
    """The roots of a monic factor if they are surds, else nothing."""
    if len(factor) == 2:
        return [-factor[1]]
    if len(factor) == 3 and (root := discriminant(factor).sqrt()) is not None:
        return [(root - factor[1]) / 2, (-root - factor[1]) / 2]
    return []


def synthetic_division(polynomial: Polynomial, root: Surd) -> list[Surd]:
    """The coefficients of the quotient by λ − root, and then the remainder."""
    return list(accumulate(polynomial, lambda total, coefficient: total * root + coefficient))


@lru_cache(maxsize=32)  # the answer and its steps factor the same polynomial
def _sympy_factors(polynomial: Polynomial) -> list[tuple[Polynomial, int]]:
    import sympy  # 0.3 s and 36 MB that a 2×2 matrix never needs

    def to_sympy(number: Surd) -> sympy.Expr:
        return sympy.Add(*(sympy.Rational(c) * sympy.sqrt(r) for r, c in number.terms.items()))

    def from_sympy(number: sympy.Expr) -> Surd:
        terms = sympy.expand(number).as_coefficients_dict()
        return Surd({int(root**2): Fraction(int(c.p), int(c.q)) for root, c in terms.items()})

    whole = sympy.Poly([to_sympy(c) for c in polynomial], sympy.Symbol("x"), extension=True)
    return [
        (tuple(from_sympy(c) for c in factor.monic().all_coeffs()), power)
        for factor, power in whole.factor_list()[1]
    ]
