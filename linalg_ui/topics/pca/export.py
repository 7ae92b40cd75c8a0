"""The code and the LaTeX that reproduce the page's result."""

from collections.abc import Callable

from linalg_core.cloud import Cloud
from linalg_core.pca import PCA
from linalg_core.steps.terms import Named
from linalg_core.tables.selection import Selection
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    Attachment,
    cloud_code,
    table_attachment,
    table_code,
)
from linalg_ui.writing.latex import latex_of


def pca_code(source: str, standardize: bool, ddof: int, *ending: str) -> str:
    """`source` is the code that makes X, and `ending` any lines that go on from the model."""
    scaling = [
        f"spread = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0, ddof={ddof}), 1)",
        "X = X / spread",
    ]
    variances = "variances = model.explained_variance_"
    if ddof == 0:
        variances += " * (len(X) - 1) / len(X)"
    return script(
        [NUMPY, "from sklearn.decomposition import PCA"],
        source,
        *(scaling if standardize else []),
        "model = PCA(svd_solver='full').fit(X)",
        variances,
        "scores = model.transform(X)",
        "print(variances, model.explained_variance_ratio_)",
        "print(model.components_)",
        *ending,
    )


def digit_lines(row: int, k: int, standardize: bool) -> list[str]:
    """One digit beside the mean digit plus its first k components."""
    return [
        "",
        "from PIL import Image",
        f"row, k = {row}, {k}",
        "digit = X[row]",
        "built = model.mean_ + scores[row, :k] @ model.components_[:k]",
        *(["digit, built = digit * spread, built * spread"] if standardize else []),
        "share = (scores[row, :k] ** 2).sum() / (scores[row] ** 2).sum()",
        "print(f'{share:.1%} brought back')",
        "ink = np.hstack([built.reshape(8, 8), digit.reshape(8, 8)]).clip(0, 16) / 16",
        "picture = Image.fromarray(np.uint8(255 * (1 - ink)).repeat(24, 0).repeat(24, 1))",
        "picture.save('digit.png')",
        "picture  # a notebook shows it",
    ]


def pca_latex(result: PCA) -> str:
    items = [Named(r"\bar x", result.mean)]
    if len(result.mean) <= 8:
        items.append(Named("R" if result.standardized else "C", result.covariance))
    for index in range(min(result.rank, 4)):
        items.append(Named(rf"\lambda_{index + 1}", float(result.variances[index])))
        items.append(Named(f"v_{index + 1}", result.components[index]))
    return latex_of(items)


def data_set_code(name: str) -> str:
    if name == "iris3":
        return data_set_code("iris") + "[:, :3]"
    return f"from sklearn.datasets import load_{name}\nX = load_{name}().data"


def of_cloud(result: PCA, cloud: Cloud) -> Export:
    return _export(result, lambda: cloud_code("X", cloud))


def of_data_set(result: PCA, name: str) -> Export:
    return _export(result, lambda: data_set_code(name))


def of_digit(result: PCA, row: int, k: int) -> Export:
    source, lines = data_set_code("digits"), digit_lines(row, k, result.standardized)
    return Export(
        lambda: pca_code(source, result.standardized, result.ddof, *lines),
        lambda: pca_latex(result),
    )


def of_table(result: PCA, data: Selection) -> Export:
    return _export(result, lambda: table_code("X", data), table_attachment(data))


def _export(result: PCA, source: Callable[[], str], attachment: Attachment | None = None) -> Export:
    return Export(
        lambda: pca_code(source(), result.standardized, result.ddof),
        lambda: pca_latex(result),
        attachment,
        len(result.scores) * len(result.mean),
    )
