"""The SVD from the eigenpairs of AᵀA, as worked by hand."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.eigen.numeric import numeric_eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.steps.characteristic import eigenvalues_with_repeats
from linalg_core.steps.eigen import eigenpair_steps, pointing_like
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    Term,
    apply,
    check_size,
    defined,
    diagonal,
    equal,
    grid,
    normalised,
    root,
    step,
    times,
    transposed,
)
from linalg_core.svd import SVD, svd
from linalg_core.turns import turning_svd

# The eigenvalues of AᵀA, largest first, each with an eigenvector that may be exact.
_Pairs = list[tuple[Named, Array]]
_Sigmas = list[Surd | float]

# Beside σ₁, later places of a rank-k approximation are rounding, and would show as 1e-17.
_TRUSTED_PLACES = 14
_SHORT_DIGITS = 6


@dataclass(frozen=True, eq=False)
class WorkedSVD:
    """The steps as far as A = UΣVᵀ, and what they found, which is exact where it can be."""

    steps: tuple[Step, ...]
    pairs: _Pairs
    us: list[Array]
    sigmas: _Sigmas
    vs: list[Array]


def svd_steps(A: ArrayLike, k: int = 1, *, turning: bool = False) -> Solution:
    """AᵀAv = λv, σ = √λ, u = Av/σ, A = UΣVᵀ, and the error and energy of rank k.

    With `turning`, the signs are chosen so that U and V are rotations where they can be.
    """
    check_size(*np.shape(A))
    matrix = as_matrix(A)
    result = svd(matrix)
    worked = worked_svd(matrix, result, turning=turning)
    ending = [_truncation(matrix.numbers, worked.pairs, result, k)] if k < result.rank else []
    return Solution((*worked.steps, *ending), matrix.in_decimals)


def worked_svd(matrix: Matrix, result: SVD, *, turning: bool) -> WorkedSVD:
    """The part of `svd_steps` that other solutions start from."""
    entries = matrix.numbers
    gram_step, gram = _gram_matrix(entries)
    u, _, vt = turning_svd(result) if turning else result.full()
    pair_steps, pairs = eigenpair_steps(_spectrum(gram, result), Named(r"A^{\top} A", gram), vt)
    sigma_step, sigmas = _singular_values(pairs, result)
    v_step, vs = _input_basis(pairs, vt, turning)
    u_steps, us = _output_vectors(entries, pairs, sigmas, vs, u[:, : result.rank])
    spare_steps, spare_us = _rest_of_output_basis(entries, u[:, result.rank :])
    steps = [gram_step, *pair_steps, sigma_step, v_step, *u_steps, *spare_steps]
    ending = ("svd_turns" if np.linalg.det(u) > 0 else "svd_reflects") if turning else "svd_product"
    steps.append(step(ending, _product(entries, us + spare_us, sigmas, vs)))
    return WorkedSVD(tuple(steps), pairs, us + spare_us, sigmas, vs)


def short_singular_values(A: Matrix, result: SVD) -> list[Surd | float]:
    """Exact where they are short, such as 3√5, and otherwise in decimals."""
    entries, sigmas = A.numbers, list[Surd | float](result.s.tolist())
    if A.exact is None or max(A.shape) > limits.STEPS_SIDE or not _is_short(entries):
        return sigmas
    gram = entries.T @ entries if len(entries) >= A.shape[1] else entries @ entries.T
    for index, square in enumerate(eigenvalues_with_repeats(eigen(gram))):
        sigma = square.sqrt() if isinstance(square, Surd) else None
        if sigma is not None and _is_short(np.array([sigma])):
            sigmas[index] = sigma
    return sigmas


def _is_short(numbers: Array) -> bool:
    return all(number.digits <= _SHORT_DIGITS for number in numbers.flat)


def _gram_matrix(entries: Array) -> tuple[Step, Array]:
    a, gram = Named("A", entries), entries.T @ entries
    return step("gram", equal(times(transposed(a), a), times(entries.T, entries), gram)), gram


def _spectrum(gram: Array, result: SVD) -> Eigen:
    # A rounded AᵀA can look exact, as cos²1 + sin²1 does, and must not be taken for it.
    spectrum = eigen(gram) if _is_exact(gram) else numeric_eigen(as_matrix(gram))
    if spectrum.exact or np.count_nonzero(spectrum.values) >= result.rank:
        return spectrum
    # Squaring sank a small σ below the rounding of AᵀA, so the pairs come from the SVD.
    _, _, vt = result.full()
    squares = np.pad(result.s**2, (0, len(vt) - len(result.s)))
    spaces = (
        Eigenspace(float(square), 1, v[:, None]) for square, v in zip(squares, vt, strict=True)
    )
    return replace(spectrum, spaces=tuple(spaces))


def _singular_values(pairs: _Pairs, result: SVD) -> tuple[Step, _Sigmas]:
    """A wide matrix has more eigenvalues than singular values; those left over are zero."""
    sigmas, lines = [], []
    for n, ((value, vector), numeric) in enumerate(zip(pairs, result.s, strict=False), 1):
        sigma = _sigma(value.meaning, vector, float(numeric))
        square = value.meaning if sigma else 0
        lines.append(equal(Named(rf"\sigma_{n}", sigma), apply("sqrt", square), sigma))
        sigmas.append(sigma)
    return step("singular_values", *lines), sigmas


def _sigma(square: Term, vector: Array, numeric: float) -> Surd | float:
    """The root of a rounded λ would lose half the digits of a small σ, so the SVD gives that."""
    if not isinstance(square, Surd):
        return numeric
    sigma = root(square)
    if isinstance(sigma, Surd) and len(sigma.terms) > 1 and not _is_exact(vector):
        return float(sigma)  # a sum of roots is no help beside a vector of decimals
    return sigma


def _input_basis(pairs: _Pairs, numeric_vt: Floats, turning: bool) -> tuple[Step, list[Array]]:
    """A v with no exact form comes from the SVD, so that it agrees with the u from there."""
    vs = [
        normalised(vector)[1] if _is_exact(vector) else numeric_vt[index]
        for index, (_, vector) in enumerate(pairs)
    ]
    return step("input_rotation" if turning else "input_basis", defined(Named("V", grid(vs).T))), vs


def _output_vectors(
    entries: Array, pairs: _Pairs, sigmas: _Sigmas, vs: list[Array], numeric_u: Floats
) -> tuple[list[Step], list[Array]]:
    """u = Av/σ for each σ that is not zero. In floats, a small σ would magnify Av's rounding."""
    us, lines = [], []
    for index, (_, vector) in enumerate(pairs[: numeric_u.shape[1]]):
        n, sigma = index + 1, sigmas[index]
        written, u = normalised(entries @ vector if _is_exact(vector) else numeric_u[:, index])
        image = times(Named("A", entries), Named(f"v_{n}", vs[index]))
        quotient = apply("/", image, Named(rf"\sigma_{n}", sigma))
        working = times(_reciprocal(sigma), entries, normalised(vector)[0])
        lines.append(equal(Named(f"u_{n}", u), quotient, working, written))
        us.append(u)
    if not us:
        return [], []
    return [step("output_vectors", *lines)], us


def _rest_of_output_basis(entries: Array, numeric_u: Floats) -> tuple[list[Step], list[Array]]:
    """The null space of Aᵀ makes U square."""
    vectors = list(numeric_u.T)
    if _is_exact(entries):
        exact = elimination.gram_schmidt(elimination.null_space(entries.T))
        vectors = list(map(pointing_like, exact, vectors))
    if not vectors:
        return [], []
    spare = [normalised(vector) for vector in vectors]
    first = len(entries) - len(spare) + 1
    names = [Named(f"u_{n}", written) for n, (written, _) in enumerate(spare, first)]
    return [step("complete_u", *map(defined, names))], [u for _, u in spare]


def _product(entries: Array, us: list[Array], sigmas: _Sigmas, vs: list[Array]) -> Equation:
    U, Sigma, Vt = grid(us).T, diagonal(sigmas, (len(us), len(vs))), grid(vs)
    named = times(Named("U", U), Named(r"\Sigma", Sigma), transposed(Named("V", Vt.T)))
    return equal(Named("A", entries), named, times(U, Sigma, Vt))


def _is_exact(array: Array) -> bool:
    return array.dtype == object


def _reciprocal(sigma: Surd | float) -> Term:
    """1/(3√5) as it stands, but √2 rather than 1/(√2/2)."""
    is_fraction = isinstance(sigma, Surd) and elimination.content([sigma]).denominator > 1
    return 1 / sigma if is_fraction else apply("/", 1, sigma)


def _truncation(entries: Array, pairs: _Pairs, result: SVD, k: int) -> Step:
    nearest = np.round(result.approximation(k) / result.s[0], _TRUSTED_PLACES) * result.s[0]
    a, truncated = Named("A", entries), Named(f"A_{k}", nearest)
    squares = [value.meaning for value, _ in pairs[: result.rank]]
    exact = [square for square in squares if isinstance(square, Surd)]
    is_exact = len(exact) == len(squares)
    error = root(sum(exact[k:], Surd())) if is_exact else result.error(k)
    energy = sum(exact[:k], Surd()) / sum(exact, Surd()) if is_exact else result.energy[k - 1]
    return step(
        "truncate",
        defined(truncated),
        equal(
            apply("frobenius", apply("-", a, truncated)),
            apply("sqrt", apply("+", *squares[k:])),
            error,
        ),
        equal(apply("/", apply("+", *squares[:k]), apply("+", *squares)), energy, float(energy)),
        k=k,
    )
