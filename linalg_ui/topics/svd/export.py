"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.matrix import Matrix
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import svd_code
from linalg_ui.writing.input_code import array_code, table_attachment, table_code
from linalg_ui.writing.latex import svd_latex


def of_matrix(matrix: Matrix, result: SVD, k: int) -> Export:
    return Export(lambda: svd_code(array_code("A", matrix), k), lambda: svd_latex(result, k))


def of_table(data: Selection, result: SVD, k: int) -> Export:
    return Export(
        lambda: svd_code(table_code("A", data), k),
        lambda: svd_latex(result, k),
        table_attachment(data),
    )
