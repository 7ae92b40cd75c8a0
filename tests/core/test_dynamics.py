"""The kind of the origin and the shifted inverse power method, against SymPy."""

import doctest
import sys

import numpy as np
import pytest
import sympy

from linalg_core import InputError, eigen, growth, inverse_power, parse_matrix, power_method
from linalg_core.inverse_power import borders, inverse_power_method

HALVES = [sympy.Rational(n, 2) for n in range(-3, 4)]


def text_of(matrix):
    return ";".join(",".join(map(str, row)) for row in matrix.tolist())


def seeded(count, size):
    """Few different entries, so that ties, borders and Jordan chains are common."""
    rng = np.random.default_rng(size)
    for _ in range(count):
        a = sympy.Matrix(size, size, [HALVES[i] for i in rng.integers(7, size=size * size)])
        if size > 2 or rng.random() < 0.3:
            a[size - 1, : size - 1] = sympy.zeros(1, size - 1)
        start = sympy.Matrix([1, *rng.integers(-1, 2, size - 1).tolist()])
        yield a, start, HALVES[rng.integers(7)]


def in_play(a, start):
    """The roots of the start's minimal polynomial, with their multiplicities."""
    chain = sympy.Matrix.hstack(*(a**k * start for k in range(a.rows + 1)))
    return sympy.roots(list(chain.nullspace()[0])[::-1])


def square(value):
    return sympy.expand(value * sympy.conjugate(value))


def kind_by_sympy(a):
    values, one = list(a.eigenvals(multiple=True)), sympy.eye(2)
    sides = sorted(int(sympy.sign(square(value) - 1)) for value in values)
    if (a * a).is_zero_matrix:
        return "nilpotent"
    if not values[0].is_real:
        return ("spiral_in", "centre", "spiral_out")[sides[0] + 1]
    if 0 not in sides:
        return {-2: "attractor", 0: "saddle", 2: "repeller"}[sum(sides)]
    if a * a == one:
        return {2: "identity", 0: "reflection", -2: "half_turn"}[a.trace()]
    if sides == [0, 0]:
        return "shear" if 1 in values else "flipping_shear"
    return ("fixed" if 1 in values else "flipping") + ("_repels" if 1 in sides else "_attracts")


def test_the_origin_and_the_fate_of_a_start_agree_with_sympy():
    kinds = set()
    for a, start, _ in seeded(300, 2):
        run, roots = power_method(text_of(a), text_of(start)), in_play(a, start)
        kinds.add(kind := growth.origin(run.spectrum))
        assert kind == kind_by_sympy(a), a
        top = max(map(square, roots))
        is_chain = max(count for value, count in roots.items() if square(value) == top) > 1
        on_circle = "drifts" if is_chain else "balanced"
        assert growth.fate(run) == ("explodes" if top > 1 else "dies" if top < 1 else on_circle)
    assert len(kinds) > 10


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("1,0;0,1", "identity"),
        ("-1,0;0,-1", "half_turn"),
        ("0,0;0,0", "nilpotent"),
        ("0.3,0.9;-0.1,-0.3", "nilpotent"),
        ("-1,1;0,-1", "flipping_shear"),
        ("sqrt(2)/2,-sqrt(2)/2;sqrt(2)/2,sqrt(2)/2", "centre"),
        ("0.707,-0.707;0.707,0.707", "spiral_in"),
        ("1.0000000000000000001,0;0,1/2", "saddle"),
        ("1e-9,0;0,1e9", "saddle"),
        ("1", "border"),
        ("0,0,1;1,0,0;0,1,0", "border"),
    ],
)
def test_the_origin_on_a_border(text, kind):
    assert growth.origin(eigen(text)) == kind


@pytest.mark.parametrize(("count", "size"), [(200, 2), (100, 3)])
def test_the_shifted_inverse_method_agrees_with_sympy(count, size):
    for a, start, s in seeded(count, size):
        shifted, given = a - s * sympy.eye(size), (text_of(a), text_of(start), str(s), 3)
        if not shifted.det():
            with pytest.raises(InputError, match="shift is an eigenvalue"):
                inverse_power_method(*given)
            continue
        run, roots = inverse_power_method(*given), in_play(a, start)
        third = np.array(shifted.inv() ** 3 * start, dtype=float)[:, 0]
        np.testing.assert_allclose(run.iterates[3], third / np.linalg.norm(third), atol=1e-9)
        ranks = {value: (round(float(square(value - s)), 12), -m) for value, m in roots.items()}
        order = sorted(ranks.values())
        leaders = [complex(value) for value in ranks if ranks[value] == order[0]]
        found = [space.value for space in run.leaders]
        np.testing.assert_allclose(np.sort_complex(found), np.sort_complex(leaders), atol=1e-12)
        if len(leaders) == 1:
            ratio = (order[0][0] / order[1][0]) ** 0.5 if order[1:] else 0
            assert run.rate == pytest.approx(1 if order[0][1] < -1 else ratio)


def test_a_large_matrix_gives_the_eigenvalue_nearest_to_the_shift():
    a = np.random.default_rng(0).normal(size=(50, 50))
    values = np.linalg.eigvalsh(a + a.T)
    run = inverse_power_method(a + a.T, np.ones(50), values[20] + 0.01)
    assert run.outcome == "converged"
    assert run.estimates[-1] == pytest.approx(values[20])


@pytest.mark.parametrize("text", ["1,1;1,0", "0,-1,0;1,0,1;0,0,3", "1,2,0;3,1,1;0,1,5", "pi,1;1,0"])
def test_a_shift_on_a_border_is_a_tie(text):
    spectrum = eigen(text)
    found = borders(spectrum.spaces)
    assert len(found) == len({space.value.real for space in spectrum.spaces}) - 1
    for border in found:
        assert len(inverse_power.nearest(spectrum.spaces, border)) > 1


def test_a_jordan_chain_wins_a_tie():
    run = power_method("1,1,0;0,1,0;0,0,-1", [0, 1, 1])
    assert (run.outcome, growth.fate(run)) == ("slow", "drifts")
    assert run.iterates[-1] == pytest.approx([1, 0, 0], abs=0.01)


def test_only_an_attractor_that_throws_far_has_an_excursion():
    assert growth.excursion(eigen(parse_matrix("0.9,10;0,0.9"))) == pytest.approx([38.74, 1], 1e-3)
    assert growth.excursion(eigen("0.9,0.1;0,0.9")) is growth.excursion(eigen("1,9;0,1")) is None


@pytest.mark.parametrize("name", ["growth", "inverse_power", "power_method"])
def test_the_docstrings_run(name):
    result = doctest.testmod(sys.modules[f"linalg_core.{name}"])
    assert result.attempted
    assert not result.failed
