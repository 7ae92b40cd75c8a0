"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.cloud import Cloud
from linalg_core.pca import PCA
from linalg_core.steps.terms import Named
from linalg_core.tables.selection import Selection
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import array_code, table_attachment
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


def of(result: PCA, given: Cloud | Selection | str, *ending: str) -> Export:
    """`given` may be the name of a data set. `ending` is as in `pca_code`."""

    def code() -> str:
        source = data_set_code(given) if isinstance(given, str) else array_code("X", given)
        return pca_code(source, result.standardized, result.ddof, *ending)

    attachment = table_attachment(given) if isinstance(given, Selection) else None
    cells = len(result.scores) * len(result.mean)
    return Export(code, lambda: pca_latex(result), attachment, cells)


def of_digit(result: PCA, row: int, k: int) -> Export:
    return of(result, "digits", *digit_lines(row, k, result.standardized))
