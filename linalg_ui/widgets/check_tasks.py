"""What each page asks for under "Check my work"."""

from collections.abc import Callable
from functools import partial

import numpy as np

from linalg_core import PCA, Matrix, checking, limits
from linalg_core.checking.pca import check_components
from linalg_core.checking.written import Cells
from linalg_core.cloud import Cloud
from linalg_core.matrix import as_matrix
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.check_work import CHECK, IMPOSSIBLE, Form, Task, check_work
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.own_factors import Factor, factor_field
from linalg_ui.writing.notation import tex, tex_grid

_P = Factor(factor_field("P"), "P")
_D = Factor(factor_field("D"), "D", is_diagonal=True)
_U = Factor(factor_field("U"), "U")
_S = Factor(factor_field("S"), r"\Sigma", is_diagonal=True)
_V = Factor(factor_field("V"), "V")
_X = Factor(factor_field("x"), r"\hat{x}^\top")

DIAGONALIZATION_FIELDS = (CHECK, _P.field, _D.field, IMPOSSIBLE)
SVD_FIELDS = (CHECK, _U.field, _S.field, _V.field)
PCA_FIELDS = (CHECK, _P.field, _D.field)
LEAST_SQUARES_FIELDS = (CHECK, _X.field)

_LARGEST_TYPESET = 4
_USUAL_COMPONENTS = 3


def diagonalization(
    state: PageState,
    tools: Slot,
    a: Matrix,
    *,
    orthogonal: bool = False,
    first: Callable[[], None] = lambda: None,
) -> None:
    name = "orthogonal" if orthogonal else "diagonal"

    def task() -> Task:
        return Task(
            name=name,
            question=_asked(name, a),
            forms={"": (a.shape, a.shape)},
            judge=partial(checking.check_diagonalization, a, orthogonal=orthogonal),
            given=(a.text,),
            judge_impossible=partial(checking.check_not_diagonalizable, a, orthogonal),
        )

    check_work(state, tools, (_P, _D), task, first)


def singular_values(state: PageState, tools: Slot, a: Matrix) -> None:
    def task() -> Task:
        m, n = a.shape
        forms = {}
        for p, q in [(m, n), *((k, k) for k in range(min(m, n), 0, -1))]:
            kind = "full" if (p, q) == (m, n) else "reduced"
            label = t(f"check.svd.{kind}", u=f"{m}×{p}", s=f"{p}×{q}", v=f"{n}×{q}")
            forms[label] = ((m, p), (p, q), (n, q))
        judge = partial(checking.check_svd, a)
        return Task(
            name="svd", question=_asked("svd", a), forms=forms, judge=judge, given=(a.text,)
        )

    check_work(state, tools, (_U, _S, _V), task)


def components(state: PageState, tools: Slot, result: PCA, data: object) -> None:
    """`data` is the input that `result` is of. One too wide for the editor gets no fold."""
    size = len(result.mean)

    def task() -> Task:
        usual = min(size, _USUAL_COMPONENTS)
        counts = [usual, *(k for k in range(1, size + 1) if k != usual)]
        forms: dict[str, Form] = {
            t("check.pca.count", count=k): ((size, k), (k, k)) for k in counts
        }
        which = "standardized" if result.standardized else "ask"
        return Task(
            name="pca",
            question=t(f"check.pca.{which}", divisor="n - 1" if result.ddof else "n"),
            forms=forms,
            judge=partial(check_components, result),
            given=(data, repr((result.standardized, result.ddof))),
        )

    if size <= limits.MATRIX_SIDE:
        check_work(state, tools, (_P, _D), task)


def solution(state: PageState, tools: Slot, a: Matrix, b: Matrix) -> None:
    def task() -> Task:
        return Task(
            name="system",
            question=t("check.system.ask"),
            forms={"": ((1, a.shape[1]),)},
            judge=partial(checking.check_least_squares, a, b),
            given=(a.text, b.text),
        )

    check_work(state, tools, (_X,), task)


def coefficients(state: PageState, tools: Slot, cloud: Cloud, degree: int) -> None:
    def judge(cells: Cells) -> checking.Verdict:
        x, y = cloud.matrix.numbers.T
        with np.errstate(over="ignore"):
            design = np.column_stack([x**power for power in range(degree, -1, -1)])
        return checking.check_least_squares(as_matrix(design), y, cells)

    def task() -> Task:
        powers = range(degree, -1, -1)
        names = ["m", "c"] if degree == 1 else [f"c_{power}" for power in powers]
        terms = [{0: "", 1: "x"}.get(power, f"x^{power}") for power in powers]
        model = " + ".join(f"{name} {term}" for name, term in zip(names, terms, strict=True))
        return Task(
            name="curve",
            question=t("check.curve.ask", model=model.strip(), names=", ".join(names)),
            forms={"": ((1, degree + 1),)},
            judge=judge,
            given=(cloud.text, str(degree)),
        )

    check_work(state, tools, (_X,), task)


def _asked(name: str, a: Matrix) -> str:
    """With the matrix, since on a phone its editor is far above."""
    question = t(f"check.{name}.ask")
    if max(a.shape) > _LARGEST_TYPESET:
        return question
    cells = [[tex(entry, decimals=a.in_decimals) for entry in row] for row in a.numbers]
    return f"{question}\n\n$A = {tex_grid(cells)}$"
