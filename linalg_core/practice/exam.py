"""Whole exercises as an exam sets them: polynomial, roots, vectors and factors."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from linalg_core.checking import Verdict, check_diagonalization, check_svd
from linalg_core.checking.verdict import wrong_shape
from linalg_core.checking.written import Written
from linalg_core.eigen import Eigen, eigen
from linalg_core.exact.carry import matrix_text
from linalg_core.exact.elimination import gram_schmidt, null_space, surds
from linalg_core.numerics.arrays import Array
from linalg_core.practice.answers.boxes import Boxes, in_order, matrix_columns, numbered
from linalg_core.practice.answers.matching import Typed, as_columns
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigen import eigenvalues
from linalg_core.practice.marking import Numbers, Span
from linalg_core.practice.problem import RIGHT
from linalg_core.practice.shapes import boxes_for
from linalg_core.practice.stages import Mark, Stage, StagedProblem
from linalg_core.steps.characteristic import eigenvalue_steps, eigenvalues_with_repeats
from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.svd import svd_steps
from linalg_core.steps.terms import Named, Solution, grid, normalised, root, step

# The last three are never a reason.
DECISIONS = ("diagonalisable", "defective", "not_real", "repeated", "singular", "not_symmetric")


def diagonalise(a: Array) -> StagedProblem:
    """Over the real numbers."""
    result, stages = eigen(a), [_polynomial(a), _roots(a)]
    is_real = all(space.is_real for space in result.spaces)
    if not is_real:
        stages.append(_decision("not_real"))
    elif not result.diagonalizable:
        stages += [_vectors(result), _decision("defective")]
    else:
        factors = {"P": grid(_eigenvectors(result)).T, "D": _values(result)}
        last = _factors("pd", factors, partial(check_diagonalization, a))
        stages += [_vectors(result), _decision("diagonalisable"), last]

    def solve() -> Solution:
        if is_real:
            return eigen_steps(a)
        working = eigenvalue_steps(result, Named("A", result.matrix.numbers))
        return Solution((*working, step("exam.not_real_step")), False)

    picture = ("eigen", {"A": matrix_text(a)})
    return StagedProblem("diagonalise", {"A": a}, tuple(stages), picture, solve)


def orthogonally_diagonalise(a: Array) -> StagedProblem:
    result = eigen(a)
    factors = {"Q": _unit_columns(_eigenvectors(result)), "Λ": _values(result)}
    last = _factors("spectral", factors, partial(check_diagonalization, a, orthogonal=True))
    return StagedProblem(
        "orthogonally_diagonalise",
        {"A": a},
        (_polynomial(a), _roots(a), _vectors(result), last),
        ("symmetric", {"A": matrix_text(a)}),
        lambda: eigen_steps(a, orthogonally=True),
    )


def svd_by_hand(a: Array) -> StagedProblem:
    gram, exact = a.T @ a, surds(a.tolist())
    result = eigen(gram)
    images = [exact @ v for v in _eigenvectors(result) if (exact @ v).any()]
    factors = {
        "U": _unit_columns([*images, *gram_schmidt(null_space(exact.T))]),
        "Σ": np.array([root(value) for value in _values(result)[: min(a.shape)]]),
        "V": _unit_columns(_eigenvectors(result)),
    }
    of_gram = (_polynomial(gram), _roots(gram), _vectors(result))
    return StagedProblem(
        "svd_by_hand",
        {"A": a, "gram": gram},
        (*of_gram, _factors("svd", factors, partial(_check_full_or_reduced, a))),
        ("svd", {"A": matrix_text(a)}),
        lambda: svd_steps(a, min(a.shape)),
    )


def _polynomial(a: Array) -> Stage:
    """Books differ on det(A − λI) and det(λI − A), so either sign is right."""
    boxes, monic = in_order(*"abcd"[: len(a) + 1]), np.array(eigen(a).polynomial)

    def mark(texts: Sequence[str]) -> Mark:
        (typed,) = boxes.read(texts[0])
        truth = monic * (-1 if typed.values[0].real < 0 else 1)
        if Numbers(tuple(truth), ordered=True).accepts([typed]):
            return Mark(RIGHT)
        wrong = next(i for i, value in enumerate(truth) if not typed.is_near(i, complex(value)))
        causes = {0: "leading", 1: "trace", len(a): "determinant"}
        return Mark(causes.get(wrong, "linear_term"))

    model = {"polynomial": monic * (-1) ** len(a)}
    return Stage("polynomial", {"polynomial": boxes}, mark, model)


def _roots(a: Array) -> Stage:
    problem = eigenvalues(a)
    # The polynomial is right by now, so its determinant cannot be the cause.
    slips = {cause: wrong for cause, wrong in problem.mistakes.items() if cause != "ad_plus_bc"}
    problem = replace(problem, mistakes=slips)
    model = {"roots": _values(eigen(a))}
    return Stage("roots", {"roots": problem.boxes}, lambda texts: Mark(problem.mark(*texts)), model)


def _vectors(result: Eigen) -> Stage:
    vectors = _eigenvectors(result)
    boxes = boxes_for("eigenbasis", {"A": result.matrix.floats})

    def mark(texts: Sequence[str]) -> Mark:
        typed = boxes.read(texts[0])
        found: dict[Span, list[Typed]] = {Span(space.exact_vectors): [] for space in result.spaces}
        for column, vector in enumerate(typed, 1):
            if not vector.values.any():
                return Mark("zero_column", column)
            if not (span := next((span for span in found if span.holds([vector])), None)):
                return Mark("not_eigenvector", column)
            # Eigenvectors of different eigenvalues are independent, so each space is tested alone.
            found[span].append(vector)
            if len(found[span]) > len(span.vectors) or not span.holds_independent(found[span]):
                return Mark("dependent_column", column)
        return Mark("more_vectors" if len(typed) < len(vectors) else RIGHT)

    model = {str(space.exact_value): grid(space.exact_vectors).T for space in result.spaces}
    return Stage("vectors", {"vectors": boxes}, mark, model)


def _decision(truth: str) -> Stage:
    def mark(texts: Sequence[str]) -> Mark:
        if texts[0] not in DECISIONS:
            raise Unclear("no_choice")
        return Mark(RIGHT if texts[0] == truth else f"chose_{texts[0]}")

    return Stage("decision", {}, mark, truth, DECISIONS)


def _factors(name: str, model: dict[str, Array], check: Callable[..., Verdict]) -> Stage:
    """A diagonal factor is given by its diagonal."""
    boxes = {factor: _boxes_of(factor, entries) for factor, entries in model.items()}

    def mark(texts: Sequence[str]) -> Mark:
        groups = zip(boxes.values(), texts, strict=True)
        verdict = check(*(as_columns(group.read(text)) for group, text in groups))
        return Mark(verdict.finding, verdict=verdict)

    return Stage(name, boxes, mark, model)


def _check_full_or_reduced(a: Array, u: Written, sigma: Written, v: Written) -> Verdict:
    """The boxes ask for the whole diagonal of Σ, whose last zeros a reduced SVD leaves out."""
    needed = len(np.trim_zeros(sigma.values.ravel(), "b"))
    for name, factor in (("U", u), ("V", v)):
        if factor.shape[1] < needed:
            return wrong_shape(name, factor.shape, (len(factor), needed))
    return check_svd(a, u, sigma[: min(u.shape[1], v.shape[1])], v)


def _boxes_of(factor: str, entries: Array) -> Boxes:
    labels = numbered(factor.lower(), len(entries))
    return in_order(*labels) if entries.ndim == 1 else matrix_columns(*labels)


def _values(result: Eigen) -> Array:
    return np.array(eigenvalues_with_repeats(result))


def _eigenvectors(result: Eigen) -> list[Array]:
    """Orthogonal if the matrix is symmetric."""
    return [vector for space in result.spaces for vector in space.exact_vectors]


def _unit_columns(vectors: list[Array]) -> Array:
    return grid(normalised(vector)[1] for vector in vectors).T
