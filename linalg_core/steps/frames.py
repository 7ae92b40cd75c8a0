"""A worked solution as it is shown on a board: one step, or one row operation, at a time."""

from dataclasses import dataclass, replace

import numpy as np

from linalg_core.steps.terms import (
    Equation,
    InLambda,
    Named,
    Operation,
    Reduction,
    Solution,
    Step,
    Term,
    equal,
)

_MOST_FOUND = 9


@dataclass(frozen=True)
class Frame:
    number: int
    """That of its step."""
    step: Step
    last_result: Equation | None
    """The polynomial or the matrix that its step goes on from."""
    found: tuple[Named, ...]
    """The latest numbers and vectors that the steps before it have named."""


def frames_of(solution: Solution) -> list[Frame]:
    frames, found, last_result = list[Frame](), dict[str, Named](), None
    for number, step in enumerate(solution.steps, 1):
        for part in _parts(step):
            if isinstance(next(iter(part.formulas), None), Reduction):  # it shows its own past
                last_result = None
            frames.append(Frame(number, part, last_result, tuple(found.values())[-_MOST_FOUND:]))
        for result in map(_result, step.formulas):
            name = result.sides[0]
            if isinstance(name, Named) and not _is_large(name.meaning):
                found[name.symbol], last_result = name, None
            elif any(map(_is_large, result.sides)):
                last_result = result
    return frames


def _parts(step: Step) -> list[Step]:
    """A reduction becomes its start, and then each operation between its two matrices."""
    reduction = step.formulas[0] if len(step.formulas) == 1 else None
    if not isinstance(reduction, Reduction):
        is_long = len(step.formulas) > 2 and all(map(_has_a_matrix, step.formulas))
        return [replace(step, formulas=(each,)) for each in step.formulas] if is_long else [step]
    parts, before = [replace(reduction, stages=())], np.asarray(reduction.start.sides[-1])
    for operations, rows in reduction.stages:
        for operation in operations:
            after = before.copy()
            changed = [operation.target, operation.source][: 1 + (operation.kind == "swap")]
            after[changed] = rows[changed]
            parts.append(replace(reduction, start=equal(before), stages=(([operation], after),)))
            before = after
    return [replace(step, formulas=(part,)) for part in parts]


def _has_a_matrix(formula: Equation | Reduction) -> bool:
    """Among the factors of one of its sides."""
    sides = formula.sides if isinstance(formula, Equation) else ()
    return any(_is_large(f) for side in sides if isinstance(side, Operation) for f in side.operands)


def _result(formula: Equation | Reduction) -> Equation:
    if isinstance(formula, Reduction):
        return equal(formula.stages[-1][1] if formula.stages else formula.start.sides[-1])
    return replace(formula, sides=(formula.sides[0], formula.sides[-1]))


def _is_large(term: Term) -> bool:
    """A polynomial, a matrix or a long vector."""
    if isinstance(term, np.ndarray):
        return term.ndim > 1 or len(term) > 4
    return isinstance(term, InLambda)
