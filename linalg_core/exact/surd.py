"""Sums of fractions times square roots, such as (1 + √5)/2 or 1 − 2i.

They are closed under + − × ÷ and each has one spelling, so equality is exact and no step of a
calculation needs simplifying.
"""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import gcd, isqrt, lcm

_TRIAL_LIMIT = 10_000
_ZERO = Fraction(0)


class Surd:
    """`terms` maps each square-free radicand to its coefficient; radicand −1 is i."""

    __slots__ = ("terms",)

    def __init__(self, value: int | Fraction | dict[int, Fraction] = 0) -> None:
        terms = value if isinstance(value, dict) else {1: Fraction(value)}
        self.terms: dict[int, Fraction] = {r: c for r, c in terms.items() if c}

    @property
    def is_rational(self) -> bool:
        return len(self.terms) == (1 in self.terms)

    @property
    def is_real(self) -> bool:
        return all(radicand > 0 for radicand in self.terms)

    @property
    def rational_part(self) -> Fraction:
        return self.terms.get(1, _ZERO)

    @property
    def real(self) -> Surd:
        return Surd({r: c for r, c in self.terms.items() if r > 0})

    @property
    def imag(self) -> Surd:
        return Surd({-r: c for r, c in self.terms.items() if r < 0})

    @property
    def digits(self) -> int:
        """About how many digits it takes to write."""
        bits = sum(abs(c.numerator * c.denominator * r).bit_length() for r, c in self.terms.items())
        return bits * 3 // 10 + len(self.terms)

    def conjugate(self) -> Surd:
        return self._flipped(-1)

    def __add__(self, other: Exact) -> Surd:
        if not isinstance(other, Exact):
            return NotImplemented
        terms = dict(self.terms)
        for radicand, coefficient in as_surd(other).terms.items():
            terms[radicand] = terms[radicand] + coefficient if radicand in terms else coefficient
        return Surd(terms)

    def __mul__(self, other: Exact) -> Surd:
        if not isinstance(other, Exact):
            return NotImplemented
        factor = as_surd(other)
        if factor.is_rational:  # by far the commonest case, and several times quicker
            return Surd({r: c * d for d in factor.terms.values() for r, c in self.terms.items()})
        terms: dict[int, Fraction] = {}
        for r, c in factor.terms.items():
            for s, d in self.terms.items():
                outside, radicand = _root_product(r, s)
                terms[radicand] = terms.get(radicand, 0) + c * d * outside
        return Surd(terms)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Surd:
        return Surd({r: -c for r, c in self.terms.items()})

    def __sub__(self, other: Exact) -> Surd:
        return self + -other

    def __rsub__(self, other: Exact) -> Surd:
        return -self + other

    def __truediv__(self, other: Exact) -> Surd:
        return self * as_surd(other).inverse()

    def __rtruediv__(self, other: Exact) -> Surd:
        return self.inverse() * other

    def __pow__(self, exponent: int) -> Surd:
        if exponent < 0:
            return self.inverse() ** -exponent
        if exponent == 0:
            return Surd(1)
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    def inverse(self) -> Surd:
        if self.is_rational:
            return Surd(1 / self.rational_part)
        conjugate = self._flipped(self._splitting_root())
        return conjugate * (self * conjugate).inverse()

    def sqrt(self) -> Surd | None:
        """The principal root of a real surd, or None if it is not itself a surd."""
        if not self.is_real:
            return None
        if self.sign() < 0:
            root = (-self).sqrt()
            return None if root is None else root * IMAGINARY_UNIT
        return _rational_root(self.rational_part) if self.is_rational else self._denested()

    def sign(self) -> int:
        """The sign of the real part."""
        value = self.real.approximation(8)
        if value == 0:
            return 0
        return 1 if value > 0 else -1

    def approximation(self, bits: int = 64) -> Fraction:
        """A fraction with `bits` correct leading bits, however much the terms cancel."""
        if self.is_rational:
            return self.rational_part
        if not self.is_real:
            raise TypeError("a complex surd has no real approximation")
        bottom = lcm(*(c.denominator for c in self.terms.values()))
        tops = {r: c.numerator * (bottom // c.denominator) for r, c in self.terms.items()}
        weight, working = sum(map(abs, tops.values())), bits + 16
        while True:
            scaled = sum(top * isqrt(r << 2 * working) for r, top in tops.items())
            if abs(scaled) > weight * 2**bits:
                return Fraction(scaled, bottom << working)
            working *= 2

    def __float__(self) -> float:
        return float(self.approximation())

    def __complex__(self) -> complex:
        return complex(float(self)) if self.is_real else complex(float(self.real), float(self.imag))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __eq__(self, other: object) -> bool:
        return self.terms == as_surd(other).terms if isinstance(other, Exact) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.rational_part if self.is_rational else frozenset(self.terms.items()))

    def __repr__(self) -> str:
        """As a cell would spell it."""
        parts = []
        for radicand, c in sorted(self.terms.items(), key=lambda t: (t[0] < 0, abs(t[0]))):
            root = f"sqrt({abs(radicand)})" if abs(radicand) > 1 else ""
            if radicand < 0:
                root += "i"
            top = "" if root and abs(c.numerator) == 1 else str(abs(c.numerator))
            bottom = f"/{c.denominator}" if c.denominator > 1 else ""
            parts.append(f"{'+' if c > 0 else '-'}{top}{root}{bottom}")
        return "".join(parts).removeprefix("+") or "0"

    def _splitting_root(self) -> int:
        """−1, or a number that each radicand is either a multiple of or coprime to."""
        if not self.is_real:
            return -1
        factor = max(self.terms)
        for radicand in self.terms:
            if (common := gcd(factor, radicand)) > 1:
                factor = common
        return factor

    def _flipped(self, root: int) -> Surd:
        """The number with √root replaced by −√root."""
        return Surd(
            {r: -c if (r < 0 if root < 0 else r % root == 0) else c for r, c in self.terms.items()}
        )

    def _denested(self) -> Surd | None:
        # √(a + b) = x + b/2x with x² = (a + √(a² − b²))/2, where b holds one of the roots.
        root = self._splitting_root()
        conjugate = self._flipped(root)
        gap = (self * conjugate).sqrt() if conjugate.sign() > 0 else None
        # The gap must lie in a smaller field, or the recursion would not end.
        if gap is None or gap != gap._flipped(root) or gap.terms.keys() - field_basis([self]):
            return None
        x = ((self + conjugate) / 4 + gap / 2).sqrt()
        return None if x is None else x + (self - conjugate) / (4 * x)


Exact = Surd | int | Fraction
IMAGINARY_UNIT = Surd({-1: Fraction(1)})


def as_surd(value: Exact) -> Surd:
    return value if isinstance(value, Surd) else Surd(value)


def field_basis(numbers: Iterable[Surd], most: int = 64) -> set[int]:
    """The radicands that arithmetic on `numbers` can produce; it stops once past `most`."""
    basis = {1}
    for radicand in {radicand for number in numbers for radicand in number.terms}:
        if radicand not in basis and len(basis) <= most:
            basis |= {_root_product(radicand, other)[1] for other in basis}
    return basis


def _root_product(r: int, s: int) -> tuple[int, int]:
    """√r·√s as (a, b), meaning a·√b."""
    common = gcd(r, s)
    return (-common if r < 0 and s < 0 else common), r * s // common**2


def _rational_root(value: Fraction) -> Surd | None:
    if not value:
        return Surd(0)
    rest, outside, inside = value.numerator * value.denominator, 1, 1
    for divisor in range(2, _TRIAL_LIMIT):
        if divisor**3 > rest:
            break
        while rest % divisor == 0:
            rest //= divisor
            if inside % divisor:
                inside *= divisor
            else:
                inside, outside = inside // divisor, outside * divisor
    if isqrt(rest) ** 2 == rest:
        rest, outside = 1, outside * isqrt(rest)
    # Below this bound the rest has at most two prime factors, so it is square-free.
    if rest >= _TRIAL_LIMIT**3:
        return None
    return Surd({inside * rest: Fraction(outside, value.denominator)})
