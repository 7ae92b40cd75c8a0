"""The few lines of NumPy or scikit-learn that reproduce a page's result."""

import re
import textwrap
from collections.abc import Iterable

from linalg_core.cloud import Cloud, spell
from linalg_core.eigen import Eigen
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.reading.cells import Number
from linalg_core.samples import PHOTO_FILES

_NUMPY = "import numpy as np"
OWN_PICTURE = (
    "from linalg_core import read_image\n"
    "picture = read_image(open('your-picture.jpg', 'rb').read())"
)


def eigen_code(result: Eigen) -> str:
    routine = "eigh" if result.symmetric else "eig"
    return _script(
        [_NUMPY],
        array_code("A", result.matrix),
        f"values, vectors = np.linalg.{routine}(A)",
        "print(values)",
        "print(vectors)",
    )


def power_code(matrix: Matrix, start: Matrix, steps: int) -> str:
    return _script(
        [_NUMPY],
        array_code("A", matrix),
        f"x = np.array({_row(start.cells[0], start.entries[0])}, dtype=float)",
        f"for k in range({steps + 1}):",
        "    x = x / np.linalg.norm(x)",
        "    estimate = x @ A @ x",
        "    print(k, estimate, x)",
        "    x = A @ x",
    )


def svd_code(source: str, k: int) -> str:
    """`source` is the code that makes A."""
    return _script(
        [_NUMPY],
        source,
        "U, s, Vt = np.linalg.svd(A, full_matrices=False)",
        f"k = {k}",
        "A_k = U[:, :k] * s[:k] @ Vt[:k]",
        "print(s, np.linalg.norm(A - A_k))",
        "print(A_k)",
    )


def built_in_picture_code(name: str) -> str:
    if name in PHOTO_FILES:
        call = f"load_sample_image({PHOTO_FILES[name]!r})"
        return f"from sklearn.datasets import load_sample_image\npicture = {call}"
    return f"from linalg_core.samples import PICTURES\npicture = PICTURES[{name!r}]()"


def image_code(source: str, grey: bool, k: int) -> str:
    """`source` is the code that makes the array `picture`."""
    return _script(
        [_NUMPY, "from PIL import Image"],
        source,
        *["picture = np.array(Image.fromarray(picture).convert('L'))"] * grey,
        "channels = np.atleast_3d(picture).transpose(2, 0, 1).astype(float)",
        "U, s, Vt = np.linalg.svd(channels, full_matrices=False)",
        f"k = {k}",
        "layers = U[:, :, :k] * s[:, None, :k] @ Vt[:, :k]",
        "pixels = layers.transpose(1, 2, 0).round().clip(0, 255).astype(np.uint8)",
        f"Image.fromarray(pixels.reshape(picture.shape)).save('rank-{k}.png')",
    )


def pca_code(source: str, standardize: bool, ddof: int) -> str:
    """`source` is the code that makes X."""
    scaling = [
        f"spread = X.std(axis=0, ddof={ddof})",
        "X = X / np.where(np.ptp(X, axis=0) > 0, spread, 1)",
    ]
    return _script(
        [_NUMPY, "from sklearn.decomposition import PCA"],
        source,
        *scaling * standardize,
        "model = PCA(svd_solver='full').fit(X)",
        "variances = model.explained_variance_" + " * (len(X) - 1) / len(X)" * (ddof == 0),
        "scores = model.transform(X)",
        "print(variances, model.explained_variance_ratio_)",
        "print(model.components_)",
    )


def data_set_code(name: str) -> str:
    return f"from sklearn.datasets import load_{name}\nX = load_{name}().data"


def array_code(name: str, matrix: Matrix) -> str:
    rows = [
        _row(cells, entries) for cells, entries in zip(matrix.cells, matrix.entries, strict=True)
    ]
    return _array(name, rows)


def cloud_code(name: str, cloud: Cloud) -> str:
    return _array(
        name, [f"[{spell(x)},{spell(y)}]".replace(",", ", ") for x, y in cloud.coordinates]
    )


def _script(imports: list[str], *parts: str) -> str:
    lines = "\n".join(parts).splitlines()
    imports = imports + [line for line in lines if line.startswith(("import ", "from "))]
    return "\n".join(
        [*dict.fromkeys(imports), "", *(line for line in lines if line not in imports)]
    )


def _array(name: str, rows: list[str]) -> str:
    if len(body := ", ".join(rows)) > 60:
        lines = textwrap.wrap(
            ", ".join(row.replace(" ", "\0") for row in rows),
            84,
            break_long_words=False,
            break_on_hyphens=False,
        )
        body = "\n" + "".join(f"    {line}\n".replace("\0", " ") for line in lines)
    return f"{name} = np.array([{body}], dtype=float)"


def _row(cells: Iterable[str], entries: Iterable[Number]) -> str:
    return f"[{', '.join(map(_number, cells, entries))}]"


def _number(cell: str, value: Number) -> str:
    """Made from the value: what a visitor typed never becomes code."""
    if not isinstance(value, Surd) or value.digits > 12 or ("." in cell and value.is_rational):
        return repr(float(value)).removesuffix(".0").replace("nan", "np.nan")
    return re.sub(r"(?<=\d)np", "*np", repr(value).replace("sqrt", "np.sqrt"))
