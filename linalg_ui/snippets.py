"""The few lines of NumPy or scikit-learn that reproduce a page's result."""

import inspect

from linalg_core import ridge
from linalg_core.arrays import Floats
from linalg_core.cloud import Cloud
from linalg_core.eigen import Eigen
from linalg_core.lora import HIDDEN_UNITS, fine_tune, mirrored
from linalg_core.lsa import TopicModel
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_core.tables.selection import Selection
from linalg_ui.input_code import array_code, cloud_code, functions_code, table_code, vector_code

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
    lines = [source]
    if grey:
        lines += ["if picture.ndim == 3:", "    picture = np.rint(picture @ [0.299, 0.587, 0.114])"]
    if noise:
        lines += [
            "clean = np.atleast_3d(picture).transpose(2, 0, 1).astype(float)",
            "noise = np.random.default_rng(1).standard_normal(picture.shape, dtype=np.float32)",
            f"picture = np.rint(picture.astype(np.float32) + {noise} * noise).clip(0, 255)",
        ]
    lines += [
        "channels = np.atleast_3d(picture).transpose(2, 0, 1).astype(float)",
        "U, s, Vt = np.linalg.svd(channels, full_matrices=False)",
        f"k = {k}",
        "layers = np.rint(U[:, :, :k] * s[:, None, :k] @ Vt[:, :k]).clip(0, 255)",
        "pixels = layers.transpose(1, 2, 0).reshape(picture.shape).astype(np.uint8)",
        "",
        "height, width = picture.shape[:2]",
        "stored = len(channels) * k * (height + width + 1)",
        "energy = (s**2).sum(axis=0).cumsum() / (s**2).sum() if s.any() else np.ones(s.shape[1])",
        "error = np.mean((channels - layers) ** 2)",
        "psnr = 10 * np.log10(255**2 / error) if error else np.inf",
        "print(f'Energy kept {energy[k - 1]:.1%}, PSNR {psnr:.1f} dB')",
        "print(f'Numbers stored {stored:,} against {picture.size:,}: {stored / picture.size:.1%}')",
        "print(f'Layer 1 holds {energy[0]:.1%}; 99% takes rank {(energy < 0.99).sum() + 1}')",
    ]
    if noise:
        lines += [
            "overlap = (U.transpose(0, 2, 1) @ clean * Vt).sum(axis=2)",
            "squares = (clean**2).sum() + (s**2 - 2 * s * overlap).sum(axis=0).cumsum()",
            "gaps = np.sqrt(squares.clip(0) / clean.size)",
            "print(f'Rank {gaps.argmin() + 1} is closest to the clean picture: {gaps.min():.1f}')",
        ]
    lines += [
        "result = Image.fromarray(pixels)",
        "result.save(f'rank-{k}.png')",
        "result  # a notebook shows it",
    ]
    return _script([_NUMPY, "from PIL import Image"], *lines)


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
    """`source` is the code that makes R."""
    return _script(
        [_NUMPY],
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
    solving = by_qr if unique else ["x = np.linalg.pinv(A, 1e-12) @ b"]
    return _script([_NUMPY], source, *solving, "fitted = A @ x", "print(x, b - fitted)")


def regression_code(data: Selection, unique: bool) -> str:
    """The last column is predicted from the others."""
    system = "A, b = np.column_stack([np.ones(len(rows)), rows[:, :-1]]), rows[:, -1]"
    return "\n".join(
        [
            system_code(f"{table_code('rows', data)}\n{system}", unique),
            "if np.ptp(b) > 0:",
            "    r_squared = 1 - ((b - fitted) ** 2).sum() / ((b - b.mean()) ** 2).sum()",
            "    print('R² =', r_squared)",
        ]
    )


def lsa_code(model: TopicModel, query: Floats, k: int) -> str:
    return _script(
        [_NUMPY],
        array_code("counts", as_matrix(model.counts)),
        vector_code("query", as_vector(query)),
        f"topics = np.linalg.svd(counts, full_matrices=False)[0][:, :{k}]",
        "documents, asked = counts.T @ topics, query @ topics",
        "lengths = np.linalg.norm(documents, axis=1) * np.linalg.norm(asked)",
        "cosines = documents @ asked / np.where(lengths > 1e-9, lengths, np.nan)",
        "print(cosines.round(2))",
    )


def lora_code(rank: int) -> str:
    return _script(
        ["import warnings", _NUMPY],
        functions_code(mirrored, fine_tune),
        f"s, accuracies, original, _, held_out = fine_tune(hidden_units={HIDDEN_UNITS})",
        f"r = {rank}",
        "print(f'Before: {original:.1%} of {held_out} digits, {accuracies[0]:.1%} mirrored')",
        f"print(f'Rank {{r}}: {{accuracies[r]:.1%}} with {{r * (64 + {HIDDEN_UNITS}):,}} numbers')",
        f"print(f'The whole change: {{accuracies[-1]:.1%}} with {{64 * {HIDDEN_UNITS}:,}}')",
        "print(s.round(3))",
    )


def _script(imports: list[str], *parts: str) -> str:
    lines = "\n".join(parts).split("\n")
    imports = imports + [line for line in lines if line.startswith(("import ", "from "))]
    return "\n".join(
        [*dict.fromkeys(imports), "", *(line for line in lines if line not in imports)]
    )
