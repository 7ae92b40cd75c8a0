"""A = PDP⁻¹ or PCP⁻¹, and what its factors do to a vector, as worked by hand."""

from cmath import phase

import numpy as np

from linalg_core.eigen import Eigen, Eigenspace
from linalg_core.numerics.arrays import Array, without_noise
from linalg_core.steps.characteristic import eigenvalue
from linalg_core.steps.eigen import diagonalisation_steps, eigen_steps, shown_vectors
from linalg_core.steps.powers import angle_equation, modulus
from linalg_core.steps.real_form import RealForm
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    apply,
    check_size,
    defined,
    equal,
    grid,
    in_floats,
    product,
    step,
    times,
)


def diagonalise_steps(result: Eigen, form: RealForm | None, x: Array | None = None) -> Solution:
    """Work out the eigenvectors and the factors, and send a vector through them.

    Parameters
    ----------
    result : Eigen
        The eigenspaces of a matrix of at most four rows.
    form : RealForm or None
        What `real_form` returned for it.
    x : ndarray of shape (n,), optional
        The vector, in floats or surds.

    Returns
    -------
    Solution
        For a defective matrix, it ends with the eigenvalue that has too few eigenvectors.

    Examples
    --------
    >>> from linalg_core import eigen
    >>> diagonalise_steps(eigen([[1, 1], [0, 1]]), None).steps[-1].reason
    'defective'
    """
    if form is None:
        return eigen_steps(result.matrix)
    check_size(*result.matrix.shape)
    *steps, _ = diagonalisation_steps(form.spectrum, orthogonally=False).steps
    a, p = Named("A", result.matrix.numbers), Named("P", form.basis)
    middle = Named(form.letter, form.middle)
    if pair := form.pair:
        steps += _rotation(pair, form.spectrum, p, middle)
    else:
        reason = "diagonalise" if form.letter == "D" else "eigen.step.real_form"
        steps.append(step(reason, defined(p), defined(middle)))
    if form.inverse is not None:
        undo = Named("P^{-1}", form.inverse)
        reason = "eigen.step.invert_two" if len(form.basis) == 2 else "eigen.step.invert"
        steps.append(step(reason, _inversion(form.basis, undo), equal(a, times(p, middle, undo))))
        steps += [] if x is None else _journey(a, p, middle, undo, x)
    return Solution(tuple(steps), result.matrix.in_decimals)


def _rotation(pair: Eigenspace, result: Eigen, p: Named, c: Named) -> list[Step]:
    taken = Named("a - bi", eigenvalue(pair)), Named("v", shown_vectors(pair)[0])
    conjugate = next(space for space in result.spaces if space is not pair)
    angle = angle_equation(Named(r"\theta", phase(conjugate.value)), conjugate)
    return [
        step("eigen.step.real_form", *map(defined, (*taken, p, c))),
        step("eigen.step.polar", defined(Named("r", modulus(pair))), angle),
    ]


def _inversion(basis: Array, undo: Named) -> Equation:
    """An exact 2×2 matrix is inverted by its formula."""
    if len(basis) != 2 or np.asarray(undo.meaning).dtype != object:
        return defined(undo)
    (a, b), (c, d) = basis
    return equal(undo, times(apply("/", 1, a * d - b * c), grid([[d, -b], [-c, a]])), undo.meaning)


def _image(matrix: Array, vector: Array) -> Array:
    """Exact if both are, and otherwise without what is left of terms that cancel."""
    image = product(matrix, vector)
    if image.dtype == object:
        return image
    sizes = abs(in_floats(matrix)) @ abs(in_floats(vector))
    return np.array(list(map(without_noise, image, sizes)))


def _journey(a: Named, p: Named, middle: Named, undo: Named, x: Array) -> list[Step]:
    before = Named("c", _image(np.asarray(undo.meaning), x))
    after = _image(np.asarray(middle.meaning), np.asarray(before.meaning))
    vector, image = Named("x", x), _image(np.asarray(a.meaning), x)
    return [
        step(
            "eigen.step.coordinates",
            defined(vector),
            equal(before, times(undo, vector), before.meaning),
        ),
        step(f"eigen.step.act_{middle.symbol}", equal(times(middle, before), after)),
        step("eigen.step.return", equal(times(a, vector), times(p, middle, before), image)),
    ]
