"""The concept statements, held to the mathematics by NumPy and SymPy alone.

Each claim is a function that says whether it holds for one link's parameters. A false statement
must fail for its own link, and a true one must hold for its link and for seeded matrices.
"""

import numpy as np
import pytest
import sympy
from numpy.linalg import det, eigvals, eigvalsh, inv, lstsq, matrix_power, matrix_rank, norm, svd

from linalg_core.applications.samples import data_set
from linalg_core.practice.concepts import STATEMENTS
from linalg_ui.shell import sitemap


class Link(dict):
    """Its parameters as matrices and vectors."""

    def __getattr__(self, name):
        rows = [row.split(",") for row in self[name].split(";")]
        entries = np.array(sympy.Matrix(rows), dtype=float)
        return entries.ravel() if name in ("x", "x0", "b", "g") else entries

    @property
    def exact(self):
        return sympy.Matrix([row.split(",") for row in self["A"].split(";")])


def same(one, other):
    return np.allclose(one, other)


def same_eigenvalues(a, b):
    return same(np.poly(a), np.poly(b))


def sigma(a):
    return svd(a, compute_uv=False)


def is_eigenvector(a, x):
    return x.any() and matrix_rank(np.array([x, a @ x])) == 1


def is_symmetric(a):
    return same(a, a.T)


def is_definite(a):
    return eigvalsh(a).min() > 0


def has_real_eigenvalue(a):
    return np.isreal(eigvals(a)).any()


def power_estimate(link):
    x = matrix_power(link.A, 30) @ link.x0
    return x @ link.A @ x / (x @ x)


def residual(link):
    return link.b - link.A @ lstsq(link.A, link.b)[0]


def components(points, ddof=1):
    return np.linalg.eigh(np.cov(points.T, ddof=ddof))


def implies(premise, conclusion):
    return conclusion or not premise


def flipped(link):
    return implies(same(link.A @ link.x, -link.x), is_eigenvector(link.A, link.x))


def divisor(link):
    by_n, by_one_less = (components(link.points, ddof)[0] for ddof in (0, 1))
    return same(by_n / by_n.sum(), by_one_less / by_one_less.sum())


def units(link):
    first, rescaled = (components(link.points * [scale, 1])[1][:, -1] for scale in (1, 10))
    return not same(abs(first @ rescaled), 1)


def always_saves(link):
    return int(link["k"]) * (sum(link.R.shape) + 1) < link.R.size


def sum_of_vectors(link):
    parts = np.diag(link.x)
    return implies(all(is_eigenvector(link.A, v) for v in parts), is_eigenvector(link.A, link.x))


def same_polynomial(link):
    scalar = link.exact[0] * sympy.eye(2)
    is_similar = link.exact.jordan_form()[1] == scalar
    return implies(link.exact.charpoly() == scalar.charpoly(), is_similar)


def similar_values(link):
    p = np.tri(len(link.A))
    return same_eigenvalues(link.A, p @ link.A @ inv(p))


def any_two_orthogonal(link):
    pair = np.array([link.x, [1, 0]])
    are_eigenvectors = all(is_eigenvector(link.A, v) for v in pair)
    premise = is_symmetric(link.A) and are_eigenvectors and matrix_rank(pair) == 2
    return implies(premise, same(pair[0] @ pair[1], 0))


def spectral_theorem(link):
    values, q = np.linalg.eigh(link.A)
    return same(q @ np.diag(values) @ inv(q), link.A)


def only_orthogonally(link):
    q = np.linalg.qr(link.A)[0]
    return is_symmetric(q @ np.diag(link.A.diagonal()) @ q.T)


def largest_on_circle(link):
    a = link.A
    values, q = np.linalg.eigh(a)
    tried = [*np.random.default_rng(0).normal(size=(200, len(q))), q[:, -1]]
    return same(max(x @ a @ x / (x @ x) for x in tried), values[-1])


def any_start(link):
    *_, second, first = sorted(eigvals(link.A), key=abs)
    return implies(abs(first) > abs(second) and link.x0.any(), same(power_estimate(link), first))


def every_matrix(link):
    u, s, vt = svd(link.A, full_matrices=False)
    return same(u * s @ vt, link.A) and same(u.T @ u, vt @ vt.T) and s.min() >= 0


def unique_svd(link):
    u, s, vt = svd(link.A)
    rotation = np.array([[0.6, -0.8], [0.8, 0.6]])
    return not same(u @ rotation * s @ rotation.T @ vt, link.A)


def null_space(link):
    null, rows = link.exact.nullspace(), link.exact.rowspace()
    is_orthogonal = not any(v.dot(row) for v in null for row in rows)
    return is_orthogonal and len(null) + len(rows) == link.exact.cols


def uncorrelated(link):
    return same(np.cov((link.points @ components(link.points)[1]).T)[0, 1], 0)


def same_line(link):
    run, rise = components(link.points)[1][:, -1]
    return same(np.polyfit(*link.points.T, 1)[0], rise / run)


def always_solvable(link):
    gram = link.A.T @ link.A
    return matrix_rank(np.column_stack([gram, link.A.T @ link.b])) == matrix_rank(gram)


FALSE = {
    "only_symmetric": lambda k: implies(k.exact.is_diagonalizable(), is_symmetric(k.A)),
    "largest_value": lambda k: same(power_estimate(k), eigvals(k.A).max()),
    # With rotations for U and V, det A = det Σ.
    "only_rotations": lambda k: same(det(k.A), sigma(k.A).prod()),
    "always_shrinks": lambda k: implies(abs(eigvals(k.A)).max() < 1, norm(k.A @ k.x0) < norm(k.x0)),
    "always_saves": always_saves,
    # At the origin, the gradient of xᵀAx + gᵀx is g.
    "hessian": lambda k: implies(is_definite(2 * k.A), not k.g.any()),
    "sum_of_vectors": sum_of_vectors,
    "real_eigenvalue": lambda k: has_real_eigenvalue(k.A),
    "row_operations": lambda k: same_eigenvalues(k.A, [[1, 0], [-1, 1]] @ k.A),
    "square_vector": lambda k: implies(is_eigenvector(k.A @ k.A, k.x), is_eigenvector(k.A, k.x)),
    "repeated_value": lambda k: implies(
        len(k.exact.eigenvals()) < len(k.A), not k.exact.is_diagonalizable()
    ),
    "invertible": lambda k: implies(k.exact.det(), k.exact.is_diagonalizable()),
    "same_polynomial": same_polynomial,
    "any_two_orthogonal": any_two_orthogonal,
    "positive_entries": lambda k: implies(is_symmetric(k.A) and k.A.min() > 0, is_definite(k.A)),
    "positive_determinant": lambda k: implies(is_symmetric(k.A) and det(k.A) > 0, is_definite(k.A)),
    "any_start": any_start,
    "absolute_values": lambda k: same(sorted(sigma(k.A)), sorted(abs(eigvals(k.A)))),
    "unique_svd": unique_svd,
    "same_line": same_line,
    "unique_fit": lambda k: implies(len(k.A) > len(k.A.T), matrix_rank(k.A) == len(k.A.T)),
}
# Each with the kind of matrix that it speaks of.
TRUE = {
    "flipped": ("flipping", flipped),
    "divisor": ("any", divisor),
    "right_angle": ("tall", lambda k: same(k.A.T @ residual(k), 0)),
    "units": ("any", units),
    "zero_eigenvalue": (
        "square",
        lambda k: (k.exact.rank() < len(k.A)) == (abs(eigvals(k.A)).min() < 1e-4),
    ),
    "odd_size": ("square", lambda k: len(k.A) == 3 and has_real_eigenvalue(k.A)),
    "transpose_values": ("square", lambda k: same_eigenvalues(k.A, k.A.T)),
    "inverse_values": ("distinct", lambda k: same(np.poly(inv(k.A)), np.poly(1 / eigvals(k.A)))),
    "distinct_values": ("distinct", lambda k: k.exact.is_diagonalizable(reals_only=True)),
    "similar_values": ("square", similar_values),
    "spectral_theorem": ("symmetric", spectral_theorem),
    "only_orthogonally": ("square", only_orthogonally),
    "largest_on_circle": ("symmetric", largest_on_circle),
    "every_matrix": ("tall", every_matrix),
    "rank_count": ("tall", lambda k: k.exact.rank() == np.sum(sigma(k.A) > 1e-9)),
    "area": ("square", lambda k: same(sigma(k.A).prod(), abs(det(k.A)))),
    "null_space": ("wide", null_space),
    "uncorrelated": ("any", uncorrelated),
    "always_solvable": ("tall", always_solvable),
}


def as_text(rows):
    return ";".join(",".join(map(str, row)) for row in rows)


def link_of(name):
    """What it leaves out comes from the page's first example."""
    _, page, parameters = STATEMENTS[name]
    examples = sitemap.module_of(page).EXAMPLES
    default = next(iter(examples.values()))
    if parameters.get("data") == "system":
        default = examples["projection"]
    elif parameters.get("data") == "wine":
        return Link(points=as_text(data_set("wine").values[:, :2]))
    return Link(default | parameters)


def seeded_link(kind, seed):
    """For an odd seed, the square, tall and wide matrices are short of full rank."""
    random = np.random.default_rng(seed)
    a = random.integers(-3, 4, (4, 3))
    if seed % 2:
        a[:, 2] = a[:, 0] + a[:, 1]
    square = a[:3]
    matrices = {
        "any": a,
        "tall": a,
        "wide": a.T,
        "square": square,
        "symmetric": square + square.T,
        "distinct": np.triu(square, 1) + np.diag(random.permutation([-2, -1, 1, 3, 4])[:3]),
        "flipping": np.column_stack([[-1, 0, 0], square[:, 1:]]),
    }
    arrays = {
        "A": matrices[kind],
        "x": [[1, 0, 0]],
        "b": random.integers(-3, 4, (1, 4)),
        "points": random.integers(-9, 10, (6, 2)),
    }
    return Link({name: as_text(rows) for name, rows in arrays.items()})


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_is_as_true_as_its_answer_says(name):
    if STATEMENTS[name][0]:
        kind, holds = TRUE[name]
        for link in (link_of(name), *(seeded_link(kind, seed) for seed in range(6))):
            assert holds(link), link
    else:
        assert not FALSE[name](link_of(name))
