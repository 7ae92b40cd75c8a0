"""How a root of a cubic or a quartic is found by hand, and divided out."""

from linalg_core.eigen import Eigen
from linalg_core.exact.polynomial import Polynomial, synthetic_division
from linalg_core.exact.surd import Surd
from linalg_core.steps.terms import Equation, InLambda, Named, Step, Term, apply, equal, step, times


def signed_product(sign: int, *factors: Term) -> Term:
    return times(-1, *factors) if sign < 0 else times(*factors)


def root_steps(result: Eigen, whole: InLambda, seen: Surd | None = None) -> list[Step]:
    """Down to a quadratic, or as far as rational roots go.

    `whole` is det(A − λI), and `seen` a root whose factor its expansion has already shown.
    """
    linear = [-f[1] for f, power in result.factors if len(f) == 2 for _ in range(power)]
    roots = sorted((root for root in linear if root.is_rational), key=_order_of_trying)
    if seen is not None and seen in linear:
        roots = [seen, *(root for i, root in enumerate(roots) if root != seen or seen in roots[:i])]
    sign, rest = (-1) ** result.matrix.shape[0], result.polynomial
    steps, taken = list[Step](), list[InLambda]()
    for root in roots[: max(len(rest) - 3, 0)]:
        quotient = tuple(synthetic_division(rest, root)[:-1])
        taken.append(InLambda((Surd(1), -root)))
        divided = equal(whole, signed_product(sign, *taken, InLambda(quotient)))
        if root == seen and not steps:
            steps.append(step("factor_seen", divided))
        elif not root:
            steps.append(step("factor_lambda", divided))
        else:
            steps.append(_trial(rest, root))
            steps.append(step("divide_out", *_division(rest, root), divided, factor=taken[-1]))
        rest = quotient
    return steps


def _order_of_trying(root: Surd) -> tuple[bool, float, bool]:
    """0, 1, −1, 2, −2, …, and fractions last."""
    return not _is_whole(root), abs(float(root)), float(root) < 0


def _is_whole(number: Surd) -> bool:
    return number.is_rational and number.approximation().denominator == 1


def _trial(monic: Polynomial, root: Surd) -> Step:
    terms: list[Term] = []
    for power, coefficient in zip(range(len(monic) - 1, -1, -1), monic, strict=True):
        raised = apply("^", root, power) if power > 1 else root
        if coefficient and not power:
            terms.append(coefficient)
        elif coefficient:
            terms.append(raised if coefficient == 1 else times(coefficient, raised))
    return step(
        "try_divisors" if all(map(_is_whole, monic)) else "try_values",
        equal(apply("+", *terms), 0),
        polynomial=InLambda(monic),
        constant=monic[-1],
        root=Named(r"\lambda", root),
    )


def _division(monic: Polynomial, root: Surd) -> list[Equation]:
    """Each coefficient of the quotient is the dividend's, plus the root times the one before."""
    found = synthetic_division(monic, root)[:-1]
    rows = zip(monic[1:], found, found[1:], strict=False)
    return [equal(apply("+", given, times(root, before)), now) for given, before, now in rows]
