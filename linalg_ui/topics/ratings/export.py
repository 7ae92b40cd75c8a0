"""The code and the LaTeX that reproduce the page's result."""

import inspect

from linalg_core.applications.completion import Predictions
from linalg_core.matrix import Matrix
from linalg_core.numerics import ridge
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script, svd_code
from linalg_ui.writing.input_code import array_code, table_attachment
from linalg_ui.writing.latex import svd_latex


def completion_code(source: str, k: int, scale: tuple[float, float]) -> str:
    """`source` is the code that makes R."""
    return script(
        [NUMPY],
        source,
        f"k = {k}",
        "",
        inspect.getsource(ridge),
        "",
        "fit, penalty, converged = ridge_fit(R, k)",
        f"filled = np.where(np.isnan(R), fit.clip{scale}, R)",
        "print(f'Penalty {penalty:.2g}, converged: {converged}')",
        "print(filled.round(1))",
        "print(fit.round(2))",
        "print(np.linalg.svd(fit, compute_uv=False)[:k].round(3))",
    )


def of(ratings: Matrix | Selection, result: SVD, guesses: Predictions | None, k: int) -> Export:

    def code() -> str:
        if guesses is None:
            return svd_code(array_code("A", ratings), k)
        return completion_code(array_code("R", ratings), k, guesses.scale)

    attachment = None if isinstance(ratings, Matrix) else table_attachment(ratings)
    return Export(code, lambda: svd_latex(result, k), attachment)
