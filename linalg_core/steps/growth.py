"""The trajectory Aᵏx₀ and the kind of the origin, as worked by hand."""

from linalg_core import eigenparts, growth
from linalg_core.eigen import Eigen
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.steps.characteristic import eigenvalue, eigenvalue_names, eigenvalue_steps
from linalg_core.steps.powers import closed_form
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    apply,
    check_size,
    equal,
    root,
    step,
    times,
)

# The formulas are written in the letter k, which stands for this when they are checked.
_K = 4


def growth_steps(spectrum: Eigen, start: Matrix) -> Solution:
    """The eigenvalues, a formula for the trajectory, and what their magnitudes make of it."""
    check_size(*spectrum.matrix.shape)
    a = Named("A", spectrum.matrix.numbers)
    steps = eigenvalue_steps(spectrum, a, brief=True)
    if parts := eigenparts.split(spectrum, start):
        steps += _by_components(a, Named("x_0", start.numbers[0]), parts)
    elif form := closed_form(spectrum, _K):
        steps.append(step("power_method.steps.formula", *form.equations, least=form.least))
    magnitudes = map(_magnitude, eigenvalue_names(spectrum))
    steps.append(step(f"power_method.origin.{growth.origin(spectrum)}", *magnitudes))
    return Solution(tuple(steps), spectrum.matrix.in_decimals)


def _by_components(a: Named, start: Named, parts: tuple[eigenparts.Part, ...]) -> list[Step]:
    k = Named("k", _K)
    pairs = [equal(times(a, p.vector), times(eigenvalue(p.space), p.vector)) for p in parts]
    first = [times(p.weight, p.vector) for p in parts]
    later = [times(p.weight, apply("^", eigenvalue(p.space), k), p.vector) for p in parts]
    return [
        step("power_method.steps.vectors", *pairs),
        step("power_method.steps.split", equal(start, start.meaning, apply("+", *first))),
        step("power_method.steps.scale", equal(times(apply("^", a, k), start), apply("+", *later))),
    ]


def _magnitude(name: Named) -> Equation:
    """With enough decimals to show on which side of 1 it lies."""
    value = name.meaning
    assert isinstance(value, Surd | complex | float)
    if isinstance(value, Surd):
        size = value * value.sign() if value.is_real else root(value * value.conjugate())
    else:
        size = abs(value)
    places = next((n for n in range(3, 14) if round(float(size), n) != 1), 0)
    return Equation((Named(f"|{name.symbol}|", size), size), places)
