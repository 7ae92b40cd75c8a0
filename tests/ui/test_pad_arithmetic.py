"""The pad's JavaScript must agree with linalg_core, and write numbers as Python does."""

import json
import os
import subprocess

import numpy as np
import pytest
from deno import find_deno_bin

from linalg_core import eigen, pca, power_method
from linalg_core.curve_fit import fit_curve
from linalg_core.numerics.motion import eigen_moves
from linalg_ui.writing.notation import number, percent
from tests.harness import ROOT
from tests.references import part_way

RANDOM = np.random.default_rng(0)
MATRICES = [*RANDOM.integers(-3, 4, (300, 2, 2)), np.array([[0.3, 0.1], [-0.1, 0.5]])]
CLOUDS = [RANDOM.normal(size=(n, 2)).round(2) * (1, 3) + (1e6, 0) for n in range(3, 40)]


def in_javascript(function, calls, wrapper=None, file="pad/maths.js"):
    module = (ROOT / "linalg_ui/components" / file).as_uri()
    script = f"""
        import {{ {function} }} from "{module}";
        const calls = {json.dumps(calls, default=np.ndarray.tolist)};
        console.log(JSON.stringify(calls.map((values) => {wrapper or function}(...values))));
    """
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    output = subprocess.check_output(
        [find_deno_bin(), "run", "-"], input=script, encoding="utf-8", env=environment
    )
    return json.loads(output)


def test_eigenlines():
    for a, lines in zip(
        MATRICES, in_javascript("eigenlines", [[a] for a in MATRICES]), strict=True
    ):
        expected = [s for s in eigen(a).spaces if s.is_real and s.dimension == 1]
        assert [line["value"] for line in lines] == pytest.approx([s.value for s in expected])
        for line, space in zip(lines, expected, strict=True):
            assert line["direction"] == pytest.approx(space.basis[:, 0], abs=1e-7)


def test_moves():
    runs = [eigen_moves(eigen(a)) for a in MATRICES]
    found = in_javascript("afterMoves", [[[vars(move) for move in run], 0.3] for run in runs])
    np.testing.assert_allclose(found, [part_way(run[0], 0.3) for run in runs], atol=1e-12)


def test_power_iterates():
    found = in_javascript("powerIterates", [[a, [1, 2], 3] for a in MATRICES])
    for a, iterates in zip(MATRICES, found, strict=True):
        np.testing.assert_allclose(iterates, power_method(a, [1, 2]).iterates[:4], atol=1e-9)


@pytest.mark.parametrize(("standardize", "ddof"), [(False, 1), (True, 0)])
def test_principal_axes(standardize, ddof):
    found = in_javascript("principalAxes", [[cloud, standardize, ddof] for cloud in CLOUDS])
    for cloud, fit in zip(CLOUDS, found, strict=True):
        expected = pca(cloud, standardize, ddof)
        assert fit["mean"] == pytest.approx(expected.mean)
        assert [axis["value"] for axis in fit["axes"]] == pytest.approx(expected.variances)
        np.testing.assert_allclose(
            [axis["direction"] for axis in fit["axes"]], expected.components, atol=1e-7
        )


@pytest.mark.parametrize("degree", [0, 1, 4])
def test_fitted_curves(degree):
    at_each_x = "((points, degree) => points.map(([x]) => fitPolynomial(points, degree)(x)))"
    found = in_javascript("fitPolynomial", [[cloud, degree] for cloud in CLOUDS], at_each_x)
    for cloud, fitted in zip(CLOUDS, found, strict=True):
        np.testing.assert_allclose(fitted, fit_curve(cloud, degree).fit.fitted, atol=1e-5)


def test_numerals():
    random = np.random.default_rng(1)
    of_every_length = [
        float(f"{random.normal():.{digits}e}") * 10.0**power
        for digits in range(16)
        for power in range(-8, 15)
    ]
    ties = [*(random.integers(-9999, 9999, 200) / 64), 1234567.5, 1234568.5]
    borders = [
        10.0**power * factor
        for power in range(-6, 14)
        for factor in (1, -1, 1 - 1e-15, 1 - 1e-9, 0.9996, 1 + 1e-9)
    ]
    special = [0.0, -0.0, 0.1 + 0.2, 2.675, 1e-300 / 3, 1e300 / 3, np.inf, -np.inf]
    values = [*of_every_length, *ties, *borders, *special]
    calls = [(value, places) for value in values for places in range(1, 5)]
    calls += [(value,) for value in values]
    found = in_javascript("numeral", calls, file="notation.js")
    assert dict(zip(calls, found, strict=True)) == {call: number(*call) for call in calls}


def test_percentages():
    slivers = [10.0**-power for power in range(1, 18)]
    shares = [
        *np.random.default_rng(2).uniform(0, 2, 200),
        *np.arange(2001) / 2000,  # every tie, and both ends
        *slivers,
        *(1 - sliver for sliver in slivers),
    ]
    found = in_javascript("percentage", [[share] for share in shares], file="notation.js")
    assert found == [percent(share) for share in shares]
