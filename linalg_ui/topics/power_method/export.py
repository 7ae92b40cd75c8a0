"""The code and the LaTeX that reproduce the page's result."""

from linalg_core import growth
from linalg_core.markov import Walk
from linalg_core.matrix import Matrix
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.steps.terms import Named
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    array_code,
    vector_code,
)
from linalg_ui.writing.latex import NEXT, latex_of
from linalg_ui.writing.notation import places_to_tell_apart, tex_equals
from linalg_ui.writing.typeset import Typesetter


def power_latex(run: PowerRun, step: int) -> str:
    """The step that is shown, and the last one."""
    items = [Named("A", run.spectrum.matrix.numbers)]
    for k in sorted({min(step, run.steps), run.steps}):
        x = f"x_{{{k}}}"
        items += [Named(x, run.iterates[k]), Named(rf"{x}^{{\top}} A {x}", float(run.estimates[k]))]
    return latex_of(items, Typesetter(run.spectrum.matrix.in_decimals, 4))


def growth_places(run: PowerRun) -> int:
    """Enough decimals to show on which side of 1 the rate lies."""
    if growth.fate(run) in ("balanced", "drifts"):
        return 3
    return places_to_tell_apart([growth.long_run_rate(run), 1])


def growth_latex(run: PowerRun, start: Matrix) -> str:
    matrix, places = run.spectrum.matrix, growth_places(run)
    given = [Named("A", matrix.numbers), Named("x", start.numbers[0])]
    lines = [
        latex_of(given, Typesetter(matrix.in_decimals)),
        rf"\rho(A) {tex_equals(run.spectrum.spectral_radius, places)}",
    ]
    if run.outcome is Outcome.VANISHED:
        return NEXT.join([*lines, f"A^{{{run.steps + 1}}} x = 0"])
    if run.outcome is Outcome.MISSED_DOMINANT:
        rate = tex_equals(growth.long_run_rate(run), places)
        lines.append(rf"\lim_{{k \to \infty}} \|A^k x\|^{{1/k}} {rate}")
    logs = growth.log_growth(run, start)
    if peak := growth.passing_peak(run, logs):
        fold = tex_equals(10 ** logs[peak], 1)
        lines.append(rf"\frac{{\|A^{{{peak}}} x\|}}{{\|x\|}} {fold}")
    return NEXT.join(lines)


def of_convergence(run: PowerRun, start: Matrix, step: int) -> Export:
    lines = [
        f"for k in range({run.steps + 1}):",
        "    x = x / np.linalg.norm(x)",
        "    estimate = x @ A @ x",
        "    print(k, estimate, x)",
        "    x = A @ x",
    ]
    return Export(lambda: _code(run.spectrum.matrix, start, lines), lambda: power_latex(run, step))


def of_shift(matrix: Matrix, start: Matrix, shift: Matrix, run: PowerRun | None) -> Export:
    lines = [f"s = {shift.floats.item()!r}", "shifted = A - s * np.eye(len(A))"]
    if run:
        lines += [
            f"for k in range({run.steps + 1}):",
            "    x = x / np.linalg.norm(x)",
            "    estimate = x @ A @ x",
            "    print(k, estimate, x)",
            "    x = np.linalg.solve(shifted, x)",
        ]
    else:
        lines += ["x = np.linalg.svd(shifted)[2][-1]", "estimate = x @ A @ x", "print(estimate, x)"]

    def latex() -> str:
        s = latex_of([Named("s", shift.entries[0][0])], Typesetter(shift.in_decimals))
        return NEXT.join([s, power_latex(run, run.steps)]) if run else s

    return Export(lambda: _code(matrix, start, lines), latex)


def of_growth(run: PowerRun, start: Matrix) -> Export:
    count, matrix = growth.STEPS + 1, run.spectrum.matrix
    lines = [
        f"orbit = np.array([np.linalg.matrix_power(A, k) @ x for k in range({count})])",
        "growth = np.linalg.norm(orbit, axis=1) / np.linalg.norm(x)",
        "print(growth, abs(np.linalg.eigvals(A)).max())",
    ]
    return Export(lambda: _code(matrix, start, lines), lambda: growth_latex(run, start))


def of_chain(matrix: Matrix, start: Matrix, walk: Walk, damping: Matrix | None) -> Export:
    lines = ["P = A.T" if walk.chain.by_rows else "P = A"]
    if damping:
        lines = [
            f"d = {damping.floats.item()}",
            "links = np.where(A.any(axis=0), A, 1)",
            "P = d * links / links.sum(axis=0) + (1 - d) / len(A)",
        ]
    lines += [
        "p = abs(x) / abs(x).sum()",
        f"path = np.array([np.linalg.matrix_power(P, k) @ p for k in range({len(walk.path)})])",
        "lazy = (P + np.eye(len(P))) / 2",
        "for _ in range(100):",
        "    lazy = lazy @ lazy",
        "    lazy /= lazy.sum(axis=0)",
        "steady = lazy @ p",
        "print(path, steady)",
    ]
    items = [Named("P", walk.chain.moves), Named("p", walk.steady)]
    return Export(
        lambda: _code(matrix, start, lines),
        lambda: latex_of(items, Typesetter(matrix.in_decimals, 4)),
    )


def _code(matrix: Matrix, start: Matrix, lines: list[str]) -> str:
    return script([NUMPY], array_code("A", matrix), vector_code("x", start), *lines)
