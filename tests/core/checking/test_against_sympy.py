"""Seeded valid answers and single slips. SymPy builds each, and says whether it is valid."""

from random import Random

import numpy as np
import pytest
import sympy as sp

from linalg_core import check_diagonalization, check_least_squares, check_pca, check_svd

seeded = pytest.mark.parametrize("seed", range(20))


def exact(matrix):
    return ";".join(",".join(str(entry) for entry in row) for row in matrix.tolist())


def rounded(matrix, places):
    return ";".join(",".join(f"{float(x):.{places}f}" for x in row) for row in matrix.tolist())


SPELLINGS = (exact, lambda m: rounded(m, 2), lambda m: rounded(m, 3))


def is_zero(matrix):
    return matrix.expand().is_zero_matrix


def whole(dice, rows, columns, largest=2):
    return sp.Matrix(rows, columns, lambda *_: dice.randint(-largest, largest))


def invertible(dice, n):
    while not (matrix := whole(dice, n, n)).det():
        pass
    return matrix


def orthogonal(dice, n):
    return sp.Matrix.hstack(*sp.GramSchmidt(list(map(invertible(dice, n).col, range(n))), True))


def rational_orthogonal(dice, n):
    skew = (square := whole(dice, n, n, 1)) - square.T
    return (sp.eye(n) - skew) * (sp.eye(n) + skew).inv()


def with_column(matrix, j, column):
    changed = matrix.copy()
    changed[:, j] = column
    return changed


def column_slips(dice, p):
    i, j = dice.sample(range(p.cols), 2)
    yield with_column(p, j, p[:, j] + sp.eye(p.rows)[:, dice.randrange(p.rows)])
    yield with_column(p, j, p[:, i])
    yield with_column(p, j, 2 * p[:, j])
    yield with_column(p, j, -p[:, j])
    yield with_column(p, j, (3 * p[:, i] + 4 * p[:, j]) / 5)
    yield with_column(with_column(p, j, p[:, i]), i, p[:, j])
    if p.is_square:
        yield p.T


def assert_verdicts(check, factors, is_valid):
    for spell in SPELLINGS if is_valid else (exact, SPELLINGS[2]):
        verdict = check(*map(spell, factors))
        assert verdict.is_right == is_valid, (verdict, [spell(each) for each in factors])


@seeded
def test_diagonalisations(seed):
    dice = Random(seed)
    n = dice.randint(2, 4)
    basis = invertible(dice, n)
    a = basis * sp.diag(*(dice.randint(-1, 2) for _ in range(n))) * basis.inv()
    pairs = []
    for value, _, vectors in a.eigenvects():
        mixed = sp.Matrix.hstack(*vectors) * invertible(dice, len(vectors))
        pairs += [
            (value, mixed[:, j] * dice.choice([-2, 1, sp.sqrt(3)])) for j in range(mixed.cols)
        ]
    dice.shuffle(pairs)
    p, d = sp.Matrix.hstack(*(v for _, v in pairs)), sp.diag(*(value for value, _ in pairs))

    def check(p, d):
        return check_diagonalization(exact(a), p, d)

    assert_verdicts(check, (p, d), True)
    assert_verdicts(check, (p, d + sp.diag(1, *[0] * (n - 1))), False)
    for slip in column_slips(dice, p):
        assert_verdicts(check, (slip, d), is_zero(a * slip - slip * d) and slip.det().expand() != 0)


@seeded
def test_orthogonal_diagonalisations(seed):
    dice = Random(seed)
    q, (one, other) = rational_orthogonal(dice, 3), dice.sample(range(-4, 5), 2)
    d = sp.diag(one, one, other) if seed % 2 else sp.diag(one, 5, other)
    a, p = q * d * q.T, q * sp.diag(orthogonal(dice, 2), -1) if seed % 2 else -q

    def check(p, d):
        return check_diagonalization(exact(a), p, d, orthogonal=True)

    assert_verdicts(check, (p, d), True)
    for slip in column_slips(dice, p):
        is_valid = is_zero(slip * d * slip.T - a) and is_zero(slip.T * slip - sp.eye(3))
        assert_verdicts(check, (slip, d), is_valid)


@seeded
def test_singular_value_decompositions(seed):
    dice = Random(seed)
    m, n = dice.randint(2, 4), dice.randint(2, 3)
    k = min(m, n)
    sigma = sorted((dice.choice([0, 1, 3, 3, 40]) for _ in range(k)), reverse=True)
    u, v, s = orthogonal(dice, m), rational_orthogonal(dice, n), sp.zeros(m, n)
    s[:k, :k] = sp.diag(*sigma)
    a = (u * s * v.T).expand()
    if seed % 2:
        u, s, v = u[:, :k], s[:k, :k], v[:, :k]

    def check(u, s, v):
        return check_svd(exact(a), u, s, v)

    answers = [(slip, s, v) for slip in column_slips(dice, u)]
    answers += [(u, s, slip) for slip in column_slips(dice, v)]
    assert_verdicts(check, (u, s, v), True)
    for left, middle, right in answers:
        are_orthonormal = all(is_zero(q.T * q - sp.eye(q.cols)) for q in (left, right))
        is_valid = are_orthonormal and is_zero(left * middle * right.T - a)
        assert_verdicts(check, (left, middle, right), is_valid)


@seeded
def test_principal_components(seed):
    dice = Random(seed)
    x = whole(dice, 5, 2, 6)
    centred = x - sp.ones(5, 5) * x / 5
    p, d = (covariance := centred.T * centred / 4).diagonalize()
    p = sp.Matrix.hstack(*(p[:, j] / p[:, j].norm() for j in range(2))).evalf(15)

    def check(p, d):
        return check_pca(np.array(x, dtype=float), p, d)

    assert_verdicts(check, (p, d), True)
    assert check(exact(p), exact(d * 4 / 5)).finding == "other_divisor"
    for slip in column_slips(dice, p):
        is_valid = (covariance * slip - slip * d).evalf().norm() < 1e-9 < abs(slip.det())
        assert check(exact(slip), exact(d)).is_right == is_valid


@seeded
def test_least_squares_solutions(seed):
    dice = Random(seed)
    a, b = whole(dice, 4, 3), whole(dice, 4, 1, 9)
    if seed % 2:
        a[:, 2] = a[:, 0] - 2 * a[:, 1]
    x = sum((dice.randint(-3, 3) * v for v in a.nullspace()), a.pinv() * b)

    def check(x):
        return check_least_squares(exact(a), exact(b), x)

    assert_verdicts(check, (x,), True)
    slip = x + sp.eye(3)[:, dice.randrange(3)] / 10
    assert_verdicts(check, (slip,), is_zero(a.T * (b - a * slip)))


@pytest.mark.parametrize("places", [2, 3, 8, None])
@seeded
def test_what_numpy_gives_is_right_however_it_is_rounded(seed, places):
    dice = np.random.default_rng(seed)
    a, tall = dice.integers(-5, 6, (3, 3)), dice.integers(-5, 6, (4, 3))

    def typed(*factors):
        return [each if places is None else each.round(places) for each in factors]

    values, vectors = np.linalg.eig(a)
    assert check_diagonalization(a, *typed(vectors, values)).is_right
    values, vectors = np.linalg.eigh(a + a.T)
    assert check_diagonalization(a + a.T, *typed(vectors, values), orthogonal=True).is_right
    u, s, vt = np.linalg.svd(tall)
    assert check_svd(tall, *typed(u, s, vt.T)).is_right
    assert check_svd(tall, *typed(u, s, vt)).finding == "transposed"
