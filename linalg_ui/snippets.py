"""The few lines of NumPy or scikit-learn that reproduce a page's result."""

from linalg_core.arrays import Floats
from linalg_core.cloud import Cloud
from linalg_core.completion import BLANK_WEIGHT
from linalg_core.eigen import Eigen
from linalg_core.lsa import TopicModel
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_ui.input_code import array_code, cloud_code, vector_code

_NUMPY = "import numpy as np"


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
        vector_code("x", start),
        f"for k in range({steps + 1}):",
        "    x = x / np.linalg.norm(x)",
        "    estimate = x @ A @ x",
        "    print(k, estimate, x)",
        "    x = A @ x",
    )


def growth_code(matrix: Matrix, start: Matrix, steps: int) -> str:
    return _script(
        [_NUMPY],
        array_code("A", matrix),
        vector_code("x", start),
        f"orbit = np.array([np.linalg.matrix_power(A, k) @ x for k in range({steps + 1})])",
        "growth = np.linalg.norm(orbit, axis=1) / np.linalg.norm(x)",
        "print(growth, abs(np.linalg.eigvals(A)).max())",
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


def image_code(source: str, grey: bool, noise: int, k: int) -> str:
    """`source` is the code that makes the array `picture`."""
    return _script(
        [_NUMPY, "from PIL import Image"],
        source,
        *["picture = np.array(Image.fromarray(picture).convert('L'))"] * grey,
        *[
            "noise = np.random.default_rng(1).standard_normal(picture.shape, dtype=np.float32)",
            f"picture = (picture + {noise} * noise).round().clip(0, 255)",
        ]
        * bool(noise),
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


def symmetric_code(matrix: Matrix) -> str:
    return _script(
        [_NUMPY],
        array_code("A", matrix),
        "values, Q = np.linalg.eigh((A + A.T) / 2)",
        "print(values)",
        "print(Q)",
        "print(Q * values @ Q.T)",
    )


def completion_code(source: str, k: int, scale: tuple[float, float]) -> str:
    """`source` is the code that makes R. Slower than the page's method, but with the same end."""
    return _script(
        [_NUMPY],
        source,
        "known = ~np.isnan(R)",
        "gaps = np.where(known, R - np.nanmean(R), 0)",
        "rows, columns = (gaps.sum(a) / np.maximum(known.sum(a), 1) for a in (1, 0))",
        "filled = averages = np.where(known, R, np.nanmean(R) + rows[:, None] + columns)",
        f"k = {k}",
        "for _ in range(5000):",
        "    U, s, Vt = np.linalg.svd(filled, full_matrices=False)",
        "    fit = U[:, :k] * s[:k] @ Vt[:k]",
        f"    filled = np.where(known, R, fit + {BLANK_WEIGHT} * (averages - fit))",
        f"print(np.where(known, R, fit.clip{scale}).round(2))",
    )


def curve_code(cloud: Cloud, degree: int) -> str:
    return _script(
        [_NUMPY],
        cloud_code("points", cloud),
        "x, y = points.T",
        f"curve = np.polynomial.Polynomial.fit(x, y, {degree})",
        "fitted = curve(x)",
        "print(curve.convert())",
        "print(((y - fitted) ** 2).sum())",
    )


def system_code(source: str, unique: bool) -> str:
    """`source` is the code that makes A and b."""
    by_qr = ["Q, R = np.linalg.qr(A)", "x = np.linalg.solve(R, Q.T @ b)"]
    solving = by_qr if unique else ["x = np.linalg.pinv(A, rtol=1e-12) @ b"]
    return _script([_NUMPY], source, *solving, "fitted = A @ x", "print(x, b - fitted)")


def lsa_code(model: TopicModel, query: Floats, k: int) -> str:
    return _script(
        [_NUMPY],
        array_code("counts", as_matrix(model.counts)),
        vector_code("query", as_vector(query)),
        f"topics = np.linalg.svd(counts, full_matrices=False).U[:, :{k}]",
        "documents, asked = counts.T @ topics, query @ topics",
        "lengths = np.linalg.norm(documents, axis=1) * np.linalg.norm(asked)",
        "cosines = documents @ asked / np.maximum(lengths, 1e-9)",
        "print(cosines.round(3))",
    )


def lora_code(rank: int) -> str:
    return _script(
        ["from linalg_core.lora import adapt_to_mirrored_digits"],
        "experiment = adapt_to_mirrored_digits()",
        f"accuracy = experiment.accuracies[{rank}]",
        f"print(accuracy, experiment.parameters({rank}))",
    )


def _script(imports: list[str], *parts: str) -> str:
    lines = "\n".join(parts).split("\n")
    imports = imports + [line for line in lines if line.startswith(("import ", "from "))]
    return "\n".join(
        [*dict.fromkeys(imports), "", *(line for line in lines if line not in imports)]
    )
